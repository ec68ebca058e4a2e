"""A whole model down its route from the Torch dialect, and the op that stands in the way."""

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

_NAMED: Final = re.compile(
    r"\b(?:onnx\.[A-Z]\w*|torch\.(?:aten|prims|torchvision|quantized)\.[\w.]*\w)"
)
#: MLIR complains of the first Torch op that is left, which is usually one of these.
_OPERANDS: Final = (
    "torch.constant.",
    "torch.prim.ListConstruct",
    "torch.vtensor.literal",
    "torch_c.",
)


def entry_point(module: Any) -> Any:
    """`main`, or else the first public function; None if there is none."""
    functions = [each for each in module.body.operations if each.operation.name == "func.func"]
    public = [each for each in functions if "sym_visibility" not in each.attributes]
    return next(
        (each for each in public if each.sym_name.value == "main"), next(iter(public), None)
    )


def is_from_onnx(module: Any) -> bool:
    return "torch.onnx_meta.opset_version" in entry_point(module).attributes


def lower(module: Any, recipe: Recipe, unbuilt: Callable[[Any], None]) -> None:
    """Lower a model in place. `unbuilt` is told of each pad that a strategy cannot build."""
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
            raise Stopped(Outcome.ERROR, _naming_the_op(module, route, stopped.message)) from None


def _naming_the_op(module: Any, route: Route, message: str) -> str:
    """That an op was left does not show that torch-mlir lacks a lowering: one may have declined."""
    first = message.partition("\n")[0][:300]
    if "no lowering for onnx." in first:
        return first.replace("has no lowering for", "did not convert")
    left = (op for op in passes.walk(module.operation) if _NAMED.fullmatch(name_of(op)))
    if any(f"'{name}" in first for name in _OPERANDS) and (op := next(left, None)):
        if is_reflection(op):
            return f"no lowering to {route.dialect} for {pad_in_words(op)}"
        return f"torch-mlir did not convert {name_of(op)}"
    return first
