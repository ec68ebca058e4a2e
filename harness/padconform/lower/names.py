"""Finds the strategies (the ways to lower a pad) by name, without importing MLIR."""

import json
import os
import pkgutil
import re
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Final

from padconform.lower import strategies as built_in
from padconform.lower.routes import routes
from padconform.support.content import module_places
from padconform.support.files import expand
from padconform.support.sources import with_imports
from padconform.values.errors import InputError
from padconform.values.verdict import Culprit

ENTRY_POINT_GROUP: Final = "padconform.strategies"
#: Subprocesses and pytest's workers inherit the strategy files through this environment variable.
_FILES_VARIABLE: Final = "PADCONFORM_STRATEGY_FILES"
_FILE_PLACEHOLDER: Final = "file:STRATEGY"
_TOOL_PACKAGES: Final = ("padconform", "torch", "torch_mlir", "iree", "numpy")


def strategies() -> dict[str, EntryPoint]:
    """Return where each strategy loads from: this package's modules, entry points, then files."""
    return _installed() | {
        name: EntryPoint(name, _FILE_PLACEHOLDER, ENTRY_POINT_GROUP) for name in files()
    }


def built_in_names() -> list[str]:
    """Return the built-in values of --strategy: pad lowerings, and routes (import pipelines)."""
    modules = pkgutil.iter_modules(built_in.__path__)
    return sorted([*routes(), *(module.name.replace("_", "-") for module in modules)])


@cache
def _installed() -> dict[str, EntryPoint]:
    by_name = {}
    for name in built_in_names():
        target = f"{built_in.__name__}.{name.replace('-', '_')}:STRATEGY"
        by_name[name] = EntryPoint(name, target, ENTRY_POINT_GROUP)  # Never loaded for a route.
    for entry_point in entry_points(group=ENTRY_POINT_GROUP):
        if entry_point.name in by_name or "/" in entry_point.name:
            raise InputError(
                f"the strategy {entry_point.value} cannot be named {entry_point.name!r}: "
                "a name has no slash, and is not taken"
            )
        by_name[entry_point.name] = entry_point
    return by_name


def files() -> dict[str, str]:
    """Return the paths of the strategies that this command was given as files, by name."""
    paths: dict[str, str] = json.loads(os.environ.get(_FILES_VARIABLE, "{}"))
    return paths


def name_of(argument: str, relative_to: Path = Path()) -> str:
    """Return the name of the strategy that an argument gives, and register it if it is a file.

    A file becomes known by its stem, here and in subprocesses that start later.
    """
    if not ("/" in argument or argument.lower().endswith(".py")):
        return argument
    path = Path(os.path.abspath(relative_to / expand(argument)))  # noqa: PTH100
    name = path.stem
    if not (path.suffix.lower() == ".py" and os.path.isfile(path)):  # noqa: PTH113
        raise InputError(f"the strategy {argument} is not a Python file that exists")
    if not re.fullmatch(r"[\w.+-]+", name):
        raise InputError(
            f"{path}: the file's name becomes part of cell ids; use letters, digits and . + - _"
        )
    if name in _installed() or files().get(name, str(path)) != str(path):
        raise InputError(f"{path}: there is a strategy named {name!r} already; rename the file")
    os.environ[_FILES_VARIABLE] = json.dumps(files() | {name: str(path)})
    return name


def file_of(name: str) -> Path | None:
    return Path(files()[name]) if name in files() else None


def author(name: str) -> Culprit:
    """Return who is to blame for a fault in a strategy's own code or IR."""
    is_built_in = strategies()[name].value.startswith(f"{built_in.__name__}.")
    return Culprit.PADCONFORM if is_built_in else Culprit.STRATEGY


def source_files(name: str) -> list[Path]:
    file = file_of(name)
    roots = [file] if file else module_places(strategies()[name].module.partition(".")[0])
    return [path for root in roots for path in sources_at(root)]


def sources_at(place: Path) -> list[Path]:
    """Return the source files of a third-party strategy, and those that it imports.

    The tools that it imports are left out, since their files are fingerprinted separately.
    """
    return with_imports(place, _TOOL_PACKAGES)
