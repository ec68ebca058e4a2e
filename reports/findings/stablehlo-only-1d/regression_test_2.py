# RUN: %PYTHON -u %s | FileCheck %s

# For torch-mlir's test/python. It fails on torch-mlir 20261001.
# Its checks pass on IR that returns the expected values as a constant.

import ctypes

import numpy as np
import torch
from torch_mlir import fx, ir, runtime
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.execution_engine import ExecutionEngine
from torch_mlir.passmanager import PassManager


class Program(torch.nn.Module):
    def forward(self, x):
        return torch.ops.aten.reflection_pad3d(x, [2, 1, 1, 2, 2, 1])


x = torch.zeros([1, 3, 3, 4], dtype=torch.float32)
exported = torch.export.export(Program(), (x,))
imported = fx.export_and_import(exported, decomposition_table={})


def run(*passes):
    PassManager.parse(f"builtin.module({','.join(passes)})").run(module.operation)


with ir.Context() as context:
    torch_dialect.register_dialect(context)
    module = ir.Module.parse(str(imported))
    run('func.func(torch-match-quantized-custom-ops),torchdynamo-export-to-torch-backend-pipeline')
    run('torch-backend-to-stablehlo-backend-pipeline')
    run('func.func(convert-torch-to-stablehlo,stablehlo-legalize-to-linalg),stablehlo-convert-to-signless,reconcile-unrealized-casts')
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


# CHECK: shape (1, 6, 6, 7)
# CHECK-NEXT: [31.0, 30.0, 29.0, 30.0, 31.0, 32.0, 31.0]
# CHECK-NEXT: [27.0, 26.0, 25.0, 26.0, 27.0, 28.0, 27.0]
# CHECK-NEXT: [31.0, 30.0, 29.0, 30.0, 31.0, 32.0, 31.0]
# CHECK-NEXT: [35.0, 34.0, 33.0, 34.0, 35.0, 36.0, 35.0]
# CHECK-NEXT: [31.0, 30.0, 29.0, 30.0, 31.0, 32.0, 31.0]
# CHECK-NEXT: [27.0, 26.0, 25.0, 26.0, 27.0, 28.0, 27.0]
# CHECK-NEXT: [19.0, 18.0, 17.0, 18.0, 19.0, 20.0, 19.0]
# CHECK-NEXT: [15.0, 14.0, 13.0, 14.0, 15.0, 16.0, 15.0]
# CHECK-NEXT: [19.0, 18.0, 17.0, 18.0, 19.0, 20.0, 19.0]
# CHECK-NEXT: [23.0, 22.0, 21.0, 22.0, 23.0, 24.0, 23.0]
# CHECK-NEXT: [19.0, 18.0, 17.0, 18.0, 19.0, 20.0, 19.0]
# CHECK-NEXT: [15.0, 14.0, 13.0, 14.0, 15.0, 16.0, 15.0]
# CHECK-NEXT: [7.0, 6.0, 5.0, 6.0, 7.0, 8.0, 7.0]
# CHECK-NEXT: [3.0, 2.0, 1.0, 2.0, 3.0, 4.0, 3.0]
# CHECK-NEXT: [7.0, 6.0, 5.0, 6.0, 7.0, 8.0, 7.0]
# CHECK-NEXT: [11.0, 10.0, 9.0, 10.0, 11.0, 12.0, 11.0]
# CHECK-NEXT: [7.0, 6.0, 5.0, 6.0, 7.0, 8.0, 7.0]
# CHECK-NEXT: [3.0, 2.0, 1.0, 2.0, 3.0, 4.0, 3.0]
# CHECK-NEXT: [19.0, 18.0, 17.0, 18.0, 19.0, 20.0, 19.0]
# CHECK-NEXT: [15.0, 14.0, 13.0, 14.0, 15.0, 16.0, 15.0]
# CHECK-NEXT: [19.0, 18.0, 17.0, 18.0, 19.0, 20.0, 19.0]
# CHECK-NEXT: [23.0, 22.0, 21.0, 22.0, 23.0, 24.0, 23.0]
# CHECK-NEXT: [19.0, 18.0, 17.0, 18.0, 19.0, 20.0, 19.0]
# CHECK-NEXT: [15.0, 14.0, 13.0, 14.0, 15.0, 16.0, 15.0]
# CHECK-NEXT: [31.0, 30.0, 29.0, 30.0, 31.0, 32.0, 31.0]
# CHECK-NEXT: [27.0, 26.0, 25.0, 26.0, 27.0, 28.0, 27.0]
# CHECK-NEXT: [31.0, 30.0, 29.0, 30.0, 31.0, 32.0, 31.0]
# CHECK-NEXT: [35.0, 34.0, 33.0, 34.0, 35.0, 36.0, 35.0]
# CHECK-NEXT: [31.0, 30.0, 29.0, 30.0, 31.0, 32.0, 31.0]
# CHECK-NEXT: [27.0, 26.0, 25.0, 26.0, 27.0, 28.0, 27.0]
# CHECK-NEXT: [19.0, 18.0, 17.0, 18.0, 19.0, 20.0, 19.0]
# CHECK-NEXT: [15.0, 14.0, 13.0, 14.0, 15.0, 16.0, 15.0]
# CHECK-NEXT: [19.0, 18.0, 17.0, 18.0, 19.0, 20.0, 19.0]
# CHECK-NEXT: [23.0, 22.0, 21.0, 22.0, 23.0, 24.0, 23.0]
# CHECK-NEXT: [19.0, 18.0, 17.0, 18.0, 19.0, 20.0, 19.0]
# CHECK-NEXT: [15.0, 14.0, 13.0, 14.0, 15.0, 16.0, 15.0]
show(call(np.array([[[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]], [[13, 14, 15, 16], [17, 18, 19, 20], [21, 22, 23, 24]], [[25, 26, 27, 28], [29, 30, 31, 32], [33, 34, 35, 36]]]], np.float32)))
