"""How an output is wrong, for a program that need no longer be a pad."""

from dataclasses import dataclass

import numpy as np

from padconform.triage.specimen import Spelled
from padconform.values.result import Diagnosis
from padconform.values.tensors import Array


@dataclass(frozen=True)
class Pattern:
    """Two faults with other diagnoses differ in this. A value stands for its place in the input."""

    #: None if the wrong elements are others of the input.
    kind: Diagnosis | None
    #: Whether they run the other way than they should, repeat one element, or are all equally far.
    backwards: bool = False
    repeats: bool = False
    shifted: bool = False


def _places(tensor: Spelled, known: Array) -> Array:
    """-1 for a value that is not known."""
    places = {value.tobytes(): at for at, value in reversed(list(enumerate(known)))}
    found = [places.get(value.tobytes(), -1) for value in tensor.array.reshape(-1)]
    return np.reshape(found, tensor.array.shape)


def pattern_of(source: Spelled, expected: Spelled, actual: Spelled) -> Pattern:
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
        pair = [np.moveaxis(each, axis, 0) for each in (wanted, found, wrong, traced)]
        should, does = (np.diff(each, axis=0) for each in pair[:2])
        here = (pair[2][1:] | pair[2][:-1]) & pair[3][1:] & pair[3][:-1] & (should != 0)
        backwards |= bool((here & (does == -should)).any())
        repeats |= bool((here & (does == 0) & pair[2][1:] & pair[2][:-1]).any())
    if (wrong & traced).any():
        steps = (found - wanted)[wrong & traced]
        return Pattern(None, backwards, repeats, not backwards and bool(np.ptp(steps) == 0))
    with np.errstate(all="ignore"):
        ours, theirs = (np.abs(each.values[wrong].astype(complex)) for each in (expected, actual))
        resembles = ((theirs >= ours / 2) & (theirs <= ours * 2)).all()
    return Pattern(Diagnosis.ALTERED if resembles else Diagnosis.NOT_FROM_INPUT)
