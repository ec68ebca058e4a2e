// RUN: iree-run-mlir %s \
// RUN:   --Xcompiler,--iree-hal-target-device=local \
// RUN:   --Xcompiler,--iree-hal-local-target-device-backends=llvm-cpu \
// RUN:   --Xcompiler,--iree-llvmcpu-target-cpu=generic \
// RUN:   --Xcompiler,--iree-input-demote-f64-to-f32=false \
// RUN:   --function=main --device=local-sync --input=1x3xi8=1,2,3 \
// RUN:   | FileCheck %s

// For IREE's tests/e2e/regression. List it in that folder's `iree_lit_test_suite`.
// It fails on IREE 3.14.0. The wheels have no iree-run-mlir, so that was seen with
// iree-compile and iree-run-module in its place.
// Its checks were seen to pass with a @main that returns the expected values as a constant.

// CHECK-LABEL: EXEC @main
// CHECK{LITERAL}: 1x5xui8=[3 2 1 2 3]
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
