"""Shrinks a failing test for as long as it fails in the same way.

A test is a `Cell`. Its `Case` is the program and input, which are what shrinks. Two failures are
the same if they have one signature: the outcome, stage and message without numbers.
"""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Final

from padconform.cells.runner import Runner
from padconform.execute.backend import Backend
from padconform.judge import refusal
from padconform.judge.signature import signature
from padconform.values.case import Case
from padconform.values.cell import Cell
from padconform.values.dtypes import DType
from padconform.values.errors import InputError
from padconform.values.numbers import towards, with_items
from padconform.values.op import Entry, Shape
from padconform.values.progress import Event, Progress, Reporter
from padconform.values.result import Result
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.stopped import Stopped
from padconform.values.verdict import Diagnosis, Outcome, Stage, Verdict

#: Seconds for shrinking the case. Shrinking its IR afterwards gets half as many.
DEFAULT_BUDGET: Final = 90.0
_NO_PATTERN: Final = signature(
    Verdict(outcome=Outcome.MISMATCH, stage=Stage.COMPARE, diagnosis=Diagnosis.NO_PATTERN)
)

#: Proposes simpler cases as changes of fields, the largest simplification first.
Move = Callable[[Case], Iterator[dict[str, Any]]]


@dataclass(frozen=True)
class Reduction:
    result: Result
    attempts: int
    #: Whether the time ran out before every simplification had been tried.
    cut_short: bool


def reduce(
    runner: Runner, start: Result, backend: Backend, budget: float, progress: Reporter
) -> Reduction:
    """Shrink a failing test until no simplification helps, or `budget` seconds have passed.

    A smaller test must keep the signature and the blame (the compilation step at fault).
    Eager PyTorch must also still accept the input, or refuse it for the same reason.
    """
    deadline = time.monotonic() + budget
    best, failing_shape = start.cell, start.failing_shape
    wanted_signature = start.signature
    wanted_refusal = _eager_refusal(runner, best.case)
    wanted_blame = runner.blamer.attribute(best, start).blame
    tried = {best}

    def improves(cell: Cell) -> bool:
        nonlocal best, failing_shape, wanted_signature
        if cell in tried or time.monotonic() > deadline:
            return False
        tried.add(cell)
        seconds_left = max(0, deadline - time.monotonic())
        progress(Progress(Event.TRYING_CELL, cell.id, seconds_left=seconds_left))
        if _eager_refusal(runner, cell.case) != wanted_refusal:
            return False
        verdict = runner.attempt(cell, backend).ending
        # An op before or after the pad (a neighbour) can hide the pattern in the wrong values.
        pattern_revealed = (
            wanted_signature == _NO_PATTERN
            and verdict.outcome is Outcome.MISMATCH
            and len(cell.case.neighbours) < len(best.case.neighbours)
        )
        if signature(verdict) != wanted_signature and not pattern_revealed:
            return False
        if runner.blamer.attribute(cell, verdict).blame != wanted_blame:
            return False
        wanted_signature = signature(verdict)
        best, failing_shape = cell, verdict.failing_shape
        return True

    def pin_shape(case: Case) -> Iterator[dict[str, Any]]:
        """Move to the smallest input shape that failed, as a static shape if possible."""
        yield {"dynamic": False, "axes": (), "shape": failing_shape or case.shape}
        yield {"shape": failing_shape or case.shape}

    before_round = None
    while best != before_round:
        before_round = best
        improves(replace(best, schedule=NO_SCHEDULE))  # Drop any tiling.
        for move in (pin_shape, _simplify, _smaller_batch, _smaller_axes, _smaller_op, _fewer_axes):
            while any(
                improves(replace(best, case=case)) for case in _proposed_cases(best.case, move)
            ):
                pass
    result = start if best == start.cell else runner.run(best, backend)[0]
    return Reduction(result, len(tried) - 1, time.monotonic() > deadline)


def _eager_refusal(runner: Runner, case: Case) -> str | None:
    """Return why eager PyTorch refuses the case's input; empty if it accepts it."""
    try:
        message = runner.source.checks(case)[0].refusal
    except Stopped as stopped:
        return stopped.message
    return message and refusal.reason(message)


def _proposed_cases(case: Case, move: Move) -> Iterator[Case]:
    for changes in move(case):
        try:
            yield replace(case, **changes)
        except InputError:  # Such as a convolution that has lost its batch axis.
            continue


def _simplify(case: Case) -> Iterator[dict[str, Any]]:
    """Drop neighbour ops, reset the dynamic axes, call the op in its basic form, or use f32."""
    yield {"before": (), "after": ()}
    for side in ("before", "after"):
        names = getattr(case, side)
        for index in range(len(names)):
            yield {side: names[:index] + names[index + 1 :]}
    yield {"axes": ()}
    yield {"entry": Entry.ATEN}
    if case.entry.is_onnx:
        yield {"entry": Entry.ONNX}
    yield {"dtype": DType.F32}


def _smaller_batch(case: Case) -> Iterator[dict[str, Any]]:
    """Drop or shrink the axes before the padded ones, such as batch and channels."""
    leading = max(0, len(case.shape) - case.dims)
    if leading:
        yield {"shape": case.shape[1:]}
    for axis in range(leading):
        for size in towards(case.shape[axis], 1):
            yield {"shape": with_items(case.shape, axis, size)}


def _min_shape(case: Case) -> Shape:
    """Return the smallest input sizes that the op allows and that leave no padded axis empty."""
    min_sizes = list(case.op.min_input_shape(case.shape))
    for axis, margins in case.sides.items():
        min_sizes[axis] = max(min_sizes[axis], 1 - sum(margins))
    return tuple(map(min, case.shape, min_sizes))


def _smaller_axes(case: Case) -> Iterator[dict[str, Any]]:
    smallest = _min_shape(case)
    yield {"shape": smallest}
    for axis, floor in enumerate(smallest):
        for size in towards(case.shape[axis], floor):
            yield {"shape": with_items(case.shape, axis, size)}


def _smaller_op(case: Case) -> Iterator[dict[str, Any]]:
    return ({"op": op, "shape": shape} for op, shape in case.op.smaller(case.shape))


def _fewer_axes(case: Case) -> Iterator[dict[str, Any]]:
    return ({"op": op, "shape": shape} for op, shape in case.op.on_fewer_axes(case.shape))
