"""The small patch: torch-mlir's own 2d lowering, used for every rank.

It fills the output with zeros. Each tile is then a slice of the input, which a `linalg.generic`
reads with `tensor.extract`, backwards along the axes of its borders.
"""

from torch_mlir import ir
from torch_mlir.dialects import arith, linalg, tensor
from torch_mlir.dialects import complex as complex_dialect

from padconform.lower.build import (
    Value,
    add,
    empty,
    extract_slice,
    generic,
    insert_slice,
    subtract,
)
from padconform.lower.geometry import Reflection, Tile
from padconform.lower.strategy import NEGATIVE_STRIDE, REVERSING_MAP, Strategy


def _zero(kind: ir.Type) -> Value:
    if isinstance(kind, ir.ComplexType):
        part = ir.FloatAttr.get(kind.element_type, 0)
        return complex_dialect.constant(kind, ir.ArrayAttr.get([part, part]))
    return arith.constant(kind, 0 if isinstance(kind, ir.IntegerType) else 0.0)


def _read(source: Value, tile: Tile) -> Value:
    piece = extract_slice(source, tile.sources, tile.lengths)

    def element(_: Value) -> Value:
        indices = [linalg.IndexOp(axis).result for axis in range(len(tile.runs))]
        for axis in tile.reversed_axes:
            indices[axis] = subtract(add(tile.lengths[axis], -1), indices[axis])
        return tensor.extract(piece, indices)

    return generic(piece, [(piece, ir.AffineMap.get_identity(len(tile.runs)))], element)


def _build(pad: Reflection) -> Value:
    zero = _zero(pad.source.type.element_type)
    output = linalg.fill(zero, outs=[empty(pad.padded_sizes, pad.source)])
    for tile in sorted(pad.tiles(), key=lambda tile: -len(tile.reversed_axes)):
        output = insert_slice(_read(pad.source, tile), output, tile.targets, tile.lengths)
    return output


STRATEGY = Strategy(
    build=_build, requires={"tensor.insert_slice"}, forbids={NEGATIVE_STRIDE, REVERSING_MAP}
)
