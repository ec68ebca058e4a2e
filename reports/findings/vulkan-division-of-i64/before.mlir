#executable_target_vulkan_spirv_fb = #hal.executable.target<"vulkan-spirv", "vulkan-spirv-fb", {iree_codegen.target_info = #iree_gpu.target<arch = "vp_android_baseline_2022", features = "spirv:v1.6,cap:Shader,cap:Float16,cap:Float64,cap:Int8,cap:Int16,cap:Int64,cap:StorageBuffer8BitAccess,cap:StorageBuffer16BitAccess", wgp = <compute = fp32|int32, storage = b32, subgroup = none, subgroup_size_choices = [64], max_workgroup_sizes = [128, 128, 64], max_thread_count_per_workgroup = 128, max_workgroup_memory_bytes = 16384, max_workgroup_counts = [65535, 65535, 65535]>>}>
#map = affine_map<()[s0] -> (s0 ceildiv 64, 65535)>
#map1 = affine_map<()[s0, s1] -> (s0 * s1, 65535)>
#map2 = affine_map<()[s0] -> (s0, 65535)>
#pipeline_layout = #hal.pipeline.layout<constants = 10, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#pipeline_layout1 = #hal.pipeline.layout<constants = 8, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#device_target_vulkan = #hal.device.target<"vulkan", [#executable_target_vulkan_spirv_fb]> : !hal.device
module attributes {stream.affinity.default = #hal.device.affinity<@__device_0>} {
  util.global private @__device_0 = #device_target_vulkan
  hal.executable private @main_dispatch_0 {
    hal.executable.variant public @vulkan_spirv_fb target(#executable_target_vulkan_spirv_fb) {
      hal.executable.export public @main_dispatch_0_elementwise_broadcast_D_f32 ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index) -> (index, index, index) {
        %c1 = arith.constant 1 : index
        %0 = affine.min #map()[%arg1]
        hal.return %0, %c1, %c1 : index, index, index
      } <workgroup_size = [64 : index, 1 : index, 1 : index]>
      builtin.module attributes {hal.executable.target = #executable_target_vulkan_spirv_fb, spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [Shader, Float16, Float64, Int8, Int16, Int64, StorageBuffer8BitAccess, StorageBuffer16BitAccess], []>, #spirv.resource_limits<subgroup_size = 64, min_subgroup_size = 64, max_subgroup_size = 64, cooperative_matrix_properties_khr = []>>} {
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Matrix], [SPV_KHR_storage_buffer_storage_class]> {
          spirv.GlobalVariable @__builtin__NumWorkgroups__ built_in("NumWorkgroups") : !spirv.ptr<vector<3xi32>, Input>
          spirv.GlobalVariable @__builtin__WorkgroupId__ built_in("WorkgroupId") : !spirv.ptr<vector<3xi32>, Input>
          spirv.GlobalVariable @__builtin__LocalInvocationId__ built_in("LocalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
          spirv.GlobalVariable @__push_constant_var__ : !spirv.ptr<!spirv.struct<(!spirv.array<10 x i32, stride=4> [0]), Block>, PushConstant>
          spirv.GlobalVariable @__resource_var_0_0_ bind(0, 0) {non_writable} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
          spirv.GlobalVariable @__resource_var_0_1_ bind(0, 1) : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
          spirv.func @main_dispatch_0_elementwise_broadcast_D_f32() "None" attributes {gpu.known_block_size = array<i32: 64, 1, 1>, hal.executable.target = #executable_target_vulkan_spirv_fb} {
            %cst8_i32 = spirv.Constant 8 : i32
            %cst6_i32 = spirv.Constant 6 : i32
            %cst4_i32 = spirv.Constant 4 : i32
            %cst2_i32 = spirv.Constant 2 : i32
            %cst64_i32 = spirv.Constant 64 : i32
            %cst3_i32 = spirv.Constant 3 : i32
            %cst0_i32 = spirv.Constant 0 : i32
            %__push_constant_var___addr = spirv.mlir.addressof @__push_constant_var__ : !spirv.ptr<!spirv.struct<(!spirv.array<10 x i32, stride=4> [0]), Block>, PushConstant>
            %0 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst0_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<10 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %1 = spirv.Load "PushConstant" %0 : i32
            %2 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst2_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<10 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %3 = spirv.Load "PushConstant" %2 : i32
            %4 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst4_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<10 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %5 = spirv.Load "PushConstant" %4 : i32
            %6 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst6_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<10 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %7 = spirv.Load "PushConstant" %6 : i32
            %8 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst8_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<10 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %9 = spirv.Load "PushConstant" %8 : i32
            %__resource_var_0_0__addr = spirv.mlir.addressof @__resource_var_0_0_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %__resource_var_0_1__addr = spirv.mlir.addressof @__resource_var_0_1_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %__builtin__LocalInvocationId___addr = spirv.mlir.addressof @__builtin__LocalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
            %10 = spirv.Load "Input" %__builtin__LocalInvocationId___addr : vector<3xi32>
            %11 = spirv.CompositeExtract %10[0 : i32] : vector<3xi32>
            %__builtin__WorkgroupId___addr = spirv.mlir.addressof @__builtin__WorkgroupId__ : !spirv.ptr<vector<3xi32>, Input>
            %12 = spirv.Load "Input" %__builtin__WorkgroupId___addr : vector<3xi32>
            %13 = spirv.CompositeExtract %12[0 : i32] : vector<3xi32>
            %__builtin__NumWorkgroups___addr = spirv.mlir.addressof @__builtin__NumWorkgroups__ : !spirv.ptr<vector<3xi32>, Input>
            %14 = spirv.Load "Input" %__builtin__NumWorkgroups___addr : vector<3xi32>
            %15 = spirv.CompositeExtract %14[0 : i32] : vector<3xi32>
            %16 = spirv.IMul %13, %cst64_i32 {no_signed_wrap} : i32
            %17 = spirv.IMul %15, %cst64_i32 {no_signed_wrap} : i32
            spirv.mlir.loop {
              spirv.Branch ^bb1(%16 : i32)
            ^bb1(%18: i32):  // 2 preds: ^bb0, ^bb2
              %19 = spirv.SLessThan %18, %1 : i32
              spirv.BranchConditional %19, ^bb2, ^bb3
            ^bb2:  // pred: ^bb1
              %20 = spirv.ISub %1, %18 : i32
              %21 = spirv.GL.SMin %20, %cst64_i32 : i32
              %22 = spirv.SGreaterThan %21, %11 : i32
              spirv.mlir.selection {
                spirv.BranchConditional %22, ^bb1, ^bb2
              ^bb1:  // pred: ^bb0
                %24 = spirv.IAdd %18, %11 : i32
                %25 = spirv.GL.SAbs %24 : i32
                %26 = spirv.GL.SAbs %cst3_i32 : i32
                %27 = spirv.UMod %25, %26 : i32
                %28 = spirv.IEqual %24, %25 : i32
                %29 = spirv.SNegate %27 : i32
                %30 = spirv.Select %28, %27, %29 : i1, i32
                %31 = spirv.SDiv %24, %cst3_i32 : i32
                %32 = spirv.GL.SAbs %31 : i32
                %33 = spirv.GL.SAbs %3 : i32
                %34 = spirv.UMod %32, %33 : i32
                %35 = spirv.IEqual %31, %32 : i32
                %36 = spirv.SNegate %34 : i32
                %37 = spirv.Select %35, %34, %36 : i1, i32
                %38 = spirv.SDiv %31, %3 : i32
                %39 = spirv.IMul %38, %7 {no_signed_wrap} : i32
                %40 = spirv.IAdd %37, %39 : i32
                %41 = spirv.IMul %40, %9 {no_signed_wrap} : i32
                %42 = spirv.IAdd %30, %41 : i32
                %43 = spirv.AccessChain %__resource_var_0_0__addr[%cst0_i32, %42] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                %44 = spirv.Load "StorageBuffer" %43 : f32
                %45 = spirv.AccessChain %__resource_var_0_1__addr[%cst0_i32, %24] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                spirv.Store "StorageBuffer" %45, %44 : f32
                spirv.Branch ^bb2
              ^bb2:  // 2 preds: ^bb0, ^bb1
                spirv.mlir.merge
              }
              %23 = spirv.IAdd %18, %17 : i32
              spirv.Branch ^bb1(%23 : i32)
            ^bb3:  // pred: ^bb1
              spirv.mlir.merge
            }
            spirv.Return
          }
          spirv.EntryPoint "GLCompute" @main_dispatch_0_elementwise_broadcast_D_f32, @__push_constant_var__, @__resource_var_0_0_, @__resource_var_0_1_, @__builtin__LocalInvocationId__, @__builtin__WorkgroupId__, @__builtin__NumWorkgroups__
          spirv.ExecutionMode @main_dispatch_0_elementwise_broadcast_D_f32 "LocalSize", 64, 1, 1
        }
      }
    }
  }
  hal.executable private @main_dispatch_1 {
    hal.executable.variant public @vulkan_spirv_fb target(#executable_target_vulkan_spirv_fb) {
      hal.executable.export public @main_dispatch_1_elementwise_broadcast_D_f32 ordinal(0) layout(#pipeline_layout1) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index) -> (index, index, index) {
        %c1 = arith.constant 1 : index
        %0 = affine.min #map()[%arg1]
        hal.return %0, %c1, %c1 : index, index, index
      } <workgroup_size = [64 : index, 1 : index, 1 : index]>
      builtin.module attributes {hal.executable.target = #executable_target_vulkan_spirv_fb, spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [Shader, Float16, Float64, Int8, Int16, Int64, StorageBuffer8BitAccess, StorageBuffer16BitAccess], []>, #spirv.resource_limits<subgroup_size = 64, min_subgroup_size = 64, max_subgroup_size = 64, cooperative_matrix_properties_khr = []>>} {
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Matrix], [SPV_KHR_storage_buffer_storage_class]> {
          spirv.GlobalVariable @__builtin__NumWorkgroups__ built_in("NumWorkgroups") : !spirv.ptr<vector<3xi32>, Input>
          spirv.GlobalVariable @__builtin__WorkgroupId__ built_in("WorkgroupId") : !spirv.ptr<vector<3xi32>, Input>
          spirv.GlobalVariable @__builtin__LocalInvocationId__ built_in("LocalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
          spirv.GlobalVariable @__push_constant_var__ : !spirv.ptr<!spirv.struct<(!spirv.array<8 x i32, stride=4> [0]), Block>, PushConstant>
          spirv.GlobalVariable @__resource_var_0_0_ bind(0, 0) {non_writable} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
          spirv.GlobalVariable @__resource_var_0_1_ bind(0, 1) : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
          spirv.func @main_dispatch_1_elementwise_broadcast_D_f32() "None" attributes {gpu.known_block_size = array<i32: 64, 1, 1>, hal.executable.target = #executable_target_vulkan_spirv_fb} {
            %cst6_i32 = spirv.Constant 6 : i32
            %cst2_i32 = spirv.Constant 2 : i32
            %cst64_i32 = spirv.Constant 64 : i32
            %cst-1_i32 = spirv.Constant -1 : i32
            %cst4_i32 = spirv.Constant 4 : i32
            %cst3_i32 = spirv.Constant 3 : i32
            %cst0_i32 = spirv.Constant 0 : i32
            %__push_constant_var___addr = spirv.mlir.addressof @__push_constant_var__ : !spirv.ptr<!spirv.struct<(!spirv.array<8 x i32, stride=4> [0]), Block>, PushConstant>
            %0 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst0_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<8 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %1 = spirv.Load "PushConstant" %0 : i32
            %2 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst2_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<8 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %3 = spirv.Load "PushConstant" %2 : i32
            %4 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst4_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<8 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %5 = spirv.Load "PushConstant" %4 : i32
            %6 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst6_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<8 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %7 = spirv.Load "PushConstant" %6 : i32
            %__resource_var_0_0__addr = spirv.mlir.addressof @__resource_var_0_0_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %8 = spirv.SLessThan %1, %cst0_i32 : i32
            %9 = spirv.ISub %cst-1_i32, %1 : i32
            %10 = spirv.Select %8, %9, %1 : i1, i32
            %11 = spirv.SDiv %10, %cst4_i32 : i32
            %12 = spirv.ISub %cst-1_i32, %11 : i32
            %13 = spirv.Select %8, %12, %11 : i1, i32
            %__resource_var_0_1__addr = spirv.mlir.addressof @__resource_var_0_1_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %__builtin__LocalInvocationId___addr = spirv.mlir.addressof @__builtin__LocalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
            %14 = spirv.Load "Input" %__builtin__LocalInvocationId___addr : vector<3xi32>
            %15 = spirv.CompositeExtract %14[0 : i32] : vector<3xi32>
            %__builtin__WorkgroupId___addr = spirv.mlir.addressof @__builtin__WorkgroupId__ : !spirv.ptr<vector<3xi32>, Input>
            %16 = spirv.Load "Input" %__builtin__WorkgroupId___addr : vector<3xi32>
            %17 = spirv.CompositeExtract %16[0 : i32] : vector<3xi32>
            %__builtin__NumWorkgroups___addr = spirv.mlir.addressof @__builtin__NumWorkgroups__ : !spirv.ptr<vector<3xi32>, Input>
            %18 = spirv.Load "Input" %__builtin__NumWorkgroups___addr : vector<3xi32>
            %19 = spirv.CompositeExtract %18[0 : i32] : vector<3xi32>
            %20 = spirv.IMul %17, %cst64_i32 {no_signed_wrap} : i32
            %21 = spirv.IMul %19, %cst64_i32 {no_signed_wrap} : i32
            spirv.mlir.loop {
              spirv.Branch ^bb1(%20 : i32)
            ^bb1(%22: i32):  // 2 preds: ^bb0, ^bb2
              %23 = spirv.SLessThan %22, %3 : i32
              spirv.BranchConditional %23, ^bb2, ^bb3
            ^bb2:  // pred: ^bb1
              %24 = spirv.ISub %3, %22 : i32
              %25 = spirv.GL.SMin %24, %cst64_i32 : i32
              %26 = spirv.SGreaterThan %25, %15 : i32
              spirv.mlir.selection {
                spirv.BranchConditional %26, ^bb1, ^bb2
              ^bb1:  // pred: ^bb0
                %28 = spirv.IAdd %22, %15 : i32
                %29 = spirv.GL.SAbs %28 : i32
                %30 = spirv.GL.SAbs %cst3_i32 : i32
                %31 = spirv.UMod %29, %30 : i32
                %32 = spirv.IEqual %28, %29 : i32
                %33 = spirv.SNegate %31 : i32
                %34 = spirv.Select %32, %31, %33 : i1, i32
                %35 = spirv.SDiv %28, %cst3_i32 : i32
                %36 = spirv.GL.SAbs %35 : i32
                %37 = spirv.GL.SAbs %5 : i32
                %38 = spirv.UMod %36, %37 : i32
                %39 = spirv.IEqual %35, %36 : i32
                %40 = spirv.SNegate %38 : i32
                %41 = spirv.Select %39, %38, %40 : i1, i32
                %42 = spirv.SDiv %35, %5 : i32
                %43 = spirv.IMul %42, %5 {no_signed_wrap} : i32
                %44 = spirv.IMul %43, %cst3_i32 {no_signed_wrap} : i32
                %45 = spirv.IAdd %34, %44 : i32
                %46 = spirv.IMul %41, %cst3_i32 {no_signed_wrap} : i32
                %47 = spirv.IAdd %45, %46 : i32
                %48 = spirv.AccessChain %__resource_var_0_0__addr[%cst0_i32, %47] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                %49 = spirv.Load "StorageBuffer" %48 : f32
                %50 = spirv.IAdd %28, %13 : i32
                %51 = spirv.AccessChain %__resource_var_0_1__addr[%cst0_i32, %50] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                spirv.Store "StorageBuffer" %51, %49 : f32
                spirv.Branch ^bb2
              ^bb2:  // 2 preds: ^bb0, ^bb1
                spirv.mlir.merge
              }
              %27 = spirv.IAdd %22, %21 : i32
              spirv.Branch ^bb1(%27 : i32)
            ^bb3:  // pred: ^bb1
              spirv.mlir.merge
            }
            spirv.Return
          }
          spirv.EntryPoint "GLCompute" @main_dispatch_1_elementwise_broadcast_D_f32, @__push_constant_var__, @__resource_var_0_0_, @__resource_var_0_1_, @__builtin__LocalInvocationId__, @__builtin__WorkgroupId__, @__builtin__NumWorkgroups__
          spirv.ExecutionMode @main_dispatch_1_elementwise_broadcast_D_f32 "LocalSize", 64, 1, 1
        }
      }
    }
  }
  hal.executable private @main_dispatch_2 {
    hal.executable.variant public @vulkan_spirv_fb target(#executable_target_vulkan_spirv_fb) {
      hal.executable.export public @main_dispatch_2_slow_memcpy ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index) -> (index, index, index) {
        %c1 = arith.constant 1 : index
        %0 = affine.min #map1()[%arg3, %arg2]
        hal.return %0, %c1, %c1 : index, index, index
      } <workgroup_size = [64 : index, 1 : index, 1 : index]>
      builtin.module attributes {hal.executable.target = #executable_target_vulkan_spirv_fb, spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [Shader, Float16, Float64, Int8, Int16, Int64, StorageBuffer8BitAccess, StorageBuffer16BitAccess], []>, #spirv.resource_limits<subgroup_size = 64, min_subgroup_size = 64, max_subgroup_size = 64, cooperative_matrix_properties_khr = []>>} {
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Matrix], [SPV_KHR_storage_buffer_storage_class]> {
          spirv.GlobalVariable @__builtin__NumWorkgroups__ built_in("NumWorkgroups") : !spirv.ptr<vector<3xi32>, Input>
          spirv.GlobalVariable @__builtin__WorkgroupId__ built_in("WorkgroupId") : !spirv.ptr<vector<3xi32>, Input>
          spirv.GlobalVariable @__builtin__LocalInvocationId__ built_in("LocalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
          spirv.GlobalVariable @__push_constant_var__ : !spirv.ptr<!spirv.struct<(!spirv.array<10 x i32, stride=4> [0]), Block>, PushConstant>
          spirv.GlobalVariable @__resource_var_0_0_ bind(0, 0) {non_writable} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
          spirv.GlobalVariable @__resource_var_0_1_ bind(0, 1) : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
          spirv.func @main_dispatch_2_slow_memcpy() "None" attributes {gpu.known_block_size = array<i32: 64, 1, 1>, hal.executable.target = #executable_target_vulkan_spirv_fb} {
            %cst8_i32 = spirv.Constant 8 : i32
            %cst6_i32 = spirv.Constant 6 : i32
            %cst2_i32 = spirv.Constant 2 : i32
            %cst3_i32 = spirv.Constant 3 : i32
            %cst-1_i32 = spirv.Constant -1 : i32
            %cst4_i32 = spirv.Constant 4 : i32
            %cst0_i32 = spirv.Constant 0 : i32
            %__push_constant_var___addr = spirv.mlir.addressof @__push_constant_var__ : !spirv.ptr<!spirv.struct<(!spirv.array<10 x i32, stride=4> [0]), Block>, PushConstant>
            %0 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst0_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<10 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %1 = spirv.Load "PushConstant" %0 : i32
            %2 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst2_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<10 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %3 = spirv.Load "PushConstant" %2 : i32
            %4 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst4_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<10 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %5 = spirv.Load "PushConstant" %4 : i32
            %6 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst6_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<10 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %7 = spirv.Load "PushConstant" %6 : i32
            %8 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst8_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<10 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %9 = spirv.Load "PushConstant" %8 : i32
            %10 = spirv.IMul %5, %7 {no_signed_wrap} : i32
            %11 = spirv.SLessThan %1, %cst0_i32 : i32
            %12 = spirv.ISub %cst-1_i32, %1 : i32
            %13 = spirv.Select %11, %12, %1 : i1, i32
            %14 = spirv.SDiv %13, %cst4_i32 : i32
            %15 = spirv.ISub %cst-1_i32, %14 : i32
            %16 = spirv.Select %11, %15, %14 : i1, i32
            %__resource_var_0_0__addr = spirv.mlir.addressof @__resource_var_0_0_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %__resource_var_0_1__addr = spirv.mlir.addressof @__resource_var_0_1_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %__builtin__LocalInvocationId___addr = spirv.mlir.addressof @__builtin__LocalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
            %17 = spirv.Load "Input" %__builtin__LocalInvocationId___addr : vector<3xi32>
            %18 = spirv.CompositeExtract %17[0 : i32] : vector<3xi32>
            %19 = spirv.SLessThan %18, %cst3_i32 : i32
            %__builtin__WorkgroupId___addr = spirv.mlir.addressof @__builtin__WorkgroupId__ : !spirv.ptr<vector<3xi32>, Input>
            %20 = spirv.Load "Input" %__builtin__WorkgroupId___addr : vector<3xi32>
            %21 = spirv.CompositeExtract %20[0 : i32] : vector<3xi32>
            %__builtin__NumWorkgroups___addr = spirv.mlir.addressof @__builtin__NumWorkgroups__ : !spirv.ptr<vector<3xi32>, Input>
            %22 = spirv.Load "Input" %__builtin__NumWorkgroups___addr : vector<3xi32>
            %23 = spirv.CompositeExtract %22[0 : i32] : vector<3xi32>
            spirv.mlir.loop {
              spirv.Branch ^bb1(%21 : i32)
            ^bb1(%24: i32):  // 2 preds: ^bb0, ^bb2
              %25 = spirv.SLessThan %24, %10 : i32
              spirv.BranchConditional %25, ^bb2, ^bb3
            ^bb2:  // pred: ^bb1
              %26 = spirv.SDiv %24, %7 : i32
              %27 = spirv.IMul %26, %7 : i32
              %28 = spirv.INotEqual %24, %27 : i32
              %29 = spirv.SLessThan %24, %cst0_i32 : i32
              %30 = spirv.SLessThan %7, %cst0_i32 : i32
              %31 = spirv.LogicalNotEqual %29, %30 : i1
              %32 = spirv.LogicalAnd %28, %31 : i1
              %33 = spirv.IAdd %26, %cst-1_i32 : i32
              %34 = spirv.Select %32, %33, %26 : i1, i32
              %35 = spirv.GL.SAbs %24 : i32
              %36 = spirv.GL.SAbs %7 : i32
              %37 = spirv.UMod %35, %36 : i32
              %38 = spirv.IEqual %24, %35 : i32
              %39 = spirv.SNegate %37 : i32
              %40 = spirv.Select %38, %37, %39 : i1, i32
              spirv.mlir.selection {
                spirv.BranchConditional %19, ^bb1, ^bb2
              ^bb1:  // pred: ^bb0
                %42 = spirv.IAdd %16, %18 : i32
                %43 = spirv.IMul %34, %7 {no_signed_wrap} : i32
                %44 = spirv.IMul %43, %cst3_i32 {no_signed_wrap} : i32
                %45 = spirv.IAdd %42, %44 : i32
                %46 = spirv.IMul %40, %cst3_i32 {no_signed_wrap} : i32
                %47 = spirv.IAdd %45, %46 : i32
                %48 = spirv.AccessChain %__resource_var_0_0__addr[%cst0_i32, %47] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                %49 = spirv.Load "StorageBuffer" %48 : f32
                %50 = spirv.IMul %34, %9 {no_signed_wrap} : i32
                %51 = spirv.IMul %50, %cst3_i32 {no_signed_wrap} : i32
                %52 = spirv.IAdd %18, %51 : i32
                %53 = spirv.IAdd %52, %46 : i32
                %54 = spirv.AccessChain %__resource_var_0_1__addr[%cst0_i32, %53] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                spirv.Store "StorageBuffer" %54, %49 : f32
                spirv.Branch ^bb2
              ^bb2:  // 2 preds: ^bb0, ^bb1
                spirv.mlir.merge
              }
              %41 = spirv.IAdd %24, %23 : i32
              spirv.Branch ^bb1(%41 : i32)
            ^bb3:  // pred: ^bb1
              spirv.mlir.merge
            }
            spirv.Return
          }
          spirv.EntryPoint "GLCompute" @main_dispatch_2_slow_memcpy, @__push_constant_var__, @__resource_var_0_0_, @__resource_var_0_1_, @__builtin__LocalInvocationId__, @__builtin__WorkgroupId__, @__builtin__NumWorkgroups__
          spirv.ExecutionMode @main_dispatch_2_slow_memcpy "LocalSize", 64, 1, 1
        }
      }
    }
  }
  hal.executable private @main_dispatch_3 {
    hal.executable.variant public @vulkan_spirv_fb target(#executable_target_vulkan_spirv_fb) {
      hal.executable.export public @main_dispatch_3_slow_memcpy ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index) -> (index, index, index) {
        %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice(%arg1, %arg2, %arg3, %arg4)
        hal.return %x, %y, %z : index, index, index
      }
      builtin.module attributes {hal.executable.target = #executable_target_vulkan_spirv_fb} {
        func.func @main_dispatch_3_slow_memcpy() attributes {gpu.known_block_size = array<i32: 64, 1, 1>, hal.executable.target = #executable_target_vulkan_spirv_fb} {
          %c3_i32 = arith.constant 3 : i32
          %c-1 = arith.constant -1 : index
          %c4 = arith.constant 4 : index
          %c3 = arith.constant 3 : index
          %c32_i64 = arith.constant 32 : i64
          %c1099511627776_i64 = arith.constant 1099511627776 : i64
          %c3_i64 = arith.constant 3 : i64
          %c0 = arith.constant 0 : index
          %0 = hal.interface.constant.load layout(#pipeline_layout) ordinal(0) : i32
          %1 = hal.interface.constant.load layout(#pipeline_layout) ordinal(1) : i32
          %2 = hal.interface.constant.load layout(#pipeline_layout) ordinal(2) : i32
          %3 = hal.interface.constant.load layout(#pipeline_layout) ordinal(3) : i32
          %4 = hal.interface.constant.load layout(#pipeline_layout) ordinal(4) : i32
          %5 = hal.interface.constant.load layout(#pipeline_layout) ordinal(5) : i32
          %6 = hal.interface.constant.load layout(#pipeline_layout) ordinal(6) : i32
          %7 = hal.interface.constant.load layout(#pipeline_layout) ordinal(7) : i32
          %8 = hal.interface.constant.load layout(#pipeline_layout) ordinal(8) : i32
          %9 = hal.interface.constant.load layout(#pipeline_layout) ordinal(9) : i32
          %10 = arith.extui %0 : i32 to i64
          %11 = arith.extui %1 : i32 to i64
          %12 = arith.shli %11, %c32_i64 : i64
          %13 = arith.ori %10, %12 : i64
          %14 = arith.index_castui %13 {stream.alignment = 64 : index} : i64 to index
          %15 = arith.extui %2 : i32 to i64
          %16 = arith.extui %3 : i32 to i64
          %17 = arith.shli %16, %c32_i64 : i64
          %18 = arith.ori %15, %17 : i64
          %19 = arith.index_castui %18 : i64 to index
          %20 = arith.extui %4 : i32 to i64
          %21 = arith.extui %5 : i32 to i64
          %22 = arith.shli %21, %c32_i64 : i64
          %23 = arith.ori %20, %22 : i64
          %24 = arith.index_castui %23 : i64 to index
          %25 = arith.extui %6 : i32 to i64
          %26 = arith.extui %7 : i32 to i64
          %27 = arith.shli %26, %c32_i64 : i64
          %28 = arith.ori %25, %27 : i64
          %29 = arith.index_castui %28 : i64 to index
          %30 = arith.extui %8 : i32 to i64
          %31 = arith.extui %9 : i32 to i64
          %32 = arith.shli %31, %c32_i64 : i64
          %33 = arith.ori %30, %32 : i64
          %34 = arith.index_castui %33 : i64 to index
          %35:4 = util.assume.int 
              %14<udiv = 64>, 
              %19<umin = 0, umax = 9007199254740991>, 
              %24<umin = 0, umax = 9007199254740991>, 
              %34<umin = 0, umax = 9007199254749183>
            : index, index, index, index
          %36 = arith.muli %35#2, %29 overflow<nsw> : index
          %37 = arith.muli %36, %c3 overflow<nsw> : index
          %38 = arith.cmpi slt, %35#0, %c0 : index
          %39 = arith.subi %c-1, %35#0 : index
          %40 = arith.select %38, %39, %35#0 : index
          %41 = arith.divsi %40, %c4 : index
          %42 = arith.subi %c-1, %41 : index
          %43 = arith.select %38, %42, %41 : index
          %44 = arith.addi %37, %43 : index
          %45 = hal.interface.binding.subspan layout(#pipeline_layout) binding(0) alignment(64) offset(%c0) flags("ReadOnly|Indirect") : memref<?xf32, #spirv.storage_class<StorageBuffer>>{%44}
          %46 = arith.muli %35#2, %35#3 overflow<nsw> : index
          %47 = arith.muli %46, %c3 overflow<nsw> : index
          %48 = hal.interface.binding.subspan layout(#pipeline_layout) binding(1) alignment(64) offset(%c0) flags(Indirect) : memref<?xf32, #spirv.storage_class<StorageBuffer>>{%47}
          %49 = arith.index_cast %35#1 : index to i64
          %50 = arith.subi %49, %c3_i64 : i64
          %51 = arith.floordivsi %50, %c1099511627776_i64 : i64
          %52 = arith.addi %49, %51 : i64
          %53 = arith.index_cast %52 : i64 to index
          %thread_id_x = gpu.thread_id x upper_bound 64
          %54 = arith.index_castui %thread_id_x : index to i32
          %55 = arith.cmpi slt, %54, %c3_i32 : i32
          %workgroup_id_x = hal.interface.workgroup.id[0] upper_bound 65535 : index
          %workgroup_count_x = hal.interface.workgroup.count[0] upper_bound 65535 : index
          scf.for %arg0 = %workgroup_id_x to %35#2 step %workgroup_count_x {
            scf.if %55 {
              %56 = arith.addi %43, %thread_id_x : index
              %57 = arith.muli %29, %arg0 overflow<nsw> : index
              %58 = arith.muli %57, %c3 overflow<nsw> : index
              %59 = arith.addi %56, %58 : index
              %60 = memref.load %45[%59] : memref<?xf32, #spirv.storage_class<StorageBuffer>>
              %61 = arith.muli %arg0, %35#3 overflow<nsw> : index
              %62 = arith.muli %61, %c3 overflow<nsw> : index
              %63 = arith.addi %thread_id_x, %62 : index
              %64 = arith.muli %53, %c3 overflow<nsw> : index
              %65 = arith.addi %63, %64 : index
              memref.store %60, %48[%65] : memref<?xf32, #spirv.storage_class<StorageBuffer>>
            }
          }
          return
        }
        iree_codegen.dispatch_config @main_dispatch_3_slow_memcpy workgroup_size = [64, 1, 1] {
        ^bb0(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index):
          %0 = affine.min #map2()[%arg2]
          %c1 = arith.constant 1 : index
          %c1_0 = arith.constant 1 : index
          iree_codegen.yield %0, %c1, %c1_0 : index, index, index
        }
      }
    }
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<?x1x?x?xf32>) -> (%output0: tensor<?x1x?x?xf32>)"}} {
    %c32_i64 = arith.constant 32 : i64
    %c64 = arith.constant 64 : index
    %c12 = arith.constant 12 : index
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c3_i64 = arith.constant 3 : i64
    %c1099511627776_i64 = arith.constant 1099511627776 : i64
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
    %8 = arith.subi %7, %c3_i64 : i64
    %9 = arith.floordivsi %8, %c1099511627776_i64 : i64
    %10 = arith.addi %7, %9 : i64
    %11 = arith.index_cast %10 : i64 to index
    %12 = arith.muli %0, %11 overflow<nsw> : index
    %13 = arith.muli %12, %c3 overflow<nsw> : index
    %14 = arith.muli %12, %c12 : index
    %15 = arith.muli %0, %c12 : index
    %16 = arith.addi %11, %c1 : index
    %17 = arith.muli %15, %16 : index
    %result, %result_timepoint = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<external>{%17} => !stream.timepoint
    %18 = util.align %14, %c64 : index
    %19 = arith.addi %18, %18 : index
    %result_0, %result_timepoint_1 = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<transient>{%19} => !stream.timepoint
    %20 = stream.timepoint.join max(%result_timepoint, %result_timepoint_1) => !stream.timepoint
    %21 = arith.index_castui %13 : index to i64
    %22 = arith.index_castui %13 : index to i32
    %23 = arith.shrui %21, %c32_i64 : i64
    %24 = arith.trunci %23 : i64 to i32
    %25 = arith.index_castui %11 : index to i64
    %26 = arith.index_castui %11 : index to i32
    %27 = arith.shrui %25, %c32_i64 : i64
    %28 = arith.trunci %27 : i64 to i32
    %29 = arith.index_castui %0 : index to i64
    %30 = arith.index_castui %0 : index to i32
    %31 = arith.shrui %29, %c32_i64 : i64
    %32 = arith.trunci %31 : i64 to i32
    %33 = arith.index_castui %1 : index to i64
    %34 = arith.index_castui %1 : index to i32
    %35 = arith.shrui %33, %c32_i64 : i64
    %36 = arith.trunci %35 : i64 to i32
    %37 = arith.index_castui %2 : index to i64
    %38 = arith.index_castui %2 : index to i32
    %39 = arith.shrui %37, %c32_i64 : i64
    %40 = arith.trunci %39 : i64 to i32
    %41 = arith.index_castui %18 : index to i64
    %42 = arith.index_castui %18 : index to i32
    %43 = arith.shrui %41, %c32_i64 : i64
    %44 = arith.trunci %43 : i64 to i32
    %45 = arith.index_castui %16 : index to i64
    %46 = arith.index_castui %16 : index to i32
    %47 = arith.shrui %45, %c32_i64 : i64
    %48 = arith.trunci %47 : i64 to i32
    %49 = stream.cmd.execute on(#hal.device.affinity<@__device_0>) await(%20) => with(%6 as %arg1: !stream.resource<external>{%5}, %result as %arg2: !stream.resource<external>{%17}, %result_0 as %arg3: !stream.resource<transient>{%19}) {
      stream.cmd.dispatch @main_dispatch_0::@vulkan_spirv_fb::@main_dispatch_0_elementwise_broadcast_D_f32[%13, %11, %0, %1, %2](%22, %24, %26, %28, %30, %32, %34, %36, %38, %40 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg1[%c0 for %5] : !stream.resource<external>{%5},
        wo %arg3[%c0 for %19] : !stream.resource<transient>{%19}
      }
      stream.cmd.dispatch @main_dispatch_1::@vulkan_spirv_fb::@main_dispatch_1_elementwise_broadcast_D_f32[%13, %11, %0](%42, %44, %22, %24, %26, %28, %30, %32 : i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg3[%c0 for %19] : !stream.resource<transient>{%19},
        wo %arg3[%c0 for %19] : !stream.resource<transient>{%19}
      }
      stream.cmd.dispatch @main_dispatch_2::@vulkan_spirv_fb::@main_dispatch_2_slow_memcpy[%1, %0, %11, %16](%42, %44, %34, %36, %30, %32, %26, %28, %46, %48 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg3[%c0 for %19] : !stream.resource<transient>{%19},
        rw %arg2[%c0 for %17] : !stream.resource<external>{%17}
      }
      stream.cmd.dispatch @main_dispatch_3::@vulkan_spirv_fb::@main_dispatch_3_slow_memcpy[%1, %0, %11, %16](%42, %44, %34, %36, %30, %32, %26, %28, %46, %48 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg3[%c0 for %19] : !stream.resource<transient>{%19},
        rw %arg2[%c0 for %17] : !stream.resource<external>{%17}
      }
    } => !stream.timepoint
    %50 = stream.resource.dealloca on(#hal.device.affinity<@__device_0>) await(%49) => %result_0 : !stream.resource<transient>{%19} => !stream.timepoint
    %51 = arith.muli %3, %16 : index
    %52 = arith.muli %51, %c3 : index
    %53 = stream.timepoint.await %50 => %result : !stream.resource<external>{%17}
    %54 = stream.tensor.export on(#hal.device.affinity<@__device_0>) %53 : tensor<?x1x?x?xf32>{%0, %16, %c3} in !stream.resource<external>{%52} -> !hal.buffer_view
    util.return %54 : !hal.buffer_view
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
