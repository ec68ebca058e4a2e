"""A run in memory: its header, and the result and IR of each of its cells (single tests)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Final, Self

import msgspec

from padconform.cells.environment import Environment
from padconform.findings.finding import Finding
from padconform.support.versions import oldest_first
from padconform.values.result import DeviceKind, Result

FORMAT: Final = 1


class Statement(msgspec.Struct, frozen=True):
    """A paragraph of `padconform model`'s answer, with the lines that the user can paste."""

    text: str
    lines: Sequence[str] = ()


class Header(Environment, frozen=True, kw_only=True):
    """A run's metadata, as stored in run.json."""

    format: int = FORMAT
    finished: bool = False
    started: str = ""
    seconds: float = 0.0
    suites: list[str] = []
    #: The suites that are the user's own, and not shipped.
    own_suites: list[str] = []
    seed: int = 0
    #: The digest of the cells of all shards, and how many of them this run was to hold.
    plan: str = ""
    planned: int = 0
    #: A digest of the suite files' contents. Earlier padconform releases stored none.
    content: str = ""
    #: Whether options such as -k or --backend left cells of the suites out.
    filtered: bool = False
    #: Which parts of a split run it holds, counted from 1, and how many parts there are.
    shards: list[int] = []
    shard_count: int = 1
    #: For each backend, what executed its cells; empty where nothing did.
    devices: dict[str, list[str]] = {}
    #: The backends whose results do not depend on the device.
    portable: list[str] = []
    #: The known faults that the run was judged against.
    findings: list[Finding] = []
    #: The backends that had to execute.
    required: list[str] = []
    #: In a merged run, the shards that no folder held, each as K/N.
    missing_shards: list[str] = []
    #: In a merged run, how many results each unfinished bundle (tests run elsewhere) lacks.
    #: 0 means that it lacks all of them.
    unfinished_bundles: dict[str, int] = {}
    #: The id that `nightly --night` gave this run.
    night: str = ""
    #: In a nightly run, how many cells regressed since the last, and how many passes vanished.
    regressions: int = 0
    lost: int = 0
    #: How many of those regressions are unexpected failures too. Earlier releases stored none.
    regressed_unexpectedly: int = 0
    #: Why the run failed apart from its cells, in sentences written when it was stored.
    problems: list[str] = []
    #: What `padconform model` printed as its answer.
    answer: list[Statement] = []
    #: Remarks on the whole run, as from `padconform model` or `nightly`, a paragraph each.
    notes: list[str] = []
    command: str = ""

    def without_objections(self) -> Self:
        """Return a copy without the stored problems, or what got worse since the night before."""
        return msgspec.structs.replace(
            self, problems=[], regressions=0, regressed_unexpectedly=0, lost=0
        )


@dataclass
class SuiteRun:
    header: Header
    #: Each cell's result, keyed and sorted by the cell's id.
    results: dict[str, Result] = field(default_factory=dict)
    #: The lowered IR, keyed by `Cell.program`.
    ir: dict[str, str] = field(default_factory=dict)


def releases_of(results: Iterable[Result]) -> list[str]:
    """Return the IREE releases that these results ran on, oldest first."""
    return oldest_first(result.release for result in results if result.release)


def device_kind_of(results: Iterable[Result]) -> DeviceKind:
    """Return the kind of device that ran these results, which is real only if all of them are."""
    kinds = {result.device_kind for result in results} - {DeviceKind.REAL}
    return next((kind for kind in DeviceKind if kind in kinds), DeviceKind.REAL)


def devices_of(results: Iterable[Result]) -> dict[str, list[str]]:
    devices: dict[str, set[str]] = {}
    for result in results:
        devices.setdefault(result.backend, set()).update(filter(None, [result.device]))
    return {backend: sorted(names) for backend, names in sorted(devices.items())}
