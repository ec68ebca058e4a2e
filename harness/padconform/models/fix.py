"""Writes a copy of a model whose pads work, once that copy has been compiled, run and compared.

The copy is either the model with its pads replaced by other ops (a rewrite), or linalg IR whose
pads were lowered by a strategy (one of padconform's own lowerings, such as the `WORKAROUNDS`).
A route is a way to hand a model to IREE, and a `Recipe` is a route with an optional strategy (its
`lowering`). Each pad (a `PadSite`) is first checked alone, and then "in its place", which is a
subgraph with the ops around it (a `Placement`).
"""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path

from padconform.diagnose.program import Trial
from padconform.diagnose.sites import PadSite, WhyNotAlone
from padconform.lower.route import Recipe
from padconform.lower.routes import turbine
from padconform.models.examination import Examination
from padconform.models.file import FIX_MARK, ModelFile
from padconform.models.output_file import put_in_place
from padconform.models.pads import WORKAROUNDS, strategy_of
from padconform.models.placed import Placement, PlacementVerdict
from padconform.models.reader import Model, ModelApi, Rewritten
from padconform.models.subject import ModelUnderTest
from padconform.values.result import Result
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome, Status


def fix_suffixes(file: ModelFile) -> list[str]:
    return list(filter(None, (file.format.rewritten_suffix, ".mlir")))


class NoPads:
    """The model has no pad that a fix would change."""


@dataclass(frozen=True)
class FailsAlone:
    """A pad that still fails, or is skipped, when it runs without the rest of the model."""

    site: PadSite
    result: Result


#: A pad that no fix reaches, one that fails alone or in its place, or a rewrite that stopped.
Obstacle = NoPads | PadSite | FailsAlone | Placement | Stopped


@dataclass(frozen=True)
class Fix:
    """One attempt at a fixed copy, and how it fared."""

    #: The strategy that lowered its pads, if one did.
    strategy: str = ""
    #: Whether it is a rewrite, and the rewrite's report if it finished.
    rewrites: bool = False
    rewritten: Rewritten | None = None
    #: The runs of the copy, on each backend.
    runs: Sequence[Trial] = ()
    #: Those runs whose route passes on some backend, and fails on none.
    usable_runs: Sequence[Trial] = ()
    #: The copy in a scratch folder, before it is moved to the user's path.
    draft: Path | None = None
    #: Why no file was made to try.
    obstacle: Obstacle | None = None
    #: The routes that were skipped while others ran the copy, each with its reason.
    passed_over: Mapping[Recipe, Obstacle] = field(default_factory=dict)
    #: The guards of the export that the file does not assert.
    unchecked_guards: Sequence[str] = ()

    @property
    def failing(self) -> list[Recipe]:
        """The routes by which the copy or one of its pads failed, or a pad could not be checked."""
        return [
            *self.passed_over,
            *dict.fromkeys(trial.recipe for trial in self.runs if trial.failed),
        ]

    def status(self, strict: bool) -> Status:
        """Return RIGHT only if the file was written, and fails by no route that was tried."""
        fails = self.failing or (strict and self.unchecked_guards)
        return Status.RIGHT if self.usable_runs and not fails else Status.WRONG


