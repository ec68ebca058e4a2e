#executable_target_embedded_elf_x86_64 = #hal.executable.target<"llvm-cpu", "embedded-elf-x86_64", {cpu = "generic", cpu_features = "", data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>, max_stack_allocation_size = 32768 : i64, native_vector_size = 16 : i64, target_triple = "x86_64-unknown-unknown-eabi-elf"}>
#pipeline_layout = #hal.pipeline.layout<constants = 8, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#pipeline_layout1 = #hal.pipeline.layout<constants = 4, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#pipeline_layout2 = #hal.pipeline.layout<constants = 6, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
module {
  hal.executable private @input_linked {
    hal.executable.variant public @embedded_elf_x86_64 target(#executable_target_embedded_elf_x86_64) {
      hal.executable.export public @main_dispatch_0_elementwise_broadcast_D_f32 ordinal(0) layout(#pipeline_layout) <workgroup_size = [1 : index, 1 : index, 1 : index]>
      hal.executable.export public @main_dispatch_1_slow_memcpy ordinal(1) layout(#pipeline_layout1) <workgroup_size = [1 : index, 1 : index, 1 : index]>
      hal.executable.export public @main_dispatch_2_elementwise_broadcast_D_f32 ordinal(2) layout(#pipeline_layout2) <workgroup_size = [1 : index, 1 : index, 1 : index]>
      builtin.module {
        llvm.func @main_dispatch_0_elementwise_broadcast_D_f32(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.poison : vector<3xi64>
          %1 = llvm.mlir.poison : vector<3xi32>
          %2 = llvm.mlir.poison : vector<4xf32>
          %3 = llvm.mlir.constant(0 : i32) : i32
          %4 = llvm.mlir.poison : vector<4xi64>
          %5 = llvm.mlir.constant(64 : i64) : i64
          %6 = llvm.mlir.constant(true) : i1
          %7 = llvm.mlir.constant(1 : i64) : i64
          %8 = llvm.mlir.constant(2 : i64) : i64
          %9 = llvm.mlir.constant(-1 : i64) : i64
          %10 = llvm.mlir.constant(-4096 : i64) : i64
          %11 = llvm.mlir.constant(12 : i64) : i64
          %12 = llvm.mlir.constant(6 : i64) : i64
          %13 = llvm.mlir.constant(3 : i64) : i64
          %14 = llvm.mlir.constant(4096 : i64) : i64
          %15 = llvm.mlir.constant(2147483647 : i64) : i64
          %16 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %17 = llvm.mlir.constant(dense<0.000000e+00> : vector<3xf32>) : vector<3xf32>
          %18 = llvm.mlir.constant(dense<2> : vector<3xi64>) : vector<3xi64>
          %19 = llvm.mlir.constant(dense<3> : vector<3xi64>) : vector<3xi64>
          %20 = llvm.mlir.constant(dense<2> : vector<4xi64>) : vector<4xi64>
          %21 = llvm.mlir.constant(dense<3> : vector<4xi64>) : vector<4xi64>
          %22 = llvm.mlir.constant(4 : i64) : i64
          %23 = llvm.mlir.constant(32 : i64) : i64
          %24 = llvm.mlir.constant(0 : i64) : i64
          %25 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %26 = llvm.extractvalue %25[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %27 = llvm.load %26 : !llvm.ptr -> i32
          %28 = llvm.getelementptr %26[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %29 = llvm.load %28 : !llvm.ptr -> i32
          %30 = llvm.getelementptr %26[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %31 = llvm.load %30 : !llvm.ptr -> i32
          %32 = llvm.getelementptr %26[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %33 = llvm.load %32 : !llvm.ptr -> i32
          %34 = llvm.getelementptr %26[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %35 = llvm.load %34 : !llvm.ptr -> i32
          %36 = llvm.getelementptr %26[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %37 = llvm.load %36 : !llvm.ptr -> i32
          %38 = llvm.zext %27 : i32 to i64
          %39 = llvm.zext %29 : i32 to i64
          %40 = llvm.shl %39, %23 : i64
          %41 = llvm.or %38, %40 : i64
          %42 = llvm.zext %31 : i32 to i64
          %43 = llvm.zext %33 : i32 to i64
          %44 = llvm.shl %43, %23 : i64
          %45 = llvm.or %42, %44 : i64
          %46 = llvm.zext %35 : i32 to i64
          %47 = llvm.zext %37 : i32 to i64
          %48 = llvm.shl %47, %23 : i64
          %49 = llvm.or %46, %48 : i64
          %50 = llvm.extractvalue %25[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %51 = llvm.load %50 : !llvm.ptr -> !llvm.ptr
          %52 = llvm.mul %49, %7 : i64
          %53 = llvm.mul %52, %45 : i64
          %54 = llvm.mul %53, %8 : i64
          llvm.intr.assume %6 ["align"(%51, %5 : !llvm.ptr, i64)] : i1
          %55 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %56 = llvm.extractvalue %55[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %57 = llvm.getelementptr %56[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %58 = llvm.load %57 : !llvm.ptr -> !llvm.ptr
          llvm.intr.assume %6 ["align"(%58, %5 : !llvm.ptr, i64)] : i1
          %59 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %60 = llvm.extractvalue %59[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %61 = llvm.zext %60 : i32 to i64
          %62 = llvm.mul %61, %14 overflow<nsw> : i64
          %63 = llvm.mul %61, %10 overflow<nsw> : i64
          %64 = llvm.add %63, %41 : i64
          %65 = llvm.intr.smin(%64, %14) : (i64, i64) -> i64
          %66 = llvm.intr.smin(%65, %24) : (i64, i64) -> i64
          %67 = llvm.sub %65, %66 : i64
          %68 = llvm.urem %67, %22 : i64
          %69 = llvm.sub %65, %68 : i64
          llvm.br ^bb1(%24 : i64)
        ^bb1(%70: i64):  // 2 preds: ^bb0, ^bb2
          %71 = llvm.icmp "slt" %70, %69 : i64
          llvm.cond_br %71, ^bb2, ^bb3(%69 : i64)
        ^bb2:  // pred: ^bb1
          %72 = llvm.intr.stepvector : vector<4xi64>
          %73 = llvm.add %62, %70 : i64
          %74 = llvm.insertelement %73, %4[%3 : i32] : vector<4xi64>
          %75 = llvm.shufflevector %74, %4 [0, 0, 0, 0] : vector<4xi64> 
          %76 = llvm.add %75, %72 : vector<4xi64>
          %77 = llvm.srem %76, %21 : vector<4xi64>
          %78 = llvm.sdiv %76, %21 : vector<4xi64>
          %79 = llvm.srem %78, %20 : vector<4xi64>
          %80 = llvm.sdiv %78, %20 : vector<4xi64>
          %81 = llvm.srem %80, %20 : vector<4xi64>
          %82 = llvm.sdiv %80, %20 : vector<4xi64>
          %83 = llvm.mul %82, %20 : vector<4xi64>
          %84 = llvm.add %81, %83 : vector<4xi64>
          %85 = llvm.mul %84, %20 : vector<4xi64>
          %86 = llvm.add %79, %85 : vector<4xi64>
          %87 = llvm.mul %86, %21 : vector<4xi64>
          %88 = llvm.add %77, %87 : vector<4xi64>
          %89 = llvm.extractelement %88[%24 : i64] : vector<4xi64>
          %90 = llvm.sdiv %89, %11 : i64
          %91 = llvm.mul %90, %11 : i64
          %92 = llvm.icmp "ne" %89, %91 : i64
          %93 = llvm.icmp "slt" %89, %24 : i64
          %94 = llvm.and %92, %93 : i1
          %95 = llvm.add %90, %9 : i64
          %96 = llvm.select %94, %95, %90 : i1, i64
          %97 = llvm.srem %89, %11 : i64
          %98 = llvm.icmp "slt" %97, %24 : i64
          %99 = llvm.add %97, %11 overflow<nsw> : i64
          %100 = llvm.select %98, %99, %97 : i1, i64
          %101 = llvm.sdiv %100, %12 : i64
          %102 = llvm.srem %89, %12 : i64
          %103 = llvm.icmp "slt" %102, %24 : i64
          %104 = llvm.add %102, %12 overflow<nsw> : i64
          %105 = llvm.select %103, %104, %102 : i1, i64
          %106 = llvm.sdiv %105, %13 : i64
          %107 = llvm.srem %89, %13 : i64
          %108 = llvm.icmp "slt" %107, %24 : i64
          %109 = llvm.add %107, %13 overflow<nsw> : i64
          %110 = llvm.select %108, %109, %107 : i1, i64
          %111 = llvm.mul %96, %54 : i64
          %112 = llvm.mul %101, %53 : i64
          %113 = llvm.add %111, %112 : i64
          %114 = llvm.mul %106, %52 : i64
          %115 = llvm.add %113, %114 : i64
          %116 = llvm.add %115, %110 : i64
          %117 = llvm.getelementptr %51[%116] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %118 = llvm.load %117 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %119 = llvm.extractelement %118[%24 : i64] : vector<1xf32>
          %120 = llvm.extractelement %88[%7 : i64] : vector<4xi64>
          %121 = llvm.sdiv %120, %11 : i64
          %122 = llvm.mul %121, %11 : i64
          %123 = llvm.icmp "ne" %120, %122 : i64
          %124 = llvm.icmp "slt" %120, %24 : i64
          %125 = llvm.and %123, %124 : i1
          %126 = llvm.add %121, %9 : i64
          %127 = llvm.select %125, %126, %121 : i1, i64
          %128 = llvm.srem %120, %11 : i64
          %129 = llvm.icmp "slt" %128, %24 : i64
          %130 = llvm.add %128, %11 overflow<nsw> : i64
          %131 = llvm.select %129, %130, %128 : i1, i64
          %132 = llvm.sdiv %131, %12 : i64
          %133 = llvm.srem %120, %12 : i64
          %134 = llvm.icmp "slt" %133, %24 : i64
          %135 = llvm.add %133, %12 overflow<nsw> : i64
          %136 = llvm.select %134, %135, %133 : i1, i64
          %137 = llvm.sdiv %136, %13 : i64
          %138 = llvm.srem %120, %13 : i64
          %139 = llvm.icmp "slt" %138, %24 : i64
          %140 = llvm.add %138, %13 overflow<nsw> : i64
          %141 = llvm.select %139, %140, %138 : i1, i64
          %142 = llvm.mul %127, %54 : i64
          %143 = llvm.mul %132, %53 : i64
          %144 = llvm.add %142, %143 : i64
          %145 = llvm.mul %137, %52 : i64
          %146 = llvm.add %144, %145 : i64
          %147 = llvm.add %146, %141 : i64
          %148 = llvm.getelementptr %51[%147] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %149 = llvm.load %148 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %150 = llvm.extractelement %149[%24 : i64] : vector<1xf32>
          %151 = llvm.extractelement %88[%8 : i64] : vector<4xi64>
          %152 = llvm.sdiv %151, %11 : i64
          %153 = llvm.mul %152, %11 : i64
          %154 = llvm.icmp "ne" %151, %153 : i64
          %155 = llvm.icmp "slt" %151, %24 : i64
          %156 = llvm.and %154, %155 : i1
          %157 = llvm.add %152, %9 : i64
          %158 = llvm.select %156, %157, %152 : i1, i64
          %159 = llvm.srem %151, %11 : i64
          %160 = llvm.icmp "slt" %159, %24 : i64
          %161 = llvm.add %159, %11 overflow<nsw> : i64
          %162 = llvm.select %160, %161, %159 : i1, i64
          %163 = llvm.sdiv %162, %12 : i64
          %164 = llvm.srem %151, %12 : i64
          %165 = llvm.icmp "slt" %164, %24 : i64
          %166 = llvm.add %164, %12 overflow<nsw> : i64
          %167 = llvm.select %165, %166, %164 : i1, i64
          %168 = llvm.sdiv %167, %13 : i64
          %169 = llvm.srem %151, %13 : i64
          %170 = llvm.icmp "slt" %169, %24 : i64
          %171 = llvm.add %169, %13 overflow<nsw> : i64
          %172 = llvm.select %170, %171, %169 : i1, i64
          %173 = llvm.mul %158, %54 : i64
          %174 = llvm.mul %163, %53 : i64
          %175 = llvm.add %173, %174 : i64
          %176 = llvm.mul %168, %52 : i64
          %177 = llvm.add %175, %176 : i64
          %178 = llvm.add %177, %172 : i64
          %179 = llvm.getelementptr %51[%178] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %180 = llvm.load %179 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %181 = llvm.extractelement %180[%24 : i64] : vector<1xf32>
          %182 = llvm.extractelement %88[%13 : i64] : vector<4xi64>
          %183 = llvm.sdiv %182, %11 : i64
          %184 = llvm.mul %183, %11 : i64
          %185 = llvm.icmp "ne" %182, %184 : i64
          %186 = llvm.icmp "slt" %182, %24 : i64
          %187 = llvm.and %185, %186 : i1
          %188 = llvm.add %183, %9 : i64
          %189 = llvm.select %187, %188, %183 : i1, i64
          %190 = llvm.srem %182, %11 : i64
          %191 = llvm.icmp "slt" %190, %24 : i64
          %192 = llvm.add %190, %11 overflow<nsw> : i64
          %193 = llvm.select %191, %192, %190 : i1, i64
          %194 = llvm.sdiv %193, %12 : i64
          %195 = llvm.srem %182, %12 : i64
          %196 = llvm.icmp "slt" %195, %24 : i64
          %197 = llvm.add %195, %12 overflow<nsw> : i64
          %198 = llvm.select %196, %197, %195 : i1, i64
          %199 = llvm.sdiv %198, %13 : i64
          %200 = llvm.srem %182, %13 : i64
          %201 = llvm.icmp "slt" %200, %24 : i64
          %202 = llvm.add %200, %13 overflow<nsw> : i64
          %203 = llvm.select %201, %202, %200 : i1, i64
          %204 = llvm.mul %189, %54 : i64
          %205 = llvm.mul %194, %53 : i64
          %206 = llvm.add %204, %205 : i64
          %207 = llvm.mul %199, %52 : i64
          %208 = llvm.add %206, %207 : i64
          %209 = llvm.add %208, %203 : i64
          %210 = llvm.getelementptr %51[%209] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %211 = llvm.load %210 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %212 = llvm.extractelement %211[%24 : i64] : vector<1xf32>
          %213 = llvm.insertelement %119, %2[%24 : i64] : vector<4xf32>
          %214 = llvm.insertelement %150, %213[%7 : i64] : vector<4xf32>
          %215 = llvm.insertelement %181, %214[%8 : i64] : vector<4xf32>
          %216 = llvm.insertelement %212, %215[%13 : i64] : vector<4xf32>
          %217 = llvm.getelementptr %58[%73] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %216, %217 <alignment = 4> : vector<4xf32>, !llvm.ptr
          %218 = llvm.add %70, %22 overflow<nsw> : i64
          llvm.br ^bb1(%218 : i64)
        ^bb3(%219: i64):  // 2 preds: ^bb1, ^bb10
          %220 = llvm.icmp "slt" %219, %65 : i64
          llvm.cond_br %220, ^bb4, ^bb11
        ^bb4:  // pred: ^bb3
          %221 = llvm.sub %65, %219 : i64
          %222 = llvm.intr.smin(%221, %15) : (i64, i64) -> i64
          %223 = llvm.trunc %222 : i64 to i32
          %224 = llvm.insertelement %223, %1[%3 : i32] : vector<3xi32>
          %225 = llvm.shufflevector %224, %1 [0, 0, 0] : vector<3xi32> 
          %226 = llvm.icmp "sgt" %225, %16 : vector<3xi32>
          %227 = llvm.intr.stepvector : vector<3xi64>
          %228 = llvm.add %62, %219 : i64
          %229 = llvm.insertelement %228, %0[%3 : i32] : vector<3xi64>
          %230 = llvm.shufflevector %229, %0 [0, 0, 0] : vector<3xi64> 
          %231 = llvm.add %230, %227 : vector<3xi64>
          %232 = llvm.srem %231, %19 : vector<3xi64>
          %233 = llvm.sdiv %231, %19 : vector<3xi64>
          %234 = llvm.srem %233, %18 : vector<3xi64>
          %235 = llvm.sdiv %233, %18 : vector<3xi64>
          %236 = llvm.srem %235, %18 : vector<3xi64>
          %237 = llvm.sdiv %235, %18 : vector<3xi64>
          %238 = llvm.mul %237, %18 : vector<3xi64>
          %239 = llvm.add %236, %238 : vector<3xi64>
          %240 = llvm.mul %239, %18 : vector<3xi64>
          %241 = llvm.add %234, %240 : vector<3xi64>
          %242 = llvm.mul %241, %19 : vector<3xi64>
          %243 = llvm.add %232, %242 : vector<3xi64>
          %244 = llvm.extractelement %226[%24 : i64] : vector<3xi1>
          %245 = llvm.extractelement %243[%24 : i64] : vector<3xi64>
          %246 = llvm.sdiv %245, %11 : i64
          %247 = llvm.mul %246, %11 : i64
          %248 = llvm.icmp "ne" %245, %247 : i64
          %249 = llvm.icmp "slt" %245, %24 : i64
          %250 = llvm.and %248, %249 : i1
          %251 = llvm.add %246, %9 : i64
          %252 = llvm.select %250, %251, %246 : i1, i64
          %253 = llvm.srem %245, %11 : i64
          %254 = llvm.icmp "slt" %253, %24 : i64
          %255 = llvm.add %253, %11 overflow<nsw> : i64
          %256 = llvm.select %254, %255, %253 : i1, i64
          %257 = llvm.sdiv %256, %12 : i64
          %258 = llvm.srem %245, %12 : i64
          %259 = llvm.icmp "slt" %258, %24 : i64
          %260 = llvm.add %258, %12 overflow<nsw> : i64
          %261 = llvm.select %259, %260, %258 : i1, i64
          %262 = llvm.sdiv %261, %13 : i64
          %263 = llvm.srem %245, %13 : i64
          %264 = llvm.icmp "slt" %263, %24 : i64
          %265 = llvm.add %263, %13 overflow<nsw> : i64
          %266 = llvm.select %264, %265, %263 : i1, i64
          llvm.cond_br %244, ^bb5, ^bb6(%17 : vector<3xf32>)
        ^bb5:  // pred: ^bb4
          %267 = llvm.mul %252, %54 : i64
          %268 = llvm.mul %257, %53 : i64
          %269 = llvm.add %267, %268 : i64
          %270 = llvm.mul %262, %52 : i64
          %271 = llvm.add %269, %270 : i64
          %272 = llvm.add %271, %266 : i64
          %273 = llvm.getelementptr %51[%272] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %274 = llvm.load %273 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %275 = llvm.extractelement %274[%24 : i64] : vector<1xf32>
          %276 = llvm.insertelement %275, %17[%24 : i64] : vector<3xf32>
          llvm.br ^bb6(%276 : vector<3xf32>)
        ^bb6(%277: vector<3xf32>):  // 2 preds: ^bb4, ^bb5
          %278 = llvm.extractelement %226[%7 : i64] : vector<3xi1>
          %279 = llvm.extractelement %243[%7 : i64] : vector<3xi64>
          %280 = llvm.sdiv %279, %11 : i64
          %281 = llvm.mul %280, %11 : i64
          %282 = llvm.icmp "ne" %279, %281 : i64
          %283 = llvm.icmp "slt" %279, %24 : i64
          %284 = llvm.and %282, %283 : i1
          %285 = llvm.add %280, %9 : i64
          %286 = llvm.select %284, %285, %280 : i1, i64
          %287 = llvm.srem %279, %11 : i64
          %288 = llvm.icmp "slt" %287, %24 : i64
          %289 = llvm.add %287, %11 overflow<nsw> : i64
          %290 = llvm.select %288, %289, %287 : i1, i64
          %291 = llvm.sdiv %290, %12 : i64
          %292 = llvm.srem %279, %12 : i64
          %293 = llvm.icmp "slt" %292, %24 : i64
          %294 = llvm.add %292, %12 overflow<nsw> : i64
          %295 = llvm.select %293, %294, %292 : i1, i64
          %296 = llvm.sdiv %295, %13 : i64
          %297 = llvm.srem %279, %13 : i64
          %298 = llvm.icmp "slt" %297, %24 : i64
          %299 = llvm.add %297, %13 overflow<nsw> : i64
          %300 = llvm.select %298, %299, %297 : i1, i64
          llvm.cond_br %278, ^bb7, ^bb8(%277 : vector<3xf32>)
        ^bb7:  // pred: ^bb6
          %301 = llvm.mul %286, %54 : i64
          %302 = llvm.mul %291, %53 : i64
          %303 = llvm.add %301, %302 : i64
          %304 = llvm.mul %296, %52 : i64
          %305 = llvm.add %303, %304 : i64
          %306 = llvm.add %305, %300 : i64
          %307 = llvm.getelementptr %51[%306] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %308 = llvm.load %307 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %309 = llvm.extractelement %308[%24 : i64] : vector<1xf32>
          %310 = llvm.insertelement %309, %277[%7 : i64] : vector<3xf32>
          llvm.br ^bb8(%310 : vector<3xf32>)
        ^bb8(%311: vector<3xf32>):  // 2 preds: ^bb6, ^bb7
          %312 = llvm.extractelement %226[%8 : i64] : vector<3xi1>
          %313 = llvm.extractelement %243[%8 : i64] : vector<3xi64>
          %314 = llvm.sdiv %313, %11 : i64
          %315 = llvm.mul %314, %11 : i64
          %316 = llvm.icmp "ne" %313, %315 : i64
          %317 = llvm.icmp "slt" %313, %24 : i64
          %318 = llvm.and %316, %317 : i1
          %319 = llvm.add %314, %9 : i64
          %320 = llvm.select %318, %319, %314 : i1, i64
          %321 = llvm.srem %313, %11 : i64
          %322 = llvm.icmp "slt" %321, %24 : i64
          %323 = llvm.add %321, %11 overflow<nsw> : i64
          %324 = llvm.select %322, %323, %321 : i1, i64
          %325 = llvm.sdiv %324, %12 : i64
          %326 = llvm.srem %313, %12 : i64
          %327 = llvm.icmp "slt" %326, %24 : i64
          %328 = llvm.add %326, %12 overflow<nsw> : i64
          %329 = llvm.select %327, %328, %326 : i1, i64
          %330 = llvm.sdiv %329, %13 : i64
          %331 = llvm.srem %313, %13 : i64
          %332 = llvm.icmp "slt" %331, %24 : i64
          %333 = llvm.add %331, %13 overflow<nsw> : i64
          %334 = llvm.select %332, %333, %331 : i1, i64
          llvm.cond_br %312, ^bb9, ^bb10(%311 : vector<3xf32>)
        ^bb9:  // pred: ^bb8
          %335 = llvm.mul %320, %54 : i64
          %336 = llvm.mul %325, %53 : i64
          %337 = llvm.add %335, %336 : i64
          %338 = llvm.mul %330, %52 : i64
          %339 = llvm.add %337, %338 : i64
          %340 = llvm.add %339, %334 : i64
          %341 = llvm.getelementptr %51[%340] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %342 = llvm.load %341 <alignment = 4> : !llvm.ptr -> vector<1xf32>
          %343 = llvm.extractelement %342[%24 : i64] : vector<1xf32>
          %344 = llvm.insertelement %343, %311[%8 : i64] : vector<3xf32>
          llvm.br ^bb10(%344 : vector<3xf32>)
        ^bb10(%345: vector<3xf32>):  // 2 preds: ^bb8, ^bb9
          %346 = llvm.getelementptr %58[%228] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store(%345, %346, %226), alignment(4) : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %347 = llvm.add %219, %22 overflow<nsw> : i64
          llvm.br ^bb3(%347 : i64)
        ^bb11:  // pred: ^bb3
          llvm.return %3 : i32
        }
        llvm.func @main_dispatch_1_slow_memcpy(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.constant(0 : i32) : i32
          %1 = llvm.mlir.constant(20 : i64) : i64
          %2 = llvm.mlir.constant(10 : i64) : i64
          %3 = llvm.mlir.constant(5 : i64) : i64
          %4 = llvm.mlir.constant(64 : i64) : i64
          %5 = llvm.mlir.constant(true) : i1
          %6 = llvm.mlir.constant(12 : i64) : i64
          %7 = llvm.mlir.constant(6 : i64) : i64
          %8 = llvm.mlir.constant(3 : i64) : i64
          %9 = llvm.mlir.constant(-1 : i64) : i64
          %10 = llvm.mlir.constant(-2048 : i64) : i64
          %11 = llvm.mlir.constant(2 : i64) : i64
          %12 = llvm.mlir.constant(4 : i64) : i64
          %13 = llvm.mlir.constant(2048 : i64) : i64
          %14 = llvm.mlir.constant(1 : i64) : i64
          %15 = llvm.mlir.constant(32 : i64) : i64
          %16 = llvm.mlir.constant(0 : i64) : i64
          %17 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %18 = llvm.extractvalue %17[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %19 = llvm.load %18 : !llvm.ptr -> i32
          %20 = llvm.getelementptr %18[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %21 = llvm.load %20 : !llvm.ptr -> i32
          %22 = llvm.getelementptr %18[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %23 = llvm.load %22 : !llvm.ptr -> i32
          %24 = llvm.getelementptr %18[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %25 = llvm.load %24 : !llvm.ptr -> i32
          %26 = llvm.zext %19 : i32 to i64
          %27 = llvm.zext %21 : i32 to i64
          %28 = llvm.shl %27, %15 : i64
          %29 = llvm.or %26, %28 : i64
          %30 = llvm.zext %23 : i32 to i64
          %31 = llvm.zext %25 : i32 to i64
          %32 = llvm.shl %31, %15 : i64
          %33 = llvm.or %30, %32 : i64
          %34 = llvm.extractvalue %17[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %35 = llvm.load %34 : !llvm.ptr -> !llvm.ptr
          llvm.intr.assume %5 ["align"(%35, %4 : !llvm.ptr, i64)] : i1
          %36 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %37 = llvm.extractvalue %36[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %38 = llvm.getelementptr %37[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %39 = llvm.load %38 : !llvm.ptr -> !llvm.ptr
          %40 = llvm.getelementptr %39[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
          llvm.intr.assume %5 ["align"(%40, %4 : !llvm.ptr, i64)] : i1
          %41 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %42 = llvm.extractvalue %41[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %43 = llvm.zext %42 : i32 to i64
          %44 = llvm.sdiv %43, %12 : i64
          %45 = llvm.mul %44, %12 : i64
          %46 = llvm.icmp "ne" %43, %45 : i64
          %47 = llvm.icmp "slt" %43, %16 : i64
          %48 = llvm.and %46, %47 : i1
          %49 = llvm.add %44, %9 : i64
          %50 = llvm.select %48, %49, %44 : i1, i64
          %51 = llvm.srem %43, %12 : i64
          %52 = llvm.icmp "slt" %51, %16 : i64
          %53 = llvm.add %51, %12 overflow<nsw> : i64
          %54 = llvm.select %52, %53, %51 : i1, i64
          %55 = llvm.sdiv %54, %11 : i64
          %56 = llvm.srem %43, %11 : i64
          %57 = llvm.icmp "slt" %56, %16 : i64
          %58 = llvm.add %56, %11 overflow<nsw> : i64
          %59 = llvm.select %57, %58, %56 : i1, i64
          %60 = llvm.mul %50, %13 overflow<nsw> : i64
          %61 = llvm.mul %50, %10 overflow<nsw> : i64
          %62 = llvm.add %61, %33 : i64
          %63 = llvm.intr.smin(%62, %13) : (i64, i64) -> i64
          llvm.br ^bb1(%16 : i64)
        ^bb1(%64: i64):  // 2 preds: ^bb0, ^bb2
          %65 = llvm.icmp "slt" %64, %63 : i64
          llvm.cond_br %65, ^bb2, ^bb3
        ^bb2:  // pred: ^bb1
          %66 = llvm.add %60, %64 : i64
          %67 = llvm.mul %66, %6 : i64
          %68 = llvm.mul %55, %7 : i64
          %69 = llvm.add %67, %68 : i64
          %70 = llvm.mul %59, %8 : i64
          %71 = llvm.add %69, %70 : i64
          %72 = llvm.add %71, %16 : i64
          %73 = llvm.getelementptr %35[%72] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %74 = llvm.load %73 <alignment = 4> : !llvm.ptr -> vector<3xf32>
          %75 = llvm.mul %66, %1 : i64
          %76 = llvm.mul %55, %2 : i64
          %77 = llvm.add %75, %76 : i64
          %78 = llvm.mul %59, %3 : i64
          %79 = llvm.add %77, %78 : i64
          %80 = llvm.add %79, %14 : i64
          %81 = llvm.getelementptr %40[%80] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %74, %81 <alignment = 4> : vector<3xf32>, !llvm.ptr
          %82 = llvm.add %64, %14 overflow<nsw> : i64
          llvm.br ^bb1(%82 : i64)
        ^bb3:  // pred: ^bb1
          llvm.return %0 : i32
        }
        llvm.func @main_dispatch_2_elementwise_broadcast_D_f32(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.poison : vector<3xi64>
          %1 = llvm.mlir.poison : vector<3xi32>
          %2 = llvm.mlir.constant(0 : i32) : i32
          %3 = llvm.mlir.poison : vector<4xi64>
          %4 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
          %5 = llvm.mlir.constant(3 : i64) : i64
          %6 = llvm.mlir.constant(64 : i64) : i64
          %7 = llvm.mlir.constant(true) : i1
          %8 = llvm.mlir.constant(20 : i64) : i64
          %9 = llvm.mlir.constant(10 : i64) : i64
          %10 = llvm.mlir.constant(5 : i64) : i64
          %11 = llvm.mlir.constant(2 : i64) : i64
          %12 = llvm.mlir.constant(-4096 : i64) : i64
          %13 = llvm.mlir.constant(4096 : i64) : i64
          %14 = llvm.mlir.constant(2147483647 : i64) : i64
          %15 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %16 = llvm.mlir.constant(dense<0.000000e+00> : vector<3xf32>) : vector<3xf32>
          %17 = llvm.mlir.constant(dense<2> : vector<3xi64>) : vector<3xi64>
          %18 = llvm.mlir.constant(dense<0.000000e+00> : vector<4xf32>) : vector<4xf32>
          %19 = llvm.mlir.constant(dense<true> : vector<4xi1>) : vector<4xi1>
          %20 = llvm.mlir.constant(dense<2> : vector<4xi64>) : vector<4xi64>
          %21 = llvm.mlir.constant(4 : i64) : i64
          %22 = llvm.mlir.constant(32 : i64) : i64
          %23 = llvm.mlir.constant(0 : i64) : i64
          %24 = builtin.unrealized_conversion_cast %23 : i64 to index
          %25 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %26 = llvm.extractvalue %25[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %27 = llvm.load %26 : !llvm.ptr -> i32
          %28 = llvm.getelementptr %26[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %29 = llvm.load %28 : !llvm.ptr -> i32
          %30 = llvm.getelementptr %26[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %31 = llvm.load %30 : !llvm.ptr -> i32
          %32 = llvm.getelementptr %26[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %33 = llvm.load %32 : !llvm.ptr -> i32
          %34 = llvm.getelementptr %26[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %35 = llvm.load %34 : !llvm.ptr -> i32
          %36 = llvm.getelementptr %26[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %37 = llvm.load %36 : !llvm.ptr -> i32
          %38 = llvm.zext %27 : i32 to i64
          %39 = llvm.zext %29 : i32 to i64
          %40 = llvm.shl %39, %22 : i64
          %41 = llvm.or %38, %40 : i64
          %42 = llvm.zext %31 : i32 to i64
          %43 = llvm.zext %33 : i32 to i64
          %44 = llvm.shl %43, %22 : i64
          %45 = llvm.or %42, %44 : i64
          %46 = llvm.zext %35 : i32 to i64
          %47 = llvm.zext %37 : i32 to i64
          %48 = llvm.shl %47, %22 : i64
          %49 = llvm.or %46, %48 : i64
          %50 = llvm.extractvalue %25[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %51 = llvm.load %50 : !llvm.ptr -> !llvm.ptr
          %52 = llvm.getelementptr %51[%41] : (!llvm.ptr, i64) -> !llvm.ptr, i8
          llvm.intr.assume %7 ["align"(%52, %6 : !llvm.ptr, i64)] : i1
          %53 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %54 = llvm.extractvalue %53[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %55 = llvm.getelementptr %54[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %56 = llvm.load %55 : !llvm.ptr -> !llvm.ptr
          llvm.intr.assume %7 ["align"(%56, %6 : !llvm.ptr, i64)] : i1
          %57 = llvm.add %23, %5 : i64
          %58 = llvm.insertvalue %52, %4[0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
          %59 = llvm.insertvalue %52, %58[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
          %60 = llvm.insertvalue %57, %59[2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
          %61 = llvm.insertvalue %45, %60[3, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
          %62 = llvm.insertvalue %8, %61[4, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
          %63 = llvm.insertvalue %11, %62[3, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
          %64 = llvm.insertvalue %9, %63[4, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
          %65 = llvm.insertvalue %11, %64[3, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
          %66 = llvm.insertvalue %10, %65[4, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
          %67 = builtin.unrealized_conversion_cast %66 : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> to memref<?x2x2xf32, strided<[20, 10, 5], offset: ?>>
          %68 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %69 = llvm.extractvalue %68[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %70 = llvm.zext %69 : i32 to i64
          %71 = llvm.mul %70, %13 overflow<nsw> : i64
          %72 = llvm.mul %70, %12 overflow<nsw> : i64
          %73 = llvm.add %72, %49 : i64
          %74 = llvm.intr.smin(%73, %13) : (i64, i64) -> i64
          %75 = llvm.intr.smin(%74, %23) : (i64, i64) -> i64
          %76 = llvm.sub %74, %75 : i64
          %77 = llvm.urem %76, %21 : i64
          %78 = llvm.sub %74, %77 : i64
          llvm.br ^bb1(%23 : i64)
        ^bb1(%79: i64):  // 2 preds: ^bb0, ^bb2
          %80 = llvm.icmp "slt" %79, %78 : i64
          llvm.cond_br %80, ^bb2, ^bb3(%78 : i64)
        ^bb2:  // pred: ^bb1
          %81 = llvm.intr.stepvector : vector<4xi64>
          %82 = llvm.add %71, %79 : i64
          %83 = llvm.insertelement %82, %3[%2 : i32] : vector<4xi64>
          %84 = llvm.shufflevector %83, %3 [0, 0, 0, 0] : vector<4xi64> 
          %85 = llvm.add %84, %81 : vector<4xi64>
          %86 = llvm.srem %85, %20 : vector<4xi64>
          %87 = llvm.sdiv %85, %20 : vector<4xi64>
          %88 = llvm.srem %87, %20 : vector<4xi64>
          %89 = llvm.sdiv %87, %20 : vector<4xi64>
          %90 = llvm.mul %89, %20 : vector<4xi64>
          %91 = llvm.add %88, %90 : vector<4xi64>
          %92 = llvm.mul %91, %20 : vector<4xi64>
          %93 = llvm.add %86, %92 : vector<4xi64>
          %94 = builtin.unrealized_conversion_cast %93 : vector<4xi64> to vector<4xindex>
          %95 = vector.gather %67[%24, %24, %24] [%94], %19, %18 : memref<?x2x2xf32, strided<[20, 10, 5], offset: ?>>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
          %96 = llvm.getelementptr %56[%82] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %95, %96 <alignment = 4> : vector<4xf32>, !llvm.ptr
          %97 = llvm.add %79, %21 overflow<nsw> : i64
          llvm.br ^bb1(%97 : i64)
        ^bb3(%98: i64):  // 2 preds: ^bb1, ^bb4
          %99 = llvm.icmp "slt" %98, %74 : i64
          llvm.cond_br %99, ^bb4, ^bb5
        ^bb4:  // pred: ^bb3
          %100 = llvm.sub %74, %98 : i64
          %101 = llvm.intr.smin(%100, %14) : (i64, i64) -> i64
          %102 = llvm.trunc %101 : i64 to i32
          %103 = llvm.insertelement %102, %1[%2 : i32] : vector<3xi32>
          %104 = llvm.shufflevector %103, %1 [0, 0, 0] : vector<3xi32> 
          %105 = llvm.icmp "sgt" %104, %15 : vector<3xi32>
          %106 = llvm.intr.stepvector : vector<3xi64>
          %107 = llvm.add %71, %98 : i64
          %108 = llvm.insertelement %107, %0[%2 : i32] : vector<3xi64>
          %109 = llvm.shufflevector %108, %0 [0, 0, 0] : vector<3xi64> 
          %110 = llvm.add %109, %106 : vector<3xi64>
          %111 = llvm.srem %110, %17 : vector<3xi64>
          %112 = llvm.sdiv %110, %17 : vector<3xi64>
          %113 = llvm.srem %112, %17 : vector<3xi64>
          %114 = llvm.sdiv %112, %17 : vector<3xi64>
          %115 = llvm.mul %114, %17 : vector<3xi64>
          %116 = llvm.add %113, %115 : vector<3xi64>
          %117 = llvm.mul %116, %17 : vector<3xi64>
          %118 = llvm.add %111, %117 : vector<3xi64>
          %119 = builtin.unrealized_conversion_cast %118 : vector<3xi64> to vector<3xindex>
          %120 = vector.gather %67[%24, %24, %24] [%119], %105, %16 : memref<?x2x2xf32, strided<[20, 10, 5], offset: ?>>, vector<3xindex>, vector<3xi1>, vector<3xf32> into vector<3xf32>
          %121 = llvm.getelementptr %56[%107] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store(%120, %121, %105), alignment(4) : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %122 = llvm.add %98, %21 overflow<nsw> : i64
          llvm.br ^bb3(%122 : i64)
        ^bb5:  // pred: ^bb3
          llvm.return %2 : i32
        }
      }
    }
  }
  util.global private @__device_0 : !hal.device
  util.initializer {
    %c18_i32 = arith.constant 18 : i32
    %false = arith.constant false
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = util.null : !hal.device
    %device_count = hal.devices.count : index
    cf.br ^bb1(%c0, %c0, %0 : index, index, !hal.device)
  ^bb1(%1: index, %2: index, %3: !hal.device):  // 2 preds: ^bb0, ^bb6
    %4 = util.cmp.eq %3, %0 : !hal.device
    %5 = arith.cmpi slt, %1, %device_count : index
    %6 = arith.andi %4, %5 : i1
    cf.cond_br %6, ^bb2(%1, %2, %3 : index, index, !hal.device), ^bb7
  ^bb2(%7: index, %8: index, %9: !hal.device):  // pred: ^bb1
    %device_n = hal.devices.get %7 : !hal.device
    %ok, %value = hal.device.query<%device_n : !hal.device> key("hal.device.id" :: "local*") : i1, i1 = false
    cf.cond_br %value, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %ok_0, %value_1 = hal.device.query<%device_n : !hal.device> key("hal.executable.format" :: "embedded-elf-x86_64") : i1, i1 = false
    cf.br ^bb5(%value_1 : i1)
  ^bb4:  // pred: ^bb2
    cf.br ^bb5(%false : i1)
  ^bb5(%10: i1):  // 2 preds: ^bb3, ^bb4
    cf.br ^bb6
  ^bb6:  // pred: ^bb5
    %11 = arith.cmpi eq, %8, %c0 : index
    %12 = arith.select %10, %c1, %c0 : index
    %13 = arith.addi %8, %12 : index
    %14 = arith.andi %10, %11 : i1
    %15 = arith.select %14, %device_n, %0 : !hal.device
    %16 = arith.addi %7, %c1 : index
    cf.br ^bb1(%16, %13, %15 : index, index, !hal.device)
  ^bb7:  // pred: ^bb1
    %17 = util.cmp.eq %3, %0 : !hal.device
    cf.cond_br %17, ^bb8, ^bb9
  ^bb8:  // pred: ^bb7
    util.status.check_ok %c18_i32, "HAL device `__device_0` not found or unavailable: #hal.device.target<\22local\22, [#hal.executable.target<\22llvm-cpu\22, \22embedded-elf-x86_64\22, {cpu = \22generic\22, cpu_features = \22\22, data_layout = \22e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128\22, iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>, max_stack_allocation_size = 32768 : i64, native_vector_size = 16 : i64, target_triple = \22x86_64-unknown-unknown-eabi-elf\22}>]>"
    cf.br ^bb9
  ^bb9:  // 2 preds: ^bb7, ^bb8
    util.global.store %3, @__device_0 : !hal.device
    util.return
  }
  util.global private @__device_0_query_0_hal_executable_format_embedded_elf_x86_64 : i1
  util.initializer {
    %__device_0 = util.global.load @__device_0 : !hal.device
    %ok, %value = hal.device.query<%__device_0 : !hal.device> key("hal.executable.format" :: "embedded-elf-x86_64") : i1, i1 = false
    util.global.store %value, @__device_0_query_0_hal_executable_format_embedded_elf_x86_64 : i1
    util.return
  }
  util.global private @__device_0_executable_0_input_linked : !hal.executable
  util.initializer {
    %c-1_i64 = arith.constant -1 : i64
    %c-1 = arith.constant -1 : index
    %c0 = arith.constant 0 : index
    %c14_i32 = arith.constant 14 : i32
    %0 = util.null : !hal.executable
    %__device_0_query_0_hal_executable_format_embedded_elf_x86_64 = util.global.load @__device_0_query_0_hal_executable_format_embedded_elf_x86_64 : i1
    %__device_0 = util.global.load @__device_0 : !hal.device
    %1 = arith.select %__device_0_query_0_hal_executable_format_embedded_elf_x86_64, %c0, %c-1 : index
    %2 = arith.cmpi eq, %1, %c0 : index
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %executable = hal.executable.create device(%__device_0 : !hal.device) affinity(%c-1_i64) target(@input_linked::@embedded_elf_x86_64) : !hal.executable
    cf.br ^bb3(%executable : !hal.executable)
  ^bb2:  // pred: ^bb0
    util.status.check_ok %c14_i32, "HAL device `__device_0` does not support any variant of executable `input_linked`; available formats: [embedded-elf-x86_64]"
    cf.br ^bb3(%0 : !hal.executable)
  ^bb3(%3: !hal.executable):  // 2 preds: ^bb1, ^bb2
    cf.br ^bb4
  ^bb4:  // pred: ^bb3
    util.global.store %3, @__device_0_executable_0_input_linked : !hal.executable
    util.return
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<?x2x?x?xf32>) -> (%output0: tensor<?x2x2x1xf32>)"}} {
    %c-1_i32 = arith.constant -1 : i32
    %c2048 = arith.constant 2048 : index
    %c1 = arith.constant 1 : index
    %c4096 = arith.constant 4096 : index
    %c0_i64 = arith.constant 0 : i64
    %0 = util.null : !hal.fence
    %c-1_i64 = arith.constant -1 : i64
    %c32_i64 = arith.constant 32 : i64
    %c64 = arith.constant 64 : index
    %c16 = arith.constant 16 : index
    %c48 = arith.constant 48 : index
    %c0 = arith.constant 0 : index
    %c80 = arith.constant 80 : index
    %c8 = arith.constant 8 : index
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c12 = arith.constant 12 : index
    %memory_type = hal.memory_type<"DeviceVisible|DeviceLocal"> : i32
    %buffer_usage = hal.buffer_usage<"TransferSource|TransferTarget|Transfer|DispatchStorageRead|DispatchStorageWrite|DispatchStorage"> : i32
    %__device_0 = util.global.load immutable @__device_0 : !hal.device
    %__device_0_executable_0_input_linked = util.global.load immutable @__device_0_executable_0_input_linked : !hal.executable
    %1 = hal.buffer_view.dim<%arg0 : !hal.buffer_view>[0] : index
    %2 = hal.buffer_view.dim<%arg0 : !hal.buffer_view>[2] : index
    %3 = hal.buffer_view.dim<%arg0 : !hal.buffer_view>[3] : index
    %element_type_f32 = hal.element_type<f32> : i32
    %dense_row_major = hal.encoding_type<dense_row_major> : i32
    hal.buffer_view.assert<%arg0 : !hal.buffer_view> message("input0") shape([%1, %c2, %2, %3]) type(%element_type_f32) encoding(%dense_row_major)
    %4 = arith.muli %1, %c8 : index
    %5 = arith.muli %4, %2 : index
    %6 = arith.muli %5, %3 : index
    %buffer = hal.buffer_view.buffer<%arg0 : !hal.buffer_view> : !hal.buffer
    %allocator = hal.device.allocator<%__device_0 : !hal.device> : !hal.allocator
    hal.buffer.assert<%buffer : !hal.buffer> message("tensor") allocator(%allocator : !hal.allocator) minimum_length(%6) type(DeviceVisible) usage("TransferSource|TransferTarget|Transfer|DispatchStorageRead|DispatchStorageWrite|DispatchStorage")
    %7 = arith.muli %1, %c80 : index
    %8 = arith.muli %1, %c12 overflow<nsw> : index
    %9 = arith.muli %1, %c48 : index
    %10 = arith.muli %1, %c4 overflow<nsw> : index
    %11 = arith.muli %1, %c16 : index
    %fence = hal.fence.create device(%__device_0 : !hal.device) flags("None") : !hal.fence
    %transient_buffer = hal.device.queue.alloca<%__device_0 : !hal.device> affinity(%c-1_i64) wait(%0) signal(%fence) pool(%c0_i64) type(%memory_type) usage(%buffer_usage) flags("None") : !hal.buffer{%11}
    %12 = util.align %9, %c64 : index
    %13 = util.align %7, %c64 : index
    %14 = arith.addi %12, %13 : index
    %fence_0 = hal.fence.create device(%__device_0 : !hal.device) flags("None") : !hal.fence
    %transient_buffer_1 = hal.device.queue.alloca<%__device_0 : !hal.device> affinity(%c-1_i64) wait(%0) signal(%fence_0) pool(%c0_i64) type(%memory_type) usage(%buffer_usage) flags("None") : !hal.buffer{%14}
    %fence_2 = hal.fence.join at([%fence, %fence_0]) flags("None") -> !hal.fence
    %15 = arith.index_castui %8 : index to i64
    %16 = arith.index_castui %8 : index to i32
    %17 = arith.shrui %15, %c32_i64 : i64
    %18 = arith.trunci %17 : i64 to i32
    %19 = arith.index_castui %1 : index to i64
    %20 = arith.index_castui %1 : index to i32
    %21 = arith.shrui %19, %c32_i64 : i64
    %22 = arith.trunci %21 : i64 to i32
    %23 = arith.index_castui %2 : index to i64
    %24 = arith.index_castui %2 : index to i32
    %25 = arith.shrui %23, %c32_i64 : i64
    %26 = arith.trunci %25 : i64 to i32
    %27 = arith.index_castui %3 : index to i64
    %28 = arith.index_castui %3 : index to i32
    %29 = arith.shrui %27, %c32_i64 : i64
    %30 = arith.trunci %29 : i64 to i32
    %31 = arith.index_castui %12 : index to i64
    %32 = arith.index_castui %12 : index to i32
    %33 = arith.shrui %31, %c32_i64 : i64
    %34 = arith.trunci %33 : i64 to i32
    %35 = arith.index_castui %10 : index to i64
    %36 = arith.index_castui %10 : index to i32
    %37 = arith.shrui %35, %c32_i64 : i64
    %38 = arith.trunci %37 : i64 to i32
    %cmd = hal.command_buffer.create device(%__device_0 : !hal.device) mode(OneShot) categories("Transfer|Dispatch") affinity(%c-1_i64) : !hal.command_buffer
    %function_id = hal.executable.lookup.function target(%__device_0_executable_0_input_linked : !hal.executable) function(@input_linked::@embedded_elf_x86_64::@main_dispatch_0_elementwise_broadcast_D_f32) : i64
    %39 = arith.cmpi sle, %8, %c0 : index
    %40 = arith.subi %c0, %8 : index
    %41 = arith.subi %8, %c1 : index
    %42 = arith.select %39, %40, %41 : index
    %43 = arith.divsi %42, %c4096 : index
    %44 = arith.subi %c0, %43 : index
    %45 = arith.addi %43, %c1 : index
    %46 = arith.select %39, %44, %45 : index
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%function_id] workgroups([%46, %c1, %c1]) constants([%16, %18, %20, %22, %24, %26, %28, %30]) bindings([
      (%buffer : !hal.buffer)[%c0, %6], 
      (%transient_buffer_1 : !hal.buffer)[%c0, %14]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    %function_id_3 = hal.executable.lookup.function target(%__device_0_executable_0_input_linked : !hal.executable) function(@input_linked::@embedded_elf_x86_64::@main_dispatch_1_slow_memcpy) : i64
    %47 = arith.cmpi sle, %1, %c0 : index
    %48 = arith.subi %c0, %1 : index
    %49 = arith.subi %1, %c1 : index
    %50 = arith.select %47, %48, %49 : index
    %51 = arith.divsi %50, %c2048 : index
    %52 = arith.subi %c0, %51 : index
    %53 = arith.addi %51, %c1 : index
    %54 = arith.select %47, %52, %53 : index
    %55 = arith.muli %54, %c4 overflow<nsw> : index
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%function_id_3] workgroups([%55, %c1, %c1]) constants([%32, %34, %20, %22]) bindings([
      (%transient_buffer_1 : !hal.buffer)[%c0, %14], 
      (%transient_buffer_1 : !hal.buffer)[%c0, %14]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    %function_id_4 = hal.executable.lookup.function target(%__device_0_executable_0_input_linked : !hal.executable) function(@input_linked::@embedded_elf_x86_64::@main_dispatch_2_elementwise_broadcast_D_f32) : i64
    %56 = arith.cmpi sle, %10, %c0 : index
    %57 = arith.subi %c0, %10 : index
    %58 = arith.subi %10, %c1 : index
    %59 = arith.select %56, %57, %58 : index
    %60 = arith.divsi %59, %c4096 : index
    %61 = arith.subi %c0, %60 : index
    %62 = arith.addi %60, %c1 : index
    %63 = arith.select %56, %61, %62 : index
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%function_id_4] workgroups([%63, %c1, %c1]) constants([%32, %34, %20, %22, %36, %38]) bindings([
      (%transient_buffer_1 : !hal.buffer)[%c0, %14], 
      (%transient_buffer : !hal.buffer)[%c0, %11]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    hal.command_buffer.finalize<%cmd : !hal.command_buffer>
    %fence_5 = hal.fence.create device(%__device_0 : !hal.device) flags("None") : !hal.fence
    hal.device.queue.execute<%__device_0 : !hal.device> affinity(%c-1_i64) wait(%fence_2) signal(%fence_5) commands(%cmd) flags("None")
    %fence_6 = hal.fence.create device(%__device_0 : !hal.device) flags("None") : !hal.fence
    hal.device.queue.dealloca<%__device_0 : !hal.device> affinity(%c-1_i64) wait(%fence_5) signal(%fence_6) buffer(%transient_buffer_1 : !hal.buffer) flags("None")
    %status = hal.fence.await until([%fence_6]) timeout_millis(%c-1_i32) flags("None") : i32
    util.status.check_ok %status, "failed to wait on timepoint"
    %view = hal.buffer_view.create buffer(%transient_buffer : !hal.buffer)[%c0, %11] shape([%1, %c2, %c2, %c1]) type(%element_type_f32) encoding(%dense_row_major) : !hal.buffer_view
    util.return %view : !hal.buffer_view
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(hal.executable(iree-hal-serialize-target-executables{debug-level=2 dump-binaries-path= dump-intermediates-path= target=llvm-cpu target-registry=unknown}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
