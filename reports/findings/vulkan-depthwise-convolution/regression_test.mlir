// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND vulkan-spirv
//   DRIVER vulkan
//   COMPILER_FLAGS
//     --iree-input-demote-f64-to-f32=false
//     --iree-vulkan-target-features=spirv:v1.6,cap:Shader,cap:Float16,cap:Float64,cap:Int8,cap:Int16,cap:Int64,cap:StorageBuffer8BitAccess,cap:StorageBuffer16BitAccess
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_vulkan_depthwise_convolution() {
  %input = util.unfoldable_constant dense<[[[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0], [7.0, 8.0]], [[9.0, 10.0], [11.0, 12.0], [13.0, 14.0], [15.0, 16.0]]]]> : tensor<1x2x4x2xf32>
  %result = func.call @subject(%input) : (tensor<1x2x4x2xf32>) -> tensor<1x2x2x2xf32>
  %expected = util.unfoldable_constant dense<[[[[20.0, 26.0], [32.0, 38.0]], [[68.0, 74.0], [80.0, 86.0]]]]> : tensor<1x2x2x2xf32>
  check.expect_eq(%result, %expected) : tensor<1x2x2x2xf32>
  return
}

func.func private @subject(%arg0: tensor<1x2x4x2xf32>) -> tensor<1x2x2x2xf32> {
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
