"""Chooses the strategy (pad lowering) that torch-mlir should ship. The baseline is its current one.

The pass/fail matrix has a `Sheet` for each rank of pad, on all tests or only on the realistic
(model-like) pads. A `Square` holds one strategy's tests in one column, which is one backend and
IREE release. Each column is judged by itself. If a zero pad "shares" a failure, the same test fails
with zero padding too, so the reflection is not the cause.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from statistics import geometric_mean
from typing import Final

from padconform.lower.routes import recipe_of
from padconform.report.matrix import Matrix, Sheet, Square, in_row_order
from padconform.runs.costs import Costs
from padconform.values.cell import BASELINE_STRATEGY
from padconform.values.result import Result
from padconform.values.verdict import Culprit

#: A lowering must have run this many realistic pads beside the baseline.
MIN_PADS: Final = 20
#: A smaller gain in run time is not worth choosing a lowering for.
_MIN_SPEEDUP: Final = 1.1


@dataclass(frozen=True)
class ColumnComparison:
    """Two strategies in one column, on the tests that both ran. `ours` is being judged."""

    sheet: Sheet
    square: Square
    ours: list[Result]
    theirs: list[Result]
    #: Whether our strategy ran every test that the other did.
    is_complete: bool

    @property
    def is_worse(self) -> bool:
        """Whether it passes fewer, or gives more wrong values that a zero pad does not share."""
        ours, theirs = self.ours, self.theirs
        return _failed(ours) > _failed(theirs) or len(_wrong(ours)) > len(_wrong(theirs))

    @property
    def is_better(self) -> bool:
        """Whether it is not worse and fails less, ignoring failures that a zero pad shares."""
        pairs = zip(self.ours, self.theirs, strict=True)
        gain = sum(
            other.outcome.failed - own.outcome.failed
            for own, other in pairs
            if not other.zero_pad_fails_too
        )
        return not self.is_worse and gain > 0

    @property
    def is_flawless(self) -> bool:
        """Whether it ran every test, and failed only those that fail with a zero pad too."""
        failures = (result.outcome.failed and not result.zero_pad_fails_too for result in self.ours)
        return self.is_complete and not any(failures)


@dataclass(frozen=True)
class Comparison:
    """One strategy against another, in every column that has both."""

    strategy: str
    columns: list[ColumnComparison]
    #: Its wrong values on realistic pads, but for those that a zero pad shares.
    wrong: list[Result]

    @property
    def realistic(self) -> list[ColumnComparison]:
        return [column for column in self.columns if column.sheet.realistic]

    @property
    def worse(self) -> list[ColumnComparison]:
        return [column for column in self.columns if column.is_worse]

    @property
    def pads(self) -> int:
        return len({result.case for column in self.realistic for result in column.ours})

    @property
    def flawless_columns(self) -> int:
        return sum(column.is_flawless for column in self.realistic)

    @property
    def helps_realistic_pads(self) -> bool:
        """Whether it is better in some column of realistic pads, and worse or wrong in none."""
        columns = self.realistic
        harms = self.wrong or any(column.is_worse for column in columns)
        return not harms and self.pads >= MIN_PADS and any(column.is_better for column in columns)


class Obstacle(Enum):
    """Why a run recommends no single lowering."""

    PARTIAL = auto()
    NO_BASELINE = auto()
    TOO_FEW_PADS = auto()
    NONE_BETTER = auto()
    TIE = auto()


@dataclass(frozen=True)
class Recommendation:
    #: The lowerings that do best. There are several only in a tie.
    best: list[str] = field(default_factory=list)
    obstacle: Obstacle | None = None
    #: Each candidate against the baseline.
    candidates: list[Comparison] = field(default_factory=list)
    #: Those that did as well as the recommended one, but that `padconform bench` found slower.
    slower: list[str] = field(default_factory=list)

    @property
    def strategy(self) -> str | None:
        return None if self.obstacle else self.best[0]


def recommend(matrix: Matrix, costs: Costs | None = None) -> Recommendation:
    """Pick the lowering that helps realistic pads and is nowhere worse than the baseline.

    Of several, prefer the most flawless columns, then those that no rival beats, then the fastest.
    """
    names = in_row_order(square.strategy for square in _realistic_squares(matrix))
    if names and BASELINE_STRATEGY not in names:
        return Recommendation(obstacle=Obstacle.NO_BASELINE)
    # A name with no `lowering` selects only an importer and passes, so it is no candidate.
    candidates = [compare(matrix, name) for name in names if recipe_of(name).lowering]
    if all(candidate.pads < MIN_PADS for candidate in candidates):
        return Recommendation([], Obstacle.TOO_FEW_PADS, candidates)
    eligible = [
        candidate
        for candidate in candidates
        if candidate.helps_realistic_pads and not candidate.worse
    ]
    if not eligible:
        if all(column.is_flawless for column in compare(matrix, BASELINE_STRATEGY).realistic):
            return Recommendation([BASELINE_STRATEGY], None, candidates)
        return Recommendation([], Obstacle.NONE_BETTER, candidates)
    top_score = max(candidate.flawless_columns for candidate in eligible)
    tied = [candidate.strategy for candidate in eligible if candidate.flawless_columns == top_score]
    unbeaten = [
        name for name in tied if not any(compare(matrix, name, rival).worse for rival in tied)
    ] or tied
    best = _fastest(unbeaten, costs)
    slower = [name for name in unbeaten if name not in best]
    return Recommendation(best, Obstacle.TIE if len(best) > 1 else None, candidates, slower)


def compare(matrix: Matrix, strategy: str, other: str = BASELINE_STRATEGY) -> Comparison:
    squares = (square for square in _realistic_squares(matrix) if square.strategy == strategy)
    wrong = {result.id: result for square in squares for result in _wrong(square.results)}
    return Comparison(strategy, list(_columns(matrix, strategy, other)), list(wrong.values()))


def _realistic_squares(matrix: Matrix) -> list[Square]:
    return [square for sheet in matrix.sheets if sheet.realistic for square in sheet.squares]


def _columns(matrix: Matrix, strategy: str, other: str) -> Iterator[ColumnComparison]:
    for sheet in matrix.sheets:
        for grid in sheet.grids:
            rows = (grid.rows.get(strategy, ()), grid.rows.get(other, ()))
            for square, rival in zip(*rows, strict=False):
                if not (square and rival and square.column.devices):
                    continue
                ours, theirs = _by_case(square), _by_case(rival)
                if common := [key for key in theirs if key in ours]:
                    left, right = ([tests[key] for key in common] for tests in (ours, theirs))
                    yield ColumnComparison(sheet, square, left, right, len(common) == len(theirs))


def _by_case(square: Square) -> dict[object, Result]:
    """Index passes and failures by program and MLIR transform, omitting the machine's faults."""
    comparable = (
        result for result in square.passed_or_failed if result.culprit is not Culprit.MACHINE
    )
    return {(result.case, result.schedule): result for result in comparable}


def _failed(results: Sequence[Result]) -> int:
    return sum(result.outcome.failed for result in results)


def _wrong(results: Sequence[Result]) -> list[Result]:
    """Keep the wrong answers that come with no error (`silent`), unless a zero pad shares them."""
    return [result for result in results if result.outcome.silent and not result.zero_pad_fails_too]


def _fastest(names: list[str], costs: Costs | None) -> list[str]:
    """Keep the strategies near the fastest on bare pads, or all if no pad was timed under each."""
    timed = {name: costs.over_zero_pad(name, in_layer=False) if costs else {} for name in names}
    if not (common := set.intersection(*map(set, timed.values()))):
        return names
    means = {name: geometric_mean(timed[name][case] for case in common) for name in names}
    return [name for name in names if means[name] < _MIN_SPEEDUP * min(means.values())]
