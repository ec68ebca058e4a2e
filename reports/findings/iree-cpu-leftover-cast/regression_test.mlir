// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND llvm-cpu
//   DRIVER local-sync
//   COMPILER_FLAGS
//     --iree-llvmcpu-target-cpu=generic
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_iree_cpu_leftover_cast() {
  %input = util.unfoldable_constant dense<[[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]]> : tensor<1x3x2xf32>
  %result = func.call @subject(%input) : (tensor<1x3x2xf32>) -> tensor<1x2x1xf32>
  %expected = util.unfoldable_constant dense<[[[4.0], [2.0]]]> : tensor<1x2x1xf32>
  check.expect_eq(%result, %expected) : tensor<1x2x1xf32>
  return
}

func.func private @subject(%arg0: tensor<1x3x2xf32>) -> tensor<1x2x1xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 1] [1, 2, 1] [1, 1, 1] : tensor<1x3x2xf32> to tensor<1x2x1xf32>
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<1x2x1xf32>) outs(%extracted_slice : tensor<1x2x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %1 = linalg.index 1 : index
    %2 = arith.subi %c1, %1 : index
    %extracted = tensor.extract %extracted_slice[%c0, %2, %c0] : tensor<1x2x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<1x2x1xf32>
  return %0 : tensor<1x2x1xf32>
}
