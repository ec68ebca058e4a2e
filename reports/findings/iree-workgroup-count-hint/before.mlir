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
          %15 = llvm.mlir.constant(4 : i64) : i64
          %16 = llvm.mlir.constant(32 : i64) : i64
          %17 = llvm.mlir.constant(0 : i64) : i64
          %18 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %19 = llvm.extractvalue %18[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %20 = llvm.load %19 : !llvm.ptr -> i32
          %21 = llvm.getelementptr %19[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %22 = llvm.load %21 : !llvm.ptr -> i32
          %23 = llvm.getelementptr %19[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %24 = llvm.load %23 : !llvm.ptr -> i32
          %25 = llvm.getelementptr %19[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %26 = llvm.load %25 : !llvm.ptr -> i32
          %27 = llvm.getelementptr %19[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %28 = llvm.load %27 : !llvm.ptr -> i32
          %29 = llvm.getelementptr %19[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %30 = llvm.load %29 : !llvm.ptr -> i32
          %31 = llvm.getelementptr %19[8] : (!llvm.ptr) -> !llvm.ptr, i32
          %32 = llvm.load %31 : !llvm.ptr -> i32
          %33 = llvm.getelementptr %19[9] : (!llvm.ptr) -> !llvm.ptr, i32
          %34 = llvm.load %33 : !llvm.ptr -> i32
          %35 = llvm.getelementptr %19[10] : (!llvm.ptr) -> !llvm.ptr, i32
          %36 = llvm.load %35 : !llvm.ptr -> i32
          %37 = llvm.getelementptr %19[11] : (!llvm.ptr) -> !llvm.ptr, i32
          %38 = llvm.load %37 : !llvm.ptr -> i32
          %39 = llvm.zext %20 : i32 to i64
          %40 = llvm.zext %22 : i32 to i64
          %41 = llvm.shl %40, %16 : i64
          %42 = llvm.or %39, %41 : i64
          %43 = llvm.zext %24 : i32 to i64
          %44 = llvm.zext %26 : i32 to i64
          %45 = llvm.shl %44, %16 : i64
          %46 = llvm.or %43, %45 : i64
          %47 = llvm.zext %28 : i32 to i64
          %48 = llvm.zext %30 : i32 to i64
          %49 = llvm.shl %48, %16 : i64
          %50 = llvm.or %47, %49 : i64
          %51 = llvm.zext %32 : i32 to i64
          %52 = llvm.zext %34 : i32 to i64
          %53 = llvm.shl %52, %16 : i64
          %54 = llvm.or %51, %53 : i64
          %55 = llvm.zext %36 : i32 to i64
          %56 = llvm.zext %38 : i32 to i64
          %57 = llvm.shl %56, %16 : i64
          %58 = llvm.or %55, %57 : i64
          %59 = llvm.extractvalue %18[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %60 = llvm.load %59 : !llvm.ptr -> !llvm.ptr
          %61 = llvm.mul %58, %9 : i64
          %62 = llvm.mul %61, %54 : i64
          llvm.intr.assume %8 ["align"(%60, %7 : !llvm.ptr, i64)] : i1
          %63 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %64 = llvm.extractvalue %63[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %65 = llvm.getelementptr %64[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %66 = llvm.load %65 : !llvm.ptr -> !llvm.ptr
          llvm.intr.assume %8 ["align"(%66, %7 : !llvm.ptr, i64)] : i1
          %67 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %68 = llvm.extractvalue %67[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %69 = llvm.zext %68 : i32 to i64
          %70 = llvm.mul %69, %11 overflow<nsw> : i64
          %71 = llvm.mul %69, %10 overflow<nsw> : i64
          %72 = llvm.add %71, %42 : i64
          %73 = llvm.intr.smin(%72, %11) : (i64, i64) -> i64
          %74 = llvm.intr.smin(%73, %17) : (i64, i64) -> i64
          %75 = llvm.sub %73, %74 : i64
          %76 = llvm.urem %75, %15 : i64
          %77 = llvm.sub %73, %76 : i64
          llvm.br ^bb1(%17 : i64)
        ^bb1(%78: i64):  // 2 preds: ^bb0, ^bb2
          %79 = llvm.icmp "slt" %78, %77 : i64
          llvm.cond_br %79, ^bb2, ^bb3(%77 : i64)
        ^bb2:  // pred: ^bb1
          %80 = llvm.intr.stepvector : vector<4xi64>
          %81 = llvm.add %70, %78 : i64
          %82 = llvm.insertelement %81, %6[%5 : i32] : vector<4xi64>
          %83 = llvm.shufflevector %82, %6 [0, 0, 0, 0] : vector<4xi64> 
          %84 = llvm.add %83, %80 : vector<4xi64>
          %85 = llvm.insertelement %46, %6[%5 : i32] : vector<4xi64>
          %86 = llvm.shufflevector %85, %6 [0, 0, 0, 0] : vector<4xi64> 
          %87 = llvm.srem %84, %86 : vector<4xi64>
          %88 = llvm.sdiv %84, %86 : vector<4xi64>
          %89 = llvm.insertelement %50, %6[%5 : i32] : vector<4xi64>
          %90 = llvm.shufflevector %89, %6 [0, 0, 0, 0] : vector<4xi64> 
          %91 = llvm.srem %88, %90 : vector<4xi64>
          %92 = llvm.sdiv %88, %90 : vector<4xi64>
          %93 = llvm.sitofp %91 : vector<4xi64> to vector<4xf32>
          %94 = llvm.fptosi %93 : vector<4xf32> to vector<4xi64>
          %95 = llvm.sitofp %87 : vector<4xi64> to vector<4xf32>
          %96 = llvm.fptosi %95 : vector<4xf32> to vector<4xi64>
          %97 = llvm.insertelement %54, %6[%5 : i32] : vector<4xi64>
          %98 = llvm.shufflevector %97, %6 [0, 0, 0, 0] : vector<4xi64> 
          %99 = llvm.mul %92, %98 : vector<4xi64>
          %100 = llvm.add %94, %99 : vector<4xi64>
          %101 = llvm.insertelement %58, %6[%5 : i32] : vector<4xi64>
          %102 = llvm.shufflevector %101, %6 [0, 0, 0, 0] : vector<4xi64> 
          %103 = llvm.mul %100, %102 : vector<4xi64>
          %104 = llvm.add %96, %103 : vector<4xi64>
          %105 = llvm.extractelement %104[%17 : i64] : vector<4xi64>
          %106 = llvm.mul %62, %17 : i64
          %107 = llvm.mul %61, %17 : i64
          %108 = llvm.add %106, %107 : i64
          %109 = llvm.add %108, %105 : i64
          %110 = llvm.getelementptr %60[%109] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %111 = llvm.load %110 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %112 = llvm.extractelement %111[%17 : i64] : vector<1xf32>
          %113 = llvm.extractelement %104[%9 : i64] : vector<4xi64>
          %114 = llvm.add %108, %113 : i64
          %115 = llvm.getelementptr %60[%114] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %116 = llvm.load %115 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %117 = llvm.extractelement %116[%17 : i64] : vector<1xf32>
          %118 = llvm.extractelement %104[%4 : i64] : vector<4xi64>
          %119 = llvm.add %108, %118 : i64
          %120 = llvm.getelementptr %60[%119] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %121 = llvm.load %120 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %122 = llvm.extractelement %121[%17 : i64] : vector<1xf32>
          %123 = llvm.extractelement %104[%3 : i64] : vector<4xi64>
          %124 = llvm.add %108, %123 : i64
          %125 = llvm.getelementptr %60[%124] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %126 = llvm.load %125 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %127 = llvm.extractelement %126[%17 : i64] : vector<1xf32>
          %128 = llvm.insertelement %112, %2[%17 : i64] : vector<4xf32>
          %129 = llvm.insertelement %117, %128[%9 : i64] : vector<4xf32>
          %130 = llvm.insertelement %122, %129[%4 : i64] : vector<4xf32>
          %131 = llvm.insertelement %127, %130[%3 : i64] : vector<4xf32>
          %132 = llvm.getelementptr %66[%81] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %131, %132 <alignment = 4> : vector<4xf32>, !llvm.ptr
          %133 = llvm.add %78, %15 overflow<nsw> : i64
          llvm.br ^bb1(%133 : i64)
        ^bb3(%134: i64):  // 2 preds: ^bb1, ^bb10
          %135 = llvm.icmp "slt" %134, %73 : i64
          llvm.cond_br %135, ^bb4, ^bb11
        ^bb4:  // pred: ^bb3
          %136 = llvm.sub %73, %134 : i64
          %137 = llvm.intr.smin(%136, %12) : (i64, i64) -> i64
          %138 = llvm.trunc %137 : i64 to i32
          %139 = llvm.insertelement %138, %1[%5 : i32] : vector<3xi32>
          %140 = llvm.shufflevector %139, %1 [0, 0, 0] : vector<3xi32> 
          %141 = llvm.icmp "sgt" %140, %13 : vector<3xi32>
          %142 = llvm.intr.stepvector : vector<3xi64>
          %143 = llvm.add %70, %134 : i64
          %144 = llvm.insertelement %143, %0[%5 : i32] : vector<3xi64>
          %145 = llvm.shufflevector %144, %0 [0, 0, 0] : vector<3xi64> 
          %146 = llvm.add %145, %142 : vector<3xi64>
          %147 = llvm.insertelement %46, %0[%5 : i32] : vector<3xi64>
          %148 = llvm.shufflevector %147, %0 [0, 0, 0] : vector<3xi64> 
          %149 = llvm.srem %146, %148 : vector<3xi64>
          %150 = llvm.sdiv %146, %148 : vector<3xi64>
          %151 = llvm.insertelement %50, %0[%5 : i32] : vector<3xi64>
          %152 = llvm.shufflevector %151, %0 [0, 0, 0] : vector<3xi64> 
          %153 = llvm.srem %150, %152 : vector<3xi64>
          %154 = llvm.sdiv %150, %152 : vector<3xi64>
          %155 = llvm.sitofp %153 : vector<3xi64> to vector<3xf32>
          %156 = llvm.fptosi %155 : vector<3xf32> to vector<3xi64>
          %157 = llvm.sitofp %149 : vector<3xi64> to vector<3xf32>
          %158 = llvm.fptosi %157 : vector<3xf32> to vector<3xi64>
          %159 = llvm.insertelement %54, %0[%5 : i32] : vector<3xi64>
          %160 = llvm.shufflevector %159, %0 [0, 0, 0] : vector<3xi64> 
          %161 = llvm.mul %154, %160 : vector<3xi64>
          %162 = llvm.add %156, %161 : vector<3xi64>
          %163 = llvm.insertelement %58, %0[%5 : i32] : vector<3xi64>
          %164 = llvm.shufflevector %163, %0 [0, 0, 0] : vector<3xi64> 
          %165 = llvm.mul %162, %164 : vector<3xi64>
          %166 = llvm.add %158, %165 : vector<3xi64>
          %167 = llvm.extractelement %141[%17 : i64] : vector<3xi1>
          %168 = llvm.extractelement %166[%17 : i64] : vector<3xi64>
          llvm.cond_br %167, ^bb5, ^bb6(%14 : vector<3xf32>)
        ^bb5:  // pred: ^bb4
          %169 = llvm.mul %62, %17 : i64
          %170 = llvm.mul %61, %17 : i64
          %171 = llvm.add %169, %170 : i64
          %172 = llvm.add %171, %168 : i64
          %173 = llvm.getelementptr %60[%172] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %174 = llvm.load %173 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %175 = llvm.extractelement %174[%17 : i64] : vector<1xf32>
          %176 = llvm.insertelement %175, %14[%17 : i64] : vector<3xf32>
          llvm.br ^bb6(%176 : vector<3xf32>)
        ^bb6(%177: vector<3xf32>):  // 2 preds: ^bb4, ^bb5
          %178 = llvm.extractelement %141[%9 : i64] : vector<3xi1>
          %179 = llvm.extractelement %166[%9 : i64] : vector<3xi64>
          llvm.cond_br %178, ^bb7, ^bb8(%177 : vector<3xf32>)
        ^bb7:  // pred: ^bb6
          %180 = llvm.mul %62, %17 : i64
          %181 = llvm.mul %61, %17 : i64
          %182 = llvm.add %180, %181 : i64
          %183 = llvm.add %182, %179 : i64
          %184 = llvm.getelementptr %60[%183] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %185 = llvm.load %184 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %186 = llvm.extractelement %185[%17 : i64] : vector<1xf32>
          %187 = llvm.insertelement %186, %177[%9 : i64] : vector<3xf32>
          llvm.br ^bb8(%187 : vector<3xf32>)
        ^bb8(%188: vector<3xf32>):  // 2 preds: ^bb6, ^bb7
          %189 = llvm.extractelement %141[%4 : i64] : vector<3xi1>
          %190 = llvm.extractelement %166[%4 : i64] : vector<3xi64>
          llvm.cond_br %189, ^bb9, ^bb10(%188 : vector<3xf32>)
        ^bb9:  // pred: ^bb8
          %191 = llvm.mul %62, %17 : i64
          %192 = llvm.mul %61, %17 : i64
          %193 = llvm.add %191, %192 : i64
          %194 = llvm.add %193, %190 : i64
          %195 = llvm.getelementptr %60[%194] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %196 = llvm.load %195 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %197 = llvm.extractelement %196[%17 : i64] : vector<1xf32>
          %198 = llvm.insertelement %197, %188[%4 : i64] : vector<3xf32>
          llvm.br ^bb10(%198 : vector<3xf32>)
        ^bb10(%199: vector<3xf32>):  // 2 preds: ^bb8, ^bb9
          %200 = llvm.getelementptr %66[%143] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store(%199, %200, %141), alignment(4) : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %201 = llvm.add %134, %15 overflow<nsw> : i64
          llvm.br ^bb3(%201 : i64)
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
    %10 = math.floor %9 : f32
    %11 = arith.fptosi %10 : f32 to i64
    %12 = arith.sitofp %8 : i64 to f32
    %13 = arith.fptosi %12 : f32 to i64
    %14 = arith.index_cast %11 : i64 to index
    %15 = arith.index_cast %13 : i64 to index
    %16 = arith.muli %0, %14 overflow<nsw> : index
    %17 = arith.muli %16, %15 overflow<nsw> : index
    %18 = arith.muli %17, %c4 : index
    %19 = arith.addi %14, %c1 : index
    %20 = arith.muli %3, %19 : index
    %21 = arith.muli %20, %15 : index
    %22 = arith.addi %14, %c-2 : index
    %result, %result_timepoint = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<external>{%21} => !stream.timepoint
    %23 = util.align %18, %c64 : index
    %result_0, %result_timepoint_1 = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<transient>{%23} => !stream.timepoint
    %24 = stream.timepoint.join max(%result_timepoint, %result_timepoint_1) => !stream.timepoint
    %25 = arith.index_castui %17 : index to i64
    %26 = arith.index_castui %17 : index to i32
    %27 = arith.shrui %25, %c32_i64 : i64
    %28 = arith.trunci %27 : i64 to i32
    %29 = arith.index_castui %15 : index to i64
    %30 = arith.index_castui %15 : index to i32
    %31 = arith.shrui %29, %c32_i64 : i64
    %32 = arith.trunci %31 : i64 to i32
    %33 = arith.index_castui %14 : index to i64
    %34 = arith.index_castui %14 : index to i32
    %35 = arith.shrui %33, %c32_i64 : i64
    %36 = arith.trunci %35 : i64 to i32
    %37 = arith.index_castui %0 : index to i64
    %38 = arith.index_castui %0 : index to i32
    %39 = arith.shrui %37, %c32_i64 : i64
    %40 = arith.trunci %39 : i64 to i32
    %41 = arith.index_castui %1 : index to i64
    %42 = arith.index_castui %1 : index to i32
    %43 = arith.shrui %41, %c32_i64 : i64
    %44 = arith.trunci %43 : i64 to i32
    %45 = arith.index_castui %2 : index to i64
    %46 = arith.index_castui %2 : index to i32
    %47 = arith.shrui %45, %c32_i64 : i64
    %48 = arith.trunci %47 : i64 to i32
    %49 = arith.bitcast %10 : f32 to i32
    %50 = arith.index_castui %19 : index to i64
    %51 = arith.index_castui %19 : index to i32
    %52 = arith.shrui %50, %c32_i64 : i64
    %53 = arith.trunci %52 : i64 to i32
    %54 = arith.index_castui %22 : index to i64
    %55 = arith.index_castui %22 : index to i32
    %56 = arith.shrui %54, %c32_i64 : i64
    %57 = arith.trunci %56 : i64 to i32
    %58 = stream.cmd.execute on(#hal.device.affinity<@__device_0>) await(%24) => with(%6 as %arg1: !stream.resource<external>{%5}, %result as %arg2: !stream.resource<external>{%21}, %result_0 as %arg3: !stream.resource<transient>{%23}) {
      stream.cmd.dispatch @main_dispatch_0::@embedded_elf_x86_64::@main_dispatch_0_elementwise_broadcast_D_f32[%17, %15, %14, %0, %1, %2](%26, %28, %30, %32, %34, %36, %38, %40, %42, %44, %46, %48 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg1[%c0 for %5] : !stream.resource<external>{%5},
        wo %arg3[%c0 for %23] : !stream.resource<transient>{%23}
      }
      stream.cmd.dispatch @main_dispatch_1::@embedded_elf_x86_64::@main_dispatch_1_slow_memcpy[%0, %15, %14, %19](%49, %38, %40, %30, %32, %34, %36, %51, %53 : i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg3[%c0 for %23] : !stream.resource<transient>{%23},
        rw %arg2[%c0 for %21] : !stream.resource<external>{%21}
      }
      stream.cmd.dispatch @main_dispatch_2::@embedded_elf_x86_64::@main_dispatch_2_slow_memcpy[%22, %0, %14, %15, %19](%49, %55, %57, %38, %40, %34, %36, %30, %32, %51, %53 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg3[%c0 for %23] : !stream.resource<transient>{%23},
        rw %arg2[%c0 for %21] : !stream.resource<external>{%21}
      }
    } => !stream.timepoint
    %59 = stream.resource.dealloca on(#hal.device.affinity<@__device_0>) await(%58) => %result_0 : !stream.resource<transient>{%23} => !stream.timepoint
    %60 = stream.timepoint.await %59 => %result : !stream.resource<external>{%21}
    %61 = stream.tensor.export on(#hal.device.affinity<@__device_0>) %60 : tensor<?x1x?x?xf32>{%0, %19, %15} in !stream.resource<external>{%21} -> !hal.buffer_view
    util.return %61 : !hal.buffer_view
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
