"""Verifies the regression tests and workarounds of a finding (the entry for a known fault)."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec

from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.execute.backend import load_backend
from padconform.findings.finding import Finding, Workaround
from padconform.findings.known import KnownFaults
from padconform.support.files import BACKENDS, shipped
from padconform.triage.fault import Fault, fault_of
from padconform.triage.folder import HANG_SECONDS, LIT_TEST, PYTHON_TEST, SECOND_TEST
from padconform.triage.regression import is_the_fault, related_fault, runs_on
from padconform.triage.reproducer import where_it_shows
from padconform.triage.trial import Failure, run_test
from padconform.triage.workaround import failing_workarounds
from padconform.values.verdict import Outcome


@dataclass(frozen=True)
class NoTest:
    """The finding has no regression test. The verification still succeeds (`holds`)."""

    holds = True


@dataclass(frozen=True)
class FailsToday:
    """The result of the regression test on a toolchain with the fault, where it must fail."""

    failure: Failure | None
    #: Whether the test failed, and for the finding's reason.
    holds: bool


@dataclass(frozen=True)
class PassesWithout:
    """The result of the regression test with flags, or on a release, said to avoid the fault."""

    failure: Failure | None
    flags: tuple[str, ...] = ()
    release: str = ""

    @property
    def holds(self) -> bool:
        return self.failure is None


@dataclass(frozen=True)
class WorkaroundsPass:
    """The result of running the finding's example (`witness_cell`) with each workaround."""

    tried: int
    failing: list[tuple[Workaround, Outcome]]

    @property
    def holds(self) -> bool:
        return not self.failing


Verification = NoTest | FailsToday | PassesWithout | WorkaroundsPass


def checks_of(finding: Finding, folder: Path, toolchain: Toolchain) -> Iterator[Verification]:
    """Check a finding's tests and workarounds. An expected pass must hold on every attempt."""
    if finding.witness_cell.backend not in shipped(BACKENDS):
        return
    files = (folder / name for name in (LIT_TEST, PYTHON_TEST, SECOND_TEST))
    tests = {file.name: file.read_text(encoding="utf-8") for file in files if file.exists()}
    if not tests:
        yield NoTest()
    for name, test in tests.items():
        yield from _verify_test(finding, test, toolchain, second=name == SECOND_TEST)
    if workarounds := finding.all_workarounds:
        runner = Runner(toolchain)
        tries = (list(failing_workarounds(runner, finding)) for _ in range(finding.attempts))
        yield WorkaroundsPass(len(workarounds), next(filter(None, tries), []))


def _example_fault(finding: Finding, toolchain: Toolchain, second: bool) -> Fault:
    """Rerun the finding's example to get its fault. A lowering fault is run without IREE."""
    # The `second` test is for a variant that a fix could miss, such as the 3d form of a 2d op.
    cell, runner = finding.witness_cell, Runner(toolchain, KnownFaults([finding]))
    backend = load_backend(cell.backend)
    result, backend = where_it_shows(runner, runner.run(cell, backend)[0], backend)
    fault = fault_of(runner, result, backend, finding)
    return (related_fault(fault) if second else None) or fault


def _verify_test(
    finding: Finding, test: str, toolchain: Toolchain, second: bool
) -> Iterator[Verification]:
    """Check that a test fails today, and passes with the flags or release that avoid the fault."""
    backend = runs_on(load_backend(finding.witness_cell.backend))
    timeout = HANG_SECONDS if finding.hangs else toolchain.tools.timeout

    def first_failure(on: Toolchain, flags: tuple[str, ...] = ()) -> Failure | None:
        tries = (run_test(test, on, backend, timeout, flags) for _ in range(finding.attempts))
        return next(filter(None, tries), None)

    if failure := run_test(test, toolchain, backend, timeout):
        yield FailsToday(failure, is_the_fault(_example_fault(finding, toolchain, second), failure))
    else:
        yield FailsToday(None, holds=False)
    for workaround in finding.all_workarounds:
        if not workaround.cell:  # It only adds flags to the same example.
            yield PassesWithout(first_failure(toolchain, workaround.flags), flags=workaround.flags)
    if release := finding.passed.get("iree"):  # The last release before the fault was seen.
        tools = msgspec.structs.replace(toolchain.tools, iree=release, iree_compile=None)
        with Toolchain(tools, toolchain.frontend) as older:
            yield PassesWithout(first_failure(older), release=release)
