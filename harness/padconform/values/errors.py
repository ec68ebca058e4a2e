"""The error that stands for a user's mistake."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Final

_KEPT: Final = 120


class InputError(ValueError):
    """Bad usage or input. Commands print the message alone and exit with status 2."""

    def __init__(self, message: str) -> None:
        super().__init__(shortened(message))


def shortened(message: str) -> str:
    """Cut the middle out of any word or line that is too long to read, such as a huge id."""

    def cut(found: re.Match[str]) -> str:
        return f"{found[0][:_KEPT]}...({len(found[0]):,} characters)...{found[0][-_KEPT:]}"

    return re.sub(r".{3000,}", cut, re.sub(r"\S{400,}", cut, message))


def require_known(kind: str, name: str, known: Collection[str]) -> None:
    """Raise unless `name` is one of `known`, naming the nearest and the rest."""
    if name not in known:
        nearest = get_close_matches(name[:_KEPT], list(known), n=1)
        hint = f" Did you mean {nearest[0]!r}?" if nearest else ""
        raise InputError(f"unknown {kind} {name!r}.{hint} Choose from: {', '.join(known)}")


@contextmanager
def located(where: str) -> Iterator[None]:
    """Say where in the user's input any mistake was."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}") from None
