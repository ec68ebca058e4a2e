"""Tests each distinct pad of a model alone, bit for bit, and finds workarounds for failures.

Each pad (a `PadSite`) becomes a `Case`: a generated one-op program with its input. A `Cell` is one
test of a case, on one backend. Its `strategy` names either a route, which is a way to hand the
program to IREE, or one of padconform's own pad lowerings. A `finding` is a known compiler fault.
"""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product, starmap
from typing import Final

from padconform.cells.runner import Runner
from padconform.diagnose.program import Trial
from padconform.diagnose.sites import PadSite, by_case, layers_of
from padconform.execute.backend import Backend
from padconform.findings.matching import covers
from padconform.judge.signature import signature
from padconform.lower.route import Recipe
from padconform.lower.routes import recipe_of, rewritten_id
from padconform.models.workers import Activity, WorkerPool
from padconform.values.case import Case
from padconform.values.cell import Cell
from padconform.values.result import Result, cell_fields
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.verdict import Culprit, Outcome, Stage

#: The pad lowerings to try in place of a route's own, best first.
WORKAROUNDS: Final = ("borders", "gather", "negative-stride")
SUITE: Final = "model"
#: The most input shapes that a dynamic test runs on a GPU, since software Vulkan is slow.
GPU_SHAPES: Final = 64


def strategy_of(recipe: Recipe) -> str:
    """Return the `Cell.strategy` for a recipe: a route with an optional pad lowering."""
    route = recipe.route
    return recipe.lowering or (rewritten_id(route) if route.rewrites else route.id)


def _route_of(strategy: str) -> str:
    return strategy_of(Recipe(recipe_of(strategy).route))


