"""Whether a run is red, and why. Exit statuses, reports and the history all ask here."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from padconform.runs.changes import lost_cells
from padconform.runs.grouping import group
from padconform.runs.run import SuiteRun
from padconform.support.text import count, first_line
from padconform.values.verdict import Culprit, Outcome, Stage, Status


@dataclass(frozen=True)
class Standing:
    #: What is wrong with single cells. Each of those is a failed test.
    of_cells: list[str]
    #: What is wrong with the run as a whole.
    problems: list[str]

    @property
    def reasons(self) -> list[str]:
        return [*self.of_cells, *self.problems]

    @property
    def red(self) -> bool:
        return bool(self.reasons)


def standing(run: SuiteRun) -> Standing:
    return Standing(list(_of_cells(run)), list(dict.fromkeys(_problems(run))))


def status_of(run: SuiteRun) -> Status:
    """Return a run's exit status. A shard may only compile, so that is left to the merge."""
    if standing(run).red:
        return Status.WRONG
    results = run.results.values()
    compared = any(result.checks or result.outcome is Outcome.PASS for result in results)
    compiled = any(result.outcome is Outcome.COMPILED for result in results)
    is_whole = len(run.header.shards) >= run.header.shard_count
    return Status.NOT_JUDGED if is_whole and compiled and not compared else Status.RIGHT


def _of_cells(run: SuiteRun) -> Iterator[str]:
    results = run.results.values()
    if uncovered := sum(result.uncovered for result in results):
        yield f"{count(uncovered, 'unexpected failure')}, which no known fault accounts for"
    if regressed := sum(result.passed_on_record for result in results):
        yield f"{regressed:,} of them in cells that passed in the published run"
    if flaky := sum(result.flaky for result in results):
        yield f"{flaky:,} of them flaky"
    yield from (f"the known fault {result.fixed} is fixed" for result in results if result.fixed)
    for result in (result for result in results if result.unshown):
        yield f"the recorded example of the known fault {result.unshown} does not show it"
    if machine := next((cell for cell in results if cell.culprit is Culprit.MACHINE), None):
        yield f"the cause lies in this machine or its set-up: {machine.message.splitlines()[0]}"


def _problems(run: SuiteRun) -> Iterator[str]:
    header = run.header
    yield from (f"shard {shard} is missing" for shard in header.missing_shards)
    if (lacking := header.planned - len(run.results)) > 0:
        yield f"{count(lacking, 'cell')} did not finish"
    elif not (
        header.finished or header.missing_shards or header.unfinished_bundles or header.problems
    ):
        yield "the run did not finish"
    for name, lacking in header.unfinished_bundles.items():
        yield f"the bundle {name} lacks {count(lacking, 'result') if lacking else 'every result'}"
    skipped = [result for result in run.results.values() if result.outcome is Outcome.SKIPPED]
    if not run.results:
        yield "it holds no result"
    elif skipped and all(
        cell.outcome is Outcome.SKIPPED or cell.stage is Stage.LOWER
        for cell in run.results.values()
    ):
        reason = Counter(first_line(result.message) for result in skipped).most_common(1)[0][0]
        rest = "" if len(skipped) == len(run.results) else " or ended in lowering"
        yield f"every cell was skipped{rest}, so nothing was tested ({reason})"
    by_backend = group(run.results.values(), lambda result: result.backend)
    for name in header.required:
        cells = by_backend.get(name, [])
        if not any(cell.checks for cell in cells) or any(
            cell.outcome is Outcome.COMPILED for cell in cells
        ):
            yield f"the required backend {name} did not execute"
    if both := header.regressed_unexpectedly:
        yield f"{both:,} of those unexpected failures regressed since the night before"
    if others := header.regressions - both:
        yield f"{count(others, 'other cell' if both else 'cell')} regressed since the night before"
    if header.lost:
        yield lost_cells(header.lost)
    yield from header.problems  # A run of an earlier release has only these sentences.
