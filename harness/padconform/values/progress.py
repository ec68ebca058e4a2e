"""The progress events of long commands. `cli/progress_text.py` turns them into text."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto


class Event(Enum):
    #: The next two each try a smaller form of a failing test (a cell), or of its IR.
    TRYING_CELL = auto()
    TRYING_IR = auto()
    WRONG_WITHOUT_IREE = auto()
    VERIFYING_REPRODUCER = auto()
    #: The reduced IR does not fail in the reproducer, so the unreduced IR is used.
    KEEPING_WHOLE_IR = auto()
    DRAFTING = auto()
    #: The next four say why no finding (an entry for a known fault) is drafted.
    NEEDS_DEVICE = auto()
    NOT_REPEATABLE = auto()
    NOT_UPSTREAM = auto()
    NOT_REPRODUCED = auto()
    RELEASE_TRIED = auto()
    RELEASE_UNUSABLE = auto()
    TIMING = auto()
    #: A test is being written to a folder, to be run elsewhere.
    PACKING = auto()


@dataclass(frozen=True)
class Progress:
    event: Event
    #: The name of the test, model layer, IREE release or device that the event concerns.
    about: str = ""
    #: A failure's summary, a lowering's name or an error's message.
    detail: str = ""
    count: int = 0
    total: int = 0
    seconds_left: float = 0


Reporter = Callable[[Progress], None]
