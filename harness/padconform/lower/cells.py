"""A cell to its IR: its route, then its strategy, then its schedule."""

from typing import Any

from torch_mlir import ir

from padconform.lower import export, to_linalg, transform
from padconform.lower.build import Value, empty, insert_slice
from padconform.lower.geometry import Reflection
from padconform.lower.loading import load_strategy
from padconform.lower.lowered import Lowered
from padconform.lower.origin import whole_ops
from padconform.lower.route import Route, route_for
from padconform.lower.strategy import Strategy
from padconform.support import passes
from padconform.values.case import Case
from padconform.values.cell import BASELINE_STRATEGY, Cell
from padconform.values.schedules import NO_SCHEDULE, SCHEDULES


def route_of(cell: Cell) -> Route:
    return route_for(cell.case, load_strategy(cell.strategy))


def lower(cell: Cell) -> Lowered:
    route = route_of(cell)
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


def floor(case: Case) -> str:
    def interior(pad: Reflection) -> Value:
        return insert_slice(pad.source, empty(pad.padded_sizes, pad.source), pad.low, pad.sizes)

    with export.context_for(case), ir.Location.unknown():
        return str(_convert(case, BASELINE_STRATEGY, Strategy(build=interior))[0])


def schedule_inputs(cell: Cell) -> tuple[str, str]:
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
