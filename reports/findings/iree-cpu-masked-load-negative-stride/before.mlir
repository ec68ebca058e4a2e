#executable_target_embedded_elf_x86_64 = #hal.executable.target<"llvm-cpu", "embedded-elf-x86_64", {cpu = "generic", cpu_features = "", data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>, max_stack_allocation_size = 32768 : i64, native_vector_size = 16 : i64, target_triple = "x86_64-unknown-unknown-eabi-elf"}>
#map = affine_map<(d0) -> (-d0 + 255, 204)>
#map1 = affine_map<(d0)[s0] -> (d0 + s0)>
#map2 = affine_map<(d0)[s0] -> (-d0 + s0)>
#pipeline_layout = #hal.pipeline.layout<bindings = [#hal.pipeline.binding<storage_buffer, "ReadOnly|Indirect">, #hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>
#translation = #iree_codegen.translation_info<pipeline = #iree_cpu.pipeline<BufferOpsTileAndVectorize>>
#device_target_local = #hal.device.target<"local", [#executable_target_embedded_elf_x86_64]> : !hal.device
module attributes {stream.affinity.default = #hal.device.affinity<@__device_0>} {
  util.global private @__device_0 = #device_target_local
  hal.executable private @main_dispatch_0 {
    hal.executable.variant public @embedded_elf_x86_64 target(#executable_target_embedded_elf_x86_64) {
      hal.executable.export public @main_dispatch_0_slow_memcpy ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device) -> (index, index, index) {
        %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
        hal.return %x, %y, %z : index, index, index
      }
      builtin.module {
        func.func @main_dispatch_0_slow_memcpy() attributes {translation_info = #translation} {
          %0 = ub.poison : f32
          %c4 = arith.constant 4 : index
          %c1 = arith.constant 1 : index
          %c7 = arith.constant 7 : index
          %c3 = arith.constant 3 : index
          %c0 = arith.constant 0 : index
          %1 = hal.interface.binding.subspan layout(#pipeline_layout) binding(0) alignment(64) offset(%c0) flags("ReadOnly|Indirect") : memref<3x8x255xf32>
          %assume_align = memref.assume_alignment %1, 64 : memref<3x8x255xf32>
          %2 = hal.interface.binding.subspan layout(#pipeline_layout) binding(1) alignment(64) offset(%c0) flags(Indirect) : memref<3x7x255xf32>
          %assume_align_0 = memref.assume_alignment %2, 64 : memref<3x7x255xf32>
          %subview = memref.subview %assume_align[0, 6, 0] [3, 7, 255] [1, -1, 1] : memref<3x8x255xf32> to memref<3x7x255xf32, strided<[2040, -255, 1], offset: 1530>>
          scf.forall (%arg0) = (0) to (255) step (204) {
            %3 = affine.min #map(%arg0)
            %subview_1 = memref.subview %subview[0, 0, %arg0] [3, 7, %3] [1, 1, 1] : memref<3x7x255xf32, strided<[2040, -255, 1], offset: 1530>> to memref<3x7x?xf32, strided<[2040, -255, 1], offset: ?>>
            %subview_2 = memref.subview %assume_align_0[0, 0, %arg0] [3, 7, %3] [1, 1, 1] : memref<3x7x255xf32> to memref<3x7x?xf32, strided<[1785, 255, 1], offset: ?>>
            %4 = arith.minsi %3, %c0 : index
            %5 = arith.subi %3, %4 : index
            %6 = arith.remui %5, %c4 : index
            %7 = arith.subi %3, %6 : index
            scf.for %arg1 = %c0 to %c3 step %c1 {
              scf.for %arg2 = %c0 to %c7 step %c1 {
                scf.for %arg3 = %c0 to %7 step %c4 {
                  %subview_3 = memref.subview %subview_1[%arg1, %arg2, %arg3] [1, 1, 4] [1, 1, 1] : memref<3x7x?xf32, strided<[2040, -255, 1], offset: ?>> to memref<1x1x4xf32, strided<[2040, -255, 1], offset: ?>>
                  %subview_4 = memref.subview %subview_2[%arg1, %arg2, %arg3] [1, 1, 4] [1, 1, 1] : memref<3x7x?xf32, strided<[1785, 255, 1], offset: ?>> to memref<1x1x4xf32, strided<[1785, 255, 1], offset: ?>>
                  %subview_5 = memref.subview %subview_3[0, 0, 0] [1, 1, 4] [1, 1, 1] : memref<1x1x4xf32, strided<[2040, -255, 1], offset: ?>> to memref<4xf32, #map1>
                  %8 = vector.transfer_read %subview_5[%c0], %0 {in_bounds = [true]} : memref<4xf32, #map1>, vector<4xf32>
                  %subview_6 = memref.subview %subview_4[0, 0, 0] [1, 1, 4] [1, 1, 1] : memref<1x1x4xf32, strided<[1785, 255, 1], offset: ?>> to memref<4xf32, #map1>
                  vector.transfer_write %8, %subview_6[%c0] {in_bounds = [true]} : vector<4xf32>, memref<4xf32, #map1>
                }
                scf.for %arg3 = %7 to %3 step %c4 {
                  %8 = affine.apply #map2(%arg3)[%3]
                  %subview_3 = memref.subview %subview_1[%arg1, %arg2, %arg3] [1, 1, %8] [1, 1, 1] : memref<3x7x?xf32, strided<[2040, -255, 1], offset: ?>> to memref<1x1x?xf32, strided<[2040, -255, 1], offset: ?>>
                  %subview_4 = memref.subview %subview_2[%arg1, %arg2, %arg3] [1, 1, %8] [1, 1, 1] : memref<3x7x?xf32, strided<[1785, 255, 1], offset: ?>> to memref<1x1x?xf32, strided<[1785, 255, 1], offset: ?>>
                  %9 = vector.create_mask %8 : vector<3xi1>
                  %10 = vector.transfer_read %subview_3[%c0, %c0, %c0], %0, %9 {in_bounds = [true]} : memref<1x1x?xf32, strided<[2040, -255, 1], offset: ?>>, vector<3xf32>
                  %11 = vector.create_mask %8 : vector<3xi1>
                  vector.transfer_write %10, %subview_4[%c0, %c0, %c0], %11 {in_bounds = [true]} : vector<3xf32>, memref<1x1x?xf32, strided<[1785, 255, 1], offset: ?>>
                }
              }
            }
          } {mapping = [#iree_codegen.workgroup_mapping<x>]}
          return
        }
        iree_codegen.dispatch_config @main_dispatch_0_slow_memcpy {
        ^bb0(%arg0: !hal.device):
          %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
          iree_codegen.yield %x, %y, %z : index, index, index
        }
      }
    }
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<3x8x255xf32>) -> (%output0: tensor<3x7x255xf32>)"}} {
    %c0 = arith.constant 0 : index
    %c21420 = arith.constant 21420 : index
    %c24480 = arith.constant 24480 : index
    %c255 = arith.constant 255 : index
    %c8 = arith.constant 8 : index
    %c3 = arith.constant 3 : index
    %element_type_f32 = hal.element_type<f32> : i32
    %dense_row_major = hal.encoding_type<dense_row_major> : i32
    hal.buffer_view.assert<%arg0 : !hal.buffer_view> message("input0") shape([%c3, %c8, %c255]) type(%element_type_f32) encoding(%dense_row_major)
    %0 = stream.tensor.import on(#hal.device.affinity<@__device_0>) %arg0 : !hal.buffer_view -> tensor<3x8x255xf32> in !stream.resource<external>{%c24480}
    %result, %result_timepoint = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<external>{%c21420} => !stream.timepoint
    %1 = stream.cmd.execute on(#hal.device.affinity<@__device_0>) await(%result_timepoint) => with(%0 as %arg1: !stream.resource<external>{%c24480}, %result as %arg2: !stream.resource<external>{%c21420}) {
      stream.cmd.dispatch @main_dispatch_0::@embedded_elf_x86_64::@main_dispatch_0_slow_memcpy {
        ro %arg1[%c0 for %c24480] : !stream.resource<external>{%c24480},
        wo %arg2[%c0 for %c21420] : !stream.resource<external>{%c21420}
      }
    } => !stream.timepoint
    %2 = stream.timepoint.await %1 => %result : !stream.resource<external>{%c21420}
    %3 = stream.tensor.export on(#hal.device.affinity<@__device_0>) %2 : tensor<3x7x255xf32> in !stream.resource<external>{%c21420} -> !hal.buffer_view
    util.return %3 : !hal.buffer_view
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(hal.executable(hal.executable.variant(builtin.module(func.func(iree-codegen-vector-transfer-lowering{enable-scalable-lowerings=true})))))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
