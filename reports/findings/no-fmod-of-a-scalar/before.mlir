#map = affine_map<(d0, d1) -> (d0, -d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<1x5xf32>) -> tensor<1x6xf32> {
    %float9.000000e00 = torch.constant.float 9.000000e+00
    %cst = arith.constant 0.000000e+00 : f32
    %0 = torch_c.from_builtin_tensor %arg0 : tensor<1x5xf32> -> !torch.vtensor<[1,5],f32>
    %1 = torch_c.to_builtin_tensor %0 : !torch.vtensor<[1,5],f32> -> tensor<1x5xf32>
    %2 = tensor.empty() : tensor<1x6xf32>
    %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<1x6xf32>) -> tensor<1x6xf32>
    %extracted_slice = tensor.extract_slice %1[0, 3] [1, 1] [1, 1] : tensor<1x5xf32> to tensor<1x1xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x1xf32>) outs(%extracted_slice : tensor<1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x1xf32>
    %inserted_slice = tensor.insert_slice %4 into %3[0, 5] [1, 1] [1, 1] : tensor<1x1xf32> into tensor<1x6xf32>
    %inserted_slice_0 = tensor.insert_slice %1 into %inserted_slice[0, 0] [1, 5] [1, 1] : tensor<1x5xf32> into tensor<1x6xf32>
    %5 = torch_c.from_builtin_tensor %inserted_slice_0 : tensor<1x6xf32> -> !torch.vtensor<[1,6],f32>
    %6 = torch.aten.fmod.Scalar %5, %float9.000000e00 : !torch.vtensor<[1,6],f32>, !torch.float -> !torch.vtensor<[1,6],f32>
    %7 = torch_c.to_builtin_tensor %6 : !torch.vtensor<[1,6],f32> -> tensor<1x6xf32>
    return %7 : tensor<1x6xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(torch-finalizing-backend-type-conversion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
