#executable_target_embedded_elf_x86_64 = #hal.executable.target<"llvm-cpu", "embedded-elf-x86_64", {cpu = "generic", cpu_features = "", data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>, max_stack_allocation_size = 32768 : i64, native_vector_size = 16 : i64, target_triple = "x86_64-unknown-unknown-eabi-elf"}>
#map = affine_map<(d0) -> (d0)>
#device_target_local = #hal.device.target<"local", [#executable_target_embedded_elf_x86_64]> : !hal.device
module attributes {stream.affinity.default = #hal.device.affinity<@__device_0>} {
  util.global private @__device_0 = #device_target_local
  flow.executable private @main_dispatch_0 {
    flow.executable.export public @main_dispatch_0_elementwise_broadcast_D_f32 workgroups(%arg0: index, %arg1: index, %arg2: index, %arg3: index) -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice(%arg0, %arg1, %arg2, %arg3)
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_0_elementwise_broadcast_D_f32(%arg0: index, %arg1: index, %arg2: !iree_tensor_ext.dispatch.tensor<readonly:tensor<?x?xf32>>, %arg3: index, %arg4: index, %arg5: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>) {
        %0 = iree_tensor_ext.dispatch.workload.ordinal %arg0, 0 : index
        %1 = iree_tensor_ext.dispatch.workload.ordinal %arg3, 2 : index
        %2 = iree_tensor_ext.dispatch.workload.ordinal %arg4, 3 : index
        %3 = flow.dispatch.tie_shape %arg2 : !iree_tensor_ext.dispatch.tensor<readonly:tensor<?x?xf32>>{%1, %2}
        %4 = flow.dispatch.tie_shape %arg5 : !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%0}
        %5 = iree_tensor_ext.dispatch.workload.ordinal %arg1, 1 : index
        %6 = iree_tensor_ext.dispatch.tensor.load %3, offsets = [0, 0], sizes = [%1, %2], strides = [1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<?x?xf32>>{%1, %2} -> tensor<?x?xf32>
        %7 = tensor.empty(%0) : tensor<?xf32>
        %8 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%7 : tensor<?xf32>) {
        ^bb0(%out: f32):
          %9 = linalg.index 0 : index
          %10 = arith.remsi %9, %5 : index
          %11 = arith.divsi %9, %5 : index
          %extracted = tensor.extract %6[%11, %10] : tensor<?x?xf32>
          linalg.yield %extracted : f32
        } -> tensor<?xf32>
        iree_tensor_ext.dispatch.tensor.store %8, %4, offsets = [0], sizes = [%0], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%0}
        return
      }
    }
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<1x?x?xf32>) -> (%output0: tensor<1x?x?xf32>)"}} {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = hal.buffer_view.dim<%arg0 : !hal.buffer_view>[1] : index
    %1 = hal.buffer_view.dim<%arg0 : !hal.buffer_view>[2] : index
    %2 = hal.tensor.import %arg0 "input0" : !hal.buffer_view -> tensor<1x?x?xf32>{%0, %1}
    %3 = flow.tensor.reshape %2 : tensor<1x?x?xf32>{%0, %1} -> tensor<?x?xf32>{%0, %1}
    %4 = flow.tensor.empty : tensor<1x?x?xf32>{%0, %1}
    %5 = scf.for %arg1 = %c0 to %0 step %c3 iter_args(%arg2 = %4) -> (tensor<1x?x?xf32>) {
      %7 = scf.for %arg3 = %c0 to %1 step %c3 iter_args(%arg4 = %arg2) -> (tensor<1x?x?xf32>) {
        %dim_1 = tensor.dim %arg4, %c1 : tensor<1x?x?xf32>
        %dim_2 = tensor.dim %arg4, %c2 : tensor<1x?x?xf32>
        %8 = arith.muli %dim_1, %dim_2 overflow<nsw> : index
        %9 = flow.dispatch @main_dispatch_0::@main_dispatch_0_elementwise_broadcast_D_f32[%8, %dim_2, %0, %1](%8, %dim_2, %3, %0, %1) : (index, index, tensor<?x?xf32>{%0, %1}, index, index) -> tensor<?xf32>{%8}
        %10 = flow.tensor.reshape %9 : tensor<?xf32>{%8} -> tensor<1x?x?xf32>{%dim_1, %dim_2}
        scf.yield %10 : tensor<1x?x?xf32>
      }
      scf.yield %7 : tensor<1x?x?xf32>
    }
    %dim = tensor.dim %5, %c1 : tensor<1x?x?xf32>
    %dim_0 = tensor.dim %5, %c2 : tensor<1x?x?xf32>
    %6 = hal.tensor.export %5 "output0" : tensor<1x?x?xf32>{%dim, %dim_0} -> !hal.buffer_view
    util.return %6 : !hal.buffer_view
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(util.func(iree-flow-cleanup-tensor-shapes))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
