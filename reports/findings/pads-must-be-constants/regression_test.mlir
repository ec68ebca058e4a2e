// RUN: torch-mlir-opt %s '--pass-pipeline=builtin.module(torch-onnx-to-torch-backend-pipeline,torch-backend-to-linalg-on-tensors-backend-pipeline)'

// A lit test for torch-mlir's test/Conversion/TorchOnnxToTorch. It passes once the passes succeed.
// Its command was run, without lit, on torch-mlir 20261001, and fails there.

module {
  func.func @main(%arg0: !torch.vtensor<[1,2],f32>, %arg1: !torch.vtensor<[4],si64>) -> !torch.vtensor<[?,?],f32> attributes {torch.onnx_meta.ir_version = 14 : si64, torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.producer_name = "", torch.onnx_meta.producer_version = ""} {
    %none = torch.constant.none
    %0 = torch.operator "onnx.Pad"(%arg0, %arg1) {torch.onnx.mode = "reflect"} : (!torch.vtensor<[1,2],f32>, !torch.vtensor<[4],si64>) -> !torch.vtensor<[?,?],f32> 
    return %0 : !torch.vtensor<[?,?],f32>
  }
}
