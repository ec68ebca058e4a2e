"""The error that stands for a user's mistake."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class InputError(ValueError):
    """Bad usage or input. Commands print the message alone and exit with status 2."""


def require_known(kind: str, name: str, known: Collection[str]) -> None:
    """Raise unless `name` is one of `known`, naming the nearest and the rest."""
    if name not in known:
        nearest = get_close_matches(name, list(known), n=1)
        hint = f" Did you mean {nearest[0]!r}?" if nearest else ""
        raise InputError(f"unknown {kind} {name!r}.{hint} Choose from: {', '.join(known)}")


@contextmanager
def located(where: str) -> Iterator[None]:
    """Say where in the user's input any mistake was."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}") from None
