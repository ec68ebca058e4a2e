"""A signature: a failure's outcome, stage and message, without test-specific numbers and types."""

from dataclasses import dataclass
from functools import cache
from typing import Final

from padconform.values.errors import InputError
from padconform.values.verdict import Diagnosis, Outcome, Stage

_PREFIXES: Final = {
    f"{outcome} at {stage}": (outcome, stage)
    for outcome in Outcome
    for stage in Stage
    if outcome.failed
}


@dataclass(frozen=True, slots=True)
class Signature:
    """The key that groups failures. It is stored as "mismatch at compare: not reversed"."""

    outcome: Outcome
    stage: Stage
    #: The diagnosis of wrong values, or a tool's message without its numbers and types.
    detail: str = ""

    def __str__(self) -> str:
        head = f"{self.outcome} at {self.stage}"
        return head if self.outcome is Outcome.TIMEOUT else f"{head}: {self.detail}"

    @staticmethod
    @cache
    def parse(text: str) -> "Signature":
        head, _, detail = text.partition(":")
        if head not in _PREFIXES:
            raise InputError(f"signature {text!r} must begin as in 'error at compile: ...'")
        return Signature(*_PREFIXES[head], detail.removeprefix(" "))

    @property
    def diagnosis(self) -> Diagnosis | None:
        if self.outcome is not Outcome.MISMATCH:
            return None
        return next(
            (diagnosis for diagnosis in Diagnosis if self.detail.startswith(diagnosis)), None
        )
