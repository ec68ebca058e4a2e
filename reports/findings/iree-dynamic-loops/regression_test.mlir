// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND llvm-cpu
//   DRIVER local-sync
//   COMPILER_FLAGS
//     --iree-llvmcpu-target-cpu=generic
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_iree_dynamic_loops() {
  %input = flow.tensor.dynamic_constant dense<[[[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0, 60.0, 61.0, 62.0, 63.0, 64.0, 65.0]]]> : tensor<1x1x65xf32> -> tensor<1x?x?xf32>
  %dynamic = func.call @subject(%input) : (tensor<1x?x?xf32>) -> tensor<1x?x?xf32>
  %opaque = util.optimization_barrier %dynamic : tensor<1x?x?xf32>
  %result = tensor.cast %opaque : tensor<1x?x?xf32> to tensor<1x1x65xf32>
  %expected = util.unfoldable_constant dense<[[[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0, 60.0, 61.0, 62.0, 63.0, 64.0, 65.0]]]> : tensor<1x1x65xf32>
  check.expect_eq(%result, %expected) : tensor<1x1x65xf32>
  return
}

func.func private @subject(%arg0: tensor<1x?x?xf32>) -> tensor<1x?x?xf32> {
  %c3 = arith.constant 3 : index
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %dim = tensor.dim %arg0, %c1 : tensor<1x?x?xf32>
  %dim_0 = tensor.dim %arg0, %c2 : tensor<1x?x?xf32>
  %0 = tensor.empty(%dim, %dim_0) : tensor<1x?x?xf32>
  %1 = scf.for %arg1 = %c0 to %dim step %c3 iter_args(%arg2 = %0) -> (tensor<1x?x?xf32>) {
    %2 = scf.for %arg3 = %c0 to %dim_0 step %c3 iter_args(%arg4 = %arg2) -> (tensor<1x?x?xf32>) {
      %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} outs(%arg4 : tensor<1x?x?xf32>) {
      ^bb0(%out: f32):
        %4 = linalg.index 1 : index
        %5 = linalg.index 2 : index
        %extracted = tensor.extract %arg0[%c0, %4, %5] : tensor<1x?x?xf32>
        linalg.yield %extracted : f32
      } -> tensor<1x?x?xf32>
      scf.yield %3 : tensor<1x?x?xf32>
    }
    scf.yield %2 : tensor<1x?x?xf32>
  }
  return %1 : tensor<1x?x?xf32>
}
