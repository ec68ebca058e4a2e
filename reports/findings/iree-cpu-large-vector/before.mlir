#executable_target_embedded_elf_x86_64_ = #hal.executable.target<"llvm-cpu", "embedded-elf-x86_64", {cpu = "generic", cpu_features = "", data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", native_vector_size = 16 : i64, target_triple = "x86_64-unknown-unknown-eabi-elf"}>
#map = affine_map<(d0) -> (-d0 + 3089, 4)>
#pipeline_layout = #hal.pipeline.layout<bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#translation = #iree_codegen.translation_info<pipeline = CPUDoubleTilingExpert>
#device_target_local = #hal.device.target<"local", [#executable_target_embedded_elf_x86_64_]> : !hal.device
module attributes {stream.affinity.default = #hal.device.affinity<@__device_0>} {
  util.global private @__device_0 = #device_target_local
  hal.executable private @main_dispatch_0 {
    hal.executable.variant public @embedded_elf_x86_64 target(#executable_target_embedded_elf_x86_64_) {
      hal.executable.export public @main_dispatch_0_elementwise_broadcast_3089_f16 ordinal(0) layout(#pipeline_layout) {
      ^bb0(%arg0: !hal.device):
        %x, %y, %z = flow.dispatch.workgroup_count_from_slice 
        hal.return %x, %y, %z : index, index, index
      }
      builtin.module {
        func.func @main_dispatch_0_elementwise_broadcast_3089_f16() attributes {translation_info = #translation} {
          %cst = arith.constant 0.000000e+00 : f16
          %c4 = arith.constant 4 : index
          %c3089 = arith.constant 3089 : index
          %c0 = arith.constant 0 : index
          %c2320 = arith.constant 2320 : index
          %0 = hal.interface.binding.subspan layout(#pipeline_layout) binding(0) alignment(64) offset(%c0) flags("ReadOnly|Indirect") : !flow.dispatch.tensor<readonly:tensor<1x2321xf16>>
          %1 = hal.interface.binding.subspan layout(#pipeline_layout) binding(1) alignment(64) offset(%c0) flags(Indirect) : !flow.dispatch.tensor<writeonly:tensor<3089xf16>>
          %2 = flow.dispatch.tensor.load %0, offsets = [0, 0], sizes = [1, 2321], strides = [1, 1] : !flow.dispatch.tensor<readonly:tensor<1x2321xf16>> -> tensor<1x2321xf16>
          %3 = tensor.empty() : tensor<1x2321xf32>
          %4 = vector.transfer_read %2[%c0, %c0], %cst {in_bounds = [true, true]} : tensor<1x2321xf16>, vector<1x2321xf16>
          %5 = arith.extf %4 : vector<1x2321xf16> to vector<1x2321xf32>
          %6 = vector.transfer_write %5, %3[%c0, %c0] {in_bounds = [true, true]} : vector<1x2321xf32>, tensor<1x2321xf32>
          %7 = tensor.empty() : tensor<3089xf16>
          %extracted = tensor.extract %6[%c0, %c2320] : tensor<1x2321xf32>
          %8 = arith.truncf %extracted : f32 to f16
          %9 = vector.broadcast %8 : f16 to vector<4xf16>
          %10 = scf.for %arg0 = %c0 to %c3089 step %c4 iter_args(%arg1 = %7) -> (tensor<3089xf16>) {
            %11 = affine.min #map(%arg0)
            %extracted_slice = tensor.extract_slice %arg1[%arg0] [%11] [1] : tensor<3089xf16> to tensor<?xf16>
            %12 = vector.create_mask %11 : vector<4xi1>
            %13 = vector.transfer_write %9, %extracted_slice[%c0], %12 {in_bounds = [true]} : vector<4xf16>, tensor<?xf16>
            %inserted_slice = tensor.insert_slice %13 into %arg1[%arg0] [%11] [1] : tensor<?xf16> into tensor<3089xf16>
            scf.yield %inserted_slice : tensor<3089xf16>
          }
          flow.dispatch.tensor.store %10, %1, offsets = [0], sizes = [3089], strides = [1] : tensor<3089xf16> -> !flow.dispatch.tensor<writeonly:tensor<3089xf16>>
          return
        }
      }
    }
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<1x2321xf16>) -> (%output0: tensor<1x3089xf16>)"}} {
    %c6178 = arith.constant 6178 : index
    %c4642 = arith.constant 4642 : index
    %c0 = arith.constant 0 : index
    %c2321 = arith.constant 2321 : index
    %c1 = arith.constant 1 : index
    %element_type_f16 = hal.element_type<f16> : i32
    %dense_row_major = hal.encoding_type<dense_row_major> : i32
    hal.buffer_view.assert<%arg0 : !hal.buffer_view> message("input0") shape([%c1, %c2321]) type(%element_type_f16) encoding(%dense_row_major)
    %0 = stream.tensor.import on(#hal.device.affinity<@__device_0>) %arg0 : !hal.buffer_view -> tensor<1x2321xf16> in !stream.resource<external>{%c4642}
    %result, %result_timepoint = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<external>{%c6178} => !stream.timepoint
    %1 = stream.cmd.execute on(#hal.device.affinity<@__device_0>) await(%result_timepoint) => with(%0 as %arg1: !stream.resource<external>{%c4642}, %result as %arg2: !stream.resource<external>{%c6178}) {
      stream.cmd.dispatch @main_dispatch_0::@embedded_elf_x86_64::@main_dispatch_0_elementwise_broadcast_3089_f16 {
        ro %arg1[%c0 for %c4642] : !stream.resource<external>{%c4642},
        wo %arg2[%c0 for %c6178] : !stream.resource<external>{%c6178}
      }
    } => !stream.timepoint
    %2 = stream.timepoint.await %1 => %result : !stream.resource<external>{%c6178}
    %3 = stream.tensor.export on(#hal.device.affinity<@__device_0>) %2 : tensor<1x3089xf16> in !stream.resource<external>{%c6178} -> !hal.buffer_view
    util.return %3 : !hal.buffer_view
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(hal.executable(hal.executable.variant(builtin.module(func.func(iree-llvmcpu-verify-vector-size-legality{max-allowed-number-of-native-vectors=512})))))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