@dataclass(frozen=True)
class Fixer:
    """Tries fixes for an examined model, and writes the first that passes."""

    examined: Examination
    #: Whether a file must pass on every backend, and each pad pass among the ops around it.
    strict: bool

    def write(self, out: Path) -> list[Fix]:
        """Try fixes in turn, and return all that were tried. Write the first that is usable."""
        if obstacle := self._unfixable(as_linalg := out.suffix.lower() == ".mlir"):
            return [Fix(obstacle=obstacle)]
        tried = []
        for fix in self._as_linalg() if as_linalg else [self._rewritten(out)]:
            tried.append(fix)
            if fix.draft and fix.usable_runs:
                put_in_place(fix.draft, out, self.examined.file)
                break
        return tried

    def _unfixable(self, as_linalg: bool) -> Obstacle | None:
        """Return a pad saved already decomposed or too long for its axis, or `NoPads`, or None."""
        pads = self.examined.pads
        for pad in pads:
            if pad.reason in (WhyNotAlone.DECOMPOSED, WhyNotAlone.TOO_LONG):
                return pad
        changed = [pad for pad in pads if pad.takes_strategies or not as_linalg]
        return None if changed else NoPads()

    def _obstacle(self, recipe: Recipe) -> Obstacle | None:
        """Return the first pad result that rules this recipe out, or None if there is none."""
        examined = self.examined
        for case, sites in examined.alone.sites.items():
            for result in examined.alone.results_for(
                case, [strategy_of(recipe)], list(examined.backends)
            ):
                if result.outcome.failed or result.outcome is Outcome.SKIPPED:
                    return FailsAlone(sites[0], result)
        places = product(examined.placements.numbers, [recipe], examined.backends)
        for placed in examined.pool.map(
            lambda place: examined.placements.judge_pad(*place), places
        ):
            unconfirmed = self.strict and placed.verdict is not PlacementVerdict.PASSES
            if placed.verdict is PlacementVerdict.FAILS or unconfirmed:
                return placed
        return None

    def _try_recipes(self, model: ModelUnderTest, recipes: Sequence[Recipe]) -> Fix:
        """Run the model by each recipe under which its pads work, on every backend."""
        obstacles = {recipe: obstacle for recipe in recipes if (obstacle := self._obstacle(recipe))}
        if not (viable := [recipe for recipe in recipes if recipe not in obstacles]):
            return Fix(obstacle=obstacles[recipes[0]])
        targets = product(viable, model.backends)
        trials = model.pool.map(lambda target: model.first_failing_run(*target)[1], targets)
        failed = {
            trial.recipe for trial in trials if trial.failed or (self.strict and not trial.passed)
        }
        passed = {trial.recipe for trial in trials if trial.passed} - failed
        usable = [trial for trial in trials if trial.recipe in passed]
        return Fix(runs=trials, usable_runs=usable, passed_over=obstacles)

    def _as_linalg(self) -> Iterator[Fix]:
        """Yield an attempt at linalg IR for each strategy and route, the user's choices first."""
        whole = self.examined.whole
        if self.examined.unchecked_guards(False):
            whole = replace(whole, file=whole.file.edited(Model.assert_guards), original=whole)
        chosen = [recipe.lowering for recipe in self.examined.recipes if recipe.lowering]
        to_linalg = [route for route in whole.file.format.routes if route.ends_in_linalg]
        for strategy in dict.fromkeys([*chosen, *WORKAROUNDS]):
            for route in sorted(to_linalg, key=lambda route: route.decomposes):
                recipe = Recipe(route, strategy)
                fix = replace(self._try_recipes(whole, [recipe]), strategy=strategy)
                if fix.usable_runs and isinstance(lowered := whole.lowered(recipe), Path):
                    guards = self.examined.unchecked_guards(True)
                    fix = replace(fix, draft=self._marked_copy(lowered), unchecked_guards=guards)
                yield fix

    def _marked_copy(self, lowered: Path) -> Path:
        draft = Path(shutil.copyfile(lowered, self.examined.pool.new_path(".mlir")))
        with draft.open("a") as file:
            file.write(f"\n// {FIX_MARK}\n")
        return draft

    def _rewritten(self, out: Path) -> Fix:
        whole = self.examined.whole
        (folder := whole.pool.new_path("")).mkdir()
        draft = folder / out.name
        try:
            with whole.pool.worker() as worker:
                report = worker.reader.call(ModelApi.rewrite, whole.file, draft)
        except Stopped as stopped:
            return Fix(rewrites=True, obstacle=stopped)
        copy = replace(whole, file=replace(whole.file, path=draft), original=whole)
        # The rewriting routes leave the copy as it is, and also serve for the original's subgraphs.
        asked = [recipe.route for recipe in self.examined.recipes if not recipe.lowering]
        plain_routes = (*whole.file.format.routes, turbine.ROUTE)
        routes = [route for route in plain_routes if route in asked or route.rewritten() in asked]
        routes = routes or list(whole.file.format.routes)
        recipes = [Recipe(route.rewritten()) for route in routes]
        fix = self._try_recipes(copy, recipes)
        without_rewrite = dict(zip(recipes, map(Recipe, routes), strict=True))

        def relabelled(trials: Sequence[Trial]) -> list[Trial]:
            return [replace(trial, recipe=without_rewrite[trial.recipe]) for trial in trials]

        return replace(
            fix,
            runs=relabelled(fix.runs),
            usable_runs=relabelled(fix.usable_runs),
            passed_over={without_rewrite[recipe]: why for recipe, why in fix.passed_over.items()},
            draft=draft,
            rewrites=True,
            rewritten=report,
            unchecked_guards=report.unchecked_guards,
        )
