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
    """The code there and all that it names, but for the standard library and the `known` modules.

    An installed package counts whole, and what it imports in turn does not.
    """
    found, installed = dict.fromkeys(code_at(place)), sysconfig.get_path("purelib")
    waiting, folders = list(found), {place.parent: None}
    while waiting:
        for each in _used_by(waiting.pop(), folders, {*sys.stdlib_module_names, *known}):
            waiting += [] if each in found or each.is_relative_to(installed) else [each]
            found[each] = None
    return list(found)


def _used_by(file: Path, path: dict[Path, None], known: Collection[str]) -> Iterator[Path]:
    """`path` gains the folders that it could add to `sys.path`."""
    nodes: list[ast.AST] = []
    with suppress(SyntaxError, ValueError):  # Importing it will say so.
        nodes += ast.walk(ast.parse(file.read_bytes())) if file.suffix.lower() == ".py" else []
    names = [alias.name for x in nodes if isinstance(x, ast.Import) for alias in x.names]
    names += [x.module or "" for x in nodes if isinstance(x, ast.ImportFrom) and not x.level]
    strings = (x.value for x in nodes if isinstance(x, ast.Constant) and isinstance(x.value, str))
    texts = sorted(set(filter(_RELATIVE.fullmatch, strings)))
    climbs = any(isinstance(x, ast.Name) and x.id == "__file__" for x in nodes)
    folders = dict.fromkeys(file.parents[: 1 + _UP * climbs])
    for _ in range(_DOWN + 1):
        named = [Path(os.path.normpath(folder / text)) for folder in folders for text in texts]
        yield from filter(os.path.isfile, named)
        folders |= dict.fromkeys(x for x in filter(os.path.isdir, named) if x not in file.parents)
    path |= folders if climbs else {}
    imported, spelt = ({each.partition(".")[0] for each in some} for some in (names, texts))
    for name in sorted(filter(str.isidentifier, (imported | spelt).difference(known))):
        # A text may be a name for importlib, but is not sought as far.
        within = path if name in imported else [file.parent]
        near: list[list[Path]] = [[x] for x in within if PathFinder.find_spec(name, [str(x)])]
        for first in near or [[]] * (name in imported):
            yield from (each for place in module_places(name, first) for each in code_at(place))
