#executable_target_vulkan_spirv_fb = #hal.executable.target<"vulkan-spirv", "vulkan-spirv-fb", {iree_codegen.target_info = #iree_gpu.target<arch = "vp_android_baseline_2022", features = "spirv:v1.6,cap:Shader,cap:Float16,cap:Float64,cap:Int8,cap:Int16,cap:Int64,cap:StorageBuffer8BitAccess,cap:StorageBuffer16BitAccess", wgp = <compute = fp32|int32, storage = b32, subgroup = none, subgroup_size_choices = [64], max_workgroup_sizes = [128, 128, 64], max_thread_count_per_workgroup = 128, max_workgroup_memory_bytes = 16384, max_workgroup_counts = [65535, 65535, 65535]>>}>
#map = affine_map<()[s0] -> (s0 ceildiv 64, 65535)>
#map1 = affine_map<()[s0] -> (-s0 + 3, 2)>
#pipeline_layout = #hal.pipeline.layout<constants = 6, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#device_target_vulkan = #hal.device.target<"vulkan", [#executable_target_vulkan_spirv_fb]> : !hal.device
module attributes {stream.affinity.default = #hal.device.affinity<@__device_0>} {
  util.global private @__device_0 = #device_target_vulkan
  hal.executable private @main_dispatch_0 {
    hal.executable.variant public @vulkan_spirv_fb target(#executable_target_vulkan_spirv_fb) {
      hal.executable.export public @main_dispatch_0_elementwise_D_i64 ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device, %arg1: index, %arg2: index) -> (index, index, index) {
        %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice(%arg1, %arg2)
        hal.return %x, %y, %z : index, index, index
      }
      builtin.module attributes {hal.executable.target = #executable_target_vulkan_spirv_fb} {
        func.func @main_dispatch_0_elementwise_D_i64() attributes {gpu.known_block_size = array<i32: 64, 1, 1>, hal.executable.target = #executable_target_vulkan_spirv_fb} {
          %c64_i32 = arith.constant 64 : i32
          %c64 = arith.constant 64 : index
          %c-1 = arith.constant -1 : index
          %c8 = arith.constant 8 : index
          %c3 = arith.constant 3 : index
          %c32_i64 = arith.constant 32 : i64
          %c0 = arith.constant 0 : index
          %0 = hal.interface.constant.load layout(#pipeline_layout) ordinal(0) : i32
          %1 = hal.interface.constant.load layout(#pipeline_layout) ordinal(1) : i32
          %2 = hal.interface.constant.load layout(#pipeline_layout) ordinal(2) : i32
          %3 = hal.interface.constant.load layout(#pipeline_layout) ordinal(3) : i32
          %4 = hal.interface.constant.load layout(#pipeline_layout) ordinal(4) : i32
          %5 = hal.interface.constant.load layout(#pipeline_layout) ordinal(5) : i32
          %6 = arith.extui %0 : i32 to i64
          %7 = arith.extui %1 : i32 to i64
          %8 = arith.shli %7, %c32_i64 : i64
          %9 = arith.ori %6, %8 : i64
          %10 = arith.index_castui %9 : i64 to index
          %11 = arith.extui %2 : i32 to i64
          %12 = arith.extui %3 : i32 to i64
          %13 = arith.shli %12, %c32_i64 : i64
          %14 = arith.ori %11, %13 : i64
          %15 = arith.index_castui %14 : i64 to index
          %16 = arith.extui %4 : i32 to i64
          %17 = arith.extui %5 : i32 to i64
          %18 = arith.shli %17, %c32_i64 : i64
          %19 = arith.ori %16, %18 : i64
          %20 = arith.index_castui %19 : i64 to index
          %21 = hal.interface.binding.subspan layout(#pipeline_layout) binding(0) alignment(64) offset(%c0) flags("ReadOnly|Indirect") : memref<?xi64, #spirv.storage_class<StorageBuffer>>{%c3}
          %22 = arith.cmpi slt, %10, %c0 : index
          %23 = arith.subi %c-1, %10 : index
          %24 = arith.select %22, %23, %10 : index
          %25 = arith.divsi %24, %c8 : index
          %26 = arith.subi %c-1, %25 : index
          %27 = arith.select %22, %26, %25 : index
          %28 = arith.addi %20, %27 : index
          %29 = hal.interface.binding.subspan layout(#pipeline_layout) binding(1) alignment(64) offset(%c0) flags(Indirect) : memref<?xi64, #spirv.storage_class<StorageBuffer>>{%28}
          %thread_id_x = gpu.thread_id x upper_bound 64
          %workgroup_id_x = hal.interface.workgroup.id[0] upper_bound 65535 : index
          %workgroup_count_x = hal.interface.workgroup.count[0] upper_bound 65535 : index
          %30 = arith.index_castui %workgroup_id_x : index to i32
          %31 = arith.muli %30, %c64_i32 overflow<nsw> : i32
          %32 = arith.index_castui %31 : i32 to index
          %33 = arith.index_castui %workgroup_count_x : index to i32
          %34 = arith.muli %33, %c64_i32 overflow<nsw> : i32
          %35 = arith.index_castui %34 : i32 to index
          scf.for %arg0 = %32 to %20 step %35 {
            %36 = arith.subi %20, %arg0 : index
            %37 = arith.minsi %36, %c64 : index
            %38 = arith.cmpi sgt, %37, %thread_id_x : index
            scf.if %38 {
              %39 = arith.addi %15, %arg0 : index
              %40 = arith.addi %39, %thread_id_x : index
              %41 = memref.load %21[%40] : memref<?xi64, #spirv.storage_class<StorageBuffer>>
              %42 = math.absi %41 : i64
              %43 = arith.addi %arg0, %thread_id_x : index
              %44 = arith.addi %43, %27 : index
              memref.store %42, %29[%44] : memref<?xi64, #spirv.storage_class<StorageBuffer>>
            }
          }
          return
        }
        iree_codegen.dispatch_config @main_dispatch_0_elementwise_D_i64 workgroup_size = [64, 1, 1] {
        ^bb0(%arg0: !hal.device, %arg1: index, %arg2: index):
          %0 = affine.min #map()[%arg2]
          %c1 = arith.constant 1 : index
          %c1_0 = arith.constant 1 : index
          iree_codegen.yield %0, %c1, %c1_0 : index, index, index
        }
      }
    }
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<3xi64>) -> (%output0: tensor<3xi64>)"}} {
    %c32_i64 = arith.constant 32 : i64
    %c0 = arith.constant 0 : index
    %0 = stream.timepoint.immediate => !stream.timepoint
    %c8 = arith.constant 8 : index
    %c24 = arith.constant 24 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %element_type_i64 = hal.element_type<i64> : i32
    %dense_row_major = hal.encoding_type<dense_row_major> : i32
    hal.buffer_view.assert<%arg0 : !hal.buffer_view> message("input0") shape([%c3]) type(%element_type_i64) encoding(%dense_row_major)
    %1 = stream.tensor.import on(#hal.device.affinity<@__device_0>) %arg0 : !hal.buffer_view -> tensor<3xi64> in !stream.resource<external>{%c24}
    %result, %result_timepoint = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<external>{%c24} => !stream.timepoint
    cf.br ^bb1(%c0, %result, %0 : index, !stream.resource<external>, !stream.timepoint)
  ^bb1(%2: index, %3: !stream.resource<external>, %4: !stream.timepoint):  // 2 preds: ^bb0, ^bb2
    %5 = arith.cmpi slt, %2, %c3 : index
    cf.cond_br %5, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %6 = affine.min #map1()[%2]
    %7 = arith.muli %2, %c8 : index
    %result_0, %result_timepoint_1 = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) await(%4) => !stream.resource<external>{%c24} => !stream.timepoint
    %8 = arith.index_castui %7 : index to i64
    %9 = arith.index_castui %7 : index to i32
    %10 = arith.shrui %8, %c32_i64 : i64
    %11 = arith.trunci %10 : i64 to i32
    %12 = arith.index_castui %2 : index to i64
    %13 = arith.index_castui %2 : index to i32
    %14 = arith.shrui %12, %c32_i64 : i64
    %15 = arith.trunci %14 : i64 to i32
    %16 = arith.index_castui %6 : index to i64
    %17 = arith.index_castui %6 : index to i32
    %18 = arith.shrui %16, %c32_i64 : i64
    %19 = arith.trunci %18 : i64 to i32
    %20 = stream.cmd.execute on(#hal.device.affinity<@__device_0>) await(%result_timepoint_1) => with(%3 as %arg1: !stream.resource<external>{%c24}, %1 as %arg2: !stream.resource<external>{%c24}, %result_0 as %arg3: !stream.resource<external>{%c24}) {
      stream.cmd.copy %arg1[%c0], %arg3[%c0], %c24 : !stream.resource<external>{%c24} -> !stream.resource<external>{%c24}
      stream.cmd.dispatch @main_dispatch_0::@vulkan_spirv_fb::@main_dispatch_0_elementwise_D_i64[%2, %6](%9, %11, %13, %15, %17, %19 : i32, i32, i32, i32, i32, i32) {
        ro %arg2[%c0 for %c24] : !stream.resource<external>{%c24},
        rw %arg3[%c0 for %c24] : !stream.resource<external>{%c24}
      }
    } => !stream.timepoint
    %21 = arith.addi %2, %c2 overflow<nsw> : index
    cf.br ^bb1(%21, %result_0, %20 : index, !stream.resource<external>, !stream.timepoint)
  ^bb3:  // pred: ^bb1
    %22 = stream.timepoint.await %4 => %3 : !stream.resource<external>{%c24}
    %23 = stream.tensor.export on(#hal.device.affinity<@__device_0>) %22 : tensor<3xi64> in !stream.resource<external>{%c24} -> !hal.buffer_view
    util.return %23 : !hal.buffer_view
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(hal.executable(hal.executable.variant(builtin.module(func.func(iree-spirv-emulate-i64)))))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
