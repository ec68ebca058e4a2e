"""Takes one model from its file to a verdict: what `padconform model` does and decides.

Each pad (a `PadSite`) is checked in three ways: "alone", as a generated one-op test; "in its
place" (a `Placement`), in a subgraph with the ops around it; and in the whole model. Each such run
(a `Trial`) uses one backend and one `Recipe`, which is a route (an importer and its passes) with
an optional custom lowering of the pads. A `Finding` describes a known fault. The pads
checked (`COPYING`) are reflect, replicate and circular. A silent outcome is a wrong answer with no
error. A route that `rewrites` replaces the pads with safer ops before the import.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, product
from operator import call

import msgspec

from padconform.diagnose.cause import Causes, ExplainedTrial
from padconform.diagnose.controls import Cause
from padconform.diagnose.graph import Node
from padconform.diagnose.program import Trial
from padconform.diagnose.sites import PadSite, WhyNotAlone
from padconform.execute.backend import Backend
from padconform.findings.finding import Finding
from padconform.findings.known import KnownFaults
from padconform.lower.route import CompileCommand, Recipe
from padconform.lower.routes import recipe_of, turbine
from padconform.models.attribution import finding_for, finding_for_op
from padconform.models.file import ModelFile
from padconform.models.pads import SUITE, PadChecks
from padconform.models.placed import Placement, Placements, PlacementVerdict
from padconform.models.reader import Model, Sample
from padconform.models.subject import ModelUnderTest
from padconform.models.workers import WorkerPool
from padconform.rewrite.modes import COPYING
from padconform.runs import store
from padconform.runs.run import Header, Statement, SuiteRun
from padconform.support.content import module_places
from padconform.support.once import once
from padconform.values.stopped import Stopped
from padconform.values.verdict import Culprit, Outcome, Status, Verdict


def _default_routes(file: ModelFile, pads: Sequence[PadSite]) -> list[str]:
    """Return the format's routes, and iree-turbine's too where it is installed."""
    routes = list(file.format.routes)
    if file.format.takes_turbine and module_places(turbine.MODULE):
        can_rewrite = pads and all(pad.reason is not WhyNotAlone.DECOMPOSED for pad in pads)
        routes += [turbine.ROUTE, *([turbine.REWRITTEN] if can_rewrite else [])]
    return [route.id for route in routes]


class Examination:
    """The checks of one model, and their results."""

    def __init__(
        self,
        file: ModelFile,
        routes: Sequence[str],
        backends: Sequence[Backend],
        pool: WorkerPool,
        known: KnownFaults,
        tolerance: float | None,
    ) -> None:
        self.file, self.pool, self.known = file, pool, known
        self.backends = {backend.name: backend for backend in backends}
        self._started, self._began = store.now(), time.monotonic()
        with pool.worker() as worker:
            sample, self.sites = worker.reader.survey(file)
        self.pads = [site for site in self.sites if site.mode in COPYING]
        routes = routes or _default_routes(file, self.pads)
        self.recipes = list(map(recipe_of, routes))
        #: Runs each pad as a generated one-op test (a case).
        self.alone = PadChecks(self.sites, routes, self.backends, pool)
        further = pool.ask(file, Model.other_samples, sample) if isinstance(sample, Sample) else []
        self.whole = ModelUnderTest(
            pool,
            self.backends,
            file,
            sample,
            self.pads,
            tolerance,
            further=[] if isinstance(further, Stopped) else further,
            hangs=self.alone.known_hang,
        )
        self.placements = Placements(self.whole, self.alone)
        #: The results of the pads in their places, and of the whole model. `check` fills both.
        self.placed: list[Placement] = []
        self.explained: list[ExplainedTrial[ModelUnderTest]] = []

    def check(
        self, in_place: bool, whole: bool, meanwhile: Iterable[Callable[[], object]] = ()
    ) -> None:
        """Run each pad alone and, if asked, in its place and in the whole model, with causes."""
        targets = list(product(self.recipes, self.backends))
        pad_numbers = self.placements.numbers if in_place else []
        places = [(number, *target) for number in pad_numbers for target in targets]
        work = [*self.alone.tasks(), *meanwhile]
        # Explaining is a long chain of steps, so it starts early.
        work += [partial(self._explain_route, recipe) for recipe in self.recipes if whole]
        work += [partial(self.whole.run, *target) for target in targets if whole]
        work += [partial(self.placements.judge_pad, *place) for place in places]
        self.pool.map(call, work)
        self.placed = [self.placements.judge_pad(*place) for place in places]
        self.explained = list(chain(*map(self._explain_route, self.recipes if whole else ())))

    @once
    def _explain_route(self, recipe: Recipe) -> list[ExplainedTrial[ModelUnderTest]]:
        """Explain the whole model's runs by one route, on each backend in turn."""
        return [self.explanation(recipe, name) for name in self.backends]

    def explanation(self, recipe: Recipe, backend: str) -> ExplainedTrial[ModelUnderTest]:
        """Return the whole model's run, with the cause of a failure at the first failing size."""
        model, trial = self.whole.first_failing_run(recipe, backend)
        return self.placements.explain(trial) or self._causes(model, recipe).explain(trial)

    @once
    def _causes(self, model: ModelUnderTest, recipe: Recipe) -> Causes[ModelUnderTest]:
        """Start one search for causes per model and recipe, which all backends share."""
        return Causes(model, next(iter(self.backends)))

    @once
    def unchecked_guards(self, rewrites: bool) -> list[str]:
        """Return the guards of its export that a compiled module will not check."""
        guards = self.pool.ask(self.file, Model.unchecked_guards, rewrites)
        return [] if isinstance(guards, Stopped) else guards

    def finding(self, failure: Trial, pad: PadSite | None) -> Finding | None:
        """Return the known fault, if any, for a failure that this pad was shown to cause."""
        if pad is None:
            return None
        alone, findings = self.alone.same_failure_alone(pad, failure), self.known.findings
        backend = self.backends[failure.backend]
        name = (alone and alone.finding) or finding_for(failure, pad, backend, findings)
        return self.known.named(name)

    def finding_of(self, explained: ExplainedTrial[ModelUnderTest]) -> Finding | None:
        """Return the known fault, if any, behind a failure of the whole model."""
        if explained.cause is Cause.PADS or not explained.trial.failed:
            return self.finding(explained.trial, explained.pad)
        op = explained.location.op if isinstance(explained.location, Node) else ""
        return finding_for_op(explained.trial, op, self.known.findings)

    def failures(self) -> list[tuple[PadSite, Recipe, str]]:
        """Return each pad that was seen to fail, with the recipe and the backend, in any check."""
        failures = [
            (pad, recipe_of(result.strategy), result.backend)
            for result in self.alone.failures
            if result.culprit is not Culprit.MACHINE
            for pad in self.alone.sites[result.case]
        ]
        failed = (placed for placed in self.placed if placed.verdict is PlacementVerdict.FAILS)
        failures += [(placed.site, placed.recipe, placed.backend) for placed in failed]
        runs = ((run.pad, run.trial) for run in self.explained)
        return failures + [(pad, trial.recipe, trial.backend) for pad, trial in runs if pad]

    def failing(self, backend: str = "") -> list[PadSite]:
        """Return the pads that were seen to fail, on this backend or on any."""
        # A `TOO_LONG` pad reflects by at least the size of its axis, so it counts as failing.
        failed = {id(pad) for pad, _, name in self.failures() if backend in ("", name)}
        return [pad for pad in self.pads if id(pad) in failed or pad.reason is WhyNotAlone.TOO_LONG]

    def placements_of(self, pad: PadSite) -> list[Placement]:
        return [placed for placed in self.placed if placed.site is pad]

    @property
    def broken_backends(self) -> list[str]:
        """The backends on which a failure was the machine's fault, and not the compiler's."""
        trials = [
            *(placed.trial for placed in self.placed if placed.trial),
            *(run.trial for run in self.explained),
        ]
        verdicts: list[tuple[str, Verdict]] = [(trial.backend, trial.verdict) for trial in trials]
        verdicts += [(result.backend, result) for result in self.alone.failures]
        broken = (
            name
            for name, verdict in verdicts
            if verdict.outcome.failed and verdict.culprit is Culprit.MACHINE
        )
        return list(dict.fromkeys(broken))

    def status(self, strict: bool) -> Status:
        """Decide the exit status. With `strict`, an unchecked guard or an unjudged run fails."""
        pads_are_cause = any(run.cause is Cause.PADS for run in self.explained)
        wrong = any(run.trial.verdict.outcome.silent for run in self.explained)
        if self.failing() or pads_are_cause or wrong or self.broken_backends:
            return Status.WRONG
        in_place = [placement.verdict is PlacementVerdict.PASSES for placement in self.placed]
        passes = [*in_place, *(run.trial.passed for run in self.explained)]
        unchecked = any(self.unchecked_guards(recipe.route.rewrites) for recipe in self.recipes)
        if strict and (unchecked or not all(passes)):
            return Status.WRONG
        passes_alone = (result.outcome is Outcome.PASS for result in self.alone.on_every_route)
        return Status.RIGHT if any(passes) or any(passes_alone) else Status.NOT_JUDGED

    @property
    def from_onnx(self) -> bool:
        return any(case.entry.is_onnx for case in self.alone.sites)

    def flags(self, backends: Sequence[str]) -> list[str]:
        """Return the iree-compile flags for the first of these backends that uses IREE."""
        for backend in map(self.backends.__getitem__, backends):
            if backend.executor_type.uses_iree:
                with self.pool.worker() as worker:
                    toolchain = worker.runner.toolchain
                    return toolchain.flags(backend, toolchain.executor(backend).device())
        return []

    def compile_command(self, backends: Sequence[str]) -> CompileCommand:
        """Return the command for these backends, with the user's iree-compile if they chose one."""
        toolchain = self.pool.workers[0].runner.toolchain
        if toolchain.tools.iree_compile or toolchain.tools.iree:
            return CompileCommand(self.flags(backends), toolchain.compiler.path.absolute())
        return CompileCommand(self.flags(backends))

    def as_run(self, answer: Sequence[Statement], notes: Sequence[str], command: str) -> SuiteRun:
        """Package the results of the pads alone as a suite's run, to be stored and reported."""
        results = {result.id: result for result in self.alone.results.values()}
        environment = self.pool.workers[0].runner.toolchain.environment
        header = Header(
            **msgspec.structs.asdict(
                environment.using({result.strategy for result in results.values()})
            ),
            finished=True,
            started=self._started,
            seconds=round(time.monotonic() - self._began, 1),
            suites=[SUITE],
            own_suites=[SUITE],
            planned=len(results),
            shards=[1],
            portable=sorted(name for name, backend in self.backends.items() if backend.portable),
            findings=list(self.known.findings),
            answer=list(answer),
            notes=list(notes),
            command=command,
        )
        return SuiteRun(header, dict(sorted(results.items())), self.alone.ir)
