"""Computes everything that index.html and summary.md say about a run, once for both.

A strategy is one way to lower a pad, and a finding is a known fault. A `LinkedCount` is a labelled
list of tests that the page links to. `cells` are test ids, and blame is the step that a failure is
attributed to, such as the lowering or the backend. Realistic pads are like those that models use.
"""

import os
from dataclasses import dataclass
from functools import cached_property
from math import prod
from pathlib import Path
from statistics import geometric_mean
from urllib.parse import quote

from padconform.findings.finding import Finding
from padconform.report import tally, wording
from padconform.report.conclusion import Conclusion
from padconform.report.linked_count import LinkedCount
from padconform.report.outcome import AT_FAULT
from padconform.report.priority import FIX_FIRST, METHOD, Priority, advice_on, census
from padconform.report.proofs import MEANING, StrategyProofs, by_strategy
from padconform.report.text import (
    COST_COLUMNS,
    against_zero_pad,
    cost_sentences,
    standing_sentences,
)
from padconform.runs.changes import Change, Changes, Group
from padconform.runs.costs import Costs
from padconform.runs.grouping import by_signature, group
from padconform.runs.history import Night
from padconform.runs.proofs import Proofs
from padconform.runs.run import SuiteRun
from padconform.runs.standing import standing
from padconform.support.content import digest
from padconform.support.files import REPRODUCERS
from padconform.support.text import listing
from padconform.values.cell import BASELINE_STRATEGY
from padconform.values.result import Blame, Result
from padconform.values.schedules import TILE, TILE_FOLD


@dataclass(frozen=True)
class Card:
    """One fault on the page: the failures of a known fault, or those with the same error text."""

    finding: Finding | None
    results: list[Result]
    priority: Priority | None = None

    @cached_property
    def smallest(self) -> Result:
        return min(
            self.results,
            key=lambda result: (
                prod(result.failing_shape or result.case.shape),
                len(result.id),
                result.id,
            ),
        )

    @cached_property
    def example(self) -> Result:
        """The test that the finding names as its example (`witness`), or else the smallest."""
        witness = self.finding and self.finding.witness
        return next((result for result in self.results if result.id == witness), self.smallest)

    @property
    def anchor(self) -> str:
        """Its id on the page, which stays the same from run to run."""
        fallback = self.smallest.finding or digest(self.smallest.signature, self.blame)[:8]
        return f"fault-{self.finding.id if self.finding else fallback}"

    @property
    def is_unexpected(self) -> bool:
        return any(result.fails_unexpectedly for result in self.results)

    @property
    def title(self) -> str:
        return self.finding.title if self.finding else self.smallest.signature

    @property
    def blame(self) -> str:
        return str((self.finding or self.smallest).blame or "")

    @property
    def at_fault(self) -> str:
        if self.finding:
            return self.finding.at_fault
        return AT_FAULT[Blame(self.blame)] if self.blame else "not determined"

    @property
    def counts(self) -> dict[tally.Status, int]:
        return tally.tally(self.results)

    @property
    def where(self) -> str:
        strategies = tally.ordered(result.strategy for result in self.results)
        return f"{', '.join(strategies)} {tally.places_of(self.results)}"

    @property
    def advice(self) -> str:
        return advice_on(self.finding, self.results) if self.finding else ""

    @property
    def reduce_command(self) -> str:
        return self.example.command.replace(" check ", " reduce --out reproducer ", 1)


