"""Models tensor.collapse_shape and tensor.expand_shape, whose sizes multiply."""

import operator
from functools import reduce
from typing import Any

import z3

from padconform.prove.dialects import models_op
from padconform.prove.dialects.tensor import mixed, typed
from padconform.prove.machine import Frame
from padconform.prove.terms import Indices, TensorTerm, Term, fresh, same


def _reassociation(op: Any) -> list[list[int]]:
    return [[axis.value for axis in group] for group in op.attributes["reassociation"]]


def _collapsed_shape(groups: list[list[int]], shape: Indices) -> list[Term]:
    return [reduce(operator.mul, (shape[axis] for axis in group)) for group in groups]


def _addends(term: Term) -> list[Term]:
    if not z3.is_add(term):
        return [term]
    return [addend for part in term.children() for addend in _addends(part)]


def _guess_divmod(position: Term, size: Term) -> tuple[Term, Term, Term]:
    """Guess a quotient and a remainder from the IR's arithmetic, with the condition that they hold.

    z3 is bad at dividing by a variable. But a position is nearly always written as
    `row * size + column`, and then a proof has only to see that the column is less than the size.
    """
    rows, rest = [], []
    for addend in _addends(position):
        factors = addend.children() if z3.is_mul(addend) else []
        if len(factors) == 2 and any(factor.eq(size) for factor in factors):
            rows.append(factors[factors[0].eq(size)])
        else:
            rest.append(addend)
    row, column = (
        z3.Sum(terms) if len(terms) > 1 else (*terms, z3.IntVal(0))[0] for terms in (rows, rest)
    )
    return row, column, z3.And(column >= 0, column < size)


def _unravelled(frame: Frame, position: Term, sizes: Indices) -> list[Term]:
    """Split a flat position into indices. The first is out of range if the position is."""
    guesses: list[Term] = []
    rest, guess_holds = position, []
    for size in reversed(sizes[1:]):
        rest, column, in_range = _guess_divmod(rest, size)
        guesses.insert(0, column)
        guess_holds.append(in_range)
    exact = fresh(len(sizes))  # The true indices, used wherever the guess does not hold.
    flat = reduce(lambda row, axis: row * sizes[axis] + exact[axis], range(1, len(sizes)), exact[0])
    ranges = [
        z3.And(index >= 0, index < size) for index, size in zip(exact[1:], sizes[1:], strict=True)
    ]
    possible = z3.And([size > 0 for size in sizes[1:]])
    # The frame collects what a proof must check, and the definitions of its fresh variables.
    frame.obligations.definitions.append(z3.Implies(possible, z3.And(flat == position, *ranges)))
    return [
        z3.If(z3.And(guess_holds), guess, index)
        for guess, index in zip([rest, *guesses], exact, strict=True)
    ]


@models_op("tensor.collapse_shape", attributes=["reassociation"])
def _collapse(frame: Frame, op: Any, source: TensorTerm) -> TensorTerm:
    groups = _reassociation(op)

    def source_indices(indices: Indices) -> Indices:
        unravelled = [
            index
            for position, group in zip(indices, groups, strict=True)
            for index in _unravelled(frame, position, [source.shape[axis] for axis in group])
        ]
        return unravelled or [z3.IntVal(0)] * len(source.shape)

    return TensorTerm(  # It takes a shape, the element at an index, and a bounds test.
        [frame.in_64_bits(op, size) for size in _collapsed_shape(groups, source.shape)],
        lambda indices: source.at(source_indices(indices)),
        lambda indices: source.inside(source_indices(indices)),
    )


@models_op("tensor.expand_shape", attributes=["reassociation", "static_output_shape"])
def _expand(frame: Frame, op: Any, source: TensorTerm, *sizes: Term) -> TensorTerm:
    groups, shape = _reassociation(op), mixed(op.attributes["static_output_shape"], iter(sizes))
    frame.require(op, same(_collapsed_shape(groups, shape), source.shape))

    def at(indices: Indices) -> Term:
        return source.at(
            [
                reduce(lambda row, axis: row * shape[axis] + indices[axis], rest, indices[first])
                for first, *rest in groups
            ]
        )

    return typed(frame, op, TensorTerm(shape, at))
