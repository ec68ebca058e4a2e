"""The strategy `gather`, but reading from its input collapsed to one axis, as `borders` does."""

from math import prod

from torch_mlir.dialects import arith, linalg, tensor

from padconform.extend import Reflection, Strategy, Value, as_value, empty, generic, tensor_type


def build(pad: Reflection) -> Value:
    kind = pad.source.type
    flat_type = tensor_type([prod(kind.shape) if kind.has_static_shape else None], pad.source)
    flat = tensor.CollapseShapeOp(flat_type, pad.source, [list(range(kind.rank))]).result

    def element() -> Value:
        first, *rest = pad.source_indices([linalg.IndexOp(x).result for x in range(kind.rank)])
        for index, size in zip(rest, pad.sizes[1:], strict=True):
            first = arith.addi(arith.muli(first, as_value(size)), index)
        return tensor.extract(flat, [first])

    return generic(empty(pad.padded_sizes, pad.source), [], element)


STRATEGY = Strategy(build=build, requires={"tensor.collapse_shape", "tensor.extract"})
