"""Each strategy against the baseline, in sentences computed from the run."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from padconform.report.tally import FAILURES, Status, ordered, tally
from padconform.runs.costs import Costs
from padconform.runs.grouping import group
from padconform.support.text import count
from padconform.values.cell import BASELINE_STRATEGY, REFERENCE_BACKEND
from padconform.values.result import Outcome, Result, Role
from padconform.values.schedules import NO_SCHEDULE

CHALLENGER: Final = "negative-stride"
Pair = tuple[Result, Result]

#: Judged apart, so that thousands of cheap cells on the JIT cannot outvote those on IREE. The
#: first that a run has leads the verdict.
_SLICES: Final[dict[str, Callable[[Result], bool]]] = {
    "for pads on IREE": lambda r: _plain_pad(r) and r.backend != REFERENCE_BACKEND,
    "for pads on MLIR's JIT": lambda r: _plain_pad(r) and r.backend == REFERENCE_BACKEND,
    "after a schedule": lambda r: not r.case.op.is_probe and r.schedule != NO_SCHEDULE,
    "for torch.flip": lambda r: bool(r.case.op.is_probe),
}


def _plain_pad(result: Result) -> bool:
    return not result.case.op.is_probe and result.schedule == NO_SCHEDULE


@dataclass(frozen=True)
class Score:
    """Silent wrong answers, crashes and errors, on the cells that both strategies ran."""

    cells: int
    ours: tuple[int, ...]
    baseline: tuple[int, ...]

    @property
    def word(self) -> str:
        """Tuples compare in order, so one silent wrong answer outweighs any number of errors.

        A strategy that never compiles is never wrong, so being better takes no more failures.
        """
        if self.ours == self.baseline:
            return "level"
        if self.ours > self.baseline:
            return "worse"
        return "better" if sum(self.ours) <= sum(self.baseline) else "safer but fails more often"


@dataclass(frozen=True)
class Comparison:
    strategy: str
    slices: dict[str, Score]
    sentences: list[str]


def _score(pairs: Sequence[Pair]) -> Score:
    ours, baseline = (tally(pair[side] for pair in pairs) for side in (0, 1))
    return Score(len(pairs), *(tuple(t.get(s, 0) for s in FAILURES) for t in (ours, baseline)))


def _comparable(results: Iterable[Result]) -> list[Result]:
    """Witnesses were picked for failing, so they would tilt any comparison."""
    return [r for r in results if r.outcome is not Outcome.SKIPPED and r.role is not Role.WITNESS]


def compare_strategies(results: Iterable[Result], costs: Costs | None) -> list[Comparison]:
    by_strategy = group(_comparable(results), lambda result: result.strategy)
    baseline = {(r.case, r.schedule, r.backend): r for r in by_strategy.pop(BASELINE_STRATEGY, [])}
    comparisons = []
    for strategy in ordered(by_strategy):
        pairs = [
            (result, baseline[key])
            for result in by_strategy[strategy]
            if (key := (result.case, result.schedule, result.backend)) in baseline
        ]
        parts = {
            name: [pair for pair in pairs if holds(pair[0])] for name, holds in _SLICES.items()
        }
        slices = {name: _score(part) for name, part in parts.items() if part}
        sentences = [*_on_correctness(slices), *_on_cost(strategy, costs)]
        comparisons.append(Comparison(strategy, slices, sentences))
    return comparisons


def _on_correctness(slices: dict[str, Score]) -> list[str]:
    if not slices:
        return [f"shares no cell with {BASELINE_STRATEGY} in this run, so they are not compared."]
    (where, lead), *others = slices.items()
    (wrong, crashes, errors), theirs = lead.ours, lead.baseline
    sentences = [
        f"is {lead.word} {'with' if lead.word == 'level' else 'than'} {BASELINE_STRATEGY} {where}. "
        f"In {count(lead.cells, 'cell')} that both ran: "
        f"{count(wrong, 'silent wrong answer')} against {theirs[0]:,}, "
        f"{crashes:,} {'crash' if crashes == 1 else 'crashes'} against {theirs[1]:,}, "
        f"{count(errors, 'error')} against {theirs[2]:,}."
    ]
    if others:
        sentences.append(f"It is {'; '.join(f'{score.word} {name}' for name, score in others)}.")
    return sentences


def _on_cost(strategy: str, costs: Costs | None) -> list[str]:
    relative = costs.relative(strategy) if costs else None
    if relative is None:
        return []
    return [
        f"On the {count(relative.layers, 'model layer')} that both get right, it has "
        f"{relative.ops:.2f} times the ops, {relative.compile_time:.2f} times the compile time "
        f"and {relative.run_time:.2f} times the run time."
    ]


def headline(results: Iterable[Result]) -> str:
    """Whether negative strides are safe end to end, as far as this run can tell."""
    ran = [result for result in results if result.outcome is not Outcome.SKIPPED]
    ours = [result for result in ran if result.strategy == CHALLENGER]
    right = {
        (r.case, r.schedule, r.backend)
        for r in ran
        if r.strategy == BASELINE_STRATEGY and r.outcome is Outcome.PASS
    }
    wrong = [result for result in ours if result.outcome.silent]
    own = [result for result in wrong if (result.case, result.schedule, result.backend) in right]
    pads = [
        r for r in ours if not r.case.op.is_probe and r.checks and r.backend != REFERENCE_BACKEND
    ]
    if own:
        flips = sum(bool(result.case.op.is_probe) for result in own)
        return (
            f"Negative strides are not safe end to end. They give a silent wrong answer in "
            f"{count(len(own), 'cell')} that {BASELINE_STRATEGY} gets right: "
            f"{flips:,} with torch.flip, {f'{len(own) - flips:,}' if len(own) > flips else 'none'} "
            "with a pad."
        )
    if not pads:
        return (
            "This run executed no negative-stride pad on IREE, so it cannot say if they are safe."
        )
    failed = {each: n for each, n in tally(ours).items() if each in FAILURES}
    if Status.WRONG in failed:
        return (
            f"Negative strides give a silent wrong answer in {count(len(wrong), 'cell')}, "
            f"none of which {BASELINE_STRATEGY} was seen to get right."
        )
    caveats = [f"{sum(failed.values()):,} failed aloud"] if failed else []
    if not any(result.case.op.is_probe for result in ours):
        caveats.append("it has no torch.flip probe, and padding alone flatters them")
    return f"Negative strides gave no wrong answer in {count(len(pads), 'pad cell')} on IREE" + (
        f", but {' and '.join(caveats)}." if caveats else "."
    )
