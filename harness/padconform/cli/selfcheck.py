"""The command that plants simulated faults, to check that padconform detects them.

A suite's inputs must expose each, and no finding (an entry for a known fault) may excuse one. A
finding's scope lists the failures that it excuses, and its witness is one test that shows its
fault. A case is a program with its input, and a cell is one test of it. A check holds a case's
inputs of one shape, with eager's outputs or its error (`refusal`). The record is the published run.
"""

from contextlib import suppress
from typing import Annotated

import typer

from padconform.cells.frontend import CaseCache
from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.cells.tools import Tools
from padconform.findings.file import load_findings
from padconform.findings.finding import Finding
from padconform.findings.known import KnownFaults
from padconform.generate.suite import load_suite
from padconform.report import terminal
from padconform.runs import store
from padconform.runs.record import passed_on_record
from padconform.runs.run import SuiteRun
from padconform.runs.selection import require_names
from padconform.selfcheck import faults, inside, scopes
from padconform.session.options import FindingOptions
from padconform.support.files import CASES, FINDINGS, locate
from padconform.support.text import count
from padconform.values.errors import InputError, located
from padconform.values.stopped import Stopped


def selfcheck(
    options: FindingOptions,
    suite: Annotated[str, typer.Option(help="Whose cases and inputs to try.")] = "quick",
) -> None:
    """Check that padconform catches planted faults.

    They are planted in a suite's cases, and among the cells that each known fault excuses.
    Status 1 if one gets through.
    """
    requests = load_suite(locate("suite", suite, CASES)).requests
    folder = options.record_folder
    record = store.load(folder) if folder else None
    findings = load_findings(options.findings or FINDINGS)
    passed = passed_on_record(folder, record.header, list(record.header.releases)) if record else {}
    known = KnownFaults(findings, passed)
    with Toolchain(Tools()) as toolchain:
        source = Runner(toolchain).source
        cases = filter(faults.can_simulate, dict.fromkeys(request.case for request in requests))
        checks = [
            (case, check) for case in cases for check in source.checks(case) if not check.refusal
        ]
        detections = list(faults.measure(checks))
        fault_sets = [_plant_faults(finding, known, source, record) for finding in findings]
        runner = Runner(toolchain, options.known(toolchain.environment))
        on_output = {finding.id: inside.plant(finding, runner) for finding in runner.known.findings}
        eligible = sum(
            any(scope.wrong for scope in finding.scope) for finding in runner.known.findings
        )
        applied = list(filter(None, on_output.values()))
        fault_sets += applied

    table = terminal.new_table("seeded fault", "cases that catch it", "diagnosed as", "in")
    for detection in detections:
        diagnosis = detection.fault.diagnosis
        diagnosed = (diagnosis, str(detection.diagnosed)) if diagnosis else ("", "")
        table.add_row(detection.fault.name, str(detection.caught), *diagnosed)
    print(terminal.render(table))
    print(
        f"{sum(detection.ok for detection in detections)} of {len(detections)} faults caught, "
        f"by {len(checks)} cases"
    )
    excused = [
        f"{by} lets through {name}"
        for fault_set in fault_sets
        for name, by in fault_set.excused.items()
    ]
    planted = sum(fault_set.planted for fault_set in fault_sets)
    print(*dict.fromkeys(excused), sep="\n")
    print(
        f"{planted - len(excused):,} of {planted:,} faults caught "
        f"inside the scopes of {count(len(findings), 'finding')}"
    )
    print(
        f"{sum(fault_set.planted for fault_set in applied)} of them were added to the real wrong "
        f"output of an example cell. That was possible here for {len(applied)} of the {eligible} "
        "findings that describe their wrong elements."
    )
    raise typer.Exit(bool(excused) or not all(detection.ok for detection in detections))


def _plant_faults(
    finding: Finding, known: KnownFaults, source: CaseCache, record: SuiteRun | None
) -> scopes.PlantedFaults:
    """Simulate other faults on a finding's example test, and report any that get excused."""
    cell, op = finding.witness_cell, ""
    with located(f"the `witness` cell of finding {finding.id!r}"):
        require_names([cell.strategy], [cell.schedule])
        try:
            checks = source.checks(cell.case)
        except Stopped as stopped:
            raise InputError(stopped.message) from None
    with suppress(Stopped):  # If lowering itself fails, no op reaches the strategy.
        op = "" if finding.hangs else source.lower(cell).op
    return scopes.plant(finding, known, checks, op, record)
