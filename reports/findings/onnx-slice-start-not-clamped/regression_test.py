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
  func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> attributes {torch.onnx_meta.ir_version = 14 : si64, torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.producer_name = "", torch.onnx_meta.producer_version = ""} {
    %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense_resource<starts> : tensor<1xsi64>} : () -> !torch.vtensor<[1],si64> 
    %1 = torch.operator "onnx.Constant"() {torch.onnx.value = dense_resource<ends> : tensor<1xsi64>} : () -> !torch.vtensor<[1],si64> 
    %2 = torch.operator "onnx.Constant"() {torch.onnx.value = dense_resource<axes> : tensor<1xsi64>} : () -> !torch.vtensor<[1],si64> 
    %3 = torch.operator "onnx.Constant"() {torch.onnx.value = dense_resource<steps> : tensor<1xsi64>} : () -> !torch.vtensor<[1],si64> 
    %none = torch.constant.none
    %4 = torch.operator "onnx.Slice"(%arg0, %0, %1, %2, %3) : (!torch.vtensor<[2],f32>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[2],f32> 
    return %4 : !torch.vtensor<[2],f32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      starts: "0x080000000200000000000000",
      ends: "0x08000000FDFFFFFFFFFFFFFF",
      axes: "0x080000000000000000000000",
      steps: "0x08000000FFFFFFFFFFFFFFFF"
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
    run('one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map}')
    run('func.func(refback-munge-memref-copy),convert-bufferization-to-memref,func.func(convert-linalg-to-loops,llvm-request-c-wrappers),expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-complex-to-standard,arith-expand{include-bf16}')
    run('convert-index-to-llvm,convert-to-llvm,reconcile-unrealized-casts')
    engine = ExecutionEngine(module, opt_level=0)


def call(source):
    argument = runtime.get_ranked_memref_descriptor(source)
    result = runtime.make_nd_memref_descriptor(1, runtime.as_ctype(source.dtype))()
    engine.invoke('main', *(ctypes.pointer(ctypes.pointer(each)) for each in (result, argument)))
    return runtime.ranked_memref_to_numpy(ctypes.pointer(result))


def show(output):
    print('shape', output.shape)
    for row in output.reshape(-1, output.shape[-1]) if output.size else []:
        print(row.tolist())


# CHECK: shape (2,)
# CHECK-NEXT: [2.0, 1.0]
show(call(np.array([1, 2], np.float32)))
