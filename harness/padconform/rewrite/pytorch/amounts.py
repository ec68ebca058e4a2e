"""Rewrites ("respells") size arithmetic that torch-mlir cannot handle as equivalent integer ops."""

import math
import operator
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Final

import sympy
import torch
from torch import fx

from padconform.rewrite.pytorch.nodes import Inserter, Size, aten, value_of

#: Above any size. Floor division by it gives -1 for a negative number, and 0 for any other.
HUGE: Final = 2**40
_ITEM_OPS: Final = (aten.item.default, aten._local_scalar_dense.default)
_SYMBOLIC: Final = (torch.SymInt, torch.SymFloat, torch.SymBool)


def scalar_ancestors(nodes: Iterable[Any]) -> set[fx.Node]:
    """Return the scalar nodes among these, and the scalar nodes that they are computed from."""
    ancestors: set[fx.Node] = set()
    pending = [node for node in nodes if isinstance(node, fx.Node)]
    while pending:
        node = pending.pop()
        if node not in ancestors and isinstance(value_of(node), _SYMBOLIC):
            ancestors.add(node)
            pending += node.all_input_nodes
    return ancestors


def negative_part(number: Size) -> Size:
    """Return `min(number, 0)`, in ops that torch-mlir lowers."""
    return number * (number // HUGE) * -1


def _as_integer(inserter: Inserter, operand: Any) -> Size | None:
    """Return `operand` as a `Size` if it is an integer, even one that is written as a float."""
    if isinstance(operand, fx.Node) and operand.target is torch.sym_float:
        operand = operand.args[0]
    value = value_of(operand)
    is_whole = isinstance(value, int | torch.SymInt) or (
        isinstance(value, float) and value % 1 == 0
    )
    return inserter.size(operand) if is_whole else None


def _as_fraction(inserter: Inserter, formula: Any) -> tuple[Size, Size] | None:
    """Return the numerator and denominator of `a / b`, with any integers added or subtracted.

    Return None for a longer formula, which may round differently.
    """
    if not isinstance(formula, fx.Node) or len(formula.args) != 2:
        return None
    left, right = (_as_integer(inserter, side) for side in formula.args)
    if formula.target is operator.truediv and left is not None and right is not None:
        return left, right
    if formula.target in (operator.add, operator.sub):
        if right is not None and (first := _as_fraction(inserter, formula.args[0])):
            return formula.target(first[0], right * first[1]), first[1]
        if left is not None and (second := _as_fraction(inserter, formula.args[1])):
            return formula.target(left * second[1], second[0]), second[1]
    return None


def _ceiling(numerator: Size, denominator: Size) -> Size:
    return -(-numerator // denominator)


def _toward_zero(numerator: Size, denominator: Size) -> Size:
    floor, ceiling = numerator // denominator, _ceiling(numerator, denominator)
    return floor - negative_part(floor) + negative_part(ceiling)


#: Replacements for ops on integers, and for ops that round `numerator / denominator`.
OF_INTEGERS: Final[dict[object, Callable[..., Size]]] = {
    operator.mod: lambda a, b: a - a // b * b,
    operator.abs: lambda a: a - 2 * negative_part(a),
    torch.sym_max: lambda a, b: a - negative_part(a - b),
    torch.sym_min: lambda a, b: b + negative_part(a - b),
}
OF_A_FRACTION: Final[dict[object, Callable[..., Size]]] = {
    math.floor: operator.floordiv,
    math.ceil: _ceiling,
    math.trunc: _toward_zero,
    torch.sym_int: _toward_zero,
}


def respell(graph: fx.Graph, amounts: Iterable[Any]) -> None:
    """Rewrite the arithmetic behind these pad amounts, and the export's assertions on them."""
    ancestors = scalar_ancestors(amounts)
    if not ancestors:
        return
    for assertion in graph.find_nodes(op="call_function", target=aten._assert_scalar.default):
        if not ancestors.isdisjoint(asserted := scalar_ancestors(assertion.args)):
            ancestors |= asserted
            _split_assertion(assertion)
    for node in [node for node in graph.nodes if node in ancestors]:
        inserter, operands = Inserter(node), None
        if node.target in _ITEM_OPS:
            _compute_before_reading(inserter, node)
        elif node.target in OF_A_FRACTION:
            operands = _as_fraction(inserter, node.args[0])
        elif node.target in OF_INTEGERS and isinstance(value_of(node), torch.SymInt):
            operands = tuple(map(inserter.size, node.args))
        replacement = operands and (OF_INTEGERS | OF_A_FRACTION)[node.target](*operands)
        if isinstance(replacement, fx.Proxy):
            node.replace_all_uses_with(replacement.node)


def _compute_before_reading(inserter: Inserter, read: Any) -> None:
    """Multiply a tensor by `tensor != 0`, which changes nothing, before `.item()` reads it.

    IREE's Vulkan runtime reuses an earlier call's buffers when it replays a command buffer that
    only copies. It does not do so when the command buffer also computes.
    """
    tensor = inserter.proxy(read.args[0])
    if isinstance(value_of(read), torch.SymInt):
        is_nonzero = inserter.run(aten.ne.Scalar, tensor, 0)
        read.update_arg(0, inserter.run(aten.mul.Tensor, tensor, is_nonzero).node)


def _split_assertion(assertion: Any) -> None:
    """Split an assertion into one for each side of an `and`."""
    inserter, pending = Inserter(assertion), [assertion.args[0]]
    while pending:
        if getattr(condition := pending.pop(), "target", None) is operator.and_:
            pending += reversed(condition.args)
        else:
            inserter.require(inserter.proxy(condition), assertion.args[1])
    if isinstance(value := value_of(assertion.args[0]), torch.SymBool):
        _split_deferred_asserts(value.node.shape_env.deferred_runtime_asserts, value.node.expr)
    assertion.graph.erase_node(assertion)


def _split_deferred_asserts(deferred: dict[Any, list[Any]], condition: Any) -> None:
    """Split the copies of an assertion that torch keeps beside the graph.

    Otherwise `run_decompositions` would restore the unsplit assertion. The original program shares
    this table, which is safe because the conditions stay equivalent.
    """
    for symbol in (
        condition.free_symbols & deferred.keys() if isinstance(condition, sympy.And) else ()
    ):
        deferred[symbol] = [
            replace(assertion, expr=part)
            for assertion in deferred[symbol]
            for part in sympy.And.make_args(assertion.expr)
        ]
