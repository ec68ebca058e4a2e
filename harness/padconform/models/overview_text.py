"""The table that `padconform model` prints: each pad's result on each backend.

There is one column for each `Recipe`, which is a way to lower the model and hand it to IREE.
A failure with a `culprit`, such as the machine, is not the fault of the compiler.
A trial is one run of the model or a subgraph. `explained` holds those of the whole model, each with
the pad at fault, if any. A pad's `case` is its one-op test, whose results are in `alone`.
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

_UNLIMITED_WIDTH: Final = 1000
_LABELS: Final = {
    Outcome.PASS: "pass",
    Outcome.MISMATCH: "WRONG",
    Outcome.ACCEPTED: "WRONG",  # It ran an input that PyTorch refuses.
    Outcome.CRASH: "CRASH",
    Outcome.TIMEOUT: "HANG",
    Outcome.ERROR: "ERROR",
    Outcome.COMPILED: "only compiled",
    Outcome.SKIPPED: "not tried",
}


def _label(verdict: Verdict) -> str:
    return "not checked" if verdict.culprit else _LABELS[verdict.outcome]


def _pad_label(examined: Examination, pad: PadSite, recipe: Recipe, backend: str) -> str:
    """Label a pad by its worst run: alone, in a subgraph (a placement), or in the whole model."""
    target, placements = (recipe, backend), examined.placements_of(pad)
    on_target = [
        placement for placement in placements if (placement.recipe, placement.backend) == target
    ]
    alone = pad.case and examined.alone.result(pad.case, strategy_of(recipe), backend)
    trials = [
        placement.trial
        for placement in on_target
        if placement.trial and placement.verdict is PlacementVerdict.FAILS
    ]
    trials += [explained.trial for explained in examined.explained if explained.pad is pad]
    failures = [trial.verdict for trial in trials if (trial.recipe, trial.backend) == target]
    failures += [alone] if alone and alone.outcome.failed else []
    if failures:
        return _label(min(failures, key=lambda verdict: verdict.outcome.rank))
    if any(placement.verdict is PlacementVerdict.PASSES for placement in on_target):
        return "pass"
    if alone and alone.outcome is Outcome.PASS:
        # `refusals` counts the inputs that both PyTorch and the toolchain refused.
        return "refused" if alone.refusals else "pass alone"
    return _label(alone) if alone else "cannot tell"


def overview(examined: Examination) -> str:
    """Return the table. Pads with the same results everywhere share their rows."""
    recipes, backends = examined.recipes, examined.backends

    def labels_of(pad: PadSite) -> tuple[tuple[str, ...], ...]:
        return tuple(
            tuple(_pad_label(examined, pad, recipe, backend) for recipe in recipes)
            for backend in backends
        )

    pads = (pad for pad in examined.pads if not pad.pads_nothing)
    is_mixed = len({pad.mode for pad in examined.pads}) > 1
    rows = [
        (f"{mode}: {some_layers(sites, 1)}" if is_mixed else some_layers(sites, 1), labels)
        for (mode, labels), sites in group(pads, lambda pad: (pad.mode, labels_of(pad))).items()
    ]
    whole = {(entry.trial.recipe, entry.trial.backend): entry.trial for entry in examined.explained}
    if whole:
        by_backend = ((whole[recipe, name].verdict for recipe in recipes) for name in backends)
        rows.append(("the whole model", tuple(tuple(map(_label, row)) for row in by_backend)))
    names = (recipe_name(examined.file, recipe).replace(" after", "\nafter") for recipe in recipes)
    table = new_table("", "backend", *names)
    for title, labels in rows:
        for index, (backend, row) in enumerate(zip(backends, labels, strict=True)):
            columns = ("" if index else title, backend, *row)
            table.add_row(*(Text(one_line(column_text)) for column_text in columns))
    return render(table, _UNLIMITED_WIDTH) if rows else ""
