"""The small table that `padconform model` prints: its pads against routes and backends.

A route is a way to hand the model to IREE. A pad's "place" is the subgraph around it.
"""

from typing import Final

from rich.text import Text

from padconform.diagnose.sites import PadSite
from padconform.lower.route import Recipe
from padconform.models.examination import Examination
from padconform.models.pads import strategy_of
from padconform.models.placed import PlacementVerdict
from padconform.models.text import one_line, recipe_name, some_layers
from padconform.report.terminal import new_table, render
from padconform.runs.grouping import group
from padconform.values.verdict import Outcome, Verdict

_NEVER_WRAPS: Final = 1000
_MARKS: Final = {
    Outcome.PASS: "pass",
    Outcome.MISMATCH: "WRONG",
    Outcome.ACCEPTED: "WRONG",
    Outcome.CRASH: "CRASH",
    Outcome.TIMEOUT: "HANG",
    Outcome.ERROR: "ERROR",
    Outcome.COMPILED: "only compiled",
    Outcome.SKIPPED: "not tried",
}


def _mark(verdict: Verdict) -> str:
    return "not checked" if verdict.culprit else _MARKS[verdict.outcome]


def _pad_mark(examined: Examination, pad: PadSite, recipe: Recipe, backend: str) -> str:
    """Mark a pad by its worst run: alone, in its place, or as the cause in the whole model."""
    here, placements = (recipe, backend), examined.placements_of(pad)
    placed = [
        placement for placement in placements if (placement.recipe, placement.backend) == here
    ]
    alone = pad.case and examined.alone.result(pad.case, strategy_of(recipe), backend)
    trials = [
        placement.trial
        for placement in placed
        if placement.trial and placement.verdict is PlacementVerdict.FAILS
    ]
    trials += [entry.trial for entry in examined.explained if entry.pad is pad]
    failures = [trial.verdict for trial in trials if (trial.recipe, trial.backend) == here]
    failures += [alone] if alone and alone.outcome.failed else []
    if failures:
        return _mark(min(failures, key=lambda verdict: verdict.outcome.rank))
    if any(placement.verdict is PlacementVerdict.PASSES for placement in placed):
        return "pass"
    if alone and alone.outcome is Outcome.PASS:
        return "refused" if alone.refusals else "pass alone"
    return _mark(alone) if alone else "cannot tell"


def overview(examined: Examination) -> str:
    """Return the table. Pads with the same results everywhere share their rows."""
    recipes, backends = examined.recipes, examined.backends

    def marks(pad: PadSite) -> tuple[tuple[str, ...], ...]:
        return tuple(
            tuple(_pad_mark(examined, pad, recipe, backend) for recipe in recipes)
            for backend in backends
        )

    pads = (pad for pad in examined.pads if not pad.pads_nothing)
    is_mixed = len({pad.mode for pad in examined.pads}) > 1
    rows = [
        (f"{mode}: {some_layers(alike, 1)}" if is_mixed else some_layers(alike, 1), marked)
        for (mode, marked), alike in group(pads, lambda pad: (pad.mode, marks(pad))).items()
    ]
    whole = {(entry.trial.recipe, entry.trial.backend): entry.trial for entry in examined.explained}
    if whole:
        by_backend = ((whole[recipe, name].verdict for recipe in recipes) for name in backends)
        rows.append(("the whole model", tuple(tuple(map(_mark, row)) for row in by_backend)))
    names = (recipe_name(examined.file, recipe).replace(" after", "\nafter") for recipe in recipes)
    table = new_table("", "backend", *names)
    for title, marked in rows:
        for index, (backend, row) in enumerate(zip(backends, marked, strict=True)):
            cells = ("" if index else title, backend, *row)
            table.add_row(*(Text(one_line(cell_id)) for cell_id in cells))
    return render(table, _NEVER_WRAPS) if rows else ""
