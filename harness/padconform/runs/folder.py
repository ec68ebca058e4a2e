"""Names the files of a run's folder, and guards against overwriting files that are not ours."""

import fcntl
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from padconform.support.files import make_folder, not_ours, writing
from padconform.values.errors import InputError

DEFAULT_OUT: Final = Path("reports/latest")
RUN: Final = "run.json"
RESULTS: Final = "results.jsonl"
IR: Final = "ir.jsonl"
PAGE: Final = "index.html"
SUMMARY: Final = "summary.md"
JUNIT: Final = "junit.xml"
VERDICT: Final = "verdict.json"
BENCH: Final = "bench.json"
PROOFS: Final = "proofs.json"
CHANGES: Final = "changes.json"
HISTORY: Final = "history.json"
#: The subfolder that keeps an earlier run when a new one replaces it.
PREVIOUS: Final = "previous"
#: Replaces `RESULTS` in the published run, the reference results that ship with padconform.
#: If both exist, this is a user's copy and is ignored.
COMPRESSED: Final = "results.jsonl.gz"

#: Each file that padconform may overwrite, with a pattern for how it begins in every release.
FILES: Final = {
    RESULTS: re.compile(rb'\{\s*"outcome":.*"stage":|\Z'),
    IR: re.compile(rb'\{\s*"program":|\Z'),
    PAGE: re.compile(rb"(?s).*<title>[^<]*Reflection padding conformance"),
    SUMMARY: re.compile(rb"\s*# Reflection padding conformance"),
    JUNIT: re.compile(rb'(?s).*<testsuite name="padconform"'),
    VERDICT: re.compile(rb'\{\s*"recommended":'),
    BENCH: re.compile(rb'\{\s*"versions":'),
    PROOFS: re.compile(rb'\{\s*"versions":'),
    CHANGES: re.compile(rb'\{\s*"baseline":'),
    HISTORY: re.compile(rb'\[\s*\{\s*"format":.{0,20}\s*"started":'),
    RUN: re.compile(rb'\{\s*"versions":'),
}
#: These may also be written to a folder that holds no run.
_STAND_ALONE: Final = (BENCH, PROOFS, HISTORY)
_BEGINNING_BYTES: Final = 1000


def require_ours(folder: Path) -> None:
    """Raise if writing a run or its report to `folder` would replace someone else's file."""
    has_run = (folder / RUN).is_file()
    for name, beginning in FILES.items():
        path = folder / name
        if not os.path.lexists(path):
            continue
        if not path.is_file() or not (has_run or name in _STAND_ALONE):
            raise not_ours(path)
        with path.open("rb") as file:
            if not beginning.match(file.read(_BEGINNING_BYTES)):
                raise not_ours(path)


def require_previous_ours(folder: Path) -> None:
    previous = folder / PREVIOUS
    if previous.is_symlink() or previous.is_file():
        raise not_ours(previous)
    if previous.is_dir() and not (previous / RUN).exists() and any(previous.iterdir()):
        raise not_ours(previous)
    require_ours(previous)


@contextmanager
def lock(folder: Path) -> Iterator[None]:
    """Make `folder`, and keep other runs out of it."""
    make_folder(folder)
    with writing(folder):
        descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"another run is writing to {folder}; give this one --out") from None
        if not os.access(folder, os.W_OK):
            raise InputError(f"cannot write to {folder}: permission denied")
        yield
    finally:
        os.close(descriptor)
