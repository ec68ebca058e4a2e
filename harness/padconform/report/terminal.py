"""Formats run-to-run diffs, benchmarks, proofs and a run's closing lines for the terminal."""

import io
import shlex
import shutil
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from padconform.report.proofs import MEANING, by_strategy, notes_text
from padconform.report.text import COST_COLUMNS, cost_sentences, objections, standing_sentences
from padconform.runs.changes import Change, Changes
from padconform.runs.costs import Costs
from padconform.runs.folder import PAGE
from padconform.runs.proofs import Claim, Proof, ProofStatus
from padconform.runs.run import SuiteRun
from padconform.support.text import count, printable

#: Enough for seven strategies (ways to lower a pad) side by side.
_MIN_WIDTH: Final = 110
_MAX_LISTED: Final = 5


def render(table: Table, least_width: int = _MIN_WIDTH) -> str:
    output = io.StringIO()
    Console(file=output, width=max(least_width, shutil.get_terminal_size().columns)).print(table)
    return "\n".join(line.rstrip() for line in output.getvalue().strip("\n").splitlines())


def new_table(*headings: str) -> Table:
    columns = (Column(Text(heading), overflow="fold") for heading in headings)
    return Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)


def closing(run: SuiteRun, folder: Path) -> str:
    """Return the lines that end a run's output. The last says whether the run passed."""
    lines, header = [], run.header
    if len(run.results) < header.planned and len(header.shards) == 1:
        lines.append("To finish this run, repeat its command with --resume, in the same folder.")
        out = shlex.quote(f"--out={folder.absolute()}")
        lines += [f"{header.command} {out} --resume"] if header.command else []
    lines += [f"Report: {folder.absolute() / PAGE}", " ".join(standing_sentences(run))]
    return printable("\n".join(lines))


def changes(diff: Changes) -> str:
    """List how two runs differ: in their tools, and in the outcomes of their cells (tests)."""
    lines = [f"{name}: {old} -> {new}" for name, (old, new) in diff.differences.items()]
    if diff.same:
        all_same = not lines and "iree" in diff.same  # A wrapper may have changed unseen.
        lead = "Both runs used the same builds and flags" if all_same else "The same in both runs"
        lines.append(f"{lead}: {', '.join(map(' '.join, diff.same.items()))}")
    for kind, groups in diff.by_kind().items():
        lines += ["", f"{kind.capitalize()}: {diff.count(kind):,}"]
        for group in groups:
            lines.append(f"  {count(len(group.cells), 'cell')}: {group.label}")
            if kind in (Change.CAME, Change.WENT) and diff.count(kind) > _MAX_LISTED**2:
                continue  # So many means a different suite, and listing them would not help.
            lines += [f"    {test_id}" for test_id in group.cells[:_MAX_LISTED]]
            if len(group.cells) > _MAX_LISTED:
                lines.append(
                    f"    and {len(group.cells) - _MAX_LISTED:,} more; --json has them all"
                )
    lines += [] if diff.groups or not diff.is_no_worse else ["No cell changed."]
    lines += ["", *objections(diff)]
    return printable("\n".join(lines).strip())


def costs(measured: Costs) -> str:
    """Tabulate a benchmark. The floor is a module that copies the input and writes no border."""
    table = new_table(
        "layer",
        "strategy",
        "ops",
        "dispatches",
        "compile",
        "x eager",
        "x copy",
        "x floor",
        "x zero pad",
    )
    for cost in measured.rows:
        figures = [
            cost.dispatches,
            f"{cost.compile_seconds or 0:.1f} s",
            cost.over_eager,
            f"{cost.over_copy.median:.2f}" if cost.over_copy else "",
            f"{cost.over_floor.median:.2f}" if cost.over_floor else "",
            f"{cost.over_zero_pad.median:.2f}" if cost.over_zero_pad else "",
        ]
        columns = [cost.layer, cost.strategy, cost.ops or "", *([] if cost.failure else figures)]
        table.add_row(*(Text(printable(str(value))) for value in columns))
    failures = [
        f"{cost.layer}, {cost.strategy}: {cost.failure}" for cost in measured.rows if cost.failure
    ]
    lines = [render(table), "", textwrap.fill(COST_COLUMNS, _MIN_WIDTH), ""]
    lines += cost_sentences(measured)
    if failures:
        lines += ["", "Not timed:", *failures]
    return printable("\n".join(lines))


def proofs(all_proofs: Sequence[Proof]) -> str:
    strategies = by_strategy(all_proofs).values()
    table = new_table("strategy", *Claim)
    for strategy_proofs in strategies:
        table.add_row(
            *(
                Text(printable(text))
                for text in (strategy_proofs.strategy, *map(strategy_proofs.of_claim, Claim))
            )
        )
    proved = sum(proof.status is ProofStatus.PROVED for proof in all_proofs)
    summary = f"{proved:,} of {count(len(all_proofs), 'pair')} of a pad and a strategy proved."
    notes = (notes_text(strategy_proofs, _MIN_WIDTH) for strategy_proofs in strategies)
    paragraphs = [render(table), *notes, textwrap.fill(MEANING, _MIN_WIDTH), summary]
    return "\n\n".join(filter(None, paragraphs))
