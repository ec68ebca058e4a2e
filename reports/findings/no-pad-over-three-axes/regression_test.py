# RUN: %PYTHON -u %s | FileCheck %s

# For torch-mlir's test/python. It fails on torch-mlir 20261001.
# Its checks pass on IR that returns the expected values as a constant.

import ctypes

import numpy as np
from torch_mlir import ir, runtime
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.execution_engine import ExecutionEngine
from torch_mlir.passmanager import PassManager

IR = r"""
module {
  func.func @main(%arg0: !torch.vtensor<[3,1,1,4],f32>) -> !torch.vtensor<[6,1,1,7],f32> attributes {torch.onnx_meta.ir_version = 14 : si64, torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.producer_name = "", torch.onnx_meta.producer_version = ""} {
    %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense_resource<pads> : tensor<8xsi64>} : () -> !torch.vtensor<[8],si64> 
    %none = torch.constant.none
    %1 = torch.operator "onnx.Pad"(%arg0, %0) {torch.onnx.mode = "reflect"} : (!torch.vtensor<[3,1,1,4],f32>, !torch.vtensor<[8],si64>) -> !torch.vtensor<[6,1,1,7],f32> 
    return %1 : !torch.vtensor<[6,1,1,7],f32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      pads: "0x0800000002000000000000000000000000000000000000000000000002000000000000000100000000000000000000000000000000000000000000000100000000000000"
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


# CHECK: shape (6, 1, 1, 7)
# CHECK-NEXT: [11.0, 10.0, 9.0, 10.0, 11.0, 12.0, 11.0]
# CHECK-NEXT: [7.0, 6.0, 5.0, 6.0, 7.0, 8.0, 7.0]
# CHECK-NEXT: [3.0, 2.0, 1.0, 2.0, 3.0, 4.0, 3.0]
# CHECK-NEXT: [7.0, 6.0, 5.0, 6.0, 7.0, 8.0, 7.0]
# CHECK-NEXT: [11.0, 10.0, 9.0, 10.0, 11.0, 12.0, 11.0]
# CHECK-NEXT: [7.0, 6.0, 5.0, 6.0, 7.0, 8.0, 7.0]
show(call(np.array([[[[1, 2, 3, 4]]], [[[5, 6, 7, 8]]], [[[9, 10, 11, 12]]]], np.float32)))
