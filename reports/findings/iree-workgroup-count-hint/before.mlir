#executable_target_embedded_elf_x86_64 = #hal.executable.target<"llvm-cpu", "embedded-elf-x86_64", {cpu = "generic", cpu_features = "", data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>, max_stack_allocation_size = 32768 : i64, native_vector_size = 16 : i64, target_triple = "x86_64-unknown-unknown-eabi-elf"}>
#map = affine_map<()[s0] -> (s0 ceildiv 64)>
#map1 = affine_map<()[s0, s1] -> ((s1 ceildiv 64) * (s0 ceildiv 64))>
#map2 = affine_map<()[s0, s1, s2] -> ((s2 ceildiv 64) * ((s1 ceildiv 64) * (s0 ceildiv 64)))>
#map3 = affine_map<(d0) -> (d0 * 64)>
#map4 = affine_map<(d0)[s0] -> (-d0 + s0, 64)>
#map5 = affine_map<(d0)[s0] -> (d0 + s0)>
#map6 = affine_map<(d0)[s0] -> (-d0 + s0)>
#pipeline_layout = #hal.pipeline.layout<constants = 12, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#pipeline_layout1 = #hal.pipeline.layout<constants = 9, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#pipeline_layout2 = #hal.pipeline.layout<constants = 11, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#device_target_local = #hal.device.target<"local", [#executable_target_embedded_elf_x86_64]> : !hal.device
module attributes {stream.affinity.default = #hal.device.affinity<@__device_0>} {
  util.global private @__device_0 = #device_target_local
  hal.executable private @main_dispatch_0 {
    hal.executable.variant public @embedded_elf_x86_64 target(#executable_target_embedded_elf_x86_64) {
      hal.executable.export public @main_dispatch_0_elementwise_broadcast_D_f32 ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index) -> (index, index, index) {
        %c4096 = arith.constant 4096 : index
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %0 = arith.cmpi sle, %arg1, %c0 : index
        %1 = arith.subi %c0, %arg1 : index
        %2 = arith.subi %arg1, %c1 : index
        %3 = arith.select %0, %1, %2 : index
        %4 = arith.divsi %3, %c4096 : index
        %5 = arith.subi %c0, %4 : index
        %6 = arith.addi %4, %c1 : index
        %7 = arith.select %0, %5, %6 : index
        hal.return %7, %c1, %c1 : index, index, index
      } <workgroup_size = [1 : index, 1 : index, 1 : index]>
      builtin.module attributes {llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-unknown-unknown-eabi-elf"} {
        llvm.func @main_dispatch_0_elementwise_broadcast_D_f32(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.poison : vector<3xi64>
          %1 = llvm.mlir.poison : vector<3xi32>
          %2 = llvm.mlir.poison : vector<4xf32>
          %3 = llvm.mlir.constant(3 : i64) : i64
          %4 = llvm.mlir.constant(2 : i64) : i64
          %5 = llvm.mlir.constant(0 : i32) : i32
          %6 = llvm.mlir.poison : vector<4xi64>
          %7 = llvm.mlir.constant(64 : i64) : i64
          %8 = llvm.mlir.constant(true) : i1
          %9 = llvm.mlir.constant(1 : i64) : i64
          %10 = llvm.mlir.constant(-4096 : i64) : i64
          %11 = llvm.mlir.constant(4096 : i64) : i64
          %12 = llvm.mlir.constant(2147483647 : i64) : i64
          %13 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %14 = llvm.mlir.constant(dense<0.000000e+00> : vector<3xf32>) : vector<3xf32>
          %15 = llvm.mlir.constant(dense<2.000000e+00> : vector<3xf32>) : vector<3xf32>
          %16 = llvm.mlir.constant(dense<2.000000e+00> : vector<4xf32>) : vector<4xf32>
          %17 = llvm.mlir.constant(4 : i64) : i64
          %18 = llvm.mlir.constant(32 : i64) : i64
          %19 = llvm.mlir.constant(0 : i64) : i64
          %20 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %21 = llvm.extractvalue %20[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %22 = llvm.load %21 : !llvm.ptr -> i32
          %23 = llvm.getelementptr %21[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %24 = llvm.load %23 : !llvm.ptr -> i32
          %25 = llvm.getelementptr %21[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %26 = llvm.load %25 : !llvm.ptr -> i32
          %27 = llvm.getelementptr %21[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %28 = llvm.load %27 : !llvm.ptr -> i32
          %29 = llvm.getelementptr %21[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %30 = llvm.load %29 : !llvm.ptr -> i32
          %31 = llvm.getelementptr %21[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %32 = llvm.load %31 : !llvm.ptr -> i32
          %33 = llvm.getelementptr %21[8] : (!llvm.ptr) -> !llvm.ptr, i32
          %34 = llvm.load %33 : !llvm.ptr -> i32
          %35 = llvm.getelementptr %21[9] : (!llvm.ptr) -> !llvm.ptr, i32
          %36 = llvm.load %35 : !llvm.ptr -> i32
          %37 = llvm.getelementptr %21[10] : (!llvm.ptr) -> !llvm.ptr, i32
          %38 = llvm.load %37 : !llvm.ptr -> i32
          %39 = llvm.getelementptr %21[11] : (!llvm.ptr) -> !llvm.ptr, i32
          %40 = llvm.load %39 : !llvm.ptr -> i32
          %41 = llvm.zext %22 : i32 to i64
          %42 = llvm.zext %24 : i32 to i64
          %43 = llvm.shl %42, %18 : i64
          %44 = llvm.or %41, %43 : i64
          %45 = llvm.zext %26 : i32 to i64
          %46 = llvm.zext %28 : i32 to i64
          %47 = llvm.shl %46, %18 : i64
          %48 = llvm.or %45, %47 : i64
          %49 = llvm.zext %30 : i32 to i64
          %50 = llvm.zext %32 : i32 to i64
          %51 = llvm.shl %50, %18 : i64
          %52 = llvm.or %49, %51 : i64
          %53 = llvm.zext %34 : i32 to i64
          %54 = llvm.zext %36 : i32 to i64
          %55 = llvm.shl %54, %18 : i64
          %56 = llvm.or %53, %55 : i64
          %57 = llvm.zext %38 : i32 to i64
          %58 = llvm.zext %40 : i32 to i64
          %59 = llvm.shl %58, %18 : i64
          %60 = llvm.or %57, %59 : i64
          %61 = llvm.extractvalue %20[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %62 = llvm.load %61 : !llvm.ptr -> !llvm.ptr
          %63 = llvm.mul %60, %9 : i64
          %64 = llvm.mul %63, %56 : i64
          llvm.intr.assume %8 ["align"(%62, %7 : !llvm.ptr, i64)] : i1
          %65 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %66 = llvm.extractvalue %65[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %67 = llvm.getelementptr %66[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %68 = llvm.load %67 : !llvm.ptr -> !llvm.ptr
          llvm.intr.assume %8 ["align"(%68, %7 : !llvm.ptr, i64)] : i1
          %69 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %70 = llvm.extractvalue %69[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %71 = llvm.zext %70 : i32 to i64
          %72 = llvm.mul %71, %11 overflow<nsw> : i64
          %73 = llvm.mul %71, %10 overflow<nsw> : i64
          %74 = llvm.add %73, %44 : i64
          %75 = llvm.intr.smin(%74, %11) : (i64, i64) -> i64
          %76 = llvm.intr.smin(%75, %19) : (i64, i64) -> i64
          %77 = llvm.sub %75, %76 : i64
          %78 = llvm.urem %77, %17 : i64
          %79 = llvm.sub %75, %78 : i64
          llvm.br ^bb1(%19 : i64)
        ^bb1(%80: i64):  // 2 preds: ^bb0, ^bb2
          %81 = llvm.icmp "slt" %80, %79 : i64
          llvm.cond_br %81, ^bb2, ^bb3(%79 : i64)
        ^bb2:  // pred: ^bb1
          %82 = llvm.intr.stepvector : vector<4xi64>
          %83 = llvm.add %72, %80 : i64
          %84 = llvm.insertelement %83, %6[%5 : i32] : vector<4xi64>
          %85 = llvm.shufflevector %84, %6 [0, 0, 0, 0] : vector<4xi64> 
          %86 = llvm.add %85, %82 : vector<4xi64>
          %87 = llvm.insertelement %48, %6[%5 : i32] : vector<4xi64>
          %88 = llvm.shufflevector %87, %6 [0, 0, 0, 0] : vector<4xi64> 
          %89 = llvm.srem %86, %88 : vector<4xi64>
          %90 = llvm.sdiv %86, %88 : vector<4xi64>
          %91 = llvm.insertelement %52, %6[%5 : i32] : vector<4xi64>
          %92 = llvm.shufflevector %91, %6 [0, 0, 0, 0] : vector<4xi64> 
          %93 = llvm.srem %90, %92 : vector<4xi64>
          %94 = llvm.sdiv %90, %92 : vector<4xi64>
          %95 = llvm.sitofp %93 : vector<4xi64> to vector<4xf32>
          %96 = llvm.fdiv %95, %16 : vector<4xf32>
          %97 = llvm.fptosi %96 : vector<4xf32> to vector<4xi64>
          %98 = llvm.sitofp %89 : vector<4xi64> to vector<4xf32>
          %99 = llvm.fptosi %98 : vector<4xf32> to vector<4xi64>
          %100 = llvm.insertelement %56, %6[%5 : i32] : vector<4xi64>
          %101 = llvm.shufflevector %100, %6 [0, 0, 0, 0] : vector<4xi64> 
          %102 = llvm.mul %94, %101 : vector<4xi64>
          %103 = llvm.add %97, %102 : vector<4xi64>
          %104 = llvm.insertelement %60, %6[%5 : i32] : vector<4xi64>
          %105 = llvm.shufflevector %104, %6 [0, 0, 0, 0] : vector<4xi64> 
          %106 = llvm.mul %103, %105 : vector<4xi64>
          %107 = llvm.add %99, %106 : vector<4xi64>
          %108 = llvm.extractelement %107[%19 : i64] : vector<4xi64>
          %109 = llvm.mul %64, %19 : i64
          %110 = llvm.mul %63, %19 : i64
          %111 = llvm.add %109, %110 : i64
          %112 = llvm.add %111, %108 : i64
          %113 = llvm.getelementptr %62[%112] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %114 = llvm.load %113 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %115 = llvm.extractelement %114[%19 : i64] : vector<1xf32>
          %116 = llvm.extractelement %107[%9 : i64] : vector<4xi64>
          %117 = llvm.add %111, %116 : i64
          %118 = llvm.getelementptr %62[%117] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %119 = llvm.load %118 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %120 = llvm.extractelement %119[%19 : i64] : vector<1xf32>
          %121 = llvm.extractelement %107[%4 : i64] : vector<4xi64>
          %122 = llvm.add %111, %121 : i64
          %123 = llvm.getelementptr %62[%122] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %124 = llvm.load %123 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %125 = llvm.extractelement %124[%19 : i64] : vector<1xf32>
          %126 = llvm.extractelement %107[%3 : i64] : vector<4xi64>
          %127 = llvm.add %111, %126 : i64
          %128 = llvm.getelementptr %62[%127] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %129 = llvm.load %128 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %130 = llvm.extractelement %129[%19 : i64] : vector<1xf32>
          %131 = llvm.insertelement %115, %2[%19 : i64] : vector<4xf32>
          %132 = llvm.insertelement %120, %131[%9 : i64] : vector<4xf32>
          %133 = llvm.insertelement %125, %132[%4 : i64] : vector<4xf32>
          %134 = llvm.insertelement %130, %133[%3 : i64] : vector<4xf32>
          %135 = llvm.getelementptr %68[%83] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %134, %135 <alignment = 4> : vector<4xf32>, !llvm.ptr
          %136 = llvm.add %80, %17 overflow<nsw> : i64
          llvm.br ^bb1(%136 : i64)
        ^bb3(%137: i64):  // 2 preds: ^bb1, ^bb10
          %138 = llvm.icmp "slt" %137, %75 : i64
          llvm.cond_br %138, ^bb4, ^bb11
        ^bb4:  // pred: ^bb3
          %139 = llvm.sub %75, %137 : i64
          %140 = llvm.intr.smin(%139, %12) : (i64, i64) -> i64
          %141 = llvm.trunc %140 : i64 to i32
          %142 = llvm.insertelement %141, %1[%5 : i32] : vector<3xi32>
          %143 = llvm.shufflevector %142, %1 [0, 0, 0] : vector<3xi32> 
          %144 = llvm.icmp "sgt" %143, %13 : vector<3xi32>
          %145 = llvm.intr.stepvector : vector<3xi64>
          %146 = llvm.add %72, %137 : i64
          %147 = llvm.insertelement %146, %0[%5 : i32] : vector<3xi64>
          %148 = llvm.shufflevector %147, %0 [0, 0, 0] : vector<3xi64> 
          %149 = llvm.add %148, %145 : vector<3xi64>
          %150 = llvm.insertelement %48, %0[%5 : i32] : vector<3xi64>
          %151 = llvm.shufflevector %150, %0 [0, 0, 0] : vector<3xi64> 
          %152 = llvm.srem %149, %151 : vector<3xi64>
          %153 = llvm.sdiv %149, %151 : vector<3xi64>
          %154 = llvm.insertelement %52, %0[%5 : i32] : vector<3xi64>
          %155 = llvm.shufflevector %154, %0 [0, 0, 0] : vector<3xi64> 
          %156 = llvm.srem %153, %155 : vector<3xi64>
          %157 = llvm.sdiv %153, %155 : vector<3xi64>
          %158 = llvm.sitofp %156 : vector<3xi64> to vector<3xf32>
          %159 = llvm.fdiv %158, %15 : vector<3xf32>
          %160 = llvm.fptosi %159 : vector<3xf32> to vector<3xi64>
          %161 = llvm.sitofp %152 : vector<3xi64> to vector<3xf32>
          %162 = llvm.fptosi %161 : vector<3xf32> to vector<3xi64>
          %163 = llvm.insertelement %56, %0[%5 : i32] : vector<3xi64>
          %164 = llvm.shufflevector %163, %0 [0, 0, 0] : vector<3xi64> 
          %165 = llvm.mul %157, %164 : vector<3xi64>
          %166 = llvm.add %160, %165 : vector<3xi64>
          %167 = llvm.insertelement %60, %0[%5 : i32] : vector<3xi64>
          %168 = llvm.shufflevector %167, %0 [0, 0, 0] : vector<3xi64> 
          %169 = llvm.mul %166, %168 : vector<3xi64>
          %170 = llvm.add %162, %169 : vector<3xi64>
          %171 = llvm.extractelement %144[%19 : i64] : vector<3xi1>
          %172 = llvm.extractelement %170[%19 : i64] : vector<3xi64>
          llvm.cond_br %171, ^bb5, ^bb6(%14 : vector<3xf32>)
        ^bb5:  // pred: ^bb4
          %173 = llvm.mul %64, %19 : i64
          %174 = llvm.mul %63, %19 : i64
          %175 = llvm.add %173, %174 : i64
          %176 = llvm.add %175, %172 : i64
          %177 = llvm.getelementptr %62[%176] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %178 = llvm.load %177 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %179 = llvm.extractelement %178[%19 : i64] : vector<1xf32>
          %180 = llvm.insertelement %179, %14[%19 : i64] : vector<3xf32>
          llvm.br ^bb6(%180 : vector<3xf32>)
        ^bb6(%181: vector<3xf32>):  // 2 preds: ^bb4, ^bb5
          %182 = llvm.extractelement %144[%9 : i64] : vector<3xi1>
          %183 = llvm.extractelement %170[%9 : i64] : vector<3xi64>
          llvm.cond_br %182, ^bb7, ^bb8(%181 : vector<3xf32>)
        ^bb7:  // pred: ^bb6
          %184 = llvm.mul %64, %19 : i64
          %185 = llvm.mul %63, %19 : i64
          %186 = llvm.add %184, %185 : i64
          %187 = llvm.add %186, %183 : i64
          %188 = llvm.getelementptr %62[%187] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %189 = llvm.load %188 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %190 = llvm.extractelement %189[%19 : i64] : vector<1xf32>
          %191 = llvm.insertelement %190, %181[%9 : i64] : vector<3xf32>
          llvm.br ^bb8(%191 : vector<3xf32>)
        ^bb8(%192: vector<3xf32>):  // 2 preds: ^bb6, ^bb7
          %193 = llvm.extractelement %144[%4 : i64] : vector<3xi1>
          %194 = llvm.extractelement %170[%4 : i64] : vector<3xi64>
          llvm.cond_br %193, ^bb9, ^bb10(%192 : vector<3xf32>)
        ^bb9:  // pred: ^bb8
          %195 = llvm.mul %64, %19 : i64
          %196 = llvm.mul %63, %19 : i64
          %197 = llvm.add %195, %196 : i64
          %198 = llvm.add %197, %194 : i64
          %199 = llvm.getelementptr %62[%198] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %200 = llvm.load %199 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %201 = llvm.extractelement %200[%19 : i64] : vector<1xf32>
          %202 = llvm.insertelement %201, %192[%4 : i64] : vector<3xf32>
          llvm.br ^bb10(%202 : vector<3xf32>)
        ^bb10(%203: vector<3xf32>):  // 2 preds: ^bb8, ^bb9
          %204 = llvm.getelementptr %68[%146] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store(%203, %204, %144), alignment(4) : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %205 = llvm.add %137, %17 overflow<nsw> : i64
          llvm.br ^bb3(%205 : i64)
        ^bb11:  // pred: ^bb3
          llvm.return %5 : i32
        }
      }
    }
  }
  hal.executable private @main_dispatch_1 {
    hal.executable.variant public @embedded_elf_x86_64 target(#executable_target_embedded_elf_x86_64) {
      hal.executable.export public @main_dispatch_1_slow_memcpy ordinal(0) layout(#pipeline_layout1) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index) -> (index, index, index) {
        %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice(%arg1, %arg2, %arg3, %arg4)
        hal.return %x, %y, %z : index, index, index
      }
      builtin.module {
        func.func @main_dispatch_1_slow_memcpy() {
          %0 = ub.poison : vector<3xf32>
          %c2147483647 = arith.constant 2147483647 : index
          %cst = arith.constant dense<[0, 1, 2]> : vector<3xi32>
          %c4 = arith.constant 4 : index
          %c1 = arith.constant 1 : index
          %c32_i64 = arith.constant 32 : i64
          %c0 = arith.constant 0 : index
          %1 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(0) : i32
          %2 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(1) : i32
          %3 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(2) : i32
          %4 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(3) : i32
          %5 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(4) : i32
          %6 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(5) : i32
          %7 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(6) : i32
          %8 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(7) : i32
          %9 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(8) : i32
          %10 = arith.bitcast %1 : i32 to f32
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
          %21 = arith.extui %6 : i32 to i64
          %22 = arith.extui %7 : i32 to i64
          %23 = arith.shli %22, %c32_i64 : i64
          %24 = arith.ori %21, %23 : i64
          %25 = arith.index_castui %24 : i64 to index
          %26 = arith.extui %8 : i32 to i64
          %27 = arith.extui %9 : i32 to i64
          %28 = arith.shli %27, %c32_i64 : i64
          %29 = arith.ori %26, %28 : i64
          %30 = arith.index_castui %29 : i64 to index
          %31 = util.assume.int %15<umin = 0, umax = 9007199254740991> : index
          %32 = iree_tensor_ext.dispatch.workload.ordinal %31, 0 : index
          %33 = iree_tensor_ext.dispatch.workload.ordinal %20, 1 : index
          %34 = iree_tensor_ext.dispatch.workload.ordinal %25, 2 : index
          %35 = iree_tensor_ext.dispatch.workload.ordinal %30, 3 : index
          %36 = hal.interface.binding.subspan layout(#pipeline_layout1) binding(0) alignment(64) offset(%c0) flags("ReadOnly|Indirect") : memref<?x1x?x?xf32>{%32, %34, %33}
          %assume_align = memref.assume_alignment %36, 64 : memref<?x1x?x?xf32>
          %37 = hal.interface.binding.subspan layout(#pipeline_layout1) binding(1) alignment(64) offset(%c0) flags(Indirect) : memref<?x1x?x?xf32>{%32, %35, %33}
          %assume_align_0 = memref.assume_alignment %37, 64 : memref<?x1x?x?xf32>
          %38 = arith.fptosi %10 : f32 to i64
          %39 = arith.index_cast %38 : i64 to index
          %subview = memref.subview %assume_align[0, 0, 0, 0] [%32, 1, %39, %33] [1, 1, 1, 1] : memref<?x1x?x?xf32> to memref<?x?x?xf32, strided<[?, ?, 1]>>
          %subview_1 = memref.subview %assume_align_0[0, 0, 0, 0] [%32, 1, %39, %33] [1, 1, 1, 1] : memref<?x1x?x?xf32> to memref<?x?x?xf32, strided<[?, ?, 1]>>
          %40 = affine.apply #map()[%32]
          %41 = affine.apply #map()[%39]
          %42 = affine.apply #map()[%33]
          %43 = affine.apply #map()[%33]
          %44 = affine.apply #map1()[%33, %39]
          %45 = affine.apply #map2()[%33, %39, %32]
          %workgroup_id_x = hal.interface.workgroup.id[0] : index
          %workgroup_count_x = hal.interface.workgroup.count[0] : index
          %46 = affine.apply #map2()[%33, %39, %32]
          %47:3 = affine.delinearize_index %workgroup_id_x into (%40, %41, %42) : index, index, index
          %48 = affine.apply #map3(%47#0)
          %49 = affine.apply #map3(%47#1)
          %50 = affine.apply #map3(%47#2)
          %51 = affine.min #map4(%48)[%32]
          %52 = affine.min #map4(%49)[%39]
          %53 = affine.min #map4(%50)[%33]
          %subview_2 = memref.subview %subview[%48, %49, %50] [%51, %52, %53] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, 1]>> to memref<?x?x?xf32, strided<[?, ?, 1], offset: ?>>
          %subview_3 = memref.subview %subview_1[%48, %49, %50] [%51, %52, %53] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, 1]>> to memref<?x?x?xf32, strided<[?, ?, 1], offset: ?>>
          scf.for %arg0 = %c0 to %51 step %c1 {
            scf.for %arg1 = %c0 to %52 step %c1 {
              %54 = arith.minsi %53, %c0 : index
              %55 = arith.subi %53, %54 : index
              %56 = arith.remui %55, %c4 : index
              %57 = arith.subi %53, %56 : index
              scf.for %arg2 = %c0 to %57 step %c4 {
                %subview_4 = memref.subview %subview_2[%arg0, %arg1, %arg2] [1, 1, 4] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, 1], offset: ?>> to memref<1x1x4xf32, strided<[?, ?, 1], offset: ?>>
                %subview_5 = memref.subview %subview_3[%arg0, %arg1, %arg2] [1, 1, 4] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, 1], offset: ?>> to memref<1x1x4xf32, strided<[?, ?, 1], offset: ?>>
                %subview_6 = memref.subview %subview_4[0, 0, 0] [1, 1, 4] [1, 1, 1] : memref<1x1x4xf32, strided<[?, ?, 1], offset: ?>> to memref<4xf32, #map5>
                %58 = vector.load %subview_6[%c0] : memref<4xf32, #map5>, vector<4xf32>
                %subview_7 = memref.subview %subview_5[0, 0, 0] [1, 1, 4] [1, 1, 1] : memref<1x1x4xf32, strided<[?, ?, 1], offset: ?>> to memref<4xf32, #map5>
                vector.store %58, %subview_7[%c0] : memref<4xf32, #map5>, vector<4xf32>
              }
              scf.for %arg2 = %57 to %53 step %c4 {
                %58 = affine.apply #map6(%arg2)[%53]
                %subview_4 = memref.subview %subview_2[%arg0, %arg1, %arg2] [1, 1, %58] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, 1], offset: ?>> to memref<1x1x?xf32, strided<[?, ?, 1], offset: ?>>
                %subview_5 = memref.subview %subview_3[%arg0, %arg1, %arg2] [1, 1, %58] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, 1], offset: ?>> to memref<1x1x?xf32, strided<[?, ?, 1], offset: ?>>
                %59 = arith.minsi %58, %c2147483647 : index
                %60 = arith.index_cast %59 : index to i32
                %61 = vector.broadcast %60 : i32 to vector<3xi32>
                %62 = arith.cmpi sgt, %61, %cst : vector<3xi32>
                %63 = vector.maskedload %subview_4[%c0, %c0, %c0], %62, %0 : memref<1x1x?xf32, strided<[?, ?, 1], offset: ?>>, vector<3xi1>, vector<3xf32> into vector<3xf32>
                %64 = arith.minsi %58, %c2147483647 : index
                %65 = arith.index_cast %64 : index to i32
                %66 = vector.broadcast %65 : i32 to vector<3xi32>
                %67 = arith.cmpi sgt, %66, %cst : vector<3xi32>
                vector.maskedstore %subview_5[%c0, %c0, %c0], %67, %63 : memref<1x1x?xf32, strided<[?, ?, 1], offset: ?>>, vector<3xi1>, vector<3xf32>
              }
            }
          }
          iree_codegen.workgroup_count_hint(%46)
          return
        }
        iree_codegen.dispatch_config @main_dispatch_1_slow_memcpy workgroup_size = [1, 1, 1] {
        ^bb0(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index):
          %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice(%arg1, %arg2, %arg3, %arg4)
          iree_codegen.yield %x, %y, %z : index, index, index
        }
      }
    }
  }
  hal.executable private @main_dispatch_2 {
    hal.executable.variant public @embedded_elf_x86_64 target(#executable_target_embedded_elf_x86_64) {
      hal.executable.export public @main_dispatch_2_slow_memcpy ordinal(0) layout(#pipeline_layout2) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index) -> (index, index, index) {
        %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice(%arg1, %arg2, %arg3, %arg4, %arg5)
        hal.return %x, %y, %z : index, index, index
      }
      builtin.module {
        func.func @main_dispatch_2_slow_memcpy() {
          %c32_i64 = arith.constant 32 : i64
          %c0 = arith.constant 0 : index
          %0 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(0) : i32
          %1 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(1) : i32
          %2 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(2) : i32
          %3 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(3) : i32
          %4 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(4) : i32
          %5 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(5) : i32
          %6 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(6) : i32
          %7 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(7) : i32
          %8 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(8) : i32
          %9 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(9) : i32
          %10 = hal.interface.constant.load layout(#pipeline_layout2) ordinal(10) : i32
          %11 = arith.bitcast %0 : i32 to f32
          %12 = arith.extui %1 : i32 to i64
          %13 = arith.extui %2 : i32 to i64
          %14 = arith.shli %13, %c32_i64 : i64
          %15 = arith.ori %12, %14 : i64
          %16 = arith.index_castui %15 : i64 to index
          %17 = arith.extui %3 : i32 to i64
          %18 = arith.extui %4 : i32 to i64
          %19 = arith.shli %18, %c32_i64 : i64
          %20 = arith.ori %17, %19 : i64
          %21 = arith.index_castui %20 : i64 to index
          %22 = arith.extui %5 : i32 to i64
          %23 = arith.extui %6 : i32 to i64
          %24 = arith.shli %23, %c32_i64 : i64
          %25 = arith.ori %22, %24 : i64
          %26 = arith.index_castui %25 : i64 to index
          %27 = arith.extui %7 : i32 to i64
          %28 = arith.extui %8 : i32 to i64
          %29 = arith.shli %28, %c32_i64 : i64
          %30 = arith.ori %27, %29 : i64
          %31 = arith.index_castui %30 : i64 to index
          %32 = arith.extui %9 : i32 to i64
          %33 = arith.extui %10 : i32 to i64
          %34 = arith.shli %33, %c32_i64 : i64
          %35 = arith.ori %32, %34 : i64
          %36 = arith.index_castui %35 : i64 to index
          %37 = util.assume.int %21<umin = 0, umax = 9007199254740991> : index
          %38 = iree_tensor_ext.dispatch.workload.ordinal %37, 1 : index
          %39 = iree_tensor_ext.dispatch.workload.ordinal %26, 2 : index
          %40 = iree_tensor_ext.dispatch.workload.ordinal %31, 3 : index
          %41 = iree_tensor_ext.dispatch.workload.ordinal %36, 4 : index
          %42 = hal.interface.binding.subspan layout(#pipeline_layout2) binding(0) alignment(64) offset(%c0) flags("ReadOnly|Indirect") : !iree_tensor_ext.dispatch.tensor<readonly:tensor<?x1x?x?xf32>>{%38, %39, %40}
          %43 = hal.interface.binding.subspan layout(#pipeline_layout2) binding(1) alignment(64) offset(%c0) flags(Indirect) : !iree_tensor_ext.dispatch.tensor<readwrite:tensor<?x1x?x?xf32>>{%38, %41, %40}
          %44 = iree_tensor_ext.dispatch.workload.ordinal %16, 0 : index
          %45 = arith.fptosi %11 : f32 to i64
          %46 = iree_tensor_ext.dispatch.tensor.load %42, offsets = [0, 0, %44, 0], sizes = [%38, 1, 1, %40], strides = [1, 1, -1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<?x1x?x?xf32>>{%38, %39, %40} -> tensor<?x?xf32>
          %47 = arith.index_cast %45 : i64 to index
          iree_tensor_ext.dispatch.tensor.store %46, %43, offsets = [0, 0, %47, 0], sizes = [%38, 1, 1, %40], strides = [1, 1, 1, 1] : tensor<?x?xf32> -> !iree_tensor_ext.dispatch.tensor<readwrite:tensor<?x1x?x?xf32>>{%38, %41, %40}
          return
        }
      }
    }
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<?x1x?x?xf32>) -> (%output0: tensor<?x1x?x?xf32>)"}} {
    %c32_i64 = arith.constant 32 : i64
    %c64 = arith.constant 64 : index
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %cst = arith.constant 2.000000e+00 : f32
    %c-2 = arith.constant -2 : index
    %c1 = arith.constant 1 : index
    %0 = hal.buffer_view.dim<%arg0 : !hal.buffer_view>[0] : index
    %1 = hal.buffer_view.dim<%arg0 : !hal.buffer_view>[2] : index
    %2 = hal.buffer_view.dim<%arg0 : !hal.buffer_view>[3] : index
    %element_type_f32 = hal.element_type<f32> : i32
    %dense_row_major = hal.encoding_type<dense_row_major> : i32
    hal.buffer_view.assert<%arg0 : !hal.buffer_view> message("input0") shape([%0, %c1, %1, %2]) type(%element_type_f32) encoding(%dense_row_major)
    %3 = arith.muli %0, %c4 : index
    %4 = arith.muli %3, %1 : index
    %5 = arith.muli %4, %2 : index
    %6 = stream.tensor.import on(#hal.device.affinity<@__device_0>) %arg0 : !hal.buffer_view -> tensor<?x1x?x?xf32>{%0, %1, %2} in !stream.resource<external>{%5}
    %7 = arith.index_cast %1 : index to i64
    %8 = arith.index_cast %2 : index to i64
    %9 = arith.sitofp %7 : i64 to f32
    %10 = arith.mulf %9, %cst : f32
    %11 = math.floor %10 : f32
    %12 = arith.fptosi %11 : f32 to i64
    %13 = arith.sitofp %8 : i64 to f32
    %14 = arith.fptosi %13 : f32 to i64
    %15 = arith.index_cast %12 : i64 to index
    %16 = arith.index_cast %14 : i64 to index
    %17 = arith.muli %0, %15 overflow<nsw> : index
    %18 = arith.muli %17, %16 overflow<nsw> : index
    %19 = arith.muli %18, %c4 : index
    %20 = arith.addi %15, %c1 : index
    %21 = arith.muli %3, %20 : index
    %22 = arith.muli %21, %16 : index
    %23 = arith.addi %15, %c-2 : index
    %result, %result_timepoint = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<external>{%22} => !stream.timepoint
    %24 = util.align %19, %c64 : index
    %result_0, %result_timepoint_1 = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<transient>{%24} => !stream.timepoint
    %25 = stream.timepoint.join max(%result_timepoint, %result_timepoint_1) => !stream.timepoint
    %26 = arith.index_castui %18 : index to i64
    %27 = arith.index_castui %18 : index to i32
    %28 = arith.shrui %26, %c32_i64 : i64
    %29 = arith.trunci %28 : i64 to i32
    %30 = arith.index_castui %16 : index to i64
    %31 = arith.index_castui %16 : index to i32
    %32 = arith.shrui %30, %c32_i64 : i64
    %33 = arith.trunci %32 : i64 to i32
    %34 = arith.index_castui %15 : index to i64
    %35 = arith.index_castui %15 : index to i32
    %36 = arith.shrui %34, %c32_i64 : i64
    %37 = arith.trunci %36 : i64 to i32
    %38 = arith.index_castui %0 : index to i64
    %39 = arith.index_castui %0 : index to i32
    %40 = arith.shrui %38, %c32_i64 : i64
    %41 = arith.trunci %40 : i64 to i32
    %42 = arith.index_castui %1 : index to i64
    %43 = arith.index_castui %1 : index to i32
    %44 = arith.shrui %42, %c32_i64 : i64
    %45 = arith.trunci %44 : i64 to i32
    %46 = arith.index_castui %2 : index to i64
    %47 = arith.index_castui %2 : index to i32
    %48 = arith.shrui %46, %c32_i64 : i64
    %49 = arith.trunci %48 : i64 to i32
    %50 = arith.bitcast %11 : f32 to i32
    %51 = arith.index_castui %20 : index to i64
    %52 = arith.index_castui %20 : index to i32
    %53 = arith.shrui %51, %c32_i64 : i64
    %54 = arith.trunci %53 : i64 to i32
    %55 = arith.index_castui %23 : index to i64
    %56 = arith.index_castui %23 : index to i32
    %57 = arith.shrui %55, %c32_i64 : i64
    %58 = arith.trunci %57 : i64 to i32
    %59 = stream.cmd.execute on(#hal.device.affinity<@__device_0>) await(%25) => with(%6 as %arg1: !stream.resource<external>{%5}, %result as %arg2: !stream.resource<external>{%22}, %result_0 as %arg3: !stream.resource<transient>{%24}) {
      stream.cmd.dispatch @main_dispatch_0::@embedded_elf_x86_64::@main_dispatch_0_elementwise_broadcast_D_f32[%18, %16, %15, %0, %1, %2](%27, %29, %31, %33, %35, %37, %39, %41, %43, %45, %47, %49 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg1[%c0 for %5] : !stream.resource<external>{%5},
        wo %arg3[%c0 for %24] : !stream.resource<transient>{%24}
      }
      stream.cmd.dispatch @main_dispatch_1::@embedded_elf_x86_64::@main_dispatch_1_slow_memcpy[%0, %16, %15, %20](%50, %39, %41, %31, %33, %35, %37, %52, %54 : i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg3[%c0 for %24] : !stream.resource<transient>{%24},
        rw %arg2[%c0 for %22] : !stream.resource<external>{%22}
      }
      stream.cmd.dispatch @main_dispatch_2::@embedded_elf_x86_64::@main_dispatch_2_slow_memcpy[%23, %0, %15, %16, %20](%50, %56, %58, %39, %41, %35, %37, %31, %33, %52, %54 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg3[%c0 for %24] : !stream.resource<transient>{%24},
        rw %arg2[%c0 for %22] : !stream.resource<external>{%22}
      }
    } => !stream.timepoint
    %60 = stream.resource.dealloca on(#hal.device.affinity<@__device_0>) await(%59) => %result_0 : !stream.resource<transient>{%24} => !stream.timepoint
    %61 = stream.timepoint.await %60 => %result : !stream.resource<external>{%22}
    %62 = stream.tensor.export on(#hal.device.affinity<@__device_0>) %61 : tensor<?x1x?x?xf32>{%0, %20, %16} in !stream.resource<external>{%22} -> !hal.buffer_view
    util.return %62 : !hal.buffer_view
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(hal.executable(hal.executable.variant(builtin.module(iree-codegen-resolve-workgroup-count-hints))))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
