"""The account of a wrong output: how many elements, where, why, and a picture."""

from collections.abc import Callable
from typing import Final, TypeVar

import numpy as np

from padconform.judge.diagnose import diagnose
from padconform.judge.trace import Trace, trace
from padconform.values.case import Case
from padconform.values.op import Shape
from padconform.values.result import Outcome, Picture, Stage, Verdict
from padconform.values.tensors import Array

T = TypeVar("T")

_LISTED: Final = 5
#: Rows and columns of a picture: three of them fit side by side on a laptop.
_WINDOW: Final = (12, 12)


def explain(case: Case, inputs: Array, expected: Array, actual: Array) -> Verdict:
    traced = trace(case, inputs, expected, actual)
    diagnosis, sentences = diagnose(traced)
    wrong = traced.wrong
    shown = [
        tuple(map(int, np.unravel_index(flat, wrong.shape)))
        for flat in np.flatnonzero(traced.differs[traced.run])[:_LISTED]
    ]
    lines = [
        f"{int(wrong.sum()):,} of {wrong.size:,} elements differ",
        *sentences,
        *(_listing(traced, index) for index in shown),
    ]
    return Verdict(
        outcome=Outcome.MISMATCH,
        stage=Stage.COMPARE,
        message="\n".join(lines),
        failing_input=traced.run,
        diagnosis=diagnosis,
        picture=_picture(traced, shown[0]),
    )


def _listing(traced: Trace, index: Shape) -> str:
    expected, actual = (
        traced.value(values, index, traced.run) for values in (traced.expected, traced.actual)
    )
    return f"at {list(index)}: expected {expected}, found {actual}"


def _picture(traced: Trace, first: Shape) -> Picture:
    wrong, run = traced.wrong, traced.run
    spans = [
        range(start := max(0, min(index - extent // 3, size - extent)), min(size, start + extent))
        for index, size, extent in zip(first[-2:], wrong.shape[-2:], _WINDOW, strict=False)
    ]
    plane = first[:-2]
    rows = [(*plane, row) for row in spans[0]] if len(spans) == 2 else [()]

    def grid(element: Callable[[Shape], T]) -> list[list[T]]:
        return [[element((*row, column)) for column in spans[-1]] for row in rows]

    interior = None
    if traced.bordered:
        left, _, top = (*traced.case.op.margins, 0)[:3]
        interior = (top, left, traced.input_shape[-2], traced.input_shape[-1])
    return Picture(
        origin=(*rows[0], spans[-1].start),
        interior=interior,
        expected=grid(lambda index: traced.value(traced.expected, index, run)),
        actual=grid(lambda index: traced.value(traced.actual, index, run)),
        expected_from=grid(lambda index: traced.source(traced.expected_source[index])),
        actual_from=grid(lambda index: traced.source(traced.actual_source[index])),
        wrong=grid(lambda index: bool(wrong[index])),
    )
