"""Runs controls: reruns of a failing cell (one test) with a zero pad, or with other flags.

A zero pad fills the border with zeros instead of reflecting. A case is a test's program and input.
"""

from dataclasses import replace

from padconform import pipeline
from padconform.cells.frontend import CaseCache
from padconform.cells.runner import Runner
from padconform.diagnose.generated import has_zero_pad, zero_pad_fails_too
from padconform.execute.backend import Backend
from padconform.values.cell import Cell
from padconform.values.op import Shape
from padconform.values.result import Result
from padconform.values.verdict import Verdict


class Controls:
    def __init__(self, runner: Runner) -> None:
        self._runner, toolchain = runner, runner.toolchain
        self._timeout = toolchain.tools.timeout
        # A separate cache, so that a control does not evict the runner's current program.
        self._source = CaseCache(toolchain.frontend, self._timeout, toolchain.host.memo)

    def applied_to(self, failure: Result, backend: Backend) -> Result:
        """Return the failure with the controls' results. If one raises, add only a note."""
        try:
            return self._with_flags(self._with_zero_pad(failure, backend), backend)
        except Exception as error:
            note = f"A control on this cell could not be run: {type(error).__name__}: {error}"
            return replace(failure, message=f"{failure.message}\n{note}")

    def _with_zero_pad(self, failure: Result, backend: Backend) -> Result:
        """Rerun with a zero pad, if the result could change which lowering the run recommends."""
        # `realistic`: the pad is like a real model's. `silent`: a wrong result came with no error.
        # `has_other_ops`: it has more ops than the pad, or computes amounts from dynamic sizes.
        case, realistic, silent = failure.case, bool(failure.family), failure.outcome.silent
        could_decide = (realistic or silent) if case.has_other_ops else (realistic and silent)
        if not (could_decide and has_zero_pad(case)) or failure.culprit:
            return failure  # A `culprit` means that no tool under test is at fault.
        executor = self._runner.toolchain.on_release(failure.cell.release).executor(backend)

        def attempt(cell: Cell, shape: Shape | None) -> Verdict:
            tried = pipeline.attempt_cell(cell, self._source, executor, self._timeout, only=shape)
            return tried.ending

        fails_too = zero_pad_fails_too(failure.cell, failure, attempt)
        return replace(failure, zero_pad_fails_too=fails_too)

    def _with_flags(self, failure: Result, backend: Backend) -> Result:
        """Rerun with the compiler flags that should avoid the known fault that covers the cell."""
        known_fault = self._runner.known.named(failure.finding)
        if not (known_fault and known_fault.flags and backend.executor_type.uses_iree):
            return failure
        runner = self._runner.on_release(failure.cell.release)
        flagged = runner.attempt(failure.cell, backend.with_flags(known_fault.flags))
        return replace(failure, with_flags=flagged.ending.outcome)
