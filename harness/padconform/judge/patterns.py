"""Classifies the pattern in a wrong output, such as a shift, and describes it in a sentence.

Input values encode their positions, so a `Trace` knows where each output element was read from.
That fails if its `case`, the test program, does arithmetic, as a neighbour (an adjacent op) may.
A case's `sides` (by axis) and its op's `margins` (flat) both hold the low and high pad amounts.
"""

from dataclasses import dataclass
from typing import Final

import numpy as np

from padconform.judge.trace import Trace
from padconform.values.case import shape_text
from padconform.values.inputs import NOWHERE
from padconform.values.tensors import Array, numbers
from padconform.values.verdict import Diagnosis

#: Counted from the last axis.
_AXES: Final = ("column", "row", "layer")
_SIDES: Final = (("left", "right"), ("top", "bottom"), ("front", "back"))
#: Further regions only lengthen the message.
_MAX_SENTENCES: Final = 3


@dataclass(frozen=True)
class _Elements:
    """Some wrong elements. Each array has a row per axis and a column per element."""

    #: The coordinates in the output.
    at: Array
    #: -1 in the low border, 1 in the high border, otherwise 0.
    zone: Array
    #: The input coordinates that each element should have been read from, and was read from.
    expected: Array
    actual: Array
    #: One flag per element: whether it holds any input element. If not, `actual` means nothing.
    traced: Array
    #: Each element's column in the trace.
    columns: Array

    def where(self, chosen: Array) -> "_Elements":
        return _Elements(**{name: array[..., chosen] for name, array in vars(self).items()})


def diagnose(trace: Trace) -> tuple[Diagnosis, list[str]]:
    """Return the pattern of the wrong elements, and a sentence on each of the largest regions."""
    wrong = _wrong_elements(trace)
    # A region is the interior, one border or one corner. Each axis has three zones.
    region_of = np.ravel_multi_index(tuple(wrong.zone + 1), (3,) * len(wrong.zone))
    labels, sizes = np.unique(region_of, return_counts=True)
    regions = [wrong.where(region_of == labels[rank]) for rank in np.argsort(-sizes, kind="stable")]
    overall = _classify(trace, wrong)
    if overall is Diagnosis.NO_PATTERN:
        diagnoses = [_classify(trace, region) for region in regions]
    else:
        diagnoses = [overall] * len(regions)
    sentences = [
        f"{_describe_region(trace, region)}: {_describe_fault(trace, region, diagnosis)}"
        for region, diagnosis in zip(regions[:_MAX_SENTENCES], diagnoses, strict=False)
    ]
    if len(regions) > _MAX_SENTENCES:
        sentences.append(f"and {len(regions) - _MAX_SENTENCES} more of the borders and corners")
    return diagnoses[0] if len(set(diagnoses)) == 1 else Diagnosis.NO_PATTERN, sentences


def _wrong_elements(trace: Trace) -> _Elements:
    at = np.array(np.unravel_index(trace.flat, trace.output_shape))
    zone = np.zeros_like(at)
    if trace.bordered:  # The output is just the input with borders round it.
        for axis, (low, _) in trace.case.sides.items():
            zone[axis] = (at[axis] >= low + trace.input_shape[axis]) * 1 - (at[axis] < low)
    expected, actual = (
        np.array(np.unravel_index(np.maximum(source, 0), trace.input_shape))
        for source in (trace.expected_source, trace.actual_source)
    )
    return _Elements(
        at, zone, expected, actual, trace.actual_source != NOWHERE, np.arange(len(trace.flat))
    )


def _classify(trace: Trace, wrong: _Elements) -> Diagnosis:
    if trace.case.arithmetic:
        return Diagnosis.NO_PATTERN
    if wrong.traced.any():
        traced = wrong.where(wrong.traced)
        diagnosis = _classify_indexing(trace, traced)
        # Only a shift or a read in the wrong direction can also run outside the input.
        if wrong.traced.all() or diagnosis in (Diagnosis.SHIFTED, Diagnosis.NOT_REVERSED):
            return diagnosis
        if wrong.traced.mean() > 0.5:
            return Diagnosis.NO_PATTERN
        wrong = wrong.where(~wrong.traced)
    return Diagnosis.ALTERED if _roughly_right(trace, wrong) else Diagnosis.NOT_FROM_INPUT


