// RUN: iree-compile %s -o %t.vmfb \
// RUN:   --iree-hal-target-device=local \
// RUN:   --iree-hal-local-target-device-backends=vmvx \
// RUN:   --iree-input-demote-f64-to-f32=false

// A lit test for IREE's tests/e2e/regression. List it in that folder's `iree_lit_test_suite`.
// Its command was run, without lit, on IREE 3.14.0, and fails there.

func.func @main(%arg0: tensor<1x2xcomplex<f64>>) -> tensor<1x3xcomplex<f64>> {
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
