module {
  func.func @main(%arg0: !torch.vtensor<[1,1,3],f32>) -> !torch.vtensor<[1,1,4],f32> attributes {torch.onnx_meta.ir_version = 14 : si64, torch.onnx_meta.opset_version = 11 : si64, torch.onnx_meta.producer_name = "", torch.onnx_meta.producer_version = ""} {
    %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense_resource<pads> : tensor<6xsi64>} : () -> !torch.vtensor<[6],si64> 
    %none = torch.constant.none
    %1 = torch.operator "onnx.Unsqueeze"(%arg0) {torch.onnx.axes = [0 : si64]} : (!torch.vtensor<[1,1,3],f32>) -> !torch.vtensor<[1,1,1,3],f32> 
    %2 = torch.operator "onnx.ReduceMax"(%1) {torch.onnx.axes = [0 : si64], torch.onnx.keepdims = 0 : si64} : (!torch.vtensor<[1,1,1,3],f32>) -> !torch.vtensor<[1,1,3],f32> 
    %3 = torch.operator "onnx.Pad"(%2, %0) {torch.onnx.mode = "reflect"} : (!torch.vtensor<[1,1,3],f32>, !torch.vtensor<[6],si64>) -> !torch.vtensor<[1,1,4],f32> 
    return %3 : !torch.vtensor<[1,1,4],f32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      pads: "0x08000000000000000000000000000000000000000000000000000000000000000000000000000000000000000100000000000000"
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
