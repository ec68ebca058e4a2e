"""The sentences stored in run.json and changes.json: why a run failed, notes, and what changed.

In these sentences a cell is one test, a night is a nightly run, a shard is one part of a split run,
and a bundle is a folder of compiled tests that another machine executes.
"""

from collections.abc import Iterable
from typing import Final

from padconform.runs.standing import Reason, ReasonKind
from padconform.support.text import count, listing
from padconform.values.result import Result

NO_EARLIER_NIGHT: Final = (
    "There is no earlier night to compare with, so no regression could be seen."
)
#: Each reason's template and noun. `counted` is the count with that noun, and `n` the count alone.
_CLAUSES: Final = {
    ReasonKind.UNEXPECTED: ("{counted}, which no known fault accounts for", "unexpected failure"),
    ReasonKind.PASSED_ON_RECORD: ("{n:,} of them in cells that passed in the published run", ""),
    ReasonKind.FLAKY: ("{n:,} of them flaky", ""),
    ReasonKind.NOT_AS_LISTED: (
        "{counted} did not end as the list of expected failures says",
        "cell",
    ),
    ReasonKind.FAULT_NOT_LISTED: ("the cause of {n:,} of them is the fault {about}", ""),
    ReasonKind.FAULT_FIXED: ("the known fault {about} is fixed", ""),
    ReasonKind.FAULT_NOT_SHOWN: (
        "the recorded example of the known fault {about} does not show it",
        "",
    ),
    ReasonKind.MACHINE: ("the cause lies in this machine or its set-up: {about}", ""),
    ReasonKind.SHARD_MISSING: ("shard {about} is missing", ""),
    ReasonKind.UNFINISHED: ("{counted} did not finish", "cell"),
    ReasonKind.BUNDLE_UNFINISHED: ("the bundle {about} lacks {counted}", "result"),
    ReasonKind.EMPTY: ("it holds no result", ""),
    ReasonKind.ALL_SKIPPED: ("every cell was skipped, so nothing was tested ({about})", ""),
    ReasonKind.SKIPPED_OR_NOT_LOWERED: (
        "every cell was skipped or ended in lowering, so nothing was tested ({about})",
        "",
    ),
    ReasonKind.BACKEND_NOT_RUN: ("the required backend {about} did not execute", ""),
    ReasonKind.UNEXPECTED_REGRESSED: (
        "{n:,} of those unexpected failures regressed since the night before",
        "",
    ),
    ReasonKind.OTHERS_REGRESSED: ("{counted} regressed since the night before", "other cell"),
    ReasonKind.REGRESSED: ("{counted} regressed since the night before", "cell"),
    ReasonKind.CELLS_LOST: (
        "{counted} that passed before had no result this time, "
        "though the suite's files are unchanged",
        "cell",
    ),
    # z3 gave an input on which a lowering should fail, but it passed when it was run.
    ReasonKind.PROVER_WRONG: (
        "{counted} of the prover passed, which is padconform's fault",
        "counterexample",
    ),
    # Here `about` names the lowerings whose proofs were lost.
    ReasonKind.PROOFS_LOST: (
        "{counted} of the night before no longer held, under {about}",
        "proof",
    ),
    ReasonKind.STORED: ("{about}", ""),
}
#: What stands in place of a count that is not known.
_UNCOUNTED: Final = {ReasonKind.UNFINISHED: "the run", ReasonKind.BUNDLE_UNFINISHED: "every result"}


def clause(reason: Reason) -> str:
    template, noun = _CLAUSES[reason.kind]
    counted = count(reason.count, noun) if reason.count else _UNCOUNTED.get(reason.kind)
    return template.format(n=reason.count, counted=counted, about=reason.about)


def clauses(reasons: Iterable[Reason]) -> list[str]:
    """Return a clause for each reason, dropping duplicates: a stored reason may also be current."""
    return list(dict.fromkeys(map(clause, reasons)))


def state(result: Result | None, with_checks: bool) -> str:
    """Describe how a cell (one test) ended, as the old or new side of a change."""
    if result is None:
        return ""
    checks = f", {count(result.checks, 'shape')} compared" if with_checks else ""
    # `worse_than` names a known fault that would match, if no further elements were wrong.
    worse = f", with more wrong than {result.worse_than} describes" if result.worse_than else ""
    return result.ending + worse + checks


def side(state: str, release: str, finding: str) -> str:
    """Describe one side of a change with its IREE release and its known fault."""
    notes = filter(None, [release and f"IREE {release}", finding and f"known fault {finding}"])
    return f"{state} ({', '.join(notes)})" if release or finding else state


def merged_from(command: str) -> str:
    return f"This run was merged with another, from: {command}"


def left_out_by_bundle(bundle: str, backends: Iterable[str]) -> str:
    return (
        f"The bundle {bundle} brought back no result for {listing(backends)}: "
        "its machine had no such device."
    )
