"""One module per route to the compiler, each with a `ROUTE`.

A module that also has `REWRITTEN` lets suites run its route after the rewrite.
"""

from functools import cache
from operator import attrgetter

from padconform.lower.route import Recipe, Route
from padconform.support.packages import submodules
from padconform.values.cell import BASELINE_STRATEGY


@cache
def routes() -> dict[str, Route]:
    """Return the routes that --strategy can name, by id."""
    found = (value for module in submodules(__name__) for value in vars(module).values())
    return {route.id: route for route in found if isinstance(route, Route)}


def stock_routes() -> dict[str, Route]:
    """Return the routes that use only upstream's code, so that their faults can be findings."""
    return {
        name: route
        for name, route in routes().items()
        if not (route.rewrites or route.repairs_table)
    }


def recipe_of(name: str) -> Recipe:
    """Return the recipe that a cell's strategy names: a route, or a strategy on the baseline's."""
    if name in routes():
        return Recipe(routes()[name])
    return Recipe(routes()[BASELINE_STRATEGY], lowering=name)


def rewritten_id(route: Route) -> str:
    """Return the id of the route that rewrites a program and then uses the same compiler."""
    tools = attrgetter("left_to_iree", "by_turbine")
    alike = (
        other for other in routes().values() if other.rewrites and tools(other) == tools(route)
    )
    return next(alike).id
