func.func @main(%arg0: tensor<3x8x255xf32>) -> tensor<3x7x255xf32> {
  %extracted_slice = tensor.extract_slice %arg0[0, 6, 0] [3, 7, 255] [1, -1, 1] : tensor<3x8x255xf32> to tensor<3x7x255xf32>
  return %extracted_slice : tensor<3x7x255xf32>
}
