"""What `padconform model` prints."""

import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final

from rich.text import Text

from padconform.findings.finding import Finding
from padconform.models.cause import Cause, Explained, WholeRun
from padconform.models.file import ModelFile
from padconform.models.fix import Fix
from padconform.models.pads import PadChecks
from padconform.models.reader import Sample
from padconform.models.sites import Site, by_case, layers_of
from padconform.models.whole import Expectation, WholeChecks
from padconform.report.tally import backends_of
from padconform.report.terminal import new_table, render
from padconform.runs.grouping import group
from padconform.support.text import count, first_line, listing, printable, some
from padconform.values.case import Case, shape_text
from padconform.values.result import Blame, Culprit, Outcome, Result, Stage, Verdict

_WIDTH: Final = 110
_LINES_OF_A_MESSAGE: Final = 3
#: Where the stage says more than the outcome does.
_AT_STAGE: Final = {
    (Outcome.ERROR, Stage.LOWER): "does not lower",
    (Outcome.ERROR, Stage.COMPILE): "does not compile",
    (Outcome.ERROR, Stage.RUN): "fails to run",
    (Outcome.TIMEOUT, Stage.LOWER): "does not finish lowering",
    (Outcome.TIMEOUT, Stage.COMPILE): "does not finish compiling",
}
_BLAMES: Final[dict[Blame | None, str]] = {
    Blame.LOWERING: "in the lowering to linalg",
    Blame.BACKEND: "in IREE or its device",
    Blame.HARNESS: "in padconform itself or in this machine",
}


def one_line(name: str) -> str:
    """A name from the model cannot then pass for a line of ours."""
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


def how_it_ends(verdict: Verdict) -> str:
    if verdict.refusals:
        return "is refused, as by PyTorch"
    if verdict.culprit is Culprit.MACHINE:
        return "could not be checked"
    return _AT_STAGE.get((verdict.outcome, verdict.stage), verdict.outcome.phrase)


def input_of(case: Case) -> str:
    sizes = ("?" if axis in case.dynamic_axes else str(n) for axis, n in enumerate(case.shape))
    return f"{'x'.join(sizes)} {case.dtype}"


def _amounts(case: Case) -> str:
    return ",".join(map(str, case.op.margins))


def some_layers(sites: Sequence[Site]) -> str:
    # nn.Sequential names its layers by number.
    return some([f"layer {name}" if name[:1].isdigit() else name for name in layers_of(sites)])


def _names(sites: Sequence[Site]) -> list[str]:
    """The layers, with each origin after the last of those that share it."""
    names = []
    for origin, alike in group(sites, lambda site: site.origin).items():
        *others, last = layers_of(alike)
        names += [*others, f"{last} ({origin})" if origin else last]
    return names


def inventory(file: ModelFile, sites: Sequence[Site]) -> str:
    reflections = [site for site in sites if site.may_reflect]
    what = f"{file.path} is {file.format.title} with"
    if not reflections:
        return f"{what} no reflection pad. {file.format.if_no_pads}".rstrip()
    counts = {"distinct": len(by_case(sites)), "not checked": sum(not x.case for x in reflections)}
    parts = listing(f"{number:,} {kind}" for kind, number in counts.items() if number)
    return f"{what} {count(len(reflections), 'reflection pad')}: {parts}."


def not_checked(sites: Sequence[Site]) -> list[str]:
    return [
        f"Not checked, as {reason.value.format(detail)}: {', '.join(_names(alike))}."
        for (reason, detail), alike in group(sites, lambda x: (x.reason, x.detail)).items()
        if reason
    ]


def table(file: ModelFile, pads: PadChecks) -> str:
    shown = backends_of(pads.on_every_route)
    made = new_table("layer", "input and pads", "route", *(shown[name] for name in pads.backends))
    for case, sites in pads.sites.items():
        swept = [f"up to {shape_text(case.shape)}"] if case.dynamic else []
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
    if any(case.dynamic for case in pads.sites):
        legend += " A ? is a dynamic size, tried from its least upwards."
    results = pads.on_every_route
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
            for (ending, passing), alike in endings.items():
                routes = listing(dict.fromkeys(file.route_name(each.strategy) for each in alike))
                backends = listing(backends_of(alike).values())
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
    if file.format.rewritten_suffix and pads.rewritten(failure).outcome is Outcome.PASS:
        names.append("padconform rewrite")
    if names:
        return f"It passes there by {listing(names)}."
    return "Nothing that was tried passes there."


def _ending(run: WholeRun) -> str:
    return f"{how_it_ends(run.verdict)}: {first_line(run.verdict.message).rstrip('.')}"


def _cause(found: Explained) -> str:
    def others(runs: Sequence[WholeRun]) -> str:
        names = [each.lowering.pads_by for each in runs if each.lowering.pads_by]
        ways = [f"lowered by {listing(names)}"] if names else []
        ways += ["rewritten"] if len(names) < len(runs) else []
        return f"with the pads {', or '.join(ways)}"

    controls = found.controls
    if found.cause is Cause.NOT_PADS:
        return f"The pads are not the cause: it fails in the same way {others(controls)}."
    if found.cause is Cause.PADS and controls:
        return f"The pads are the cause: it passes {others(controls)}."
    if found.cause is Cause.PADS:
        return "A pad is the cause."
    if found.cause is Cause.PADS_AND_MORE:
        also = f"{others(controls)}, it {_ending(controls[0])}"
        return f"A pad is one cause, but not the only one: {also}."
    tried = f": {others(controls)}, it {_ending(controls[0])}" if controls else ""
    slow = found.run.verdict.outcome is Outcome.TIMEOUT
    hint = " Give a longer --timeout, or a smaller --input." if slow else ""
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
    head = _comparison(whole) if any(each.run.outputs for each in found) else "The whole model:"
    told = group(
        found,
        lambda each: (each.run.lowering, _ending(each.run), _cause(each) if each.cause else ""),
    )
    lines = [head]
    for (lowering, ending, cause), alike in told.items():
        backends = listing(each.run.backend for each in alike)
        lines.append(f"By {whole.describe(lowering)} on {backends}, it {ending}. {cause}".strip())
    return lines


def fixes(whole: WholeChecks, tried: Sequence[Fix], out: Path) -> list[str]:
    """Why a file was written, or why none was."""
    last = tried[-1]
    if last.sound:
        wrote = f"Wrote {out}: the model with {last.change}."
        wrote = " ".join(filter(None, [wrote, last.sameness, _comparison(whole)]))
        return [wrote, *_runs(whole, last)]
    lines = [f"{out} was not written, because no fixed model was seen to pass."]
    for fix in tried:
        lines += [f"With {fix.change}: {fix.obstacle}."] if fix.obstacle else _runs(whole, fix)
    if passing := dict.fromkeys(each.backend for fix in tried for each in fix.runs if each.passed):
        lines.append(
            f"To have one for {listing(passing)} only, give --backend {','.join(passing)}."
        )
    return lines


def _runs(whole: WholeChecks, fix: Fix) -> list[str]:
    return [
        f"By {whole.describe(each.lowering)} on {each.backend}, it {_ending(each)}."
        for each in fix.runs
    ]
