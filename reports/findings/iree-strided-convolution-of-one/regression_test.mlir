// RUN: iree-compile %s -o %t.vmfb \
// RUN:   --iree-hal-target-device=local \
// RUN:   --iree-hal-local-target-device-backends=llvm-cpu \
// RUN:   --iree-llvmcpu-target-cpu=generic \
// RUN:   --iree-input-demote-f64-to-f32=false

// A lit test for IREE's tests/e2e/regression. List it in that folder's `iree_lit_test_suite`.
// Its command was run, without lit, on IREE 3.14.0, and fails there.

func.func @main(%arg0: tensor<1x1x3xf32>) -> tensor<1x2x1xf32> {
  %cst = arith.constant 0.000000e+00 : f32
  %cst_0 = arith.constant dense_resource<torch_tensor_2_1_3_torch.float32> : tensor<2x1x3xf32>
  %0 = tensor.empty() : tensor<1x1x4xf32>
  %inserted_slice = tensor.insert_slice %arg0 into %0[0, 0, 0] [1, 1, 3] [1, 1, 1] : tensor<1x1x3xf32> into tensor<1x1x4xf32>
  %1 = tensor.empty() : tensor<1x2x1xf32>
  %2 = linalg.fill ins(%cst : f32) outs(%1 : tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
  %3 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%inserted_slice, %cst_0 : tensor<1x1x4xf32>, tensor<2x1x3xf32>) outs(%2 : tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
  return %3 : tensor<1x2x1xf32>
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_2_1_3_torch.float32: "0x040000000000803F000000400000404000000040000040400000803F"
    }
  }
#-}
