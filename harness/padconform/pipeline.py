"""One attempt at a program, generated or a user's: lower, compile, run, compare."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import prod
from typing import Final, Generic, Protocol, TypeVar

from padconform.execute.calls import Calls
from padconform.execute.device import Device
from padconform.execute.executor import Compiled, Executor, Loader
from padconform.judge.checks import judge, stopped_at
from padconform.lower.lowered import Lowered
from padconform.support.text import listing
from padconform.values.case import Case, shape_text
from padconform.values.cell import Cell
from padconform.values.op import Shape
from padconform.values.stopped import Stopped, own_fault
from padconform.values.tensors import Check
from padconform.values.verdict import Outcome, Stage, Verdict

#: As many as a backend behind `run_module` takes of a sweep.
_LISTED_SHAPES: Final = 6
T = TypeVar("T")


class CaseSource(Protocol):
    """Where a cell's checks and IR come from."""

    def checks(self, case: Case) -> list[Check]: ...

    def lower(self, cell: Cell, fresh: bool = False) -> Lowered: ...


@dataclass(frozen=True)
class Attempt(Generic[T]):
    #: What came of running the program, or the verdict on the step that stopped it.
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

    `fresh` compiles again, whatever is cached. `refusal` returns why eager refuses the input.
    """
    lowered = device = compiled = None
    stage, refused = Stage.LOWER, ""
    try:
        refused = refusal()
        lowered = lower()
        ir = executor.readable(lowered.ir, lowered.to_linalg, timeout)

        stage = Stage.RUN  # Opened before the compile, whose flags may depend on it.
        device = executor.device()

        stage = Stage.COMPILE
        compiled = executor.compile(ir, timeout, fresh)
        if device is None:
            raise Stopped(Outcome.COMPILED, executor.without_device(compiled.module, timeout))

        stage = Stage.RUN
        return Attempt(run(compiled.module), lowered, device, compiled)
    except Exception as error:  # A cell with no result would be missing from the matrix.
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
    """Run and judge a cell. `only` narrows its sweep to one shape, and `max_shapes` to a sample."""

    def sweep() -> list[Check]:
        return [check for check in source.checks(cell.case) if only in (None, check.shape)]

    def run(module: bytes) -> Verdict:
        checks = sweep()
        chosen = _sample(checks, min(filter(None, (executor.max_shapes, max_shapes, len(checks)))))
        verdict = run_and_compare(executor, module, cell.case, chosen, timeout)
        if len(chosen) == len(checks):
            return verdict
        note = f"these are a sample of {len(chosen)} of the sweep's {len(checks):,} shapes"
        message = f"{verdict.message}\n{note}".lstrip()
        return replace(verdict, sampled_from=len(checks), message=message)

    lower = partial(source.lower, cell, fresh)
    return attempt(lower, executor, run, timeout, fresh, lambda: sweep()[0].refusal)


def _sample(checks: list[Check], most: int) -> list[Check]:
    """Pick at most `most` checks: the smallest, the largest, and evenly spaced ones between."""
    if len(checks) <= most:
        return checks
    return [checks[step * (len(checks) - 1) // (most - 1)] for step in range(most)]


def run_and_compare(
    loader: Loader, module: bytes, case: Case, checks: Sequence[Check], timeout: float
) -> Verdict:
    loader.load(module, timeout)
    calls = Calls(loader, module, case.dtype, timeout, case.further_inputs)
    verdict = judge(case, checks, calls.answers([check.inputs for check in checks]))
    if verdict.outcome.failed:
        loader.reset()  # A wrong program may have spoiled its process.
    return replace(verdict, shapes_run=_describe_shapes([check.shape for check in checks]))


def _describe_shapes(shapes: list[Shape]) -> str:
    """Describe the shapes that were run, in words.

    A sweep is a box of shapes, and then the case's own if the limits cut the box short.
    """
    if len(shapes) <= _LISTED_SHAPES:
        return listing(map(shape_text, shapes)) if len(shapes) > 1 else ""
    *rest, own = shapes
    least, most = (tuple(map(pick, *rest)) for pick in (min, max))

    def box_size(up_to: Shape) -> int:
        return prod(high - low + 1 for low, high in zip(least, up_to, strict=True))

    start, end = f"from {shape_text(least)} to", tuple(map(max, most, own))
    if len(shapes) == box_size(end):
        return f"every shape {start} {shape_text(end)}"
    if len(rest) == box_size(most):
        return f"every shape {start} {shape_text(most)}, and {shape_text(own)}"
    return f"some of the shapes {start} {shape_text(end)}"
