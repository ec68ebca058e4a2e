"""Derives a run's pass/fail matrix, the lowering to recommend, and the ranking of its faults.

Each `Result` is of one test (a "cell"): a small program (a case), lowered by one strategy and run
on one backend. The baseline strategy is torch-mlir's own pattern, with no decomposition.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from padconform.lower.routes import default_import, repaired_import
from padconform.report.linked_count import LinkedCount
from padconform.report.matrix import Matrix
from padconform.report.priority import Priority, priorities
from padconform.report.recommendation import Obstacle, Recommendation, compare, recommend
from padconform.report.tally import backends_of, ordered, places_of
from padconform.report.user_cases import UserCase, user_cases
from padconform.runs.costs import Costs
from padconform.runs.grouping import group
from padconform.runs.run import SuiteRun
from padconform.support.text import listing
from padconform.values.cell import BASELINE_STRATEGY, REWRITTEN_STRATEGY
from padconform.values.result import Result
from padconform.values.verdict import Outcome


@dataclass(frozen=True)
class Conclusion:
    """The matrix, advice and fault ranking of a run, derived from its test results."""

    run: SuiteRun
    #: The compile and run times from `padconform bench`, if it was run.
    costs: Costs | None = None

    @property
    def is_partial(self) -> bool:
        """Whether the run was stopped, or was split into shards and lacks one."""
        header = self.run.header
        return not header.finished or len(header.shards) < header.shard_count

    @cached_property
    def matrix(self) -> Matrix:
        return Matrix(self.run.results.values())

    @cached_property
    def recommendation(self) -> Recommendation:
        """The lowering to ship. A partial run has none: a missing test might rule one out."""
        if self.is_partial:
            return Recommendation(obstacle=Obstacle.PARTIAL)
        return recommend(self.matrix, self.costs)

    @cached_property
    def advises_rewrite(self) -> bool:
        """Whether to advise `padconform.rewrite`, which turns a model's pads into other ops."""
        return self._helps(REWRITTEN_STRATEGY, BASELINE_STRATEGY)

    @cached_property
    def advises_repair(self) -> bool:
        """Whether torch-mlir should also fix its default import, which decomposes the pad.

        The repaired import is the same, with padconform's two fixes to that decomposition.
        """
        return self._helps(repaired_import.ROUTE.id, default_import.ROUTE.id)

    def _helps(self, strategy: str, other: str) -> bool:
        return not self.is_partial and compare(self.matrix, strategy, other).helps_realistic_pads

    @cached_property
    def realistic_cells(self) -> list[Result]:
        """The tests whose pad resembles one in real models. `family` is empty for the rest."""
        return [result for result in self.run.results.values() if result.family]

    @cached_property
    def user_cases(self) -> list[UserCase]:
        """The cases from suites that the user wrote."""
        return user_cases(self.run)

    @property
    def is_about_user_cases(self) -> bool:
        """Whether the run is about a user's own cases, and not about choosing a lowering."""
        return bool(self.user_cases) and not self.realistic_cells

    def faults_of(self, case: UserCase) -> Iterator[tuple[str, Result]]:
        """Yield each fault of a user's case, with where it occurred, and one test that has it."""
        for fault, results in case.faults.items():
            strategies = listing(ordered(result.strategy for result in results))
            where = f"on {listing(backends_of(results).values())}"
            if len(self.matrix.releases) > 1:
                where = places_of(results)
            yield f"{strategies} {where}: {self.title_of(fault)}", results[0]
        if refused := case.expected_rejection:
            yield "PyTorch itself refuses this input, so no output was compared", refused

    @cached_property
    def priorities(self) -> list[Priority]:
        """The known faults, ranked on the matrix's IREE release, so that a fixed one ranks low."""
        return priorities(self.run.results.values(), self.run.header.findings, self.matrix.release)

    def title_of(self, fault: str) -> str:
        """Return a known fault's title, given its id. Any other fault is its own error text."""
        return next(
            (finding.title for finding in self.run.header.findings if finding.id == fault), fault
        )

    @cached_property
    def silently_wrong_flips(self) -> list[LinkedCount]:
        """The torch.flip tests that the baseline passes and a strategy gets silently wrong.

        A flip tests on its own how a strategy reverses the borders of a pad.
        """
        wrong = (
            result
            for result in self.run.results.values()
            if result.case.op.is_probe  # The op is no pad, but a flip or a backward slice.
            and result.outcome.silent
            and BASELINE_STRATEGY in self.strategies_passing(result)
        )
        by_strategy = group(wrong, lambda result: result.strategy)
        return [
            LinkedCount(f"the flips that {name} gets wrong", results)
            for name, results in by_strategy.items()
        ]

    @cached_property
    def silent_failures_of_advised(self) -> list[LinkedCount]:
        """The tests in which an advised strategy silently gives a wrong result, by strategy."""
        results = (result for result in self.run.results.values() if result.outcome.silent)
        silent = group(results, lambda result: result.strategy)
        advised = [
            *self.recommendation.best,
            *([repaired_import.ROUTE.id] if self.advises_repair else []),
            *([REWRITTEN_STRATEGY] if self.advises_rewrite else []),
        ]
        return [
            LinkedCount(f"the cells that {name} gets silently wrong", silent[name])
            for name in advised
            if name in silent
        ]

    def baseline_stops_on(self, result: Result) -> bool:
        """Return whether the baseline fails the same test, and not silently."""
        baseline = self.run.results.get(replace(result.cell, strategy=BASELINE_STRATEGY).id)
        return bool(baseline and baseline.outcome.failed and not baseline.outcome.silent)

    def strategies_passing(self, result: Result) -> list[str]:
        """Return the strategies that pass the same case, MLIR transform, backend and release."""
        return [other.strategy for other in self._passing.get(_key_without_strategy(result), [])]

    @cached_property
    def _passing(self) -> dict[object, list[Result]]:
        passed = (result for result in self.run.results.values() if result.outcome is Outcome.PASS)
        return group(passed, _key_without_strategy)


def _key_without_strategy(result: Result) -> object:
    """Return what identifies a test, apart from its strategy. A schedule is an MLIR transform."""
    return result.case, result.schedule, result.backend, result.release
