"""One model, from its file to a verdict: what `padconform model` does, in order."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final

import msgspec

from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.execute.backend import Backend
from padconform.findings.known import Known
from padconform.lower.names import UPSTREAM
from padconform.models import advice, text
from padconform.models.file import ModelFile
from padconform.models.fix import Fix, Fixer
from padconform.models.pads import GPU_SHAPES, SUITE, PadChecks
from padconform.models.reader import ModelApi, Reader, Unreadable, Way
from padconform.models.sites import COMPUTED, Site
from padconform.models.whole import Cause, Explained, WholeChecks
from padconform.runs import store
from padconform.runs.grouping import group
from padconform.runs.run import Header, SuiteRun
from padconform.support.text import count, listing
from padconform.values.cell import BASELINE_STRATEGY
from padconform.values.errors import InputError
from padconform.values.result import Culprit, Outcome
from padconform.values.stopped import Stopped

_ENDINGS: Final = {
    None: "passes {}",
    Cause.PADS: "fails because of its pads {}",
    Cause.PADS_AND_MORE: "fails because of its pads and more {}",
    Cause.NOT_PADS: "fails {}, but not because of its pads",
    Cause.UNKNOWN: "fails {}, for a cause that is not known",
}
_MORE_THAN_PADS: Final = (Cause.NOT_PADS, Cause.PADS_AND_MORE)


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
        self.sites = _read(file, reader)
        runner = Runner(toolchain, known, gpu_shapes=GPU_SHAPES)
        self.pads = PadChecks(file, self.sites, routes, backends, runner, reader, progress)
        self.whole = WholeChecks(file, toolchain, reader, scratch, tolerance, progress)
        self.fixer = Fixer(file, self.pads, self.whole, reader, scratch)
        #: Empty until `check_whole` has run.
        self.explained: list[Explained] = []

    def check_whole(self) -> None:
        for route in self.pads.routes:
            way = Way(route) if route in UPSTREAM else Way(BASELINE_STRATEGY, route)
            for name, backend in self.pads.backends.items():
                alone = [r for r in self.pads.failures if (r.strategy, r.backend) == (route, name)]
                self.explained.append(self.whole.explained(way, backend, alone))

    @property
    def a_pad_fails(self) -> bool:
        return bool(self.pads.failures) or any(each.pads_fail for each in self.explained)

    @property
    def _broken_backends(self) -> list[str]:
        failures = self.pads.failures
        return list(dict.fromkeys(r.backend for r in failures if r.culprit is Culprit.MACHINE))

    def _flags(self) -> list[str]:
        """For the first of the backends that is IREE's."""
        for backend in self.pads.backends.values():
            if backend.executor_type.uses_iree:
                device = self._toolchain.executor(backend).device()
                return self._toolchain.flags(backend, device)
        return []

    def way_out(self, options: Sequence[str]) -> tuple[str, list[str]]:
        """A sentence, and lines to paste. `options` are those that a further command needs."""
        if broken := self._broken_backends:
            return f"Get {listing(broken)} to work first; `padconform doctor` tries a backend.", []
        for route in (each for each in self.pads.routes if each in UPSTREAM):
            trials = [each.trial for each in self.explained if each.trial.way == Way(route)]
            ran = [
                *(r for r in self.pads.as_it_comes if r.strategy == route),
                *(t.verdict for t in trials),
            ]
            outcomes = {each.outcome for each in ran}
            if Outcome.PASS in outcomes and not any(each.failed for each in outcomes):
                from_onnx = any(case.entry.is_onnx for case in self.pads.sites)
                whole = " and the whole model" if any(each.passed for each in trials) else ""
                name = self.file.route_name(route)
                return (
                    f"The way out is the route {name}, on which the pads{whole} passed:",
                    advice.by_route(self.file, route, self._flags(), from_onnx),
                )
        mended = any(each.passed for found in self.explained for each in found.controls)
        if not (mended or any(map(self.pads.workaround, self.pads.failures))):
            computed = any(site.reason == COMPUTED for site in self.sites)
            hint = (
                " A pad whose amounts depend on dynamic sizes needs an export with static shapes."
            )
            return "No way out was seen to work." + hint * computed, []
        if self.explained and all(each.cause in _MORE_THAN_PADS for each in self.explained):
            return (
                "Something other than the pads stops this model too. Once that is mended, this "
                "replaces the pads, and checks the result:",
                advice.to_fix(self.file, options),
            )
        return (
            "No route passes everything. To have the pads replaced, and the result checked:",
            advice.to_fix(self.file, options),
        )

    def to_use(self, out: Path, fix: Fix) -> list[str]:
        if out.suffix.lower() == ".mlir":
            return [advice.to_compile(out, self._flags())]
        return advice.by_route(
            ModelFile(out, self.file.kind), fix.sound[-1].way.route, self._flags()
        )

    def verdict(self) -> str:
        """The last line. It claims nothing that did not run."""
        pads, results = self.pads, self.pads.as_it_comes
        failing = {each.case for each in pads.failures if each.culprit is not Culprit.MACHINE}
        said = []
        if failing:
            layers = text.some_layers(
                [site for case in pads.sites if case in failing for site in pads.sites[case]]
            )
            verb = "fails" if len(failing) == 1 else "fail"
            distinct = count(len(pads.sites), "distinct pad")
            said.append(f"{len(failing):,} of {distinct} {verb} on some route: {layers}.")
        elif executed := [
            name for name in pads.backends if all(r.checks for r in results if r.backend == name)
        ]:
            said += [f"Every pad that was checked passes alone, on {listing(executed)}."] * bool(
                results
            )
        if broken := self._broken_backends:
            said.append(f"Pads could not be checked on {listing(broken)}, which did not work.")
        elif not failing and (idle := dict.fromkeys(r.backend for r in results if not r.checks)):
            said.append(f"Not every pad was executed on {listing(idle)}.")
        if unchecked := sum(site.is_unchecked for site in self.sites):
            said.append(f"{count(unchecked, 'reflection pad')} could not be checked alone.")
        return " ".join([*said, self._of_whole_model()])

    def _of_whole_model(self) -> str:
        def routes(found: Sequence[Explained]) -> str:
            by_route = group((each.trial for each in found), lambda trial: trial.way)
            return listing(
                f"by {self.whole.describe(way)} on {listing(trial.backend for trial in trials)}"
                for way, trials in by_route.items()
            )

        judged = (each for each in self.explained if each.cause or each.trial.passed)
        parts = [
            _ENDINGS[cause].format(routes(found))
            for cause, found in group(judged, lambda each: each.cause).items()
        ]
        return f"The whole model {'; it '.join(parts) or 'was not compared'}."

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


def _read(file: ModelFile, reader: Reader) -> list[Site]:
    try:
        return reader.call(ModelApi.sites, file)
    except Unreadable as error:
        raise InputError(error.message) from None
    except Stopped as stopped:
        raise InputError(f"cannot load {file.path}: {stopped.message}") from None
