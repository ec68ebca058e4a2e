"""The files that some Python code may use, found by reading it."""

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

_RELATIVE: Final = re.compile(r"[\w.][\w./ -]*(?<!\.log)")
#: Code that uses `__file__` may go up so many folders from it, and then down so many.
_UP, _DOWN = 3, 2


def with_imports(place: Path, known: Collection[str]) -> list[Path]:
    """Return the code at `place` and all the files that it names.

    The standard library and the `known` modules are left out. An installed package counts whole,
    and what it imports in turn does not.
    """
    found, installed = dict.fromkeys(code_at(place)), sysconfig.get_path("purelib")
    pending, folders = list(found), {place.parent: None}
    while pending:
        for file in _used_by(pending.pop(), folders, {*sys.stdlib_module_names, *known}):
            pending += [] if file in found or file.is_relative_to(installed) else [file]
            found[file] = None
    return list(found)


def _used_by(file: Path, path: dict[Path, None], known: Collection[str]) -> Iterator[Path]:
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
    texts = sorted(set(filter(_RELATIVE.fullmatch, strings)))
    climbs = any(isinstance(node, ast.Name) and node.id == "__file__" for node in nodes)
    folders = dict.fromkeys(file.parents[: 1 + _UP * climbs])
    for _ in range(_DOWN + 1):
        named = [Path(os.path.normpath(folder / text)) for folder in folders for text in texts]
        yield from filter(os.path.isfile, named)
        folders |= dict.fromkeys(
            entry for entry in filter(os.path.isdir, named) if entry not in file.parents
        )
    path |= folders if climbs else {}
    imported, spelt = ({dotted.partition(".")[0] for dotted in group} for group in (names, texts))
    for name in sorted(filter(str.isidentifier, (imported | spelt).difference(known))):
        # A text may be a name for importlib, but is not sought as far.
        within = path if name in imported else [file.parent]
        near: list[list[Path]] = [
            [folder] for folder in within if PathFinder.find_spec(name, [str(folder)])
        ]
        for first in near or [[]] * (name in imported):
            yield from (source for place in module_places(name, first) for source in code_at(place))
