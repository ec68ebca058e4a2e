// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND llvm-cpu
//   DRIVER local-sync
//   COMPILER_FLAGS
//     --iree-llvmcpu-target-triple=riscv64-unknown-linux-gnu
//     --iree-llvmcpu-target-abi=lp64d
//     --iree-llvmcpu-target-cpu-features=+m,+a,+f,+d,+c,+v
//     --iree-input-demote-f64-to-f32=false
// Those flags compile for riscv64, so list it only if IREE's tests are built for that processor.
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// No riscv64 processor ran it. Its code was generated for one as far as the LLVM dialect, and
// then run on the host, as the issue's commands show.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_iree_cpu_reads_slice_as_contiguous() {
  %input = util.unfoldable_constant dense<[[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], [[7.0, 8.0, 9.0], [10.0, 11.0, 12.0]]]> : tensor<2x2x3xf32>
  %result = func.call @subject(%input) : (tensor<2x2x3xf32>) -> tensor<2x2x2xf32>
  %expected = util.unfoldable_constant dense<[[[2.0, 2.0], [5.0, 5.0]], [[8.0, 8.0], [11.0, 11.0]]]> : tensor<2x2x2xf32>
  check.expect_eq(%result, %expected) : tensor<2x2x2xf32>
  return
}

func.func private @subject(%arg0: tensor<2x2x3xf32>) -> tensor<2x2x2xf32> {
  %c1 = arith.constant 1 : index
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [2, 2, 2] [1, 1, 1] : tensor<2x2x3xf32> to tensor<2x2x2xf32>
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<2x2x2xf32>) outs(%extracted_slice : tensor<2x2x2xf32>) {
  ^bb0(%in: f32, %out: f32):
    %1 = linalg.index 0 : index
    %2 = linalg.index 1 : index
    %extracted = tensor.extract %extracted_slice[%1, %2, %c1] : tensor<2x2x2xf32>
    linalg.yield %extracted : f32
  } -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}
