func.func @main(%arg0: tensor<1x2x4x2xf32>) -> tensor<1x2x2x2xf32> {
  %cst = arith.constant 0.000000e+00 : f32
  %cst_0 = arith.constant dense_resource<torch_tensor_2_1_3_1_torch.float32> : tensor<2x1x3x1xf32>
  %0 = tensor.empty() : tensor<1x2x2x2xf32>
  %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
  %collapsed = tensor.collapse_shape %cst_0 [[0, 1], [2], [3]] : tensor<2x1x3x1xf32> into tensor<2x3x1xf32>
  %2 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%arg0, %collapsed : tensor<1x2x4x2xf32>, tensor<2x3x1xf32>) outs(%1 : tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
  return %2 : tensor<1x2x2x2xf32>
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_2_1_3_1_torch.float32: "0x040000000000803F00004040000000400000803F0000404000000040"
    }
  }
#-}
