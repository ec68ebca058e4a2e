"""Turns a backend's results for all the input shapes of a test program into one verdict.

A `Check` is one shape's inputs and expected outputs. Its `Answer` is the actual outputs, or an
error (`Stopped`). A `Culprit` says who is at fault when the compiler is not, such as the machine.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Final

from padconform.judge import refusal
from padconform.judge.compare import compare_outputs
from padconform.judge.signature import signature
from padconform.values.case import Case, shape_text
from padconform.values.op import Shape
from padconform.values.stopped import OutOfBounds, Refusal, Stopped, exhaustion
from padconform.values.tensors import Answer, Check
from padconform.values.traits import traits_of
from padconform.values.verdict import Culprit, Diagnosis, MismatchLimit, Outcome, Stage, Verdict

#: Addresses in a stack differ from run to run, and results should not.
_ADDRESS: Final = re.compile(r" 0x0000[0-9a-f]{12}\b")


def stopped_at(stage: Stage, stopped: Stopped, eager_refusal: str = "") -> Verdict:
    """Return the verdict on a step that ended early. It passes if it refused as eager does."""
    message, culprit = stopped.message, stopped.culprit
    if isinstance(stopped, OutOfBounds):
        return _accepted(eager_refusal, stopped.message) if eager_refusal else _bad_access(stopped)
    if stopped.outcome.failed and not culprit and (cause := _machine_cause(stopped)):
        message, culprit = f"{message}\n{cause}", Culprit.MACHINE
    if eager_refusal and stopped.outcome is Outcome.ERROR and not culprit:
        # In any other kind of error, matching words are only a tool quoting the failed op.
        if isinstance(stopped, Refusal) and refusal.same_reason(eager_refusal, message):
            refused = f"refused, as by eager: {message}"
            return Verdict(outcome=Outcome.PASS, stage=stage, message=refused, refusals=1)
        message += f"\nEager refuses this input too, but for another reason: {eager_refusal}"
    log = _ADDRESS.sub("", stopped.log)
    return Verdict(outcome=stopped.outcome, stage=stage, message=message, log=log, culprit=culprit)


def _machine_cause(stopped: Stopped) -> str:
    if cause := exhaustion(f"{stopped.message}\n{stopped.log}"):
        return f"This machine ran out of memory or space: {cause}"
    if stopped.outcome is Outcome.CRASH and "SIGKILL" in stopped.message:
        return "No program sends itself that signal; the kernel does when memory runs out."
    return ""


def _bad_access(access: OutOfBounds) -> Verdict:
    """Report an out-of-bounds access as a mismatch.

    Without the run-time check there would be no error, and an output that cannot be trusted.
    """
    return Verdict(
        outcome=Outcome.MISMATCH,
        stage=Stage.COMPARE,
        diagnosis=Diagnosis.OUT_OF_BOUNDS,
        stray_op=access.op,
        message=access.message,
        log=access.log,
    )


def _accepted(eager_refusal: str, access_message: str = "") -> Verdict:
    message = f"ran an input that eager refuses: {eager_refusal}"
    message += f"\nThen {access_message}" if access_message else ""
    return Verdict(outcome=Outcome.ACCEPTED, stage=Stage.COMPARE, message=message)


def judge(case: Case, checks: Sequence[Check], answers: Iterable[Answer]) -> Verdict:
    """Return the verdict on all answers: the worst outcome, at the smallest shape that has it."""
    compared = answered = failures = 0
    worst: Verdict | None = None
    culprit: Culprit | None = None
    # The smallest shape for each pair of signature (the failure's text, without numbers and types)
    # and traits (the test's named properties). Known faults are matched by those two.
    first_shape: dict[tuple[str, frozenset[str]], Shape] = {}
    # A known fault may set limits, such as "only the borders are wrong". This merges each
    # verdict's `exceeds`: by signature, the limits that its output breaks.
    broken_limits: dict[str, tuple[MismatchLimit, ...]] = {}
    for answer in answers:
        check = checks[answered]
        answered += 1
        # Only the first wrong shape gets a full explanation.
        has_mismatch = worst is not None and worst.outcome is Outcome.MISMATCH
        verdict = _judge_one(case, check, answer, at_length=not has_mismatch)
        compared += verdict is None or verdict.outcome is Outcome.MISMATCH
        if verdict is None:
            continue
        if verdict.outcome.failed:
            failures += 1
            for text, limits in verdict.exceeds.items():
                broken_limits[text] = tuple(sorted({*limits, *broken_limits.get(text, ())}))
            traits = frozenset(traits_of(case, check.shape))
            first_shape.setdefault((signature(verdict), traits), check.shape)
            verdict = replace(verdict, failing_shape=check.shape)
        if worst is None or verdict.outcome.rank < worst.outcome.rank:
            worst = verdict
        culprit = culprit or verdict.culprit

    if worst is None:
        assert compared == len(checks) > 0, "an executor skipped a check and gave no reason"
        return Verdict(outcome=Outcome.PASS, stage=Stage.COMPARE, checks=compared)
    lines, worst_signature, untried = [worst.message], signature(worst), len(checks) - answered
    if worst.failing_shape and len(checks) > 1:
        smallest = shape_text(worst.failing_shape)
        lines.append(
            f"smallest failing shape {smallest}; {failures:,} of {len(checks):,} shapes failed"
        )
    others = tuple(
        (text, shape) for (text, _), shape in first_shape.items() if shape != worst.failing_shape
    )
    also = {text: shape for text, shape in reversed(others) if text != worst_signature}
    lines += [f"also, from {shape_text(shape)}: {text}" for text, shape in reversed(also.items())]
    lines += [f"the sweep was given up with {untried:,} shapes untried"] if untried else []
    return replace(
        worst,
        checks=compared,
        culprit=culprit,
        exceeds=broken_limits,
        also=also,
        others=others,
        untried=untried,
        message="\n".join(lines),
    )


def _judge_one(case: Case, check: Check, answer: Answer, at_length: bool) -> Verdict | None:
    """Return the verdict on one check's answer, or None if its outputs are right."""
    try:
        if isinstance(answer, Stopped):
            raise answer
        if check.expected is None:
            return _accepted(check.refusal)
        return compare_outputs(case, check, answer, at_length)
    except Stopped as stopped:  # Outputs that are made on demand stop only when they are asked for.
        return stopped_at(Stage.RUN, stopped, check.refusal)
