#executable_target_embedded_elf_x86_64 = #hal.executable.target<"llvm-cpu", "embedded-elf-x86_64", {cpu = "generic", cpu_features = "", data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>, max_stack_allocation_size = 32768 : i64, native_vector_size = 16 : i64, target_triple = "x86_64-unknown-unknown-eabi-elf"}>
#pipeline_layout = #hal.pipeline.layout<constants = 8, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
module {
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
  util.global private @__device_0_executable_0_main_dispatch_0 : !hal.executable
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
    %executable = hal.executable.create device(%__device_0 : !hal.device) affinity(%c-1_i64) target(@main_dispatch_0::@embedded_elf_x86_64) : !hal.executable
    cf.br ^bb3(%executable : !hal.executable)
  ^bb2:  // pred: ^bb0
    util.status.check_ok %c14_i32, "HAL device `__device_0` does not support any variant of executable `main_dispatch_0`; available formats: [embedded-elf-x86_64]"
    cf.br ^bb3(%0 : !hal.executable)
  ^bb3(%3: !hal.executable):  // 2 preds: ^bb1, ^bb2
    cf.br ^bb4
  ^bb4:  // pred: ^bb3
    util.global.store %3, @__device_0_executable_0_main_dispatch_0 : !hal.executable
    util.return
  }
  hal.executable private @main_dispatch_0 {
    hal.executable.variant public @embedded_elf_x86_64 target(#executable_target_embedded_elf_x86_64) {
      hal.executable.export public @main_dispatch_0_elementwise_broadcast_D_f32 ordinal(0) layout(#pipeline_layout) attributes {workgroup_size = [1 : index, 1 : index, 1 : index]}
      builtin.module attributes {llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-unknown-unknown-eabi-elf"} {
        llvm.func @main_dispatch_0_elementwise_broadcast_D_f32(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg1: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}, %arg2: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull, llvm.noundef}) -> i32 {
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
          %41 = llvm.zext %26 : i32 to i64
          %42 = llvm.zext %28 : i32 to i64
          %43 = llvm.shl %42, %21 : i64
          %44 = llvm.or %41, %43 : i64
          %45 = llvm.zext %30 : i32 to i64
          %46 = llvm.zext %32 : i32 to i64
          %47 = llvm.shl %46, %21 : i64
          %48 = llvm.or %45, %47 : i64
          %49 = llvm.zext %34 : i32 to i64
          %50 = llvm.zext %36 : i32 to i64
          %51 = llvm.shl %50, %21 : i64
          %52 = llvm.or %49, %51 : i64
          %53 = llvm.zext %38 : i32 to i64
          %54 = llvm.zext %40 : i32 to i64
          %55 = llvm.shl %54, %21 : i64
          %56 = llvm.or %53, %55 : i64
          %57 = llvm.extractvalue %24[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %58 = llvm.load %57 : !llvm.ptr -> !llvm.ptr
          %59 = llvm.mul %56, %8 : i64
          %60 = llvm.mul %59, %52 : i64
          %61 = llvm.mul %60, %9 : i64
          %62 = llvm.mul %61, %9 : i64
          %63 = llvm.mul %62, %10 : i64
          llvm.intr.assume %7 ["align"(%58, %13 : !llvm.ptr, i64)] : i1
          %64 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)>
          %65 = llvm.extractvalue %64[10] : !llvm.struct<"iree_hal_executable_dispatch_state_v0_t", (i32, i32, i16, i16, i32, i32, i16, i8, i8, ptr, ptr, ptr)> 
          %66 = llvm.getelementptr %65[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
          %67 = llvm.load %66 : !llvm.ptr -> !llvm.ptr
          llvm.intr.assume %7 ["align"(%67, %13 : !llvm.ptr, i64)] : i1
          %68 = llvm.add %59, %9 : i64
          %69 = llvm.insertvalue %58, %6[0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %70 = llvm.insertvalue %58, %69[1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %71 = llvm.insertvalue %68, %70[2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %72 = llvm.insertvalue %44, %71[3, 0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %73 = llvm.insertvalue %63, %72[4, 0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %74 = llvm.insertvalue %10, %73[3, 1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %75 = llvm.insertvalue %62, %74[4, 1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %76 = llvm.insertvalue %9, %75[3, 2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %77 = llvm.insertvalue %60, %76[4, 2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %78 = llvm.insertvalue %9, %77[3, 3] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %79 = llvm.insertvalue %59, %78[4, 3] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> 
          %80 = builtin.unrealized_conversion_cast %79 : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)> to memref<?x2x1x1xf32, strided<[?, ?, ?, ?], offset: ?>>
          %81 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)>
          %82 = llvm.extractvalue %81[0] : !llvm.struct<"iree_hal_executable_workgroup_state_v0_t", (i32, i32, i16, i16, i32, ptr, i32)> 
          %83 = llvm.zext %82 : i32 to i64
          %84 = llvm.mul %83, %13 overflow<nsw> : i64
          %85 = llvm.mul %83, %11 overflow<nsw> : i64
          %86 = llvm.add %85, %48 : i64
          %87 = llvm.icmp "slt" %86, %13 : i64
          %88 = llvm.select %87, %86, %13 : i1, i64
          %89 = llvm.icmp "slt" %88, %22 : i64
          %90 = llvm.sub %12, %88 : i64
          %91 = llvm.select %89, %90, %88 : i1, i64
          %92 = llvm.sdiv %91, %20 : i64
          %93 = llvm.sub %12, %92 : i64
          %94 = llvm.select %89, %93, %92 : i1, i64
          %95 = llvm.mul %94, %20 overflow<nsw> : i64
          llvm.br ^bb1(%22 : i64)
        ^bb1(%96: i64):  // 2 preds: ^bb0, ^bb2
          %97 = llvm.icmp "slt" %96, %95 : i64
          llvm.cond_br %97, ^bb2, ^bb3
        ^bb2:  // pred: ^bb1
          %98 = llvm.add %84, %96 : i64
          %99 = llvm.insertelement %98, %4[%3 : i32] : vector<4xi64>
          %100 = llvm.shufflevector %99, %4 [0, 0, 0, 0] : vector<4xi64> 
          %101 = llvm.add %100, %5 : vector<4xi64>
          %102 = llvm.srem %101, %19 : vector<4xi64>
          %103 = llvm.sdiv %101, %19 : vector<4xi64>
          %104 = llvm.mul %103, %19 : vector<4xi64>
          %105 = llvm.add %102, %104 : vector<4xi64>
          %106 = builtin.unrealized_conversion_cast %105 : vector<4xi64> to vector<4xindex>
          %107 = vector.gather %80[%23, %23, %23, %23] [%106], %18, %17 : memref<?x2x1x1xf32, strided<[?, ?, ?, ?], offset: ?>>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
          %108 = llvm.getelementptr %67[%98] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.store %107, %108 {alignment = 4 : i64} : vector<4xf32>, !llvm.ptr
          %109 = llvm.add %96, %20 : i64
          llvm.br ^bb1(%109 : i64)
        ^bb3:  // pred: ^bb1
          llvm.br ^bb4(%95 : i64)
        ^bb4(%110: i64):  // 2 preds: ^bb3, ^bb5
          %111 = llvm.icmp "slt" %110, %88 : i64
          llvm.cond_br %111, ^bb5, ^bb6
        ^bb5:  // pred: ^bb4
          %112 = llvm.sub %88, %110 : i64
          %113 = llvm.trunc %112 : i64 to i32
          %114 = llvm.insertelement %113, %1[%3 : i32] : vector<3xi32>
          %115 = llvm.shufflevector %114, %1 [0, 0, 0] : vector<3xi32> 
          %116 = llvm.icmp "sgt" %115, %14 : vector<3xi32>
          %117 = llvm.add %84, %110 : i64
          %118 = llvm.insertelement %117, %0[%3 : i32] : vector<3xi64>
          %119 = llvm.shufflevector %118, %0 [0, 0, 0] : vector<3xi64> 
          %120 = llvm.add %119, %2 : vector<3xi64>
          %121 = llvm.srem %120, %16 : vector<3xi64>
          %122 = llvm.sdiv %120, %16 : vector<3xi64>
          %123 = llvm.mul %122, %16 : vector<3xi64>
          %124 = llvm.add %121, %123 : vector<3xi64>
          %125 = builtin.unrealized_conversion_cast %124 : vector<3xi64> to vector<3xindex>
          %126 = vector.gather %80[%23, %23, %23, %23] [%125], %116, %15 : memref<?x2x1x1xf32, strided<[?, ?, ?, ?], offset: ?>>, vector<3xindex>, vector<3xi1>, vector<3xf32> into vector<3xf32>
          %127 = llvm.getelementptr %67[%117] : (!llvm.ptr, i64) -> !llvm.ptr, f32
          llvm.intr.masked.store %126, %127, %116 {alignment = 4 : i32} : vector<3xf32>, vector<3xi1> into !llvm.ptr
          %128 = llvm.add %110, %20 : i64
          llvm.br ^bb4(%128 : i64)
        ^bb6:  // pred: ^bb4
          llvm.return %3 : i32
        }
      }
    }
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<?x2x?x?xf32>) -> (%output0: tensor<?x2x1x1xf32>)"}} {
    %c-1_i32 = arith.constant -1 : i32
    %c1 = arith.constant 1 : index
    %c64 = arith.constant 64 : index
    %c0_i64 = arith.constant 0 : i64
    %0 = util.null : !hal.fence
    %c-1_i64 = arith.constant -1 : i64
    %c32_i64 = arith.constant 32 : i64
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c2 = arith.constant 2 : index
    %memory_type = hal.memory_type<"DeviceVisible|DeviceLocal"> : i32
    %buffer_usage = hal.buffer_usage<"TransferSource|TransferTarget|Transfer|DispatchStorageRead|DispatchStorageWrite|DispatchStorage"> : i32
    %__device_0 = util.global.load immutable @__device_0 : !hal.device
    %__device_0_executable_0_main_dispatch_0 = util.global.load immutable @__device_0_executable_0_main_dispatch_0 : !hal.executable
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
    %7 = arith.muli %1, %c2 overflow<nsw> : index
    %fence = hal.fence.create device(%__device_0 : !hal.device) flags("None") : !hal.fence
    %transient_buffer = hal.device.queue.alloca<%__device_0 : !hal.device> affinity(%c-1_i64) wait(%0) signal(%fence) pool(%c0_i64) type(%memory_type) usage(%buffer_usage) flags("None") : !hal.buffer{%4}
    %8 = arith.index_castui %1 : index to i64
    %9 = arith.index_castui %1 : index to i32
    %10 = arith.shrui %8, %c32_i64 : i64
    %11 = arith.trunci %10 : i64 to i32
    %12 = arith.index_castui %7 : index to i64
    %13 = arith.index_castui %7 : index to i32
    %14 = arith.shrui %12, %c32_i64 : i64
    %15 = arith.trunci %14 : i64 to i32
    %16 = arith.index_castui %2 : index to i64
    %17 = arith.index_castui %2 : index to i32
    %18 = arith.shrui %16, %c32_i64 : i64
    %19 = arith.trunci %18 : i64 to i32
    %20 = arith.index_castui %3 : index to i64
    %21 = arith.index_castui %3 : index to i32
    %22 = arith.shrui %20, %c32_i64 : i64
    %23 = arith.trunci %22 : i64 to i32
    %cmd = hal.command_buffer.create device(%__device_0 : !hal.device) mode(OneShot) categories("Transfer|Dispatch") affinity(%c-1_i64) : !hal.command_buffer
    %24 = arith.cmpi sle, %7, %c0 : index
    %25 = arith.subi %c0, %7 : index
    %26 = arith.subi %7, %c1 : index
    %27 = arith.select %24, %25, %26 : index
    %28 = arith.divsi %27, %c64 : index
    %29 = arith.subi %c0, %28 : index
    %30 = arith.addi %28, %c1 : index
    %31 = arith.select %24, %29, %30 : index
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_main_dispatch_0 : !hal.executable)[%c0] workgroups([%31, %c1, %c1]) constants([%9, %11, %13, %15, %17, %19, %21, %23]) bindings([
      (%buffer : !hal.buffer)[%c0, %6], 
      (%transient_buffer : !hal.buffer)[%c0, %4]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    hal.command_buffer.finalize<%cmd : !hal.command_buffer>
    %fence_0 = hal.fence.create device(%__device_0 : !hal.device) flags("None") : !hal.fence
    hal.device.queue.execute<%__device_0 : !hal.device> affinity(%c-1_i64) wait(%fence) signal(%fence_0) commands(%cmd) flags("None")
    %status = hal.fence.await until([%fence_0]) timeout_millis(%c-1_i32) flags("None") : i32
    util.status.check_ok %status, "failed to wait on timepoint"
    %view = hal.buffer_view.create buffer(%transient_buffer : !hal.buffer)[%c0, %4] shape([%1, %c2, %c1, %c1]) type(%element_type_f32) encoding(%dense_row_major) : !hal.buffer_view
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
