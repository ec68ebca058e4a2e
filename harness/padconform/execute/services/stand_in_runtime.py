"""IREE's runtime on the stand-in for a GPU, whose driver is asked what went wrong in a kernel."""

import ctypes
import os
from collections.abc import Iterator
from enum import IntEnum
from functools import cache

from padconform.execute.services import iree_runtime
from padconform.execute.stand_in.gpu import DRIVER_VARIABLE
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped, StrayInKernel, machine_fault
from padconform.values.tensors import Answer, Batch


class DriverStatus(IntEnum):
    """Of `status` in driver/device.h. Any other is an error, as it is on a GPU."""

    FINE = 0
    NO_MEMORY = 2
    STRAY = 3
    NOT_MODELLED = 6


@cache
def _driver() -> ctypes.CDLL:
    return ctypes.CDLL(os.environ[DRIVER_VARIABLE])


def _text(function: str, *arguments: int) -> str:
    called = getattr(_driver(), f"padconform_{function}")
    called.restype = ctypes.c_char_p
    return str(called(*arguments).decode(errors="replace"))


class Service(iree_runtime.Service):
    _uri: str

    def _trouble(self) -> Stopped | None:
        """The first since it was last asked. Its log is the maker's name for such an error."""
        status = _driver().padconform_take_status()
        if status == DriverStatus.FINE:
            return None
        words, name = _text("trouble"), _text(f"{self._uri}_error", status)
        if status == DriverStatus.NO_MEMORY:
            return machine_fault(words)
        if status == DriverStatus.NOT_MODELLED:
            return Stopped(Outcome.COMPILED, words)
        if status == DriverStatus.STRAY:
            return StrayInKernel(Outcome.MISMATCH, words, name)
        return Stopped(Outcome.ERROR, words, name)

    def load(self, module: bytes, uri: str) -> None:
        self._uri = uri
        self._trouble()
        try:
            super().load(module, uri)
        except Stopped as stopped:
            raise self._trouble() or stopped from None
        if trouble := self._trouble():  # A module can run kernels as it is loaded.
            raise trouble

    def run(self, batches: list[Batch]) -> Iterator[Answer]:
        for answer in super().run(batches):
            yield self._trouble() or answer
