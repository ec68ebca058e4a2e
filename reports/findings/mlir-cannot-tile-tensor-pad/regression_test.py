# RUN: env MLIR_C_RUNNER_UTILS=%mlir_c_runner_utils %PYTHON -u %s | FileCheck %s

# For llvm-project's mlir/test/python/integration/dialects/linalg.
# It fails with the MLIR in torch-mlir 20261001. No wheel has the package mlir or its runtime
# library, so that was seen with torch_mlir and its own lowering of copies in their place.
# Its checks pass on IR that returns the expected values as a constant.

import ctypes
import os

import numpy as np
from mlir import ir, runtime
from mlir.dialects.transform import interpreter
from mlir.execution_engine import ExecutionEngine
from mlir.passmanager import PassManager

IR = r"""
module {
  func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2x6xf32> {
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %padded = tensor.pad %arg0 low[0, 2] high[0, 1] {
    ^bb0(%arg1: index, %arg2: index):
      %0 = arith.subi %arg2, %c2 : index
      %1 = arith.subi %c2, %arg2 : index
      %2 = arith.maxsi %0, %1 : index
      %3 = arith.subi %c4, %2 : index
      %4 = arith.minsi %2, %3 : index
      %extracted = tensor.extract %arg0[%arg1, %4] : tensor<2x3xf32>
      tensor.yield %extracted : f32
    } {to_tile = 0 : i64} : tensor<2x3xf32> to tensor<2x6xf32>
    return %padded : tensor<2x6xf32>
  }
}
"""

SCRIPT = r"""
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op0 = transform.structured.match attributes{to_tile = 0} in %root : (!transform.any_op) -> !transform.any_op
    %op0_tile, %loops0:2 = transform.structured.tile_using_for %op0 tile_sizes [1, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
"""


def run(*passes):
    PassManager.parse(f"builtin.module({','.join(passes)})").run(module.operation)


with ir.Context():
    module = ir.Module.parse(IR)
    script = ir.Module.parse(SCRIPT)
    interpreter.apply_named_sequence(module, script.body.operations[0], script)
    module = ir.Module.parse(str(module))  # Verifies it.
    run('one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=infer-layout-map}')
    run('generate-runtime-verification')
    run('convert-bufferization-to-memref,func.func(convert-linalg-to-loops,llvm-request-c-wrappers),expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-complex-to-standard,arith-expand{include-bf16}')
    run('convert-index-to-llvm,convert-to-llvm,reconcile-unrealized-casts')
    engine = ExecutionEngine(module, opt_level=0, shared_libs=[os.environ['MLIR_C_RUNNER_UTILS']])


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
