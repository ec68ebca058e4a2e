"""The schema of bench.json: the compile and run times of each strategy (way to lower a pad)."""

from statistics import geometric_mean, quantiles
from typing import Final, Self

import msgspec

from padconform.cells.environment import Environment
from padconform.values.cell import BASELINE_STRATEGY

FORMAT: Final = 1


class Spread(msgspec.Struct, frozen=True):
    """The quartiles of one measurement over the timing rounds."""

    low: float
    median: float
    high: float

    @classmethod
    def of(cls, samples: list[float]) -> Self:
        return cls(*quantiles(samples, n=4, method="inclusive"))

    def __str__(self) -> str:
        return f"{self.median:.2f} ({self.low:.2f} to {self.high:.2f})"


class Cost(msgspec.Struct, frozen=True, kw_only=True):
    """The measurements of one pad under one strategy. It is timed only if its output is right."""

    layer: str
    #: The id of the test program and its input.
    case: str
    strategy: str
    ops: int | None = None
    dispatches: int | None = None
    compile_seconds: float | None = None
    run_seconds: float | None = None
    #: Run time as a multiple of eager's, and of a plain copy of the output.
    over_eager: Spread | None = None
    over_copy: Spread | None = None
    #: Run time over a lower bound: the same module, copying the interior and writing no border.
    over_floor: Spread | None = None
    #: Run time over that of the same program with a zero pad, through torch-mlir's own lowering.
    over_zero_pad: Spread | None = None
    #: Whether the pad was timed with the ops round it, such as its convolution.
    in_layer: bool = False
    #: Why it was not timed.
    failure: str = ""

    def beats(self, other: Self) -> bool:
        """Return whether it is so much faster than `other` that the quartiles do not overlap."""
        ours, theirs = self.over_eager, other.over_eager
        return bool(ours and theirs and ours.high < theirs.low)


class Relative(msgspec.Struct, frozen=True):
    """A strategy's figures as multiples of `BASELINE_STRATEGY`'s, as geometric means."""

    #: How many pads both strategies were timed on.
    layers: int
    #: On how many of them it is faster, and slower, by more than the noise.
    faster: int
    slower: int
    ops: float
    compile_time: float
    run_time: float


class Costs(Environment, frozen=True, kw_only=True):
    format: int = FORMAT
    backend: str
    threads: int
    rounds: int
    command: str
    rows: list[Cost]

    def over_zero_pad(self, strategy: str, in_layer: bool) -> dict[str, float]:
        """Return a strategy's median time over a zero pad's, for each case that was timed."""
        rows = (
            cost for cost in self.rows if (cost.strategy, cost.in_layer) == (strategy, in_layer)
        )
        return {cost.case: cost.over_zero_pad.median for cost in rows if cost.over_zero_pad}

    def relative(self, strategy: str) -> Relative | None:
        """Compare a strategy with the baseline, on the pads timed with no ops round them."""
        timed = {
            (cost.case, cost.strategy): cost
            for cost in self.rows
            if cost.run_seconds and not cost.in_layer
        }
        pairs = [
            (cost, timed[case, BASELINE_STRATEGY])
            for (case, name), cost in timed.items()
            if name == strategy and (case, BASELINE_STRATEGY) in timed
        ]
        if not pairs:
            return None
        means = (
            geometric_mean(getattr(ours, key) / getattr(base, key) for ours, base in pairs)
            for key in ("ops", "compile_seconds", "run_seconds")
        )
        faster = sum(ours.beats(base) for ours, base in pairs)
        slower = sum(base.beats(ours) for ours, base in pairs)
        return Relative(len(pairs), faster, slower, *means)
