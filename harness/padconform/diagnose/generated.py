"""Adapts a generated test (a cell) to `Program`, so that it can be rerun with one change."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Final, Self

from padconform.diagnose.controls import Effect, zero_pad_control
from padconform.diagnose.program import Trial
from padconform.lower.routes import recipe_of, stock_routes
from padconform.values.case import Case
from padconform.values.cell import Cell
from padconform.values.errors import InputError
from padconform.values.op import Entry, Shape
from padconform.values.verdict import Outcome, Verdict

_STEPS: Final = attrgetter("decomposes", "by_turbine", "conversion")
#: Runs a cell on one input shape, or on all of its shapes if given None.
Attempter = Callable[[Cell, Shape | None], Verdict]


def has_zero_pad(case: Case) -> bool:
    """Tell whether the case can be rerun with a zero pad in place of its reflection."""
    return case.op.counts_in_recommendation and case.entry in (Entry.ATEN, Entry.FUNCTIONAL)


def with_zeros(case: Case) -> Case:
    return replace(case, entry=Entry.ZEROS)


def without_neighbours(cell: Cell) -> Cell:
    return replace(cell, case=replace(cell.case, before=(), after=()))


@dataclass(frozen=True)
class Generated:
    """A cell's program on one shape. It is a `Program` with one pad, compared bit for bit."""

    cell: Cell
    shape: Shape
    attempt: Attempter
    tolerance: float = 0

    def run_like(self, failure: Trial) -> Trial:
        return Trial(failure.recipe, failure.backend, self.attempt(self.cell, self.shape))

    def with_zeros(self, numbers: tuple[int, ...]) -> Self:
        """Return it with a zero pad, lowered by stock tools with the same import and passes."""
        route = recipe_of(self.cell.strategy).route
        stock = next(
            other.id for other in stock_routes().values() if _STEPS(other) == _STEPS(route)
        )
        cell = replace(self.cell, case=with_zeros(self.cell.case), strategy=stock)
        return replace(self, cell=cell)

    def pad_alone(self) -> Self:
        cell = without_neighbours(self.cell)
        with suppress(InputError):  # `Case` rejects a shape that `Multiple` does not pad.
            cell = replace(cell, case=replace(cell.case, shape=self.shape))
        return replace(self, cell=cell)


def zero_pad_fails_too(cell: Cell, failure: Verdict, attempt: Attempter) -> bool:
    """Tell whether a cell fails in the same way, and on the same shape, with a zero pad.

    Different faults can give similar wrong values. So if other ops surround the pad, the answer is
    also False when the pad gives wrong values alone.
    """
    program = Generated(cell, failure.failing_shape or cell.case.shape, attempt)
    trial = Trial(recipe_of(cell.strategy), cell.backend, failure)
    may_hide_the_pad = failure.outcome.silent and cell.case.is_layer
    if may_hide_the_pad and program.pad_alone().run_like(trial).verdict.outcome is Outcome.MISMATCH:
        return False
    return zero_pad_control(program, trial, (0,)).effect is Effect.SAME
