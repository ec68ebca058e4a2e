"""Shows a wrong output: its first wrong elements, and a picture of those around them.

A `Trace` holds some output elements, with their expected and actual values for each test input.
An element's source is the input position that its value was copied from.
"""

from collections.abc import Callable, Iterator
from typing import Final, TypeVar

import numpy as np

from padconform.judge.trace import Trace
from padconform.values.op import Shape
from padconform.values.tensors import Array, lanes
from padconform.values.verdict import Picture

T = TypeVar("T")

#: How many wrong elements a message lists.
LISTED: Final = 5
#: Rows and columns of a picture: three of them fit side by side on a laptop.
_WINDOW: Final = (12, 12)


def listing_of(trace: Trace, input_index: int) -> Iterator[str]:
    """Yield a line for each element of `trace`, with its values for one of the inputs."""
    for column, flat in enumerate(trace.flat):
        index = [int(coordinate) for coordinate in np.unravel_index(flat, trace.output_shape)]
        expected = trace.value(trace.expected, column, input_index)
        actual = trace.value(trace.actual, column, input_index)
        yield f"at {index}: expected {expected}, found {actual}"


def window_of(shape: Shape, flat: int) -> Array:
    """Return the flat indices, in rows, of a window on the last two axes around one element."""
    first = np.unravel_index(flat, shape)
    spans = [
        np.arange(
            start := max(0, min(int(at) - extent // 3, size - extent)), min(size, start + extent)
        )
        for at, size, extent in zip(first[-2:], shape[-2:], _WINDOW, strict=False)
    ]
    return np.atleast_2d(np.ravel_multi_index((*first[:-2], *np.ix_(*spans)), shape))


def picture_of(trace: Trace, extents: Shape, input_index: int) -> Picture:
    """Build the picture of a window. `trace` holds its elements, in `extents` rows and columns."""
    rows, columns = extents

    def grid(element: Callable[[int], T]) -> list[list[T]]:
        return [
            [element(row * columns + column) for column in range(columns)] for row in range(rows)
        ]

    expected, actual = (lanes(values[input_index]) for values in (trace.expected, trace.actual))
    interior = None
    if trace.bordered:  # The output is the input with borders, whose widths are the `margins`.
        left, _, top = (*trace.case.op.margins, 0)[:3]
        height, width = (1, *trace.input_shape)[-2:]
        interior = (top, left, height, width)
    return Picture(
        origin=tuple(map(int, np.unravel_index(trace.flat[0], trace.output_shape))),
        interior=interior,
        expected=grid(lambda index: trace.value(trace.expected, index, input_index)),
        actual=grid(lambda index: trace.value(trace.actual, index, input_index)),
        expected_from=grid(lambda index: trace.source(trace.expected_source[index])),
        actual_from=grid(lambda index: trace.source(trace.actual_source[index])),
        wrong=grid(lambda index: bool((expected[index] != actual[index]).any())),
    )
