"""What `padconform model` prints."""

import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final

from rich.text import Text

from padconform.findings.finding import Finding
from padconform.models.file import Kind, ModelFile
from padconform.models.fix import Fix
from padconform.models.pads import PadChecks
from padconform.models.reader import Sample
from padconform.models.sites import Site, by_case, layers_of
from padconform.models.whole import Cause, Expectation, Explained, Trial, WholeChecks
from padconform.report.tally import backends_of
from padconform.report.terminal import new_table, render
from padconform.runs.grouping import group
from padconform.support.text import count, listing, printable
from padconform.values.case import Case, shape_text
from padconform.values.result import Blame, Culprit, Outcome, Result, Stage, Verdict

_WIDTH: Final = 110
_LINES_OF_A_MESSAGE: Final = 3
_LAYERS_NAMED: Final = 3
_ERRORS: Final = {Stage.LOWER: "does not lower", Stage.COMPILE: "does not compile"}
_SLOW: Final = {Stage.LOWER: "does not finish lowering", Stage.COMPILE: "does not finish compiling"}
_BLAMES: Final[dict[Blame | None, str]] = {
    Blame.LOWERING: "in the lowering to linalg",
    Blame.BACKEND: "in IREE or its device",
    Blame.HARNESS: "in padconform itself or in this machine",
}
_OUTCOMES: Final = {
    Outcome.MISMATCH: "gives wrong values",
    Outcome.ACCEPTED: "runs an invalid input",
    Outcome.CRASH: "crashes",
    Outcome.TIMEOUT: "does not finish",
    Outcome.ERROR: "fails to run",
    Outcome.PASS: "passes",
    Outcome.COMPILED: "was only compiled",
    Outcome.SKIPPED: "was not tried",
}


def one_line(name: str) -> str:
    """A name from the model cannot then pass for a line of ours."""
    return printable(name).replace("\n", "\\n")


def paragraph(text: str, indent: str = "") -> str:
    return textwrap.fill(
        one_line(text),
        _WIDTH,
        initial_indent=indent,
        subsequent_indent=indent + "  " * bool(indent),
        break_on_hyphens=False,
        break_long_words=False,
    )


def how_it_ends(verdict: Verdict) -> str:
    if verdict.refusals:
        return "is refused, as by PyTorch"
    if verdict.culprit is Culprit.MACHINE:
        return "could not be checked"
    if verdict.outcome is Outcome.TIMEOUT and verdict.stage in _SLOW:
        return _SLOW[verdict.stage]
    is_error = verdict.outcome is Outcome.ERROR
    return (is_error and _ERRORS.get(verdict.stage)) or _OUTCOMES[verdict.outcome]


def input_of(case: Case) -> str:
    sizes = ("?" if axis in case.dynamic_axes else str(n) for axis, n in enumerate(case.shape))
    return f"{'x'.join(sizes)} {case.dtype}"


def _amounts(case: Case) -> str:
    return ",".join(map(str, case.op.margins))


def some_layers(sites: Sequence[Site]) -> str:
    # nn.Sequential names its layers by number.
    layers = [f"layer {name}" if name[:1].isdigit() else name for name in layers_of(sites)]
    more = [f"{len(layers) - _LAYERS_NAMED:,} more"] * (len(layers) > _LAYERS_NAMED)
    return listing([*layers[:_LAYERS_NAMED], *more])


def _names(sites: Sequence[Site]) -> list[str]:
    """The layers, with each origin after the last of those that share it."""
    names = []
    for origin, some in group(sites, lambda site: site.origin).items():
        *others, last = layers_of(some)
        names += [*others, f"{last} ({origin})" if origin else last]
    return names


