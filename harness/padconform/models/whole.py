"""The whole model: a pad that is right alone can still fail once it is fused."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from pathlib import Path
from typing import Final

from padconform.cells.toolchain import Toolchain
from padconform.execute.backend import Backend, load_backend
from padconform.judge.checks import stopped_at
from padconform.judge.signature import signature
from padconform.models import closeness
from padconform.models.file import Kind, ModelFile
from padconform.models.reader import ModelApi, Reader, Sample, Tensor, Way
from padconform.values.cell import BASELINE_STRATEGY, IREE_IMPORTER
from padconform.values.result import Diagnosis, Outcome, Result, Stage, Verdict
from padconform.values.stopped import Stopped
from padconform.values.tensors import Batch

#: Two strategies that share no IR but the guards. What fails under both is not the pads' doing.
CONTROLS: Final = ("borders", "gather")
_REFERENCE_BACKEND: Final = "iree-cpu"
_NAMES_A_PAD: Final = re.compile(r"reflection_pad\dd\b|aten\.pad\b")


@dataclass(frozen=True)
class Trial:
    """The whole model, one way, on one backend."""

    way: Way
    backend: str
    verdict: Verdict
    outputs: list[Tensor] = field(default_factory=list, repr=False)

    @property
    def passed(self) -> bool:
        return self.verdict.outcome is Outcome.PASS


class Cause(Enum):
    PADS = auto()
    #: The pads stop it first, and something else would next.
    PADS_AND_MORE = auto()
    NOT_PADS = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Explained:
    trial: Trial
    #: None unless the trial failed.
    cause: Cause | None = None
    #: The same route with the pads done otherwise, from which the cause was told.
    controls: Sequence[Trial] = ()

    @property
    def pads_fail(self) -> bool:
        return self.cause in (Cause.PADS, Cause.PADS_AND_MORE)


@dataclass(frozen=True)
class Expectation:
    outputs: list[Tensor]
    #: Who gave them, and how far that can be trusted. Reads after "compared with".
    source: str


class WholeChecks:
    """Runs a trial when it is first asked for, and keeps it."""

    def __init__(
        self,
        file: ModelFile,
        toolchain: Toolchain,
        reader: Reader,
        scratch: Path,
        tolerance: float | None,
        progress: Callable[[str], None],
    ) -> None:
        self._file = file
        self._toolchain = toolchain
        self._reader = reader
        self._scratch = scratch
        self._tolerance = tolerance
        self._progress = progress
        self._lowered: dict[tuple[Path, Way], Path | Stopped] = {}
        self._ran: dict[tuple[Path, Way, str], Verdict | list[Tensor]] = {}

    @cached_property
    def sample(self) -> Sample | Stopped:
        try:
            return self._reader.call(ModelApi.sample, self._file)
        except Stopped as stopped:
            return stopped

    @cached_property
    def expectation(self) -> Expectation | str:
        """Or why there is none."""
        if isinstance(self.sample, Stopped):
            return self.sample.message
        source = "eager" if self._file.kind is Kind.EXPORTED else "ONNX's reference"
        try:
            if self._file.kind is not Kind.TORCH_IR:
                self._progress(f"The whole model: {source}")
            outputs = self._reader.call(ModelApi.expected, self._file, self.sample)
        except Stopped as stopped:
            why = (
                stopped.message
                if stopped.outcome is Outcome.SKIPPED
                else f"{source} gave {stopped.message}"
            )
            way = Way(BASELINE_STRATEGY, CONTROLS[-1])
            ran = self._run(self._file, way, load_backend(_REFERENCE_BACKEND))
            if isinstance(ran, Verdict):
                cause = ran.message.partition("\n")[0]
                return f"{why}; nor does {_REFERENCE_BACKEND} run it: {cause}"
            outputs = ran
            source = (
                f"its own output on {_REFERENCE_BACKEND} with the pads lowered by {way.pads_by}, "
                f"which shows only what the pads or the backend change ({why})"
            )
        if not closeness.has_evidence(outputs):
            return (
                "on these inputs every output is zero, infinite or NaN; give --input NAME=FILE.npy"
            )
        return Expectation(outputs, source)

    @property
    def tolerance(self) -> float:
        if self._tolerance is not None:
            return self._tolerance
        inputs = self.sample.inputs if isinstance(self.sample, Sample) else []
        outputs = self.expectation.outputs if isinstance(self.expectation, Expectation) else []
        return closeness.default_tolerance([*inputs, *outputs])

    def describe(self, way: Way) -> str:
        route = self._file.route_name(way.route)
        if way.pads_by:
            return f"{route} (each pad lowered by {way.pads_by})"
        return f"{route} (each pad as a Gather)" if way.rewritten else route

    def lowered(self, way: Way, file: ModelFile | None = None) -> Path:
        file = file or self._file
        if (key := (file.path, way)) not in self._lowered:
            self._lowered[key] = out = self._scratch / f"{len(self._lowered)}.mlir"
            try:
                self._reader.call(ModelApi.lower, file, way, out)
            except Stopped as stopped:
                self._lowered[key] = stopped
        if isinstance(found := self._lowered[key], Stopped):
            raise found
        return found

    def _run(self, file: ModelFile, way: Way, backend: Backend) -> Verdict | list[Tensor]:
        if (key := (file.path, way, backend.argument)) not in self._ran:
            self._progress(f"The whole model: {self.describe(way)}, on {backend.name}")
            self._ran[key] = self._attempt(file, way, backend)
        return self._ran[key]

    def _attempt(self, file: ModelFile, way: Way, backend: Backend) -> Verdict | list[Tensor]:
        executor, timeout = self._toolchain.executor(backend), self._toolchain.tools.timeout
        stage = Stage.LOWER
        try:
            if not backend.executor_type.uses_iree:
                raise Stopped(Outcome.SKIPPED, f"{backend.name} is too slow for a whole model")
            lowered = self.lowered(way, file)
            stage = Stage.COMPILE
            module = executor.compile(lowered.read_text(encoding="utf-8"), timeout).module
            if executor.device() is None:
                raise Stopped(Outcome.COMPILED, executor.without_device(module, timeout))
            if backend.file.run_module:
                raise Stopped(Outcome.COMPILED, "a whole model is not run through `run_module`")
            if isinstance(self.sample, Stopped):
                raise Stopped(Outcome.COMPILED, self.sample.message)
            stage = Stage.RUN
            executor.load(module, timeout)
            inputs = self.sample.inputs
            batch = Batch(tuple(t.element for t in inputs), tuple(t.array[None] for t in inputs))
            (answer,) = executor.run([batch], timeout)
            if isinstance(answer, Stopped):
                raise answer
            return closeness.tensors_of(answer[0])
        except Stopped as stopped:
            return stopped_at(stage, stopped)

    def trial(self, way: Way, backend: Backend, file: ModelFile | None = None) -> Trial:
        """`file` is a changed copy of the model, which must give the original's outputs."""
        ran = self._run(file or self._file, way, backend)
        if isinstance(ran, Verdict):
            return Trial(way, backend.name, ran)
        if isinstance(self.expectation, str):
            message = f"it ran, but there is nothing to compare with: {self.expectation}"
            verdict = Verdict(outcome=Outcome.COMPILED, stage=Stage.RUN, message=message)
            return Trial(way, backend.name, verdict)
        found = closeness.distance(self.expectation.outputs, ran)
        close = found.share <= self.tolerance
        verdict = Verdict(
            outcome=Outcome.PASS if close else Outcome.MISMATCH,
            stage=Stage.COMPARE,
            message=f"the output {found.words}",
            diagnosis=None if close else Diagnosis.NO_PATTERN,
        )
        return Trial(way, backend.name, verdict, ran)

    def explained(self, way: Way, backend: Backend, alone: Sequence[Result]) -> Explained:
        """`alone` are the pads that fail by themselves on this route and backend."""
        trial = self.trial(way, backend)
        if not trial.verdict.outcome.failed:
            return Explained(trial)
        if trial.verdict.culprit:
            return Explained(trial, Cause.UNKNOWN)
        controls: list[Trial] = []
        hung = trial.verdict.outcome is Outcome.TIMEOUT
        for control in self._controls(way, hung):
            controls.append(self.trial(control, backend))
            if controls[-1].passed:
                return Explained(trial, Cause.PADS, controls[-1:])
        if hung:
            return Explained(trial, Cause.UNKNOWN, controls)
        like_a_pad = _NAMES_A_PAD.search(trial.verdict.message.partition("\n")[0])
        if controls and not like_a_pad and all(self._alike(trial, each) for each in controls):
            return Explained(trial, Cause.NOT_PADS, controls)
        if like_a_pad or signature(trial.verdict) in {each.signature for each in alone}:
            others = [
                each
                for each in controls
                if each.verdict.outcome.failed and not self._alike(trial, each)
            ]
            return Explained(trial, Cause.PADS_AND_MORE if others else Cause.PADS, others[:1])
        return Explained(trial, Cause.UNKNOWN, controls[:1])

    def _controls(self, way: Way, hung: bool) -> list[Way]:
        """After a timeout just one, since a model that is merely slow takes as long each time."""
        as_gather = [Way(way.route, rewritten=True)] if self._file.kind is Kind.ONNX else []
        if way.route == IREE_IMPORTER:
            return as_gather
        built = [Way(way.route, name) for name in CONTROLS if name != way.pads_by]
        return (as_gather or built[:1]) if hung else built

    def _alike(self, one: Trial, other: Trial) -> bool:
        if one.outputs and other.outputs:
            return closeness.distance(one.outputs, other.outputs).share <= self.tolerance
        return signature(one.verdict) == signature(other.verdict)
