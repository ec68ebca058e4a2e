"""Imports with no decompositions, so that torch-mlir's own pattern lowers the pad to linalg.

An ONNX `Pad` becomes PyTorch's op first. No particular op is required in the resulting IR, because
users come to test changes to that lowering. Op locations confirm instead that the pad reached the
conversion and was lowered to some ops.
"""

from padconform.lower.route import Route
from padconform.values.cell import BASELINE_STRATEGY

#: A route is an importer with its passes. Other pad lowerings are compared with this one.
#: The names are those shown for a PyTorch program, an ONNX model and an IR file.
ROUTE = Route(
    id=BASELINE_STRATEGY, name="decomposition_table={}", onnx_name="ONNX", ir_name="torch-mlir-opt"
)
