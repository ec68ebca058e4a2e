// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND llvm-cpu
//   DRIVER local-sync
//   COMPILER_FLAGS
//     --iree-llvmcpu-target-cpu=generic
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_iree_workgroup_count_hint() {
  %input = flow.tensor.dynamic_constant dense<[[[[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0, 60.0, 61.0, 62.0, 63.0, 64.0, 65.0], [66.0, 67.0, 68.0, 69.0, 70.0, 71.0, 72.0, 73.0, 74.0, 75.0, 76.0, 77.0, 78.0, 79.0, 80.0, 81.0, 82.0, 83.0, 84.0, 85.0, 86.0, 87.0, 88.0, 89.0, 90.0, 91.0, 92.0, 93.0, 94.0, 95.0, 96.0, 97.0, 98.0, 99.0, 100.0, 101.0, 102.0, 103.0, 104.0, 105.0, 106.0, 107.0, 108.0, 109.0, 110.0, 111.0, 112.0, 113.0, 114.0, 115.0, 116.0, 117.0, 118.0, 119.0, 120.0, 121.0, 122.0, 123.0, 124.0, 125.0, 126.0, 127.0, 128.0, 129.0, 130.0]]]]> : tensor<1x1x2x65xf32> -> tensor<?x1x?x?xf32>
  %dynamic = func.call @subject(%input) : (tensor<?x1x?x?xf32>) -> tensor<?x1x?x?xf32>
  %opaque = util.optimization_barrier %dynamic : tensor<?x1x?x?xf32>
  %result = tensor.cast %opaque : tensor<?x1x?x?xf32> to tensor<1x1x3x65xf32>
  %expected = util.unfoldable_constant dense<[[[[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0, 60.0, 61.0, 62.0, 63.0, 64.0, 65.0], [66.0, 67.0, 68.0, 69.0, 70.0, 71.0, 72.0, 73.0, 74.0, 75.0, 76.0, 77.0, 78.0, 79.0, 80.0, 81.0, 82.0, 83.0, 84.0, 85.0, 86.0, 87.0, 88.0, 89.0, 90.0, 91.0, 92.0, 93.0, 94.0, 95.0, 96.0, 97.0, 98.0, 99.0, 100.0, 101.0, 102.0, 103.0, 104.0, 105.0, 106.0, 107.0, 108.0, 109.0, 110.0, 111.0, 112.0, 113.0, 114.0, 115.0, 116.0, 117.0, 118.0, 119.0, 120.0, 121.0, 122.0, 123.0, 124.0, 125.0, 126.0, 127.0, 128.0, 129.0, 130.0], [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0, 60.0, 61.0, 62.0, 63.0, 64.0, 65.0]]]]> : tensor<1x1x3x65xf32>
  check.expect_eq(%result, %expected) : tensor<1x1x3x65xf32>
  return
}

func.func private @subject(%arg0: tensor<?x1x?x?xf32>) -> tensor<?x1x?x?xf32> {
  %c1 = arith.constant 1 : index
  %c-2 = arith.constant -2 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c0 = arith.constant 0 : index
  %dim = tensor.dim %arg0, %c2 : tensor<?x1x?x?xf32>
  %0 = arith.index_cast %dim : index to i64
  %dim_0 = tensor.dim %arg0, %c3 : tensor<?x1x?x?xf32>
  %1 = arith.index_cast %dim_0 : index to i64
  %2 = arith.sitofp %0 : i64 to f32
  %3 = math.floor %2 : f32
  %4 = arith.fptosi %3 : f32 to i64
  %5 = arith.sitofp %1 : i64 to f32
  %6 = arith.fptosi %5 : f32 to i64
  %dim_1 = tensor.dim %arg0, %c0 : tensor<?x1x?x?xf32>
  %7 = arith.index_cast %4 : i64 to index
  %8 = arith.index_cast %6 : i64 to index
  %9 = tensor.empty(%dim_1, %7, %8) : tensor<?x1x?x?xf32>
  %10 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%9 : tensor<?x1x?x?xf32>) {
  ^bb0(%out: f32):
    %14 = linalg.index 0 : index
    %15 = linalg.index 2 : index
    %16 = linalg.index 3 : index
    %17 = arith.index_cast %15 : index to i64
    %18 = arith.sitofp %17 : i64 to f32
    %19 = arith.fptosi %18 : f32 to i64
    %20 = arith.index_cast %19 : i64 to index
    %21 = arith.index_cast %16 : index to i64
    %22 = arith.sitofp %21 : i64 to f32
    %23 = arith.fptosi %22 : f32 to i64
    %24 = arith.index_cast %23 : i64 to index
    %extracted = tensor.extract %arg0[%14, %c0, %20, %24] : tensor<?x1x?x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x1x?x?xf32>
  %11 = arith.addi %7, %c1 : index
  %12 = tensor.empty(%dim_1, %11, %8) : tensor<?x1x?x?xf32>
  %13 = arith.addi %7, %c-2 : index
  %extracted_slice = tensor.extract_slice %10[0, 0, 0, 0] [%dim_1, 1, %7, %8] [1, 1, 1, 1] : tensor<?x1x?x?xf32> to tensor<?x1x?x?xf32>
  %inserted_slice = tensor.insert_slice %extracted_slice into %12[0, 0, 0, 0] [%dim_1, 1, %7, %8] [1, 1, 1, 1] : tensor<?x1x?x?xf32> into tensor<?x1x?x?xf32>
  %extracted_slice_2 = tensor.extract_slice %10[0, 0, %13, 0] [%dim_1, 1, 1, %8] [1, 1, -1, 1] : tensor<?x1x?x?xf32> to tensor<?x1x1x?xf32>
  %inserted_slice_3 = tensor.insert_slice %extracted_slice_2 into %inserted_slice[0, 0, %7, 0] [%dim_1, 1, 1, %8] [1, 1, 1, 1] : tensor<?x1x1x?xf32> into tensor<?x1x?x?xf32>
  return %inserted_slice_3 : tensor<?x1x?x?xf32>
}
