"""Compares two runs test by test, and classifies each change.

A `Cell` identifies one test. A signature is a failure's outcome, stage and message, without numbers
and types. A finding is a known fault. A silent failure gives a wrong answer with no error.
"""

from enum import StrEnum

import msgspec

from padconform.runs import wording
from padconform.runs.run import SuiteRun, releases_of
from padconform.values.cell import Cell
from padconform.values.result import Result, Role
from padconform.values.verdict import Outcome, Stage


class Change(StrEnum):
    REGRESSION = "regressions"
    FIX = "fixes"
    CHANGED = "changed failures"
    #: Such as a test that was only compiled, and now passes.
    OTHER = "other changes"
    CAME = "cells that came"
    WENT = "cells that went"


class Group(msgspec.Struct, frozen=True):
    """Tests that changed in the same way. `old` and `new` are signatures, or else outcomes."""

    kind: Change
    old: str
    new: str
    cells: list[str]
    #: The IREE release and the finding, old then new. Each is empty where there is none.
    releases: tuple[str, str] = ("", "")
    findings: tuple[str, str] = ("", "")

    @property
    def label(self) -> str:
        sides = map(wording.side, (self.old, self.new), self.releases, self.findings)
        return " -> ".join(filter(None, sides))


class Changes(msgspec.Struct, frozen=True):
    """The differences between two runs, as stored in changes.json."""

    #: When the older run began.
    baseline: str
    #: Versions and devices that differ, old then new.
    differences: dict[str, tuple[str, str]]
    groups: list[Group]
    #: Whether the newer run is unfinished, so that a missing test may just not have run yet.
    partial: bool = False
    #: How many tests both runs have; None where an earlier release did not count them.
    shared: int | None = None
    #: Tests that passed and are gone, though the suites are unchanged.
    lost: int = 0
    #: Whether the newer run omits tests on purpose: it is filtered, or one part of a split run.
    narrowed: bool = False
    #: The tools that both runs loaded, with their builds. Earlier releases stored none.
    same: dict[str, str] = {}

    @property
    def lost_passes(self) -> int:
        """How many passing tests are gone, where none was left out on purpose."""
        return 0 if self.narrowed else self.lost

    @property
    def is_no_worse(self) -> bool:
        """Whether the newer run finished, overlaps the older, and has no regressed or lost test."""
        worse = self.count(Change.REGRESSION) or self.lost_passes
        return not (worse or self.partial or self.shared == 0)

    def count(self, change: Change) -> int:
        return sum(len(group.cells) for group in self.groups if group.kind is change)

    def by_kind(self) -> dict[Change, list[Group]]:
        grouped = {
            change: [group for group in self.groups if group.kind is change] for change in Change
        }
        return {change: groups for change, groups in grouped.items() if groups}


def compare(old: SuiteRun, new: SuiteRun) -> Changes:
    old = _with_ids_of(new, old)
    grouped: dict[tuple[object, ...], Group] = {}
    changed_tools = old.header.differences(new.header)
    same_ir = all(component.is_of_iree for component in changed_tools)
    intermittent = {finding.id for finding in new.header.findings if finding.intermittent}
    differences = {str(component): versions for component, versions in changed_tools.items()}
    # A test that an unfinished run has not reached is not gone.
    for test_id in sorted({*new.results, *(old.results if new.header.finished else ())}):
        before, after = old.results.get(test_id), new.results.get(test_id)
        shrank = before and after and _compared_fewer_shapes(before, after)
        was, now = (wording.state(result, with_checks=bool(shrank)) for result in (before, after))
        if was != now:
            change = _classify(before, after, same_ir, intermittent), was, now
            sides = (
                (side.release, side.finding or "") if side else ("", "") for side in (before, after)
            )
            releases, findings = zip(*sides, strict=True)
            empty = Group(*change, [], releases, findings)
            grouped.setdefault((change, releases, findings), empty).cells.append(test_id)
    for backend in old.header.devices.keys() & new.header.devices.keys():
        was, now = ("; ".join(run.header.devices[backend]) or "none" for run in (old, new))
        if was != now:
            differences[f"{backend} device"] = (was, now)
    was, now = (", ".join(releases_of(run.results.values())) for run in (old, new))
    if was != now and (old.header.releases or new.header.releases):
        differences["IREE releases"] = (was or "none", now or "none")
    groups = list(grouped.values())
    groups.sort(key=lambda group: (list(Change).index(group.kind), -len(group.cells)))
    return Changes(
        baseline=old.header.started,
        differences=dict(sorted(differences.items())),
        groups=groups,
        partial=not new.header.finished,
        same={
            name: text
            for name, text in new.header.build_descriptions.items()
            if old.header.build_descriptions.get(name) == text
            and name not in ("padconform", "python")
            and not (name == "iree" and new.header.wrapped_compiler)
        },
        shared=len(old.results.keys() & new.results.keys()),
        lost=_lost(old, new),
        narrowed=new.header.filtered or len(new.header.shards) < new.header.shard_count,
    )


