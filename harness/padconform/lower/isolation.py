"""Isolates the imports of each user's strategy file (a pad lowering), as if it ran as a script."""

import pkgutil
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType


@cache
def _reserved_names() -> frozenset[str]:
    """Return the module names that a file beside a strategy may not shadow.

    They are the standard library's, and all that were loaded before the first strategy.
    """
    return frozenset({*sys.stdlib_module_names, *(name.partition(".")[0] for name in sys.modules)})


def _pop_modules(top_level: Collection[str]) -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] in top_level]
    return {name: sys.modules.pop(name) for name in names}


def _is_from(module: ModuleType, folders: Collection[Path]) -> bool:
    spec = getattr(module, "__spec__", None)
    paths = spec and (list(spec.submodule_search_locations or ()) or [spec.origin])
    return any(path and Path(path).absolute().parent in folders for path in paths or ())


class SiblingModules:
    """The modules beside one file, and those in the folders that it adds to `sys.path`."""

    def __init__(self, folder: Path) -> None:
        self._folder = str(folder)
        self._siblings = {
            module.name for module in pkgutil.iter_modules([self._folder])
        } - _reserved_names()
        self._path: list[str] = []
        self._modules: dict[str, ModuleType] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [self._folder]) if name in self._siblings else None

    @contextmanager
    def entered(self) -> Iterator[None]:
        """Swap this file's modules and import path in, and restore the outer ones afterwards."""
        old_path, old_flag = sys.path[:], sys.dont_write_bytecode
        local_names = self._siblings | {name.partition(".")[0] for name in self._modules}
        shadowed = _pop_modules(local_names)
        sys.modules.update(self._modules)
        sys.path[:] = self._path or [*old_path, self._folder]
        sys.meta_path.insert(0, self)
        # Bytecode outlives an edit that keeps a file's size and falls in the same second.
        sys.dont_write_bytecode = True
        try:
            yield
        finally:
            added = {Path(folder).absolute() for folder in sys.path if folder not in old_path}
            top_level = {name for name in sys.modules if "." not in name} - _reserved_names()
            self._modules = _pop_modules(
                local_names | {name for name in top_level if _is_from(sys.modules[name], added)}
            )
            self._path, sys.path[:], sys.dont_write_bytecode = (sys.path[:], old_path, old_flag)
            sys.meta_path.remove(self)
            sys.modules.update(shadowed)


@cache
def sibling_modules_of(file: Path | None) -> SiblingModules | None:
    """Return the modules that a strategy's file can import locally, or None if it has no file.

    Call this before any strategy's code runs, even for a strategy that is not a file.
    """
    _reserved_names()
    return SiblingModules(file.parent) if file else None
