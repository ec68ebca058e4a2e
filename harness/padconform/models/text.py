"""Writes the sentences that `padconform model` prints about a user's model and its pads.

Each pad is tested twice: "alone", as a generated one-op program (a `Case`), and "in its place", in
a subgraph (a "part") with the ops around it (a `Placement`). A `Trial` is one run of the model or
of a subgraph. Its `Recipe` is a route (a way to import the model into IREE) and a pad lowering.
"""

import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from padconform.diagnose.cause import ExplainedTrial
from padconform.diagnose.controls import Cause, Control, Effect
from padconform.diagnose.graph import Node, OpKind
from padconform.diagnose.program import Trial
from padconform.diagnose.sites import PadSite, WhyNotAlone, by_case
from padconform.findings.finding import Finding
from padconform.lower.route import Recipe
from padconform.models.examination import Examination
from padconform.models.file import ModelFile
from padconform.models.pads import PadChecks
from padconform.models.placed import Placement, PlacementVerdict, WhyUndecided
from padconform.models.reader import Sample
from padconform.models.subject import FALLBACK_BACKEND, Expectation, ModelUnderTest
from padconform.models.wording import describe_inputs
from padconform.models.workers import Activity
from padconform.report.tally import backends_of
from padconform.rewrite.modes import COPYING
from padconform.rewrite.outcome import PAD_KINDS
from padconform.runs.grouping import group
from padconform.support.text import count, first_line, listing, printable, some
from padconform.values.case import Case, shape_text
from padconform.values.result import Blame
from padconform.values.verdict import Culprit, Outcome, Stage, Verdict

_WIDTH: Final = 110
_MAX_MESSAGE_LINES: Final = 3
_PRINTED_OP: Final = re.compile(r': %[\w:]+ = "(?!torch\.operator).*')
#: Phrases that name the stage, used in place of the outcome's own phrase.
_AT_STAGE: Final = {
    (Outcome.ERROR, Stage.LOWER): "does not lower",
    (Outcome.ERROR, Stage.COMPILE): "does not compile",
    (Outcome.ERROR, Stage.RUN): "fails to run",
    (Outcome.TIMEOUT, Stage.LOWER): "does not finish lowering",
    (Outcome.TIMEOUT, Stage.COMPILE): "does not finish compiling",
}
_FAULT_LOCATIONS: Final[dict[Blame | None, str]] = {
    Blame.LOWERING: "in the lowering to linalg",
    Blame.BACKEND: "in IREE or its device",
    Blame.HARNESS: "in padconform itself or in this machine",
}
#: What a control (a rerun with only the pads changed) did to a failure. Each reads after "it".
EFFECTS: Final = {
    Effect.FIXES: "no longer fails in that way",
    Effect.SAME: "fails in the same way",
    Effect.DIFFERS: "fails in another way",
    Effect.NOT_TRIED: "could not be tried",
}
#: Why a pad has no verdict in its subgraph. Each reads after "as", with a detail in its braces.
_UNDECIDED: Final = {
    WhyUndecided.TOO_LONG: "it is longer than its axis",
    WhyUndecided.IN_OTHER_BRANCH: "these inputs do not take the branch that it is in",
    WhyUndecided.KNOWN_HANG: "such a pad hangs alone by this route",
    WhyUndecided.KNOWN_ERROR: "it fails alone by the same known fault as an earlier pad",
    WhyUndecided.STOPPED: "{}",
    WhyUndecided.WRONG_PAD_PASSES_TOO: "a pad that was wrong on purpose would have passed too",
    WhyUndecided.PART_FAILS: "nothing shows that the pad is why its part fails: {}",
    WhyUndecided.PART_HANGS: "nothing shows that the pad is why its part does not finish",
}
_NOT_ALONE: Final = {
    WhyNotAlone.PADS_NOTHING: "every amount is 0 on these inputs",
    WhyNotAlone.TOO_LONG: "it pads {}, and a reflection must be shorter than its axis",
    WhyNotAlone.COMPUTED: "its amounts are computed, and no run showed them",
    WhyNotAlone.NO_RANK: "the file does not give the rank of its input, and no run showed it",
    WhyNotAlone.DTYPE: "PyTorch cannot pad its type, {}",
    WhyNotAlone.LEADING_AXIS: "it pads an axis before the last three",
    WhyNotAlone.STILL_ONNX: "torch-mlir cannot convert this IR from ONNX",
    WhyNotAlone.DECOMPOSED: "run_decompositions() had turned it into other ops before it was saved",
    WhyNotAlone.GRID_SAMPLE: (
        "it is a grid_sample that reflects, which no lowering of a pad touches"
    ),
    WhyNotAlone.OTHER: "{}",
}


