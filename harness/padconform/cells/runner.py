"""A cell's result: an attempt, a second one where the first is in doubt, blame and finding."""

import shlex
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from padconform import pipeline
from padconform.cells.blame import Blamer
from padconform.cells.frontend import CaseMemo
from padconform.cells.toolchain import Toolchain
from padconform.execute.backend import Backend, load_backend
from padconform.findings.finding import Finding, settle
from padconform.judge.signature import signature
from padconform.pipeline import Attempt
from padconform.values.cell import REFERENCE_BACKEND, Cell
from padconform.values.result import Outcome, Result, Stage, fields_of

#: What can come of timing or of stray memory, and so gets a second attempt.
_MAYBE_FLAKY: Final = (Outcome.CRASH, Outcome.TIMEOUT, Outcome.MISMATCH)


class Runner:
    """Runs cells. Those of one case share its oracle and its IR, so keep them together."""

    def __init__(self, toolchain: Toolchain, findings: Sequence[Finding] = ()) -> None:
        self.toolchain = toolchain
        self.source = CaseMemo(toolchain.frontend, toolchain.tools.timeout)
        self._findings = findings
        self._reference = load_backend(REFERENCE_BACKEND)
        self.blamer = Blamer(lambda cell: self.attempt(cell, self._reference).verdict)

    def attempt(self, cell: Cell, backend: Backend, fresh: bool = False) -> Attempt:
        executor, timeout = self.toolchain.executor(backend), self.toolchain.tools.timeout
        made = pipeline.attempt(cell, self.source, executor, timeout, fresh)
        if backend.file == self._reference.file:
            self.blamer.remember(cell, made.verdict)
        return made

    def run(self, cell: Cell, backend: Backend) -> tuple[Result, Attempt]:
        """The cell's result, with its blame and its finding."""
        started = time.perf_counter()
        first = self.attempt(cell, backend)
        result = self._result(cell, backend, first)
        if result.uncovered:
            if result.outcome in _MAYBE_FLAKY:
                again = self.attempt(cell, backend, fresh=result.stage is Stage.LOWER).verdict
                if signature(again) != result.signature:
                    note = f"flaky: a second attempt gave {signature(again) or again.outcome}"
                    result = replace(result, flaky=True, message=f"{result.message}\n{note}")
            elif first.from_cache:
                # Red never rests on the cache: a full disk can make a compiler fail too.
                first = self.attempt(cell, backend, fresh=True)
                result = self._result(cell, backend, first)
        return replace(result, seconds=round(time.perf_counter() - started, 3)), first

    def _result(self, cell: Cell, backend: Backend, made: Attempt) -> Result:
        verdict, lowered = made.verdict, made.lowered
        custom = [] if backend.argument == backend.name else [f"--backend={backend.argument}"]
        options = [*custom, *self.toolchain.tools.arguments()]
        result = Result(
            **fields_of(verdict),
            id=cell.id,
            case=cell.case,
            strategy=cell.strategy,
            schedule=cell.schedule,
            backend=cell.backend,
            signature=signature(verdict),
            blame=self.blamer.blame(cell, verdict.stage) if verdict.outcome.failed else None,
            op=lowered.op if lowered else "",
            facts=lowered.facts if lowered else {},
            device=made.device.name if made.device else "",
            command=shlex.join(["padconform", "check", cell.id, *options]),
        )
        return settle(result, self._findings)
