"""Tensors as z3 sees them: a shape, and a function from an index to an element."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import z3

#: A z3 integer, or for an i1 a z3 boolean. A float is an integer about which nothing is known.
Term: TypeAlias = Any
Indices = Sequence[Term]


class NotModelled(Exception):
    """The IR holds something that the prover has no semantics for. The message names it."""


@dataclass(frozen=True)
class TensorTerm:
    shape: Indices
    #: Gives the element at an index, or an arbitrary value if the index is not `inside`.
    at: Callable[[Indices], Term]
    #: An optional bounds test, equivalent to comparing with `shape` but easier for z3.
    holds: Callable[[Indices], Term] | None = None

    def inside(self, indices: Indices) -> Term:
        return self.holds(indices) if self.holds else within(indices, self.shape)


def within(indices: Indices, shape: Indices) -> Term:
    return z3.And(
        [z3.And(index >= 0, index < size) for index, size in zip(indices, shape, strict=True)]
    )


def same(left: Indices, right: Indices) -> Term:
    return z3.And([one == other for one, other in zip(left, right, strict=True)])


def fresh(count: int) -> list[Term]:
    return [z3.FreshInt("index") for _ in range(count)]


def unknown_tensor(shape: Indices, boolean: bool = False) -> TensorTerm:
    """Return a tensor of arbitrary elements, so a proof about it holds whatever they are."""
    sort = z3.BoolSort() if boolean else z3.IntSort()
    element = z3.FreshFunction(*[z3.IntSort()] * len(shape), sort)
    return TensorTerm(shape, lambda indices: element(*indices))


def choose(condition: Term, yes: Term | TensorTerm, no: Term | TensorTerm) -> Term | TensorTerm:
    if not isinstance(yes, TensorTerm):
        return z3.If(condition, yes, no)
    shape = [
        z3.If(condition, yes_size, no_size)
        for yes_size, no_size in zip(yes.shape, no.shape, strict=True)
    ]
    return TensorTerm(shape, lambda indices: z3.If(condition, yes.at(indices), no.at(indices)))


def smaller(left: Term, right: Term) -> Term:
    return z3.If(left < right, left, right)


def larger(left: Term, right: Term) -> Term:
    return z3.If(left > right, left, right)


def floor_divide(left: Term, right: Term) -> Term:
    """Divide, rounding down. z3's own division instead keeps the remainder non-negative."""
    return z3.If(right > 0, left / right, -left / -right)
