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
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<2x3xcomplex<f32>>) -> tensor<2x6xcomplex<f32>> {
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %0 = tensor.empty() : tensor<2x6xcomplex<f32>>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<2x6xcomplex<f32>>) attrs =  {to_tile = 0 : i64} {
    ^bb0(%out: complex<f32>):
      %2 = linalg.index 0 : index
      %3 = linalg.index 1 : index
      %4 = arith.subi %3, %c2 : index
      %5 = arith.subi %c2, %3 : index
      %6 = arith.maxsi %4, %5 : index
      %7 = arith.subi %c4, %6 : index
      %8 = arith.minsi %6, %7 : index
      %extracted = tensor.extract %arg0[%2, %8] : tensor<2x3xcomplex<f32>>
      linalg.yield %extracted : complex<f32>
    } -> tensor<2x6xcomplex<f32>>
    return %1 : tensor<2x6xcomplex<f32>>
  }
}
"""

SCRIPT = r"""
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op0 = transform.structured.match attributes{to_tile = 0} in %root : (!transform.any_op) -> !transform.any_op
    %op0_tile, %loops0:2 = transform.structured.tile_using_for %op0 tile_sizes [1, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %op0_generic = transform.structured.generalize %op0_tile : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %loops0#0 { transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices } : !transform.any_op
    %op0_reduced = transform.structured.match interface{LinalgOp} in %loops0#0 : (!transform.any_op) -> !transform.any_op
    %op0_padded:3 = "transform.structured.pad"(%op0_reduced) <{padding_dimensions = [0, 1], copy_back_op = "none"}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
        print(row.tobytes().hex())


# CHECK: shape (2, 6)
# CHECK-NEXT: 00004040000040c000000040000000c00000803f000080bf00000040000000c000004040000040c000000040000000c0
# CHECK-NEXT: 0000c0400000c0c00000a0400000a0c000008040000080c00000a0400000a0c00000c0400000c0c00000a0400000a0c0
show(call(np.frombuffer(bytearray.fromhex('0000803f000080bf00000040000000c000004040000040c000008040000080c00000a0400000a0c00000c0400000c0c0'), np.complex64).reshape([2, 3])))
