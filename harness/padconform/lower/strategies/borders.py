"""Lowers a pad by copying the interior, and gathering each border or corner ("tile") separately.

The gather computes the reversed indices, from a small constant where the length is static. So there
is no negative stride and no reversing indexing map for a backend to get wrong.
"""

from collections.abc import Iterable, Sequence
from math import prod

import numpy as np
from torch_mlir import ir
from torch_mlir.dialects import arith, linalg, tensor

from padconform.lower.build import (
    Index,
    Value,
    add,
    as_value,
    empty,
    extract_slice,
    generic,
    insert_slice,
    subtract,
    tensor_type,
)
from padconform.lower.geometry import Reflection, Tile
from padconform.lower.strategy import NEGATIVE_STRIDE, REVERSING_MAP, Strategy


def _countdown(length: int) -> Value:
    """Emit the constant `[length - 1, ..., 0]`.

    Subtracting from `linalg.index` gives the same numbers. But IREE flattens a `linalg.generic`
    that has no inputs into one loop, and then divides to recover each element's indices.
    """
    values = ir.DenseElementsAttr.get(np.arange(length - 1, -1, -1, dtype=np.int32))
    return arith.ConstantOp(values.type, values).result


def _flattened(source: Value) -> Value:
    """Collapse a tensor to one axis, so that a slicing producer cannot be fused into the gather.

    IREE's CPU backend cannot compile some gathers from a slice, and for RISC-V gets others wrong.
    """
    source_type = source.type
    size = prod(source_type.shape) if source_type.has_static_shape else None
    axes = [list(range(source_type.rank))]
    return tensor.CollapseShapeOp(tensor_type([size], source), source, axes).result


def _position(indices: Iterable[Index], sizes: Sequence[Index]) -> Value:
    """Combine an element's indices into its row-major position.

    The sum is in i64, and not in `index`. Otherwise MLIR's vectoriser takes a forward row for a
    contiguous load, to which older releases of IREE give a mask of the wrong rank.
    """

    def as_i64(index: Index) -> Value:
        return arith.index_cast(ir.IntegerType.get_signless(64), as_value(index))

    position, *inner = map(as_i64, indices)
    for index, size in zip(inner, sizes[1:], strict=True):
        position = arith.addi(arith.muli(position, as_i64(size)), index)
    return arith.index_cast(ir.IndexType.get(), position)


def _gather(pad: Reflection, tile: Tile, axes: list[int]) -> Value:
    """Emit the tile with `axes` reversed, read from the whole input."""
    source, rank = _flattened(pad.source), len(tile.runs)
    static_axes = [axis for axis in axes if isinstance(tile.lengths[axis], int)]

    def element(*counted_down: Value) -> Value:
        steps = [linalg.IndexOp(axis).result for axis in range(rank)]
        for axis, step in zip(static_axes, counted_down, strict=True):
            steps[axis] = arith.index_cast(ir.IndexType.get(), step)
        for axis in (axis for axis in axes if axis not in static_axes):
            steps[axis] = subtract(add(tile.lengths[axis], -1), steps[axis])
        return tensor.extract(source, [_position(map(add, tile.sources, steps), pad.sizes)])

    countdowns = [
        (_countdown(tile.lengths[axis]), ir.AffineMap.get(rank, 0, [ir.AffineDimExpr.get(axis)]))
        for axis in static_axes
    ]
    return generic(empty(tile.lengths, source), countdowns, element)


def _read(pad: Reflection, tile: Tile) -> Value:
    """Emit a border tile, as a slice where that is enough, and otherwise as a gather.

    A border of width 1 needs no reversal, and a slice is one dispatch where a gather is two.
    With nothing but unit axes before it, though, a slice becomes a buffer copy. On Vulkan, IREE
    can give wrong values from the second call of a module that has only such copies.
    """
    unit_axes = {
        axis for axis, length in enumerate(tile.lengths) if isinstance(length, int) and length == 1
    }
    axes = sorted(tile.reversed_axes - unit_axes)
    leading = pad.source.type.shape[: min(tile.reversed_axes)]
    if axes or set(leading) == {1}:
        return _gather(pad, tile, axes)
    return extract_slice(pad.source, tile.sources, tile.lengths)


def _build(pad: Reflection) -> Value:
    output = empty(pad.padded_sizes, pad.source)
    for tile in pad.tiles():
        if tile.reversed_axes:
            output = insert_slice(_read(pad, tile), output, tile.targets, tile.lengths)
    return insert_slice(pad.source, output, pad.low, pad.sizes)


# Pads of 1 are slices alone, so `linalg.generic` is not required. The interior is inserted last
# because a crop that is exactly the last tile would fold every `tensor.insert_slice` away.
STRATEGY = Strategy(
    build=_build,
    requires={"tensor.insert_slice"},
    forbids={NEGATIVE_STRIDE, REVERSING_MAP, "linalg.fill", "tensor.pad"},
    run_time_amounts=True,
)
