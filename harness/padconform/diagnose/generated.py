"""A generated case as a program to diagnose."""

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
#: Tries a cell on one shape of its sweep, or on all.
Attempter = Callable[[Cell, Shape | None], Verdict]


def has_zero_pad(case: Case) -> bool:
    return case.op.decides and case.entry in (Entry.ATEN, Entry.FUNCTIONAL)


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
        """Return it with a zero pad, by the stock route that its own is built on."""
        route = recipe_of(self.cell.strategy).route
        stock = next(
            other.id for other in stock_routes().values() if _STEPS(other) == _STEPS(route)
        )
        cell = replace(self.cell, case=with_zeros(self.cell.case), strategy=stock)
        return replace(self, cell=cell)

    def pad_alone(self) -> Self:
        cell = without_neighbours(self.cell)
        with suppress(InputError):  # A size that is a multiple already is only in a sweep.
            cell = replace(cell, case=replace(cell.case, shape=self.shape))
        return replace(self, cell=cell)


def zero_pad_fails_too(cell: Cell, failure: Verdict, attempt: Attempter) -> bool:
    """Tell whether a cell fails in the same way, and on the same shape, with a zero pad.

    Wrong values look much alike, so a layer's pad must also be right without its neighbours.
    """
    program = Generated(cell, failure.failing_shape or cell.case.shape, attempt)
    trial = Trial(recipe_of(cell.strategy), cell.backend, failure)
    may_hide_the_pad = failure.outcome.silent and cell.case.is_layer
    if may_hide_the_pad and program.pad_alone().run_like(trial).verdict.outcome is Outcome.MISMATCH:
        return False
    return zero_pad_control(program, trial, (0,)).effect is Effect.SAME
