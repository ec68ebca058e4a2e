"""Decides whether pads cause each failure of a model, and finds the op at which it fails.

A `Trial` is one run of a program, lowered by one `Recipe` (an importer with its passes). A part is
a subgraph cut out of the model. A control is a rerun in which only the pads differ.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from padconform.diagnose.controls import Cause, Control, run_controls
from padconform.diagnose.graph import Graph, Node
from padconform.diagnose.program import Program, Trial
from padconform.diagnose.search import FailingPart, Search
from padconform.diagnose.sites import PadSite
from padconform.lower.route import Recipe
from padconform.support.once import once
from padconform.values.verdict import Outcome, Stage

P = TypeVar("P", bound=Program)


@dataclass(frozen=True)
class ExplainedTrial(Generic[P]):
    """A run, with the cause of its failure and the evidence for that."""

    trial: Trial
    #: None unless the run failed.
    cause: Cause | None = None
    #: A part that fails in the same way.
    part: P | None = None
    #: The pad that is the cause, or else the op at which it first fails, if that is known.
    location: PadSite | Node | None = None
    controls: Sequence[Control] = ()
    #: Whether the controls ran on `part`, and not on the whole model.
    controls_on_part: bool = False

    @property
    def pad(self) -> PadSite | None:
        return self.location if isinstance(self.location, PadSite) else None

    @property
    def layer(self) -> str:
        return self.location.layer if self.location else ""


@dataclass(eq=False)
class Causes(Generic[P]):
    """Explains the failures of one program, first trying the parts that failed before."""

    whole: P
    #: The backend to use when the lowering failed. No backend is involved then, so any will do.
    any_backend: str
    #: The graph positions of the ops in each part that has failed.
    _hints: list[Sequence[int]] = field(default_factory=list)

    def explain(self, trial: Trial) -> ExplainedTrial[P]:
        if not trial.failed:
            return ExplainedTrial(trial)
        if trial.verdict.culprit:  # No tool under test is at fault.
            return ExplainedTrial(trial, Cause.UNKNOWN)
        backend = self.any_backend if trial.verdict.stage is Stage.LOWER else trial.backend
        if not (failing := self._locate(trial.recipe, backend)):
            cause, controls = run_controls(self.whole, trial, _all_pads(self.whole))
            is_only_pad = cause is Cause.PADS and len(self.whole.pads) == 1
            return ExplainedTrial(
                trial,
                cause,
                location=self.whole.pads[0] if is_only_pad else None,
                controls=controls,
            )
        if failing.part.pads:
            return _explain_part_with_pads(trial, failing)
        # A pad may still be the cause, as when its amounts leave the next op's sizes unknown.
        mismatch = trial.verdict.outcome is Outcome.MISMATCH
        cause, controls = run_controls(self.whole, trial, () if mismatch else _all_pads(self.whole))
        cause = cause if cause is Cause.PADS else Cause.OTHER
        return ExplainedTrial(trial, cause, failing.part, failing.node, controls)

    @once
    def _locate(self, recipe: Recipe, backend: str) -> FailingPart[P] | None:
        """Search for a small failing part. Skip a run that timed out, as each rerun might too."""
        graph, trial = self.whole.graph(), self.whole.run(recipe, backend)
        if not isinstance(graph, Graph) or trial.verdict.outcome is Outcome.TIMEOUT:
            return None
        if failing := Search(self.whole, graph, trial).locate(list(self._hints)):
            self._hints.append(failing.steps)
        return failing


def _all_pads(program: Program) -> tuple[int, ...]:
    return tuple(range(len(program.pads)))


def _explain_part_with_pads(trial: Trial, failing: FailingPart[P]) -> ExplainedTrial[P]:
    """Blame the last pad that a control shows to be a cause, or else the part's failing op."""
    part = failing.part
    cause, controls = run_controls(part, failing.trial, _all_pads(part))
    if failing.is_only_a_pad and cause is not Cause.PADS:
        cause, controls = Cause.PADS, []
    if cause is not Cause.PADS:
        return ExplainedTrial(trial, cause, part, failing.node, controls, controls_on_part=True)
    causing_pads = (
        index
        for index in reversed(_all_pads(part))
        if run_controls(part, failing.trial, (index,))[0] is Cause.PADS
    )
    pad = part.pads[next(causing_pads, -1) if len(part.pads) > 1 else 0]
    return ExplainedTrial(trial, cause, part, pad, controls, controls_on_part=True)
