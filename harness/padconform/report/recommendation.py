"""Which strategy to ship, computed from a run. The rule knows no name but the baseline's."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import geometric_mean
from typing import Final

from padconform.lower.routes import lowering_of
from padconform.report.comparison import (
    MIN_CASES,
    Evidence,
    Figure,
    Ruling,
    Tier,
    Trial,
    beyond_chance,
    pair,
)
from padconform.report.tally import backends_of, ordered
from padconform.runs.grouping import group
from padconform.support.text import count, listing
from padconform.values.cell import BASELINE_STRATEGY
from padconform.values.result import Outcome, Result

#: A smaller gain in run time is not worth choosing a lowering for.
_FASTER: Final = 1.1
#: The fewest cells that a run time is shown for.
_MIN_TIMED: Final = 5


@dataclass(frozen=True)
class Row:
    """One strategy on the realistic pads that every strategy ran."""

    strategy: str
    #: Every row has the same pads on the same backends here.
    ran: Figure
    passed: Figure
    failed: Figure
    silent: Figure
    #: Its failures in layers that fail in the same way with a zero pad. No row counts those layers.
    shared: Figure
    #: Its run time on pads alone as a multiple of the first timed row's, and the cells behind it.
    time: float | None
    timed: Figure
    #: Its failures in each family.
    by_family: dict[str, Figure]
    #: And where the pad is alone, or in a layer.
    by_setting: dict[str, Figure]

    @property
    def shared_in_words(self) -> str:
        silent = sum(cell.outcome.silent for cell in self.shared.cells)
        return f"{len(self.shared):,}{f' ({silent:,} silently)' if silent else ''}"


@dataclass(frozen=True)
class Recommendation:
    strategy: str | None
    #: Whole sentences: why it is this one, or none.
    reasons: list[str]
    rows: list[Row]
    #: The strategy that run times are relative to.
    yardstick: str
    #: The silent wrong answers that rule each strategy out, for those that have any.
    ruled_out: dict[str, Figure]
    #: How many trials no row counts, because a zero pad shares some strategy's failure there.
    set_aside: int = 0

    def row_of(self, strategy: str | None) -> Row | None:
        return next((row for row in self.rows if row.strategy == strategy), None)


def recommend(evidence: Evidence) -> Recommendation:
    realistic = evidence.trials[Tier.REALISTIC]
    ran = ordered(name for trial in realistic for name in trial)
    # One that cannot win may have run on a share only, and then it has no row.
    needed = {
        name
        for name in filter(_is_candidate, ran)
        if pair(name, BASELINE_STRATEGY, Tier.REALISTIC, realistic).ruling is not Ruling.WORSE
    } or set(ran)
    trials = [trial for trial in realistic if needed <= trial.keys()]
    names = [name for name in ran if all(name in trial for trial in trials)]
    shared = group(trials, lambda trial: any(trial[name].zero_pad_fails_too for name in names))
    trials, aside = shared.get(False, []), shared.get(True, [])
    timed, on = _timed_alike(names, trials)
    rows = [_row(name, trials, aside, timed, on) for name in names] if trials else []
    contest = _Contest(evidence, trials, aside, {row.strategy: row for row in rows})
    strategy, reasons = contest.decide()
    ruled_out = {
        name: Figure(f"the silent wrong answers that rule {name} out", cells)
        for name in contest.rows
        if (cells := contest.silently_wrong(name))
    }
    return Recommendation(strategy, reasons, rows, next(iter(timed), ""), ruled_out, len(aside))


def setting_of(cell: Result) -> str:
    return "in a layer" if cell.case.is_layer else "alone"


def _is_candidate(name: str) -> bool:
    """The question is which lowering to linalg torch-mlir should have."""
    route = lowering_of(name).route
    return route.ends_in_linalg and not route.rewrites


def _timed_alike(names: list[str], trials: list[Trial]) -> tuple[list[str], list[Trial]]:
    """Strategies, and trials on which all of them were timed.

    One that passes under half, or is silently wrong, is left out: it would skew the shared trials.
    """

    def timed(name: str, among: list[Trial]) -> list[Trial]:
        return [trial for trial in among if trial[name].run_seconds]

    on_cpu = sum(any(cell.run_seconds for cell in trial.values()) for trial in trials)
    alone = (cell for trial in trials for cell in trial.values() if not cell.case.is_layer)
    unsound = {cell.strategy for cell in alone if cell.outcome.silent}
    chosen, shared = [], trials
    for name in sorted(names, key=lambda n: (n != BASELINE_STRATEGY, -len(timed(n, trials)))):
        left = timed(name, shared)
        typical = name not in unsound and 2 * len(timed(name, trials)) >= on_cpu
        if (typical or name == BASELINE_STRATEGY) and len(left) >= _MIN_TIMED:
            chosen.append(name)
            shared = left
    return chosen, shared


def _ratios(name: str, other: str, trials: Iterable[Trial]) -> list[float]:
    seconds = ((trial[name].run_seconds, trial[other].run_seconds) for trial in trials)
    return [ours / theirs for ours, theirs in seconds if ours and theirs]


def _row(
    name: str, trials: list[Trial], aside: list[Trial], timed: list[str], on: list[Trial]
) -> Row:
    cells = [trial[name] for trial in trials]

    def figure(
        which: str, holds: Callable[[Outcome], bool], among: list[Result] = cells, what: str = ""
    ) -> Figure:
        counted = [cell for cell in among if holds(cell.outcome)]
        return Figure(f"the {what or 'realistic pads'} that {name} {which}", counted)

    def failures_by(key: Callable[[Result], str], what: str) -> dict[str, Figure]:
        return {
            kind: figure("failed", lambda outcome: outcome.failed, members, what.format(kind))
            for kind, members in sorted(group(cells, key).items())
        }

    return Row(
        strategy=name,
        ran=figure("ran", lambda _: True),
        passed=figure("passed", lambda outcome: not outcome.failed),
        failed=figure("failed", lambda outcome: outcome.failed),
        silent=figure("got silently wrong", lambda outcome: outcome.silent),
        shared=Figure(
            f"the layers that {name} fails as a zero pad does",
            [trial[name] for trial in aside if trial[name].zero_pad_fails_too],
        ),
        time=geometric_mean(_ratios(name, timed[0], on)) if name in timed else None,
        timed=Figure(
            f"the realistic pads that {name} was timed on",
            [trial[name] for trial in on if name in timed],
        ),
        by_family=failures_by(lambda cell: cell.family, "{} pads"),
        by_setting=failures_by(setting_of, "realistic pads {}"),
    )


@dataclass(frozen=True)
class _Contest:
    evidence: Evidence
    trials: list[Trial]
    aside: list[Trial]
    rows: dict[str, Row]

    def decide(self) -> tuple[str | None, list[str]]:
        """The fewest failures win; then other valid pads decide, and then run time."""
        cases = len({cell.case for trial in self.trials for cell in trial.values()})
        if cases < MIN_CASES:
            return None, [
                f"This run has {count(cases, 'realistic pad')} that can tell its strategies apart, "
                f"and a ranking needs {MIN_CASES} or more."
            ]
        if len(self.rows) < 2:
            return None, ["Only one strategy ran on realistic pads, so there is nothing to rank."]
        sound = [
            name for name in self.rows if _is_candidate(name) and not self.silently_wrong(name)
        ]
        notes = [
            f"Silent wrong answers in {listing(sorted({cell.case.dtype for cell in wrong}))} rule "
            f"out {name}: {len(row.silent):,} on realistic pads, "
            f"and {len(wrong) - len(row.silent):,} on other valid ones. "
            f"They are on {listing(backends_of(wrong).values())}."
            for name, row in self.rows.items()
            if (wrong := self.silently_wrong(name))
        ]
        if not sound:
            return None, notes
        fewest = min(len(self.rows[name].failed) for name in sound)
        tied = [name for name in sound if len(self.rows[name].failed) == fewest]
        winners = [a for a in tied if all(self._lead(a, b) for b in tied if b != a)]
        if not winners:
            return None, [
                f"{listing(tied)} fail equally many realistic pads ({fewest:,}), and neither other "
                "pads nor run time sets one of them ahead beyond chance.",
                *notes,
            ]
        (winner,) = winners
        others = sorted(set(self.rows) - {winner}, key=lambda n: (len(self.rows[n].failed), n))
        rival = BASELINE_STRATEGY if BASELINE_STRATEGY in others else others[0]
        if pair(winner, rival, Tier.REALISTIC, self.trials).ruling is Ruling.WORSE:
            return None, [
                *notes,
                f"Of the rest {winner} does best, but it fails more than {rival}.",
            ]
        if rival in sound and not self._lead(winner, rival):
            return None, [
                f"{winner} fails {count(fewest, 'realistic cell')} and {rival} "
                f"{len(self.rows[rival].failed):,}, a difference that chance explains.",
                *notes,
            ]
        leads = [self._lead(winner, name) for name in tied if name != winner]
        return winner, [*leads, *self._close_behind(winner, set(sound) - set(tied)), *notes]

    def silently_wrong(self, name: str) -> list[Result]:
        """On a realistic pad; or on another valid one that any passes, or the baseline refuses."""

        def avoidable(trial: Trial) -> bool:
            aloud = BASELINE_STRATEGY in trial and not trial[BASELINE_STRATEGY].outcome.silent
            return aloud or any(not cell.outcome.failed for cell in trial.values())

        boundary = (
            t[name] for t in self.evidence.trials[Tier.BOUNDARY] if name in t and avoidable(t)
        )
        others = (*boundary, *(trial[name] for trial in self.aside))
        own = (cell for cell in others if cell.outcome.silent and not cell.zero_pad_fails_too)
        return [*self.rows[name].silent.cells, *own]

    def _lead(self, name: str, other: str) -> str:
        """How `name` is ahead of `other` beyond chance; empty if it is not."""
        if len(self.rows[name].failed) != len(self.rows[other].failed):
            better = pair(name, other, Tier.REALISTIC, self.trials).ruling is Ruling.BETTER
            return f"It fails fewer than {other}." if better else ""
        boundary = pair(name, other, Tier.BOUNDARY, self.evidence.trials[Tier.BOUNDARY]).ruling
        if boundary in (Ruling.BETTER, Ruling.WORSE):
            sentence = (
                f"Other valid pads decide against {other}, which passes as many realistic ones."
            )
            return sentence if boundary is Ruling.BETTER else ""
        ratios = _ratios(other, name, self.trials)
        slower = sum(ratio > 1 for ratio in ratios)
        if beyond_chance(slower, len(ratios) - slower) and geometric_mean(ratios) >= _FASTER:
            sentence = (
                f"Run time decides against {other}, which passes as many "
                f"but is slower in {slower:,} of the {len(ratios):,} that both were timed on. "
                f"For the pad alone, it takes {geometric_mean(ratios):.2f} times as long. "
                "That figure is rough: padconform bench gives a finer one, and one for layers."
            )
            return sentence if 2 * slower > len(ratios) else ""
        return ""

    def _close_behind(self, winner: str, rest: set[str]) -> list[str]:
        close = [name for name in ordered(rest) if not self._lead(winner, name)]
        return [f"The lead of {winner} over {name} is small enough to be chance." for name in close]
