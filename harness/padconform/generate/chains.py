"""Seeded pads with a chain of neighbours on each side, where fusion goes wrong."""

from typing import Final

from padconform.generate.draw import Sampler
from padconform.ops.pad import Pad
from padconform.values.case import Case
from padconform.values.dtypes import DType
from padconform.values.neighbours import AFTER, BEFORE, Neighbour
from padconform.values.op import Entry

#: Two windows of three still fit after a step of two.
_SMALLEST: Final = 7


def draw_chain(sampler: Sampler, dims: int, dtype: DType, dynamic: bool, entry: Entry) -> Case:
    batched = sampler.deal("batched", (True, True, False))
    shape, pad = sampler.geometry(
        sampler.deal("kind", ("boundary", "random")), dims, batched, _SMALLEST
    )

    def chain(table: dict[str, Neighbour], length: int) -> list[Neighbour]:
        fitting = [
            each
            for each in table.values()
            if each.in_chain
            and dtype in each.dtypes
            and dims in each.dims
            and (batched or not each.batched)
            and (dims > 1 or not each.transposes)
        ]
        while not _works(drawn := sampler.random.choices(fitting, k=length)):
            pass
        return drawn

    lengths = sampler.deal("lengths", [(b, a) for b in range(3) for a in range(3) if b or a])
    before, after = chain(BEFORE, lengths[0]), chain(AFTER, lengths[1])
    for each in reversed(before):
        shape = shape[:-dims] + tuple(map(each.size_before, shape[-dims:]))
        shape = (*shape[:-2], shape[-1], shape[-2]) if each.transposes else shape
    names = (tuple(each.name for each in side) for side in (before, after))
    return Case(shape, Pad(pad), dtype, dynamic, entry, next(names), next(names))


def _works(chain: list[Neighbour]) -> bool:
    too_often = any(chain.count(each) > each.in_chain for each in chain)
    return not (too_often or any(each.ends_chain for each in chain[:-1]))
