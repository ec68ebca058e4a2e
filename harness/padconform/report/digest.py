"""Formats a run's report for the terminal: its matrix and summary, or with -v the details too.

A `Sheet` holds the pass/fail tables for one rank of pad, such as 2d. Each table is a `Grid`, with a
row of "squares" for each lowering. A "cell" is one test: a case (a program with its input) under
one lowering on one backend. Its `finding` is its known fault, and its `blame` the step at fault.
"""

import textwrap
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from rich.text import Text

from padconform.report import tally, wording
from padconform.report.answer import Answer
from padconform.report.conclusion import Conclusion
from padconform.report.matrix import COMPARED, Grid, Sheet
from padconform.report.priority import census
from padconform.report.reasons import Reasons
from padconform.report.terminal import new_table, render
from padconform.runs import store
from padconform.runs.grouping import by_signature
from padconform.runs.run import SuiteRun, releases_of
from padconform.support.text import count, printable, shell_word
from padconform.support.versions import release_ranges
from padconform.values.verdict import Outcome

_WIDTH: Final = 100
#: Columns per table: more would split words. A release has a shorter heading than a target.
_MAX_TARGETS, _MAX_RELEASES = 4, 7
#: The limit on lines about unexpected failures and a user's own cases, unless -v asks for all.
_MAX_DETAIL_LINES: Final = 12
#: Only -v lists more known faults than this.
_MAX_NAMED_FAULTS: Final = 2


def digest(run: SuiteRun, folder: Path, verbose: bool) -> str:
    conclusion = Conclusion(run, store.load_costs(folder))
    answer, matrix = Answer(conclusion), conclusion.matrix
    details = [*_unexpected(conclusion), *_user_cases(conclusion, verbose)]
    if len(details) > _MAX_DETAIL_LINES and not verbose:
        details[_MAX_DETAIL_LINES - 1 :] = ["..."]
    blocks: list[list[str]] = []
    if matrix.first_sheet:
        blocks += _sheet_tables(matrix.first_sheet, verbose)
        # Skip the legend's first entry, which explains a pass.
        legend = " ".join(list(wording.legend_of(matrix.first_sheet).values())[1:])
        blocks.append(_wrapped(legend, " ".join([f"{answer.versions}.", *wording.ran_on(matrix)])))
    blocks.append(_wrapped(*answer.sentences))
    if verbose:
        rest = (sheet for sheet in matrix.sheets if sheet is not matrix.first_sheet)
        blocks += [lines for sheet in rest for lines in _sheet_tables(sheet, verbose)]
        blocks += [_coverage(run), _known_faults(run), *_reason_sections(conclusion)]
    blocks.append([*_wrapped(*answer.notices), *details])
    if not verbose:
        blocks[-1] += _few_known_faults(conclusion)
        if len(matrix.sheets) > 1 or (matrix.first_sheet and matrix.first_sheet.further):
            blocks[-1].append("The run has other cells too, which the report and -v count.")
        blocks[-1].append(f"{Reasons(conclusion).label}: padconform report -v {shell_word(folder)}")
    return printable("\n\n".join("\n".join(lines) for lines in blocks if lines))


def _wrapped(*paragraphs: str) -> list[str]:
    return [
        line for text in paragraphs for line in textwrap.wrap(text, _WIDTH, break_on_hyphens=False)
    ]


def _sheet_tables(sheet: Sheet, all_targets: bool) -> Iterator[list[str]]:
    """Draw the `main` grid (CPU, Vulkan, CUDA), its release grids, and if asked `further` ones."""
    pads = wording.pads_of(sheet)
    grids = sheet.grids if all_targets or not sheet.main else [sheet.main, *sheet.by_release]
    for grid in grids:
        if grid.columns[0].of_releases:
            target = wording.target_of(grid.columns[0])
            title = f"Passes on {target}, among {pads} that ran on several IREE releases:"
            yield from _tables(title, grid, wording.spans_of(grid), _MAX_RELEASES)
        else:
            newest = releases_of(result for square in grid.squares for result in square.results)
            release = f", with IREE {release_ranges(newest)}" if newest else ""
            names = (f"{column.target} ({wording.hardware_of(column)})" for column in grid.columns)
            headings = {name: index for index, name in enumerate(names)}
            yield from _tables(f"Passes among {pads}{release}:", grid, headings, _MAX_TARGETS)


