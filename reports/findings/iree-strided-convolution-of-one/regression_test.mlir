// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND llvm-cpu
//   DRIVER local-sync
//   COMPILER_FLAGS
//     --iree-llvmcpu-target-cpu=generic
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_iree_strided_convolution_of_one() {
  %input = util.unfoldable_constant dense<[[[1.0, 2.0, 3.0]]]> : tensor<1x1x3xf32>
  %result = func.call @subject(%input) : (tensor<1x1x3xf32>) -> tensor<1x2x1xf32>
  %expected = util.unfoldable_constant dense<[[[14.0], [11.0]]]> : tensor<1x2x1xf32>
  check.expect_eq(%result, %expected) : tensor<1x2x1xf32>
  return
}

func.func private @subject(%arg0: tensor<1x1x3xf32>) -> tensor<1x2x1xf32> {
  %cst = arith.constant 0.000000e+00 : f32
  %cst_0 = arith.constant dense_resource<torch_tensor_2_1_3_torch.float32> : tensor<2x1x3xf32>
  %0 = tensor.empty() : tensor<1x1x4xf32>
  %inserted_slice = tensor.insert_slice %arg0 into %0[0, 0, 0] [1, 1, 3] [1, 1, 1] : tensor<1x1x3xf32> into tensor<1x1x4xf32>
  %1 = tensor.empty() : tensor<1x2x1xf32>
  %2 = linalg.fill ins(%cst : f32) outs(%1 : tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
  %3 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%inserted_slice, %cst_0 : tensor<1x1x4xf32>, tensor<2x1x3xf32>) outs(%2 : tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
  return %3 : tensor<1x2x1xf32>
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_2_1_3_torch.float32: "0x040000000000803F000000400000404000000040000040400000803F"
    }
  }
#-}
