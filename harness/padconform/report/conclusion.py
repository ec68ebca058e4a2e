"""What a run says first: what was tested, what to ship, and what was not run."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from padconform.execute.device import SOFTWARE_DEVICE
from padconform.report.comparison import (
    Evidence,
    Figure,
    Pairing,
    Tier,
    against_baseline,
    evidence_of,
)
from padconform.report.own_cases import OwnCase, own_cases
from padconform.report.recommendation import Recommendation, Row, recommend
from padconform.report.tally import ordered
from padconform.runs.run import SuiteRun
from padconform.runs.standing import standing
from padconform.support.text import count, listing
from padconform.values.cell import BASELINE_STRATEGY, CHALLENGER, REFERENCE_BACKEND
from padconform.values.result import Outcome

#: The two lowerings that the project began with, and what a stranger must know of each.
_ORIGINALS: Final = {
    BASELINE_STRATEGY: "torch-mlir's own lowering",
    CHALLENGER: "padconform's rendering of the idea in torch-mlir PR 2772, not that PR's code",
}
#: More would crowd the first screen, and the comparison below it has them all.
_FAULTS_NAMED: Final = 3


@dataclass(frozen=True)
class Conclusion:
    run: SuiteRun

    @cached_property
    def evidence(self) -> Evidence:
        return evidence_of(self.run.results.values())

    @cached_property
    def recommendation(self) -> Recommendation:
        return recommend(self.evidence)

    @cached_property
    def pairings(self) -> list[Pairing]:
        return against_baseline(self.evidence)

    @cached_property
    def own_cases(self) -> list[OwnCase]:
        return own_cases(self.run)

    @cached_property
    def figures(self) -> list[Figure]:
        """Every count that is shown with a link."""
        rows = self.recommendation.rows
        return [
            *(each for r in rows for each in (r.ran, r.passed, r.failed, r.silent, r.timed)),
            *(each for row in rows for each in row.by_family.values()),
            *(each for p in self.pairings for each in (p.shared, p.fixes, p.breaks)),
        ]

    @cached_property
    def families(self) -> dict[str, int]:
        """How many realistic cells each strategy has in each family."""
        rows = self.recommendation.rows
        return (
            dict(sorted(Counter(cell.family for cell in rows[0].ran.cells).items())) if rows else {}
        )

    def title_of(self, fault: str) -> str:
        return next((each.title for each in self.run.header.findings if each.id == fault), fault)

    @cached_property
    def headline(self) -> str:
        if reasons := standing(self.run).reasons:
            return f"This run is red: {'; '.join(reasons)}."
        return self._of_own_cases if self._own_lead else self._advice

    @cached_property
    def sentences(self) -> list[str]:
        """What follows the headline, a paragraph each."""
        lead = [self._of_own_cases] if self.own_cases else []
        advice = [] if self._own_lead else [self._advice, *self._why]
        paragraphs = [
            self._tested,
            " ".join(sentence for sentence in lead if sentence != self.headline),
            " ".join(sentence for sentence in advice if sentence != self.headline),
            *(self._breaks(row) for row in self.recommendation.rows if row.strategy in _ORIGINALS),
            self._not_run,
        ]
        return list(filter(None, paragraphs))

    @cached_property
    def warnings(self) -> list[Pairing]:
        """The strategies that get a probe silently wrong where the baseline gets it right."""
        probes = (pairing for pairing in self.pairings if pairing.tier is Tier.PROBE)
        return [each for each in probes if any(cell.outcome.silent for cell in each.breaks.cells)]

    def warning(self, pairing: Pairing) -> str:
        silent = sum(cell.outcome.silent for cell in pairing.breaks.cells)
        return (
            f"Do not use the technique of {pairing.strategy} outside padding: {pairing.tier} "
            f"lowered that way is silently wrong in {silent:,} of "
            f"{count(len(pairing.shared), 'cell')}, where {BASELINE_STRATEGY} is right."
        )

    @property
    def _own_lead(self) -> bool:
        """Whether the run is about the user's cases, and not about choosing a strategy."""
        return bool(self.own_cases) and not self.recommendation.rows

    @property
    def _advice(self) -> str:
        winner = self.recommendation.strategy
        if winner is None:
            return "This run recommends no lowering of reflection padding."
        rows = {row.strategy: row for row in self.recommendation.rows}
        passed, ran = len(rows[winner].passed), len(rows[winner].ran)
        share = f"all {ran:,}" if passed == ran else f"{passed:,} of {ran:,}"
        baseline = rows.get(BASELINE_STRATEGY) if winner != BASELINE_STRATEGY else None
        against = f", and {BASELINE_STRATEGY} {len(baseline.passed):,}" if baseline else ""
        return (
            f"Lower reflection padding with {winner}: it passes {share} realistic cells{against}."
        )

    @property
    def _why(self) -> list[str]:
        elsewhere = [
            f"On {each.tier}, {each.strategy} fixes {count(len(each.fixes), 'cell')} that "
            f"{BASELINE_STRATEGY} fails, and breaks {len(each.breaks) or 'none'}."
            for each in self.pairings
            if (each.strategy, each.tier) == (self.recommendation.strategy, Tier.BOUNDARY)
        ]
        winner = self.recommendation.strategy or ""
        trials = [*self.evidence.trials[Tier.BOUNDARY], *self.evidence.alike[Tier.BOUNDARY]]
        if wrong := sum(trial[winner].outcome.silent for trial in trials if winner in trial):
            elsewhere.append(
                f"It is silently wrong in {count(wrong, 'cell')} of other valid pads, "
                "which no strategy was seen to get right."
            )
        return [*elsewhere, *self.recommendation.reasons]

    @property
    def _of_own_cases(self) -> str:
        cases = self.own_cases
        failing = [case.name for case in cases if case.faults]
        untested = [case.name for case in cases if not case.faults and not case.executed]
        parts = [
            f"{len(names):,} {one if len(names) == 1 else many} ({_some(names)})"
            for names, one, many in (
                (failing, "fails under some strategy", "fail under some strategy"),
                (untested, "was never executed", "were never executed"),
            )
            if names
        ]
        yours = f"your {count(len(cases), 'case')}"
        return f"Of {yours}, {' and '.join(parts)}." if parts else f"No cell of {yours} fails."

    @property
    def _tested(self) -> str:
        text = (
            "Each pad goes through torch-mlir to a backend, and is compared with PyTorch bit for "
            "bit. A strategy is one way to lower it to linalg, and a cell is one pad under one "
            "strategy on one backend."
        )
        if rows := self.recommendation.rows:
            cells = rows[0].ran.cells
            pads = count(len({cell.case for cell in cells}), "realistic pad")
            on = Counter(cell.backend for cell in cells)
            where = listing(f"{on[name]:,} on {name}" for name in ordered(on))
            text += f" Every strategy ran the same {pads}, drawn as models use them: {where}."
        if alike := len(self.evidence.alike[Tier.REALISTIC]):
            text += (
                f" {count(alike, 'realistic cell')} failed under every strategy alike, which is "
                "no evidence against any, and so left out."
            )
        return text

    def _breaks(self, row: Row) -> str:
        who, faults = f"{row.strategy} ({_ORIGINALS[row.strategy]})", row.failed.faults
        if not faults:
            return f"{who} fails none of them."
        named = [f"{self.title_of(f)} ({n:,})" for f, n in faults.most_common(_FAULTS_NAMED)]
        named += [f"and {len(faults) - len(named)} more"] * (len(faults) > len(named))
        return f"{who} fails {len(row.failed):,}: {'; '.join(named)}."

    @property
    def _not_run(self) -> str:
        devices = self.run.header.devices
        results = self.run.results.values()
        compiled = ordered(r.backend for r in results if r.outcome is Outcome.COMPILED)
        software = ordered(name for name in devices if SOFTWARE_DEVICE in "".join(devices[name]))
        parts = [f"{listing(compiled)} had no device, and only compiled"] if compiled else []
        parts += [f"{listing(software)} ran on {SOFTWARE_DEVICE}, not a GPU"] if software else []
        if not any(result.checks for result in results if result.backend != REFERENCE_BACKEND):
            parts.append("no output of IREE's was compared")
        parts += ["no realistic pad has an op beside it"] if self.recommendation.rows else []
        return f"Not run: {'; '.join(parts)}." if parts else ""

    def as_json(self) -> dict[str, object]:
        """verdict.json."""
        found = standing(self.run)

        def ids(figure: Figure) -> list[str]:
            return [cell.id for cell in figure.cells]

        return {
            "recommended": self.recommendation.strategy,
            "format": 1,
            "red": found.red,
            "red_because": found.reasons,
            "sentences": [self.headline, *self.sentences],
            "warnings": list(map(self.warning, self.warnings)),
            "run_time_relative_to": self.recommendation.yardstick or None,
            "strategies": [
                {
                    "strategy": row.strategy,
                    "cells": len(row.ran),
                    "passed": len(row.passed),
                    "silent": len(row.silent),
                    "faults": row.failed.faults,
                    "failed_by_family": {name: len(f) for name, f in row.by_family.items()},
                    "run_time": row.time and round(row.time, 3),
                    "failed": ids(row.failed),
                }
                for row in self.recommendation.rows
            ],
            "comparisons": [
                {
                    "strategy": each.strategy,
                    "tier": each.tier,
                    "cells": len(each.shared),
                    "ruling": each.ruling,
                    "faults_fixed": each.fixes.faults,
                    "faults_broken": each.breaks.faults,
                    "fixes": ids(each.fixes),
                    "breaks": ids(each.breaks),
                }
                for each in self.pairings
            ],
        }


def _some(names: list[str]) -> str:
    more = [f"{len(names) - _FAULTS_NAMED:,} more"] if len(names) > _FAULTS_NAMED else []
    return listing([*names[:_FAULTS_NAMED], *more])
