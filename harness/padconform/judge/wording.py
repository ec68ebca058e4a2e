"""The words that a stored result keeps for the input shapes of its sweep."""

from math import prod
from typing import Final

from padconform.support.text import listing
from padconform.values.case import shape_text
from padconform.values.op import Shape

#: As many as a backend behind `run_module` takes of a sweep.
_LISTED_SHAPES: Final = 6


def describe_sample(chosen: int, total: int) -> str:
    return f"these are a sample of {chosen} of the sweep's {total:,} shapes"


def describe_shapes(shapes: list[Shape]) -> str:
    """Describe the shapes that were run, in words.

    A sweep is a box of shapes, and then the case's own if the limits cut the box short.
    """
    if len(shapes) <= _LISTED_SHAPES:
        return listing(map(shape_text, shapes)) if len(shapes) > 1 else ""
    *rest, own = shapes
    least, most = (tuple(map(pick, *rest)) for pick in (min, max))

    def box_size(up_to: Shape) -> int:
        return prod(high - low + 1 for low, high in zip(least, up_to, strict=True))

    start, end = f"from {shape_text(least)} to", tuple(map(max, most, own))
    if len(shapes) == box_size(end):
        return f"every shape {start} {shape_text(end)}"
    if len(rest) == box_size(most):
        return f"every shape {start} {shape_text(most)}, and {shape_text(own)}"
    return f"some of the shapes {start} {shape_text(end)}"
