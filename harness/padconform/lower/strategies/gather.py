"""Lowers a pad to one `linalg.generic` that computes where each output element comes from."""

from torch_mlir.dialects import linalg, tensor

from padconform.lower.build import Value, empty, generic
from padconform.lower.geometry import Reflection
from padconform.lower.strategy import Strategy


def _build(pad: Reflection) -> Value:
    def element() -> Value:
        indices = [linalg.IndexOp(axis).result for axis in range(len(pad.sizes))]
        return tensor.extract(pad.source, pad.source_indices(indices))

    return generic(empty(pad.padded_sizes, pad.source), [], element)


#: `requires` and `forbids` name the ops that the pad's final IR must and must not hold.
STRATEGY = Strategy(
    build=_build,
    requires={"linalg.generic", "tensor.extract"},
    forbids={"tensor.insert_slice", "tensor.pad"},
    run_time_amounts=True,  # `_build` also takes pad widths that are known only at run time.
)
