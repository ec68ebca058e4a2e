// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND llvm-cpu
//   DRIVER local-sync
//   COMPILER_FLAGS
//     --iree-llvmcpu-target-cpu=generic
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_iree_cpu_no_log10() {
  %input = util.unfoldable_constant dense<[[1.0, 2.0, 3.0]]> : tensor<1x3xf32>
  %result = func.call @subject(%input) : (tensor<1x3xf32>) -> tensor<1x4xf32>
  %expected = util.unfoldable_constant dense<"0x000000009B209A3E3C49F43E9B209A3E"> : tensor<1x4xf32>
  check.expect_eq(%result, %expected) : tensor<1x4xf32>
  return
}

func.func private @subject(%arg0: tensor<1x3xf32>) -> tensor<1x4xf32> {
  %0 = tensor.empty() : tensor<1x4xf32>
  %extracted_slice = tensor.extract_slice %arg0[0, 1] [1, 1] [1, 1] : tensor<1x3xf32> to tensor<1x1xf32>
  %inserted_slice = tensor.insert_slice %extracted_slice into %0[0, 3] [1, 1] [1, 1] : tensor<1x1xf32> into tensor<1x4xf32>
  %inserted_slice_0 = tensor.insert_slice %arg0 into %inserted_slice[0, 0] [1, 3] [1, 1] : tensor<1x3xf32> into tensor<1x4xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%inserted_slice_0 : tensor<1x4xf32>) outs(%0 : tensor<1x4xf32>) {
  ^bb0(%in: f32, %out: f32):
    %2 = math.log10 %in : f32
    linalg.yield %2 : f32
  } -> tensor<1x4xf32>
  return %1 : tensor<1x4xf32>
}
