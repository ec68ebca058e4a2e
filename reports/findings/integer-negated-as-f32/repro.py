import ctypes
import sys

import numpy as np
import torch
from torch_mlir import fx, ir, runtime
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.execution_engine import ExecutionEngine
from torch_mlir.passmanager import PassManager


class Program(torch.nn.Module):
    def forward(self, x):
        reflection_pad1d = torch.ops.aten.reflection_pad1d(x, [0, 1])
        add = torch.ops.aten.add.Tensor(reflection_pad1d, 16777216)
        neg = torch.ops.aten.neg(add)
        add_1 = torch.ops.aten.add.Tensor(neg, 16777216)
        return add_1


x = torch.zeros([1, 3], dtype=torch.int32)
exported = torch.export.export(Program(), (x,))
imported = fx.export_and_import(exported, decomposition_table={})


def run(*passes):
    PassManager.parse(f"builtin.module({','.join(passes)})").run(module.operation)


with ir.Context() as context:
    torch_dialect.register_dialect(context)
    module = ir.Module.parse(str(imported))
    run('func.func(torch-match-quantized-custom-ops),torchdynamo-export-to-torch-backend-pipeline')
    run('torch-backend-to-linalg-on-tensors-backend-pipeline')
    module = ir.Module.parse(str(module))  # Verifies it.
    run('one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map}')
    run('func.func(refback-munge-memref-copy),convert-bufferization-to-memref,func.func(convert-linalg-to-loops,llvm-request-c-wrappers),expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-complex-to-standard,arith-expand{include-bf16}')
    run('convert-index-to-llvm,convert-to-llvm,reconcile-unrealized-casts')
    engine = ExecutionEngine(module, opt_level=0)


def call(source):
    argument = runtime.get_ranked_memref_descriptor(source)
    result = runtime.make_nd_memref_descriptor(2, runtime.as_ctype(source.dtype))()
    engine.invoke('main', *(ctypes.pointer(ctypes.pointer(each)) for each in (result, argument)))
    return runtime.ranked_memref_to_numpy(ctypes.pointer(result))


source = np.load('input.npy')
expected = np.load('expected.npy')
actual = call(source)
if (actual.shape, actual.tobytes()) != (expected.shape, expected.tobytes()):
    print('expected:', expected, 'actual:', actual, sep='\n')
    sys.exit(3)
print('The fault is gone.')
