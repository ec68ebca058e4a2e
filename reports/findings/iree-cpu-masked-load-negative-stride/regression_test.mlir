// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND llvm-cpu
//   DRIVER local-sync
//   COMPILER_FLAGS
//     --iree-llvmcpu-target-cpu=generic
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_iree_cpu_masked_load_negative_stride() {
  %input_empty = tensor.empty() : tensor<3x8x255xf32>
  %input_made = linalg.generic {
      indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
      iterator_types = ["parallel", "parallel", "parallel"]} outs(%input_empty : tensor<3x8x255xf32>) {
  ^bb0(%out: f32):
    %i0 = linalg.index 0 : index
    %i1 = linalg.index 1 : index
    %i2 = linalg.index 2 : index
    %index = affine.apply affine_map<(d0, d1, d2) -> (d0 * 2040 + d1 * 255 + d2 * 1 + 1)>(%i0, %i1, %i2)
    %whole = arith.index_cast %index : index to i32
    %value = arith.sitofp %whole : i32 to f32
    linalg.yield %value : f32
  } -> tensor<3x8x255xf32>
  %input = util.optimization_barrier %input_made : tensor<3x8x255xf32>
  %result = func.call @subject(%input) : (tensor<3x8x255xf32>) -> tensor<3x7x255xf32>
  %expected_empty = tensor.empty() : tensor<3x7x255xf32>
  %expected_made = linalg.generic {
      indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
      iterator_types = ["parallel", "parallel", "parallel"]} outs(%expected_empty : tensor<3x7x255xf32>) {
  ^bb0(%out: f32):
    %i0 = linalg.index 0 : index
    %i1 = linalg.index 1 : index
    %i2 = linalg.index 2 : index
    %index = affine.apply affine_map<(d0, d1, d2) -> (d0 * 2040 + d1 * -255 + d2 * 1 + 1531)>(%i0, %i1, %i2)
    %whole = arith.index_cast %index : index to i32
    %value = arith.sitofp %whole : i32 to f32
    linalg.yield %value : f32
  } -> tensor<3x7x255xf32>
  %expected = util.optimization_barrier %expected_made : tensor<3x7x255xf32>
  check.expect_eq(%result, %expected) : tensor<3x7x255xf32>
  return
}

func.func private @subject(%arg0: tensor<3x8x255xf32>) -> tensor<3x7x255xf32> {
  %extracted_slice = tensor.extract_slice %arg0[0, 6, 0] [3, 7, 255] [1, -1, 1] : tensor<3x8x255xf32> to tensor<3x7x255xf32>
  return %extracted_slice : tensor<3x7x255xf32>
}
