"""What the shipped findings, their reproducers and the suite presubmit promise."""

import re

import msgspec
import pytest
from helpers import concluded, result

from padconform.findings.file import load_findings
from padconform.findings.finding import Kind, Project
from padconform.generate.suite import load_suite
from padconform.report.priority import census
from padconform.selfcheck import faults
from padconform.support.files import CASES, FINDINGS, REPRODUCERS

SHIPPED = load_findings(FINDINGS)
PRESUBMIT = load_suite(CASES / "presubmit.toml").requests


def test_each_has_a_kind_which_is_that_of_its_cause():
    kinds = {finding.id: (finding.kind, finding.pad_at_fault) for finding in SHIPPED}
    assert [name for name, kind in kinds.items() if None in kind] == []
    assert all(kinds[each.same_cause_as or each.id] == kinds[each.id] for each in SHIPPED)


@pytest.mark.parametrize("finding", SHIPPED, ids=lambda finding: finding.id)
def test_an_issue_gives_a_cause_and_its_commit_and_has_a_test_and_no_advertisement(finding):
    folder = REPRODUCERS / finding.id
    issue = (folder / "issue.md").read_text().replace("<!-- Written by padconform. -->", "")
    assert ("\n## Cause\n" in issue, "padconform" in issue) == (True, False)
    if finding.cause and finding.cause.source:
        assert re.search(r"/blob/[0-9a-f]{40}/", issue)
    assert list(folder.glob("regression_test.*"))


def test_a_count_has_each_cause_once():
    first = msgspec.structs.replace(SHIPPED[0], id="a", kind=Kind.BUG, pad_at_fault=True)
    findings = [
        first,
        msgspec.structs.replace(first, id="b", same_cause_as="a"),
        msgspec.structs.replace(first, id="c", pad_at_fault=False),
        msgspec.structs.replace(first, id="d", kind=None, pad_at_fault=None),
        msgspec.structs.replace(first, id="not-met", kind=Kind.EXPECTED),
    ]
    cells = [
        result(f"1x{width}_pad1.1_f32/generic/none/iree-cpu", "error", finding=name)
        for width, name in enumerate("abcd", start=3)
    ]
    assert census(concluded(cells, findings=findings).run) == (
        "The run met 3 distinct known faults: 2 bugs (1 not about pads) and 1 unclassified fault. "
        "They have 4 entries, since some share a cause."
    )


def test_presubmit_has_the_example_of_each_fault_that_a_cpu_can_show():
    def on_a_cpu(finding):
        return any(not scope.backends or "iree-cpu" in scope.backends for scope in finding.scope)

    held = {(line.case, line.strategy, line.schedule) for line in PRESUBMIT}
    wanted = [each for each in SHIPPED if on_a_cpu(each) and each.at_fault is not Project.MLIR]
    cells = {each.id: each.witness_cell for each in wanted}
    assert len(cells) > 40
    assert [
        name for name, at in cells.items() if (at.case, at.strategy, at.schedule) not in held
    ] == []
    assert {line.backend for line in PRESUBMIT} == {"iree-cpu", "mlir-cpu"}


def test_the_cases_of_presubmit_that_pass_catch_every_planted_fault(runner):
    named = {finding.id for finding in SHIPPED}
    cases = dict.fromkeys(line.case for line in PRESUBMIT if line.name not in named)
    simulated = filter(faults.can_simulate, cases)
    checks = [(case, check) for case in simulated for check in runner.source.checks(case)]
    assert [catch.fault.name for catch in faults.measure(checks) if not catch.ok] == []
