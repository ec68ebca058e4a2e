module {
  func.func @main(%arg0: tensor<1x2xf32>) -> tensor<1x3xf32> {
    %int1 = torch.constant.int 1
    %int0 = torch.constant.int 0
    %str = torch.constant.str "circular"
    %none = torch.constant.none
    %0 = torch_c.from_builtin_tensor %arg0 : tensor<1x2xf32> -> !torch.vtensor<[1,2],f32>
    %1 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
    %2 = torch.aten.pad %0, %1, %str, %none : !torch.vtensor<[1,2],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,3],f32>
    %3 = torch_c.to_builtin_tensor %2 : !torch.vtensor<[1,3],f32> -> tensor<1x3xf32>
    return %3 : tensor<1x3xf32>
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
