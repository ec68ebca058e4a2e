"""The arrays that pass between the reference (eager PyTorch), an executor and the comparison."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from padconform.values.dtypes import ELEMENTS, DType, Spec
from padconform.values.op import Shape
from padconform.values.stopped import Stopped

Array = NDArray[Any]


#: Arrays are built and compared in chunks of this many elements, to keep temporaries small.
PIECE: Final = 2**20
T = TypeVar("T")


class OnDemand(Sequence[T]):
    """A lazy sequence of items too large to hold together. Each access computes its item again."""

    def __init__(self, length: int, make: Callable[[int], T]) -> None:
        self._length = length
        self._make = make

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: Any) -> Any:
        return self._make(range(self._length)[index])

    def __iter__(self) -> Iterator[T]:
        return map(self._make, range(self._length))


#: One array per test input of a shape: stacked on a new first axis, or made on demand.
Arrays = Array | OnDemand[Array]


class Check(NamedTuple):
    """The test inputs of one shape, with the outputs that eager PyTorch gives for them."""

    shape: Shape
    inputs: Arrays
    #: None if eager refused.
    expected: Arrays | None
    #: Eager's message, if it refused.
    refusal: str = ""


class Output(NamedTuple):
    """What a compiled program returned for one call. It is a tuple, as those pickle fastest."""

    shape: Shape
    #: The element type as MLIR spells it.
    element: str
    data: bytes
    input_changed: bool = False
    #: The results after the first. Only a user's model has any.
    further: tuple["Output", ...] = ()

    def array(self, dtype: DType) -> Array:
        return np.frombuffer(self.data, dtype.spec.storage).reshape(self.shape)


@dataclass(frozen=True)
class Tensor:
    """An array with its element type. bf16 is held as its bits."""

    array: Array
    spec: Spec

    @classmethod
    def of(cls, output: Output, likely: Spec = DType.I8.spec) -> Self:
        """Read an output as a tensor, or raise `ValueError`. `likely` settles an integer's sign."""
        for spec in (likely, *ELEMENTS.values()):
            if spec.mlir == output.element and min(output.shape, default=0) >= 0:
                return cls(np.frombuffer(output.data, spec.storage).reshape(output.shape), spec)
        raise ValueError(f"an output has the shape {output.shape} and the type {output.element}")

    @property
    def values(self) -> Array:
        return numbers(self.array, DType.BF16) if self.spec == DType.BF16.spec else self.array


#: The outputs for one batch's calls, or why there are none.
Answer = Sequence[Output] | Stopped


class Callee(NamedTuple):
    """What a call of a user's model needs besides its tensors."""

    #: Empty for `main`, or else the first function.
    name: str = ""
    #: The arguments that are plain numbers, each with its position among all the arguments.
    numbers: tuple[tuple[int, float], ...] = ()


MAIN: Final = Callee()


class Batch(NamedTuple):
    """Calls of a program that all have the same shapes."""

    #: For each argument, its element type as MLIR spells it.
    elements: tuple[str, ...]
    #: For each argument, its value in each call, stacked on a new first axis.
    arguments: tuple[Array, ...]
    callee: Callee = MAIN

    def calls(self) -> Iterator[tuple[Array, ...]]:
        return zip(*self.arguments, strict=True) if self.arguments else iter([()])


def to_storage(values: Array, dtype: DType) -> Array:
    """Convert numbers that `dtype` holds exactly to its storage type."""
    if dtype is DType.BF16:  # The high half of an f32. Importing ml_dtypes takes a second.
        return (values.astype(np.float32).view(np.uint32) >> 16).astype(dtype.spec.storage)
    return values.astype(dtype.spec.storage)


def numbers(stored: Array, dtype: DType) -> Array:
    """Convert stored elements back to numbers. This is the inverse of `to_storage`."""
    if dtype is DType.BF16:
        return np.asarray(stored.astype(np.uint32) << 16).view(np.float32)
    return stored


def lanes(array: Array) -> Array:
    """View the bits as unsigned integers, with a new last axis for the halves of a complex128."""
    width = min(array.itemsize, 8)
    flat = np.ascontiguousarray(array).reshape(-1).view(f"u{width}")
    return flat.reshape(*array.shape, array.itemsize // width)


def same_bytes(array: Array, data: bytes | Array) -> bool:
    """Return whether `array` holds exactly these bytes. Large arrays are compared in chunks."""
    if array.size <= PIECE and isinstance(data, bytes):
        return array.tobytes() == data
    other = np.frombuffer(data, np.uint8) if isinstance(data, bytes) else data
    left, right = (np.ascontiguousarray(side).reshape(-1).view(np.uint8) for side in (array, other))
    return len(left) == len(right) and all(
        left[start : start + PIECE].tobytes() == right[start : start + PIECE].tobytes()
        for start in range(0, len(left), PIECE)
    )
