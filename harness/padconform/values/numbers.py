"""Parses lists of integers as people type them, and shrinks them to minimise a failing test."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Final

from padconform.values.errors import InputError

_TYPOGRAPHY: Final = str.maketrans(
    {"\N{MULTIPLICATION SIGN}": "x", "\N{MINUS SIGN}": "-", "\N{EN DASH}": "-"}
)


def whole_numbers(kind: str, value: str | int | Sequence[int], example: str) -> tuple[int, ...]:
    """Parse text such as "2x3" or "(2, 3)". `kind` and `example` are for the error message."""
    if not isinstance(value, str):
        return (value,) if isinstance(value, int) else tuple(value)
    text = unicodedata.normalize("NFKC", value).translate(_TYPOGRAPHY).strip().lower()
    text = text.removeprefix("torch.size").strip("()[] \t").removesuffix(",")
    parts = re.split(r"\s*[,x]\s*|\s+", text)
    if not all(re.fullmatch(r"[-+]?[0-9]{1,18}", part) for part in parts):
        raise InputError(f"{kind} {value!r} is not a list of whole numbers such as {example}")
    return tuple(map(int, parts))


def with_items(values: tuple[int, ...], index: int, *new: int) -> tuple[int, ...]:
    """Return `values` with the items from `index` on replaced by `new`, one for one."""
    return (*values[:index], *new, *values[index + len(new) :])


def towards(value: int, floor: int) -> list[int]:
    """Return up to three smaller values to try, none below `floor`, the largest step first."""
    steps = (floor, (floor + value) // 2, value - 1)
    return [step for step in dict.fromkeys(steps) if floor <= step < value]


def nearer_zero(values: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Yield `values` with each one in turn nearer to zero, the largest step first."""
    for index, value in enumerate(values):
        for smaller in towards(abs(value), 0):
            yield with_items(values, index, smaller if value > 0 else -smaller)
