"""Finds, for each backend on which something fails, a workaround that was seen to work there.

A workaround is a `Recipe`: a route (a way to hand the model to IREE), perhaps with a strategy (one
of padconform's own lowerings of the pads). It is tried on each pad as a one-op test (`alone`), on
each pad in a subgraph with the ops around it (`placements`), and on the whole model (`whole`).
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from operator import call
from typing import Final

from padconform.diagnose.cause import ExplainedTrial
from padconform.diagnose.controls import Cause
from padconform.diagnose.sites import WhyNotAlone
from padconform.lower.route import Recipe
from padconform.models.examination import Examination
from padconform.models.pads import WORKAROUNDS, strategy_of
from padconform.models.placed import PlacementVerdict
from padconform.models.subject import ModelUnderTest
from padconform.runs.grouping import group
from padconform.values.verdict import Outcome, Stage

_SUCCESSES: Final = (Outcome.PASS, Outcome.COMPILED)
#: If a model still fails, and the attempt took longer than this, the cause is not searched for.
_SLOW_SECONDS: Final = 30


@dataclass(frozen=True)
class Advice:
    """The best workaround for some backends, and how far the model gets with it."""

    backends: Sequence[str]
    #: None if nothing that was tried works.
    recipe: Recipe | None = None
    #: Whether the whole model got through that way, and not only its pads.
    whole: bool = False
    #: True if the model or its pads ran and passed. False if some were only compiled.
    ran: bool = False
    #: How the whole model still fails that way, if it was tried.
    remaining: ExplainedTrial[ModelUnderTest] | None = None

    @property
    def is_wrong(self) -> bool:
        """Whether the model was seen to give wrong values that way."""
        return bool(self.remaining and self.remaining.trial.verdict.outcome.silent)


def advise(examined: Examination) -> list[Advice]:
    """Return the workarounds, with the one that serves the most backends first.

    There are none if a reflection pad is too long for its axis, which is invalid.
    """
    if any(pad.reason is WhyNotAlone.TOO_LONG for pad in examined.pads):
        return []
    working = [name for name in examined.backends if name not in examined.broken_backends]
    best = filter(None, examined.pool.map(lambda name: _best_workaround(examined, name), working))
    groups = group(
        best, lambda advice: (advice.recipe, advice.whole, advice.ran, _what_fails(advice))
    ).values()
    merged = (replace(same[0], backends=[advice.backends[0] for advice in same]) for same in groups)
    return sorted(
        merged, key=lambda advice: (not advice.recipe, not advice.whole, -len(advice.backends))
    )


def look_ahead(examined: Examination, backend: str, whole: bool) -> None:
    """Do the first runs that `advise` will need, on cores that the check leaves idle."""
    alone = examined.alone

    def may_work(recipe: Recipe) -> bool:
        strategy = strategy_of(recipe)
        return not alone.may_hang(strategy) and not alone.fails_some(strategy, backend)

    if not any(map(may_work, examined.recipes)):
        for recipe in islice(filter(may_work, _candidates(examined)), 1):
            _prefetch_runs(examined, recipe, backend, whole)


def _prefetch_runs(examined: Examination, recipe: Recipe, backend: str, whole: bool) -> None:
    """Run each pad's subgraph and, if asked, the whole model, so that the results are cached."""
    placements = examined.placements
    work: list[Callable[[], object]] = (
        [partial(examined.whole.run, recipe, backend)] if whole else []
    )
    work += [
        partial(placements.judge_pad, number, recipe, backend) for number in placements.numbers
    ]
    examined.pool.map(call, work)


def _what_fails(advice: Advice) -> object:
    return advice.remaining and (advice.remaining.trial.verdict.outcome, advice.remaining.layer)


