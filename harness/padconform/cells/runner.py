"""Runs one test, retries it if the outcome is in doubt, and attributes any failure.

The test is a `Cell`: a case (an op with its input) under one lowering, on one backend. A failing
result gets a `blame`, the step at fault, and a `finding` if a known fault explains it.
The reference backend is MLIR's JIT, which runs IR without IREE.
"""

import shlex
import time
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cached_property
from typing import Final

import msgspec

from padconform import pipeline
from padconform.cells.frontend import CaseCache
from padconform.cells.toolchain import Toolchain
from padconform.diagnose.blame import Blamer
from padconform.execute.backend import Backend, load_backend
from padconform.findings.finding import Finding
from padconform.findings.known import NOTHING_KNOWN, KnownFaults
from padconform.findings.matching import holds
from padconform.judge.signature import signature
from padconform.lower import names
from padconform.pipeline import Attempt, CaseSource
from padconform.values.cell import REFERENCE_BACKEND, Cell
from padconform.values.op import Shape
from padconform.values.result import Blame, DeviceKind, Result, cell_fields
from padconform.values.stopped import Stopped, own_fault
from padconform.values.verdict import Culprit, Outcome, Stage, Verdict, fields_of

#: These outcomes can depend on timing or on stray memory, so they get a second attempt.
_MAYBE_FLAKY: Final = (Outcome.CRASH, Outcome.TIMEOUT, Outcome.MISMATCH)
#: A step that ends within this many seconds has not hung, whatever --timeout says.
NO_HANG_SECONDS: Final = 10.0


