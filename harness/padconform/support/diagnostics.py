"""Reads the diagnostics that an MLIR tool prints."""

import re
from dataclasses import dataclass
from typing import Final

_ERROR: Final = re.compile(r"^(?:.*?: )?(?:error|LLVM ERROR): (.+)", re.MULTILINE)
_NOTE: Final = re.compile(r"^(?:\S*: )?note: (.+)", re.MULTILINE)
#: A "see current operation" note that prints an op with regions, which can be a whole executable.
_WHOLE_OP: Final = re.compile(
    r"^.*note: see current operation: ?\n.*\n(?:[ ^].*\n|\}, \{\n)*(?:\}\).*\n?)?", re.MULTILINE
)
_CALL_SITE: Final = "called from"


@dataclass(frozen=True)
class Diagnostic:
    #: The offset in the tool's output at which the error's line begins.
    start: int
    message: str
    #: The notes that follow it, such as the op in question with its types.
    notes: list[str]


def without_whole_ops(output: str) -> str:
    """Remove the "see current operation" notes that span several lines. One-line notes stay."""
    return _WHOLE_OP.sub("", output)


def first_error(output: str) -> Diagnostic | None:
    if not (error := _ERROR.search(output)):
        return None
    next_error = _ERROR.search(output, error.end())
    section = without_whole_ops(output[error.end() : next_error.start() if next_error else None])
    notes = [note for note in _NOTE.findall(section) if note.strip() != _CALL_SITE]
    return Diagnostic(error.start(), error[1], [f"note: {note}" for note in dict.fromkeys(notes)])
