"""Works out which slices of the input land where in a reflection pad's output, at any rank."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from torch_mlir.dialects import arith

from padconform.lower.build import Index, Value, add, as_value, sizes_of, subtract


class Run(NamedTuple):
    """Consecutive input elements of one axis, and their place in the output."""

    #: The lowest input index.
    source: Index
    length: Index
    #: The lowest output index.
    target: Index
    reversed: bool


@dataclass(frozen=True)
class Tile:
    """A box of the output, with one `Run` per axis: the interior, a border or a corner."""

    runs: Sequence[Run]

    @property
    def sources(self) -> list[Index]:
        return [run.source for run in self.runs]

    @property
    def lengths(self) -> list[Index]:
        return [run.length for run in self.runs]

    @property
    def targets(self) -> list[Index]:
        return [run.target for run in self.runs]

    @property
    def reversed_axes(self) -> set[int]:
        return {axis for axis, run in enumerate(self.runs) if run.reversed}


class Reflection:
    """A pad to build. No amount is negative, and each is less than its axis's size.

    padconform emits the run-time guards before the pad's IR, and the crop for negative pads
    after it. An amount is an int, unless the `Strategy` (the lowering) sets `run_time_amounts`.
    """

    def __init__(self, source: Value, low: Sequence[Index], high: Sequence[Index]) -> None:
        #: The input tensor.
        self.source = source
        #: The amounts, one per axis of the input, first axis first.
        self.low, self.high = low, high
        self.sizes = sizes_of(source)
        self.padded_sizes = [
            add(size, add(before, after))
            for size, before, after in zip(self.sizes, low, high, strict=True)
        ]

    def runs(self, axis: int) -> list[Run]:
        """Return the runs of one axis, in output order.

        A border whose amount is known only at run time includes the edge element. So it is never
        empty, which IREE's GPU runtimes refuse, and it shares that one element with the interior.
        """
        size, low, high = self.sizes[axis], self.low[axis], self.high[axis]
        runs = [Run(0, size, low, reversed=False)]
        if not isinstance(low, int):
            runs.insert(0, Run(0, add(low, 1), 0, reversed=True))
        elif low:
            runs.insert(0, Run(1, low, 0, reversed=True))
        if not isinstance(high, int):
            edge = add(size, -1)
            runs.append(Run(subtract(edge, high), add(high, 1), add(edge, low), reversed=True))
        elif high:
            runs.append(Run(add(size, -high - 1), high, add(size, low), reversed=True))
        return runs

    def tiles(self) -> Iterator[Tile]:
        """Return the tiles that cover the output. With constant amounts they are disjoint."""
        return map(Tile, product(*map(self.runs, range(len(self.sizes)))))

    def source_indices(self, indices: Sequence[Value]) -> list[Value]:
        """Emit the input index that an output index reads."""
        input_indices = []
        for index, size, low, high in zip(indices, self.sizes, self.low, self.high, strict=True):
            if not isinstance(low, int) or low:
                shifted = arith.subi(index, as_value(low))
                index = arith.maxsi(shifted, arith.subi(as_value(low), index))
            if not isinstance(high, int) or high:
                index = arith.minsi(index, arith.subi(as_value(add(add(size, size), -2)), index))
            input_indices.append(index)
        return input_indices
