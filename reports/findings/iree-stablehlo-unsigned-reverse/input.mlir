module {
  func.func @main(%arg0: tensor<1x3xui8>) -> tensor<1x5xui8> {
    %0 = stablehlo.slice %arg0 [0:1, 1:3] : (tensor<1x3xui8>) -> tensor<1x2xui8>
    %1 = stablehlo.reverse %0, dims = [1] : tensor<1x2xui8>
    %2 = stablehlo.slice %arg0 [0:1, 2:2] : (tensor<1x3xui8>) -> tensor<1x0xui8>
    %3 = stablehlo.reverse %2, dims = [1] : tensor<1x0xui8>
    %4 = stablehlo.concatenate %1, %arg0, %3, dim = 1 : (tensor<1x2xui8>, tensor<1x3xui8>, tensor<1x0xui8>) -> tensor<1x5xui8>
    return %4 : tensor<1x5xui8>
  }
}
