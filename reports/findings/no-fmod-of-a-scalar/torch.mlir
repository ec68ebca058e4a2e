module {
  func.func @main(%arg0: !torch.vtensor<[1,5],f32>) -> !torch.vtensor<[1,6],f32> {
    %int0 = torch.constant.int 0
    %int1 = torch.constant.int 1
    %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
    %1 = torch.aten.reflection_pad1d %arg0, %0 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[1,6],f32>
    %float9.000000e00 = torch.constant.float 9.000000e+00
    %2 = torch.aten.fmod.Scalar %1, %float9.000000e00 : !torch.vtensor<[1,6],f32>, !torch.float -> !torch.vtensor<[1,6],f32>
    return %2 : !torch.vtensor<[1,6],f32>
  }
}
