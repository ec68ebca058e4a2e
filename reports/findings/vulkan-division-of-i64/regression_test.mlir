// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND vulkan-spirv
//   DRIVER vulkan
//   COMPILER_FLAGS
//     --iree-input-demote-f64-to-f32=false
//     --iree-vulkan-target-features=spirv:v1.6,cap:Shader,cap:Float16,cap:Float64,cap:Int8,cap:Int16,cap:Int64,cap:StorageBuffer8BitAccess,cap:StorageBuffer16BitAccess
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_vulkan_division_of_i64() {
  %input = flow.tensor.dynamic_constant dense<[[[[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0, 60.0, 61.0, 62.0, 63.0, 64.0, 65.0, 66.0, 67.0], [68.0, 69.0, 70.0, 71.0, 72.0, 73.0, 74.0, 75.0, 76.0, 77.0, 78.0, 79.0, 80.0, 81.0, 82.0, 83.0, 84.0, 85.0, 86.0, 87.0, 88.0, 89.0, 90.0, 91.0, 92.0, 93.0, 94.0, 95.0, 96.0, 97.0, 98.0, 99.0, 100.0, 101.0, 102.0, 103.0, 104.0, 105.0, 106.0, 107.0, 108.0, 109.0, 110.0, 111.0, 112.0, 113.0, 114.0, 115.0, 116.0, 117.0, 118.0, 119.0, 120.0, 121.0, 122.0, 123.0, 124.0, 125.0, 126.0, 127.0, 128.0, 129.0, 130.0, 131.0, 132.0, 133.0, 134.0], [135.0, 136.0, 137.0, 138.0, 139.0, 140.0, 141.0, 142.0, 143.0, 144.0, 145.0, 146.0, 147.0, 148.0, 149.0, 150.0, 151.0, 152.0, 153.0, 154.0, 155.0, 156.0, 157.0, 158.0, 159.0, 160.0, 161.0, 162.0, 163.0, 164.0, 165.0, 166.0, 167.0, 168.0, 169.0, 170.0, 171.0, 172.0, 173.0, 174.0, 175.0, 176.0, 177.0, 178.0, 179.0, 180.0, 181.0, 182.0, 183.0, 184.0, 185.0, 186.0, 187.0, 188.0, 189.0, 190.0, 191.0, 192.0, 193.0, 194.0, 195.0, 196.0, 197.0, 198.0, 199.0, 200.0, 201.0]]]]> : tensor<1x1x3x67xf32> -> tensor<?x1x?x?xf32>
  %dynamic = func.call @subject(%input) : (tensor<?x1x?x?xf32>) -> tensor<?x1x?x?xf32>
  %opaque = util.optimization_barrier %dynamic : tensor<?x1x?x?xf32>
  %result = tensor.cast %opaque : tensor<?x1x?x?xf32> to tensor<1x1x4x3xf32>
  %expected = util.unfoldable_constant dense<[[[[1.0, 2.0, 3.0], [68.0, 69.0, 70.0], [135.0, 136.0, 137.0], [1.0, 2.0, 3.0]]]]> : tensor<1x1x4x3xf32>
  check.expect_eq(%result, %expected) : tensor<1x1x4x3xf32>
  return
}

func.func private @subject(%arg0: tensor<?x1x?x?xf32>) -> tensor<?x1x?x?xf32> {
  %c1099511627776_i64 = arith.constant 1099511627776 : i64
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3_i64 = arith.constant 3 : i64
  %dim = tensor.dim %arg0, %c2 : tensor<?x1x?x?xf32>
  %0 = arith.index_cast %dim : index to i64
  %1 = arith.subi %0, %c3_i64 : i64
  %2 = arith.floordivsi %1, %c1099511627776_i64 : i64
  %3 = arith.addi %0, %2 : i64
  %4 = arith.index_cast %3 : i64 to index
  %5 = tensor.empty(%4) : tensor<?xi64>
  %6 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%5 : tensor<?xi64>) {
  ^bb0(%out: i64):
    %12 = linalg.index 0 : index
    %13 = arith.index_cast %12 : index to i64
    linalg.yield %13 : i64
  } -> tensor<?xi64>
  %dim_0 = tensor.dim %arg0, %c0 : tensor<?x1x?x?xf32>
  %7 = tensor.empty(%dim_0, %4) : tensor<?x1x?x3xf32>
  %8 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6 : tensor<?xi64>) outs(%7 : tensor<?x1x?x3xf32>) {
  ^bb0(%in: i64, %out: f32):
    %12 = arith.index_cast %in : i64 to index
    %13 = linalg.index 0 : index
    %14 = linalg.index 3 : index
    %extracted = tensor.extract %arg0[%13, %c0, %12, %14] : tensor<?x1x?x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x1x?x3xf32>
  %9 = tensor.empty() : tensor<3xi64>
  %10 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%9 : tensor<3xi64>) {
  ^bb0(%out: i64):
    %12 = linalg.index 0 : index
    %13 = arith.index_cast %12 : index to i64
    linalg.yield %13 : i64
  } -> tensor<3xi64>
  %11 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%10 : tensor<3xi64>) outs(%7 : tensor<?x1x?x3xf32>) {
  ^bb0(%in: i64, %out: f32):
    %12 = arith.index_cast %in : i64 to index
    %13 = linalg.index 0 : index
    %14 = linalg.index 2 : index
    %extracted = tensor.extract %8[%13, %c0, %14, %12] : tensor<?x1x?x3xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x1x?x3xf32>
  %cast = tensor.cast %11 : tensor<?x1x?x3xf32> to tensor<?x1x?x?xf32>
  %extracted_slice = tensor.extract_slice %11[0, 0, 0, 0] [%dim_0, 1, 1, 3] [1, 1, 1, 1] : tensor<?x1x?x3xf32> to tensor<?x1x1x3xf32>
  %cast_1 = tensor.cast %extracted_slice : tensor<?x1x1x3xf32> to tensor<?x1x1x?xf32>
  %concat = tensor.concat dim(2) %cast, %cast_1 : (tensor<?x1x?x?xf32>, tensor<?x1x1x?xf32>) -> tensor<?x1x?x?xf32>
  return %concat : tensor<?x1x?x?xf32>
}
