"""Lowers a pad with no linalg op: each border is a `tensor.extract_slice` with stride -1."""

from collections.abc import Set

from padconform.lower.build import Value, add, empty, extract_slice, insert_slice, sizes_of
from padconform.lower.geometry import Reflection, Run, Tile
from padconform.lower.strategy import NEGATIVE_STRIDE, Strategy


def _read(source: Value, tile: Tile) -> Value:
    """Slice out the interior, a border or a corner (a `Tile`, with one `Run` per axis)."""
    offsets = [
        add(run.source, add(run.length, -1)) if run.reversed else run.source for run in tile.runs
    ]
    strides = [-1 if run.reversed else 1 for run in tile.runs]
    return extract_slice(source, offsets, tile.lengths, strides)


def _build(pad: Reflection) -> Value:
    output = empty(pad.padded_sizes, pad.source)
    for tile in pad.tiles():
        output = insert_slice(_read(pad.source, tile), output, tile.targets, tile.lengths)
    return output


def _flip(source: Value, axes: Set[int]) -> Value:
    runs = [Run(0, size, 0, axis in axes) for axis, size in enumerate(sizes_of(source))]
    return _read(source, Tile(runs))


STRATEGY = Strategy(
    build=_build,
    flip=_flip,
    requires={NEGATIVE_STRIDE},
    forbids={"linalg.generic"},
    run_time_amounts=True,
)
