"""What a run shows: which strategy to ship, and what each fixes and breaks. It has little prose."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from padconform.lower.routes import rewritten
from padconform.report.comparison import (
    Evidence,
    Figure,
    Pairing,
    Ruling,
    Tier,
    against_baseline,
    evidence_of,
    pair,
)
from padconform.report.own_cases import OwnCase, own_cases
from padconform.report.priority import Priority, priorities
from padconform.report.recommendation import Recommendation, recommend, setting_of
from padconform.report.tally import backends_of, ordered
from padconform.report.targets import REAL, OnTargets, by_target, kinds_of
from padconform.report.what_if import WhatIf, what_ifs
from padconform.runs.grouping import group
from padconform.runs.run import SuiteRun
from padconform.runs.standing import standing
from padconform.support.text import listing
from padconform.values.cell import BASELINE_STRATEGY, SMALL_PATCH
from padconform.values.result import Outcome, Result


@dataclass(frozen=True)
class Conclusion:
    run: SuiteRun

    @property
    def is_partial(self) -> bool:
        header = self.run.header
        return not header.finished or len(header.shards) < header.shard_count

    @cached_property
    def evidence(self) -> Evidence:
        """A partial run has none: the cell that would rule a strategy out may be one it lacks."""
        return evidence_of(() if self.is_partial else self.run.results.values())

    @cached_property
    def recommendation(self) -> Recommendation:
        if self.is_partial:
            why = "It is partial, and any cell that it lacks could change the answer."
            return Recommendation(None, [why], [], "", {})
        return recommend(self.evidence)

    @cached_property
    def by_target(self) -> dict[str, dict[str, OnTargets]]:
        return by_target(self.run, self.recommendation.rows)

    @cached_property
    def on_real_hardware(self) -> Recommendation | None:
        """From those cells alone. None if there are no others, or no realistic ones of them."""
        if REAL not in self.by_target:
            return None
        kinds = kinds_of(self.run)
        return recommend(
            evidence_of(x for x in self.run.results.values() if kinds.get(x.backend) == REAL)
        )

    @cached_property
    def what_ifs(self) -> list[WhatIf]:
        return what_ifs(self.run, self.recommendation)

    @cached_property
    def over_small_patch(self) -> Pairing | None:
        """The recommended strategy against the small patch, on realistic pads."""
        winner = self.recommendation.strategy
        if winner in (None, SMALL_PATCH) or not self.recommendation.row_of(SMALL_PATCH):
            return None
        trials = self.evidence.trials[Tier.REALISTIC]
        return pair(str(winner), SMALL_PATCH, Tier.REALISTIC, trials)

    @cached_property
    def pairings(self) -> list[Pairing]:
        return against_baseline(self.evidence)

    @cached_property
    def own_cases(self) -> list[OwnCase]:
        return own_cases(self.run)

    @property
    def is_about_own_cases(self) -> bool:
        """And not about choosing a strategy."""
        return bool(self.own_cases) and not self.recommendation.rows

    def faults_of(self, case: OwnCase) -> Iterator[tuple[str, Result]]:
        """Each fault of a user's case, with where it was met, and one cell that has it."""
        for fault, cells in case.faults.items():
            strategies = listing(ordered(cell.strategy for cell in cells))
            backends = listing(backends_of(cells).values())
            yield f"{strategies} on {backends}: {self.title_of(fault)}", cells[0]
        if refused := case.refused:
            yield "PyTorch itself refuses this input, so no output was compared", refused

    @cached_property
    def priorities(self) -> list[Priority]:
        return priorities(self.run.results.values(), self.run.header.findings)

    @cached_property
    def figures(self) -> list[Figure]:
        """Every count that is shown with a link."""
        rows = self.recommendation.rows
        return [
            *(each for r in rows for each in (r.ran, r.passed, r.failed, r.silent, r.timed)),
            *(each for r in rows for each in (r.shared, *r.by_setting.values())),
            *(each for row in rows for each in row.by_family.values()),
            *(
                x
                for on in self.by_target.values()
                for y in on.values()
                for x in (y.failed, y.silent)
            ),
            *self.advised_wrong,
            *self.recommendation.ruled_out.values(),
            *(each for p in self.pairings for each in (p.shared, p.fixes, p.breaks)),
        ]

    @cached_property
    def families(self) -> dict[str, int]:
        """How many realistic cells each strategy has in each family."""
        return dict(sorted(Counter(cell.family for cell in self.realistic_cells).items()))

    @cached_property
    def settings(self) -> dict[str, int]:
        """And how many are a pad alone, or in a layer."""
        return dict(sorted(Counter(map(setting_of, self.realistic_cells)).items()))

    @property
    def realistic_cells(self) -> list[Result]:
        """Those of any one strategy."""
        return [cell for row in self.recommendation.rows[:1] for cell in row.ran.cells]

    def title_of(self, fault: str) -> str:
        return next((each.title for each in self.run.header.findings if each.id == fault), fault)

    @cached_property
    def warnings(self) -> list[Pairing]:
        """The strategies that get a probe silently wrong where the baseline gets it right."""
        probes = (pairing for pairing in self.pairings if pairing.tier is Tier.PROBE)
        return [each for each in probes if any(cell.outcome.silent for cell in each.breaks.cells)]

    @cached_property
    def advised_wrong(self) -> list[Figure]:
        """For the winner and for the rewrite, every cell of the matrix that fails with no error."""
        cells = (each for each in self.run.results.values() if each.outcome.silent)
        silent, winner = group(cells, lambda each: each.strategy), self.recommendation.strategy
        advised = [winner or "", *([rewritten.ROUTE.id] if self.advises_rewrite else [])]
        return [
            Figure(f"the cells that {name} fails with no error", silent[name])
            for name in advised
            if name in silent
        ]

    @cached_property
    def advises_rewrite(self) -> bool:
        """Whether a model's author should call it, until torch-mlir has another lowering."""
        advice, name = self.recommendation, rewritten.ROUTE.id
        compared = advice.row_of(name) and advice.row_of(BASELINE_STRATEGY)
        wanted = (name, Tier.REALISTIC, Ruling.BETTER)
        better = any((each.strategy, each.tier, each.ruling) == wanted for each in self.pairings)
        return bool(compared) and better and name not in advice.ruled_out

    def baseline_of(self, cell: Result) -> Result | None:
        return self.run.results.get(replace(cell.cell, strategy=BASELINE_STRATEGY).id)

    def passing_instead(self, cell: Result) -> list[str]:
        """The strategies that pass the same pad, under the same schedule on the same backend."""
        return self._passing.get((cell.case, cell.schedule, cell.backend), [])

    @cached_property
    def _passing(self) -> dict[object, list[str]]:
        passed = (each for each in self.run.results.values() if each.outcome is Outcome.PASS)
        alike = group(passed, lambda each: (each.case, each.schedule, each.backend))
        return {key: [each.strategy for each in cells] for key, cells in alike.items()}

    def as_json(self, sentences: list[str], warnings: list[str]) -> dict[str, object]:
        """verdict.json."""
        found = standing(self.run)

        def ids(figure: Figure) -> list[str]:
            return [cell.id for cell in figure.cells]

        return {
            "recommended": self.recommendation.strategy,
            "format": 1,
            "recommended_on_real_hardware": (real := self.on_real_hardware) and real.strategy,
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
                    "failed_in_layers": len(row.by_setting.get("in a layer", ())),
                    "shared_with_zero_pad": ids(row.shared),
                    "run_time": row.time and round(row.time, 3),
                    "failed": ids(row.failed),
                }
                for row in self.recommendation.rows
            ],
            "recommended_if_fixed": {x.finding.id: x.then.strategy for x in self.what_ifs},
            "comparisons": [
                {
                    "strategy": each.strategy,
                    "tier": each.tier,
                    "cells": len(each.shared),
                    "ruling": each.ruling,
                    "pads_fixed": each.pads[0],
                    "pads_broken": each.pads[1],
                    "faults_fixed": each.fixes.faults,
                    "faults_broken": each.breaks.faults,
                    "fixes": ids(each.fixes),
                    "breaks": ids(each.breaks),
                }
                for each in self.pairings
            ],
        }