class Runner:
    """Runs cells. Those of one case share expected outputs and IR, so run them together."""

    def __init__(
        self,
        toolchain: Toolchain,
        known: KnownFaults = NOTHING_KNOWN,
        timeout: float | None = None,
        gpu_shapes: int | None = None,
    ) -> None:
        """`gpu_shapes` caps the input shapes per cell on a backend that is not the CPU."""
        self._gpu_shapes = gpu_shapes
        self.toolchain = toolchain
        self._timeout = timeout or toolchain.tools.timeout
        self.source = CaseCache(toolchain.frontend, self._timeout, toolchain.host.memo)
        self.known = known
        self._reference = load_backend(REFERENCE_BACKEND)
        self.blamer = Blamer(self._on_reference)
        self._by_release: dict[str, Runner] = {}

    def on_release(self, release: str) -> "Runner":
        """Return the runner for cells that name this IREE release. It shares this one's IR."""
        toolchain = self.toolchain.on_release(release)
        if toolchain is self.toolchain:
            return self
        if release not in self._by_release:
            runner = Runner(toolchain, self.known, self._timeout, self._gpu_shapes)
            runner.source, runner.blamer = self.source, self.blamer
            self._by_release[release] = runner
        return self._by_release[release]

    def attempt(self, cell: Cell, backend: Backend, fresh: bool = False) -> Attempt[Verdict]:
        """Lower, compile and run a cell once. `fresh` bypasses the caches."""
        attempted = self.attempt_from(self.source, cell, backend, fresh)
        if backend.file == self._reference.file:
            self._with_long_timeout.blamer.remember(cell, attempted.ending)
        return attempted

    def attempt_from(
        self, source: CaseSource, cell: Cell, backend: Backend, fresh: bool = False
    ) -> Attempt[Verdict]:
        executor = self.toolchain.executor(backend)
        limit = None if backend.on_cpu else self._gpu_shapes
        return pipeline.attempt_cell(cell, source, executor, self._timeout, fresh, max_shapes=limit)

    def attempt_at(self, cell: Cell, shape: Shape | None) -> Verdict:
        """Run a cell under MLIR's JIT, on one input shape, or on all if `shape` is None."""
        executor = self.toolchain.executor(self._reference)
        return pipeline.attempt_cell(cell, self.source, executor, self._timeout, only=shape).ending

    def command(self, cell: Cell, backend: Backend) -> str:
        """Return the command that repeats the cell."""
        options = [] if backend.argument == backend.name else [f"--backend={backend.argument}"]
        options += [f"--strategy={file}" for file in filter(None, [names.file_of(cell.strategy)])]
        tools = self.toolchain.tools
        if cell.release or (not backend.executor_type.uses_iree and tools.releases):
            tools = msgspec.structs.replace(tools, iree=None, releases=())
        return shlex.join(["padconform", "check", cell.id, *options, *tools.arguments()])

    def run(self, cell: Cell, backend: Backend) -> tuple[Result, Attempt[Verdict]]:
        """Run a cell, and return its result, with blame and finding, and the attempt behind it."""
        if (runner := self.on_release(cell.release)) is not self:
            return runner.run(cell, backend)
        if self._timeout > NO_HANG_SECONDS and self.known.expects_to_hang(cell):
            # Do not wait out the whole timeout for a known hang.
            result, attempt = self._with_short_timeout.run(cell, backend)
            if (
                result.finding
                or not result.fails_unexpectedly
                or result.outcome is not Outcome.TIMEOUT
            ):
                return result, attempt
        started = time.perf_counter()
        attempt = self.attempt(cell, backend)
        if attempt.ending.outcome is Outcome.TIMEOUT and self._with_long_timeout is not self:
            attempt = self._with_more_time(cell, backend, attempt)
        result = self._result(cell, backend, attempt)
        if finding := self.known.intermittent_in(result):
            result, attempt = self._until_usual_failure(finding, backend, result, attempt)
        if result.fails_unexpectedly and result.culprit is not Culprit.MACHINE:
            if result.outcome in _MAYBE_FLAKY:
                again = self.attempt(cell, backend, fresh=result.stage is Stage.LOWER).ending
                # Signatures are normalised errors. `undefined` marks an out-of-bounds access.
                if signature(again) != result.signature and not result.undefined:
                    note = f"flaky: a second attempt gave {signature(again) or again.outcome}"
                    result = replace(result, flaky=True, message=f"{result.message}\n{note}")
            elif attempt.from_cache:
                # An unexpected failure is never reported from the cache alone.
                attempt = self.attempt(cell, backend, fresh=True)
                result = self._result(cell, backend, attempt)
        return replace(result, seconds=round(time.perf_counter() - started, 3)), attempt

    def _until_usual_failure(
        self, finding: Finding, backend: Backend, result: Result, attempt: Attempt[Verdict]
    ) -> tuple[Result, Attempt[Verdict]]:
        """Repeat a cell that may have an intermittent fault, so that luck does not set its outcome.

        Stop at the fault's usual failure, or at any failure that is not this fault's. If neither
        comes, return the last failure, and a pass only if no attempt failed.
        """

        def is_final(result: Result) -> bool:
            # The first `scope` of a finding describes its usual failure.
            is_other_failure = result.outcome.failed and result.finding != finding.id
            is_skipped = result.outcome is Outcome.SKIPPED
            return is_skipped or is_other_failure or holds(finding.scope[0], result)

        latest, endings = result, [result.ending]
        while len(endings) < finding.attempts and not is_final(latest):
            again = self.attempt(result.cell, backend, fresh=True)
            latest = self._result(result.cell, backend, again)
            endings.append(latest.ending)
            if latest.outcome.failed:
                result, attempt = latest, again
        if others := [ending for ending in dict.fromkeys(endings) if ending != result.ending]:
            note = f"Other attempts gave: {'; '.join(others)}"
            result = replace(result, message=f"{result.message}\n{note}")
        return result, attempt

    @cached_property
    def _with_short_timeout(self) -> "Runner":
        return Runner(self.toolchain, self.known, NO_HANG_SECONDS)

    @cached_property
    def _with_long_timeout(self) -> "Runner":
        """A runner whose timeout is long enough to detect a real hang. Blame's reruns use it."""
        if self._timeout >= NO_HANG_SECONDS:
            return self
        runner = Runner(self.toolchain, timeout=NO_HANG_SECONDS)
        # `reach` limits each pad of a user's model to the input sizes that the model can give it.
        runner.source.reach = self.source.reach
        return runner

    def _with_more_time(
        self, cell: Cell, backend: Backend, first: Attempt[Verdict]
    ) -> Attempt[Verdict]:
        """Retry after a timeout, and blame the machine if more time gets past that stage."""
        again = self._with_long_timeout.attempt(cell, backend).ending
        if (again.outcome, again.stage) == (Outcome.TIMEOUT, first.ending.stage):
            return first
        note = f"The step ends within {NO_HANG_SECONDS:g} s, so --timeout is too short here."
        message = f"{first.ending.message}\n{note}"
        return replace(
            first, ending=replace(first.ending, message=message, culprit=Culprit.MACHINE)
        )

    def _on_reference(self, cell: Cell, shape: Shape | None) -> Verdict:
        """Run a cell under MLIR's JIT to find blame. A pass is cached for this exact IR."""
        memo, key = self.toolchain.host.memo, None
        with suppress(Stopped):
            reach = repr(self.source.reach.get(cell.case))
            key = ("cleared by the JIT", cell.case.id, self.source.lower(cell).ir, shape, reach)
        if key and (cached_pass := memo.get(Verdict, *key)):
            return cached_pass
        verdict = self.attempt_at(cell, shape)
        if key and verdict.outcome is Outcome.PASS:
            memo.put(verdict, *key)
        return verdict

    def _result(self, cell: Cell, backend: Backend, attempted: Attempt[Verdict]) -> Result:
        """Build an attempt's result, with the step at fault and any known fault that matches."""
        verdict, lowered = attempted.ending, attempted.lowered
        release = self.toolchain.iree_release if backend.executor_type.uses_iree else ""
        try:
            blamer = self._with_long_timeout.blamer
            attribution = asdict(blamer.attribute(cell, verdict)) if verdict.outcome.failed else {}
        except Exception as error:  # A failure here must not affect other cells.
            fault = own_fault(error)
            note = f"{verdict.message}\nIts blame could not be worked out: {fault.message}"
            verdict = replace(verdict, message=note, log=fault.log)
            attribution = {"blame": Blame.HARNESS, "culprit": fault.culprit}
        result = Result(
            **fields_of(verdict) | attribution,
            **cell_fields(cell),
            signature=signature(verdict),
            op=lowered.op if lowered else "",
            facts=lowered.facts if lowered else {},
            device=attempted.device.name if attempted.device else "",
            device_kind=attempted.device.kind if attempted.device else DeviceKind.REAL,
            arch=self.toolchain.configured(backend).arch,
            extends=backend.bases,
            command=self.command(cell, backend),
        )
        return self.known.classify(replace(result, release=release))
