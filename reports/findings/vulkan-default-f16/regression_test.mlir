// An end-to-end test for IREE's tests/e2e/regression. List it in an
// `iree_check_single_backend_test_suite` with the driver vulkan and these flags:
//   --iree-hal-target-device=vulkan
//   --iree-input-demote-f64-to-f32=false
// It was not run as it stands, because IREE's wheels have no iree-check-module.
// On IREE 3.14.0 it compiles. With a return in place of the check, it shows the fault
// on llvmpipe (LLVM 15.0.6, 256 bits), a software device.

func.func @test_vulkan_default_f16() {
  %input = util.unfoldable_constant dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf16>
  %result = func.call @subject(%input) : (tensor<1x4xf16>) -> tensor<1x5xf16>
  check.expect_eq_const(%result, dense<[[2.0, 2.0, 2.0, 2.0, 2.0]]> : tensor<1x5xf16>) : tensor<1x5xf16>
  return
}

func.func private @subject(%arg0: tensor<1x4xf16>) -> tensor<1x5xf16> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = tensor.empty() : tensor<1x5xf16>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<1x5xf16>) {
  ^bb0(%out: f16):
    %extracted = tensor.extract %arg0[%c0, %c1] : tensor<1x4xf16>
    linalg.yield %extracted : f16
  } -> tensor<1x5xf16>
  return %1 : tensor<1x5xf16>
}
