"""Defines traits: named properties of a case (a test program with its input), such as "dynamic".

The entry for a known fault names traits to limit which failures it explains. Reports group by them.
"""

from collections.abc import Callable
from math import prod
from typing import Final

from padconform.values.case import Case
from padconform.values.op import Entry, Shape

#: Above this, an index no longer fits 16 bits, and a GPU's grid no longer fits one axis.
_LARGE: Final = 65535

#: The traits of any op. Each has a phrase that completes "only when ...", and a predicate.
CASE_TRAITS: Final[dict[str, tuple[str, Callable[[Case, Shape], bool]]]] = {
    "static": ("shapes are static", lambda case, _: not case.dynamic),
    "dynamic": ("shapes are dynamic", lambda case, _: case.dynamic),
    "functional": ("the entry point is F.pad", lambda case, _: case.entry is Entry.FUNCTIONAL),
    "onnx": ("the program is an ONNX graph", lambda case, _: case.entry.is_onnx),
    "run-time-pads": ("the pads are an input", lambda case, _: bool(case.further_inputs)),
    "computed-pads": (
        "constants make the pads",
        lambda case, _: case.entry is Entry.ONNX_COMPUTED_PADS,
    ),
    "minus-one": ("a size is stored as -1", lambda case, _: case.entry is Entry.ONNX_MINUS_ONE),
    "batched": ("there is a batch axis", lambda case, _: case.batched),
    "rank-too-high": ("the rank is too high", lambda case, shape: len(shape) > case.dims + 2),
    "empty-input": ("the input is empty", lambda _, shape: 0 in shape),
    "large": (f"the input has over {_LARGE:,} elements", lambda _, shape: prod(shape) > _LARGE),
    "producer": ("an op comes before", lambda case, _: bool(case.before)),
    "consumer": ("an op comes after", lambda case, _: bool(case.after)),
}


def traits_of(case: Case, shape: Shape | None = None) -> set[str]:
    """Return a case's traits. `shape` narrows a dynamic case to the shape that failed."""
    shape = case.shape if shape is None else shape
    return (
        {name for name, (_, holds) in CASE_TRAITS.items() if holds(case, shape)}
        | {name for name, (_, holds) in case.op.traits.items() if holds(case.op, shape)}
        | {f"before:{name}" for name in case.before}
        | {f"after:{name}" for name in case.after}
    )
