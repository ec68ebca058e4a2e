"""Decides whether a test's result is expected, from the known faults and the published run.

A `Cell` is one test, and a `Finding` is one known fault. A finding covers (explains) the failures
that its scopes select, and its `witness` is a small example test that should show the fault.
A result's `untried` counts the input shapes that its test gave up before trying.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final

import msgspec

from padconform.findings.finding import Finding
from padconform.findings.matching import (
    can_show_in,
    covers,
    first_covering,
    in_release,
    is_fixed_by,
    scopes_for,
    selects_cell,
)
from padconform.values.cell import Cell
from padconform.values.result import Observation, Result, cell_fields
from padconform.values.signature import Signature
from padconform.values.verdict import Outcome, Stage


class RecordedPass(msgspec.Struct, frozen=True, array_like=True):
    """A test that passed, or at least compiled, in the published run."""

    #: False if it was only compiled.
    executed: bool
    #: The device that it was compiled for and ran on; None if its backend depends on none.
    device: str | None


class KnownFaults(msgspec.Struct, frozen=True):
    """The known faults and published passes for one toolchain and any other IREE releases run."""

    findings: Sequence[Finding] = ()
    #: The passes of the published run, by test id.
    record: Mapping[str, RecordedPass] = {}
    #: The toolchain's own IREE release.
    release: str = ""
    #: A list of expected failures, by test id. If given, findings only label failures.
    listed: Mapping[str, Outcome] | None = None
    #: Whether that list is being rewritten, and so takes each test's outcome as it comes.
    relisting: bool = False

    def classify(self, result: Result) -> Result:
        """Mark a result with all that decides whether it is unexpected."""
        result = self._with_finding(replace(result, listed=None))
        if self.listed is None:
            return result
        listed = self.listed.get(result.id, Outcome.PASS)
        if self.relisting:
            listed = result.outcome if result.outcome.failed else Outcome.PASS
        return replace(result, listed=listed, fixed=None, unshown=None)

    def _with_finding(self, result: Result) -> Result:
        """Mark a result with the finding that covers it, and any fault it should show but lacks.

        A test may fail in several ways on different input shapes, and each must be covered. If it
        is a finding's example, `fixed` means that the fault is gone, and `unshown` that the test
        was skipped or failed in another way. `worse_than` names a finding whose limits it exceeds.
        """
        id_without_release = result.cell.on("").id
        example_of = [
            finding
            for finding in self.findings
            if finding.witness == id_without_release and in_release(finding, result.release)
        ]
        expected_here = [finding for finding in example_of if can_show_in(finding, result)]
        result = replace(result, finding=None, fixed=None, unshown=None, worse_than=None)
        result = replace(result, passed_on_record=False)
        if result.outcome is Outcome.SKIPPED:
            return replace(result, unshown=next((finding.id for finding in example_of), None))
        if not result.outcome.failed:
            fixed = (finding.id for finding in expected_here if is_fixed_by(finding, result))
            return replace(result, fixed=next(fixed, None))
        if self._passed_on_record(result):
            return replace(result, passed_on_record=True)

        failures = failures_of(result)
        candidates = [*expected_here, *self.findings]
        covering = [first_covering(candidates, failure) for failure in failures]
        if result.untried or covering[0] is None or None in covering:
            missed = [failure for failure, hit in zip(failures, covering, strict=True) if not hit]
            exceeded = (
                finding.id
                for finding in candidates
                if any(scopes_for(finding, failure) for failure in missed)
            )
            return replace(result, worse_than=next(exceeded, None))
        unshown = (
            finding.id
            for finding in expected_here
            if not any(covers(finding, failure) for failure in failures)
        )
        # The finding knows the step at fault, which may come before the one that reports the error.
        return replace(
            result, finding=covering[0].id, blame=covering[0].blame, unshown=next(unshown, None)
        )

    def intermittent_in(self, result: Result) -> Finding | None:
        """Return the fault that this test may have though one attempt can miss it, if any."""
        for finding in (finding for finding in self.findings if finding.intermittent):
            scope = finding.scope[0]
            if selects_cell(scope, result) and can_show_in(finding, result, scope):
                return finding
        return None

    def named(self, name: str | None) -> Finding | None:
        return next((finding for finding in self.findings if finding.id == name), None)

    def expects_to_hang(self, cell: Cell) -> bool:
        """Tell whether the list of expected failures, or a finding, says that it may time out."""
        if self.listed and self.listed.get(cell.id) is Outcome.TIMEOUT:
            return True
        hangs = (scope for finding in self.findings if finding.hangs for scope in finding.scope)
        hypothetical = Observation(**cell_fields(cell), outcome=Outcome.TIMEOUT, stage=Stage.LOWER)
        return any(selects_cell(scope, hypothetical) for scope in hangs)

    def _passed_on_record(self, failure: Result) -> bool:
        """Tell whether the published run got this test past the stage at which it now fails."""
        recorded = (
            self.record.get(replace(failure.cell, backend=backend).id)
            for backend in failure.backends
        )
        passed = next(filter(None, recorded), None)
        if passed is None:
            return False
        if failure.stage is Stage.LOWER:  # Lowering does not depend on the device.
            return True
        reached = passed.executed or failure.stage is Stage.COMPILE
        return reached and passed.device in (None, failure.device)


NOTHING_KNOWN: Final = KnownFaults()


def failures_of(result: Result) -> list[Result]:
    """Return a failing result, then a copy for each different failure on its other shapes."""
    failures = [result]
    # `others` and `also` pair the signature (a failure's summary) with the shape that gave it.
    for text, shape in dict.fromkeys([*result.others, *result.also.items()]):
        signature = Signature.parse(text)
        failures.append(
            replace(
                result,
                outcome=signature.outcome,
                stage=signature.stage,
                signature=text,
                failing_shape=shape,
                diagnosis=signature.diagnosis,
            )
        )
    return failures
