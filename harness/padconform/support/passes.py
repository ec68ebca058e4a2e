"""Parses IR and runs passes with torch-mlir's copy of MLIR. It does not import torch."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, Final

from torch_mlir import ir
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.passmanager import PassManager

from padconform.support.pipelines import BUFFERIZE
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome

#: torch-mlir wraps every op that it does not know in this one.
_UNKNOWN_OP: Final = re.compile(
    r"""failed to legalize operation 'torch.operator'.*?name = "(.+?)\""""
)
_WRITABLE_ATTRIBUTE: Final = "bufferization.writable"


def new_context() -> Any:
    context = ir.Context()
    context.enable_multithreading(False)  # This process forks, and threads do not survive that.
    torch_dialect.register_dialect(context)
    return context


#: Making a context takes as long as a small lowering. But the names of weights depend on what a
#: context has seen before, so IR that has weights, and is printed, needs `new_context`.
shared_context: Final = cache(new_context)


@contextmanager
def diagnosed() -> Iterator[None]:
    """Turn an `MLIRError` into `Stopped`, which ends the test with the first diagnostic."""
    try:
        yield
    except ir.MLIRError as error:
        reasons = [diagnostic.message for diagnostic in error.error_diagnostics]
        reason = (reasons or [error.message])[0]
        if unknown := _UNKNOWN_OP.match(reason):
            reason = f"torch-mlir has no lowering for {unknown[1]}\n{reason}"
        raise Stopped(Outcome.ERROR, reason, str(error)) from None


def parse(text: str) -> Any:
    with diagnosed():
        return ir.Module.parse(text)


def run(module: Any, pipeline: str) -> None:
    with diagnosed():
        PassManager.parse(f"builtin.module({pipeline})").run(module.operation)


def walk(operation: Any) -> Iterator[Any]:
    """Yield every operation inside `operation`, in order."""
    for region in operation.regions:
        for block in region:
            for inner in block:
                yield inner.operation
                yield from walk(inner)


def producer(value: Any) -> str:
    """Return the name of the op that defines `value`, or an empty string for a block argument."""
    return "" if isinstance(value.owner, ir.Block) else str(value.owner.operation.name)


def bufferize(module: Any) -> None:
    """Convert tensors to memrefs. Inputs are read-only, or MLIR may write results into them."""
    main = ir.SymbolTable(module.operation)["main"]
    main.attributes["arg_attrs"] = ir.ArrayAttr.get(
        [ir.DictAttr.get({_WRITABLE_ATTRIBUTE: ir.BoolAttr.get(False)})] * len(main.type.inputs)
    )
    run(module, BUFFERIZE)
