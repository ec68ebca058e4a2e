"""Traces elements of a wrong output back to the input positions that their values encode."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from padconform.values.case import Case
from padconform.values.inputs import NOWHERE, Inputs
from padconform.values.op import Shape
from padconform.values.tensors import Array, lanes, numbers


@dataclass(frozen=True)
class Trace:
    """Some elements of an output. The values have a row per input and a column per element."""

    #: The test program: the op under test, and any ops `before` and `after` it.
    case: Case
    input_shape: Shape
    output_shape: Shape
    #: The elements' flat indices in the output.
    flat: Array
    expected: Array
    actual: Array

    def part(self, columns: slice) -> "Trace":
        expected, actual = self.expected[:, columns], self.actual[:, columns]
        return replace(self, flat=self.flat[columns], expected=expected, actual=actual)

    @cached_property
    def expected_source(self) -> Array:
        """The flat input index that each element should hold."""
        return self._sources(self.expected)

    @cached_property
    def actual_source(self) -> Array:
        """The flat input index that each element does hold, or `NOWHERE`."""
        return self._sources(self.actual)

    def _sources(self, values: Array) -> Array:
        if self.case.arithmetic:  # Some op computes new values, which encode no position.
            return np.full(len(self.flat), NOWHERE)
        return Inputs(self.input_shape, self.case.dtype).positions(values)

    @property
    def bare(self) -> bool:
        """Whether output and input coordinates are related by the op under test alone."""
        return not (self.case.before or self.case.after)

    @property
    def bordered(self) -> bool:
        """Whether the output is the input with borders round it."""
        return self.bare and bool(self.case.sides)

    def value(self, values: Array, column: int, input_index: int) -> str:
        """Format one element's value for one of the inputs.

        The last input holds special bit patterns, which only their hexadecimal tells apart.
        """
        element = values[input_index, column]
        shown = numbers(np.array([element]), self.case.dtype)[0]
        if self.case.dtype.is_integer:
            return str(shown)
        if input_index < len(values) - 1 or self.case.arithmetic:
            return f"{shown:.10g}"
        bits = ":".join(f"0x{lane:0{2 * lane.itemsize}x}" for lane in lanes(np.array(element)))
        return f"{shown:.4g} ({bits})"

    def source(self, flat: int) -> str:
        if flat == NOWHERE:
            return ""
        return str([int(coordinate) for coordinate in np.unravel_index(flat, self.input_shape)])
