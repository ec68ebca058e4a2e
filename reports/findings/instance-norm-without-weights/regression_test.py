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
        mean = torch.ops.aten.mean.dim(x, [2, 3], True)
        sub = torch.ops.aten.sub.Tensor(x, mean)
        sub_1 = torch.ops.aten.sub.Tensor(x, mean)
        mul = torch.ops.aten.mul.Tensor(sub, sub_1)
        mean_1 = torch.ops.aten.mean.dim(mul, [2, 3], True)
        add = torch.ops.aten.add.Tensor(mean_1, 1e-05)
        sqrt = torch.ops.aten.sqrt(add)
        instance_norm = torch.ops.aten.instance_norm(x, None, None, None, None, True, 0.1, 1e-05, False)
        mul_1 = torch.ops.aten.mul.Tensor(instance_norm, sqrt)
        add_1 = torch.ops.aten.add.Tensor(mul_1, mean)
        add_2 = torch.ops.aten.add.Tensor(add_1, 0.5)
        floor = torch.ops.aten.floor(add_2)
        reflection_pad2d = torch.ops.aten.reflection_pad2d(floor, [2, 1, 1, 2])
        return reflection_pad2d


x = torch.zeros([2, 2, 3, 4], dtype=torch.float32)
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
