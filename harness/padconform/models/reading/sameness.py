"""Holds a rewritten model to the original, bit for bit, in the format's own reference."""

import hashlib
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final

from padconform.lower.rewriting import RewriteError
from padconform.models.file import ModelFile
from padconform.models.reader import Model, Rewritten, Sample, Variety
from padconform.support.text import count
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array

_SIZES: Final = 3


def write_rewritten(kind: Callable[[ModelFile], Model], file: ModelFile, out: Path) -> Rewritten:
    model = kind(file)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("ignore")
        warnings.filterwarnings("always", module="padconform")
        try:
            names = model.save_rewritten(out)
        except RewriteError as error:
            raise Stopped(Outcome.ERROR, str(error)) from None
    said = [str(each.message) for each in caught]
    if not names:
        return Rewritten(0, [], said)
    copy, samples = kind(replace(file, path=out)), []
    for sample, expected in _accepted(model, names, said.append):
        try:
            found = _digests(copy.traced(sample, names))
        except Stopped as stopped:
            problem = f"the rewritten model fails on {sample.origin}: {stopped.message}"
            raise Stopped(Outcome.ERROR, problem) from None
        if found != expected:
            steady = _digests(model.traced(sample, names)) == expected
            who = "the rewritten model differs from it" if steady else "it differs from run to run"
            raise Stopped(
                Outcome.MISMATCH, f"in {file.format.reference}, {who}, on {sample.origin}"
            )
        samples.append(sample.origin)
    return Rewritten(len(names), samples, said)


def _digests(arrays: Sequence[Array]) -> list[object]:
    return [(x.shape, x.dtype, hashlib.sha256(x.tobytes()).digest()) for x in arrays]


def _accepted(
    model: Model, names: Sequence[str], warn: Callable[[str], None]
) -> Iterator[tuple[Sample, list[object]]]:
    """Inputs of as many sizes as are needed, each with what the model makes of it."""
    others, refusal = model.other_shapes(), ""
    needed = _SIZES if others else 1
    seen: set[object] = set()
    for shapes in [*model.shapes()[:1], *others]:
        for variety in Variety:
            try:
                sample = model.sample_of(shapes, variety)
                if (size := tuple(each.array.shape for each in sample.inputs)) in seen:
                    break
                expected = _digests(model.traced(sample, names))
            except Stopped as stopped:
                if stopped.outcome is not Outcome.SKIPPED:
                    raise
                refusal = refusal or stopped.message
                continue
            seen.add(size)
            yield sample, expected
            break
        if len(seen) == needed:
            break
    if len(seen) > 1 and (rule := re.search(r"Guard failed: (.*)", refusal)):
        warn(f"The export holds only where {rule[1]}. A compiled module does not check that.")
    if len(seen) < min(needed, 2):  # A range may hold just two sizes.
        ran = f"it ran at only {count(len(seen), 'size')}" if seen else "it did not run"
        raise Stopped(
            Outcome.SKIPPED,
            f"the copy could not be compared with it, as {ran}: {refusal.rstrip('.')}. "
            "Give inputs that it takes with --input, or call padconform.rewrite from Python",
        )
