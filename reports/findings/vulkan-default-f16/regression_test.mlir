// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND vulkan-spirv
//   DRIVER vulkan
//   COMPILER_FLAGS
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_vulkan_default_f16() {
  %input = util.unfoldable_constant dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf16>
  %result = func.call @subject(%input) : (tensor<1x4xf16>) -> tensor<1x6xf16>
  %expected = util.unfoldable_constant dense<[[3.0, 2.0, 1.0, 2.0, 3.0, 4.0]]> : tensor<1x6xf16>
  check.expect_eq(%result, %expected) : tensor<1x6xf16>
  return
}

func.func private @subject(%arg0: tensor<1x4xf16>) -> tensor<1x6xf16> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %0 = tensor.empty() : tensor<1x6xf16>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<1x6xf16>) {
  ^bb0(%out: f16):
    %2 = linalg.index 1 : index
    %3 = arith.subi %2, %c2 : index
    %4 = arith.subi %c2, %2 : index
    %5 = arith.maxsi %3, %4 : index
    %extracted = tensor.extract %arg0[%c0, %5] : tensor<1x4xf16>
    linalg.yield %extracted : f16
  } -> tensor<1x6xf16>
  return %1 : tensor<1x6xf16>
}
