"""Counts in words, and text from outside made safe to show."""

import re
from collections.abc import Iterable
from typing import Final

#: C0 and C1 controls but tab and newline, surrogates, direction overrides, and non-characters.
_UNPRINTABLE: Final = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """With control characters spelled out: they would drive a terminal, or break XML."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listing(names: Iterable[str]) -> str:
    *first, last = names
    return f"{', '.join(first)} and {last}" if first else last


def share(part: int, whole: int) -> str:
    """A percentage that is 100 only for all, and 0 only for none."""
    percent = round(100 * part / whole)
    return f"{min(max(percent, 1), 99) if 0 < part < whole else percent}%"


def size_text(size: int) -> str:
    """Of so many bytes."""
    return f"{size / 1e9:.1f} GB" if size >= 10**9 else f"{size / 1e6:.{size < 10**7:d}f} MB"


def duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 90 else f"{seconds / 60:.0f} min"
