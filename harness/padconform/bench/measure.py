"""Checks, counts and times each layer under each strategy."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from operator import truediv
from statistics import median
from typing import Protocol

import msgspec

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


class StopwatchApi(Protocol):
    def race(
        self, case: Case, modules: dict[str, bytes], threads: int, rounds: int
    ) -> tuple[list[float], list[float], dict[str, list[float]]]:
        """Seconds per call in each round: for eager, a copy, and each module that is right."""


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
    stopwatch: Helper[StopwatchApi] = Helper(
        "padconform.bench.stopwatch", path=toolchain.host.runtime_path
    )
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
                eager, copy, timed = stopwatch.call(
                    toolchain.tools.timeout, StopwatchApi.race, case, modules, threads, rounds
                )
            except Stopped as stopped:
                failure, eager, copy, timed = f"while timing: {stopped.message}", [], [], {}
            stopwatch.reset()
            for strategy, row in rows.items():
                if strategy in timed:
                    yield msgspec.structs.replace(
                        row,
                        run_seconds=median(timed[strategy]),
                        over_eager=Spread.of(list(map(truediv, timed[strategy], eager))),
                        over_copy=Spread.of(list(map(truediv, timed[strategy], copy))),
                    )
                else:
                    yield msgspec.structs.replace(row, failure=row.failure or failure)


def _build(runner: Runner, cell: Cell, layer: str, backend: Backend) -> tuple[Cost, bytes]:
    """The figures that need no run, and the module if it passed its check."""
    compiler, timeout = runner.toolchain.compiler, runner.toolchain.tools.timeout
    made = runner.attempt(cell, backend, fresh=True)
    ops = made.lowered.facts["ops"] if made.lowered else None
    row = Cost(layer=layer, case=cell.case.id, strategy=cell.strategy, ops=ops)
    verdict = made.verdict
    if (
        verdict.outcome is not Outcome.PASS
        or not verdict.checks
        or not (made.lowered and made.compiled)
    ):
        return msgspec.structs.replace(row, failure=signature(verdict) or verdict.message), b""
    seconds, module = made.compiled.seconds, made.compiled.module
    flags = [*backend.flags(compiler.version, made.device), "--compile-to=flow"]
    dispatches = compiler.compile(made.lowered.ir, flags, timeout).module.count(b" flow.dispatch @")
    return msgspec.structs.replace(row, compile_seconds=seconds, dispatches=dispatches), module
