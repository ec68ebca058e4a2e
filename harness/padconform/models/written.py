"""Puts a changed copy of a model in its place, and loses no file of the user's."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from padconform.models.file import FIX_MARK, ModelFile, weights_of
from padconform.models.reader import Rewritten
from padconform.support.files import replace_files
from padconform.support.text import listing
from padconform.values.errors import InputError

#: The mark is in the last lines of MLIR, the last fields of ONNX, and the last names of a zip.
_ENDING_BYTES: Final = 2**16


def require_writable(out: Path, file: ModelFile, suffixes: Sequence[str]) -> None:
    if out.suffix.lower() not in suffixes:
        raise InputError(f"{out} must end in {' or '.join(suffixes)} for {file.format.title}")
    if out.exists() and out.samefile(file.path):
        raise InputError(f"{out} is the model itself, which is never changed; give another name")
    if not out.parent.is_dir() or not os.access(out.parent, os.W_OK):
        raise InputError(f"{out}: {out.parent} is not a folder that can be written to")
    if out.is_file() and FIX_MARK.encode() in _ending(out):
        return
    for path in filter(os.path.lexists, (out, weights_of(out))):
        raise InputError(
            f"{path} would be lost, and padconform did not write it; give another name"
        )


def _ending(path: Path) -> bytes:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _ENDING_BYTES))
        return file.read()


def put_in_place(draft: Path, out: Path, file: ModelFile) -> list[Path]:
    """Returns the files that it wrote."""
    require_writable(out, file, [out.suffix.lower()])
    drafts = {weights_of(out): weights_of(draft), out: draft}
    replace_files(made := {path: source for path, source in drafts.items() if source.exists()})
    return list(reversed(made))


def how_compared(rewritten: Rewritten, file: ModelFile) -> str:
    samples = listing(f"on {each}" for each in rewritten.samples)
    return f"In {file.format.reference}, it gives the same bits as {file.path} {samples}."
