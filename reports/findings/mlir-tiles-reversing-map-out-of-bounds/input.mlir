#map = affine_map<(d0, d1) -> (d0, -d1 + 2)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<1x4xf32>) -> tensor<1x7xf32> {
    %0 = tensor.empty() : tensor<1x7xf32>
    %extracted_slice = tensor.extract_slice %arg0[0, 1] [1, 3] [1, 1] : tensor<1x4xf32> to tensor<1x3xf32>
    %1 = tensor.empty() : tensor<1x3xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x3xf32>) outs(%1 : tensor<1x3xf32>) attrs =  {to_tile = 0 : i64} {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x3xf32>
    %inserted_slice = tensor.insert_slice %2 into %0[0, 0] [1, 3] [1, 1] : tensor<1x3xf32> into tensor<1x7xf32>
    %inserted_slice_0 = tensor.insert_slice %arg0 into %inserted_slice[0, 3] [1, 4] [1, 1] : tensor<1x4xf32> into tensor<1x7xf32>
    return %inserted_slice_0 : tensor<1x7xf32>
  }
}
