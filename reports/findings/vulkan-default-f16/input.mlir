func.func @main(%arg0: tensor<1x4xf16>) -> tensor<1x5xf16> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = tensor.empty() : tensor<1x5xf16>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<1x5xf16>) {
  ^bb0(%out: f16):
    %extracted = tensor.extract %arg0[%c0, %c1] : tensor<1x4xf16>
    linalg.yield %extracted : f16
  } -> tensor<1x5xf16>
  return %1 : tensor<1x5xf16>
}
