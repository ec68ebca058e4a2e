// An end-to-end test for IREE's tests/e2e/regression. List it in an
// `iree_check_single_backend_test_suite` with the driver local-sync and these flags:
//   --iree-hal-target-device=local
//   --iree-hal-local-target-device-backends=llvm-cpu
//   --iree-llvmcpu-target-cpu=generic
//   --iree-input-demote-f64-to-f32=false
// It was not run as it stands, because IREE's wheels have no iree-check-module.
// On IREE 3.14.0 it compiles. With a return in place of the check, it shows the fault
// on AMD EPYC (x86_64).

func.func @test_iree_drops_negative_stride() {
  %input = util.unfoldable_constant dense<[1.0, 2.0]> : tensor<2xf32>
  %result = func.call @subject(%input) : (tensor<2xf32>) -> tensor<2xf32>
  check.expect_eq_const(%result, dense<[2.0, 1.0]> : tensor<2xf32>) : tensor<2xf32>
  return
}

func.func private @subject(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %extracted_slice = tensor.extract_slice %arg0[1] [2] [-1] : tensor<2xf32> to tensor<2xf32>
  return %extracted_slice : tensor<2xf32>
}
