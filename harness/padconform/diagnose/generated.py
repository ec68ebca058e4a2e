"""Reruns a generated test (a cell) with one change: a zero-filled pad, or no ops around the pad.

A cell's case is its program and input. Its strategy names its route: the importer and the passes.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter
from typing import Final

from padconform.diagnose.controls import Effect, effect_of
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
    # Only reflection pads count in the recommendation. `entry` is how it is written: ATen or F.pad.
    return case.op.counts_in_recommendation and case.entry in (Entry.ATEN, Entry.FUNCTIONAL)


def with_zeros(case: Case) -> Case:
    return replace(case, entry=Entry.ZEROS)


def without_neighbours(cell: Cell) -> Cell:
    return replace(cell, case=replace(cell.case, before=(), after=()))


def _zero_pad_cell(cell: Cell) -> Cell:
    """Return the cell with a zero pad, lowered by stock tools with the same import and passes."""
    route = recipe_of(cell.strategy).route
    stock = next(other.id for other in stock_routes().values() if _STEPS(other) == _STEPS(route))
    return replace(cell, case=with_zeros(cell.case), strategy=stock)


def _pad_alone(cell: Cell, shape: Shape) -> Cell:
    cell = without_neighbours(cell)
    with suppress(InputError):  # A pad to a multiple rejects a shape that needs no padding.
        cell = replace(cell, case=replace(cell.case, shape=shape))
    return cell


def zero_pad_fails_too(cell: Cell, failure: Verdict, attempt: Attempter) -> bool:
    """Tell whether a cell fails in the same way, and on the same shape, with a zero pad.

    Different faults can give similar wrong values. So if other ops surround the pad, the answer is
    also False when the pad gives wrong values alone.
    """
    shape = failure.failing_shape or cell.case.shape
    trial = Trial(recipe_of(cell.strategy), cell.backend, failure)
    # A silent outcome is a wrong answer with no error: wrong values, or an invalid input that ran.
    may_hide_the_pad = failure.outcome.silent and cell.case.has_other_ops
    if may_hide_the_pad and attempt(_pad_alone(cell, shape), shape).outcome is Outcome.MISMATCH:
        return False
    zero_pad_trial = replace(trial, verdict=attempt(_zero_pad_cell(cell), shape))
    return effect_of(trial, zero_pad_trial, tolerance=0, same_pads=False) is Effect.SAME
