func.func @main(%arg0: tensor<?x2x?x?xf32>) -> tensor<?x2x2x1xf32> {
  %c0 = arith.constant 0 : index
  %dim = tensor.dim %arg0, %c0 : tensor<?x2x?x?xf32>
  %0 = tensor.empty(%dim) : tensor<?x2x2x5xf32>
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0] [%dim, 2, 2, 3] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x2x3xf32>
  %1 = tensor.empty(%dim) : tensor<?x2x2x3xf32>
  %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%1 : tensor<?x2x2x3xf32>) {
  ^bb0(%out: f32):
    %5 = linalg.index 0 : index
    %6 = linalg.index 1 : index
    %7 = linalg.index 2 : index
    %8 = linalg.index 3 : index
    %extracted = tensor.extract %extracted_slice[%5, %6, %7, %8] : tensor<?x2x2x3xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x2x2x3xf32>
  %inserted_slice = tensor.insert_slice %2 into %0[0, 0, 0, 1] [%dim, 2, 2, 3] [1, 1, 1, 1] : tensor<?x2x2x3xf32> into tensor<?x2x2x5xf32>
  %extracted_slice_0 = tensor.extract_slice %inserted_slice[0, 0, 0, 3] [%dim, 2, 2, 1] [1, 1, 1, 1] : tensor<?x2x2x5xf32> to tensor<?x2x2x1xf32>
  %3 = tensor.empty(%dim) : tensor<?x2x2x1xf32>
  %4 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%3 : tensor<?x2x2x1xf32>) {
  ^bb0(%out: f32):
    %5 = linalg.index 0 : index
    %6 = linalg.index 1 : index
    %7 = linalg.index 2 : index
    %extracted = tensor.extract %extracted_slice_0[%5, %6, %7, %c0] : tensor<?x2x2x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x2x2x1xf32>
  return %4 : tensor<?x2x2x1xf32>
}
