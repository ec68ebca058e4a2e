func.func @main(%arg0: tensor<?x1x?xf32>) -> tensor<?x1x3xf32> {
  %c0 = arith.constant 0 : index
  %dim = tensor.dim %arg0, %c0 : tensor<?x1x?xf32>
  %0 = tensor.empty(%dim) : tensor<?x1x3xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} outs(%0 : tensor<?x1x3xf32>) {
  ^bb0(%out: f32):
    %2 = linalg.index 0 : index
    %3 = linalg.index 2 : index
    %extracted = tensor.extract %arg0[%2, %c0, %3] : tensor<?x1x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x1x3xf32>
  return %1 : tensor<?x1x3xf32>
}
