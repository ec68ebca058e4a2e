module {
  func.func @main(%arg0: !torch.vtensor<[1,1,2],f32>) -> !torch.vtensor<[1,1,3],f32> {
    %int0 = torch.constant.int 0
    %int1 = torch.constant.int 1
    %int0_0 = torch.constant.int 0
    %int0_1 = torch.constant.int 0
    %0 = torch.prim.ListConstruct %int0, %int1, %int0_0, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
    %str = torch.constant.str "circular"
    %none = torch.constant.none
    %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,1,2],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,1,3],f32>
    return %1 : !torch.vtensor<[1,1,3],f32>
  }
}
