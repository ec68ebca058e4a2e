func.func @main(%arg0: tensor<1x4xf16>) -> tensor<1x6xf16> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %0 = tensor.empty() : tensor<1x6xf16>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<1x6xf16>) {
  ^bb0(%out: f16):
    %2 = linalg.index 1 : index
    %3 = arith.subi %2, %c2 : index
    %4 = arith.subi %c2, %2 : index
    %5 = arith.maxsi %3, %4 : index
    %extracted = tensor.extract %arg0[%c0, %5] : tensor<1x4xf16>
    linalg.yield %extracted : f16
  } -> tensor<1x6xf16>
  return %1 : tensor<1x6xf16>
}
