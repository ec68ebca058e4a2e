"""What an executor is. It takes IR with a function `main`, and knows no padding."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from padconform.execute.device import Device
from padconform.values.stopped import Stopped
from padconform.values.tensors import Answer, Batch


@dataclass(frozen=True, slots=True)
class GpuCode:
    """Some kernels of a module for CUDA or HIP."""

    #: What the driver is given: PTX, or a code object.
    image: bytes
    #: The optimised LLVM IR that it was generated from.
    ir: bytes
    #: The image as text.
    assembly: bytes


@dataclass(frozen=True, slots=True)
class Compiled:
    module: bytes
    #: How long the compile took; None if the module came from the cache.
    seconds: float | None
    #: Only where it was asked for.
    gpu_code: tuple[GpuCode, ...] = ()


class Loader(Protocol):
    """The half of an executor that needs no compiler."""

    def load(self, module: bytes, timeout: float) -> None: ...

    def run(self, batches: list[Batch], timeout: float) -> Iterator[Answer]:
        """One answer per batch, until its process is lost. Each run needs a `load`."""

    def reset(self) -> None:
        """Give the next module a process that no wrong one has run in."""


class Executor(Loader, Protocol):
    """Every step raises `Stopped` to end the cell."""

    #: How many shapes of a sweep it has time for; None for all.
    max_shapes: int | None

    def device(self) -> Device | None:
        """What would execute a module; None where the backend can only compile."""

    def readable(self, ir: str, to_linalg: str | None, timeout: float) -> str:
        """The IR in a dialect that it compiles. `to_linalg` is as in `Lowered`."""

    def compile(self, ir: str, timeout: float, fresh: bool = False) -> Compiled:
        """`fresh` compiles even what a cache holds."""

    def without_device(self, module: bytes, timeout: float) -> str:
        """Checks what it still can. Says what that was, why there is none, and how to get one."""


def answers(stream: Iterator[Answer]) -> Iterator[Answer]:
    """A helper's answers, with the crash or hang that ends them as the last."""
    try:
        yield from stream
    except Stopped as stopped:
        yield stopped
