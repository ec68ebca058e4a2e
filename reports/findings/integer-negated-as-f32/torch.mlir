module {
  func.func @main(%arg0: !torch.vtensor<[1,3],si32>) -> !torch.vtensor<[1,4],si32> {
    %int0 = torch.constant.int 0
    %int1 = torch.constant.int 1
    %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
    %1 = torch.aten.reflection_pad1d %arg0, %0 : !torch.vtensor<[1,3],si32>, !torch.list<int> -> !torch.vtensor<[1,4],si32>
    %int16777216 = torch.constant.int 16777216
    %int1_0 = torch.constant.int 1
    %2 = torch.aten.add.Scalar %1, %int16777216, %int1_0 : !torch.vtensor<[1,4],si32>, !torch.int, !torch.int -> !torch.vtensor<[1,4],si32>
    %3 = torch.aten.neg %2 : !torch.vtensor<[1,4],si32> -> !torch.vtensor<[1,4],si32>
    %int16777216_1 = torch.constant.int 16777216
    %int1_2 = torch.constant.int 1
    %4 = torch.aten.add.Scalar %3, %int16777216_1, %int1_2 : !torch.vtensor<[1,4],si32>, !torch.int, !torch.int -> !torch.vtensor<[1,4],si32>
    return %4 : !torch.vtensor<[1,4],si32>
  }
}
