"""Describes in words one test's result, a run's overall status, and benchmark results.

The messages call a test a "cell", a way to lower a pad a "strategy", and a failed run "red".
"Blame" is the step at fault, and a "layer" is a pad with the ops around it. "The list" is a run's
optional list of expected failures, and `listed` is the outcome that it expects of a test.
"""

import textwrap
from collections import Counter
from collections.abc import Sequence
from statistics import geometric_mean
from typing import Final

from padconform.findings import wording as finding_text
from padconform.findings.finding import Finding
from padconform.report.outcome import remarks, shapes_compared
from padconform.runs.changes import Change, Changes
from padconform.runs.costs import Costs
from padconform.runs.run import SuiteRun
from padconform.runs.standing import Reason, ReasonKind, standing
from padconform.runs.wording import clause, clauses
from padconform.support.text import count, listing, printable
from padconform.values.case import Oracle
from padconform.values.cell import BASELINE_STRATEGY
from padconform.values.result import Result
from padconform.values.verdict import Outcome

#: Why a test was compiled but not run, keyed by whether it had a device. A stand-in is a backend
#: that runs code for other hardware on the CPU.
_WHY_NOT_RUN: Final = {
    False: "there is no device for {}",
    True: "a kernel has something that the stand-in does not model, on {}",
}
COST_COLUMNS: Final = (
    'The column "x eager" is run time as a multiple of that of PyTorch\'s own pad, and "x copy" of '
    'a plain memory copy of the output. In "x floor", the floor is an IREE module that copies the '
    "input into the output and writes no border, which is the least that a pad could cost. "
    'The column "x zero pad" is against the same program with zeros for its borders.'
)


def describe(result: Result, findings: Sequence[Finding] = ()) -> str:
    """Describe one result, with the details of its known fault if that is among `findings`."""
    head = f"{result.outcome} at {result.stage}" if result.outcome.failed else result.outcome.value
    if result.outcome is Outcome.PASS and result.checks:
        head += f", with {shapes_compared(result)}, on {result.device}"
    elif result.refusals:
        head += ", because PyTorch refuses this input too"
    lines = [result.message] if result.message else []
    if result.case.oracle is not Oracle.EAGER:
        lines.append(
            f"PyTorch has no op with this meaning, so it is compared with {result.case.oracle}."
        )
    lines += remarks(result)
    if result.outcome.failed:
        no_fault = "none" if result.listed else "none, so this is unexpected"
        lines.append(f"blame: {result.blame}; known fault: {result.finding or no_fault}")
        for finding in (finding for finding in findings if finding.id == result.finding):
            advice = finding_text.advice(finding)
            lines += filter(
                None,
                [
                    f"{finding.title}.",
                    finding_text.intermittency(finding),
                    finding_text.met_by(finding),
                    finding_text.evidence(finding),
                    advice and f"This may help, but was not tried here: {advice}",
                ],
            )
        for finding in (finding for finding in findings if finding.id == result.worse_than):
            lines.append(f"{finding.id} is the nearest known fault. {finding_text.damage(finding)}")
        lines.append(f"repeat: {result.command}")
    return printable(
        "\n".join([f"{result.id}: {head}", *(textwrap.indent(line, "  ") for line in lines)])
    )


