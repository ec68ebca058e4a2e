"""Chooses the controls that a run tries on a failing cell, and adds what they show to it."""

from dataclasses import replace

from padconform import pipeline
from padconform.cells.frontend import CaseMemo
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
        # Its own, so that the runner keeps the checks of the case that it is on.
        self._source = CaseMemo(toolchain.frontend, self._timeout, toolchain.host.memo)

    def applied_to(self, failure: Result, backend: Backend) -> Result:
        """Return a failure with what the controls show. One that raises adds only a note."""
        try:
            return self._with_flags(self._with_zero_pad(failure, backend), backend)
        except Exception as error:
            note = f"A control on this cell could not be run: {type(error).__name__}: {error}"
            return replace(failure, message=f"{failure.message}\n{note}")

    def _with_zero_pad(self, failure: Result, backend: Backend) -> Result:
        """Try a zero pad, if its answer could change what the run recommends."""
        case, realistic, silent = failure.case, bool(failure.family), failure.outcome.silent
        could_decide = (realistic or silent) if case.is_layer else (realistic and silent)
        if not (could_decide and has_zero_pad(case)) or failure.culprit:
            return failure
        executor = self._runner.toolchain.on_release(failure.cell.release).executor(backend)

        def attempt(cell: Cell, shape: Shape | None) -> Verdict:
            tried = pipeline.attempt_cell(cell, self._source, executor, self._timeout, only=shape)
            return tried.ending

        shared = zero_pad_fails_too(failure.cell, failure, attempt)
        return replace(failure, zero_pad_fails_too=shared)

    def _with_flags(self, failure: Result, backend: Backend) -> Result:
        """Try the cell with the flags that its finding names."""
        finding = self._runner.known.named(failure.finding)
        if not (finding and finding.flags and backend.executor_type.uses_iree):
            return failure
        runner = self._runner.on_release(failure.cell.release)
        flagged = runner.attempt(failure.cell, backend.with_flags(finding.flags))
        return replace(failure, with_flags=flagged.ending.outcome)
