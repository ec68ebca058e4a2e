#executable_target_embedded_elf_x86_64 = #hal.executable.target<"llvm-cpu", "embedded-elf-x86_64", {cpu = "generic", cpu_features = "", data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>, max_stack_allocation_size = 32768 : i64, native_vector_size = 16 : i64, target_triple = "x86_64-unknown-unknown-eabi-elf"}>
#device_target_local = #hal.device.target<"local", [#executable_target_embedded_elf_x86_64]> : !hal.device
module attributes {stream.affinity.default = #hal.device.affinity<@__device_0>} {
  util.global private @__device_0 = #device_target_local
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main(%input0: tensor<1x2xcomplex<f64>>) -> (%output0: tensor<1x3xcomplex<f64>>)"}} {
    %cst = arith.constant 0.000000e+00 : f64
    %0 = complex.create %cst, %cst : complex<f64>
    %1 = stream.tensor.sizeof on(#hal.device.affinity<@__device_0>) tensor<1x3xcomplex<f64>> : index
    %2 = stream.tensor.splat on(#hal.device.affinity<@__device_0>) %0 : complex<f64> -> tensor<1x3xcomplex<f64>> in !stream.resource<*>{%1}
    %3 = stream.async.cast on(#hal.device.affinity<@__device_0>) %2 : !stream.resource<*>{%1} -> !stream.resource<external>{%1}
    %4 = stream.tensor.export on(#hal.device.affinity<@__device_0>) %3 : tensor<1x3xcomplex<f64>> in !stream.resource<external>{%1} -> !hal.buffer_view
    util.return %4 : !hal.buffer_view
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(util.func(iree-stream-encode-host-tensors))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
