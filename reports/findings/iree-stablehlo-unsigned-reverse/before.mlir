#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<1x3xui8>) -> tensor<1x5xui8> {
    %0 = stablehlo.slice %arg0 [0:1, 1:3] : (tensor<1x3xui8>) -> tensor<1x2xui8>
    %1 = tensor.empty() : tensor<1x2xui8>
    %2 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%1 : tensor<1x2xui8>) {
    ^bb0(%out: ui8):
      %c0 = arith.constant 0 : index
      %4 = linalg.index 1 : index
      %c1 = arith.constant 1 : index
      %c1_0 = arith.constant 1 : index
      %dim = tensor.dim %0, %c1_0 : tensor<1x2xui8>
      %5 = arith.subi %dim, %c1 : index
      %6 = arith.subi %5, %4 : index
      %extracted = tensor.extract %0[%c0, %6] : tensor<1x2xui8>
      linalg.yield %extracted : ui8
    } -> tensor<1x2xui8>
    %3 = stablehlo.concatenate %2, %arg0, dim = 1 : (tensor<1x2xui8>, tensor<1x3xui8>) -> tensor<1x5xui8>
    return %3 : tensor<1x5xui8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(iree-stablehlo-to-iree-input)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
