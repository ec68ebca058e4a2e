"""The exception for a user's mistake, and helpers that build its message."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Final

_EXCERPT: Final = 120


class InputError(ValueError):
    """Bad usage or input. Commands print the message alone and exit with status 2."""

    def __init__(self, message: str) -> None:
        super().__init__(shortened(message))


def shortened(message: str) -> str:
    """Cut the middle out of any word or line that is too long to read, such as a huge id."""

    def cut(match: re.Match[str]) -> str:
        return f"{match[0][:_EXCERPT]}...({len(match[0]):,} characters)...{match[0][-_EXCERPT:]}"

    return re.sub(r".{3000,}", cut, re.sub(r"\S{400,}", cut, message))


def require_known(kind: str, name: str, known: Collection[str]) -> None:
    """Raise `InputError`, with the closest match and all choices, unless `name` is in `known`."""
    if name not in known:
        nearest = get_close_matches(name[:_EXCERPT], list(known), n=1)
        hint = f" Did you mean {nearest[0]!r}?" if nearest else ""
        raise InputError(f"unknown {kind} {name!r}.{hint} Choose from: {', '.join(known)}")


@contextmanager
def located(where: str) -> Iterator[None]:
    """Prefix the message of any `InputError` with `where`, a place in the user's input."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}") from None
