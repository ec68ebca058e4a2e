"""Turns the guards of an export into assertions, which survive compilation.

A guard is a condition on the sizes of the inputs, under which the traced graph is right.
`program.module()` checks each one, but they are not in the graph, so no importer sees them.
"""

import ast
import math
import operator
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final

import torch
from torch import fx
from torch.export import ExportedProgram
from torch.export.graph_signature import InputKind
from torch.utils import _pytree as pytree

from padconform.rewrite.pytorch import amounts
from padconform.rewrite.pytorch.nodes import Inserter, Size, aten, value_of

#: Begins the message of each assertion, as it begins torch's own error.
FAILED: Final = "Guard failed: "
_ARITHMETIC: Final[dict[type, Callable[..., Size]]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: amounts.OF_INTEGERS[operator.mod],
}
_OF_INTEGERS: Final = {
    "max": amounts.OF_INTEGERS[torch.sym_max],
    "min": amounts.OF_INTEGERS[torch.sym_min],
    "abs": amounts.OF_INTEGERS[operator.abs],
}
_OF_A_FRACTION: Final = {
    "math.floor": amounts.OF_A_FRACTION[math.floor],
    "math.ceil": amounts.OF_A_FRACTION[math.ceil],
    "math.trunc": amounts.OF_A_FRACTION[math.trunc],
    "int": amounts.OF_A_FRACTION[math.trunc],
}


class _Unsupported(Exception):
    """A guard is more than arithmetic on the integer sizes of inputs."""


def guards_of(program: ExportedProgram) -> list[str]:
    """Return the guards that tracing added and the graph does not assert, as Python source."""
    assertions = program.graph.find_nodes(op="call_function", target=aten._assert_scalar.default)
    asserted = {node.args[1] for node in assertions}
    guards = dict.fromkeys(program._guards_code)
    return [code for code in guards if FAILED + readable(code) not in asserted]


def readable(code: str) -> str:
    """Write `L['x'].size()[2]` as `x.size()[2]`, as torch does in its error message."""

    class Names(ast.NodeTransformer):
        def visit_Subscript(self, node: ast.Subscript) -> Any:
            if ast.unparse(node.value) == "L" and isinstance(node.slice, ast.Constant):
                return ast.Name(str(node.slice.value))
            return self.generic_visit(node)

    return ast.unparse(Names().visit(ast.parse(code, mode="eval")))


def assert_guards(program: ExportedProgram, graph: fx.Graph) -> list[str]:
    """Assert the guards at the top of `graph`, the program's copy. Return the unsupported ones."""
    if not (guards := guards_of(program)):
        return []
    inputs = {f"L{pytree.keystr(path)}": node for path, node in _inputs(program, graph).items()}
    inserter = Inserter(next(node for node in graph.nodes if node.op != "placeholder"))
    unasserted = []
    for code in guards:
        holds = None
        with suppress(_Unsupported):
            holds = _Translator(inserter, inputs).truth(ast.parse(code, mode="eval").body)
        # torch gives two sizes that it has seen to be equal one symbol, and their difference is 0.
        if isinstance(holds, fx.Proxy):
            inserter.require(operator.gt(holds, 0), FAILED + readable(code))
        else:
            unasserted.append(readable(code))
    return unasserted


def _inputs(program: ExportedProgram, graph: fx.Graph) -> dict[pytree.KeyPath, fx.Node]:
    """Return the placeholders of the user's inputs, by their paths from the arguments' names."""
    specs = program.graph_signature.input_specs
    placeholders = zip(graph.find_nodes(op="placeholder"), specs, strict=True)
    nodes = [node for node, spec in placeholders if spec.kind is InputKind.USER_INPUT]
    args, kwargs = pytree.tree_unflatten(nodes, program.call_spec.in_spec)
    signature = program.module_call_graph[0].signature
    names = signature.forward_arg_names if signature else None
    named = (
        dict(zip(names or [f"arg{index}" for index in range(len(args))], args, strict=False))
        | kwargs
    )
    return dict(pytree.tree_leaves_with_path(named))


