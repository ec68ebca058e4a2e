#executable_target_cuda_nvptx_fb = #hal.executable.target<"cuda", "cuda-nvptx-fb", {iree_codegen.target_info = #iree_gpu.target<arch = "sm_75", features = "+ptx76", wgp = <compute = fp64|fp32|fp16|int64|int32|int16|int8, storage = b64|b32|b16|b8, subgroup = shuffle|arithmetic, dot = dp4xi8toi32, mma = [<NV_MMA_SYNC_F32_16x8x16_F16>, <NV_MMA_SYNC_F16_16x8x16_F16>, <NV_WMMA_F32_16x16x16_F16>, <NV_WMMA_F16_16x16x16_F16>], subgroup_size_choices = [32], max_workgroup_sizes = [1024, 1024, 1024], max_thread_count_per_workgroup = 1024, max_workgroup_memory_bytes = 65536, max_workgroup_counts = [2147483647, 65535, 65535]>>}>
#map = affine_map<()[s0] -> (s0 ceildiv 32, 2147483647)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#pipeline_layout = #hal.pipeline.layout<constants = 2, bindings = [#hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#pipeline_layout1 = #hal.pipeline.layout<constants = 4, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#translation = #iree_codegen.translation_info<pipeline = #iree_gpu.pipeline<TileAndFuse> workgroup_size = [32, 1, 1] subgroup_size = 32>
#device_target_cuda = #hal.device.target<"cuda", [#executable_target_cuda_nvptx_fb]> : !hal.device
module attributes {stream.affinity.default = #hal.device.affinity<@__device_0>} {
  hal.executable private @__builtin_splat_i64 {
    hal.executable.variant public @cuda_nvptx_fb target(#executable_target_cuda_nvptx_fb) {
      hal.executable.export public @__builtin_splat_i64 ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device, %arg1: index) -> (index, index, index) {
        %c1 = arith.constant 1 : index
        %0 = affine.min #map()[%arg1]
        hal.return %0, %c1, %c1 : index, index, index
      } <workgroup_size = [32 : index, 1 : index, 1 : index], subgroup_size = 32>
      builtin.module {
        llvm.func @__builtin_splat_i64(%arg0: !llvm.ptr<1> {llvm.align = 16 : i32, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: i32 {llvm.noundef}, %arg2: i32 {llvm.noundef}) attributes {gpu.known_block_size = array<i32: 32, 1, 1>} {
          %0 = llvm.mlir.constant(64 : i64) : i64
          %1 = llvm.mlir.constant(true) : i1
          %2 = llvm.mlir.constant(4 : i64) : i64
          %3 = llvm.mlir.constant(36028797018963964 : i64) : i64
          %4 = llvm.mlir.constant(32 : i32) : i32
          %5 = llvm.mlir.constant(-32 : i64) : i64
          %6 = llvm.mlir.constant(1 : i64) : i64
          %7 = llvm.mlir.constant(32 : i64) : i64
          %8 = llvm.mlir.constant(0 : i64) : i64
          %9 = llvm.mlir.constant(dense<0> : vector<1xi64>) : vector<1xi64>
          %10 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 32> : i32
          %11 = llvm.sext %10 : i32 to i64
          %12 = llvm.zext %arg1 : i32 to i64
          %13 = llvm.zext %arg2 : i32 to i64
          %14 = llvm.shl %13, %7 : i64
          %15 = llvm.or %12, %14 : i64
          %16 = llvm.icmp "ule" %15, %3 : i64
          %17 = llvm.urem %15, %2 : i64
          %18 = llvm.icmp "eq" %17, %8 : i64
          %19 = llvm.and %16, %18 : i1
          llvm.intr.assume %19 : i1
          llvm.intr.assume %1 ["align"(%arg0, %0 : !llvm.ptr<1>, i64)] : i1
          %20 = llvm.icmp "sle" %15, %8 : i64
          %21 = llvm.sub %8, %15 : i64
          %22 = llvm.sub %15, %6 : i64
          %23 = llvm.select %20, %21, %22 : i1, i64
          %24 = llvm.sdiv %23, %7 : i64
          %25 = llvm.sub %8, %24 : i64
          %26 = llvm.add %24, %6 : i64
          %27 = llvm.select %20, %25, %26 : i1, i64
          %28 = nvvm.read.ptx.sreg.ctaid.x range <i32, 0, 2147483647> : i32
          %29 = llvm.sext %28 : i32 to i64
          %30 = nvvm.read.ptx.sreg.nctaid.x range <i32, 1, -2147483648> : i32
          %31 = llvm.sext %30 : i32 to i64
          llvm.br ^bb1(%29 : i64)
        ^bb1(%32: i64):  // 2 preds: ^bb0, ^bb5
          %33 = llvm.icmp "slt" %32, %27 : i64
          llvm.cond_br %33, ^bb2, ^bb6
        ^bb2:  // pred: ^bb1
          %34 = llvm.mul %32, %5 overflow<nsw> : i64
          %35 = llvm.add %34, %15 : i64
          %36 = llvm.intr.smin(%35, %7) : (i64, i64) -> i64
          %37 = llvm.trunc %11 : i64 to i32
          %38 = llvm.trunc %36 : i64 to i32
          llvm.br ^bb3(%37 : i32)
        ^bb3(%39: i32):  // 2 preds: ^bb2, ^bb4
          %40 = llvm.icmp "slt" %39, %38 : i32
          llvm.cond_br %40, ^bb4, ^bb5
        ^bb4:  // pred: ^bb3
          %41 = llvm.zext %39 : i32 to i64
          %42 = llvm.mul %32, %7 overflow<nsw> : i64
          %43 = llvm.add %42, %41 : i64
          %44 = llvm.getelementptr %arg0[%43] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i64
          llvm.store %9, %44 <alignment = 8> : vector<1xi64>, !llvm.ptr<1>
          %45 = llvm.add %39, %4 overflow<nsw> : i32
          llvm.br ^bb3(%45 : i32)
        ^bb5:  // pred: ^bb3
          %46 = llvm.add %32, %31 overflow<nsw> : i64
          llvm.br ^bb1(%46 : i64)
        ^bb6:  // pred: ^bb1
          llvm.return
        }
      }
    }
  }
  util.global private @__device_0 = #device_target_cuda
  hal.executable private @main_dispatch_0 {
    hal.executable.variant public @cuda_nvptx_fb target(#executable_target_cuda_nvptx_fb) {
      hal.executable.export public @main_dispatch_0_elementwise_broadcast_2x2_complex_f32_ ordinal(0) layout(#pipeline_layout1) count(%arg0: !hal.device, %arg1: index, %arg2: index) -> (index, index, index) {
        %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice(%arg1, %arg2)
        hal.return %x, %y, %z : index, index, index
      }
      builtin.module {
        func.func @main_dispatch_0_elementwise_broadcast_2x2_complex_f32_() attributes {gpu.known_block_size = array<i32: 32, 1, 1>, translation_info = #translation} {
          %c32 = arith.constant 32 : index
          %c2 = arith.constant 2 : index
          %c0 = arith.constant 0 : index
          %c32_i64 = arith.constant 32 : i64
          %thread_id_x = gpu.thread_id x upper_bound 32
          %0 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(0) : i32
          %1 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(1) : i32
          %2 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(2) : i32
          %3 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(3) : i32
          %4 = arith.extui %0 : i32 to i64
          %5 = arith.extui %1 : i32 to i64
          %6 = arith.shli %5, %c32_i64 : i64
          %7 = arith.ori %4, %6 : i64
          %8 = arith.index_castui %7 : i64 to index
          %9 = arith.extui %2 : i32 to i64
          %10 = arith.extui %3 : i32 to i64
          %11 = arith.shli %10, %c32_i64 : i64
          %12 = arith.ori %9, %11 : i64
          %13 = arith.index_castui %12 : i64 to index
          %14:2 = util.assume.int 
              %8<umin = 0, umax = 9007199254740991>, 
              %13<umin = 0, umax = 9007199254740991>
            : index, index
          %15 = iree_tensor_ext.dispatch.workload.ordinal %14#0, 0 : index
          %16 = iree_tensor_ext.dispatch.workload.ordinal %14#1, 1 : index
          %17 = hal.interface.binding.subspan layout(#pipeline_layout1) binding(0) alignment(64) offset(%c0) flags("ReadOnly|Indirect") : memref<2x?x?xcomplex<f32>, #hal.descriptor_type<storage_buffer>>{%15, %16}
          %assume_align = memref.assume_alignment %17, 64 : memref<2x?x?xcomplex<f32>, #hal.descriptor_type<storage_buffer>>
          %18 = hal.interface.binding.subspan layout(#pipeline_layout1) binding(1) alignment(64) offset(%c0) flags(Indirect) : memref<2x2x?xcomplex<f32>, #hal.descriptor_type<storage_buffer>>{%16}
          %assume_align_0 = memref.assume_alignment %18, 64 : memref<2x2x?xcomplex<f32>, #hal.descriptor_type<storage_buffer>>
          %subview = memref.subview %assume_align_0[0, 1, 0] [2, 1, 2] [1, 1, 1] : memref<2x2x?xcomplex<f32>, #hal.descriptor_type<storage_buffer>> to memref<2x2xcomplex<f32>, strided<[?, 1], offset: ?>, #hal.descriptor_type<storage_buffer>>
          %subview_1 = memref.subview %assume_align[0, 2, 1] [2, 1, 2] [1, 1, 1] : memref<2x?x?xcomplex<f32>, #hal.descriptor_type<storage_buffer>> to memref<2x2xcomplex<f32>, strided<[?, 1], offset: ?>, #hal.descriptor_type<storage_buffer>>
          scf.forall (%arg0, %arg1) in (2, 1) {
            %subview_2 = memref.subview %subview[%arg0, 0] [1, 2] [1, 1] : memref<2x2xcomplex<f32>, strided<[?, 1], offset: ?>, #hal.descriptor_type<storage_buffer>> to memref<1x2xcomplex<f32>, strided<[?, 1], offset: ?>, #hal.descriptor_type<storage_buffer>>
            gpu.barrier memfence [#gpu.address_space<workgroup>]
            scf.for %arg2 = %thread_id_x to %c2 step %c32 {
              %subview_3 = memref.subview %subview_2[0, %arg2] [1, 1] [1, 1] : memref<1x2xcomplex<f32>, strided<[?, 1], offset: ?>, #hal.descriptor_type<storage_buffer>> to memref<1x1xcomplex<f32>, strided<[?, 1], offset: ?>, #hal.descriptor_type<storage_buffer>>
              %19 = memref.load %subview_1[%arg0, %arg2] : memref<2x2xcomplex<f32>, strided<[?, 1], offset: ?>, #hal.descriptor_type<storage_buffer>>
              linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel", "parallel"]} outs(%subview_3 : memref<1x1xcomplex<f32>, strided<[?, 1], offset: ?>, #hal.descriptor_type<storage_buffer>>) attrs =  {lowering_config = #iree_gpu.lowering_config<{thread = [1, 1], workgroup = [1, 32]}>} {
              ^bb0(%out: complex<f32>):
                linalg.yield %19 : complex<f32>
              }
            }
            gpu.barrier memfence [#gpu.address_space<workgroup>]
          } {mapping = [#iree_codegen.workgroup_mapping<y>, #iree_codegen.workgroup_mapping<x>]}
          return
        }
        iree_codegen.dispatch_config @main_dispatch_0_elementwise_broadcast_2x2_complex_f32_ {
        ^bb0(%arg0: !hal.device, %arg1: index, %arg2: index):
          %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice(%arg1, %arg2)
          iree_codegen.yield %x, %y, %z : index, index, index
        }
      }
    }
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<2x?x?xcomplex<f32>>) -> (%output0: tensor<2x2x?xcomplex<f32>>)"}} {
    %c32_i64 = arith.constant 32 : i64
    %c8 = arith.constant 8 : index
    %c0 = arith.constant 0 : index
    %c32 = arith.constant 32 : index
    %c16 = arith.constant 16 : index
    %c2 = arith.constant 2 : index
    %0 = hal.buffer_view.dim<%arg0 : !hal.buffer_view>[1] : index
    %1 = hal.buffer_view.dim<%arg0 : !hal.buffer_view>[2] : index
    %element_type_complex3Cf323E = hal.element_type<complex<f32>> : i32
    %dense_row_major = hal.encoding_type<dense_row_major> : i32
    hal.buffer_view.assert<%arg0 : !hal.buffer_view> message("input0") shape([%c2, %0, %1]) type(%element_type_complex3Cf323E) encoding(%dense_row_major)
    %2 = arith.muli %0, %c16 : index
    %3 = arith.muli %2, %1 : index
    %4 = stream.tensor.import on(#hal.device.affinity<@__device_0>) %arg0 : !hal.buffer_view -> tensor<2x?x?xcomplex<f32>>{%0, %1} in !stream.resource<external>{%3}
    %5 = arith.muli %1, %c32 : index
    %6 = arith.divui %5, %c8 : index
    %result, %result_timepoint = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<external>{%5} => !stream.timepoint
    %7 = arith.index_castui %6 : index to i64
    %8 = arith.index_castui %6 : index to i32
    %9 = arith.shrui %7, %c32_i64 : i64
    %10 = arith.trunci %9 : i64 to i32
    %11 = arith.index_castui %0 : index to i64
    %12 = arith.index_castui %0 : index to i32
    %13 = arith.shrui %11, %c32_i64 : i64
    %14 = arith.trunci %13 : i64 to i32
    %15 = arith.index_castui %1 : index to i64
    %16 = arith.index_castui %1 : index to i32
    %17 = arith.shrui %15, %c32_i64 : i64
    %18 = arith.trunci %17 : i64 to i32
    %19 = stream.cmd.execute on(#hal.device.affinity<@__device_0>) await(%result_timepoint) => with(%4 as %arg1: !stream.resource<external>{%3}, %result as %arg2: !stream.resource<external>{%5}) {
      stream.cmd.dispatch @__builtin_splat_i64::@cuda_nvptx_fb::@__builtin_splat_i64[%6](%8, %10 : i32, i32) {
        wo %arg2[%c0 for %5] : !stream.resource<external>{%5}
      }
      stream.cmd.dispatch @main_dispatch_0::@cuda_nvptx_fb::@main_dispatch_0_elementwise_broadcast_2x2_complex_f32_[%0, %1](%12, %14, %16, %18 : i32, i32, i32, i32) {
        ro %arg1[%c0 for %3] : !stream.resource<external>{%3},
        rw %arg2[%c0 for %5] : !stream.resource<external>{%5}
      }
    } => !stream.timepoint
    %20 = stream.timepoint.await %19 => %result : !stream.resource<external>{%5}
    %21 = stream.tensor.export on(#hal.device.affinity<@__device_0>) %20 : tensor<2x2x?xcomplex<f32>>{%1} in !stream.resource<external>{%5} -> !hal.buffer_view
    util.return %21 : !hal.buffer_view
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(hal.executable(hal.executable.variant(builtin.module(func.func(iree-codegen-fold-memref-alias-ops)))))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
