"""Named properties of a case. Findings are scoped by them, and the report breaks down by them."""

from collections.abc import Callable
from dataclasses import replace
from math import prod
from typing import Final

from padconform.values.case import Case
from padconform.values.op import Entry, Shape

#: Where an index no longer fits 16 bits, and a GPU's grid no longer fits one axis.
_LARGE: Final = 65535

#: The traits of any case, whatever its op: how each reads after "only when", and its test.
CASE_TRAITS: Final[dict[str, tuple[str, Callable[[Case], bool]]]] = {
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


def traits_of(case: Case, shape: Shape | None = None) -> set[str]:
    """`shape` narrows a dynamic case to the shape that failed."""
    if shape is not None and shape != case.shape:
        case = replace(case, shape=shape)
    return (
        {name for name, (_, holds) in CASE_TRAITS.items() if holds(case)}
        | {name for name, (_, holds) in case.op.traits.items() if holds(case.op, case.shape)}
        | {f"before:{name}" for name in case.before}
        | {f"after:{name}" for name in case.after}
    )
