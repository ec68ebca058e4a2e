"""What an error of IREE's runtime says."""

import re
from typing import Final

from padconform.values.result import Outcome
from padconform.values.stopped import Refusal, Stopped, machine_fault

_FROM_A_DRIVER: Final = re.compile(r"CUDA error|HIP driver error|VK_ERROR_")
#: A driver that is too old for the module, or a GPU that is busy or full.
_OF_THE_MACHINE: Final = re.compile(
    r"CUDA_ERROR_(UNSUPPORTED_PTX_VERSION|JIT_COMPILER_NOT_FOUND|DEVICE_UNAVAILABLE|OUT_OF_MEMORY)"
    r"|hipErrorOutOfMemory|VK_ERROR_OUT_OF_(DEVICE|HOST)_MEMORY"
)


def reason(text: str) -> str:
    """The status code and its message, without the source line and the call chain."""
    found = re.search(r"\b[A-Z_]{6,}; [^;\n]*", text)
    return found[0] if found else text.strip().partition("\n")[0]


def stopped_by(text: str, may_refuse: bool = True) -> Stopped:
    said = reason(text)
    if _OF_THE_MACHINE.search(text):
        return machine_fault(said, text)
    # A failed cf.assert has this status, and so do some errors of a GPU's driver.
    refused = (
        may_refuse and said.startswith("FAILED_PRECONDITION;") and not _FROM_A_DRIVER.search(said)
    )
    return (Refusal if refused else Stopped)(Outcome.ERROR, said, text)


def spoils_device(text: str) -> bool:
    """Whether the process's later calls may all fail.

    CUDA's do after a fault in a kernel, and IREE's after any error of a GPU's driver.
    """
    turned_away = reason(text).startswith(("FAILED_PRECONDITION;", "INVALID_ARGUMENT;"))
    return bool(_FROM_A_DRIVER.search(text)) or not turned_away
