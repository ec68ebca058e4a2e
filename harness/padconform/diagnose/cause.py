"""Decides whether pads cause each failure of a model, and finds the op at which it fails.

A part is a subgraph cut out of the model. A control is a rerun in which only the pads differ.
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
    at: PadSite | Node | None = None
    controls: Sequence[Control] = ()
    #: Whether the controls ran on `part`, and not on the whole model.
    controls_on_part: bool = False

    @property
    def pad(self) -> PadSite | None:
        return self.at if isinstance(self.at, PadSite) else None

    @property
    def layer(self) -> str:
        return self.at.layer if self.at else ""


@dataclass(eq=False)
class Causes(Generic[P]):
    """Explains the failures of one program, first trying the parts that failed before."""

    whole: P
    #: The backend to use when the lowering failed. No backend is involved then, so any will do.
    any_backend: str
    _hints: list[Sequence[int]] = field(default_factory=list)

    def explain(self, trial: Trial) -> ExplainedTrial[P]:
        if not trial.failed:
            return ExplainedTrial(trial)
        if trial.verdict.culprit:
            return ExplainedTrial(trial, Cause.UNKNOWN)
        backend = self.any_backend if trial.verdict.stage is Stage.LOWER else trial.backend
        if not (located := self._locate(trial.recipe, backend)):
            cause, controls = run_controls(self.whole, trial, _all_pads(self.whole))
            is_known = cause is Cause.PADS and len(self.whole.pads) == 1
            return ExplainedTrial(
                trial, cause, at=self.whole.pads[0] if is_known else None, controls=controls
            )
        if located.part.pads:
            return _in_part_with_pads(trial, located)
        # A pad may still be the cause, as when its amounts leave the next op's sizes unknown.
        mismatch = trial.verdict.outcome is Outcome.MISMATCH
        cause, controls = run_controls(self.whole, trial, () if mismatch else _all_pads(self.whole))
        cause = cause if cause is Cause.PADS else Cause.OTHER
        return ExplainedTrial(trial, cause, located.part, located.node, controls)

    @once
    def _locate(self, recipe: Recipe, backend: str) -> FailingPart[P] | None:
        """Search for a small failing part. Skip a run that timed out, as each rerun might too."""
        graph, trial = self.whole.graph(), self.whole.run(recipe, backend)
        if not isinstance(graph, Graph) or trial.verdict.outcome is Outcome.TIMEOUT:
            return None
        if located := Search(self.whole, graph, trial).locate(list(self._hints)):
            self._hints.append(located.steps)
        return located


def _all_pads(program: Program) -> tuple[int, ...]:
    return tuple(range(len(program.pads)))


def _in_part_with_pads(trial: Trial, located: FailingPart[P]) -> ExplainedTrial[P]:
    """Blame the last pad that a control shows to be a cause, or else the part's failing op."""
    part = located.part
    cause, controls = run_controls(part, located.run, _all_pads(part))
    if located.is_only_a_pad and cause is not Cause.PADS:
        cause, controls = Cause.PADS, []
    if cause is not Cause.PADS:
        return ExplainedTrial(trial, cause, part, located.node, controls, controls_on_part=True)
    culprits = (
        index
        for index in reversed(_all_pads(part))
        if run_controls(part, located.run, (index,))[0] is Cause.PADS
    )
    pad = part.pads[next(culprits, -1) if len(part.pads) > 1 else 0]
    return ExplainedTrial(trial, cause, part, pad, controls, controls_on_part=True)
