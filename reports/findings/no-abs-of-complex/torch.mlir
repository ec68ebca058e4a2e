module {
  func.func @main(%arg0: !torch.vtensor<[1,3],f32>) -> !torch.vtensor<[1,4],f32> {
    %int0 = torch.constant.int 0
    %int1 = torch.constant.int 1
    %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
    %1 = torch.aten.reflection_pad1d %arg0, %0 : !torch.vtensor<[1,3],f32>, !torch.list<int> -> !torch.vtensor<[1,4],f32>
    %int0_0 = torch.constant.int 0
    %2 = torch.aten.mul.Scalar %1, %int0_0 : !torch.vtensor<[1,4],f32>, !torch.int -> !torch.vtensor<[1,4],f32>
    %3 = torch.prim.ListConstruct %1, %2 : (!torch.vtensor<[1,4],f32>, !torch.vtensor<[1,4],f32>) -> !torch.list<vtensor>
    %int-1 = torch.constant.int -1
    %4 = torch.aten.stack %3, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,4,2],f32>
    %5 = torch.aten.view_as_complex %4 : !torch.vtensor<[1,4,2],f32> -> !torch.vtensor<[1,4],complex<f32>>
    %6 = torch.aten.abs %5 : !torch.vtensor<[1,4],complex<f32>> -> !torch.vtensor<[1,4],f32>
    return %6 : !torch.vtensor<[1,4],f32>
  }
}
