"""Defines an executor, the object that compiles IR and runs its function `main` on one backend.

A `Batch` holds calls whose inputs have the same shapes. Its `Answer` is their outputs, or else a
`Stopped`, the exception that ends a test early with an outcome such as crash or skipped.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from padconform.execute.device import Device
from padconform.values.stopped import Stopped
from padconform.values.tensors import Answer, Batch


@dataclass(frozen=True, slots=True)
class GpuCode:
    """Some of the kernels of a module compiled for CUDA or HIP."""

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
    #: Empty unless the caller asked for it.
    gpu_code: tuple[GpuCode, ...] = ()


class Loader(Protocol):
    """The half of an executor that loads and runs a compiled module."""

    def load(self, module: bytes, timeout: float) -> None: ...

    def run(self, batches: list[Batch], timeout: float) -> Iterator[Answer]:
        """Yield one answer per batch, until the process dies. Call `load` before each run."""

    def reset(self) -> None:
        """Give the next module a process in which no faulty module has run."""


class Executor(Loader, Protocol):
    """Compiles and runs IR for one backend. Any step may raise `Stopped` to end the test."""

    #: The most input shapes to run a dynamically shaped program on; None for no limit.
    max_shapes: int | None

    def device(self) -> Device | None:
        """Return the device that would run a module, or None if the backend can only compile."""

    def to_supported_dialect(self, ir: str, to_linalg: str | None, timeout: float) -> str:
        """Convert the IR to a dialect that `compile` accepts.

        `to_linalg` is the pass pipeline to linalg: empty for linalg IR, None if only IREE has one.
        """

    def compile(self, ir: str, timeout: float, fresh: bool = False) -> Compiled:
        """Compile the IR to a module. With `fresh`, ignore any cached result."""

    def without_device(self, module: bytes, timeout: float) -> Stopped:
        """Run the checks that need no device, and return the test's final outcome.

        Its message says what was checked, why there is no device, and how to get one.
        Its log is the error of a driver that is installed.
        """


def answers(stream: Iterator[Answer]) -> Iterator[Answer]:
    """Yield a child process's answers, followed by the crash or hang that ended them, if any."""
    try:
        yield from stream
    except Stopped as stopped:
        yield stopped
