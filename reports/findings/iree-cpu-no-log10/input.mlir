func.func @main(%arg0: tensor<1x3xf32>) -> tensor<1x4xf32> {
  %0 = tensor.empty() : tensor<1x4xf32>
  %extracted_slice = tensor.extract_slice %arg0[0, 1] [1, 1] [1, 1] : tensor<1x3xf32> to tensor<1x1xf32>
  %inserted_slice = tensor.insert_slice %extracted_slice into %0[0, 3] [1, 1] [1, 1] : tensor<1x1xf32> into tensor<1x4xf32>
  %inserted_slice_0 = tensor.insert_slice %arg0 into %inserted_slice[0, 0] [1, 3] [1, 1] : tensor<1x3xf32> into tensor<1x4xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%inserted_slice_0 : tensor<1x4xf32>) outs(%0 : tensor<1x4xf32>) {
  ^bb0(%in: f32, %out: f32):
    %2 = math.log10 %in : f32
    linalg.yield %2 : f32
  } -> tensor<1x4xf32>
  return %1 : tensor<1x4xf32>
}
