"""Runs executables with a timeout, and kills whatever they leave running."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from padconform.support.process import HUGE_PAGES, Helper, read_output
from padconform.values.stopped import machine_fault


@dataclass(frozen=True, slots=True)
class Finished:
    status: int
    #: Standard output and standard error together.
    output: str


class Service:
    """Runs a command from inside the child process that `Helper` manages."""

    def execute(
        self, command: Sequence[str | Path], env: Mapping[str, str], folder: Path | None
    ) -> Finished:
        try:
            status = subprocess.call(command, env={**os.environ, **env}, cwd=folder)
        except OSError as error:
            raise machine_fault(f"cannot run {command[0]}: {error.strerror}") from None
        # The command wrote to this process's own output, which `Helper` redirects to a file.
        return Finished(status, read_output(sys.stdout.buffer))


class Commands:
    """Runs one command at a time. A timeout raises `Stopped`."""

    def __init__(self) -> None:
        self._helper: Helper[Service] = Helper(__name__, env={"GLIBC_TUNABLES": HUGE_PAGES})

    def run(
        self,
        command: Sequence[str | Path],
        *,
        timeout: float,
        env: Mapping[str, str] | None = None,
        folder: Path | None = None,
    ) -> Finished:
        try:
            return self._helper.call(timeout, Service.execute, command, env or {}, folder)
        finally:
            self._helper.reset()  # Also kills whatever the command left running.

    def close(self) -> None:
        self._helper.close()