def _with_ids_of(new: SuiteRun, old: SuiteRun) -> SuiteRun:
    """Give `old` the ids of `new`, where two ids differ only in whether they name the release."""

    def with_release(result: Result) -> Cell:
        return result.cell.on(result.release)

    ids = {
        with_release(result): test_id
        for test_id, result in new.results.items()
        if test_id not in old.results
    }
    results = {
        test_id if test_id in new.results else ids.get(with_release(result), test_id): result
        for test_id, result in old.results.items()
    }
    return SuiteRun(old.header, results)


def _lost(old: SuiteRun, new: SuiteRun) -> int:
    """Count the passing tests that vanished, though the suites are unchanged.

    Two kinds do not count: a known fault's example (`WITNESS`), which is removed with the fault,
    and the random tests (`REDRAWN`) that a new seed replaces.
    """
    before, now = old.header, new.header
    if (before.suites, before.content) != (now.suites, now.content) or not now.finished:
        return 0
    results = [*old.results.values(), *new.results.values()]
    redrawn = {
        result.suite
        for result in results
        if result.role is Role.REDRAWN and before.seed != now.seed
    }
    return sum(
        result.outcome is Outcome.PASS
        and test_id not in new.results
        and result.role is not Role.WITNESS
        and result.suite not in redrawn
        for test_id, result in old.results.items()
    )


def _compared_fewer_shapes(before: Result, after: Result) -> bool:
    return before.outcome is after.outcome is Outcome.PASS and after.checks < before.checks


def _got_worse(before: Result, after: Result) -> bool:
    """Return whether a test newly fails, fails more silently, or checks less than before."""
    was, now = before.outcome, after.outcome
    return (
        _got_past(before, after)
        or (was.failed and not was.silent and now.silent)
        or (was is Outcome.PASS and now in (Outcome.COMPILED, Outcome.SKIPPED))
        or (was is Outcome.COMPILED and now is Outcome.SKIPPED)
        or _compared_fewer_shapes(before, after)
        or bool(before.finding and after.fails_unexpectedly and was.silent and now.silent)
    )


def _got_past(good: Result, bad: Result) -> bool:
    """Return whether `good` came through the stage at which `bad` failed."""
    compiled_past = good.outcome is Outcome.COMPILED and bad.stage in (Stage.LOWER, Stage.COMPILE)
    return bad.outcome.failed and (good.outcome is Outcome.PASS or compiled_past)


def _differ_by_chance(before: Result, after: Result, intermittent: set[str]) -> bool:
    """Return whether two runs of the same IR could have had either of these endings."""
    if before.finding and after.fails_unexpectedly:
        return False
    same_fault = bool(before.finding) and before.finding == after.finding
    if same_fault and after.finding in intermittent:
        return True
    # A module that goes out of bounds may end in any way. `undefined` says that MLIR's checks saw
    # it do so. Where IREE does the lowering there are no such checks, and a crash is the only sign.
    crashed = Outcome.CRASH in (before.outcome, after.outcome)
    out_of_bounds = bool(before.undefined or after.undefined) or (same_fault and crashed)
    return out_of_bounds and {before.stage, after.stage} <= {Stage.RUN, Stage.COMPARE}


def _classify(
    before: Result | None, after: Result | None, same_ir: bool, intermittent: set[str]
) -> Change:
    """Classify one test's change. `same_ir` means that the toolchains differ at most in IREE."""
    if before is None or after is None:
        return Change.CAME if before is None else Change.WENT
    if same_ir and _differ_by_chance(before, after, intermittent):
        return Change.OTHER
    if _got_worse(before, after):
        return Change.REGRESSION
    if _got_past(after, before):
        return Change.FIX
    return Change.CHANGED if before.outcome.failed and after.outcome.failed else Change.OTHER
