"""Seeded pads with a chain of neighbours on each side, where fusion goes wrong."""

from collections.abc import Callable, Sequence
from typing import Final

from padconform.generate.draw import Drawer
from padconform.ops.pad import Pad
from padconform.values.case import Case
from padconform.values.dtypes import DType
from padconform.values.neighbours import AFTER, BEFORE, Neighbour
from padconform.values.op import Entry, Shape

#: Two windows of three still fit after a step of two.
_SMALLEST: Final = 7
#: These need more room than that, or change the rank or which axes are dynamic.
_LEFT_OUT: Final = {"hwc", "view", "conv9", "dilated"}
#: For a producer that changes a padded axis's size: the size to give it, to get at least this one.
_SIZE_BEFORE: Final[dict[str, Callable[[int], int]]] = {
    "slice": lambda size: size + 1,
    "step": lambda size: 2 * size - size % 2,
    "upsample": lambda size: (size + 1) // 2,
}


def draw_chain(drawer: Drawer, dims: int, dtype: DType, dynamic: bool, entry: Entry) -> Case:
    batched = drawer.deal("batched", (True, True, False))
    shape, pad = drawer.geometry(
        drawer.deal("kind", ("boundary", "random")), dims, batched, _SMALLEST
    )

    def chain(table: dict[str, Neighbour], length: int) -> tuple[str, ...]:
        names = [
            name
            for name, each in table.items()
            if name not in _LEFT_OUT
            and dtype in each.dtypes
            and dims in each.dims
            and (batched or not each.batched)
            and (name != "transpose" or dims > 1)
        ]
        while not _works(drawn := drawer.random.choices(names, k=length)):
            pass
        return tuple(drawn)

    lengths = drawer.deal("lengths", [(b, a) for b in range(3) for a in range(3) if b or a])
    before, after = chain(BEFORE, lengths[0]), chain(AFTER, lengths[1])
    return Case(_input_shape(shape, dims, before), Pad(pad), dtype, dynamic, entry, before, after)


def _works(names: Sequence[str]) -> bool:
    """Nothing is left of a row after its sum, and a second leaky ReLU would not be exact."""
    return "rowsum" not in names[:-1] and names.count("leaky") < 2


def _input_shape(shape: Shape, dims: int, before: Sequence[str]) -> Shape:
    for name in reversed(before):
        if name == "transpose":
            shape = (*shape[:-2], shape[-1], shape[-2])
        elif name in _SIZE_BEFORE:
            shape = shape[:-dims] + tuple(map(_SIZE_BEFORE[name], shape[-dims:]))
    return shape
