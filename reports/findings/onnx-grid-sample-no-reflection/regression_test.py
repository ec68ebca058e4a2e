# RUN: %PYTHON -u %s | FileCheck %s

# For torch-mlir's test/python. It fails on torch-mlir 20261001.

import ctypes

import numpy as np
from torch_mlir import ir, runtime
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.execution_engine import ExecutionEngine
from torch_mlir.passmanager import PassManager

IR = r"""
module {
  func.func @main(%arg0: !torch.vtensor<[1,1,3,3],f32>) -> !torch.vtensor<[1,1,6,6],f32> attributes {torch.onnx_meta.ir_version = 14 : si64, torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.producer_name = "", torch.onnx_meta.producer_version = ""} {
    %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense_resource<grid> : tensor<1x6x6x2xf32>} : () -> !torch.vtensor<[1,6,6,2],f32> 
    %none = torch.constant.none
    %1 = torch.operator "onnx.GridSample"(%arg0, %0) {torch.onnx.align_corners = 1 : si64, torch.onnx.mode = "linear", torch.onnx.padding_mode = "reflection"} : (!torch.vtensor<[1,1,3,3],f32>, !torch.vtensor<[1,6,6,2],f32>) -> !torch.vtensor<[1,1,6,6],f32> 
    return %1 : !torch.vtensor<[1,1,6,6],f32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      grid: "0x08000000000040C0000000C0000000C0000000C0000080BF000000C000000000000000C00000803F000000C000000040000000C0000040C0000080BF000000C0000080BF000080BF000080BF00000000000080BF0000803F000080BF00000040000080BF000040C000000000000000C000000000000080BF0000000000000000000000000000803F000000000000004000000000000040C00000803F000000C00000803F000080BF0000803F000000000000803F0000803F0000803F000000400000803F000040C000000040000000C000000040000080BF0000004000000000000000400000803F000000400000004000000040000040C000004040000000C000004040000080BF0000404000000000000040400000803F000040400000004000004040"
    }
  }
#-}
"""


def run(*passes):
    PassManager.parse(f"builtin.module({','.join(passes)})").run(module.operation)


with ir.Context() as context:
    torch_dialect.register_dialect(context)
    module = ir.Module.parse(IR)
    run('torch-onnx-to-torch-backend-pipeline')
    run('torch-backend-to-linalg-on-tensors-backend-pipeline')
    module = ir.Module.parse(str(module))  # Verifies it.
    run('one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=infer-layout-map}')
    run('generate-runtime-verification')
    run('func.func(refback-munge-memref-copy),convert-bufferization-to-memref,func.func(convert-linalg-to-loops,llvm-request-c-wrappers),expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-complex-to-standard,arith-expand{include-bf16}')
    run('convert-index-to-llvm,convert-to-llvm,reconcile-unrealized-casts')
    engine = ExecutionEngine(module, opt_level=0)


def call(source):
    argument = runtime.get_ranked_memref_descriptor(source)
    result = runtime.make_nd_memref_descriptor(4, runtime.as_ctype(source.dtype))()
    engine.invoke('main', *(ctypes.pointer(ctypes.pointer(each)) for each in (result, argument)))
    return runtime.ranked_memref_to_numpy(ctypes.pointer(result))


def show(output):
    print('shape', output.shape)
    for row in output.reshape(-1, output.shape[-1]) if output.size else []:
        print(row.tolist())


# CHECK: shape (1, 1, 6, 6)
# CHECK-NEXT: [36.0, -29.0, 22.0, -29.0, 36.0, -29.0]
# CHECK-NEXT: [15.0, -8.0, 1.0, -8.0, 15.0, -8.0]
# CHECK-NEXT: [36.0, -29.0, 22.0, -29.0, 36.0, -29.0]
# CHECK-NEXT: [57.0, -50.0, 43.0, -50.0, 57.0, -50.0]
# CHECK-NEXT: [36.0, -29.0, 22.0, -29.0, 36.0, -29.0]
# CHECK-NEXT: [15.0, -8.0, 1.0, -8.0, 15.0, -8.0]
show(call(np.array([[[[1, -8, 15], [22, -29, 36], [43, -50, 57]]]], np.float32)))
