#executable_target_cuda_nvptx_fb = #hal.executable.target<"cuda", "cuda-nvptx-fb", {iree_codegen.target_info = #iree_gpu.target<arch = "sm_75", features = "+ptx76", wgp = <compute = fp64|fp32|fp16|int64|int32|int16|int8, storage = b64|b32|b16|b8, subgroup = shuffle|arithmetic, dot = dp4xi8toi32, mma = [<NV_MMA_SYNC_F32_16x8x16_F16>, <NV_MMA_SYNC_F16_16x8x16_F16>, <NV_WMMA_F32_16x16x16_F16>, <NV_WMMA_F16_16x16x16_F16>], subgroup_size_choices = [32], max_workgroup_sizes = [1024, 1024, 1024], max_thread_count_per_workgroup = 1024, max_workgroup_memory_bytes = 65536, max_workgroup_counts = [2147483647, 65535, 65535]>>}>
#map = affine_map<()[s0] -> (s0 floordiv 2, 2147483647)>
#map1 = affine_map<()[s0, s1, s2] -> (s2 * (s0 * s1), 2147483647)>
#map2 = affine_map<()[s0] -> (s0 floordiv 2)>
#map3 = affine_map<()[s0, s1, s2] -> ((s0 * s1) * s2)>
#map4 = affine_map<(d0, d1) -> (d0 + d1)>
#pipeline_layout = #hal.pipeline.layout<constants = 10, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#pipeline_layout1 = #hal.pipeline.layout<constants = 12, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#pipeline_layout2 = #hal.pipeline.layout<constants = 17, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#translation = #iree_codegen.translation_info<pipeline = #iree_gpu.pipeline<TileAndFuse> workgroup_size = [32, 1, 1] subgroup_size = 32>
#device_target_cuda = #hal.device.target<"cuda", [#executable_target_cuda_nvptx_fb]> : !hal.device
module attributes {stream.affinity.default = #hal.device.affinity<@__device_0>} {
  util.global private @__device_0 = #device_target_cuda
  hal.executable private @main_dispatch_0 {
    hal.executable.variant public @cuda_nvptx_fb target(#executable_target_cuda_nvptx_fb) {
      hal.executable.export public @main_dispatch_0_elementwise_broadcast_D_f32 ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index) -> (index, index, index) {
        %c1 = arith.constant 1 : index
        %0 = affine.min #map()[%arg1]
        hal.return %0, %c1, %c1 : index, index, index
      } <workgroup_size = [32 : index, 1 : index, 1 : index], subgroup_size = 32>
      builtin.module {
        llvm.func @main_dispatch_0_elementwise_broadcast_D_f32(%arg0: !llvm.ptr<1> {llvm.align = 16 : i32, llvm.noalias, llvm.nonnull, llvm.noundef, llvm.readonly}, %arg1: !llvm.ptr<1> {llvm.align = 16 : i32, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: i32 {llvm.noundef}, %arg3: i32 {llvm.noundef}, %arg4: i32 {llvm.noundef}, %arg5: i32 {llvm.noundef}, %arg6: i32 {llvm.noundef}, %arg7: i32 {llvm.noundef}, %arg8: i32 {llvm.noundef}, %arg9: i32 {llvm.noundef}, %arg10: i32 {llvm.noundef}, %arg11: i32 {llvm.noundef}) attributes {gpu.known_block_size = array<i32: 32, 1, 1>} {
          %0 = llvm.mlir.constant(0 : i32) : i32
          %1 = llvm.mlir.poison : vector<1xi64>
          %2 = llvm.mlir.constant(64 : i64) : i64
          %3 = llvm.mlir.constant(true) : i1
          %4 = llvm.mlir.constant(1 : i64) : i64
          %5 = llvm.mlir.constant(9007199254740991 : i64) : i64
          %6 = llvm.mlir.constant(9007199254740994 : i64) : i64
          %7 = llvm.mlir.constant(3 : i64) : i64
          %8 = llvm.mlir.constant(9223372036854775807 : i64) : i64
          %9 = llvm.mlir.constant(32 : i32) : i32
          %10 = llvm.mlir.constant(2 : i32) : i32
          %11 = llvm.mlir.constant(dense<0.000000e+00> : vector<1xf32>) : vector<1xf32>
          %12 = llvm.mlir.constant(dense<true> : vector<1xi1>) : vector<1xi1>
          %13 = llvm.mlir.constant(0 : i64) : i64
          %14 = llvm.mlir.constant(-2 : i64) : i64
          %15 = llvm.mlir.constant(2 : i64) : i64
          %16 = llvm.mlir.constant(32 : i64) : i64
          %17 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 32> : i32
          %18 = llvm.sext %17 : i32 to i64
          %19 = llvm.zext %arg2 : i32 to i64
          %20 = llvm.zext %arg3 : i32 to i64
          %21 = llvm.shl %20, %16 : i64
          %22 = llvm.or %19, %21 : i64
          %23 = llvm.zext %arg4 : i32 to i64
          %24 = llvm.zext %arg5 : i32 to i64
          %25 = llvm.shl %24, %16 : i64
          %26 = llvm.or %23, %25 : i64
          %27 = llvm.zext %arg6 : i32 to i64
          %28 = llvm.zext %arg7 : i32 to i64
          %29 = llvm.shl %28, %16 : i64
          %30 = llvm.or %27, %29 : i64
          %31 = llvm.zext %arg8 : i32 to i64
          %32 = llvm.zext %arg9 : i32 to i64
          %33 = llvm.shl %32, %16 : i64
          %34 = llvm.or %31, %33 : i64
          %35 = llvm.zext %arg10 : i32 to i64
          %36 = llvm.zext %arg11 : i32 to i64
          %37 = llvm.shl %36, %16 : i64
          %38 = llvm.or %35, %37 : i64
          %39 = llvm.icmp "ule" %22, %8 : i64
          %40 = llvm.urem %22, %15 : i64
          %41 = llvm.icmp "eq" %40, %13 : i64
          %42 = llvm.and %39, %41 : i1
          llvm.intr.assume %42 : i1
          %43 = llvm.icmp "uge" %26, %7 : i64
          %44 = llvm.icmp "ule" %26, %6 : i64
          %45 = llvm.and %43, %44 : i1
          llvm.intr.assume %45 : i1
          %46 = llvm.icmp "ule" %30, %5 : i64
          llvm.intr.assume %46 : i1
          %47 = llvm.icmp "ule" %34, %5 : i64
          llvm.intr.assume %47 : i1
          %48 = llvm.icmp "ule" %38, %5 : i64
          llvm.intr.assume %48 : i1
          %49 = llvm.mul %38, %4 : i64
          %50 = llvm.mul %49, %34 : i64
          %51 = llvm.mul %50, %15 : i64
          llvm.intr.assume %3 ["align"(%arg0, %2 : !llvm.ptr<1>, i64)] : i1
          llvm.intr.assume %3 ["align"(%arg1, %2 : !llvm.ptr<1>, i64)] : i1
          %52 = llvm.udiv %22, %15 : i64
          %53 = llvm.add %34, %34 : i64
          %54 = llvm.add %53, %14 : i64
          %55 = nvvm.read.ptx.sreg.ctaid.x range <i32, 0, 2147483647> : i32
          %56 = llvm.sext %55 : i32 to i64
          %57 = nvvm.read.ptx.sreg.nctaid.x range <i32, 1, -2147483648> : i32
          %58 = llvm.sext %57 : i32 to i64
          llvm.br ^bb1(%56 : i64)
        ^bb1(%59: i64):  // 2 preds: ^bb0, ^bb5
          %60 = llvm.icmp "slt" %59, %52 : i64
          llvm.cond_br %60, ^bb2, ^bb6
        ^bb2:  // pred: ^bb1
          %61 = llvm.trunc %18 : i64 to i32
          llvm.br ^bb3(%61 : i32)
        ^bb3(%62: i32):  // 2 preds: ^bb2, ^bb4
          %63 = llvm.icmp "slt" %62, %10 : i32
          llvm.cond_br %63, ^bb4, ^bb5
        ^bb4:  // pred: ^bb3
          %64 = llvm.zext %62 : i32 to i64
          %65 = llvm.mul %59, %15 overflow<nsw> : i64
          %66 = llvm.add %65, %64 : i64
          %67 = llvm.urem %66, %38 : i64
          %68 = llvm.udiv %66, %38 : i64
          %69 = llvm.urem %68, %26 : i64
          %70 = llvm.udiv %68, %26 : i64
          %71 = llvm.urem %70, %15 : i64
          %72 = llvm.udiv %70, %15 : i64
          %73 = llvm.sub %54, %69 : i64
          %74 = llvm.intr.smin(%69, %73) : (i64, i64) -> i64
          %75 = llvm.mul %72, %15 : i64
          %76 = llvm.add %71, %75 : i64
          %77 = llvm.mul %76, %34 : i64
          %78 = llvm.add %74, %77 : i64
          %79 = llvm.mul %78, %38 : i64
          %80 = llvm.add %67, %79 : i64
          %81 = llvm.insertelement %80, %1[%0 : i32] : vector<1xi64>
          %82 = llvm.mul %51, %13 : i64
          %83 = llvm.mul %50, %13 : i64
          %84 = llvm.add %82, %83 : i64
          %85 = llvm.mul %49, %13 : i64
          %86 = llvm.add %84, %85 : i64
          %87 = llvm.add %86, %13 : i64
          %88 = llvm.getelementptr %arg0[%87] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f32
          %89 = llvm.getelementptr %88[%81] : (!llvm.ptr<1>, vector<1xi64>) -> vector<1x!llvm.ptr<1>>, f32
          %90 = llvm.intr.masked.gather(%89, %12, %11), alignment(4) : (vector<1x!llvm.ptr<1>>, vector<1xi1>, vector<1xf32>) -> vector<1xf32>
          %91 = llvm.add %65, %64 overflow<nsw> : i64
          %92 = llvm.getelementptr %arg1[%91] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f32
          llvm.store %90, %92 <alignment = 4> : vector<1xf32>, !llvm.ptr<1>
          %93 = llvm.add %62, %9 overflow<nsw> : i32
          llvm.br ^bb3(%93 : i32)
        ^bb5:  // pred: ^bb3
          %94 = llvm.add %59, %58 overflow<nsw> : i64
          llvm.br ^bb1(%94 : i64)
        ^bb6:  // pred: ^bb1
          llvm.return
        }
      }
    }
  }
  hal.executable private @main_dispatch_1 {
    hal.executable.variant public @cuda_nvptx_fb target(#executable_target_cuda_nvptx_fb) {
      hal.executable.export public @main_dispatch_1_conv_Dx2xDxDx3x3_f32 ordinal(0) layout(#pipeline_layout1) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index) -> (index, index, index) {
        %c1 = arith.constant 1 : index
        %0 = affine.min #map1()[%arg5, %arg4, %arg1]
        hal.return %0, %c1, %c1 : index, index, index
      } <workgroup_size = [32 : index, 1 : index, 1 : index], subgroup_size = 32>
      builtin.module {
        llvm.func @main_dispatch_1_conv_Dx2xDxDx3x3_f32(%arg0: !llvm.ptr<1> {llvm.align = 16 : i32, llvm.noalias, llvm.nonnull, llvm.noundef, llvm.readonly}, %arg1: !llvm.ptr<1> {llvm.align = 16 : i32, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: i32 {llvm.noundef}, %arg3: i32 {llvm.noundef}, %arg4: i32 {llvm.noundef}, %arg5: i32 {llvm.noundef}, %arg6: i32 {llvm.noundef}, %arg7: i32 {llvm.noundef}, %arg8: i32 {llvm.noundef}, %arg9: i32 {llvm.noundef}, %arg10: i32 {llvm.noundef}, %arg11: i32 {llvm.noundef}, %arg12: i32 {llvm.noundef}, %arg13: i32 {llvm.noundef}) attributes {gpu.known_block_size = array<i32: 32, 1, 1>} {
          %0 = llvm.mlir.constant(-1 : i64) : i64
          %1 = llvm.mlir.constant(8 : i64) : i64
          %2 = llvm.mlir.constant(true) : i1
          %3 = llvm.mlir.constant(2 : i64) : i64
          %4 = llvm.mlir.constant(9007199254740992 : i64) : i64
          %5 = llvm.mlir.constant(1 : i64) : i64
          %6 = llvm.mlir.constant(9007199254740994 : i64) : i64
          %7 = llvm.mlir.constant(3 : i64) : i64
          %8 = llvm.mlir.constant(9007199254740991 : i64) : i64
          %9 = llvm.mlir.constant(64 : i64) : i64
          %10 = llvm.mlir.constant(1 : i32) : i32
          %11 = llvm.mlir.constant(3 : i32) : i32
          %12 = llvm.mlir.constant(0 : i32) : i32
          %13 = llvm.mlir.constant(32 : i32) : i32
          %14 = llvm.mlir.constant(2 : i32) : i32
          %15 = llvm.mlir.constant(dense<0.000000e+00> : vector<1xf32>) : vector<1xf32>
          %16 = llvm.mlir.constant(32 : i64) : i64
          %17 = llvm.mlir.constant(0 : i64) : i64
          %18 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 32> : i32
          %19 = llvm.sext %18 : i32 to i64
          %20 = llvm.zext %arg2 : i32 to i64
          %21 = llvm.zext %arg3 : i32 to i64
          %22 = llvm.shl %21, %16 : i64
          %23 = llvm.or %20, %22 : i64
          %24 = llvm.zext %arg4 : i32 to i64
          %25 = llvm.zext %arg5 : i32 to i64
          %26 = llvm.shl %25, %16 : i64
          %27 = llvm.or %24, %26 : i64
          %28 = llvm.zext %arg6 : i32 to i64
          %29 = llvm.zext %arg7 : i32 to i64
          %30 = llvm.shl %29, %16 : i64
          %31 = llvm.or %28, %30 : i64
          %32 = llvm.zext %arg8 : i32 to i64
          %33 = llvm.zext %arg9 : i32 to i64
          %34 = llvm.shl %33, %16 : i64
          %35 = llvm.or %32, %34 : i64
          %36 = llvm.zext %arg10 : i32 to i64
          %37 = llvm.zext %arg11 : i32 to i64
          %38 = llvm.shl %37, %16 : i64
          %39 = llvm.or %36, %38 : i64
          %40 = llvm.zext %arg12 : i32 to i64
          %41 = llvm.zext %arg13 : i32 to i64
          %42 = llvm.shl %41, %16 : i64
          %43 = llvm.or %40, %42 : i64
          %44 = llvm.urem %23, %9 : i64
          %45 = llvm.icmp "eq" %44, %17 : i64
          llvm.intr.assume %45 : i1
          %46 = llvm.icmp "ule" %27, %8 : i64
          llvm.intr.assume %46 : i1
          %47 = llvm.icmp "uge" %31, %7 : i64
          %48 = llvm.icmp "ule" %31, %6 : i64
          %49 = llvm.and %47, %48 : i1
          llvm.intr.assume %49 : i1
          %50 = llvm.icmp "ule" %35, %8 : i64
          llvm.intr.assume %50 : i1
          %51 = llvm.icmp "uge" %39, %5 : i64
          %52 = llvm.icmp "ule" %39, %4 : i64
          %53 = llvm.and %51, %52 : i1
          llvm.intr.assume %53 : i1
          %54 = llvm.mul %35, %5 : i64
          %55 = llvm.mul %54, %31 : i64
          %56 = llvm.mul %55, %3 : i64
          llvm.intr.assume %2 ["align"(%arg0, %9 : !llvm.ptr<1>, i64)] : i1
          %57 = llvm.mul %23, %1 : i64
          %58 = llvm.udiv %57, %16 : i64
          %59 = llvm.mul %43, %5 : i64
          %60 = llvm.mul %59, %39 : i64
          %61 = llvm.mul %60, %3 : i64
          %62 = llvm.getelementptr %arg1[%58] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f32
          llvm.intr.assume %2 ["align"(%62, %9 : !llvm.ptr<1>, i64)] : i1
          %63 = llvm.mul %43, %39 overflow<nsw> : i64
          %64 = llvm.mul %63, %27 overflow<nsw> : i64
          %65 = nvvm.read.ptx.sreg.ctaid.x range <i32, 0, 2147483647> : i32
          %66 = llvm.sext %65 : i32 to i64
          %67 = nvvm.read.ptx.sreg.nctaid.x range <i32, 1, -2147483648> : i32
          %68 = llvm.sext %67 : i32 to i64
          llvm.br ^bb1(%66 : i64)
        ^bb1(%69: i64):  // 2 preds: ^bb0, ^bb11
          %70 = llvm.icmp "slt" %69, %64 : i64
          llvm.cond_br %70, ^bb2, ^bb12
        ^bb2:  // pred: ^bb1
          %71 = llvm.mul %43, %39 overflow<nsw, nuw> : i64
          %72 = llvm.sdiv %69, %71 : i64
          %73 = llvm.mul %72, %71 : i64
          %74 = llvm.icmp "ne" %69, %73 : i64
          %75 = llvm.icmp "slt" %69, %17 : i64
          %76 = llvm.icmp "slt" %71, %17 : i64
          %77 = llvm.icmp "ne" %75, %76 : i1
          %78 = llvm.and %74, %77 : i1
          %79 = llvm.add %72, %0 : i64
          %80 = llvm.select %78, %79, %72 : i1, i64
          %81 = llvm.srem %69, %71 : i64
          %82 = llvm.sdiv %81, %43 : i64
          %83 = llvm.srem %69, %43 : i64
          %84 = llvm.trunc %19 : i64 to i32
          llvm.br ^bb3(%84 : i32)
        ^bb3(%85: i32):  // 2 preds: ^bb2, ^bb10
          %86 = llvm.icmp "slt" %85, %14 : i32
          llvm.cond_br %86, ^bb4, ^bb11
        ^bb4:  // pred: ^bb3
          %87 = llvm.zext %85 : i32 to i64
          %88 = llvm.getelementptr %arg1[%58] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f32
          %89 = llvm.mul %80, %61 : i64
          %90 = llvm.mul %87, %60 : i64
          %91 = llvm.add %89, %90 : i64
          %92 = llvm.mul %82, %59 : i64
          %93 = llvm.add %91, %92 : i64
          %94 = llvm.add %93, %83 : i64
          %95 = llvm.getelementptr %88[%94] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f32
          llvm.store %15, %95 <alignment = 4> : vector<1xf32>, !llvm.ptr<1>
          llvm.br ^bb5(%12 : i32)
        ^bb5(%96: i32):  // 2 preds: ^bb4, ^bb9
          %97 = llvm.icmp "slt" %96, %11 : i32
          llvm.cond_br %97, ^bb6, ^bb10
        ^bb6:  // pred: ^bb5
          %98 = llvm.zext %96 : i32 to i64
          %99 = llvm.add %82, %98 : i64
          llvm.br ^bb7(%12 : i32)
        ^bb7(%100: i32):  // 2 preds: ^bb6, ^bb8
          %101 = llvm.icmp "slt" %100, %11 : i32
          llvm.cond_br %101, ^bb8, ^bb9
        ^bb8:  // pred: ^bb7
          %102 = llvm.zext %100 : i32 to i64
          %103 = llvm.add %83, %102 : i64
          %104 = llvm.mul %80, %56 overflow<nsw> : i64
          %105 = llvm.mul %87, %55 overflow<nsw> : i64
          %106 = llvm.add %104, %105 overflow<nsw> : i64
          %107 = llvm.mul %99, %54 overflow<nsw> : i64
          %108 = llvm.add %106, %107 overflow<nsw> : i64
          %109 = llvm.add %108, %103 overflow<nsw> : i64
          %110 = llvm.getelementptr inbounds %arg0[%109] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f32
          %111 = llvm.load %110 : !llvm.ptr<1> -> f32
          %112 = llvm.getelementptr %arg1[%58] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f32
          %113 = llvm.mul %80, %61 overflow<nsw> : i64
          %114 = llvm.mul %87, %60 overflow<nsw> : i64
          %115 = llvm.add %113, %114 overflow<nsw> : i64
          %116 = llvm.mul %82, %59 overflow<nsw> : i64
          %117 = llvm.add %115, %116 overflow<nsw> : i64
          %118 = llvm.add %117, %83 overflow<nsw> : i64
          %119 = llvm.getelementptr inbounds %112[%118] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f32
          %120 = llvm.load %119 : !llvm.ptr<1> -> f32
          %121 = llvm.fadd %120, %111 : f32
          %122 = llvm.getelementptr %arg1[%58] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f32
          %123 = llvm.mul %80, %61 overflow<nsw> : i64
          %124 = llvm.mul %87, %60 overflow<nsw> : i64
          %125 = llvm.add %123, %124 overflow<nsw> : i64
          %126 = llvm.mul %82, %59 overflow<nsw> : i64
          %127 = llvm.add %125, %126 overflow<nsw> : i64
          %128 = llvm.add %127, %83 overflow<nsw> : i64
          %129 = llvm.getelementptr inbounds %122[%128] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f32
          llvm.store %121, %129 : f32, !llvm.ptr<1>
          %130 = llvm.add %100, %10 overflow<nsw> : i32
          llvm.br ^bb7(%130 : i32)
        ^bb9:  // pred: ^bb7
          %131 = llvm.add %96, %10 overflow<nsw> : i32
          llvm.br ^bb5(%131 : i32)
        ^bb10:  // pred: ^bb5
          %132 = llvm.add %85, %13 overflow<nsw> : i32
          llvm.br ^bb3(%132 : i32)
        ^bb11:  // pred: ^bb3
          %133 = llvm.add %69, %68 overflow<nsw> : i64
          llvm.br ^bb1(%133 : i64)
        ^bb12:  // pred: ^bb1
          llvm.return
        }
      }
    }
  }
  hal.executable private @main_dispatch_2 {
    hal.executable.variant public @cuda_nvptx_fb target(#executable_target_cuda_nvptx_fb) {
      hal.executable.export public @main_dispatch_2_elementwise_D_f32 ordinal(0) layout(#pipeline_layout2) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index, %arg8: index) -> (index, index, index) {
        %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice(%arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8)
        hal.return %x, %y, %z : index, index, index
      }
      builtin.module {
        func.func @main_dispatch_2_elementwise_D_f32() attributes {gpu.known_block_size = array<i32: 32, 1, 1>, translation_info = #translation} {
          %0 = ub.poison : f32
          %true = arith.constant true
          %c32_i64 = arith.constant 32 : i64
          %c0 = arith.constant 0 : index
          %1 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(0) : i32
          %2 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(1) : i32
          %3 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(2) : i32
          %4 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(3) : i32
          %5 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(4) : i32
          %6 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(5) : i32
          %7 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(6) : i32
          %8 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(7) : i32
          %9 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(8) : i32
          %10 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(9) : i32
          %11 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(10) : i32
          %12 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(11) : i32
          %13 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(12) : i32
          %14 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(13) : i32
          %15 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(14) : i32
          %16 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(15) : i32
          %17 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(16) : i32
          %18 = arith.extui %1 : i32 to i64
          %19 = arith.extui %2 : i32 to i64
          %20 = arith.shli %19, %c32_i64 : i64
          %21 = arith.ori %18, %20 : i64
          %22 = arith.index_castui %21 {stream.alignment = 64 : index} : i64 to index
          %23 = arith.extui %3 : i32 to i64
          %24 = arith.extui %4 : i32 to i64
          %25 = arith.shli %24, %c32_i64 : i64
          %26 = arith.ori %23, %25 : i64
          %27 = arith.index_castui %26 : i64 to index
          %28 = arith.extui %5 : i32 to i64
          %29 = arith.extui %6 : i32 to i64
          %30 = arith.shli %29, %c32_i64 : i64
          %31 = arith.ori %28, %30 : i64
          %32 = arith.index_castui %31 : i64 to index
          %33 = arith.extui %7 : i32 to i64
          %34 = arith.extui %8 : i32 to i64
          %35 = arith.shli %34, %c32_i64 : i64
          %36 = arith.ori %33, %35 : i64
          %37 = arith.index_castui %36 : i64 to index
          %38 = arith.index_castui %9 : i32 to index
          %39 = arith.extui %10 : i32 to i64
          %40 = arith.extui %11 : i32 to i64
          %41 = arith.shli %40, %c32_i64 : i64
          %42 = arith.ori %39, %41 : i64
          %43 = arith.index_castui %42 : i64 to index
          %44 = arith.extui %12 : i32 to i64
          %45 = arith.extui %13 : i32 to i64
          %46 = arith.shli %45, %c32_i64 : i64
          %47 = arith.ori %44, %46 : i64
          %48 = arith.index_castui %47 : i64 to index
          %49 = arith.extui %14 : i32 to i64
          %50 = arith.extui %15 : i32 to i64
          %51 = arith.shli %50, %c32_i64 : i64
          %52 = arith.ori %49, %51 : i64
          %53 = arith.index_castui %52 : i64 to index
          %54 = arith.extui %16 : i32 to i64
          %55 = arith.extui %17 : i32 to i64
          %56 = arith.shli %55, %c32_i64 : i64
          %57 = arith.ori %54, %56 : i64
          %58 = arith.index_castui %57 : i64 to index
          %59:7 = util.assume.int 
              %22<udiv = 64>, 
              %32<umin = 0, umax = 18014398509481982, udiv = 2>, 
              %37<umin = 1, umax = 9007199254740992>, 
              %38<umin = 0, umax = 1>, 
              %43<umin = 0, umax = 9223372036854775807, udiv = 2>, 
              %48<umin = 3, umax = 9007199254740994>, 
              %53<umin = 0, umax = 9007199254740991>
            : index, index, index, index, index, index, index
          %60 = iree_tensor_ext.dispatch.workload.ordinal %59#1, 1 : index
          %61 = iree_tensor_ext.dispatch.workload.ordinal %59#2, 2 : index
          %62 = iree_tensor_ext.dispatch.workload.ordinal %59#4, 4 : index
          %63 = iree_tensor_ext.dispatch.workload.ordinal %59#5, 5 : index
          %64 = iree_tensor_ext.dispatch.workload.ordinal %59#6, 6 : index
          %65 = iree_tensor_ext.dispatch.workload.ordinal %58, 7 : index
          %66 = hal.interface.binding.subspan layout(#pipeline_layout2) binding(0) alignment(64) offset(%c0) flags("ReadOnly|Indirect") : memref<?x?x?xf32, #hal.descriptor_type<storage_buffer>>{%60, %63, %64}
          %67 = hal.interface.binding.subspan layout(#pipeline_layout2) binding(0) alignment(64) offset(%59#0) flags("ReadOnly|Indirect") : memref<?x?x?xf32, strided<[?, ?, 1], offset: ?>, #hal.descriptor_type<storage_buffer>>{%60, %61, %65}
          %68 = hal.interface.binding.subspan layout(#pipeline_layout2) binding(1) alignment(64) offset(%c0) flags(Indirect) : memref<?xf32, #hal.descriptor_type<storage_buffer>>{%62}
          %69 = iree_tensor_ext.dispatch.workload.ordinal %27, 0 : index
          %70 = iree_tensor_ext.dispatch.workload.ordinal %59#3, 3 : index
          %subview = memref.subview %66[0, 0, %69] [%60, %61, %70] [1, 1, 1] : memref<?x?x?xf32, #hal.descriptor_type<storage_buffer>> to memref<?x?x?xf32, strided<[?, ?, 1], offset: ?>, #hal.descriptor_type<storage_buffer>>
          %71 = iree_codegen.load_from_buffer %subview : memref<?x?x?xf32, strided<[?, ?, 1], offset: ?>, #hal.descriptor_type<storage_buffer>> -> tensor<?x?x?xf32>
          %subview_0 = memref.subview %67[0, 0, %69] [%60, %61, %70] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, 1], offset: ?>, #hal.descriptor_type<storage_buffer>> to memref<?x?x?xf32, strided<[?, ?, 1], offset: ?>, #hal.descriptor_type<storage_buffer>>
          %collapsed = tensor.collapse_shape %71 [[0, 1, 2]] : tensor<?x?x?xf32> into tensor<?xf32>
          %72 = affine.apply #map2()[%60]
          %expand_shape = memref.expand_shape %subview_0 [[0, 1], [2], [3]] output_shape [%72, 2, %61, %70] : memref<?x?x?xf32, strided<[?, ?, 1], offset: ?>, #hal.descriptor_type<storage_buffer>> into memref<?x2x?x?xf32, strided<[?, ?, ?, 1], offset: ?>, #hal.descriptor_type<storage_buffer>>
          %73 = iree_codegen.load_from_buffer %expand_shape : memref<?x2x?x?xf32, strided<[?, ?, ?, 1], offset: ?>, #hal.descriptor_type<storage_buffer>> -> tensor<?x2x?x?xf32>
          %74 = affine.apply #map3()[%60, %61, %70]
          %75 = iree_codegen.load_from_buffer %68 : memref<?xf32, #hal.descriptor_type<storage_buffer>> -> tensor<?xf32>
          %76 = scf.forall (%arg0, %arg1, %arg2, %arg3) in (%72, 1, %61, %70) shared_outs(%arg4 = %75) -> (tensor<?xf32>) {
            %77 = scf.forall (%arg5, %arg6, %arg7, %arg8) in (1, 2, 1, 1) shared_outs(%arg9 = %arg4) -> (tensor<?xf32>) {
              %78 = affine.linearize_index disjoint [%arg0, %arg6, %arg2, %arg3] by (%72, 2, %61, %70) : index
              %extracted_slice = tensor.extract_slice %collapsed[%78] [1] [1] : tensor<?xf32> to tensor<1xf32>
              %expanded = tensor.expand_shape %extracted_slice [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : tensor<1xf32> into tensor<1x1x1x1xf32>
              %79 = vector.transfer_read %73[%arg0, %arg6, %arg2, %arg3], %0 {in_bounds = [true, true, true, true]} : tensor<?x2x?x?xf32>, vector<1x1x1x1xf32>
              %80 = vector.transfer_read %expanded[%c0, %c0, %c0, %c0], %0 {in_bounds = [true, true, true, true]} : tensor<1x1x1x1xf32>, vector<1x1x1x1xf32>
              %81 = arith.addf %79, %80 : vector<1x1x1x1xf32>
              %82 = iree_linalg_ext.map_store %81 into %arg9 {
              ^bb0(%arg10: index, %arg11: index, %arg12: index, %arg13: index):
                %83 = affine.apply #map4(%arg11, %arg6)
                %84 = affine.apply #map4(%arg10, %arg0)
                %85 = affine.apply #map4(%arg12, %arg2)
                %86 = affine.apply #map4(%arg13, %arg3)
                %87 = affine.linearize_index disjoint [%84, %83] by (%72, 2) : index
                %88 = affine.linearize_index disjoint [%87, %85, %86] by (%60, %61, %70) : index
                iree_linalg_ext.yield %88, %true : index, i1
              } : vector<1x1x1x1xf32> into tensor<?xf32> -> tensor<?xf32>
              scf.forall.in_parallel {
                tensor.parallel_insert_slice %82 into %arg9[0] [%74] [1] : tensor<?xf32> into tensor<?xf32>
              }
            } {mapping = [#gpu.thread<linear_dim_3>, #gpu.thread<linear_dim_2>, #gpu.thread<linear_dim_1>, #gpu.thread<linear_dim_0>]}
            scf.forall.in_parallel {
              tensor.parallel_insert_slice %77 into %arg4[0] [%74] [1] : tensor<?xf32> into tensor<?xf32>
            }
          } {mapping = [#iree_codegen.workgroup_mapping<z:1>, #iree_codegen.workgroup_mapping<z>, #iree_codegen.workgroup_mapping<y>, #iree_codegen.workgroup_mapping<x>]}
          iree_codegen.store_to_buffer %76, %68 : tensor<?xf32> into memref<?xf32, #hal.descriptor_type<storage_buffer>>
          return
        }
        iree_codegen.dispatch_config @main_dispatch_2_elementwise_D_f32 {
        ^bb0(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index, %arg8: index):
          %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice(%arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8)
          iree_codegen.yield %x, %y, %z : index, index, index
        }
      }
    }
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<?x2x?x?xf32>) -> (%output0: tensor<?x2x?x?xf32>)"}} {
    %c32_i64 = arith.constant 32 : i64
    %c64 = arith.constant 64 : index
    %c8 = arith.constant 8 : index
    %c2 = arith.constant 2 : index
    %c2_i64 = arith.constant 2 : i64
    %c1_i64 = arith.constant 1 : i64
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = hal.buffer_view.dim<%arg0 : !hal.buffer_view>[0] : index
    %1 = hal.buffer_view.dim<%arg0 : !hal.buffer_view>[2] : index
    %2 = hal.buffer_view.dim<%arg0 : !hal.buffer_view>[3] : index
    %element_type_f32 = hal.element_type<f32> : i32
    %dense_row_major = hal.encoding_type<dense_row_major> : i32
    hal.buffer_view.assert<%arg0 : !hal.buffer_view> message("input0") shape([%0, %c2, %1, %2]) type(%element_type_f32) encoding(%dense_row_major)
    %3 = arith.muli %0, %c8 : index
    %4 = arith.muli %3, %1 : index
    %5 = arith.muli %4, %2 : index
    %6 = stream.tensor.import on(#hal.device.affinity<@__device_0>) %arg0 : !hal.buffer_view -> tensor<?x2x?x?xf32>{%0, %1, %2} in !stream.resource<external>{%5}
    %7 = arith.addi %1, %c3 : index
    %8 = arith.muli %0, %7 overflow<nsw> : index
    %9 = arith.muli %8, %2 overflow<nsw> : index
    %10 = arith.muli %9, %c2 overflow<nsw> : index
    %11 = arith.muli %9, %c8 : index
    %12 = arith.index_cast %2 : index to i64
    %13 = arith.subi %12, %c2_i64 : i64
    %14 = arith.index_cast %13 : i64 to index
    %15 = arith.index_cast %7 : index to i64
    %16 = arith.subi %15, %c2_i64 : i64
    %17 = arith.index_cast %16 : i64 to index
    %18 = arith.muli %3, %17 : index
    %19 = arith.muli %18, %14 : index
    %20 = arith.minsi %13, %c1_i64 : i64
    %21 = arith.index_cast %20 : i64 to index
    %22 = arith.maxsi %21, %c0 : index
    %23 = arith.muli %0, %c2 overflow<nsw> : index
    %24 = arith.muli %0, %17 overflow<nsw> : index
    %25 = arith.muli %24, %22 overflow<nsw> : index
    %26 = arith.muli %25, %c2 overflow<nsw> : index
    %27 = arith.muli %25, %c8 : index
    %result, %result_timepoint = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<external>{%27} => !stream.timepoint
    %28 = util.align %11, %c64 : index
    %29 = util.align %19, %c64 : index
    %30 = arith.addi %28, %29 : index
    %result_0, %result_timepoint_1 = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<transient>{%30} => !stream.timepoint
    %31 = stream.timepoint.join max(%result_timepoint, %result_timepoint_1) => !stream.timepoint
    %32 = arith.index_castui %10 : index to i64
    %33 = arith.index_castui %10 : index to i32
    %34 = arith.shrui %32, %c32_i64 : i64
    %35 = arith.trunci %34 : i64 to i32
    %36 = arith.index_castui %7 : index to i64
    %37 = arith.index_castui %7 : index to i32
    %38 = arith.shrui %36, %c32_i64 : i64
    %39 = arith.trunci %38 : i64 to i32
    %40 = arith.index_castui %0 : index to i64
    %41 = arith.index_castui %0 : index to i32
    %42 = arith.shrui %40, %c32_i64 : i64
    %43 = arith.trunci %42 : i64 to i32
    %44 = arith.index_castui %1 : index to i64
    %45 = arith.index_castui %1 : index to i32
    %46 = arith.shrui %44, %c32_i64 : i64
    %47 = arith.trunci %46 : i64 to i32
    %48 = arith.index_castui %2 : index to i64
    %49 = arith.index_castui %2 : index to i32
    %50 = arith.shrui %48, %c32_i64 : i64
    %51 = arith.trunci %50 : i64 to i32
    %52 = arith.index_castui %28 : index to i64
    %53 = arith.index_castui %28 : index to i32
    %54 = arith.shrui %52, %c32_i64 : i64
    %55 = arith.trunci %54 : i64 to i32
    %56 = arith.index_castui %17 : index to i64
    %57 = arith.index_castui %17 : index to i32
    %58 = arith.shrui %56, %c32_i64 : i64
    %59 = arith.trunci %58 : i64 to i32
    %60 = arith.index_castui %14 : index to i64
    %61 = arith.index_castui %14 : index to i32
    %62 = arith.shrui %60, %c32_i64 : i64
    %63 = arith.trunci %62 : i64 to i32
    %64 = arith.index_castui %21 : index to i64
    %65 = arith.index_castui %21 : index to i32
    %66 = arith.shrui %64, %c32_i64 : i64
    %67 = arith.trunci %66 : i64 to i32
    %68 = arith.index_castui %23 : index to i64
    %69 = arith.index_castui %23 : index to i32
    %70 = arith.shrui %68, %c32_i64 : i64
    %71 = arith.trunci %70 : i64 to i32
    %72 = arith.index_castui %22 : index to i32
    %73 = arith.index_castui %26 : index to i64
    %74 = arith.index_castui %26 : index to i32
    %75 = arith.shrui %73, %c32_i64 : i64
    %76 = arith.trunci %75 : i64 to i32
    %77 = stream.cmd.execute on(#hal.device.affinity<@__device_0>) await(%31) => with(%6 as %arg1: !stream.resource<external>{%5}, %result as %arg2: !stream.resource<external>{%27}, %result_0 as %arg3: !stream.resource<transient>{%30}) {
      stream.cmd.dispatch @main_dispatch_0::@cuda_nvptx_fb::@main_dispatch_0_elementwise_broadcast_D_f32[%10, %7, %0, %1, %2](%33, %35, %37, %39, %41, %43, %45, %47, %49, %51 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg1[%c0 for %5] : !stream.resource<external>{%5},
        wo %arg3[%c0 for %30] : !stream.resource<transient>{%30}
      }
      stream.cmd.dispatch @main_dispatch_1::@cuda_nvptx_fb::@main_dispatch_1_conv_Dx2xDxDx3x3_f32[%0, %7, %2, %17, %14](%53, %55, %41, %43, %37, %39, %49, %51, %57, %59, %61, %63 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg3[%c0 for %30] : !stream.resource<transient>{%30},
        wo %arg3[%c0 for %30] : !stream.resource<transient>{%30}
      }
      stream.cmd.dispatch @main_dispatch_2::@cuda_nvptx_fb::@main_dispatch_2_elementwise_D_f32[%21, %23, %17, %22, %26, %7, %2, %14](%53, %55, %65, %67, %69, %71, %57, %59, %72, %74, %76, %37, %39, %49, %51, %61, %63 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg3[%c0 for %30] : !stream.resource<transient>{%30},
        wo %arg2[%c0 for %27] : !stream.resource<external>{%27}
      }
    } => !stream.timepoint
    %78 = stream.resource.dealloca on(#hal.device.affinity<@__device_0>) await(%77) => %result_0 : !stream.resource<transient>{%30} => !stream.timepoint
    %79 = arith.muli %18, %22 : index
    %80 = stream.timepoint.await %78 => %result : !stream.resource<external>{%27}
    %81 = stream.tensor.export on(#hal.device.affinity<@__device_0>) %80 : tensor<?x2x?x?xf32>{%0, %17, %22} in !stream.resource<external>{%79} -> !hal.buffer_view
    util.return %81 : !hal.buffer_view
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(hal.executable(hal.executable.variant(builtin.module(func.func(iree-codegen-iree-comprehensive-bufferize{allow-return-allocs-from-loops=false print-conflicts=false test-analysis-only=false})))))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
