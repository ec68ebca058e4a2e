"""How an output is wrong, for a program that need no longer be a pad."""

from dataclasses import dataclass

import numpy as np

from padconform.triage.specimen import PrintableTensor
from padconform.values.tensors import Array
from padconform.values.verdict import Diagnosis


@dataclass(frozen=True)
class Pattern:
    """The way in which an output is wrong. Faults with different diagnoses differ in this.

    A value stands for its place in the input.
    """

    #: None if the wrong elements are others of the input.
    kind: Diagnosis | None
    #: Whether they run the other way than they should, repeat one element, or are all equally far.
    backwards: bool = False
    repeats: bool = False
    shifted: bool = False


def _places(tensor: PrintableTensor, known: Array) -> Array:
    """Return each element's first index in `known`, or -1 for a value that is not there."""
    places = {value.tobytes(): index for index, value in reversed(list(enumerate(known)))}
    found = [places.get(value.tobytes(), -1) for value in tensor.array.reshape(-1)]
    return np.reshape(found, tensor.array.shape)


def pattern_of(
    source: PrintableTensor, expected: PrintableTensor, actual: PrintableTensor
) -> Pattern:
    if actual.type != expected.type:
        other_shape = actual.array.shape != expected.array.shape
        return Pattern(Diagnosis.WRONG_SHAPE if other_shape else Diagnosis.WRONG_DTYPE)
    known = np.concatenate(
        [source.array.reshape(-1), expected.array.reshape(-1)],
        dtype=expected.array.dtype,
        casting="unsafe",
    )
    wanted, found = _places(expected, known), _places(actual, known)
    wrong, traced = wanted != found, found >= 0
    backwards = repeats = False
    for axis in range(wanted.ndim):
        along = [np.moveaxis(array, axis, 0) for array in (wanted, found, wrong, traced)]
        wanted_step, found_step = (np.diff(array, axis=0) for array in along[:2])
        here = (along[2][1:] | along[2][:-1]) & along[3][1:] & along[3][:-1] & (wanted_step != 0)
        backwards |= bool((here & (found_step == -wanted_step)).any())
        repeats |= bool((here & (found_step == 0) & along[2][1:] & along[2][:-1]).any())
    if (wrong & traced).any():
        steps = (found - wanted)[wrong & traced]
        return Pattern(None, backwards, repeats, not backwards and bool(np.ptp(steps) == 0))
    with np.errstate(all="ignore"):
        ours, theirs = (
            np.abs(tensor.values[wrong].astype(complex)) for tensor in (expected, actual)
        )
        resembles = ((theirs >= ours / 2) & (theirs <= ours * 2)).all()
    return Pattern(Diagnosis.ALTERED if resembles else Diagnosis.NOT_FROM_INPUT)
