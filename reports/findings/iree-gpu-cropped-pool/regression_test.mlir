// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite`
// with the driver cuda and these flags:
//   --iree-hal-target-device=cuda
//   --iree-cuda-target=sm_75
//   --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.

func.func @test_iree_gpu_cropped_pool() {
  %input = flow.tensor.dynamic_constant dense<[[[[1.0, 2.0, 3.0, 4.0, 5.0], [6.0, 7.0, 8.0, 9.0, 10.0], [11.0, 12.0, 13.0, 14.0, 15.0], [16.0, 17.0, 18.0, 19.0, 20.0]], [[21.0, 22.0, 23.0, 24.0, 25.0], [26.0, 27.0, 28.0, 29.0, 30.0], [31.0, 32.0, 33.0, 34.0, 35.0], [36.0, 37.0, 38.0, 39.0, 40.0]]]]> : tensor<1x2x4x5xf32> -> tensor<?x2x?x?xf32>
  %dynamic = func.call @subject(%input) : (tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32>
  %opaque = util.optimization_barrier %dynamic : tensor<?x2x?x?xf32>
  %result = tensor.cast %opaque : tensor<?x2x?x?xf32> to tensor<1x2x5x1xf32>
  %expected = util.unfoldable_constant dense<[[[[74.0], [124.0], [144.0], [134.0], [84.0]], [[274.0], [324.0], [344.0], [334.0], [284.0]]]]> : tensor<1x2x5x1xf32>
  check.expect_eq(%result, %expected) : tensor<1x2x5x1xf32>
  return
}

func.func private @subject(%arg0: tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32> {
  %c1 = arith.constant 1 : index
  %c1_i64 = arith.constant 1 : i64
  %c-2 = arith.constant -2 : index
  %c3 = arith.constant 3 : index
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %c2_i64 = arith.constant 2 : i64
  %dim = tensor.dim %arg0, %c2 : tensor<?x2x?x?xf32>
  %dim_0 = tensor.dim %arg0, %c3 : tensor<?x2x?x?xf32>
  %dim_1 = tensor.dim %arg0, %c0 : tensor<?x2x?x?xf32>
  %0 = arith.addi %dim, %c3 : index
  %1 = tensor.empty(%dim_1, %0, %dim_0) : tensor<?x2x?x?xf32>
  %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%1 : tensor<?x2x?x?xf32>) {
  ^bb0(%out: f32):
    %19 = linalg.index 0 : index
    %20 = linalg.index 1 : index
    %21 = linalg.index 2 : index
    %22 = linalg.index 3 : index
    %23 = arith.addi %dim, %dim : index
    %24 = arith.addi %23, %c-2 : index
    %25 = arith.subi %24, %21 : index
    %26 = arith.minsi %21, %25 : index
    %extracted = tensor.extract %arg0[%19, %20, %26, %22] : tensor<?x2x?x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x2x?x?xf32>
  %3 = arith.index_cast %dim_0 : index to i64
  %4 = arith.subi %3, %c2_i64 : i64
  %5 = arith.index_cast %4 : i64 to index
  %6 = arith.index_cast %0 : index to i64
  %7 = arith.subi %6, %c2_i64 : i64
  %8 = arith.index_cast %7 : i64 to index
  %9 = tensor.empty(%dim_1, %8, %5) : tensor<?x2x?x?xf32>
  %10 = linalg.fill ins(%cst : f32) outs(%9 : tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32>
  %11 = tensor.empty() : tensor<3x3xf32>
  %12 = linalg.pooling_nchw_sum {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%2, %11 : tensor<?x2x?x?xf32>, tensor<3x3xf32>) outs(%10 : tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32>
  %13 = arith.addi %dim, %c1 : index
  %14 = arith.addi %dim_0, %c-2 : index
  %extracted_slice = tensor.extract_slice %2[0, 0, 0, 0] [%dim_1, 2, %13, %14] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x?xf32>
  %15 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%12, %extracted_slice : tensor<?x2x?x?xf32>, tensor<?x2x?x?xf32>) outs(%9 : tensor<?x2x?x?xf32>) {
  ^bb0(%in: f32, %in_3: f32, %out: f32):
    %19 = arith.addf %in, %in_3 : f32
    linalg.yield %19 : f32
  } -> tensor<?x2x?x?xf32>
  %16 = arith.minsi %4, %c1_i64 : i64
  %17 = arith.index_cast %16 : i64 to index
  %18 = arith.maxsi %17, %c0 : index
  %extracted_slice_2 = tensor.extract_slice %15[0, 0, 0, %17] [%dim_1, 2, %8, %18] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x?xf32>
  return %extracted_slice_2 : tensor<?x2x?x?xf32>
}
