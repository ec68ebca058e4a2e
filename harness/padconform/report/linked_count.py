"""A count on the HTML report that links to the tests behind it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from padconform.support.content import digest
from padconform.values.result import Result

#: A longer key, as from a label that quotes an error, is hashed to keep the URL short.
_MAX_KEY_LENGTH: Final = 100


@dataclass(frozen=True)
class LinkedCount:
    #: The page prints this after the word "Showing".
    label: str
    results: Sequence[Result]

    def __len__(self) -> int:
        return len(self.results)

    @property
    def key(self) -> str:
        words = "-".join(re.findall(r"[\w.+@-]+", self.label))
        return words if len(words) <= _MAX_KEY_LENGTH else digest(self.label)[:12]
