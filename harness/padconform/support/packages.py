"""Lists a package's modules, and finds the copy of a package that an import would load."""

import pkgutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module, metadata
from pathlib import Path
from types import ModuleType

from padconform.support.content import module_places
from padconform.support.versions import UNKNOWN_VERSION
from padconform.values.errors import InputError


@dataclass(frozen=True)
class LoadedPackage:
    version: str
    #: Its folder, unless it is the installed one.
    origin: Path | None


def installed(package: str, folder: Path | None = None) -> metadata.Distribution:
    """Return a package's distribution in `folder`, or else in this environment."""
    path = [str(folder)] if folder else sys.path
    for distribution in metadata.distributions(name=package, path=path):
        return distribution
    raise InputError(f"{package} is not installed; run: pip install {package}")


def loaded(package: str, module: str, first: Sequence[Path] = ()) -> LoadedPackage:
    """Return the version and origin of the copy of `module` that an import would load.

    A build tree has no version of its own, and is never given that of an installed wheel.
    """
    for place in module_places(module, first):
        root = place.parents[module.count(".")]
        distribution = next(iter(metadata.distributions(name=package, path=[str(root)])), None)
        is_installed = distribution and root.resolve().is_relative_to(Path(sys.prefix).resolve())
        return LoadedPackage(
            distribution.version if distribution else UNKNOWN_VERSION,
            None if is_installed else place,
        )
    raise InputError(f"{package} is not installed; run: pip install {package}")


def submodules(package: str) -> list[ModuleType]:
    modules = pkgutil.iter_modules(import_module(package).__path__, f"{package}.")
    return [import_module(module.name) for module in modules]
