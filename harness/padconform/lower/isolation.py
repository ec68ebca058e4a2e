"""Gives each strategy file the modules that it would have as a script, and no other file's."""

import pkgutil
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType


@cache
def _taken() -> frozenset[str]:
    """What no module beside a strategy can hide: all that was loaded before the first one."""
    return frozenset({*sys.stdlib_module_names, *(name.partition(".")[0] for name in sys.modules)})


def _removed(tops: Collection[str]) -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] in tops]
    return {name: sys.modules.pop(name) for name in names}


def _found_in(module: ModuleType, folders: Collection[Path]) -> bool:
    spec = getattr(module, "__spec__", None)
    places = spec and (list(spec.submodule_search_locations or ()) or [spec.origin])
    return any(place and Path(place).absolute().parent in folders for place in places or ())


class Surroundings:
    """The modules beside one file, and those in the folders that it adds to `sys.path`."""

    def __init__(self, folder: Path) -> None:
        self._folder = str(folder)
        self._beside = {each.name for each in pkgutil.iter_modules([self._folder])} - _taken()
        self._path: list[str] = []
        self._modules: dict[str, ModuleType] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [self._folder]) if name in self._beside else None

    @contextmanager
    def entered(self) -> Iterator[None]:
        outer, wrote = sys.path[:], sys.dont_write_bytecode
        own = self._beside | {name.partition(".")[0] for name in self._modules}
        hidden = _removed(own)
        sys.modules.update(self._modules)
        sys.path[:] = self._path or [*outer, self._folder]
        sys.meta_path.insert(0, self)
        # Bytecode outlives an edit that keeps a file's size and falls in the same second.
        sys.dont_write_bytecode = True
        try:
            yield
        finally:
            added = {Path(each).absolute() for each in sys.path if each not in outer}
            tops = {x for x in sys.modules if "." not in x} - _taken()
            self._modules = _removed(own | {x for x in tops if _found_in(sys.modules[x], added)})
            self._path, sys.path[:], sys.dont_write_bytecode = sys.path[:], outer, wrote
            sys.meta_path.remove(self)
            sys.modules.update(hidden)


@cache
def surroundings_of(file: Path | None) -> Surroundings | None:
    """Call it before any strategy's code runs, also for one that is no file."""
    _taken()
    return Surroundings(file.parent) if file else None
