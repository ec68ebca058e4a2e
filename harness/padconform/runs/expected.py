"""Reads and rewrites a list of expected failures: a text file with a line for each failing cell.

A cell is one test. A line has the cell's id and its outcome, and `#` starts a comment.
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
class _Entry:
    outcome: Outcome
    #: The comment at the end of its line, and the lines without a cell that stand above it.
    comment: str = ""
    above: list[str] = field(default_factory=list)


class ExpectedFailures:
    """The content of one file. Its first block of comments stays at the top when it is sorted."""

    def __init__(self, path: Path, may_be_new: bool = False) -> None:
        self.path = path
        self._entries: dict[str, _Entry] = {}
        self._footer: list[str] = []
        if not (may_be_new or path.exists()):
            raise InputError(f"{path} does not exist. Give --update-expected once to write it")
        for number, line in enumerate(read_text(path).split("\n") if path.exists() else [], 1):
            with located(f"{path}, line {number}"):
                self._read(line.rstrip())
        top = next(iter(self._entries.values())).above if self._entries else self._footer
        end = top.index("") + 1 if "" in top else len(top)
        self._header, top[:] = top[:end], top[end:]

    def _read(self, line: str) -> None:
        text, mark, comment = line.partition("#")
        if not (words := text.split()):
            self._footer.append(line)
            return
        if len(words) != 2:
            raise InputError(f"write a cell's id, and then its outcome: {', '.join(_FAILURES)}")
        require_known("failing outcome", words[1].lower(), _FAILURES)
        # pytest prints the suite's file before a cell's id.
        cell_id, outcome = parse_cell(words[0].rpartition("::")[2]).id, Outcome(words[1].lower())
        entry = self._entries.setdefault(cell_id, _Entry(outcome, mark + comment))
        if entry.outcome is not outcome:
            raise InputError(f"an earlier line gives {cell_id} the outcome {entry.outcome}")
        entry.above, self._footer = entry.above + self._footer, []

    @property
    def outcomes(self) -> dict[str, Outcome]:
        return {cell_id: entry.outcome for cell_id, entry in self._entries.items()}

    def update(self, results: Iterable[Result]) -> None:
        """Rewrite the file for these results. The lines of cells that did not run stay."""
        settled = {result.id: result for result in results if result.is_conclusive}
        kept: dict[str, _Entry] = {}
        orphans: list[str] = []
        for cell_id, entry in self._entries.items():
            orphans += entry.above
            if cell_id not in settled or settled[cell_id].outcome.failed:
                kept[cell_id], orphans = _Entry(entry.outcome, entry.comment, orphans), []
            elif own := _FAULT_NOTE.sub("", entry.comment).strip():
                orphans.append(f"# {cell_id} now passes.  {own}")
        for cell_id, result in settled.items():
            if result.outcome.failed:
                old = kept.get(cell_id, _Entry(result.outcome))
                note = f"# known fault: {result.finding}" if result.finding else ""
                own = _FAULT_NOTE.sub("", old.comment).strip()
                comment = own if note in own else f"{note}  {own}".strip()
                kept[cell_id] = _Entry(result.outcome, comment, old.above)
        lines = list(self._header)
        for cell_id, entry in sorted(kept.items()):
            lines += [*entry.above, f"{cell_id} {entry.outcome}  {entry.comment}".rstrip()]
        text = "\n".join([*lines, *orphans, *self._footer]).strip("\n")
        make_folder(self.path.parent)
        replace_file(self.path.resolve(), f"{text}\n".lstrip().encode())
