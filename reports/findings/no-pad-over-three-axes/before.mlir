module {
  func.func @main(%arg0: tensor<2x1x1x1xf32>) -> tensor<3x1x1x1xf32> attributes {torch.onnx_meta.ir_version = 14 : si64, torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.producer_name = "", torch.onnx_meta.producer_version = ""} {
    %int1 = torch.constant.int 1
    %int0 = torch.constant.int 0
    %none = torch.constant.none
    %str = torch.constant.str "reflect"
    %0 = torch_c.from_builtin_tensor %arg0 : tensor<2x1x1x1xf32> -> !torch.vtensor<[2,1,1,1],f32>
    %1 = torch.prim.ListConstruct %int0, %int0, %int0, %int0, %int0, %int0, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
    %2 = torch.aten.pad %0, %1, %str, %none : !torch.vtensor<[2,1,1,1],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,1,1,1],f32>
    %3 = torch_c.to_builtin_tensor %2 : !torch.vtensor<[3,1,1,1],f32> -> tensor<3x1x1x1xf32>
    return %3 : tensor<3x1x1x1xf32>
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
