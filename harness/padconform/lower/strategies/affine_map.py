"""Lowers a pad by reversing each border in a `linalg.generic` whose map counts down."""

from torch_mlir import ir

from padconform.lower.build import Value, empty, extract_slice, generic, insert_slice
from padconform.lower.geometry import Reflection, Tile
from padconform.lower.strategy import NEGATIVE_STRIDE, REVERSING_MAP, Strategy


def _reverse(piece: Value, tile: Tile) -> Value:
    """Reverse one border or corner of the output (a `Tile`, with one index range per axis)."""
    loops = map(ir.AffineDimExpr.get, range(len(tile.runs)))
    index_exprs = [
        run.length - 1 - loop if run.reversed else loop
        for loop, run in zip(loops, tile.runs, strict=True)
    ]
    reversing_map = ir.AffineMap.get(len(index_exprs), 0, index_exprs)
    return generic(empty(tile.lengths, piece), [(piece, reversing_map)], lambda element: element)


def _build(pad: Reflection) -> Value:
    output = empty(pad.padded_sizes, pad.source)
    for tile in pad.tiles():
        piece = extract_slice(pad.source, tile.sources, tile.lengths)
        if tile.reversed_axes:
            piece = _reverse(piece, tile)
        output = insert_slice(piece, output, tile.targets, tile.lengths)
    return output


STRATEGY = Strategy(
    build=_build, requires={REVERSING_MAP}, forbids={NEGATIVE_STRIDE, "tensor.extract"}
)
