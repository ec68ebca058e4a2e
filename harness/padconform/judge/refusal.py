"""Decides whether the toolchain refused an input for the reason that eager did."""

import re
from enum import StrEnum
from typing import Final


class Reason(StrEnum):
    PAD_TOO_LARGE = "pad too large"
    WRONG_RANK = "wrong rank"
    EMPTY_AXIS = "an empty axis"
    NOTHING_LEFT = "nothing left of the output"


#: The messages for each reason from eager, torch.export, and torch-mlir's and padconform's guards.
_WORDINGS: Final = {
    Reason.PAD_TOO_LARGE: re.compile(
        r"Padding size should be less than|padding too large|failed for expression u\d+ < s\d+ on"
        r"|wrapping around more than once"
    ),
    Reason.WRONG_RANK: re.compile(
        r"is not supported for \dD input|Dimension out of range|requires \dD or \dD input"
        r"|Padding length should be less than|wrong rank for this pad"
    ),
    Reason.EMPTY_AXIS: re.compile(r"only the batch may be empty"),
    # A negative extent overflows in eager before any check names it.
    Reason.NOTHING_LEFT: re.compile(
        r"Calculated output|output is too small|numel: integer multiplication overflow"
        r"|Trying to create tensor with negative dimension|Storage size calculation overflowed"
        r"|resulting in an empty dimension"
    ),
}
#: torch has one message for a wrong rank and for an empty axis, and ends it with the shape.
_RANK_OR_EMPTY: Final = re.compile(r"Expected (\d)D or (\d)D .* got:? (?:torch.Size\()?\[(.*)\]")


def reason(message: str) -> Reason | None:
    if match := _RANK_OR_EMPTY.search(message):
        rank = str(match[3].count(",") + 1)
        return Reason.EMPTY_AXIS if rank in match.group(1, 2) else Reason.WRONG_RANK
    return next((name for name, wording in _WORDINGS.items() if wording.search(message)), None)


def same_reason(eager: str, toolchain: str) -> bool:
    return eager in toolchain or (reason(eager) is not None and reason(eager) == reason(toolchain))
