// An end-to-end test for IREE's tests/e2e/regression. List it in an
// `iree_check_single_backend_test_suite` with the driver cuda and these flags:
//   --iree-hal-target-device=cuda
//   --iree-cuda-target=sm_75
//   --iree-input-demote-f64-to-f32=false
// It was not run as it stands, because IREE's wheels have no iree-check-module.
// On IREE 3.14.0 it compiles. With a return in place of the check, it shows the fault
// on AMD EPYC (x86_64), running the kernels' LLVM IR that IREE generated for sm_75.

func.func @test_iree_gpu_reads_slice_as_contiguous() {
  %input = flow.tensor.dynamic_constant dense<[[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], [[7.0, 8.0, 9.0], [10.0, 11.0, 12.0]]]> : tensor<2x2x3xf32> -> tensor<2x?x?xf32>
  %dynamic = func.call @subject(%input) : (tensor<2x?x?xf32>) -> tensor<2x1x?xf32>
  %opaque = util.optimization_barrier %dynamic : tensor<2x1x?xf32>
  %result = tensor.cast %opaque : tensor<2x1x?xf32> to tensor<2x1x3xf32>
  check.expect_eq_const(%result, dense<[[[1.0, 2.0, 3.0]], [[7.0, 8.0, 9.0]]]> : tensor<2x1x3xf32>) : tensor<2x1x3xf32>
  return
}

func.func private @subject(%arg0: tensor<2x?x?xf32>) -> tensor<2x1x?xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %dim = tensor.dim %arg0, %c1 : tensor<2x?x?xf32>
  %dim_0 = tensor.dim %arg0, %c2 : tensor<2x?x?xf32>
  %0 = arith.subi %dim, %c2 : index
  %extracted_slice = tensor.extract_slice %arg0[0, %0, 0] [2, 1, %dim_0] [1, 1, 1] : tensor<2x?x?xf32> to tensor<2x1x?xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<2x1x?xf32>) outs(%extracted_slice : tensor<2x1x?xf32>) {
  ^bb0(%in: f32, %out: f32):
    %2 = linalg.index 0 : index
    %3 = linalg.index 2 : index
    %extracted = tensor.extract %extracted_slice[%2, %c0, %3] : tensor<2x1x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<2x1x?xf32>
  return %1 : tensor<2x1x?xf32>
}
