"""Checks that no known fault excuses other failures, by planting some in the tests that it covers.

A `Finding` describes a known compiler fault. Its scopes say which failures it excuses, by test
("cell") and by signature (outcome, stage and message).
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Final

import numpy as np

from padconform.findings.finding import Finding, Scope
from padconform.findings.known import KnownFaults, failures_of
from padconform.findings.matching import covers, selects_cell
from padconform.judge.checks import judge, stopped_at
from padconform.judge.signature import signature
from padconform.runs.run import SuiteRun
from padconform.values.case import Case
from padconform.values.dtypes import DType
from padconform.values.result import Result, cell_fields
from padconform.values.signature import Signature
from padconform.values.stopped import Stopped
from padconform.values.tensors import Check, Output, to_storage
from padconform.values.verdict import Diagnosis, Outcome, Stage, Verdict, fields_of

#: What a miscompiled program returns in place of an output that was right.
_WRONG_OUTPUTS: Final[dict[str, Callable[[Output, DType], Output]]] = {
    "777 in every element": lambda right, dtype: right._replace(
        data=to_storage(np.full(right.shape, 777), dtype).tobytes()
    ),
    "a wrong shape": lambda right, _: right._replace(shape=(*right.shape, 1)),
    "a wrong dtype": lambda right, _: right._replace(element="i1"),
    "a changed input": lambda right, _: right._replace(input_changed=True),
}
_OTHER_FAILURES: Final = {
    "another error": Stopped(Outcome.ERROR, "an error that no tool has given"),
    "another crash": Stopped(Outcome.CRASH, "killed by SIGILL"),
    "a hang": Stopped(Outcome.TIMEOUT, "no answer"),
}


@dataclass(frozen=True)
class PlantedFaults:
    """How many faults were planted for one finding, and which were wrongly excused."""

    planted: int
    #: The planted faults that were taken for a known one, each with the finding that took it.
    excused: dict[str, str]


def plant(
    finding: Finding, known: KnownFaults, checks: Sequence[Check], op: str, record: SuiteRun | None
) -> PlantedFaults:
    """Plant other faults in the finding's scope, and report which of them a finding excuses.

    `checks` (inputs with expected outputs) and `op` come from the finding's example test.
    `record` is the published run: no finding may excuse a failure of a test that passed there.
    """
    cell = finding.witness_cell

    def as_result(verdict: Verdict) -> Result:
        """Give a failure the finding's step at fault and device, so it is hard to tell apart."""
        return Result(
            **fields_of(verdict),
            **cell_fields(cell),
            signature=signature(verdict),
            blame=finding.blame,
            device=finding.device,
            op=op,
        )

    # Skip a hang or a wrong shape that the finding itself lists: all of those look alike.
    own_signatures = {text for scope in finding.scope for text in scope.signatures}
    verdicts = _verdicts(cell.case, checks[-1])
    planted = {
        name: as_result(verdict)
        for name, verdict in verdicts
        if signature(verdict) not in own_signatures
        or not (finding.hangs or verdict.diagnosis is Diagnosis.WRONG_SHAPE)
    }
    # Plant each again after the known failure, in a test that runs a sweep of input shapes.
    for name, fault in list(planted.items()):
        sweep = replace(fault, others=((fault.signature, checks[-1].shape),))
        planted[f"{name}, later in a sweep"] = _with_scope_signature(finding.scope[0], sweep)
    for scope in finding.scope:
        for result in record.results.values() if record else ():
            if (
                result.outcome is Outcome.PASS
                and finding.device in result.device
                and selects_cell(scope, result)
            ):
                failure = _with_scope_signature(scope, replace(result, blame=finding.blame))
                planted[f"its own failure in {result.id}, which passed"] = failure
    # In a sweep of input shapes the planted fault comes last, so name the finding that covers it.
    excused = {
        name: next(
            candidate.id
            for candidate in known.findings
            if covers(candidate, failures_of(result)[-1])
        )
        for name, result in planted.items()
        if known.classify(result).finding
    }
    return PlantedFaults(len(planted), excused)


def _verdicts(case: Case, check: Check) -> Iterator[tuple[str, Verdict]]:
    for name, stopped in _OTHER_FAILURES.items():
        for stage in (Stage.LOWER, Stage.COMPILE, Stage.RUN):
            yield f"{name} at {stage}", stopped_at(stage, stopped)
    if check.expected is not None:
        correct = [
            Output(array.shape, case.dtype.spec.mlir, array.tobytes()) for array in check.expected
        ]
        for name, spoil in _WRONG_OUTPUTS.items():
            verdict = judge(case, [check], [[spoil(output, case.dtype) for output in correct]])
            if verdict.outcome.failed:  # An empty output has no element to spoil.
                yield name, verdict


def _with_scope_signature(scope: Scope, result: Result) -> Result:
    """Return `result`, changed to fail with the first signature that `scope` covers."""
    text = scope.signatures[0].replace("*", "")
    parsed = Signature.parse(text)
    return replace(result, outcome=parsed.outcome, stage=parsed.stage, signature=text)
