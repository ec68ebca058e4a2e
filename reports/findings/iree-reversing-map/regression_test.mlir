// RUN: iree-compile %s -o %t.vmfb \
// RUN:   --iree-hal-target-device=local \
// RUN:   --iree-hal-local-target-device-backends=llvm-cpu \
// RUN:   --iree-llvmcpu-target-cpu=generic \
// RUN:   --iree-input-demote-f64-to-f32=false

// A lit test for IREE's tests/e2e/regression. List it in that folder's `iree_lit_test_suite`.
// Its command was run, without lit, on IREE 3.14.0, and fails there.

func.func @main(%arg0: tensor<1x50xf32>) -> tensor<1x50xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, -d1 + 49)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x50xf32>) outs(%arg0 : tensor<1x50xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<1x50xf32>
  return %0 : tensor<1x50xf32>
}
