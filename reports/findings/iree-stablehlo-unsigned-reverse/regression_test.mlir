// RUN: iree-compile %s -o %t.vmfb \
// RUN:   --iree-hal-target-device=local \
// RUN:   --iree-hal-local-target-device-backends=llvm-cpu \
// RUN:   --iree-llvmcpu-target-cpu=generic \
// RUN:   --iree-input-demote-f64-to-f32=false

// A lit test for IREE's tests/e2e/regression. List it in that folder's `iree_lit_test_suite`.
// Its command was run, without lit, on IREE 3.14.0, and fails there.

module {
  func.func @main(%arg0: tensor<1x3xui8>) -> tensor<1x5xui8> {
    %0 = stablehlo.slice %arg0 [0:1, 1:3] : (tensor<1x3xui8>) -> tensor<1x2xui8>
    %1 = stablehlo.reverse %0, dims = [1] : tensor<1x2xui8>
    %2 = stablehlo.slice %arg0 [0:1, 2:2] : (tensor<1x3xui8>) -> tensor<1x0xui8>
    %3 = stablehlo.reverse %2, dims = [1] : tensor<1x0xui8>
    %4 = stablehlo.concatenate %1, %arg0, %3, dim = 1 : (tensor<1x2xui8>, tensor<1x3xui8>, tensor<1x0xui8>) -> tensor<1x5xui8>
    return %4 : tensor<1x5xui8>
  }
}
