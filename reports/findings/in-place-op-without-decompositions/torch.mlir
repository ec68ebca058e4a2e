"builtin.module"() ({
  "func.func"() <{function_type = (!torch.vtensor<[1,3],f32>) -> !torch.vtensor<[1,4],f32>, sym_name = "main"}> ({
  ^bb0(%arg0: !torch.vtensor<[1,3],f32>):
    %0 = "torch.constant.int"() <{value = 0 : i64}> : () -> !torch.int
    %1 = "torch.constant.int"() <{value = 1 : i64}> : () -> !torch.int
    %2 = "torch.prim.ListConstruct"(%0, %1) : (!torch.int, !torch.int) -> !torch.list<int>
    %3 = "torch.aten.reflection_pad1d"(%arg0, %2) : (!torch.vtensor<[1,3],f32>, !torch.list<int>) -> !torch.vtensor<[1,4],f32>
    %4 = "torch.constant.int"() <{value = 2 : i64}> : () -> !torch.int
    %5 = "torch.aten.mul.Scalar"(%3, %4) : (!torch.vtensor<[1,4],f32>, !torch.int) -> !torch.vtensor<[1,4],f32>
    %6 = "torch.aten.relu_"(%5) : (!torch.vtensor<[1,4],f32>) -> !torch.vtensor<[1,4],f32>
    "func.return"(%6) : (!torch.vtensor<[1,4],f32>) -> ()
  }) : () -> ()
}) : () -> ()
