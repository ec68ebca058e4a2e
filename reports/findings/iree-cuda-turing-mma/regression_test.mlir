// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND cuda
//   DRIVER cuda
//   COMPILER_FLAGS
//     --iree-cuda-target=sm_75
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_iree_cuda_turing_mma() {
  %input = util.unfoldable_constant dense<[[[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 7.0], [9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 15.0], [17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 23.0]]]> : tensor<1x3x9xf16>
  %result = func.call @subject(%input) : (tensor<1x3x9xf16>) -> tensor<1x2x7xf32>
  %expected = util.unfoldable_constant dense<[[[180.0, 198.0, 216.0, 234.0, 252.0, 270.0, 276.0], [180.0, 198.0, 216.0, 234.0, 252.0, 270.0, 276.0]]]> : tensor<1x2x7xf32>
  check.expect_eq(%result, %expected) : tensor<1x2x7xf32>
  return
}

func.func private @subject(%arg0: tensor<1x3x9xf16>) -> tensor<1x2x7xf32> {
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
