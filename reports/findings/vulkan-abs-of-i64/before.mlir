#executable_target_vulkan_spirv_fb = #hal.executable.target<"vulkan-spirv", "vulkan-spirv-fb", {iree_codegen.target_info = #iree_gpu.target<arch = "vp_android_baseline_2022", features = "spirv:v1.6,cap:Shader,cap:Float16,cap:Float64,cap:Int8,cap:Int16,cap:Int64,cap:StorageBuffer8BitAccess,cap:StorageBuffer16BitAccess", wgp = <compute = fp32|int32, storage = b32, subgroup = none, subgroup_size_choices = [64], max_workgroup_sizes = [128, 128, 64], max_thread_count_per_workgroup = 128, max_workgroup_memory_bytes = 16384, max_workgroup_counts = [65535, 65535, 65535]>>}>
#pipeline_layout = #hal.pipeline.layout<bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#device_target_vulkan = #hal.device.target<"vulkan", [#executable_target_vulkan_spirv_fb]> : !hal.device
module attributes {stream.affinity.default = #hal.device.affinity<@__device_0>} {
  util.global private @__device_0 = #device_target_vulkan
  hal.executable private @main_dispatch_0 {
    hal.executable.variant public @vulkan_spirv_fb target(#executable_target_vulkan_spirv_fb) {
      hal.executable.export public @main_dispatch_0_elementwise_4_i64 ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device) -> (index, index, index) {
        %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
        hal.return %x, %y, %z : index, index, index
      }
      builtin.module attributes {hal.executable.target = #executable_target_vulkan_spirv_fb} {
        func.func @main_dispatch_0_elementwise_4_i64() attributes {gpu.known_block_size = array<i32: 64, 1, 1>, hal.executable.target = #executable_target_vulkan_spirv_fb} {
          %c4_i32 = arith.constant 4 : i32
          %c4 = arith.constant 4 : index
          %c0 = arith.constant 0 : index
          %0 = hal.interface.binding.subspan layout(#pipeline_layout) binding(0) alignment(64) offset(%c0) flags("ReadOnly|Indirect") : memref<?xi64, #spirv.storage_class<StorageBuffer>>{%c4}
          %1 = hal.interface.binding.subspan layout(#pipeline_layout) binding(1) alignment(64) offset(%c0) flags(Indirect) : memref<?xi64, #spirv.storage_class<StorageBuffer>>{%c4}
          %thread_id_x = gpu.thread_id x upper_bound 64
          %2 = arith.index_castui %thread_id_x : index to i32
          %3 = arith.cmpi slt, %2, %c4_i32 : i32
          scf.if %3 {
            %4 = memref.load %0[%thread_id_x] : memref<?xi64, #spirv.storage_class<StorageBuffer>>
            %5 = math.absi %4 : i64
            memref.store %5, %1[%thread_id_x] : memref<?xi64, #spirv.storage_class<StorageBuffer>>
          }
          return
        }
        iree_codegen.dispatch_config @main_dispatch_0_elementwise_4_i64 workgroup_size = [64, 1, 1] {
        ^bb0(%arg0: !hal.device):
          %c1 = arith.constant 1 : index
          %c1_0 = arith.constant 1 : index
          %c1_1 = arith.constant 1 : index
          iree_codegen.yield %c1, %c1_0, %c1_1 : index, index, index
        }
      }
    }
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<1x3xi64>) -> (%output0: tensor<1x4xi64>)"}} {
    %c64 = arith.constant 64 : index
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c32 = arith.constant 32 : index
    %c24 = arith.constant 24 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %element_type_i64 = hal.element_type<i64> : i32
    %dense_row_major = hal.encoding_type<dense_row_major> : i32
    hal.buffer_view.assert<%arg0 : !hal.buffer_view> message("input0") shape([%c1, %c3]) type(%element_type_i64) encoding(%dense_row_major)
    %0 = stream.tensor.import on(#hal.device.affinity<@__device_0>) %arg0 : !hal.buffer_view -> tensor<1x3xi64> in !stream.resource<external>{%c24}
    %result, %result_timepoint = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<external>{%c32} => !stream.timepoint
    %result_0, %result_timepoint_1 = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<transient>{%c64} => !stream.timepoint
    %1 = stream.timepoint.join max(%result_timepoint, %result_timepoint_1) => !stream.timepoint
    %2 = stream.cmd.execute on(#hal.device.affinity<@__device_0>) await(%1) => with(%0 as %arg1: !stream.resource<external>{%c24}, %result as %arg2: !stream.resource<external>{%c32}, %result_0 as %arg3: !stream.resource<transient>{%c64}) {
      stream.cmd.concurrent {
        stream.cmd.copy %arg1[%c8], %arg3[%c24], %c8 : !stream.resource<external>{%c24} -> !stream.resource<transient>{%c64}
        stream.cmd.copy %arg1[%c0], %arg3[%c0], %c24 : !stream.resource<external>{%c24} -> !stream.resource<transient>{%c64}
      }
      stream.cmd.dispatch @main_dispatch_0::@vulkan_spirv_fb::@main_dispatch_0_elementwise_4_i64 {
        ro %arg3[%c0 for %c64] : !stream.resource<transient>{%c64},
        wo %arg2[%c0 for %c32] : !stream.resource<external>{%c32}
      }
    } => !stream.timepoint
    %3 = stream.resource.dealloca on(#hal.device.affinity<@__device_0>) await(%2) => %result_0 : !stream.resource<transient>{%c64} => !stream.timepoint
    %4 = stream.timepoint.await %3 => %result : !stream.resource<external>{%c32}
    %5 = stream.tensor.export on(#hal.device.affinity<@__device_0>) %4 : tensor<1x4xi64> in !stream.resource<external>{%c32} -> !hal.buffer_view
    util.return %5 : !hal.buffer_view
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
