"""Lowers one test (a `Cell`) to the IR that a backend compiles.

The test's program (its `case`) is imported and converted by a route: an importer and its passes.
A strategy, if the test has one, emits its own IR for the pad. A `Recipe` names both. A schedule
then transforms the result, for example by tiling. A step raises `Stopped` to skip or fail the test.
"""

from typing import Any, Final

from torch_mlir import ir

from padconform.lower import export, transform
from padconform.lower.build import Value, empty, insert_slice
from padconform.lower.conversion import builder_for, convert, is_buildable, to_torch_backend
from padconform.lower.geometry import Reflection
from padconform.lower.loading import strategy_fault, strategy_in
from padconform.lower.lowered import Lowered
from padconform.lower.origin import ops_from_pad, pad_in_words, pad_location, undecomposed_ops
from padconform.lower.route import Recipe, Route
from padconform.lower.routes import recipe_of, undecomposed
from padconform.lower.strategy import Strategy, marks
from padconform.support import passes
from padconform.values.case import Case
from padconform.values.cell import BASELINE_STRATEGY, Cell
from padconform.values.neighbours import AFTER
from padconform.values.op import Entry, Form
from padconform.values.schedules import SCHEDULES
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome

_LEFTOVER_OPS: Final = ("'torch.constant", "'torch.prim.ListConstruct")


def torch_ir(cell: Cell) -> str:
    return _import_or_skip(cell.case, recipe_of(cell.strategy).route)


def _import_or_skip(case: Case, route: Route) -> str:
    """Return the Torch IR, or skip if the route cannot take the op or its API (`case.entry`).

    A route that `rewrites` replaces the program's pads before the import. `built_as` is the kind of
    op that a strategy emits it as, if any. `other_mode` marks a pad that is not a reflection.
    `Entry.ZEROS` pads with zeros instead, to show whether a failure needs the reflection.
    """
    if route.rewrites and case.op.built_as is not Form.REFLECT and not case.op.other_mode:
        raise Stopped(Outcome.SKIPPED, f"{route.id} has no form of {case.op.title}")
    if route.by_turbine and case.entry.is_onnx:
        raise Stopped(Outcome.SKIPPED, "iree-turbine imports only PyTorch")
    if route.decomposes and case.entry.is_onnx and not route.rewrites:
        raise Stopped(Outcome.SKIPPED, "an ONNX import has no table of decompositions")
    if route.rewrites and case.entry is Entry.ZEROS:
        raise Stopped(Outcome.SKIPPED, f"{route.id} leaves a zero pad as it is")
    return export.import_case(case, route)


def lower(cell: Cell) -> Lowered:
    recipe, schedule = recipe_of(cell.strategy), SCHEDULES.get(cell.schedule)
    route = recipe.route
    if schedule and not route.ends_in_linalg:
        raise schedule.unmatched(f"the {route.dialect} dialect has no op to tile")
    if route.left_to_iree:  # iree-compile gets the Torch IR, and does all the lowering.
        return Lowered(torch_ir(cell), to_linalg=None)
    with export.context_for(cell.case), ir.Location.unknown():
        module, op_name = _convert(cell.case, recipe, strategy_in(recipe))
        ir_counts = transform.apply(module, cell.case, schedule) if schedule else {}
        # The count leaves out the function and its return.
        ir_counts["ops"] = sum(1 for _ in passes.walk(module.operation)) - 2
        text = module.operation.get_asm(print_generic_op_form=route.generic_form)
        return Lowered(text, op_name, ir_counts, route.to_linalg)


def copy_only_ir(case: Case) -> str:
    """Return the benchmark's lower bound: IR that copies the input and writes no border."""

    def interior(pad: Reflection) -> Value:
        return insert_slice(pad.source, empty(pad.padded_sizes, pad.source), pad.low, pad.sizes)

    with export.context_for(case), ir.Location.unknown():
        recipe = Recipe(undecomposed.ROUTE, BASELINE_STRATEGY)
        module, _ = _convert(case, recipe, Strategy(build=interior))
        return str(module)


def schedule_inputs(cell: Cell) -> tuple[str, str]:
    """Return the IR before the cell's schedule, and the transform script to apply to it."""
    case, recipe = cell.case, recipe_of(cell.strategy)
    with export.context_for(case), ir.Location.unknown():
        module, _ = _convert(case, recipe, strategy_in(recipe))
        script = transform.prepare(module, case, SCHEDULES[cell.schedule])
        return str(module), script


