"""Models affine maps, and the ops that apply one, as z3 terms. `@models_op` registers an op."""

import operator
from collections.abc import Callable
from functools import partial, reduce
from typing import Any, Final

import z3
from torch_mlir import ir

from padconform.prove.dialects import models_op
from padconform.prove.machine import Frame
from padconform.prove.terms import Indices, NotModelled, Term, larger, smaller

_BINARY: Final[dict[type, Callable[[Term, Term], Term]]] = {
    ir.AffineAddExpr: operator.add,
    ir.AffineMulExpr: operator.mul,
    ir.AffineModExpr: operator.mod,
    ir.AffineFloorDivExpr: operator.truediv,
    ir.AffineCeilDivExpr: lambda left, right: -(-left / right),
}


def apply(
    indexing: Any, operands: Indices, computed: Callable[[Term], Term] = lambda number: number
) -> list[Term]:
    """Evaluate an affine map on its dimensions, then symbols. `computed` wraps each binary op."""

    def evaluate(expression: Any) -> Term:
        if isinstance(expression, ir.AffineConstantExpr):
            return z3.IntVal(expression.value)
        if isinstance(expression, ir.AffineDimExpr):
            return operands[expression.position]
        if isinstance(expression, ir.AffineSymbolExpr):
            return operands[indexing.n_dims + expression.position]
        left, right = evaluate(expression.lhs), evaluate(expression.rhs)
        divides = not isinstance(expression, ir.AffineAddExpr | ir.AffineMulExpr)
        if divides and not (z3.is_int_value(right) and right.as_long() > 0):
            raise NotModelled("an affine map that divides by other than a positive constant")
        return computed(_BINARY[type(expression)](left, right))

    return list(map(evaluate, indexing.results))


@models_op("affine.apply", "affine.min", "affine.max", attributes=["map"])
def _apply_min_or_max(frame: Frame, op: Any, *operands: Term) -> Term:
    results = apply(op.attributes["map"].value, operands, partial(frame.in_64_bits, op))
    return reduce(larger if op.name == "affine.max" else smaller, results)
