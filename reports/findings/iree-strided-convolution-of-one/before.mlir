#executable_target_embedded_elf_x86_64 = #hal.executable.target<"llvm-cpu", "embedded-elf-x86_64", {cpu = "generic", cpu_features = "", data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>, max_stack_allocation_size = 32768 : i64, native_vector_size = 16 : i64, target_triple = "x86_64-unknown-unknown-eabi-elf"}>
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d2 * 2 + d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d1, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
#device_target_local = #hal.device.target<"local", [#executable_target_embedded_elf_x86_64]> : !hal.device
module attributes {stream.affinity.default = #hal.device.affinity<@__device_0>} {
  util.global private @__device_0 = #device_target_local
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<1x1x3xf32>) -> (%output0: tensor<1x2x1xf32>)"}} {
    %cst = arith.constant dense_resource<torch_tensor_2_1_3_torch.float32> : tensor<2x1x3xf32>
    %cst_0 = arith.constant 0.000000e+00 : f32
    %0 = hal.tensor.import %arg0 "input0" : !hal.buffer_view -> tensor<1x1x3xf32>
    %1 = iree_tensor_ext.compute_barrier.start %0 : tensor<1x1x3xf32> -> tensor<1x1x3xf32>
    %2 = tensor.empty() : tensor<1x1x4xf32>
    %inserted_slice = tensor.insert_slice %1 into %2[0, 0, 0] [1, 1, 3] [1, 1, 1] : tensor<1x1x3xf32> into tensor<1x1x4xf32>
    %3 = tensor.empty() : tensor<1x2x1xf32>
    %4 = linalg.fill ins(%cst_0 : f32) outs(%3 : tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%inserted_slice, %cst : tensor<1x1x4xf32>, tensor<2x1x3xf32>) outs(%4 : tensor<1x2x1xf32>) attrs =  {linalg.memoized_indexing_maps = [#map, #map1, #map2]} {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      %8 = arith.mulf %in, %in_1 : f32
      %9 = arith.addf %out, %8 : f32
      linalg.yield %9 : f32
    } -> tensor<1x2x1xf32>
    %6 = iree_tensor_ext.compute_barrier.end %5 : tensor<1x2x1xf32> -> tensor<1x2x1xf32>
    %7 = hal.tensor.export %6 "output0" : tensor<1x2x1xf32> -> !hal.buffer_view
    util.return %7 : !hal.buffer_view
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_2_1_3_torch.float32: "0x040000000000803F000000400000404000000040000040400000803F"
    }
  },
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(iree-dispatch-creation-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
