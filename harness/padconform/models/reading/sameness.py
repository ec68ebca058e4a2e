"""Checks a rewritten model against the original, in eager or onnxruntime (the "reference").

Their outputs are usually identical bit for bit. They may differ, since the reference can round
other ops differently in a changed graph, and only a pad's replacement is exact. If they differ,
each old op is run beside its replacement, on the very same input.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final

import numpy as np

from padconform.judge import closeness
from padconform.models.file import ModelFile
from padconform.models.reader import SIZES, InputFill, Model, Origin, Rewritten, Sample, Trace
from padconform.models.reading.inputs import tensor_of
from padconform.models.wording import describe_inputs
from padconform.rewrite.outcome import Replacement, RewriteError
from padconform.support.text import count
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array
from padconform.values.verdict import Outcome

#: Rounding can move an `argmax` or a threshold. This share of an output's integers may differ.
_MAX_FLIPPED: Final = 0.01


def write_rewritten(load: Callable[[ModelFile], Model], file: ModelFile, out: Path) -> Rewritten:
    """Write the rewritten copy to `out`, and raise `Stopped` unless it is the same model."""
    try:
        programs = load(file).save_rewritten(out)
    except RewriteError as error:
        raise Stopped(Outcome.ERROR, str(error)) from None
    samples, unchecked, distance = list[Origin | None](), list[str](), 0.0
    for name, replaced in programs.items():
        if not replaced:
            continue
        model, copy = (load(replace(file, path=path, program=name)) for path in (file.path, out))
        op_names = [replacement.old for replacement in replaced if replacement.old]
        unchecked += copy.unchecked_guards(rewrites=False)
        for sample, expected in _accepted_samples(model, op_names):
            samples.append(sample.with_origin(program=name if len(programs) > 1 else "").origin)
            inputs = describe_inputs(samples[-1])
            try:
                actual = copy.traced(sample, op_names)
            except Stopped as stopped:
                problem = f"the rewritten model fails on {inputs}: {stopped.message}"
                raise Stopped(Outcome.ERROR, problem) from None
            try:
                distance = max(distance, _distance(model, sample, op_names, expected, actual))
            except _Mismatch as difference:
                problem = f"in {file.format.reference}, {difference}, on {inputs}"
                raise Stopped(Outcome.MISMATCH, problem) from None
    kinds = Counter(replacement.kind for replaced in programs.values() for replacement in replaced)
    return Rewritten(dict(kinds), samples, distance, unchecked)


class _Mismatch(Exception):
    """The copy cannot be shown to match the original. The message says why."""


def _distance(
    model: Model, sample: Sample, op_names: Sequence[str], expected: Trace, actual: Trace
) -> float:
    """Return the outputs' relative distance, and raise unless rounding can explain it."""
    if _same_trace(expected, actual):
        return 0
    if not _same_trace(expected, model.traced(sample, op_names)):
        raise _Mismatch("it differs from run to run")
    replaced, combined = model.side_by_side(sample)
    for replacement in replaced:
        old, new = combined.results.get(replacement.old), combined.results.get(replacement.new)
        if old is not None and new is not None and not _agree(replacement, old, new):
            raise _Mismatch(f"the rewritten model differs from it in {replacement.layer}")
    layouts = (
        [(array.shape, array.dtype) for array in _arrays(trace, expected)]
        for trace in (expected, actual)
    )
    if next(layouts) != next(layouts):
        raise _Mismatch("the rewritten model differs from it in a shape or a type")
    low_precision = any(node.low_precision for node in model.graph().nodes)
    distance = max(map(_relative_error, expected.outputs, actual.outputs), default=0)
    if distance > closeness.default_tolerance(sample.inputs, low_precision):
        raise _Mismatch(
            f"the rewritten model differs from it by {distance:.1e} of its largest output"
        )
    return distance


def _arrays(trace: Trace, like: Trace) -> list[Array]:
    """Return a run's outputs, and those of its ops' results that `like` has too."""
    return [
        *trace.outputs,
        *(trace.results[name] for name in like.results if name in trace.results),
    ]


def _same_trace(first: Trace, second: Trace) -> bool:
    left, right = _arrays(first, first), _arrays(second, first)
    return len(left) == len(right) and all(map(_same_bits, left, right))


def _same_bits(first: Array, second: Array) -> bool:
    if (first.shape, first.dtype) != (second.shape, second.dtype):
        return False
    return (
        np.array_equal(first, second)
        if first.dtype == object
        else first.tobytes() == second.tobytes()
    )


def _agree(replacement: Replacement, old: Array, new: Array) -> bool:
    if replacement.kind.is_pad:
        return _same_bits(old, new)
    return _relative_error(old, new) <= closeness.default_tolerance(
        [tensor_of(old)], low_precision=False
    )


def _relative_error(expected: Array, actual: Array) -> float:
    if _same_bits(expected, actual):
        return 0
    if expected.dtype.kind in "biuO" and (flipped := np.mean(expected != actual)) <= _MAX_FLIPPED:
        return float(flipped * closeness.TOLERANCE)
    if expected.dtype == object:
        return np.inf
    return closeness.distance([tensor_of(expected)], [tensor_of(actual)]).relative_error


def _accepted_samples(model: Model, names: Sequence[str]) -> Iterator[tuple[Sample, Trace]]:
    """Yield inputs that the model accepts, at up to `SIZES` sizes, each with the run's results."""
    other_shapes, refusal = model.other_shapes(), ""
    needed = SIZES if other_shapes else 1
    shapes_run: set[object] = set()
    for shapes in [*model.shapes()[:1], *other_shapes]:
        for input_fill in InputFill:
            try:
                sample = model.sample_of(shapes, input_fill)
                if sample.shapes in shapes_run:
                    break
                expected = model.traced(sample, names)
            except Stopped as stopped:
                if stopped.outcome is not Outcome.SKIPPED:
                    raise
                refusal = refusal or stopped.message
                continue
            shapes_run.add(sample.shapes)
            yield sample, expected
            break
        if len(shapes_run) == needed:
            break
    if len(shapes_run) < min(needed, 2):  # A range may hold just two sizes.
        ran = f"it ran at only {count(len(shapes_run), 'size')}" if shapes_run else "it did not run"
        raise Stopped(
            Outcome.SKIPPED,
            f"the copy could not be compared with it, as {ran}: {refusal.rstrip('.')}. "
            "Give inputs that it takes with --input, or call padconform.rewrite from Python",
        )
