func.func @main(%arg0: tensor<1x33xf32>) -> tensor<1x33xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, -d1 + 32)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x33xf32>) outs(%arg0 : tensor<1x33xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<1x33xf32>
  return %0 : tensor<1x33xf32>
}
