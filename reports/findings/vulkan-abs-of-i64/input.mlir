func.func @main(%arg0: tensor<1x3xi64>) -> tensor<1x4xi64> {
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
