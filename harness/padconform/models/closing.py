"""Writes the last lines of `padconform model`: the verdict, what fails, and commands to paste.

A pad is checked "alone", as a one-op test, and "in its place" (a placement), with the ops around
it. A `Recipe` is a route (a way to hand the model to IREE), perhaps with a custom pad lowering.
A `Finding` describes a known fault. An `Advice` is the best recipe for some backends: `whole` means
that the whole model got through, not only its pads; `ran` is false if some were only compiled; and
`remaining` is how the model still fails. A guard is a condition on sizes that the export assumes.
"""

import shlex
from collections.abc import Sequence
from pathlib import Path

from padconform.diagnose.cause import ExplainedTrial
from padconform.diagnose.controls import Cause
from padconform.diagnose.sites import PadSite, WhyNotAlone
from padconform.findings.finding import Finding
from padconform.generate.spelling import parse_cell
from padconform.lower.route import Recipe
from padconform.models.advice import Advice
from padconform.models.examination import Examination
from padconform.models.fix import Fix
from padconform.models.placed import PlacementVerdict
from padconform.models.subject import ModelUnderTest
from padconform.models.text import (
    blamed,
    error_line,
    how_it_ends,
    recipe_name,
    recipe_names,
    some_layers,
    where,
    why_not_alone,
)
from padconform.rewrite.modes import REFLECT
from padconform.runs.grouping import group
from padconform.runs.run import Statement
from padconform.support.text import first_line, listing, shell_word
from padconform.values.verdict import Outcome


def answer(
    examined: Examination, advice: Sequence[Advice], options: Sequence[str], strict: bool = False
) -> list[Statement]:
    """Return the closing statements, which both the terminal and the HTML report show."""
    statements = [Statement(pads_verdict(examined)), *map(Statement, whole_verdict(examined))]
    # Where the pads can be fixed, only what stops the model after that is worth knowing.
    remaining = [tip.remaining for tip in advice if tip.remaining]
    advised = {name for tip in advice if tip.whole or tip.remaining for name in tip.backends}
    remaining += [run for run in examined.explained if run.trial.backend not in advised]
    faults = (
        _other_fault_sentence(finding, run)
        for run in remaining
        if run.cause is not Cause.PADS and (finding := examined.finding_of(run))
    )
    statements += map(Statement, dict.fromkeys(faults))
    statements += [
        Statement(workaround_sentence(examined, tip), to_paste(examined, tip, options))
        for tip in advice
    ]
    if examined.status(strict) is not examined.status(strict=False):
        why = "a guard is unchecked, or something was not seen to pass"
        statements.append(Statement(f"--strict fails: {why}."))
    return statements


def _other_fault_sentence(finding: Finding, failure: ExplainedTrial[ModelUnderTest]) -> str:
    """Name a known fault of an op other than a pad, with the workarounds that keep its route."""
    # `cell` and `witness_cell` are the tests that show the workaround and the fault.
    # A test's `strategy` says how it is lowered.
    remedies = [
        workaround.says
        for workaround in finding.all_workarounds
        if not workaround.cell
        or parse_cell(workaround.cell).strategy == finding.witness_cell.strategy
    ]
    cured = f" This cured it in a small example: {' Or: '.join(remedies)}" if remedies else ""
    location = f" in {blamed(failure)}" if failure.location else ""
    return f"The model meets a known fault{location}: {finding.title}.{cured}"


def _count(subset: Sequence[PadSite], pads: Sequence[PadSite]) -> str:
    """Name some of the pads as a sentence's subject, as in "2 of its 5 reflection pads"."""
    kind = "reflection pad" if all(pad.mode == REFLECT for pad in pads) else "pad"
    if len(pads) == 1:
        return f"Its one {kind}"
    if len(subset) == len(pads) == 2:
        return f"Both its {kind}s"
    quantity = "All" if len(subset) == len(pads) else f"{len(subset):,} of"
    return f"{quantity} its {len(pads):,} {kind}s"


