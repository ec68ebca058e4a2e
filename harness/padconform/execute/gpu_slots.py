"""Bounds how many of this user's processes have a GPU open."""

import fcntl
import os
import tempfile
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from typing import IO, Final

from padconform.values.stopped import machine_fault

#: The environment variable that sets the limit. The default is one, because a GPU in exclusive
#: mode takes no more, and each context costs much memory.
VARIABLE: Final = "PADCONFORM_GPU_SLOTS"
_POLL_SECONDS: Final = 0.02


def slots() -> int:
    setting = os.environ.get(VARIABLE, "").strip() or "1"
    if not setting.isdecimal() or int(setting) < 1:
        raise machine_fault(f"{VARIABLE}={setting} must be a whole number, 1 or more")
    return int(setting)


class GpuSlot:
    """The right to open a GPU. It is a file lock, so a killed process gives its slot back."""

    def __init__(self) -> None:
        self._lock_file: IO[str] | None = None

    def take(self) -> None:
        """Wait for a free slot, with no timeout: each holder has a deadline of its own."""
        for slot in cycle(range(count := slots())):
            file = Path(tempfile.gettempdir(), f"padconform-gpu-{os.getuid()}-{slot}").open("a")  # noqa: SIM115
            with suppress(BlockingIOError):
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                self._lock_file = file
                return
            file.close()
            time.sleep(_POLL_SECONDS / count)

    def give_back(self) -> None:
        if self._lock_file:
            self._lock_file.close()
            self._lock_file = None
