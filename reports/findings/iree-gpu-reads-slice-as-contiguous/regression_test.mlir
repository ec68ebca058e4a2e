// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND cuda
//   DRIVER cuda
//   COMPILER_FLAGS
//     --iree-cuda-target=sm_75
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_iree_gpu_reads_slice_as_contiguous() {
  %input = flow.tensor.dynamic_constant dense<[[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], [[7.0, 8.0, 9.0], [10.0, 11.0, 12.0]]]> : tensor<2x2x3xf32> -> tensor<2x?x?xf32>
  %dynamic = func.call @subject(%input) : (tensor<2x?x?xf32>) -> tensor<2x?x?xf32>
  %opaque = util.optimization_barrier %dynamic : tensor<2x?x?xf32>
  %result = tensor.cast %opaque : tensor<2x?x?xf32> to tensor<2x3x4xf32>
  %expected = util.unfoldable_constant dense<[[[3.0, 2.0, 1.0, 2.0], [6.0, 5.0, 4.0, 5.0], [2.0, 3.0, 1.0, 2.0]], [[9.0, 8.0, 7.0, 8.0], [12.0, 11.0, 10.0, 11.0], [8.0, 9.0, 7.0, 8.0]]]> : tensor<2x3x4xf32>
  check.expect_eq(%result, %expected) : tensor<2x3x4xf32>
  return
}

func.func private @subject(%arg0: tensor<2x?x?xf32>) -> tensor<2x?x?xf32> {
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %dim = tensor.dim %arg0, %c1 : tensor<2x?x?xf32>
  %0 = arith.addi %dim, %c1 : index
  %1 = arith.addi %c2, %c2 : index
  %2 = tensor.empty(%0, %1) : tensor<2x?x?xf32>
  %3 = arith.subi %dim, %c2 : index
  %extracted_slice = tensor.extract_slice %arg0[0, %3, 1] [2, 1, 2] [1, 1, 1] : tensor<2x?x?xf32> to tensor<2x1x2xf32>
  %inserted_slice = tensor.insert_slice %extracted_slice into %2[0, %dim, 0] [2, 1, 2] [1, 1, 1] : tensor<2x1x2xf32> into tensor<2x?x?xf32>
  %extracted_slice_0 = tensor.extract_slice %arg0[0, %3, 0] [2, 1, %c2] [1, 1, 1] : tensor<2x?x?xf32> to tensor<2x1x?xf32>
  %inserted_slice_1 = tensor.insert_slice %extracted_slice_0 into %inserted_slice[0, %dim, 2] [2, 1, %c2] [1, 1, 1] : tensor<2x1x?xf32> into tensor<2x?x?xf32>
  %extracted_slice_2 = tensor.extract_slice %arg0[0, 0, 1] [2, %dim, 2] [1, 1, 1] : tensor<2x?x?xf32> to tensor<2x?x2xf32>
  %4 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_2 : tensor<2x?x2xf32>) outs(%extracted_slice_2 : tensor<2x?x2xf32>) {
  ^bb0(%in: f32, %out: f32):
    %5 = linalg.index 0 : index
    %6 = linalg.index 1 : index
    %7 = linalg.index 2 : index
    %8 = arith.subi %c1, %7 : index
    %extracted = tensor.extract %extracted_slice_2[%5, %6, %8] : tensor<2x?x2xf32>
    linalg.yield %extracted : f32
  } -> tensor<2x?x2xf32>
  %inserted_slice_3 = tensor.insert_slice %4 into %inserted_slice_1[0, 0, 0] [2, %dim, 2] [1, 1, 1] : tensor<2x?x2xf32> into tensor<2x?x?xf32>
  %extracted_slice_4 = tensor.extract_slice %arg0[0, 0, 0] [2, %dim, %c2] [1, 1, 1] : tensor<2x?x?xf32> to tensor<2x?x?xf32>
  %inserted_slice_5 = tensor.insert_slice %extracted_slice_4 into %inserted_slice_3[0, 0, 2] [2, %dim, %c2] [1, 1, 1] : tensor<2x?x?xf32> into tensor<2x?x?xf32>
  return %inserted_slice_5 : tensor<2x?x?xf32>
}
