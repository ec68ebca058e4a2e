// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND vmvx
//   DRIVER local-sync
//   COMPILER_FLAGS
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_vmvx_bf16_arithmetic() {
  %input = util.unfoldable_constant dense<[[1.0, 2.0, 1.0]]> : tensor<1x3xbf16>
  %result = func.call @subject(%input) : (tensor<1x3xbf16>) -> tensor<1x3xbf16>
  %expected = util.unfoldable_constant dense<[[2.0, 4.0, 2.0]]> : tensor<1x3xbf16>
  check.expect_eq(%result, %expected) : tensor<1x3xbf16>
  return
}

func.func private @subject(%arg0: tensor<1x3xbf16>) -> tensor<1x3xbf16> {
  %cst = arith.constant 2.000000e+00 : bf16
  %0 = tensor.empty() : tensor<1x3xbf16>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x3xbf16>) outs(%0 : tensor<1x3xbf16>) {
  ^bb0(%in: bf16, %out: bf16):
    %2 = arith.mulf %in, %cst : bf16
    linalg.yield %2 : bf16
  } -> tensor<1x3xbf16>
  return %1 : tensor<1x3xbf16>
}