class _Translator:
    """Adds the nodes that compute a guard. Booleans are 1 or 0: torch-mlir has no `or`."""

    def __init__(self, inserter: Inserter, inputs: dict[str, fx.Node]) -> None:
        self._inserter, self._inputs = inserter, inputs

    def truth(self, node: ast.expr) -> Size:
        match node:
            case ast.BoolOp(ast.And(), values):
                return math.prod(map(self.truth, values))
            case ast.BoolOp(ast.Or(), values):
                return 1 - math.prod(1 - self.truth(value) for value in values)
            case ast.UnaryOp(ast.Not(), operand):
                return 1 - self.truth(operand)
            case ast.Compare(left, [comparison], [right]):
                return _compared(comparison, self._integer(left) - self._integer(right))
        raise _Unsupported

    def _integer(self, node: ast.expr) -> Size:
        match node:
            case ast.Constant(int(number)):
                return number
            case ast.UnaryOp(ast.USub(), operand):
                return 0 - self._integer(operand)
            case ast.BinOp(left, ast.FloorDiv() | ast.Mod() as operation, right):
                return _ARITHMETIC[type(operation)](self._integer(left), self._divisor(right))
            case ast.BinOp(left, operation, right) if type(operation) in _ARITHMETIC:
                return _ARITHMETIC[type(operation)](self._integer(left), self._integer(right))
            case ast.Call(function, [ast.BinOp(numerator, ast.Div(), denominator)]) if (
                ast.unparse(function) in _OF_A_FRACTION
            ):
                rounded = _OF_A_FRACTION[ast.unparse(function)]
                return rounded(self._integer(numerator), self._divisor(denominator))
            case ast.Call(ast.Name(name), [*operands]) if (
                name in _OF_INTEGERS and len(operands) < 3
            ):
                return _OF_INTEGERS[name](*map(self._integer, operands))
            case ast.Subscript(
                ast.Call(ast.Attribute(tensor, "size"), []), ast.Constant(int(axis))
            ):
                return self._inserter.size_of(self._inserter.proxy(self._input(tensor)), axis)
        if isinstance(value_of(placeholder := self._input(node)), int | torch.SymInt):
            return self._inserter.size(placeholder)
        raise _Unsupported

    def _divisor(self, node: ast.expr) -> Size:
        """Translate a divisor, and assert that it is not 0, which would crash compiled code."""
        divisor = self._integer(node)
        self._inserter.require(_compared(ast.NotEq(), divisor) > 0, f"{FAILED}division by zero")
        return divisor

    def _input(self, node: ast.expr) -> fx.Node:
        source = ast.unparse(node)
        # A guard indexes into `*args` and `**kwargs`, where the program names each item.
        flattened = re.sub(r"^L\['(\w+)'\]\[(\d+)\]", r"L['\1_\2']", source)
        for name in (source, flattened, re.sub(r"^L\['\w+'\](?=\[')", "L", source)):
            if name in self._inputs:
                return self._inputs[name]
        raise _Unsupported


def _compared(comparison: ast.cmpop, difference: Size) -> Size:
    """Return 1 if `difference` compares that way with 0, and otherwise 0, by arithmetic alone."""

    def nonnegative(number: Size) -> Size:
        return 1 + number // amounts.HUGE

    match comparison:
        case ast.GtE() | ast.Gt():
            return nonnegative(difference - int(isinstance(comparison, ast.Gt)))
        case ast.LtE() | ast.Lt():
            return nonnegative(0 - difference - int(isinstance(comparison, ast.Lt)))
        case ast.Eq():
            return nonnegative(difference) * nonnegative(0 - difference)
        case ast.NotEq():
            return 1 - nonnegative(difference) * nonnegative(0 - difference)
    raise _Unsupported
