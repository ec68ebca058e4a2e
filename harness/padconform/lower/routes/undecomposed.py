"""The pad reaches torch-mlir's conversion to linalg whole. An ONNX `Pad` becomes PyTorch's op.

The route requires no particular op in its IR, because users come to test changes to that lowering.
Op locations confirm instead that the pad reached the conversion and was lowered to some ops.
"""

from padconform.lower.route import Route
from padconform.values.cell import BASELINE_STRATEGY

ROUTE = Route(
    id=BASELINE_STRATEGY, name="decomposition_table={}", onnx_name="ONNX", ir_name="torch-mlir-opt"
)