class PadChecks:
    """One-op tests of a model's pads. Each runs when first asked for, and its result is kept."""

    def __init__(
        self,
        sites: Sequence[PadSite],
        routes: Sequence[str],
        backends: Mapping[str, Backend],
        pool: WorkerPool,
    ) -> None:
        #: The model's pads, grouped by the case that tests them.
        self.sites = by_case(sites)
        #: The ids of routes, or the names of strategies.
        self.routes = routes
        self.backends = backends
        self.results: dict[Cell, Result] = {}
        self.ir: dict[str, str] = {}
        self._pool, self._known_faults = pool, pool.workers[0].runner.known
        self._hangs: list[Result] = []
        self._hang_lock = threading.Lock()
        self._locks = {case: threading.Lock() for case in self.sites}
        reaches = {case: [site.reach for site in pads] for case, pads in self.sites.items()}
        #: The input sizes that the model can give each case, where the file bounds them.
        self._reach = {
            case: reach[0]
            for case, reach in reaches.items()
            if reach[0] is not None and None not in reach
        }

    def results_for(
        self, case: Case, strategies: Sequence[str], backends: Sequence[str]
    ) -> list[Result]:
        """Run a case by these strategies and backends, on one worker, so eager runs only once."""
        if case.op.other_mode:  # Strategies lower only reflections, and leave this to their route.
            strategies = [recipe_of(strategy).route.id for strategy in strategies]
        cells = [
            Cell(case, strategy, NO_SCHEDULE, name) for strategy in strategies for name in backends
        ]
        self._run_known_hangs([case], *map(_route_of, strategies))
        with self._locks[case]:
            self._run_missing(cells)
        return [self.results[cell] for cell in cells]

    def _run_missing(self, cells: Sequence[Cell]) -> None:
        if missing := [cell for cell in cells if cell not in self.results]:
            with self._pool.worker() as worker:
                worker.runner.source.reach.update(self._reach)
                for cell in missing:
                    layers = ", ".join(layers_of(self.sites[cell.case]))
                    result = self._run(cell, worker.runner)
                    self.results[cell] = replace(result, suite=SUITE, name=layers)

    def _run(self, cell: Cell, runner: Runner) -> Result:
        sites, backend = self.sites[cell.case], self.backends[cell.backend]
        self._pool.report_progress(Activity(recipe_of(cell.strategy), cell.backend, pad=sites[0]))
        if hang := self._pad_that_hung([cell.case], _route_of(cell.strategy), cell.backend):
            why = f"not tried, since layer {hang.layer} hangs by a known fault that it has too"
            return Result(
                **cell_fields(cell), outcome=Outcome.SKIPPED, stage=Stage.LOWER, message=why
            )
        result, built = runner.run(cell, backend)
        if result.outcome is Outcome.TIMEOUT and result.finding and result.stage is not Stage.RUN:
            self._hangs.append(result)
        if built.lowered:
            self.ir[cell.program] = built.lowered.ir
        if cell.case in self._reach and result.failing_shape:
            # The command that repeats the test names the shape, which the default ones may miss.
            smaller = replace(cell, case=replace(cell.case, shape=result.failing_shape))
            result = replace(result, command=runner.command(smaller, backend))
        return result

    def tasks(self) -> list[Callable[[], object]]:
        """Return the tasks that run every pad. The first runs the tests that may hang."""
        first = partial(self._run_known_hangs, self.sites, *map(_route_of, self.routes))
        return [first, *(partial(self.all_results, case) for case in self.sites)]

    def may_hang(self, strategy: str) -> bool:
        """Tell, without running anything, whether a known hang covers some pad."""
        return bool(self._may_hang(self.sites, [_route_of(strategy)]))

    def _may_hang(self, cases: Iterable[Case], routes: Iterable[str]) -> list[Cell]:
        cells = starmap(Cell, product(cases, routes, [NO_SCHEDULE], self.backends))
        return list(filter(self._known_faults.expects_to_hang, cells))

    def _run_known_hangs(self, cases: Iterable[Case], *routes: str) -> None:
        """Run the tests that may hang by a known fault, if one of these cases has such a test.

        They run in turn on one worker. Once one hangs, the others with that fault are skipped.
        """
        if self._may_hang(cases, routes):
            with self._hang_lock:
                asked = map(_route_of, self.routes)
                self._run_missing(self._may_hang(self.sites, dict.fromkeys([*asked, *routes])))

    def known_hang(self, pads: Sequence[PadSite], recipe: Recipe, backend: str) -> PadSite | None:
        """Return a pad that hung by a known fault, if that fault covers one of these pads too."""
        cases, route = [pad.case for pad in pads if pad.case], strategy_of(Recipe(recipe.route))
        self._run_known_hangs(cases, route)
        return self._pad_that_hung(cases, route, backend)

    def _pad_that_hung(self, cases: Sequence[Case], route: str, backend: str) -> PadSite | None:
        for hang in (hang for hang in self._hangs if hang.strategy == route):
            finding = self._known_faults.named(hang.finding)
            applies = hang.stage is Stage.LOWER or hang.backend == backend
            same_hangs = (replace(hang, case=case) for case in cases)
            if finding and applies and any(covers(finding, other) for other in same_hangs):
                return self.sites[hang.case][0]
        return None

    def result(self, case: Case, strategy: str, backend: str) -> Result:
        return self.results_for(case, [strategy], [backend])[0]

    def all_results(self, case: Case) -> list[Result]:
        """Return the pad's result on every route and backend."""
        return self.results_for(case, self.routes, list(self.backends))

    def known_error(self, site: PadSite, recipe: Recipe, backend: str) -> str | None:
        """Return the id of the known fault, if any, by which the pad alone ends in an error."""
        alone = site.case and self.result(site.case, strategy_of(recipe), backend)
        return alone.finding if alone and alone.outcome is Outcome.ERROR else None

    def same_failure_alone(self, site: PadSite, failure: Trial) -> Result | None:
        """Return the result of the pad alone, if it fails in the same way."""
        if not site.case:
            return None
        alone = self.result(site.case, strategy_of(failure.recipe), failure.backend)
        both_wrong = alone.outcome is failure.verdict.outcome is Outcome.MISMATCH
        return alone if both_wrong or alone.signature == signature(failure.verdict) else None

    @property
    def on_every_route(self) -> list[Result]:
        return [result for case in self.sites for result in self.all_results(case)]

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.on_every_route if result.outcome.failed]

    def _outcomes(self, strategy: str, backends: Sequence[str]) -> set[Outcome]:
        run = partial(self.results_for, strategies=[strategy], backends=backends)
        return {result.outcome for results in self._pool.map(run, self.sites) for result in results}

    def fails_some(self, strategy: str, backend: str) -> bool:
        return any(outcome.failed for outcome in self._outcomes(strategy, [backend]))

    def fails_none(self, strategy: str, backends: Sequence[str] = ()) -> bool:
        """Return whether every pad gets through, on these backends or on all."""
        outcomes = self._outcomes(strategy, backends or list(self.backends))
        return not any(outcome.failed or outcome is Outcome.SKIPPED for outcome in outcomes)

    def workaround(self, failure: Result) -> str | None:
        """Return a strategy that cures this failure, preferring a route on which no pad fails."""
        if failure.culprit is Culprit.MACHINE:
            return None
        passing_routes = [route for route in self.routes if self.fails_none(route)]
        for strategy in dict.fromkeys([*passing_routes, *WORKAROUNDS, *self.routes]):
            if self.result(failure.case, strategy, failure.backend).outcome is Outcome.PASS:
                return strategy
        return None
