"""Whether a model's pads are why it fails, told from runs that have the pads done otherwise."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Final

from padconform.judge.signature import signature
from padconform.lower.route import Lowering
from padconform.models import closeness
from padconform.support.text import first_line
from padconform.values.result import Outcome, Verdict
from padconform.values.tensors import Tensor

#: Two strategies that share no IR but the guards. What fails under both is not the pads' doing.
CONTROLS: Final = ("borders", "gather")
_NAMES_A_PAD: Final = re.compile(r"reflection_pad\dd\b|aten\.pad\b")


@dataclass(frozen=True)
class WholeRun:
    """The whole model, under one lowering, on one backend."""

    lowering: Lowering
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
    run: WholeRun
    #: None unless the run failed.
    cause: Cause | None = None
    #: The same route with the pads done otherwise, from which the cause was told.
    controls: Sequence[WholeRun] = ()

    @property
    def pads_fail(self) -> bool:
        return self.cause in (Cause.PADS, Cause.PADS_AND_MORE)


def explain(
    run: WholeRun,
    again: Callable[[Lowering], WholeRun],
    alone: Collection[str],
    can_rewrite: bool,
    tolerance: Callable[[], float],
) -> Explained:
    """`again` runs a control. `alone` are the signatures of pads that fail there by themselves."""

    def alike(other: WholeRun) -> bool:
        if run.outputs and other.outputs:
            return closeness.distance(run.outputs, other.outputs).share <= tolerance()
        return signature(run.verdict) == signature(other.verdict)

    if not run.verdict.outcome.failed:
        return Explained(run)
    if run.verdict.culprit:
        return Explained(run, Cause.UNKNOWN)
    controls: list[WholeRun] = []
    hung = run.verdict.outcome is Outcome.TIMEOUT
    for control in map(again, _controls(run.lowering, hung, can_rewrite)):
        if control.passed:
            return Explained(run, Cause.PADS, [control])
        controls.append(control)
    if hung:
        return Explained(run, Cause.UNKNOWN, controls)
    like_a_pad = _NAMES_A_PAD.search(first_line(run.verdict.message))
    if controls and not like_a_pad and all(map(alike, controls)):
        return Explained(run, Cause.NOT_PADS, controls)
    if like_a_pad or signature(run.verdict) in alone:
        others = [each for each in controls if each.verdict.outcome.failed and not alike(each)]
        return Explained(run, Cause.PADS_AND_MORE if others else Cause.PADS, others[:1])
    return Explained(run, Cause.UNKNOWN, controls[:1])


def _controls(lowering: Lowering, hung: bool, can_rewrite: bool) -> list[Lowering]:
    """After a timeout just one, since a model that is merely slow takes as long each time."""
    if lowering.route.rewrites:
        return []
    rewritten = [Lowering(lowering.route.rewritten())] if can_rewrite else []
    if not lowering.route.ends_in_linalg:
        return rewritten
    built = [Lowering(lowering.route, name) for name in CONTROLS if name != lowering.pads_by]
    return (rewritten or built[:1]) if hung else built + rewritten
