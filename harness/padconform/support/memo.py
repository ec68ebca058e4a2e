"""Caches results that are a pure function of their arguments and of some code."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, TypeVar

import msgspec

from padconform.support.cache import Cache
from padconform.support.content import digest

T = TypeVar("T")


@dataclass(frozen=True)
class Memo:
    """A disk cache of JSON values, keyed by their arguments and the code that computes them."""

    cache: Cache | None
    #: Returns a digest of that code. It is not called without a cache.
    identity: Callable[[], str]

    def get(self, kind: type[T], *arguments: object) -> T | None:
        stored = self.cache and self.cache.get(digest(self.identity(), arguments))
        return msgspec.json.decode(stored, type=kind) if stored else None

    def put(self, value: object, *arguments: object) -> None:
        if self.cache:
            self.cache.put(digest(self.identity(), arguments), msgspec.json.encode(value))


NO_MEMO: Final = Memo(None, str)
