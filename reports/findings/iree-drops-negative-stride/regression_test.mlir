// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND llvm-cpu
//   DRIVER local-sync
//   COMPILER_FLAGS
//     --iree-llvmcpu-target-cpu=generic
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_iree_drops_negative_stride() {
  %input = util.unfoldable_constant dense<[1.0, 2.0]> : tensor<2xf32>
  %result = func.call @subject(%input) : (tensor<2xf32>) -> tensor<2xf32>
  %expected = util.unfoldable_constant dense<[2.0, 1.0]> : tensor<2xf32>
  check.expect_eq(%result, %expected) : tensor<2xf32>
  return
}

func.func private @subject(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %extracted_slice = tensor.extract_slice %arg0[1] [2] [-1] : tensor<2xf32> to tensor<2xf32>
  return %extracted_slice : tensor<2xf32>
}
