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


class Status(IntEnum):
    """Of `status` in driver/device.h. Any other is an error, as it is on a GPU."""

    FINE = 0
    NO_MEMORY = 2
    STRAY = 3
    NOT_MODELLED = 6


@cache
def _driver() -> ctypes.CDLL:
    driver = ctypes.CDLL(os.environ[DRIVER_VARIABLE])
    driver.padconform_trouble.restype = ctypes.c_char_p
    return driver


def _trouble() -> Stopped | None:
    """The first since it was last asked."""
    status = _driver().padconform_take_status()
    if status == Status.FINE:
        return None
    words = _driver().padconform_trouble().decode(errors="replace")
    if status == Status.NO_MEMORY:
        return machine_fault(words)
    if status == Status.STRAY:
        return StrayInKernel(Outcome.MISMATCH, words)
    return Stopped(Outcome.COMPILED if status == Status.NOT_MODELLED else Outcome.ERROR, words)


class Service(iree_runtime.Service):
    def load(self, module: bytes, uri: str) -> None:
        _trouble()
        try:
            super().load(module, uri)
        except Stopped as stopped:
            raise _trouble() or stopped from None
        if trouble := _trouble():  # A module can run kernels as it is loaded.
            raise trouble

    def run(self, batches: list[Batch]) -> Iterator[Answer]:
        for answer in super().run(batches):
            yield _trouble() or answer
