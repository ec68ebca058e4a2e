"""Builds verdict.json: a run's pass/fail matrix and its summary, for other programs to read."""

from typing import Final

from padconform.report.answer import Answer
from padconform.report.conclusion import Conclusion
from padconform.report.matrix import Sheet, Square
from padconform.report.reasons import Reasons
from padconform.runs.standing import standing
from padconform.runs.wording import clauses
from padconform.values.verdict import Outcome

FORMAT: Final = 2


def verdict_json(conclusion: Conclusion) -> dict[str, object]:
    """Return the contents of verdict.json. "red" means that the run as a whole failed.

    "best" lists the lowerings that tie for first place, and "recommended" names one, or is null.
    """
    answer, reasons, status = Answer(conclusion), Reasons(conclusion), standing(conclusion.run)
    return {
        "recommended": conclusion.recommendation.strategy,
        "format": FORMAT,
        "best": conclusion.recommendation.best,
        "red": status.red,
        "red_because": clauses(status.reasons),
        "answer": answer.sentences,
        "sentences": [*answer.notices, *answer.sentences, *reasons.sentences],
        "warnings": list(reasons.warnings),
        "matrix": [
            _square(sheet, square) for sheet in conclusion.matrix.sheets for square in sheet.squares
        ],
    }


def _square(sheet: Sheet, square: Square) -> dict[str, object]:
    """Count the outcomes of one lowering on one backend and IREE release, for one pad rank.

    "realistic" is true if only pads like those of real models are counted. "among_releases" is true
    if the counts belong to a table that compares IREE releases. A silent failure gave no error.
    """
    failed = [result for result in square.results if result.outcome.failed]
    wrong = sum(result.outcome.silent for result in failed)
    return {
        "rank": sheet.rank,
        "realistic": sheet.realistic,
        "strategy": square.strategy,
        "backend": square.column.backend,
        "release": square.column.release or None,
        "among_releases": square.column.of_releases,
        "passed": square.passed,
        "wrong": wrong,
        "errors": len(failed) - wrong,
        "shared_with_zero_pad": sum(result.zero_pad_fails_too for result in failed),
        "compiled": square.count(Outcome.COMPILED),
        "skipped": square.count(Outcome.SKIPPED),
    }
