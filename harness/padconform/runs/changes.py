"""What changed between two runs."""

from enum import StrEnum

import msgspec

from padconform.runs.run import SuiteRun
from padconform.values.result import Outcome, Result, Stage


class Change(StrEnum):
    REGRESSION = "regressions"
    FIX = "fixes"
    CHANGED = "changed failures"
    #: Such as a cell that passed, and now has no device.
    OTHER = "other changes"
    CAME = "cells that came"
    WENT = "cells that went"


class Group(msgspec.Struct, frozen=True):
    """Cells that changed in the same way. `old` and `new` are signatures, or else outcomes."""

    kind: Change
    old: str
    new: str
    cells: list[str]

    @property
    def label(self) -> str:
        return " -> ".join(filter(None, (self.old, self.new)))


class Changes(msgspec.Struct, frozen=True):
    """changes.json."""

    #: When the older run began.
    baseline: str
    #: Versions and devices that differ, old then new.
    differences: dict[str, tuple[str, str]]
    groups: list[Group]
    #: Whether the newer run is unfinished, so that cells which went may only be untried.
    partial: bool = False

    def count(self, kind: Change) -> int:
        return sum(len(group.cells) for group in self.groups if group.kind is kind)

    def by_kind(self) -> dict[Change, list[Group]]:
        found = {kind: [group for group in self.groups if group.kind is kind] for kind in Change}
        return {kind: groups for kind, groups in found.items() if groups}


def compare(old: SuiteRun, new: SuiteRun) -> Changes:
    grouped: dict[tuple[Change, str, str], list[str]] = {}
    for cell in sorted(old.results.keys() | new.results.keys()):
        before, after = old.results.get(cell), new.results.get(cell)
        if _state(before) != _state(after):
            grouped.setdefault((_kind(before, after), _state(before), _state(after)), []).append(
                cell
            )
    differences = old.header.differences(new.header)
    for backend in old.header.devices.keys() & new.header.devices.keys():
        was, now = ("; ".join(run.header.devices[backend]) or "none" for run in (old, new))
        if was != now:
            differences[f"{backend} device"] = (was, now)
    groups = [Group(*key, cells) for key, cells in grouped.items()]
    groups.sort(key=lambda group: (list(Change).index(group.kind), -len(group.cells)))
    return Changes(
        old.header.started, dict(sorted(differences.items())), groups, not new.header.finished
    )


def _state(result: Result | None) -> str:
    return "" if result is None else result.signature or result.outcome.value


def _got_past(good: Result, bad: Result) -> bool:
    """Whether `good` came through the stage at which `bad` failed."""
    compiled_past = good.outcome is Outcome.COMPILED and bad.stage in (Stage.LOWER, Stage.COMPILE)
    return bad.outcome.failed and (good.outcome is Outcome.PASS or compiled_past)


def _kind(before: Result | None, after: Result | None) -> Change:
    if before is None or after is None:
        return Change.CAME if before is None else Change.WENT
    if _got_past(before, after):
        return Change.REGRESSION
    if _got_past(after, before):
        return Change.FIX
    return Change.CHANGED if before.outcome.failed and after.outcome.failed else Change.OTHER
