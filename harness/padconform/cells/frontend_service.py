"""Everything that needs torch. It runs in a helper process; see `support.process`.

Importing what lowering needs takes seconds, which a run whose IR is cached never has to spend.
"""

import logging
import warnings

import torch

from padconform.cells.frontend import FrontendApi
from padconform.generate import oracle
from padconform.lower.lowered import Lowered
from padconform.ops.pad import Pad
from padconform.ops.program import may_empty_an_axis
from padconform.values.case import Case
from padconform.values.cell import BASELINE_STRATEGY, REFERENCE_BACKEND, Cell
from padconform.values.inputs import Inputs
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.source import Source
from padconform.values.tensors import Array, Check


class Service(FrontendApi):
    def __init__(self) -> None:
        torch.set_num_threads(1)  # Threads do not survive a fork.
        warnings.simplefilter("ignore")
        logging.disable(logging.ERROR)  # torch logs a traceback for each input that it refuses.

    def load_onnx(self) -> None:
        oracle.onnx_reference()

    def load_lowering(self) -> None:
        from padconform.lower import cells, export

        self._cells, self._export = cells, export
        case = Case((1, 2, 2), Pad((1, 0, 0, 0)), dynamic=True)
        cell = Cell(case, BASELINE_STRATEGY, NO_SCHEDULE, REFERENCE_BACKEND)
        self.torch_ir(cell)  # No pass runs here: one that crashes must cost a cell, and no more.

    def checks(self, case: Case) -> list[Check | Inputs]:
        return oracle.checks(case)

    def expected(self, case: Case, inputs: Inputs, number: int) -> Array:
        return oracle.expected(case, inputs, number)

    def may_empty(self, dims: int) -> bool:
        return may_empty_an_axis(dims)

    def lower(self, cell: Cell) -> Lowered:
        return self._cells.lower(cell)

    def floor(self, case: Case) -> str:
        return self._cells.floor(case)

    def torch_ir(self, cell: Cell) -> str:
        return self._cells.route_of(cell).torch_ir(cell.case)

    def source(self, case: Case) -> Source:
        return self._export.source_of(case)

    def route(self, cell: Cell) -> tuple[str, str]:
        route = self._cells.route_of(cell)
        return route.import_arguments, route.pipeline

    def schedule_inputs(self, cell: Cell) -> tuple[str, str]:
        return self._cells.schedule_inputs(cell)
