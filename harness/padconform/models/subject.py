"""Lowers and runs a model, a subgraph (`part`) of one or a changed copy, and compares outputs.

The reference is the runtime that gives the expected outputs: eager or onnxruntime. A `Recipe` is a
route (a way to hand the model to IREE), perhaps with a strategy (padconform's lowering of pads).
A step that ends early gives a `Stopped` or a `Verdict` in place of its result. Its `culprit`
is set if no tool under test is at fault. `Outcome.COMPILED` means compiled, but not judged.
"""

import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from typing import Final, Self

import numpy as np

from padconform.cells.frontend import with_lowering
from padconform.diagnose.controls import EXACT
from padconform.diagnose.graph import Cut, Graph, Node, OpKind
from padconform.diagnose.program import Trial
from padconform.diagnose.sites import Amounts, PadReplacement, PadSite, WhyNotAlone
from padconform.execute.backend import Backend, load_backend
from padconform.execute.calls import call_once
from padconform.judge import closeness
from padconform.judge.checks import stopped_at
from padconform.lower.lowered import Lowered
from padconform.lower.route import Recipe
from padconform.lower.routes import recipe_of
from padconform.models.file import ModelFile
from padconform.models.reader import Model, ModelApi, Sample
from padconform.models.wording import describe_inputs
from padconform.models.workers import Activity, WorkerPool
from padconform.pipeline import attempt
from padconform.rewrite.modes import REPLICATE
from padconform.support.content import file_digest
from padconform.support.once import Once, once
from padconform.support.text import first_line
from padconform.values.stopped import AtReturn, Stopped
from padconform.values.tensors import Tensor
from padconform.values.verdict import Diagnosis, Outcome, Stage, Verdict

#: Gives the expected outputs of a model that its format's reference cannot run.
FALLBACK_BACKEND: Final = "iree-cpu"
#: A wrong pad counts as caught if it is this many tolerances off, so that rounding cannot hide it.
_MARGIN: Final = 2
#: A tensor this large is kept on disk, and memory-mapped.
_SPILL_BYTES: Final = 2**20
_CUTS_AT_ONCE: Final = 24
#: A run with `short_timeout` gets a fifth of --timeout, and at least this.
_SHORT_TIMEOUT_SECONDS: Final = 30
#: Once a pad has hung alone, lowering or compiling a model with such pads gets these seconds, plus
#: this many times what the same step takes with zero-filled pads.
_HANG_SECONDS: Final = 3
_SLOWER_THAN_ZERO_PADS: Final = 2


@dataclass(frozen=True)
class Expectation:
    """The outputs that a model must give."""

    outputs: list[Tensor]
    #: Where the format's reference gave none: the strategy under which IREE did, and the
    #: reference's error.
    strategy: str = ""
    error: str = ""


class NotAccepted(Stopped):
    """No runtime ran the model on these inputs, so they may be invalid."""


