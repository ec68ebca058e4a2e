"""Drops ops from a program that IREE fails on, for as long as it fails in the same way.

A `Specimen` is a program's IR with its input tensor (`source`) and its outputs. Two errors are the
same if their `signature` is: the outcome, stage and message, without numbers and types. Two wrong
outputs are the same if their `Pattern` is, such as elements reversed, repeated or shifted.
"""

import time
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Final, Protocol

from padconform.cells.toolchain import Toolchain
from padconform.execute.backend import Backend
from padconform.execute.calls import call_once
from padconform.execute.executor import Loader
from padconform.execute.executors.mlir import JUNK, Jit
from padconform.judge.signature import signature
from padconform.lower.lowered import Lowered
from padconform.pipeline import attempt
from padconform.support.process import Helper
from padconform.triage.pattern import Pattern, pattern_of
from padconform.triage.specimen import PrintableTensor, Specimen
from padconform.values.progress import Event, Progress, Reporter
from padconform.values.result import Blame, Result
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome, Stage, Verdict

#: Fill bytes for new buffers. An output that is the same under both uses no uninitialised memory.
_FILL_BYTES: Final = (JUNK, 0x3C)
#: A smaller program must fail on every run. One that a race makes flaky is a worse reproducer.
_RUNS: Final = 3


@dataclass(frozen=True)
class Candidate:
    ir: str
    #: If `ir` takes a new input, the program that computes it from the old input.
    head: str = ""


class EditsApi(Protocol):
    """The IR edits that `ir_edits.py` performs in a child process."""

    def tidy(self, text: str) -> str:
        """Return the same program in fewer lines."""

    def unshared(self, text: str) -> str:
        """Give each use its own `tensor.empty`, so that none holds what another op left in it."""

    def types(self, text: str) -> tuple[str, str]:
        """Return the types of the program's input and result."""

    def smaller(self, text: str) -> list[Candidate]:
        """Return valid programs with fewer ops, smallest first. They need not compute the same."""


def editor(toolchain: Toolchain) -> Helper[EditsApi]:
    """Return the child process that edits IR, which starts on first use."""
    path = toolchain.host.path
    return toolchain.host.keep("edits", lambda: Helper("padconform.triage.ir_edits", path=path))


def _output_of(
    loader: Loader, module: bytes, source: PrintableTensor, timeout: float
) -> PrintableTensor | None:
    with suppress(ValueError):
        return PrintableTensor.of(call_once(loader, module, [source], timeout), source.spec)
    return None


@dataclass(frozen=True)
class FaultChecker:
    """Checks whether other programs fail on a backend in the same way as `failure`."""

    toolchain: Toolchain
    backend: Backend
    failure: Result
    #: How many times to try a program, for a fault that one attempt may miss.
    attempts: int = 1

    def reference_output(self, ir: str, source: PrintableTensor) -> PrintableTensor | None:
        """Return the program's output under MLIR's JIT; None unless that is well defined."""
        host, timeout, outputs = self.toolchain.host, self.toolchain.tools.timeout, []
        ir = editor(self.toolchain).call(timeout, EditsApi.unshared, ir)
        for fill in _FILL_BYTES:
            jit = host.keep(f"jit {fill}", lambda: Jit(host, fill))  # noqa: B023
            try:
                outputs.append(_output_of(jit, ir.encode(), source, timeout))
            except Stopped:
                return None
        first, second = outputs
        return first if first and second and first.equals(second) else None

    def failing(self, specimen: Specimen, like: Specimen) -> Specimen | None:
        """Run `specimen` (IR and input); return it with its outcome if it fails as `like` does."""
        tries = (self._fails_once(specimen, like) for _ in range(self.attempts))
        return next(filter(None, tries), None)

    def _fails_once(self, specimen: Specimen, original: Specimen) -> Specimen | None:
        executor, timeout = self.toolchain.executor(self.backend), self.toolchain.tools.timeout

        def run(module: bytes) -> list[PrintableTensor | None]:
            runs = 0 if self.failure.stage is Stage.COMPILE else _RUNS
            return [_output_of(executor, module, specimen.source, timeout) for _ in range(runs)]

        outputs = attempt(lambda: Lowered(specimen.ir), executor, run, timeout).ending
        if isinstance(outputs, Verdict):
            same_failure = signature(outputs) == self.failure.signature
            return replace(specimen, message=outputs.message) if same_failure else None
        expected = specimen.expected
        wrong = expected and all(output and not output.equals(expected) for output in outputs)
        if not (wrong and self.failure.outcome is Outcome.MISMATCH):
            return None
        reruns = [replace(specimen, actual=output, message="") for output in outputs]
        wanted_pattern = _pattern(original) or _pattern(reruns[0])
        return reruns[0] if all(_pattern(rerun) == wanted_pattern for rerun in reruns) else None


def _pattern(specimen: Specimen) -> Pattern | None:
    expected, actual = specimen.expected, specimen.actual
    return pattern_of(specimen.source, expected, actual) if expected and actual else None


def reduce_ir(
    checker: FaultChecker, start: Specimen, budget: float, progress: Reporter
) -> Specimen:
    """Drop ops from `start` for as long as the backend fails in the same way.

    Nothing is dropped unless MLIR's JIT gives eager's answer and the backend still fails.
    Every smaller program must be well defined under the JIT, so the backend stays at fault.
    """
    if checker.failure.blame is not Blame.BACKEND:
        return start
    deadline, timeout = time.monotonic() + budget, checker.toolchain.tools.timeout
    edits = editor(checker.toolchain)
    jit_output = checker.reference_output(start.ir, start.source)
    if not (jit_output and start.expected and jit_output.equals(start.expected)):
        return start
    best = checker.failing(replace(start, ir=edits.call(timeout, EditsApi.tidy, start.ir)), start)
    original = best or start
    tried: set[str] = set()

    def try_edit(candidate: Candidate, source: PrintableTensor | None) -> Specimen | None:
        if candidate.ir in tried or time.monotonic() > deadline:
            return None
        tried.add(candidate.ir)
        if source and candidate.head:
            source = checker.reference_output(candidate.head, source)
        if not (source and (expected := checker.reference_output(candidate.ir, source))):
            return None
        lines, seconds_left = candidate.ir.count("\n"), max(0, deadline - time.monotonic())
        progress(Progress(Event.TRYING_IR, count=lines, seconds_left=seconds_left))
        return checker.failing(Specimen(candidate.ir, source, expected, "", reduced=True), original)

    smaller = best
    with suppress(Stopped):  # An edit crashed MLIR. Keep the smallest program so far.
        while smaller and time.monotonic() < deadline:
            best = smaller
            candidates = edits.call(timeout, EditsApi.smaller, best.ir)
            smaller = next(
                filter(None, (try_edit(candidate, best.source) for candidate in candidates)), None
            )
    return smaller or best or start
