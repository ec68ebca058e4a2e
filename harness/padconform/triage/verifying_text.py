"""The sentences that `padconform findings verify` prints for each check of a known fault."""

import shlex
from typing import Final

from padconform.support.text import count
from padconform.triage.trial import Failure
from padconform.triage.verifying import (
    FailsToday,
    NoTest,
    PassesWithout,
    Verification,
    WorkaroundsPass,
)

_SHOWN_CHARACTERS: Final = 300


def describe(check: Verification) -> str:
    return _sentence(check) if check.holds else f"WRONG: {_sentence(check)}"


def _sentence(check: Verification) -> str:
    match check:
        case NoTest():
            return "It has no test that can be run. `padconform findings write` tries to make one."
        case FailsToday(failure, holds):
            if failure is None:
                return "Its test passes, though the fault is there."
            if holds:
                return "Its test fails, and the fault is why."
            return f"Its test fails, but for another reason: {_excerpt(failure)}"
        case PassesWithout(failure, flags, release):
            where = f"on IREE {release}" if release else f"with {shlex.join(flags)}"
            if failure:
                return f"Its test fails {where}: {_excerpt(failure)}"
            return f"Its test passes {where}."
        case WorkaroundsPass(tried, failing):
            sentences = (
                f'With the workaround "{workaround.says}", the example {outcome.phrase}.'
                for workaround, outcome in failing
            )
            return " ".join(sentences) or f"It passes with {count(tried, 'workaround')}."


def _excerpt(failure: Failure) -> str:
    return failure.output[:_SHOWN_CHARACTERS]
