"""Identifies code by its content, whatever its version or path. A "build" is such a digest."""

import hashlib
import json
import os
import re
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import Final

from padconform.support.cache import Cache

_CODE_SUFFIX: Final = re.compile(r"\.(py|so)(\.|$)")
#: Timestamps are this coarse on some file systems, so the digest of a newer file is not cached.
_SETTLED_SECONDS: Final = 3


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def file_digests(files: Sequence[Path], cache: Cache | None = None) -> list[str]:
    """Return each file's digest. With a cache, files are read again only once one is touched.

    Reading a toolchain means reading a gigabyte. The cache key includes ctime, because a program
    can set a file's mtime back, but not its ctime.
    """
    stats = [path.stat() for path in files]
    key = digest(
        [
            (stat.st_dev, stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
            for stat in stats
        ]
    )
    if cache and (stored := cache.get(key)):
        return stored.decode().split()
    old_enough = all(time.time() - stat.st_ctime > _SETTLED_SECONDS for stat in stats)
    digests = list(map(file_digest, files))
    if cache and old_enough:
        cache.put(key, " ".join(digests).encode())
    return digests


def build_of(files: Sequence[Path], cache: Cache | None = None) -> str:
    """Return a 12-digit hex digest of the files' contents, which identifies a tool's build."""
    return digest(sorted(file_digests(files, cache)))[:12]


def build_by_name(files: Sequence[Path], cache: Cache | None = None) -> str:
    """Return a digest as `build_of` does, but one that changes when two files swap contents."""
    if len(files) < 2:
        return build_of(files, cache)
    root = os.path.commonpath([file.absolute() for file in files])
    names = (os.path.relpath(file, root) for file in files)
    return digest(sorted(zip(names, file_digests(files, cache), strict=True)))[:12]


def module_places(name: str, first: Sequence[Path] = ()) -> list[Path]:
    """Return the file or folders that `import name` would find, with `first` ahead of the path."""
    top, *inner = name.split(".")
    spec = PathFinder.find_spec(top, [*map(str, first), *sys.path])
    with suppress(ValueError):  # Such as `__main__`.
        spec = spec or find_spec(top)
    if spec is None:
        return []
    if spec.submodule_search_locations is None:
        return [Path(spec.origin)] if spec.has_location and spec.origin else []
    folders = (Path(location, *inner) for location in spec.submodule_search_locations)
    # A namespace package is spread over folders; any other is its first.
    return list(filter(Path.is_dir, folders))[: 1 if inner else None]


def module_files(name: str, first: Sequence[Path] = ()) -> list[Path]:
    """Return the code files that `import name` would find, without importing anything."""
    return [file for place in module_places(name, first) for file in code_at(place)]


def code_at(place: Path) -> list[Path]:
    """Return the file at `place`, or all the code files in it if it is a folder."""
    if not place.is_dir():
        return [place]
    paths = sorted(
        f"{parent}/{file}"
        for parent, _, files in os.walk(place, followlinks=True)
        for file in files
        if _CODE_SUFFIX.search(file)
    )
    return list(filter(Path.is_file, map(Path, paths)))  # A build tree can hold dangling links.
