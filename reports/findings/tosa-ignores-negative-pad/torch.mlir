module {
  func.func @main(%arg0: !torch.vtensor<[1,2,2],f32>) -> !torch.vtensor<[1,2,2],f32> {
    %int1 = torch.constant.int 1
    %int-1 = torch.constant.int -1
    %int0 = torch.constant.int 0
    %int0_0 = torch.constant.int 0
    %0 = torch.prim.ListConstruct %int1, %int-1, %int0, %int0_0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
    %1 = torch.aten.reflection_pad2d %arg0, %0 : !torch.vtensor<[1,2,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2],f32>
    return %1 : !torch.vtensor<[1,2,2],f32>
  }
}
