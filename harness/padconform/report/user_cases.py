"""Groups the results of the test suites that a user wrote, by case name.

A case is a small program with its input. It is tested once for each backend and strategy (way to
lower the pad), and each test gives one `Result`.
"""

from dataclasses import dataclass
from functools import cached_property

from padconform.report.tally import Status, ordered, tally
from padconform.runs.grouping import group
from padconform.runs.run import SuiteRun
from padconform.values.result import Result, Role


@dataclass(frozen=True)
class UserCase:
    """The results that share a case name. One item in a suite file can generate many cases."""

    name: str
    results: list[Result]

    @property
    def was_compared(self) -> bool:
        """Whether any test's output was compared with the expected output."""
        return any(result.checks for result in self.results)

    @property
    def expected_rejection(self) -> Result | None:
        """A test that rightly rejected an invalid input; None if any test's output was compared."""
        return (
            None
            if self.was_compared
            else next((result for result in self.results if result.refusals), None)
        )

    @property
    def by_strategy(self) -> dict[str, dict[Status, int]]:
        groups = group(self.results, lambda result: result.strategy)
        return {strategy: tally(groups[strategy]) for strategy in ordered(groups)}

    @cached_property
    def faults(self) -> dict[str, list[Result]]:
        """The failures, keyed by their known fault's id, or else by their normalised error text."""
        failing = (result for result in self.results if result.outcome.failed)
        return group(failing, lambda result: result.finding or result.signature)


def user_cases(run: SuiteRun) -> list[UserCase]:
    """Return the cases of the user's own suites, with those that fail first."""
    # A WITNESS test was added to the run as the example of a known fault. It is not the user's.
    user_results = (
        result
        for result in run.results.values()
        if result.suite in run.header.own_suites and result.role is not Role.WITNESS
    )
    groups = group(user_results, lambda result: result.name or result.case.id)
    return sorted(
        (UserCase(name, results) for name, results in groups.items()),
        key=lambda case: not case.faults,
    )
