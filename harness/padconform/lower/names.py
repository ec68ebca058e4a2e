"""The names of the strategies, without importing MLIR."""

import pkgutil
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Final

from padconform.lower import strategies as built_in
from padconform.support.content import module_files
from padconform.values.cell import BASELINE_STRATEGY, DECOMPOSED, IREE_IMPORTER
from padconform.values.errors import InputError
from padconform.values.op import Entry
from padconform.values.result import Culprit

ENTRY_POINT_GROUP: Final = "padconform.strategies"
#: The strategies whose IR is torch-mlir's work. A wrong lowering under any other is no finding.
UPSTREAM: Final = (BASELINE_STRATEGY, DECOMPOSED, IREE_IMPORTER)


@cache
def strategies() -> dict[str, EntryPoint]:
    """Where each strategy loads from: this package's modules, then installed entry points."""
    found = {}
    for module in pkgutil.iter_modules(built_in.__path__):
        name = module.name.replace("_", "-")
        target = f"{built_in.__name__}.{module.name}:STRATEGY"
        found[name] = EntryPoint(name, target, ENTRY_POINT_GROUP)
    for point in entry_points(group=ENTRY_POINT_GROUP):
        if point.name in found or "/" in point.name:
            raise InputError(
                f"the strategy {point.value} cannot be named {point.name!r}: "
                "a name has no slash, and is not taken"
            )
        found[point.name] = point
    return found


def author(name: str) -> Culprit:
    """Who answers for a strategy's own code and IR."""
    inside = strategies()[name].module.startswith(f"{built_in.__name__}.")
    return Culprit.PADCONFORM if inside else Culprit.STRATEGY


def source_files(name: str) -> list[Path]:
    return module_files(strategies()[name].module.partition(".")[0])


def route_name(strategy: str, entry: Entry) -> str:
    """How users know the route that ends in a strategy; empty if no stock route does."""
    if strategy == IREE_IMPORTER:
        return f"{'ONNX' if entry.is_onnx else 'Torch IR'} straight to iree-compile"
    if strategy == BASELINE_STRATEGY:
        return "ONNX" if entry.is_onnx else "decomposition_table={}"
    return "default import" if strategy == DECOMPOSED else ""
