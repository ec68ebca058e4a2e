"""A run, for the terminal: a screenful, or all that its page says."""

import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final

from rich.text import Text

from padconform.report import tally
from padconform.report.conclusion import Conclusion
from padconform.report.opening import Opening
from padconform.report.reasons import Reasons
from padconform.report.terminal import new_table, render
from padconform.runs.grouping import by_signature, group
from padconform.runs.run import SuiteRun
from padconform.support.text import count, printable, share, shell_word
from padconform.values.result import Outcome

_WIDTH: Final = 100
#: More strategies side by side would break their words.
_COLUMNS: Final = 4
#: With the lines that close a run, that makes 25.
_MOST_LINES: Final = 20


def digest(run: SuiteRun, folder: Path, verbose: bool) -> str:
    conclusion = Conclusion(run)
    opening = Opening(conclusion)
    first = _wrapped(opening.headline, *opening.sentences, opening.worst_in_words)
    details = [*_unexpected(run), *_own_cases(conclusion, verbose)]
    if verbose:
        parts = [_matrix(run), _known(run), *_reasons(conclusion), first, details, _table(opening)]
        parts[-1] += _wrapped(opening.footnote)
        return printable("\n\n".join("\n".join(each) for each in parts if each))
    lines = [*first, *(details or _table(opening))]
    footnote = _wrapped(opening.footnote)
    if len(lines) > (room := _MOST_LINES - 1 - len(footnote)):
        lines[room - 1 :] = ["..."]
    command = f"padconform report -v {shell_word(folder)}"
    return printable("\n".join([*lines, *footnote, f"{Reasons(conclusion).label}: {command}"]))


def _wrapped(*paragraphs: str) -> list[str]:
    return [x for text in paragraphs for x in textwrap.wrap(text, _WIDTH, break_on_hyphens=False)]


def _tabled(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    table = new_table(*headings)
    for row in rows:
        table.add_row(*(Text(printable(str(each))) for each in row))
    return render(table).splitlines() if rows else []


def _table(opening: Opening) -> list[str]:
    rows = [
        (x.strategy, f"{len(x.passed):,} of {len(x.ran):,}", len(x.silent), opening.verdict_on(x))
        for x in opening.of.recommendation.rows
    ]
    return _tabled(("lowering", "right", "silently wrong", "verdict"), rows)


def _unexpected(run: SuiteRun) -> Iterator[str]:
    if groups := by_signature(result for result in run.results.values() if result.uncovered):
        yield "Unexpected failures:"
    for cells in groups:
        yield f"  {count(len(cells), 'cell')}, blame {cells[0].blame}: {cells[0].signature}"
        yield f"    {cells[0].command}"


def _own_cases(conclusion: Conclusion, verbose: bool) -> Iterator[str]:
    for case in conclusion.own_cases:
        faults = [f"  {text}" for text, _ in conclusion.faults_of(case)]
        if faults or verbose:
            cells = (f"{name}: {tally.in_words(n)}" for name, n in case.by_strategy.items())
            yield from [f"{case.name} ({'; '.join(cells)})", *faults]


def _matrix(run: SuiteRun) -> list[str]:
    results = list(run.results.values())
    matrix = tally.matrix(results)
    lines = []
    for first in range(0, len(matrix.strategies), _COLUMNS):
        strategies = matrix.strategies[first : first + _COLUMNS]
        table = new_table("", *strategies)
        for backend, shown in matrix.backends.items():
            counts = [matrix.counts.get((strategy, backend), {}) for strategy in strategies]
            texts = (tally.in_words(each).replace(", ", "\n") if each else "-" for each in counts)
            table.add_row(Text(shown), *map(Text, texts), end_section=True)
        lines += [render(table), ""]
    lines.append(f"{tally.totals(results)}. The run covered:")
    lines += [f"  {axis}: {', '.join(found)}" for axis, found in tally.coverage(results).items()]
    for backend, devices in run.header.devices.items():
        idle = (r.message for r in results if (r.backend, r.outcome) == (backend, Outcome.COMPILED))
        lines.append(f"{backend}: {'; '.join(devices) or next(idle, 'nothing was executed')}")
    return lines


def _known(run: SuiteRun) -> list[str]:
    known = group((r for r in run.results.values() if r.finding), lambda result: result.finding)
    ranked = sorted(known.items(), key=lambda item: -len(item[1]))
    lines = [f"  {count(len(cells), 'cell'):>12}  {name}" for name, cells in ranked]
    return ["Known faults:", *lines] if lines else []


def _reasons(conclusion: Conclusion) -> Iterator[list[str]]:
    reasons = Reasons(conclusion)
    for heading, paragraphs in reasons.sections.items():
        yield [f"{heading}:", *(f"  {line}" for line in _wrapped(*paragraphs))]
    yield from map(_wrapped, reasons.warnings)
    rows = [
        (
            row.strategy,
            share(len(row.passed), len(row.ran)),
            len(row.failed.faults),
            f"{row.time:.2f}" if row.time else "not timed",
        )
        for row in conclusion.recommendation.rows
    ]
    headings = ("strategy", "realistic cells passed", "distinct faults", "run time, pad alone")
    yield [*_tabled(headings, rows), *_wrapped(reasons.timing_note)]
