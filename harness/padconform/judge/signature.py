"""Computes a failure's signature: its outcome, stage and message, without numbers and types."""

import re
from typing import Final

from padconform.judge import refusal
from padconform.judge.refusal import Reason
from padconform.values.signature import Signature
from padconform.values.verdict import Outcome, Verdict

_PLACEHOLDERS: Final = (
    (
        re.compile(r"\b(tensor|memref|vector|vtensor|array)<(?:[^<>]|<(?:[^<>]|<[^<>]*>)*>)*>"),
        r"\1",
    ),
    (re.compile(r"main_dispatch_\w+"), "a dispatch"),
    (re.compile(r"%\w+"), "%v"),
    (re.compile(r"(?<![\w.])-?(0x[0-9a-f]+|\d+(\.\d+)?(e[-+]\d+)?)\b"), "N"),
    (re.compile(r"N(, N)+"), "N"),
)
#: Past this length, a message is mostly a printed type or attribute.
_MAX_CHARACTERS: Final = 160


def signature(verdict: Verdict) -> str:
    """Return a failure's signature as results store it, or "" if the verdict is no failure."""
    if not verdict.outcome.failed:
        return ""
    return str(Signature(verdict.outcome, verdict.stage, _detail(verdict)))


def _detail(verdict: Verdict) -> str:
    # `diagnosis` is the pattern of the wrong values, and `stray_op` an op that went out of bounds.
    if verdict.outcome is Outcome.MISMATCH:
        where = f" in {verdict.stray_op}" if verdict.stray_op else ""
        return f"{verdict.diagnosis}{where}"
    if verdict.outcome is Outcome.ACCEPTED:  # It ran an input that eager PyTorch refuses.
        reason = refusal.reason(verdict.message)
        if reason in (Reason.WRONG_RANK, Reason.EMPTY_AXIS):  # torch has one message for both.
            return "wrong rank or an empty axis"
        return reason or "another reason"
    detail = verdict.message.partition("\n")[0]
    for pattern, placeholder in _PLACEHOLDERS:
        detail = pattern.sub(placeholder, detail)
    return detail[:_MAX_CHARACTERS].strip()