def pads_verdict(examined: Examination) -> str:
    """Say whether the pads are right, claiming nothing that did not run."""
    pads = [pad for pad in examined.pads if not pad.pads_nothing]
    failing, broken = examined.failing(), examined.broken_backends
    caveats = [
        f"Pads could not be checked on {name}; `padconform doctor` tries it." for name in broken
    ]
    if not pads:
        which = " that pads anything" if examined.pads else ""
        no_pads = f"It has no reflection, replicate or circular pad{which}. No pad was checked."
        return " ".join(filter(None, [no_pads, examined.file.format.if_no_pads, *caveats]))
    if too_long := next((pad for pad in pads if pad.reason is WhyNotAlone.TOO_LONG), None):
        why = why_not_alone(too_long)
        return " ".join([f"The pad of {some_layers([too_long])} is not valid: {why}.", *caveats])
    if failing:
        verb = "fails" if len(failing) == 1 else "fail"
        fails = f"{_count(failing, pads)} {verb} {_where(examined)}: {some_layers(failing, 2)}."
        others = [pad for pad in pads if not any(pad is site for site in failing)]
        return " ".join([fails, *_undecided(examined, others), *caveats])
    if any(run.cause is Cause.PADS for run in examined.explained):
        return " ".join(
            ["No pad fails in its place, but the pads make the whole model fail.", *caveats]
        )
    return " ".join([*_no_failure_sentences(examined, pads), *caveats])


def _where(examined: Examination) -> str:
    """Name the routes and backends where pads fail, joined by "and" only if all fail in all."""
    failures = {(id(pad), recipe, name) for pad, recipe, name in examined.failures()}
    failing_pairs = {(recipe, name) for _, recipe, name in failures}
    word = "and" if len(failures) == len(failing_pairs) * len(examined.failing()) else "or"

    def routes_on(backend: str) -> str:
        recipes = [recipe for recipe in examined.recipes if (recipe, backend) in failing_pairs]
        only_some = 0 < len(recipes) < len(examined.recipes)
        return f"by {recipe_names(examined.file, recipes, word)} " if only_some else ""

    by_routes = group(filter(examined.failing, examined.backends), routes_on)
    return f", {word} ".join(f"{by}on {listing(names, word)}" for by, names in by_routes.items())


def _no_failure_sentences(examined: Examination, pads: Sequence[PadSite]) -> list[str]:
    unseen = [placed for placed in examined.placed if placed.verdict is not PlacementVerdict.PASSES]
    right = [name for name in examined.backends if all(placed.backend != name for placed in unseen)]
    sentences = ["No pad was seen to fail."]
    if right:
        verb = "is right in its" if len(pads) == 1 else "are right in their"
        sentences = [f"{_count(pads, pads)} {verb} place, on {listing(right)}."]
    return [*sentences, *_undecided(examined, pads)]


def _undecided(examined: Examination, pads: Sequence[PadSite]) -> list[str]:
    placements = (placement for pad in pads for placement in examined.placements_of(pad))
    undecided = [placed for placed in placements if placed.verdict is not PlacementVerdict.PASSES]
    if not undecided:
        return []
    backends = listing(dict.fromkeys(placement.backend for placement in undecided))
    only_some = len({placement.recipe for placement in undecided}) < len(examined.recipes)
    layers = some_layers([placement.site for placement in undecided], 2)
    routes = " by some route" if only_some else ""
    return [f"On {backends}{routes}, padconform cannot tell for {layers}."]


def _cause_phrase(run: ExplainedTrial[ModelUnderTest]) -> str:
    if run.cause is Cause.PADS:
        return f"because of {blamed(run) if run.pad else 'its pads'}"
    if run.cause is Cause.OTHER and run.layer:
        return f"because of {blamed(run)}"
    cause = (
        "another cause than its pads" if run.cause is Cause.OTHER else "a cause that is not known"
    )
    return f"for {cause} ({error_line(run.trial)})"


