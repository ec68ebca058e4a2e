"""Classifies how an output is wrong, for a reduced program that may no longer be a pad."""

from dataclasses import dataclass

import numpy as np

from padconform.triage.specimen import PrintableTensor
from padconform.values.tensors import Array
from padconform.values.verdict import Diagnosis


@dataclass(frozen=True)
class Pattern:
    """The way in which an output is wrong, used to tell one miscompile from another.

    Each value is identified by its position in the input.
    """

    #: None if wrong elements are input values in the wrong place.
    kind: Diagnosis | None
    #: Whether they run in reverse order, repeat one element, or are all off by the same distance.
    backwards: bool = False
    repeats: bool = False
    shifted: bool = False


def _positions(tensor: PrintableTensor, values: Array) -> Array:
    """Return each element's first index in `values`, or -1 for a value that is not there."""
    first_index = {value.tobytes(): index for index, value in reversed(list(enumerate(values)))}
    positions = [first_index.get(value.tobytes(), -1) for value in tensor.array.reshape(-1)]
    return np.reshape(positions, tensor.array.shape)


def pattern_of(
    source: PrintableTensor, expected: PrintableTensor, actual: PrintableTensor
) -> Pattern:
    """Classify how `actual` differs from `expected`, by tracing their values back to `source`."""
    if actual.type != expected.type:
        other_shape = actual.array.shape != expected.array.shape
        return Pattern(Diagnosis.WRONG_SHAPE if other_shape else Diagnosis.WRONG_DTYPE)
    known_values = np.concatenate(
        [source.array.reshape(-1), expected.array.reshape(-1)],
        dtype=expected.array.dtype,
        casting="unsafe",
    )
    expected_at, actual_at = _positions(expected, known_values), _positions(actual, known_values)
    wrong, traced = expected_at != actual_at, actual_at >= 0
    backwards = repeats = False
    for axis in range(expected_at.ndim):
        # Compare adjacent elements where both are traced to a position and either is wrong.
        along = [np.moveaxis(array, axis, 0) for array in (expected_at, actual_at, wrong, traced)]
        expected_step, actual_step = (np.diff(array, axis=0) for array in along[:2])
        suspect = (
            (along[2][1:] | along[2][:-1]) & along[3][1:] & along[3][:-1] & (expected_step != 0)
        )
        backwards |= bool((suspect & (actual_step == -expected_step)).any())
        repeats |= bool((suspect & (actual_step == 0) & along[2][1:] & along[2][:-1]).any())
    if (wrong & traced).any():
        offsets = (actual_at - expected_at)[wrong & traced]
        return Pattern(None, backwards, repeats, not backwards and bool(np.ptp(offsets) == 0))
    with np.errstate(all="ignore"):
        expected_abs, actual_abs = (
            np.abs(tensor.values[wrong].astype(complex)) for tensor in (expected, actual)
        )
        is_close = ((actual_abs >= expected_abs / 2) & (actual_abs <= expected_abs * 2)).all()
    return Pattern(Diagnosis.ALTERED if is_close else Diagnosis.NOT_FROM_INPUT)