def _convert(case: Case, recipe: Recipe, strategy: Strategy | None) -> tuple[Any, str]:
    """Return the module at the route's end, and the name of the Torch op that was lowered."""
    route, name = recipe.route, recipe.name
    if strategy and not builder_for(case.op, strategy):
        raise Stopped(Outcome.SKIPPED, f"{name} has no form of {case.op.title}")
    if strategy and case.entry is Entry.ZEROS:
        raise Stopped(Outcome.SKIPPED, f"{name} has no form of a zero pad")
    module = passes.parse(_import_or_skip(case, route))
    to_torch_backend(module, recipe, case.entry.is_onnx)
    if case.entry is Entry.ZEROS:
        passes.run(module, route.conversion)
        return module, ""
    intact = undecomposed_ops(module, case)
    op_name = intact[0].name.removeprefix("torch.aten.") if intact else ""
    if reason := _skip_reason(case, recipe, strategy, intact):
        raise Stopped(Outcome.SKIPPED, reason)
    if not (intact or route.decomposes or case.entry.is_onnx) and case.op.built_as:
        raise Stopped(Outcome.ERROR, f"the op was decomposed before it reached {name}", str(module))
    for operation in intact or list(passes.walk(module.operation)):
        operation.location = pad_location()
    try:
        convert(module, recipe, strategy, intact, None if case.entry.is_onnx else case.dims)
    except Stopped as stopped:
        raise (stopped if strategy else _name_unlowered_pad(module, case, route, stopped)) from None
    _check_ir_form(module, case, recipe, strategy)
    return module, op_name


def _skip_reason(case: Case, recipe: Recipe, strategy: Strategy | None, intact: list[Any]) -> str:
    """Return why to skip the test, or "". `intact` holds the ops that were not decomposed."""
    route, name = recipe.route, recipe.name
    if route.rewrites or case.op.other_mode:
        return ""
    if route.decomposes:
        if not case.op.decomposes:
            return f"{name} has no form of {case.op.title}"
        return (
            f"the default table leaves {intact[0].name} to the generic strategy" if intact else ""
        )
    if strategy and not all(is_buildable(operation, strategy) for operation in intact):
        return f"{name} builds only pads whose amounts are constants"
    if not intact and case.entry.is_onnx and (strategy or case.op.is_identity):
        return f"the import makes no op of it that {name} could lower"
    if not intact and case.op.is_identity:
        return f"torch-mlir folded the op away before {name} saw it"
    return ""


def _name_unlowered_pad(module: Any, case: Case, route: Route, stopped: Stopped) -> Stopped:
    """Name the unlowered pad in an error. MLIR names the first Torch op left, often a constant."""
    if not (unlowered := undecomposed_ops(module, case)):
        return stopped
    description = pad_in_words(unlowered[0])
    is_named = description != unlowered[0].name and f"'{unlowered[0].name}'" in stopped.message
    if not (is_named or any(name in stopped.message for name in _LEFTOVER_OPS)):
        return stopped
    message = f"no lowering to {route.dialect} for {description}\n{stopped.message}"
    return Stopped(Outcome.ERROR, message, stopped.log)


def _check_ir_form(module: Any, case: Case, recipe: Recipe, strategy: Strategy | None) -> None:
    """Raise if the pad's IR lacks an op that its lowering requires, or has one that it forbids."""
    name, requires = recipe.name, (strategy or recipe.route).requires
    forbids = strategy.forbids if strategy else ()
    present = marks(ops_from_pad(module))  # Op names, and features such as a negative stride.
    faults = [f"holds {feature}" for feature in sorted(present & set(forbids))]
    output = ir.SymbolTable(module.operation)["main"].type.results[0]
    if case.op.mirrors(case.shape) and 0 not in output.shape:
        lacking = [f"lacks {feature}" for feature in sorted(set(requires) - present)]
        if not present:
            lacking.append("holds nothing that came of the op")
        if lacking and not faults and any(AFTER[op_after].drops for op_after in case.after):
            raise Stopped(
                Outcome.SKIPPED, "an op after the pad drops its border, so the pad was folded away"
            )
        faults += lacking
    if faults:
        raise strategy_fault(name, f"the IR is not {name}: it {', '.join(faults)}", str(module))
