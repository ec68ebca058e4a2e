"""PyTorch eager's reflection pad as z3 formulas. A test checks them against the installed torch."""

from dataclasses import dataclass

import z3

from padconform.prove.terms import Indices, Term


@dataclass(frozen=True)
class Eager:
    #: The pad amounts in PyTorch's order. Each is a number or a z3 term.
    amounts: Indices
    #: The input's shape, which has one or two axes more than the pad.
    shape: Indices
    #: Whether a negative pad may empty one padded axis, provided that another stays non-empty.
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
        """The condition under which eager accepts the input."""
        dims = len(self.amounts) // 2
        batched = len(self.shape) == dims + 2
        padded = zip(self.shape[-dims:], self._sides[-dims:], strict=True)
        output_sizes = self.output_shape[-dims:]
        return z3.And(
            *(size > 0 for size in self.shape[batched:]),
            *(size > amount for size, side in padded for amount in side),
            *(size >= (0 if self.may_empty else 1) for size in output_sizes),
            z3.Or([size > 0 for size in output_sizes]),
        )

    def source(self, indices: Indices) -> Indices:
        """Return the input index whose element belongs at this output index."""
        source_indices = []
        for index, size, (low, _) in zip(indices, self.shape, self._sides, strict=True):
            offset = index - low
            source_indices.append(
                z3.If(offset < 0, -offset, z3.If(offset < size, offset, 2 * (size - 1) - offset))
            )
        return source_indices
