"""Everything that needs torch. It runs in a child process; see `support.process`.

`FrontendApi` documents the methods. torch-mlir takes seconds to import, so it is loaded on demand.
A `Cell` is one test: a `Case` (an op with its input) under one strategy (the pad's lowering), on
one backend. `recipe_of` gives a strategy's route: its importer and passes.
"""

import logging
import warnings
from contextlib import suppress

import torch

from padconform.cells.frontend import FrontendApi
from padconform.generate import oracle
from padconform.generate.sweep import Reach
from padconform.lower.lowered import Lowered
from padconform.lower.routes import default_import, recipe_of
from padconform.ops.pad import Pad
from padconform.rewrite.eager_rules import may_empty_an_axis
from padconform.values.case import Case
from padconform.values.cell import BASELINE_STRATEGY, REFERENCE_BACKEND, Cell
from padconform.values.inputs import Inputs
from padconform.values.op import Entry
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.source import PythonCode
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array, Check


class Service(FrontendApi):
    def __init__(self) -> None:
        torch.set_num_threads(1)  # Threads do not survive a fork.
        warnings.simplefilter("ignore")
        logging.disable(logging.ERROR)  # torch logs a traceback for each input that it refuses.

    def load_onnx(self) -> None:
        case = Case((1, 2), Pad((1, 0)), entry=Entry.ONNX)
        oracle.checks(case)  # The first call imports its ops.

    def load_lowering(self) -> None:
        from padconform.lower import cells, export, loading

        self._cells, self._export, self._loading = cells, export, loading
        self._warm_up(BASELINE_STRATEGY, dynamic=True)

    def _warm_up(self, strategy: str, dynamic: bool) -> None:
        """Import one pad. No pass runs, so that a crash in one costs only a test."""
        case = Case((1, 2, 2), Pad((1, 0, 0, 0)), dynamic=dynamic)
        self.torch_ir(Cell(case, strategy, NO_SCHEDULE, REFERENCE_BACKEND))

    def load_turbine(self) -> None:
        from padconform.lower.importing import turbine_aot

        with suppress(Stopped):  # If iree-turbine is missing, each test that needs it says so.
            turbine_aot()
            self._warm_up(default_import.ROUTE.id, dynamic=False)  # Both run decompositions.

    def checks(self, case: Case, reach: Reach | None = None) -> list[Check | Inputs]:
        return oracle.checks(case, reach)

    def expected(self, case: Case, inputs: Inputs, number: int) -> Array:
        return oracle.expected(case, inputs, number)

    def may_empty(self, dims: int) -> bool:
        return may_empty_an_axis(dims)

    def takes_run_time_amounts(self, strategy: str) -> bool:
        recipe = recipe_of(strategy)
        if loaded := self._loading.strategy_in(recipe):
            return loaded.run_time_amounts
        return recipe.route.ends_in_linalg and recipe.route.rewrites  # See `padconform.rewrite`.

    def lower(self, cell: Cell) -> Lowered:
        return self._cells.lower(cell)

    def copy_only_ir(self, case: Case) -> str:
        return self._cells.copy_only_ir(case)

    def torch_ir(self, cell: Cell) -> str:
        return self._cells.torch_ir(cell)

    def source(self, case: Case) -> PythonCode:
        return self._export.source_of(case)

    def schedule_inputs(self, cell: Cell) -> tuple[str, str]:
        return self._cells.schedule_inputs(cell)
