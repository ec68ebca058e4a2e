"""The pass/fail matrix: strategies (ways to lower a pad) against targets and IREE releases.

A `Square` holds one strategy's tests in one column, a `Grid` is a table of squares, and a `Sheet`
has the grids for one rank of pad. "Realistic" pads resemble those in real models.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Final

from padconform.lower.routes import routes
from padconform.report.tally import ordered
from padconform.runs.grouping import group
from padconform.runs.run import device_kind_of, devices_of, releases_of
from padconform.values.cell import BASELINE_STRATEGY, CHALLENGER, ON_DEVICE, STAND_INS, TENSOR_PAD
from padconform.values.op import Entry
from padconform.values.result import DeviceKind, Result
from padconform.values.verdict import Outcome

#: The two lowerings that the matrix is about. Their rows come first.
COMPARED: Final = (BASELINE_STRATEGY, CHALLENGER)
#: The main columns, each with its default backend.
TARGETS: Final = {"CPU": "iree-cpu", "Vulkan": "iree-vulkan", "CUDA": "iree-cuda"}
#: In place of a rank, for a case that is no reflection pad.
OTHER_OPS: Final = "other"
_FIRST_RANK: Final = "2d"


class SquareStatus(StrEnum):
    """A square's overall status: the worst outcome among its tests."""

    WRONG = "wrong"
    ERROR = "error"
    #: Each failure also occurs with zero padding, so the reflection is not the cause.
    SHARED = "shared"
    PASS = "pass"
    NOT_RUN = "not-run"


@dataclass(frozen=True)
class Column:
    """One backend on one IREE release."""

    backend: str
    #: CPU, Vulkan or CUDA for a main column; otherwise the backend's name.
    target: str
    release: str
    #: What executed its tests. It is empty if they could only be compiled.
    devices: tuple[str, ...]
    device_kind: DeviceKind
    #: Whether it is in a per-release grid, and so holds only tests pinned to an IREE release.
    of_releases: bool = False


@dataclass(frozen=True)
class Square:
    strategy: str
    column: Column
    results: Sequence[Result]

    @cached_property
    def passed_or_failed(self) -> list[Result]:
        """The tests that passed or failed."""
        return [result for result in self.results if result.outcome.passed_or_failed]

    @property
    def passed(self) -> int:
        return self.count(Outcome.PASS)

    def count(self, outcome: Outcome) -> int:
        return sum(result.outcome is outcome for result in self.results)

    def failures(self, silent: bool, shared: bool = False) -> list[Result]:
        """Return the failures, filtered on being silent and on occurring with a zero pad too."""
        return [
            result
            for result in self.passed_or_failed
            if result.outcome.failed
            and (result.outcome.silent, result.zero_pad_fails_too) == (silent, shared)
        ]

    @cached_property
    def status(self) -> SquareStatus:
        if self.failures(silent=True):
            return SquareStatus.WRONG
        if self.failures(silent=False):
            return SquareStatus.ERROR
        if self.passed < len(self.passed_or_failed):
            return SquareStatus.SHARED
        return SquareStatus.PASS if self.passed and self.column.devices else SquareStatus.NOT_RUN


@dataclass(frozen=True)
class Grid:
    """A table of squares, with a row for each strategy that has a test in one of its columns."""

    columns: list[Column]
    #: For each strategy, a square for each column. One without tests is None.
    rows: dict[str, list[Square | None]]

    def __bool__(self) -> bool:
        return bool(self.rows)

    @property
    def squares(self) -> list[Square]:
        return [square for row in self.rows.values() for square in row if square]


@dataclass(frozen=True)
class Sheet:
    """The matrix for one rank of pad, on the realistic pads or on all tests."""

    rank: str
    realistic: bool
    #: CPU, Vulkan and CUDA, and then the other targets, all on the matrix's own release.
    main: Grid
    others: Grid
    #: For each main target that ran on pinned releases, the same rows against those.
    by_release: list[Grid]
    others_by_release: list[Grid]

    @property
    def key(self) -> str:
        return f"{self.rank}-{'realistic' if self.realistic else 'all'}"

    @property
    def further(self) -> list[Grid]:
        """The grids of the other targets."""
        return list(filter(None, [self.others, *self.others_by_release]))

    @property
    def grids(self) -> list[Grid]:
        return list(filter(None, [self.main, *self.by_release, *self.further]))

    @property
    def squares(self) -> list[Square]:
        return [square for grid in self.grids for square in grid.squares]


