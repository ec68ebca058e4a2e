"""Decides whether pads cause a failure, from control runs in which only the pads differ."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import partial
from typing import Final

from padconform.diagnose.program import Divisible, Program, Trial
from padconform.judge import closeness
from padconform.judge.signature import signature
from padconform.lower.route import Recipe
from padconform.rewrite.modes import REFLECT, REPLICATE
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome, Stage

#: Two strategies that share no IR but the guards, and are proved right.
EXACT: Final = ("borders", "gather")


class Cause(StrEnum):
    PADS = "pads"
    OTHER = "other"
    UNKNOWN = "unknown"


class Effect(Enum):
    """What a control does to a failure."""

    FIXES = auto()
    SAME = auto()
    DIFFERS = auto()
    NOT_TRIED = auto()


@dataclass(frozen=True)
class Control:
    effect: Effect
    #: The other way in which the pads were made. None stands for zero pads of the same amounts.
    recipe: Recipe | None = None


def effect_of(failure: Trial, control: Trial, tolerance: float, same_pads: bool) -> Effect:
    """Return what the control did to the failure.

    `same_pads` is whether the control must give the very values that the failing run should.
    """
    stages, ours, theirs = list(Stage), failure.verdict, control.verdict
    if theirs.culprit or theirs.outcome is Outcome.SKIPPED:
        return Effect.NOT_TRIED
    if control.passed or stages.index(theirs.stage) > stages.index(ours.stage):
        return Effect.FIXES
    if not control.failed:
        compiled = ours.stage is theirs.stage is Stage.COMPILE
        return Effect.FIXES if compiled else Effect.NOT_TRIED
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
        if control.effect is Effect.FIXES:
            return Cause.PADS, [control]
        tried.append(control)
    if same := [control for control in tried if control.effect is Effect.SAME]:
        return Cause.OTHER, same
    control = zeros()
    causes = {Effect.FIXES: Cause.PADS, Effect.SAME: Cause.OTHER}
    return causes.get(control.effect, Cause.UNKNOWN), [control]


def run_controls(
    program: Divisible, failure: Trial, numbers: tuple[int, ...]
) -> tuple[Cause, Sequence[Control]]:
    """Run controls to decide whether the pads with these numbers cause the failure."""
    if not numbers:
        return Cause.OTHER, []
    # A strategy leaves what computes the amounts in place, so it cannot clear a pad of an error.
    wrong = failure.verdict.outcome is Outcome.MISMATCH
    reachable = all(program.pads[number].is_single_op for number in numbers)
    exact = _exact_controls(program, failure, numbers) if wrong and reachable else iter(())
    cause, controls = decide(exact, partial(zero_pad_control, program, failure, numbers))
    slow = cause is Cause.OTHER and failure.verdict.outcome is Outcome.TIMEOUT
    return Cause.UNKNOWN if slow else cause, controls


def zero_pad_control(program: Program, failure: Trial, numbers: tuple[int, ...]) -> Control:
    """Run the program with zeros in the borders of the pads with these numbers."""
    if isinstance(changed := program.with_zeros(numbers), Stopped):
        return Control(Effect.NOT_TRIED)
    return Control(effect_of(failure, changed.run_like(failure), program.tolerance, False))


def _exact_controls(
    program: Divisible, failure: Trial, numbers: tuple[int, ...]
) -> Iterator[Control]:
    """Yield a control for each exact lowering whose IR differs from the failing run's."""
    route, others = failure.recipe.route, []
    modes = {program.pads[number].mode for number in numbers}
    if route.ends_in_linalg and not route.rewrites and modes == {REFLECT}:
        # PyTorch's decomposition is a gather already.
        others += [Recipe(route, name) for name in (EXACT[:1] if route.decomposes else EXACT)]
    # The rewrite leaves most replicate pads as they are.
    if program.can_be_rewritten and not route.decomposes and REPLICATE not in modes:
        others.append(Recipe(route.rewritten()))
    for other in others:
        if other != failure.recipe:
            control = program.run(other, failure.backend)
            yield Control(effect_of(failure, control, program.tolerance, True), other)
