"""Experiments on a failing cell that tell what its failure says about its strategy."""

from contextlib import suppress
from dataclasses import replace

from padconform import pipeline
from padconform.cells.frontend import CaseMemo
from padconform.cells.runner import Runner
from padconform.execute.backend import Backend
from padconform.execute.executor import Executor
from padconform.judge.signature import signature
from padconform.lower.routes import lowering_of, stock_routes
from padconform.values.case import Case
from padconform.values.cell import Cell
from padconform.values.errors import InputError
from padconform.values.op import Entry
from padconform.values.result import Result
from padconform.values.verdict import Outcome


def has_zero_pad(case: Case) -> bool:
    return case.op.decides and case.entry in (Entry.ATEN, Entry.FUNCTIONAL)


def with_zeros(case: Case) -> Case:
    return replace(case, entry=Entry.ZEROS)


class Controls:
    def __init__(self, runner: Runner) -> None:
        self._runner, toolchain = runner, runner.toolchain
        self._timeout = toolchain.tools.timeout
        # Its own, so that the runner keeps the checks of the case that it is on.
        self._source = CaseMemo(toolchain.frontend, self._timeout, toolchain.host.memo)

    def applied_to(self, failure: Result, backend: Backend) -> Result:
        """Add what the controls show. One that breaks costs only its own answer."""
        try:
            return self._applied_to(failure, backend)
        except Exception as error:
            note = f"A control on this cell could not be run: {type(error).__name__}: {error}"
            return replace(failure, message=f"{failure.message}\n{note}")

    def _applied_to(self, failure: Result, backend: Backend) -> Result:
        case, realistic, silent = failure.case, bool(failure.family), failure.outcome.silent
        could_decide = (realistic or silent) if case.is_layer else (realistic and silent)
        if could_decide and has_zero_pad(case) and not failure.culprit:
            failure = replace(failure, zero_pad_fails_too=self._zero_pad_fails(failure, backend))
        finding = self._runner.known.named(failure.finding)
        if finding and finding.flags and backend.executor_type.uses_iree:
            runner = self._runner.on_release(failure.cell.release)
            flagged = runner.attempt(failure.cell, backend.with_flags(finding.flags))
            failure = replace(failure, with_flags=flagged.ending.outcome)
        return failure

    def _executor(self, failure: Result, backend: Backend) -> Executor:
        return self._runner.toolchain.on_release(failure.cell.release).executor(backend)

    def _zero_pad_fails(self, failure: Result, backend: Backend) -> bool:
        """In the same way and on the same shape, by the stock route that it is built on.

        Wrong values look much alike, so a layer's pad must also be right without its neighbours.
        """
        in_layer = failure.case.is_layer
        if failure.outcome.silent and in_layer and not self._is_right_alone(failure, backend):
            return False
        route = lowering_of(failure.strategy).route
        stock = next(
            each.id
            for each in stock_routes().values()
            if (each.decomposes, each.conversion) == (route.decomposes, route.conversion)
        )
        cell = Cell(with_zeros(failure.case), stock, failure.schedule, failure.backend)
        executor = self._executor(failure, backend)
        shape = failure.failing_shape or failure.case.shape
        made = pipeline.attempt_cell(cell, self._source, executor, self._timeout, only=shape)
        return signature(made.ending) == failure.signature

    def _is_right_alone(self, failure: Result, backend: Backend) -> bool:
        shape = failure.failing_shape or failure.case.shape
        case = replace(failure.case, before=(), after=())
        with suppress(InputError):  # A size that is a multiple already is only in a sweep.
            case = replace(case, shape=shape)
        bare = replace(failure.cell, case=case)
        executor = self._executor(failure, backend)
        made = pipeline.attempt_cell(bare, self._source, executor, self._timeout, only=shape)
        return made.ending.outcome is not Outcome.MISMATCH
