// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND cuda
//   DRIVER cuda
//   COMPILER_FLAGS
//     --iree-cuda-target=sm_75
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_iree_gpu_tensor_pad_crash() {
  %input = util.unfoldable_constant dense<[[1.0, 2.0]]> : tensor<1x2xf32>
  %result = func.call @subject(%input) : (tensor<1x2xf32>) -> tensor<1x3xf32>
  %expected = util.unfoldable_constant dense<[[1.0, 2.0, 1.0]]> : tensor<1x3xf32>
  check.expect_eq(%result, %expected) : tensor<1x3xf32>
  return
}

func.func private @subject(%arg0: tensor<1x2xf32>) -> tensor<1x3xf32> {
  %c2 = arith.constant 2 : index
  %padded = tensor.pad %arg0 low[0, 0] high[0, 1] {
  ^bb0(%arg1: index, %arg2: index):
    %0 = arith.subi %c2, %arg2 : index
    %1 = arith.minsi %arg2, %0 : index
    %extracted = tensor.extract %arg0[%arg1, %1] : tensor<1x2xf32>
    tensor.yield %extracted : f32
  } : tensor<1x2xf32> to tensor<1x3xf32>
  return %padded : tensor<1x3xf32>
}
