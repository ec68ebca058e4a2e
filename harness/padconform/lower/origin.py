"""Tells the ops that came of the pad from those of its neighbours, by their location."""

from typing import Any, Final

from torch_mlir import ir

from padconform.ops.pad import Pad
from padconform.support.passes import producer, walk
from padconform.values.case import Case

_NAME: Final = "padconform.subject"


def subject_location() -> Any:
    """MLIR's rewrites hand an op's location on to the ops that replace it."""
    return ir.Location.name(_NAME)


def subject_ops(module: Any) -> list[Any]:
    return [operation for operation in walk(module.operation) if _NAME in str(operation.location)]


def whole_ops(module: Any, case: Case) -> list[Any]:
    """The Torch ops that a strategy lowers, in order: the case's own, and any further pad."""
    names = {*case.op.torch_ops, *Pad.torch_ops}
    return [operation for operation in walk(module.operation) if operation.name in names]


def constants_of(listed: Any) -> list[int] | None:
    """The numbers of a Torch list; None unless all are constants."""
    if producer(listed) != "torch.prim.ListConstruct":
        return None
    items = list(listed.owner.operands)
    if any(producer(item) != "torch.constant.int" for item in items):
        return None
    return [item.owner.attributes["value"].value for item in items]
