"""The names of the strategies, without importing MLIR."""

import pkgutil
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Final

from padconform.lower import strategies as built_in
from padconform.values.cell import BASELINE_STRATEGY
from padconform.values.errors import InputError

ENTRY_POINT_GROUP: Final = "padconform.strategies"
#: The strategies whose IR is torch-mlir's work. A wrong lowering under any other is no finding.
UPSTREAM: Final = (BASELINE_STRATEGY, "decomposed")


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
