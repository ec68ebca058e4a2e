"""IREE's runtime on a GPU emulated in software (`stand_in`), whose driver reports kernel errors."""

import ctypes
import os
from collections.abc import Iterator
from enum import IntEnum
from functools import cache

from padconform.execute.services import iree_runtime
from padconform.execute.stand_in.gpu import DRIVER_VARIABLE
from padconform.values.stopped import OutOfBounds, Stopped, machine_fault
from padconform.values.tensors import Answer, Batch
from padconform.values.verdict import Outcome


class DriverStatus(IntEnum):
    """The values of `status` in driver/device.h. Any other is an error, as it is on a GPU."""

    FINE = 0
    NO_MEMORY = 2
    #: A kernel accessed memory out of bounds.
    STRAY = 3
    #: The emulator lacks a feature that the program uses, so the test counts as only compiled.
    NOT_MODELLED = 6


@cache
def _driver() -> ctypes.CDLL:
    return ctypes.CDLL(os.environ[DRIVER_VARIABLE])


def _driver_string(function: str, *arguments: int) -> str:
    c_function = getattr(_driver(), f"padconform_{function}")
    c_function.restype = ctypes.c_char_p
    return str(c_function(*arguments).decode(errors="replace"))


class Service(iree_runtime.Service):
    _uri: str

    def _take_error(self) -> Stopped | None:
        """Return the first error since the last call. Its log is the vendor's name for it."""
        status = _driver().padconform_take_status()
        if status == DriverStatus.FINE:
            return None
        message, log = _driver_string("trouble"), _driver_string(f"{self._uri}_error", status)
        if status == DriverStatus.NO_MEMORY:
            return machine_fault(message)
        if status == DriverStatus.NOT_MODELLED:
            return Stopped(Outcome.COMPILED, message)
        if status == DriverStatus.STRAY:
            return OutOfBounds("kernel", message, log)
        return Stopped(Outcome.ERROR, message, log)

    def load(self, module: bytes, uri: str) -> None:
        self._uri = uri
        self._take_error()
        try:
            super().load(module, uri)
        except Stopped as stopped:
            raise self._take_error() or stopped from None
        if error := self._take_error():  # A module can run kernels as it is loaded.
            raise error

    def run(self, batches: list[Batch]) -> Iterator[Answer]:
        for answer in super().run(batches):
            yield self._take_error() or answer
