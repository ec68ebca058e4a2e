// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite`
// with the driver cuda and these flags:
//   --iree-hal-target-device=cuda
//   --iree-cuda-target=sm_75
//   --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.

func.func @test_iree_gpu_complex_gather() {
  %input = flow.tensor.dynamic_constant dense<"0x0000803F000080BF00000040000000C000004040000040C000008040000080C00000A0400000A0C00000C0400000C0C00000E0400000E0C000000041000000C100001041000010C100002041000020C100003041000030C100004041000040C100005041000050C100006041000060C100007041000070C100008041000080C100008841000088C100009041000090C100009841000098C10000A0410000A0C10000A8410000A8C10000B0410000B0C10000B8410000B8C10000C0410000C0C1"> : tensor<2x3x4xcomplex<f32>> -> tensor<2x?x?xcomplex<f32>>
  %dynamic = func.call @subject(%input) : (tensor<2x?x?xcomplex<f32>>) -> tensor<2x2x?xcomplex<f32>>
  %opaque = util.optimization_barrier %dynamic : tensor<2x2x?xcomplex<f32>>
  %result = tensor.cast %opaque : tensor<2x2x?xcomplex<f32>> to tensor<2x2x4xcomplex<f32>>
  %expected = util.unfoldable_constant dense<"0x000000000000000000000000000000000000000000000000000000000000000000002041000020C100003041000030C10000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B0410000B0C10000B8410000B8C100000000000000000000000000000000"> : tensor<2x2x4xcomplex<f32>>
  check.expect_eq(%result, %expected) : tensor<2x2x4xcomplex<f32>>
  return
}

func.func private @subject(%arg0: tensor<2x?x?xcomplex<f32>>) -> tensor<2x2x?xcomplex<f32>> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %cst = arith.constant 0.000000e+00 : f32
  %dim = tensor.dim %arg0, %c2 : tensor<2x?x?xcomplex<f32>>
  %0 = tensor.empty(%dim) : tensor<2x2x?xcomplex<f32>>
  %1 = complex.create %cst, %cst : complex<f32>
  %2 = linalg.fill ins(%1 : complex<f32>) outs(%0 : tensor<2x2x?xcomplex<f32>>) -> tensor<2x2x?xcomplex<f32>>
  %extracted_slice = tensor.extract_slice %arg0[0, 2, 1] [2, 1, 2] [1, 1, 1] : tensor<2x?x?xcomplex<f32>> to tensor<2x1x2xcomplex<f32>>
  %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<2x1x2xcomplex<f32>>) outs(%extracted_slice : tensor<2x1x2xcomplex<f32>>) {
  ^bb0(%in: complex<f32>, %out: complex<f32>):
    %4 = linalg.index 0 : index
    %5 = linalg.index 2 : index
    %extracted = tensor.extract %extracted_slice[%4, %c0, %5] : tensor<2x1x2xcomplex<f32>>
    linalg.yield %extracted : complex<f32>
  } -> tensor<2x1x2xcomplex<f32>>
  %inserted_slice = tensor.insert_slice %3 into %2[0, 1, 0] [2, 1, 2] [1, 1, 1] : tensor<2x1x2xcomplex<f32>> into tensor<2x2x?xcomplex<f32>>
  return %inserted_slice : tensor<2x2x?xcomplex<f32>>
}
