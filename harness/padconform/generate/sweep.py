"""Chooses a sweep: the input shapes that one dynamic test program (a `Case`) is run on."""

from collections.abc import Mapping, Sequence
from itertools import chain, product
from math import prod
from typing import Final

from padconform.values.case import Case
from padconform.values.op import Shape

#: 64 heights by 64 widths: past every vector width and the default tile.
MAX_SWEEP_SHAPES: Final = 4096
#: The inputs and outputs of a whole sweep are in memory at once.
MAX_SWEEP_ELEMENTS: Final = 2**23
#: A convolution makes each element about this many times as expensive.
_CONVOLUTION_COST: Final = 16


#: The sizes that a pad can get in a user's model. Each key is a group of axes that vary together,
#: and its value lists their sizes in order.
Reach = Mapping[tuple[int, ...], Sequence[Shape]]


def candidates(case: Case) -> list[Shape]:
    """Return the shapes to try for a dynamic case, smallest first.

    Each padded axis, or each of `case.axes`, takes every size up to that in `case.shape`. If that
    exceeds the limits, the longest range loses its top eighth until it fits; `case.shape` is always
    kept. Eager decides which of the shapes are valid. `case.dims` counts the padded axes.
    `case.neighbours` are the ops around the pad, and `case.before` names those that precede it.
    """
    padded_axes = range(len(case.shape))[-case.dims :]
    smallest = case.op.min_input_shape(case.shape)
    ranges = {
        axis: range(
            smallest[axis] if axis in padded_axes and not case.before else 1, case.shape[axis] + 1
        )
        for axis in case.axes or padded_axes
    }
    fixed = max(1, prod(size for axis, size in enumerate(case.shape) if axis not in ranges))

    convolves = any(neighbour.has_weights for neighbour in case.neighbours)
    max_elements = MAX_SWEEP_ELEMENTS // (_CONVOLUTION_COST if convolves else 1)

    def fits() -> bool:
        elements = fixed * prod(
            len(span) * (span.start + span.stop) // 2 for span in ranges.values()
        )
        return prod(map(len, ranges.values())) <= MAX_SWEEP_SHAPES and elements <= max_elements

    while not fits():
        axis = max(ranges, key=lambda axis: len(ranges[axis]))
        ranges[axis] = ranges[axis][: len(ranges[axis]) * 7 // 8]
    sizes = (ranges.get(axis, [size]) for axis, size in enumerate(case.shape))
    return _smallest_first({*product(*sizes), case.shape})


def within_reach(case: Case, reach: Reach) -> list[Shape]:
    """Return shapes as `candidates` does, but only those in `reach`, and the case's own."""
    ranges, axes = dict(reach), list(chain(*reach))
    fixed = prod(size for axis, size in enumerate(case.shape) if axis not in axes)
    while (
        prod(map(len, ranges.values())) > MAX_SWEEP_SHAPES
        or fixed * prod(sum(map(prod, sizes)) for sizes in ranges.values()) > MAX_SWEEP_ELEMENTS
    ) and any(ranges.values()):
        longest = max(ranges, key=lambda axis_group: len(ranges[axis_group]))
        ranges[longest] = ranges[longest][: len(ranges[longest]) * 7 // 8]
    chosen = (dict(zip(axes, chain(*sizes), strict=True)) for sizes in product(*ranges.values()))
    shapes = {
        tuple(sizes.get(axis, size) for axis, size in enumerate(case.shape)) for sizes in chosen
    }
    return _smallest_first({*shapes, case.shape})


def _smallest_first(shapes: set[Shape]) -> list[Shape]:
    return sorted(shapes, key=lambda shape: (prod(shape), shape))
