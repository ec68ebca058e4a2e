func.func @main(%arg0: tensor<1x3x2xf32>) -> tensor<1x2x1xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 1] [1, 2, 1] [1, 1, 1] : tensor<1x3x2xf32> to tensor<1x2x1xf32>
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<1x2x1xf32>) outs(%extracted_slice : tensor<1x2x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %1 = linalg.index 1 : index
    %2 = arith.subi %c1, %1 : index
    %extracted = tensor.extract %extracted_slice[%c0, %2, %c0] : tensor<1x2x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<1x2x1xf32>
  return %0 : tensor<1x2x1xf32>
}
