"""The command that shows and clears padconform's cache."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Final

import typer

from padconform.execute import releases
from padconform.support.cache import user_cache
from padconform.support.files import cache_folder, writing
from padconform.support.text import printable, size_text
from padconform.values.errors import InputError
from padconform.values.release import parse_release

_COMPILED: Final = "compiled"
_RELEASES: Final = "releases"
_ALL: Final = "all"


@dataclass(frozen=True)
class _Row:
    """One line of the cache's listing, with the files that it stands for."""

    title: str
    #: The values of --clear that remove it.
    names: tuple[str, ...]
    paths: list[Path]

    @property
    def size(self) -> int:
        files = (file for path in self.paths for file in (path, *path.rglob("*")))
        return sum(file.lstat().st_size for file in files if file.is_file())


def _rows() -> list[_Row]:
    entries = user_cache().entries()
    rows = [_Row("Lowered IR and compiled modules", (_COMPILED, _ALL), entries)] if entries else []
    for folder in releases.installed_folders():
        kind, release = folder.parent.name, folder.name.removesuffix(".draft")
        what = "IREE's runtime" if kind in releases.WHEEL_ARCHS else "IREE"
        rows.append(_Row(f"{what} {release} for {kind}", (release, _RELEASES, _ALL), [folder]))
    return rows


def cache(
    clear: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WHAT",
            help=f"Remove {_COMPILED}, {_RELEASES}, a release such as 3.8.0, or {_ALL}.",
        ),
    ] = None,
) -> None:
    """Show what the cache holds, or clear it.

    It holds lowered IR, compiled modules, and the IREE releases that were installed for --iree,
    bisect and install-runtime. All of it can be made again.
    """
    to_clear = set(map(_parse_clear_value, clear or ()))
    rows = _rows()
    present = {name for row in rows for name in row.names}
    if absent := to_clear - present - {_COMPILED, _RELEASES, _ALL}:
        raise InputError(f"IREE {min(absent)} is not in the cache, {cache_folder()}")
    total = 0
    for row in rows:
        size, removing = row.size, to_clear.intersection(row.names)
        for path in row.paths if removing else ():
            with writing(path):
                if path.is_dir():  # Rename first, so that a kill leaves no partial release in use.
                    draft = path.with_name(f"{row.names[0]}.draft")
                    shutil.rmtree(path if draft.exists() else path.rename(draft))
                else:
                    path.unlink(missing_ok=True)
        total += 0 if removing else size
        print(f"{size_text(size):>9}  {printable(row.title)}{': removed' if removing else ''}")
    total_label = "in all, now" if to_clear else "in all"
    print(printable(f"{size_text(total):>9}  {total_label}, in {cache_folder()}"))


def _parse_clear_value(text: str) -> str:
    if text in (_COMPILED, _RELEASES, _ALL):
        return text
    try:
        return parse_release(text)
    except InputError:
        raise InputError(
            f"--clear {text} must be {_COMPILED}, {_RELEASES}, {_ALL} or a release such as 3.8.0"
        ) from None
