"""The whole model: a pad that is right alone can still fail once it is fused."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Final

from padconform.cells.toolchain import Toolchain
from padconform.execute.backend import Backend, load_backend
from padconform.execute.calls import call_once
from padconform.lower.lowered import Lowered
from padconform.lower.route import Lowering
from padconform.lower.routes import lowering_of
from padconform.models import closeness
from padconform.models.cause import CONTROLS, Explained, WholeRun, explain
from padconform.models.file import ModelFile
from padconform.models.reader import Model, ModelApi, Reader, Sample
from padconform.pipeline import attempt
from padconform.support.text import first_line
from padconform.values.result import Diagnosis, Outcome, Stage, Verdict
from padconform.values.stopped import Stopped
from padconform.values.tensors import Tensor

#: Gives the expected outputs of a model that its format's reference cannot run.
_FALLBACK_BACKEND: Final = "iree-cpu"


@dataclass(frozen=True)
class Expectation:
    outputs: list[Tensor]
    #: Who gave them, and how far that can be trusted. Reads after "compared with".
    source: str


@dataclass
class WholeChecks:
    """Makes a run when it is first asked for, and keeps it."""

    _file: ModelFile
    _toolchain: Toolchain
    _reader: Reader
    _scratch: Path
    _tolerance: float | None
    _progress: Callable[[str], None]

    def __post_init__(self) -> None:
        self._lowered: dict[tuple[Path, Lowering], Path | Stopped] = {}
        self._ran: dict[tuple[Path, Lowering, str], Verdict | list[Tensor]] = {}

    @cached_property
    def sample(self) -> Sample | Stopped:
        try:
            return self._reader.ask(self._file, Model.sample)
        except Stopped as stopped:
            return stopped

    @cached_property
    def expectation(self) -> Expectation | Stopped:
        if isinstance(self.sample, Stopped):
            return self.sample
        try:
            if source := self._file.format.reference:
                self._progress(f"The whole model: {source}")
            outputs = self._reader.ask(self._file, Model.expected, self.sample)
        except Stopped as stopped:
            refused = stopped.outcome is Outcome.SKIPPED
            why = stopped.message if refused else f"{source} gave {stopped.message}"
            ran = self._outputs(
                self._file, lowering_of(CONTROLS[-1]), load_backend(_FALLBACK_BACKEND)
            )
            if isinstance(ran, Verdict):
                nor = f"nor does {_FALLBACK_BACKEND} run it: {first_line(ran.message)}"
                return Stopped(Outcome.SKIPPED, f"{why}; {nor}")
            outputs = ran
            source = (
                f"its own output on {_FALLBACK_BACKEND} with the pads lowered by {CONTROLS[-1]}, "
                f"which shows only what the pads or the backend change ({why})"
            )
        if closeness.has_evidence(outputs):
            return Expectation(outputs, source)
        why = "on these inputs every output is zero, infinite or NaN; give --input NAME=FILE.npy"
        return Stopped(Outcome.SKIPPED, why)

    @property
    def tolerance(self) -> float:
        if self._tolerance is not None:
            return self._tolerance
        inputs = self.sample.inputs if isinstance(self.sample, Sample) else []
        outputs = self.expectation.outputs if isinstance(self.expectation, Expectation) else []
        return closeness.default_tolerance([*inputs, *outputs])

    def describe(self, lowering: Lowering) -> str:
        route = lowering.route.name_from(self._file.format.language)
        return f"{route} (each pad lowered by {lowering.pads_by})" if lowering.pads_by else route

    def lowered(self, lowering: Lowering, file: ModelFile | None = None) -> Path:
        file = file or self._file
        if (key := (file.path, lowering)) not in self._lowered:
            self._lowered[key] = out = self._scratch / f"{len(self._lowered)}.mlir"
            try:
                self._reader.call(ModelApi.lower, file, lowering, out)
            except Stopped as stopped:
                self._lowered[key] = stopped
        if isinstance(found := self._lowered[key], Stopped):
            raise found
        return found

    def _outputs(
        self, file: ModelFile, lowering: Lowering, backend: Backend
    ) -> Verdict | list[Tensor]:
        if (key := (file.path, lowering, backend.argument)) not in self._ran:
            self._progress(f"The whole model: {self.describe(lowering)}, on {backend.name}")
            self._ran[key] = self._attempt(file, lowering, backend)
        return self._ran[key]

    def _attempt(
        self, file: ModelFile, lowering: Lowering, backend: Backend
    ) -> Verdict | list[Tensor]:
        executor, timeout = self._toolchain.executor(backend), self._toolchain.tools.timeout

        def lower() -> Lowered:
            if not backend.executor_type.uses_iree:
                raise Stopped(Outcome.SKIPPED, f"{backend.name} is too slow for a whole model")
            return Lowered(self.lowered(lowering, file).read_text(encoding="utf-8"))

        def run(module: bytes) -> list[Tensor]:
            if backend.file.run_module:
                raise Stopped(Outcome.COMPILED, "a whole model is not run through `run_module`")
            if isinstance(self.sample, Stopped):
                raise Stopped(Outcome.COMPILED, self.sample.message)
            output = call_once(executor, module, self.sample.inputs, timeout)
            return list(map(Tensor.of, (output, *output.further)))

        return attempt(lower, executor, run, timeout).ending

    def run(self, lowering: Lowering, backend: Backend, file: ModelFile | None = None) -> WholeRun:
        """`file` is a changed copy of the model, which must give the original's outputs."""
        ran = self._outputs(file or self._file, lowering, backend)
        if isinstance(ran, Verdict):
            return WholeRun(lowering, backend.name, ran)
        if isinstance(self.expectation, Stopped):
            message = f"it ran, but there is nothing to compare with: {self.expectation.message}"
            verdict = Verdict(outcome=Outcome.COMPILED, stage=Stage.RUN, message=message)
            return WholeRun(lowering, backend.name, verdict)
        found = closeness.distance(self.expectation.outputs, ran)
        close = found.share <= self.tolerance
        verdict = Verdict(
            outcome=Outcome.PASS if close else Outcome.MISMATCH,
            stage=Stage.COMPARE,
            message=f"the output {found.words}",
            diagnosis=None if close else Diagnosis.NO_PATTERN,
        )
        return WholeRun(lowering, backend.name, verdict, ran)

    def explained(self, lowering: Lowering, backend: Backend, alone: Collection[str]) -> Explained:
        run, can_rewrite = partial(self.run, backend=backend), self._file.format.rewritten_suffix
        return explain(run(lowering), run, alone, bool(can_rewrite), lambda: self.tolerance)