def _roughly_right(trace: Trace, wrong: _Elements) -> bool:
    """Return whether each value is within a factor of two, on all inputs but the edge-case one."""
    with np.errstate(all="ignore"):
        expected, actual = (
            np.abs(numbers(values[:-1, wrong.columns], trace.case.dtype).astype(complex))
            for values in (trace.expected, trace.actual)
        )
        return bool(((actual >= expected / 2) & (actual <= expected * 2)).all())


def _classify_indexing(trace: Trace, wrong: _Elements) -> Diagnosis:
    """Name the indexing mistake behind elements that were read from the wrong input position."""
    leading = len(trace.input_shape) - trace.case.dims
    moved = wrong.actual != wrong.expected
    axes = [axis for axis in range(len(moved)) if moved[axis].any()]
    if not axes:
        return Diagnosis.NO_PATTERN
    if trace.bordered and min(trace.case.op.margins) >= 0 and _read_as_dense(trace, wrong):
        return Diagnosis.PACKED
    if axes[-1] < leading:
        return Diagnosis.WRONG_PLANE
    # A shift in memory wraps round at the end of each row and each plane.
    offsets = _flat_index(trace, wrong.actual) - _flat_index(trace, wrong.expected)
    fallback = Diagnosis.SHIFTED if np.ptp(offsets) == 0 else Diagnosis.NO_PATTERN
    if axes[0] < leading:
        return fallback
    if all(_unreversed(trace, wrong.where(moved[axis]), axis) for axis in axes):
        return Diagnosis.NOT_REVERSED
    if trace.bordered and all(
        _edge_repeated(trace, wrong.where(moved[axis]), axis) for axis in axes
    ):
        return Diagnosis.EDGE_REPEATED
    if all(np.ptp((wrong.actual - wrong.expected)[axis][moved[axis]]) == 0 for axis in axes):
        return Diagnosis.SHIFTED
    if trace.bordered and all(_filled(trace, wrong.where(moved[axis]), axis) for axis in axes):
        return Diagnosis.FILLED
    return fallback


def _flat_index(trace: Trace, indices: Array) -> Array:
    return np.asarray(np.ravel_multi_index(tuple(indices), trace.input_shape))


def _source_slices(trace: Trace, wrong: _Elements) -> tuple[Array, Array]:
    """Return the first index and the extents of the input slice that each element mirrors."""
    first = np.zeros_like(wrong.zone)
    extents = first + np.array(trace.input_shape)[:, None]
    for axis, (low, high) in trace.case.sides.items():
        size = trace.input_shape[axis]
        first[axis] = np.choose(wrong.zone[axis] + 1, [1, 0, size - 1 - high])
        extents[axis] = np.choose(wrong.zone[axis] + 1, [low, size, high])
    return first, extents


def _read_as_dense(trace: Trace, wrong: _Elements) -> bool:
    """Return whether each slice was read as one dense block from its first element on."""
    first, extents = _source_slices(trace, wrong)
    offset = np.zeros_like(first[0])
    for within, extent in zip(wrong.expected - first, extents, strict=True):
        offset = offset * extent + within
    return bool((_flat_index(trace, first) + offset == _flat_index(trace, wrong.actual)).all())


def _unreversed(trace: Trace, wrong: _Elements, axis: int) -> bool:
    """Return whether the input index rises along each border where it should fall."""
    expected, actual = wrong.expected[axis], wrong.actual[axis]
    if not trace.bordered:
        return bool(np.ptp(expected + actual) == 0 and np.ptp(expected) > 0)
    zone = wrong.zone[axis]
    low, high = trace.case.sides[axis]
    size = trace.input_shape[axis]
    # A forward read starts at the border's first source index, or at its last. Either way, the
    # expected and the actual index have a constant sum.
    for side, first, last in ((-1, 1, low), (1, size - 1 - high, size - 2)):
        sums = set((expected + actual)[zone == side].tolist())
        if not (sums <= {first + last} or sums <= {2 * last}):
            return False
    return bool(zone.all())


