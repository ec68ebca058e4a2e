func.func @main(%arg0: tensor<?x2x?x?xf32>) -> tensor<?x2x1x1xf32> {
  %c0 = arith.constant 0 : index
  %dim = tensor.dim %arg0, %c0 : tensor<?x2x?x?xf32>
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 1, 1] [%dim, 2, 1, 1] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x1x1xf32>
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<?x2x1x1xf32>) outs(%extracted_slice : tensor<?x2x1x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %1 = linalg.index 0 : index
    %2 = linalg.index 1 : index
    %extracted = tensor.extract %extracted_slice[%1, %2, %c0, %c0] : tensor<?x2x1x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x2x1x1xf32>
  return %0 : tensor<?x2x1x1xf32>
}
