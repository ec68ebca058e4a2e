"""Decides whether pads cause a failure, from control runs in which only the pads differ."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import partial

from padconform.judge.signature import signature
from padconform.lower.route import Lowering
from padconform.models import closeness
from padconform.models.subject import EXACT, Subject, Trial
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome, Stage

ZEROS = "with zero pads of the same amounts"


class Cause(StrEnum):
    PADS = "pads"
    OTHER = "other"
    UNKNOWN = "unknown"


class Effect(Enum):
    """What a control does to the failure. Each value reads after "it"."""

    MENDS = "no longer fails in that way"
    SAME = "fails in the same way"
    DIFFERS = "fails in another way"
    NONE = "could not be tried"


@dataclass(frozen=True)
class Control:
    #: Reads before "it".
    how: str
    effect: Effect


def effect_of(failure: Trial, control: Trial, tolerance: float, same_pads: bool) -> Effect:
    """Return what the control did to the failure.

    `same_pads` is whether the control must give the very values that the failing run should.
    """
    stages, ours, theirs = list(Stage), failure.verdict, control.verdict
    if theirs.culprit or theirs.outcome is Outcome.SKIPPED:
        return Effect.NONE
    if control.passed or stages.index(theirs.stage) > stages.index(ours.stage):
        return Effect.MENDS
    if not control.failed:
        compiled = ours.stage is theirs.stage is Stage.COMPILE
        return Effect.MENDS if compiled else Effect.NONE
    if same_pads and failure.outputs and control.outputs:
        alike = closeness.distance(failure.outputs, control.outputs).share <= tolerance
    else:
        alike = signature(ours) == signature(theirs)
    return Effect.SAME if alike else Effect.DIFFERS


def decide(
    exact: Iterator[Control], zeros: Callable[[], Control]
) -> tuple[Cause, Sequence[Control]]:
    """Return the cause, and the controls that show it. A control runs only if it is needed.

    Wrong values that are the same under two exact lowerings are not the pads', even if zero pads
    pass: those give the other ops other values to go wrong on.
    """
    tried = []
    for control in exact:
        if control.effect is Effect.MENDS:
            return Cause.PADS, [control]
        tried.append(control)
    if same := [control for control in tried if control.effect is Effect.SAME]:
        return Cause.OTHER, same
    control = zeros()
    causes = {Effect.MENDS: Cause.PADS, Effect.SAME: Cause.OTHER}
    return causes.get(control.effect, Cause.UNKNOWN), [control]


def controlled(
    subject: Subject, failure: Trial, numbers: tuple[int, ...]
) -> tuple[Cause, Sequence[Control]]:
    """Run controls to decide whether the pads with these numbers cause the failure."""
    if not numbers:
        return Cause.OTHER, []
    # A strategy leaves what computes the amounts in place, so it cannot clear a pad of an error.
    wrong = failure.verdict.outcome is Outcome.MISMATCH
    reachable = all(subject.pads[number].is_whole for number in numbers)
    exact = _exact(subject, failure) if wrong and reachable else iter(())
    cause, controls = decide(exact, partial(_zeros, subject, failure, numbers))
    slow = cause is Cause.OTHER and failure.verdict.outcome is Outcome.TIMEOUT
    return Cause.UNKNOWN if slow else cause, controls


def _zeros(subject: Subject, failure: Trial, numbers: tuple[int, ...]) -> Control:
    if isinstance(changed := subject.with_zeros(numbers), Stopped):
        return Control(ZEROS, Effect.NONE)
    return Control(ZEROS, effect_of(failure, changed.run_like(failure), subject.tolerance, False))


def _exact(subject: Subject, failure: Trial) -> Iterator[Control]:
    """Yield a control for each exact lowering whose IR differs from the failing run's."""
    route = failure.lowering.route
    ways = {f"with the pads lowered by {name}": Lowering(route, name) for name in EXACT}
    ways = ways if route.ends_in_linalg and not route.rewrites else {}
    if route.decomposes:  # PyTorch's decomposition is a gather already.
        ways.pop(f"with the pads lowered by {EXACT[1]}", None)
    if subject.file.format.rewritten_suffix and not route.decomposes:
        ways["with the pads rewritten"] = Lowering(route.rewritten())
    for how, way in ways.items():
        if way != failure.lowering:
            control = subject.run(way, failure.backend)
            yield Control(how, effect_of(failure, control, subject.tolerance, True))
