"""What an error of IREE's runtime says."""

import re

from padconform.values.result import Outcome
from padconform.values.stopped import Refusal, Stopped


def reason(text: str) -> str:
    """The status code and its message, without the source line and the call chain."""
    found = re.search(r"\b[A-Z_]{6,}; [^;\n]*", text)
    return found[0] if found else text.strip().partition("\n")[0]


def stopped_by(text: str) -> Stopped:
    # A failed cf.assert has this status.
    kind = Refusal if reason(text).startswith("FAILED_PRECONDITION;") else Stopped
    return kind(Outcome.ERROR, reason(text), text)
