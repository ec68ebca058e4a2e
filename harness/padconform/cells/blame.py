"""Whose fault a failure is, found by running the cell in other ways."""

from collections.abc import Callable
from dataclasses import replace

from padconform.values.case import Case
from padconform.values.cell import Cell
from padconform.values.result import Blame, Stage, Verdict
from padconform.values.schedules import NO_SCHEDULE


class Blamer:
    def __init__(self, on_reference: Callable[[Cell], Verdict]) -> None:
        self._on_reference = on_reference
        self._case: Case | None = None
        self._verdicts: dict[str, Verdict] = {}

    def remember(self, cell: Cell, verdict: Verdict) -> None:
        """Take note of what the reference backend made of a cell, to save running it again."""
        if cell.case != self._case:
            self._case, self._verdicts = cell.case, {}
        self._verdicts[cell.program] = verdict

    def blame(self, cell: Cell, stage: Stage) -> Blame:
        if stage is not Stage.LOWER and not self._reference(cell).outcome.failed:
            return Blame.BACKEND
        unscheduled = replace(cell, schedule=NO_SCHEDULE)
        if cell != unscheduled and not self._reference(unscheduled).outcome.failed:
            return Blame.SCHEDULE
        return Blame.LOWERING

    def _reference(self, cell: Cell) -> Verdict:
        if cell.program not in self._verdicts:
            self.remember(cell, self._on_reference(cell))
        return self._verdicts[cell.program]