def inventory(file: ModelFile, sites: Sequence[Site]) -> str:
    reflections = [site for site in sites if site.may_reflect]
    if not reflections:
        hint = (
            " Nothing was checked. If it came from torch-mlir's default import, any pads that the "
            "model had are gathers by now, and cannot be found: give the .pt2, or import with "
            "decomposition_table={}."
        )
        return f"{file.path} is {file.kind} with no reflection pad." + hint * (
            file.kind is Kind.TORCH_IR
        )
    distinct, unchecked = len(by_case(sites)), sum(not site.case for site in reflections)
    parts = [f"{distinct:,} distinct"] * bool(distinct) + [f"{unchecked:,} not checked"] * bool(
        unchecked
    )
    found = count(len(reflections), "reflection pad")
    return f"{file.path} is {file.kind} with {found}: {listing(parts)}."


def not_checked(sites: Sequence[Site]) -> list[str]:
    by_reason = group((site for site in sites if not site.case), lambda site: site.reason)
    return [
        f"Not checked, as {reason}: {', '.join(_names(some))}."
        for reason, some in by_reason.items()
    ]


def table(file: ModelFile, pads: PadChecks) -> str:
    shown = backends_of(pads.as_it_comes)
    made = new_table("layer", "input and pads", "route", *(shown[name] for name in pads.backends))
    for case, sites in pads.sites.items():
        swept = [f"up to {shape_text(case.shape)}"] * case.dynamic
        columns = [
            _names(sites),
            [input_of(case), *swept, f"pads {_amounts(case)}"],
            map(file.route_name, pads.routes),
            *([_mark(pads.result(case, r, name)) for r in pads.routes] for name in pads.backends),
        ]
        made.add_row(*(Text("\n".join(map(one_line, each))) for each in columns), end_section=True)
    for column in made.columns[1:]:
        column.no_wrap = True
    legend = (
        "Each pad ran alone, and was compared with PyTorch bit for bit. A route is a way to "
        "hand this file to IREE. Pads are in PyTorch's order: left, right, top, bottom, front, "
        "back."
    )
    legend += " A ? is a dynamic size, tried from its least upwards." * any(
        c.dynamic for c in pads.sites
    )
    results = pads.as_it_comes
    devices = dict.fromkeys(f"{each.backend}: {each.device}" for each in results if each.device)
    idle = (each for each in results if each.outcome in (Outcome.COMPILED, Outcome.SKIPPED))
    devices |= dict.fromkeys(
        f"{each.backend} ran a sample of each dynamic pad's shapes."
        for each in results
        if each.sampled_from
    )
    reasons = dict.fromkeys(f"{each.backend}: {each.message}" for each in idle)
    return "\n".join([render(made), "", *map(paragraph, [legend, *devices, *reasons])])


def _mark(result: Result) -> str:
    if result.outcome is Outcome.PASS and not result.refusals:
        return "pass"
    return how_it_ends(result).upper() if result.outcome.failed else how_it_ends(result)


def failures(file: ModelFile, pads: PadChecks, findings: Sequence[Finding]) -> Iterator[str]:
    """One block for each fault: what it is, the pads that have it, and what passes."""
    for same in group(pads.failures, lambda r: r.finding or r.signature).values():
        first = same[0]
        if finding := next((each for each in findings if each.id == first.finding), None):
            head = f"A known fault: {finding.title}. {finding.note} {finding.upstream}"
        else:
            head = f"A fault that padconform does not know, {_BLAMES[first.blame]}."
        message = first.message.splitlines()[:_LINES_OF_A_MESSAGE]
        lines = [paragraph(head), *(paragraph(f"> {line}", "  ") for line in message)]
        for case, cells in group(same, lambda r: r.case).items():
            pad = f"{some_layers(pads.sites[case])} ({input_of(case)}, pads {_amounts(case)})"
            endings = group(cells, lambda r: (how_it_ends(r), _what_passes(file, pads, r)))
            for (ending, passing), some in endings.items():
                routes = listing(dict.fromkeys(file.route_name(each.strategy) for each in some))
                backends = listing(backends_of(some).values())
                lines.append(
                    paragraph(f"{pad} {ending} on {backends} by {routes}. {passing}", "  ")
                )
        yield "\n".join([*lines, one_line(f"  To repeat it: {first.command}")])


