"""One model, from its file to a verdict: what `padconform model` does and decides."""

import time
from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path

import msgspec

from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.execute.backend import Backend
from padconform.findings.known import Known
from padconform.lower.route import Lowering, Route
from padconform.lower.routes import lowering_of, routes
from padconform.models.cause import Cause, Explained, WholeRun
from padconform.models.file import ModelFile
from padconform.models.fix import Fixer
from padconform.models.pads import GPU_SHAPES, SUITE, PadChecks
from padconform.models.reader import Model, Reader, essential
from padconform.models.whole import WholeChecks
from padconform.runs import store
from padconform.runs.run import Header, SuiteRun
from padconform.values.result import Culprit, Outcome


class WayOut(Enum):
    """What a user can do about a failing pad, where no route gets round it."""

    MEND_BACKEND = auto()
    NONE = auto()
    #: Something other than the pads fails too, and must be mended first.
    FIX_LATER = auto()
    FIX = auto()


class Examination:
    def __init__(
        self,
        file: ModelFile,
        routes: Sequence[str],
        backends: Sequence[Backend],
        toolchain: Toolchain,
        reader: Reader,
        known: Known,
        scratch: Path,
        tolerance: float | None,
        progress: Callable[[str], None],
    ) -> None:
        self.file = file
        self.known = known
        self._toolchain = toolchain
        self._started, self._began = store.now(), time.monotonic()
        with essential(file.path):
            self.sites = reader.ask(file, Model.sites)
        runner = Runner(toolchain, known, gpu_shapes=GPU_SHAPES)
        self.pads = PadChecks(file, self.sites, routes, backends, runner, progress)
        self.whole = WholeChecks(file, toolchain, reader, scratch, tolerance, progress)
        self.fixer = Fixer(file, self.pads, self.whole, reader, scratch)
        #: Empty until `check_whole` has run.
        self.explained: list[Explained] = []

    def check_whole(self) -> None:
        for route in self.pads.routes:
            for name, backend in self.pads.backends.items():
                failures = self.pads.failures
                alone = {r.signature for r in failures if (r.strategy, r.backend) == (route, name)}
                self.explained.append(self.whole.explained(lowering_of(route), backend, alone))

    @property
    def a_pad_fails(self) -> bool:
        return bool(self.pads.failures) or any(each.pads_fail for each in self.explained)

    @property
    def broken_backends(self) -> list[str]:
        failures = self.pads.failures
        return list(dict.fromkeys(r.backend for r in failures if r.culprit is Culprit.MACHINE))

    def flags(self) -> list[str]:
        """For the first of the backends that is IREE's."""
        for backend in self.pads.backends.values():
            if backend.executor_type.uses_iree:
                device = self._toolchain.executor(backend).device()
                return self._toolchain.flags(backend, device)
        return []

    def way_out(self) -> Route | WayOut:
        if self.broken_backends:
            return WayOut.MEND_BACKEND
        for route in (routes()[name] for name in self.pads.routes if name in routes()):
            outcomes = {r.outcome for r in self.pads.on_every_route if r.strategy == route.id}
            outcomes |= {each.verdict.outcome for each in self.runs_by(route)}
            if Outcome.PASS in outcomes and not any(each.failed for each in outcomes):
                return route
        mended = any(each.passed for found in self.explained for each in found.controls)
        if not (mended or any(map(self.pads.workaround, self.pads.failures))):
            return WayOut.NONE
        causes = {each.cause for each in self.explained}
        more_than_pads = causes and causes <= {Cause.NOT_PADS, Cause.PADS_AND_MORE}
        return WayOut.FIX_LATER if more_than_pads else WayOut.FIX

    def runs_by(self, route: Route) -> list[WholeRun]:
        return [each.run for each in self.explained if each.run.lowering == Lowering(route)]

    def as_run(self, notes: Sequence[str], command: str) -> SuiteRun:
        results = {result.id: result for result in self.pads.results.values()}
        environment = self._toolchain.environment.using({r.strategy for r in results.values()})
        header = Header(
            **msgspec.structs.asdict(environment),
            finished=True,
            started=self._started,
            seconds=round(time.monotonic() - self._began, 1),
            suites=[SUITE],
            own_suites=[SUITE],
            planned=len(results),
            shards=[1],
            portable=sorted(name for name, each in self.pads.backends.items() if each.portable),
            findings=list(self.known.findings),
            notes=list(notes),
            command=command,
        )
        return SuiteRun(header, dict(sorted(results.items())), self.pads.ir)
