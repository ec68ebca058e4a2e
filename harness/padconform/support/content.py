"""Identifies code by its content, whatever version it claims and wherever it lies."""

import ast
import hashlib
import json
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import Final

_CODE_SUFFIXES: Final = (".py", ".so")


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def build_of(files: Iterable[Path]) -> str:
    """Short enough to read out, and long enough to tell two builds apart."""
    return digest(sorted(map(file_digest, files)))[:12]


def module_files(name: str, first: Sequence[Path] = ()) -> list[Path]:
    """The code that `import name` would find, with `first` ahead of the path. Imports nothing.

    For a package that is all of it; for a lone module, also the modules beside it that it imports.
    """
    top, *inner = name.split(".")
    spec = PathFinder.find_spec(top, [*map(str, first), *sys.path]) or find_spec(top)
    if spec is None:
        return []
    if spec.submodule_search_locations is None:
        return _with_siblings(Path(spec.origin)) if spec.has_location and spec.origin else []
    folders = (Path(each, *inner) for each in spec.submodule_search_locations)
    # A namespace package is spread over folders; any other is its first.
    return sorted(
        Path(parent, file)
        for folder in list(filter(Path.is_dir, folders))[: 1 if inner else None]
        for parent, _, files in os.walk(folder, followlinks=True)
        for file in files
        if set(Path(file).suffixes) & set(_CODE_SUFFIXES)
    )


def _with_siblings(path: Path) -> list[Path]:
    found = [path]
    for file in found:
        with suppress(SyntaxError, ValueError):  # Importing it will say so.
            for node in ast.walk(ast.parse(file.read_bytes())):
                names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
                names += [node.module] if isinstance(node, ast.ImportFrom) and node.module else []
                siblings = (path.with_name(f"{name}.py") for name in names)
                found += [each for each in siblings if each.is_file() and each not in found]
    return found
