"""Builds the HTML report's embedded data: a small index of every test, and compressed details.

A cell is one test: a case (a program and its input) under a strategy (a pad lowering) on a backend.
A finding is a known fault. A failure's `blame` is the step at fault, and its `signature` is its
outcome, stage and message without numbers. `ALTERED` values are wrong, but roughly right.
"""

import base64
import gzip
from collections.abc import Sequence
from typing import Any, Final

import msgspec

from padconform.findings import wording as finding_text
from padconform.findings.finding import Finding
from padconform.ops import all_traits
from padconform.report import tally
from padconform.report.outcome import AT_FAULT, case_sentences, outcome_sentence, remarks
from padconform.report.view import View
from padconform.runs.changes import Group
from padconform.runs.grouping import group
from padconform.runs.run import SuiteRun
from padconform.support.text import printable
from padconform.values import traits
from padconform.values.case import Case, shape_text
from padconform.values.result import Result
from padconform.values.verdict import Diagnosis

#: Tests per compressed chunk: enough for their IR to compress well, few enough to open at once.
_TESTS_PER_CHUNK: Final = 150
#: Takes the place of a known fault's id in the page's URLs, for an unexpected failure.
UNCOVERED: Final = "uncovered"


class _StringTable(dict[str, int]):
    """A table that numbers each distinct string, so that index rows hold only the numbers."""

    def __missing__(self, text: str) -> int:
        self[text] = len(self)
        return self[text]


def build(view: View) -> tuple[dict[str, Any], dict[str, str]]:
    """Return the page's index, and the compressed chunks that it points to, by name."""
    run, changes, strings = view.run, view.changes, _StringTable()
    changed = {
        test_id: change
        for change in (changes.groups if changes else ())
        for test_id in change.cells
    }
    case_rows: list[list[Any]] = []
    test_rows: list[list[Any]] = []
    chunks: list[list[Result]] = [[]]
    for case, results in group(run.results.values(), lambda result: result.case).items():
        if len(chunks[-1]) >= _TESTS_PER_CHUNK:
            chunks.append([])
        chunks[-1] += results
        test_rows += [
            _test_row(result, len(case_rows), changed.get(result.id), strings) for result in results
        ]
        case_rows.append(_case_row(case, len(chunks) - 1, strings))
    positions = {row[0]: position for position, row in enumerate(test_rows)}
    index = {
        "words": [printable(word) for word in strings],
        "cases": case_rows,
        "cells": test_rows,
        "figures": {
            linked.key: [
                printable(linked.label),
                [positions[printable(result.id)] for result in linked.results],
            ]
            for linked in view.linked_counts
            if linked.results
        },
        "faults": {finding.id: _fault_row(finding, run) for finding in run.header.findings},
        "baseline": changes and printable(changes.baseline),
        "strategies": [printable(name) for name in view.strategies],
        "backends": [printable(name) for name in tally.backends_of(view.results)],
        "traits": all_traits(),
        "statuses": {status.value: text for status, text in tally.LEGEND.items()},
        "atFault": AT_FAULT,
    }
    details = {str(position): _details(results, run) for position, results in enumerate(chunks)}
    search_texts = [_search_text(result) for results in chunks for result in results]
    return index, details | {"messages": packed(search_texts)}


def _search_text(result: Result) -> str:
    """Return a result's text for searching, single-spaced so that phrases match across lines."""
    return " ".join(printable(f"{result.message} {result.log}").lower().split())


def _fault_row(known_fault: Finding, run: SuiteRun) -> list[str]:
    advice = "" if run.header.answer else finding_text.advice(known_fault)
    return [printable(text) for text in (known_fault.title, known_fault.note, advice)]


def _case_row(case: Case, chunk: int, strings: _StringTable) -> list[Any]:
    """Return the index row of a case (a test program), with its traits (named properties)."""
    trait_numbers = [strings[name] for name in sorted(traits.traits_of(case))]
    return [
        chunk,
        trait_numbers,
        *(strings[str(value)] for value in (case.dtype, case.op.name, case.entry, len(case.shape))),
    ]


def _test_row(result: Result, case: int, change: Group | None, strings: _StringTable) -> list[Any]:
    """Return a test's index row. `case` is the position of its program in the list of cases."""
    fault_id = result.finding or (UNCOVERED if result.outcome.failed else "")
    texts = (
        *(tally.status(result), result.outcome, result.stage, fault_id),
        *(result.signature, result.blame or "", result.suite, result.name),
        *(result.backend, result.release, result.cell.release),
        *((change.kind, change.old) if change else ("", "")),
    )
    return [printable(result.id), case, result.checks, *(strings[str(text)] for text in texts)]


def _details(results: Sequence[Result], run: SuiteRun) -> str:
    details = {
        printable(result.id): {
            "case": case_sentences(result.case),
            "sentence": printable(outcome_sentence(result)),
            "remarks": [printable(remark) for remark in remarks(result)],
            "message": printable(result.message),
            "log": printable(result.log),
            "command": printable(result.command),
            "device": printable(result.device),
            "op": result.op,
            "run_seconds": result.run_seconds,
            "facts": result.facts,
            "picture": result.picture,
            "shape": shape_text(result.failing_shape or result.case.shape),
            "altered": result.diagnosis is Diagnosis.ALTERED,
            "flaky": result.flaky,
            "unexpected": result.fails_unexpectedly,
        }
        for result in results
    }
    programs = dict.fromkeys(result.cell.program for result in results)
    ir = {printable(name): printable(run.ir[name]) for name in programs if name in run.ir}
    return packed({"cells": details, "ir": ir})


def packed(value: object) -> str:
    return base64.b64encode(gzip.compress(msgspec.json.encode(value), 6, mtime=0)).decode()
