"""Writes the summary beside a run's pass/fail matrix: at most five sentences, drawn from it.

A `Square` of the matrix holds the tests ("cells") of one strategy (a way to lower a pad) on one
backend and IREE release, and its `status` is their worst outcome. A sheet is a set of such tables.
A `silent` failure gives wrong values or runs an invalid input, with no error.
The baseline strategy is torch-mlir's own lowering, and the challenger uses negative strides.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from padconform.lower.routes import repaired_import
from padconform.report.conclusion import Conclusion
from padconform.report.matrix import Square, SquareStatus
from padconform.report.recommendation import MIN_PADS, Obstacle
from padconform.report.tally import on_places
from padconform.report.wording import pads_of, target_of
from padconform.runs.grouping import group
from padconform.runs.standing import standing
from padconform.runs.wording import clauses
from padconform.support.text import count, listing, some
from padconform.support.versions import release_ranges
from padconform.values.cell import BASELINE_STRATEGY, CHALLENGER, REWRITTEN_STRATEGY, TENSOR_PAD

_OBSTACLE_TEXT: Final = {
    Obstacle.PARTIAL: "it is partial, and any cell that it lacks could change the answer",
    Obstacle.NO_BASELINE: f'"{BASELINE_STRATEGY}" did not run on its realistic pads',
    Obstacle.TOO_FEW_PADS: (
        f'that takes {MIN_PADS} realistic pads under "{BASELINE_STRATEGY}" and under another'
    ),
    Obstacle.NONE_BETTER: (
        f'none is better than "{BASELINE_STRATEGY}" without being wrong, or worse in some column'
    ),
}


@dataclass(frozen=True)
class Answer:
    """The summary's sentences, worded from the run and its analysis (`conclusion`)."""

    conclusion: Conclusion

    @cached_property
    def notices(self) -> list[str]:
        """The notices before the matrix: why a run failed, and how a user's own cases did."""
        reasons = clauses(standing(self.conclusion.run).reasons)
        if (
            self.conclusion.run.header.answer
        ):  # `padconform model`'s stored answer already says this.
            return []
        return [
            *([f"This run is red: {'; '.join(reasons)}."] if reasons else []),
            *([self._user_cases_notice] if self.conclusion.user_cases else []),
            *(self.conclusion.run.header.notes if self.conclusion.is_about_user_cases else []),
        ]

    @cached_property
    def sentences(self) -> list[str]:
        if self.conclusion.is_about_user_cases:
            return []
        sentences = [*self._negative_strides(), self._tensor_pad, self._advice, self._author_advice]
        return list(filter(None, sentences))

    @property
    def versions(self) -> str:
        header, matrix = self.conclusion.run.header, self.conclusion.matrix
        versions = header.versions | {"iree": matrix.release or header.versions.get("iree", "")}
        customised = [*header.origins, *(["iree"] if header.iree_flags else [])]
        versions |= {name: header.tools[name] for name in customised}
        tools = {"iree": "IREE", "torch-mlir": "torch-mlir", "torch": "PyTorch"}
        return ", ".join(
            f"{name} {versions[key]}" for key, name in tools.items() if key in versions
        )

    @property
    def _pads_phrase(self) -> str:
        return (
            pads_of(self.conclusion.matrix.first_sheet)
            if self.conclusion.matrix.first_sheet
            else ""
        )

    def _squares(self, strategy: str) -> list[Square]:
        """Return a strategy's squares in the tables shown first, one per target and release run.

        There are none unless the run is complete and has pads like those in real models. Where the
        main table and a per-release one overlap, the main wins.
        """
        sheet, targets = self.conclusion.matrix.first_sheet, self.conclusion.matrix.targets
        if not (sheet and sheet.realistic) or self.conclusion.is_partial:
            return []
        unique = {
            (square.column.backend, square.column.release): square
            for grid in [*sheet.by_release, sheet.main]
            for square in grid.rows.get(strategy, ())
            if square
            and square.column.backend in targets
            and square.status is not SquareStatus.NOT_RUN
        }
        return sorted(
            unique.values(), key=lambda square: list(targets).index(square.column.backend)
        )

    def _negative_strides(self) -> Iterator[str]:
        subject, squares = "Negative strides (torch-mlir PR 2772)", self._squares(CHALLENGER)
        if works := _where_it_works(squares):
            yield f"{subject} work for {self._pads_phrase} {works}."
        if fails := _where_it_fails(squares, self._pads_phrase, plural=True):
            yield f"{'They' if works else subject} {fails}{self._by_design(squares)}."

    def _by_design(self, squares: list[Square]) -> str:
        """Return a clause on any known fault (finding) of these squares that upstream intends."""
        failing = [
            square
            for square in squares
            if square.status in (SquareStatus.WRONG, SquareStatus.ERROR)
        ]
        for finding in (
            finding for finding in self.conclusion.run.header.findings if finding.by_design
        ):
            explained = [square for square in failing if _finding_ids(square) == {finding.id}]
            if explained and len(explained) == len(failing):
                return f", because {finding.by_design}"
            if explained:
                return f"; {_on_targets(explained)} that is because {finding.by_design}"
            if any(finding.id in _finding_ids(square) for square in failing):
                return f", in part because {finding.by_design}"
        return ""

    @property
    def _tensor_pad(self) -> str:
        squares = self._squares(TENSOR_PAD)
        works, fails = _where_it_works(squares), _where_it_fails(squares, self._pads_phrase)
        if not fails:
            return works and f"tensor.pad works for {self._pads_phrase} {works}."
        return f"tensor.pad works {works}, but {fails}." if works else f"tensor.pad {fails}."

    @property
    def _advice(self) -> str:
        recommendation = self.conclusion.recommendation
        if recommendation.obstacle in _OBSTACLE_TEXT:
            return (
                f"This run recommends no lowering, since {_OBSTACLE_TEXT[recommendation.obstacle]}."
            )
        baseline = f'"{BASELINE_STRATEGY}"'
        best = listing((f'"{name}"' for name in recommendation.best), "or")
        sentence = f"torch-mlir should replace {baseline} with {best}"
        current = [
            square for square in self._squares(BASELINE_STRATEGY) if not square.column.of_releases
        ]
        if recommendation.strategy == BASELINE_STRATEGY:
            sentence = f"torch-mlir should keep {baseline}"
        elif fails := _where_it_fails(current, self._pads_phrase, with_releases=False):
            release = self.conclusion.matrix.release
            lead = f"With IREE {release_ranges([release])}, " if release else ""
            sentence = f"{lead}{baseline} {fails}, so torch-mlir should replace it with {best}"
        if recommendation.obstacle is Obstacle.TIE:
            sentence += ", which this run cannot tell apart"
        if self.conclusion.advises_repair:
            sentence += f', and repair its default import as in "{repaired_import.ROUTE.id}"'
        return f"{sentence}."

    @property
    def _author_advice(self) -> str:
        if not self.conclusion.advises_rewrite:
            return ""
        sentence = "If you ship a model, call padconform.rewrite before you import it"
        squares = self._squares(REWRITTEN_STRATEGY)
        if fails := _where_it_fails(squares, self._pads_phrase):
            return f"{sentence}, though that still {fails}."
        return f"{sentence}."

    @property
    def _user_cases_notice(self) -> str:
        cases = self.conclusion.user_cases
        faultless = [case for case in cases if not case.faults]
        unexecuted = [
            case for case in faultless if not (case.was_compared or case.expected_rejection)
        ]
        kinds = {
            ("fails", "fail", "under some strategy"): [case for case in cases if case.faults],
            ("is", "are", "refused by PyTorch"): [
                case for case in faultless if case.expected_rejection
            ],
            ("was", "were", "never executed"): unexecuted,
        }
        phrases = [
            f"{len(members):,} {one if len(members) == 1 else many} {what} "
            f"({some([case.name for case in members])})"
            for (one, many, what), members in kinds.items()
            if members
        ]
        grouped = any(len({result.case for result in case.results}) > 1 for case in cases)
        noun = "named group" if grouped else "distinct case"
        yours = f"your {count(len(cases), noun)}"
        if not self.conclusion.run.header.finished:
            yours = f"the {len(cases):,} of your cases that this partial run has begun"
        return f"Of {yours}, {listing(phrases)}." if phrases else f"No cell fails in {yours}."


