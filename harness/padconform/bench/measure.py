"""Checks, counts and times each layer under each strategy."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from operator import truediv
from statistics import median
from typing import Protocol

import msgspec

from padconform.cells.frontend import FrontendApi
from padconform.cells.runner import Runner
from padconform.execute.backend import Backend
from padconform.judge.signature import signature
from padconform.runs.costs import Cost, Spread
from padconform.support.process import Helper
from padconform.values.case import Case
from padconform.values.cell import Cell
from padconform.values.result import Outcome
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.stopped import Stopped


@dataclass(frozen=True)
class Race:
    """Seconds per call in each round."""

    eager: list[float]
    copy: list[float]
    #: Empty if the floor did not compile.
    floor: list[float]
    #: For each module whose output is right.
    modules: dict[str, list[float]]


class StopwatchApi(Protocol):
    def race(
        self, case: Case, modules: dict[str, bytes], floor: bytes, threads: int, rounds: int
    ) -> Race: ...


def measure(
    runner: Runner,
    layers: dict[Case, str],
    strategies: Sequence[str],
    backend: Backend,
    threads: int,
    rounds: int,
    progress: Callable[[str], None],
) -> Iterator[Cost]:
    toolchain = runner.toolchain
    stopwatch: Helper[StopwatchApi] = Helper("padconform.bench.stopwatch", path=toolchain.host.path)
    with closing(stopwatch):
        for case, name in layers.items():
            rows, modules = {}, {}
            for strategy in strategies:
                progress(f"{name}: {strategy}")
                cell = Cell(case, strategy, NO_SCHEDULE, backend.name)
                rows[strategy], module = _build(runner, cell, name, backend)
                if module:
                    modules[strategy] = module
            failure = "wrong output in the timing process"
            try:
                floor, timeout = _floor(runner, case, backend), toolchain.tools.timeout
                race = stopwatch.call(
                    timeout, StopwatchApi.race, case, modules, floor, threads, rounds
                )
            except Stopped as stopped:
                failure, race = f"while timing: {stopped.message}", Race([], [], [], {})
            stopwatch.reset()
            for strategy, row in rows.items():
                if seconds := race.modules.get(strategy):
                    yield msgspec.structs.replace(
                        row,
                        run_seconds=median(seconds),
                        over_eager=_ratio(seconds, race.eager),
                        over_copy=_ratio(seconds, race.copy),
                        over_floor=_ratio(seconds, race.floor),
                    )
                else:
                    yield msgspec.structs.replace(row, failure=row.failure or failure)


def _ratio(seconds: list[float], yardstick: list[float]) -> Spread | None:
    return Spread.of(list(map(truediv, seconds, yardstick))) if yardstick else None


def _floor(runner: Runner, case: Case, backend: Backend) -> bytes:
    """The module that only copies the interior, which no lowering can do without."""
    toolchain = runner.toolchain
    try:
        ir = toolchain.ask(FrontendApi.floor, case)
        return toolchain.executor(backend).compile(ir, toolchain.tools.timeout).module
    except Stopped:
        return b""


def _build(runner: Runner, cell: Cell, layer: str, backend: Backend) -> tuple[Cost, bytes]:
    """The figures that need no run, and the module if it passed its check."""
    compiler, timeout = runner.toolchain.compiler, runner.toolchain.tools.timeout
    made = runner.attempt(cell, backend, fresh=True)
    ops = made.lowered.facts.get("ops") if made.lowered else None
    row = Cost(layer=layer, case=cell.case.id, strategy=cell.strategy, ops=ops)
    verdict = made.ending
    if (
        verdict.outcome is not Outcome.PASS
        or not verdict.checks
        or not (made.lowered and made.compiled)
    ):
        return msgspec.structs.replace(row, failure=signature(verdict) or verdict.message), b""
    seconds, module = made.compiled.seconds, made.compiled.module
    flags = [*runner.toolchain.flags(backend, made.device), "--compile-to=flow"]
    dispatches = compiler.compile(made.lowered.ir, flags, timeout).module.count(b" flow.dispatch @")
    return msgspec.structs.replace(row, compile_seconds=seconds, dispatches=dispatches), module
