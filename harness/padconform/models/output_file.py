"""Moves a changed copy of a model into place, without losing any of the user's files."""

import mmap
import os
from collections.abc import Sequence
from pathlib import Path

from padconform.models.file import FIX_MARK, ModelFile, weights_of
from padconform.support.files import replace_files
from padconform.values.errors import InputError


def require_writable(out: Path, file: ModelFile, suffixes: Sequence[str]) -> None:
    """Raise `InputError` unless `out` can be written without losing a file of the user's."""
    if out.suffix.lower() not in suffixes:
        raise InputError(f"{out} must end in {' or '.join(suffixes)} for {file.format.title}")
    if out.exists() and out.samefile(file.path):
        raise InputError(f"{out} is the model itself, which is never changed; give another name")
    if not out.parent.is_dir() or not os.access(out.parent, os.W_OK):
        raise InputError(f"{out}: {out.parent} is not a folder that can be written to")
    weights = weights_of(out)
    for path in filter(os.path.lexists, (out, weights)):
        if not _contains(path, FIX_MARK):  # Every copy that padconform writes has this mark.
            raise InputError(
                f"{path} would be lost, and padconform did not write it; give another name"
            )
    if weights.exists() and not out.exists():
        raise InputError(
            f"{weights} would be lost, and a renamed copy may need it; give another name"
        )
    if (
        weights.exists()
        and out.parent.samefile(file.path.parent)
        and _contains(file.path, weights.name)
    ):
        raise InputError(
            f"{weights} would be replaced, and {file.path} needs it; give another name"
        )


def _contains(path: Path, text: str) -> bool:
    if not path.is_file() or not path.stat().st_size:
        return False
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return content.rfind(os.fsencode(text)) >= 0


def put_in_place(draft: Path, out: Path, file: ModelFile) -> list[Path]:
    """Move the draft and its weights to `out`, and return the paths written."""
    require_writable(out, file, [out.suffix.lower()])
    drafts = {weights_of(out): weights_of(draft), out: draft}
    replace_files(moves := {path: source for path, source in drafts.items() if source.exists()})
    return list(reversed(moves))
