"""Lowers a whole model from the Torch dialect, and names any op that blocks the conversion."""

import re
from collections.abc import Callable
from typing import Any, Final

from torch_mlir import ir

from padconform.lower.conversion import convert, is_buildable, to_torch_backend
from padconform.lower.loading import strategy_in
from padconform.lower.origin import is_reflection, name_of, pad_in_words
from padconform.lower.route import Recipe, Route
from padconform.support import passes
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome

_MODEL_OP: Final = re.compile(
    r"\b(?:onnx\.[A-Z]\w*|torch\.(?:aten|prims|torchvision|quantized)\.[\w.]*\w)"
)
#: MLIR complains of the first Torch op that is left, which is usually one of these.
_OPERAND_OPS: Final = (
    "torch.constant.",
    "torch.prim.ListConstruct",
    "torch.vtensor.literal",
    "torch_c.",
)


def public_functions(module: Any) -> list[Any]:
    """Return the functions that have a body and can be called from outside the module."""
    functions = (op for op in module.body.operations if op.operation.name == "func.func")
    return [function for function in functions if _is_public(function) and function.body.blocks]


def _is_public(function: Any) -> bool:
    attributes = function.attributes
    return "sym_visibility" not in attributes or attributes["sym_visibility"].value == "public"


def entry_point(module: Any) -> Any:
    """Return `main`, or else the first public function, or None if there is none."""
    public = public_functions(module)
    return next(
        (function for function in public if function.sym_name.value == "main"),
        next(iter(public), None),
    )


def is_from_onnx(module: Any) -> bool:
    return "torch.onnx_meta.opset_version" in entry_point(module).attributes


def lower(module: Any, recipe: Recipe, unbuilt: Callable[[Any], None]) -> None:
    """Lower a model in place, with the passes of `recipe.route`.

    If the recipe names a custom pad lowering (a strategy), that emits the pads' IR. `unbuilt` is
    called for each pad that it cannot emit.
    """
    route = recipe.route
    if route.left_to_iree:
        return
    with module.context, ir.Location.unknown():
        try:
            strategy = strategy_in(recipe)
            to_torch_backend(module, recipe, is_from_onnx(module))
            pads: list[Any] = []
            for pad in filter(is_reflection, passes.walk(module.operation)):
                if strategy and is_buildable(pad, strategy):
                    pads.append(pad)
                elif strategy:
                    unbuilt(pad)
            convert(module, recipe, strategy, pads, None)
        except Stopped as stopped:
            if stopped.outcome is Outcome.SKIPPED:
                raise
            raise Stopped(
                Outcome.ERROR, _name_unconverted_op(module, route, stopped.message)
            ) from None


def _name_unconverted_op(module: Any, route: Route, message: str) -> str:
    """Return the first line of an error, reworded to name the op that was not converted.

    A leftover op does not show that torch-mlir lacks a lowering, since one may have declined.
    """
    first_line = message.partition("\n")[0][:300]
    if "no lowering for onnx." in first_line:
        return first_line.replace("has no lowering for", "did not convert")
    unconverted = (op for op in passes.walk(module.operation) if _MODEL_OP.fullmatch(name_of(op)))
    if any(f"'{name}" in first_line for name in _OPERAND_OPS) and (op := next(unconverted, None)):
        if is_reflection(op) or op.name == "torch.aten.pad":
            return f"no lowering to {route.dialect} for {pad_in_words(op)}"
        return f"torch-mlir did not convert {name_of(op)}"
    return first_line
