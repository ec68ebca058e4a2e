"""Torch IR to linalg under one strategy, confirmed in the IR that comes out."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import Any, Final

from torch_mlir import ir
from torch_mlir.dialects import func, tensor
from torch_mlir.passmanager import PassManager

from padconform.lower import guarded
from padconform.lower.build import Value
from padconform.lower.loading import own_ir_fault, running
from padconform.lower.origin import constants_of, subject_location, subject_ops, whole_ops
from padconform.lower.strategy import Strategy, marks
from padconform.ops import op_types
from padconform.support import passes
from padconform.support.pipelines import CONTRACT, TO_LINALG
from padconform.values.case import Case
from padconform.values.neighbours import AFTER
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped

_LEFT_OVER: Final = ("'torch.constant", "'torch.prim.ListConstruct")


def require_form(case: Case, name: str, strategy: Strategy) -> None:
    if strategy.build and not getattr(strategy, case.op.built_by, None):
        raise Stopped(Outcome.SKIPPED, f"{name} has no form of {case.op.title}")


def convert(module: Any, found: list[Any], case: Case, name: str, strategy: Strategy) -> None:
    """Convert a module that meets the Torch backend contract, in place.

    `found` are the ops that the route made of the op under test.
    """
    if strategy.build and not all(map(is_buildable, found)):
        raise Stopped(Outcome.SKIPPED, f"{name} builds only pads whose amounts are constants")
    for operation in found:
        operation.location = subject_location()
    if strategy.build is None:
        _leave_to_torch_mlir(module, case)
    else:
        substitute(module, found, name, strategy, None if case.entry.is_onnx else case.dims)
    _confirm(module, case, name, strategy)


def _leave_to_torch_mlir(module: Any, case: Case) -> None:
    try:
        passes.run(module, TO_LINALG)
    except Stopped as stopped:
        # MLIR complains of the first Torch op that is left, which is usually just a constant.
        left = whole_ops(module, case) or [
            op for op in passes.walk(module.operation) if op.name == "torch.aten.pad"
        ]
        if not left:
            raise
        computed = not is_buildable(left[0])
        named = computed and f"'{left[0].name}'" in stopped.message
        if named or any(name in stopped.message for name in _LEFT_OVER):
            what = "a pad whose amounts are not constants" if computed else left[0].name
            message = f"no lowering to linalg for {what}\n{stopped.message}"
            raise Stopped(Outcome.ERROR, message, stopped.log) from None
        raise


def is_buildable(operation: Any) -> bool:
    return len(operation.operands) == 2 and constants_of(operation.operands[1]) is not None


def substitute(
    module: Any, found: list[Any], name: str, strategy: Strategy, dims: int | None
) -> None:
    """Stand a call in for each op while torch-mlir lowers the rest, then supply its body.

    `dims` is how many axes eager was asked to pad. With None, a pad of any rank is valid.

    Casts between Torch and builtin tensors around hand-built IR would be shorter, but the
    backend pipeline rejects them once the pad has a producer.
    """
    pending = {}
    for number, operation in enumerate(found):
        symbol = f"subject_{number}"
        source, listed = operation.operands
        pending[symbol] = (operation.name, constants_of(listed) or [])
        signature = ([source.type], [operation.result.type])
        with ir.InsertionPoint(module.body):
            callee = func.FuncOp(symbol, signature, visibility="private")
        with ir.InsertionPoint(operation):
            operation.result.replace_all_uses_with(func.CallOp(callee, [source]).result)
        operation.erase()

    expanded = str(PassManager.parse(f"builtin.module({TO_LINALG})"))
    passes.run(module, expanded.removeprefix("builtin.module(").removesuffix(f",{CONTRACT})"))

    for symbol, (op_name, constants) in pending.items():
        callee = ir.SymbolTable(module.operation)[symbol]
        with subject_location(), ir.InsertionPoint(callee.add_entry_block()):
            source, returned = callee.arguments[0], callee.type.results[0]
            op = next(each for each in op_types().values() if op_name in each.torch_ops)
            with running(name, getattr(strategy, op.built_by)):
                result = op.emit(
                    _Builder(strategy, returned, dims is None), source, constants, dims or 0
                )
                func.ReturnOp([tensor.CastOp(returned, result).result])
    try:
        with passes.diagnosed():
            module.operation.verify()
        passes.run(module, f"inline,symbol-dce,canonicalize,cse,{CONTRACT}")
    except Stopped as stopped:
        raise own_ir_fault(name, stopped.message, stopped.log) from None


@dataclass(frozen=True)
class _Builder:
    strategy: Strategy
    result_type: Any
    any_rank: bool

    def reflect(self, source: Value, pad: Sequence[int]) -> Value:
        assert self.strategy.build
        # torch.export lets some ranks through.
        if not self.any_rank and source.type.rank - len(pad) // 2 not in (1, 2):
            return guarded.refuse_rank(source, self.result_type)
        return guarded.reflect(self.strategy.build, source, pad)

    def reverse(self, source: Value, axes: Set[int]) -> Value:
        assert self.strategy.flip
        return self.strategy.flip(source, axes)


def _confirm(module: Any, case: Case, name: str, strategy: Strategy) -> None:
    present = marks(subject_ops(module))
    faults = [f"holds {mark}" for mark in sorted(present & set(strategy.forbids))]
    output = ir.SymbolTable(module.operation)["main"].type.results[0]
    if case.op.mirrors(case.shape) and 0 not in output.shape:
        lacking = [f"lacks {mark}" for mark in sorted(set(strategy.requires) - present)]
        if not present:
            lacking.append("holds nothing that came of the op")
        if lacking and not faults and any(AFTER[each].drops for each in case.after):
            raise Stopped(
                Outcome.SKIPPED, "an op after the pad drops its border, so the pad was folded away"
            )
        faults += lacking
    if faults:
        raise own_ir_fault(name, f"the IR is not {name}: it {', '.join(faults)}", str(module))
