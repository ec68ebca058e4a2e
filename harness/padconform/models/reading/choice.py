"""Chooses inputs that a model accepts, and on which a wrong pad would show.

A `Sample` is one set of inputs. The reference (eager or onnxruntime) gives the expected outputs.
"""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Final

import numpy as np

from padconform.diagnose.sites import PadObservation
from padconform.models.reader import InputFill, Model, Sample
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array
from padconform.values.verdict import Outcome

#: The search stops after this many runs of the reference succeed, or are refused.
_MAX_ACCEPTED: Final = 6
_MAX_REFUSED: Final = 60
#: After this many accepted runs, stop looking for pads that none reached, as in another branch.
_ENOUGH_ACCEPTED: Final = 3


def observe_pad(x: Array, amounts: Sequence[int]) -> PadObservation:
    """Describe a pad's input, and whether each border differs from a repeat of the edge."""
    differs = []
    for index, amount in enumerate(amounts):
        if amount > 0 and index // 2 < x.ndim:
            line = np.moveaxis(x, -1 - index // 2, 0)[:: -1 if index % 2 else 1]
            differs.append(amount < len(line) and bool((line[1 : amount + 1] != line[0]).any()))
    varied = bool(x.size) and any(amounts) and bool((x != x.flat[0]).any())
    return PadObservation(x.shape, x.dtype.name, tuple(amounts), varied and all(differs))


def observe_grid_sample(x: Array, grid: Array) -> PadObservation:
    """Describe a `grid_sample`'s input, and whether its grid points outside the image."""
    return PadObservation(x.shape, x.dtype.name, (), bool((np.abs(grid) > 1).any()))


def choose_sample(
    model: Model, observe: Callable[[Sample], Mapping[int, PadObservation]], pad_count: int
) -> Sample:
    """Choose the inputs on which the most pads would show a wrong answer.

    `observe` runs the reference. If that refuses every sample, the first one is returned.
    """
    accepted: list[Sample] = []
    refused: list[Sample] = []
    for sample in _samples(model):
        try:
            observations = observe(sample)
        except Stopped as stopped:
            if stopped.outcome is not Outcome.SKIPPED:
                raise
            refused = [refused[0] if refused else sample] * (len(refused) + 1)
        else:
            accepted.append(replace(sample, pad_observations=observations))
            reached_enough = len(observations) == pad_count or len(accepted) >= _ENOUGH_ACCEPTED
            if reached_enough and all(pad.exposes_wrong_pad for pad in observations.values()):
                break
        if len(accepted) == _MAX_ACCEPTED or len(refused) == _MAX_REFUSED:
            break
    return max(
        accepted or refused,
        key=lambda sample: sum(pad.exposes_wrong_pad for pad in sample.pad_observations.values()),
    )


def _samples(model: Model) -> Iterator[Sample]:
    yielded: set[object] = set()
    for shapes in model.shapes():
        for input_fill in InputFill:
            try:
                sample = model.sample_of(shapes, input_fill)
            except Stopped:
                if not yielded:
                    raise
                continue
            key = tuple(
                (tensor.array.shape, hashlib.sha256(tensor.array.data).digest())
                for tensor in sample.inputs
            )
            if key not in yielded:
                yielded.add(key)
                yield sample
