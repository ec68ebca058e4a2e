"""Converts the Torch dialect to the IR that a backend takes, for generated tests and users' models.

A `Recipe` says how. Its `route` gives the passes. Its `lowering` may name a `Strategy`, which is
Python code that emits the pad's IR in place of torch-mlir's own pattern.
"""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from typing import Any

from torch_mlir import ir
from torch_mlir.dialects import arith, func, tensor, torch
from torch_mlir.passmanager import PassManager

from padconform.lower import guarded
from padconform.lower.build import Index, Value
from padconform.lower.loading import running, strategy_fault
from padconform.lower.origin import constants_of, items_of, name_of, pad_location
from padconform.lower.route import Recipe
from padconform.lower.strategy import Strategy
from padconform.ops import op_types
from padconform.support import passes
from padconform.support.pipelines import CONTRACT, TO_LINALG
from padconform.values.op import Form, Op
from padconform.values.stopped import Stopped


def convert(
    module: Any, recipe: Recipe, strategy: Strategy | None, pads: list[Any], dims: int | None
) -> None:
    """Convert a module that meets the Torch backend contract, in place.

    With a strategy, it emits the IR for the ops in `pads`. `dims` is the number of padded axes in
    the PyTorch call. If it is None, as for ONNX, the input's rank is not checked.
    """
    if strategy:
        _substitute(module, pads, recipe.lowering, strategy, dims)
    else:
        passes.run(module, recipe.route.conversion)


def builder_for(op: type[Op] | Op, strategy: Strategy) -> Callable[..., Value] | None:
    """Return the strategy's function that builds this op, or None if it has none."""
    return {Form.REFLECT: strategy.build, Form.REVERSE: strategy.flip, None: None}[op.built_as]


def is_buildable(operation: Any, strategy: Strategy) -> bool:
    """Tell whether the strategy can take this op's amounts, which may have to be constants."""
    read = items_of if strategy.run_time_amounts else constants_of
    return read(operation.operands[1]) is not None


def to_torch_backend(module: Any, recipe: Recipe, from_onnx: bool) -> None:
    """Run the passes between the import and `convert`, in place."""
    if recipe.lowering:
        _expand_remainders(module)
    passes.run(module, recipe.route.to_torch_backend(from_onnx))


def _expand_remainders(module: Any) -> None:
    """Replace `%` on sizes with other ops, since it is imported as an op that does not exist."""
    for operation in list(passes.walk(module.operation)):
        if name_of(operation) == "torch.aten.fmod.int":
            left, right = operation.operands
            with ir.InsertionPoint(operation), operation.location:
                multiple = torch.AtenMulIntOp(torch.AtenFloordivIntOp(left, right), right)
                operation.result.replace_all_uses_with(torch.AtenSubIntOp(left, multiple).result)
            operation.erase()


def _substitute(
    module: Any, pads: list[Any], strategy_name: str, strategy: Strategy, dims: int | None
) -> None:
    """Replace each op with a call while torch-mlir lowers the rest, then build the callee's body.

    Casts between Torch and builtin tensors around hand-built IR would be shorter, but the
    backend pipeline rejects them once the pad has a producer.
    """
    callees = {}
    for index, operation in enumerate(pads):
        symbol = f"subject_{index}"
        items = items_of(operation.operands[1]) or []
        constants = [item if isinstance(item, int) else None for item in items]
        callees[symbol] = (operation.name, constants)
        operands = [operation.operands[0], *(item for item in items if not isinstance(item, int))]
        signature = ([operand.type for operand in operands], [operation.result.type])
        with ir.InsertionPoint(module.body):
            callee = func.FuncOp(symbol, signature, visibility="private")
        with ir.InsertionPoint(operation):
            operation.result.replace_all_uses_with(func.CallOp(callee, operands).result)
        operation.erase()

    # Run the pipeline without its final contract check, until the callees have bodies.
    pipeline = str(PassManager.parse(f"builtin.module({TO_LINALG})"))
    passes.run(module, pipeline.removeprefix("builtin.module(").removesuffix(f",{CONTRACT})"))

    for symbol, (op_name, constants) in callees.items():
        callee = ir.SymbolTable(module.operation)[symbol]
        with pad_location(), ir.InsertionPoint(callee.add_entry_block()):
            (source, *computed), result_type = callee.arguments, callee.type.results[0]
            amounts = (arith.index_cast(ir.IndexType.get(), amount) for amount in computed)
            pad = [next(amounts) if constant is None else constant for constant in constants]
            op = next(op for op in op_types().values() if op_name in op.torch_ops)
            with running(strategy_name, builder_for(op, strategy)):
                result = op.emit(
                    _Emitter(strategy, result_type, dims is None), source, pad, dims or 0
                )
                func.ReturnOp([tensor.CastOp(result_type, result).result])
    try:
        with passes.diagnosed():
            module.operation.verify()
        passes.run(module, f"inline,symbol-dce,canonicalize,cse,{CONTRACT}")
    except Stopped as stopped:
        raise strategy_fault(strategy_name, stopped.message, stopped.log) from None


@dataclass(frozen=True)
class _Emitter:
    """Gives `Op.emit` the strategy's pad, wrapped in eager's input checks, and its flip."""

    strategy: Strategy
    result_type: Any
    any_rank: bool

    def reflect(self, source: Value, pad: Sequence[Index]) -> Value:
        # torch.export accepts some input ranks that eager refuses.
        if not self.any_rank and source.type.rank - len(pad) // 2 not in (1, 2):
            return guarded.refuse_rank(source, self.result_type)
        return guarded.reflect(self.strategy.build, source, pad)

    def reverse(self, source: Value, axes: Set[int]) -> Value:
        assert self.strategy.flip
        return self.strategy.flip(source, axes)
