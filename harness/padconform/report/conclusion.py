"""What a run shows: which strategy to ship, and what each fixes and breaks. It has no prose."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from padconform.report.comparison import (
    Evidence,
    Figure,
    Pairing,
    Tier,
    against_baseline,
    evidence_of,
)
from padconform.report.own_cases import OwnCase, own_cases
from padconform.report.recommendation import Recommendation, recommend
from padconform.runs.run import SuiteRun
from padconform.runs.standing import standing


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
            self.winner_wrong,
            *self.recommendation.ruled_out.values(),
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
    def warnings(self) -> list[Pairing]:
        """The strategies that get a probe silently wrong where the baseline gets it right."""
        probes = (pairing for pairing in self.pairings if pairing.tier is Tier.PROBE)
        return [each for each in probes if any(cell.outcome.silent for cell in each.breaks.cells)]

    @cached_property
    def winner_wrong(self) -> Figure:
        """Valid pads that the recommended strategy gets silently wrong, and no other gets right."""
        winner = self.recommendation.strategy or ""
        trials = [*self.evidence.trials[Tier.BOUNDARY], *self.evidence.alike[Tier.BOUNDARY]]
        cells = [t[winner] for t in trials if winner in t and t[winner].outcome.silent]
        return Figure(f"the other valid pads that {winner} got silently wrong", cells)

    def as_json(self, sentences: list[str], warnings: list[str]) -> dict[str, object]:
        """verdict.json."""
        found = standing(self.run)

        def ids(figure: Figure) -> list[str]:
            return [cell.id for cell in figure.cells]

        return {
            "recommended": self.recommendation.strategy,
            "format": 1,
            "red": found.red,
            "red_because": found.reasons,
            "sentences": sentences,
            "warnings": warnings,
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
