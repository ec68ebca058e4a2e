// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND vulkan-spirv
//   DRIVER vulkan
//   COMPILER_FLAGS
//     --iree-input-demote-f64-to-f32=false
//     --iree-vulkan-target-features=spirv:v1.6,cap:Shader,cap:Float16,cap:Float64,cap:Int8,cap:Int16,cap:Int64,cap:StorageBuffer8BitAccess,cap:StorageBuffer16BitAccess
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_vulkan_abs_of_i64() {
  %input = util.unfoldable_constant dense<[[1, 2, 3]]> : tensor<1x3xi64>
  %result = func.call @subject(%input) : (tensor<1x3xi64>) -> tensor<1x4xi64>
  %expected = util.unfoldable_constant dense<[[1, 2, 3, 2]]> : tensor<1x4xi64>
  check.expect_eq(%result, %expected) : tensor<1x4xi64>
  return
}

func.func private @subject(%arg0: tensor<1x3xi64>) -> tensor<1x4xi64> {
  %0 = tensor.empty() : tensor<1x4xi64>
  %extracted_slice = tensor.extract_slice %arg0[0, 1] [1, 1] [1, 1] : tensor<1x3xi64> to tensor<1x1xi64>
  %inserted_slice = tensor.insert_slice %extracted_slice into %0[0, 3] [1, 1] [1, 1] : tensor<1x1xi64> into tensor<1x4xi64>
  %inserted_slice_0 = tensor.insert_slice %arg0 into %inserted_slice[0, 0] [1, 3] [1, 1] : tensor<1x3xi64> into tensor<1x4xi64>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%inserted_slice_0 : tensor<1x4xi64>) outs(%0 : tensor<1x4xi64>) {
  ^bb0(%in: i64, %out: i64):
    %2 = math.absi %in : i64
    linalg.yield %2 : i64
  } -> tensor<1x4xi64>
  return %1 : tensor<1x4xi64>
}
