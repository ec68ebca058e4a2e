"""The data behind the page: a light index of every cell, and details that unpack on demand."""

import base64
import gzip
from collections.abc import Sequence
from typing import Any, Final

import msgspec

from padconform.ops import all_traits
from padconform.report import tally
from padconform.report.comparison import Figure
from padconform.runs.grouping import group
from padconform.runs.run import SuiteRun
from padconform.support.text import printable
from padconform.values import traits
from padconform.values.case import Case
from padconform.values.result import Result

#: Cells per compressed chunk: enough for their IR to compress well, few enough to open at once.
_CHUNK_CELLS: Final = 150


class _Numbering(dict[str, int]):
    """Gives each distinct string a number, so that the index holds it once."""

    def __missing__(self, text: str) -> int:
        self[text] = len(self)
        return self[text]


def build(run: SuiteRun, figures: Sequence[Figure]) -> tuple[dict[str, Any], list[str]]:
    """The index, and the chunks that its cases point to."""
    words = _Numbering()
    cases: list[list[Any]] = []
    cells: list[list[Any]] = []
    chunks: list[list[Result]] = [[]]
    for case, results in group(run.results.values(), lambda result: result.case).items():
        if len(chunks[-1]) >= _CHUNK_CELLS:
            chunks.append([])
        chunks[-1] += results
        cells += [_cell(result, len(cases), words) for result in results]
        cases.append(_case(case, len(chunks) - 1, words))
    numbers = {cell[0]: number for number, cell in enumerate(cells)}
    index = {
        "words": [printable(word) for word in words],
        "cases": cases,
        "cells": cells,
        "figures": {
            each.key: [printable(each.label), [numbers[printable(cell.id)] for cell in each.cells]]
            for each in figures
            if each.cells
        },
        "traits": all_traits(),
        "statuses": {status.value: text for status, text in tally.LEGEND.items()},
    }
    return index, [_pack(results, run) for results in chunks]


def _case(case: Case, chunk: int, words: _Numbering) -> list[Any]:
    held = [words[name] for name in sorted(traits.traits_of(case))]
    return [
        chunk,
        held,
        *(words[str(each)] for each in (case.dtype, case.op.name, case.entry, len(case.shape))),
    ]


def _cell(result: Result, case: int, words: _Numbering) -> list[Any]:
    finding = result.finding or ("uncovered" if result.outcome.failed else "")
    texts = (
        *(tally.status(result), result.outcome, result.stage, finding),
        *(result.signature, result.blame or "", result.suite, result.name),
    )
    return [printable(result.id), case, result.checks, *(words[str(text)] for text in texts)]


def _pack(results: Sequence[Result], run: SuiteRun) -> str:
    details = {
        printable(result.id): {
            "message": printable(result.message),
            "log": printable(result.log),
            "command": printable(result.command),
            "device": printable(result.device),
            "op": result.op,
            "run_seconds": result.run_seconds,
            "facts": result.facts,
            "picture": result.picture,
            "flaky": result.flaky,
            "fixed": result.fixed,
        }
        for result in results
    }
    programs = dict.fromkeys(result.cell.program for result in results)
    ir = {printable(name): printable(run.ir[name]) for name in programs if name in run.ir}
    packed = gzip.compress(msgspec.json.encode({"cells": details, "ir": ir}), 6, mtime=0)
    return base64.b64encode(packed).decode()
