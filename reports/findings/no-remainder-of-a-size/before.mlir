module {
  func.func @main(%arg0: !torch.vtensor<[1,?],f32>) -> !torch.vtensor<[1,?],f32> {
    %none = torch.constant.none
    %str = torch.constant.str "reflect"
    %int0 = torch.constant.int 0
    %int4 = torch.constant.int 4
    %int1 = torch.constant.int 1
    %0 = torch.aten.size.int %arg0, %int1 : !torch.vtensor<[1,?],f32>, !torch.int -> !torch.int
    %1 = torch.aten.neg.int %0 : !torch.int -> !torch.int
    %2 = torch.operator "torch.aten.fmod.int"(%1, %int4) : (!torch.int, !torch.int) -> !torch.int 
    %3 = torch.prim.ListConstruct %int0, %2 : (!torch.int, !torch.int) -> !torch.list<int>
    %4 = torch.aten.pad %arg0, %3, %str, %none : !torch.vtensor<[1,?],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,?],f32>
    return %4 : !torch.vtensor<[1,?],f32>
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
