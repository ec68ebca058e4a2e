"""A whole model from the Torch dialect to linalg, and the op that stands in the way."""

import re
from typing import Any, Final

from torch_mlir import ir

from padconform.lower import to_linalg
from padconform.lower.loading import load_strategy
from padconform.models.reader import Way
from padconform.ops.pad import Pad
from padconform.support import passes
from padconform.support.pipelines import ONNX_TO_TORCH_BACKEND, TO_LINALG, TO_TORCH_BACKEND
from padconform.values.cell import IREE_IMPORTER
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped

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


def name_of(operation: Any) -> str:
    """torch-mlir wraps every op that it does not know in a `torch.operator`."""
    wrapped = operation.name == "torch.operator"
    return str(operation.attributes["name"].value if wrapped else operation.name)


def entry_point(module: Any) -> Any:
    """`main`, or else the first public function; None if there is none."""
    functions = [each for each in module.body.operations if each.operation.name == "func.func"]
    public = [each for each in functions if "sym_visibility" not in each.attributes]
    return next(
        (each for each in public if each.sym_name.value == "main"), next(iter(public), None)
    )


def is_from_onnx(module: Any) -> bool:
    return "torch.onnx_meta.opset_version" in entry_point(module).attributes


def pipeline_for(module: Any) -> str:
    return ONNX_TO_TORCH_BACKEND if is_from_onnx(module) else TO_TORCH_BACKEND


def lower(module: Any, way: Way) -> None:
    """In place."""
    if way.route == IREE_IMPORTER:
        return
    with module.context, ir.Location.unknown():
        try:
            passes.run(module, pipeline_for(module))
            if way.pads_by:
                ops = passes.walk(module.operation)
                pads = [op for op in ops if op.name in Pad.torch_ops and to_linalg.is_buildable(op)]
                to_linalg.substitute(module, pads, way.pads_by, load_strategy(way.pads_by), None)
            else:
                passes.run(module, TO_LINALG)
        except Stopped as stopped:
            raise Stopped(Outcome.ERROR, _naming_the_op(module, stopped.message)) from None


def _naming_the_op(module: Any, message: str) -> str:
    first = message.partition("\n")[0][:300]
    if not any(f"'{name}" in first for name in _OPERANDS):
        return first
    left = (name_of(op) for op in passes.walk(module.operation))
    names = dict.fromkeys(name for name in left if _NAMED.fullmatch(name))
    return f"torch-mlir has no lowering for {', '.join(names)}" if names else first
