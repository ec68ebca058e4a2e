"""What a run says first, in about 100 words: what was tested, what to do, and what is worst."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from padconform.execute.device import Unreal, not_real
from padconform.lower.routes import rewritten
from padconform.report.comparison import Tier
from padconform.report.conclusion import Conclusion
from padconform.report.priority import Priority
from padconform.report.recommendation import Row
from padconform.runs.standing import standing
from padconform.support.text import count, listing, some
from padconform.values.cell import BASELINE_STRATEGY, CHALLENGER, SMALL_PATCH
from padconform.values.result import Outcome, Result

#: Each reads after the strategy's name and "is".
DESCRIPTIONS: Final = {
    BASELINE_STRATEGY: "torch-mlir's own lowering",
    SMALL_PATCH: "torch-mlir's own 2d form for every rank",
    CHALLENGER: "a slice with a stride of -1 for each border",
    "borders": "a copy of the input and a gather for each border",
    "gather": "one gather over the whole output",
    "decomposed": "what torch-mlir's default import makes of it",
    rewritten.ROUTE.id: "the stock tools after padconform.rewrite",
}
_MARK: Final = "†"
_FOOTNOTE: Final = f"{_MARK} Seen only on stand-ins, which run GPU or RISC-V code on a CPU."


@dataclass(frozen=True)
class Opening:
    of: Conclusion

    @cached_property
    def headline(self) -> str:
        if reasons := standing(self.of.run).reasons:
            return f"This run is red: {'; '.join(reasons)}."
        if self.of.is_about_own_cases:
            return self._of_own_cases
        if self.of.recommendation.rows or self.of.is_partial:
            return self._advice
        results = self.of.run.results.values()
        passed = count(sum(each.outcome is Outcome.PASS for each in results), "test")
        known = sum(each.outcome.failed for each in results)
        return f"Nothing is unexpected: {passed} passed, and {known:,} met a known fault."

    @cached_property
    def sentences(self) -> list[str]:
        """What follows the headline, a paragraph each. The worst fault is not among them."""
        own = [self._of_own_cases] if self.of.own_cases else []
        if self.of.is_about_own_cases:
            paragraphs = [[*own], *([note] for note in self.of.run.header.notes)]
        else:
            paragraphs = [own, [self._advice, self._ground], [self._for_authors]]
        kept = ([x for x in each if x and x != self.headline] for each in paragraphs)
        return [" ".join(each) for each in kept if each]

    @property
    def tested(self) -> str:
        pads = self.of.realistic_cells
        cells = self.of.realistic_cells or self.of.run.results.values()
        what = count(len({cell.case for cell in cells}), "realistic pad" if pads else "case")
        tests = count(len(cells), "test")
        return f"This run compiled {what} with torch-mlir and IREE, for {tests} against PyTorch."

    @property
    def worst(self) -> Priority | None:
        """Of the known faults that this run met on a stock route."""
        return next((each for each in self.of.priorities if each.worst), None)

    @property
    def worst_in_words(self) -> str:
        if not self.worst:
            return ""
        return f"Worst fault in the stock tools: {self.worst.finding.title}. {self.symptom}"

    @property
    def symptom(self) -> str:
        return f"{self.worst.symptom}{_mark(self.worst.cells)}" if self.worst else ""

    @property
    def footnote(self) -> str:
        marked = [self.symptom, *map(self.verdict_on, self.of.recommendation.rows)]
        said = [_FOOTNOTE] if any(_MARK in each for each in marked) else []
        advice = self.of.recommendation
        if advice.rows and (left := advice.set_aside + len(self.of.evidence.alike[Tier.REALISTIC])):
            why = "where zero padding fails too, or every lowering fails"
            said.append(f"The table leaves out {count(left, 'test')} {why}.")
        return " ".join(said)

    def verdict_on(self, row: Row) -> str:
        advice = self.of.recommendation
        if row.strategy == advice.strategy:
            return "recommended"
        if wrong := advice.ruled_out.get(row.strategy):
            if row.silent:
                return f"ruled out: silently wrong{_mark(wrong.cells)}"
            beaten = all(advice.strategy in self.of.passing_instead(x) for x in wrong.cells)
            where = f" that {advice.strategy} passes" if beaten else ""
            return (
                f"ruled out: wrong in {count(len(wrong), 'other test')}{where}{_mark(wrong.cells)}"
            )
        if row.strategy == rewritten.ROUTE.id and self.of.advises_rewrite:
            return "for models"
        causes = [each for each in self.of.run.header.findings if [each.id] == [*row.failed.faults]]
        if causes:
            return f"fails by one fault of {causes[0].at_fault}"
        return f"fails {len(row.failed):,}" if row.failed else ""

    @property
    def _advice(self) -> str:
        if winner := self.of.recommendation.strategy:
            return f'torch-mlir should lower reflection pads with the "{winner}" strategy.'
        return "This run recommends no lowering of reflection padding."

    @property
    def _ground(self) -> str:
        advice = self.of.recommendation
        if not (winner := advice.row_of(advice.strategy)):
            return next(iter(advice.reasons), "")  # A run of the rewrite alone has none.
        said = f"It was right in {_share(winner)}."
        baseline = advice.row_of(BASELINE_STRATEGY)
        if not baseline or baseline is winner:
            return said
        today = f'torch-mlir\'s own, "{baseline.strategy}",'
        return f"{said} {today} was right in {len(baseline.passed):,}."

    @property
    def _for_authors(self) -> str:
        ours = self.of.recommendation.row_of(rewritten.ROUTE.id)
        if not (ours and self.of.advises_rewrite):
            return ""
        return (
            "If you ship a model, call padconform.rewrite before you import it. "
            f"That was right in {_share(ours)}."
        )

    @property
    def _of_own_cases(self) -> str:
        cases = self.of.own_cases
        sound = [case for case in cases if not case.faults]
        idle = [case for case in sound if not (case.executed or case.refused)]
        kinds = {
            ("fails", "fail", "under some strategy"): [case for case in cases if case.faults],
            ("is", "are", "refused by PyTorch"): [case for case in sound if case.refused],
            ("was", "were", "never executed"): idle,
        }
        parts = [
            f"{len(chosen):,} {one if len(chosen) == 1 else many} {what} "
            f"({some([each.name for each in chosen])})"
            for (one, many, what), chosen in kinds.items()
            if chosen
        ]
        grouped = any(len({cell.case for cell in each.cells}) > 1 for each in cases)
        noun = "named group" if grouped else "distinct case"
        yours = f"your {count(len(cases), noun)}"
        if not self.of.run.header.finished:
            yours = f"the {len(cases):,} of your cases that this partial run has begun"
        return f"Of {yours}, {listing(parts)}." if parts else f"No cell fails in {yours}."


def _mark(cells: Sequence[Result]) -> str:
    return _MARK if all(not_real(cell.device) is Unreal.STAND_IN for cell in cells) else ""


def _share(row: Row) -> str:
    passed, tests = len(row.passed), count(len(row.ran), "test")
    return f"all {tests}" if passed == len(row.ran) else f"{passed:,} of {tests}"
