"""Where each output element was read from."""

from dataclasses import dataclass
from typing import Final

import numpy as np

from padconform.values.case import Case
from padconform.values.op import Shape
from padconform.values.tensors import Array, lanes, numbers

#: The source of an element that holds no input element.
NOWHERE: Final = -1
_MIX: Final = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Trace:
    """A wrong output. The arrays of values have one entry per run on their first axis."""

    case: Case
    input_shape: Shape
    expected: Array
    actual: Array
    #: Per run and output element, whether its bits differ.
    differs: Array
    #: Per output element, the flat input index that it should hold, and that it does hold.
    expected_source: Array
    actual_source: Array

    @property
    def wrong(self) -> Array:
        return np.asarray(self.differs.any(axis=0))

    @property
    def run(self) -> int:
        """The first run that went wrong: the one whose values are shown."""
        return int(self.differs.reshape(len(self.differs), -1).any(axis=1).argmax())

    @property
    def bare(self) -> bool:
        """Whether output and input coordinates are related by the op under test alone."""
        return not (self.case.before or self.case.after)

    @property
    def bordered(self) -> bool:
        """Whether the output is the input with borders round it."""
        return self.bare and bool(self.case.sides)

    def value(self, values: Array, index: Shape, run: int) -> str:
        """The last run holds awkward bits, which only their hexadecimal tells apart."""
        element = values[(run, *index)]
        number = numbers(np.array([element]), self.case.dtype)[0]
        if self.case.dtype.is_integer:
            return str(number)
        if run < len(values) - 1 or self.case.arithmetic:
            return f"{number:.10g}"
        bits = ":".join(f"0x{lane:0{2 * lane.itemsize}x}" for lane in lanes(np.array(element)))
        return f"{number:.4g} ({bits})"

    def source(self, flat: int) -> str:
        if flat == NOWHERE:
            return ""
        return str([int(each) for each in np.unravel_index(flat, self.input_shape)])


def trace(case: Case, inputs: Array, expected: Array, actual: Array) -> Trace:
    differs = (lanes(expected) != lanes(actual)).any(axis=-1)
    if case.arithmetic:
        sources = [np.full(expected.shape[1:], NOWHERE)] * 2
    else:
        keys = _keys(inputs).reshape(-1)
        order = np.argsort(keys)
        sources = [_find(_keys(each), keys[order], order) for each in (expected, actual)]
    return Trace(case, inputs.shape[1:], expected, actual, differs, *sources)


def _keys(runs: Array) -> Array:
    """One number per element, from its bits in every run."""
    keys = np.zeros(runs.shape[1:], np.uint64)
    for run in lanes(runs):
        for lane in np.moveaxis(run, -1, 0):
            keys = (keys ^ lane) * _MIX
            keys ^= keys >> np.uint64(29)
    return keys


def _find(wanted: Array, keys: Array, order: Array) -> Array:
    place = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
    return np.where(keys[place] == wanted, order[place], NOWHERE)
