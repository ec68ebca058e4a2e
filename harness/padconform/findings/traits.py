"""Named properties of a case. Findings are scoped by them, and the report breaks down by them."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from math import prod
from typing import Final

from padconform.ops import op_types
from padconform.values.case import Case
from padconform.values.neighbours import AFTER, BEFORE
from padconform.values.op import Entry, Shape

#: Where an index no longer fits 16 bits, and a GPU's grid no longer fits one axis.
_LARGE: Final = 65535

#: The traits of any case, whatever its op: how each reads after "only when", and its test.
_TRAITS: Final[dict[str, tuple[str, Callable[[Case], bool]]]] = {
    "static": ("shapes are static", lambda case: not case.dynamic),
    "dynamic": ("shapes are dynamic", lambda case: case.dynamic),
    "functional": ("the entry point is F.pad", lambda case: case.entry is Entry.FUNCTIONAL),
    "batched": ("there is a batch axis", lambda case: case.batched),
    "rank-too-high": ("the rank is too high", lambda case: len(case.shape) > case.dims + 2),
    "empty-input": ("the input is empty", lambda case: 0 in case.shape),
    "large": (f"the input has over {_LARGE:,} elements", lambda case: prod(case.shape) > _LARGE),
    "producer": ("an op comes before", lambda case: bool(case.before)),
    "consumer": ("an op comes after", lambda case: bool(case.after)),
}


@cache
def all_traits() -> dict[str, str]:
    """Each trait's name, and how it reads after "only when"."""
    tables = [*(op.traits for op in op_types().values()), _TRAITS]
    return (
        {name: text for table in tables for name, (text, _) in table.items()}
        | {f"before:{name}": f"{name} comes before" for name in BEFORE}
        | {f"after:{name}": f"{name} comes after" for name in AFTER}
    )


def traits_of(case: Case, shape: Shape | None = None) -> set[str]:
    """`shape` narrows a dynamic case to the shape that failed."""
    if shape is not None and shape != case.shape:
        case = replace(case, shape=shape)
    return (
        {name for name, (_, holds) in _TRAITS.items() if holds(case)}
        | {name for name, (_, holds) in case.op.traits.items() if holds(case.op, case.shape)}
        | {f"before:{name}" for name in case.before}
        | {f"after:{name}" for name in case.after}
    )
