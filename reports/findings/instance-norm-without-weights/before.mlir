module {
  func.func @main(%arg0: !torch.vtensor<[1,1,2,2],f32>) -> !torch.vtensor<[1,1,2,3],f32> {
    %int0 = torch.constant.int 0
    %float5.000000e-01 = torch.constant.float 5.000000e-01
    %false = torch.constant.bool false
    %float1.000000e-01 = torch.constant.float 1.000000e-01
    %float1.000000e-05 = torch.constant.float 1.000000e-05
    %int1 = torch.constant.int 1
    %none = torch.constant.none
    %true = torch.constant.bool true
    %int2 = torch.constant.int 2
    %int3 = torch.constant.int 3
    %0 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
    %1 = torch.aten.mean.dim %arg0, %0, %true, %none : !torch.vtensor<[1,1,2,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1,1],f32>
    %2 = torch.aten.sub.Tensor %arg0, %1, %int1 : !torch.vtensor<[1,1,2,2],f32>, !torch.vtensor<[1,1,1,1],f32>, !torch.int -> !torch.vtensor<[1,1,2,2],f32>
    %3 = torch.aten.sub.Tensor %arg0, %1, %int1 : !torch.vtensor<[1,1,2,2],f32>, !torch.vtensor<[1,1,1,1],f32>, !torch.int -> !torch.vtensor<[1,1,2,2],f32>
    %4 = torch.aten.mul.Tensor %2, %3 : !torch.vtensor<[1,1,2,2],f32>, !torch.vtensor<[1,1,2,2],f32> -> !torch.vtensor<[1,1,2,2],f32>
    %5 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
    %6 = torch.aten.mean.dim %4, %5, %true, %none : !torch.vtensor<[1,1,2,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1,1],f32>
    %7 = torch.aten.add.Scalar %6, %float1.000000e-05, %int1 : !torch.vtensor<[1,1,1,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,1,1,1],f32>
    %8 = torch.aten.sqrt %7 : !torch.vtensor<[1,1,1,1],f32> -> !torch.vtensor<[1,1,1,1],f32>
    %9 = torch.aten.instance_norm %arg0, %none, %none, %none, %none, %true, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[1,1,2,2],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[1,1,2,2],f32>
    %10 = torch.aten.mul.Tensor %9, %8 : !torch.vtensor<[1,1,2,2],f32>, !torch.vtensor<[1,1,1,1],f32> -> !torch.vtensor<[1,1,2,2],f32>
    %11 = torch.aten.add.Tensor %10, %1, %int1 : !torch.vtensor<[1,1,2,2],f32>, !torch.vtensor<[1,1,1,1],f32>, !torch.int -> !torch.vtensor<[1,1,2,2],f32>
    %12 = torch.aten.add.Scalar %11, %float5.000000e-01, %int1 : !torch.vtensor<[1,1,2,2],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,1,2,2],f32>
    %13 = torch.aten.floor %12 : !torch.vtensor<[1,1,2,2],f32> -> !torch.vtensor<[1,1,2,2],f32>
    %14 = torch.prim.ListConstruct %int0, %int1, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
    %15 = torch.aten.reflection_pad2d %13, %14 : !torch.vtensor<[1,1,2,2],f32>, !torch.list<int> -> !torch.vtensor<[1,1,2,3],f32>
    return %15 : !torch.vtensor<[1,1,2,3],f32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(torch-decompose-complex-ops{}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
