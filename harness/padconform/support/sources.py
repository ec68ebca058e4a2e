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
#: Code that uses `__file__` is taken to go at most this many folders up, and then down.
_MAX_LEVELS_UP, _MAX_LEVELS_DOWN = 3, 2


def with_imports(place: Path, ignored: Collection[str]) -> list[Path]:
    """Return the code files at `place`, a file or folder, and all that they import or name.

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


def _used_by(file: Path, import_path: dict[Path, None], ignored: Collection[str]) -> Iterator[Path]:
    """Yield the files that `file` names, and add to `import_path` what it may put on sys.path."""
    nodes: list[ast.AST] = []
    with suppress(SyntaxError, ValueError):  # Importing the file reports the error.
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
    texts = sorted(set(filter(_RELATIVE_PATH.fullmatch, strings)))
    uses_file = any(isinstance(node, ast.Name) and node.id == "__file__" for node in nodes)
    folders = dict.fromkeys(file.parents[: 1 + _MAX_LEVELS_UP * uses_file])
    for _ in range(_MAX_LEVELS_DOWN + 1):
        candidates = [Path(os.path.normpath(folder / text)) for folder in folders for text in texts]
        yield from filter(os.path.isfile, candidates)
        folders |= dict.fromkeys(
            subdir for subdir in filter(os.path.isdir, candidates) if subdir not in file.parents
        )
    import_path |= folders if uses_file else {}
    imported, quoted = ({dotted.partition(".")[0] for dotted in group} for group in (names, texts))
    for name in sorted(filter(str.isidentifier, (imported | quoted).difference(ignored))):
        # A string may be a module name for importlib. It is looked for only beside the file.
        search_path = import_path if name in imported else [file.parent]
        local_hits: list[list[Path]] = [
            [folder] for folder in search_path if PathFinder.find_spec(name, [str(folder)])
        ]
        # With no local hit, a real import is looked up on sys.path alone, and a string is dropped.
        for first in local_hits or [[]] * (name in imported):
            yield from (source for place in module_places(name, first) for source in code_at(place))
