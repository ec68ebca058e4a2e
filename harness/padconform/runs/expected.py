"""Reads and rewrites a list of expected failures: a text file with a line for each failing test.

A line has the id of a test (a "cell") and its outcome, and `#` starts a comment.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

from padconform.generate.spelling import parse_cell
from padconform.support.files import make_folder, read_text, replace_file
from padconform.values.errors import InputError, located, require_known
from padconform.values.result import Result
from padconform.values.verdict import Outcome

_FAILURES: Final = [outcome.value for outcome in Outcome if outcome.failed]
#: The part of a line's comment that an update writes, and so may replace.
_FAULT_NOTE: Final = re.compile(r"\s*# known fault: [a-z0-9-]+(?=\s*(#|$))")


@dataclass
class _Failure:
    outcome: Outcome
    #: The comment at the end of its line, and the lines without a cell that stand above it.
    comment: str = ""
    above: list[str] = field(default_factory=list)


class ExpectedFailures:
    """The content of one file. Its first block of comments stays at the top when it is sorted."""

    def __init__(self, path: Path, may_be_new: bool = False) -> None:
        self.path = path
        self._failures: dict[str, _Failure] = {}
        self._footer: list[str] = []
        if not (may_be_new or path.exists()):
            raise InputError(f"{path} does not exist. Give --update-expected once to write it")
        for number, line in enumerate(read_text(path).split("\n") if path.exists() else [], 1):
            with located(f"{path}, line {number}"):
                self._read(line.rstrip())
        preamble = next(iter(self._failures.values())).above if self._failures else self._footer
        header_end = preamble.index("") + 1 if "" in preamble else len(preamble)
        self._header, preamble[:] = preamble[:header_end], preamble[header_end:]

    def _read(self, line: str) -> None:
        """Parse one line. Comment lines wait in `_footer` until a test's line follows them."""
        text, mark, comment = line.partition("#")
        if not (words := text.split()):
            self._footer.append(line)
            return
        if len(words) != 2:
            raise InputError(f"write a cell's id, and then its outcome: {', '.join(_FAILURES)}")
        require_known("failing outcome", words[1].lower(), _FAILURES)
        # pytest prints the suite's file before a cell's id.
        cell_id, outcome = parse_cell(words[0].rpartition("::")[2]).id, Outcome(words[1].lower())
        failure = self._failures.setdefault(cell_id, _Failure(outcome, mark + comment))
        if failure.outcome is not outcome:
            raise InputError(f"an earlier line gives {cell_id} the outcome {failure.outcome}")
        failure.above, self._footer = failure.above + self._footer, []

    @property
    def outcomes(self) -> dict[str, Outcome]:
        return {cell_id: failure.outcome for cell_id, failure in self._failures.items()}

    def update(self, results: Iterable[Result]) -> None:
        """Rewrite the file for these results. A cell with no conclusive result keeps its line.

        Conclusive means that it passed, or failed through no fault of the machine or padconform.
        """
        conclusive = {result.id: result for result in results if result.is_conclusive}
        updated: dict[str, _Failure] = {}
        pending: list[str] = []
        for cell_id, failure in self._failures.items():
            pending += failure.above
            if cell_id not in conclusive or conclusive[cell_id].outcome.failed:
                updated[cell_id], pending = _Failure(failure.outcome, failure.comment, pending), []
            elif remark := _FAULT_NOTE.sub("", failure.comment).strip():
                pending.append(f"# {cell_id} now passes.  {remark}")
        for cell_id, result in conclusive.items():
            if result.outcome.failed:
                old = updated.get(cell_id, _Failure(result.outcome))
                note = f"# known fault: {result.finding}" if result.finding else ""
                remark = _FAULT_NOTE.sub("", old.comment).strip()
                comment = remark if note in remark else f"{note}  {remark}".strip()
                updated[cell_id] = _Failure(result.outcome, comment, old.above)
        lines = list(self._header)
        for cell_id, failure in sorted(updated.items()):
            lines += [*failure.above, f"{cell_id} {failure.outcome}  {failure.comment}".rstrip()]
        text = "\n".join([*lines, *pending, *self._footer]).strip("\n")
        make_folder(self.path.parent)
        replace_file(self.path.resolve(), f"{text}\n".lstrip().encode())
