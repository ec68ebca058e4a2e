module {
  func.func @main(%arg0: !torch.vtensor<[1,1,2,2],f32>) -> !torch.vtensor<[1,1,2,3],f32> {
    %int2 = torch.constant.int 2
    %int3 = torch.constant.int 3
    %0 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
    %true = torch.constant.bool true
    %none = torch.constant.none
    %1 = torch.aten.mean.dim %arg0, %0, %true, %none : !torch.vtensor<[1,1,2,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1,1],f32>
    %int1 = torch.constant.int 1
    %2 = torch.aten.sub.Tensor %arg0, %1, %int1 : !torch.vtensor<[1,1,2,2],f32>, !torch.vtensor<[1,1,1,1],f32>, !torch.int -> !torch.vtensor<[1,1,2,2],f32>
    %int1_0 = torch.constant.int 1
    %3 = torch.aten.sub.Tensor %arg0, %1, %int1_0 : !torch.vtensor<[1,1,2,2],f32>, !torch.vtensor<[1,1,1,1],f32>, !torch.int -> !torch.vtensor<[1,1,2,2],f32>
    %4 = torch.aten.mul.Tensor %2, %3 : !torch.vtensor<[1,1,2,2],f32>, !torch.vtensor<[1,1,2,2],f32> -> !torch.vtensor<[1,1,2,2],f32>
    %int2_1 = torch.constant.int 2
    %int3_2 = torch.constant.int 3
    %5 = torch.prim.ListConstruct %int2_1, %int3_2 : (!torch.int, !torch.int) -> !torch.list<int>
    %true_3 = torch.constant.bool true
    %none_4 = torch.constant.none
    %6 = torch.aten.mean.dim %4, %5, %true_3, %none_4 : !torch.vtensor<[1,1,2,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1,1],f32>
    %float1.000000e-05 = torch.constant.float 1.000000e-05
    %int1_5 = torch.constant.int 1
    %7 = torch.aten.add.Scalar %6, %float1.000000e-05, %int1_5 : !torch.vtensor<[1,1,1,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,1,1,1],f32>
    %8 = torch.aten.sqrt %7 : !torch.vtensor<[1,1,1,1],f32> -> !torch.vtensor<[1,1,1,1],f32>
    %none_6 = torch.constant.none
    %none_7 = torch.constant.none
    %none_8 = torch.constant.none
    %none_9 = torch.constant.none
    %true_10 = torch.constant.bool true
    %float1.000000e-01 = torch.constant.float 1.000000e-01
    %float1.000000e-05_11 = torch.constant.float 1.000000e-05
    %false = torch.constant.bool false
    %9 = torch.aten.instance_norm %arg0, %none_6, %none_7, %none_8, %none_9, %true_10, %float1.000000e-01, %float1.000000e-05_11, %false : !torch.vtensor<[1,1,2,2],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[1,1,2,2],f32>
    %10 = torch.aten.mul.Tensor %9, %8 : !torch.vtensor<[1,1,2,2],f32>, !torch.vtensor<[1,1,1,1],f32> -> !torch.vtensor<[1,1,2,2],f32>
    %int1_12 = torch.constant.int 1
    %11 = torch.aten.add.Tensor %10, %1, %int1_12 : !torch.vtensor<[1,1,2,2],f32>, !torch.vtensor<[1,1,1,1],f32>, !torch.int -> !torch.vtensor<[1,1,2,2],f32>
    %float5.000000e-01 = torch.constant.float 5.000000e-01
    %int1_13 = torch.constant.int 1
    %12 = torch.aten.add.Scalar %11, %float5.000000e-01, %int1_13 : !torch.vtensor<[1,1,2,2],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,1,2,2],f32>
    %13 = torch.aten.floor %12 : !torch.vtensor<[1,1,2,2],f32> -> !torch.vtensor<[1,1,2,2],f32>
    %int0 = torch.constant.int 0
    %int1_14 = torch.constant.int 1
    %int0_15 = torch.constant.int 0
    %int0_16 = torch.constant.int 0
    %14 = torch.prim.ListConstruct %int0, %int1_14, %int0_15, %int0_16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
    %15 = torch.aten.reflection_pad2d %13, %14 : !torch.vtensor<[1,1,2,2],f32>, !torch.list<int> -> !torch.vtensor<[1,1,2,3],f32>
    return %15 : !torch.vtensor<[1,1,2,3],f32>
  }
}