def _edge_repeated(trace: Trace, wrong: _Elements, axis: int) -> bool:
    """Return whether borders hold the edge throughout, or mirror with the edge included."""
    zone, actual = wrong.zone[axis], wrong.actual[axis]
    edge = np.where(zone < 0, 0, trace.input_shape[axis] - 1)
    mirrored = wrong.expected[axis] + zone
    return bool(zone.all() and ((actual == edge).all() or (actual == mirrored).all()))


def _filled(trace: Trace, wrong: _Elements, axis: int) -> bool:
    """Return whether each wrong border holds one element across its width.

    One border must be at least three wide, since in a narrower one this looks like a shift.
    """
    zone, widths = wrong.zone[axis], []
    for side, width in zip((-1, 1), trace.case.sides[axis], strict=True):
        if (on_side := zone == side).any():
            # The repeated element happens to be correct in at most one place.
            if np.ptp(wrong.actual[axis][on_side]) or len(set(wrong.at[axis][on_side])) < width - 1:
                return False
            widths.append(width)
    return bool(zone.all()) and max(widths) > 2


def _describe_region(trace: Trace, region: _Elements) -> str:
    zone = region.zone[::-1, 0]
    sides = [names[side > 0] for names, side in zip(_SIDES, zone.tolist(), strict=False) if side]
    if sides:
        name = "-".join(reversed(sides)) + (" border" if len(sides) == 1 else " corner")
    else:
        name = "interior" if trace.bordered else "output"
    spans = [
        f"{axis}s {indices.min()} to {indices.max()}" if np.ptp(indices) else f"{axis} {indices[0]}"
        for axis, indices in zip(_AXES[: trace.case.dims], region.at[::-1], strict=False)
    ]
    return ", ".join([name, *reversed(spans)])


def _describe_fault(trace: Trace, region: _Elements, diagnosis: Diagnosis) -> str:
    if diagnosis is Diagnosis.NO_PATTERN:
        if trace.case.arithmetic:
            return "no pattern fits, as a neighbour's arithmetic hides where values were read from"
        return "no pattern fits"
    if diagnosis in (Diagnosis.ALTERED, Diagnosis.NOT_FROM_INPUT) or not region.traced.any():
        return diagnosis if diagnosis is Diagnosis.ALTERED else Diagnosis.NOT_FROM_INPUT
    first = int(region.traced.argmax())
    at, expected, actual = (
        array[:, first] for array in (region.at, region.expected, region.actual)
    )
    moved = np.flatnonzero(expected != actual)
    if diagnosis is Diagnosis.WRONG_PLANE or len(at) != len(expected) or len(moved) != 1:
        example = f"{at.tolist()} holds input {actual.tolist()}, expected {expected.tolist()}"
    else:
        axis = int(moved[0])
        name = _AXES[min(len(at) - 1 - axis, len(_AXES) - 1)]
        example = f"{name} {at[axis]} holds input {name} {actual[axis]}, expected {expected[axis]}"
    pattern = "filled with one element" if diagnosis is Diagnosis.FILLED else str(diagnosis)
    if diagnosis is Diagnosis.SHIFTED:
        in_memory = _flat_index(trace, actual) - _flat_index(trace, expected)
        pattern += (
            f" by {(actual - expected).sum()}" if len(moved) == 1 else f" by {in_memory} in memory"
        )
    if diagnosis is Diagnosis.PACKED:
        extents = shape_text(tuple(_source_slices(trace, region)[1][:, first]))
        pattern += f", as if this {extents} slice of the input were contiguous in memory"
    outside = int((~region.traced).sum())
    return f"{pattern}; {example}" + (f"; {outside} hold no input element" if outside else "")
