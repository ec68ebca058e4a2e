"""Checks each distinct pad of a model alone, bit for bit, and finds workarounds for failures."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final

from padconform.cells.runner import Runner
from padconform.diagnose.program import Trial
from padconform.diagnose.sites import Site, by_case, layers_of
from padconform.execute.backend import Backend
from padconform.judge.signature import signature
from padconform.lower.route import Recipe
from padconform.lower.routes import recipe_of, rewritten_id
from padconform.models.workers import Activity, WorkerPool
from padconform.values.case import Case
from padconform.values.cell import Cell
from padconform.values.result import Result
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.verdict import Culprit, Outcome

#: The strategies to try in place of a route's own, best first.
WORKAROUNDS: Final = ("borders", "gather", "negative-stride")
SUITE: Final = "model"
#: A whole sweep of an image takes minutes on a software Vulkan device.
GPU_SHAPES: Final = 64


def strategy_of(recipe: Recipe) -> str:
    """Return the name that a lowering has in a cell's id."""
    route = recipe.route
    return recipe.lowering or (rewritten_id(route) if route.rewrites else route.id)


class PadChecks:
    """The cells of a model's pads. Each runs when first asked for, and its result is kept."""

    def __init__(
        self,
        sites: Sequence[Site],
        routes: Sequence[str],
        backends: Mapping[str, Backend],
        pool: WorkerPool,
    ) -> None:
        self.sites = by_case(sites)
        #: Each by its id, or a strategy by its name.
        self.routes = routes
        self.backends = backends
        self.results: dict[Cell, Result] = {}
        self.ir: dict[str, str] = {}
        self._pool = pool
        self._locks = {case: threading.Lock() for case in self.sites}
        reaches = {case: [site.reach for site in some] for case, some in self.sites.items()}
        self._reach = {
            case: reach[0]
            for case, reach in reaches.items()
            if reach[0] is not None and None not in reach
        }

    def results_for(
        self, case: Case, strategies: Sequence[str], backends: Sequence[str]
    ) -> list[Result]:
        """Run a case by these strategies and backends, on one worker, to ask the oracle once."""
        cells = [
            Cell(case, strategy, NO_SCHEDULE, name) for strategy in strategies for name in backends
        ]
        with self._locks[case]:
            if missing := [cell for cell in cells if cell not in self.results]:
                with self._pool.worker() as worker:
                    worker.runner.source.reach.update(self._reach)
                    self.results |= {cell: self._run(cell, worker.runner) for cell in missing}
        return [self.results[cell] for cell in cells]

    def _run(self, cell: Cell, runner: Runner) -> Result:
        sites, backend = self.sites[cell.case], self.backends[cell.backend]
        self._pool.report_progress(Activity(recipe_of(cell.strategy), cell.backend, pad=sites[0]))
        result, made = runner.run(cell, backend)
        if made.lowered:
            self.ir[cell.program] = made.lowered.ir
        if cell.case in self._reach and result.failing_shape:  # A plain sweep may stop short of it.
            smaller = replace(cell, case=replace(cell.case, shape=result.failing_shape))
            result = replace(result, command=runner.command(smaller, backend))
        return replace(result, suite=SUITE, name=", ".join(layers_of(sites)))

    def result(self, case: Case, strategy: str, backend: str) -> Result:
        return self.results_for(case, [strategy], [backend])[0]

    def of(self, case: Case) -> list[Result]:
        """Return the pad's result on every route and backend."""
        return self.results_for(case, self.routes, list(self.backends))

    def same_failure_alone(self, site: Site, failure: Trial) -> Result | None:
        """Return the result of the pad alone, if it fails in the same way."""
        if not site.case:
            return None
        alone = self.result(site.case, strategy_of(failure.recipe), failure.backend)
        both_wrong = alone.outcome is failure.verdict.outcome is Outcome.MISMATCH
        return alone if both_wrong or alone.signature == signature(failure.verdict) else None

    @property
    def on_every_route(self) -> list[Result]:
        return [result for case in self.sites for result in self.of(case)]

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.on_every_route if result.outcome.failed]

    def fails_none(self, strategy: str, backends: Sequence[str] = ()) -> bool:
        """Return whether every pad gets through, on these backends or on all."""
        names = backends or list(self.backends)
        results = (
            result for case in self.sites for result in self.results_for(case, [strategy], names)
        )
        return not any(
            result.outcome.failed or result.outcome is Outcome.SKIPPED for result in results
        )

    def workaround(self, failure: Result) -> str | None:
        """Return a strategy that passes there, preferring a route on which no other pad fails."""
        if failure.culprit is Culprit.MACHINE:
            return None
        sound = [route for route in self.routes if self.fails_none(route)]
        for strategy in dict.fromkeys([*sound, *WORKAROUNDS, *self.routes]):
            if self.result(failure.case, strategy, failure.backend).outcome is Outcome.PASS:
                return strategy
        return None
