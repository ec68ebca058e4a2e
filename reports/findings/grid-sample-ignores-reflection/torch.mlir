module {
  func.func @main(%arg0: !torch.vtensor<[1,1,2,2],f32>) -> !torch.vtensor<[1,1,2,3],f32> {
    %0 = torch.vtensor.literal(dense_resource<torch_tensor_1_2_3_2_torch.float32> : tensor<1x2x3x2xf32>) : !torch.vtensor<[1,2,3,2],f32>
    %int0 = torch.constant.int 0
    %int2 = torch.constant.int 2
    %true = torch.constant.bool true
    %1 = torch.aten.grid_sampler %arg0, %0, %int0, %int2, %true : !torch.vtensor<[1,1,2,2],f32>, !torch.vtensor<[1,2,3,2],f32>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[1,1,2,3],f32>
    return %1 : !torch.vtensor<[1,1,2,3],f32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_1_2_3_2_torch.float32: "0x04000000000040C0000080BF000080BF000080BF0000803F000080BF000040C00000803F000080BF0000803F0000803F0000803F"
    }
  }
#-}
