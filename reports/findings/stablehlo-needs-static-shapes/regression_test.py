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
        return torch.ops.aten.reflection_pad1d(x, [2, 1])


x = torch.zeros([2, 55], dtype=torch.float32)
dynamic = dict.fromkeys([1], torch.export.Dim.DYNAMIC)
exported = torch.export.export(Program(), (x,), dynamic_shapes=(dynamic,))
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
    result = runtime.make_nd_memref_descriptor(2, runtime.as_ctype(source.dtype))()
    engine.invoke('main', *(ctypes.pointer(ctypes.pointer(each)) for each in (result, argument)))
    return runtime.ranked_memref_to_numpy(ctypes.pointer(result))


def show(output):
    print('shape', output.shape)
    for row in output.reshape(-1, output.shape[-1]) if output.size else []:
        print(row.tolist())


# CHECK: shape (2, 6)
# CHECK-NEXT: [3.0, 2.0, 1.0, 2.0, 3.0, 2.0]
# CHECK-NEXT: [6.0, 5.0, 4.0, 5.0, 6.0, 5.0]
show(call(np.array([[1, 2, 3], [4, 5, 6]], np.float32)))