def one_line(name: str) -> str:
    """Escape a name from the model, so that it cannot pass for a line of padconform's."""
    return printable(name).replace("\n", "\\n")


def paragraph(text: str, indent: str = "") -> str:
    return textwrap.fill(
        one_line(text),
        _WIDTH,
        initial_indent=indent,
        subsequent_indent=indent and f"{indent}  ",
        break_on_hyphens=False,
        break_long_words=False,
    )


def activity_line(file: ModelFile, activity: Activity) -> str:
    what = "The whole model"
    if activity.pad:
        what = f"Layer {activity.pad.layer} alone"
    elif part := activity.part:
        what = f"A part of {count(len(part), 'op')}, up to layer {part[-1].layer}"
    return one_line(f"{what}: {recipe_name(file, activity.recipe)}, on {activity.backend}")


def recipe_name(file: ModelFile, recipe: Recipe) -> str:
    route = recipe.route.name_from(file.format.language)
    return f"{route} (each pad lowered by {recipe.lowering})" if recipe.lowering else route


def recipe_names(file: ModelFile, recipes: Iterable[Recipe], word: str = "and") -> str:
    return listing((recipe_name(file, recipe) for recipe in recipes), word)


def how_it_ends(verdict: Verdict) -> str:
    if verdict.refusals:
        return "is refused, as by PyTorch"
    if verdict.culprit is Culprit.MACHINE:
        return "could not be checked"
    return _AT_STAGE.get((verdict.outcome, verdict.stage), verdict.outcome.phrase)


def input_of(case: Case) -> str:
    sizes = (
        "?" if axis in case.dynamic_axes else str(size) for axis, size in enumerate(case.shape)
    )
    return f"{'x'.join(sizes)} {case.dtype}"


def _amounts(case: Case) -> str:
    return ",".join(map(str, case.op.margins))


def some_layers(sites: Sequence[PadSite | str], most: int = 3) -> str:
    names = dict.fromkeys(site if isinstance(site, str) else site.layer for site in sites)
    return f"layer{'s' if len(names) > 1 else ''} {some(list(names), most)}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def inventory(file: ModelFile, sites: Sequence[PadSite]) -> list[str]:
    """Return a sentence on all pads, then one for each reason why some cannot run alone."""
    checked = [site for site in sites if site.mode in COPYING and not site.pads_nothing]
    empty = sum(site.pads_nothing for site in sites)
    kinds = Counter(PAD_KINDS[site.mode].value for site in checked)
    pads = listing([count(number, kind) for kind, number in kinds.items()] or ["no pad to check"])
    distinct = len(by_case(sites))
    if 0 < distinct < sum(bool(site.case) for site in sites):
        pads += f", {distinct:,} of them distinct"
    if empty:
        pads += f", besides {empty:,} with amounts of 0"
    modes = Counter(site.mode for site in sites if site.mode not in COPYING)
    counted = [f"{number:,} {mode}" for mode, number in modes.items()]
    others = f" Its pads in other modes are not checked: {listing(counted)}." if modes else ""
    return [
        f"{file.path} is {file.format.title} with {pads}.{others}",
        *(
            f"{capital(some_layers(same_reason))} cannot run alone, as {why}."
            for why, same_reason in group(checked, why_not_alone).items()
            if why
        ),
    ]


