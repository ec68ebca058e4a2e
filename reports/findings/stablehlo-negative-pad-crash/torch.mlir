module {
  func.func @main(%arg0: !torch.vtensor<[1,3],f32>) -> !torch.vtensor<[1,2],f32> {
    %int0 = torch.constant.int 0
    %int-1 = torch.constant.int -1
    %0 = torch.prim.ListConstruct %int0, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
    %1 = torch.aten.reflection_pad1d %arg0, %0 : !torch.vtensor<[1,3],f32>, !torch.list<int> -> !torch.vtensor<[1,2],f32>
    return %1 : !torch.vtensor<[1,2],f32>
  }
}
