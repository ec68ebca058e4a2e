"""Checks each layer under each strategy, counts its ops and dispatches, and times it.

A layer is a pad from a real model, with any neighbouring ops. A strategy is one way to lower a pad.
A `Case` is the layer as a small program, and a `Cell` is one test of it: one strategy, one backend.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from operator import truediv
from statistics import median
from typing import Final, Protocol

import msgspec

from padconform.cells.frontend import FrontendApi
from padconform.cells.runner import Runner
from padconform.diagnose.generated import has_zero_pad, with_zeros
from padconform.execute.backend import Backend
from padconform.judge.signature import signature
from padconform.runs.costs import Cost, Spread
from padconform.support.process import Helper
from padconform.values.case import Case
from padconform.values.cell import BASELINE_STRATEGY, Cell
from padconform.values.progress import Event, Progress, Reporter
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome

#: Compiled modules, by name.
Modules = dict[str, bytes]
_FLOOR: Final = "floor"
_ZERO_PAD: Final = "zero pad"


@dataclass(frozen=True)
class LayerTimings:
    """The timings of one layer, as seconds per call in each round. `copy` is a plain copy."""

    eager: list[float]
    copy: list[float]
    #: For the baselines: a module that only copies the interior (the floor), and a zero pad.
    baselines: dict[str, list[float]]
    #: For each module whose output is right.
    modules: dict[str, list[float]]


class StopwatchApi(Protocol):
    def time_modules(
        self, case: Case, modules: Modules, baselines: Modules, threads: int, rounds: int
    ) -> LayerTimings: ...


def measure(
    runner: Runner,
    layers: dict[Case, str],
    strategies: Sequence[str],
    backend: Backend,
    threads: int,
    rounds: int,
    progress: Reporter,
) -> Iterator[Cost]:
    """Yield the cost of each layer under each strategy. `layers` maps each case to its name."""
    toolchain = runner.toolchain
    stopwatch: Helper[StopwatchApi] = Helper("padconform.bench.stopwatch", path=toolchain.host.path)
    with closing(stopwatch):
        for case, name in layers.items():
            costs, modules = {}, {}
            for strategy in strategies:
                progress(Progress(Event.TIMING, name, strategy))
                cell = Cell(case, strategy, NO_SCHEDULE, backend.name)
                costs[strategy], module = _build(runner, cell, name, backend)
                if module:
                    modules[strategy] = module
            failure = "wrong output in the timing process"
            try:
                baselines, timeout = _baselines(runner, case, backend), toolchain.tools.timeout
                timings = stopwatch.call(
                    timeout, StopwatchApi.time_modules, case, modules, baselines, threads, rounds
                )
            except Stopped as stopped:
                failure, timings = f"while timing: {stopped.message}", LayerTimings([], [], {}, {})
            stopwatch.reset()
            for strategy, cost in costs.items():
                if seconds := timings.modules.get(strategy):
                    yield msgspec.structs.replace(
                        cost,
                        run_seconds=median(seconds),
                        over_eager=_ratio(seconds, timings.eager),
                        over_copy=_ratio(seconds, timings.copy),
                        over_floor=_ratio(seconds, timings.baselines.get(_FLOOR)),
                        over_zero_pad=_ratio(seconds, timings.baselines.get(_ZERO_PAD)),
                    )
                else:
                    yield msgspec.structs.replace(cost, failure=cost.failure or failure)


def _ratio(seconds: list[float], reference: list[float] | None) -> Spread | None:
    return Spread.of(list(map(truediv, seconds, reference))) if reference else None


def _baselines(runner: Runner, case: Case, backend: Backend) -> Modules:
    """Compile whichever baselines are available: the floor and the zero pad.

    The floor only copies the interior, as every lowering must, so it bounds their time from below.
    """
    toolchain, modules = runner.toolchain, {}
    if not case.neighbours:
        with suppress(Stopped):
            ir = toolchain.ask(FrontendApi.copy_only_ir, case)
            modules[_FLOOR] = (
                toolchain.executor(backend).compile(ir, toolchain.tools.timeout).module
            )
    if has_zero_pad(case):
        cell = Cell(with_zeros(case), BASELINE_STRATEGY, NO_SCHEDULE, backend.name)
        attempt = runner.attempt(cell, backend)
        if attempt.compiled and attempt.ending.outcome is Outcome.PASS:
            modules[_ZERO_PAD] = attempt.compiled.module
    return modules


def _build(runner: Runner, cell: Cell, layer: str, backend: Backend) -> tuple[Cost, bytes]:
    """Compile and test a cell. Return its compile-time costs, and its module if it passed."""
    compiler, timeout = runner.toolchain.compiler, runner.toolchain.tools.timeout
    attempt = runner.attempt(cell, backend, fresh=True)
    ops = attempt.lowered.facts.get("ops") if attempt.lowered else None
    cost = Cost(
        layer=layer,
        case=cell.case.id,
        strategy=cell.strategy,
        ops=ops,
        in_layer=cell.case.has_other_ops,
    )
    verdict = attempt.ending
    if (
        verdict.outcome is not Outcome.PASS
        or not verdict.checks
        or not (attempt.lowered and attempt.compiled)
    ):
        return msgspec.structs.replace(cost, failure=signature(verdict) or verdict.message), b""
    seconds, module = attempt.compiled.seconds, attempt.compiled.module
    flags = [*runner.toolchain.flags(backend, attempt.device), "--compile-to=flow"]
    dispatches = compiler.compile(attempt.lowered.ir, flags, timeout).module.count(
        b" flow.dispatch @"
    )
    return msgspec.structs.replace(cost, compile_seconds=seconds, dispatches=dispatches), module
