"""A user's Torch-dialect module to linalg, with its pads built by a strategy."""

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
    """Lower a module in place, for `rewrite.to_linalg`. It is as it was if that fails."""
    if not isinstance(module, ir.Module):
        kind = f"{type(module).__module__}.{type(module).__name__}"
        raise TypeError(f"this takes a torch_mlir.ir.Module, and not a {kind}")
    for operation in filter(_was_a_pad, passes.walk(module.operation)):
        raise RewriteKind.PAD.refusal(
            _layer(operation), "it has been decomposed; import with decomposition_table={}"
        )

    def refuse(pad: Any) -> None:
        raise RewriteKind.PAD.refusal(
            _layer(pad), f"{strategy} takes no amounts that are known only at run time"
        )

    with module.context:
        copy = ir.Module.create(ir.Location.unknown())
        for operation in module.body.operations:
            operation.operation.clone(ip=ir.InsertionPoint(copy.body))
        for at in range(len(attributes := module.operation.attributes)):
            copy.operation.attributes[attributes[at].name] = attributes[at].attr
        try:
            name = names.name_of(strategy)
            require_known("strategy", name, names.strategies())
            if not recipe_of(name).lowering:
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


def _was_a_pad(operation: Any, names: tuple[str, ...] = ("abs", "r?sub", "abs", "arange")) -> bool:
    """PyTorch's decomposition takes `last - abs(last - abs(arange(...)))` for its indices."""
    if not re.match(rf"torch\.aten\.{names[0]}\b", operation.name):
        return False
    sources = (each.owner.operation for each in operation.operands if passes.producer(each))
    return not names[1:] or any(_was_a_pad(each, names[1:]) for each in sources)


def _layer(operation: Any) -> str:
    """MLIR keeps no more of it than the line of source, or the name of the ONNX node."""
    found = re.search(r'"(.*?)"(:\d+)?', str(operation.location))
    return "".join(found.groups("")) if found else f"an op {operation.name}"
