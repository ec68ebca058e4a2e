"""Everything that needs torch. It runs in a helper process; see `support.process`."""

import logging
import warnings
from typing import Any

import torch
from torch_mlir import ir

from padconform.cells.frontend import FrontendApi
from padconform.generate import oracle
from padconform.lower import export, to_linalg, transform
from padconform.lower.build import Value, empty, insert_slice
from padconform.lower.geometry import Reflection
from padconform.lower.loading import load_strategy
from padconform.lower.lowered import Lowered
from padconform.lower.origin import whole_ops
from padconform.lower.route import route_for
from padconform.lower.strategy import Strategy
from padconform.ops.pad import Pad
from padconform.support import passes
from padconform.values.case import Case
from padconform.values.cell import BASELINE_STRATEGY, REFERENCE_BACKEND, Cell
from padconform.values.inputs import Inputs
from padconform.values.schedules import NO_SCHEDULE, SCHEDULES
from padconform.values.tensors import Array, Check


class Service(FrontendApi):
    def __init__(self) -> None:
        """Pays for the first export once, in the process that the others are forked from."""
        torch.set_num_threads(1)  # Threads do not survive a fork.
        warnings.simplefilter("ignore")
        logging.disable(logging.ERROR)  # torch logs a traceback for each input that it refuses.
        case = Case((1, 2, 2), Pad((1, 0, 0, 0)), dynamic=True)
        self.lower(Cell(case, BASELINE_STRATEGY, NO_SCHEDULE, REFERENCE_BACKEND))

    def checks(self, case: Case) -> list[Check | Inputs]:
        return oracle.checks(case)

    def expected(self, case: Case, inputs: Inputs, number: int) -> Array:
        return oracle.expected(case, inputs, number)

    def lower(self, cell: Cell) -> Lowered:
        route = route_for(cell.case, load_strategy(cell.strategy))
        if not route.pipeline:
            if cell.schedule != NO_SCHEDULE:
                raise SCHEDULES[cell.schedule].unmatched("the Torch dialect has no op to tile")
            return Lowered(route.torch_ir(cell.case), "", {}, is_torch=True)
        with export.context_for(cell.case), ir.Location.unknown():
            module, reached = _convert(cell.case, cell.strategy, load_strategy(cell.strategy))
            schedule = SCHEDULES.get(cell.schedule)
            facts = transform.apply(module, cell.case, schedule) if schedule else {}
            # Not the function and its return.
            facts["ops"] = sum(1 for _ in passes.walk(module.operation)) - 2
            return Lowered(str(module), reached, facts)

    def floor(self, case: Case) -> str:
        def interior(pad: Reflection) -> Value:
            return insert_slice(pad.source, empty(pad.padded_sizes, pad.source), pad.low, pad.sizes)

        with export.context_for(case), ir.Location.unknown():
            return str(_convert(case, BASELINE_STRATEGY, Strategy(build=interior))[0])

    def torch_ir(self, cell: Cell) -> str:
        return route_for(cell.case, load_strategy(cell.strategy)).torch_ir(cell.case)

    def route(self, cell: Cell) -> tuple[str, str]:
        route = route_for(cell.case, load_strategy(cell.strategy))
        return route.import_arguments, route.pipeline

    def schedule_inputs(self, cell: Cell) -> tuple[str, str]:
        with export.context_for(cell.case), ir.Location.unknown():
            module, _ = _convert(cell.case, cell.strategy, load_strategy(cell.strategy))
            script = transform.prepare(module, cell.case, SCHEDULES[cell.schedule])
            return str(module), script


def _convert(case: Case, name: str, strategy: Strategy) -> tuple[Any, str]:
    """Linalg on tensors, and the Torch op that reached the strategy."""
    to_linalg.require_form(case, name, strategy)
    route = route_for(case, strategy)
    module = passes.parse(route.torch_ir(case))
    passes.run(module, route.pipeline)
    reached = [op.name.removeprefix("torch.aten.") for op in whole_ops(module, case)]
    subjects = route.subjects(module, case, name, strategy)
    to_linalg.convert(module, subjects, case, name, strategy)
    return module, next(iter(reached), "")
