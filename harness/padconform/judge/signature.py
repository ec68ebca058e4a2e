"""A failure without what varies from case to case, so that one fault has one name."""

import re
from typing import Final

from padconform.judge import refusal
from padconform.judge.refusal import Reason
from padconform.values.result import Outcome, Verdict

_VARYING: Final = (
    (
        re.compile(r"\b(tensor|memref|vector|vtensor|array)<(?:[^<>]|<(?:[^<>]|<[^<>]*>)*>)*>"),
        r"\1",
    ),
    (re.compile(r"main_dispatch_\w+"), "a dispatch"),
    (re.compile(r"%\w+"), "%v"),
    (re.compile(r"(?<![\w.])-?(0x[0-9a-f]+|\d+(\.\d+)?(e[-+]\d+)?)\b"), "N"),
    (re.compile(r"N(, N)+"), "N"),
)
#: What follows is mostly a printed type or attribute.
_MAX_CHARACTERS: Final = 160


def signature(verdict: Verdict) -> str:
    if not verdict.outcome.failed:
        return ""
    head = f"{verdict.outcome} at {verdict.stage}"
    if verdict.outcome is Outcome.TIMEOUT:
        return head
    if verdict.outcome is Outcome.MISMATCH:
        return f"{head}: {verdict.diagnosis}" + (
            f" in {verdict.stray_op}" if verdict.stray_op else ""
        )
    if verdict.outcome is Outcome.ACCEPTED:
        reason = refusal.reason(verdict.message)
        if reason in (Reason.WRONG_RANK, Reason.EMPTY_AXIS):  # Users' findings name them as one.
            return f"{head}: wrong rank or an empty axis"
        return f"{head}: {reason or 'another reason'}"
    detail = verdict.message.partition("\n")[0]
    for pattern, stand_in in _VARYING:
        detail = pattern.sub(stand_in, detail)
    return f"{head}: {detail[:_MAX_CHARACTERS].strip()}"