def whole_verdict(examined: Examination) -> list[str]:
    """Return a sentence for each cause of the whole model's failures, and one for its passes."""
    whole, explained = examined.whole, examined.explained
    outcomes = []
    for why, runs in group((run for run in explained if run.cause), _cause_phrase).items():
        trials = [run.trial for run in runs]
        endings = {how_it_ends(trial.verdict) for trial in trials}
        outcomes.append((trials, f"{endings.pop() if len(endings) == 1 else 'fails'}, {why}"))
    if passing := [run.trial for run in explained if run.trial.passed]:
        pad_numbers = tuple(examined.placements.numbers)
        blind = pad_numbers and not whole.detects_wrong_pads(pad_numbers)
        outcomes.append((passing, "passes, though wrong pads might too" if blind else "passes"))
    not_run = (Outcome.COMPILED, Outcome.SKIPPED)
    if unjudged := [run.trial for run in explained if run.trial.verdict.outcome in not_run]:
        why = f": {first_line(unjudged[0].verdict.message).rstrip('.')}"
        outcomes.append((unjudged, f"was not compared{why}"))

    sentences = [
        f"{where(examined, trials)}, {'it' if index else 'the whole model'} {how}."
        for index, (trials, how) in enumerate(outcomes)
    ]
    if len(outcomes) == 1:
        sentences = [f"The whole model {outcomes[0][1]}."]
    if any(examined.unchecked_guards(trial.recipe.route.rewrites) for trial in passing):
        sentences.insert(0, "Its export holds only at some sizes, which a module does not check.")
    return sentences


def workaround_sentence(examined: Examination, advice: Advice) -> str:
    backends = listing(advice.backends)
    if not advice.recipe:
        no_workaround = f"On {backends}, no way out was seen to work."
        if any(pad.reason is WhyNotAlone.DECOMPOSED for pad in examined.pads):
            no_workaround += " To have more tried, save the archive before run_decompositions()."
        return no_workaround
    how = f"by {recipe_name(examined.file, advice.recipe)}"
    if advice.recipe.lowering:
        how = f"with each pad lowered by {advice.recipe.lowering}"
    if advice.whole:
        return f"On {backends}, the model {'passes' if advice.ran else 'compiles'} {how}:"
    progress = f"On {backends}, the pads {'pass' if advice.ran else 'compile'} {how}"
    if remaining := advice.remaining:
        why = f", {_cause_phrase(remaining)}" if remaining.cause is Cause.OTHER else ""
        still = f"{progress}, but the model still {how_it_ends(remaining.trial.verdict)}{why}"
        return f"{still}. Do not ship it." if advice.is_wrong else f"{still}. Once that is mended:"
    return f"{progress}:"


def to_paste(examined: Examination, advice: Advice, options: Sequence[str]) -> list[str]:
    """Return the commands that follow the advice. `options` are those that a rerun needs."""
    if not advice.recipe or advice.is_wrong:
        return []
    if not advice.recipe.lowering:
        return _lines(examined, advice.recipe, examined.file.path, advice.backends)
    words = [
        *options,
        *(f"--backend={examined.backends[name].argument}" for name in advice.backends),
    ]
    return [
        f"padconform model {shell_word(examined.file.path)} {shlex.join(words)} --fix fixed.mlir"
    ]


def _lines(examined: Examination, recipe: Recipe, file: Path, backends: Sequence[str]) -> list[str]:
    language, compiler = examined.file.format.language, examined.compile_command(backends)
    return recipe.route.lines(language, file, examined.from_onnx, compiler)


def to_use(examined: Examination, out: Path, fix: Fix) -> list[str]:
    """Return the commands that compile the fixed copy `out`."""
    backends = [trial.backend for trial in fix.usable_runs if trial.passed]
    if out.suffix.lower() == ".mlir":
        return [examined.compile_command(backends).line(out)]
    return _lines(examined, fix.usable_runs[-1].recipe, out, backends)
