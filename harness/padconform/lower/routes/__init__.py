"""One module per route to the compiler, each with a `ROUTE`."""

from functools import cache

from padconform.lower.route import Lowering, Route
from padconform.support.packages import submodules
from padconform.values.cell import BASELINE_STRATEGY


@cache
def routes() -> dict[str, Route]:
    """By id. What one of these does to a pad is upstream's work, and so can be a finding."""
    return {module.ROUTE.id: module.ROUTE for module in submodules(__name__)}


def lowering_of(name: str) -> Lowering:
    """What the strategy in a cell's id stands for: a route, or a strategy on the baseline's."""
    if name in routes():
        return Lowering(routes()[name])
    return Lowering(routes()[BASELINE_STRATEGY], pads_by=name)
