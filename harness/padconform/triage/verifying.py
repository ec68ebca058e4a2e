"""Verifies what a finding says of its regression test and its workarounds."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Final

import msgspec

from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.execute.backend import load_backend
from padconform.findings.finding import Finding
from padconform.findings.known import Known
from padconform.support.files import BACKENDS, shipped
from padconform.support.text import count
from padconform.triage.fault import Fault, fault_of
from padconform.triage.folder import HANG_SECONDS, LIT_TEST, PYTHON_TEST, SECOND_TEST
from padconform.triage.regression import is_the_fault, related_fault, runs_on
from padconform.triage.reproducer import where_it_shows
from padconform.triage.trial import run_test
from padconform.triage.workaround import failing_workarounds

_SHOWN_CHARACTERS: Final = 300


def checks_of(finding: Finding, folder: Path, toolchain: Toolchain) -> Iterator[tuple[bool, str]]:
    """Check a finding's tests and workarounds, and yield whether each held, with a sentence.

    What must pass must do so on every attempt.
    """
    if finding.witness_cell.backend not in shipped(BACKENDS):
        return
    files = (folder / name for name in (LIT_TEST, PYTHON_TEST, SECOND_TEST))
    tests = {file.name: file.read_text(encoding="utf-8") for file in files if file.exists()}
    if not tests:
        yield True, "It has no test that can be run. `padconform findings write` tries to make one."
    for name, test in tests.items():
        yield from _check_test(finding, test, toolchain, second=name == SECOND_TEST)
    if ways := finding.all_workarounds:
        runner = Runner(toolchain)
        tries = (list(failing_workarounds(runner, finding)) for _ in range(finding.attempts))
        failing = next(filter(None, tries), [])
        yield not failing, " ".join(failing) or f"It passes with {count(len(ways), 'workaround')}."


def _fault(finding: Finding, toolchain: Toolchain, second: bool) -> Fault:
    """Return the fault where its test meets it: one of the lowering is tested without IREE."""
    cell, runner = finding.witness_cell, Runner(toolchain, Known([finding]))
    backend = load_backend(cell.backend)
    result, backend = where_it_shows(runner, runner.run(cell, backend)[0], backend)
    fault = fault_of(runner, result, backend, finding)
    return (related_fault(fault) if second else None) or fault


def _check_test(
    finding: Finding, test: str, toolchain: Toolchain, second: bool
) -> Iterator[tuple[bool, str]]:
    backend = runs_on(load_backend(finding.witness_cell.backend))
    timeout = HANG_SECONDS if finding.hangs else toolchain.tools.timeout

    def passes(where: str, on: Toolchain, flags: tuple[str, ...] = ()) -> tuple[bool, str]:
        tries = (run_test(test, on, backend, timeout, flags) for _ in range(finding.attempts))
        if failure := next(filter(None, tries), None):
            return False, f"Its test fails {where}: {failure.output[:_SHOWN_CHARACTERS]}"
        return True, f"Its test passes {where}."

    if not (failure := run_test(test, toolchain, backend, timeout)):
        yield False, "Its test passes, though the fault is there."
    elif is_the_fault(_fault(finding, toolchain, second), failure):
        yield True, "Its test fails, and the fault is why."
    else:
        yield False, f"Its test fails, but for another reason: {failure.output[:_SHOWN_CHARACTERS]}"
    for flags in (way.flags for way in finding.all_workarounds if not way.cell):
        yield passes(f"with {shlex.join(flags)}", toolchain, flags)
    if release := finding.passed.get("iree"):
        tools = msgspec.structs.replace(toolchain.tools, iree=release, iree_compile=None)
        with Toolchain(tools, toolchain.frontend) as older:
            yield passes(f"on IREE {release}", older)
