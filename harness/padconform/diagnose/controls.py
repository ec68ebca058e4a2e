"""Decides whether pads cause a failure, from controls: reruns in which only the pads differ.

A `Trial` is one run. Its `Recipe` is a route (an importer with its passes) and a pad lowering.
A route that `rewrites` first applies `padconform.rewrite`, which replaces pads with other ops.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import partial
from typing import Final

from padconform.diagnose.program import Program, Trial
from padconform.judge import closeness
from padconform.judge.signature import signature
from padconform.lower.route import Recipe
from padconform.rewrite.modes import REFLECT, REPLICATE
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome, Stage

#: Two lowerings of the pad that are proved correct ("exact"). They share only their guards.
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
    #: How the control lowered the pads. None means that they filled with zeros instead.
    recipe: Recipe | None = None


def effect_of(failure: Trial, control: Trial, tolerance: float, same_pads: bool) -> Effect:
    """Return what the control did to the failure.

    `same_pads` is whether both runs have the same correct output, so that outputs can be compared.
    """
    stages, failed, rerun = list(Stage), failure.verdict, control.verdict
    if rerun.culprit or rerun.outcome is Outcome.SKIPPED:
        return Effect.NOT_TRIED  # A `culprit` means that no tool under test is at fault.
    if control.passed or stages.index(rerun.stage) > stages.index(failed.stage):
        return Effect.FIXES
    if not control.failed:
        compiled = failed.stage is rerun.stage is Stage.COMPILE
        return Effect.FIXES if compiled else Effect.NOT_TRIED
    if same_pads and failure.outputs and control.outputs:
        is_same_failure = (
            closeness.distance(failure.outputs, control.outputs).relative_error <= tolerance
        )
    else:
        is_same_failure = signature(failed) == signature(rerun)
    return Effect.SAME if is_same_failure else Effect.DIFFERS


def decide(
    exact: Iterator[Control], zeros: Callable[[], Control]
) -> tuple[Cause, Sequence[Control]]:
    """Return the cause, and the controls that show it. A control runs only if it is needed.

    If an exact lowering gives the same wrong values, the pads are not the cause. That holds even if
    zero pads would pass, since those feed different values to the other ops.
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
    program: Program, failure: Trial, numbers: tuple[int, ...]
) -> tuple[Cause, Sequence[Control]]:
    """Run controls to decide whether the pads at these indices cause the failure."""
    if not numbers:
        return Cause.OTHER, []
    # Another lowering keeps the ops that compute the amounts, so it rules pads out only for wrong
    # values, and not for an error.
    wrong_values = failure.verdict.outcome is Outcome.MISMATCH
    replaceable = all(program.pads[number].is_single_op for number in numbers)
    exact = _exact_controls(program, failure, numbers) if wrong_values and replaceable else iter(())
    cause, controls = decide(exact, partial(_zero_pad_control, program, failure, numbers))
    is_inconclusive_timeout = cause is Cause.OTHER and failure.verdict.outcome is Outcome.TIMEOUT
    return Cause.UNKNOWN if is_inconclusive_timeout else cause, controls


def _zero_pad_control(program: Program, failure: Trial, numbers: tuple[int, ...]) -> Control:
    """Run the program with zeros in the borders of the pads at these indices."""
    if isinstance(changed := program.with_zeros(numbers), Stopped):
        return Control(Effect.NOT_TRIED)
    return Control(effect_of(failure, changed.run_like(failure), program.tolerance, False))


def _exact_controls(
    program: Program, failure: Trial, numbers: tuple[int, ...]
) -> Iterator[Control]:
    """Yield a control for each exact lowering whose IR differs from the failing run's."""
    route, recipes = failure.recipe.route, []
    modes = {program.pads[number].mode for number in numbers}
    if route.ends_in_linalg and not route.rewrites and modes == {REFLECT}:
        # PyTorch's decomposition is a gather already.
        recipes += [Recipe(route, name) for name in (EXACT[:1] if route.decomposes else EXACT)]
    # The rewrite leaves most replicate pads as they are.
    if program.can_be_rewritten and not route.decomposes and REPLICATE not in modes:
        recipes.append(Recipe(route.rewritten()))
    for recipe in recipes:
        if recipe != failure.recipe:
            control = program.run(recipe, failure.backend)
            yield Control(effect_of(failure, control, program.tolerance, True), recipe)
