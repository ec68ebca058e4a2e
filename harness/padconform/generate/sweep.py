"""The input shapes that one dynamic program is run on."""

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
#: A convolution makes each element about this many times dearer.
_CONVOLUTION_COST: Final = 16


#: The sizes that a user's model can give a pad: for axes that vary together, theirs, in order.
Reach = Mapping[tuple[int, ...], Sequence[Shape]]


def candidates(case: Case) -> list[Shape]:
    """Every size of every padded axis, or of the case's own `axes`, up to its own; smallest first.

    Where that passes the limits, the longest ranges lose their upper ends, and the case's own
    shape is kept. Eager decides which of these are valid.
    """
    own = range(len(case.shape))[-case.dims :]
    smallest = case.op.smallest(case.shape)
    ranges = {
        axis: range(smallest[axis] if axis in own and not case.before else 1, case.shape[axis] + 1)
        for axis in case.axes or own
    }
    fixed = max(1, prod(size for axis, size in enumerate(case.shape) if axis not in ranges))

    convolves = any(each.has_weights for each in case.neighbours)
    most = MAX_SWEEP_ELEMENTS // (_CONVOLUTION_COST if convolves else 1)

    def fits() -> bool:
        elements = fixed * prod(len(r) * (r.start + r.stop) // 2 for r in ranges.values())
        return prod(map(len, ranges.values())) <= MAX_SWEEP_SHAPES and elements <= most

    while not fits():
        axis = max(ranges, key=lambda axis: len(ranges[axis]))
        ranges[axis] = ranges[axis][: len(ranges[axis]) * 7 // 8]
    sizes = (ranges.get(axis, [size]) for axis, size in enumerate(case.shape))
    return _in_order({*product(*sizes), case.shape})


def within_reach(case: Case, reach: Reach) -> list[Shape]:
    """Like `candidates`, but of those shapes alone."""
    ranges, axes = dict(reach), list(chain(*reach))
    fixed = prod(size for axis, size in enumerate(case.shape) if axis not in axes)
    while (
        prod(map(len, ranges.values())) > MAX_SWEEP_SHAPES
        or fixed * prod(sum(map(prod, each)) for each in ranges.values()) > MAX_SWEEP_ELEMENTS
    ) and any(ranges.values()):
        longest = max(ranges, key=lambda together: len(ranges[together]))
        ranges[longest] = ranges[longest][: len(ranges[longest]) * 7 // 8]
    chosen = (dict(zip(axes, chain(*each), strict=True)) for each in product(*ranges.values()))
    shapes = {tuple(each.get(axis, n) for axis, n in enumerate(case.shape)) for each in chosen}
    return _in_order({*shapes, case.shape})


def _in_order(shapes: set[Shape]) -> list[Shape]:
    return sorted(shapes, key=lambda shape: (prod(shape), shape))
