// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND llvm-cpu
//   DRIVER local-sync
//   COMPILER_FLAGS
//     --iree-llvmcpu-target-cpu=generic
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_iree_complex128_fill() {
  %floats = util.unfoldable_constant dense<[[1.0, -1.0, 2.0, -2.0]]> : tensor<1x4xf64>
  %input = flow.tensor.bitcast %floats : tensor<1x4xf64> -> tensor<1x2xcomplex<f64>>
  %complex = func.call @subject(%input) : (tensor<1x2xcomplex<f64>>) -> tensor<1x3xcomplex<f64>>
  %result = flow.tensor.bitcast %complex : tensor<1x3xcomplex<f64>> -> tensor<1x6xf64>
  %expected = util.unfoldable_constant dense<[[0.0, 0.0, 0.0, 0.0, 0.0, 0.0]]> : tensor<1x6xf64>
  check.expect_eq(%result, %expected) : tensor<1x6xf64>
  return
}

func.func private @subject(%arg0: tensor<1x2xcomplex<f64>>) -> tensor<1x3xcomplex<f64>> {
  %cst = arith.constant 0.000000e+00 : f64
  %0 = tensor.empty() : tensor<1x3xcomplex<f64>>
  %1 = complex.create %cst, %cst : complex<f64>
  %2 = linalg.fill ins(%1 : complex<f64>) outs(%0 : tensor<1x3xcomplex<f64>>) -> tensor<1x3xcomplex<f64>>
  return %2 : tensor<1x3xcomplex<f64>>
}