def _candidates(examined: Examination) -> Iterator[Recipe]:
    """Yield the lowerings to try, starting with those that ask the least of the user."""
    # The rewrite replaces pads with other ops before the import, unless the export decomposed them.
    format_, pads = examined.file.format, examined.pads
    can_rewrite = format_.rewritten_suffix and any(
        pad.reason is not WhyNotAlone.DECOMPOSED for pad in pads
    )
    requested_routes = [recipe.route for recipe in examined.recipes if not recipe.lowering]
    for routes in (requested_routes, format_.routes):
        yield from map(Recipe, routes)
        yield from (Recipe(route.rewritten()) for route in routes if can_rewrite)
    if any(pad.takes_strategies for pad in pads):
        route = next(route for route in format_.routes if route.ends_in_linalg)
        yield from (Recipe(route, strategy) for strategy in WORKAROUNDS)


def _best_workaround(examined: Examination, backend: str) -> Advice | None:
    """Return the first recipe that gets the whole model through, or else the best for its pads."""
    explained = [run for run in examined.explained if run.trial.backend == backend]
    pads_fail = examined.failing(backend) or any(run.cause is Cause.PADS for run in explained)
    if not (pads_fail or any(run.trial.failed for run in explained)):
        return None
    # If other ops stop every route, recompiling the whole model with other pads is pointless.
    # `run.part` is a subgraph that fails in the same way. A silent failure (one with no error) is
    # worth another try, because the rewrite also fixes instance normalisations.
    model_may_pass = any(
        run.cause is not Cause.OTHER or (run.part and run.part.pads) for run in explained
    ) or any(run.trial.verdict.outcome.silent for run in explained)
    best = Advice([backend]) if pads_fail else None
    for recipe in dict.fromkeys(_candidates(examined)):
        if not (model_may_pass or (best and not best.recipe)):
            break
        if (ran := _fixes_pads(examined, recipe, backend)) is None:
            continue
        is_requested = recipe in examined.recipes
        trial = examined.whole.first_failing_run(recipe, backend)[1] if explained else None
        if trial and trial.verdict.outcome in _SUCCESSES and (trial.passed or pads_fail):
            return Advice([backend], recipe, True, trial.passed)
        failure = None
        if trial and trial.failed:
            is_slow = examined.whole.seconds(recipe, backend) > _SLOW_SECONDS
            unknown = ExplainedTrial[ModelUnderTest](trial, Cause.UNKNOWN)
            failure = unknown if is_slow else examined.explanation(recipe, backend)
            # Other ops that got as far as IREE will do so by any route.
            stuck = failure.cause is Cause.OTHER and trial.verdict.stage is not Stage.LOWER
            model_may_pass = model_may_pass and (is_requested or not (is_slow or stuck))
        candidate = Advice([backend], recipe, False, ran, failure)
        if (
            best
            and _rank(candidate) > _rank(best)
            and not (failure and failure.cause is Cause.PADS)
        ):
            best = candidate
    return best


def _rank(advice: Advice) -> tuple[bool, bool, int]:
    """Prefer a workaround that gives no wrong values, and then one that gets further."""
    stage = list(Stage).index(advice.remaining.trial.verdict.stage) if advice.remaining else 0
    return bool(advice.recipe), not advice.is_wrong, stage


def _fixes_pads(examined: Examination, recipe: Recipe, backend: str) -> bool | None:
    """Return True if the failing pads pass by this recipe, and False if some only compile.

    Return None unless the recipe works for every pad.
    """
    if not examined.alone.fails_none(strategy_of(recipe), [backend]):
        return None
    failing, placements, ran = examined.failing(backend), examined.placements, True
    _prefetch_runs(examined, recipe, backend, bool(examined.explained))
    for placed in (placements.judge_pad(number, recipe, backend) for number in placements.numbers):
        if placed.verdict is PlacementVerdict.FAILS:
            return None
        if any(pad is placed.site for pad in failing):
            case = None if placed.site.computed else placed.site.case  # Alone, amounts are fixed.
            alone = case and examined.alone.result(case, strategy_of(recipe), backend)
            outcomes = [placed.trial and placed.trial.verdict.outcome, alone and alone.outcome]
            if not any(outcome in _SUCCESSES for outcome in outcomes):
                return None
            ran = ran and (placed.verdict is PlacementVerdict.PASSES or outcomes[1] is Outcome.PASS)
    return ran
