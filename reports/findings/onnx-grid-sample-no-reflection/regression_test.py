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
  func.func @main(%arg0: !torch.vtensor<[2,2,3,4],f32>) -> !torch.vtensor<[2,2,6,7],f32> attributes {torch.onnx_meta.ir_version = 14 : si64, torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.producer_name = "", torch.onnx_meta.producer_version = ""} {
    %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense_resource<grid> : tensor<2x6x7x2xf32>} : () -> !torch.vtensor<[2,6,7,2],f32> 
    %none = torch.constant.none
    %1 = torch.operator "onnx.GridSample"(%arg0, %0) {torch.onnx.align_corners = 1 : si64, torch.onnx.mode = "nearest", torch.onnx.padding_mode = "reflection"} : (!torch.vtensor<[2,2,3,4],f32>, !torch.vtensor<[2,6,7,2],f32>) -> !torch.vtensor<[2,2,6,7],f32> 
    return %1 : !torch.vtensor<[2,2,6,7],f32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      grid: "0x08000000555515C0000000C05555D5BF000000C0000080BF000000C0ABAAAABE000000C0ABAAAA3E000000C00000803F000000C05555D53F000000C0555515C0000080BF5555D5BF000080BF000080BF000080BFABAAAABE000080BFABAAAA3E000080BF0000803F000080BF5555D53F000080BF555515C0000000005555D5BF00000000000080BF00000000ABAAAABE00000000ABAAAA3E000000000000803F000000005555D53F00000000555515C00000803F5555D5BF0000803F000080BF0000803FABAAAABE0000803FABAAAA3E0000803F0000803F0000803F5555D53F0000803F555515C0000000405555D5BF00000040000080BF00000040ABAAAABE00000040ABAAAA3E000000400000803F000000405555D53F00000040555515C0000040405555D5BF00004040000080BF00004040ABAAAABE00004040ABAAAA3E000040400000803F000040405555D53F00004040555515C0000000C05555D5BF000000C0000080BF000000C0ABAAAABE000000C0ABAAAA3E000000C00000803F000000C05555D53F000000C0555515C0000080BF5555D5BF000080BF000080BF000080BFABAAAABE000080BFABAAAA3E000080BF0000803F000080BF5555D53F000080BF555515C0000000005555D5BF00000000000080BF00000000ABAAAABE00000000ABAAAA3E000000000000803F000000005555D53F00000000555515C00000803F5555D5BF0000803F000080BF0000803FABAAAABE0000803FABAAAA3E0000803F0000803F0000803F5555D53F0000803F555515C0000000405555D5BF00000040000080BF00000040ABAAAABE00000040ABAAAA3E000000400000803F000000405555D53F00000040555515C0000040405555D5BF00004040000080BF00004040ABAAAABE00004040ABAAAA3E000040400000803F000040405555D53F00004040"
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


# CHECK: shape (2, 2, 6, 7)
# CHECK-NEXT: [43.0, 36.0, -29.0, 36.0, 43.0, -50.0, 43.0]
# CHECK-NEXT: [15.0, -8.0, 1.0, -8.0, 15.0, 22.0, 15.0]
# CHECK-NEXT: [43.0, 36.0, -29.0, 36.0, 43.0, -50.0, 43.0]
# CHECK-NEXT: [-71.0, 64.0, 57.0, 64.0, -71.0, 78.0, -71.0]
# CHECK-NEXT: [43.0, 36.0, -29.0, 36.0, 43.0, -50.0, 43.0]
# CHECK-NEXT: [15.0, -8.0, 1.0, -8.0, 15.0, 22.0, 15.0]
# CHECK-NEXT: [127.0, 120.0, -113.0, 120.0, 127.0, -134.0, 127.0]
# CHECK-NEXT: [99.0, -92.0, 85.0, -92.0, 99.0, 106.0, 99.0]
# CHECK-NEXT: [127.0, 120.0, -113.0, 120.0, 127.0, -134.0, 127.0]
# CHECK-NEXT: [-155.0, 148.0, 141.0, 148.0, -155.0, 162.0, -155.0]
# CHECK-NEXT: [127.0, 120.0, -113.0, 120.0, 127.0, -134.0, 127.0]
# CHECK-NEXT: [99.0, -92.0, 85.0, -92.0, 99.0, 106.0, 99.0]
# CHECK-NEXT: [211.0, 204.0, -197.0, 204.0, 211.0, -218.0, 211.0]
# CHECK-NEXT: [183.0, -176.0, 169.0, -176.0, 183.0, 190.0, 183.0]
# CHECK-NEXT: [211.0, 204.0, -197.0, 204.0, 211.0, -218.0, 211.0]
# CHECK-NEXT: [-239.0, 232.0, 225.0, 232.0, -239.0, 246.0, -239.0]
# CHECK-NEXT: [211.0, 204.0, -197.0, 204.0, 211.0, -218.0, 211.0]
# CHECK-NEXT: [183.0, -176.0, 169.0, -176.0, 183.0, 190.0, 183.0]
# CHECK-NEXT: [44.0, 37.0, -30.0, 37.0, 44.0, -51.0, 44.0]
# CHECK-NEXT: [16.0, -9.0, 2.0, -9.0, 16.0, 23.0, 16.0]
# CHECK-NEXT: [44.0, 37.0, -30.0, 37.0, 44.0, -51.0, 44.0]
# CHECK-NEXT: [-72.0, 65.0, 58.0, 65.0, -72.0, 79.0, -72.0]
# CHECK-NEXT: [44.0, 37.0, -30.0, 37.0, 44.0, -51.0, 44.0]
# CHECK-NEXT: [16.0, -9.0, 2.0, -9.0, 16.0, 23.0, 16.0]
show(call(np.array([[[[1, -8, 15, 22], [-29, 36, 43, -50], [57, 64, -71, 78]], [[85, -92, 99, 106], [-113, 120, 127, -134], [141, 148, -155, 162]]], [[[169, -176, 183, 190], [-197, 204, 211, -218], [225, 232, -239, 246]], [[2, -9, 16, 23], [-30, 37, 44, -51], [58, 65, -72, 79]]]], np.float32)))