@dataclass(frozen=True)
class View:
    """The data that the report's templates render."""

    run: SuiteRun
    costs: Costs | None = None
    changes: Changes | None = None
    nights: list[Night] | None = None
    proofs: Proofs | None = None
    #: Where the report is.
    folder: Path | None = None
    proof_meaning = MEANING
    priority_method = METHOD
    cost_columns = COST_COLUMNS
    #: The two schedules (MLIR transformations) whose allocations and copies are set side by side.
    traffic_schedules = (TILE.name, TILE_FOLD.name)

    @cached_property
    def results(self) -> list[Result]:
        return list(self.run.results.values())

    @cached_property
    def strategies(self) -> list[str]:
        return tally.ordered(result.strategy for result in self.results)

    @cached_property
    def conclusion(self) -> Conclusion:
        return Conclusion(self.run, self.costs)

    @cached_property
    def standing(self) -> list[str]:
        """Sentences that say whether the run is complete, and whether it passed or is red."""
        return standing_sentences(self.run)

    @cached_property
    def red(self) -> bool:
        return standing(self.run).red

    @cached_property
    def cost_sentences(self) -> list[str]:
        if not self.costs:
            return []
        measured = {cost.strategy for cost in self.costs.rows}
        left_out = [name for name in self.strategies if name not in measured]
        notes = [f"{listing(left_out)}: not measured by that command."] if left_out else []
        return [*cost_sentences(self.costs), *notes]

    @cached_property
    def against_zero_pad(self) -> str:
        """Bench results against a zero pad, for the best, baseline and other helpful lowerings."""
        recommendation = self.conclusion.recommendation
        helpful = (
            candidate.strategy
            for candidate in recommendation.candidates
            if candidate.helps_realistic_pads
        )
        names = [*recommendation.best, BASELINE_STRATEGY, *helpful]
        if not (self.costs and (text := against_zero_pad(self.costs, names))):
            return ""
        where = f"on other pads and on {self.costs.backend}"
        ratios = self.costs.over_zero_pad(names[0], in_layer=False).values()
        if len(ratios) > 1:
            text += (
                f" Over all {len(ratios):,} pads that {names[0]} was timed on alone, it takes "
                f"{geometric_mean(ratios):.2f} times as long, and {max(ratios):.2f} at worst."
            )
        if self.costs.over_zero_pad(names[0], in_layer=True):
            text += " Beside a cheaper op than that convolution, the pad would matter more."
        return f"{text} Those figures are from padconform bench, {where}."

    def changed(self, group: Group) -> LinkedCount:
        """Return a linkable list of the tests in a group of changes that this run has."""
        results = [
            self.run.results[test_id] for test_id in group.cells if test_id in self.run.results
        ]
        return LinkedCount(f"these {group.kind}: {group.label}", results)

    def newly_built(self, night: Night, tool: str) -> bool:
        """Return whether `tool`'s files, but not its version, changed since the nightly before."""
        nights = self.nights or []
        before = nights[max(nights.index(night) - 1, 0)]
        builds = {nightly.builds.get(tool) for nightly in (before, night)}
        return before.versions.get(tool) == night.versions.get(tool) and len(builds - {None}) == 2

    @cached_property
    def linked_counts(self) -> list[LinkedCount]:
        groups = self.changes.groups if self.changes else []
        conclusion = self.conclusion
        return [
            *(
                wording.linked_count_of(sheet, square)
                for sheet in conclusion.matrix.sheets
                for square in sheet.squares
            ),
            *conclusion.silent_failures_of_advised,
            *conclusion.silently_wrong_flips,
            *map(self.changed, groups),
        ]

    @cached_property
    def proofs_by_strategy(self) -> dict[str, StrategyProofs]:
        return by_strategy(self.proofs.proofs) if self.proofs else {}

    @property
    def census(self) -> str:
        return census(self.run)

    @property
    def fix_first(self) -> list[Priority]:
        """The most urgent known faults. A partial run has none: its ranking is unreliable."""
        # `worst` is None for a fault that no test met with the tools as they ship.
        ranked = [] if self.conclusion.is_partial else self.conclusion.priorities
        return [priority for priority in ranked[:FIX_FIRST] if priority.worst]

    @cached_property
    def news(self) -> list[Card]:
        """The faults with a test that is unexpected or has regressed. They outrank all others."""
        groups = self.changes.by_kind().get(Change.REGRESSION, []) if self.changes else []
        regressed = {test_id for group in groups for test_id in group.cells}
        return [
            card
            for card in self.cards
            if card.is_unexpected or any(result.id in regressed for result in card.results)
        ]

    @property
    def title(self) -> str:
        """The browser tab's title: the run's status, its suites and its start time."""
        header = self.run.header
        state = "Partial" if not header.finished else "Red" if self.red else "Green"
        when = header.started[:16].replace("T", " ")
        return f"{state}: {', '.join(header.suites)[:60]} {when}"

    def card_of(self, finding: Finding) -> Card:
        return next(card for card in self.cards if card.finding is finding)

    @cached_property
    def cards_by_project(self) -> dict[str, list[Card]]:
        """The cards by project: unexpected failures first, then by each one's most urgent fault."""
        return group(self.cards, lambda card: card.at_fault if card.finding else "")

    def issue_text(self, finding: Finding) -> str:
        """Return a finding's issue.md, which the page holds so that it can be copied anywhere."""
        issue = REPRODUCERS / finding.id / "issue.md"
        return issue.read_text("utf-8") if issue.exists() else ""

    def issue_of(self, finding: Finding) -> str:
        """Return the URL of a finding's issue.md, relative to the report; empty if it has none."""
        issue = REPRODUCERS / finding.id / "issue.md"
        if not (self.folder and issue.exists()):
            return ""
        return quote(os.path.relpath(issue, self.folder.resolve()))

    @cached_property
    def cards(self) -> list[Card]:
        """A card for each fault: unexpected failures first, then in the order of `priorities`."""
        known = group(
            (result for result in self.results if result.finding),
            lambda result: result.finding or "",
        )
        cards = [
            Card(finding, known.pop(finding.id), priority)
            for priority in self.conclusion.priorities
            for finding in (priority.finding, *priority.same_cause)
        ]
        # What is left has the id of a finding that the run's header does not list.
        cards += [Card(None, results) for results in known.values()]
        unexpected = by_signature(result for result in self.results if not result.finding)
        return [*(Card(None, results) for results in unexpected), *cards]

    @cached_property
    def traffic(self) -> dict[str, list[int]]:
        """Per strategy: [programs, allocations, copies when tiled, and both again when folded]."""
        ir_counts = {
            (result.case, result.strategy, result.schedule): result.facts
            for result in self.results
            if "copies" in result.facts
        }
        rows: dict[str, list[list[int]]] = {}
        for (case, strategy, schedule), folded in ir_counts.items():
            if schedule == TILE_FOLD.name and (tiled := ir_counts.get((case, strategy, TILE.name))):
                row = [1, tiled["allocations"], tiled["copies"]]
                row += [folded["allocations"], folded["copies"]]
                rows.setdefault(strategy, []).append(row)
        return {
            strategy: [sum(column) for column in zip(*rows[strategy], strict=True)]
            for strategy in tally.ordered(rows)
        }