def alone(pads: PadChecks) -> list[str]:
    """Describe the one-op tests: the method, then each distinct pad, device and skipped run."""
    lines = [
        "Each pad ran alone, and was compared with PyTorch bit for bit. Its amounts are left, "
        "right, top, bottom, front, back. A ? is a dynamic size, tried from its least upwards."
    ]
    for case, sites in pads.sites.items():
        origin = f" ({sites[0].origin})" if sites[0].origin else ""
        swept = f", up to {shape_text(case.shape)}" if case.dynamic else ""
        computed = " (as computed here)" if any(site.computed for site in sites) else ""
        pad = f"{input_of(case)}{swept}, pads {_amounts(case)}{computed}"
        lines.append(f"{capital(some_layers(sites))}{origin}: {pad}.")
    for result in pads.on_every_route:
        sampled = ", on a sample of each dynamic pad's shapes" if result.sampled_from else ""
        lines += [f"{result.backend}: {result.device}{sampled}"] if result.device else []
        lines += [] if result.outcome.passed_or_failed else [f"{result.backend}: {result.message}"]
    return list(dict.fromkeys(lines))


def failures(file: ModelFile, pads: PadChecks, findings: Sequence[Finding]) -> Iterator[str]:
    """Yield a block for each fault: its `Finding` if it is known, its pads, and a command."""
    for hits in group(pads.failures, lambda result: result.finding or result.signature).values():
        first = hits[0]
        if finding := next((known for known in findings if known.id == first.finding), None):
            heading = f"A known fault: {finding.title}. {finding.note} {finding.upstream}"
        else:
            heading = f"A fault that padconform does not know, {_FAULT_LOCATIONS[first.blame]}."
        message = first.message.splitlines()[:_MAX_MESSAGE_LINES]
        lines = [paragraph(heading), *(paragraph(f"> {line}", "  ") for line in message)]
        for case, results in group(hits, lambda result: result.case).items():
            layers = f"The pad of {some_layers(pads.sites[case])}"
            pad = f"{layers} ({input_of(case)}, pads {_amounts(case)})"
            for how, same_ending in group(results, how_it_ends).items():
                routes = listing(
                    dict.fromkeys(file.route_name(result.strategy) for result in same_ending)
                )
                backends = listing(backends_of(same_ending).values())
                lines.append(paragraph(f"{pad} {how} on {backends} by {routes}.", "  "))
        yield "\n".join([*lines, one_line(f"  To repeat it: {first.command}")])


def where(examined: Examination, trials: Sequence[Trial | Placement]) -> str:
    """Name the routes and backends of these runs, briefly and exactly, to begin a sentence."""
    by_recipe = group(trials, lambda run: run.recipe)
    backends = {
        recipe: listing(dict.fromkeys(run.backend for run in runs))
        for recipe, runs in by_recipe.items()
    }
    phrases = []
    for names, recipes in group(backends, backends.__getitem__).items():
        every = len(recipes) > 1 and set(recipes) == set(examined.recipes)
        routes = "every route" if every else recipe_names(examined.file, recipes)
        phrases.append(f"by {routes} on {names}")
    return capital(listing(phrases))


def error_line(trial: Trial) -> str:
    """Return the first line of the run's message, without the op that MLIR prints in it."""
    return _PRINTED_OP.sub("", first_line(trial.verdict.message)).rstrip(".")


def ending(trial: Trial) -> str:
    """Describe how a run that did not pass ended, with its message, to read after "it"."""
    only_ran = (trial.verdict.outcome, trial.verdict.stage) == (Outcome.COMPILED, Stage.RUN)
    how = "compiles, and was not compared" if only_ran else how_it_ends(trial.verdict)
    return f"{how}: {error_line(trial)}"


