// RUN: iree-compile %s -o %t.vmfb \
// RUN:   --iree-hal-target-device=local \
// RUN:   --iree-hal-local-target-device-backends=llvm-cpu \
// RUN:   --iree-llvmcpu-target-cpu=generic \
// RUN:   --iree-input-demote-f64-to-f32=false

// A lit test for IREE's tests/e2e/regression. List it in that folder's `iree_lit_test_suite`.
// Its command was run, without lit, on IREE 3.14.0, and fails there.

func.func @main(%arg0: tensor<3x8x255xf32>) -> tensor<3x7x255xf32> {
  %extracted_slice = tensor.extract_slice %arg0[0, 6, 0] [3, 7, 255] [1, -1, 1] : tensor<3x8x255xf32> to tensor<3x7x255xf32>
  return %extracted_slice : tensor<3x7x255xf32>
}
