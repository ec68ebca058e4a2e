"""The messages of `padconform model --fix` and `padconform rewrite` about the copy they write.

A `Fix` is one attempt at that copy. It is compiled by each `Recipe`: a way to hand it to IREE (a
route), perhaps with one of padconform's own pad lowerings (a strategy). A pad (`PadSite`) is
tested "alone", as a one-op program, and "in its place" (`Placement`), with the ops around it.
A fix's `usable_runs` are those whose route passes on some backend and fails on none.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from padconform.diagnose.sites import PadSite
from padconform.models.file import ModelFile
from padconform.models.fix import FailsAlone, Fix, Obstacle
from padconform.models.pads import strategy_of
from padconform.models.placed import Placement, PlacementVerdict
from padconform.models.reader import Rewritten
from padconform.models.subject import ModelUnderTest
from padconform.models.text import (
    comparison,
    ending,
    recipe_name,
    unchecked,
    why_not_alone,
    why_undecided,
)
from padconform.models.wording import describe_inputs
from padconform.rewrite.outcome import RewriteKind
from padconform.support.text import count, first_line, listing
from padconform.values.stopped import Stopped


def what_changed(rewritten: Rewritten) -> str:
    """Say what was replaced, as in "2 reflection pads and 1 grid_sample rewritten"."""
    ops = {
        kind: number for kind, number in rewritten.replaced.items() if kind is not RewriteKind.GUARD
    }
    counts = (count(number, kind.value) for kind, number in (ops or {RewriteKind.PAD: 0}).items())
    guards = rewritten.replaced.get(RewriteKind.GUARD)
    guards_note = f" and {count(guards, 'guard')} of the export asserted" if guards else ""
    return f"{listing(counts)} rewritten{guards_note}"


def how_compared(rewritten: Rewritten, file: ModelFile) -> str:
    """Say how closely the copy matches the original in eager or onnxruntime, and on what inputs."""
    samples = listing(f"on {describe_inputs(origin)}" for origin in rewritten.samples)
    if not rewritten.relative_error:
        return f"In {file.format.reference}, it gives the same bits as {file.path} {samples}."
    pads_note = (
        " Each pad gives the same bits." if any(kind.is_pad for kind in rewritten.replaced) else ""
    )
    return (
        f"In {file.format.reference}, it equals {file.path} within rounding {samples}: "
        f"its outputs are off by at most {rewritten.relative_error:.0e} of their largest value."
        f"{pads_note}"
    )


def fixes(whole: ModelUnderTest, tried: Sequence[Fix], out: Path) -> list[str]:
    """Say why a file was written, or why none was."""
    last = tried[-1]
    if last.usable_runs:
        compared = comparison(whole, next(trial for trial in last.usable_runs if trial.passed))
        wrote = f"Wrote {out}: the model with {_describe_change(last)}."
        same = how_compared(last.rewritten, whole.file) if last.rewritten else ""
        lines = [" ".join(filter(None, [wrote, same, compared])), *_run_lines(whole, last)]
        if failing := [recipe_name(whole.file, recipe) for recipe in last.failing]:
            working_route = strategy_of(last.usable_runs[-1].recipe)
            lines.append(
                f"Do not compile it by {listing(failing, 'or')}. For status 0, check only the "
                f"route that works, with --strategy {working_route}."
            )
        return [*lines, *([unchecked(last.unchecked_guards)] if last.unchecked_guards else [])]
    lines = [f"{out} was not written, because no fixed model was seen to pass."]
    for fix in tried:
        if fix.obstacle:
            lines.append(f"With {_describe_change(fix)}: {_describe_obstacle(fix.obstacle)}.")
        else:
            lines += _run_lines(whole, fix)
    if passing := dict.fromkeys(
        trial.backend for fix in tried for trial in fix.runs if trial.passed
    ):
        lines.append(
            f"To have one for {listing(passing)} only, give --backend {','.join(passing)}."
        )
    return list(dict.fromkeys(lines))


def _run_lines(whole: ModelUnderTest, fix: Fix) -> list[str]:
    name = partial(recipe_name, whole.file)
    ran = [f"By {name(trial.recipe)} on {trial.backend}, it {ending(trial)}." for trial in fix.runs]
    skipped = fix.passed_over.items()
    return ran + [f"By {name(recipe)}, {_describe_obstacle(why)}." for recipe, why in skipped]


def _describe_change(fix: Fix) -> str:
    if fix.rewrites:
        return what_changed(fix.rewritten) if fix.rewritten else "its pads rewritten"
    return f"its pads lowered by {fix.strategy}" if fix.strategy else "any change to its pads"


def _describe_obstacle(obstacle: Obstacle) -> str:
    match obstacle:
        case PadSite():
            return f"{obstacle.layer} cannot be mended, as {why_not_alone(obstacle)}"
        case FailsAlone(site, result):
            where = f"layer {site.layer} {result.outcome.phrase} alone on {result.backend}"
            return f"{where}: {first_line(result.message).rstrip('.')}"
        case Placement(site, backend=backend, verdict=PlacementVerdict.FAILS):
            return f"layer {site.layer} fails in its place that way, on {backend}"
        case Placement(site, backend=backend):
            why = why_undecided(obstacle)
            return f"{site.layer} was not seen to be right on {backend}, as {why}"
        case Stopped():
            return obstacle.message
    return "it has no pad that this would change"
