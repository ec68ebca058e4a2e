module {
  func.func @main(%arg0: !torch.vtensor<[1,3],f32>) -> !torch.vtensor<[1,4],f32> {
    %int-1 = torch.constant.int -1
    %int0 = torch.constant.int 0
    %int1 = torch.constant.int 1
    %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
    %1 = torch.aten.reflection_pad1d %arg0, %0 : !torch.vtensor<[1,3],f32>, !torch.list<int> -> !torch.vtensor<[1,4],f32>
    %2 = torch.aten.mul.Scalar %1, %int0 : !torch.vtensor<[1,4],f32>, !torch.int -> !torch.vtensor<[1,4],f32>
    %3 = torch.aten.unsqueeze %1, %int-1 : !torch.vtensor<[1,4],f32>, !torch.int -> !torch.vtensor<[1,4,1],f32>
    %4 = torch.aten.unsqueeze %2, %int-1 : !torch.vtensor<[1,4],f32>, !torch.int -> !torch.vtensor<[1,4,1],f32>
    %5 = torch.prim.ListConstruct %3, %4 : (!torch.vtensor<[1,4,1],f32>, !torch.vtensor<[1,4,1],f32>) -> !torch.list<vtensor>
    %6 = torch.aten.cat %5, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,4,2],f32>
    %7 = torch.aten.view_as_complex %6 : !torch.vtensor<[1,4,2],f32> -> !torch.vtensor<[1,4],complex<f32>>
    %8 = torch.aten.abs %7 : !torch.vtensor<[1,4],complex<f32>> -> !torch.vtensor<[1,4],f32>
    return %8 : !torch.vtensor<[1,4],f32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-torch-to-linalg{allow-non-finites=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
