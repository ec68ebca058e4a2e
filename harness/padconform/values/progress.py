"""What a long command reports as it goes. `cli/progress_text.py` has the words."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto


class Event(Enum):
    TRYING_CELL = auto()
    TRYING_IR = auto()
    WRONG_WITHOUT_IREE = auto()
    VERIFYING_REPRODUCER = auto()
    KEEPING_WHOLE_IR = auto()
    DRAFTING = auto()
    #: Why no finding is drafted.
    NEEDS_DEVICE = auto()
    NOT_REPEATABLE = auto()
    NOT_UPSTREAM = auto()
    NOT_REPRODUCED = auto()
    RELEASE_TRIED = auto()
    RELEASE_UNUSABLE = auto()
    TIMING = auto()
    PACKING = auto()


@dataclass(frozen=True)
class Progress:
    event: Event
    #: The name of the cell, layer, release or device that it concerns.
    about: str = ""
    #: A signature, a strategy or an error's message.
    detail: str = ""
    count: int = 0
    total: int = 0
    seconds_left: float = 0


Reporter = Callable[[Progress], None]
