"""PyTorch eager's reflection pad as formulas. A test holds them to the installed torch."""

from dataclasses import dataclass

import z3

from padconform.prove.terms import Indices, Term


@dataclass(frozen=True)
class Eager:
    #: In PyTorch's order. Each is a number or a term.
    amounts: Indices
    #: Of one or two axes more than the pad has.
    shape: Indices
    #: Whether a crop may leave nothing of one axis, if something is left of another.
    may_empty: bool

    @property
    def _sides(self) -> list[tuple[Term, Term]]:
        padded = list(zip(self.amounts[-2::-2], self.amounts[::-2], strict=True))
        return [(0, 0)] * (len(self.shape) - len(padded)) + padded

    @property
    def output_shape(self) -> Indices:
        return [size + sum(side) for size, side in zip(self.shape, self._sides, strict=True)]

    @property
    def accepts(self) -> Term:
        dims = len(self.amounts) // 2
        batched = len(self.shape) == dims + 2
        padded = zip(self.shape[-dims:], self._sides[-dims:], strict=True)
        left = self.output_shape[-dims:]
        return z3.And(
            *(size > 0 for size in self.shape[batched:]),
            *(size > amount for size, side in padded for amount in side),
            *(size >= (0 if self.may_empty else 1) for size in left),
            z3.Or([size > 0 for size in left]),
        )

    def source(self, indices: Indices) -> Indices:
        """The input index that an output index holds."""
        found = []
        for index, size, (low, _) in zip(indices, self.shape, self._sides, strict=True):
            at = index - low
            found.append(z3.If(at < 0, -at, z3.If(at < size, at, 2 * (size - 1) - at)))
        return found
