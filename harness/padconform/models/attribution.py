"""Matches a failure in a user's model to a known fault (a `Finding`) that gives the same error.

Each `Scope` of a known fault selects generated tests by their named properties (`traits`). So a
pad's failure is first described as the result (an `Observation`) of such a test (a `Cell`).
A signature is a failure's summary without numbers and types. A silent failure raises no error.
"""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Final

import msgspec

from padconform.diagnose.program import Trial
from padconform.diagnose.sites import PadSite
from padconform.execute.backend import Backend
from padconform.findings.finding import Finding, Scope
from padconform.findings.matching import fits, holds
from padconform.judge.signature import signature
from padconform.models.pads import strategy_of
from padconform.values.cell import Cell
from padconform.values.result import Observation, cell_fields
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.signature import Signature
from padconform.values.verdict import Outcome, fields_of

#: The traits of the generated tests whose pad amounts are not constants.
_COMPUTED_AMOUNT_TRAITS: Final = {"multiple", "run-time-pads"}


def finding_for(
    failure: Trial, pad: PadSite, backend: Backend, findings: Sequence[Finding]
) -> str | None:
    """Return the id of the known fault that gives this error, if there is one.

    Wrong values are never matched here, since they have no message that identifies the fault.
    """
    if failure.verdict.outcome is not Outcome.ERROR or not pad.case:
        return None
    test = Cell(pad.case, strategy_of(failure.recipe), NO_SCHEDULE, backend.name)
    observation = Observation(
        **fields_of(failure.verdict),
        **cell_fields(test),
        signature=signature(failure.verdict),
        extends=backend.bases,
    )

    def applies(scope: Scope) -> bool:
        required = (
            trait
            for trait in scope.traits
            if not pad.computed or _COMPUTED_AMOUNT_TRAITS.isdisjoint(trait.split("|"))
        )
        return holds(msgspec.structs.replace(scope, traits=tuple(required), ops=()), observation)

    on_any_device = (finding for finding in findings if not finding.device)
    return next((finding.id for finding in on_any_device if any(map(applies, finding.scope))), None)


def finding_for_op(failure: Trial, op: str, findings: Sequence[Finding]) -> Finding | None:
    """Return the known fault that gives this error at this op, which is not a pad."""
    actual, name = Signature.parse(signature(failure.verdict)), op.removeprefix("torch.")
    for finding in () if failure.verdict.outcome.silent else findings:
        has_op = any(fnmatchcase(name, pattern) for pattern in finding.model_ops)
        if has_op and any(fits(actual, known) for known in finding.signatures):
            return finding
    return None
