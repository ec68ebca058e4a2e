func.func @main(%arg0: tensor<1x3x9xf16>) -> tensor<1x2x7xf32> {
  %cst = arith.constant 0.000000e+00 : f32
  %cst_0 = arith.constant dense_resource<torch_tensor_2_3_3_torch.float16> : tensor<2x3x3xf16>
  %0 = tensor.empty() : tensor<1x2x7xf32>
  %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1x2x7xf32>) -> tensor<1x2x7xf32>
  %2 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%arg0, %cst_0 : tensor<1x3x9xf16>, tensor<2x3x3xf16>) outs(%1 : tensor<1x2x7xf32>) -> tensor<1x2x7xf32>
  return %2 : tensor<1x2x7xf32>
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_2_3_3_torch.float16: "0x02000000003C0040004200400042003C0042003C0040003C0040004200400042003C0042003C0040"
    }
  }
#-}
