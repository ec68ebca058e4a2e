// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND cuda
//   DRIVER cuda
//   COMPILER_FLAGS
//     --iree-cuda-target=sm_75
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_iree_gpu_complex_gather() {
  %floats = util.unfoldable_constant dense<[[[1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0, -4.0], [5.0, -5.0, 6.0, -6.0, 7.0, -7.0, 8.0, -8.0], [9.0, -9.0, 10.0, -10.0, 11.0, -11.0, 12.0, -12.0]], [[13.0, -13.0, 14.0, -14.0, 15.0, -15.0, 16.0, -16.0], [17.0, -17.0, 18.0, -18.0, 19.0, -19.0, 20.0, -20.0], [21.0, -21.0, 22.0, -22.0, 23.0, -23.0, 24.0, -24.0]]]> : tensor<2x3x8xf32>
  %input_made = flow.tensor.bitcast %floats : tensor<2x3x8xf32> -> tensor<2x3x4xcomplex<f32>>
  %size1 = util.unfoldable_constant 3 : index
  %size2 = util.unfoldable_constant 4 : index
  %input = flow.tensor.reshape %input_made : tensor<2x3x4xcomplex<f32>> -> tensor<2x?x?xcomplex<f32>>{%size1, %size2}
  %dynamic = func.call @subject(%input) : (tensor<2x?x?xcomplex<f32>>) -> tensor<2x2x?xcomplex<f32>>
  %opaque = util.optimization_barrier %dynamic : tensor<2x2x?xcomplex<f32>>
  %complex = tensor.cast %opaque : tensor<2x2x?xcomplex<f32>> to tensor<2x2x4xcomplex<f32>>
  %result = flow.tensor.bitcast %complex : tensor<2x2x4xcomplex<f32>> -> tensor<2x2x8xf32>
  %expected = util.unfoldable_constant dense<[[[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [10.0, -10.0, 11.0, -11.0, 0.0, 0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [22.0, -22.0, 23.0, -23.0, 0.0, 0.0, 0.0, 0.0]]]> : tensor<2x2x8xf32>
  check.expect_eq(%result, %expected) : tensor<2x2x8xf32>
  return
}

func.func private @subject(%arg0: tensor<2x?x?xcomplex<f32>>) -> tensor<2x2x?xcomplex<f32>> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %cst = arith.constant 0.000000e+00 : f32
  %dim = tensor.dim %arg0, %c2 : tensor<2x?x?xcomplex<f32>>
  %0 = tensor.empty(%dim) : tensor<2x2x?xcomplex<f32>>
  %1 = complex.create %cst, %cst : complex<f32>
  %2 = linalg.fill ins(%1 : complex<f32>) outs(%0 : tensor<2x2x?xcomplex<f32>>) -> tensor<2x2x?xcomplex<f32>>
  %extracted_slice = tensor.extract_slice %arg0[0, 2, 1] [2, 1, 2] [1, 1, 1] : tensor<2x?x?xcomplex<f32>> to tensor<2x1x2xcomplex<f32>>
  %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<2x1x2xcomplex<f32>>) outs(%extracted_slice : tensor<2x1x2xcomplex<f32>>) {
  ^bb0(%in: complex<f32>, %out: complex<f32>):
    %4 = linalg.index 0 : index
    %5 = linalg.index 2 : index
    %extracted = tensor.extract %extracted_slice[%4, %c0, %5] : tensor<2x1x2xcomplex<f32>>
    linalg.yield %extracted : complex<f32>
  } -> tensor<2x1x2xcomplex<f32>>
  %inserted_slice = tensor.insert_slice %3 into %2[0, 1, 0] [2, 1, 2] [1, 1, 1] : tensor<2x1x2xcomplex<f32>> into tensor<2x2x?xcomplex<f32>>
  return %inserted_slice : tensor<2x2x?xcomplex<f32>>
}
