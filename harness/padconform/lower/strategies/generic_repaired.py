"""Lowers a pad of any rank as torch-mlir lowers a 2d one. It is the minimal upstream fix.

It fills the output with zeros. Each tile (the interior, a border or a corner) is then a slice of
the input, which a `linalg.generic` reads with `tensor.extract`, backwards along its reflected axes.
A tile has one run (a range of input indices) per axis, read at `sources` and put at `targets`.
"""

from torch_mlir import ir
from torch_mlir.dialects import arith, linalg, tensor

from padconform.lower.build import Value, add, empty, extract_slice, generic, insert_slice, subtract
from padconform.lower.geometry import Reflection, Tile
from padconform.lower.strategy import NEGATIVE_STRIDE, REVERSING_MAP, Strategy


def _zeros(output: Value) -> Value:
    element_type = output.type.element_type
    # A complex zero would fold to an op that torch-mlir refuses.
    if isinstance(element_type, ir.ComplexType):
        return output
    zero = arith.constant(element_type, 0 if isinstance(element_type, ir.IntegerType) else 0.0)
    return linalg.fill(zero, outs=[output])


def _read(source: Value, tile: Tile) -> Value:
    piece = extract_slice(source, tile.sources, tile.lengths)

    def element(_: Value) -> Value:
        indices = [linalg.IndexOp(axis).result for axis in range(len(tile.runs))]
        for axis in tile.reversed_axes:
            indices[axis] = subtract(add(tile.lengths[axis], -1), indices[axis])
        return tensor.extract(piece, indices)

    return generic(piece, [(piece, ir.AffineMap.get_identity(len(tile.runs)))], element)


def _build(pad: Reflection) -> Value:
    output = _zeros(empty(pad.padded_sizes, pad.source))
    for tile in sorted(pad.tiles(), key=lambda tile: -len(tile.reversed_axes)):
        output = insert_slice(_read(pad.source, tile), output, tile.targets, tile.lengths)
    return output


STRATEGY = Strategy(
    build=_build,
    # What the pad's final IR must hold if the pad adds elements, and what it must never hold.
    requires={"tensor.insert_slice"},
    forbids={NEGATIVE_STRIDE, REVERSING_MAP},
    run_time_amounts=True,
)
