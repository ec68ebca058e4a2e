// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND vmvx
//   DRIVER local-sync
//   COMPILER_FLAGS
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_vmvx_complex() {
  %floats = util.unfoldable_constant dense<[[1.0, -1.0, 2.0, -2.0]]> : tensor<1x4xf64>
  %input = flow.tensor.bitcast %floats : tensor<1x4xf64> -> tensor<1x2xcomplex<f64>>
  %complex = func.call @subject(%input) : (tensor<1x2xcomplex<f64>>) -> tensor<1x3xcomplex<f64>>
  %result = flow.tensor.bitcast %complex : tensor<1x3xcomplex<f64>> -> tensor<1x6xf64>
  %expected = util.unfoldable_constant dense<[[1.0, -1.0, 2.0, -2.0, 1.0, -1.0]]> : tensor<1x6xf64>
  check.expect_eq(%result, %expected) : tensor<1x6xf64>
  return
}

func.func private @subject(%arg0: tensor<1x2xcomplex<f64>>) -> tensor<1x3xcomplex<f64>> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %0 = tensor.empty() : tensor<1x3xcomplex<f64>>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<1x3xcomplex<f64>>) {
  ^bb0(%out: complex<f64>):
    %2 = linalg.index 1 : index
    %3 = arith.subi %c2, %2 : index
    %4 = arith.minsi %2, %3 : index
    %extracted = tensor.extract %arg0[%c0, %4] : tensor<1x2xcomplex<f64>>
    linalg.yield %extracted : complex<f64>
  } -> tensor<1x3xcomplex<f64>>
  return %1 : tensor<1x3xcomplex<f64>>
}
