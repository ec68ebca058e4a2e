// RUN: iree-compile %s -o %t.vmfb \
// RUN:   --iree-hal-target-device=local \
// RUN:   --iree-hal-local-target-device-backends=llvm-cpu \
// RUN:   --iree-llvmcpu-target-cpu=generic \
// RUN:   --iree-input-demote-f64-to-f32=false

// A lit test for IREE's tests/e2e/regression. List it in that folder's `iree_lit_test_suite`.
// Its command was run, without lit, on IREE 3.14.0, and fails there.

func.func @main(%arg0: tensor<1x2xcomplex<f64>>) -> tensor<1x3xcomplex<f64>> {
  %cst = arith.constant 0.000000e+00 : f64
  %0 = tensor.empty() : tensor<1x3xcomplex<f64>>
  %1 = complex.create %cst, %cst : complex<f64>
  %2 = linalg.fill ins(%1 : complex<f64>) outs(%0 : tensor<1x3xcomplex<f64>>) -> tensor<1x3xcomplex<f64>>
  return %2 : tensor<1x3xcomplex<f64>>
}
