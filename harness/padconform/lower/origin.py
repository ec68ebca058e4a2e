"""Finds and describes pads in IR, and tags the pad under test with a named MLIR location."""

from typing import Any, Final

from torch_mlir import ir

from padconform.ops.pad import Pad
from padconform.rewrite.modes import CIRCULAR, REFLECT, REPLICATE
from padconform.support.passes import producer, walk
from padconform.values.case import Case

_NAME: Final = "padconform.subject"


def pad_location() -> Any:
    """Return the location that marks the pad. MLIR's rewrites pass it on to replacement ops."""
    return ir.Location.name(_NAME)


def ops_from_pad(module: Any) -> list[Any]:
    return [operation for operation in walk(module.operation) if _NAME in str(operation.location)]


def undecomposed_ops(module: Any, case: Case) -> list[Any]:
    """Return the undecomposed Torch ops to lower, in order: the one under test, and other pads."""
    # `case` is the test's program. `other_mode` means that its op is a pad that does not reflect.
    any_mode = ["torch.aten.pad"] if case.op.other_mode else []
    names = {*case.op.torch_ops, *Pad.torch_ops, *any_mode}
    return [op for op in walk(module.operation) if op.name in names or is_reflection(op)]


def is_reflection(operation: Any) -> bool:
    if operation.name != "torch.aten.pad":
        return operation.name in Pad.torch_ops
    return _mode_of(operation) == REFLECT


def _mode_of(pad: Any) -> str:
    """Return the mode of a `torch.aten.pad`, or "" if it is no constant."""
    mode = pad.operands[2]
    return mode.owner.attributes["value"].value if producer(mode) == "torch.constant.str" else ""


def items_of(torch_list: Any) -> list[Any] | None:
    """Return the items of a Torch list, or None if it is not built by `prim.ListConstruct`.

    Each constant is given as its number, and any other item as its value.
    """
    if producer(torch_list) != "torch.prim.ListConstruct":
        return None
    return [
        item.owner.attributes["value"].value if producer(item) == "torch.constant.int" else item
        for item in torch_list.owner.operands
    ]


def constants_of(torch_list: Any) -> list[int] | None:
    """Return the numbers of a Torch list, or None unless all are constants."""
    items = items_of(torch_list)
    return items if items is not None and all(isinstance(item, int) for item in items) else None


def pad_in_words(pad: Any) -> str:
    """Describe a pad in a "no lowering" error. Known faults are recognised by this wording."""
    if pad.name == "torch.aten.pad" and _mode_of(pad) in (CIRCULAR, REPLICATE):
        is_computed = constants_of(pad.operands[1]) is None
        return f"a {_mode_of(pad)} pad{' whose amounts are not constants' if is_computed else ''}"
    amounts = constants_of(pad.operands[1]) if len(pad.operands) > 1 else None
    if amounts and len(amounts) > 6 and pad.name == "torch.aten.pad":
        return "a reflection pad of over three axes"
    computed = amounts is None or pad.name == "torch.aten.pad"
    return "a pad whose amounts are not constants" if computed else str(pad.name)


def name_of(operation: Any) -> str:
    """Return an op's name, even if torch-mlir does not know it and wraps it in `torch.operator`."""
    wrapped = operation.name == "torch.operator"
    return str(operation.attributes["name"].value if wrapped else operation.name)
