"""Each distinct pad of a model, alone and bit for bit, and what gets round one that fails."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final

from padconform.cells.runner import Runner
from padconform.execute.backend import Backend
from padconform.lower.routes import lowering_of, rewritten_id
from padconform.models.file import ModelFile
from padconform.models.sites import Site, by_case, layers_of
from padconform.values.case import Case
from padconform.values.cell import Cell
from padconform.values.result import Culprit, Outcome, Result
from padconform.values.schedules import NO_SCHEDULE

#: The strategies to try in place of a route's own, best first.
WAYS_OUT: Final = ("borders", "gather", "negative-stride")
SUITE: Final = "model"
#: A whole sweep of an image takes minutes on a software Vulkan device.
GPU_SHAPES: Final = 64


class PadChecks:
    """Runs a cell when it is first asked for, and keeps its result."""

    def __init__(
        self,
        file: ModelFile,
        sites: Sequence[Site],
        routes: Sequence[str],
        backends: Sequence[Backend],
        runner: Runner,
        progress: Callable[[str], None],
    ) -> None:
        self.sites = by_case(sites)
        #: Each by its id, or a strategy by its name.
        self.routes = routes
        self.backends = {backend.name: backend for backend in backends}
        self.results: dict[Cell, Result] = {}
        self.ir: dict[str, str] = {}
        self._file = file
        self._runner = runner
        self._progress = progress

    def result(self, case: Case, strategy: str, backend: str) -> Result:
        cell = Cell(case, strategy, NO_SCHEDULE, backend)
        if cell not in self.results:
            self._announce(cell)
            result, made = self._runner.run(cell, self.backends[backend])
            self.results[cell] = replace(
                result, suite=SUITE, name=", ".join(layers_of(self.sites[case]))
            )
            if made.lowered:
                self.ir[cell.program] = made.lowered.ir
        return self.results[cell]

    def _announce(self, cell: Cell) -> None:
        number, layer = list(self.sites).index(cell.case) + 1, self.sites[cell.case][0].layer
        self._progress(
            f"Pad {number} of {len(self.sites)} ({layer}): "
            f"{self._file.route_name(cell.strategy)}, on {cell.backend}"
        )

    def of(self, case: Case) -> list[Result]:
        """The pad on every route and backend."""
        return [self.result(case, route, name) for route in self.routes for name in self.backends]

    @property
    def on_every_route(self) -> list[Result]:
        return [result for case in self.sites for result in self.of(case)]

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.on_every_route if result.outcome.failed]

    def fails_none(self, strategy: str) -> bool:
        """Whether every pad gets through, on every backend."""
        results = (
            self.result(case, strategy, name) for case in self.sites for name in self.backends
        )
        return not any(each.outcome.failed or each.outcome is Outcome.SKIPPED for each in results)

    def workaround(self, failure: Result) -> str | None:
        """A strategy that passed there. A route comes first if no other pad fails on it."""
        if failure.culprit is Culprit.MACHINE:
            return None
        sound = [route for route in self.routes if self.fails_none(route)]
        for strategy in dict.fromkeys([*sound, *WAYS_OUT, *self.routes]):
            if self.result(failure.case, strategy, failure.backend).outcome is Outcome.PASS:
                return strategy
        return None

    def rewritten(self, failure: Result) -> Result:
        """The same pad on the same backend, after `padconform.rewrite`."""
        name = rewritten_id(lowering_of(failure.strategy).route)
        return self.result(failure.case, name, failure.backend)
