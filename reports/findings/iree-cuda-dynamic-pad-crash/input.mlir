func.func @main(%arg0: tensor<?x48x?x?xf32>) -> tensor<?x48x?x?xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %cst = arith.constant 0.000000e+00 : f32
  %dim = tensor.dim %arg0, %c0 : tensor<?x48x?x?xf32>
  %dim_0 = tensor.dim %arg0, %c3 : tensor<?x48x?x?xf32>
  %0 = tensor.empty(%dim, %c2, %dim_0) : tensor<?x48x?x?xf32>
  %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<?x48x?x?xf32>) -> tensor<?x48x?x?xf32>
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 1, 1] [%dim, 48, 1, 1] [1, 1, 1, 1] : tensor<?x48x?x?xf32> to tensor<?x48x1x1xf32>
  %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<?x48x1x1xf32>) outs(%extracted_slice : tensor<?x48x1x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %3 = linalg.index 0 : index
    %4 = linalg.index 1 : index
    %extracted = tensor.extract %extracted_slice[%3, %4, %c0, %c0] : tensor<?x48x1x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x48x1x1xf32>
  %inserted_slice = tensor.insert_slice %2 into %1[0, 0, 0, 0] [%dim, 48, 1, 1] [1, 1, 1, 1] : tensor<?x48x1x1xf32> into tensor<?x48x?x?xf32>
  return %inserted_slice : tensor<?x48x?x?xf32>
}