def _tables(title: str, grid: Grid, headings: dict[str, int], limit: int) -> Iterator[list[str]]:
    """Draw the columns whose indices are in `headings`, at most `limit` to a table."""
    for first in range(0, len(headings), limit):
        shown = list(headings)[first : first + limit]
        table = new_table("lowering", *map(printable, shown))
        table.columns[0].no_wrap = True
        # A blank row sets off `COMPARED`, the two lowerings that the report is about.
        last_compared = [name for name in grid.rows if name in COMPARED][-1:]
        for name, row in grid.rows.items():
            texts = [wording.text_of(row[headings[heading]], "/") or "-" for heading in shown]
            if len(shown) > _MAX_TARGETS:
                texts = [text.replace(", ", "\n") for text in texts]
            table.add_row(Text(printable(name)), *map(Text, texts))
            if [name] == last_compared and name != list(grid.rows)[-1]:
                table.add_row()
        yield [*([title] if first == 0 else []), render(table)]


def _unexpected(conclusion: Conclusion) -> Iterator[str]:
    """Yield lines on unexpected failures, grouped by error, and on stale expected failures."""
    if groups := by_signature(
        result for result in conclusion.run.results.values() if result.fails_unexpectedly
    ):
        yield "Unexpected failures:"
    for results in groups:
        yield f"  {count(len(results), 'cell')}, blame {results[0].blame}: {results[0].signature}"
        for name in dict.fromkeys(result.finding for result in results if result.finding):
            yield f"    known fault {name}: {conclusion.title_of(name)}"
        yield f"    {results[0].command}"
    not_as_listed = [
        result for result in conclusion.run.results.values() if result.listed and result.fails_run
    ]
    for result in (result for result in not_as_listed if not result.outcome.failed):
        yield f"Listed as {result.listed}, but ended as {result.outcome}: {result.id}"
    if not_as_listed:
        yield "If that is meant, run again with --update-expected, and commit the list."


def _user_cases(conclusion: Conclusion, verbose: bool) -> Iterator[str]:
    for case in conclusion.user_cases:
        faults = [f"  {text}" for text, _ in conclusion.faults_of(case)]
        if faults or verbose:
            tallies = (
                f"{name}: {tally.in_words(counts)}" for name, counts in case.by_strategy.items()
            )
            yield from [f"{case.name} ({'; '.join(tallies)})", *faults]


def _coverage(run: SuiteRun) -> list[str]:
    results = list(run.results.values())
    lines = [f"{tally.totals(results)}. The run covered:"]
    lines += [f"  {axis}: {', '.join(values)}" for axis, values in tally.coverage(results).items()]
    for backend, devices in run.header.devices.items():
        reasons = (
            result.message
            for result in results
            if (result.backend, result.outcome) == (backend, Outcome.COMPILED)
        )
        lines.append(f"{backend}: {'; '.join(devices) or next(reasons, 'nothing was executed')}")
    return lines


def _few_known_faults(conclusion: Conclusion) -> list[str]:
    """Name the known faults that a small run met, as its first table may show none of them."""
    results = conclusion.run.results.values()
    names = dict.fromkeys(result.finding for result in results if result.finding)
    if len(names) > _MAX_NAMED_FAULTS:
        return []
    return _wrapped(*(f"It met the known fault {name}." for name in names))


def _known_faults(run: SuiteRun) -> list[str]:
    by_fault = Counter(result.finding for result in run.results.values() if result.finding)
    lines = [f"  {count(tests, 'cell'):>12}  {name}" for name, tests in by_fault.most_common()]
    return ["Known faults:", *lines, *_wrapped(census(run))] if lines else []


def _reason_sections(conclusion: Conclusion) -> Iterator[list[str]]:
    reasons = Reasons(conclusion)
    for heading, paragraphs in reasons.sections.items():
        yield [f"{heading}:", *(f"  {line}" for line in _wrapped(*paragraphs))]
    yield from map(_wrapped, reasons.warnings)
