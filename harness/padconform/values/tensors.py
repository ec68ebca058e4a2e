"""Arrays on their way between the oracle, an executor and the judge."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from padconform.values.dtypes import DType
from padconform.values.op import Shape
from padconform.values.stopped import Stopped

Array = NDArray[Any]


@dataclass(frozen=True, slots=True)
class Check:
    """Inputs of one shape, and what eager made of them."""

    #: One input per run, stacked on a new first axis.
    inputs: Array
    #: Eager's outputs, stacked likewise; None if it refused.
    expected: Array | None
    #: Eager's message, if it refused.
    refusal: str = ""

    @property
    def shape(self) -> Shape:
        return self.inputs.shape[1:]


@dataclass(frozen=True, slots=True)
class Output:
    """What a compiled program returned for one call."""

    shape: Shape
    #: The element type as MLIR spells it.
    element: str
    data: bytes
    input_changed: bool = False

    def array(self, dtype: DType) -> Array:
        return np.frombuffer(self.data, dtype.spec.storage).reshape(self.shape)


#: The outputs for one batch's calls, or why there are none.
Answer = list[Output] | Stopped


@dataclass(frozen=True, slots=True)
class Batch:
    """Calls of a program that all have the same shapes."""

    #: For each argument, its element type as MLIR spells it.
    elements: tuple[str, ...]
    #: For each argument, its value in each call, stacked on a new first axis.
    arguments: tuple[Array, ...]

    def calls(self) -> Iterator[tuple[Array, ...]]:
        return zip(*self.arguments, strict=True)


def to_storage(values: Array, dtype: DType) -> Array:
    """Numbers that `dtype` holds exactly, in its storage type."""
    if dtype is DType.BF16:
        return values.astype(ml_dtypes.bfloat16).view(dtype.spec.storage)
    return values.astype(dtype.spec.storage)


def numbers(stored: Array, dtype: DType) -> Array:
    """The inverse of `to_storage`."""
    if dtype is DType.BF16:
        return np.asarray(stored.view(ml_dtypes.bfloat16), np.float32)
    return stored


def lanes(array: Array) -> Array:
    """The bits as unsigned integers, with a new last axis for the halves of a complex128."""
    width = min(array.itemsize, 8)
    flat = np.ascontiguousarray(array).reshape(-1).view(f"u{width}")
    return flat.reshape(*array.shape, array.itemsize // width)
