"""The input shapes that one dynamic program is run on."""

from itertools import product
from math import prod
from typing import Final

from padconform.values.case import Case
from padconform.values.op import Shape

#: 64 heights by 64 widths: past every vector width and the default tile.
MAX_SWEEP_SHAPES: Final = 4096
#: The inputs and outputs of a whole sweep are in memory at once.
MAX_SWEEP_ELEMENTS: Final = 2**23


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

    def fits() -> bool:
        elements = fixed * prod(len(r) * (r.start + r.stop) // 2 for r in ranges.values())
        return (
            prod(map(len, ranges.values())) <= MAX_SWEEP_SHAPES and elements <= MAX_SWEEP_ELEMENTS
        )

    while not fits():
        axis = max(ranges, key=lambda axis: len(ranges[axis]))
        ranges[axis] = ranges[axis][: len(ranges[axis]) * 7 // 8]
    sizes = (ranges.get(axis, [size]) for axis, size in enumerate(case.shape))
    shapes = {*product(*sizes), case.shape}
    return sorted(shapes, key=lambda shape: (prod(shape), shape))
