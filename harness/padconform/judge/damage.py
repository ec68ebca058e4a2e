"""Checks a wrong output against each `MismatchLimit`, such as "only the borders are wrong".

The entry for a known fault names such limits, so that it excuses only the errors it describes.
A `Trace` holds the wrong elements, with the input position that each should and does come from.
Its `case` is the test program: `after` names the ops that follow the pad, `margins` lists the pad's
amounts, and `sides` pairs them by axis. It is `arithmetic` if some op in it computes new values.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

import numpy as np

from padconform.judge.trace import Trace
from padconform.values.case import Case
from padconform.values.inputs import NOWHERE
from padconform.values.neighbours import AFTER
from padconform.values.tensors import Array, lanes, numbers
from padconform.values.verdict import MismatchLimit

#: A leaky ReLU divides negative inputs by 4. No other op beside the pad produces a fraction.
_FINEST_DENOMINATOR: Final = 4
_WORD_BYTES: Final = 4


def exceeded(trace: Trace) -> Iterator[MismatchLimit]:
    """Yield each limit that these wrong elements break. One that does not apply is not broken."""
    with np.errstate(all="ignore"):
        yield from (limit for limit, holds in _LIMIT_HOLDS.items() if not holds(trace))


def is_mirrored(case: Case, output: Array) -> bool:
    """Return whether the borders of an output reflect its own interior, where they should."""
    if case.after or not case.sides or min(case.op.margins) < 0 or not output.size:
        return True
    for axis, (low, high) in case.op.sides(output.ndim).items():
        size = output.shape[axis]
        sources = np.pad(np.arange(low, size - high), (low, high), mode="reflect")
        borders = np.flatnonzero(sources != np.arange(size))
        if output.take(borders, axis).tobytes() != output.take(sources[borders], axis).tobytes():
            return False
    return True


def _differing(trace: Trace) -> tuple[Array, Array]:
    """Return the expected and the actual numbers, for each input in which an element is wrong."""
    differs = (lanes(trace.expected) != lanes(trace.actual)).any(axis=-1)
    dtype = trace.case.dtype
    return numbers(trace.expected[differs], dtype), numbers(trace.actual[differs], dtype)


def _only_borders_wrong(trace: Trace) -> bool:
    if not trace.bordered:  # The output is not simply the input with borders.
        return True
    index, inside = np.unravel_index(trace.flat, trace.output_shape), np.ones(len(trace.flat), bool)
    for axis, (low, _) in trace.case.sides.items():
        inside &= (index[axis] >= low) & (index[axis] < low + trace.input_shape[axis])
    return not inside.any()


def _all_from_input(trace: Trace) -> bool:
    return trace.case.arithmetic or bool((trace.actual_source != NOWHERE).all())


def _all_shifted_by_one(trace: Trace) -> bool:
    if trace.case.arithmetic:
        return True
    size, width = np.prod(trace.input_shape), trace.input_shape[-1]
    # The last row's read runs past the input. With several rows, that whole row may be wrong.
    beyond = trace.expected_source >= (size - width if size > width else size - 1)
    return bool((beyond | (trace.actual_source == trace.expected_source + 1)).all())


def _only_special_floats(trace: Trace, negative_zero: bool = False) -> bool:
    spec = trace.case.dtype.spec
    if not spec.mantissa or trace.case.dtype.is_complex:
        return False
    expected, actual = _differing(trace)
    exponent_bits = 8 * trace.expected.itemsize - 1 - spec.mantissa
    is_subnormal = np.abs(expected.astype(np.float64)) < 2.0 ** (2 - 2 ** (exponent_bits - 1))
    flushed = (
        is_subnormal & ((expected != 0) | (negative_zero & np.signbit(expected))) & (actual == 0)
    )
    return bool((flushed | (np.isnan(expected) & np.isnan(actual))).all())


def _all_zero(trace: Trace) -> bool:
    if sum(AFTER[name].arithmetic for name in trace.case.after) > 1:
        return True  # The second op turns the first one's zeros into other values.
    return not _differing(trace)[1].any()


def _no_new_fractions(trace: Trace) -> bool:
    if not trace.case.arithmetic or trace.case.dtype.is_complex:
        return True
    actual = _differing(trace)[1].astype(np.float64) * _FINEST_DENOMINATOR
    return bool((np.isnan(actual) | (actual == np.round(actual))).all())


def _only_last_word_wrong(trace: Trace) -> bool:
    per_word = max(1, _WORD_BYTES // trace.expected.itemsize)
    in_output = trace.flat >= np.prod(trace.output_shape) // per_word * per_word
    in_input = trace.expected_source >= np.prod(trace.input_shape) // per_word * per_word
    return not trace.bare or bool((in_output | in_input).all())  # Bare: no op is around the pad.


_LIMIT_HOLDS: Final[dict[MismatchLimit, Callable[[Trace], bool]]] = {
    MismatchLimit.BORDERS: _only_borders_wrong,
    MismatchLimit.MISPLACED: _all_from_input,
    MismatchLimit.SHIFTED: _all_shifted_by_one,
    MismatchLimit.SPECIAL_FLOATS: _only_special_floats,
    MismatchLimit.SPECIAL_FLOATS_AND_SIGNS: partial(_only_special_floats, negative_zero=True),
    MismatchLimit.ZEROS: _all_zero,
    MismatchLimit.WHOLE: _no_new_fractions,
    MismatchLimit.LAST_WORD: _only_last_word_wrong,
}
