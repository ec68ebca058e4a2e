func.func @main(%arg0: tensor<2x2x3xf32>) -> tensor<2x2x2xf32> {
  %c1 = arith.constant 1 : index
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [2, 2, 2] [1, 1, 1] : tensor<2x2x3xf32> to tensor<2x2x2xf32>
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<2x2x2xf32>) outs(%extracted_slice : tensor<2x2x2xf32>) {
  ^bb0(%in: f32, %out: f32):
    %1 = linalg.index 0 : index
    %2 = linalg.index 1 : index
    %extracted = tensor.extract %extracted_slice[%1, %2, %c1] : tensor<2x2x2xf32>
    linalg.yield %extracted : f32
  } -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}
