module {
  func.func @main(%arg0: !torch.vtensor<[1,1,2,2],f32>) -> !torch.vtensor<[1,1,2,3],f32> attributes {torch.onnx_meta.ir_version = 14 : si64, torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.producer_name = "", torch.onnx_meta.producer_version = ""} {
    %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense_resource<grid> : tensor<1x2x3x2xf32>} : () -> !torch.vtensor<[1,2,3,2],f32> 
    %none = torch.constant.none
    %1 = torch.operator "onnx.GridSample"(%arg0, %0) {torch.onnx.align_corners = 1 : si64, torch.onnx.mode = "linear", torch.onnx.padding_mode = "reflection"} : (!torch.vtensor<[1,1,2,2],f32>, !torch.vtensor<[1,2,3,2],f32>) -> !torch.vtensor<[1,1,2,3],f32> 
    return %1 : !torch.vtensor<[1,1,2,3],f32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      grid: "0x08000000000040C0000080BF000080BF000080BF0000803F000080BF000040C00000803F000080BF0000803F0000803F0000803F"
    }
  },
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-torch-onnx-to-torch{allow-non-finites=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
