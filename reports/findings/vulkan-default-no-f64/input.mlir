func.func @main(%arg0: tensor<1x2xf64>) -> tensor<1x3xf64> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %0 = tensor.empty() : tensor<1x3xf64>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<1x3xf64>) {
  ^bb0(%out: f64):
    %2 = linalg.index 1 : index
    %3 = arith.subi %c2, %2 : index
    %4 = arith.minsi %2, %3 : index
    %extracted = tensor.extract %arg0[%c0, %4] : tensor<1x2xf64>
    linalg.yield %extracted : f64
  } -> tensor<1x3xf64>
  return %1 : tensor<1x3xf64>
}
