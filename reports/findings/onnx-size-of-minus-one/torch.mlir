module {
  func.func @main(%arg0: !torch.vtensor<[?,1,?],f32>) -> !torch.vtensor<[?,1,0],f32> attributes {torch.onnx_meta.ir_version = 14 : si64, torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.producer_name = "", torch.onnx_meta.producer_version = ""} {
    %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense_resource<pads> : tensor<6xsi64>} : () -> !torch.vtensor<[6],si64> 
    %none = torch.constant.none
    %1 = torch.operator "onnx.Pad"(%arg0, %0) {torch.onnx.mode = "reflect"} : (!torch.vtensor<[?,1,?],f32>, !torch.vtensor<[6],si64>) -> !torch.vtensor<[?,1,0],f32> 
    return %1 : !torch.vtensor<[?,1,0],f32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      pads: "0x08000000000000000000000000000000000000000000000000000000000000000000000000000000000000000100000000000000"
    }
  }
#-}
