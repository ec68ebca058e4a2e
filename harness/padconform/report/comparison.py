"""Strategies side by side, on cells that are evidence about them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import comb
from typing import Final

from padconform.lower.routes import rewritten
from padconform.report.tally import ordered
from padconform.runs.grouping import group
from padconform.support.content import digest
from padconform.support.text import count
from padconform.values.cell import BASELINE_STRATEGY
from padconform.values.neighbours import BEFORE
from padconform.values.op import Entry
from padconform.values.result import Culprit, Outcome, Result, Role
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.traits import traits_of

#: With fewer cases than this, nothing is ranked.
MIN_CASES: Final = 20
#: A difference counts if chance alone would give one as large less often than this.
_CHANCE: Final = 0.05
#: A label that quotes an error would make too long an address.
_KEY_CHARACTERS: Final = 100
_INVALID_TRAITS: Final = {"pad-equals-size", "pad-exceeds-size", "rank-too-high"}


class Tier(StrEnum):
    """Kinds of cells that are judged apart, weightiest first."""

    REALISTIC = "realistic pads"
    BOUNDARY = "other valid pads"
    UNUSUAL = "negative, empty and refused inputs"
    SCHEDULED = "pads after a schedule"
    OTHER = "other ops"
    PROBE = "torch.flip"


#: One case under one schedule on one backend: each strategy's result there.
Trial = dict[str, Result]


@dataclass(frozen=True)
class Figure:
    """A count, with the cells that it counts."""

    #: Reads after "Showing".
    label: str
    cells: Sequence[Result]

    def __len__(self) -> int:
        return len(self.cells)

    @property
    def key(self) -> str:
        words = "-".join(re.findall(r"[\w.+@-]+", self.label))
        return words if len(words) <= _KEY_CHARACTERS else digest(self.label)[:12]

    @property
    def faults(self) -> Counter[str]:
        """The cells of each distinct fault: a finding's id, or else a signature."""
        return Counter(cell.finding or cell.signature for cell in self.cells if cell.outcome.failed)


@dataclass(frozen=True)
class Evidence:
    trials: dict[Tier, list[Trial]]
    #: Trials that failed under every strategy alike, and so say nothing about any.
    alike: dict[Tier, list[Trial]]


def evidence_of(results: Iterable[Result]) -> Evidence:
    """Only backends that executed count. Witnesses were picked for failing, so they do not."""
    results = list(results)
    executing = {result.backend for result in results if result.device}
    refused = {r.case for r in results if r.refusals or r.outcome is Outcome.ACCEPTED}
    fair = (
        result
        for result in results
        if result.backend in executing
        and result.role is not Role.WITNESS
        and result.culprit is not Culprit.MACHINE
        and (result.outcome.failed or result.outcome is Outcome.PASS)
    )
    found = Evidence({tier: [] for tier in Tier}, {tier: [] for tier in Tier})
    for cells in group(fair, lambda r: (r.case, r.schedule, r.backend)).values():
        tier = _tier(cells, cells[0].case in refused)
        trial = {cell.strategy: cell for cell in cells}
        (found.alike if _fail_alike(cells) else found.trials)[tier].append(trial)
    return found


def _tier(cells: list[Result], refused: bool) -> Tier:
    case = cells[0].case
    if case.op.is_probe:
        return Tier.PROBE
    if not case.op.decides or case.entry is Entry.ZEROS:
        return Tier.OTHER
    if cells[0].schedule != NO_SCHEDULE:
        return Tier.SCHEDULED
    if any(cell.family for cell in cells):
        return Tier.REALISTIC
    traits = traits_of(case)
    # A producer changes the shape that the pad sees, so the input's own says nothing then.
    invalid = not case.before and (traits & _INVALID_TRAITS or len(case.shape) <= case.dims)
    unusual = refused or invalid or traits & {"negative-pad", "empty-input"}
    return Tier.UNUSUAL if unusual else Tier.BOUNDARY


def _fail_alike(cells: list[Result]) -> bool:
    """A strategy with a fault of its own may stop before it meets the one that the rest share."""
    if any(BEFORE[name].is_rewritten for name in cells[0].case.before):
        # The rewrite mends that neighbour too, so its pass does not show that the pad is at fault.
        cells = [
            cell for cell in cells if not cell.strategy.startswith(rewritten.ROUTE.id)
        ] or cells
    commonest, times = Counter(cell.signature for cell in cells).most_common(1)[0]
    silent = {cell.signature for cell in cells if cell.outcome.silent}
    shared = times > max(1, len(cells) / 2) and (commonest in silent or not silent)
    return shared and all(cell.outcome.failed for cell in cells)


def sign_test(wins: int, losses: int) -> float:
    """How often chance alone would give a split that is as uneven, either way."""
    flips = wins + losses
    return min(1, 2 * sum(comb(flips, k) for k in range(min(wins, losses) + 1)) / (1 << flips))


def beyond_chance(wins: int, losses: int) -> bool:
    return sign_test(wins, losses) < _CHANCE


class Ruling(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    SAME = "no difference"
    CHANCE = "within chance"
    TOO_FEW = "too few cases to rank"


@dataclass(frozen=True)
class Pairing:
    """One strategy against another, on the trials that both had."""

    strategy: str
    tier: Tier
    shared: Figure
    #: The other's failing cells that this one passes, and this one's that the other passes.
    fixes: Figure
    breaks: Figure

    @property
    def pads(self) -> tuple[int, int]:
        """Those only fixed, and only broken. One on two backends is not two pieces of evidence."""
        fixed, broken = ({cell.case for cell in each.cells} for each in (self.fixes, self.breaks))
        return len(fixed - broken), len(broken - fixed)

    @property
    def tested(self) -> str:
        """What its ruling rests on; empty if nothing was tested."""
        if self.ruling in (Ruling.TOO_FEW, Ruling.SAME):
            return ""
        chance = sign_test(*self.pads)
        p = "p < 0.001" if chance < 0.001 else f"p = {chance:.3f}"
        return f"{count(self.pads[0], 'pad')} fixed against {self.pads[1]:,} broken, {p}"

    @property
    def ruling(self) -> Ruling:
        if len({cell.case for cell in self.shared.cells}) < MIN_CASES:
            return Ruling.TOO_FEW
        wins, losses = self.pads
        if beyond_chance(wins, losses):
            return Ruling.BETTER if wins > losses else Ruling.WORSE
        return Ruling.CHANCE if self.fixes or self.breaks else Ruling.SAME


def pair(strategy: str, other: str, tier: Tier, trials: Iterable[Trial]) -> Pairing:
    both = [(trial[strategy], trial[other]) for trial in trials if {strategy, other} <= set(trial)]
    both = [cells for cells in both if not any(cell.zero_pad_fails_too for cell in cells)]
    fixes = [theirs for ours, theirs in both if theirs.outcome.failed and not ours.outcome.failed]
    breaks = [ours for ours, theirs in both if ours.outcome.failed and not theirs.outcome.failed]
    return Pairing(
        strategy,
        tier,
        Figure(f"{strategy} on the {tier} that {other} ran too", [ours for ours, _ in both]),
        Figure(f"{other} on the {tier} that only {strategy} passes", fixes),
        Figure(f"{strategy} on the {tier} that only {other} passes", breaks),
    )


def against_baseline(evidence: Evidence) -> list[Pairing]:
    pairings = (
        pair(strategy, BASELINE_STRATEGY, tier, trials)
        for tier, trials in evidence.trials.items()
        for strategy in ordered(name for trial in trials for name in trial)
        if strategy != BASELINE_STRATEGY
    )
    return [pairing for pairing in pairings if pairing.shared]
