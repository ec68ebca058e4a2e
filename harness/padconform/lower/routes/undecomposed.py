"""The pad reaches torch-mlir's conversion to linalg whole. An ONNX `Pad` becomes PyTorch's op.

It names no op that it must hold, because a change to that lowering is what users come to test.
It is confirmed by origin: the pad reached the conversion, and ops came of it.
"""

from padconform.lower.route import Route
from padconform.values.cell import BASELINE_STRATEGY

ROUTE = Route(
    id=BASELINE_STRATEGY, name="decomposition_table={}", onnx_name="ONNX", ir_name="torch-mlir-opt"
)
