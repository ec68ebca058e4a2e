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
#map = affine_map<(d0, d1) -> (d0, -d1 + 1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0, -d1)>
module {
  func.func @main(%arg0: tensor<2x4xf32>) -> tensor<2x7xf32> {
    %0 = tensor.empty() : tensor<2x7xf32>
    %extracted_slice = tensor.extract_slice %arg0[0, 1] [2, 2] [1, 1] : tensor<2x4xf32> to tensor<2x2xf32>
    %1 = tensor.empty() : tensor<2x2xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<2x2xf32>) outs(%1 : tensor<2x2xf32>) attrs =  {to_tile = 0 : i64} {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x2xf32>
    %inserted_slice = tensor.insert_slice %2 into %0[0, 0] [2, 2] [1, 1] : tensor<2x2xf32> into tensor<2x7xf32>
    %inserted_slice_0 = tensor.insert_slice %arg0 into %inserted_slice[0, 2] [2, 4] [1, 1] : tensor<2x4xf32> into tensor<2x7xf32>
    %extracted_slice_1 = tensor.extract_slice %arg0[0, 2] [2, 1] [1, 1] : tensor<2x4xf32> to tensor<2x1xf32>
    %3 = tensor.empty() : tensor<2x1xf32>
    %4 = linalg.generic {indexing_maps = [#map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_1 : tensor<2x1xf32>) outs(%3 : tensor<2x1xf32>) attrs =  {to_tile = 1 : i64} {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x1xf32>
    %inserted_slice_2 = tensor.insert_slice %4 into %inserted_slice_0[0, 6] [2, 1] [1, 1] : tensor<2x1xf32> into tensor<2x7xf32>
    return %inserted_slice_2 : tensor<2x7xf32>
  }
}
"""

SCRIPT = r"""
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op0 = transform.structured.match attributes{to_tile = 0} in %root : (!transform.any_op) -> !transform.any_op
    %op0_tile, %loops0:2 = transform.structured.tile_using_for %op0 tile_sizes [1, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %op1 = transform.structured.match attributes{to_tile = 1} in %root : (!transform.any_op) -> !transform.any_op
    %op1_tile, %loops1:2 = transform.structured.tile_using_for %op1 tile_sizes [1, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
"""


def run(*passes):
    PassManager.parse(f"builtin.module({','.join(passes)})").run(module.operation)


with ir.Context():
    module = ir.Module.parse(IR)
    script = ir.Module.parse(SCRIPT)
    try:
        interpreter.apply_named_sequence(module, script.body.operations[0], script)
    except ValueError as refusal:  # A fix may refuse the op. What is left must still be right.
        print(refusal)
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


# CHECK: shape (2, 7)
# CHECK-NEXT: [3.0, 2.0, 1.0, 2.0, 3.0, 4.0, 3.0]
# CHECK-NEXT: [7.0, 6.0, 5.0, 6.0, 7.0, 8.0, 7.0]
show(call(np.array([[1, 2, 3, 4], [5, 6, 7, 8]], np.float32)))
