"""Compares the outputs for one input shape with eager's, with one output in memory at a time.

A `Check` holds several inputs of that shape, and their expected outputs. A `Trace` maps output
elements back to the input positions that their values encode. A `MismatchLimit` bounds how wrong a
known fault may make the output, as in "only the borders are wrong".
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import Final

import numpy as np

from padconform.judge import damage
from padconform.judge.mismatch import LISTED, listing_of, picture_of, window_of
from padconform.judge.patterns import diagnose
from padconform.judge.signature import signature
from padconform.judge.trace import Trace
from padconform.values.case import Case, shape_text
from padconform.values.tensors import PIECE, Array, Check, Output, lanes, same_bytes
from padconform.values.verdict import Diagnosis, MismatchLimit, Outcome, Stage, Verdict

#: A diagnosis takes some 500 bytes for each element that it looks at.
_MAX_DIAGNOSED: Final = 2**18
#: The bytes of memory that was never written: zeros, or the executors' fill pattern.
_BLANK_BYTES: Final = ({0}, {0x5A})


def compare_outputs(
    case: Case, check: Check, outputs: Sequence[Output], at_length: bool
) -> Verdict | None:
    """Compare the outputs with eager's, and return a verdict, or None if they are right.

    Without `at_length`, a verdict on wrong values has a diagnosis, but no message or picture.
    """
    assert check.expected is not None
    wrong: Array | None = None
    first_wrong, input_changed = (0, np.zeros(0, np.int64)), False
    broken_limits: set[MismatchLimit] = set()
    for input_index in range(len(check.expected)):
        output, expected = outputs[input_index], check.expected[input_index]
        if output.element != (element := case.dtype.spec.mlir):
            message = f"the output is {output.element}, expected {element}"
            return _mismatch(Diagnosis.WRONG_DTYPE, message)
        if output.shape != (shape := expected.shape):
            message = f"the output is {shape_text(output.shape)}, expected {shape_text(shape)}"
            return _mismatch(Diagnosis.WRONG_SHAPE, message)
        input_changed |= output.input_changed
        if not same_bytes(expected, output.data):
            differs = (lanes(expected) != lanes(output.array(case.dtype))).any(axis=-1).reshape(-1)
            if not damage.is_mirrored(case, output.array(case.dtype)):
                broken_limits.add(MismatchLimit.MIRRORED)
            if wrong is None:
                wrong, first_wrong = differs, (input_index, _sample_indices(differs, 1, LISTED))
            wrong |= differs
        del output, expected
    if wrong is None:
        message = "the output is right, but the input was changed"
        return _mismatch(Diagnosis.INPUT_CHANGED, message) if input_changed else None

    total, (input_index, listed) = int(np.count_nonzero(wrong)), first_wrong
    sample = _sample_indices(wrong, ceil(total / _MAX_DIAGNOSED), _MAX_DIAGNOSED)
    shown = np.concatenate([listed, window_of(shape, listed[0]).ravel()]) if at_length else listed
    # One trace holds the elements to diagnose, then those to list, then the picture's window.
    flat = np.concatenate([sample, shown])
    wanted = np.array([check.expected[index].reshape(-1)[flat] for index in range(len(outputs))])
    actual, constant = _gather(case, outputs, flat)
    trace = Trace(case, check.shape, shape, flat, wanted, actual)
    if constant:
        value = trace.value(actual, 0, 0)
        diagnosis, sentences = Diagnosis.CONSTANT, [f"every element is {value}, for every input"]
    else:
        diagnosis, sentences = diagnose(trace.part(slice(len(sample))))
    broken_limits |= {MismatchLimit.INPUT_KEPT} if input_changed else set()
    if len(sample) == total:
        broken_limits.update(damage.exceeded(trace.part(slice(total))))
    else:
        for piece in _traces(trace, check, outputs, wrong):
            broken_limits.update(damage.exceeded(piece))
    verdict = _mismatch(diagnosis, "")
    verdict = replace(verdict, exceeds={signature(verdict): tuple(sorted(broken_limits))})
    if not at_length:
        return verdict
    if len(sample) < total:
        sentences.append(f"that is from a sample of {len(sample):,} of the wrong elements")
    lines = [f"{total:,} of {wrong.size:,} elements differ", *sentences]
    listing = trace.part(slice(len(sample), len(sample) + len(listed)))
    window = trace.part(slice(len(sample) + len(listed), None))
    return replace(
        verdict,
        message="\n".join([*lines, *listing_of(listing, input_index)]),
        failing_input=input_index,
        picture=picture_of(window, window_of(shape, listed[0]).shape, input_index),
    )


def _traces(base: Trace, check: Check, outputs: Sequence[Output], wrong: Array) -> Iterator[Trace]:
    """Yield all the wrong elements of a large output, a piece at a time."""
    assert check.expected is not None
    expected, actual = [], []
    for index in range(len(outputs)):
        expected.append(check.expected[index].reshape(-1)[wrong])
        actual.append(outputs[index].array(base.case.dtype).reshape(-1)[wrong])
    done = 0
    for start in range(0, len(wrong), _MAX_DIAGNOSED):
        flat = start + np.flatnonzero(wrong[start : start + _MAX_DIAGNOSED])
        columns, done = slice(done, done + len(flat)), done + len(flat)
        wanted, got = (np.array([row[columns] for row in rows]) for rows in (expected, actual))
        yield replace(base, flat=flat, expected=wanted, actual=got)


def _mismatch(diagnosis: Diagnosis, message: str) -> Verdict:
    return Verdict(
        outcome=Outcome.MISMATCH, stage=Stage.COMPARE, diagnosis=diagnosis, message=message
    )


def _sample_indices(flags: Array, step: int, limit: int) -> Array:
    """Return the indices of every `step`th flag that is set, up to `limit` of them."""
    chunks, count = [], 0
    for start in range(0, len(flags), PIECE):
        chunks.append(start + np.flatnonzero(flags[start : start + PIECE])[::step][: limit - count])
        count += len(chunks[-1])
    return np.concatenate(chunks)


def _gather(case: Case, outputs: Sequence[Output], flat: Array) -> tuple[Array, bool]:
    """Return each output's values at `flat`, and whether all hold one constant.

    Memory that was never written does not count as a constant.
    """
    rows, firsts, uniform = [], set(), True
    for index in range(len(outputs)):
        values = outputs[index].array(case.dtype).reshape(-1)
        rows.append(values[flat])
        firsts.add(values[:1].tobytes())
        uniform = uniform and same_bytes(values[1:], values[:-1])
        del values
    return np.array(rows), uniform and len(firsts) == 1 and set(firsts.pop()) not in _BLANK_BYTES