def how_controlled(control: Control) -> str:
    if not control.recipe:
        return "with zero pads of the same amounts"
    name = control.recipe.lowering
    return f"with the pads lowered by {name}" if name else "with the pads rewritten"


def why_undecided(placed: Placement) -> str:
    return _UNDECIDED[placed.why].format(first_line(placed.message)) if placed.why else ""


def why_not_alone(pad: PadSite) -> str:
    return _NOT_ALONE[pad.reason].format(pad.detail) if pad.reason else ""


def _control_sentences(controls: Sequence[Control], subject: str) -> str:
    by_effect = group(controls, lambda control: control.effect)
    sentences = (
        f"{listing(map(how_controlled, members))}, {subject} {EFFECTS[effect]}."
        for effect, members in by_effect.items()
    )
    return " ".join(map(capital, sentences))


def _known_fault(finding: Finding | None) -> str:
    return f"It is the known fault {finding.id}: {finding.title}." if finding else ""


def _verb_and_note(examined: Examination, placed: Placement) -> tuple[str, str]:
    """Word a pad's result in its subgraph as a verb and a note, which suit one pad or several."""
    why = "ran too long" if placed.too_slow else "fail by themselves"
    omitted = dict.fromkeys(node.op for node in placed.left_out)
    note = f"Its neighbours ({', '.join(omitted)}) were left out, as they {why}." if omitted else ""
    if placed.verdict is PlacementVerdict.PASSES:
        if placed.shuffled:
            note += " Its inputs were shuffled too, as their own borders hide a wrong pad."
        return "passes", note.strip()
    if placed.verdict is not PlacementVerdict.FAILS or not placed.trial:
        verb = (
            "was not run" if placed.verdict is PlacementVerdict.NOT_RUN else "could not be judged"
        )
        return verb, f"The reason: {why_undecided(placed).rstrip('.')}."
    if placed.alone:
        return how_it_ends(placed.trial.verdict), "Alone, it fails in the same way."
    message = error_line(placed.trial)
    fault = _known_fault(examined.finding(placed.trial, placed.site))
    notes = [f"{capital(message)}." if placed.trial.outputs else f"The error: {message}."]
    return how_it_ends(placed.trial.verdict), " ".join(
        filter(None, [*notes, _control_sentences(placed.controls, "it"), fault, note])
    )


def in_place(examined: Examination) -> list[str]:
    """Describe the tests of the pads in their subgraphs: the method, then each outcome."""
    sample, placed = examined.whole.sample, examined.placed
    inputs = (
        f" The model had {describe_inputs(sample.origin)}." if isinstance(sample, Sample) else ""
    )
    lines = [
        "Each pad ran in its place: cut out of the model with the ops that feed it and use it. "
        f"There it passes only if a pad that was wrong on purpose would have failed.{inputs}"
    ]
    for (verb, note), same_result in group(
        placed, lambda placement: _verb_and_note(examined, placement)
    ).items():
        by_pad = group(same_result, lambda placement: id(placement.site)).values()
        for opening, pads in group(by_pad, lambda runs: where(examined, runs)).items():
            every = len(pads) == len(examined.placements.numbers) > 1
            names = (
                f"{'each of ' if len(pads) > 1 else ''}{some_layers([pad[0].site for pad in pads])}"
            )
            names = f"each of the {len(pads):,} pads" if every else names
            lines.append(f"{opening}, {names} {verb}. {note}".strip())
    return lines


def what_it_is(op: PadSite | Node) -> str:
    """Describe an op, to read after "is"."""
    if isinstance(op, Node):
        is_pad = op.mode and op.kind is not OpKind.COMPOUND
        return f"a pad in the mode {op.mode}" if is_pad else op.op
    if op.reason is WhyNotAlone.GRID_SAMPLE:
        return "a grid_sample that reflects"
    return f"a {PAD_KINDS[op.mode].value}{' with computed amounts' if op.computed else ''}"


