"""A count that the page links to its cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from padconform.support.content import digest
from padconform.values.result import Result

#: A label that quotes an error would make too long an address.
_KEY_CHARACTERS: Final = 100


@dataclass(frozen=True)
class Figure:
    #: Reads after "Showing".
    label: str
    cells: Sequence[Result]

    def __len__(self) -> int:
        return len(self.cells)

    @property
    def key(self) -> str:
        words = "-".join(re.findall(r"[\w.+@-]+", self.label))
        return words if len(words) <= _KEY_CHARACTERS else digest(self.label)[:12]
