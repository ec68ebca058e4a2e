"""The rewrite of an ONNX model. It needs only onnx and onnx-ir."""
