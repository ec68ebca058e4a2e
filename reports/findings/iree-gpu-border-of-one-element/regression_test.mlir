// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND cuda
//   DRIVER cuda
//   COMPILER_FLAGS
//     --iree-cuda-target=sm_75
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_iree_gpu_border_of_one_element() {
  %input = util.unfoldable_constant dense<[[2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0]]> : tensor<1x33xf32>
  %result = func.call @subject(%input) : (tensor<1x33xf32>) -> tensor<1x33xf32>
  %expected = util.unfoldable_constant dense<[[34.0, 33.0, 32.0, 31.0, 30.0, 29.0, 28.0, 27.0, 26.0, 25.0, 24.0, 23.0, 22.0, 21.0, 20.0, 19.0, 18.0, 17.0, 16.0, 15.0, 14.0, 13.0, 12.0, 11.0, 10.0, 9.0, 8.0, 7.0, 6.0, 5.0, 4.0, 3.0, 2.0]]> : tensor<1x33xf32>
  check.expect_eq(%result, %expected) : tensor<1x33xf32>
  return
}

func.func private @subject(%arg0: tensor<1x33xf32>) -> tensor<1x33xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, -d1 + 32)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x33xf32>) outs(%arg0 : tensor<1x33xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<1x33xf32>
  return %0 : tensor<1x33xf32>
}
