"""Lowers a pad to one `tensor.pad` whose body reads the reflected element."""

from torch_mlir import ir
from torch_mlir.dialects import tensor

from padconform.lower.build import Value, tensor_type
from padconform.lower.geometry import Reflection
from padconform.lower.strategy import Strategy


def _build(pad: Reflection) -> Value:
    padded_type = tensor_type(pad.padded_sizes, pad.source)
    operation = tensor.PadOp(padded_type, pad.source, [], [], pad.low, pad.high)
    body = operation.regions[0].blocks.append(*[ir.IndexType.get()] * len(pad.sizes))
    with ir.InsertionPoint(body):
        tensor.YieldOp(tensor.extract(pad.source, pad.source_indices(list(body.arguments))))
    return operation.result


#: `requires` and `forbids` name the ops that the pad's final IR must and must not hold.
STRATEGY = Strategy(
    build=_build, requires={"tensor.pad", "tensor.extract"}, forbids={"linalg.generic"}
)