def blamed(failure: ExplainedTrial[ModelUnderTest]) -> str:
    """Name the layer and the op at which a failure shows, or return "" if that is unknown."""
    return (
        f"{some_layers([failure.layer])} ({what_it_is(failure.location)})"
        if failure.location
        else ""
    )


def _cause_sentences(examined: Examination, failure: ExplainedTrial[ModelUnderTest]) -> str:
    """Say why the whole model failed, and which subgraph and reruns show that."""
    ops = count(len(failure.part.nodes), "op") if failure.part and failure.part.nodes else ""
    subgraph = f"A part of {ops} that holds it fails in the same way." if ops else ""
    evidence = _control_sentences(
        failure.controls, "that part" if failure.controls_on_part and ops else "the model"
    )
    location = f"It first fails at {blamed(failure)}." if failure.layer else ""
    if failure.cause is Cause.UNKNOWN:
        slow = failure.trial.ran_out_of_time
        hint = "Give a longer --timeout, or a smaller --input." if slow else ""
        sentences = ["The cause is not known.", location, subgraph, evidence, hint]
    elif failure.pad:
        sentences = [f"The cause is {blamed(failure)}.", subgraph, evidence]
    elif failure.cause is Cause.PADS:
        sentences = ["The pads are the cause.", evidence, location]
    else:
        layer = f"The cause is {blamed(failure)}." if failure.layer else ""
        sentences = [layer or "No pad is the cause.", subgraph, evidence]
    return " ".join(filter(None, [*sentences, _known_fault(examined.finding_of(failure))]))


def comparison(whole: ModelUnderTest, trial: Trial) -> str:
    """Say what a run that was compared had for inputs, and what it was compared with."""
    expectation = whole.expectation(trial.recipe.lowering)
    assert isinstance(whole.sample, Sample)
    assert isinstance(expectation, Expectation)
    source = whole.file.format.reference
    if expectation.strategy:
        source = (
            f"its own output on {FALLBACK_BACKEND} with the pads lowered by "
            f"{expectation.strategy}, which shows only what the pads or the backend change "
            f"({expectation.error})"
        )
    samples = listing(
        f"on {describe_inputs(sample.origin)}" for sample in (whole.sample, *whole.further)
    )
    return (
        f"The whole model ran {samples}, and was compared with "
        f"{source}. An output may be off by {whole.tolerance:g} of its "
        "largest value (--tolerance)."
    )


def whole_model(
    examined: Examination, explained: Sequence[ExplainedTrial[ModelUnderTest]]
) -> list[str]:
    """Return a sentence on the comparison, then one for each outcome of the whole model."""
    compared = next((run.trial for run in explained if run.trial.outputs), None)
    lines = [comparison(examined.whole, compared) if compared else "The whole model:"]
    by_outcome = group(
        explained,
        lambda run: (ending(run.trial), _cause_sentences(examined, run) if run.cause else ""),
    )
    for (how, cause), runs in by_outcome.items():
        opening = where(examined, [run.trial for run in runs])
        lines.append(f"{opening}, it {how}. {cause}".strip())
    return lines


def guards(examined: Examination) -> list[str]:
    """Return a sentence for each set of routes that ignores torch.export's shape guards."""
    by_guards = group(
        examined.recipes, lambda recipe: tuple(examined.unchecked_guards(recipe.route.rewrites))
    )
    return [
        unchecked(conditions, f"A module compiled by {recipe_names(examined.file, recipes, 'or')}")
        for conditions, recipes in by_guards.items()
        if conditions
    ]


def unchecked(guards: Sequence[str], which: str = "A compiled module") -> str:
    return (
        f"The export holds only where {listing(guards)}. "
        f"{which} does not check that, and may give wrong results at other sizes."
    )
