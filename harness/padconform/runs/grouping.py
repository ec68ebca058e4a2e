"""Results in groups."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from padconform.values.result import Result

K = TypeVar("K")


def group(results: Iterable[Result], key: Callable[[Result], K]) -> dict[K, list[Result]]:
    groups: dict[K, list[Result]] = {}
    for result in results:
        groups.setdefault(key(result), []).append(result)
    return groups


def by_signature(results: Iterable[Result]) -> list[list[Result]]:
    """The failures as the few faults that they are: worst first, then largest."""
    failures = (result for result in results if result.outcome.failed)
    groups = group(failures, lambda result: (result.finding, result.signature, result.blame))
    return sorted(groups.values(), key=lambda members: (members[0].outcome.rank, -len(members)))
