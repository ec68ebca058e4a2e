#executable_target_cuda_nvptx_fb = #hal.executable.target<"cuda", "cuda-nvptx-fb", {iree_codegen.target_info = #iree_gpu.target<arch = "sm_75", features = "+ptx76", wgp = <compute =  fp64|fp32|fp16|int64|int32|int16|int8, storage =  b64|b32|b16|b8, subgroup =  shuffle|arithmetic, dot =  dp4xi8toi32, mma = [<NV_WMMA_F32_16x16x16_F16>, <NV_WMMA_F16_16x16x16_F16>], subgroup_size_choices = [32], max_workgroup_sizes = [1024, 1024, 1024], max_thread_count_per_workgroup = 1024, max_workgroup_memory_bytes = 65536, max_workgroup_counts = [2147483647, 65535, 65535]>>}>
#map = affine_map<()[s0] -> (s0, 2147483647)>
#map1 = affine_map<()[s0] -> (-s0 + 48, 1)>
#map2 = affine_map<()[s0] -> (0, s0)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<()[s0, s1] -> (s0 + s1)>
#pipeline_layout = #hal.pipeline.layout<constants = 6, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#device_target_cuda = #hal.device.target<"cuda", [#executable_target_cuda_nvptx_fb]> : !hal.device
module attributes {stream.affinity.default = #hal.device.affinity<@__device_0>} {
  util.global private @__device_0 = #device_target_cuda
  hal.executable private @main_dispatch_0 {
    hal.executable.variant public @cuda_nvptx_fb target(#executable_target_cuda_nvptx_fb) {
      hal.executable.export public @main_dispatch_0_elementwise_broadcast_Dx48_f32 ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index) -> (index, index, index) {
        %0 = affine.min #map()[%arg1]
        %c1 = arith.constant 1 : index
        %c1_0 = arith.constant 1 : index
        hal.return %0, %c1, %c1_0 : index, index, index
      } attributes {subgroup_size = 32 : index, workgroup_size = [64 : index, 1 : index, 1 : index]}
      builtin.module {
        func.func @main_dispatch_0_elementwise_broadcast_Dx48_f32() {
          %c1 = arith.constant 1 : index
          %c0 = arith.constant 0 : index
          %c32_i64 = arith.constant 32 : i64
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
          %21:3 = util.assume.int 
              %10<umin = 0, umax = 9007199254740991>, 
              %15<umin = 0, umax = 9007199254740991>, 
              %20<umin = 0, umax = 9007199254740991>
            : index, index, index
          %22 = hal.interface.binding.subspan layout(#pipeline_layout) binding(0) alignment(64) offset(%c0) flags("ReadOnly|Indirect") : memref<?x48x1x1x?x?xf32, #gpu.address_space<global>>{%21#0, %21#1, %21#2}
          %assume_align = memref.assume_alignment %22, 64 : memref<?x48x1x1x?x?xf32, #gpu.address_space<global>>
          %23 = hal.interface.binding.subspan layout(#pipeline_layout) binding(1) alignment(64) offset(%c0) flags(Indirect) : memref<?x48x2x?xf32, #gpu.address_space<global>>{%21#0, %21#2}
          %assume_align_0 = memref.assume_alignment %23, 64 : memref<?x48x2x?xf32, #gpu.address_space<global>>
          %thread_id_x = gpu.thread_id  x upper_bound 64
          %24 = affine.min #map1()[%thread_id_x]
          %25 = affine.max #map2()[%24]
          %workgroup_id_x = hal.interface.workgroup.id[0] : index
          %workgroup_count_x = hal.interface.workgroup.count[0] : index
          scf.for %arg0 = %workgroup_id_x to %21#0 step %workgroup_count_x {
            %subview = memref.subview %assume_align_0[%arg0, %thread_id_x, 0, 0] [1, %25, 1, 1] [1, 1, 1, 1] : memref<?x48x2x?xf32, #gpu.address_space<global>> to memref<1x?xf32, strided<[?, ?], offset: ?>, #gpu.address_space<global>>
            linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel"]} outs(%subview : memref<1x?xf32, strided<[?, ?], offset: ?>, #gpu.address_space<global>>) attrs =  {__internal_linalg_transform__ = "workgroup_k_tiled"} {
            ^bb0(%out: f32):
              %26 = linalg.index 1 : index
              %27 = affine.apply #map4()[%26, %thread_id_x]
              %28 = memref.load %assume_align[%arg0, %27, %c0, %c0, %c1, %c1] : memref<?x48x1x1x?x?xf32, #gpu.address_space<global>>
              linalg.yield %28 : f32
            }
          }
          return
        }
      }
    }
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<?x48x?x?xf32>) -> (%output0: tensor<?x48x?x?xf32>)"}} {
    %c32_i64 = arith.constant 32 : i64
    %c0 = arith.constant 0 : index
    %c384 = arith.constant 384 : index
    %c192 = arith.constant 192 : index
    %c0_i8 = arith.constant 0 : i8
    %c48 = arith.constant 48 : index
    %c2 = arith.constant 2 : index
    %0 = hal.buffer_view.dim<%arg0 : !hal.buffer_view>[0] : index
    %1 = hal.buffer_view.dim<%arg0 : !hal.buffer_view>[2] : index
    %2 = hal.buffer_view.dim<%arg0 : !hal.buffer_view>[3] : index
    %element_type_f32 = hal.element_type<f32> : i32
    %dense_row_major = hal.encoding_type<dense_row_major> : i32
    hal.buffer_view.assert<%arg0 : !hal.buffer_view> message("input0") shape([%0, %c48, %1, %2]) type(%element_type_f32) encoding(%dense_row_major)
    %3 = arith.muli %0, %c192 : index
    %4 = arith.muli %3, %1 : index
    %5 = arith.muli %4, %2 : index
    %6 = stream.tensor.import on(#hal.device.affinity<@__device_0>) %arg0 : !hal.buffer_view -> tensor<?x48x?x?xf32>{%0, %1, %2} in !stream.resource<external>{%5}
    %7 = arith.muli %0, %c384 : index
    %8 = arith.muli %7, %2 : index
    %result, %result_timepoint = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<external>{%8} => !stream.timepoint
    %9 = arith.index_castui %0 : index to i64
    %10 = arith.index_castui %0 : index to i32
    %11 = arith.shrui %9, %c32_i64 : i64
    %12 = arith.trunci %11 : i64 to i32
    %13 = arith.index_castui %1 : index to i64
    %14 = arith.index_castui %1 : index to i32
    %15 = arith.shrui %13, %c32_i64 : i64
    %16 = arith.trunci %15 : i64 to i32
    %17 = arith.index_castui %2 : index to i64
    %18 = arith.index_castui %2 : index to i32
    %19 = arith.shrui %17, %c32_i64 : i64
    %20 = arith.trunci %19 : i64 to i32
    %21 = stream.cmd.execute on(#hal.device.affinity<@__device_0>) await(%result_timepoint) => with(%6 as %arg1: !stream.resource<external>{%5}, %result as %arg2: !stream.resource<external>{%8}) {
      stream.cmd.fill %c0_i8, %arg2[%c0 for %8] : i8 -> !stream.resource<external>{%8}
      stream.cmd.dispatch @main_dispatch_0::@cuda_nvptx_fb::@main_dispatch_0_elementwise_broadcast_Dx48_f32[%0, %1, %2](%10, %12, %14, %16, %18, %20 : i32, i32, i32, i32, i32, i32) {
        ro %arg1[%c0 for %5] : !stream.resource<external>{%5},
        rw %arg2[%c0 for %8] : !stream.resource<external>{%8}
      }
    } => !stream.timepoint
    %22 = stream.timepoint.await %21 => %result : !stream.resource<external>{%8}
    %23 = stream.tensor.export on(#hal.device.affinity<@__device_0>) %22 : tensor<?x48x?x?xf32>{%0, %c2, %2} in !stream.resource<external>{%8} -> !hal.buffer_view
    util.return %23 : !hal.buffer_view
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(hal.executable(hal.executable.variant(builtin.module(func.func(convert-linalg-to-loops)))))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
