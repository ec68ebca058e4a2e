func.func @main(%arg0: tensor<2x?x?xf32>) -> tensor<2x1x?xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %dim = tensor.dim %arg0, %c1 : tensor<2x?x?xf32>
  %dim_0 = tensor.dim %arg0, %c2 : tensor<2x?x?xf32>
  %0 = arith.subi %dim, %c2 : index
  %extracted_slice = tensor.extract_slice %arg0[0, %0, 0] [2, 1, %dim_0] [1, 1, 1] : tensor<2x?x?xf32> to tensor<2x1x?xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<2x1x?xf32>) outs(%extracted_slice : tensor<2x1x?xf32>) {
  ^bb0(%in: f32, %out: f32):
    %2 = linalg.index 0 : index
    %3 = linalg.index 2 : index
    %extracted = tensor.extract %extracted_slice[%2, %c0, %3] : tensor<2x1x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<2x1x?xf32>
  return %1 : tensor<2x1x?xf32>
}
