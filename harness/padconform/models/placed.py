"""Tests each pad "in its place": in a subgraph with the ops around it, on the model's own values.

That subgraph is a `part`, and its other ops, which feed the pad or use its result, are the pad's
neighbours. A pad (`PadSite`) is also tested `alone`, as a generated one-op program. A `Trial` is
one run, lowered in one way (a `Recipe`), and a `Control` repeats it with only the pads changed.
A known fault is a toolchain bug that the project has on record.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from itertools import chain

from padconform.diagnose.cause import ExplainedTrial
from padconform.diagnose.controls import Cause, Control, run_controls
from padconform.diagnose.graph import Graph, Node
from padconform.diagnose.program import Trial
from padconform.diagnose.sites import PadSite, WhyNotAlone
from padconform.judge.signature import signature
from padconform.lower.route import Recipe
from padconform.models.pads import PadChecks
from padconform.models.reader import Model, Sample
from padconform.models.subject import ModelUnderTest
from padconform.support.once import once
from padconform.values.result import Result
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome


class PlacementVerdict(StrEnum):
    """The verdict on a pad in its place."""

    #: It passes, and a wrong pad would not have.
    PASSES = "passes"
    FAILS = "fails"
    #: It ran, and the run says nothing of the pad.
    CANNOT_TELL = "cannot tell"
    NOT_RUN = "not run"


class WhyUndecided(Enum):
    """Why a pad neither passes nor fails in its place."""

    #: It reflects by at least the size of its axis, which is invalid.
    TOO_LONG = auto()
    IN_OTHER_BRANCH = auto()
    KNOWN_HANG = auto()
    #: It fails alone by a known fault, and an earlier pad with that fault was tried in its place.
    KNOWN_ERROR = auto()
    #: Its part could not be cut or run. The placement's `message` says why.
    STOPPED = auto()
    WRONG_PAD_PASSES_TOO = auto()
    PART_FAILS = auto()
    PART_HANGS = auto()


@dataclass(frozen=True)
class Placement:
    """The result of one pad in its place, with one recipe, on one backend."""

    site: PadSite
    recipe: Recipe
    backend: str
    verdict: PlacementVerdict
    why: WhyUndecided | None = None
    message: str = ""
    part: ModelUnderTest | None = None
    trial: Trial | None = None
    #: Neighbours that the part does not hold, as they fail by themselves, or were `too_slow`.
    left_out: Sequence[Node] = ()
    too_slow: bool = False
    controls: Sequence[Control] = ()
    #: The same pad alone, if it fails in the same way.
    alone: Result | None = None
    #: Whether it was rerun on shuffled inputs, as the model's own would hide a wrong pad.
    shuffled: bool = False


class Placements:
    """Runs each pad in its place when first asked, and keeps the result."""

    def __init__(self, whole: ModelUnderTest, alone: PadChecks) -> None:
        self._whole, self._alone = whole, alone
        self.numbers = [number for number, pad in enumerate(whole.pads) if not pad.pads_nothing]
        #: The model with the pads inside its functions and branches exposed, so they can be cut.
        self._exposed = whole
        if isinstance(whole.sample, Sample):
            self._exposed = replace(whole, file=whole.file.edited(Model.inline_pads, whole.sample))

    def explain(self, trial: Trial) -> ExplainedTrial[ModelUnderTest] | None:
        """Attribute a failure of the whole model to a pad that fails in its place in the same way.

        Wrong values are never matched, since they have no message that identifies the fault.
        """
        hung = self._alone.known_hang(self._whole.pads, trial.recipe, trial.backend)
        if hung and self._alone.same_failure_alone(hung, trial):
            hanging = self._whole.hanging_pads(trial.recipe, trial.backend)
            cause, controls = run_controls(self._whole, trial, hanging)
            return ExplainedTrial(
                trial, cause, None, hung if cause is Cause.PADS else None, controls
            )
        is_error = trial.failed and trial.verdict.outcome is not Outcome.MISMATCH
        if not is_error or trial.verdict.culprit or isinstance(self._exposed.graph(), Stopped):
            return None
        for placed in (
            self.judge_pad(number, trial.recipe, trial.backend) for number in self.numbers
        ):
            is_cut = placed.verdict is PlacementVerdict.FAILS and placed.part is not self._whole
            if (
                is_cut
                and placed.trial
                and signature(placed.trial.verdict) == signature(trial.verdict)
            ):
                return ExplainedTrial(
                    trial, Cause.PADS, placed.part, placed.site, placed.controls, True
                )
        return None

    @once
    def _initial_parts(self) -> dict[int, ModelUnderTest | Stopped]:
        """Cut a part for each pad, by its number. Where it would hold every op, use the model."""
        graph, whole_graph = self._exposed.graph(), self._whole.graph()
        assert isinstance(graph, Graph)
        positions = {
            number: index for number in self.numbers if (index := graph.node_of(number)) is not None
        }
        cuts = {
            number: graph.cut([*graph.before(index), index, *graph.after(index)])
            for number, index in positions.items()
        }
        same_graph = isinstance(whole_graph, Graph) and whole_graph.nodes == graph.nodes
        cuts = {
            number: cut
            for number, cut in cuts.items()
            if not same_graph or len(cut.nodes) < len(graph.nodes)
        }
        parts = self._exposed.parts(list(cuts.values()))
        parts = [
            replace(part, short_timeout=True) if isinstance(part, ModelUnderTest) else part
            for part in parts
        ]
        return dict.fromkeys(positions, self._whole) | dict(zip(cuts, parts, strict=True))

    @once
    def judge_pad(self, number: int, recipe: Recipe, backend: str) -> Placement:
        """Judge one pad in its place, dropping neighbours that fail or are too slow."""
        site, graph = self._whole.pads[number], self._exposed.graph()
        base = Placement(site, recipe, backend, PlacementVerdict.NOT_RUN)
        if site.reason is WhyNotAlone.TOO_LONG:
            return replace(base, why=WhyUndecided.TOO_LONG)
        if self._alone.known_hang([site], recipe, backend):
            return replace(base, why=WhyUndecided.KNOWN_HANG)
        fault = self._alone.known_error(site, recipe, backend)
        earlier = (self._whole.pads[other] for other in self.numbers if other < number)
        if fault and any(self._alone.known_error(pad, recipe, backend) == fault for pad in earlier):
            return replace(base, why=WhyUndecided.KNOWN_ERROR)
        if isinstance(graph, Stopped):  # It cannot be cut, so a pad's place is the whole model.
            return self._judge(base, self._whole, pad_only=False)
        if (position := graph.node_of(number)) is None:
            return replace(base, why=WhyUndecided.IN_OTHER_BRANCH)
        neighbours = [group for group in (graph.before(position), graph.after(position)) if group]
        part = self._initial_parts()[number]

        def hangs(ops: Sequence[int]) -> PadSite | None:
            pads = [self._whole.pads[index] for op in ops for index in graph.nodes[op].pads]
            return self._alone.known_hang(pads, recipe, backend)

        if hanging := list(filter(hangs, neighbours)):
            neighbours = [group for group in neighbours if group not in hanging]
            base = replace(base, left_out=[graph.nodes[op] for op in chain(*hanging)])
            part = self._exposed.part([position, *chain(*neighbours)])
        is_pad = graph.is_only_a_pad([position])
        while True:
            if isinstance(part, Stopped):
                result = replace(base, why=WhyUndecided.STOPPED, message=part.message)
                dropped = neighbours[-1:]
            else:
                result = self._judge(base, part, not neighbours and is_pad)
                if not (
                    result.trial
                    and result.trial.failed
                    and result.verdict is PlacementVerdict.CANNOT_TELL
                ):
                    return result
                if part is self._whole:  # An unused argument, say, may be at fault. A cut drops it.
                    part = self._exposed.part([position, *chain(*neighbours)])
                    continue
                if result.trial.ran_out_of_time and part.short_timeout:
                    # A large convolution takes minutes on a software device.
                    part = self._exposed.part([position])
                    left_out = [graph.nodes[op] for op in chain(*neighbours)]
                    base = replace(base, left_out=left_out, too_slow=True)
                    neighbours = []
                    continue
                dropped = [group for group in neighbours if self._fails_too(group, result.trial)]
                if neighbours and not dropped:
                    # No group fails by itself, so try the pad with neither.
                    bare = self._exposed.part([position])
                    retry = result if isinstance(bare, Stopped) else self._judge(base, bare, is_pad)
                    return retry if retry.verdict is PlacementVerdict.FAILS else result
            if not dropped:
                return result
            neighbours = [group for group in neighbours if group not in dropped]
            left_out = [graph.nodes[op] for group in dropped for op in group]
            base = replace(base, left_out=[*base.left_out, *left_out])
            part = self._exposed.part([position, *chain(*neighbours)])

    def _fails_too(self, ops: Sequence[int], failure: Trial) -> bool:
        part = self._exposed.part(ops)
        return isinstance(part, ModelUnderTest) and part.run_like(failure).failed

    def _judge(self, base: Placement, part: ModelUnderTest, pad_only: bool) -> Placement:
        """Run the part, and judge the pad by it. `pad_only` is whether it holds no other op."""
        trial = part.run(base.recipe, base.backend)
        result, verdict = replace(base, part=part, trial=trial), trial.verdict
        numbers = tuple(number for number, pad in enumerate(part.pads) if pad is base.site)
        if trial.passed and part.detects_wrong_pads(numbers, base.shuffled):
            return replace(result, verdict=PlacementVerdict.PASSES)
        if trial.passed and not base.shuffled and part.shuffled().detects_wrong_pads(numbers, True):
            return self._judge(replace(base, shuffled=True), part.shuffled(), pad_only)
        if trial.passed:
            why = WhyUndecided.WRONG_PAD_PASSES_TOO
            return replace(result, verdict=PlacementVerdict.CANNOT_TELL, why=why)
        if verdict.culprit or not trial.failed:  # A culprit, such as the machine, is no compiler.
            return replace(result, why=WhyUndecided.STOPPED, message=verdict.message)
        if trial.ran_out_of_time and part.short_timeout:
            return replace(result, verdict=PlacementVerdict.CANNOT_TELL)
        alone = self._alone.same_failure_alone(base.site, trial)
        if pad_only or alone:
            return replace(result, verdict=PlacementVerdict.FAILS, alone=alone)
        cause, controls = run_controls(part, trial, numbers)
        if cause is Cause.PADS:
            return replace(result, verdict=PlacementVerdict.FAILS, controls=controls)
        why = (
            WhyUndecided.PART_HANGS
            if verdict.outcome is Outcome.TIMEOUT
            else WhyUndecided.PART_FAILS
        )
        return replace(
            result,
            verdict=PlacementVerdict.CANNOT_TELL,
            why=why,
            message=verdict.message,
            controls=controls,
        )
