#executable_target_embedded_elf_x86_64 = #hal.executable.target<"llvm-cpu", "embedded-elf-x86_64", {cpu = "generic", cpu_features = "", data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>, max_stack_allocation_size = 32768 : i64, native_vector_size = 16 : i64, target_triple = "x86_64-unknown-unknown-eabi-elf"}>
#pipeline_layout = #hal.pipeline.layout<constants = 10, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#pipeline_layout1 = #hal.pipeline.layout<constants = 8, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#pipeline_layout2 = #hal.pipeline.layout<constants = 14, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#pipeline_layout3 = #hal.pipeline.layout<constants = 12, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
module {
  hal.executable private @input_linked {
    hal.executable.variant public @embedded_elf_x86_64 target(#executable_target_embedded_elf_x86_64) {
      hal.executable.export public @main_dispatch_0_elementwise_broadcast_Dx2_f32 ordinal(0) layout(#pipeline_layout) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_1_elementwise_broadcast_D_f32 ordinal(1) layout(#pipeline_layout) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_2_slow_memcpy ordinal(2) layout(#pipeline_layout1) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_3_slow_memcpy ordinal(3) layout(#pipeline_layout1) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_4_elementwise_broadcast_D_f32 ordinal(4) layout(#pipeline_layout) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_5_slow_memcpy ordinal(5) layout(#pipeline_layout) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_6_elementwise_broadcast_D_f32 ordinal(6) layout(#pipeline_layout) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_7_slow_memcpy ordinal(7) layout(#pipeline_layout1) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_8_elementwise_broadcast_D_f32 ordinal(8) layout(#pipeline_layout2) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_9_slow_memcpy ordinal(9) layout(#pipeline_layout3) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_10_slow_memcpy ordinal(10) layout(#pipeline_layout) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_12_slow_memcpy ordinal(11) layout(#pipeline_layout3) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_13_slow_memcpy ordinal(12) layout(#pipeline_layout1) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_14_elementwise_broadcast_D_f32 ordinal(13) layout(#pipeline_layout) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_15_slow_memcpy ordinal(14) layout(#pipeline_layout) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_16_slow_memcpy ordinal(15) layout(#pipeline_layout) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_18_slow_memcpy ordinal(16) layout(#pipeline_layout3) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      hal.executable.export public @main_dispatch_19_slow_memcpy ordinal(17) layout(#pipeline_layout) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      builtin.module {
        llvm.func @main_dispatch_0_elementwise_broadcast_Dx2_f32(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.constant(0 : i32) : i32
          %1 = llvm.mlir.poison : vector<2xi64>
          %2 = llvm.mlir.constant(dense<[0, 1]> : vector<2xindex>) : vector<2xi64>
          %3 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
          %4 = llvm.mlir.constant(true) : i1
          %5 = llvm.mlir.constant(1 : i64) : i64
          %6 = llvm.mlir.constant(-64 : index) : i64
          %7 = llvm.mlir.constant(64 : index) : i64
          %8 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf32>) : vector<2xf32>
          %9 = llvm.mlir.constant(dense<true> : vector<2xi1>) : vector<2xi1>
          %10 = llvm.mlir.constant(2 : index) : i64
          %11 = llvm.mlir.constant(1 : index) : i64
          %12 = llvm.mlir.constant(32 : i64) : i64
          %13 = llvm.mlir.constant(0 : index) : i64
          %14 = builtin.unrealized_conversion_cast %13 : i64 to index
          %15 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %16 = llvm.extractvalue %15[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %17 = llvm.load %16 : !llvm.ptr -> i32
          %18 = llvm.getelementptr %16[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %19 = llvm.load %18 : !llvm.ptr -> i32
          %20 = llvm.getelementptr %16[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %21 = llvm.load %20 : !llvm.ptr -> i32
          %22 = llvm.getelementptr %16[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %23 = llvm.load %22 : !llvm.ptr -> i32
          %24 = llvm.getelementptr %16[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %25 = llvm.load %24 : !llvm.ptr -> i32
          %26 = llvm.getelementptr %16[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %27 = llvm.load %26 : !llvm.ptr -> i32
          %28 = llvm.getelementptr %16[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %29 = llvm.load %28 : !llvm.ptr -> i32
          %30 = llvm.getelementptr %16[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %31 = llvm.load %30 : !llvm.ptr -> i32
          %32 = llvm.getelementptr %16[8] : (!llvm.ptr) -> !llvm.ptr, i32
          %33 = llvm.load %32 : !llvm.ptr -> i32
          %34 = llvm.getelementptr %16[9] : (!llvm.ptr) -> !llvm.ptr, i32
          %35 = llvm.load %34 : !llvm.ptr -> i32
          %36 = llvm.zext %17 : i32 to i64
          %37 = llvm.zext %19 : i32 to i64
          %38 = llvm.shl %37, %12 : i64
          %39 = llvm.or %36, %38 : i64
          %40 = llvm.zext %21 : i32 to i64
          %41 = llvm.zext %23 : i32 to i64
          %42 = llvm.shl %41, %12 : i64
          %43 = llvm.or %40, %42 : i64
          %44 = llvm.zext %25 : i32 to i64
          %45 = llvm.zext %27 : i32 to i64
          %46 = llvm.shl %45, %12 : i64
          %47 = llvm.or %44, %46 : i64
          %48 = llvm.zext %29 : i32 to i64
          %49 = llvm.zext %31 : i32 to i64
          %50 = llvm.shl %49, %12 : i64
          %51 = llvm.or %48, %50 : i64
          %52 = llvm.zext %33 : i32 to i64
          %53 = llvm.zext %35 : i32 to i64
          %54 = llvm.shl %53, %12 : i64
          %55 = llvm.or %52, %54 : i64
          %56 = llvm.extractvalue %15[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %57 = llvm.load %56 : !llvm.ptr -> !llvm.ptr
          %58 = llvm.mul %47, %5 : i64
          %59 = llvm.mul %58, %43 : i64
          %60 = llvm.mul %59, %11 : i64
          %61 = llvm.mul %60, %11 : i64
          %62 = llvm.mul %61, %10 : i64
          llvm.intr.assume %4 ["align"(%57, %7 : !llvm.ptr, i64)] : i1
          %63 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %64 = llvm.extractvalue %63[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %65 = llvm.getelementptr %64[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %66 = llvm.load %65 : !llvm.ptr -> !llvm.ptr
          %67 = llvm.mul %55, %5 : i64
          %68 = llvm.mul %67, %51 : i64
          %69 = llvm.mul %68, %10 : i64
          llvm.intr.assume %4 ["align"(%66, %7 : !llvm.ptr, i64)] : i1
          %70 = llvm.add %58, %11 : i64
          %71 = llvm.insertvalue %57, %3[0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %72 = llvm.insertvalue %57, %71[1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %73 = llvm.insertvalue %70, %72[2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %74 = llvm.insertvalue %39, %73[3, 0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %75 = llvm.insertvalue %62, %74[4, 0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %76 = llvm.insertvalue %10, %75[3, 1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %77 = llvm.insertvalue %61, %76[4, 1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %78 = llvm.insertvalue %11, %77[3, 2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %79 = llvm.insertvalue %59, %78[4, 2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %80 = llvm.insertvalue %11, %79[3, 3] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %81 = llvm.insertvalue %58, %80[4, 3] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %82 = builtin.unrealized_conversion_cast %81 : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> to memref<?x2x1x1xf32, strided<[?, ?, ?, ?], offset: ?>>
          %83 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %84 = llvm.extractvalue %83[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %85 = llvm.zext %84 : i32 to i64
          %86 = llvm.mul %85, %7 overflow<nsw> : i64
          %87 = llvm.mul %85, %6 overflow<nsw> : i64
          %88 = llvm.add %87, %39 : i64
          %89 = llvm.icmp "slt" %88, %7 : i64
          %90 = llvm.select %89, %88, %7 : i1, i64
          llvm.br ^bb1(%13 : i64)
        ^bb1(%91: i64):  // 2 preds: ^bb0, ^bb5
          %92 = llvm.icmp "slt" %91, %90 : i64
          llvm.cond_br %92, ^bb2, ^bb6
        ^bb2:  // pred: ^bb1
          %93 = llvm.add %86, %91 : i64
          %94 = llvm.mul %93, %10 : i64
          %95 = llvm.insertelement %94, %1[%0 : i32] : vector<2xi64>
          %96 = llvm.shufflevector %95, %1 [0, 0] : vector<2xi64> 
          %97 = llvm.add %96, %2 : vector<2xi64>
          %98 = builtin.unrealized_conversion_cast %97 : vector<2xi64> to vector<2xindex>
          %99 = vector.gather %82[%14, %14, %14, %14] [%98], %9, %8 : memref<?x2x1x1xf32, strided<[?, ?, ?, ?], offset: ?>>, vector<2xindex>, vector<2xi1>, vector<2xf32> into vector<2xf32>
          llvm.br ^bb3(%13 : i64)
        ^bb3(%100: i64):  // 2 preds: ^bb2, ^bb4
          %101 = llvm.icmp "slt" %100, %10 : i64
          llvm.cond_br %101, ^bb4, ^bb5
        ^bb4:  // pred: ^bb3
          %102 = llvm.extractelement %99[%100 : i64] : vector<2xf32>
          %103 = llvm.mul %93, %69 overflow<nsw, nuw> : i64
          %104 = llvm.mul %100, %68 overflow<nsw, nuw> : i64
          %105 = llvm.add %103, %104 overflow<nsw, nuw> : i64
          %106 = llvm.mul %67, %13 overflow<nsw, nuw> : i64
          %107 = llvm.add %105, %106 overflow<nsw, nuw> : i64
          %108 = llvm.add %107, %13 overflow<nsw, nuw> : i64
          %109 = llvm.getelementptr inbounds|nuw %66[%108] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %102, %109 : f32, !llvm.ptr
          %110 = llvm.add %100, %11 : i64
          llvm.br ^bb3(%110 : i64)
        ^bb5:  // pred: ^bb3
          %111 = llvm.add %91, %11 : i64
          llvm.br ^bb1(%111 : i64)
        ^bb6:  // pred: ^bb1
          llvm.return %0 : i32
        }
        llvm.func @main_dispatch_1_elementwise_broadcast_D_f32(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.poison : vector<3xi64>
          %1 = llvm.mlir.poison : vector<3xi32>
          %2 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xindex>) : vector<3xi64>
          %3 = llvm.mlir.constant(0 : i32) : i32
          %4 = llvm.mlir.poison : vector<4xi64>
          %5 = llvm.mlir.constant(dense<[0, 1, 2, 3]> : vector<4xindex>) : vector<4xi64>
          %6 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
          %7 = llvm.mlir.constant(true) : i1
          %8 = llvm.mlir.constant(1 : i64) : i64
          %9 = llvm.mlir.constant(1 : index) : i64
          %10 = llvm.mlir.constant(2 : index) : i64
          %11 = llvm.mlir.constant(-64 : index) : i64
          %12 = llvm.mlir.constant(-1 : index) : i64
          %13 = llvm.mlir.constant(64 : index) : i64
          %14 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %15 = llvm.mlir.constant(dense<0.000000e+00> : vector<3xf32>) : vector<3xf32>
          %16 = llvm.mlir.constant(dense<2> : vector<3xindex>) : vector<3xi64>
          %17 = llvm.mlir.constant(dense<0.000000e+00> : vector<4xf32>) : vector<4xf32>
          %18 = llvm.mlir.constant(dense<true> : vector<4xi1>) : vector<4xi1>
          %19 = llvm.mlir.constant(dense<2> : vector<4xindex>) : vector<4xi64>
          %20 = llvm.mlir.constant(4 : index) : i64
          %21 = llvm.mlir.constant(32 : i64) : i64
          %22 = llvm.mlir.constant(0 : index) : i64
          %23 = builtin.unrealized_conversion_cast %22 : i64 to index
          %24 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %25 = llvm.extractvalue %24[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %26 = llvm.load %25 : !llvm.ptr -> i32
          %27 = llvm.getelementptr %25[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %28 = llvm.load %27 : !llvm.ptr -> i32
          %29 = llvm.getelementptr %25[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %30 = llvm.load %29 : !llvm.ptr -> i32
          %31 = llvm.getelementptr %25[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %32 = llvm.load %31 : !llvm.ptr -> i32
          %33 = llvm.getelementptr %25[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %34 = llvm.load %33 : !llvm.ptr -> i32
          %35 = llvm.getelementptr %25[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %36 = llvm.load %35 : !llvm.ptr -> i32
          %37 = llvm.getelementptr %25[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %38 = llvm.load %37 : !llvm.ptr -> i32
          %39 = llvm.getelementptr %25[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %40 = llvm.load %39 : !llvm.ptr -> i32
          %41 = llvm.getelementptr %25[8] : (!llvm.ptr) -> !llvm.ptr, i32
          %42 = llvm.load %41 : !llvm.ptr -> i32
          %43 = llvm.getelementptr %25[9] : (!llvm.ptr) -> !llvm.ptr, i32
          %44 = llvm.load %43 : !llvm.ptr -> i32
          %45 = llvm.zext %26 : i32 to i64
          %46 = llvm.zext %28 : i32 to i64
          %47 = llvm.shl %46, %21 : i64
          %48 = llvm.or %45, %47 : i64
          %49 = llvm.zext %30 : i32 to i64
          %50 = llvm.zext %32 : i32 to i64
          %51 = llvm.shl %50, %21 : i64
          %52 = llvm.or %49, %51 : i64
          %53 = llvm.zext %34 : i32 to i64
          %54 = llvm.zext %36 : i32 to i64
          %55 = llvm.shl %54, %21 : i64
          %56 = llvm.or %53, %55 : i64
          %57 = llvm.zext %38 : i32 to i64
          %58 = llvm.zext %40 : i32 to i64
          %59 = llvm.shl %58, %21 : i64
          %60 = llvm.or %57, %59 : i64
          %61 = llvm.zext %42 : i32 to i64
          %62 = llvm.zext %44 : i32 to i64
          %63 = llvm.shl %62, %21 : i64
          %64 = llvm.or %61, %63 : i64
          %65 = llvm.extractvalue %24[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %66 = llvm.load %65 : !llvm.ptr -> !llvm.ptr
          %67 = llvm.mul %64, %8 : i64
          %68 = llvm.mul %67, %60 : i64
          %69 = llvm.mul %68, %9 : i64
          %70 = llvm.mul %69, %9 : i64
          %71 = llvm.mul %70, %10 : i64
          llvm.intr.assume %7 ["align"(%66, %13 : !llvm.ptr, i64)] : i1
          %72 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %73 = llvm.extractvalue %72[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %74 = llvm.getelementptr %73[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %75 = llvm.load %74 : !llvm.ptr -> !llvm.ptr
          llvm.intr.assume %7 ["align"(%75, %13 : !llvm.ptr, i64)] : i1
          %76 = llvm.add %67, %48 : i64
          %77 = llvm.insertvalue %66, %6[0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %78 = llvm.insertvalue %66, %77[1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %79 = llvm.insertvalue %76, %78[2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %80 = llvm.insertvalue %52, %79[3, 0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %81 = llvm.insertvalue %71, %80[4, 0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %82 = llvm.insertvalue %10, %81[3, 1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %83 = llvm.insertvalue %70, %82[4, 1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %84 = llvm.insertvalue %9, %83[3, 2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %85 = llvm.insertvalue %68, %84[4, 2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %86 = llvm.insertvalue %9, %85[3, 3] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %87 = llvm.insertvalue %67, %86[4, 3] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %88 = builtin.unrealized_conversion_cast %87 : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> to memref<?x2x1x1xf32, strided<[?, ?, ?, ?], offset: ?>>
          %89 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %90 = llvm.extractvalue %89[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %91 = llvm.zext %90 : i32 to i64
          %92 = llvm.mul %91, %13 overflow<nsw> : i64
          %93 = llvm.mul %91, %11 overflow<nsw> : i64
          %94 = llvm.add %93, %56 : i64
          %95 = llvm.icmp "slt" %94, %13 : i64
          %96 = llvm.select %95, %94, %13 : i1, i64
          %97 = llvm.icmp "slt" %96, %22 : i64
          %98 = llvm.sub %12, %96 : i64
          %99 = llvm.select %97, %98, %96 : i1, i64
          %100 = llvm.sdiv %99, %20 : i64
          %101 = llvm.sub %12, %100 : i64
          %102 = llvm.select %97, %101, %100 : i1, i64
          %103 = llvm.mul %102, %20 overflow<nsw> : i64
          llvm.br ^bb1(%22 : i64)
        ^bb1(%104: i64):  // 2 preds: ^bb0, ^bb2
          %105 = llvm.icmp "slt" %104, %103 : i64
          llvm.cond_br %105, ^bb2, ^bb3
        ^bb2:  // pred: ^bb1
          %106 = llvm.add %92, %104 : i64
          %107 = llvm.insertelement %106, %4[%3 : i32] : vector<4xi64>
          %108 = llvm.shufflevector %107, %4 [0, 0, 0, 0] : vector<4xi64> 
          %109 = llvm.add %108, %5 : vector<4xi64>
          %110 = llvm.srem %109, %19 : vector<4xi64>
          %111 = llvm.sdiv %109, %19 : vector<4xi64>
          %112 = llvm.mul %111, %19 : vector<4xi64>
          %113 = llvm.add %110, %112 : vector<4xi64>
          %114 = builtin.unrealized_conversion_cast %113 : vector<4xi64> to vector<4xindex>
          %115 = vector.gather %88[%23, %23, %23, %23] [%114], %18, %17 : memref<?x2x1x1xf32, strided<[?, ?, ?, ?], offset: ?>>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
          %116 = llvm.getelementptr %75[%106] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %115, %116 {alignment = 4 : i64} : vector<4xf32>, !llvm.ptr
          %117 = llvm.add %104, %20 : i64
          llvm.br ^bb1(%117 : i64)
        ^bb3:  // pred: ^bb1
          llvm.br ^bb4(%103 : i64)
        ^bb4(%118: i64):  // 2 preds: ^bb3, ^bb5
          %119 = llvm.icmp "slt" %118, %96 : i64
          llvm.cond_br %119, ^bb5, ^bb6
        ^bb5:  // pred: ^bb4
          %120 = llvm.sub %96, %118 : i64
          %121 = llvm.trunc %120 : i64 to i32
          %122 = llvm.insertelement %121, %1[%3 : i32] : vector<3xi32>
          %123 = llvm.shufflevector %122, %1 [0, 0, 0] : vector<3xi32> 
          %124 = llvm.icmp "sgt" %123, %14 : vector<3xi32>
          %125 = llvm.add %92, %118 : i64
          %126 = llvm.insertelement %125, %0[%3 : i32] : vector<3xi64>
          %127 = llvm.shufflevector %126, %0 [0, 0, 0] : vector<3xi64> 
          %128 = llvm.add %127, %2 : vector<3xi64>
          %129 = llvm.srem %128, %16 : vector<3xi64>
          %130 = llvm.sdiv %128, %16 : vector<3xi64>
          %131 = llvm.mul %130, %16 : vector<3xi64>
          %132 = llvm.add %129, %131 : vector<3xi64>
          %133 = builtin.unrealized_conversion_cast %132 : vector<3xi64> to vector<3xindex>
          %134 = vector.gather %88[%23, %23, %23, %23] [%133], %124, %15 : memref<?x2x1x1xf32, strided<[?, ?, ?, ?], offset: ?>>, vector<3xindex>, vector<3xi1>, vector<3xf32> into vector<3xf32>
          %135 = llvm.getelementptr %75[%125] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store %134, %135, %124 {alignment = 4 : i32} : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %136 = llvm.add %118, %20 : i64
          llvm.br ^bb4(%136 : i64)
        ^bb6:  // pred: ^bb4
          llvm.return %3 : i32
        }
        llvm.func @main_dispatch_2_slow_memcpy(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.constant(0 : i32) : i32
          %1 = llvm.mlir.constant(1 : i64) : i64
          %2 = llvm.mlir.constant(true) : i1
          %3 = llvm.mlir.constant(-64 : index) : i64
          %4 = llvm.mlir.constant(64 : index) : i64
          %5 = llvm.mlir.constant(2 : index) : i64
          %6 = llvm.mlir.constant(1 : index) : i64
          %7 = llvm.mlir.constant(32 : i64) : i64
          %8 = llvm.mlir.constant(0 : index) : i64
          %9 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %10 = llvm.extractvalue %9[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %11 = llvm.load %10 : !llvm.ptr -> i32
          %12 = llvm.getelementptr %10[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %13 = llvm.load %12 : !llvm.ptr -> i32
          %14 = llvm.getelementptr %10[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %15 = llvm.load %14 : !llvm.ptr -> i32
          %16 = llvm.getelementptr %10[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %17 = llvm.load %16 : !llvm.ptr -> i32
          %18 = llvm.getelementptr %10[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %19 = llvm.load %18 : !llvm.ptr -> i32
          %20 = llvm.getelementptr %10[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %21 = llvm.load %20 : !llvm.ptr -> i32
          %22 = llvm.getelementptr %10[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %23 = llvm.load %22 : !llvm.ptr -> i32
          %24 = llvm.getelementptr %10[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %25 = llvm.load %24 : !llvm.ptr -> i32
          %26 = llvm.zext %11 : i32 to i64
          %27 = llvm.zext %13 : i32 to i64
          %28 = llvm.shl %27, %7 : i64
          %29 = llvm.or %26, %28 : i64
          %30 = llvm.zext %15 : i32 to i64
          %31 = llvm.zext %17 : i32 to i64
          %32 = llvm.shl %31, %7 : i64
          %33 = llvm.or %30, %32 : i64
          %34 = llvm.zext %19 : i32 to i64
          %35 = llvm.zext %21 : i32 to i64
          %36 = llvm.shl %35, %7 : i64
          %37 = llvm.or %34, %36 : i64
          %38 = llvm.zext %23 : i32 to i64
          %39 = llvm.zext %25 : i32 to i64
          %40 = llvm.shl %39, %7 : i64
          %41 = llvm.or %38, %40 : i64
          %42 = llvm.extractvalue %9[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %43 = llvm.load %42 : !llvm.ptr -> !llvm.ptr
          llvm.intr.assume %2 ["align"(%43, %4 : !llvm.ptr, i64)] : i1
          %44 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %45 = llvm.extractvalue %44[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %46 = llvm.getelementptr %45[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %47 = llvm.load %46 : !llvm.ptr -> !llvm.ptr
          %48 = llvm.mul %41, %1 : i64
          %49 = llvm.mul %48, %37 : i64
          %50 = llvm.mul %49, %5 : i64
          llvm.intr.assume %2 ["align"(%47, %4 : !llvm.ptr, i64)] : i1
          %51 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %52 = llvm.extractvalue %51[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %53 = llvm.zext %52 : i32 to i64
          %54 = llvm.mul %53, %4 overflow<nsw> : i64
          %55 = llvm.mul %53, %3 overflow<nsw> : i64
          %56 = llvm.add %55, %33 : i64
          %57 = llvm.icmp "slt" %56, %4 : i64
          %58 = llvm.select %57, %56, %4 : i1, i64
          llvm.br ^bb1(%8 : i64)
        ^bb1(%59: i64):  // 2 preds: ^bb0, ^bb5
          %60 = llvm.icmp "slt" %59, %58 : i64
          llvm.cond_br %60, ^bb2, ^bb6
        ^bb2:  // pred: ^bb1
          %61 = llvm.add %54, %59 : i64
          %62 = llvm.mul %61, %5 : i64
          %63 = llvm.add %62, %8 : i64
          %64 = llvm.getelementptr %43[%63] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %65 = llvm.load %64 {alignment = 4 : i64} : !llvm.ptr -> vector<2xf32>
          llvm.br ^bb3(%8 : i64)
        ^bb3(%66: i64):  // 2 preds: ^bb2, ^bb4
          %67 = llvm.icmp "slt" %66, %5 : i64
          llvm.cond_br %67, ^bb4, ^bb5
        ^bb4:  // pred: ^bb3
          %68 = llvm.extractelement %65[%66 : i64] : vector<2xf32>
          %69 = llvm.mul %61, %50 overflow<nsw, nuw> : i64
          %70 = llvm.mul %66, %49 overflow<nsw, nuw> : i64
          %71 = llvm.add %69, %70 overflow<nsw, nuw> : i64
          %72 = llvm.mul %48, %8 overflow<nsw, nuw> : i64
          %73 = llvm.add %71, %72 overflow<nsw, nuw> : i64
          %74 = llvm.add %73, %29 overflow<nsw, nuw> : i64
          %75 = llvm.getelementptr inbounds|nuw %47[%74] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %68, %75 : f32, !llvm.ptr
          %76 = llvm.add %66, %6 : i64
          llvm.br ^bb3(%76 : i64)
        ^bb5:  // pred: ^bb3
          %77 = llvm.add %59, %6 : i64
          llvm.br ^bb1(%77 : i64)
        ^bb6:  // pred: ^bb1
          llvm.return %0 : i32
        }
        llvm.func @main_dispatch_3_slow_memcpy(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.constant(0 : i32) : i32
          %1 = llvm.mlir.poison : vector<3xi32>
          %2 = llvm.mlir.constant(8 : i64) : i64
          %3 = llvm.mlir.constant(true) : i1
          %4 = llvm.mlir.constant(1 : i64) : i64
          %5 = llvm.mlir.constant(-64 : index) : i64
          %6 = llvm.mlir.constant(-1 : index) : i64
          %7 = llvm.mlir.constant(2 : index) : i64
          %8 = llvm.mlir.constant(64 : index) : i64
          %9 = llvm.mlir.poison : vector<3xf32>
          %10 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %11 = llvm.mlir.constant(4 : index) : i64
          %12 = llvm.mlir.constant(1 : index) : i64
          %13 = llvm.mlir.constant(32 : i64) : i64
          %14 = llvm.mlir.constant(0 : index) : i64
          %15 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %16 = llvm.extractvalue %15[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %17 = llvm.load %16 : !llvm.ptr -> i32
          %18 = llvm.getelementptr %16[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %19 = llvm.load %18 : !llvm.ptr -> i32
          %20 = llvm.getelementptr %16[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %21 = llvm.load %20 : !llvm.ptr -> i32
          %22 = llvm.getelementptr %16[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %23 = llvm.load %22 : !llvm.ptr -> i32
          %24 = llvm.getelementptr %16[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %25 = llvm.load %24 : !llvm.ptr -> i32
          %26 = llvm.getelementptr %16[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %27 = llvm.load %26 : !llvm.ptr -> i32
          %28 = llvm.getelementptr %16[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %29 = llvm.load %28 : !llvm.ptr -> i32
          %30 = llvm.getelementptr %16[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %31 = llvm.load %30 : !llvm.ptr -> i32
          %32 = llvm.zext %17 : i32 to i64
          %33 = llvm.zext %19 : i32 to i64
          %34 = llvm.shl %33, %13 : i64
          %35 = llvm.or %32, %34 : i64
          %36 = llvm.zext %21 : i32 to i64
          %37 = llvm.zext %23 : i32 to i64
          %38 = llvm.shl %37, %13 : i64
          %39 = llvm.or %36, %38 : i64
          %40 = llvm.zext %25 : i32 to i64
          %41 = llvm.zext %27 : i32 to i64
          %42 = llvm.shl %41, %13 : i64
          %43 = llvm.or %40, %42 : i64
          %44 = llvm.zext %29 : i32 to i64
          %45 = llvm.zext %31 : i32 to i64
          %46 = llvm.shl %45, %13 : i64
          %47 = llvm.or %44, %46 : i64
          %48 = llvm.extractvalue %15[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %49 = llvm.load %48 : !llvm.ptr -> !llvm.ptr
          %50 = llvm.mul %47, %4 : i64
          %51 = llvm.mul %50, %39 : i64
          %52 = llvm.mul %51, %7 : i64
          llvm.intr.assume %3 ["align"(%49, %8 : !llvm.ptr, i64)] : i1
          %53 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %54 = llvm.extractvalue %53[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %55 = llvm.getelementptr %54[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %56 = llvm.load %55 : !llvm.ptr -> !llvm.ptr
          %57 = llvm.mul %35, %2 : i64
          %58 = llvm.udiv %57, %13 : i64
          %59 = llvm.mul %50, %7 : i64
          %60 = llvm.getelementptr %56[%58] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.assume %3 ["align"(%60, %11 : !llvm.ptr, i64)] : i1
          %61 = llvm.icmp "sle" %47, %14 : i64
          %62 = llvm.sub %14, %47 : i64
          %63 = llvm.sub %47, %12 : i64
          %64 = llvm.select %61, %62, %63 : i1, i64
          %65 = llvm.sdiv %64, %8 : i64
          %66 = llvm.sub %14, %65 : i64
          %67 = llvm.add %65, %12 : i64
          %68 = llvm.select %61, %66, %67 : i1, i64
          %69 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %70 = llvm.extractvalue %69[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %71 = llvm.zext %70 : i32 to i64
          %72 = llvm.mul %68, %7 overflow<nsw, nuw> : i64
          %73 = llvm.sdiv %71, %72 : i64
          %74 = llvm.mul %73, %72 : i64
          %75 = llvm.icmp "ne" %71, %74 : i64
          %76 = llvm.icmp "slt" %71, %14 : i64
          %77 = llvm.icmp "slt" %72, %14 : i64
          %78 = llvm.icmp "ne" %76, %77 : i1
          %79 = llvm.and %75, %78 : i1
          %80 = llvm.add %73, %6 : i64
          %81 = llvm.select %79, %80, %73 : i1, i64
          %82 = llvm.srem %71, %72 : i64
          %83 = llvm.icmp "slt" %82, %14 : i64
          %84 = llvm.add %82, %72 overflow<nsw> : i64
          %85 = llvm.select %83, %84, %82 : i1, i64
          %86 = llvm.sdiv %85, %68 : i64
          %87 = llvm.srem %71, %68 : i64
          %88 = llvm.icmp "slt" %87, %14 : i64
          %89 = llvm.add %87, %68 overflow<nsw> : i64
          %90 = llvm.select %88, %89, %87 : i1, i64
          %91 = llvm.mul %81, %8 overflow<nsw> : i64
          %92 = llvm.mul %90, %8 overflow<nsw> : i64
          %93 = llvm.mul %81, %5 overflow<nsw> : i64
          %94 = llvm.add %93, %43 : i64
          %95 = llvm.icmp "slt" %94, %8 : i64
          %96 = llvm.select %95, %94, %8 : i1, i64
          %97 = llvm.mul %90, %5 overflow<nsw> : i64
          %98 = llvm.add %97, %47 : i64
          %99 = llvm.icmp "slt" %98, %8 : i64
          %100 = llvm.select %99, %98, %8 : i1, i64
          %101 = llvm.icmp "slt" %100, %14 : i64
          %102 = llvm.sub %6, %100 : i64
          %103 = llvm.select %101, %102, %100 : i1, i64
          %104 = llvm.sdiv %103, %11 : i64
          %105 = llvm.sub %6, %104 : i64
          %106 = llvm.select %101, %105, %104 : i1, i64
          %107 = llvm.mul %106, %11 overflow<nsw> : i64
          llvm.br ^bb1(%14 : i64)
        ^bb1(%108: i64):  // 2 preds: ^bb0, ^bb6
          %109 = llvm.icmp "slt" %108, %96 : i64
          llvm.cond_br %109, ^bb2(%14 : i64), ^bb7
        ^bb2(%110: i64):  // 2 preds: ^bb1, ^bb3
          %111 = llvm.icmp "slt" %110, %107 : i64
          llvm.cond_br %111, ^bb3, ^bb4(%107 : i64)
        ^bb3:  // pred: ^bb2
          %112 = llvm.add %91, %108 : i64
          %113 = llvm.add %92, %110 : i64
          %114 = llvm.mul %112, %52 : i64
          %115 = llvm.mul %86, %51 : i64
          %116 = llvm.add %114, %115 : i64
          %117 = llvm.mul %50, %12 : i64
          %118 = llvm.add %116, %117 : i64
          %119 = llvm.add %118, %113 : i64
          %120 = llvm.getelementptr %49[%119] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %121 = llvm.load %120 {alignment = 4 : i64} : !llvm.ptr -> vector<4xf32>
          %122 = llvm.mul %112, %59 : i64
          %123 = llvm.mul %86, %50 : i64
          %124 = llvm.add %122, %123 : i64
          %125 = llvm.add %124, %113 : i64
          %126 = llvm.getelementptr %60[%125] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %121, %126 {alignment = 4 : i64} : vector<4xf32>, !llvm.ptr
          %127 = llvm.add %110, %11 : i64
          llvm.br ^bb2(%127 : i64)
        ^bb4(%128: i64):  // 2 preds: ^bb2, ^bb5
          %129 = llvm.icmp "slt" %128, %100 : i64
          llvm.cond_br %129, ^bb5, ^bb6
        ^bb5:  // pred: ^bb4
          %130 = llvm.sub %100, %128 : i64
          %131 = llvm.trunc %130 : i64 to i32
          %132 = llvm.insertelement %131, %1[%0 : i32] : vector<3xi32>
          %133 = llvm.shufflevector %132, %1 [0, 0, 0] : vector<3xi32> 
          %134 = llvm.icmp "sgt" %133, %10 : vector<3xi32>
          %135 = llvm.add %91, %108 : i64
          %136 = llvm.add %92, %128 : i64
          %137 = llvm.mul %135, %52 : i64
          %138 = llvm.mul %86, %51 : i64
          %139 = llvm.add %137, %138 : i64
          %140 = llvm.mul %50, %12 : i64
          %141 = llvm.add %139, %140 : i64
          %142 = llvm.add %141, %136 : i64
          %143 = llvm.getelementptr %49[%142] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %144 = llvm.intr.masked.load %143, %134, %9 {alignment = 4 : i32} : (!llvm.ptr, vector<3xi1>, vector<3xf32>) -> vector<3xf32>
          %145 = llvm.mul %135, %59 : i64
          %146 = llvm.mul %86, %50 : i64
          %147 = llvm.add %145, %146 : i64
          %148 = llvm.add %147, %136 : i64
          %149 = llvm.getelementptr %60[%148] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store %144, %149, %134 {alignment = 4 : i32} : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %150 = llvm.add %128, %11 : i64
          llvm.br ^bb4(%150 : i64)
        ^bb6:  // pred: ^bb4
          %151 = llvm.add %108, %12 : i64
          llvm.br ^bb1(%151 : i64)
        ^bb7:  // pred: ^bb1
          llvm.return %0 : i32
        }
        llvm.func @main_dispatch_4_elementwise_broadcast_D_f32(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.poison : vector<3xi32>
          %1 = llvm.mlir.poison : vector<3xi64>
          %2 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xindex>) : vector<3xi64>
          %3 = llvm.mlir.poison : vector<4xf32>
          %4 = llvm.mlir.constant(3 : i64) : i64
          %5 = llvm.mlir.constant(2 : i64) : i64
          %6 = llvm.mlir.constant(0 : i64) : i64
          %7 = llvm.mlir.constant(0 : i32) : i32
          %8 = llvm.mlir.poison : vector<4xi64>
          %9 = llvm.mlir.constant(dense<[0, 1, 2, 3]> : vector<4xindex>) : vector<4xi64>
          %10 = llvm.mlir.constant(true) : i1
          %11 = llvm.mlir.constant(1 : i64) : i64
          %12 = llvm.mlir.constant(1 : index) : i64
          %13 = llvm.mlir.constant(2 : index) : i64
          %14 = llvm.mlir.constant(8 : i64) : i64
          %15 = llvm.mlir.constant(-64 : index) : i64
          %16 = llvm.mlir.constant(-1 : index) : i64
          %17 = llvm.mlir.constant(64 : index) : i64
          %18 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %19 = llvm.mlir.constant(dense<0.000000e+00> : vector<3xf32>) : vector<3xf32>
          %20 = llvm.mlir.constant(dense<2> : vector<3xindex>) : vector<3xi64>
          %21 = llvm.mlir.constant(dense<2> : vector<4xindex>) : vector<4xi64>
          %22 = llvm.mlir.constant(4 : index) : i64
          %23 = llvm.mlir.constant(32 : i64) : i64
          %24 = llvm.mlir.constant(0 : index) : i64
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
          %38 = llvm.getelementptr %26[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %39 = llvm.load %38 : !llvm.ptr -> i32
          %40 = llvm.getelementptr %26[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %41 = llvm.load %40 : !llvm.ptr -> i32
          %42 = llvm.zext %27 : i32 to i64
          %43 = llvm.zext %29 : i32 to i64
          %44 = llvm.shl %43, %23 : i64
          %45 = llvm.or %42, %44 : i64
          %46 = llvm.zext %31 : i32 to i64
          %47 = llvm.zext %33 : i32 to i64
          %48 = llvm.shl %47, %23 : i64
          %49 = llvm.or %46, %48 : i64
          %50 = llvm.zext %35 : i32 to i64
          %51 = llvm.zext %37 : i32 to i64
          %52 = llvm.shl %51, %23 : i64
          %53 = llvm.or %50, %52 : i64
          %54 = llvm.zext %39 : i32 to i64
          %55 = llvm.zext %41 : i32 to i64
          %56 = llvm.shl %55, %23 : i64
          %57 = llvm.or %54, %56 : i64
          %58 = llvm.extractvalue %25[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %59 = llvm.load %58 : !llvm.ptr -> !llvm.ptr
          %60 = llvm.mul %45, %14 : i64
          %61 = llvm.udiv %60, %23 : i64
          %62 = llvm.mul %57, %11 : i64
          %63 = llvm.mul %62, %12 : i64
          %64 = llvm.mul %63, %13 : i64
          %65 = llvm.getelementptr %59[%61] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.assume %10 ["align"(%65, %22 : !llvm.ptr, i64)] : i1
          %66 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %67 = llvm.extractvalue %66[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %68 = llvm.getelementptr %67[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %69 = llvm.load %68 : !llvm.ptr -> !llvm.ptr
          %70 = llvm.mul %49, %14 : i64
          %71 = llvm.udiv %70, %23 : i64
          %72 = llvm.getelementptr %69[%71] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.assume %10 ["align"(%72, %22 : !llvm.ptr, i64)] : i1
          %73 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %74 = llvm.extractvalue %73[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %75 = llvm.zext %74 : i32 to i64
          %76 = llvm.mul %75, %17 overflow<nsw> : i64
          %77 = llvm.mul %75, %15 overflow<nsw> : i64
          %78 = llvm.add %77, %53 : i64
          %79 = llvm.icmp "slt" %78, %17 : i64
          %80 = llvm.select %79, %78, %17 : i1, i64
          %81 = llvm.icmp "slt" %80, %24 : i64
          %82 = llvm.sub %16, %80 : i64
          %83 = llvm.select %81, %82, %80 : i1, i64
          %84 = llvm.sdiv %83, %22 : i64
          %85 = llvm.sub %16, %84 : i64
          %86 = llvm.select %81, %85, %84 : i1, i64
          %87 = llvm.mul %86, %22 overflow<nsw> : i64
          %88 = llvm.insertelement %57, %8[%7 : i32] : vector<4xi64>
          %89 = llvm.shufflevector %88, %8 [0, 0, 0, 0] : vector<4xi64> 
          llvm.br ^bb1(%24 : i64)
        ^bb1(%90: i64):  // 2 preds: ^bb0, ^bb2
          %91 = llvm.icmp "slt" %90, %87 : i64
          llvm.cond_br %91, ^bb2, ^bb3
        ^bb2:  // pred: ^bb1
          %92 = llvm.add %76, %90 : i64
          %93 = llvm.insertelement %92, %8[%7 : i32] : vector<4xi64>
          %94 = llvm.shufflevector %93, %8 [0, 0, 0, 0] : vector<4xi64> 
          %95 = llvm.add %94, %9 : vector<4xi64>
          %96 = llvm.srem %95, %89 : vector<4xi64>
          %97 = llvm.sdiv %95, %89 : vector<4xi64>
          %98 = llvm.srem %97, %21 : vector<4xi64>
          %99 = llvm.sdiv %97, %21 : vector<4xi64>
          %100 = llvm.mul %99, %21 : vector<4xi64>
          %101 = llvm.add %98, %100 : vector<4xi64>
          %102 = llvm.mul %101, %89 : vector<4xi64>
          %103 = llvm.add %96, %102 : vector<4xi64>
          %104 = llvm.extractelement %103[%6 : i64] : vector<4xi64>
          %105 = llvm.mul %64, %24 : i64
          %106 = llvm.mul %63, %24 : i64
          %107 = llvm.add %105, %106 : i64
          %108 = llvm.mul %62, %24 : i64
          %109 = llvm.add %107, %108 : i64
          %110 = llvm.add %109, %104 : i64
          %111 = llvm.getelementptr %65[%110] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %112 = llvm.load %111 {alignment = 4 : i64} : !llvm.ptr -> vector<1xf32>
          %113 = llvm.extractelement %112[%6 : i64] : vector<1xf32>
          %114 = llvm.extractelement %103[%11 : i64] : vector<4xi64>
          %115 = llvm.add %109, %114 : i64
          %116 = llvm.getelementptr %65[%115] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %117 = llvm.load %116 {alignment = 4 : i64} : !llvm.ptr -> vector<1xf32>
          %118 = llvm.extractelement %117[%6 : i64] : vector<1xf32>
          %119 = llvm.extractelement %103[%5 : i64] : vector<4xi64>
          %120 = llvm.add %109, %119 : i64
          %121 = llvm.getelementptr %65[%120] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %122 = llvm.load %121 {alignment = 4 : i64} : !llvm.ptr -> vector<1xf32>
          %123 = llvm.extractelement %122[%6 : i64] : vector<1xf32>
          %124 = llvm.extractelement %103[%4 : i64] : vector<4xi64>
          %125 = llvm.add %109, %124 : i64
          %126 = llvm.getelementptr %65[%125] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %127 = llvm.load %126 {alignment = 4 : i64} : !llvm.ptr -> vector<1xf32>
          %128 = llvm.extractelement %127[%6 : i64] : vector<1xf32>
          %129 = llvm.insertelement %113, %3[%6 : i64] : vector<4xf32>
          %130 = llvm.insertelement %118, %129[%11 : i64] : vector<4xf32>
          %131 = llvm.insertelement %123, %130[%5 : i64] : vector<4xf32>
          %132 = llvm.insertelement %128, %131[%4 : i64] : vector<4xf32>
          %133 = llvm.getelementptr %72[%92] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %132, %133 {alignment = 4 : i64} : vector<4xf32>, !llvm.ptr
          %134 = llvm.add %90, %22 : i64
          llvm.br ^bb1(%134 : i64)
        ^bb3:  // pred: ^bb1
          %135 = llvm.insertelement %57, %1[%7 : i32] : vector<3xi64>
          %136 = llvm.shufflevector %135, %1 [0, 0, 0] : vector<3xi64> 
          llvm.br ^bb4(%87 : i64)
        ^bb4(%137: i64):  // 2 preds: ^bb3, ^bb11
          %138 = llvm.icmp "slt" %137, %80 : i64
          llvm.cond_br %138, ^bb5, ^bb12
        ^bb5:  // pred: ^bb4
          %139 = llvm.sub %80, %137 : i64
          %140 = llvm.trunc %139 : i64 to i32
          %141 = llvm.insertelement %140, %0[%7 : i32] : vector<3xi32>
          %142 = llvm.shufflevector %141, %0 [0, 0, 0] : vector<3xi32> 
          %143 = llvm.icmp "sgt" %142, %18 : vector<3xi32>
          %144 = llvm.add %76, %137 : i64
          %145 = llvm.insertelement %144, %1[%7 : i32] : vector<3xi64>
          %146 = llvm.shufflevector %145, %1 [0, 0, 0] : vector<3xi64> 
          %147 = llvm.add %146, %2 : vector<3xi64>
          %148 = llvm.srem %147, %136 : vector<3xi64>
          %149 = llvm.sdiv %147, %136 : vector<3xi64>
          %150 = llvm.srem %149, %20 : vector<3xi64>
          %151 = llvm.sdiv %149, %20 : vector<3xi64>
          %152 = llvm.mul %151, %20 : vector<3xi64>
          %153 = llvm.add %150, %152 : vector<3xi64>
          %154 = llvm.mul %153, %136 : vector<3xi64>
          %155 = llvm.add %148, %154 : vector<3xi64>
          %156 = llvm.extractelement %143[%6 : i64] : vector<3xi1>
          %157 = llvm.extractelement %155[%6 : i64] : vector<3xi64>
          llvm.cond_br %156, ^bb6, ^bb7(%19 : vector<3xf32>)
        ^bb6:  // pred: ^bb5
          %158 = llvm.mul %64, %24 : i64
          %159 = llvm.mul %63, %24 : i64
          %160 = llvm.add %158, %159 : i64
          %161 = llvm.mul %62, %24 : i64
          %162 = llvm.add %160, %161 : i64
          %163 = llvm.add %162, %157 : i64
          %164 = llvm.getelementptr %65[%163] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %165 = llvm.load %164 {alignment = 4 : i64} : !llvm.ptr -> vector<1xf32>
          %166 = llvm.extractelement %165[%6 : i64] : vector<1xf32>
          %167 = llvm.insertelement %166, %19[%6 : i64] : vector<3xf32>
          llvm.br ^bb7(%167 : vector<3xf32>)
        ^bb7(%168: vector<3xf32>):  // 2 preds: ^bb5, ^bb6
          %169 = llvm.extractelement %143[%11 : i64] : vector<3xi1>
          %170 = llvm.extractelement %155[%11 : i64] : vector<3xi64>
          llvm.cond_br %169, ^bb8, ^bb9(%168 : vector<3xf32>)
        ^bb8:  // pred: ^bb7
          %171 = llvm.mul %64, %24 : i64
          %172 = llvm.mul %63, %24 : i64
          %173 = llvm.add %171, %172 : i64
          %174 = llvm.mul %62, %24 : i64
          %175 = llvm.add %173, %174 : i64
          %176 = llvm.add %175, %170 : i64
          %177 = llvm.getelementptr %65[%176] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %178 = llvm.load %177 {alignment = 4 : i64} : !llvm.ptr -> vector<1xf32>
          %179 = llvm.extractelement %178[%6 : i64] : vector<1xf32>
          %180 = llvm.insertelement %179, %168[%11 : i64] : vector<3xf32>
          llvm.br ^bb9(%180 : vector<3xf32>)
        ^bb9(%181: vector<3xf32>):  // 2 preds: ^bb7, ^bb8
          %182 = llvm.extractelement %143[%5 : i64] : vector<3xi1>
          %183 = llvm.extractelement %155[%5 : i64] : vector<3xi64>
          llvm.cond_br %182, ^bb10, ^bb11(%181 : vector<3xf32>)
        ^bb10:  // pred: ^bb9
          %184 = llvm.mul %64, %24 : i64
          %185 = llvm.mul %63, %24 : i64
          %186 = llvm.add %184, %185 : i64
          %187 = llvm.mul %62, %24 : i64
          %188 = llvm.add %186, %187 : i64
          %189 = llvm.add %188, %183 : i64
          %190 = llvm.getelementptr %65[%189] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %191 = llvm.load %190 {alignment = 4 : i64} : !llvm.ptr -> vector<1xf32>
          %192 = llvm.extractelement %191[%6 : i64] : vector<1xf32>
          %193 = llvm.insertelement %192, %181[%5 : i64] : vector<3xf32>
          llvm.br ^bb11(%193 : vector<3xf32>)
        ^bb11(%194: vector<3xf32>):  // 2 preds: ^bb9, ^bb10
          %195 = llvm.getelementptr %72[%144] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store %194, %195, %143 {alignment = 4 : i32} : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %196 = llvm.add %137, %22 : i64
          llvm.br ^bb4(%196 : i64)
        ^bb12:  // pred: ^bb4
          llvm.return %7 : i32
        }
        llvm.func @main_dispatch_5_slow_memcpy(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.constant(0 : i32) : i32
          %1 = llvm.mlir.poison : vector<3xi32>
          %2 = llvm.mlir.constant(true) : i1
          %3 = llvm.mlir.constant(1 : i64) : i64
          %4 = llvm.mlir.constant(8 : i64) : i64
          %5 = llvm.mlir.constant(-64 : index) : i64
          %6 = llvm.mlir.constant(-1 : index) : i64
          %7 = llvm.mlir.constant(2 : index) : i64
          %8 = llvm.mlir.constant(64 : index) : i64
          %9 = llvm.mlir.poison : vector<3xf32>
          %10 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %11 = llvm.mlir.constant(4 : index) : i64
          %12 = llvm.mlir.constant(1 : index) : i64
          %13 = llvm.mlir.constant(32 : i64) : i64
          %14 = llvm.mlir.constant(0 : index) : i64
          %15 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %16 = llvm.extractvalue %15[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %17 = llvm.load %16 : !llvm.ptr -> i32
          %18 = llvm.getelementptr %16[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %19 = llvm.load %18 : !llvm.ptr -> i32
          %20 = llvm.getelementptr %16[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %21 = llvm.load %20 : !llvm.ptr -> i32
          %22 = llvm.getelementptr %16[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %23 = llvm.load %22 : !llvm.ptr -> i32
          %24 = llvm.getelementptr %16[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %25 = llvm.load %24 : !llvm.ptr -> i32
          %26 = llvm.getelementptr %16[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %27 = llvm.load %26 : !llvm.ptr -> i32
          %28 = llvm.getelementptr %16[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %29 = llvm.load %28 : !llvm.ptr -> i32
          %30 = llvm.getelementptr %16[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %31 = llvm.load %30 : !llvm.ptr -> i32
          %32 = llvm.getelementptr %16[8] : (!llvm.ptr) -> !llvm.ptr, i32
          %33 = llvm.load %32 : !llvm.ptr -> i32
          %34 = llvm.getelementptr %16[9] : (!llvm.ptr) -> !llvm.ptr, i32
          %35 = llvm.load %34 : !llvm.ptr -> i32
          %36 = llvm.zext %17 : i32 to i64
          %37 = llvm.zext %19 : i32 to i64
          %38 = llvm.shl %37, %13 : i64
          %39 = llvm.or %36, %38 : i64
          %40 = llvm.zext %21 : i32 to i64
          %41 = llvm.zext %23 : i32 to i64
          %42 = llvm.shl %41, %13 : i64
          %43 = llvm.or %40, %42 : i64
          %44 = llvm.zext %25 : i32 to i64
          %45 = llvm.zext %27 : i32 to i64
          %46 = llvm.shl %45, %13 : i64
          %47 = llvm.or %44, %46 : i64
          %48 = llvm.zext %29 : i32 to i64
          %49 = llvm.zext %31 : i32 to i64
          %50 = llvm.shl %49, %13 : i64
          %51 = llvm.or %48, %50 : i64
          %52 = llvm.zext %33 : i32 to i64
          %53 = llvm.zext %35 : i32 to i64
          %54 = llvm.shl %53, %13 : i64
          %55 = llvm.or %52, %54 : i64
          %56 = llvm.extractvalue %15[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %57 = llvm.load %56 : !llvm.ptr -> !llvm.ptr
          %58 = llvm.mul %39, %4 : i64
          %59 = llvm.udiv %58, %13 : i64
          %60 = llvm.mul %43, %3 : i64
          %61 = llvm.mul %60, %7 : i64
          %62 = llvm.getelementptr %57[%59] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.assume %2 ["align"(%62, %11 : !llvm.ptr, i64)] : i1
          %63 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %64 = llvm.extractvalue %63[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %65 = llvm.getelementptr %64[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %66 = llvm.load %65 : !llvm.ptr -> !llvm.ptr
          %67 = llvm.mul %55, %3 : i64
          %68 = llvm.mul %67, %51 : i64
          %69 = llvm.mul %68, %7 : i64
          llvm.intr.assume %2 ["align"(%66, %8 : !llvm.ptr, i64)] : i1
          %70 = llvm.icmp "sle" %43, %14 : i64
          %71 = llvm.sub %14, %43 : i64
          %72 = llvm.sub %43, %12 : i64
          %73 = llvm.select %70, %71, %72 : i1, i64
          %74 = llvm.sdiv %73, %8 : i64
          %75 = llvm.sub %14, %74 : i64
          %76 = llvm.add %74, %12 : i64
          %77 = llvm.select %70, %75, %76 : i1, i64
          %78 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %79 = llvm.extractvalue %78[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %80 = llvm.zext %79 : i32 to i64
          %81 = llvm.mul %77, %7 overflow<nsw, nuw> : i64
          %82 = llvm.sdiv %80, %81 : i64
          %83 = llvm.mul %82, %81 : i64
          %84 = llvm.icmp "ne" %80, %83 : i64
          %85 = llvm.icmp "slt" %80, %14 : i64
          %86 = llvm.icmp "slt" %81, %14 : i64
          %87 = llvm.icmp "ne" %85, %86 : i1
          %88 = llvm.and %84, %87 : i1
          %89 = llvm.add %82, %6 : i64
          %90 = llvm.select %88, %89, %82 : i1, i64
          %91 = llvm.srem %80, %81 : i64
          %92 = llvm.icmp "slt" %91, %14 : i64
          %93 = llvm.add %91, %81 overflow<nsw> : i64
          %94 = llvm.select %92, %93, %91 : i1, i64
          %95 = llvm.sdiv %94, %77 : i64
          %96 = llvm.srem %80, %77 : i64
          %97 = llvm.icmp "slt" %96, %14 : i64
          %98 = llvm.add %96, %77 overflow<nsw> : i64
          %99 = llvm.select %97, %98, %96 : i1, i64
          %100 = llvm.mul %90, %8 overflow<nsw> : i64
          %101 = llvm.mul %99, %8 overflow<nsw> : i64
          %102 = llvm.mul %90, %5 overflow<nsw> : i64
          %103 = llvm.add %102, %47 : i64
          %104 = llvm.icmp "slt" %103, %8 : i64
          %105 = llvm.select %104, %103, %8 : i1, i64
          %106 = llvm.mul %99, %5 overflow<nsw> : i64
          %107 = llvm.add %106, %43 : i64
          %108 = llvm.icmp "slt" %107, %8 : i64
          %109 = llvm.select %108, %107, %8 : i1, i64
          %110 = llvm.icmp "slt" %109, %14 : i64
          %111 = llvm.sub %6, %109 : i64
          %112 = llvm.select %110, %111, %109 : i1, i64
          %113 = llvm.sdiv %112, %11 : i64
          %114 = llvm.sub %6, %113 : i64
          %115 = llvm.select %110, %114, %113 : i1, i64
          %116 = llvm.mul %115, %11 overflow<nsw> : i64
          llvm.br ^bb1(%14 : i64)
        ^bb1(%117: i64):  // 2 preds: ^bb0, ^bb6
          %118 = llvm.icmp "slt" %117, %105 : i64
          llvm.cond_br %118, ^bb2(%14 : i64), ^bb7
        ^bb2(%119: i64):  // 2 preds: ^bb1, ^bb3
          %120 = llvm.icmp "slt" %119, %116 : i64
          llvm.cond_br %120, ^bb3, ^bb4(%116 : i64)
        ^bb3:  // pred: ^bb2
          %121 = llvm.add %100, %117 : i64
          %122 = llvm.add %101, %119 : i64
          %123 = llvm.mul %121, %61 : i64
          %124 = llvm.mul %95, %60 : i64
          %125 = llvm.add %123, %124 : i64
          %126 = llvm.add %125, %122 : i64
          %127 = llvm.getelementptr %62[%126] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %128 = llvm.load %127 {alignment = 4 : i64} : !llvm.ptr -> vector<4xf32>
          %129 = llvm.add %122, %12 : i64
          %130 = llvm.mul %121, %69 : i64
          %131 = llvm.mul %95, %68 : i64
          %132 = llvm.add %130, %131 : i64
          %133 = llvm.mul %67, %14 : i64
          %134 = llvm.add %132, %133 : i64
          %135 = llvm.add %134, %129 : i64
          %136 = llvm.getelementptr %66[%135] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %128, %136 {alignment = 4 : i64} : vector<4xf32>, !llvm.ptr
          %137 = llvm.add %119, %11 : i64
          llvm.br ^bb2(%137 : i64)
        ^bb4(%138: i64):  // 2 preds: ^bb2, ^bb5
          %139 = llvm.icmp "slt" %138, %109 : i64
          llvm.cond_br %139, ^bb5, ^bb6
        ^bb5:  // pred: ^bb4
          %140 = llvm.sub %109, %138 : i64
          %141 = llvm.trunc %140 : i64 to i32
          %142 = llvm.insertelement %141, %1[%0 : i32] : vector<3xi32>
          %143 = llvm.shufflevector %142, %1 [0, 0, 0] : vector<3xi32> 
          %144 = llvm.icmp "sgt" %143, %10 : vector<3xi32>
          %145 = llvm.add %100, %117 : i64
          %146 = llvm.add %101, %138 : i64
          %147 = llvm.mul %145, %61 : i64
          %148 = llvm.mul %95, %60 : i64
          %149 = llvm.add %147, %148 : i64
          %150 = llvm.add %149, %146 : i64
          %151 = llvm.getelementptr %62[%150] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %152 = llvm.intr.masked.load %151, %144, %9 {alignment = 4 : i32} : (!llvm.ptr, vector<3xi1>, vector<3xf32>) -> vector<3xf32>
          %153 = llvm.add %146, %12 : i64
          %154 = llvm.mul %145, %69 : i64
          %155 = llvm.mul %95, %68 : i64
          %156 = llvm.add %154, %155 : i64
          %157 = llvm.mul %67, %14 : i64
          %158 = llvm.add %156, %157 : i64
          %159 = llvm.add %158, %153 : i64
          %160 = llvm.getelementptr %66[%159] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store %152, %160, %144 {alignment = 4 : i32} : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %161 = llvm.add %138, %11 : i64
          llvm.br ^bb4(%161 : i64)
        ^bb6:  // pred: ^bb4
          %162 = llvm.add %117, %12 : i64
          llvm.br ^bb1(%162 : i64)
        ^bb7:  // pred: ^bb1
          llvm.return %0 : i32
        }
        llvm.func @main_dispatch_6_elementwise_broadcast_D_f32(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.poison : vector<3xi64>
          %1 = llvm.mlir.poison : vector<3xi32>
          %2 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xindex>) : vector<3xi64>
          %3 = llvm.mlir.constant(0 : i32) : i32
          %4 = llvm.mlir.poison : vector<4xi64>
          %5 = llvm.mlir.constant(dense<[0, 1, 2, 3]> : vector<4xindex>) : vector<4xi64>
          %6 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
          %7 = llvm.mlir.constant(true) : i1
          %8 = llvm.mlir.constant(1 : i64) : i64
          %9 = llvm.mlir.constant(1 : index) : i64
          %10 = llvm.mlir.constant(2 : index) : i64
          %11 = llvm.mlir.constant(-64 : index) : i64
          %12 = llvm.mlir.constant(-1 : index) : i64
          %13 = llvm.mlir.constant(64 : index) : i64
          %14 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %15 = llvm.mlir.constant(dense<0.000000e+00> : vector<3xf32>) : vector<3xf32>
          %16 = llvm.mlir.constant(dense<2> : vector<3xindex>) : vector<3xi64>
          %17 = llvm.mlir.constant(dense<0.000000e+00> : vector<4xf32>) : vector<4xf32>
          %18 = llvm.mlir.constant(dense<true> : vector<4xi1>) : vector<4xi1>
          %19 = llvm.mlir.constant(dense<2> : vector<4xindex>) : vector<4xi64>
          %20 = llvm.mlir.constant(4 : index) : i64
          %21 = llvm.mlir.constant(32 : i64) : i64
          %22 = llvm.mlir.constant(0 : index) : i64
          %23 = builtin.unrealized_conversion_cast %22 : i64 to index
          %24 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %25 = llvm.extractvalue %24[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %26 = llvm.load %25 : !llvm.ptr -> i32
          %27 = llvm.getelementptr %25[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %28 = llvm.load %27 : !llvm.ptr -> i32
          %29 = llvm.getelementptr %25[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %30 = llvm.load %29 : !llvm.ptr -> i32
          %31 = llvm.getelementptr %25[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %32 = llvm.load %31 : !llvm.ptr -> i32
          %33 = llvm.getelementptr %25[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %34 = llvm.load %33 : !llvm.ptr -> i32
          %35 = llvm.getelementptr %25[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %36 = llvm.load %35 : !llvm.ptr -> i32
          %37 = llvm.getelementptr %25[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %38 = llvm.load %37 : !llvm.ptr -> i32
          %39 = llvm.getelementptr %25[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %40 = llvm.load %39 : !llvm.ptr -> i32
          %41 = llvm.getelementptr %25[8] : (!llvm.ptr) -> !llvm.ptr, i32
          %42 = llvm.load %41 : !llvm.ptr -> i32
          %43 = llvm.getelementptr %25[9] : (!llvm.ptr) -> !llvm.ptr, i32
          %44 = llvm.load %43 : !llvm.ptr -> i32
          %45 = llvm.zext %26 : i32 to i64
          %46 = llvm.zext %28 : i32 to i64
          %47 = llvm.shl %46, %21 : i64
          %48 = llvm.or %45, %47 : i64
          %49 = llvm.zext %30 : i32 to i64
          %50 = llvm.zext %32 : i32 to i64
          %51 = llvm.shl %50, %21 : i64
          %52 = llvm.or %49, %51 : i64
          %53 = llvm.zext %34 : i32 to i64
          %54 = llvm.zext %36 : i32 to i64
          %55 = llvm.shl %54, %21 : i64
          %56 = llvm.or %53, %55 : i64
          %57 = llvm.zext %38 : i32 to i64
          %58 = llvm.zext %40 : i32 to i64
          %59 = llvm.shl %58, %21 : i64
          %60 = llvm.or %57, %59 : i64
          %61 = llvm.zext %42 : i32 to i64
          %62 = llvm.zext %44 : i32 to i64
          %63 = llvm.shl %62, %21 : i64
          %64 = llvm.or %61, %63 : i64
          %65 = llvm.extractvalue %24[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %66 = llvm.load %65 : !llvm.ptr -> !llvm.ptr
          %67 = llvm.mul %64, %8 : i64
          %68 = llvm.mul %67, %60 : i64
          %69 = llvm.mul %68, %9 : i64
          %70 = llvm.mul %69, %9 : i64
          %71 = llvm.mul %70, %10 : i64
          llvm.intr.assume %7 ["align"(%66, %13 : !llvm.ptr, i64)] : i1
          %72 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %73 = llvm.extractvalue %72[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %74 = llvm.getelementptr %73[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %75 = llvm.load %74 : !llvm.ptr -> !llvm.ptr
          llvm.intr.assume %7 ["align"(%75, %13 : !llvm.ptr, i64)] : i1
          %76 = llvm.mul %48, %67 overflow<nsw> : i64
          %77 = llvm.add %76, %9 : i64
          %78 = llvm.insertvalue %66, %6[0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %79 = llvm.insertvalue %66, %78[1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %80 = llvm.insertvalue %77, %79[2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %81 = llvm.insertvalue %52, %80[3, 0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %82 = llvm.insertvalue %71, %81[4, 0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %83 = llvm.insertvalue %10, %82[3, 1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %84 = llvm.insertvalue %70, %83[4, 1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %85 = llvm.insertvalue %9, %84[3, 2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %86 = llvm.insertvalue %68, %85[4, 2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %87 = llvm.insertvalue %9, %86[3, 3] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %88 = llvm.insertvalue %67, %87[4, 3] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %89 = builtin.unrealized_conversion_cast %88 : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> to memref<?x2x1x1xf32, strided<[?, ?, ?, ?], offset: ?>>
          %90 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %91 = llvm.extractvalue %90[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %92 = llvm.zext %91 : i32 to i64
          %93 = llvm.mul %92, %13 overflow<nsw> : i64
          %94 = llvm.mul %92, %11 overflow<nsw> : i64
          %95 = llvm.add %94, %56 : i64
          %96 = llvm.icmp "slt" %95, %13 : i64
          %97 = llvm.select %96, %95, %13 : i1, i64
          %98 = llvm.icmp "slt" %97, %22 : i64
          %99 = llvm.sub %12, %97 : i64
          %100 = llvm.select %98, %99, %97 : i1, i64
          %101 = llvm.sdiv %100, %20 : i64
          %102 = llvm.sub %12, %101 : i64
          %103 = llvm.select %98, %102, %101 : i1, i64
          %104 = llvm.mul %103, %20 overflow<nsw> : i64
          llvm.br ^bb1(%22 : i64)
        ^bb1(%105: i64):  // 2 preds: ^bb0, ^bb2
          %106 = llvm.icmp "slt" %105, %104 : i64
          llvm.cond_br %106, ^bb2, ^bb3
        ^bb2:  // pred: ^bb1
          %107 = llvm.add %93, %105 : i64
          %108 = llvm.insertelement %107, %4[%3 : i32] : vector<4xi64>
          %109 = llvm.shufflevector %108, %4 [0, 0, 0, 0] : vector<4xi64> 
          %110 = llvm.add %109, %5 : vector<4xi64>
          %111 = llvm.srem %110, %19 : vector<4xi64>
          %112 = llvm.sdiv %110, %19 : vector<4xi64>
          %113 = llvm.mul %112, %19 : vector<4xi64>
          %114 = llvm.add %111, %113 : vector<4xi64>
          %115 = builtin.unrealized_conversion_cast %114 : vector<4xi64> to vector<4xindex>
          %116 = vector.gather %89[%23, %23, %23, %23] [%115], %18, %17 : memref<?x2x1x1xf32, strided<[?, ?, ?, ?], offset: ?>>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
          %117 = llvm.getelementptr %75[%107] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %116, %117 {alignment = 4 : i64} : vector<4xf32>, !llvm.ptr
          %118 = llvm.add %105, %20 : i64
          llvm.br ^bb1(%118 : i64)
        ^bb3:  // pred: ^bb1
          llvm.br ^bb4(%104 : i64)
        ^bb4(%119: i64):  // 2 preds: ^bb3, ^bb5
          %120 = llvm.icmp "slt" %119, %97 : i64
          llvm.cond_br %120, ^bb5, ^bb6
        ^bb5:  // pred: ^bb4
          %121 = llvm.sub %97, %119 : i64
          %122 = llvm.trunc %121 : i64 to i32
          %123 = llvm.insertelement %122, %1[%3 : i32] : vector<3xi32>
          %124 = llvm.shufflevector %123, %1 [0, 0, 0] : vector<3xi32> 
          %125 = llvm.icmp "sgt" %124, %14 : vector<3xi32>
          %126 = llvm.add %93, %119 : i64
          %127 = llvm.insertelement %126, %0[%3 : i32] : vector<3xi64>
          %128 = llvm.shufflevector %127, %0 [0, 0, 0] : vector<3xi64> 
          %129 = llvm.add %128, %2 : vector<3xi64>
          %130 = llvm.srem %129, %16 : vector<3xi64>
          %131 = llvm.sdiv %129, %16 : vector<3xi64>
          %132 = llvm.mul %131, %16 : vector<3xi64>
          %133 = llvm.add %130, %132 : vector<3xi64>
          %134 = builtin.unrealized_conversion_cast %133 : vector<3xi64> to vector<3xindex>
          %135 = vector.gather %89[%23, %23, %23, %23] [%134], %125, %15 : memref<?x2x1x1xf32, strided<[?, ?, ?, ?], offset: ?>>, vector<3xindex>, vector<3xi1>, vector<3xf32> into vector<3xf32>
          %136 = llvm.getelementptr %75[%126] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store %135, %136, %125 {alignment = 4 : i32} : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %137 = llvm.add %119, %20 : i64
          llvm.br ^bb4(%137 : i64)
        ^bb6:  // pred: ^bb4
          llvm.return %3 : i32
        }
        llvm.func @main_dispatch_7_slow_memcpy(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.constant(0 : i32) : i32
          %1 = llvm.mlir.constant(1 : i64) : i64
          %2 = llvm.mlir.constant(true) : i1
          %3 = llvm.mlir.constant(-64 : index) : i64
          %4 = llvm.mlir.constant(64 : index) : i64
          %5 = llvm.mlir.constant(2 : index) : i64
          %6 = llvm.mlir.constant(1 : index) : i64
          %7 = llvm.mlir.constant(32 : i64) : i64
          %8 = llvm.mlir.constant(0 : index) : i64
          %9 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %10 = llvm.extractvalue %9[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %11 = llvm.load %10 : !llvm.ptr -> i32
          %12 = llvm.getelementptr %10[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %13 = llvm.load %12 : !llvm.ptr -> i32
          %14 = llvm.getelementptr %10[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %15 = llvm.load %14 : !llvm.ptr -> i32
          %16 = llvm.getelementptr %10[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %17 = llvm.load %16 : !llvm.ptr -> i32
          %18 = llvm.getelementptr %10[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %19 = llvm.load %18 : !llvm.ptr -> i32
          %20 = llvm.getelementptr %10[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %21 = llvm.load %20 : !llvm.ptr -> i32
          %22 = llvm.getelementptr %10[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %23 = llvm.load %22 : !llvm.ptr -> i32
          %24 = llvm.getelementptr %10[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %25 = llvm.load %24 : !llvm.ptr -> i32
          %26 = llvm.zext %11 : i32 to i64
          %27 = llvm.zext %13 : i32 to i64
          %28 = llvm.shl %27, %7 : i64
          %29 = llvm.or %26, %28 : i64
          %30 = llvm.zext %15 : i32 to i64
          %31 = llvm.zext %17 : i32 to i64
          %32 = llvm.shl %31, %7 : i64
          %33 = llvm.or %30, %32 : i64
          %34 = llvm.zext %19 : i32 to i64
          %35 = llvm.zext %21 : i32 to i64
          %36 = llvm.shl %35, %7 : i64
          %37 = llvm.or %34, %36 : i64
          %38 = llvm.zext %23 : i32 to i64
          %39 = llvm.zext %25 : i32 to i64
          %40 = llvm.shl %39, %7 : i64
          %41 = llvm.or %38, %40 : i64
          %42 = llvm.extractvalue %9[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %43 = llvm.load %42 : !llvm.ptr -> !llvm.ptr
          llvm.intr.assume %2 ["align"(%43, %4 : !llvm.ptr, i64)] : i1
          %44 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %45 = llvm.extractvalue %44[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %46 = llvm.getelementptr %45[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %47 = llvm.load %46 : !llvm.ptr -> !llvm.ptr
          %48 = llvm.mul %41, %1 : i64
          %49 = llvm.mul %48, %37 : i64
          %50 = llvm.mul %49, %5 : i64
          llvm.intr.assume %2 ["align"(%47, %4 : !llvm.ptr, i64)] : i1
          %51 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %52 = llvm.extractvalue %51[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %53 = llvm.zext %52 : i32 to i64
          %54 = llvm.mul %53, %4 overflow<nsw> : i64
          %55 = llvm.mul %53, %3 overflow<nsw> : i64
          %56 = llvm.add %55, %33 : i64
          %57 = llvm.icmp "slt" %56, %4 : i64
          %58 = llvm.select %57, %56, %4 : i1, i64
          llvm.br ^bb1(%8 : i64)
        ^bb1(%59: i64):  // 2 preds: ^bb0, ^bb5
          %60 = llvm.icmp "slt" %59, %58 : i64
          llvm.cond_br %60, ^bb2, ^bb6
        ^bb2:  // pred: ^bb1
          %61 = llvm.add %54, %59 : i64
          %62 = llvm.mul %61, %5 : i64
          %63 = llvm.add %62, %8 : i64
          %64 = llvm.getelementptr %43[%63] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %65 = llvm.load %64 {alignment = 4 : i64} : !llvm.ptr -> vector<2xf32>
          llvm.br ^bb3(%8 : i64)
        ^bb3(%66: i64):  // 2 preds: ^bb2, ^bb4
          %67 = llvm.icmp "slt" %66, %5 : i64
          llvm.cond_br %67, ^bb4, ^bb5
        ^bb4:  // pred: ^bb3
          %68 = llvm.extractelement %65[%66 : i64] : vector<2xf32>
          %69 = llvm.mul %61, %50 overflow<nsw, nuw> : i64
          %70 = llvm.mul %66, %49 overflow<nsw, nuw> : i64
          %71 = llvm.add %69, %70 overflow<nsw, nuw> : i64
          %72 = llvm.mul %29, %48 overflow<nsw, nuw> : i64
          %73 = llvm.add %71, %72 overflow<nsw, nuw> : i64
          %74 = llvm.add %73, %8 overflow<nsw, nuw> : i64
          %75 = llvm.getelementptr inbounds|nuw %47[%74] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %68, %75 : f32, !llvm.ptr
          %76 = llvm.add %66, %6 : i64
          llvm.br ^bb3(%76 : i64)
        ^bb5:  // pred: ^bb3
          %77 = llvm.add %59, %6 : i64
          llvm.br ^bb1(%77 : i64)
        ^bb6:  // pred: ^bb1
          llvm.return %0 : i32
        }
        llvm.func @main_dispatch_8_elementwise_broadcast_D_f32(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.poison : vector<3xi64>
          %1 = llvm.mlir.poison : vector<3xi32>
          %2 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xindex>) : vector<3xi64>
          %3 = llvm.mlir.constant(0 : i32) : i32
          %4 = llvm.mlir.poison : vector<4xi64>
          %5 = llvm.mlir.constant(dense<[0, 1, 2, 3]> : vector<4xindex>) : vector<4xi64>
          %6 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
          %7 = llvm.mlir.constant(8 : i64) : i64
          %8 = llvm.mlir.constant(true) : i1
          %9 = llvm.mlir.constant(1 : i64) : i64
          %10 = llvm.mlir.constant(1 : index) : i64
          %11 = llvm.mlir.constant(2 : index) : i64
          %12 = llvm.mlir.constant(-64 : index) : i64
          %13 = llvm.mlir.constant(-1 : index) : i64
          %14 = llvm.mlir.constant(64 : index) : i64
          %15 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %16 = llvm.mlir.constant(dense<0.000000e+00> : vector<3xf32>) : vector<3xf32>
          %17 = llvm.mlir.constant(dense<2> : vector<3xindex>) : vector<3xi64>
          %18 = llvm.mlir.constant(dense<0.000000e+00> : vector<4xf32>) : vector<4xf32>
          %19 = llvm.mlir.constant(dense<true> : vector<4xi1>) : vector<4xi1>
          %20 = llvm.mlir.constant(dense<2> : vector<4xindex>) : vector<4xi64>
          %21 = llvm.mlir.constant(4 : index) : i64
          %22 = llvm.mlir.constant(32 : i64) : i64
          %23 = llvm.mlir.constant(0 : index) : i64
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
          %38 = llvm.getelementptr %26[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %39 = llvm.load %38 : !llvm.ptr -> i32
          %40 = llvm.getelementptr %26[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %41 = llvm.load %40 : !llvm.ptr -> i32
          %42 = llvm.getelementptr %26[8] : (!llvm.ptr) -> !llvm.ptr, i32
          %43 = llvm.load %42 : !llvm.ptr -> i32
          %44 = llvm.getelementptr %26[9] : (!llvm.ptr) -> !llvm.ptr, i32
          %45 = llvm.load %44 : !llvm.ptr -> i32
          %46 = llvm.getelementptr %26[10] : (!llvm.ptr) -> !llvm.ptr, i32
          %47 = llvm.load %46 : !llvm.ptr -> i32
          %48 = llvm.getelementptr %26[11] : (!llvm.ptr) -> !llvm.ptr, i32
          %49 = llvm.load %48 : !llvm.ptr -> i32
          %50 = llvm.getelementptr %26[12] : (!llvm.ptr) -> !llvm.ptr, i32
          %51 = llvm.load %50 : !llvm.ptr -> i32
          %52 = llvm.getelementptr %26[13] : (!llvm.ptr) -> !llvm.ptr, i32
          %53 = llvm.load %52 : !llvm.ptr -> i32
          %54 = llvm.zext %27 : i32 to i64
          %55 = llvm.zext %29 : i32 to i64
          %56 = llvm.shl %55, %22 : i64
          %57 = llvm.or %54, %56 : i64
          %58 = llvm.zext %31 : i32 to i64
          %59 = llvm.zext %33 : i32 to i64
          %60 = llvm.shl %59, %22 : i64
          %61 = llvm.or %58, %60 : i64
          %62 = llvm.zext %35 : i32 to i64
          %63 = llvm.zext %37 : i32 to i64
          %64 = llvm.shl %63, %22 : i64
          %65 = llvm.or %62, %64 : i64
          %66 = llvm.zext %39 : i32 to i64
          %67 = llvm.zext %41 : i32 to i64
          %68 = llvm.shl %67, %22 : i64
          %69 = llvm.or %66, %68 : i64
          %70 = llvm.zext %43 : i32 to i64
          %71 = llvm.zext %45 : i32 to i64
          %72 = llvm.shl %71, %22 : i64
          %73 = llvm.or %70, %72 : i64
          %74 = llvm.zext %47 : i32 to i64
          %75 = llvm.zext %49 : i32 to i64
          %76 = llvm.shl %75, %22 : i64
          %77 = llvm.or %74, %76 : i64
          %78 = llvm.zext %51 : i32 to i64
          %79 = llvm.zext %53 : i32 to i64
          %80 = llvm.shl %79, %22 : i64
          %81 = llvm.or %78, %80 : i64
          %82 = llvm.extractvalue %25[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %83 = llvm.load %82 : !llvm.ptr -> !llvm.ptr
          %84 = llvm.mul %81, %9 : i64
          %85 = llvm.mul %84, %77 : i64
          %86 = llvm.mul %85, %10 : i64
          %87 = llvm.mul %86, %10 : i64
          %88 = llvm.mul %87, %11 : i64
          llvm.intr.assume %8 ["align"(%83, %14 : !llvm.ptr, i64)] : i1
          %89 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %90 = llvm.extractvalue %89[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %91 = llvm.getelementptr %90[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %92 = llvm.load %91 : !llvm.ptr -> !llvm.ptr
          %93 = llvm.mul %57, %7 : i64
          %94 = llvm.udiv %93, %22 : i64
          %95 = llvm.getelementptr %92[%94] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.assume %8 ["align"(%95, %14 : !llvm.ptr, i64)] : i1
          %96 = llvm.mul %61, %84 overflow<nsw> : i64
          %97 = llvm.add %96, %65 : i64
          %98 = llvm.insertvalue %83, %6[0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %99 = llvm.insertvalue %83, %98[1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %100 = llvm.insertvalue %97, %99[2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %101 = llvm.insertvalue %69, %100[3, 0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %102 = llvm.insertvalue %88, %101[4, 0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %103 = llvm.insertvalue %11, %102[3, 1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %104 = llvm.insertvalue %87, %103[4, 1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %105 = llvm.insertvalue %10, %104[3, 2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %106 = llvm.insertvalue %85, %105[4, 2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %107 = llvm.insertvalue %10, %106[3, 3] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %108 = llvm.insertvalue %84, %107[4, 3] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %109 = builtin.unrealized_conversion_cast %108 : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> to memref<?x2x1x1xf32, strided<[?, ?, ?, ?], offset: ?>>
          %110 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %111 = llvm.extractvalue %110[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %112 = llvm.zext %111 : i32 to i64
          %113 = llvm.mul %112, %14 overflow<nsw> : i64
          %114 = llvm.mul %112, %12 overflow<nsw> : i64
          %115 = llvm.add %114, %73 : i64
          %116 = llvm.icmp "slt" %115, %14 : i64
          %117 = llvm.select %116, %115, %14 : i1, i64
          %118 = llvm.icmp "slt" %117, %23 : i64
          %119 = llvm.sub %13, %117 : i64
          %120 = llvm.select %118, %119, %117 : i1, i64
          %121 = llvm.sdiv %120, %21 : i64
          %122 = llvm.sub %13, %121 : i64
          %123 = llvm.select %118, %122, %121 : i1, i64
          %124 = llvm.mul %123, %21 overflow<nsw> : i64
          llvm.br ^bb1(%23 : i64)
        ^bb1(%125: i64):  // 2 preds: ^bb0, ^bb2
          %126 = llvm.icmp "slt" %125, %124 : i64
          llvm.cond_br %126, ^bb2, ^bb3
        ^bb2:  // pred: ^bb1
          %127 = llvm.add %113, %125 : i64
          %128 = llvm.insertelement %127, %4[%3 : i32] : vector<4xi64>
          %129 = llvm.shufflevector %128, %4 [0, 0, 0, 0] : vector<4xi64> 
          %130 = llvm.add %129, %5 : vector<4xi64>
          %131 = llvm.srem %130, %20 : vector<4xi64>
          %132 = llvm.sdiv %130, %20 : vector<4xi64>
          %133 = llvm.mul %132, %20 : vector<4xi64>
          %134 = llvm.add %131, %133 : vector<4xi64>
          %135 = builtin.unrealized_conversion_cast %134 : vector<4xi64> to vector<4xindex>
          %136 = vector.gather %109[%24, %24, %24, %24] [%135], %19, %18 : memref<?x2x1x1xf32, strided<[?, ?, ?, ?], offset: ?>>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
          %137 = llvm.getelementptr %95[%127] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %136, %137 {alignment = 4 : i64} : vector<4xf32>, !llvm.ptr
          %138 = llvm.add %125, %21 : i64
          llvm.br ^bb1(%138 : i64)
        ^bb3:  // pred: ^bb1
          llvm.br ^bb4(%124 : i64)
        ^bb4(%139: i64):  // 2 preds: ^bb3, ^bb5
          %140 = llvm.icmp "slt" %139, %117 : i64
          llvm.cond_br %140, ^bb5, ^bb6
        ^bb5:  // pred: ^bb4
          %141 = llvm.sub %117, %139 : i64
          %142 = llvm.trunc %141 : i64 to i32
          %143 = llvm.insertelement %142, %1[%3 : i32] : vector<3xi32>
          %144 = llvm.shufflevector %143, %1 [0, 0, 0] : vector<3xi32> 
          %145 = llvm.icmp "sgt" %144, %15 : vector<3xi32>
          %146 = llvm.add %113, %139 : i64
          %147 = llvm.insertelement %146, %0[%3 : i32] : vector<3xi64>
          %148 = llvm.shufflevector %147, %0 [0, 0, 0] : vector<3xi64> 
          %149 = llvm.add %148, %2 : vector<3xi64>
          %150 = llvm.srem %149, %17 : vector<3xi64>
          %151 = llvm.sdiv %149, %17 : vector<3xi64>
          %152 = llvm.mul %151, %17 : vector<3xi64>
          %153 = llvm.add %150, %152 : vector<3xi64>
          %154 = builtin.unrealized_conversion_cast %153 : vector<3xi64> to vector<3xindex>
          %155 = vector.gather %109[%24, %24, %24, %24] [%154], %145, %16 : memref<?x2x1x1xf32, strided<[?, ?, ?, ?], offset: ?>>, vector<3xindex>, vector<3xi1>, vector<3xf32> into vector<3xf32>
          %156 = llvm.getelementptr %95[%146] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store %155, %156, %145 {alignment = 4 : i32} : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %157 = llvm.add %139, %21 : i64
          llvm.br ^bb4(%157 : i64)
        ^bb6:  // pred: ^bb4
          llvm.return %3 : i32
        }
        llvm.func @main_dispatch_9_slow_memcpy(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.constant(0 : i32) : i32
          %1 = llvm.mlir.constant(1 : i64) : i64
          %2 = llvm.mlir.constant(true) : i1
          %3 = llvm.mlir.constant(8 : i64) : i64
          %4 = llvm.mlir.constant(-64 : index) : i64
          %5 = llvm.mlir.constant(64 : index) : i64
          %6 = llvm.mlir.constant(2 : index) : i64
          %7 = llvm.mlir.constant(1 : index) : i64
          %8 = llvm.mlir.constant(32 : i64) : i64
          %9 = llvm.mlir.constant(0 : index) : i64
          %10 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %11 = llvm.extractvalue %10[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %12 = llvm.load %11 : !llvm.ptr -> i32
          %13 = llvm.getelementptr %11[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %14 = llvm.load %13 : !llvm.ptr -> i32
          %15 = llvm.getelementptr %11[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %16 = llvm.load %15 : !llvm.ptr -> i32
          %17 = llvm.getelementptr %11[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %18 = llvm.load %17 : !llvm.ptr -> i32
          %19 = llvm.getelementptr %11[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %20 = llvm.load %19 : !llvm.ptr -> i32
          %21 = llvm.getelementptr %11[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %22 = llvm.load %21 : !llvm.ptr -> i32
          %23 = llvm.getelementptr %11[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %24 = llvm.load %23 : !llvm.ptr -> i32
          %25 = llvm.getelementptr %11[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %26 = llvm.load %25 : !llvm.ptr -> i32
          %27 = llvm.getelementptr %11[8] : (!llvm.ptr) -> !llvm.ptr, i32
          %28 = llvm.load %27 : !llvm.ptr -> i32
          %29 = llvm.getelementptr %11[9] : (!llvm.ptr) -> !llvm.ptr, i32
          %30 = llvm.load %29 : !llvm.ptr -> i32
          %31 = llvm.getelementptr %11[10] : (!llvm.ptr) -> !llvm.ptr, i32
          %32 = llvm.load %31 : !llvm.ptr -> i32
          %33 = llvm.getelementptr %11[11] : (!llvm.ptr) -> !llvm.ptr, i32
          %34 = llvm.load %33 : !llvm.ptr -> i32
          %35 = llvm.zext %12 : i32 to i64
          %36 = llvm.zext %14 : i32 to i64
          %37 = llvm.shl %36, %8 : i64
          %38 = llvm.or %35, %37 : i64
          %39 = llvm.zext %16 : i32 to i64
          %40 = llvm.zext %18 : i32 to i64
          %41 = llvm.shl %40, %8 : i64
          %42 = llvm.or %39, %41 : i64
          %43 = llvm.zext %20 : i32 to i64
          %44 = llvm.zext %22 : i32 to i64
          %45 = llvm.shl %44, %8 : i64
          %46 = llvm.or %43, %45 : i64
          %47 = llvm.zext %24 : i32 to i64
          %48 = llvm.zext %26 : i32 to i64
          %49 = llvm.shl %48, %8 : i64
          %50 = llvm.or %47, %49 : i64
          %51 = llvm.zext %28 : i32 to i64
          %52 = llvm.zext %30 : i32 to i64
          %53 = llvm.shl %52, %8 : i64
          %54 = llvm.or %51, %53 : i64
          %55 = llvm.zext %32 : i32 to i64
          %56 = llvm.zext %34 : i32 to i64
          %57 = llvm.shl %56, %8 : i64
          %58 = llvm.or %55, %57 : i64
          %59 = llvm.extractvalue %10[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %60 = llvm.load %59 : !llvm.ptr -> !llvm.ptr
          %61 = llvm.mul %38, %3 : i64
          %62 = llvm.udiv %61, %8 : i64
          %63 = llvm.getelementptr %60[%62] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.assume %2 ["align"(%63, %5 : !llvm.ptr, i64)] : i1
          %64 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %65 = llvm.extractvalue %64[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %66 = llvm.getelementptr %65[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %67 = llvm.load %66 : !llvm.ptr -> !llvm.ptr
          %68 = llvm.mul %58, %1 : i64
          %69 = llvm.mul %68, %54 : i64
          %70 = llvm.mul %69, %6 : i64
          llvm.intr.assume %2 ["align"(%67, %5 : !llvm.ptr, i64)] : i1
          %71 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %72 = llvm.extractvalue %71[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %73 = llvm.zext %72 : i32 to i64
          %74 = llvm.mul %73, %5 overflow<nsw> : i64
          %75 = llvm.mul %73, %4 overflow<nsw> : i64
          %76 = llvm.add %75, %50 : i64
          %77 = llvm.icmp "slt" %76, %5 : i64
          %78 = llvm.select %77, %76, %5 : i1, i64
          llvm.br ^bb1(%9 : i64)
        ^bb1(%79: i64):  // 2 preds: ^bb0, ^bb5
          %80 = llvm.icmp "slt" %79, %78 : i64
          llvm.cond_br %80, ^bb2, ^bb6
        ^bb2:  // pred: ^bb1
          %81 = llvm.add %74, %79 : i64
          %82 = llvm.mul %81, %6 : i64
          %83 = llvm.add %82, %9 : i64
          %84 = llvm.getelementptr %63[%83] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %85 = llvm.load %84 {alignment = 4 : i64} : !llvm.ptr -> vector<2xf32>
          llvm.br ^bb3(%9 : i64)
        ^bb3(%86: i64):  // 2 preds: ^bb2, ^bb4
          %87 = llvm.icmp "slt" %86, %6 : i64
          llvm.cond_br %87, ^bb4, ^bb5
        ^bb4:  // pred: ^bb3
          %88 = llvm.extractelement %85[%86 : i64] : vector<2xf32>
          %89 = llvm.mul %81, %70 overflow<nsw, nuw> : i64
          %90 = llvm.mul %86, %69 overflow<nsw, nuw> : i64
          %91 = llvm.add %89, %90 overflow<nsw, nuw> : i64
          %92 = llvm.mul %42, %68 overflow<nsw, nuw> : i64
          %93 = llvm.add %91, %92 overflow<nsw, nuw> : i64
          %94 = llvm.add %93, %46 overflow<nsw, nuw> : i64
          %95 = llvm.getelementptr inbounds|nuw %67[%94] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %88, %95 : f32, !llvm.ptr
          %96 = llvm.add %86, %7 : i64
          llvm.br ^bb3(%96 : i64)
        ^bb5:  // pred: ^bb3
          %97 = llvm.add %79, %7 : i64
          llvm.br ^bb1(%97 : i64)
        ^bb6:  // pred: ^bb1
          llvm.return %0 : i32
        }
        llvm.func @main_dispatch_10_slow_memcpy(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.constant(0 : i32) : i32
          %1 = llvm.mlir.poison : vector<3xi32>
          %2 = llvm.mlir.constant(8 : i64) : i64
          %3 = llvm.mlir.constant(true) : i1
          %4 = llvm.mlir.constant(1 : i64) : i64
          %5 = llvm.mlir.constant(-64 : index) : i64
          %6 = llvm.mlir.constant(-1 : index) : i64
          %7 = llvm.mlir.constant(2 : index) : i64
          %8 = llvm.mlir.constant(64 : index) : i64
          %9 = llvm.mlir.poison : vector<3xf32>
          %10 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %11 = llvm.mlir.constant(4 : index) : i64
          %12 = llvm.mlir.constant(1 : index) : i64
          %13 = llvm.mlir.constant(32 : i64) : i64
          %14 = llvm.mlir.constant(0 : index) : i64
          %15 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %16 = llvm.extractvalue %15[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %17 = llvm.load %16 : !llvm.ptr -> i32
          %18 = llvm.getelementptr %16[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %19 = llvm.load %18 : !llvm.ptr -> i32
          %20 = llvm.getelementptr %16[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %21 = llvm.load %20 : !llvm.ptr -> i32
          %22 = llvm.getelementptr %16[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %23 = llvm.load %22 : !llvm.ptr -> i32
          %24 = llvm.getelementptr %16[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %25 = llvm.load %24 : !llvm.ptr -> i32
          %26 = llvm.getelementptr %16[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %27 = llvm.load %26 : !llvm.ptr -> i32
          %28 = llvm.getelementptr %16[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %29 = llvm.load %28 : !llvm.ptr -> i32
          %30 = llvm.getelementptr %16[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %31 = llvm.load %30 : !llvm.ptr -> i32
          %32 = llvm.getelementptr %16[8] : (!llvm.ptr) -> !llvm.ptr, i32
          %33 = llvm.load %32 : !llvm.ptr -> i32
          %34 = llvm.getelementptr %16[9] : (!llvm.ptr) -> !llvm.ptr, i32
          %35 = llvm.load %34 : !llvm.ptr -> i32
          %36 = llvm.zext %17 : i32 to i64
          %37 = llvm.zext %19 : i32 to i64
          %38 = llvm.shl %37, %13 : i64
          %39 = llvm.or %36, %38 : i64
          %40 = llvm.zext %21 : i32 to i64
          %41 = llvm.zext %23 : i32 to i64
          %42 = llvm.shl %41, %13 : i64
          %43 = llvm.or %40, %42 : i64
          %44 = llvm.zext %25 : i32 to i64
          %45 = llvm.zext %27 : i32 to i64
          %46 = llvm.shl %45, %13 : i64
          %47 = llvm.or %44, %46 : i64
          %48 = llvm.zext %29 : i32 to i64
          %49 = llvm.zext %31 : i32 to i64
          %50 = llvm.shl %49, %13 : i64
          %51 = llvm.or %48, %50 : i64
          %52 = llvm.zext %33 : i32 to i64
          %53 = llvm.zext %35 : i32 to i64
          %54 = llvm.shl %53, %13 : i64
          %55 = llvm.or %52, %54 : i64
          %56 = llvm.extractvalue %15[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %57 = llvm.load %56 : !llvm.ptr -> !llvm.ptr
          %58 = llvm.mul %55, %4 : i64
          %59 = llvm.mul %58, %47 : i64
          %60 = llvm.mul %59, %7 : i64
          llvm.intr.assume %3 ["align"(%57, %8 : !llvm.ptr, i64)] : i1
          %61 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %62 = llvm.extractvalue %61[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %63 = llvm.getelementptr %62[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %64 = llvm.load %63 : !llvm.ptr -> !llvm.ptr
          %65 = llvm.mul %39, %2 : i64
          %66 = llvm.udiv %65, %13 : i64
          %67 = llvm.mul %58, %7 : i64
          %68 = llvm.getelementptr %64[%66] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.assume %3 ["align"(%68, %11 : !llvm.ptr, i64)] : i1
          %69 = llvm.icmp "sle" %55, %14 : i64
          %70 = llvm.sub %14, %55 : i64
          %71 = llvm.sub %55, %12 : i64
          %72 = llvm.select %69, %70, %71 : i1, i64
          %73 = llvm.sdiv %72, %8 : i64
          %74 = llvm.sub %14, %73 : i64
          %75 = llvm.add %73, %12 : i64
          %76 = llvm.select %69, %74, %75 : i1, i64
          %77 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %78 = llvm.extractvalue %77[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %79 = llvm.zext %78 : i32 to i64
          %80 = llvm.mul %76, %7 overflow<nsw, nuw> : i64
          %81 = llvm.sdiv %79, %80 : i64
          %82 = llvm.mul %81, %80 : i64
          %83 = llvm.icmp "ne" %79, %82 : i64
          %84 = llvm.icmp "slt" %79, %14 : i64
          %85 = llvm.icmp "slt" %80, %14 : i64
          %86 = llvm.icmp "ne" %84, %85 : i1
          %87 = llvm.and %83, %86 : i1
          %88 = llvm.add %81, %6 : i64
          %89 = llvm.select %87, %88, %81 : i1, i64
          %90 = llvm.srem %79, %80 : i64
          %91 = llvm.icmp "slt" %90, %14 : i64
          %92 = llvm.add %90, %80 overflow<nsw> : i64
          %93 = llvm.select %91, %92, %90 : i1, i64
          %94 = llvm.sdiv %93, %76 : i64
          %95 = llvm.srem %79, %76 : i64
          %96 = llvm.icmp "slt" %95, %14 : i64
          %97 = llvm.add %95, %76 overflow<nsw> : i64
          %98 = llvm.select %96, %97, %95 : i1, i64
          %99 = llvm.mul %89, %8 overflow<nsw> : i64
          %100 = llvm.mul %98, %8 overflow<nsw> : i64
          %101 = llvm.mul %89, %5 overflow<nsw> : i64
          %102 = llvm.add %101, %51 : i64
          %103 = llvm.icmp "slt" %102, %8 : i64
          %104 = llvm.select %103, %102, %8 : i1, i64
          %105 = llvm.mul %98, %5 overflow<nsw> : i64
          %106 = llvm.add %105, %55 : i64
          %107 = llvm.icmp "slt" %106, %8 : i64
          %108 = llvm.select %107, %106, %8 : i1, i64
          %109 = llvm.icmp "slt" %108, %14 : i64
          %110 = llvm.sub %6, %108 : i64
          %111 = llvm.select %109, %110, %108 : i1, i64
          %112 = llvm.sdiv %111, %11 : i64
          %113 = llvm.sub %6, %112 : i64
          %114 = llvm.select %109, %113, %112 : i1, i64
          %115 = llvm.mul %114, %11 overflow<nsw> : i64
          llvm.br ^bb1(%14 : i64)
        ^bb1(%116: i64):  // 2 preds: ^bb0, ^bb6
          %117 = llvm.icmp "slt" %116, %104 : i64
          llvm.cond_br %117, ^bb2(%14 : i64), ^bb7
        ^bb2(%118: i64):  // 2 preds: ^bb1, ^bb3
          %119 = llvm.icmp "slt" %118, %115 : i64
          llvm.cond_br %119, ^bb3, ^bb4(%115 : i64)
        ^bb3:  // pred: ^bb2
          %120 = llvm.add %99, %116 : i64
          %121 = llvm.add %100, %118 : i64
          %122 = llvm.mul %120, %60 : i64
          %123 = llvm.mul %94, %59 : i64
          %124 = llvm.add %122, %123 : i64
          %125 = llvm.mul %43, %58 : i64
          %126 = llvm.add %124, %125 : i64
          %127 = llvm.add %126, %121 : i64
          %128 = llvm.getelementptr %57[%127] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %129 = llvm.load %128 {alignment = 4 : i64} : !llvm.ptr -> vector<4xf32>
          %130 = llvm.mul %120, %67 : i64
          %131 = llvm.mul %94, %58 : i64
          %132 = llvm.add %130, %131 : i64
          %133 = llvm.add %132, %121 : i64
          %134 = llvm.getelementptr %68[%133] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %129, %134 {alignment = 4 : i64} : vector<4xf32>, !llvm.ptr
          %135 = llvm.add %118, %11 : i64
          llvm.br ^bb2(%135 : i64)
        ^bb4(%136: i64):  // 2 preds: ^bb2, ^bb5
          %137 = llvm.icmp "slt" %136, %108 : i64
          llvm.cond_br %137, ^bb5, ^bb6
        ^bb5:  // pred: ^bb4
          %138 = llvm.sub %108, %136 : i64
          %139 = llvm.trunc %138 : i64 to i32
          %140 = llvm.insertelement %139, %1[%0 : i32] : vector<3xi32>
          %141 = llvm.shufflevector %140, %1 [0, 0, 0] : vector<3xi32> 
          %142 = llvm.icmp "sgt" %141, %10 : vector<3xi32>
          %143 = llvm.add %99, %116 : i64
          %144 = llvm.add %100, %136 : i64
          %145 = llvm.mul %143, %60 : i64
          %146 = llvm.mul %94, %59 : i64
          %147 = llvm.add %145, %146 : i64
          %148 = llvm.mul %43, %58 : i64
          %149 = llvm.add %147, %148 : i64
          %150 = llvm.add %149, %144 : i64
          %151 = llvm.getelementptr %57[%150] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %152 = llvm.intr.masked.load %151, %142, %9 {alignment = 4 : i32} : (!llvm.ptr, vector<3xi1>, vector<3xf32>) -> vector<3xf32>
          %153 = llvm.mul %143, %67 : i64
          %154 = llvm.mul %94, %58 : i64
          %155 = llvm.add %153, %154 : i64
          %156 = llvm.add %155, %144 : i64
          %157 = llvm.getelementptr %68[%156] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store %152, %157, %142 {alignment = 4 : i32} : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %158 = llvm.add %136, %11 : i64
          llvm.br ^bb4(%158 : i64)
        ^bb6:  // pred: ^bb4
          %159 = llvm.add %116, %12 : i64
          llvm.br ^bb1(%159 : i64)
        ^bb7:  // pred: ^bb1
          llvm.return %0 : i32
        }
        llvm.func @main_dispatch_12_slow_memcpy(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.constant(0 : i32) : i32
          %1 = llvm.mlir.poison : vector<3xi32>
          %2 = llvm.mlir.constant(true) : i1
          %3 = llvm.mlir.constant(1 : i64) : i64
          %4 = llvm.mlir.constant(8 : i64) : i64
          %5 = llvm.mlir.constant(-64 : index) : i64
          %6 = llvm.mlir.constant(-1 : index) : i64
          %7 = llvm.mlir.constant(2 : index) : i64
          %8 = llvm.mlir.constant(64 : index) : i64
          %9 = llvm.mlir.poison : vector<3xf32>
          %10 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %11 = llvm.mlir.constant(4 : index) : i64
          %12 = llvm.mlir.constant(1 : index) : i64
          %13 = llvm.mlir.constant(32 : i64) : i64
          %14 = llvm.mlir.constant(0 : index) : i64
          %15 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %16 = llvm.extractvalue %15[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %17 = llvm.load %16 : !llvm.ptr -> i32
          %18 = llvm.getelementptr %16[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %19 = llvm.load %18 : !llvm.ptr -> i32
          %20 = llvm.getelementptr %16[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %21 = llvm.load %20 : !llvm.ptr -> i32
          %22 = llvm.getelementptr %16[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %23 = llvm.load %22 : !llvm.ptr -> i32
          %24 = llvm.getelementptr %16[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %25 = llvm.load %24 : !llvm.ptr -> i32
          %26 = llvm.getelementptr %16[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %27 = llvm.load %26 : !llvm.ptr -> i32
          %28 = llvm.getelementptr %16[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %29 = llvm.load %28 : !llvm.ptr -> i32
          %30 = llvm.getelementptr %16[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %31 = llvm.load %30 : !llvm.ptr -> i32
          %32 = llvm.getelementptr %16[8] : (!llvm.ptr) -> !llvm.ptr, i32
          %33 = llvm.load %32 : !llvm.ptr -> i32
          %34 = llvm.getelementptr %16[9] : (!llvm.ptr) -> !llvm.ptr, i32
          %35 = llvm.load %34 : !llvm.ptr -> i32
          %36 = llvm.getelementptr %16[10] : (!llvm.ptr) -> !llvm.ptr, i32
          %37 = llvm.load %36 : !llvm.ptr -> i32
          %38 = llvm.getelementptr %16[11] : (!llvm.ptr) -> !llvm.ptr, i32
          %39 = llvm.load %38 : !llvm.ptr -> i32
          %40 = llvm.zext %17 : i32 to i64
          %41 = llvm.zext %19 : i32 to i64
          %42 = llvm.shl %41, %13 : i64
          %43 = llvm.or %40, %42 : i64
          %44 = llvm.zext %21 : i32 to i64
          %45 = llvm.zext %23 : i32 to i64
          %46 = llvm.shl %45, %13 : i64
          %47 = llvm.or %44, %46 : i64
          %48 = llvm.zext %25 : i32 to i64
          %49 = llvm.zext %27 : i32 to i64
          %50 = llvm.shl %49, %13 : i64
          %51 = llvm.or %48, %50 : i64
          %52 = llvm.zext %29 : i32 to i64
          %53 = llvm.zext %31 : i32 to i64
          %54 = llvm.shl %53, %13 : i64
          %55 = llvm.or %52, %54 : i64
          %56 = llvm.zext %33 : i32 to i64
          %57 = llvm.zext %35 : i32 to i64
          %58 = llvm.shl %57, %13 : i64
          %59 = llvm.or %56, %58 : i64
          %60 = llvm.zext %37 : i32 to i64
          %61 = llvm.zext %39 : i32 to i64
          %62 = llvm.shl %61, %13 : i64
          %63 = llvm.or %60, %62 : i64
          %64 = llvm.extractvalue %15[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %65 = llvm.load %64 : !llvm.ptr -> !llvm.ptr
          %66 = llvm.mul %43, %4 : i64
          %67 = llvm.udiv %66, %13 : i64
          %68 = llvm.mul %51, %3 : i64
          %69 = llvm.mul %68, %7 : i64
          %70 = llvm.getelementptr %65[%67] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.assume %2 ["align"(%70, %11 : !llvm.ptr, i64)] : i1
          %71 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %72 = llvm.extractvalue %71[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %73 = llvm.getelementptr %72[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %74 = llvm.load %73 : !llvm.ptr -> !llvm.ptr
          %75 = llvm.mul %63, %3 : i64
          %76 = llvm.mul %75, %59 : i64
          %77 = llvm.mul %76, %7 : i64
          llvm.intr.assume %2 ["align"(%74, %8 : !llvm.ptr, i64)] : i1
          %78 = llvm.icmp "sle" %51, %14 : i64
          %79 = llvm.sub %14, %51 : i64
          %80 = llvm.sub %51, %12 : i64
          %81 = llvm.select %78, %79, %80 : i1, i64
          %82 = llvm.sdiv %81, %8 : i64
          %83 = llvm.sub %14, %82 : i64
          %84 = llvm.add %82, %12 : i64
          %85 = llvm.select %78, %83, %84 : i1, i64
          %86 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %87 = llvm.extractvalue %86[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %88 = llvm.zext %87 : i32 to i64
          %89 = llvm.mul %85, %7 overflow<nsw, nuw> : i64
          %90 = llvm.sdiv %88, %89 : i64
          %91 = llvm.mul %90, %89 : i64
          %92 = llvm.icmp "ne" %88, %91 : i64
          %93 = llvm.icmp "slt" %88, %14 : i64
          %94 = llvm.icmp "slt" %89, %14 : i64
          %95 = llvm.icmp "ne" %93, %94 : i1
          %96 = llvm.and %92, %95 : i1
          %97 = llvm.add %90, %6 : i64
          %98 = llvm.select %96, %97, %90 : i1, i64
          %99 = llvm.srem %88, %89 : i64
          %100 = llvm.icmp "slt" %99, %14 : i64
          %101 = llvm.add %99, %89 overflow<nsw> : i64
          %102 = llvm.select %100, %101, %99 : i1, i64
          %103 = llvm.sdiv %102, %85 : i64
          %104 = llvm.srem %88, %85 : i64
          %105 = llvm.icmp "slt" %104, %14 : i64
          %106 = llvm.add %104, %85 overflow<nsw> : i64
          %107 = llvm.select %105, %106, %104 : i1, i64
          %108 = llvm.mul %98, %8 overflow<nsw> : i64
          %109 = llvm.mul %107, %8 overflow<nsw> : i64
          %110 = llvm.mul %98, %5 overflow<nsw> : i64
          %111 = llvm.add %110, %55 : i64
          %112 = llvm.icmp "slt" %111, %8 : i64
          %113 = llvm.select %112, %111, %8 : i1, i64
          %114 = llvm.mul %107, %5 overflow<nsw> : i64
          %115 = llvm.add %114, %51 : i64
          %116 = llvm.icmp "slt" %115, %8 : i64
          %117 = llvm.select %116, %115, %8 : i1, i64
          %118 = llvm.icmp "slt" %117, %14 : i64
          %119 = llvm.sub %6, %117 : i64
          %120 = llvm.select %118, %119, %117 : i1, i64
          %121 = llvm.sdiv %120, %11 : i64
          %122 = llvm.sub %6, %121 : i64
          %123 = llvm.select %118, %122, %121 : i1, i64
          %124 = llvm.mul %123, %11 overflow<nsw> : i64
          llvm.br ^bb1(%14 : i64)
        ^bb1(%125: i64):  // 2 preds: ^bb0, ^bb6
          %126 = llvm.icmp "slt" %125, %113 : i64
          llvm.cond_br %126, ^bb2(%14 : i64), ^bb7
        ^bb2(%127: i64):  // 2 preds: ^bb1, ^bb3
          %128 = llvm.icmp "slt" %127, %124 : i64
          llvm.cond_br %128, ^bb3, ^bb4(%124 : i64)
        ^bb3:  // pred: ^bb2
          %129 = llvm.add %108, %125 : i64
          %130 = llvm.add %109, %127 : i64
          %131 = llvm.mul %129, %69 : i64
          %132 = llvm.mul %103, %68 : i64
          %133 = llvm.add %131, %132 : i64
          %134 = llvm.add %133, %130 : i64
          %135 = llvm.getelementptr %70[%134] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %136 = llvm.load %135 {alignment = 4 : i64} : !llvm.ptr -> vector<4xf32>
          %137 = llvm.add %130, %12 : i64
          %138 = llvm.mul %129, %77 : i64
          %139 = llvm.mul %103, %76 : i64
          %140 = llvm.add %138, %139 : i64
          %141 = llvm.mul %47, %75 : i64
          %142 = llvm.add %140, %141 : i64
          %143 = llvm.add %142, %137 : i64
          %144 = llvm.getelementptr %74[%143] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %136, %144 {alignment = 4 : i64} : vector<4xf32>, !llvm.ptr
          %145 = llvm.add %127, %11 : i64
          llvm.br ^bb2(%145 : i64)
        ^bb4(%146: i64):  // 2 preds: ^bb2, ^bb5
          %147 = llvm.icmp "slt" %146, %117 : i64
          llvm.cond_br %147, ^bb5, ^bb6
        ^bb5:  // pred: ^bb4
          %148 = llvm.sub %117, %146 : i64
          %149 = llvm.trunc %148 : i64 to i32
          %150 = llvm.insertelement %149, %1[%0 : i32] : vector<3xi32>
          %151 = llvm.shufflevector %150, %1 [0, 0, 0] : vector<3xi32> 
          %152 = llvm.icmp "sgt" %151, %10 : vector<3xi32>
          %153 = llvm.add %108, %125 : i64
          %154 = llvm.add %109, %146 : i64
          %155 = llvm.mul %153, %69 : i64
          %156 = llvm.mul %103, %68 : i64
          %157 = llvm.add %155, %156 : i64
          %158 = llvm.add %157, %154 : i64
          %159 = llvm.getelementptr %70[%158] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %160 = llvm.intr.masked.load %159, %152, %9 {alignment = 4 : i32} : (!llvm.ptr, vector<3xi1>, vector<3xf32>) -> vector<3xf32>
          %161 = llvm.add %154, %12 : i64
          %162 = llvm.mul %153, %77 : i64
          %163 = llvm.mul %103, %76 : i64
          %164 = llvm.add %162, %163 : i64
          %165 = llvm.mul %47, %75 : i64
          %166 = llvm.add %164, %165 : i64
          %167 = llvm.add %166, %161 : i64
          %168 = llvm.getelementptr %74[%167] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store %160, %168, %152 {alignment = 4 : i32} : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %169 = llvm.add %146, %11 : i64
          llvm.br ^bb4(%169 : i64)
        ^bb6:  // pred: ^bb4
          %170 = llvm.add %125, %12 : i64
          llvm.br ^bb1(%170 : i64)
        ^bb7:  // pred: ^bb1
          llvm.return %0 : i32
        }
        llvm.func @main_dispatch_13_slow_memcpy(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.constant(0 : i32) : i32
          %1 = llvm.mlir.poison : vector<3xi32>
          %2 = llvm.mlir.constant(8 : i64) : i64
          %3 = llvm.mlir.constant(true) : i1
          %4 = llvm.mlir.constant(1 : i64) : i64
          %5 = llvm.mlir.constant(-64 : index) : i64
          %6 = llvm.mlir.constant(-1 : index) : i64
          %7 = llvm.mlir.constant(2 : index) : i64
          %8 = llvm.mlir.constant(64 : index) : i64
          %9 = llvm.mlir.poison : vector<3xf32>
          %10 = llvm.mlir.constant(3 : index) : i64
          %11 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %12 = llvm.mlir.poison : vector<4xf32>
          %13 = llvm.mlir.constant(4 : index) : i64
          %14 = llvm.mlir.constant(1 : index) : i64
          %15 = llvm.mlir.constant(32 : i64) : i64
          %16 = llvm.mlir.constant(0 : index) : i64
          %17 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %18 = llvm.extractvalue %17[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %19 = llvm.load %18 : !llvm.ptr -> i32
          %20 = llvm.getelementptr %18[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %21 = llvm.load %20 : !llvm.ptr -> i32
          %22 = llvm.getelementptr %18[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %23 = llvm.load %22 : !llvm.ptr -> i32
          %24 = llvm.getelementptr %18[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %25 = llvm.load %24 : !llvm.ptr -> i32
          %26 = llvm.getelementptr %18[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %27 = llvm.load %26 : !llvm.ptr -> i32
          %28 = llvm.getelementptr %18[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %29 = llvm.load %28 : !llvm.ptr -> i32
          %30 = llvm.getelementptr %18[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %31 = llvm.load %30 : !llvm.ptr -> i32
          %32 = llvm.getelementptr %18[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %33 = llvm.load %32 : !llvm.ptr -> i32
          %34 = llvm.zext %19 : i32 to i64
          %35 = llvm.zext %21 : i32 to i64
          %36 = llvm.shl %35, %15 : i64
          %37 = llvm.or %34, %36 : i64
          %38 = llvm.zext %23 : i32 to i64
          %39 = llvm.zext %25 : i32 to i64
          %40 = llvm.shl %39, %15 : i64
          %41 = llvm.or %38, %40 : i64
          %42 = llvm.zext %27 : i32 to i64
          %43 = llvm.zext %29 : i32 to i64
          %44 = llvm.shl %43, %15 : i64
          %45 = llvm.or %42, %44 : i64
          %46 = llvm.zext %31 : i32 to i64
          %47 = llvm.zext %33 : i32 to i64
          %48 = llvm.shl %47, %15 : i64
          %49 = llvm.or %46, %48 : i64
          %50 = llvm.extractvalue %17[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %51 = llvm.load %50 : !llvm.ptr -> !llvm.ptr
          %52 = llvm.mul %41, %4 : i64
          %53 = llvm.mul %52, %49 : i64
          %54 = llvm.mul %53, %7 : i64
          llvm.intr.assume %3 ["align"(%51, %8 : !llvm.ptr, i64)] : i1
          %55 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %56 = llvm.extractvalue %55[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %57 = llvm.getelementptr %56[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %58 = llvm.load %57 : !llvm.ptr -> !llvm.ptr
          %59 = llvm.mul %37, %2 : i64
          %60 = llvm.udiv %59, %15 : i64
          %61 = llvm.mul %49, %4 : i64
          %62 = llvm.mul %61, %7 : i64
          %63 = llvm.getelementptr %58[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.assume %3 ["align"(%63, %13 : !llvm.ptr, i64)] : i1
          %64 = llvm.icmp "sle" %49, %16 : i64
          %65 = llvm.sub %16, %49 : i64
          %66 = llvm.sub %49, %14 : i64
          %67 = llvm.select %64, %65, %66 : i1, i64
          %68 = llvm.sdiv %67, %8 : i64
          %69 = llvm.sub %16, %68 : i64
          %70 = llvm.add %68, %14 : i64
          %71 = llvm.select %64, %69, %70 : i1, i64
          %72 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %73 = llvm.extractvalue %72[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %74 = llvm.zext %73 : i32 to i64
          %75 = llvm.mul %71, %7 overflow<nsw, nuw> : i64
          %76 = llvm.sdiv %74, %75 : i64
          %77 = llvm.mul %76, %75 : i64
          %78 = llvm.icmp "ne" %74, %77 : i64
          %79 = llvm.icmp "slt" %74, %16 : i64
          %80 = llvm.icmp "slt" %75, %16 : i64
          %81 = llvm.icmp "ne" %79, %80 : i1
          %82 = llvm.and %78, %81 : i1
          %83 = llvm.add %76, %6 : i64
          %84 = llvm.select %82, %83, %76 : i1, i64
          %85 = llvm.srem %74, %75 : i64
          %86 = llvm.icmp "slt" %85, %16 : i64
          %87 = llvm.add %85, %75 overflow<nsw> : i64
          %88 = llvm.select %86, %87, %85 : i1, i64
          %89 = llvm.sdiv %88, %71 : i64
          %90 = llvm.srem %74, %71 : i64
          %91 = llvm.icmp "slt" %90, %16 : i64
          %92 = llvm.add %90, %71 overflow<nsw> : i64
          %93 = llvm.select %91, %92, %90 : i1, i64
          %94 = llvm.mul %84, %8 overflow<nsw> : i64
          %95 = llvm.mul %93, %8 overflow<nsw> : i64
          %96 = llvm.mul %84, %5 overflow<nsw> : i64
          %97 = llvm.add %96, %45 : i64
          %98 = llvm.icmp "slt" %97, %8 : i64
          %99 = llvm.select %98, %97, %8 : i1, i64
          %100 = llvm.mul %93, %5 overflow<nsw> : i64
          %101 = llvm.add %100, %49 : i64
          %102 = llvm.icmp "slt" %101, %8 : i64
          %103 = llvm.select %102, %101, %8 : i1, i64
          %104 = llvm.icmp "slt" %103, %16 : i64
          %105 = llvm.sub %6, %103 : i64
          %106 = llvm.select %104, %105, %103 : i1, i64
          %107 = llvm.sdiv %106, %13 : i64
          %108 = llvm.sub %6, %107 : i64
          %109 = llvm.select %104, %108, %107 : i1, i64
          %110 = llvm.mul %109, %13 overflow<nsw> : i64
          llvm.br ^bb1(%16 : i64)
        ^bb1(%111: i64):  // 2 preds: ^bb0, ^bb13
          %112 = llvm.icmp "slt" %111, %99 : i64
          llvm.cond_br %112, ^bb2(%16 : i64), ^bb14
        ^bb2(%113: i64):  // 2 preds: ^bb1, ^bb5
          %114 = llvm.icmp "slt" %113, %110 : i64
          llvm.cond_br %114, ^bb3(%16, %12 : i64, vector<4xf32>), ^bb6(%110 : i64)
        ^bb3(%115: i64, %116: vector<4xf32>):  // 2 preds: ^bb2, ^bb4
          %117 = llvm.icmp "slt" %115, %13 : i64
          llvm.cond_br %117, ^bb4, ^bb5
        ^bb4:  // pred: ^bb3
          %118 = llvm.add %94, %111 : i64
          %119 = llvm.add %95, %113 : i64
          %120 = llvm.add %119, %115 : i64
          %121 = llvm.mul %118, %54 overflow<nsw, nuw> : i64
          %122 = llvm.mul %89, %53 overflow<nsw, nuw> : i64
          %123 = llvm.add %121, %122 overflow<nsw, nuw> : i64
          %124 = llvm.mul %120, %52 overflow<nsw, nuw> : i64
          %125 = llvm.add %123, %124 overflow<nsw, nuw> : i64
          %126 = llvm.add %125, %14 overflow<nsw, nuw> : i64
          %127 = llvm.getelementptr inbounds|nuw %51[%126] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %128 = llvm.load %127 : !llvm.ptr -> f32
          %129 = llvm.insertelement %128, %116[%115 : i64] : vector<4xf32>
          %130 = llvm.add %115, %14 : i64
          llvm.br ^bb3(%130, %129 : i64, vector<4xf32>)
        ^bb5:  // pred: ^bb3
          %131 = llvm.add %94, %111 : i64
          %132 = llvm.add %95, %113 : i64
          %133 = llvm.mul %131, %62 : i64
          %134 = llvm.mul %89, %61 : i64
          %135 = llvm.add %133, %134 : i64
          %136 = llvm.add %135, %132 : i64
          %137 = llvm.getelementptr %63[%136] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %116, %137 {alignment = 4 : i64} : vector<4xf32>, !llvm.ptr
          %138 = llvm.add %113, %13 : i64
          llvm.br ^bb2(%138 : i64)
        ^bb6(%139: i64):  // 2 preds: ^bb2, ^bb12
          %140 = llvm.icmp "slt" %139, %103 : i64
          llvm.cond_br %140, ^bb7, ^bb13
        ^bb7:  // pred: ^bb6
          %141 = llvm.sub %103, %139 : i64
          %142 = llvm.trunc %141 : i64 to i32
          %143 = llvm.insertelement %142, %1[%0 : i32] : vector<3xi32>
          %144 = llvm.shufflevector %143, %1 [0, 0, 0] : vector<3xi32> 
          %145 = llvm.icmp "sgt" %144, %11 : vector<3xi32>
          llvm.br ^bb8(%16, %9 : i64, vector<3xf32>)
        ^bb8(%146: i64, %147: vector<3xf32>):  // 2 preds: ^bb7, ^bb11
          %148 = llvm.icmp "slt" %146, %10 : i64
          llvm.cond_br %148, ^bb9, ^bb12
        ^bb9:  // pred: ^bb8
          %149 = llvm.extractelement %145[%146 : i64] : vector<3xi1>
          llvm.cond_br %149, ^bb10, ^bb11(%147 : vector<3xf32>)
        ^bb10:  // pred: ^bb9
          %150 = llvm.add %94, %111 : i64
          %151 = llvm.add %95, %139 : i64
          %152 = llvm.add %151, %146 : i64
          %153 = llvm.mul %150, %54 overflow<nsw, nuw> : i64
          %154 = llvm.mul %89, %53 overflow<nsw, nuw> : i64
          %155 = llvm.add %153, %154 overflow<nsw, nuw> : i64
          %156 = llvm.mul %152, %52 overflow<nsw, nuw> : i64
          %157 = llvm.add %155, %156 overflow<nsw, nuw> : i64
          %158 = llvm.add %157, %14 overflow<nsw, nuw> : i64
          %159 = llvm.getelementptr inbounds|nuw %51[%158] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %160 = llvm.load %159 : !llvm.ptr -> f32
          %161 = llvm.insertelement %160, %147[%146 : i64] : vector<3xf32>
          llvm.br ^bb11(%161 : vector<3xf32>)
        ^bb11(%162: vector<3xf32>):  // 2 preds: ^bb9, ^bb10
          %163 = llvm.add %146, %14 : i64
          llvm.br ^bb8(%163, %162 : i64, vector<3xf32>)
        ^bb12:  // pred: ^bb8
          %164 = llvm.add %94, %111 : i64
          %165 = llvm.add %95, %139 : i64
          %166 = llvm.mul %164, %62 : i64
          %167 = llvm.mul %89, %61 : i64
          %168 = llvm.add %166, %167 : i64
          %169 = llvm.add %168, %165 : i64
          %170 = llvm.getelementptr %63[%169] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store %147, %170, %145 {alignment = 4 : i32} : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %171 = llvm.add %139, %13 : i64
          llvm.br ^bb6(%171 : i64)
        ^bb13:  // pred: ^bb6
          %172 = llvm.add %111, %14 : i64
          llvm.br ^bb1(%172 : i64)
        ^bb14:  // pred: ^bb1
          llvm.return %0 : i32
        }
        llvm.func @main_dispatch_14_elementwise_broadcast_D_f32(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.poison : vector<3xi32>
          %1 = llvm.mlir.poison : vector<3xi64>
          %2 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xindex>) : vector<3xi64>
          %3 = llvm.mlir.poison : vector<4xf32>
          %4 = llvm.mlir.constant(3 : i64) : i64
          %5 = llvm.mlir.constant(2 : i64) : i64
          %6 = llvm.mlir.constant(0 : i64) : i64
          %7 = llvm.mlir.constant(0 : i32) : i32
          %8 = llvm.mlir.poison : vector<4xi64>
          %9 = llvm.mlir.constant(dense<[0, 1, 2, 3]> : vector<4xindex>) : vector<4xi64>
          %10 = llvm.mlir.constant(true) : i1
          %11 = llvm.mlir.constant(1 : i64) : i64
          %12 = llvm.mlir.constant(2 : index) : i64
          %13 = llvm.mlir.constant(8 : i64) : i64
          %14 = llvm.mlir.constant(-64 : index) : i64
          %15 = llvm.mlir.constant(-1 : index) : i64
          %16 = llvm.mlir.constant(64 : index) : i64
          %17 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %18 = llvm.mlir.constant(dense<0.000000e+00> : vector<3xf32>) : vector<3xf32>
          %19 = llvm.mlir.constant(dense<2> : vector<3xindex>) : vector<3xi64>
          %20 = llvm.mlir.constant(dense<2> : vector<4xindex>) : vector<4xi64>
          %21 = llvm.mlir.constant(4 : index) : i64
          %22 = llvm.mlir.constant(32 : i64) : i64
          %23 = llvm.mlir.constant(0 : index) : i64
          %24 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %25 = llvm.extractvalue %24[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %26 = llvm.load %25 : !llvm.ptr -> i32
          %27 = llvm.getelementptr %25[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %28 = llvm.load %27 : !llvm.ptr -> i32
          %29 = llvm.getelementptr %25[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %30 = llvm.load %29 : !llvm.ptr -> i32
          %31 = llvm.getelementptr %25[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %32 = llvm.load %31 : !llvm.ptr -> i32
          %33 = llvm.getelementptr %25[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %34 = llvm.load %33 : !llvm.ptr -> i32
          %35 = llvm.getelementptr %25[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %36 = llvm.load %35 : !llvm.ptr -> i32
          %37 = llvm.getelementptr %25[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %38 = llvm.load %37 : !llvm.ptr -> i32
          %39 = llvm.getelementptr %25[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %40 = llvm.load %39 : !llvm.ptr -> i32
          %41 = llvm.zext %26 : i32 to i64
          %42 = llvm.zext %28 : i32 to i64
          %43 = llvm.shl %42, %22 : i64
          %44 = llvm.or %41, %43 : i64
          %45 = llvm.zext %30 : i32 to i64
          %46 = llvm.zext %32 : i32 to i64
          %47 = llvm.shl %46, %22 : i64
          %48 = llvm.or %45, %47 : i64
          %49 = llvm.zext %34 : i32 to i64
          %50 = llvm.zext %36 : i32 to i64
          %51 = llvm.shl %50, %22 : i64
          %52 = llvm.or %49, %51 : i64
          %53 = llvm.zext %38 : i32 to i64
          %54 = llvm.zext %40 : i32 to i64
          %55 = llvm.shl %54, %22 : i64
          %56 = llvm.or %53, %55 : i64
          %57 = llvm.extractvalue %24[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %58 = llvm.load %57 : !llvm.ptr -> !llvm.ptr
          %59 = llvm.mul %44, %13 : i64
          %60 = llvm.udiv %59, %22 : i64
          %61 = llvm.mul %56, %11 : i64
          %62 = llvm.mul %61, %12 : i64
          %63 = llvm.getelementptr %58[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.assume %10 ["align"(%63, %21 : !llvm.ptr, i64)] : i1
          %64 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %65 = llvm.extractvalue %64[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %66 = llvm.getelementptr %65[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %67 = llvm.load %66 : !llvm.ptr -> !llvm.ptr
          %68 = llvm.mul %48, %13 : i64
          %69 = llvm.udiv %68, %22 : i64
          %70 = llvm.getelementptr %67[%69] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.assume %10 ["align"(%70, %21 : !llvm.ptr, i64)] : i1
          %71 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %72 = llvm.extractvalue %71[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %73 = llvm.zext %72 : i32 to i64
          %74 = llvm.mul %73, %16 overflow<nsw> : i64
          %75 = llvm.mul %73, %14 overflow<nsw> : i64
          %76 = llvm.add %75, %52 : i64
          %77 = llvm.icmp "slt" %76, %16 : i64
          %78 = llvm.select %77, %76, %16 : i1, i64
          %79 = llvm.icmp "slt" %78, %23 : i64
          %80 = llvm.sub %15, %78 : i64
          %81 = llvm.select %79, %80, %78 : i1, i64
          %82 = llvm.sdiv %81, %21 : i64
          %83 = llvm.sub %15, %82 : i64
          %84 = llvm.select %79, %83, %82 : i1, i64
          %85 = llvm.mul %84, %21 overflow<nsw> : i64
          %86 = llvm.insertelement %56, %8[%7 : i32] : vector<4xi64>
          %87 = llvm.shufflevector %86, %8 [0, 0, 0, 0] : vector<4xi64> 
          llvm.br ^bb1(%23 : i64)
        ^bb1(%88: i64):  // 2 preds: ^bb0, ^bb2
          %89 = llvm.icmp "slt" %88, %85 : i64
          llvm.cond_br %89, ^bb2, ^bb3
        ^bb2:  // pred: ^bb1
          %90 = llvm.add %74, %88 : i64
          %91 = llvm.insertelement %90, %8[%7 : i32] : vector<4xi64>
          %92 = llvm.shufflevector %91, %8 [0, 0, 0, 0] : vector<4xi64> 
          %93 = llvm.add %92, %9 : vector<4xi64>
          %94 = llvm.srem %93, %87 : vector<4xi64>
          %95 = llvm.sdiv %93, %87 : vector<4xi64>
          %96 = llvm.srem %95, %20 : vector<4xi64>
          %97 = llvm.sdiv %95, %20 : vector<4xi64>
          %98 = llvm.mul %97, %20 : vector<4xi64>
          %99 = llvm.add %96, %98 : vector<4xi64>
          %100 = llvm.mul %99, %87 : vector<4xi64>
          %101 = llvm.add %94, %100 : vector<4xi64>
          %102 = llvm.extractelement %101[%6 : i64] : vector<4xi64>
          %103 = llvm.mul %62, %23 : i64
          %104 = llvm.mul %61, %23 : i64
          %105 = llvm.add %103, %104 : i64
          %106 = llvm.add %105, %23 : i64
          %107 = llvm.add %106, %102 : i64
          %108 = llvm.getelementptr %63[%107] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %109 = llvm.load %108 {alignment = 4 : i64} : !llvm.ptr -> vector<1xf32>
          %110 = llvm.extractelement %109[%6 : i64] : vector<1xf32>
          %111 = llvm.extractelement %101[%11 : i64] : vector<4xi64>
          %112 = llvm.add %106, %111 : i64
          %113 = llvm.getelementptr %63[%112] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %114 = llvm.load %113 {alignment = 4 : i64} : !llvm.ptr -> vector<1xf32>
          %115 = llvm.extractelement %114[%6 : i64] : vector<1xf32>
          %116 = llvm.extractelement %101[%5 : i64] : vector<4xi64>
          %117 = llvm.add %106, %116 : i64
          %118 = llvm.getelementptr %63[%117] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %119 = llvm.load %118 {alignment = 4 : i64} : !llvm.ptr -> vector<1xf32>
          %120 = llvm.extractelement %119[%6 : i64] : vector<1xf32>
          %121 = llvm.extractelement %101[%4 : i64] : vector<4xi64>
          %122 = llvm.add %106, %121 : i64
          %123 = llvm.getelementptr %63[%122] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %124 = llvm.load %123 {alignment = 4 : i64} : !llvm.ptr -> vector<1xf32>
          %125 = llvm.extractelement %124[%6 : i64] : vector<1xf32>
          %126 = llvm.insertelement %110, %3[%6 : i64] : vector<4xf32>
          %127 = llvm.insertelement %115, %126[%11 : i64] : vector<4xf32>
          %128 = llvm.insertelement %120, %127[%5 : i64] : vector<4xf32>
          %129 = llvm.insertelement %125, %128[%4 : i64] : vector<4xf32>
          %130 = llvm.getelementptr %70[%90] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %129, %130 {alignment = 4 : i64} : vector<4xf32>, !llvm.ptr
          %131 = llvm.add %88, %21 : i64
          llvm.br ^bb1(%131 : i64)
        ^bb3:  // pred: ^bb1
          %132 = llvm.insertelement %56, %1[%7 : i32] : vector<3xi64>
          %133 = llvm.shufflevector %132, %1 [0, 0, 0] : vector<3xi64> 
          llvm.br ^bb4(%85 : i64)
        ^bb4(%134: i64):  // 2 preds: ^bb3, ^bb11
          %135 = llvm.icmp "slt" %134, %78 : i64
          llvm.cond_br %135, ^bb5, ^bb12
        ^bb5:  // pred: ^bb4
          %136 = llvm.sub %78, %134 : i64
          %137 = llvm.trunc %136 : i64 to i32
          %138 = llvm.insertelement %137, %0[%7 : i32] : vector<3xi32>
          %139 = llvm.shufflevector %138, %0 [0, 0, 0] : vector<3xi32> 
          %140 = llvm.icmp "sgt" %139, %17 : vector<3xi32>
          %141 = llvm.add %74, %134 : i64
          %142 = llvm.insertelement %141, %1[%7 : i32] : vector<3xi64>
          %143 = llvm.shufflevector %142, %1 [0, 0, 0] : vector<3xi64> 
          %144 = llvm.add %143, %2 : vector<3xi64>
          %145 = llvm.srem %144, %133 : vector<3xi64>
          %146 = llvm.sdiv %144, %133 : vector<3xi64>
          %147 = llvm.srem %146, %19 : vector<3xi64>
          %148 = llvm.sdiv %146, %19 : vector<3xi64>
          %149 = llvm.mul %148, %19 : vector<3xi64>
          %150 = llvm.add %147, %149 : vector<3xi64>
          %151 = llvm.mul %150, %133 : vector<3xi64>
          %152 = llvm.add %145, %151 : vector<3xi64>
          %153 = llvm.extractelement %140[%6 : i64] : vector<3xi1>
          %154 = llvm.extractelement %152[%6 : i64] : vector<3xi64>
          llvm.cond_br %153, ^bb6, ^bb7(%18 : vector<3xf32>)
        ^bb6:  // pred: ^bb5
          %155 = llvm.mul %62, %23 : i64
          %156 = llvm.mul %61, %23 : i64
          %157 = llvm.add %155, %156 : i64
          %158 = llvm.add %157, %23 : i64
          %159 = llvm.add %158, %154 : i64
          %160 = llvm.getelementptr %63[%159] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %161 = llvm.load %160 {alignment = 4 : i64} : !llvm.ptr -> vector<1xf32>
          %162 = llvm.extractelement %161[%6 : i64] : vector<1xf32>
          %163 = llvm.insertelement %162, %18[%6 : i64] : vector<3xf32>
          llvm.br ^bb7(%163 : vector<3xf32>)
        ^bb7(%164: vector<3xf32>):  // 2 preds: ^bb5, ^bb6
          %165 = llvm.extractelement %140[%11 : i64] : vector<3xi1>
          %166 = llvm.extractelement %152[%11 : i64] : vector<3xi64>
          llvm.cond_br %165, ^bb8, ^bb9(%164 : vector<3xf32>)
        ^bb8:  // pred: ^bb7
          %167 = llvm.mul %62, %23 : i64
          %168 = llvm.mul %61, %23 : i64
          %169 = llvm.add %167, %168 : i64
          %170 = llvm.add %169, %23 : i64
          %171 = llvm.add %170, %166 : i64
          %172 = llvm.getelementptr %63[%171] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %173 = llvm.load %172 {alignment = 4 : i64} : !llvm.ptr -> vector<1xf32>
          %174 = llvm.extractelement %173[%6 : i64] : vector<1xf32>
          %175 = llvm.insertelement %174, %164[%11 : i64] : vector<3xf32>
          llvm.br ^bb9(%175 : vector<3xf32>)
        ^bb9(%176: vector<3xf32>):  // 2 preds: ^bb7, ^bb8
          %177 = llvm.extractelement %140[%5 : i64] : vector<3xi1>
          %178 = llvm.extractelement %152[%5 : i64] : vector<3xi64>
          llvm.cond_br %177, ^bb10, ^bb11(%176 : vector<3xf32>)
        ^bb10:  // pred: ^bb9
          %179 = llvm.mul %62, %23 : i64
          %180 = llvm.mul %61, %23 : i64
          %181 = llvm.add %179, %180 : i64
          %182 = llvm.add %181, %23 : i64
          %183 = llvm.add %182, %178 : i64
          %184 = llvm.getelementptr %63[%183] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %185 = llvm.load %184 {alignment = 4 : i64} : !llvm.ptr -> vector<1xf32>
          %186 = llvm.extractelement %185[%6 : i64] : vector<1xf32>
          %187 = llvm.insertelement %186, %176[%5 : i64] : vector<3xf32>
          llvm.br ^bb11(%187 : vector<3xf32>)
        ^bb11(%188: vector<3xf32>):  // 2 preds: ^bb9, ^bb10
          %189 = llvm.getelementptr %70[%141] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store %188, %189, %140 {alignment = 4 : i32} : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %190 = llvm.add %134, %21 : i64
          llvm.br ^bb4(%190 : i64)
        ^bb12:  // pred: ^bb4
          llvm.return %7 : i32
        }
        llvm.func @main_dispatch_15_slow_memcpy(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.constant(0 : i32) : i32
          %1 = llvm.mlir.poison : vector<3xi32>
          %2 = llvm.mlir.constant(true) : i1
          %3 = llvm.mlir.constant(1 : i64) : i64
          %4 = llvm.mlir.constant(8 : i64) : i64
          %5 = llvm.mlir.constant(-64 : index) : i64
          %6 = llvm.mlir.constant(-1 : index) : i64
          %7 = llvm.mlir.constant(2 : index) : i64
          %8 = llvm.mlir.constant(64 : index) : i64
          %9 = llvm.mlir.constant(3 : index) : i64
          %10 = llvm.mlir.poison : vector<3xf32>
          %11 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %12 = llvm.mlir.constant(4 : index) : i64
          %13 = llvm.mlir.constant(1 : index) : i64
          %14 = llvm.mlir.constant(32 : i64) : i64
          %15 = llvm.mlir.constant(0 : index) : i64
          %16 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %17 = llvm.extractvalue %16[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %18 = llvm.load %17 : !llvm.ptr -> i32
          %19 = llvm.getelementptr %17[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %20 = llvm.load %19 : !llvm.ptr -> i32
          %21 = llvm.getelementptr %17[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %22 = llvm.load %21 : !llvm.ptr -> i32
          %23 = llvm.getelementptr %17[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %24 = llvm.load %23 : !llvm.ptr -> i32
          %25 = llvm.getelementptr %17[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %26 = llvm.load %25 : !llvm.ptr -> i32
          %27 = llvm.getelementptr %17[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %28 = llvm.load %27 : !llvm.ptr -> i32
          %29 = llvm.getelementptr %17[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %30 = llvm.load %29 : !llvm.ptr -> i32
          %31 = llvm.getelementptr %17[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %32 = llvm.load %31 : !llvm.ptr -> i32
          %33 = llvm.getelementptr %17[8] : (!llvm.ptr) -> !llvm.ptr, i32
          %34 = llvm.load %33 : !llvm.ptr -> i32
          %35 = llvm.getelementptr %17[9] : (!llvm.ptr) -> !llvm.ptr, i32
          %36 = llvm.load %35 : !llvm.ptr -> i32
          %37 = llvm.zext %18 : i32 to i64
          %38 = llvm.zext %20 : i32 to i64
          %39 = llvm.shl %38, %14 : i64
          %40 = llvm.or %37, %39 : i64
          %41 = llvm.zext %22 : i32 to i64
          %42 = llvm.zext %24 : i32 to i64
          %43 = llvm.shl %42, %14 : i64
          %44 = llvm.or %41, %43 : i64
          %45 = llvm.zext %26 : i32 to i64
          %46 = llvm.zext %28 : i32 to i64
          %47 = llvm.shl %46, %14 : i64
          %48 = llvm.or %45, %47 : i64
          %49 = llvm.zext %30 : i32 to i64
          %50 = llvm.zext %32 : i32 to i64
          %51 = llvm.shl %50, %14 : i64
          %52 = llvm.or %49, %51 : i64
          %53 = llvm.zext %34 : i32 to i64
          %54 = llvm.zext %36 : i32 to i64
          %55 = llvm.shl %54, %14 : i64
          %56 = llvm.or %53, %55 : i64
          %57 = llvm.extractvalue %16[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %58 = llvm.load %57 : !llvm.ptr -> !llvm.ptr
          %59 = llvm.mul %40, %4 : i64
          %60 = llvm.udiv %59, %14 : i64
          %61 = llvm.mul %44, %3 : i64
          %62 = llvm.mul %61, %7 : i64
          %63 = llvm.getelementptr %58[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.assume %2 ["align"(%63, %12 : !llvm.ptr, i64)] : i1
          %64 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %65 = llvm.extractvalue %64[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %66 = llvm.getelementptr %65[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %67 = llvm.load %66 : !llvm.ptr -> !llvm.ptr
          %68 = llvm.mul %56, %3 : i64
          %69 = llvm.mul %68, %52 : i64
          %70 = llvm.mul %69, %7 : i64
          llvm.intr.assume %2 ["align"(%67, %8 : !llvm.ptr, i64)] : i1
          %71 = llvm.icmp "sle" %44, %15 : i64
          %72 = llvm.sub %15, %44 : i64
          %73 = llvm.sub %44, %13 : i64
          %74 = llvm.select %71, %72, %73 : i1, i64
          %75 = llvm.sdiv %74, %8 : i64
          %76 = llvm.sub %15, %75 : i64
          %77 = llvm.add %75, %13 : i64
          %78 = llvm.select %71, %76, %77 : i1, i64
          %79 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %80 = llvm.extractvalue %79[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %81 = llvm.zext %80 : i32 to i64
          %82 = llvm.mul %78, %7 overflow<nsw, nuw> : i64
          %83 = llvm.sdiv %81, %82 : i64
          %84 = llvm.mul %83, %82 : i64
          %85 = llvm.icmp "ne" %81, %84 : i64
          %86 = llvm.icmp "slt" %81, %15 : i64
          %87 = llvm.icmp "slt" %82, %15 : i64
          %88 = llvm.icmp "ne" %86, %87 : i1
          %89 = llvm.and %85, %88 : i1
          %90 = llvm.add %83, %6 : i64
          %91 = llvm.select %89, %90, %83 : i1, i64
          %92 = llvm.srem %81, %82 : i64
          %93 = llvm.icmp "slt" %92, %15 : i64
          %94 = llvm.add %92, %82 overflow<nsw> : i64
          %95 = llvm.select %93, %94, %92 : i1, i64
          %96 = llvm.sdiv %95, %78 : i64
          %97 = llvm.srem %81, %78 : i64
          %98 = llvm.icmp "slt" %97, %15 : i64
          %99 = llvm.add %97, %78 overflow<nsw> : i64
          %100 = llvm.select %98, %99, %97 : i1, i64
          %101 = llvm.mul %91, %8 overflow<nsw> : i64
          %102 = llvm.mul %100, %8 overflow<nsw> : i64
          %103 = llvm.mul %91, %5 overflow<nsw> : i64
          %104 = llvm.add %103, %48 : i64
          %105 = llvm.icmp "slt" %104, %8 : i64
          %106 = llvm.select %105, %104, %8 : i1, i64
          %107 = llvm.mul %100, %5 overflow<nsw> : i64
          %108 = llvm.add %107, %44 : i64
          %109 = llvm.icmp "slt" %108, %8 : i64
          %110 = llvm.select %109, %108, %8 : i1, i64
          %111 = llvm.icmp "slt" %110, %15 : i64
          %112 = llvm.sub %6, %110 : i64
          %113 = llvm.select %111, %112, %110 : i1, i64
          %114 = llvm.sdiv %113, %12 : i64
          %115 = llvm.sub %6, %114 : i64
          %116 = llvm.select %111, %115, %114 : i1, i64
          %117 = llvm.mul %116, %12 overflow<nsw> : i64
          llvm.br ^bb1(%15 : i64)
        ^bb1(%118: i64):  // 2 preds: ^bb0, ^bb14
          %119 = llvm.icmp "slt" %118, %106 : i64
          llvm.cond_br %119, ^bb2(%15 : i64), ^bb15
        ^bb2(%120: i64):  // 2 preds: ^bb1, ^bb6
          %121 = llvm.icmp "slt" %120, %117 : i64
          llvm.cond_br %121, ^bb3, ^bb7(%117 : i64)
        ^bb3:  // pred: ^bb2
          %122 = llvm.add %101, %118 : i64
          %123 = llvm.add %102, %120 : i64
          %124 = llvm.mul %122, %62 : i64
          %125 = llvm.mul %96, %61 : i64
          %126 = llvm.add %124, %125 : i64
          %127 = llvm.add %126, %123 : i64
          %128 = llvm.getelementptr %63[%127] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %129 = llvm.load %128 {alignment = 4 : i64} : !llvm.ptr -> vector<4xf32>
          llvm.br ^bb4(%15 : i64)
        ^bb4(%130: i64):  // 2 preds: ^bb3, ^bb5
          %131 = llvm.icmp "slt" %130, %12 : i64
          llvm.cond_br %131, ^bb5, ^bb6
        ^bb5:  // pred: ^bb4
          %132 = llvm.extractelement %129[%130 : i64] : vector<4xf32>
          %133 = llvm.add %123, %130 : i64
          %134 = llvm.add %133, %13 : i64
          %135 = llvm.mul %122, %70 overflow<nsw, nuw> : i64
          %136 = llvm.mul %96, %69 overflow<nsw, nuw> : i64
          %137 = llvm.add %135, %136 overflow<nsw, nuw> : i64
          %138 = llvm.mul %134, %68 overflow<nsw, nuw> : i64
          %139 = llvm.add %137, %138 overflow<nsw, nuw> : i64
          %140 = llvm.add %139, %15 overflow<nsw, nuw> : i64
          %141 = llvm.getelementptr inbounds|nuw %67[%140] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %132, %141 : f32, !llvm.ptr
          %142 = llvm.add %130, %13 : i64
          llvm.br ^bb4(%142 : i64)
        ^bb6:  // pred: ^bb4
          %143 = llvm.add %120, %12 : i64
          llvm.br ^bb2(%143 : i64)
        ^bb7(%144: i64):  // 2 preds: ^bb2, ^bb13
          %145 = llvm.icmp "slt" %144, %110 : i64
          llvm.cond_br %145, ^bb8, ^bb14
        ^bb8:  // pred: ^bb7
          %146 = llvm.sub %110, %144 : i64
          %147 = llvm.trunc %146 : i64 to i32
          %148 = llvm.insertelement %147, %1[%0 : i32] : vector<3xi32>
          %149 = llvm.shufflevector %148, %1 [0, 0, 0] : vector<3xi32> 
          %150 = llvm.icmp "sgt" %149, %11 : vector<3xi32>
          %151 = llvm.add %101, %118 : i64
          %152 = llvm.add %102, %144 : i64
          %153 = llvm.mul %151, %62 : i64
          %154 = llvm.mul %96, %61 : i64
          %155 = llvm.add %153, %154 : i64
          %156 = llvm.add %155, %152 : i64
          %157 = llvm.getelementptr %63[%156] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %158 = llvm.intr.masked.load %157, %150, %10 {alignment = 4 : i32} : (!llvm.ptr, vector<3xi1>, vector<3xf32>) -> vector<3xf32>
          llvm.br ^bb9(%15 : i64)
        ^bb9(%159: i64):  // 2 preds: ^bb8, ^bb12
          %160 = llvm.icmp "slt" %159, %9 : i64
          llvm.cond_br %160, ^bb10, ^bb13
        ^bb10:  // pred: ^bb9
          %161 = llvm.extractelement %150[%159 : i64] : vector<3xi1>
          llvm.cond_br %161, ^bb11, ^bb12
        ^bb11:  // pred: ^bb10
          %162 = llvm.extractelement %158[%159 : i64] : vector<3xf32>
          %163 = llvm.add %152, %159 : i64
          %164 = llvm.add %163, %13 : i64
          %165 = llvm.mul %151, %70 overflow<nsw, nuw> : i64
          %166 = llvm.mul %96, %69 overflow<nsw, nuw> : i64
          %167 = llvm.add %165, %166 overflow<nsw, nuw> : i64
          %168 = llvm.mul %164, %68 overflow<nsw, nuw> : i64
          %169 = llvm.add %167, %168 overflow<nsw, nuw> : i64
          %170 = llvm.add %169, %15 overflow<nsw, nuw> : i64
          %171 = llvm.getelementptr inbounds|nuw %67[%170] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %162, %171 : f32, !llvm.ptr
          llvm.br ^bb12
        ^bb12:  // 2 preds: ^bb10, ^bb11
          %172 = llvm.add %159, %13 : i64
          llvm.br ^bb9(%172 : i64)
        ^bb13:  // pred: ^bb9
          %173 = llvm.add %144, %12 : i64
          llvm.br ^bb7(%173 : i64)
        ^bb14:  // pred: ^bb7
          %174 = llvm.add %118, %13 : i64
          llvm.br ^bb1(%174 : i64)
        ^bb15:  // pred: ^bb1
          llvm.return %0 : i32
        }
        llvm.func @main_dispatch_16_slow_memcpy(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.constant(0 : i32) : i32
          %1 = llvm.mlir.poison : vector<3xi32>
          %2 = llvm.mlir.constant(8 : i64) : i64
          %3 = llvm.mlir.constant(true) : i1
          %4 = llvm.mlir.constant(1 : i64) : i64
          %5 = llvm.mlir.constant(-64 : index) : i64
          %6 = llvm.mlir.constant(-1 : index) : i64
          %7 = llvm.mlir.constant(2 : index) : i64
          %8 = llvm.mlir.constant(64 : index) : i64
          %9 = llvm.mlir.poison : vector<3xf32>
          %10 = llvm.mlir.constant(3 : index) : i64
          %11 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %12 = llvm.mlir.poison : vector<4xf32>
          %13 = llvm.mlir.constant(4 : index) : i64
          %14 = llvm.mlir.constant(1 : index) : i64
          %15 = llvm.mlir.constant(32 : i64) : i64
          %16 = llvm.mlir.constant(0 : index) : i64
          %17 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %18 = llvm.extractvalue %17[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %19 = llvm.load %18 : !llvm.ptr -> i32
          %20 = llvm.getelementptr %18[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %21 = llvm.load %20 : !llvm.ptr -> i32
          %22 = llvm.getelementptr %18[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %23 = llvm.load %22 : !llvm.ptr -> i32
          %24 = llvm.getelementptr %18[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %25 = llvm.load %24 : !llvm.ptr -> i32
          %26 = llvm.getelementptr %18[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %27 = llvm.load %26 : !llvm.ptr -> i32
          %28 = llvm.getelementptr %18[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %29 = llvm.load %28 : !llvm.ptr -> i32
          %30 = llvm.getelementptr %18[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %31 = llvm.load %30 : !llvm.ptr -> i32
          %32 = llvm.getelementptr %18[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %33 = llvm.load %32 : !llvm.ptr -> i32
          %34 = llvm.getelementptr %18[8] : (!llvm.ptr) -> !llvm.ptr, i32
          %35 = llvm.load %34 : !llvm.ptr -> i32
          %36 = llvm.getelementptr %18[9] : (!llvm.ptr) -> !llvm.ptr, i32
          %37 = llvm.load %36 : !llvm.ptr -> i32
          %38 = llvm.zext %19 : i32 to i64
          %39 = llvm.zext %21 : i32 to i64
          %40 = llvm.shl %39, %15 : i64
          %41 = llvm.or %38, %40 : i64
          %42 = llvm.zext %23 : i32 to i64
          %43 = llvm.zext %25 : i32 to i64
          %44 = llvm.shl %43, %15 : i64
          %45 = llvm.or %42, %44 : i64
          %46 = llvm.zext %27 : i32 to i64
          %47 = llvm.zext %29 : i32 to i64
          %48 = llvm.shl %47, %15 : i64
          %49 = llvm.or %46, %48 : i64
          %50 = llvm.zext %31 : i32 to i64
          %51 = llvm.zext %33 : i32 to i64
          %52 = llvm.shl %51, %15 : i64
          %53 = llvm.or %50, %52 : i64
          %54 = llvm.zext %35 : i32 to i64
          %55 = llvm.zext %37 : i32 to i64
          %56 = llvm.shl %55, %15 : i64
          %57 = llvm.or %54, %56 : i64
          %58 = llvm.extractvalue %17[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %59 = llvm.load %58 : !llvm.ptr -> !llvm.ptr
          %60 = llvm.mul %49, %4 : i64
          %61 = llvm.mul %60, %57 : i64
          %62 = llvm.mul %61, %7 : i64
          llvm.intr.assume %3 ["align"(%59, %8 : !llvm.ptr, i64)] : i1
          %63 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %64 = llvm.extractvalue %63[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %65 = llvm.getelementptr %64[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %66 = llvm.load %65 : !llvm.ptr -> !llvm.ptr
          %67 = llvm.mul %41, %2 : i64
          %68 = llvm.udiv %67, %15 : i64
          %69 = llvm.mul %57, %4 : i64
          %70 = llvm.mul %69, %7 : i64
          %71 = llvm.getelementptr %66[%68] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.assume %3 ["align"(%71, %13 : !llvm.ptr, i64)] : i1
          %72 = llvm.icmp "sle" %57, %16 : i64
          %73 = llvm.sub %16, %57 : i64
          %74 = llvm.sub %57, %14 : i64
          %75 = llvm.select %72, %73, %74 : i1, i64
          %76 = llvm.sdiv %75, %8 : i64
          %77 = llvm.sub %16, %76 : i64
          %78 = llvm.add %76, %14 : i64
          %79 = llvm.select %72, %77, %78 : i1, i64
          %80 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %81 = llvm.extractvalue %80[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %82 = llvm.zext %81 : i32 to i64
          %83 = llvm.mul %79, %7 overflow<nsw, nuw> : i64
          %84 = llvm.sdiv %82, %83 : i64
          %85 = llvm.mul %84, %83 : i64
          %86 = llvm.icmp "ne" %82, %85 : i64
          %87 = llvm.icmp "slt" %82, %16 : i64
          %88 = llvm.icmp "slt" %83, %16 : i64
          %89 = llvm.icmp "ne" %87, %88 : i1
          %90 = llvm.and %86, %89 : i1
          %91 = llvm.add %84, %6 : i64
          %92 = llvm.select %90, %91, %84 : i1, i64
          %93 = llvm.srem %82, %83 : i64
          %94 = llvm.icmp "slt" %93, %16 : i64
          %95 = llvm.add %93, %83 overflow<nsw> : i64
          %96 = llvm.select %94, %95, %93 : i1, i64
          %97 = llvm.sdiv %96, %79 : i64
          %98 = llvm.srem %82, %79 : i64
          %99 = llvm.icmp "slt" %98, %16 : i64
          %100 = llvm.add %98, %79 overflow<nsw> : i64
          %101 = llvm.select %99, %100, %98 : i1, i64
          %102 = llvm.mul %92, %8 overflow<nsw> : i64
          %103 = llvm.mul %101, %8 overflow<nsw> : i64
          %104 = llvm.mul %92, %5 overflow<nsw> : i64
          %105 = llvm.add %104, %53 : i64
          %106 = llvm.icmp "slt" %105, %8 : i64
          %107 = llvm.select %106, %105, %8 : i1, i64
          %108 = llvm.mul %101, %5 overflow<nsw> : i64
          %109 = llvm.add %108, %57 : i64
          %110 = llvm.icmp "slt" %109, %8 : i64
          %111 = llvm.select %110, %109, %8 : i1, i64
          %112 = llvm.icmp "slt" %111, %16 : i64
          %113 = llvm.sub %6, %111 : i64
          %114 = llvm.select %112, %113, %111 : i1, i64
          %115 = llvm.sdiv %114, %13 : i64
          %116 = llvm.sub %6, %115 : i64
          %117 = llvm.select %112, %116, %115 : i1, i64
          %118 = llvm.mul %117, %13 overflow<nsw> : i64
          llvm.br ^bb1(%16 : i64)
        ^bb1(%119: i64):  // 2 preds: ^bb0, ^bb13
          %120 = llvm.icmp "slt" %119, %107 : i64
          llvm.cond_br %120, ^bb2(%16 : i64), ^bb14
        ^bb2(%121: i64):  // 2 preds: ^bb1, ^bb5
          %122 = llvm.icmp "slt" %121, %118 : i64
          llvm.cond_br %122, ^bb3(%16, %12 : i64, vector<4xf32>), ^bb6(%118 : i64)
        ^bb3(%123: i64, %124: vector<4xf32>):  // 2 preds: ^bb2, ^bb4
          %125 = llvm.icmp "slt" %123, %13 : i64
          llvm.cond_br %125, ^bb4, ^bb5
        ^bb4:  // pred: ^bb3
          %126 = llvm.add %102, %119 : i64
          %127 = llvm.add %103, %121 : i64
          %128 = llvm.add %127, %123 : i64
          %129 = llvm.mul %126, %62 overflow<nsw, nuw> : i64
          %130 = llvm.mul %97, %61 overflow<nsw, nuw> : i64
          %131 = llvm.add %129, %130 overflow<nsw, nuw> : i64
          %132 = llvm.mul %128, %60 overflow<nsw, nuw> : i64
          %133 = llvm.add %131, %132 overflow<nsw, nuw> : i64
          %134 = llvm.add %133, %45 overflow<nsw, nuw> : i64
          %135 = llvm.getelementptr inbounds|nuw %59[%134] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %136 = llvm.load %135 : !llvm.ptr -> f32
          %137 = llvm.insertelement %136, %124[%123 : i64] : vector<4xf32>
          %138 = llvm.add %123, %14 : i64
          llvm.br ^bb3(%138, %137 : i64, vector<4xf32>)
        ^bb5:  // pred: ^bb3
          %139 = llvm.add %102, %119 : i64
          %140 = llvm.add %103, %121 : i64
          %141 = llvm.mul %139, %70 : i64
          %142 = llvm.mul %97, %69 : i64
          %143 = llvm.add %141, %142 : i64
          %144 = llvm.add %143, %140 : i64
          %145 = llvm.getelementptr %71[%144] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %124, %145 {alignment = 4 : i64} : vector<4xf32>, !llvm.ptr
          %146 = llvm.add %121, %13 : i64
          llvm.br ^bb2(%146 : i64)
        ^bb6(%147: i64):  // 2 preds: ^bb2, ^bb12
          %148 = llvm.icmp "slt" %147, %111 : i64
          llvm.cond_br %148, ^bb7, ^bb13
        ^bb7:  // pred: ^bb6
          %149 = llvm.sub %111, %147 : i64
          %150 = llvm.trunc %149 : i64 to i32
          %151 = llvm.insertelement %150, %1[%0 : i32] : vector<3xi32>
          %152 = llvm.shufflevector %151, %1 [0, 0, 0] : vector<3xi32> 
          %153 = llvm.icmp "sgt" %152, %11 : vector<3xi32>
          llvm.br ^bb8(%16, %9 : i64, vector<3xf32>)
        ^bb8(%154: i64, %155: vector<3xf32>):  // 2 preds: ^bb7, ^bb11
          %156 = llvm.icmp "slt" %154, %10 : i64
          llvm.cond_br %156, ^bb9, ^bb12
        ^bb9:  // pred: ^bb8
          %157 = llvm.extractelement %153[%154 : i64] : vector<3xi1>
          llvm.cond_br %157, ^bb10, ^bb11(%155 : vector<3xf32>)
        ^bb10:  // pred: ^bb9
          %158 = llvm.add %102, %119 : i64
          %159 = llvm.add %103, %147 : i64
          %160 = llvm.add %159, %154 : i64
          %161 = llvm.mul %158, %62 overflow<nsw, nuw> : i64
          %162 = llvm.mul %97, %61 overflow<nsw, nuw> : i64
          %163 = llvm.add %161, %162 overflow<nsw, nuw> : i64
          %164 = llvm.mul %160, %60 overflow<nsw, nuw> : i64
          %165 = llvm.add %163, %164 overflow<nsw, nuw> : i64
          %166 = llvm.add %165, %45 overflow<nsw, nuw> : i64
          %167 = llvm.getelementptr inbounds|nuw %59[%166] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %168 = llvm.load %167 : !llvm.ptr -> f32
          %169 = llvm.insertelement %168, %155[%154 : i64] : vector<3xf32>
          llvm.br ^bb11(%169 : vector<3xf32>)
        ^bb11(%170: vector<3xf32>):  // 2 preds: ^bb9, ^bb10
          %171 = llvm.add %154, %14 : i64
          llvm.br ^bb8(%171, %170 : i64, vector<3xf32>)
        ^bb12:  // pred: ^bb8
          %172 = llvm.add %102, %119 : i64
          %173 = llvm.add %103, %147 : i64
          %174 = llvm.mul %172, %70 : i64
          %175 = llvm.mul %97, %69 : i64
          %176 = llvm.add %174, %175 : i64
          %177 = llvm.add %176, %173 : i64
          %178 = llvm.getelementptr %71[%177] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store %155, %178, %153 {alignment = 4 : i32} : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %179 = llvm.add %147, %13 : i64
          llvm.br ^bb6(%179 : i64)
        ^bb13:  // pred: ^bb6
          %180 = llvm.add %119, %14 : i64
          llvm.br ^bb1(%180 : i64)
        ^bb14:  // pred: ^bb1
          llvm.return %0 : i32
        }
        llvm.func @main_dispatch_18_slow_memcpy(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.constant(0 : i32) : i32
          %1 = llvm.mlir.poison : vector<3xi32>
          %2 = llvm.mlir.constant(true) : i1
          %3 = llvm.mlir.constant(1 : i64) : i64
          %4 = llvm.mlir.constant(8 : i64) : i64
          %5 = llvm.mlir.constant(-64 : index) : i64
          %6 = llvm.mlir.constant(-1 : index) : i64
          %7 = llvm.mlir.constant(2 : index) : i64
          %8 = llvm.mlir.constant(64 : index) : i64
          %9 = llvm.mlir.constant(3 : index) : i64
          %10 = llvm.mlir.poison : vector<3xf32>
          %11 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %12 = llvm.mlir.constant(4 : index) : i64
          %13 = llvm.mlir.constant(1 : index) : i64
          %14 = llvm.mlir.constant(32 : i64) : i64
          %15 = llvm.mlir.constant(0 : index) : i64
          %16 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %17 = llvm.extractvalue %16[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %18 = llvm.load %17 : !llvm.ptr -> i32
          %19 = llvm.getelementptr %17[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %20 = llvm.load %19 : !llvm.ptr -> i32
          %21 = llvm.getelementptr %17[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %22 = llvm.load %21 : !llvm.ptr -> i32
          %23 = llvm.getelementptr %17[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %24 = llvm.load %23 : !llvm.ptr -> i32
          %25 = llvm.getelementptr %17[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %26 = llvm.load %25 : !llvm.ptr -> i32
          %27 = llvm.getelementptr %17[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %28 = llvm.load %27 : !llvm.ptr -> i32
          %29 = llvm.getelementptr %17[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %30 = llvm.load %29 : !llvm.ptr -> i32
          %31 = llvm.getelementptr %17[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %32 = llvm.load %31 : !llvm.ptr -> i32
          %33 = llvm.getelementptr %17[8] : (!llvm.ptr) -> !llvm.ptr, i32
          %34 = llvm.load %33 : !llvm.ptr -> i32
          %35 = llvm.getelementptr %17[9] : (!llvm.ptr) -> !llvm.ptr, i32
          %36 = llvm.load %35 : !llvm.ptr -> i32
          %37 = llvm.getelementptr %17[10] : (!llvm.ptr) -> !llvm.ptr, i32
          %38 = llvm.load %37 : !llvm.ptr -> i32
          %39 = llvm.getelementptr %17[11] : (!llvm.ptr) -> !llvm.ptr, i32
          %40 = llvm.load %39 : !llvm.ptr -> i32
          %41 = llvm.zext %18 : i32 to i64
          %42 = llvm.zext %20 : i32 to i64
          %43 = llvm.shl %42, %14 : i64
          %44 = llvm.or %41, %43 : i64
          %45 = llvm.zext %22 : i32 to i64
          %46 = llvm.zext %24 : i32 to i64
          %47 = llvm.shl %46, %14 : i64
          %48 = llvm.or %45, %47 : i64
          %49 = llvm.zext %26 : i32 to i64
          %50 = llvm.zext %28 : i32 to i64
          %51 = llvm.shl %50, %14 : i64
          %52 = llvm.or %49, %51 : i64
          %53 = llvm.zext %30 : i32 to i64
          %54 = llvm.zext %32 : i32 to i64
          %55 = llvm.shl %54, %14 : i64
          %56 = llvm.or %53, %55 : i64
          %57 = llvm.zext %34 : i32 to i64
          %58 = llvm.zext %36 : i32 to i64
          %59 = llvm.shl %58, %14 : i64
          %60 = llvm.or %57, %59 : i64
          %61 = llvm.zext %38 : i32 to i64
          %62 = llvm.zext %40 : i32 to i64
          %63 = llvm.shl %62, %14 : i64
          %64 = llvm.or %61, %63 : i64
          %65 = llvm.extractvalue %16[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %66 = llvm.load %65 : !llvm.ptr -> !llvm.ptr
          %67 = llvm.mul %44, %4 : i64
          %68 = llvm.udiv %67, %14 : i64
          %69 = llvm.mul %52, %3 : i64
          %70 = llvm.mul %69, %7 : i64
          %71 = llvm.getelementptr %66[%68] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.assume %2 ["align"(%71, %12 : !llvm.ptr, i64)] : i1
          %72 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %73 = llvm.extractvalue %72[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %74 = llvm.getelementptr %73[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %75 = llvm.load %74 : !llvm.ptr -> !llvm.ptr
          %76 = llvm.mul %64, %3 : i64
          %77 = llvm.mul %76, %60 : i64
          %78 = llvm.mul %77, %7 : i64
          llvm.intr.assume %2 ["align"(%75, %8 : !llvm.ptr, i64)] : i1
          %79 = llvm.icmp "sle" %52, %15 : i64
          %80 = llvm.sub %15, %52 : i64
          %81 = llvm.sub %52, %13 : i64
          %82 = llvm.select %79, %80, %81 : i1, i64
          %83 = llvm.sdiv %82, %8 : i64
          %84 = llvm.sub %15, %83 : i64
          %85 = llvm.add %83, %13 : i64
          %86 = llvm.select %79, %84, %85 : i1, i64
          %87 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %88 = llvm.extractvalue %87[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %89 = llvm.zext %88 : i32 to i64
          %90 = llvm.mul %86, %7 overflow<nsw, nuw> : i64
          %91 = llvm.sdiv %89, %90 : i64
          %92 = llvm.mul %91, %90 : i64
          %93 = llvm.icmp "ne" %89, %92 : i64
          %94 = llvm.icmp "slt" %89, %15 : i64
          %95 = llvm.icmp "slt" %90, %15 : i64
          %96 = llvm.icmp "ne" %94, %95 : i1
          %97 = llvm.and %93, %96 : i1
          %98 = llvm.add %91, %6 : i64
          %99 = llvm.select %97, %98, %91 : i1, i64
          %100 = llvm.srem %89, %90 : i64
          %101 = llvm.icmp "slt" %100, %15 : i64
          %102 = llvm.add %100, %90 overflow<nsw> : i64
          %103 = llvm.select %101, %102, %100 : i1, i64
          %104 = llvm.sdiv %103, %86 : i64
          %105 = llvm.srem %89, %86 : i64
          %106 = llvm.icmp "slt" %105, %15 : i64
          %107 = llvm.add %105, %86 overflow<nsw> : i64
          %108 = llvm.select %106, %107, %105 : i1, i64
          %109 = llvm.mul %99, %8 overflow<nsw> : i64
          %110 = llvm.mul %108, %8 overflow<nsw> : i64
          %111 = llvm.mul %99, %5 overflow<nsw> : i64
          %112 = llvm.add %111, %56 : i64
          %113 = llvm.icmp "slt" %112, %8 : i64
          %114 = llvm.select %113, %112, %8 : i1, i64
          %115 = llvm.mul %108, %5 overflow<nsw> : i64
          %116 = llvm.add %115, %52 : i64
          %117 = llvm.icmp "slt" %116, %8 : i64
          %118 = llvm.select %117, %116, %8 : i1, i64
          %119 = llvm.icmp "slt" %118, %15 : i64
          %120 = llvm.sub %6, %118 : i64
          %121 = llvm.select %119, %120, %118 : i1, i64
          %122 = llvm.sdiv %121, %12 : i64
          %123 = llvm.sub %6, %122 : i64
          %124 = llvm.select %119, %123, %122 : i1, i64
          %125 = llvm.mul %124, %12 overflow<nsw> : i64
          llvm.br ^bb1(%15 : i64)
        ^bb1(%126: i64):  // 2 preds: ^bb0, ^bb14
          %127 = llvm.icmp "slt" %126, %114 : i64
          llvm.cond_br %127, ^bb2(%15 : i64), ^bb15
        ^bb2(%128: i64):  // 2 preds: ^bb1, ^bb6
          %129 = llvm.icmp "slt" %128, %125 : i64
          llvm.cond_br %129, ^bb3, ^bb7(%125 : i64)
        ^bb3:  // pred: ^bb2
          %130 = llvm.add %109, %126 : i64
          %131 = llvm.add %110, %128 : i64
          %132 = llvm.mul %130, %70 : i64
          %133 = llvm.mul %104, %69 : i64
          %134 = llvm.add %132, %133 : i64
          %135 = llvm.add %134, %131 : i64
          %136 = llvm.getelementptr %71[%135] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %137 = llvm.load %136 {alignment = 4 : i64} : !llvm.ptr -> vector<4xf32>
          llvm.br ^bb4(%15 : i64)
        ^bb4(%138: i64):  // 2 preds: ^bb3, ^bb5
          %139 = llvm.icmp "slt" %138, %12 : i64
          llvm.cond_br %139, ^bb5, ^bb6
        ^bb5:  // pred: ^bb4
          %140 = llvm.extractelement %137[%138 : i64] : vector<4xf32>
          %141 = llvm.add %131, %138 : i64
          %142 = llvm.add %141, %13 : i64
          %143 = llvm.mul %130, %78 overflow<nsw, nuw> : i64
          %144 = llvm.mul %104, %77 overflow<nsw, nuw> : i64
          %145 = llvm.add %143, %144 overflow<nsw, nuw> : i64
          %146 = llvm.mul %142, %76 overflow<nsw, nuw> : i64
          %147 = llvm.add %145, %146 overflow<nsw, nuw> : i64
          %148 = llvm.add %147, %48 overflow<nsw, nuw> : i64
          %149 = llvm.getelementptr inbounds|nuw %75[%148] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %140, %149 : f32, !llvm.ptr
          %150 = llvm.add %138, %13 : i64
          llvm.br ^bb4(%150 : i64)
        ^bb6:  // pred: ^bb4
          %151 = llvm.add %128, %12 : i64
          llvm.br ^bb2(%151 : i64)
        ^bb7(%152: i64):  // 2 preds: ^bb2, ^bb13
          %153 = llvm.icmp "slt" %152, %118 : i64
          llvm.cond_br %153, ^bb8, ^bb14
        ^bb8:  // pred: ^bb7
          %154 = llvm.sub %118, %152 : i64
          %155 = llvm.trunc %154 : i64 to i32
          %156 = llvm.insertelement %155, %1[%0 : i32] : vector<3xi32>
          %157 = llvm.shufflevector %156, %1 [0, 0, 0] : vector<3xi32> 
          %158 = llvm.icmp "sgt" %157, %11 : vector<3xi32>
          %159 = llvm.add %109, %126 : i64
          %160 = llvm.add %110, %152 : i64
          %161 = llvm.mul %159, %70 : i64
          %162 = llvm.mul %104, %69 : i64
          %163 = llvm.add %161, %162 : i64
          %164 = llvm.add %163, %160 : i64
          %165 = llvm.getelementptr %71[%164] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %166 = llvm.intr.masked.load %165, %158, %10 {alignment = 4 : i32} : (!llvm.ptr, vector<3xi1>, vector<3xf32>) -> vector<3xf32>
          llvm.br ^bb9(%15 : i64)
        ^bb9(%167: i64):  // 2 preds: ^bb8, ^bb12
          %168 = llvm.icmp "slt" %167, %9 : i64
          llvm.cond_br %168, ^bb10, ^bb13
        ^bb10:  // pred: ^bb9
          %169 = llvm.extractelement %158[%167 : i64] : vector<3xi1>
          llvm.cond_br %169, ^bb11, ^bb12
        ^bb11:  // pred: ^bb10
          %170 = llvm.extractelement %166[%167 : i64] : vector<3xf32>
          %171 = llvm.add %160, %167 : i64
          %172 = llvm.add %171, %13 : i64
          %173 = llvm.mul %159, %78 overflow<nsw, nuw> : i64
          %174 = llvm.mul %104, %77 overflow<nsw, nuw> : i64
          %175 = llvm.add %173, %174 overflow<nsw, nuw> : i64
          %176 = llvm.mul %172, %76 overflow<nsw, nuw> : i64
          %177 = llvm.add %175, %176 overflow<nsw, nuw> : i64
          %178 = llvm.add %177, %48 overflow<nsw, nuw> : i64
          %179 = llvm.getelementptr inbounds|nuw %75[%178] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %170, %179 : f32, !llvm.ptr
          llvm.br ^bb12
        ^bb12:  // 2 preds: ^bb10, ^bb11
          %180 = llvm.add %167, %13 : i64
          llvm.br ^bb9(%180 : i64)
        ^bb13:  // pred: ^bb9
          %181 = llvm.add %152, %12 : i64
          llvm.br ^bb7(%181 : i64)
        ^bb14:  // pred: ^bb7
          %182 = llvm.add %126, %13 : i64
          llvm.br ^bb1(%182 : i64)
        ^bb15:  // pred: ^bb1
          llvm.return %0 : i32
        }
        llvm.func @main_dispatch_19_slow_memcpy(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
          %0 = llvm.mlir.constant(0 : i32) : i32
          %1 = llvm.mlir.poison : vector<3xi32>
          %2 = llvm.mlir.constant(true) : i1
          %3 = llvm.mlir.constant(1 : i64) : i64
          %4 = llvm.mlir.constant(-64 : index) : i64
          %5 = llvm.mlir.constant(-1 : index) : i64
          %6 = llvm.mlir.constant(2 : index) : i64
          %7 = llvm.mlir.constant(64 : index) : i64
          %8 = llvm.mlir.poison : vector<3xf32>
          %9 = llvm.mlir.constant(dense<[0, 1, 2]> : vector<3xi32>) : vector<3xi32>
          %10 = llvm.mlir.constant(4 : index) : i64
          %11 = llvm.mlir.constant(1 : index) : i64
          %12 = llvm.mlir.constant(32 : i64) : i64
          %13 = llvm.mlir.constant(0 : index) : i64
          %14 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %15 = llvm.extractvalue %14[9] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %16 = llvm.load %15 : !llvm.ptr -> i32
          %17 = llvm.getelementptr %15[1] : (!llvm.ptr) -> !llvm.ptr, i32
          %18 = llvm.load %17 : !llvm.ptr -> i32
          %19 = llvm.getelementptr %15[2] : (!llvm.ptr) -> !llvm.ptr, i32
          %20 = llvm.load %19 : !llvm.ptr -> i32
          %21 = llvm.getelementptr %15[3] : (!llvm.ptr) -> !llvm.ptr, i32
          %22 = llvm.load %21 : !llvm.ptr -> i32
          %23 = llvm.getelementptr %15[4] : (!llvm.ptr) -> !llvm.ptr, i32
          %24 = llvm.load %23 : !llvm.ptr -> i32
          %25 = llvm.getelementptr %15[5] : (!llvm.ptr) -> !llvm.ptr, i32
          %26 = llvm.load %25 : !llvm.ptr -> i32
          %27 = llvm.getelementptr %15[6] : (!llvm.ptr) -> !llvm.ptr, i32
          %28 = llvm.load %27 : !llvm.ptr -> i32
          %29 = llvm.getelementptr %15[7] : (!llvm.ptr) -> !llvm.ptr, i32
          %30 = llvm.load %29 : !llvm.ptr -> i32
          %31 = llvm.getelementptr %15[8] : (!llvm.ptr) -> !llvm.ptr, i32
          %32 = llvm.load %31 : !llvm.ptr -> i32
          %33 = llvm.getelementptr %15[9] : (!llvm.ptr) -> !llvm.ptr, i32
          %34 = llvm.load %33 : !llvm.ptr -> i32
          %35 = llvm.zext %16 : i32 to i64
          %36 = llvm.zext %18 : i32 to i64
          %37 = llvm.shl %36, %12 : i64
          %38 = llvm.or %35, %37 : i64
          %39 = llvm.zext %20 : i32 to i64
          %40 = llvm.zext %22 : i32 to i64
          %41 = llvm.shl %40, %12 : i64
          %42 = llvm.or %39, %41 : i64
          %43 = llvm.zext %24 : i32 to i64
          %44 = llvm.zext %26 : i32 to i64
          %45 = llvm.shl %44, %12 : i64
          %46 = llvm.or %43, %45 : i64
          %47 = llvm.zext %28 : i32 to i64
          %48 = llvm.zext %30 : i32 to i64
          %49 = llvm.shl %48, %12 : i64
          %50 = llvm.or %47, %49 : i64
          %51 = llvm.zext %32 : i32 to i64
          %52 = llvm.zext %34 : i32 to i64
          %53 = llvm.shl %52, %12 : i64
          %54 = llvm.or %51, %53 : i64
          %55 = llvm.extractvalue %14[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %56 = llvm.load %55 : !llvm.ptr -> !llvm.ptr
          %57 = llvm.mul %42, %3 : i64
          %58 = llvm.mul %57, %38 : i64
          %59 = llvm.mul %58, %6 : i64
          llvm.intr.assume %2 ["align"(%56, %7 : !llvm.ptr, i64)] : i1
          %60 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %61 = llvm.extractvalue %60[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %62 = llvm.getelementptr %61[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %63 = llvm.load %62 : !llvm.ptr -> !llvm.ptr
          %64 = llvm.mul %54, %3 : i64
          %65 = llvm.mul %64, %50 : i64
          %66 = llvm.mul %65, %6 : i64
          llvm.intr.assume %2 ["align"(%63, %7 : !llvm.ptr, i64)] : i1
          %67 = llvm.icmp "sle" %38, %13 : i64
          %68 = llvm.sub %13, %38 : i64
          %69 = llvm.sub %38, %11 : i64
          %70 = llvm.select %67, %68, %69 : i1, i64
          %71 = llvm.sdiv %70, %7 : i64
          %72 = llvm.sub %13, %71 : i64
          %73 = llvm.add %71, %11 : i64
          %74 = llvm.select %67, %72, %73 : i1, i64
          %75 = llvm.icmp "sle" %42, %13 : i64
          %76 = llvm.sub %13, %42 : i64
          %77 = llvm.sub %42, %11 : i64
          %78 = llvm.select %75, %76, %77 : i1, i64
          %79 = llvm.sdiv %78, %7 : i64
          %80 = llvm.sub %13, %79 : i64
          %81 = llvm.add %79, %11 : i64
          %82 = llvm.select %75, %80, %81 : i1, i64
          %83 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %84 = llvm.extractvalue %83[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %85 = llvm.zext %84 : i32 to i64
          %86 = llvm.mul %82, %74 overflow<nsw, nuw> : i64
          %87 = llvm.mul %86, %6 overflow<nsw, nuw> : i64
          %88 = llvm.sdiv %85, %87 : i64
          %89 = llvm.mul %88, %87 : i64
          %90 = llvm.icmp "ne" %85, %89 : i64
          %91 = llvm.icmp "slt" %85, %13 : i64
          %92 = llvm.icmp "slt" %87, %13 : i64
          %93 = llvm.icmp "ne" %91, %92 : i1
          %94 = llvm.and %90, %93 : i1
          %95 = llvm.add %88, %5 : i64
          %96 = llvm.select %94, %95, %88 : i1, i64
          %97 = llvm.srem %85, %87 : i64
          %98 = llvm.icmp "slt" %97, %13 : i64
          %99 = llvm.add %97, %87 overflow<nsw> : i64
          %100 = llvm.select %98, %99, %97 : i1, i64
          %101 = llvm.sdiv %100, %86 : i64
          %102 = llvm.srem %85, %86 : i64
          %103 = llvm.icmp "slt" %102, %13 : i64
          %104 = llvm.add %102, %86 overflow<nsw> : i64
          %105 = llvm.select %103, %104, %102 : i1, i64
          %106 = llvm.sdiv %105, %82 : i64
          %107 = llvm.srem %85, %82 : i64
          %108 = llvm.icmp "slt" %107, %13 : i64
          %109 = llvm.add %107, %82 overflow<nsw> : i64
          %110 = llvm.select %108, %109, %107 : i1, i64
          %111 = llvm.mul %96, %7 overflow<nsw> : i64
          %112 = llvm.mul %106, %7 overflow<nsw> : i64
          %113 = llvm.mul %110, %7 overflow<nsw> : i64
          %114 = llvm.mul %96, %4 overflow<nsw> : i64
          %115 = llvm.add %114, %46 : i64
          %116 = llvm.icmp "slt" %115, %7 : i64
          %117 = llvm.select %116, %115, %7 : i1, i64
          %118 = llvm.mul %106, %4 overflow<nsw> : i64
          %119 = llvm.add %118, %38 : i64
          %120 = llvm.icmp "slt" %119, %7 : i64
          %121 = llvm.select %120, %119, %7 : i1, i64
          %122 = llvm.mul %110, %4 overflow<nsw> : i64
          %123 = llvm.add %122, %42 : i64
          %124 = llvm.icmp "slt" %123, %7 : i64
          %125 = llvm.select %124, %123, %7 : i1, i64
          %126 = llvm.icmp "slt" %125, %13 : i64
          %127 = llvm.sub %5, %125 : i64
          %128 = llvm.select %126, %127, %125 : i1, i64
          %129 = llvm.sdiv %128, %10 : i64
          %130 = llvm.sub %5, %129 : i64
          %131 = llvm.select %126, %130, %129 : i1, i64
          %132 = llvm.mul %131, %10 overflow<nsw> : i64
          llvm.br ^bb1(%13 : i64)
        ^bb1(%133: i64):  // 2 preds: ^bb0, ^bb8
          %134 = llvm.icmp "slt" %133, %117 : i64
          llvm.cond_br %134, ^bb2(%13 : i64), ^bb9
        ^bb2(%135: i64):  // 2 preds: ^bb1, ^bb7
          %136 = llvm.icmp "slt" %135, %121 : i64
          llvm.cond_br %136, ^bb3(%13 : i64), ^bb8
        ^bb3(%137: i64):  // 2 preds: ^bb2, ^bb4
          %138 = llvm.icmp "slt" %137, %132 : i64
          llvm.cond_br %138, ^bb4, ^bb5(%132 : i64)
        ^bb4:  // pred: ^bb3
          %139 = llvm.add %111, %133 : i64
          %140 = llvm.add %112, %135 : i64
          %141 = llvm.add %113, %137 : i64
          %142 = llvm.mul %139, %59 : i64
          %143 = llvm.mul %101, %58 : i64
          %144 = llvm.add %142, %143 : i64
          %145 = llvm.mul %140, %57 : i64
          %146 = llvm.add %144, %145 : i64
          %147 = llvm.add %146, %141 : i64
          %148 = llvm.getelementptr %56[%147] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %149 = llvm.load %148 {alignment = 4 : i64} : !llvm.ptr -> vector<4xf32>
          %150 = llvm.add %140, %11 : i64
          %151 = llvm.add %141, %11 : i64
          %152 = llvm.mul %139, %66 : i64
          %153 = llvm.mul %101, %65 : i64
          %154 = llvm.add %152, %153 : i64
          %155 = llvm.mul %150, %64 : i64
          %156 = llvm.add %154, %155 : i64
          %157 = llvm.add %156, %151 : i64
          %158 = llvm.getelementptr %63[%157] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %149, %158 {alignment = 4 : i64} : vector<4xf32>, !llvm.ptr
          %159 = llvm.add %137, %10 : i64
          llvm.br ^bb3(%159 : i64)
        ^bb5(%160: i64):  // 2 preds: ^bb3, ^bb6
          %161 = llvm.icmp "slt" %160, %125 : i64
          llvm.cond_br %161, ^bb6, ^bb7
        ^bb6:  // pred: ^bb5
          %162 = llvm.sub %125, %160 : i64
          %163 = llvm.trunc %162 : i64 to i32
          %164 = llvm.insertelement %163, %1[%0 : i32] : vector<3xi32>
          %165 = llvm.shufflevector %164, %1 [0, 0, 0] : vector<3xi32> 
          %166 = llvm.icmp "sgt" %165, %9 : vector<3xi32>
          %167 = llvm.add %111, %133 : i64
          %168 = llvm.add %112, %135 : i64
          %169 = llvm.add %113, %160 : i64
          %170 = llvm.mul %167, %59 : i64
          %171 = llvm.mul %101, %58 : i64
          %172 = llvm.add %170, %171 : i64
          %173 = llvm.mul %168, %57 : i64
          %174 = llvm.add %172, %173 : i64
          %175 = llvm.add %174, %169 : i64
          %176 = llvm.getelementptr %56[%175] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          %177 = llvm.intr.masked.load %176, %166, %8 {alignment = 4 : i32} : (!llvm.ptr, vector<3xi1>, vector<3xf32>) -> vector<3xf32>
          %178 = llvm.add %168, %11 : i64
          %179 = llvm.add %169, %11 : i64
          %180 = llvm.mul %167, %66 : i64
          %181 = llvm.mul %101, %65 : i64
          %182 = llvm.add %180, %181 : i64
          %183 = llvm.mul %178, %64 : i64
          %184 = llvm.add %182, %183 : i64
          %185 = llvm.add %184, %179 : i64
          %186 = llvm.getelementptr %63[%185] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store %177, %186, %166 {alignment = 4 : i32} : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %187 = llvm.add %160, %10 : i64
          llvm.br ^bb5(%187 : i64)
        ^bb7:  // pred: ^bb5
          %188 = llvm.add %135, %11 : i64
          llvm.br ^bb2(%188 : i64)
        ^bb8:  // pred: ^bb2
          %189 = llvm.add %133, %11 : i64
          llvm.br ^bb1(%189 : i64)
        ^bb9:  // pred: ^bb1
          llvm.return %0 : i32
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
    %1:3 = scf.while (%arg0 = %c0, %arg1 = %c0, %arg2 = %0) : (index, index, !hal.device) -> (index, index, !hal.device) {
      %3 = util.cmp.eq %arg2, %0 : !hal.device
      %4 = arith.cmpi slt, %arg0, %device_count : index
      %5 = arith.andi %3, %4 : i1
      scf.condition(%5) %arg0, %arg1, %arg2 : index, index, !hal.device
    } do {
    ^bb0(%arg0: index, %arg1: index, %arg2: !hal.device):
      %device_n = hal.devices.get %arg0 : !hal.device
      %ok, %value = hal.device.query<%device_n : !hal.device> key("hal.device.id" :: "local*") : i1, i1 = false
      %3 = scf.if %value -> (i1) {
        %ok_0, %value_1 = hal.device.query<%device_n : !hal.device> key("hal.executable.format" :: "embedded-elf-x86_64") : i1, i1 = false
        scf.yield %value_1 : i1
      } else {
        scf.yield %false : i1
      }
      %4 = arith.cmpi eq, %arg1, %c0 : index
      %5 = arith.select %3, %c1, %c0 : index
      %6 = arith.addi %arg1, %5 : index
      %7 = arith.andi %3, %4 : i1
      %8 = arith.select %7, %device_n, %0 : !hal.device
      %9 = arith.addi %arg0, %c1 : index
      scf.yield %9, %6, %8 : index, index, !hal.device
    }
    %2 = util.cmp.eq %1#2, %0 : !hal.device
    scf.if %2 {
      util.status.check_ok %c18_i32, "HAL device `__device_0` not found or unavailable: #hal.device.target<\22local\22, [#hal.executable.target<\22llvm-cpu\22, \22embedded-elf-x86_64\22, {cpu = \22generic\22, cpu_features = \22\22, data_layout = \22e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128\22, iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>, max_stack_allocation_size = 32768 : i64, native_vector_size = 16 : i64, target_triple = \22x86_64-unknown-unknown-eabi-elf\22}>]>"
    }
    util.global.store %1#2, @__device_0 : !hal.device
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
    %3 = scf.if %2 -> (!hal.executable) {
      %executable = hal.executable.create device(%__device_0 : !hal.device) affinity(%c-1_i64) target(@input_linked::@embedded_elf_x86_64) : !hal.executable
      scf.yield %executable : !hal.executable
    } else {
      util.status.check_ok %c14_i32, "HAL device `__device_0` does not support any variant of executable `input_linked`; available formats: [embedded-elf-x86_64]"
      scf.yield %0 : !hal.executable
    }
    util.global.store %3, @__device_0_executable_0_input_linked : !hal.executable
    util.return
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<?x2x?x?xf32>) -> (%output0: tensor<?x2x?x?xf32>)"}} {
    %c-1_i32 = arith.constant -1 : i32
    %c0_i64 = arith.constant 0 : i64
    %0 = util.null : !hal.fence
    %c-1_i64 = arith.constant -1 : i64
    %c32_i64 = arith.constant 32 : i64
    %c64 = arith.constant 64 : index
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c0_i8 = arith.constant 0 : i8
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %memory_type = hal.memory_type<"DeviceVisible|DeviceLocal"> : i32
    %buffer_usage = hal.buffer_usage<"TransferSource|TransferTarget|Transfer|DispatchStorageRead|DispatchStorageWrite|DispatchStorage"> : i32
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c5 = arith.constant 5 : index
    %c6 = arith.constant 6 : index
    %c7 = arith.constant 7 : index
    %c9 = arith.constant 9 : index
    %c10 = arith.constant 10 : index
    %c11 = arith.constant 11 : index
    %c12 = arith.constant 12 : index
    %c13 = arith.constant 13 : index
    %c14 = arith.constant 14 : index
    %c15 = arith.constant 15 : index
    %c16 = arith.constant 16 : index
    %c17 = arith.constant 17 : index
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
    %7 = arith.cmpi sge, %3, %c1 : index
    cf.assert %7, "Left padding too large"
    cf.assert %7, "Right padding too large"
    %8 = arith.cmpi sge, %2, %c1 : index
    cf.assert %8, "Top padding too large"
    cf.assert %8, "Bottom padding too large"
    %9 = arith.addi %2, %c2 : index
    %10 = arith.addi %3, %c2 : index
    %11 = arith.muli %4, %9 : index
    %12 = arith.muli %11, %10 : index
    %13 = arith.subi %3, %c2 : index
    %14 = arith.subi %2, %c2 : index
    %15 = arith.addi %3, %c1 : index
    %16 = arith.addi %2, %c1 : index
    %17 = arith.muli %1, %c2 overflow<nsw> : index
    %18 = arith.muli %4, %3 : index
    %19 = arith.muli %1, %3 overflow<nsw> : index
    %20 = arith.muli %19, %c2 overflow<nsw> : index
    %21 = arith.muli %19, %c8 : index
    %22 = arith.muli %1, %2 overflow<nsw> : index
    %23 = arith.muli %22, %c2 overflow<nsw> : index
    %24 = arith.muli %22, %c8 : index
    %fence = hal.fence.create device(%__device_0 : !hal.device) flags("None") : !hal.fence
    %transient_buffer = hal.device.queue.alloca<%__device_0 : !hal.device> affinity(%c-1_i64) wait(%0) signal(%fence) pool(%c0_i64) type(%memory_type) usage(%buffer_usage) flags("None") : !hal.buffer{%12}
    %25 = util.align %4, %c64 : index
    %26 = arith.addi %25, %25 : index
    %27 = util.align %18, %c64 : index
    %28 = arith.addi %26, %27 : index
    %29 = util.align %21, %c64 : index
    %30 = arith.addi %28, %29 : index
    %31 = util.align %5, %c64 : index
    %32 = arith.addi %30, %31 : index
    %33 = util.align %24, %c64 : index
    %34 = arith.addi %32, %33 : index
    %fence_0 = hal.fence.create device(%__device_0 : !hal.device) flags("None") : !hal.fence
    %transient_buffer_1 = hal.device.queue.alloca<%__device_0 : !hal.device> affinity(%c-1_i64) wait(%0) signal(%fence_0) pool(%c0_i64) type(%memory_type) usage(%buffer_usage) flags("None") : !hal.buffer{%34}
    %fence_2 = hal.fence.join at([%fence, %fence_0]) flags("None") -> !hal.fence
    %35 = arith.index_castui %1 : index to i64
    %36 = arith.index_castui %1 : index to i32
    %37 = arith.shrui %35, %c32_i64 : i64
    %38 = arith.trunci %37 : i64 to i32
    %39 = arith.index_castui %2 : index to i64
    %40 = arith.index_castui %2 : index to i32
    %41 = arith.shrui %39, %c32_i64 : i64
    %42 = arith.trunci %41 : i64 to i32
    %43 = arith.index_castui %3 : index to i64
    %44 = arith.index_castui %3 : index to i32
    %45 = arith.shrui %43, %c32_i64 : i64
    %46 = arith.trunci %45 : i64 to i32
    %47 = arith.index_castui %9 : index to i64
    %48 = arith.index_castui %9 : index to i32
    %49 = arith.shrui %47, %c32_i64 : i64
    %50 = arith.trunci %49 : i64 to i32
    %51 = arith.index_castui %10 : index to i64
    %52 = arith.index_castui %10 : index to i32
    %53 = arith.shrui %51, %c32_i64 : i64
    %54 = arith.trunci %53 : i64 to i32
    %55 = arith.index_castui %13 : index to i64
    %56 = arith.index_castui %13 : index to i32
    %57 = arith.shrui %55, %c32_i64 : i64
    %58 = arith.trunci %57 : i64 to i32
    %59 = arith.index_castui %17 : index to i64
    %60 = arith.index_castui %17 : index to i32
    %61 = arith.shrui %59, %c32_i64 : i64
    %62 = arith.trunci %61 : i64 to i32
    %63 = arith.index_castui %15 : index to i64
    %64 = arith.index_castui %15 : index to i32
    %65 = arith.shrui %63, %c32_i64 : i64
    %66 = arith.trunci %65 : i64 to i32
    %67 = arith.index_castui %26 : index to i64
    %68 = arith.index_castui %26 : index to i32
    %69 = arith.shrui %67, %c32_i64 : i64
    %70 = arith.trunci %69 : i64 to i32
    %71 = arith.index_castui %28 : index to i64
    %72 = arith.index_castui %28 : index to i32
    %73 = arith.shrui %71, %c32_i64 : i64
    %74 = arith.trunci %73 : i64 to i32
    %75 = arith.index_castui %20 : index to i64
    %76 = arith.index_castui %20 : index to i32
    %77 = arith.shrui %75, %c32_i64 : i64
    %78 = arith.trunci %77 : i64 to i32
    %79 = arith.index_castui %14 : index to i64
    %80 = arith.index_castui %14 : index to i32
    %81 = arith.shrui %79, %c32_i64 : i64
    %82 = arith.trunci %81 : i64 to i32
    %83 = arith.index_castui %16 : index to i64
    %84 = arith.index_castui %16 : index to i32
    %85 = arith.shrui %83, %c32_i64 : i64
    %86 = arith.trunci %85 : i64 to i32
    %87 = arith.index_castui %25 : index to i64
    %88 = arith.index_castui %25 : index to i32
    %89 = arith.shrui %87, %c32_i64 : i64
    %90 = arith.trunci %89 : i64 to i32
    %91 = arith.index_castui %30 : index to i64
    %92 = arith.index_castui %30 : index to i32
    %93 = arith.shrui %91, %c32_i64 : i64
    %94 = arith.trunci %93 : i64 to i32
    %95 = arith.index_castui %32 : index to i64
    %96 = arith.index_castui %32 : index to i32
    %97 = arith.shrui %95, %c32_i64 : i64
    %98 = arith.trunci %97 : i64 to i32
    %99 = arith.index_castui %23 : index to i64
    %100 = arith.index_castui %23 : index to i32
    %101 = arith.shrui %99, %c32_i64 : i64
    %102 = arith.trunci %101 : i64 to i32
    %cmd = hal.command_buffer.create device(%__device_0 : !hal.device) mode(OneShot) categories("Transfer|Dispatch") affinity(%c-1_i64) : !hal.command_buffer
    hal.command_buffer.fill_buffer<%cmd : !hal.command_buffer> target(%transient_buffer : !hal.buffer)[%c0, %12] pattern(%c0_i8 : i8) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    %103 = arith.cmpi sle, %1, %c0 : index
    %104 = arith.subi %c0, %1 : index
    %105 = arith.subi %1, %c1 : index
    %106 = arith.select %103, %104, %105 : index
    %107 = arith.divsi %106, %c64 : index
    %108 = arith.subi %c0, %107 : index
    %109 = arith.addi %107, %c1 : index
    %110 = arith.select %103, %108, %109 : index
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c0] workgroups([%110, %c1, %c1]) constants([%36, %38, %40, %42, %44, %46, %48, %50, %52, %54]) bindings([
      (%buffer : !hal.buffer)[%c0, %6], 
      (%transient_buffer : !hal.buffer)[%c0, %12]
    ]) flags("None")
    %111 = arith.cmpi sle, %17, %c0 : index
    %112 = arith.subi %c0, %17 : index
    %113 = arith.subi %17, %c1 : index
    %114 = arith.select %111, %112, %113 : index
    %115 = arith.divsi %114, %c64 : index
    %116 = arith.subi %c0, %115 : index
    %117 = arith.addi %115, %c1 : index
    %118 = arith.select %111, %116, %117 : index
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c1] workgroups([%118, %c1, %c1]) constants([%56, %58, %36, %38, %60, %62, %40, %42, %44, %46]) bindings([
      (%buffer : !hal.buffer)[%c0, %6], 
      (%transient_buffer_1 : !hal.buffer)[%c0, %34]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c2] workgroups([%110, %c1, %c1]) constants([%64, %66, %36, %38, %48, %50, %52, %54]) bindings([
      (%transient_buffer_1 : !hal.buffer)[%c0, %34], 
      (%transient_buffer : !hal.buffer)[%c0, %12]
    ]) flags("None")
    %119 = arith.cmpi sle, %3, %c0 : index
    %120 = arith.subi %c0, %3 : index
    %121 = arith.subi %3, %c1 : index
    %122 = arith.select %119, %120, %121 : index
    %123 = arith.divsi %122, %c64 : index
    %124 = arith.subi %c0, %123 : index
    %125 = arith.addi %123, %c1 : index
    %126 = arith.select %119, %124, %125 : index
    %127 = arith.muli %126, %c2 overflow<nsw> : index
    %128 = arith.muli %110, %127 overflow<nsw> : index
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c3] workgroups([%128, %c1, %c1]) constants([%68, %70, %40, %42, %36, %38, %44, %46]) bindings([
      (%buffer : !hal.buffer)[%c0, %6], 
      (%transient_buffer_1 : !hal.buffer)[%c0, %34]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    %129 = arith.cmpi sle, %20, %c0 : index
    %130 = arith.subi %c0, %20 : index
    %131 = arith.subi %20, %c1 : index
    %132 = arith.select %129, %130, %131 : index
    %133 = arith.divsi %132, %c64 : index
    %134 = arith.subi %c0, %133 : index
    %135 = arith.addi %133, %c1 : index
    %136 = arith.select %129, %134, %135 : index
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c4] workgroups([%136, %c1, %c1]) constants([%68, %70, %72, %74, %76, %78, %44, %46, %36, %38]) bindings([
      (%transient_buffer_1 : !hal.buffer)[%c0, %34], 
      (%transient_buffer_1 : !hal.buffer)[%c0, %34]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c5] workgroups([%128, %c1, %c1]) constants([%72, %74, %44, %46, %36, %38, %48, %50, %52, %54]) bindings([
      (%transient_buffer_1 : !hal.buffer)[%c0, %34], 
      (%transient_buffer : !hal.buffer)[%c0, %12]
    ]) flags("None")
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c6] workgroups([%118, %c1, %c1]) constants([%80, %82, %36, %38, %60, %62, %40, %42, %44, %46]) bindings([
      (%buffer : !hal.buffer)[%c0, %6], 
      (%transient_buffer_1 : !hal.buffer)[%c0, %34]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c7] workgroups([%110, %c1, %c1]) constants([%84, %86, %36, %38, %48, %50, %52, %54]) bindings([
      (%transient_buffer_1 : !hal.buffer)[%c0, %34], 
      (%transient_buffer : !hal.buffer)[%c0, %12]
    ]) flags("None")
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c8] workgroups([%118, %c1, %c1]) constants([%88, %90, %80, %82, %56, %58, %36, %38, %60, %62, %40, %42, %44, %46]) bindings([
      (%buffer : !hal.buffer)[%c0, %6], 
      (%transient_buffer_1 : !hal.buffer)[%c0, %34]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c9] workgroups([%110, %c1, %c1]) constants([%88, %90, %84, %86, %64, %66, %36, %38, %48, %50, %52, %54]) bindings([
      (%transient_buffer_1 : !hal.buffer)[%c0, %34], 
      (%transient_buffer : !hal.buffer)[%c0, %12]
    ]) flags("None")
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c10] workgroups([%128, %c1, %c1]) constants([%68, %70, %80, %82, %40, %42, %36, %38, %44, %46]) bindings([
      (%buffer : !hal.buffer)[%c0, %6], 
      (%transient_buffer_1 : !hal.buffer)[%c0, %34]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c4] workgroups([%136, %c1, %c1]) constants([%68, %70, %72, %74, %76, %78, %44, %46, %36, %38]) bindings([
      (%transient_buffer_1 : !hal.buffer)[%c0, %34], 
      (%transient_buffer_1 : !hal.buffer)[%c0, %34]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c11] workgroups([%128, %c1, %c1]) constants([%72, %74, %84, %86, %44, %46, %36, %38, %48, %50, %52, %54]) bindings([
      (%transient_buffer_1 : !hal.buffer)[%c0, %34], 
      (%transient_buffer : !hal.buffer)[%c0, %12]
    ]) flags("None")
    %137 = arith.cmpi sle, %2, %c0 : index
    %138 = arith.subi %c0, %2 : index
    %139 = arith.subi %2, %c1 : index
    %140 = arith.select %137, %138, %139 : index
    %141 = arith.divsi %140, %c64 : index
    %142 = arith.subi %c0, %141 : index
    %143 = arith.addi %141, %c1 : index
    %144 = arith.select %137, %142, %143 : index
    %145 = arith.muli %144, %c2 overflow<nsw> : index
    %146 = arith.muli %110, %145 overflow<nsw> : index
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c12] workgroups([%146, %c1, %c1]) constants([%92, %94, %44, %46, %36, %38, %40, %42]) bindings([
      (%buffer : !hal.buffer)[%c0, %6], 
      (%transient_buffer_1 : !hal.buffer)[%c0, %34]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    %147 = arith.cmpi sle, %23, %c0 : index
    %148 = arith.subi %c0, %23 : index
    %149 = arith.subi %23, %c1 : index
    %150 = arith.select %147, %148, %149 : index
    %151 = arith.divsi %150, %c64 : index
    %152 = arith.subi %c0, %151 : index
    %153 = arith.addi %151, %c1 : index
    %154 = arith.select %147, %152, %153 : index
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c13] workgroups([%154, %c1, %c1]) constants([%92, %94, %96, %98, %100, %102, %40, %42, %36, %38]) bindings([
      (%transient_buffer_1 : !hal.buffer)[%c0, %34], 
      (%transient_buffer_1 : !hal.buffer)[%c0, %34]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c14] workgroups([%146, %c1, %c1]) constants([%96, %98, %40, %42, %36, %38, %48, %50, %52, %54]) bindings([
      (%transient_buffer_1 : !hal.buffer)[%c0, %34], 
      (%transient_buffer : !hal.buffer)[%c0, %12]
    ]) flags("None")
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c15] workgroups([%146, %c1, %c1]) constants([%92, %94, %56, %58, %44, %46, %36, %38, %40, %42]) bindings([
      (%buffer : !hal.buffer)[%c0, %6], 
      (%transient_buffer_1 : !hal.buffer)[%c0, %34]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c13] workgroups([%154, %c1, %c1]) constants([%92, %94, %96, %98, %100, %102, %40, %42, %36, %38]) bindings([
      (%transient_buffer_1 : !hal.buffer)[%c0, %34], 
      (%transient_buffer_1 : !hal.buffer)[%c0, %34]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c16] workgroups([%146, %c1, %c1]) constants([%96, %98, %64, %66, %40, %42, %36, %38, %48, %50, %52, %54]) bindings([
      (%transient_buffer_1 : !hal.buffer)[%c0, %34], 
      (%transient_buffer : !hal.buffer)[%c0, %12]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    %155 = arith.muli %144, %126 overflow<nsw> : index
    %156 = arith.muli %155, %c2 overflow<nsw> : index
    %157 = arith.muli %110, %156 overflow<nsw> : index
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_input_linked : !hal.executable)[%c17] workgroups([%157, %c1, %c1]) constants([%40, %42, %44, %46, %36, %38, %48, %50, %52, %54]) bindings([
      (%buffer : !hal.buffer)[%c0, %6], 
      (%transient_buffer : !hal.buffer)[%c0, %12]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    hal.command_buffer.finalize<%cmd : !hal.command_buffer>
    %fence_3 = hal.fence.create device(%__device_0 : !hal.device) flags("None") : !hal.fence
    hal.device.queue.execute<%__device_0 : !hal.device> affinity(%c-1_i64) wait(%fence_2) signal(%fence_3) commands(%cmd) flags("None")
    %fence_4 = hal.fence.create device(%__device_0 : !hal.device) flags("None") : !hal.fence
    hal.device.queue.dealloca<%__device_0 : !hal.device> affinity(%c-1_i64) wait(%fence_3) signal(%fence_4) buffer(%transient_buffer_1 : !hal.buffer) flags("None")
    %status = hal.fence.await until([%fence_4]) timeout_millis(%c-1_i32) flags("None") : i32
    util.status.check_ok %status, "failed to wait on timepoint"
    %view = hal.buffer_view.create buffer(%transient_buffer : !hal.buffer)[%c0, %12] shape([%1, %c2, %9, %10]) type(%element_type_f32) encoding(%dense_row_major) : !hal.buffer_view
    util.return %view : !hal.buffer_view
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(hal.executable(iree-hal-serialize-target-executables{debug-level=2 dump-binaries-path= dump-intermediates-path= target=llvm-cpu target-registry=1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
