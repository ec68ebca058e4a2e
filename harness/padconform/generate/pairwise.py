"""All-pairs testing: picks few rows that hold every allowed pair of values of any two axes."""

import random
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import combinations, islice, product
from typing import Any, Final

Row = dict[str, Any]
Pair = tuple[tuple[str, Hashable], tuple[str, Hashable]]

#: Rows compared for each pick. More candidates give fewer rows, and each row costs a compile.
_CANDIDATES: Final = 25
#: A pair counts as impossible if none of this many random rows with it is allowed.
_MAX_ATTEMPTS: Final = 400


def pairs_of(row: Row) -> set[Pair]:
    return set(combinations(row.items(), 2))


def cover(
    axes: Mapping[str, Sequence[Hashable]], allowed: Callable[[Row], bool], rng: random.Random
) -> list[Row]:
    """Return rows that cover every allowed pair of values.

    It is greedy: it takes a missing pair, and the completion of it that covers most others.
    """
    values = [[(axis, value) for value in options] for axis, options in axes.items()]
    values.sort(key=len, reverse=True)
    axis_order = [options[0][0] for options in values]
    pairs = [pair for first, second in combinations(values, 2) for pair in product(first, second)]
    missing = set(pairs)
    rows = []
    for pair in pairs:
        if pair not in missing:
            continue
        drawn = (
            {axis: rng.choice(axes[axis]) for axis in axis_order} | dict(pair)
            for _ in range(_MAX_ATTEMPTS)
        )
        if candidates := list(islice(filter(allowed, drawn), _CANDIDATES)):
            rows.append(max(candidates, key=lambda row: len(pairs_of(row) & missing)))
            missing -= pairs_of(rows[-1])
    return rows
