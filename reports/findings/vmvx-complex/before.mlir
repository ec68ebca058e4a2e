#executable_target_vmvx_bytecode_fb = #hal.executable.target<"vmvx", "vmvx-bytecode-fb", {iree.encoding.resolver = #iree_cpu.vmvx_encoding_resolver<>, ukernels = "none"}>
#pipeline_layout = #hal.pipeline.layout<bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#device_target_local = #hal.device.target<"local", [#executable_target_vmvx_bytecode_fb]> : !hal.device
module attributes {stream.affinity.default = #hal.device.affinity<@__device_0>} {
  util.global private @__device_0 = #device_target_local
  hal.executable private @main_dispatch_0 {
    hal.executable.variant public @vmvx_bytecode_fb target(#executable_target_vmvx_bytecode_fb) {
      hal.executable.export public @main_dispatch_0_elementwise_broadcast_3_complex_f64_ ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device) -> (index, index, index) {
        %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
        hal.return %x, %y, %z : index, index, index
      }
      builtin.module {
        func.func @main_dispatch_0_elementwise_broadcast_3_complex_f64_() {
          %c1 = arith.constant 1 : index
          %c3 = arith.constant 3 : index
          %c2 = arith.constant 2 : index
          %c0 = arith.constant 0 : index
          %0 = hal.interface.binding.subspan layout(#pipeline_layout) binding(0) alignment(64) offset(%c0) flags("ReadOnly|Indirect") : memref<2xcomplex<f64>, #hal.descriptor_type<storage_buffer>>
          %1 = hal.interface.binding.subspan layout(#pipeline_layout) binding(1) alignment(64) offset(%c0) flags(Indirect) : memref<3xcomplex<f64>, #hal.descriptor_type<storage_buffer>>
          scf.for %arg0 = %c0 to %c3 step %c1 {
            %2 = arith.subi %c2, %arg0 : index
            %3 = arith.minsi %arg0, %2 : index
            %4 = memref.load %0[%3] : memref<2xcomplex<f64>, #hal.descriptor_type<storage_buffer>>
            memref.store %4, %1[%arg0] : memref<3xcomplex<f64>, #hal.descriptor_type<storage_buffer>>
          }
          return
        }
        iree_codegen.dispatch_config @main_dispatch_0_elementwise_broadcast_3_complex_f64_ workgroup_size = [1, 1, 1] {
        ^bb0(%arg0: !hal.device):
          %c1 = arith.constant 1 : index
          iree_codegen.yield %c1, %c1, %c1 : index, index, index
        }
      }
    }
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<1x2xcomplex<f64>>) -> (%output0: tensor<1x3xcomplex<f64>>)"}} {
    %c0 = arith.constant 0 : index
    %c48 = arith.constant 48 : index
    %c32 = arith.constant 32 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %element_type_complex3Cf643E = hal.element_type<complex<f64>> : i32
    %dense_row_major = hal.encoding_type<dense_row_major> : i32
    hal.buffer_view.assert<%arg0 : !hal.buffer_view> message("input0") shape([%c1, %c2]) type(%element_type_complex3Cf643E) encoding(%dense_row_major)
    %0 = stream.tensor.import on(#hal.device.affinity<@__device_0>) %arg0 : !hal.buffer_view -> tensor<1x2xcomplex<f64>> in !stream.resource<external>{%c32}
    %result, %result_timepoint = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<external>{%c48} => !stream.timepoint
    %1 = stream.cmd.execute on(#hal.device.affinity<@__device_0>) await(%result_timepoint) => with(%0 as %arg1: !stream.resource<external>{%c32}, %result as %arg2: !stream.resource<external>{%c48}) {
      stream.cmd.dispatch @main_dispatch_0::@vmvx_bytecode_fb::@main_dispatch_0_elementwise_broadcast_3_complex_f64_ {
        ro %arg1[%c0 for %c32] : !stream.resource<external>{%c32},
        wo %arg2[%c0 for %c48] : !stream.resource<external>{%c48}
      }
    } => !stream.timepoint
    %2 = stream.timepoint.await %1 => %result : !stream.resource<external>{%c48}
    %3 = stream.tensor.export on(#hal.device.affinity<@__device_0>) %2 : tensor<1x3xcomplex<f64>> in !stream.resource<external>{%c48} -> !hal.buffer_view
    util.return %3 : !hal.buffer_view
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(hal.executable(hal.executable.variant(builtin.module(iree-vmvx-conversion))))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
