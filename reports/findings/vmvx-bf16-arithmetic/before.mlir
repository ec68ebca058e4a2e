#executable_target_vmvx_bytecode_fb = #hal.executable.target<"vmvx", "vmvx-bytecode-fb", {iree.encoding.resolver = #iree_cpu.vmvx_encoding_resolver<>, ukernels = "none"}>
#pipeline_layout = #hal.pipeline.layout<bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#device_target_local = #hal.device.target<"local", [#executable_target_vmvx_bytecode_fb]> : !hal.device
module attributes {stream.affinity.default = #hal.device.affinity<@__device_0>} {
  util.global private @__device_0 = #device_target_local
  hal.executable private @main_dispatch_0 {
    hal.executable.variant public @vmvx_bytecode_fb target(#executable_target_vmvx_bytecode_fb) {
      hal.executable.export public @main_dispatch_0_elementwise_3_bf16 ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device) -> (index, index, index) {
        %c1 = arith.constant 1 : index
        hal.return %c1, %c1, %c1 : index, index, index
      } <workgroup_size = [1 : index, 1 : index, 1 : index]>
      builtin.module {
        func.func @main_dispatch_0_elementwise_3_bf16(%arg0: !util.buffer, %arg1: !util.buffer, %arg2: !util.list<!util.buffer>, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: i32, %arg8: i32, %arg9: i32, %arg10: i32, %arg11: i32) {
          %c2 = arith.constant 2 : index
          %c1 = arith.constant 1 : index
          %c3 = arith.constant 3 : index
          %cst = arith.constant 2.000000e+00 : bf16
          %c0 = arith.constant 0 : index
          %0 = util.list.get %arg2[%c0] : !util.list<!util.buffer>
          %1 = util.list.get %arg2[%c1] : !util.list<!util.buffer>
          %buffer_size = util.buffer.size %0 : !util.buffer
          %buffer_size_0 = util.buffer.size %1 : !util.buffer
          cf.br ^bb1(%c0 : index)
        ^bb1(%2: index):  // 2 preds: ^bb0, ^bb2
          %3 = arith.cmpi slt, %2, %c3 : index
          cf.cond_br %3, ^bb2, ^bb3
        ^bb2:  // pred: ^bb1
          %4 = arith.muli %2, %c2 : index
          %5 = util.buffer.load %0[%4 for %c2] : !util.buffer{%buffer_size} -> bf16
          %6 = arith.mulf %5, %cst : bf16
          util.buffer.store %6, %1[%4 for %c2] : bf16 -> !util.buffer{%buffer_size_0}
          %7 = arith.addi %2, %c1 overflow<nsw> : index
          cf.br ^bb1(%7 : index)
        ^bb3:  // pred: ^bb1
          return
        }
      }
    }
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<1x3xbf16>) -> (%output0: tensor<1x3xbf16>)"}} {
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %element_type_bf16 = hal.element_type<bf16> : i32
    %dense_row_major = hal.encoding_type<dense_row_major> : i32
    hal.buffer_view.assert<%arg0 : !hal.buffer_view> message("input0") shape([%c1, %c3]) type(%element_type_bf16) encoding(%dense_row_major)
    %0 = stream.tensor.import on(#hal.device.affinity<@__device_0>) %arg0 : !hal.buffer_view -> tensor<1x3xbf16> in !stream.resource<external>{%c6}
    %result, %result_timepoint = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<external>{%c6} => !stream.timepoint
    %1 = stream.cmd.execute on(#hal.device.affinity<@__device_0>) await(%result_timepoint) => with(%0 as %arg1: !stream.resource<external>{%c6}, %result as %arg2: !stream.resource<external>{%c6}) {
      stream.cmd.dispatch @main_dispatch_0::@vmvx_bytecode_fb::@main_dispatch_0_elementwise_3_bf16 {
        ro %arg1[%c0 for %c6] : !stream.resource<external>{%c6},
        wo %arg2[%c0 for %c6] : !stream.resource<external>{%c6}
      }
    } => !stream.timepoint
    %2 = stream.timepoint.await %1 => %result : !stream.resource<external>{%c6}
    %3 = stream.tensor.export on(#hal.device.affinity<@__device_0>) %2 : tensor<1x3xbf16> in !stream.resource<external>{%c6} -> !hal.buffer_view
    util.return %3 : !hal.buffer_view
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(hal.executable(hal.executable.variant(builtin.module(iree-vm-conversion{f32-extension=true f64-extension=true index-bits=64 optimize-for-stack-size=false truncate-unsupported-floats=true}))))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
