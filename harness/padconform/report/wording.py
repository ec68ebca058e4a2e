"""The labels of the pass/fail matrix, shared by every view.

The matrix has a `Sheet` of tables (`Grid`) for each rank of pad. Each row is one strategy, which is
a way to lower a pad. Each entry is a `Square`, which holds that strategy's tests in one column.
A "realistic" sheet counts only the pads that are like those of real models.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Final, NamedTuple

from padconform.report.linked_count import LinkedCount
from padconform.report.matrix import OTHER_OPS, Column, Grid, Matrix, Sheet, Square, SquareStatus
from padconform.report.tally import with_iree
from padconform.support.text import count
from padconform.support.versions import release_ranges
from padconform.values.cell import BASELINE_STRATEGY, CHALLENGER, TENSOR_PAD
from padconform.values.result import DeviceKind
from padconform.values.verdict import Outcome

#: Each completes the sentence "<strategy> is ...".
DESCRIPTIONS: Final = {
    BASELINE_STRATEGY: "torch-mlir's own linalg.generic",
    CHALLENGER: "slices with a stride of -1 (PR 2772)",
    TENSOR_PAD: "one tensor.pad that reads the input",
    "affine-map": "a linalg.generic with a reversing map",
    "borders": "a copy, and a gather for each border",
    "gather": "one gather over the whole output",
    "generic-repaired": "today's 2d form for every rank",
    "decomposed": "PyTorch's gathers, by default import",
    "decomposed-repaired": "the default import, with two fixes",
    "iree-importer": "Torch IR straight to iree-compile",
    "rewritten": "stock tools after padconform.rewrite",
    "turbine": "iree-turbine's aot.export",
    "rewritten-turbine": "the rewrite, then iree-turbine",
    "rewritten-iree-importer": "the rewrite, IREE's importer",
    "stablehlo": "torch-mlir's route through StableHLO",
    "tosa": "torch-mlir's route through TOSA",
}
LEGEND: Final = {
    SquareStatus.PASS: "Every output equals PyTorch's bit for bit.",
    SquareStatus.WRONG: "Wrong: wrong output, with no error.",
    SquareStatus.ERROR: "Error: a tool refused, crashed or hung.",
    SquareStatus.SHARED: "* It fails with zero padding too, so the reflection is not the cause.",
    SquareStatus.NOT_RUN: "Not run: only compiled, or skipped.",
}
SIGNS: Final = {
    SquareStatus.PASS: "✅",
    SquareStatus.WRONG: "❌",
    SquareStatus.ERROR: "⚠️",
    SquareStatus.SHARED: "✳️",
}
_HARDWARE: Final = {
    DeviceKind.REAL: "real hardware",
    DeviceKind.SOFTWARE: "software driver",
    DeviceKind.EMULATED: "emulator",
    DeviceKind.STAND_IN: "stand-in on a CPU",
}
_STAND_IN_MEANS: Final = "A stand-in runs the code that IREE made for another target on this CPU."


class Part(NamedTuple):
    """One count that a square shows after its pass rate, such as "3 wrong". `status` colours it."""

    status: SquareStatus
    text: str


def pads_of(sheet: Sheet) -> str:
    if sheet.rank == OTHER_OPS:
        return "other ops"
    return f"{'realistic' if sheet.realistic else 'all'} {sheet.rank} pads"


def hardware_of(column: Column) -> str:
    return _HARDWARE[column.device_kind] if column.devices else "no device"


def target_of(column: Column) -> str:
    """Return the name of a column's target, to follow the word "on"."""
    if column.target != column.backend and column.device_kind is DeviceKind.STAND_IN:
        return f"the {column.target} stand-in"
    return "the CPU" if column.target == "CPU" else column.target


def place_of(sheet: Sheet, column: Column) -> str:
    return f"{pads_of(sheet)} on {target_of(column)}{with_iree([column.release])}"


def _has_pass_rate(square: Square) -> bool:
    """Return whether a pass rate is meaningful. It is not if tests compiled but had no device."""
    only_compiled = not square.column.devices and square.count(Outcome.COMPILED)
    return bool(square.passed_or_failed) and not only_compiled


def share_of(square: Square, word: str = " of ") -> str:
    """Say how many tests passed, of those that passed or failed."""
    return (
        f"{square.passed:,}{word}{len(square.passed_or_failed):,}"
        if _has_pass_rate(square)
        else "not run"
    )


def _failure_text(total: int, status: SquareStatus) -> str:
    return f"{total:,} wrong" if status is SquareStatus.WRONG else count(total, "error")


def parts_of(square: Square) -> Iterator[Part]:
    """Yield the counts after a pass rate. A "shared" failure also occurs with zero padding."""
    for status in (SquareStatus.WRONG, SquareStatus.ERROR):
        own, shared = (
            square.failures(status is SquareStatus.WRONG, shared) for shared in (False, True)
        )
        if own:
            yield Part(status, _failure_text(len(own), status))
        if shared:
            yield Part(SquareStatus.SHARED, f"{_failure_text(len(shared), status)}*")
    if _has_pass_rate(square):
        if not_run := len(square.results) - len(square.passed_or_failed):
            yield Part(SquareStatus.NOT_RUN, f"+{not_run:,} not run")
        return
    others = {
        "rightly refused": Outcome.PASS,
        "compiled": Outcome.COMPILED,
        "skipped": Outcome.SKIPPED,
    }
    for word, outcome in others.items():
        if total := square.count(outcome):
            yield Part(SquareStatus.NOT_RUN, f"{total:,} {word}")


def text_of(square: Square | None, word: str = " of ") -> str:
    if square is None:
        return ""
    return ", ".join([share_of(square, word), *(part.text for part in parts_of(square))])


def linked_count_of(sheet: Sheet, square: Square) -> LinkedCount:
    among = ", among releases" if square.column.of_releases else ""
    return LinkedCount(
        f"{square.strategy} for {place_of(sheet, square.column)}{among}", square.results
    )


def spans_of(grid: Grid) -> dict[str, int]:
    """Merge adjacent release columns with the same text; map each range to its first index."""
    rows = grid.rows.values()
    groups = groupby(range(len(grid.columns)), lambda index: [text_of(row[index]) for row in rows])
    spans = (list(indices) for _, indices in groups)
    return {
        release_ranges(grid.columns[index].release for index in span): span[0] for span in spans
    }


def legend_of(sheet: Sheet) -> dict[SquareStatus, str]:
    """Explain passes, wrong values and errors, and any other mark that the sheet has."""
    used = {part.status for square in sheet.squares for part in parts_of(square)}
    always = (SquareStatus.PASS, SquareStatus.WRONG, SquareStatus.ERROR)
    return {status: text for status, text in LEGEND.items() if status in always or status in used}


def ran_on(matrix: Matrix) -> list[str]:
    """Return a sentence for each main column, saying which device it ran on."""
    columns = matrix.first_sheet.main.columns if matrix.first_sheet else []
    sentences = [
        f"{column.target} ran on {', and on '.join(column.devices)}."
        if column.devices
        else f"{column.target} had no device, and was only compiled."
        for column in columns
    ]
    has_stand_in = any(column.device_kind is DeviceKind.STAND_IN for column in columns)
    return [*sentences, _STAND_IN_MEANS] if has_stand_in else sentences
