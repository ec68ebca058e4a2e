// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND cuda
//   DRIVER cuda
//   COMPILER_FLAGS
//     --iree-cuda-target=sm_75
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_iree_cuda_empty_grid() {
  %input = flow.tensor.dynamic_constant dense<> : tensor<0x1x2xf32> -> tensor<?x1x?xf32>
  %dynamic = func.call @subject(%input) : (tensor<?x1x?xf32>) -> tensor<?x1x3xf32>
  %opaque = util.optimization_barrier %dynamic : tensor<?x1x3xf32>
  %result = tensor.cast %opaque : tensor<?x1x3xf32> to tensor<0x1x3xf32>
  %expected = util.unfoldable_constant dense<> : tensor<0x1x3xf32>
  check.expect_eq(%result, %expected) : tensor<0x1x3xf32>
  return
}

func.func private @subject(%arg0: tensor<?x1x?xf32>) -> tensor<?x1x3xf32> {
  %c0 = arith.constant 0 : index
  %dim = tensor.dim %arg0, %c0 : tensor<?x1x?xf32>
  %0 = tensor.empty(%dim) : tensor<?x1x3xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} outs(%0 : tensor<?x1x3xf32>) {
  ^bb0(%out: f32):
    %2 = linalg.index 0 : index
    %3 = linalg.index 2 : index
    %extracted = tensor.extract %arg0[%2, %c0, %3] : tensor<?x1x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x1x3xf32>
  return %1 : tensor<?x1x3xf32>
}
