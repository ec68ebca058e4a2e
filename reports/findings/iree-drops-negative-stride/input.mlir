func.func @main(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %extracted_slice = tensor.extract_slice %arg0[1] [2] [-1] : tensor<2xf32> to tensor<2xf32>
  return %extracted_slice : tensor<2xf32>
}
