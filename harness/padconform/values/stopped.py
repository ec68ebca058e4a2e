"""The exceptions with which a step (lower, compile or run) ends a test early."""

import re
from traceback import format_exception
from typing import Final, Self

from padconform.values.verdict import Culprit, Outcome

#: How libc, C++, LLVM, torch and numpy say that the disk or the memory ran out.
_EXHAUSTED: Final = re.compile(
    r"No space left on device|Disk quota exceeded|(?:Cannot|can't) allocate memory"
    r"|std::bad_alloc|LLVM ERROR: out of memory|MemoryError|Too many open files"
)


class Stopped(Exception):
    """A step ended the test early, with this outcome. Child processes send it by pickle."""

    def __init__(
        self, outcome: Outcome, message: str, log: str = "", culprit: Culprit | None = None
    ) -> None:
        super().__init__(outcome, message, log, culprit)
        self.outcome = outcome
        self.message = message
        self.log = log
        #: Who is at fault, if it is not the tool under test.
        self.culprit = culprit
        #: Whether it was read from the cache, and did not happen just now.
        self.cached = False

    def from_cache(self) -> Self:
        self.cached = True
        return self


class Refusal(Stopped):
    """An error from a step that is meant to reject invalid inputs: the export, or a guard."""


class AtReturn(Stopped):
    """An importer's error at a graph's return, which belongs to none of its ops."""


class OutOfBounds(Stopped):
    """An out-of-bounds access, caught by MLIR's run-time checks or in GPU code run on the CPU."""

    def __init__(self, op: str, message: str, log: str = "") -> None:
        super().__init__(Outcome.MISMATCH, message, log)
        self.op = op
        self.args = (op, message, log)


def exhaustion(text: str) -> str:
    """Return the words in `text` that say that the machine ran out of something, if any."""
    match = _EXHAUSTED.search(text)
    return match[0] if match else ""


def machine_fault(message: str, log: str = "") -> Stopped:
    return Stopped(Outcome.ERROR, message, log, Culprit.MACHINE)


def own_fault(error: Exception) -> Stopped:
    """Wrap an unexpected exception as padconform's fault, or as a lack of memory or disk."""
    log = "".join(format_exception(error))
    if cause := exhaustion(f"{type(error).__name__}: {error}"):
        return machine_fault(f"this machine ran out of memory or space: {cause}", log)
    return Stopped(Outcome.ERROR, f"padconform's own fault: {error!r}", log, Culprit.PADCONFORM)
