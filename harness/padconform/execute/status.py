"""Interprets the error messages of IREE's runtime."""

import re
from typing import Final

from padconform.values.stopped import Refusal, Stopped, machine_fault
from padconform.values.verdict import Outcome

_DRIVER_ERROR: Final = re.compile(r"CUDA error|HIP driver error|VK_ERROR_")
#: A driver that is too old for the module, or a GPU that is busy or full.
_MACHINE_ERROR: Final = re.compile(
    r"CUDA_ERROR_(UNSUPPORTED_PTX_VERSION|JIT_COMPILER_NOT_FOUND|DEVICE_UNAVAILABLE|OUT_OF_MEMORY)"
    r"|hipErrorOutOfMemory|VK_ERROR_OUT_OF_(DEVICE|HOST)_MEMORY"
)


def reason(text: str) -> str:
    """Extract the status code and its message, without the source line and the call chain."""
    match = re.search(r"\b[A-Z_]{6,}; [^;\n]*", text)
    return match[0] if match else text.strip().partition("\n")[0]


def classify_runtime_error(text: str, may_refuse: bool = True) -> Stopped:
    """Convert a runtime error to the exception that ends the test.

    It is a fault of this machine, a `Refusal` (the program's own check rejected its input), or a
    plain error. `may_refuse=False` rules out a `Refusal`.
    """
    message = reason(text)
    if _MACHINE_ERROR.search(text):
        return machine_fault(message, text)
    # A failed cf.assert has this status, and so do some errors of a GPU's driver.
    refused = (
        may_refuse
        and message.startswith("FAILED_PRECONDITION;")
        and not _DRIVER_ERROR.search(message)
    )
    return (Refusal if refused else Stopped)(Outcome.ERROR, message, text)


def invalidates_device(text: str) -> bool:
    """Return whether the process's later calls may all fail after this error.

    CUDA's calls fail after a fault in a kernel, and IREE's after any error of a GPU's driver.
    """
    rejected = reason(text).startswith(("FAILED_PRECONDITION;", "INVALID_ARGUMENT;"))
    return bool(_DRIVER_ERROR.search(text)) or not rejected
