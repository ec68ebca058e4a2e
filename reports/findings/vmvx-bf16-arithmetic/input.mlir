func.func @main(%arg0: tensor<1x3xbf16>) -> tensor<1x3xbf16> {
  %cst = arith.constant 2.000000e+00 : bf16
  %0 = tensor.empty() : tensor<1x3xbf16>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x3xbf16>) outs(%0 : tensor<1x3xbf16>) {
  ^bb0(%in: bf16, %out: bf16):
    %2 = arith.mulf %in, %cst : bf16
    linalg.yield %2 : bf16
  } -> tensor<1x3xbf16>
  return %1 : tensor<1x3xbf16>
}
