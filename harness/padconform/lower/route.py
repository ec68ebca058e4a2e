"""What a route is: how a program reaches the conversion to linalg."""

import importlib
import pkgutil
from functools import cache
from typing import Any, Protocol

from padconform.lower import routes
from padconform.lower.strategy import Strategy
from padconform.values.case import Case


class Route(Protocol):
    #: The further arguments with which a user's `fx.export_and_import` takes this route.
    import_arguments: str
    #: The passes from `torch_ir` to the Torch backend contract. Empty if IREE gets it as it is.
    pipeline: str

    def serves(self, case: Case, strategy: Strategy) -> bool:
        """Exactly one route serves each case and strategy."""

    def torch_ir(self, case: Case) -> str:
        """The program in the Torch dialect, before any pass."""

    def subjects(self, module: Any, case: Case, name: str, strategy: Strategy) -> list[Any]:
        """What the op under test has become in a module that meets the Torch backend contract."""


@cache
def _routes() -> list[Route]:
    modules = pkgutil.iter_modules(routes.__path__, f"{routes.__name__}.")
    return [importlib.import_module(module.name).ROUTE for module in modules]


def route_for(case: Case, strategy: Strategy) -> Route:
    (route,) = (each for each in _routes() if each.serves(case, strategy))
    return route
