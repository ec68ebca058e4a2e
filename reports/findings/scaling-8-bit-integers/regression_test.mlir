// RUN: torch-mlir-opt %s '--pass-pipeline=builtin.module(func.func(torch-match-quantized-custom-ops),torchdynamo-export-to-torch-backend-pipeline,torch-backend-to-linalg-on-tensors-backend-pipeline)'

// A lit test for torch-mlir's test/Conversion/TorchToLinalg. It passes once the passes succeed.
// Its command was run, without lit, on torch-mlir 20261001, and fails there.

module {
  func.func @main(%arg0: !torch.vtensor<[1,1],si8>) -> !torch.vtensor<[1,1],si8> {
    %int0 = torch.constant.int 0
    %int0_0 = torch.constant.int 0
    %0 = torch.prim.ListConstruct %int0, %int0_0 : (!torch.int, !torch.int) -> !torch.list<int>
    %1 = torch.aten.reflection_pad1d %arg0, %0 : !torch.vtensor<[1,1],si8>, !torch.list<int> -> !torch.vtensor<[1,1],si8>
    %int2 = torch.constant.int 2
    %2 = torch.aten.mul.Scalar %1, %int2 : !torch.vtensor<[1,1],si8>, !torch.int -> !torch.vtensor<[1,1],si8>
    return %2 : !torch.vtensor<[1,1],si8>
  }
}
