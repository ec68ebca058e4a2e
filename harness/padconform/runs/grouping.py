"""Groups items by a key, and failures by signature (outcome, stage and normalised message)."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from padconform.values.result import Result

K = TypeVar("K")
T = TypeVar("T")


def group(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def by_signature(results: Iterable[Result]) -> list[list[Result]]:
    """Group failures by known fault, signature and blamed step: worst first, then largest."""
    failures = (result for result in results if result.outcome.failed)
    groups = group(failures, lambda result: (result.finding, result.signature, result.blame))
    return sorted(groups.values(), key=lambda members: (members[0].outcome.rank, -len(members)))
