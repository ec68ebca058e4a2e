func.func @main(%arg0: tensor<1x67xf32>) -> tensor<1x3xf32> {
  %extracted_slice = tensor.extract_slice %arg0[0, 1] [1, 3] [1, 1] : tensor<1x67xf32> to tensor<1x3xf32>
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, -d1 + 2)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x3xf32>) outs(%extracted_slice : tensor<1x3xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<1x3xf32>
  return %0 : tensor<1x3xf32>
}
