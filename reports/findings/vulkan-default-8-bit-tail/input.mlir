func.func @main(%arg0: tensor<1x6xi8>) -> tensor<1x7xi8> {
  %c0 = arith.constant 0 : index
  %c10 = arith.constant 10 : index
  %0 = tensor.empty() : tensor<1x7xi8>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<1x7xi8>) {
  ^bb0(%out: i8):
    %2 = linalg.index 1 : index
    %3 = arith.subi %c10, %2 : index
    %4 = arith.minsi %2, %3 : index
    %extracted = tensor.extract %arg0[%c0, %4] : tensor<1x6xi8>
    linalg.yield %extracted : i8
  } -> tensor<1x7xi8>
  return %1 : tensor<1x7xi8>
}
