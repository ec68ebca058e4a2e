module {
  func.func @main(%arg0: !torch.vtensor<[1,1],si8>) -> !torch.vtensor<[1,1],si8> {
    %int2 = torch.constant.int 2
    %int0 = torch.constant.int 0
    %0 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
    %1 = torch.aten.reflection_pad1d %arg0, %0 : !torch.vtensor<[1,1],si8>, !torch.list<int> -> !torch.vtensor<[1,1],si8>
    %2 = torch.aten.mul.Scalar %1, %int2 : !torch.vtensor<[1,1],si8>, !torch.int -> !torch.vtensor<[1,1],si8>
    return %2 : !torch.vtensor<[1,1],si8>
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
