#executable_target_cuda_nvptx_fb = #hal.executable.target<"cuda", "cuda-nvptx-fb", {iree_codegen.target_info = #iree_gpu.target<arch = "sm_75", features = "+ptx76", wgp = <compute = fp64|fp32|fp16|int64|int32|int16|int8, storage = b64|b32|b16|b8, subgroup = shuffle|arithmetic, dot = dp4xi8toi32, mma = [<NV_MMA_SYNC_F32_16x8x16_F16>, <NV_MMA_SYNC_F16_16x8x16_F16>, <NV_WMMA_F32_16x16x16_F16>, <NV_WMMA_F16_16x16x16_F16>], subgroup_size_choices = [32], max_workgroup_sizes = [1024, 1024, 1024], max_thread_count_per_workgroup = 1024, max_workgroup_memory_bytes = 65536, max_workgroup_counts = [2147483647, 65535, 65535]>>}>
#pipeline_layout = #hal.pipeline.layout<bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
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
    %ok, %value = hal.device.query<%device_n : !hal.device> key("hal.device.id" :: "cuda") : i1, i1 = false
    cf.cond_br %value, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %ok_0, %value_1 = hal.device.query<%device_n : !hal.device> key("hal.executable.format" :: "cuda-nvptx-fb") : i1, i1 = false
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
    util.status.check_ok %c18_i32, "HAL device `__device_0` not found or unavailable: #hal.device.target<\22cuda\22, [#hal.executable.target<\22cuda\22, \22cuda-nvptx-fb\22, {iree_codegen.target_info = #iree_gpu.target<arch = \22sm_75\22, features = \22+ptx76\22, wgp = <compute = fp64|fp32|fp16|int64|int32|int16|int8, storage = b64|b32|b16|b8, subgroup = shuffle|arithmetic, dot = dp4xi8toi32, mma = [<NV_MMA_SYNC_F32_16x8x16_F16>, <NV_MMA_SYNC_F16_16x8x16_F16>, <NV_WMMA_F32_16x16x16_F16>, <NV_WMMA_F16_16x16x16_F16>], subgroup_size_choices = [32], max_workgroup_sizes = [1024, 1024, 1024], max_thread_count_per_workgroup = 1024, max_workgroup_memory_bytes = 65536, max_workgroup_counts = [2147483647, 65535, 65535]>>}>]>"
    cf.br ^bb9
  ^bb9:  // 2 preds: ^bb7, ^bb8
    util.global.store %3, @__device_0 : !hal.device
    util.return
  }
  util.global private @__device_0_query_0_hal_executable_format_cuda_nvptx_fb : i1
  util.initializer {
    %__device_0 = util.global.load @__device_0 : !hal.device
    %ok, %value = hal.device.query<%__device_0 : !hal.device> key("hal.executable.format" :: "cuda-nvptx-fb") : i1, i1 = false
    util.global.store %value, @__device_0_query_0_hal_executable_format_cuda_nvptx_fb : i1
    util.return
  }
  util.global private @__device_0_executable_0_main_dispatch_0 : !hal.executable
  util.initializer {
    %c-1_i64 = arith.constant -1 : i64
    %c-1 = arith.constant -1 : index
    %c0 = arith.constant 0 : index
    %c14_i32 = arith.constant 14 : i32
    %0 = util.null : !hal.executable
    %__device_0_query_0_hal_executable_format_cuda_nvptx_fb = util.global.load @__device_0_query_0_hal_executable_format_cuda_nvptx_fb : i1
    %__device_0 = util.global.load @__device_0 : !hal.device
    %1 = arith.select %__device_0_query_0_hal_executable_format_cuda_nvptx_fb, %c0, %c-1 : index
    %2 = arith.cmpi eq, %1, %c0 : index
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %executable = hal.executable.create device(%__device_0 : !hal.device) affinity(%c-1_i64) target(@main_dispatch_0::@cuda_nvptx_fb) : !hal.executable
    cf.br ^bb3(%executable : !hal.executable)
  ^bb2:  // pred: ^bb0
    util.status.check_ok %c14_i32, "HAL device `__device_0` does not support any variant of executable `main_dispatch_0`; available formats: [cuda-nvptx-fb]"
    cf.br ^bb3(%0 : !hal.executable)
  ^bb3(%3: !hal.executable):  // 2 preds: ^bb1, ^bb2
    cf.br ^bb4
  ^bb4:  // pred: ^bb3
    util.global.store %3, @__device_0_executable_0_main_dispatch_0 : !hal.executable
    util.return
  }
  hal.executable private @main_dispatch_0 {
    hal.executable.variant public @cuda_nvptx_fb target(#executable_target_cuda_nvptx_fb) {
      hal.executable.export public @main_dispatch_0_conv_2x7x3x3_f16xf16xf32 ordinal(0) layout(#pipeline_layout) <workgroup_size = [32 : index, 1 : index, 1 : index], subgroup_size = 32, workgroup_local_memory = 1024>
      builtin.module {
        llvm.mlir.global external @__dynamic_shared_memory__() {addr_space = 3 : i32, alignment = 16 : i64} : !llvm.array<0 x i8>
        llvm.mlir.global private @__shared_memory___0() {addr_space = 3 : i32, alignment = 2 : i64} : !llvm.array<16 x array<12 x f16>>
        llvm.mlir.global private @__shared_memory__() {addr_space = 3 : i32, alignment = 2 : i64} : !llvm.array<16 x array<20 x f16>>
        llvm.mlir.global private constant @__constant_2x3x3xf16(dense_resource<torch_tensor_2_3_3_torch.float16> : tensor<2x3x3xf16>) {addr_space = 4 : i32, alignment = 64 : i64} : !llvm.array<2 x array<3 x array<3 x f16>>>
        llvm.func @main_dispatch_0_conv_2x7x3x3_f16xf16xf32(%arg0: !llvm.ptr<1> {llvm.align = 16 : i32, llvm.noalias, llvm.nonnull, llvm.noundef, llvm.readonly}, %arg1: !llvm.ptr<1> {llvm.align = 16 : i32, llvm.noalias, llvm.nonnull, llvm.noundef}) attributes {gpu.known_block_size = array<i32: 32, 1, 1>} {
          %0 = llvm.mlir.constant(12 : i64) : i64
          %1 = llvm.mlir.constant(7 : i64) : i64
          %2 = llvm.mlir.constant(8 : i64) : i64
          %3 = llvm.mlir.constant(-3 : i32) : i32
          %4 = llvm.mlir.constant(-4 : i32) : i32
          %5 = llvm.mlir.constant(-8 : i32) : i32
          %6 = llvm.mlir.constant(6 : i32) : i32
          %7 = llvm.mlir.constant(3 : i32) : i32
          %8 = llvm.mlir.constant(0 : i32) : i32
          %9 = llvm.mlir.constant(9 : i32) : i32
          %10 = llvm.mlir.constant(1 : i32) : i32
          %11 = llvm.mlir.constant(8 : i32) : i32
          %12 = llvm.mlir.constant(dense<7> : vector<2xi32>) : vector<2xi32>
          %13 = llvm.mlir.constant(4 : i32) : i32
          %14 = llvm.mlir.constant(2 : i32) : i32
          %15 = llvm.mlir.constant(2 : i64) : i64
          %16 = llvm.mlir.constant(1 : i64) : i64
          %17 = llvm.mlir.constant(3 : i64) : i64
          %18 = llvm.mlir.constant(dense<0.000000e+00> : vector<1xf16>) : vector<1xf16>
          %19 = llvm.mlir.constant(dense<0.000000e+00> : vector<8xf16>) : vector<8xf16>
          %20 = llvm.mlir.poison : vector<4xf32>
          %21 = llvm.mlir.poison : vector<4xi1>
          %22 = llvm.mlir.poison : vector<4xi64>
          %23 = llvm.mlir.constant(dense<false> : vector<8xi1>) : vector<8xi1>
          %24 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf32>) : vector<2xf32>
          %25 = llvm.mlir.constant(dense<[0, 1, 2, 3, 4, 5, 6, 7]> : vector<8xi64>) : vector<8xi64>
          %26 = llvm.mlir.constant(dense<0> : vector<1xi64>) : vector<1xi64>
          %27 = llvm.mlir.constant(20 : i64) : i64
          %28 = llvm.mlir.poison : vector<2xf32>
          %29 = llvm.mlir.poison : vector<2xf16>
          %30 = llvm.mlir.poison : vector<2xi64>
          %31 = llvm.mlir.poison : vector<2xi1>
          %32 = llvm.mlir.poison : vector<2xi32>
          %33 = llvm.mlir.poison : vector<1xi64>
          %34 = llvm.mlir.poison : vector<8xi64>
          %35 = llvm.mlir.constant(64 : i64) : i64
          %36 = llvm.mlir.constant(true) : i1
          %37 = llvm.mlir.constant(4 : i64) : i64
          %38 = llvm.mlir.addressof @__constant_2x3x3xf16 : !llvm.ptr<4>
          %39 = llvm.mlir.constant(9 : i64) : i64
          %40 = llvm.mlir.addressof @__dynamic_shared_memory__ : !llvm.ptr<3>
          %41 = llvm.mlir.constant(0 : i64) : i64
          %42 = llvm.getelementptr %40[0, 0] : (!llvm.ptr<3>) -> !llvm.ptr<3>, !llvm.array<0 x i8>
          %43 = llvm.getelementptr %40[0, 640] : (!llvm.ptr<3>) -> !llvm.ptr<3>, !llvm.array<0 x i8>
          %44 = llvm.getelementptr %43[0, 0, 0] : (!llvm.ptr<3>) -> !llvm.ptr<3>, !llvm.array<16 x array<12 x f16>>
          %45 = llvm.getelementptr %42[0, 0, 0] : (!llvm.ptr<3>) -> !llvm.ptr<3>, !llvm.array<16 x array<20 x f16>>
          %46 = llvm.getelementptr %38[0, 0, 0, 0] : (!llvm.ptr<4>) -> !llvm.ptr<4>, !llvm.array<2 x array<3 x array<3 x f16>>>
          %47 = llvm.alloca %10 x !llvm.array<4 x f16> : (i32) -> !llvm.ptr
          %48 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 32> : i32
          %49 = llvm.sext %48 : i32 to i64
          llvm.intr.assume %36 ["align"(%arg0, %35 : !llvm.ptr<1>, i64)] : i1
          %50 = llvm.trunc %49 : i64 to i32
          %51 = llvm.udiv %50, %14 : i32
          %52 = llvm.zext %51 : i32 to i64
          %53 = llvm.urem %50, %14 : i32
          %54 = llvm.intr.umin(%51, %14) : (i32, i32) -> i32
          %55 = llvm.zext %54 : i32 to i64
          %56 = llvm.sub %14, %54 : i32
          %57 = llvm.intr.umin(%56, %10) : (i32, i32) -> i32
          %58 = llvm.mul %53, %11 overflow<nsw> : i32
          %59 = llvm.intr.umin(%58, %9) : (i32, i32) -> i32
          %60 = llvm.sub %9, %59 : i32
          %61 = llvm.intr.umin(%60, %11) : (i32, i32) -> i32
          %62 = llvm.zext %61 : i32 to i64
          %63 = llvm.insertelement %62, %34[%8 : i32] : vector<8xi64>
          %64 = llvm.shufflevector %63, %34 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xi64> 
          %65 = llvm.icmp "sgt" %64, %25 : vector<8xi64>
          %66 = llvm.icmp "sgt" %57, %8 : i32
          %67 = llvm.select %66, %65, %23 : i1, vector<8xi1>
          %68 = llvm.add %51, %5 : i32
          %69 = llvm.intr.smax(%68, %8) : (i32, i32) -> i32
          %70 = llvm.mul %53, %13 overflow<nsw> : i32
          %71 = llvm.add %70, %3 : i32
          %72 = llvm.intr.smax(%71, %8) : (i32, i32) -> i32
          %73 = llvm.udiv %51, %7 : i32
          %74 = llvm.urem %51, %7 : i32
          %75 = llvm.intr.umin(%73, %14) : (i32, i32) -> i32
          %76 = llvm.zext %75 : i32 to i64
          %77 = llvm.add %74, %70 : i32
          %78 = llvm.intr.umin(%77, %11) : (i32, i32) -> i32
          %79 = llvm.zext %78 : i32 to i64
          %80 = llvm.sub %10, %69 : i32
          %81 = llvm.intr.smin(%80, %10) : (i32, i32) -> i32
          %82 = llvm.intr.smax(%81, %8) : (i32, i32) -> i32
          %83 = llvm.zext %82 : i32 to i64
          %84 = llvm.insertelement %83, %33[%8 : i32] : vector<1xi64>
          %85 = llvm.icmp "sgt" %84, %26 : vector<1xi64>
          %86 = llvm.add %77, %10 : i32
          %87 = llvm.intr.umin(%86, %11) : (i32, i32) -> i32
          %88 = llvm.zext %87 : i32 to i64
          %89 = llvm.add %77, %14 : i32
          %90 = llvm.intr.umin(%89, %11) : (i32, i32) -> i32
          %91 = llvm.zext %90 : i32 to i64
          %92 = llvm.add %77, %7 : i32
          %93 = llvm.intr.umin(%92, %11) : (i32, i32) -> i32
          %94 = llvm.zext %93 : i32 to i64
          %95 = llvm.mul %53, %4 overflow<nsw> : i32
          %96 = llvm.sub %95, %74 : i32
          %97 = llvm.add %96, %6 : i32
          %98 = llvm.intr.umin(%97, %10) : (i32, i32) -> i32
          %99 = llvm.mul %98, %82 : i32
          %100 = llvm.sub %10, %72 : i32
          %101 = llvm.intr.umin(%100, %10) : (i32, i32) -> i32
          %102 = llvm.mul %99, %101 : i32
          %103 = llvm.zext %102 : i32 to i64
          %104 = llvm.insertelement %103, %33[%8 : i32] : vector<1xi64>
          %105 = llvm.icmp "sgt" %104, %26 : vector<1xi64>
          %106 = llvm.zext %58 : i32 to i64
          %107 = llvm.zext %70 : i32 to i64
          %108 = llvm.udiv %50, %13 : i32
          %109 = llvm.zext %108 : i32 to i64
          %110 = llvm.urem %50, %13 : i32
          %111 = llvm.mul %110, %14 overflow<nsw> : i32
          %112 = llvm.zext %111 : i32 to i64
          %113 = llvm.intr.stepvector : vector<2xi64>
          %114 = llvm.extractelement %113[%41 : i64] : vector<2xi64>
          %115 = llvm.extractelement %113[%16 : i64] : vector<2xi64>
          %116 = llvm.zext %108 : i32 to i64
          %117 = llvm.insertelement %111, %32[%8 : i32] : vector<2xi32>
          %118 = llvm.shufflevector %117, %32 [0, 0] : vector<2xi32> 
          %119 = llvm.trunc %113 : vector<2xi64> to vector<2xi32>
          %120 = llvm.add %119, %118 : vector<2xi32>
          %121 = llvm.zext %120 : vector<2xi32> to vector<2xi64>
          %122 = llvm.mul %114, %2 overflow<nsw> : i64
          %123 = llvm.mul %115, %2 overflow<nsw> : i64
          %124 = llvm.add %122, %116 overflow<nsw> : i64
          %125 = llvm.add %123, %116 overflow<nsw> : i64
          %126 = llvm.icmp "ult" %124, %15 : i64
          %127 = llvm.insertelement %126, %31[%8 : i32] : vector<2xi1>
          %128 = llvm.shufflevector %127, %31 [0, 0] : vector<2xi1> 
          %129 = llvm.icmp "ult" %125, %15 : i64
          %130 = llvm.insertelement %129, %31[%8 : i32] : vector<2xi1>
          %131 = llvm.shufflevector %130, %31 [0, 0] : vector<2xi1> 
          %132 = llvm.icmp "ult" %120, %12 : vector<2xi32>
          %133 = llvm.and %128, %132 : vector<2xi1>
          %134 = llvm.and %131, %132 : vector<2xi1>
          %135 = llvm.mul %124, %1 overflow<nsw> : i64
          %136 = llvm.insertelement %135, %30[%8 : i32] : vector<2xi64>
          %137 = llvm.shufflevector %136, %30 [0, 0] : vector<2xi64> 
          %138 = llvm.mul %125, %1 overflow<nsw> : i64
          %139 = llvm.insertelement %138, %30[%8 : i32] : vector<2xi64>
          %140 = llvm.shufflevector %139, %30 [0, 0] : vector<2xi64> 
          %141 = llvm.add %137, %121 overflow<nsw> : vector<2xi64>
          %142 = llvm.add %140, %121 overflow<nsw> : vector<2xi64>
          %143 = llvm.shufflevector %141, %141 [0, 1, 0, 0] : vector<2xi64> 
          %144 = llvm.shufflevector %143, %22 [0, 1, -1, -1] : vector<4xi64> 
          %145 = llvm.shufflevector %142, %142 [0, 1, 0, 0] : vector<2xi64> 
          %146 = llvm.shufflevector %145, %144 [4, 5, 0, 1] : vector<4xi64> 
          %147 = llvm.shufflevector %133, %133 [0, 1, 0, 0] : vector<2xi1> 
          %148 = llvm.shufflevector %147, %21 [0, 1, -1, -1] : vector<4xi1> 
          %149 = llvm.shufflevector %134, %134 [0, 1, 0, 0] : vector<2xi1> 
          %150 = llvm.shufflevector %149, %148 [4, 5, 0, 1] : vector<4xi1> 
          %151 = llvm.udiv %59, %7 : i32
          %152 = llvm.zext %151 : i32 to i64
          %153 = llvm.urem %59, %7 : i32
          %154 = llvm.zext %153 : i32 to i64
          %155 = llvm.mul %55, %39 : i64
          %156 = llvm.mul %152, %17 : i64
          %157 = llvm.add %155, %156 : i64
          %158 = llvm.add %157, %154 : i64
          %159 = llvm.getelementptr %46[%158] : (!llvm.ptr<4>, i64) -> !llvm.ptr<4>, f16
          %160 = llvm.intr.masked.load(%159, %67, %19), alignment(2) : (!llvm.ptr<4>, vector<8xi1>, vector<8xf16>) -> vector<8xf16>
          %161 = llvm.mul %76, %39 : i64
          %162 = llvm.add %161, %79 : i64
          %163 = llvm.getelementptr %arg0[%162] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f16
          %164 = llvm.intr.masked.load(%163, %85, %18), alignment(2) : (!llvm.ptr<1>, vector<1xi1>, vector<1xf16>) -> vector<1xf16>
          %165 = llvm.mul %41, %37 : i64
          %166 = llvm.add %165, %41 : i64
          %167 = llvm.getelementptr %47[%166] : (!llvm.ptr, i64) -> !llvm.ptr, f16
          llvm.store %164, %167 <alignment = 2> : vector<1xf16>, !llvm.ptr
          %168 = llvm.mul %76, %39 : i64
          %169 = llvm.add %168, %88 : i64
          %170 = llvm.getelementptr %arg0[%169] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f16
          %171 = llvm.intr.masked.load(%170, %85, %18), alignment(2) : (!llvm.ptr<1>, vector<1xi1>, vector<1xf16>) -> vector<1xf16>
          %172 = llvm.mul %41, %37 : i64
          %173 = llvm.add %172, %16 : i64
          %174 = llvm.getelementptr %47[%173] : (!llvm.ptr, i64) -> !llvm.ptr, f16
          llvm.store %171, %174 <alignment = 2> : vector<1xf16>, !llvm.ptr
          %175 = llvm.mul %76, %39 : i64
          %176 = llvm.add %175, %91 : i64
          %177 = llvm.getelementptr %arg0[%176] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f16
          %178 = llvm.intr.masked.load(%177, %85, %18), alignment(2) : (!llvm.ptr<1>, vector<1xi1>, vector<1xf16>) -> vector<1xf16>
          %179 = llvm.mul %41, %37 : i64
          %180 = llvm.add %179, %15 : i64
          %181 = llvm.getelementptr %47[%180] : (!llvm.ptr, i64) -> !llvm.ptr, f16
          llvm.store %178, %181 <alignment = 2> : vector<1xf16>, !llvm.ptr
          %182 = llvm.mul %76, %39 : i64
          %183 = llvm.add %182, %94 : i64
          %184 = llvm.getelementptr %arg0[%183] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f16
          %185 = llvm.intr.masked.load(%184, %105, %18), alignment(2) : (!llvm.ptr<1>, vector<1xi1>, vector<1xf16>) -> vector<1xf16>
          %186 = llvm.mul %41, %37 : i64
          %187 = llvm.add %186, %17 : i64
          %188 = llvm.getelementptr %47[%187] : (!llvm.ptr, i64) -> !llvm.ptr, f16
          llvm.store %185, %188 <alignment = 2> : vector<1xf16>, !llvm.ptr
          %189 = llvm.mul %52, %27 : i64
          %190 = llvm.add %189, %106 : i64
          %191 = llvm.getelementptr %45[%190] : (!llvm.ptr<3>, i64) -> !llvm.ptr<3>, f16
          llvm.store %160, %191 <alignment = 2> : vector<8xf16>, !llvm.ptr<3>
          %192 = llvm.mul %41, %37 : i64
          %193 = llvm.add %192, %41 : i64
          %194 = llvm.getelementptr %47[%193] : (!llvm.ptr, i64) -> !llvm.ptr, f16
          %195 = llvm.load %194 <alignment = 2> : !llvm.ptr -> vector<4xf16>
          %196 = llvm.mul %52, %0 : i64
          %197 = llvm.add %196, %107 : i64
          %198 = llvm.getelementptr %44[%197] : (!llvm.ptr<3>, i64) -> !llvm.ptr<3>, f16
          llvm.store %195, %198 <alignment = 2> : vector<4xf16>, !llvm.ptr<3>
          nvvm.barrier
          %199 = llvm.mul %109, %27 : i64
          %200 = llvm.add %199, %112 : i64
          %201 = llvm.getelementptr %45[%200] : (!llvm.ptr<3>, i64) -> !llvm.ptr<3>, f16
          %202 = llvm.load %201 <alignment = 2> : !llvm.ptr<3> -> vector<2xf16>
          %203 = llvm.add %111, %11 overflow<nsw> : i32
          %204 = llvm.zext %203 : i32 to i64
          %205 = llvm.mul %109, %27 : i64
          %206 = llvm.add %205, %204 : i64
          %207 = llvm.getelementptr %45[%206] : (!llvm.ptr<3>, i64) -> !llvm.ptr<3>, f16
          %208 = llvm.load %207 <alignment = 2> : !llvm.ptr<3> -> vector<2xf16>
          %209 = llvm.add %108, %11 overflow<nsw> : i32
          %210 = llvm.zext %209 : i32 to i64
          %211 = llvm.mul %210, %27 : i64
          %212 = llvm.add %211, %112 : i64
          %213 = llvm.getelementptr %45[%212] : (!llvm.ptr<3>, i64) -> !llvm.ptr<3>, f16
          %214 = llvm.load %213 <alignment = 2> : !llvm.ptr<3> -> vector<2xf16>
          %215 = llvm.mul %210, %27 : i64
          %216 = llvm.add %215, %204 : i64
          %217 = llvm.getelementptr %45[%216] : (!llvm.ptr<3>, i64) -> !llvm.ptr<3>, f16
          %218 = llvm.load %217 <alignment = 2> : !llvm.ptr<3> -> vector<2xf16>
          %219 = llvm.mul %112, %0 : i64
          %220 = llvm.add %219, %109 : i64
          %221 = llvm.getelementptr %44[%220] : (!llvm.ptr<3>, i64) -> !llvm.ptr<3>, f16
          %222 = llvm.load %221 <alignment = 2> : !llvm.ptr<3> -> vector<1xf16>
          %223 = llvm.add %111, %10 overflow<nsw> : i32
          %224 = llvm.zext %223 : i32 to i64
          %225 = llvm.mul %224, %0 : i64
          %226 = llvm.add %225, %109 : i64
          %227 = llvm.getelementptr %44[%226] : (!llvm.ptr<3>, i64) -> !llvm.ptr<3>, f16
          %228 = llvm.load %227 <alignment = 2> : !llvm.ptr<3> -> vector<1xf16>
          %229 = llvm.mul %204, %0 : i64
          %230 = llvm.add %229, %109 : i64
          %231 = llvm.getelementptr %44[%230] : (!llvm.ptr<3>, i64) -> !llvm.ptr<3>, f16
          %232 = llvm.load %231 <alignment = 2> : !llvm.ptr<3> -> vector<1xf16>
          %233 = llvm.add %111, %9 overflow<nsw> : i32
          %234 = llvm.zext %233 : i32 to i64
          %235 = llvm.mul %234, %0 : i64
          %236 = llvm.add %235, %109 : i64
          %237 = llvm.getelementptr %44[%236] : (!llvm.ptr<3>, i64) -> !llvm.ptr<3>, f16
          %238 = llvm.load %237 <alignment = 2> : !llvm.ptr<3> -> vector<1xf16>
          %239 = llvm.extractelement %222[%41 : i64] : vector<1xf16>
          %240 = llvm.extractelement %228[%41 : i64] : vector<1xf16>
          %241 = llvm.extractelement %232[%41 : i64] : vector<1xf16>
          %242 = llvm.extractelement %238[%41 : i64] : vector<1xf16>
          %243 = llvm.insertelement %239, %29[%41 : i64] : vector<2xf16>
          %244 = llvm.insertelement %240, %243[%16 : i64] : vector<2xf16>
          %245 = llvm.insertelement %241, %29[%41 : i64] : vector<2xf16>
          %246 = llvm.insertelement %242, %245[%16 : i64] : vector<2xf16>
          %247 = llvm.extractelement %24[%41 : i64] : vector<2xf32>
          %248 = llvm.extractelement %24[%16 : i64] : vector<2xf32>
          %249 = llvm.extractelement %24[%41 : i64] : vector<2xf32>
          %250 = llvm.extractelement %24[%16 : i64] : vector<2xf32>
          %251 = nvvm.mma.sync A[%202, %214, %208, %218]  B[%244, %246]  C[%247, %248, %249, %250]  shape = <m = 16, n = 8, k = 16>, layout_a = row, layout_b = col : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
          %252 = llvm.extractvalue %251[0] : !llvm.struct<(f32, f32, f32, f32)> 
          %253 = llvm.extractvalue %251[1] : !llvm.struct<(f32, f32, f32, f32)> 
          %254 = llvm.insertelement %252, %28[%8 : i32] : vector<2xf32>
          %255 = llvm.insertelement %253, %254[%10 : i32] : vector<2xf32>
          %256 = llvm.extractvalue %251[2] : !llvm.struct<(f32, f32, f32, f32)> 
          %257 = llvm.extractvalue %251[3] : !llvm.struct<(f32, f32, f32, f32)> 
          %258 = llvm.insertelement %256, %28[%8 : i32] : vector<2xf32>
          %259 = llvm.insertelement %257, %258[%10 : i32] : vector<2xf32>
          %260 = llvm.shufflevector %255, %255 [0, 1, 0, 0] : vector<2xf32> 
          %261 = llvm.shufflevector %260, %20 [0, 1, -1, -1] : vector<4xf32> 
          %262 = llvm.shufflevector %259, %259 [0, 1, 0, 0] : vector<2xf32> 
          %263 = llvm.shufflevector %262, %261 [4, 5, 0, 1] : vector<4xf32> 
          %264 = llvm.getelementptr %arg1[%146] : (!llvm.ptr<1>, vector<4xi64>) -> vector<4x!llvm.ptr<1>>, f32
          llvm.intr.masked.scatter(%263, %264, %150), alignment(4) : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr<1>>
          nvvm.barrier
          llvm.return
        }
      }
    }
  }
  util.func private @__main_memoize_apply(%arg0: !hal.device, %arg1: i64) -> !hal.command_buffer attributes {inlining_policy = #util.inline.never} {
    %c56 = arith.constant 56 : index
    %c54 = arith.constant 54 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %__device_0_executable_0_main_dispatch_0 = util.global.load immutable @__device_0_executable_0_main_dispatch_0 : !hal.executable
    %cmd = hal.command_buffer.create device(%arg0 : !hal.device) mode("None") categories("Transfer|Dispatch") affinity(%arg1) bindings(%c2) : !hal.command_buffer
    %function_id = hal.executable.lookup.function target(%__device_0_executable_0_main_dispatch_0 : !hal.executable) function(@main_dispatch_0::@cuda_nvptx_fb::@main_dispatch_0_conv_2x7x3x3_f16xf16xf32) : i64
    hal.command_buffer.dispatch<%cmd : !hal.command_buffer> target(%__device_0_executable_0_main_dispatch_0 : !hal.executable)[%function_id] workgroups([%c1, %c1, %c1]) bindings([
      (%c0 : index)[%c0, %c54], 
      (%c1 : index)[%c0, %c56]
    ]) flags("None")
    hal.command_buffer.execution_barrier<%cmd : !hal.command_buffer> source("Dispatch|Transfer|CommandRetire") target("CommandIssue|Dispatch|Transfer") flags("None")
    hal.command_buffer.finalize<%cmd : !hal.command_buffer>
    util.return %cmd : !hal.command_buffer
  }
  util.global private @__main_memoize_result_0_device_0 : !hal.command_buffer
  util.initializer {
    %c-1_i64 = arith.constant -1 : i64
    %__device_0 = util.global.load immutable @__device_0 : !hal.device
    %0 = util.call @__main_memoize_apply(%__device_0, %c-1_i64) : (!hal.device, i64) -> !hal.command_buffer
    util.global.store %0, @__main_memoize_result_0_device_0 : !hal.command_buffer
    util.return
  }
  util.func private @__main_memoize_lookup(%arg0: !hal.device, %arg1: i64) -> !hal.command_buffer {
    %0 = util.null : !hal.command_buffer
    %__device_0 = util.global.load immutable @__device_0 : !hal.device
    %1 = util.cmp.eq %arg0, %__device_0 : !hal.device
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %__main_memoize_result_0_device_0 = util.global.load immutable @__main_memoize_result_0_device_0 : !hal.command_buffer
    cf.br ^bb3(%__main_memoize_result_0_device_0 : !hal.command_buffer)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%0 : !hal.command_buffer)
  ^bb3(%2: !hal.command_buffer):  // 2 preds: ^bb1, ^bb2
    cf.br ^bb4
  ^bb4:  // pred: ^bb3
    util.return %2 : !hal.command_buffer
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<1x3x9xf16>) -> (%output0: tensor<1x2x7xf32>)"}} {
    %c7 = arith.constant 7 : index
    %c2 = arith.constant 2 : index
    %c-1_i32 = arith.constant -1 : i32
    %c0_i64 = arith.constant 0 : i64
    %0 = util.null : !hal.fence
    %c-1_i64 = arith.constant -1 : i64
    %c0 = arith.constant 0 : index
    %c56 = arith.constant 56 : index
    %c54 = arith.constant 54 : index
    %c9 = arith.constant 9 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %memory_type = hal.memory_type<"DeviceVisible|DeviceLocal"> : i32
    %buffer_usage = hal.buffer_usage<"TransferSource|TransferTarget|Transfer|DispatchStorageRead|DispatchStorageWrite|DispatchStorage"> : i32
    %__device_0 = util.global.load immutable @__device_0 : !hal.device
    %element_type_f16 = hal.element_type<f16> : i32
    %dense_row_major = hal.encoding_type<dense_row_major> : i32
    hal.buffer_view.assert<%arg0 : !hal.buffer_view> message("input0") shape([%c1, %c3, %c9]) type(%element_type_f16) encoding(%dense_row_major)
    %buffer = hal.buffer_view.buffer<%arg0 : !hal.buffer_view> : !hal.buffer
    %allocator = hal.device.allocator<%__device_0 : !hal.device> : !hal.allocator
    hal.buffer.assert<%buffer : !hal.buffer> message("tensor") allocator(%allocator : !hal.allocator) minimum_length(%c54) type(DeviceVisible) usage("TransferSource|TransferTarget|Transfer|DispatchStorageRead|DispatchStorageWrite|DispatchStorage")
    %fence = hal.fence.create device(%__device_0 : !hal.device) flags("None") : !hal.fence
    %transient_buffer = hal.device.queue.alloca<%__device_0 : !hal.device> affinity(%c-1_i64) wait(%0) signal(%fence) pool(%c0_i64) type(%memory_type) usage(%buffer_usage) flags("None") : !hal.buffer{%c56}
    %1 = util.call @__main_memoize_lookup(%__device_0, %c-1_i64) : (!hal.device, i64) -> !hal.command_buffer
    %fence_0 = hal.fence.create device(%__device_0 : !hal.device) flags("None") : !hal.fence
    hal.device.queue.execute.indirect<%__device_0 : !hal.device> affinity(%c-1_i64) wait(%fence) signal(%fence_0) commands(%1) bindings([
      (%buffer : !hal.buffer)[%c0, %c54], 
      (%transient_buffer : !hal.buffer)[%c0, %c56]
    ]) flags("None")
    %status = hal.fence.await until([%fence_0]) timeout_millis(%c-1_i32) flags("None") : i32
    util.status.check_ok %status, "failed to wait on timepoint"
    %element_type_f32 = hal.element_type<f32> : i32
    %view = hal.buffer_view.create buffer(%transient_buffer : !hal.buffer)[%c0, %c56] shape([%c1, %c2, %c7]) type(%element_type_f32) encoding(%dense_row_major) : !hal.buffer_view
    util.return %view : !hal.buffer_view
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_2_3_3_torch.float16: "0x02000000003C0040004200400042003C0042003C0040003C0040004200400042003C0042003C0040"
    }
  },
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(hal.executable(iree-hal-serialize-target-executables{debug-level=2 dump-binaries-path= dump-intermediates-path= target=cuda target-registry=unknown}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