def _what_passes(file: ModelFile, pads: PadChecks, failure: Result) -> str:
    if failure.culprit is Culprit.MACHINE:
        return ""
    results = (pads.result(failure.case, route, failure.backend) for route in pads.routes)
    passing = [each.strategy for each in results if each.outcome is Outcome.PASS]
    names = [file.route_name(n) for n in dict.fromkeys([*passing, pads.workaround(failure)]) if n]
    if file.kind is Kind.ONNX and pads.as_gather(failure.cell) is Outcome.PASS:
        names.append("a rewrite as Gather")
    if names:
        return f"It passes there by {listing(names)}."
    return "Nothing that was tried passes there."


def _ending(trial: Trial) -> str:
    return (
        f"{how_it_ends(trial.verdict)}: {trial.verdict.message.partition(chr(10))[0].rstrip('.')}"
    )


def _cause(found: Explained) -> str:
    def others(trials: Sequence[Trial]) -> str:
        names = [each.way.pads_by for each in trials]
        return (
            f"with the pads lowered by {listing(names)}"
            if all(names)
            else "with the pads as Gather"
        )

    controls = found.controls
    if found.cause is Cause.NOT_PADS:
        return f"The pads are not the cause: it fails in the same way {others(controls)}."
    if found.cause is Cause.PADS:
        return (
            f"The pads are the cause: it passes {others(controls)}."
            if controls
            else "A pad is the cause."
        )
    if found.cause is Cause.PADS_AND_MORE:
        also = f"{others(controls)}, it {_ending(controls[0])}"
        return f"A pad is one cause, but not the only one: {also}."
    tried = f": {others(controls)}, it {_ending(controls[0])}" if controls else ""
    slow = found.trial.verdict.outcome is Outcome.TIMEOUT
    hint = " Give a longer --timeout, or a smaller --input." * slow
    return f"It is not known whether the pads are the cause{tried}.{hint}"


def _comparison(whole: WholeChecks) -> str:
    """Only for a model that has been compared."""
    assert isinstance(whole.sample, Sample)
    assert isinstance(whole.expectation, Expectation)
    return (
        f"The whole model ran on {whole.sample.origin}, and was compared with "
        f"{whole.expectation.source}. An output may be off by {whole.tolerance:g} of its "
        "largest value (--tolerance)."
    )


def whole_model(whole: WholeChecks, found: Sequence[Explained]) -> list[str]:
    """A sentence on the comparison, then one for each route and backend."""
    head = _comparison(whole) if any(each.trial.outputs for each in found) else "The whole model:"
    told = group(
        found,
        lambda each: (each.trial.way, _ending(each.trial), _cause(each) if each.cause else ""),
    )
    lines = [head]
    for (way, ending, cause), some in told.items():
        backends = listing(each.trial.backend for each in some)
        lines.append(f"By {whole.describe(way)} on {backends}, it {ending}. {cause}".strip())
    return lines


def fixes(whole: WholeChecks, tried: Sequence[Fix], out: Path) -> list[str]:
    """Why a file was written, or why none was."""
    last = tried[-1]
    if last.sound:
        wrote = f"Wrote {out}: the model with {last.change}. {_comparison(whole)}"
        return [wrote, *_trials(whole, last)]
    lines = [f"{out} was not written, because no fixed model was seen to pass."]
    for fix in tried:
        lines += [f"With {fix.change}: {fix.obstacle}."] if fix.obstacle else _trials(whole, fix)
    if passing := dict.fromkeys(
        each.backend for fix in tried for each in fix.trials if each.passed
    ):
        lines.append(
            f"To have one for {listing(passing)} only, give --backend {','.join(passing)}."
        )
    return lines


def _trials(whole: WholeChecks, fix: Fix) -> list[str]:
    return [
        f"By {whole.describe(each.way)} on {each.backend}, it {_ending(each)}."
        for each in fix.trials
    ]
