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
    """Every size of every padded axis up to the case's own, smallest shape first.

    Where that passes the limits, the longest ranges lose their upper ends, and the case's own
    shape is kept. Eager decides which of these are valid.
    """
    leading, spatial = case.shape[: -case.dims], case.shape[-case.dims :]
    smallest = [1] * len(spatial) if case.before else case.op.smallest(case.shape)[-case.dims :]
    ranges = [range(low, high + 1) for low, high in zip(smallest, spatial, strict=True)]

    def fits() -> bool:
        elements = max(1, prod(leading)) * prod(len(r) * (r.start + r.stop) // 2 for r in ranges)
        return prod(map(len, ranges)) <= MAX_SWEEP_SHAPES and elements <= MAX_SWEEP_ELEMENTS

    while not fits():
        axis = max(range(len(ranges)), key=lambda axis: len(ranges[axis]))
        ranges[axis] = ranges[axis][: len(ranges[axis]) * 7 // 8]
    shapes = {(*leading, *sizes) for sizes in product(*ranges)} | {case.shape}
    return sorted(shapes, key=lambda shape: (prod(shape), shape))
