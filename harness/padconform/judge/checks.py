"""From an executor's answers to a verdict."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Final

import numpy as np

from padconform.judge import refusal
from padconform.judge.mismatch import explain
from padconform.judge.signature import signature
from padconform.values.case import Case, shape_text
from padconform.values.op import Shape
from padconform.values.result import Diagnosis, Outcome, Stage, Verdict
from padconform.values.stopped import Stopped
from padconform.values.tensors import Answer, Check, Output

#: Addresses in a stack differ from run to run, and results should not.
_ADDRESS: Final = re.compile(r" 0x0000[0-9a-f]{12}\b")


def stopped_at(stage: Stage, stopped: Stopped, eager_refusal: str = "") -> Verdict:
    """The verdict on a step that ended early. A refusal for eager's own reason is a pass."""
    message = stopped.message
    if eager_refusal and stopped.outcome is Outcome.ERROR and not stopped.culprit:
        # Before the run, a guard's words can only be a tool quoting the op that it choked on.
        quoted = stage is not Stage.RUN and "assert" in message
        if not quoted and refusal.same_reason(eager_refusal, message):
            refused = f"refused, as by eager: {message}"
            return Verdict(outcome=Outcome.PASS, stage=stage, message=refused, refusals=1)
        message += f"\nEager refuses this input too, but for another reason: {eager_refusal}"
    log = _ADDRESS.sub("", stopped.log)
    return Verdict(
        outcome=stopped.outcome, stage=stage, message=message, log=log, culprit=stopped.culprit
    )


def judge(case: Case, checks: Sequence[Check], answers: Iterable[Answer]) -> Verdict:
    """The worst outcome of any check, at the smallest shape that has it."""
    compared = failures = 0
    worst: Verdict | None = None
    seen: dict[str, Shape] = {}
    remaining = iter(checks)
    for answer in answers:
        check = next(remaining)
        if isinstance(answer, Stopped):
            verdict = stopped_at(Stage.RUN, answer, check.refusal)
        elif check.expected is None:
            message = f"ran an input that eager refuses: {check.refusal}"
            verdict = Verdict(outcome=Outcome.ACCEPTED, stage=Stage.COMPARE, message=message)
        else:
            compared += 1
            if _identical(case, check, answer):
                continue
            # Only the first wrong shape is explained: that costs far more than a comparison.
            known = worst is not None and worst.outcome is Outcome.MISMATCH
            verdict = worst if worst and known else _mismatch(case, check, answer)
        if verdict.outcome.failed:
            failures += 1
            seen.setdefault(signature(verdict), check.shape)
        if worst is None or verdict.outcome.rank < worst.outcome.rank:
            worst = replace(verdict, failing_shape=check.shape if verdict.outcome.failed else None)

    if worst is None:
        assert compared == len(checks) > 0, "an executor skipped a check and gave no reason"
        return Verdict(outcome=Outcome.PASS, stage=Stage.COMPARE, checks=compared)
    if worst.failing_shape and len(checks) > 1:
        smallest = shape_text(worst.failing_shape)
        sweep = f"smallest failing shape {smallest}; {failures:,} of {len(checks):,} shapes failed"
        worst = replace(worst, message=f"{worst.message}\n{sweep}")
    also = {text: shape for text, shape in seen.items() if text != signature(worst)}
    others = "".join(f"\nalso, from {shape_text(shape)}: {text}" for text, shape in also.items())
    return replace(worst, checks=compared, also=also, message=worst.message + others)


def _identical(case: Case, check: Check, outputs: list[Output]) -> bool:
    assert check.expected is not None
    return all(
        output == Output(expected.shape, case.dtype.spec.mlir, expected.tobytes())
        for expected, output in zip(check.expected, outputs, strict=True)
    )


def _mismatch(case: Case, check: Check, outputs: list[Output]) -> Verdict:
    assert check.expected is not None
    shape, element = check.expected.shape[1:], case.dtype.spec.mlir

    def because(diagnosis: Diagnosis, message: str) -> Verdict:
        return Verdict(
            outcome=Outcome.MISMATCH, stage=Stage.COMPARE, diagnosis=diagnosis, message=message
        )

    for output in outputs:
        if output.element != element:
            message = f"the output is {output.element}, expected {element}"
            return because(Diagnosis.WRONG_DTYPE, message)
        if output.shape != shape:
            message = f"the output is {shape_text(output.shape)}, expected {shape_text(shape)}"
            return because(Diagnosis.WRONG_SHAPE, message)
    actual = np.array([output.array(case.dtype) for output in outputs])
    if actual.tobytes() == check.expected.tobytes():
        return because(Diagnosis.INPUT_CHANGED, "the output is right, but the input was changed")
    return explain(case, check.inputs, check.expected, actual)
