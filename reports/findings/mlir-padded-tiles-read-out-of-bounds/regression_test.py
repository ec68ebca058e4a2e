# RUN: %PYTHON -u %s

# A lit test for torch-mlir's test/python.
# It was run, without lit, on torch-mlir 20261001, and fails there.

import ctypes
import sys

import numpy as np
from torch_mlir import ir, runtime
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.dialects.transform import interpreter
from torch_mlir.execution_engine import ExecutionEngine
from torch_mlir.passmanager import PassManager

IR = r"""
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<1x2xf32>) -> tensor<1x3xf32> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = tensor.empty() : tensor<1x3xf32>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<1x3xf32>) attrs =  {to_tile = 0 : i64} {
    ^bb0(%out: f32):
      %2 = linalg.index 1 : index
      %3 = arith.subi %c2, %2 : index
      %4 = arith.minsi %2, %3 : index
      %extracted = tensor.extract %arg0[%c0, %4] : tensor<1x2xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x3xf32>
    return %1 : tensor<1x3xf32>
  }
}
"""

SCRIPT = r"""
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op0 = transform.structured.match attributes{to_tile = 0} in %root : (!transform.any_op) -> !transform.any_op
    %op0_tile, %loops0:2 = transform.structured.tile_using_for %op0 tile_sizes [1, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %op0_generic = transform.structured.generalize %op0_tile : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %loops0#0 { transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices } : !transform.any_op
    %op0_reduced = transform.structured.match interface{LinalgOp} in %loops0#0 : (!transform.any_op) -> !transform.any_op
    %op0_padded:3 = transform.structured.pad %op0_reduced {padding_dimensions = [0, 1], copy_back_op = "none"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %main = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
"""


def run(*passes):
    PassManager.parse(f"builtin.module({','.join(passes)})").run(module.operation)


with ir.Context() as context:
    torch_dialect.register_dialect(context)
    module = ir.Module.parse(IR)
    script = ir.Module.parse(SCRIPT)
    interpreter.apply_named_sequence(module, script.body.operations[0], script)
    module = ir.Module.parse(str(module))  # Verifies it.
    run('one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map}')
    run('generate-runtime-verification')
    run('func.func(refback-munge-memref-copy),convert-bufferization-to-memref,func.func(convert-linalg-to-loops,llvm-request-c-wrappers),expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-complex-to-standard,arith-expand{include-bf16}')
    run('convert-index-to-llvm,convert-to-llvm,reconcile-unrealized-casts')
    engine = ExecutionEngine(module, opt_level=0)

source = np.array([[1, 2]], np.float32)
argument = runtime.get_ranked_memref_descriptor(source)
expected = np.array([[1, 2, 1]], np.float32)
result = runtime.make_nd_memref_descriptor(expected.ndim, runtime.as_ctype(expected.dtype))()
engine.invoke('main', *(ctypes.pointer(ctypes.pointer(each)) for each in (result, argument)))
actual = runtime.ranked_memref_to_numpy(ctypes.pointer(result))
if (actual.shape, actual.tobytes()) != (expected.shape, expected.tobytes()):
    print('expected:', expected, 'actual:', actual, sep='\n')
    sys.exit(3)
print('The fault is gone.')
