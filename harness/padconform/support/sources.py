"""Finds the files that some Python code may use, from its imports and its string literals."""

import ast
import os
import re
import sys
import sysconfig
from collections.abc import Collection, Iterator
from contextlib import suppress
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Final

from padconform.support.content import code_at, module_places

_RELATIVE_PATH: Final = re.compile(r"[\w.][\w./ -]*(?<!\.log)")
#: Code that uses `__file__` may go up so many folders from it, and then down so many.
_MAX_LEVELS_UP, _MAX_LEVELS_DOWN = 3, 2


def with_imports(place: Path, ignored: Collection[str]) -> list[Path]:
    """Return the code at `place` and all the files that it names.

    The standard library and the `ignored` modules are left out. All of an installed package's code
    is included, but its own imports are not followed.
    """
    files, site_packages = dict.fromkeys(code_at(place)), sysconfig.get_path("purelib")
    pending, folders = list(files), {place.parent: None}
    while pending:
        for file in _used_by(pending.pop(), folders, {*sys.stdlib_module_names, *ignored}):
            pending += [] if file in files or file.is_relative_to(site_packages) else [file]
            files[file] = None
    return list(files)


def _used_by(file: Path, path: dict[Path, None], ignored: Collection[str]) -> Iterator[Path]:
    """Yield the files that `file` names. `path` gains the folders it could add to `sys.path`."""
    nodes: list[ast.AST] = []
    with suppress(SyntaxError, ValueError):  # Importing it will say so.
        nodes += ast.walk(ast.parse(file.read_bytes())) if file.suffix.lower() == ".py" else []
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [
        node.module or "" for node in nodes if isinstance(node, ast.ImportFrom) and not node.level
    ]
    strings = (
        node.value
        for node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    )
    words = sorted(set(filter(_RELATIVE_PATH.fullmatch, strings)))
    uses_file = any(isinstance(node, ast.Name) and node.id == "__file__" for node in nodes)
    folders = dict.fromkeys(file.parents[: 1 + _MAX_LEVELS_UP * uses_file])
    for _ in range(_MAX_LEVELS_DOWN + 1):
        candidates = [Path(os.path.normpath(folder / word)) for folder in folders for word in words]
        yield from filter(os.path.isfile, candidates)
        folders |= dict.fromkeys(
            entry for entry in filter(os.path.isdir, candidates) if entry not in file.parents
        )
    path |= folders if uses_file else {}
    imported, quoted = ({dotted.partition(".")[0] for dotted in group} for group in (names, words))
    for name in sorted(filter(str.isidentifier, (imported | quoted).difference(ignored))):
        # A string may be a module name for importlib. It is looked for only beside the file.
        search_path = path if name in imported else [file.parent]
        local_hits: list[list[Path]] = [
            [folder] for folder in search_path if PathFinder.find_spec(name, [str(folder)])
        ]
        # With no local hit, a real import is looked up on sys.path alone, and a string is dropped.
        for first in local_hits or [[]] * (name in imported):
            yield from (source for place in module_places(name, first) for source in code_at(place))
