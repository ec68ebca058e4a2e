"""Describes in words the input shapes that a dynamically shaped program ran on (its "sweep")."""

from math import prod
from typing import Final

from padconform.support.text import listing
from padconform.values.case import shape_text
from padconform.values.op import Shape

#: Up to this many shapes are listed one by one. A backend that runs through a command such as
#: iree-run-module samples as many.
_LISTED_SHAPES: Final = 6


def describe_sample(chosen: int, total: int) -> str:
    return f"these are a sample of {chosen} of the sweep's {total:,} shapes"


def describe_shapes(shapes: list[Shape]) -> str:
    """Describe the shapes that were run, in words.

    A sweep is a product of size ranges, followed by the largest shape if the ranges were cut short.
    """
    if len(shapes) <= _LISTED_SHAPES:
        return listing(map(shape_text, shapes)) if len(shapes) > 1 else ""
    *rest, last = shapes
    lowest, highest = (tuple(map(pick, *rest)) for pick in (min, max))

    def box_size(up_to: Shape) -> int:
        return prod(high - low + 1 for low, high in zip(lowest, up_to, strict=True))

    start, end = f"from {shape_text(lowest)} to", tuple(map(max, highest, last))
    if len(shapes) == box_size(end):
        return f"every shape {start} {shape_text(end)}"
    if len(rest) == box_size(highest):
        return f"every shape {start} {shape_text(highest)}, and {shape_text(last)}"
    return f"some of the shapes {start} {shape_text(end)}"
