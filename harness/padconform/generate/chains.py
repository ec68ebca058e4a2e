"""Draws pads with a chain of other ops (neighbours) on each side, to test fusion."""

from typing import Final

from padconform.generate.draw import Sampler
from padconform.ops.pad import Pad
from padconform.values.case import Case
from padconform.values.dtypes import DType
from padconform.values.neighbours import AFTER, BEFORE, Neighbour
from padconform.values.op import Entry

#: At this size, two windows of width 3 still fit after a stride of 2.
_MIN_SIZE: Final = 7


def draw_chain(sampler: Sampler, dims: int, dtype: DType, dynamic: bool, entry: Entry) -> Case:
    """Draw one test program. `entry` says how its pad is written, such as `F.pad`."""
    batched = sampler.deal("batched", (True, True, False))
    shape, pad = sampler.geometry(
        sampler.deal("kind", ("boundary", "random")), dims, batched, _MIN_SIZE
    )

    def draw_side(table: dict[str, Neighbour], length: int) -> list[Neighbour]:
        candidates = [
            neighbour
            for neighbour in table.values()
            if neighbour.in_chain
            and dtype in neighbour.dtypes
            and dims in neighbour.dims
            and (batched or not neighbour.batched)
            and (dims > 1 or not neighbour.transposes)
        ]
        while not _is_valid_chain(drawn := sampler.random.choices(candidates, k=length)):
            pass
        return drawn

    lengths = sampler.deal(
        "lengths", [(before, after) for before in range(3) for after in range(3) if before or after]
    )
    before, after = draw_side(BEFORE, lengths[0]), draw_side(AFTER, lengths[1])
    # Work back from the pad's input shape to the program's.
    for neighbour in reversed(before):
        shape = shape[:-dims] + tuple(map(neighbour.size_before, shape[-dims:]))
        shape = (*shape[:-2], shape[-1], shape[-2]) if neighbour.transposes else shape
    names = (tuple(neighbour.name for neighbour in side) for side in (before, after))
    return Case(shape, Pad(pad), dtype, dynamic, entry, next(names), next(names))


def _is_valid_chain(chain: list[Neighbour]) -> bool:
    """Check that no op occurs over `in_chain` times, and none follows one that must be last."""
    too_often = any(chain.count(neighbour) > neighbour.in_chain for neighbour in chain)
    return not (too_often or any(neighbour.ends_chain for neighbour in chain[:-1]))
