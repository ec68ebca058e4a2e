"""The history of nightly runs: one entry per night, with counts of its cells (single tests)."""

import msgspec

from padconform.runs.changes import Change, Changes
from padconform.runs.run import SuiteRun
from padconform.runs.standing import standing
from padconform.support.versions import oldest_first


class Night(msgspec.Struct, frozen=True, kw_only=True):
    """One entry of history.json."""

    format: int = 1
    started: str
    #: The id that `nightly --night` gave the run.
    id: str = ""
    versions: dict[str, str]
    #: The IREE releases that its tests ask for.
    releases: list[str] = []
    suites: list[str]
    cells: int
    #: How many input shapes were run and compared, over all cells.
    checks: int
    failures: int
    #: The unexpected failures: those that no known fault or list of expected failures allows.
    uncovered: int
    regressions: int
    fixes: int
    #: Whether the run as a whole failed.
    red: bool
    #: How many cells count both as unexpected and as regressions. Earlier releases stored none.
    both: int = 0
    #: The digest of each tool's files. Earlier releases stored none.
    builds: dict[str, str] = {}


def night_of(run: SuiteRun, changes: Changes | None) -> Night:
    failures = [result for result in run.results.values() if result.outcome.failed]
    return Night(
        started=run.header.started,
        id=run.header.night,
        versions=run.header.versions,
        releases=oldest_first(run.header.releases),
        suites=run.header.suites,
        cells=len(run.results),
        checks=sum(result.checks for result in run.results.values()),
        failures=len(failures),
        uncovered=sum(result.fails_unexpectedly for result in failures),
        regressions=changes.count(Change.REGRESSION) if changes else 0,
        fixes=changes.count(Change.FIX) if changes else 0,
        red=standing(run).red,
        both=run.header.regressed_unexpectedly,
        builds=run.header.builds | {"iree": run.header.compiler_build},
    )
