"""Lowers a user's Torch-dialect module to linalg, with a strategy (a custom pad lowering)."""

import re
from typing import Any

from torch_mlir import ir

from padconform.lower import names
from padconform.lower.routes import recipe_of
from padconform.lower.whole_module import lower
from padconform.rewrite.outcome import RewriteError, RewriteKind
from padconform.support import passes
from padconform.values.errors import InputError, require_known
from padconform.values.stopped import Stopped


def lower_with(module: Any, strategy: str) -> None:
    """Lower a module in place, for `rewrite.to_linalg`. A failure leaves it unchanged."""
    if not isinstance(module, ir.Module):
        kind = f"{type(module).__module__}.{type(module).__name__}"
        raise TypeError(f"this takes a torch_mlir.ir.Module, and not a {kind}")
    for operation in filter(_is_decomposed_pad, passes.walk(module.operation)):
        raise RewriteKind.PAD.refusal(
            _layer_name(operation), "it has been decomposed; import with decomposition_table={}"
        )

    def refuse(pad: Any) -> None:
        raise RewriteKind.PAD.refusal(
            _layer_name(pad), f"{strategy} takes no amounts that are known only at run time"
        )

    with module.context:
        copy = module.operation.clone(ip=False)
        copy.location = ir.Location.unknown()
        try:
            name = names.name_of(strategy)
            require_known("strategy", name, names.strategies())
            if not recipe_of(name).lowering:  # The name selects only an importer and passes.
                raise InputError(f"{name} builds no pads; give a strategy such as borders")
            lower(copy, recipe_of(name), refuse)
        except InputError as error:
            raise ValueError(str(error)) from None
        except Stopped as stopped:
            raise RewriteError(f"the module does not lower: {stopped.message}") from None
        for operation in list(module.body.operations):
            operation.operation.erase()
        for operation in list(copy.body.operations):
            module.body.append(operation)


def _is_decomposed_pad(
    operation: Any, names: tuple[str, ...] = ("abs", "r?sub", "abs", "arange")
) -> bool:
    """Tell whether an op is part of the index arithmetic of a decomposed pad.

    PyTorch's decomposition takes `last - abs(last - abs(arange(...)))` for its indices.
    """
    if not re.match(rf"torch\.aten\.{names[0]}\b", operation.name):
        return False
    sources = (
        operand.owner.operation for operand in operation.operands if passes.producer(operand)
    )
    return not names[1:] or any(_is_decomposed_pad(source, names[1:]) for source in sources)


def _layer_name(operation: Any) -> str:
    """Name an op's layer by its source line or its ONNX node, which is all that MLIR keeps."""
    match = re.search(r'"(.*?)"(:\d+)?', str(operation.location))
    return "".join(match.groups("")) if match else f"an op {operation.name}"
