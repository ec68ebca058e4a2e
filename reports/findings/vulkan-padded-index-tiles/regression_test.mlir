// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND vulkan-spirv
//   DRIVER vulkan
//   COMPILER_FLAGS
//     --iree-input-demote-f64-to-f32=false
//     --iree-vulkan-target-features=spirv:v1.6,cap:Shader,cap:Float16,cap:Float64,cap:Int8,cap:Int16,cap:Int64,cap:StorageBuffer8BitAccess,cap:StorageBuffer16BitAccess
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_vulkan_padded_index_tiles() {
  %input = util.unfoldable_constant dense<[0, 1, 2]> : tensor<3xi64>
  %result = func.call @subject(%input) : (tensor<3xi64>) -> tensor<3xi64>
  %expected = util.unfoldable_constant dense<[0, 1, 2]> : tensor<3xi64>
  check.expect_eq(%result, %expected) : tensor<3xi64>
  return
}

func.func private @subject(%arg0: tensor<3xi64>) -> tensor<3xi64> {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c0 = arith.constant 0 : index
  %c0_i64 = arith.constant 0 : i64
  %0 = tensor.empty() : tensor<3xi64>
  %1 = scf.for %arg1 = %c0 to %c3 step %c2 iter_args(%arg2 = %0) -> (tensor<3xi64>) {
    %2 = affine.min affine_map<(d0) -> (-d0 + 3, 2)>(%arg1)
    %extracted_slice = tensor.extract_slice %arg0[%arg1] [%2] [1] : tensor<3xi64> to tensor<?xi64>
    %extracted_slice_0 = tensor.extract_slice %arg2[%arg1] [%2] [1] : tensor<3xi64> to tensor<?xi64>
    %padded = tensor.pad %extracted_slice low[0] high[%2] {
    ^bb0(%arg3: index):
      tensor.yield %c0_i64 : i64
    } : tensor<?xi64> to tensor<2xi64>
    %padded_1 = tensor.pad %extracted_slice_0 low[0] high[%2] {
    ^bb0(%arg3: index):
      tensor.yield %c0_i64 : i64
    } : tensor<?xi64> to tensor<2xi64>
    %3 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%padded : tensor<2xi64>) outs(%padded_1 : tensor<2xi64>) {
    ^bb0(%in: i64, %out: i64):
      %4 = math.absi %in : i64
      linalg.yield %4 : i64
    } -> tensor<2xi64>
    %extracted_slice_2 = tensor.extract_slice %3[0] [%2] [1] : tensor<2xi64> to tensor<?xi64>
    %inserted_slice = tensor.insert_slice %extracted_slice_2 into %arg2[%arg1] [%2] [1] : tensor<?xi64> into tensor<3xi64>
    scf.yield %inserted_slice : tensor<3xi64>
  }
  return %1 : tensor<3xi64>
}