def standing_sentences(run: SuiteRun) -> list[str]:
    """Return sentences that say whether a run is complete, and whether it passed."""
    header, results = run.header, run.results.values()
    lines = []
    if not header.finished:
        progress = f": {len(results):,} of {header.planned:,} cells finished"
        # The total is unknown if a shard (one part of a split run) is missing.
        known_total = header.planned > len(results) and not header.missing_shards
        lines.append(f"This run is partial{progress if known_total else ''}.")
    if len(header.shards) < header.shard_count:
        shards = f"shard{'s' if len(header.shards) > 1 else ''} {listing(map(str, header.shards))}"
        lines.append(f"It holds {shards} of {header.shard_count}.")
    if reasons := clauses(standing(run).reasons):
        lines.append(f"The run is red: {'; '.join(reasons)}.")
    elif expected := sum(bool(result.listed and result.outcome.failed) for result in results):
        lines.append(f"Nothing unexpected: {count(expected, 'cell')} failed, as the list says.")
    elif explained := sum(result.finding is not None for result in results):
        lines.append(
            f"Nothing unexpected: known faults account for the {count(explained, 'failing cell')}."
        )
    else:
        lines.append("No cell failed.")
    compiled_only = [result for result in results if result.outcome is Outcome.COMPILED]
    for had_device, why in _WHY_NOT_RUN.items():
        if totals := Counter(
            result.backend for result in compiled_only if bool(result.device) is had_device
        ):
            lines.append(
                f"{count(totals.total(), 'cell')} {'was' if totals.total() == 1 else 'were'} only "
                f"compiled, and not run: {why.format(', '.join(sorted(totals)))}."
            )
    lines += dict.fromkeys(
        f"A GPU's driver is installed, and says: {result.log}."
        for result in compiled_only
        if result.log and not result.device
    )
    return lines


def against_zero_pad(costs: Costs, strategies: Sequence[str]) -> str:
    """Compare the timed strategies with a zero pad, on the pads that all were timed on."""
    timed = (
        name
        for name in strategies
        if costs.over_zero_pad(name, False) or costs.over_zero_pad(name, True)
    )
    names = list(dict.fromkeys(timed))
    sentences = []
    for in_layer, setting, noun in ((False, "Alone", "pad"), (True, "With a convolution", "layer")):
        ratios = {name: costs.over_zero_pad(name, in_layer) for name in names}
        if ratios and (common := set.intersection(*map(set, ratios.values()))):
            means = (
                f"{name} takes {geometric_mean(by_case[case] for case in common):.2f}"
                for name, by_case in ratios.items()
            )
            sample = count(len(common), noun)
            sentences.append(
                f"{setting}, {listing(means)} times as long as a zero pad (over {sample})."
            )
    return " ".join(sentences)


def cost_sentences(costs: Costs) -> list[str]:
    """Summarise each strategy's run time over the timed pads, as geometric means."""
    bare_pads = [cost for cost in costs.rows if not cost.in_layer]
    pad_count = len({cost.case for cost in bare_pads})
    sentences = []
    for strategy in dict.fromkeys(cost.strategy for cost in costs.rows):
        timed = [cost for cost in bare_pads if cost.strategy == strategy and cost.run_seconds]
        phrases = [f"was timed on {len(timed)} of {count(pad_count, 'pad')} alone"]
        if floors := [cost.over_floor.median for cost in timed if cost.over_floor]:
            phrases.append(f"takes {geometric_mean(floors):.2f} times the floor there")
        if strategy != BASELINE_STRATEGY and (relative := costs.relative(strategy)):
            phrases.append(
                f"on the {relative.layers} that {BASELINE_STRATEGY} gets right too, it is faster "
                f"on {relative.faster}, slower on {relative.slower} and within the noise on "
                f"{relative.layers - relative.faster - relative.slower}, "
                f"with {relative.run_time:.2f} times its run time, "
                f"{relative.compile_time:.2f} times its compile time "
                f"and {relative.ops:.2f} times its ops"
            )
        sentences.append(
            f"{strategy} {'; '.join(phrases)}. {against_zero_pad(costs, [strategy])}".strip()
        )
    return sentences


def objections(changes: Changes) -> list[str]:
    """Return a sentence for each reason that the newer run is, or may be, worse than the older."""
    sentences = []
    if regressions := changes.count(Change.REGRESSION):
        sentences.append(f"{count(regressions, 'cell')} regressed.")
    if changes.partial:
        sentences.append("The newer run is partial: a cell that it lacks may have regressed.")
    if changes.shared == 0:
        sentences.append("The runs have no cell in common, so nothing was compared.")
    if changes.lost_passes:
        sentences.append(f"{clause(Reason(ReasonKind.CELLS_LOST, changes.lost_passes))}.")
    return sentences
