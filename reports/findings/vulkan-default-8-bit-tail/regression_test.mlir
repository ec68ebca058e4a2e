// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND vulkan-spirv
//   DRIVER vulkan
//   COMPILER_FLAGS
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_vulkan_default_8_bit_tail() {
  %input = util.unfoldable_constant dense<[[1, 2, 3, 4, 5, 6]]> : tensor<1x6xi8>
  %result = func.call @subject(%input) : (tensor<1x6xi8>) -> tensor<1x7xi8>
  %expected = util.unfoldable_constant dense<[[1, 2, 3, 4, 5, 6, 5]]> : tensor<1x7xi8>
  check.expect_eq(%result, %expected) : tensor<1x7xi8>
  return
}

func.func private @subject(%arg0: tensor<1x6xi8>) -> tensor<1x7xi8> {
  %c0 = arith.constant 0 : index
  %c10 = arith.constant 10 : index
  %0 = tensor.empty() : tensor<1x7xi8>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<1x7xi8>) {
  ^bb0(%out: i8):
    %2 = linalg.index 1 : index
    %3 = arith.subi %c10, %2 : index
    %4 = arith.minsi %2, %3 : index
    %extracted = tensor.extract %arg0[%c0, %4] : tensor<1x6xi8>
    linalg.yield %extracted : i8
  } -> tensor<1x7xi8>
  return %1 : tensor<1x7xi8>
}
