func.func @main(%arg0: tensor<1x50xf32>) -> tensor<1x50xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, -d1 + 49)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x50xf32>) outs(%arg0 : tensor<1x50xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<1x50xf32>
  return %0 : tensor<1x50xf32>
}
