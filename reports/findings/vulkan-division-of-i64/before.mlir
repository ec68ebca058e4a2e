#executable_target_vulkan_spirv_fb = #hal.executable.target<"vulkan-spirv", "vulkan-spirv-fb", {iree_codegen.target_info = #iree_gpu.target<arch = "vp_android_baseline_2022", features = "spirv:v1.6,cap:Shader,cap:Float16,cap:Float64,cap:Int8,cap:Int16,cap:Int64,cap:StorageBuffer8BitAccess,cap:StorageBuffer16BitAccess", wgp = <compute = fp32|int32, storage = b32, subgroup = none, subgroup_size_choices = [64], max_workgroup_sizes = [128, 128, 64], max_thread_count_per_workgroup = 128, max_workgroup_memory_bytes = 16384, max_workgroup_counts = [65535, 65535, 65535]>>}>
#map = affine_map<()[s0, s1, s2] -> (s2 * (s1 * (s0 ceildiv 64)), 65535)>
#map1 = affine_map<()[s0] -> (s0, 65535)>
#map2 = affine_map<()[s0] -> (s0 ceildiv 64, 65535)>
#map3 = affine_map<()[s0, s1] -> (s0 * s1, 65535)>
#map4 = affine_map<()[s0, s1] -> (s1 * (s0 ceildiv 64), 65535)>
#map5 = affine_map<(d0) -> (d0)>
#pipeline_layout = #hal.pipeline.layout<constants = 8, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#pipeline_layout1 = #hal.pipeline.layout<constants = 12, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#pipeline_layout2 = #hal.pipeline.layout<constants = 10, bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#device_target_vulkan = #hal.device.target<"vulkan", [#executable_target_vulkan_spirv_fb]> : !hal.device
module attributes {stream.affinity.default = #hal.device.affinity<@__device_0>} {
  util.global private @__device_0 = #device_target_vulkan
  hal.executable private @main_dispatch_0 {
    hal.executable.variant public @vulkan_spirv_fb target(#executable_target_vulkan_spirv_fb) {
      hal.executable.export public @main_dispatch_0_slow_memcpy ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index) -> (index, index, index) {
        %c1 = arith.constant 1 : index
        %0 = affine.min #map()[%arg3, %arg2, %arg1]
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
          spirv.func @main_dispatch_0_slow_memcpy() "None" attributes {gpu.known_block_size = array<i32: 64, 1, 1>, hal.executable.target = #executable_target_vulkan_spirv_fb} {
            %cst-1_i32 = spirv.Constant -1 : i32
            %cst6_i32 = spirv.Constant 6 : i32
            %cst4_i32 = spirv.Constant 4 : i32
            %cst2_i32 = spirv.Constant 2 : i32
            %cst-64_i32 = spirv.Constant -64 : i32
            %cst1_i32 = spirv.Constant 1 : i32
            %cst64_i32 = spirv.Constant 64 : i32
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
            %__resource_var_0_1__addr = spirv.mlir.addressof @__resource_var_0_1_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %__builtin__LocalInvocationId___addr = spirv.mlir.addressof @__builtin__LocalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
            %8 = spirv.Load "Input" %__builtin__LocalInvocationId___addr : vector<3xi32>
            %9 = spirv.CompositeExtract %8[0 : i32] : vector<3xi32>
            %10 = spirv.SLessThanEqual %5, %cst0_i32 : i32
            %11 = spirv.ISub %cst0_i32, %5 : i32
            %12 = spirv.ISub %5, %cst1_i32 : i32
            %13 = spirv.Select %10, %11, %12 : i1, i32
            %14 = spirv.SDiv %13, %cst64_i32 : i32
            %15 = spirv.ISub %cst0_i32, %14 : i32
            %16 = spirv.IAdd %14, %cst1_i32 : i32
            %17 = spirv.Select %10, %15, %16 : i1, i32
            %18 = spirv.IMul %3, %17 {no_signed_wrap} : i32
            %19 = spirv.IMul %1, %18 {no_signed_wrap} : i32
            %__builtin__WorkgroupId___addr = spirv.mlir.addressof @__builtin__WorkgroupId__ : !spirv.ptr<vector<3xi32>, Input>
            %20 = spirv.Load "Input" %__builtin__WorkgroupId___addr : vector<3xi32>
            %21 = spirv.CompositeExtract %20[0 : i32] : vector<3xi32>
            %__builtin__NumWorkgroups___addr = spirv.mlir.addressof @__builtin__NumWorkgroups__ : !spirv.ptr<vector<3xi32>, Input>
            %22 = spirv.Load "Input" %__builtin__NumWorkgroups___addr : vector<3xi32>
            %23 = spirv.CompositeExtract %22[0 : i32] : vector<3xi32>
            spirv.mlir.loop {
              spirv.Branch ^bb1(%21 : i32)
            ^bb1(%24: i32):  // 2 preds: ^bb0, ^bb2
              %25 = spirv.SLessThan %24, %19 : i32
              spirv.BranchConditional %25, ^bb2, ^bb3
            ^bb2:  // pred: ^bb1
              %26 = spirv.IMul %17, %3 {no_signed_wrap, no_unsigned_wrap} : i32
              %27 = spirv.SDiv %24, %26 : i32
              %28 = spirv.IMul %27, %26 : i32
              %29 = spirv.INotEqual %24, %28 : i32
              %30 = spirv.SLessThan %24, %cst0_i32 : i32
              %31 = spirv.SLessThan %26, %cst0_i32 : i32
              %32 = spirv.LogicalNotEqual %30, %31 : i1
              %33 = spirv.LogicalAnd %29, %32 : i1
              %34 = spirv.IAdd %27, %cst-1_i32 : i32
              %35 = spirv.Select %33, %34, %27 : i1, i32
              %36 = spirv.GL.SAbs %24 : i32
              %37 = spirv.GL.SAbs %26 : i32
              %38 = spirv.UMod %36, %37 : i32
              %39 = spirv.IEqual %24, %36 : i32
              %40 = spirv.SNegate %38 : i32
              %41 = spirv.Select %39, %38, %40 : i1, i32
              %42 = spirv.SDiv %41, %17 : i32
              %43 = spirv.GL.SAbs %17 : i32
              %44 = spirv.UMod %36, %43 : i32
              %45 = spirv.SNegate %44 : i32
              %46 = spirv.Select %39, %44, %45 : i1, i32
              %47 = spirv.IMul %46, %cst-64_i32 {no_signed_wrap} : i32
              %48 = spirv.IAdd %47, %5 : i32
              %49 = spirv.GL.SMin %48, %cst64_i32 : i32
              %50 = spirv.SGreaterThan %49, %9 : i32
              spirv.mlir.selection {
                spirv.BranchConditional %50, ^bb1, ^bb2
              ^bb1:  // pred: ^bb0
                %52 = spirv.IMul %46, %cst64_i32 {no_signed_wrap} : i32
                %53 = spirv.IAdd %52, %9 : i32
                %54 = spirv.IMul %35, %3 {no_signed_wrap} : i32
                %55 = spirv.IAdd %42, %54 : i32
                %56 = spirv.IMul %55, %5 {no_signed_wrap} : i32
                %57 = spirv.IAdd %53, %56 : i32
                %58 = spirv.AccessChain %__resource_var_0_0__addr[%cst0_i32, %57] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                %59 = spirv.Load "StorageBuffer" %58 : f32
                %60 = spirv.IMul %35, %7 {no_signed_wrap} : i32
                %61 = spirv.IAdd %42, %60 : i32
                %62 = spirv.IMul %61, %5 {no_signed_wrap} : i32
                %63 = spirv.IAdd %53, %62 : i32
                %64 = spirv.AccessChain %__resource_var_0_1__addr[%cst0_i32, %63] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                spirv.Store "StorageBuffer" %64, %59 : f32
                spirv.Branch ^bb2
              ^bb2:  // 2 preds: ^bb0, ^bb1
                spirv.mlir.merge
              }
              %51 = spirv.IAdd %24, %23 : i32
              spirv.Branch ^bb1(%51 : i32)
            ^bb3:  // pred: ^bb1
              spirv.mlir.merge
            }
            spirv.Return
          }
          spirv.EntryPoint "GLCompute" @main_dispatch_0_slow_memcpy, @__push_constant_var__, @__resource_var_0_0_, @__resource_var_0_1_, @__builtin__LocalInvocationId__, @__builtin__WorkgroupId__, @__builtin__NumWorkgroups__
          spirv.ExecutionMode @main_dispatch_0_slow_memcpy "LocalSize", 64, 1, 1
        }
      }
    }
  }
  hal.executable private @main_dispatch_1 {
    hal.executable.variant public @vulkan_spirv_fb target(#executable_target_vulkan_spirv_fb) {
      hal.executable.export public @main_dispatch_1_slow_memcpy ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index) -> (index, index, index) {
        %c1 = arith.constant 1 : index
        %0 = affine.min #map1()[%arg2]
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
          spirv.func @main_dispatch_1_slow_memcpy() "None" attributes {gpu.known_block_size = array<i32: 64, 1, 1>, hal.executable.target = #executable_target_vulkan_spirv_fb} {
            %cst6_i32 = spirv.Constant 6 : i32
            %cst4_i32 = spirv.Constant 4 : i32
            %cst2_i32 = spirv.Constant 2 : i32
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
            %__resource_var_0_1__addr = spirv.mlir.addressof @__resource_var_0_1_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %__builtin__LocalInvocationId___addr = spirv.mlir.addressof @__builtin__LocalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
            %8 = spirv.Load "Input" %__builtin__LocalInvocationId___addr : vector<3xi32>
            %9 = spirv.CompositeExtract %8[0 : i32] : vector<3xi32>
            %10 = spirv.SLessThan %9, %cst3_i32 : i32
            %__builtin__WorkgroupId___addr = spirv.mlir.addressof @__builtin__WorkgroupId__ : !spirv.ptr<vector<3xi32>, Input>
            %11 = spirv.Load "Input" %__builtin__WorkgroupId___addr : vector<3xi32>
            %12 = spirv.CompositeExtract %11[0 : i32] : vector<3xi32>
            %__builtin__NumWorkgroups___addr = spirv.mlir.addressof @__builtin__NumWorkgroups__ : !spirv.ptr<vector<3xi32>, Input>
            %13 = spirv.Load "Input" %__builtin__NumWorkgroups___addr : vector<3xi32>
            %14 = spirv.CompositeExtract %13[0 : i32] : vector<3xi32>
            spirv.mlir.loop {
              spirv.Branch ^bb1(%12 : i32)
            ^bb1(%15: i32):  // 2 preds: ^bb0, ^bb2
              %16 = spirv.SLessThan %15, %3 : i32
              spirv.BranchConditional %16, ^bb2, ^bb3
            ^bb2:  // pred: ^bb1
              spirv.mlir.selection {
                spirv.BranchConditional %10, ^bb1, ^bb2
              ^bb1:  // pred: ^bb0
                %18 = spirv.IMul %15, %1 {no_signed_wrap} : i32
                %19 = spirv.IMul %18, %7 {no_signed_wrap} : i32
                %20 = spirv.IAdd %9, %19 : i32
                %21 = spirv.AccessChain %__resource_var_0_0__addr[%cst0_i32, %20] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                %22 = spirv.Load "StorageBuffer" %21 : f32
                %23 = spirv.IMul %15, %5 {no_signed_wrap} : i32
                %24 = spirv.IAdd %1, %23 : i32
                %25 = spirv.IMul %24, %7 {no_signed_wrap} : i32
                %26 = spirv.IAdd %9, %25 : i32
                %27 = spirv.AccessChain %__resource_var_0_1__addr[%cst0_i32, %26] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                spirv.Store "StorageBuffer" %27, %22 : f32
                spirv.Branch ^bb2
              ^bb2:  // 2 preds: ^bb0, ^bb1
                spirv.mlir.merge
              }
              %17 = spirv.IAdd %15, %14 : i32
              spirv.Branch ^bb1(%17 : i32)
            ^bb3:  // pred: ^bb1
              spirv.mlir.merge
            }
            spirv.Return
          }
          spirv.EntryPoint "GLCompute" @main_dispatch_1_slow_memcpy, @__push_constant_var__, @__resource_var_0_0_, @__resource_var_0_1_, @__builtin__LocalInvocationId__, @__builtin__WorkgroupId__, @__builtin__NumWorkgroups__
          spirv.ExecutionMode @main_dispatch_1_slow_memcpy "LocalSize", 64, 1, 1
        }
      }
    }
  }
  hal.executable private @main_dispatch_2 {
    hal.executable.variant public @vulkan_spirv_fb target(#executable_target_vulkan_spirv_fb) {
      hal.executable.export public @main_dispatch_2_elementwise_broadcast_D_f32 ordinal(0) layout(#pipeline_layout1) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index) -> (index, index, index) {
        %c1 = arith.constant 1 : index
        %0 = affine.min #map2()[%arg1]
        hal.return %0, %c1, %c1 : index, index, index
      } <workgroup_size = [64 : index, 1 : index, 1 : index]>
      builtin.module attributes {hal.executable.target = #executable_target_vulkan_spirv_fb, spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [Shader, Float16, Float64, Int8, Int16, Int64, StorageBuffer8BitAccess, StorageBuffer16BitAccess], []>, #spirv.resource_limits<subgroup_size = 64, min_subgroup_size = 64, max_subgroup_size = 64, cooperative_matrix_properties_khr = []>>} {
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Matrix], [SPV_KHR_storage_buffer_storage_class]> {
          spirv.GlobalVariable @__builtin__NumWorkgroups__ built_in("NumWorkgroups") : !spirv.ptr<vector<3xi32>, Input>
          spirv.GlobalVariable @__builtin__WorkgroupId__ built_in("WorkgroupId") : !spirv.ptr<vector<3xi32>, Input>
          spirv.GlobalVariable @__builtin__LocalInvocationId__ built_in("LocalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
          spirv.GlobalVariable @__push_constant_var__ : !spirv.ptr<!spirv.struct<(!spirv.array<12 x i32, stride=4> [0]), Block>, PushConstant>
          spirv.GlobalVariable @__resource_var_0_0_ bind(0, 0) {non_writable} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
          spirv.GlobalVariable @__resource_var_0_1_ bind(0, 1) : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
          spirv.func @main_dispatch_2_elementwise_broadcast_D_f32() "None" attributes {gpu.known_block_size = array<i32: 64, 1, 1>, hal.executable.target = #executable_target_vulkan_spirv_fb} {
            %cst10_i32 = spirv.Constant 10 : i32
            %cst8_i32 = spirv.Constant 8 : i32
            %cst6_i32 = spirv.Constant 6 : i32
            %cst2_i32 = spirv.Constant 2 : i32
            %cst64_i32 = spirv.Constant 64 : i32
            %cst-1_i32 = spirv.Constant -1 : i32
            %cst4_i32 = spirv.Constant 4 : i32
            %cst3_i32 = spirv.Constant 3 : i32
            %cst0_i32 = spirv.Constant 0 : i32
            %__push_constant_var___addr = spirv.mlir.addressof @__push_constant_var__ : !spirv.ptr<!spirv.struct<(!spirv.array<12 x i32, stride=4> [0]), Block>, PushConstant>
            %0 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst0_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<12 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %1 = spirv.Load "PushConstant" %0 : i32
            %2 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst2_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<12 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %3 = spirv.Load "PushConstant" %2 : i32
            %4 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst4_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<12 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %5 = spirv.Load "PushConstant" %4 : i32
            %6 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst6_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<12 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %7 = spirv.Load "PushConstant" %6 : i32
            %8 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst8_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<12 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %9 = spirv.Load "PushConstant" %8 : i32
            %10 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst10_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<12 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %11 = spirv.Load "PushConstant" %10 : i32
            %__resource_var_0_0__addr = spirv.mlir.addressof @__resource_var_0_0_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %12 = spirv.SLessThan %1, %cst0_i32 : i32
            %13 = spirv.ISub %cst-1_i32, %1 : i32
            %14 = spirv.Select %12, %13, %1 : i1, i32
            %15 = spirv.SDiv %14, %cst4_i32 : i32
            %16 = spirv.ISub %cst-1_i32, %15 : i32
            %17 = spirv.Select %12, %16, %15 : i1, i32
            %__resource_var_0_1__addr = spirv.mlir.addressof @__resource_var_0_1_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %__builtin__LocalInvocationId___addr = spirv.mlir.addressof @__builtin__LocalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
            %18 = spirv.Load "Input" %__builtin__LocalInvocationId___addr : vector<3xi32>
            %19 = spirv.CompositeExtract %18[0 : i32] : vector<3xi32>
            %__builtin__WorkgroupId___addr = spirv.mlir.addressof @__builtin__WorkgroupId__ : !spirv.ptr<vector<3xi32>, Input>
            %20 = spirv.Load "Input" %__builtin__WorkgroupId___addr : vector<3xi32>
            %21 = spirv.CompositeExtract %20[0 : i32] : vector<3xi32>
            %__builtin__NumWorkgroups___addr = spirv.mlir.addressof @__builtin__NumWorkgroups__ : !spirv.ptr<vector<3xi32>, Input>
            %22 = spirv.Load "Input" %__builtin__NumWorkgroups___addr : vector<3xi32>
            %23 = spirv.CompositeExtract %22[0 : i32] : vector<3xi32>
            %24 = spirv.IMul %21, %cst64_i32 {no_signed_wrap} : i32
            %25 = spirv.IMul %23, %cst64_i32 {no_signed_wrap} : i32
            spirv.mlir.loop {
              spirv.Branch ^bb1(%24 : i32)
            ^bb1(%26: i32):  // 2 preds: ^bb0, ^bb2
              %27 = spirv.SLessThan %26, %3 : i32
              spirv.BranchConditional %27, ^bb2, ^bb3
            ^bb2:  // pred: ^bb1
              %28 = spirv.ISub %3, %26 : i32
              %29 = spirv.GL.SMin %28, %cst64_i32 : i32
              %30 = spirv.SGreaterThan %29, %19 : i32
              spirv.mlir.selection {
                spirv.BranchConditional %30, ^bb1, ^bb2
              ^bb1:  // pred: ^bb0
                %32 = spirv.IAdd %26, %19 : i32
                %33 = spirv.GL.SAbs %32 : i32
                %34 = spirv.GL.SAbs %cst3_i32 : i32
                %35 = spirv.UMod %33, %34 : i32
                %36 = spirv.IEqual %32, %33 : i32
                %37 = spirv.SNegate %35 : i32
                %38 = spirv.Select %36, %35, %37 : i1, i32
                %39 = spirv.SDiv %32, %cst3_i32 : i32
                %40 = spirv.GL.SAbs %39 : i32
                %41 = spirv.GL.SAbs %5 : i32
                %42 = spirv.UMod %40, %41 : i32
                %43 = spirv.IEqual %39, %40 : i32
                %44 = spirv.SNegate %42 : i32
                %45 = spirv.Select %43, %42, %44 : i1, i32
                %46 = spirv.SDiv %39, %5 : i32
                %47 = spirv.IMul %46, %9 {no_signed_wrap} : i32
                %48 = spirv.IAdd %45, %47 : i32
                %49 = spirv.IMul %48, %11 {no_signed_wrap} : i32
                %50 = spirv.IAdd %38, %49 : i32
                %51 = spirv.AccessChain %__resource_var_0_0__addr[%cst0_i32, %50] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                %52 = spirv.Load "StorageBuffer" %51 : f32
                %53 = spirv.IAdd %32, %17 : i32
                %54 = spirv.AccessChain %__resource_var_0_1__addr[%cst0_i32, %53] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                spirv.Store "StorageBuffer" %54, %52 : f32
                spirv.Branch ^bb2
              ^bb2:  // 2 preds: ^bb0, ^bb1
                spirv.mlir.merge
              }
              %31 = spirv.IAdd %26, %25 : i32
              spirv.Branch ^bb1(%31 : i32)
            ^bb3:  // pred: ^bb1
              spirv.mlir.merge
            }
            spirv.Return
          }
          spirv.EntryPoint "GLCompute" @main_dispatch_2_elementwise_broadcast_D_f32, @__push_constant_var__, @__resource_var_0_0_, @__resource_var_0_1_, @__builtin__LocalInvocationId__, @__builtin__WorkgroupId__, @__builtin__NumWorkgroups__
          spirv.ExecutionMode @main_dispatch_2_elementwise_broadcast_D_f32 "LocalSize", 64, 1, 1
        }
      }
    }
  }
  hal.executable private @main_dispatch_3 {
    hal.executable.variant public @vulkan_spirv_fb target(#executable_target_vulkan_spirv_fb) {
      hal.executable.export public @main_dispatch_3_slow_memcpy ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device, %arg1: index, %arg2: index) -> (index, index, index) {
        %c1 = arith.constant 1 : index
        %0 = affine.min #map3()[%arg2, %arg1]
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
          spirv.func @main_dispatch_3_slow_memcpy() "None" attributes {gpu.known_block_size = array<i32: 64, 1, 1>, hal.executable.target = #executable_target_vulkan_spirv_fb} {
            %cst6_i32 = spirv.Constant 6 : i32
            %cst2_i32 = spirv.Constant 2 : i32
            %cst3_i32 = spirv.Constant 3 : i32
            %cst-1_i32 = spirv.Constant -1 : i32
            %cst4_i32 = spirv.Constant 4 : i32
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
            %8 = spirv.IMul %5, %7 {no_signed_wrap} : i32
            %9 = spirv.SLessThan %1, %cst0_i32 : i32
            %10 = spirv.ISub %cst-1_i32, %1 : i32
            %11 = spirv.Select %9, %10, %1 : i1, i32
            %12 = spirv.SDiv %11, %cst4_i32 : i32
            %13 = spirv.ISub %cst-1_i32, %12 : i32
            %14 = spirv.Select %9, %13, %12 : i1, i32
            %__resource_var_0_0__addr = spirv.mlir.addressof @__resource_var_0_0_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %15 = spirv.SLessThan %3, %cst0_i32 : i32
            %16 = spirv.ISub %cst-1_i32, %3 : i32
            %17 = spirv.Select %15, %16, %3 : i1, i32
            %18 = spirv.SDiv %17, %cst4_i32 : i32
            %19 = spirv.ISub %cst-1_i32, %18 : i32
            %20 = spirv.Select %15, %19, %18 : i1, i32
            %__resource_var_0_1__addr = spirv.mlir.addressof @__resource_var_0_1_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %__builtin__LocalInvocationId___addr = spirv.mlir.addressof @__builtin__LocalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
            %21 = spirv.Load "Input" %__builtin__LocalInvocationId___addr : vector<3xi32>
            %22 = spirv.CompositeExtract %21[0 : i32] : vector<3xi32>
            %23 = spirv.SLessThan %22, %cst3_i32 : i32
            %__builtin__WorkgroupId___addr = spirv.mlir.addressof @__builtin__WorkgroupId__ : !spirv.ptr<vector<3xi32>, Input>
            %24 = spirv.Load "Input" %__builtin__WorkgroupId___addr : vector<3xi32>
            %25 = spirv.CompositeExtract %24[0 : i32] : vector<3xi32>
            %__builtin__NumWorkgroups___addr = spirv.mlir.addressof @__builtin__NumWorkgroups__ : !spirv.ptr<vector<3xi32>, Input>
            %26 = spirv.Load "Input" %__builtin__NumWorkgroups___addr : vector<3xi32>
            %27 = spirv.CompositeExtract %26[0 : i32] : vector<3xi32>
            spirv.mlir.loop {
              spirv.Branch ^bb1(%25 : i32)
            ^bb1(%28: i32):  // 2 preds: ^bb0, ^bb2
              %29 = spirv.SLessThan %28, %8 : i32
              spirv.BranchConditional %29, ^bb2, ^bb3
            ^bb2:  // pred: ^bb1
              %30 = spirv.SDiv %28, %7 : i32
              %31 = spirv.IMul %30, %7 : i32
              %32 = spirv.INotEqual %28, %31 : i32
              %33 = spirv.SLessThan %28, %cst0_i32 : i32
              %34 = spirv.SLessThan %7, %cst0_i32 : i32
              %35 = spirv.LogicalNotEqual %33, %34 : i1
              %36 = spirv.LogicalAnd %32, %35 : i1
              %37 = spirv.IAdd %30, %cst-1_i32 : i32
              %38 = spirv.Select %36, %37, %30 : i1, i32
              %39 = spirv.GL.SAbs %28 : i32
              %40 = spirv.GL.SAbs %7 : i32
              %41 = spirv.UMod %39, %40 : i32
              %42 = spirv.IEqual %28, %39 : i32
              %43 = spirv.SNegate %41 : i32
              %44 = spirv.Select %42, %41, %43 : i1, i32
              spirv.mlir.selection {
                spirv.BranchConditional %23, ^bb1, ^bb2
              ^bb1:  // pred: ^bb0
                %46 = spirv.IAdd %14, %22 : i32
                %47 = spirv.IMul %38, %7 {no_signed_wrap} : i32
                %48 = spirv.IMul %47, %cst3_i32 {no_signed_wrap} : i32
                %49 = spirv.IAdd %46, %48 : i32
                %50 = spirv.IMul %44, %cst3_i32 {no_signed_wrap} : i32
                %51 = spirv.IAdd %49, %50 : i32
                %52 = spirv.AccessChain %__resource_var_0_0__addr[%cst0_i32, %51] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                %53 = spirv.Load "StorageBuffer" %52 : f32
                %54 = spirv.IAdd %20, %22 : i32
                %55 = spirv.IMul %47, %cst4_i32 {no_signed_wrap} : i32
                %56 = spirv.IAdd %54, %55 : i32
                %57 = spirv.IMul %44, %cst4_i32 {no_signed_wrap} : i32
                %58 = spirv.IAdd %56, %57 : i32
                %59 = spirv.AccessChain %__resource_var_0_1__addr[%cst0_i32, %58] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                spirv.Store "StorageBuffer" %59, %53 : f32
                spirv.Branch ^bb2
              ^bb2:  // 2 preds: ^bb0, ^bb1
                spirv.mlir.merge
              }
              %45 = spirv.IAdd %28, %27 : i32
              spirv.Branch ^bb1(%45 : i32)
            ^bb3:  // pred: ^bb1
              spirv.mlir.merge
            }
            spirv.Return
          }
          spirv.EntryPoint "GLCompute" @main_dispatch_3_slow_memcpy, @__push_constant_var__, @__resource_var_0_0_, @__resource_var_0_1_, @__builtin__LocalInvocationId__, @__builtin__WorkgroupId__, @__builtin__NumWorkgroups__
          spirv.ExecutionMode @main_dispatch_3_slow_memcpy "LocalSize", 64, 1, 1
        }
      }
    }
  }
  hal.executable private @main_dispatch_4 {
    hal.executable.variant public @vulkan_spirv_fb target(#executable_target_vulkan_spirv_fb) {
      hal.executable.export public @main_dispatch_4_slow_memcpy ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device, %arg1: index, %arg2: index) -> (index, index, index) {
        %c1 = arith.constant 1 : index
        %0 = affine.min #map4()[%arg2, %arg1]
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
          spirv.func @main_dispatch_4_slow_memcpy() "None" attributes {gpu.known_block_size = array<i32: 64, 1, 1>, hal.executable.target = #executable_target_vulkan_spirv_fb} {
            %cst6_i32 = spirv.Constant 6 : i32
            %cst2_i32 = spirv.Constant 2 : i32
            %cst4_i32 = spirv.Constant 4 : i32
            %cst3_i32 = spirv.Constant 3 : i32
            %cst256_i32 = spirv.Constant 256 : i32
            %cst192_i32 = spirv.Constant 192 : i32
            %cst-64_i32 = spirv.Constant -64 : i32
            %cst1_i32 = spirv.Constant 1 : i32
            %cst64_i32 = spirv.Constant 64 : i32
            %cst-1_i32 = spirv.Constant -1 : i32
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
            %8 = spirv.SLessThan %1, %cst0_i32 : i32
            %9 = spirv.ISub %cst-1_i32, %1 : i32
            %10 = spirv.Select %8, %9, %1 : i1, i32
            %11 = spirv.SDiv %10, %cst4_i32 : i32
            %12 = spirv.ISub %cst-1_i32, %11 : i32
            %13 = spirv.Select %8, %12, %11 : i1, i32
            %__resource_var_0_0__addr = spirv.mlir.addressof @__resource_var_0_0_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %14 = spirv.SLessThan %3, %cst0_i32 : i32
            %15 = spirv.ISub %cst-1_i32, %3 : i32
            %16 = spirv.Select %14, %15, %3 : i1, i32
            %17 = spirv.SDiv %16, %cst4_i32 : i32
            %18 = spirv.ISub %cst-1_i32, %17 : i32
            %19 = spirv.Select %14, %18, %17 : i1, i32
            %__resource_var_0_1__addr = spirv.mlir.addressof @__resource_var_0_1_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %__builtin__LocalInvocationId___addr = spirv.mlir.addressof @__builtin__LocalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
            %20 = spirv.Load "Input" %__builtin__LocalInvocationId___addr : vector<3xi32>
            %21 = spirv.CompositeExtract %20[0 : i32] : vector<3xi32>
            %22 = spirv.SLessThanEqual %7, %cst0_i32 : i32
            %23 = spirv.ISub %cst0_i32, %7 : i32
            %24 = spirv.ISub %7, %cst1_i32 : i32
            %25 = spirv.Select %22, %23, %24 : i1, i32
            %26 = spirv.SDiv %25, %cst64_i32 : i32
            %27 = spirv.ISub %cst0_i32, %26 : i32
            %28 = spirv.IAdd %26, %cst1_i32 : i32
            %29 = spirv.Select %22, %27, %28 : i1, i32
            %30 = spirv.IMul %5, %29 {no_signed_wrap} : i32
            %__builtin__WorkgroupId___addr = spirv.mlir.addressof @__builtin__WorkgroupId__ : !spirv.ptr<vector<3xi32>, Input>
            %31 = spirv.Load "Input" %__builtin__WorkgroupId___addr : vector<3xi32>
            %32 = spirv.CompositeExtract %31[0 : i32] : vector<3xi32>
            %__builtin__NumWorkgroups___addr = spirv.mlir.addressof @__builtin__NumWorkgroups__ : !spirv.ptr<vector<3xi32>, Input>
            %33 = spirv.Load "Input" %__builtin__NumWorkgroups___addr : vector<3xi32>
            %34 = spirv.CompositeExtract %33[0 : i32] : vector<3xi32>
            spirv.mlir.loop {
              spirv.Branch ^bb1(%32 : i32)
            ^bb1(%35: i32):  // 2 preds: ^bb0, ^bb2
              %36 = spirv.SLessThan %35, %30 : i32
              spirv.BranchConditional %36, ^bb2, ^bb3
            ^bb2:  // pred: ^bb1
              %37 = spirv.SDiv %35, %29 : i32
              %38 = spirv.IMul %37, %29 : i32
              %39 = spirv.INotEqual %35, %38 : i32
              %40 = spirv.SLessThan %35, %cst0_i32 : i32
              %41 = spirv.SLessThan %29, %cst0_i32 : i32
              %42 = spirv.LogicalNotEqual %40, %41 : i1
              %43 = spirv.LogicalAnd %39, %42 : i1
              %44 = spirv.IAdd %37, %cst-1_i32 : i32
              %45 = spirv.Select %43, %44, %37 : i1, i32
              %46 = spirv.GL.SAbs %35 : i32
              %47 = spirv.GL.SAbs %29 : i32
              %48 = spirv.UMod %46, %47 : i32
              %49 = spirv.IEqual %35, %46 : i32
              %50 = spirv.SNegate %48 : i32
              %51 = spirv.Select %49, %48, %50 : i1, i32
              %52 = spirv.IMul %51, %cst-64_i32 {no_signed_wrap} : i32
              %53 = spirv.IAdd %52, %7 : i32
              %54 = spirv.GL.SMin %53, %cst64_i32 : i32
              %55 = spirv.SGreaterThan %54, %21 : i32
              spirv.mlir.selection {
                spirv.BranchConditional %55, ^bb1, ^bb2
              ^bb1:  // pred: ^bb0
                %57 = spirv.IMul %51, %cst192_i32 {no_signed_wrap} : i32
                %58 = spirv.IAdd %57, %13 : i32
                %59 = spirv.IMul %7, %45 {no_signed_wrap} : i32
                %60 = spirv.IMul %59, %cst3_i32 {no_signed_wrap} : i32
                %61 = spirv.IAdd %58, %60 : i32
                %62 = spirv.IMul %21, %cst3_i32 {no_signed_wrap} : i32
                %63 = spirv.IAdd %61, %62 : i32
                %64 = spirv.AccessChain %__resource_var_0_0__addr[%cst0_i32, %63] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                %65 = spirv.Load "StorageBuffer" %64 : f32
                %66 = spirv.IMul %51, %cst256_i32 {no_signed_wrap} : i32
                %67 = spirv.IAdd %66, %19 : i32
                %68 = spirv.IMul %59, %cst4_i32 {no_signed_wrap} : i32
                %69 = spirv.IAdd %67, %68 : i32
                %70 = spirv.IMul %21, %cst4_i32 {no_signed_wrap} : i32
                %71 = spirv.IAdd %69, %70 : i32
                %72 = spirv.IAdd %71, %cst3_i32 : i32
                %73 = spirv.AccessChain %__resource_var_0_1__addr[%cst0_i32, %72] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                spirv.Store "StorageBuffer" %73, %65 : f32
                spirv.Branch ^bb2
              ^bb2:  // 2 preds: ^bb0, ^bb1
                spirv.mlir.merge
              }
              %56 = spirv.IAdd %35, %34 : i32
              spirv.Branch ^bb1(%56 : i32)
            ^bb3:  // pred: ^bb1
              spirv.mlir.merge
            }
            spirv.Return
          }
          spirv.EntryPoint "GLCompute" @main_dispatch_4_slow_memcpy, @__push_constant_var__, @__resource_var_0_0_, @__resource_var_0_1_, @__builtin__LocalInvocationId__, @__builtin__WorkgroupId__, @__builtin__NumWorkgroups__
          spirv.ExecutionMode @main_dispatch_4_slow_memcpy "LocalSize", 64, 1, 1
        }
      }
    }
  }
  hal.executable private @main_dispatch_5 {
    hal.executable.variant public @vulkan_spirv_fb target(#executable_target_vulkan_spirv_fb) {
      hal.executable.export public @main_dispatch_5_elementwise_broadcast_D_f32 ordinal(0) layout(#pipeline_layout2) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index) -> (index, index, index) {
        %c1 = arith.constant 1 : index
        %0 = affine.min #map2()[%arg1]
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
          spirv.func @main_dispatch_5_elementwise_broadcast_D_f32() "None" attributes {gpu.known_block_size = array<i32: 64, 1, 1>, hal.executable.target = #executable_target_vulkan_spirv_fb} {
            %cst8_i32 = spirv.Constant 8 : i32
            %cst6_i32 = spirv.Constant 6 : i32
            %cst2_i32 = spirv.Constant 2 : i32
            %cst64_i32 = spirv.Constant 64 : i32
            %cst-1_i32 = spirv.Constant -1 : i32
            %cst4_i32 = spirv.Constant 4 : i32
            %cst0_i32 = spirv.Constant 0 : i32
            %cst3_i32 = spirv.Constant 3 : i32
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
            %10 = spirv.SLessThan %1, %cst0_i32 : i32
            %11 = spirv.ISub %cst-1_i32, %1 : i32
            %12 = spirv.Select %10, %11, %1 : i1, i32
            %13 = spirv.SDiv %12, %cst4_i32 : i32
            %14 = spirv.ISub %cst-1_i32, %13 : i32
            %15 = spirv.Select %10, %14, %13 : i1, i32
            %__resource_var_0_0__addr = spirv.mlir.addressof @__resource_var_0_0_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %16 = spirv.SLessThan %3, %cst0_i32 : i32
            %17 = spirv.ISub %cst-1_i32, %3 : i32
            %18 = spirv.Select %16, %17, %3 : i1, i32
            %19 = spirv.SDiv %18, %cst4_i32 : i32
            %20 = spirv.ISub %cst-1_i32, %19 : i32
            %21 = spirv.Select %16, %20, %19 : i1, i32
            %__resource_var_0_1__addr = spirv.mlir.addressof @__resource_var_0_1_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %__builtin__LocalInvocationId___addr = spirv.mlir.addressof @__builtin__LocalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
            %22 = spirv.Load "Input" %__builtin__LocalInvocationId___addr : vector<3xi32>
            %23 = spirv.CompositeExtract %22[0 : i32] : vector<3xi32>
            %__builtin__WorkgroupId___addr = spirv.mlir.addressof @__builtin__WorkgroupId__ : !spirv.ptr<vector<3xi32>, Input>
            %24 = spirv.Load "Input" %__builtin__WorkgroupId___addr : vector<3xi32>
            %25 = spirv.CompositeExtract %24[0 : i32] : vector<3xi32>
            %__builtin__NumWorkgroups___addr = spirv.mlir.addressof @__builtin__NumWorkgroups__ : !spirv.ptr<vector<3xi32>, Input>
            %26 = spirv.Load "Input" %__builtin__NumWorkgroups___addr : vector<3xi32>
            %27 = spirv.CompositeExtract %26[0 : i32] : vector<3xi32>
            %28 = spirv.IMul %25, %cst64_i32 {no_signed_wrap} : i32
            %29 = spirv.IMul %27, %cst64_i32 {no_signed_wrap} : i32
            spirv.mlir.loop {
              spirv.Branch ^bb1(%28 : i32)
            ^bb1(%30: i32):  // 2 preds: ^bb0, ^bb2
              %31 = spirv.SLessThan %30, %5 : i32
              spirv.BranchConditional %31, ^bb2, ^bb3
            ^bb2:  // pred: ^bb1
              %32 = spirv.ISub %5, %30 : i32
              %33 = spirv.GL.SMin %32, %cst64_i32 : i32
              %34 = spirv.SGreaterThan %33, %23 : i32
              spirv.mlir.selection {
                spirv.BranchConditional %34, ^bb1, ^bb2
              ^bb1:  // pred: ^bb0
                %36 = spirv.IAdd %30, %23 : i32
                %37 = spirv.GL.SAbs %36 : i32
                %38 = spirv.GL.SAbs %cst3_i32 : i32
                %39 = spirv.UMod %37, %38 : i32
                %40 = spirv.IEqual %36, %37 : i32
                %41 = spirv.SNegate %39 : i32
                %42 = spirv.Select %40, %39, %41 : i1, i32
                %43 = spirv.SDiv %36, %cst3_i32 : i32
                %44 = spirv.GL.SAbs %43 : i32
                %45 = spirv.GL.SAbs %7 : i32
                %46 = spirv.UMod %44, %45 : i32
                %47 = spirv.IEqual %43, %44 : i32
                %48 = spirv.SNegate %46 : i32
                %49 = spirv.Select %47, %46, %48 : i1, i32
                %50 = spirv.SDiv %43, %7 : i32
                %51 = spirv.IAdd %15, %42 : i32
                %52 = spirv.IMul %50, %7 {no_signed_wrap} : i32
                %53 = spirv.IMul %52, %cst4_i32 {no_signed_wrap} : i32
                %54 = spirv.IAdd %51, %53 : i32
                %55 = spirv.IMul %49, %cst4_i32 {no_signed_wrap} : i32
                %56 = spirv.IAdd %54, %55 : i32
                %57 = spirv.AccessChain %__resource_var_0_0__addr[%cst0_i32, %56] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                %58 = spirv.Load "StorageBuffer" %57 : f32
                %59 = spirv.IAdd %36, %21 : i32
                %60 = spirv.AccessChain %__resource_var_0_1__addr[%cst0_i32, %59] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                spirv.Store "StorageBuffer" %60, %58 : f32
                spirv.Branch ^bb2
              ^bb2:  // 2 preds: ^bb0, ^bb1
                spirv.mlir.merge
              }
              %35 = spirv.IAdd %30, %29 : i32
              spirv.Branch ^bb1(%35 : i32)
            ^bb3:  // pred: ^bb1
              spirv.mlir.merge
            }
            spirv.Return
          }
          spirv.EntryPoint "GLCompute" @main_dispatch_5_elementwise_broadcast_D_f32, @__push_constant_var__, @__resource_var_0_0_, @__resource_var_0_1_, @__builtin__LocalInvocationId__, @__builtin__WorkgroupId__, @__builtin__NumWorkgroups__
          spirv.ExecutionMode @main_dispatch_5_elementwise_broadcast_D_f32 "LocalSize", 64, 1, 1
        }
      }
    }
  }
  hal.executable private @main_dispatch_6 {
    hal.executable.variant public @vulkan_spirv_fb target(#executable_target_vulkan_spirv_fb) {
      hal.executable.export public @main_dispatch_6_slow_memcpy ordinal(0) layout(#pipeline_layout1) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index) -> (index, index, index) {
        %c1 = arith.constant 1 : index
        %0 = affine.min #map3()[%arg3, %arg2]
        hal.return %0, %c1, %c1 : index, index, index
      } <workgroup_size = [64 : index, 1 : index, 1 : index]>
      builtin.module attributes {hal.executable.target = #executable_target_vulkan_spirv_fb, spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [Shader, Float16, Float64, Int8, Int16, Int64, StorageBuffer8BitAccess, StorageBuffer16BitAccess], []>, #spirv.resource_limits<subgroup_size = 64, min_subgroup_size = 64, max_subgroup_size = 64, cooperative_matrix_properties_khr = []>>} {
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Matrix], [SPV_KHR_storage_buffer_storage_class]> {
          spirv.GlobalVariable @__builtin__NumWorkgroups__ built_in("NumWorkgroups") : !spirv.ptr<vector<3xi32>, Input>
          spirv.GlobalVariable @__builtin__WorkgroupId__ built_in("WorkgroupId") : !spirv.ptr<vector<3xi32>, Input>
          spirv.GlobalVariable @__builtin__LocalInvocationId__ built_in("LocalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
          spirv.GlobalVariable @__push_constant_var__ : !spirv.ptr<!spirv.struct<(!spirv.array<12 x i32, stride=4> [0]), Block>, PushConstant>
          spirv.GlobalVariable @__resource_var_0_0_ bind(0, 0) {non_writable} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
          spirv.GlobalVariable @__resource_var_0_1_ bind(0, 1) : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
          spirv.func @main_dispatch_6_slow_memcpy() "None" attributes {gpu.known_block_size = array<i32: 64, 1, 1>, hal.executable.target = #executable_target_vulkan_spirv_fb} {
            %cst10_i32 = spirv.Constant 10 : i32
            %cst8_i32 = spirv.Constant 8 : i32
            %cst6_i32 = spirv.Constant 6 : i32
            %cst2_i32 = spirv.Constant 2 : i32
            %cst3_i32 = spirv.Constant 3 : i32
            %cst-1_i32 = spirv.Constant -1 : i32
            %cst4_i32 = spirv.Constant 4 : i32
            %cst0_i32 = spirv.Constant 0 : i32
            %__push_constant_var___addr = spirv.mlir.addressof @__push_constant_var__ : !spirv.ptr<!spirv.struct<(!spirv.array<12 x i32, stride=4> [0]), Block>, PushConstant>
            %0 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst0_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<12 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %1 = spirv.Load "PushConstant" %0 : i32
            %2 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst2_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<12 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %3 = spirv.Load "PushConstant" %2 : i32
            %4 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst4_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<12 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %5 = spirv.Load "PushConstant" %4 : i32
            %6 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst6_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<12 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %7 = spirv.Load "PushConstant" %6 : i32
            %8 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst8_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<12 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %9 = spirv.Load "PushConstant" %8 : i32
            %10 = spirv.AccessChain %__push_constant_var___addr[%cst0_i32, %cst10_i32] : !spirv.ptr<!spirv.struct<(!spirv.array<12 x i32, stride=4> [0]), Block>, PushConstant>, i32, i32 -> !spirv.ptr<i32, PushConstant>
            %11 = spirv.Load "PushConstant" %10 : i32
            %12 = spirv.IMul %7, %9 {no_signed_wrap} : i32
            %13 = spirv.SLessThan %1, %cst0_i32 : i32
            %14 = spirv.ISub %cst-1_i32, %1 : i32
            %15 = spirv.Select %13, %14, %1 : i1, i32
            %16 = spirv.SDiv %15, %cst4_i32 : i32
            %17 = spirv.ISub %cst-1_i32, %16 : i32
            %18 = spirv.Select %13, %17, %16 : i1, i32
            %__resource_var_0_0__addr = spirv.mlir.addressof @__resource_var_0_0_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %19 = spirv.SLessThan %3, %cst0_i32 : i32
            %20 = spirv.ISub %cst-1_i32, %3 : i32
            %21 = spirv.Select %19, %20, %3 : i1, i32
            %22 = spirv.SDiv %21, %cst4_i32 : i32
            %23 = spirv.ISub %cst-1_i32, %22 : i32
            %24 = spirv.Select %19, %23, %22 : i1, i32
            %__resource_var_0_1__addr = spirv.mlir.addressof @__resource_var_0_1_ : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
            %__builtin__LocalInvocationId___addr = spirv.mlir.addressof @__builtin__LocalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
            %25 = spirv.Load "Input" %__builtin__LocalInvocationId___addr : vector<3xi32>
            %26 = spirv.CompositeExtract %25[0 : i32] : vector<3xi32>
            %27 = spirv.SLessThan %26, %cst3_i32 : i32
            %__builtin__WorkgroupId___addr = spirv.mlir.addressof @__builtin__WorkgroupId__ : !spirv.ptr<vector<3xi32>, Input>
            %28 = spirv.Load "Input" %__builtin__WorkgroupId___addr : vector<3xi32>
            %29 = spirv.CompositeExtract %28[0 : i32] : vector<3xi32>
            %__builtin__NumWorkgroups___addr = spirv.mlir.addressof @__builtin__NumWorkgroups__ : !spirv.ptr<vector<3xi32>, Input>
            %30 = spirv.Load "Input" %__builtin__NumWorkgroups___addr : vector<3xi32>
            %31 = spirv.CompositeExtract %30[0 : i32] : vector<3xi32>
            spirv.mlir.loop {
              spirv.Branch ^bb1(%29 : i32)
            ^bb1(%32: i32):  // 2 preds: ^bb0, ^bb2
              %33 = spirv.SLessThan %32, %12 : i32
              spirv.BranchConditional %33, ^bb2, ^bb3
            ^bb2:  // pred: ^bb1
              %34 = spirv.SDiv %32, %9 : i32
              %35 = spirv.IMul %34, %9 : i32
              %36 = spirv.INotEqual %32, %35 : i32
              %37 = spirv.SLessThan %32, %cst0_i32 : i32
              %38 = spirv.SLessThan %9, %cst0_i32 : i32
              %39 = spirv.LogicalNotEqual %37, %38 : i1
              %40 = spirv.LogicalAnd %36, %39 : i1
              %41 = spirv.IAdd %34, %cst-1_i32 : i32
              %42 = spirv.Select %40, %41, %34 : i1, i32
              %43 = spirv.GL.SAbs %32 : i32
              %44 = spirv.GL.SAbs %9 : i32
              %45 = spirv.UMod %43, %44 : i32
              %46 = spirv.IEqual %32, %43 : i32
              %47 = spirv.SNegate %45 : i32
              %48 = spirv.Select %46, %45, %47 : i1, i32
              spirv.mlir.selection {
                spirv.BranchConditional %27, ^bb1, ^bb2
              ^bb1:  // pred: ^bb0
                %50 = spirv.IAdd %18, %26 : i32
                %51 = spirv.IMul %42, %9 {no_signed_wrap} : i32
                %52 = spirv.IMul %51, %cst3_i32 {no_signed_wrap} : i32
                %53 = spirv.IAdd %50, %52 : i32
                %54 = spirv.IMul %48, %cst3_i32 {no_signed_wrap} : i32
                %55 = spirv.IAdd %53, %54 : i32
                %56 = spirv.AccessChain %__resource_var_0_0__addr[%cst0_i32, %55] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                %57 = spirv.Load "StorageBuffer" %56 : f32
                %58 = spirv.IAdd %24, %26 : i32
                %59 = spirv.IMul %11, %42 {no_signed_wrap} : i32
                %60 = spirv.IMul %59, %cst3_i32 {no_signed_wrap} : i32
                %61 = spirv.IAdd %58, %60 : i32
                %62 = spirv.IAdd %61, %54 : i32
                %63 = spirv.AccessChain %__resource_var_0_1__addr[%cst0_i32, %62] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
                spirv.Store "StorageBuffer" %63, %57 : f32
                spirv.Branch ^bb2
              ^bb2:  // 2 preds: ^bb0, ^bb1
                spirv.mlir.merge
              }
              %49 = spirv.IAdd %32, %31 : i32
              spirv.Branch ^bb1(%49 : i32)
            ^bb3:  // pred: ^bb1
              spirv.mlir.merge
            }
            spirv.Return
          }
          spirv.EntryPoint "GLCompute" @main_dispatch_6_slow_memcpy, @__push_constant_var__, @__resource_var_0_0_, @__resource_var_0_1_, @__builtin__LocalInvocationId__, @__builtin__WorkgroupId__, @__builtin__NumWorkgroups__
          spirv.ExecutionMode @main_dispatch_6_slow_memcpy "LocalSize", 64, 1, 1
        }
      }
    }
  }
  hal.executable private @main_dispatch_7 {
    hal.executable.variant public @vulkan_spirv_fb target(#executable_target_vulkan_spirv_fb) {
      hal.executable.export public @main_dispatch_7_slow_memcpy ordinal(0) layout(#pipeline_layout1) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index) -> (index, index, index) {
        %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice(%arg1, %arg2, %arg3, %arg4)
        hal.return %x, %y, %z : index, index, index
      }
      builtin.module attributes {hal.executable.target = #executable_target_vulkan_spirv_fb} {
        func.func @main_dispatch_7_slow_memcpy() attributes {gpu.known_block_size = array<i32: 64, 1, 1>, hal.executable.target = #executable_target_vulkan_spirv_fb} {
          %c3_i32 = arith.constant 3 : i32
          %c-1 = arith.constant -1 : index
          %c4 = arith.constant 4 : index
          %c0 = arith.constant 0 : index
          %c3 = arith.constant 3 : index
          %c32_i64 = arith.constant 32 : i64
          %c1099511627776_i64 = arith.constant 1099511627776 : i64
          %c3_i64 = arith.constant 3 : i64
          %c0_i64 = arith.constant 0 : i64
          %0 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(0) : i32
          %1 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(1) : i32
          %2 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(2) : i32
          %3 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(3) : i32
          %4 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(4) : i32
          %5 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(5) : i32
          %6 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(6) : i32
          %7 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(7) : i32
          %8 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(8) : i32
          %9 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(9) : i32
          %10 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(10) : i32
          %11 = hal.interface.constant.load layout(#pipeline_layout1) ordinal(11) : i32
          %12 = arith.extui %0 : i32 to i64
          %13 = arith.extui %1 : i32 to i64
          %14 = arith.shli %13, %c32_i64 : i64
          %15 = arith.ori %12, %14 : i64
          %16 = arith.index_castui %15 {stream.alignment = 64 : index} : i64 to index
          %17 = arith.extui %2 : i32 to i64
          %18 = arith.extui %3 : i32 to i64
          %19 = arith.shli %18, %c32_i64 : i64
          %20 = arith.ori %17, %19 : i64
          %21 = arith.index_castui %20 : i64 to index
          %22 = arith.extui %4 : i32 to i64
          %23 = arith.extui %5 : i32 to i64
          %24 = arith.shli %23, %c32_i64 : i64
          %25 = arith.ori %22, %24 : i64
          %26 = arith.index_castui %25 : i64 to index
          %27 = arith.extui %6 : i32 to i64
          %28 = arith.extui %7 : i32 to i64
          %29 = arith.shli %28, %c32_i64 : i64
          %30 = arith.ori %27, %29 : i64
          %31 = arith.index_castui %30 : i64 to index
          %32 = arith.extui %8 : i32 to i64
          %33 = arith.extui %9 : i32 to i64
          %34 = arith.shli %33, %c32_i64 : i64
          %35 = arith.ori %32, %34 : i64
          %36 = arith.index_castui %35 : i64 to index
          %37 = arith.extui %10 : i32 to i64
          %38 = arith.extui %11 : i32 to i64
          %39 = arith.shli %38, %c32_i64 : i64
          %40 = arith.ori %37, %39 : i64
          %41 = arith.index_castui %40 : i64 to index
          %42:5 = util.assume.int 
              %16<udiv = 64>, 
              %21<udiv = 64>, 
              %26<umin = 0, umax = 9007199254740991>, 
              %31<umin = 0, umax = 9007199254740991>, 
              %41<umin = 0, umax = 9007199254749183>
            : index, index, index, index, index
          %43 = arith.muli %42#3, %36 overflow<nsw> : index
          %44 = arith.muli %43, %c3 overflow<nsw> : index
          %45 = arith.cmpi slt, %42#0, %c0 : index
          %46 = arith.subi %c-1, %42#0 : index
          %47 = arith.select %45, %46, %42#0 : index
          %48 = arith.divsi %47, %c4 : index
          %49 = arith.subi %c-1, %48 : index
          %50 = arith.select %45, %49, %48 : index
          %51 = arith.addi %44, %50 : index
          %52 = hal.interface.binding.subspan layout(#pipeline_layout1) binding(0) alignment(64) offset(%c0) flags("ReadOnly|Indirect") : memref<?xf32, #spirv.storage_class<StorageBuffer>>{%51}
          %53 = arith.muli %42#3, %42#4 overflow<nsw> : index
          %54 = arith.muli %53, %c3 overflow<nsw> : index
          %55 = arith.cmpi slt, %42#1, %c0 : index
          %56 = arith.subi %c-1, %42#1 : index
          %57 = arith.select %55, %56, %42#1 : index
          %58 = arith.divsi %57, %c4 : index
          %59 = arith.subi %c-1, %58 : index
          %60 = arith.select %55, %59, %58 : index
          %61 = arith.addi %54, %60 : index
          %62 = hal.interface.binding.subspan layout(#pipeline_layout1) binding(1) alignment(64) offset(%c0) flags(Indirect) : memref<?xf32, #spirv.storage_class<StorageBuffer>>{%61}
          %63 = arith.index_cast %42#2 : index to i64
          %64 = arith.subi %63, %c3_i64 : i64
          %65 = arith.floordivsi %64, %c1099511627776_i64 : i64
          %66 = arith.addi %63, %65 : i64
          %67 = arith.minsi %66, %c0_i64 : i64
          %68 = arith.index_cast %66 : i64 to index
          %69 = arith.index_cast %67 : i64 to index
          %thread_id_x = gpu.thread_id x upper_bound 64
          %70 = arith.index_castui %thread_id_x : index to i32
          %71 = arith.cmpi slt, %70, %c3_i32 : i32
          %workgroup_id_x = hal.interface.workgroup.id[0] upper_bound 65535 : index
          %workgroup_count_x = hal.interface.workgroup.count[0] upper_bound 65535 : index
          scf.for %arg0 = %workgroup_id_x to %42#3 step %workgroup_count_x {
            scf.if %71 {
              %72 = arith.addi %50, %thread_id_x : index
              %73 = arith.muli %36, %arg0 overflow<nsw> : index
              %74 = arith.muli %73, %c3 overflow<nsw> : index
              %75 = arith.addi %72, %74 : index
              %76 = arith.index_cast %69 : index to i32
              %77 = arith.muli %76, %c3_i32 overflow<nsw> : i32
              %78 = arith.index_cast %77 : i32 to index
              %79 = arith.addi %75, %78 : index
              %80 = memref.load %52[%79] : memref<?xf32, #spirv.storage_class<StorageBuffer>>
              %81 = arith.addi %60, %thread_id_x : index
              %82 = arith.muli %42#4, %arg0 overflow<nsw> : index
              %83 = arith.muli %82, %c3 overflow<nsw> : index
              %84 = arith.addi %81, %83 : index
              %85 = arith.muli %68, %c3 overflow<nsw> : index
              %86 = arith.addi %84, %85 : index
              memref.store %80, %62[%86] : memref<?xf32, #spirv.storage_class<StorageBuffer>>
            }
          }
          return
        }
        iree_codegen.dispatch_config @main_dispatch_7_slow_memcpy workgroup_size = [64, 1, 1] {
        ^bb0(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index):
          %0 = affine.min #map1()[%arg2]
          %c1 = arith.constant 1 : index
          %c1_0 = arith.constant 1 : index
          iree_codegen.yield %0, %c1, %c1_0 : index, index, index
        }
      }
    }
  }
  hal.executable private @main_dispatch_8 {
    hal.executable.variant public @vulkan_spirv_fb target(#executable_target_vulkan_spirv_fb) {
      hal.executable.export public @main_dispatch_8_elementwise_broadcast_D_f32 ordinal(0) layout(#pipeline_layout2) count(%arg0: !hal.device, %arg1: index, %arg2: index, %arg3: index, %arg4: index) -> (index, index, index) {
        %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice(%arg1, %arg2, %arg3, %arg4)
        hal.return %x, %y, %z : index, index, index
      }
      builtin.module {
        func.func @main_dispatch_8_elementwise_broadcast_D_f32() {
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
          %10 = arith.extui %0 : i32 to i64
          %11 = arith.extui %1 : i32 to i64
          %12 = arith.shli %11, %c32_i64 : i64
          %13 = arith.ori %10, %12 : i64
          %14 = arith.index_castui %13 : i64 to index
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
          %35:3 = util.assume.int 
              %14<udiv = 64>, 
              %29<umin = 0, umax = 9007199254740991>, 
              %34<umin = 0, umax = 9007199254749183>
            : index, index, index
          %36 = iree_tensor_ext.dispatch.workload.ordinal %19, 0 : index
          %37 = iree_tensor_ext.dispatch.workload.ordinal %35#1, 2 : index
          %38 = iree_tensor_ext.dispatch.workload.ordinal %35#2, 3 : index
          %39 = hal.interface.binding.subspan layout(#pipeline_layout2) binding(0) alignment(64) offset(%35#0) flags("ReadOnly|Indirect") : !iree_tensor_ext.dispatch.tensor<readonly:tensor<?x?x3xf32>>{%37, %38}
          %40 = hal.interface.binding.subspan layout(#pipeline_layout2) binding(1) alignment(64) offset(%c0) flags(Indirect) : !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%36}
          %41 = iree_tensor_ext.dispatch.workload.ordinal %24, 1 : index
          %42 = iree_tensor_ext.dispatch.tensor.load %39, offsets = [0, 0, 0], sizes = [%37, %38, 3], strides = [1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<?x?x3xf32>>{%37, %38} -> tensor<?x?x3xf32>
          %43 = tensor.empty(%36) : tensor<?xf32>
          %44 = linalg.generic {indexing_maps = [#map5], iterator_types = ["parallel"]} outs(%43 : tensor<?xf32>) {
          ^bb0(%out: f32):
            %45 = linalg.index 0 : index
            %46 = arith.remsi %45, %41 : index
            %47 = arith.divsi %45, %41 : index
            %extracted = tensor.extract %42[%47, %46, %c0] : tensor<?x?x3xf32>
            linalg.yield %extracted : f32
          } -> tensor<?xf32>
          iree_tensor_ext.dispatch.tensor.store %44, %40, offsets = [0], sizes = [%36], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%36}
          return
        }
      }
    }
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<?x1x?x?xf32>) -> (%output0: tensor<?x1x?x1xf32>)"}} {
    %c32_i64 = arith.constant 32 : i64
    %c64 = arith.constant 64 : index
    %c16 = arith.constant 16 : index
    %c12 = arith.constant 12 : index
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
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
    %12 = arith.addi %1, %c1 : index
    %13 = arith.muli %3, %12 : index
    %14 = arith.muli %13, %2 : index
    %15 = arith.muli %0, %11 overflow<nsw> : index
    %16 = arith.muli %15, %c3 overflow<nsw> : index
    %17 = arith.muli %15, %c12 : index
    %18 = arith.muli %0, %c12 : index
    %19 = arith.muli %0, %c16 : index
    %20 = arith.muli %19, %11 : index
    %21 = arith.addi %11, %c1 : index
    %22 = arith.muli %18, %21 : index
    %23 = arith.muli %15, %c4 : index
    %result, %result_timepoint = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<external>{%23} => !stream.timepoint
    %24 = util.align %14, %c64 : index
    %25 = util.align %17, %c64 : index
    %26 = arith.addi %24, %25 : index
    %27 = util.align %20, %c64 : index
    %28 = arith.addi %26, %27 : index
    %29 = util.align %22, %c64 : index
    %30 = arith.addi %28, %29 : index
    %result_0, %result_timepoint_1 = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<transient>{%30} => !stream.timepoint
    %31 = stream.timepoint.join max(%result_timepoint, %result_timepoint_1) => !stream.timepoint
    %32 = arith.index_castui %0 : index to i64
    %33 = arith.index_castui %0 : index to i32
    %34 = arith.shrui %32, %c32_i64 : i64
    %35 = arith.trunci %34 : i64 to i32
    %36 = arith.index_castui %1 : index to i64
    %37 = arith.index_castui %1 : index to i32
    %38 = arith.shrui %36, %c32_i64 : i64
    %39 = arith.trunci %38 : i64 to i32
    %40 = arith.index_castui %2 : index to i64
    %41 = arith.index_castui %2 : index to i32
    %42 = arith.shrui %40, %c32_i64 : i64
    %43 = arith.trunci %42 : i64 to i32
    %44 = arith.index_castui %12 : index to i64
    %45 = arith.index_castui %12 : index to i32
    %46 = arith.shrui %44, %c32_i64 : i64
    %47 = arith.trunci %46 : i64 to i32
    %48 = arith.index_castui %24 : index to i64
    %49 = arith.index_castui %24 : index to i32
    %50 = arith.shrui %48, %c32_i64 : i64
    %51 = arith.trunci %50 : i64 to i32
    %52 = arith.index_castui %16 : index to i64
    %53 = arith.index_castui %16 : index to i32
    %54 = arith.shrui %52, %c32_i64 : i64
    %55 = arith.trunci %54 : i64 to i32
    %56 = arith.index_castui %11 : index to i64
    %57 = arith.index_castui %11 : index to i32
    %58 = arith.shrui %56, %c32_i64 : i64
    %59 = arith.trunci %58 : i64 to i32
    %60 = arith.index_castui %26 : index to i64
    %61 = arith.index_castui %26 : index to i32
    %62 = arith.shrui %60, %c32_i64 : i64
    %63 = arith.trunci %62 : i64 to i32
    %64 = arith.index_castui %28 : index to i64
    %65 = arith.index_castui %28 : index to i32
    %66 = arith.shrui %64, %c32_i64 : i64
    %67 = arith.trunci %66 : i64 to i32
    %68 = arith.index_castui %21 : index to i64
    %69 = arith.index_castui %21 : index to i32
    %70 = arith.shrui %68, %c32_i64 : i64
    %71 = arith.trunci %70 : i64 to i32
    %72 = arith.index_castui %15 : index to i64
    %73 = arith.index_castui %15 : index to i32
    %74 = arith.shrui %72, %c32_i64 : i64
    %75 = arith.trunci %74 : i64 to i32
    %76 = stream.cmd.execute on(#hal.device.affinity<@__device_0>) await(%31) => with(%6 as %arg1: !stream.resource<external>{%5}, %result as %arg2: !stream.resource<external>{%23}, %result_0 as %arg3: !stream.resource<transient>{%30}) {
      stream.cmd.dispatch @main_dispatch_0::@vulkan_spirv_fb::@main_dispatch_0_slow_memcpy[%0, %1, %2, %12](%33, %35, %37, %39, %41, %43, %45, %47 : i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg1[%c0 for %5] : !stream.resource<external>{%5},
        rw %arg3[%c0 for %30] : !stream.resource<transient>{%30}
      }
      stream.cmd.dispatch @main_dispatch_1::@vulkan_spirv_fb::@main_dispatch_1_slow_memcpy[%1, %0, %12, %2](%37, %39, %33, %35, %45, %47, %41, %43 : i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg1[%c0 for %5] : !stream.resource<external>{%5},
        rw %arg3[%c0 for %30] : !stream.resource<transient>{%30}
      }
      stream.cmd.dispatch @main_dispatch_2::@vulkan_spirv_fb::@main_dispatch_2_elementwise_broadcast_D_f32[%16, %11, %0, %12, %2](%49, %51, %53, %55, %57, %59, %33, %35, %45, %47, %41, %43 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg3[%c0 for %30] : !stream.resource<transient>{%30},
        wo %arg3[%c0 for %30] : !stream.resource<transient>{%30}
      }
      stream.cmd.dispatch @main_dispatch_3::@vulkan_spirv_fb::@main_dispatch_3_slow_memcpy[%0, %11](%49, %51, %61, %63, %33, %35, %57, %59 : i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg3[%c0 for %30] : !stream.resource<transient>{%30},
        rw %arg3[%c0 for %30] : !stream.resource<transient>{%30}
      }
      stream.cmd.dispatch @main_dispatch_4::@vulkan_spirv_fb::@main_dispatch_4_slow_memcpy[%0, %11](%49, %51, %61, %63, %33, %35, %57, %59 : i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg3[%c0 for %30] : !stream.resource<transient>{%30},
        rw %arg3[%c0 for %30] : !stream.resource<transient>{%30}
      }
      stream.cmd.dispatch @main_dispatch_5::@vulkan_spirv_fb::@main_dispatch_5_elementwise_broadcast_D_f32[%16, %11, %0](%61, %63, %49, %51, %53, %55, %57, %59, %33, %35 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg3[%c0 for %30] : !stream.resource<transient>{%30},
        wo %arg3[%c0 for %30] : !stream.resource<transient>{%30}
      }
      stream.cmd.dispatch @main_dispatch_6::@vulkan_spirv_fb::@main_dispatch_6_slow_memcpy[%1, %0, %11, %21](%49, %51, %65, %67, %37, %39, %33, %35, %57, %59, %69, %71 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg3[%c0 for %30] : !stream.resource<transient>{%30},
        rw %arg3[%c0 for %30] : !stream.resource<transient>{%30}
      }
      stream.cmd.dispatch @main_dispatch_7::@vulkan_spirv_fb::@main_dispatch_7_slow_memcpy[%1, %0, %11, %21](%49, %51, %65, %67, %37, %39, %33, %35, %57, %59, %69, %71 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg3[%c0 for %30] : !stream.resource<transient>{%30},
        rw %arg3[%c0 for %30] : !stream.resource<transient>{%30}
      }
      stream.cmd.dispatch @main_dispatch_8::@vulkan_spirv_fb::@main_dispatch_8_elementwise_broadcast_D_f32[%15, %11, %0, %21](%65, %67, %73, %75, %57, %59, %33, %35, %69, %71 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
        ro %arg3[%c0 for %30] : !stream.resource<transient>{%30},
        wo %arg2[%c0 for %23] : !stream.resource<external>{%23}
      }
    } => !stream.timepoint
    %77 = stream.resource.dealloca on(#hal.device.affinity<@__device_0>) await(%76) => %result_0 : !stream.resource<transient>{%30} => !stream.timepoint
    %78 = arith.muli %3, %11 : index
    %79 = stream.timepoint.await %77 => %result : !stream.resource<external>{%23}
    %80 = stream.tensor.export on(#hal.device.affinity<@__device_0>) %79 : tensor<?x1x?x1xf32>{%0, %11} in !stream.resource<external>{%78} -> !hal.buffer_view
    util.return %80 : !hal.buffer_view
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
