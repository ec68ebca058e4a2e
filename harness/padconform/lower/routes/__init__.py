"""One module per route (an importer with its decompositions and passes), each with a `ROUTE`.

A module that also has `REWRITTEN` offers a variant that runs `padconform.rewrite` first, which
replaces the pads with ops that unpatched torch-mlir and IREE get right.
"""

from functools import cache
from operator import attrgetter

from padconform.lower.route import Recipe, Route
from padconform.support.packages import submodules
from padconform.values.cell import BASELINE_STRATEGY


@cache
def routes() -> dict[str, Route]:
    """Return the routes that --strategy can name, by id."""
    module_values = (value for module in submodules(__name__) for value in vars(module).values())
    return {route.id: route for route in module_values if isinstance(route, Route)}


def stock_routes() -> dict[str, Route]:
    """Return the routes that use only upstream's code, so that their faults are upstream's."""
    return {
        name: route
        for name, route in routes().items()
        if not (route.rewrites or route.repairs_table)
    }


def recipe_of(name: str) -> Recipe:
    """Resolve a --strategy name: a route, or a custom pad lowering on the undecomposed route."""
    if name in routes():
        return Recipe(routes()[name])
    return Recipe(routes()[BASELINE_STRATEGY], lowering=name)


def rewritten_id(route: Route) -> str:
    """Return the id of the route that rewrites a program and then uses the same compiler."""
    tools = attrgetter("left_to_iree", "by_turbine")
    matches = (
        other for other in routes().values() if other.rewrites and tools(other) == tools(route)
    )
    return next(matches).id
