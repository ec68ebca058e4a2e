"""Prints the progress lines of long commands. A finding is an entry for a known fault."""

from typing import Final

from padconform.cli.options import progress as print_line
from padconform.support.text import count
from padconform.values.progress import Event, Progress

_NO_DRAFT: Final = "  no finding drafted: "
_TEMPLATES: Final = {
    Event.TRYING_CELL: "Shrinking the case, for up to {seconds_left:.0f} s more: {about}",
    Event.TRYING_IR: "Shrinking the IR, for up to {seconds_left:.0f} s more: {lines}",
    Event.WRONG_WITHOUT_IREE: "The IR is wrong without IREE too, so that is reproduced: {detail}",
    Event.VERIFYING_REPRODUCER: "Looking for the cause, and trying the reproducer and its test.",
    Event.KEEPING_WHOLE_IR: "The plain tools do not fail on the smaller IR, so the whole is kept.",
    Event.DRAFTING: "{count:,} failing with {detail}",
    Event.NEEDS_DEVICE: _NO_DRAFT + "reducing it takes {about}",
    Event.NOT_REPEATABLE: _NO_DRAFT + "{about} does not fail in that way every time",
    Event.NOT_UPSTREAM: _NO_DRAFT
    + "the fault is padconform's, the machine's or the strategy's, and wants a fix",
    Event.NOT_REPRODUCED: _NO_DRAFT + "{detail}",
    Event.RELEASE_TRIED: "{about}: {detail}",
    Event.RELEASE_UNUSABLE: "{detail}",
    Event.TIMING: "{about}: {detail}",
    Event.PACKING: "{count}/{total} {about}",
}


def show(progress: Progress) -> None:
    fields = vars(progress) | {"lines": count(progress.count, "line")}
    print_line(_TEMPLATES[progress.event].format_map(fields))
