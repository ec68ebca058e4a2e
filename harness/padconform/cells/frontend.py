"""The helper process that holds torch and torch-mlir, and what cells share of its work."""

from typing import Final, Protocol

from padconform.lower.lowered import Lowered
from padconform.support.process import Helper
from padconform.values.case import Case
from padconform.values.cell import Cell
from padconform.values.inputs import Inputs
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array, Check, OnDemand

#: torch.export holds on to a little of every program. A new fork lets it go.
_CASES_PER_PROCESS: Final = 100


class FrontendApi(Protocol):
    def checks(self, case: Case) -> list[Check | Inputs]:
        """Smallest first. One that is too large to hold is given as its inputs."""

    def expected(self, case: Case, inputs: Inputs, number: int) -> Array:
        """Eager's output for one of those inputs."""

    def lower(self, cell: Cell) -> Lowered: ...

    def floor(self, case: Case) -> str:
        """IR that only copies the input into an empty output. Its borders are never written."""

    def torch_ir(self, cell: Cell) -> str:
        """The program as its route imports it, before any pass."""

    def route(self, cell: Cell) -> tuple[str, str]:
        """What `fx.export_and_import` takes to go the cell's route, and the passes that follow."""

    def schedule_inputs(self, cell: Cell) -> tuple[str, str]:
        """The IR and the transform script that the cell's schedule hands to MLIR."""


def new_frontend() -> Helper[FrontendApi]:
    return Helper("padconform.cells.frontend_service", env={"OMP_NUM_THREADS": "1"})


class CaseMemo:
    """The checks and the IR of the latest case. Keep the cells of one case together."""

    def __init__(self, frontend: Helper[FrontendApi], timeout: float) -> None:
        self._frontend = frontend
        self._timeout = timeout
        self._cases_seen = 0
        self._case: Case | None = None
        self._checks: list[Check] | None = None
        self._lowered: dict[str, Lowered | Stopped] = {}

    def checks(self, case: Case) -> list[Check]:
        self._turn_to(case)
        if self._checks is None:
            found = self._frontend.call(self._timeout, FrontendApi.checks, case)
            self._checks = [
                each if isinstance(each, Check) else self._on_demand(case, each) for each in found
            ]
        return self._checks

    def _on_demand(self, case: Case, inputs: Inputs) -> Check:
        def expected(number: int) -> Array:
            return self._frontend.call(self._timeout, FrontendApi.expected, case, inputs, number)

        count = len(inputs)
        return Check(inputs.shape, OnDemand(count, inputs.make), OnDemand(count, expected))

    def lower(self, cell: Cell, fresh: bool = False) -> Lowered:
        self._turn_to(cell.case)
        if fresh or cell.program not in self._lowered:
            try:
                self._lowered[cell.program] = self._frontend.call(
                    self._timeout, FrontendApi.lower, cell
                )
            except Stopped as stopped:
                self._lowered[cell.program] = stopped
        lowered = self._lowered[cell.program]
        if isinstance(lowered, Stopped):
            raise lowered
        return lowered

    def _turn_to(self, case: Case) -> None:
        if case != self._case:
            self._case, self._checks, self._lowered = case, None, {}
            self._cases_seen += 1
            if self._cases_seen % _CASES_PER_PROCESS == 0:
                self._frontend.reset()
