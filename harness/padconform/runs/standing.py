"""Decides whether a run is red (has failed) and why, for exit statuses, reports and the history.

A cell is one test, and a finding is a known fault, with one test as its recorded example.
That test's result has `fixed` if the fault is gone, or `unshown` if it neither shows it nor passes.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from padconform.runs.grouping import group
from padconform.runs.run import SuiteRun
from padconform.support.text import first_line
from padconform.values.verdict import Culprit, Outcome, Stage, Status


class ReasonKind(Enum):
    """A kind of reason for a run to be red. `runs.wording` has the words for each."""

    UNEXPECTED = auto()
    #: A failing test passed in the published run.
    PASSED_ON_RECORD = auto()
    FLAKY = auto()
    #: A test did not end as the user's list of expected failures says.
    NOT_AS_LISTED = auto()
    FAULT_NOT_LISTED = auto()
    FAULT_FIXED = auto()
    FAULT_NOT_SHOWN = auto()
    MACHINE = auto()
    SHARD_MISSING = auto()
    UNFINISHED = auto()
    BUNDLE_UNFINISHED = auto()
    EMPTY = auto()
    ALL_SKIPPED = auto()
    SKIPPED_OR_NOT_LOWERED = auto()
    BACKEND_NOT_RUN = auto()
    UNEXPECTED_REGRESSED = auto()
    OTHERS_REGRESSED = auto()
    REGRESSED = auto()
    CELLS_LOST = auto()
    PROVER_WRONG = auto()
    PROOFS_LOST = auto()
    #: One of the `problems` in run.json, which are stored as sentences.
    STORED = auto()


@dataclass(frozen=True)
class Reason:
    """One reason that a run is red."""

    kind: ReasonKind
    #: How many cells, results or proofs it is about.
    count: int = 0
    #: The name of the known fault, backend or missing part of the run, or a test's message.
    about: str = ""


@dataclass(frozen=True)
class FailureReasons:
    """All the reasons that a run is red. A run that passed has none."""

    #: What is wrong with single cells. Each of those is a failed test.
    of_cells: list[Reason]
    #: What is wrong with the run as a whole.
    problems: list[Reason]

    @property
    def reasons(self) -> list[Reason]:
        return [*self.of_cells, *self.problems]

    @property
    def red(self) -> bool:
        return bool(self.reasons)


def standing(run: SuiteRun) -> FailureReasons:
    return FailureReasons(
        list(_test_reasons(run)), [*_incomplete(run), *_untested(run), *_regressions(run)]
    )


def status_of(run: SuiteRun) -> Status:
    """Return a run's exit status. One part of a split run passes even if it only compiled."""
    if standing(run).red:
        return Status.WRONG
    results = run.results.values()
    compared = any(result.checks or result.outcome is Outcome.PASS for result in results)
    compiled = any(result.outcome is Outcome.COMPILED for result in results)
    is_whole = len(run.header.shards) >= run.header.shard_count
    return Status.NOT_JUDGED if is_whole and compiled and not compared else Status.RIGHT


def _test_reasons(run: SuiteRun) -> Iterator[Reason]:
    """Yield the reasons that lie in single tests. `listed` is set if a list gives the outcomes."""
    results = run.results.values()
    if not_as_listed := [result for result in results if result.listed and result.fails_run]:
        yield Reason(ReasonKind.NOT_AS_LISTED, len(not_as_listed))
    for name, cell_count in Counter(
        result.finding for result in not_as_listed if result.finding
    ).items():
        yield Reason(ReasonKind.FAULT_NOT_LISTED, cell_count, name)
    if unexpected := sum(result.fails_unexpectedly and not result.listed for result in results):
        yield Reason(ReasonKind.UNEXPECTED, unexpected)
    if regressed := sum(result.passed_on_record for result in results):
        yield Reason(ReasonKind.PASSED_ON_RECORD, regressed)
    if flaky := sum(result.flaky for result in results):
        yield Reason(ReasonKind.FLAKY, flaky)
    yield from (
        Reason(ReasonKind.FAULT_FIXED, about=result.fixed) for result in results if result.fixed
    )
    yield from (
        Reason(ReasonKind.FAULT_NOT_SHOWN, about=result.unshown)
        for result in results
        if result.unshown
    )
    if machine_fault := next(
        (result for result in results if result.culprit is Culprit.MACHINE), None
    ):
        yield Reason(ReasonKind.MACHINE, about=first_line(machine_fault.message))


def _incomplete(run: SuiteRun) -> Iterator[Reason]:
    """Yield what is missing: tests, shards (parts of a split run) or bundles (run elsewhere)."""
    header = run.header
    yield from (Reason(ReasonKind.SHARD_MISSING, about=shard) for shard in header.missing_shards)
    is_explained = header.missing_shards or header.unfinished_bundles or header.problems
    if (missing_count := header.planned - len(run.results)) > 0:
        yield Reason(ReasonKind.UNFINISHED, missing_count)
    elif not (header.finished or is_explained):
        yield Reason(ReasonKind.UNFINISHED)
    for name, missing_count in header.unfinished_bundles.items():
        yield Reason(ReasonKind.BUNDLE_UNFINISHED, missing_count, name)


def _untested(run: SuiteRun) -> Iterator[Reason]:
    """Yield a reason if nothing was tested, or if a required backend did not execute."""
    results = run.results.values()
    skipped = [result for result in results if result.outcome is Outcome.SKIPPED]
    if not results:
        yield Reason(ReasonKind.EMPTY)
    elif skipped and all(
        result.outcome is Outcome.SKIPPED or result.stage is Stage.LOWER for result in results
    ):
        commonest = Counter(first_line(result.message) for result in skipped).most_common(1)[0][0]
        kind = (
            ReasonKind.ALL_SKIPPED
            if len(skipped) == len(results)
            else ReasonKind.SKIPPED_OR_NOT_LOWERED
        )
        yield Reason(kind, about=commonest)
    by_backend = group(results, lambda result: result.backend)
    for name in run.header.required:
        backend_results = by_backend.get(name, [])
        some_only_compiled = any(result.outcome is Outcome.COMPILED for result in backend_results)
        if some_only_compiled or not any(result.checks for result in backend_results):
            yield Reason(ReasonKind.BACKEND_NOT_RUN, about=name)


def _regressions(run: SuiteRun) -> Iterator[Reason]:
    """Yield what got worse since the last nightly run, then the problems stored in run.json."""
    header = run.header
    if unexpected := header.regressed_unexpectedly:
        yield Reason(ReasonKind.UNEXPECTED_REGRESSED, unexpected)
    if others := header.regressions - unexpected:
        yield Reason(ReasonKind.OTHERS_REGRESSED if unexpected else ReasonKind.REGRESSED, others)
    if header.lost:  # Tests that passed then, and have no result now.
        yield Reason(ReasonKind.CELLS_LOST, header.lost)
    yield from (Reason(ReasonKind.STORED, about=problem) for problem in header.problems)
