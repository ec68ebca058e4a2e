// RUN: iree-compile %s -o %t.vmfb \
// RUN:   --iree-hal-target-device=cuda \
// RUN:   --iree-cuda-target=sm_75 \
// RUN:   --iree-input-demote-f64-to-f32=false

// A lit test for IREE's tests/e2e/regression. List it in that folder's `iree_lit_test_suite`.
// Its command was run, without lit, on IREE 3.14.0, and fails there.

func.func @main(%arg0: tensor<1x2xf32>) -> tensor<1x3xf32> {
  %c2 = arith.constant 2 : index
  %padded = tensor.pad %arg0 low[0, 0] high[0, 1] {
  ^bb0(%arg1: index, %arg2: index):
    %0 = arith.subi %c2, %arg2 : index
    %1 = arith.minsi %arg2, %0 : index
    %extracted = tensor.extract %arg0[%arg1, %1] : tensor<1x2xf32>
    tensor.yield %extracted : f32
  } : tensor<1x2xf32> to tensor<1x3xf32>
  return %padded : tensor<1x3xf32>
}
