module {
  func.func @main(%arg0: !torch.vtensor<[1,3],f32>) -> !torch.vtensor<[1,2],f32> {
    %int1 = torch.constant.int 1
    %int2 = torch.constant.int 2
    %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
    %none = torch.constant.none
    %none_0 = torch.constant.none
    %none_1 = torch.constant.none
    %false = torch.constant.bool false
    %1 = torch.aten.new_zeros %arg0, %0, %none, %none_0, %none_1, %false : !torch.vtensor<[1,3],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[1,2],f32>
    %int0 = torch.constant.int 0
    %int1_2 = torch.constant.int 1
    %2 = torch.prim.ListConstruct %int0, %int1_2 : (!torch.int, !torch.int) -> !torch.list<int>
    %3 = torch.operator "torch.aten.reflection_pad1d_backward"(%arg0, %1, %2) : (!torch.vtensor<[1,3],f32>, !torch.vtensor<[1,2],f32>, !torch.list<int>) -> !torch.vtensor<[1,2],f32> 
    return %3 : !torch.vtensor<[1,2],f32>
  }
}
