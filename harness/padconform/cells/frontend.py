"""The frontend, a child process that holds torch and torch-mlir, and a cache of its results.

A `Case` is an op with its input, and a `Cell` is one test of it. A `Check` holds the inputs and
expected outputs for one shape. The process (a `Helper`) is forked from a fork server, so what that
server has imported, a restarted process need not import again.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, Protocol

from padconform.generate.sweep import Reach
from padconform.lower import names
from padconform.lower.lowered import Lowered
from padconform.lower.route import Route
from padconform.lower.routes import recipe_of
from padconform.support.memo import NO_MEMO, Memo
from padconform.support.process import HUGE_PAGES, Helper
from padconform.values.case import Case, Oracle
from padconform.values.cell import Cell
from padconform.values.inputs import Inputs
from padconform.values.source import PythonCode
from padconform.values.stopped import Refusal, Stopped, exhaustion
from padconform.values.tensors import Array, Check, OnDemand
from padconform.values.verdict import Culprit, Outcome

_SERVICE: Final = "padconform.cells.frontend_service"
_LOWERING: Final = "lowering"
#: torch.export leaks a little memory for each program, so the process is replaced this often.
_CASES_PER_PROCESS: Final = 100


class FrontendApi(Protocol):
    """The methods that the child process serves. `frontend_service` implements them."""

    def load_onnx(self) -> None:
        """Import ONNX's reference, in the fork server."""

    def load_lowering(self) -> None:
        """Import torch-mlir and make a first export, in the fork server. See `with_lowering`."""

    def load_turbine(self) -> None:
        """Import iree-turbine if it is there, in the fork server."""

    def checks(self, case: Case, reach: Reach | None = None) -> list[Check | Inputs]:
        """Return a case's checks, smallest first. For a very large one, return only `Inputs`."""

    def expected(self, case: Case, inputs: Inputs, number: int) -> Array:
        """Return eager's output for one of those inputs."""

    def may_empty(self, dims: int) -> bool:
        """Tell whether eager lets a crop leave nothing of one axis."""

    def takes_run_time_amounts(self, strategy: str) -> bool: ...

    def lower(self, cell: Cell) -> Lowered: ...

    def copy_only_ir(self, case: Case) -> str:
        """Return IR that only copies the input into an empty output, and writes no border."""

    def torch_ir(self, cell: Cell) -> str:
        """Return the program as Torch IR, just as it is imported, before any pass."""

    def source(self, case: Case) -> PythonCode: ...

    def schedule_inputs(self, cell: Cell) -> tuple[str, str]:
        """Return the IR and the script for the cell's MLIR transformation, such as tiling."""


def new_frontend(path: Sequence[Path] = (), service: str = _SERVICE) -> Helper[Any]:
    """Return a new frontend process. `service` may name a module that does more."""
    return Helper(service, env={"OMP_NUM_THREADS": "1", "GLIBC_TUNABLES": HUGE_PAGES}, path=path)


def with_lowering(frontend: Helper[FrontendApi], route: Route | None = None) -> Helper[FrontendApi]:
    """Load torch-mlir, and iree-turbine if `route` (an importer and its passes) needs it."""
    frontend.prepare(FrontendApi.load_lowering)
    if route and route.by_turbine:
        frontend.prepare(FrontendApi.load_turbine)
    return frontend


@dataclass(frozen=True)
class _CachedLowering:
    """A cell's lowered IR, or how its lowering ended early."""

    lowered: Lowered | None = None
    #: The outcome, the message and the log.
    stopped: tuple[Outcome, str, str] | None = None
    refused: bool = False


class CaseCache:
    """Caches the checks and the IR of the latest case, so run the cells of one case together."""

    def __init__(self, frontend: Helper[FrontendApi], timeout: float, memo: Memo = NO_MEMO) -> None:
        self._frontend = frontend
        self._timeout = timeout
        self._memo = memo
        #: For each pad of a user's model, the input sizes that can reach it. Only those are run.
        self.reach: dict[Case, Reach] = {}
        self._cases_seen = 0
        self._case: Case | None = None
        self._checks: list[Check] | None = None
        self._lowered: dict[str, Lowered | Stopped] = {}

    def checks(self, case: Case) -> list[Check]:
        self._switch_case(case)
        if self._checks is None:
            if case.oracle is Oracle.ONNX:
                self._frontend.prepare(FrontendApi.load_onnx)
            checks = self._frontend.call(
                self._timeout, FrontendApi.checks, case, self.reach.get(case)
            )
            self._checks = [
                check if isinstance(check, Check) else self._on_demand(case, check)
                for check in checks
            ]
        return self._checks

    def _on_demand(self, case: Case, inputs: Inputs) -> Check:
        def expected(index: int) -> Array:
            return self._frontend.call(self._timeout, FrontendApi.expected, case, inputs, index)

        count = len(inputs)
        return Check(inputs.shape, OnDemand(count, inputs.make), OnDemand(count, expected))

    def lower(self, cell: Cell, fresh: bool = False) -> Lowered:
        """Return the IR that `cell.program` names. `cell.strategy` says how its pad is lowered."""
        self._switch_case(cell.case)
        if fresh or cell.program not in self._lowered:
            # A third-party lowering may depend on anything, so its IR is never cached on disk.
            memo = self._memo if names.author(cell.strategy) is Culprit.PADCONFORM else NO_MEMO
            cached = None if fresh else _load_cached(memo, cell)
            self._lowered[cell.program] = cached or self._lower_anew(memo, cell)
        lowered = self._lowered[cell.program]
        if isinstance(lowered, Stopped):
            raise lowered
        return lowered

    def _lower_anew(self, memo: Memo, cell: Cell) -> Lowered | Stopped:
        try:
            frontend = with_lowering(self._frontend, recipe_of(cell.strategy).route)
            lowered = frontend.call(self._timeout, FrontendApi.lower, cell)
        except Stopped as stopped:
            ending = (stopped.outcome, stopped.message, stopped.log)
            # A `culprit` is set if the fault is not a tested tool's, but the machine's, say.
            repeatable = stopped.outcome in (Outcome.ERROR, Outcome.SKIPPED) and not stopped.culprit
            if repeatable and not exhaustion(stopped.message + stopped.log):
                cached_failure = _CachedLowering(None, ending, isinstance(stopped, Refusal))
                memo.put(cached_failure, _LOWERING, cell.program)
            return stopped
        memo.put(_CachedLowering(lowered), _LOWERING, cell.program)
        return lowered

    def _switch_case(self, case: Case) -> None:
        if case != self._case:
            self._case, self._checks, self._lowered = case, None, {}
            self._cases_seen += 1
            if self._cases_seen % _CASES_PER_PROCESS == 0:
                self._frontend.reset()


def _load_cached(memo: Memo, cell: Cell) -> Lowered | Stopped | None:
    cached = memo.get(_CachedLowering, _LOWERING, cell.program)
    if cached and cached.stopped:
        return (Refusal if cached.refused else Stopped)(*cached.stopped).from_cache()
    return cached.lowered if cached else None