def _finding_ids(square: Square) -> set[str | None]:
    return {result.finding for silent in (True, False) for result in square.failures(silent)}


def _on_targets(squares: Iterable[Square], with_releases: bool = True) -> str:
    releases: dict[str, list[str]] = {}
    for column in (square.column for square in squares):
        releases.setdefault(target_of(column), []).append(column.release if with_releases else "")
    return on_places(releases)


def _where_it_works(squares: list[Square]) -> str:
    """Say where a strategy works. In a `SHARED` square, each failure occurs with zero pads too."""
    working = (
        square for square in squares if square.status in (SquareStatus.PASS, SquareStatus.SHARED)
    )
    passing = [square for square in working if square.passed]
    marked = any(square.status is SquareStatus.SHARED for square in passing)
    return _on_targets(passing) + (", apart from failures marked *" if marked else "")


def _where_it_fails(
    squares: list[Square], pads: str, plural: bool = False, with_releases: bool = True
) -> str:
    """Return a phrase, to follow a strategy's name, that says where it fails; empty if nowhere."""
    suffix = "" if plural else "s"
    verbs = {
        SquareStatus.WRONG: f"give{suffix} wrong values for",
        SquareStatus.ERROR: f"fail{suffix} for",
    }
    by_status, phrases = group(squares, lambda square: square.status), list[str]()
    for status in (status for status in verbs if status in by_status):
        failing = by_status[status]
        results = (result for square in failing for result in square.passed_or_failed)
        is_all = all(
            result.outcome.silent if status is SquareStatus.WRONG else result.outcome.failed
            for result in results
        )
        which = f"{'all' if is_all else 'some'}{'' if phrases else f' {pads}'}"
        if is_all and any(len(square.passed_or_failed) < len(square.results) for square in failing):
            which += " that were tried"
        phrases.append(f"{verbs[status]} {which} {_on_targets(failing, with_releases)}")
    return ", and ".join(phrases)
