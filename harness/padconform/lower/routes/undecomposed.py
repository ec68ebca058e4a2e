"""Imports with no decompositions, so that torch-mlir's own pattern lowers the pad to linalg.

An ONNX `Pad` becomes PyTorch's op first. No particular op is required in the resulting IR, because
users come to test changes to that lowering. Op locations confirm instead that the pad reached the
conversion and was lowered to some ops.
"""

from padconform.lower.route import Route
from padconform.values.cell import BASELINE_STRATEGY

ROUTE = Route(
    id=BASELINE_STRATEGY, name="decomposition_table={}", onnx_name="ONNX", ir_name="torch-mlir-opt"
)
