"""Formats counts, lists and sizes for people, and makes outside text safe to show."""

import re
import shlex
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Final

#: C0 and C1 controls but tab and newline, surrogates, direction overrides, and non-characters.
_UNPRINTABLE: Final = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_PYTHON_REPR: Final = re.compile(
    r"<(?:built-in )?(?:function|method) (?P<name>[\w.]+)[^<>]*>|np\.\w+\((?P<number>[^()]+)\)"
)


def printable(text: str) -> str:
    """Escape control characters, which would drive a terminal or break XML."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listing(names: Iterable[str], word: str = "and") -> str:
    *first, last = names
    return f"{', '.join(first)} {word} {last}" if first else last


def some(names: Sequence[str], most: int = 3) -> str:
    """List the first few names, and say how many more there are."""
    return listing([*names[:most], f"{len(names) - most:,} more"] if len(names) > most else names)


def shortened(text: str, most: int) -> str:
    """Return the start of a text, with a mark if there was more."""
    return text if len(text) <= most else f"{text[:most]} [cut]"


def first_line(message: object) -> str:
    """Return a message's first line, with reprs such as `np.int64(3)` reduced to `3`."""
    line = str(message).strip().partition("\n")[0]
    if "call_function: target=" in line:  # The importer appends all of the node's `meta`.
        line = line.partition(", {'")[0]
    return _PYTHON_REPR.sub(lambda match: match["name"] or match["number"], line)


def shell_word(path: Path) -> str:
    """Quote a path so that it is safe for a shell, and never taken for an option."""
    return shlex.quote(f"./{path}" if str(path).startswith("-") else str(path))


def share(part: int, whole: int) -> str:
    """Format a percentage that is 100 only for all, and 0 only for none."""
    percent = round(100 * part / whole)
    return f"{min(max(percent, 1), 99) if 0 < part < whole else percent}%"


def size_text(size: int) -> str:
    """Format a number of bytes as MB or GB."""
    return f"{size / 1e9:.1f} GB" if size >= 10**9 else f"{size / 1e6:.{size < 10**7:d}f} MB"


def duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 90 else f"{seconds / 60:.0f} min"