class Matrix:
    """A run's results as sheets: per rank, one of all its tests and one of any realistic pads."""

    def __init__(self, results: Iterable[Result]) -> None:
        self._results = list(results)
        self._devices = devices_of(self._results)
        by_backend = group(self._results, lambda result: result.backend)
        self._kinds = {name: device_kind_of(results) for name, results in by_backend.items()}
        unpinned = releases_of(result for result in self._results if not result.cell.release)
        self.releases = releases_of(self._results)
        #: The main columns' release: the run's own IREE, or else the newest that a test names.
        self.release = (unpinned or self.releases or [""])[-1]

    @cached_property
    def targets(self) -> dict[str, str]:
        """Each main column's name, by backend. A run with none uses its first three backends."""
        by_backend: dict[str, str] = {}
        for target, backend in TARGETS.items():
            on_device = [name for name in self._devices if name.startswith(backend + ON_DEVICE)]
            # A stand-in runs on the CPU the code that IREE generated for the target.
            choices = [backend, *on_device, STAND_INS.get(backend, "")]
            present = [name for name in choices if name in self._devices]
            executed = [name for name in present if self._devices[name]]
            by_backend |= dict.fromkeys((executed or present)[:1], target)
        return by_backend or {name: name for name in ordered(self._devices)[: len(TARGETS)]}

    @cached_property
    def sheets(self) -> list[Sheet]:
        """The sheets, by rank. Only the test of a realistic pad has a `family`."""
        by_rank = group(self._results, rank_of)
        return [
            self._sheet(rank, realistic, results)
            for rank in sorted(by_rank)
            for realistic in (True, False)
            if (results := [result for result in by_rank[rank] if result.family or not realistic])
        ]

    @cached_property
    def first_sheet(self) -> Sheet | None:
        """The sheet to show first: realistic 2d pads, or the nearest that the run has."""
        return min(
            self.sheets,
            key=lambda sheet: (not sheet.realistic, sheet.rank != _FIRST_RANK),
            default=None,
        )

    def _sheet(self, rank: str, realistic: bool, results: list[Result]) -> Sheet:
        current = group(
            (result for result in results if result.release in ("", self.release)),
            lambda result: result.backend,
        )
        others = [name for name in ordered(current) if name not in self.targets]
        several_releases = len(self.releases) > 1
        pinned = group(
            (result for result in results if several_releases and result.cell.release),
            lambda result: result.backend,
        )

        def on_backends(backends: Iterable[str]) -> Grid:
            columns = ((name, current.get(name, [])) for name in backends)
            return _grid({self._column(name, members, False): members for name, members in columns})

        def on_releases(backend: str) -> Grid:
            by_release = group(pinned[backend], lambda result: result.release)
            columns = (by_release[release] for release in releases_of(pinned[backend]))
            return _grid({self._column(backend, members, True): members for members in columns})

        return Sheet(
            rank,
            realistic,
            on_backends(self.targets),
            on_backends(others),
            [on_releases(name) for name in self.targets if name in pinned],
            [on_releases(name) for name in ordered(pinned) if name not in self.targets],
        )

    def _column(self, backend: str, results: Sequence[Result], of_releases: bool) -> Column:
        release = results[0].release if results else self.release
        target = self.targets.get(backend, backend)
        devices, kind = tuple(self._devices[backend]), self._kinds[backend]
        return Column(backend, target, release, devices, kind, of_releases)


def rank_of(result: Result) -> str:
    """Return how many axes the test pads, as in "2d", or `OTHER_OPS` for another op."""
    case = result.case
    if case.op.counts_in_recommendation and case.entry is not Entry.ZEROS:
        return f"{case.dims}d"
    return OTHER_OPS


def in_row_order(strategies: Iterable[str]) -> list[str]:
    """Sort the compared lowerings first, then other lowerings, then routes (import pipelines)."""
    first = [*COMPARED, TENSOR_PAD]
    return sorted(
        set(strategies),
        key=lambda name: (
            first.index(name) if name in first else len(first),
            name in routes(),
            name,
        ),
    )


def _grid(columns: dict[Column, list[Result]]) -> Grid:
    by_strategy = {
        column: group(results, lambda result: result.strategy)
        for column, results in columns.items()
    }
    rows = {
        name: [
            Square(name, column, grouped[name]) if name in grouped else None
            for column, grouped in by_strategy.items()
        ]
        for name in in_row_order(name for grouped in by_strategy.values() for name in grouped)
    }
    return Grid(list(columns), rows)
