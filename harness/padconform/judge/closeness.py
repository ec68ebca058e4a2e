"""Measures how far a whole model's outputs are from the expected ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np

from padconform.values.case import shape_text
from padconform.values.tensors import Array, Tensor

#: Relative tolerances. The rounding from summing in another order stays well below them.
TOLERANCE: Final = 1e-3
TOLERANCE_COARSE: Final = 3e-2


@dataclass(frozen=True)
class Distance:
    #: The largest difference, as a share of the largest magnitude in that expected output.
    relative_error: float
    #: A phrase that completes "the output ...".
    words: str


def default_tolerance(inputs: Sequence[Tensor], low_precision: bool) -> float:
    """Return the relative tolerance for a model with these inputs.

    `low_precision` is whether some op works in 16 bits or fewer, where rounding is coarse.
    """
    low_precision = low_precision or any(tensor.spec.mlir in ("f16", "bf16") for tensor in inputs)
    return TOLERANCE_COARSE if low_precision else TOLERANCE


def _numbers(tensor: Tensor) -> Array:
    return tensor.values.astype(np.result_type(tensor.values.dtype, np.float32))


def has_evidence(expected: Sequence[Tensor]) -> bool:
    """Return whether some value is finite and nonzero. Without one, nearly anything matches."""
    return any((np.isfinite(values) & (values != 0)).any() for values in map(_numbers, expected))


def smallest_peak(expected: Sequence[Tensor]) -> float:
    """Take each output's largest finite magnitude, and return the smallest of those."""
    peaks = (
        np.abs(values[np.isfinite(values)]).max(initial=0) for values in map(_numbers, expected)
    )
    return float(min(peaks, default=0))


def distance(expected: Sequence[Tensor], actual: Sequence[Tensor]) -> Distance:
    """Return the distance of the output that is furthest from the expected one.

    Buffers that the model updates come before its outputs, and are not compared.
    """
    if len(actual) < len(expected):
        return Distance(np.inf, f"has {len(actual)} tensors, and {len(expected)} were expected")
    pairs = zip(expected, actual[len(actual) - len(expected) :], strict=True)
    return max(
        (_tensor_distance(*pair) for pair in pairs), key=lambda candidate: candidate.relative_error
    )


def _tensor_distance(expected: Tensor, actual: Tensor) -> Distance:
    types = [
        f"{shape_text(tensor.array.shape)} {tensor.spec.mlir}" for tensor in (actual, expected)
    ]
    if types[0] != types[1]:
        return Distance(np.inf, "is {}, and {} was expected".format(*types))
    reference = _numbers(expected)
    output = _numbers(Tensor(actual.array.view(expected.array.dtype), expected.spec))
    finite = np.isfinite(reference)
    same_elsewhere = np.array_equal(reference[~finite], output[~finite], equal_nan=True)
    if not (same_elsewhere and np.isfinite(output[finite]).all()):
        return Distance(np.inf, "has NaNs or infinities in other places than expected")
    error = float(np.abs(reference[finite] - output[finite]).max(initial=0))
    share = error / (float(np.abs(reference[finite]).max(initial=0)) or 1)
    return Distance(share, f"is off by {share:.1e} of its largest value" if share else "is equal")
