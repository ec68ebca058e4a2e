module {
  func.func @main(%arg0: !torch.vtensor<[1,3],f32>) -> !torch.vtensor<[1,2],f32> {
    %int0 = torch.constant.int 0
    %false = torch.constant.bool false
    %none = torch.constant.none
    %int1 = torch.constant.int 1
    %int2 = torch.constant.int 2
    %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
    %1 = torch.aten.new_zeros %arg0, %0, %none, %none, %none, %false : !torch.vtensor<[1,3],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[1,2],f32>
    %2 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
    %3 = torch.operator "torch.aten.reflection_pad1d_backward"(%arg0, %1, %2) : (!torch.vtensor<[1,3],f32>, !torch.vtensor<[1,2],f32>, !torch.list<int>) -> !torch.vtensor<[1,2],f32> 
    return %3 : !torch.vtensor<[1,2],f32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(torch-reduce-op-variants{extra-library=}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
