// RUN: torch-mlir-opt %s '--pass-pipeline=builtin.module(func.func(torch-match-quantized-custom-ops),torchdynamo-export-to-torch-backend-pipeline,torch-backend-to-tosa-backend-pipeline)'

// A lit test for torch-mlir's test/Conversion/TorchToTosa. It passes once the passes succeed.
// Its command was run, without lit, on torch-mlir 20261001, and fails there.

module {
  func.func @main(%arg0: !torch.vtensor<[1,3],complex<f32>>) -> !torch.vtensor<[1,5],complex<f32>> {
    %int2 = torch.constant.int 2
    %int0 = torch.constant.int 0
    %0 = torch.prim.ListConstruct %int2, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
    %1 = torch.aten.reflection_pad1d %arg0, %0 : !torch.vtensor<[1,3],complex<f32>>, !torch.list<int> -> !torch.vtensor<[1,5],complex<f32>>
    return %1 : !torch.vtensor<[1,5],complex<f32>>
  }
}