@dataclass(eq=False)
class ModelUnderTest:
    """A model with its inputs. It caches its lowered IR and its runs."""

    pool: WorkerPool
    backends: Mapping[str, Backend]
    file: ModelFile
    sample: Sample | Stopped
    #: Its reflection, replicate and circular pads. A pad's number is its index here.
    pads: Sequence[PadSite]
    #: From --tolerance.
    asked_tolerance: float | None = None
    is_part: bool = False
    #: Whether its pads were changed to fill with zeros. Its compile is timed, so skips the cache.
    is_control: bool = False
    #: For a part or a changed copy, its nodes in the graph that it came from.
    nodes: Sequence[Node] | None = None
    #: For a fixed copy, the model whose outputs it must give.
    original: Self | None = None
    #: Whether a run of it is given up early, since a smaller part can take its place.
    short_timeout: bool = False
    #: Inputs of further sizes. Each module is compiled once, and run on these too.
    further: Sequence[Sample] = ()

    #: Tells whether one of these pads is known to hang by a route, on a backend or in lowering.
    hangs: Callable[[Sequence[PadSite], Recipe, str], object] = lambda *_: False

    def __post_init__(self) -> None:
        self._cache = Once()
        self._written: list[Path] = []
        #: The recipes whose import stopped at the graph's return op.
        self.failing_at_return: set[Recipe] = set()
        #: The seconds of each lowering, and of each attempt on a backend.
        self._seconds: dict[tuple[Recipe, str], float] = {}
        #: For one of `at_each_size`: the model that compiles for it, and its index there.
        self._compiled_by: tuple[ModelUnderTest, int] | None = None

    @once
    def at_each_size(self) -> list[Self]:
        """Return itself, and the same model on each of its further inputs."""
        models = [self]
        for index, sample in enumerate(self.further, start=1):
            original = self.original.at_each_size()[index] if self.original else None
            models.append(replace(self, sample=sample, further=(), original=original))
            models[-1]._compiled_by = (self, index)
        return models

    def first_failing_run(self, recipe: Recipe, backend: str) -> tuple[Self, Trial]:
        """Return the model and its run at the first input size that fails, or else at its own."""
        runs = ((model, model.run(recipe, backend)) for model in self.at_each_size())
        return next((pair for pair in runs if pair[1].failed), (self, self.run(recipe, backend)))

    @once
    def graph(self) -> Graph | Stopped:
        return self.pool.ask(self.file, Model.graph)

    def _nodes(self) -> Sequence[Node]:
        if self.original or self.nodes is not None:
            return self.original._nodes() if self.original else self.nodes or ()
        return graph.nodes if isinstance(graph := self.graph(), Graph) else ()

    def parts(self, cuts: Sequence[Cut]) -> list[Self | Stopped]:
        """Cut these parts out together, since that takes only one run of the reference."""
        graph, sample = self.graph(), self.sample
        assert isinstance(graph, Graph)
        if isinstance(sample, Stopped):
            return [sample] * len(cuts)
        paths = [self.pool.new_path(self.file.format.part_suffix) for _ in cuts]
        planned, parts = list(zip(paths, cuts, strict=True)), list[Self | Stopped]()
        for start in range(0, len(planned), _CUTS_AT_ONCE):
            batch = planned[start : start + _CUTS_AT_ONCE]
            reply = self.pool.ask(self.file, Model.cut, sample, dict(batch))
            samples = [reply] * len(batch) if isinstance(reply, Stopped) else reply
            for (path, cut), inputs in zip(batch, samples, strict=True):
                nodes = [graph.nodes[index] for index in cut.nodes]
                parts.append(
                    inputs if isinstance(inputs, Stopped) else self._part(path, inputs, nodes)
                )
        return parts

    def _part(self, path: Path, sample: Sample, nodes: list[Node]) -> Self:
        return replace(
            self,
            file=ModelFile(path, self.file.format, trusted=self.file.trusted),
            sample=replace(sample, inputs=self._spill_large(sample.inputs)),
            pads=[self.pads[number] for node in nodes for number in node.pads],
            is_part=True,
            nodes=nodes,
            original=None,
            further=(),
        )

    def part(self, steps: Collection[int]) -> Self | Stopped:
        """Cut out the ops at these graph positions, or return the part that was cut before."""
        graph = self.graph()
        assert isinstance(graph, Graph)
        cut = graph.cut(steps)
        return self._cache(cut, lambda: self.parts([cut])[0])

    def discard(self) -> None:
        """Delete the files of a part that is not used again."""
        for path in [self.file.path, *self._written]:
            path.unlink(missing_ok=True)

    def _new_path(self, suffix: str) -> Path:
        self._written.append(path := self.pool.new_path(suffix))
        return path

    def _spill_large(self, tensors: Sequence[Tensor]) -> list[Tensor]:
        def on_disk(tensor: Tensor) -> Tensor:
            np.save(path := self._new_path(".npy"), tensor.array)
            return replace(tensor, array=np.asarray(np.load(path, mmap_mode="r")))

        return [
            tensor if tensor.array.nbytes < _SPILL_BYTES else on_disk(tensor) for tensor in tensors
        ]

    def _with_pads_changed(self, changes: Mapping[int, PadReplacement]) -> Self:
        file = self.file.edited(Model.change, changes)
        return replace(self, file=file, nodes=self._nodes(), original=None, further=())

    @once
    def shuffled(self) -> Self:
        """Return a copy with shuffled float inputs, since flat borders can hide a wrong pad."""
        assert isinstance(self.sample, Sample)
        random = np.random.default_rng(0)

        def shuffle(tensor: Tensor) -> Tensor:
            values = random.permutation(tensor.array.reshape(-1)).reshape(tensor.array.shape)
            return replace(tensor, array=values) if tensor.spec.mantissa else tensor

        inputs = self._spill_large(list(map(shuffle, self.sample.inputs)))
        sample = replace(self.sample, inputs=inputs)
        return replace(self, sample=sample, nodes=self._nodes(), further=())

    @once
    def with_zeros(self, numbers: tuple[int, ...]) -> Self | Stopped:
        """Return a copy in which these pads fill with zeros. Computed amounts become constants."""
        pads = {number: self.pads[number] for number in numbers}
        if any(pad.computed and pad.amounts is None for pad in pads.values()):
            return Stopped(Outcome.SKIPPED, "no run showed the amounts that are computed")
        changes = {
            number: PadReplacement(True, pad.amounts if pad.computed else None)
            for number, pad in pads.items()
        }
        remaining = [pad for number, pad in enumerate(self.pads) if number not in numbers]
        return replace(self._with_pads_changed(changes), pads=remaining, is_control=True)

    @once
    def _output_change(self, numbers: tuple[int, ...], zeros: bool, shifted: bool) -> float | None:
        """Return how far wrong pads move the reference's output, or None if that is unknown."""
        changes = {
            number: PadReplacement(zeros, _shifted_amounts(self.pads[number].amounts, shifted))
            for number in numbers
        }
        right, wrong = self.expectation(), self._with_pads_changed(changes)._reference("")
        if (
            isinstance(right, Stopped)
            or isinstance(wrong, Stopped)
            or right.strategy != wrong.strategy
        ):
            return None
        return closeness.distance(right.outputs, wrong.outputs).relative_error

    def detects_wrong_pads(self, numbers: tuple[int, ...], on_noise: bool = False) -> bool:
        """Return whether its comparison would fail if these pads were wrong on purpose.

        A wrong pad repeats the edge or fills with zeros. `on_noise` means the inputs are shuffled.
        """

        def caught(zeros: bool, shifted: bool) -> bool:
            return (self._output_change(numbers, zeros, shifted) or 0) > _MARGIN * self.tolerance

        replicates = all(self.pads[number].mode == REPLICATE for number in numbers)
        edge = None if replicates else self._output_change(numbers, False, False)
        if edge is None:  # torch-mlir cannot repeat every edge that it can mirror.
            return caught(True, False)
        if edge == 0 and on_noise:  # After an upsampling, the edge is the right value.
            return caught(True, False) and caught(False, True)
        return caught(False, False)

    @once
    def _framework_outputs(self) -> Expectation | Stopped:
        if isinstance(sample := self.sample, Stopped):
            return sample
        outputs = self.pool.ask(self.file, Model.expected, sample)
        if isinstance(outputs, Stopped):
            return outputs
        return Expectation(self._spill_large(outputs))

    def _reference(self, strategy: str) -> Expectation | Stopped:
        """Return the reference's outputs, or else IREE's under a strategy other than this one."""
        if isinstance(result := self._framework_outputs(), Expectation) or result is self.sample:
            return result
        why = result.message
        if result.outcome is not Outcome.SKIPPED:
            why = f"{self.file.format.reference} gave {why}"
        if not any(pad.takes_strategies for pad in self.pads):  # Only reflection pad ops do.
            return NotAccepted(Outcome.SKIPPED, why)
        # `EXACT` names two independent pad lowerings that are proved correct.
        other = EXACT[0] if strategy == EXACT[1] else EXACT[1]
        outputs = self._outputs(recipe_of(other), load_backend(FALLBACK_BACKEND))
        if isinstance(outputs, Verdict):
            why_not_iree = f"nor does {FALLBACK_BACKEND} run it: {first_line(outputs.message)}"
            return NotAccepted(Outcome.SKIPPED, f"{why}; {why_not_iree}")
        return Expectation(outputs, other, why)

    def expectation(self, strategy: str = "") -> Expectation | Stopped:
        """Return the outputs to compare with, or why no comparison would mean anything."""
        if self.original:
            return self.original.expectation(strategy)
        if random := next((node for node in self._nodes() if node.kind is OpKind.RANDOM), None):
            why = f"layer {random.layer} ({random.op}) draws random numbers"
            hint = "; export the model after model.eval()" if "ropout" in random.op else ""
            return Stopped(Outcome.SKIPPED, why + hint)
        expected = self._reference(strategy)
        if isinstance(expected, Stopped) or closeness.has_evidence(expected.outputs):
            return expected
        why = "on these inputs every output is zero, infinite or NaN; give others with --input"
        return Stopped(Outcome.SKIPPED, why)

    @property
    def can_be_rewritten(self) -> bool:
        return bool(self.file.format.rewritten_suffix)

    @property
    def tolerance(self) -> float:
        if self.asked_tolerance is not None:
            return self.asked_tolerance
        inputs = self.sample.inputs if isinstance(self.sample, Sample) else []
        return closeness.default_tolerance(
            inputs, any(node.low_precision for node in self._nodes())
        )

    def hanging_pads(self, recipe: Recipe, backend: str) -> tuple[int, ...]:
        """Return the numbers of its pads that have a known fault which was seen to hang a pad."""
        numbered = enumerate(self.pads)
        return tuple(number for number, pad in numbered if self.hangs([pad], recipe, backend))

    def _deadline(self, recipe: Recipe, backend: str = "") -> float:
        """Return how long its compile may take, or with no backend its lowering.

        If a pad is known to hang, that depends on how long the same step takes with zero pads.
        """
        hanging = self.hanging_pads(recipe, backend)
        if not hanging or isinstance(zeroed := self.with_zeros(hanging), Stopped):
            return inf
        if backend:
            zeroed._outputs(recipe, self.backends[backend])
        else:
            zeroed.lowered(recipe)
        return _HANG_SECONDS + _SLOWER_THAN_ZERO_PADS * zeroed._seconds.get((recipe, backend), inf)

    def seconds(self, recipe: Recipe, backend: str) -> float:
        """Return how long it has taken to lower, compile and run with this recipe and backend."""
        return sum(self._seconds.get((recipe, step), 0) for step in ("", backend))

    @contextmanager
    def _timed(self, recipe: Recipe, backend: str = "") -> Iterator[None]:
        began = time.monotonic()
        try:
            yield
        finally:
            self._seconds[recipe, backend] = time.monotonic() - began

    @once
    def lowered(self, recipe: Recipe) -> Path | Verdict:
        """Lower it, and return the file that iree-compile gets, or why there is none."""
        if self._compiled_by:
            return self._compiled_by[0].lowered(recipe)
        out = self._new_path(".mlir")
        try:
            if recipe.lowering and any(pad.reason is WhyNotAlone.DECOMPOSED for pad in self.pads):
                why = "run_decompositions() had turned it into other ops before it was saved"
                raise Stopped(Outcome.SKIPPED, f"a pad is out of reach: {why}")
            deadline = self._deadline(recipe)
            with self.pool.worker() as worker:
                with_lowering(worker.reader.helper, recipe.route)
                with self._timed(recipe):
                    worker.reader.call_within(
                        deadline, ModelApi.lower_model, self.file, recipe, out
                    )
        except Stopped as stopped:
            if isinstance(stopped, AtReturn):
                self.failing_at_return.add(recipe)
            return stopped_at(Stage.LOWER, stopped, "")
        return out

    def _outputs(self, recipe: Recipe, backend: Backend) -> Verdict | list[Tensor]:
        """Return IREE's outputs, or the verdict of the step that failed."""
        if not backend.executor_type.uses_iree:
            skipped = Stopped(Outcome.SKIPPED, f"{backend.name} runs only a pad alone")
            return stopped_at(Stage.LOWER, skipped, "")
        if isinstance(ir := self.lowered(recipe), Verdict):
            return ir
        # Two routes may come to the same IR.
        owner, index = self._compiled_by or (self, 0)
        key = (owner._cache(ir, lambda: file_digest(ir)), backend.argument)
        first, results = owner._cache(key, lambda: (recipe, owner._attempt(ir, recipe, backend)))
        owner._seconds[recipe, backend.name] = owner._seconds[first, backend.name]
        return results if isinstance(results, Verdict) else results[index]

    def _attempt(
        self, ir: Path, recipe: Recipe, backend: Backend
    ) -> Verdict | list[Verdict | list[Tensor]]:
        """Compile it, and return what it gives at each size."""
        deadline = self._deadline(recipe, backend.name)
        with self.pool.worker() as worker, self._timed(recipe, backend.name):
            nodes = self._nodes() if self.is_part else ()
            self.pool.report_progress(Activity(recipe, backend.name, nodes))
            toolchain = worker.runner.toolchain
            executor, timeout = toolchain.executor(backend), toolchain.tools.timeout

            def call(module: bytes, sample: Sample) -> Verdict | list[Tensor]:
                shorter = min(timeout, max(timeout / 5, _SHORT_TIMEOUT_SECONDS))
                seconds = shorter if self.short_timeout else timeout
                try:
                    output = call_once(executor, module, sample.inputs, seconds, sample.callee)
                except Stopped as stopped:
                    return stopped_at(Stage.RUN, stopped)
                return self._spill_large(list(map(Tensor.of, (output, *output.further))))

            def run(module: bytes) -> list[Verdict | list[Tensor]]:
                if backend.file.run_module:
                    raise Stopped(Outcome.COMPILED, "only a pad alone runs through `run_module`")
                if isinstance(sample := self.sample, Stopped):
                    raise Stopped(Outcome.COMPILED, sample.message)
                if isinstance(first := call(module, sample), Verdict):
                    return [first] * (1 + len(self.further))
                return [first, *(call(module, other) for other in self.further)]

            lowered, limit = Lowered(ir.read_text("utf-8")), min(timeout, deadline)
            return attempt(lambda: lowered, executor, run, limit, self.is_control).ending

    @once
    def run(self, recipe: Recipe, backend: str) -> Trial:
        """Lower, compile and run it, and compare its outputs with the expected ones."""
        ran = self._outputs(recipe, self.backends[backend])
        if isinstance(ran, Verdict) and (ran.stage, ran.outcome) != (Stage.RUN, Outcome.ERROR):
            return Trial(recipe, backend, ran)
        expected = self.expectation(recipe.lowering)
        if isinstance(ran, Verdict) and (ran.culprit or not isinstance(expected, NotAccepted)):
            return Trial(recipe, backend, ran)
        if isinstance(expected, Stopped):
            refused = "" if isinstance(ran, list) else "it refused inputs that may be invalid, as "
            message = refused + expected.message
            verdict = Verdict(outcome=Outcome.COMPILED, stage=Stage.RUN, message=message)
            return Trial(recipe, backend, verdict)
        assert isinstance(ran, list)
        distance = closeness.distance(expected.outputs, ran)
        close = distance.relative_error <= self.tolerance
        message = f"the output {distance.words}"
        if self._compiled_by and isinstance(self.sample, Sample):
            message += f", on {describe_inputs(self.sample.origin)}"
        verdict = Verdict(
            outcome=Outcome.PASS if close else Outcome.MISMATCH,
            stage=Stage.COMPARE,
            message=message,
            diagnosis=None if close else Diagnosis.NO_PATTERN,
        )
        return Trial(recipe, backend, verdict, ran)

    def run_like(self, failure: Trial) -> Trial:
        """Run it on the failure's route and backend. If that did not lower, only lower it."""
        if failure.verdict.stage is not Stage.LOWER:
            return self.run(failure.recipe, failure.backend)
        ir = self.lowered(failure.recipe)
        lowers = Verdict(outcome=Outcome.PASS, stage=Stage.LOWER)
        return Trial(failure.recipe, failure.backend, ir if isinstance(ir, Verdict) else lowers)


def _shifted_amounts(amounts: Amounts | None, always: bool) -> Amounts | None:
    """Shift a pad's window by one if it only crops, or if `always`; otherwise return None.

    A pad that only crops is the same in every mode, so a wrong one must crop another window.
    """
    if not amounts or (max(amounts) > 0 and not always) or not any(amounts):
        return None
    at = next(at for at, amount in enumerate(amounts) if amount)
    # `at ^ 1` is the other side of the same axis, so the result keeps its size.
    return tuple(amount + (index == at) - (index == at ^ 1) for index, amount in enumerate(amounts))
