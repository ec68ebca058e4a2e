"""Makes one attempt at a program, generated or a user's: lower, compile, run, compare.

A `Cell` is one test: a `Case` (an op with its input) under one lowering, on one backend. It has
one `Check` for each input shape that it runs on, which holds the inputs and the expected outputs.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, Protocol, TypeVar

from padconform.execute.calls import Calls
from padconform.execute.device import Device
from padconform.execute.executor import Compiled, Executor, Loader
from padconform.judge.checks import judge, stopped_at
from padconform.judge.wording import describe_sample, describe_shapes
from padconform.lower.lowered import Lowered
from padconform.values.case import Case
from padconform.values.cell import Cell
from padconform.values.op import Shape
from padconform.values.stopped import Stopped, own_fault
from padconform.values.tensors import Check
from padconform.values.verdict import Stage, Verdict

T = TypeVar("T")


class CaseSource(Protocol):
    """Where a test's checks and IR come from."""

    def checks(self, case: Case) -> list[Check]: ...

    def lower(self, cell: Cell, fresh: bool = False) -> Lowered: ...


@dataclass(frozen=True)
class Attempt(Generic[T]):
    """How an attempt ended, and what each step produced on the way."""

    #: What `run` returned, or the verdict on the step that stopped the attempt.
    ending: T | Verdict
    lowered: Lowered | None = None
    device: Device | None = None
    compiled: Compiled | None = None
    #: Whether it ended in an error that was read from the cache.
    from_cache: bool = False


def attempt(
    lower: Callable[[], Lowered],
    executor: Executor,
    run: Callable[[bytes], T],
    timeout: float,
    fresh: bool = False,
    refusal: Callable[[], str] = str,
) -> Attempt[T]:
    """Lower, compile and run a program, and turn any error into a verdict on its step.

    `fresh` compiles again, whatever is cached. `refusal` returns why PyTorch eager
    refuses the input, or "" if the input is valid.
    """
    lowered = device = compiled = None
    stage, refused = Stage.LOWER, ""
    try:
        refused = refusal()
        lowered = lower()
        ir = executor.to_supported_dialect(lowered.ir, lowered.to_linalg, timeout)

        stage = Stage.RUN  # Opened before the compile, whose flags may depend on it.
        device = executor.device()

        stage = Stage.COMPILE
        compiled = executor.compile(ir, timeout, fresh)
        if device is None:
            raise executor.without_device(compiled.module, timeout)

        stage = Stage.RUN
        return Attempt(run(compiled.module), lowered, device, compiled)
    except Exception as error:  # A test with no result would be missing from the report.
        stop = error if isinstance(error, Stopped) else own_fault(error)
        return Attempt(stopped_at(stage, stop, refused), lowered, device, compiled, stop.cached)


def attempt_cell(
    cell: Cell,
    source: CaseSource,
    executor: Executor,
    timeout: float,
    fresh: bool = False,
    only: Shape | None = None,
    max_shapes: int | None = None,
) -> Attempt[Verdict]:
    """Run and judge a test on all its shapes, on `only` one, or on at most `max_shapes`."""

    def wanted_checks() -> list[Check]:
        return [check for check in source.checks(cell.case) if only in (None, check.shape)]

    def run(module: bytes) -> Verdict:
        checks = wanted_checks()
        chosen = _sample(checks, min(filter(None, (executor.max_shapes, max_shapes, len(checks)))))
        verdict = run_and_compare(executor, module, cell.case, chosen, timeout)
        if len(chosen) == len(checks):
            return verdict
        message = f"{verdict.message}\n{describe_sample(len(chosen), len(checks))}".lstrip()
        return replace(verdict, sampled_from=len(checks), message=message)

    lower = partial(source.lower, cell, fresh)
    return attempt(lower, executor, run, timeout, fresh, lambda: wanted_checks()[0].refusal)


def _sample(checks: list[Check], limit: int) -> list[Check]:
    """Pick at most `limit` checks: the smallest, the largest, and evenly spaced ones between."""
    if len(checks) <= limit:
        return checks
    return [checks[index * (len(checks) - 1) // (limit - 1)] for index in range(limit)]


def run_and_compare(
    loader: Loader, module: bytes, case: Case, checks: Sequence[Check], timeout: float
) -> Verdict:
    loader.load(module, timeout)
    calls = Calls(loader, module, case.dtype, timeout, case.further_inputs)
    verdict = judge(case, checks, calls.answers([check.inputs for check in checks]))
    if verdict.outcome.failed:
        loader.reset()  # A wrong program may have corrupted its process.
    return replace(verdict, shapes_run=describe_shapes([check.shape for check in checks]))
