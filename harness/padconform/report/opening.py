"""What a run says first, in sentences: what was tested, what to ship, and what was not run."""

import shlex
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from padconform.execute.device import Unreal, not_real
from padconform.lower.routes import rewritten
from padconform.report.comparison import (
    Figure,
    Pairing,
    Ruling,
    Tier,
)
from padconform.report.conclusion import Conclusion
from padconform.report.own_cases import OwnCase
from padconform.report.recommendation import Row
from padconform.report.tally import backends_of, ordered
from padconform.report.what_if import WhatIf
from padconform.runs.grouping import group
from padconform.runs.standing import standing
from padconform.support.text import count, listing, some
from padconform.values.cell import BASELINE_STRATEGY, CHALLENGER, REFERENCE_BACKEND, SMALL_PATCH
from padconform.values.result import Diagnosis, Outcome, Result
from padconform.values.schedules import NO_SCHEDULE

#: The lowerings that a maintainer would ask about, and what a stranger must know of each.
_ORIGINALS: Final = {
    BASELINE_STRATEGY: "torch-mlir's own lowering",
    CHALLENGER: "padconform's rendering of the idea in torch-mlir PR 2772, not that PR's code",
    SMALL_PATCH: "the small patch, which uses torch-mlir's own 2d form for every rank",
}
#: What the shipped strategies that are new here do, for a reader who is told to ship one.
_NEW: Final = {
    "borders": "copies the input and gathers each border from it",
    "gather": "gathers every element of the output from the input",
}
_NO_HARDWARE: Final = {
    Unreal.SOFTWARE: "{} ran on a software driver, not on a GPU.",
    Unreal.EMULATED: "{} ran under the emulator qemu.",
    Unreal.STAND_IN: "{} ran another target's code generation on this processor, as a stand-in.",
}
#: More would crowd the first screen, and the comparison below it has them all.
_FAULTS_NAMED: Final = 3


@dataclass(frozen=True)
class Opening:
    of: Conclusion

    @cached_property
    def headline(self) -> str:
        if reasons := standing(self.of.run).reasons:
            return f"This run is red: {'; '.join(reasons)}."
        return self._of_own_cases if self._own_lead else self._advice

    @cached_property
    def sentences(self) -> list[str]:
        """What follows the headline, a paragraph each."""
        lead = [self._of_own_cases] if self.of.own_cases else []
        advice = [] if self._own_lead else [self._advice, *self._why]
        described = [row for row in self.of.recommendation.rows if row.strategy in _ORIGINALS]
        paragraphs = [
            self._tested,
            " ".join(sentence for sentence in lead if sentence != self.headline),
            " ".join(sentence for sentence in advice if sentence != self.headline),
            self._for_authors,
            *map(self._breaks, described),
            self._rowless,
            *self.of.run.header.notes,
            self._not_run,
        ]
        return list(filter(None, paragraphs))

    @property
    def warnings(self) -> list[str]:
        return list(filter(None, [self.caveat, *map(self.warning, self.of.warnings)]))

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
        return bool(self.of.own_cases) and not self.of.recommendation.rows

    @property
    def _advice(self) -> str:
        winner = self.of.recommendation.strategy
        if winner is None:
            return "This run recommends no lowering of reflection padding."
        rows = {row.strategy: row for row in self.of.recommendation.rows}
        passed, ran = len(rows[winner].passed), len(rows[winner].ran)
        share = f"all {ran:,}" if passed == ran else f"{passed:,} of {ran:,}"
        baseline = rows.get(BASELINE_STRATEGY) if winner != BASELINE_STRATEGY else None
        against = f", and {BASELINE_STRATEGY} {len(baseline.passed):,}" if baseline else ""
        if baseline and len(baseline.ran) != ran:
            against += f" of {len(baseline.ran):,}"
        return (
            f"Lower reflection padding with the {winner} strategy: "
            f"it passes {share} realistic cells{against}."
        )

    @property
    def _why(self) -> list[str]:
        winner = self.of.recommendation.strategy or ""
        said = [f"The {winner} strategy {_NEW[winner]}."] if winner in _NEW else []
        said += [
            f"On {each.tier}, it fixes {count(len(each.fixes), 'cell')} that "
            f"{BASELINE_STRATEGY} fails, and breaks {len(each.breaks) or 'none'}."
            for each in self.of.pairings
            if (each.strategy, each.tier) == (winner, Tier.BOUNDARY)
        ]
        return [*said, *self.of.recommendation.reasons, *self._on_real_hardware]

    @property
    def _on_real_hardware(self) -> list[str]:
        real, winner = self.of.on_real_hardware, self.of.recommendation.strategy
        if not (real and winner):
            return []
        if real.strategy == winner:
            return ["On real hardware alone, the answer is the same."]
        if real.strategy:
            return [f"On real hardware alone, the answer would be {real.strategy}."]
        return [f"Real hardware alone gives no answer. {real.reasons[0]}"]

    @property
    def _for_authors(self) -> str:
        """What to do until torch-mlir has another lowering, if a rewritten route does better."""
        rows = {row.strategy: row for row in self.of.recommendation.rows}
        ours, theirs = rows.get(rewritten.ROUTE.id), rows.get(BASELINE_STRATEGY)
        if not (ours and theirs) or ours.strategy in self.of.recommendation.ruled_out:
            return ""
        rulings = {(x.strategy, x.tier): x.ruling for x in self.of.pairings}
        if rulings.get((ours.strategy, Tier.REALISTIC)) is not Ruling.BETTER:
            return ""
        return (
            "If you ship a model today, call padconform.rewrite before you import it. On the stock "
            f"tools, that passes {len(ours.passed):,} of {count(len(ours.ran), 'realistic cell')}."
        )

    @property
    def caveat(self) -> str:
        """What the table of realistic pads does not show of the recommended strategy."""
        if not (cells := self.of.winner_wrong.cells):
            return ""
        many = count(len(cells), "cell")
        said = [f"Outside that table's counts, {cells[0].strategy} fails {many} with no error."]
        kinds = group(
            cells,
            lambda x: (x.diagnosis is Diagnosis.OUT_OF_BOUNDS, bool(self.of.passing_instead(x))),
        )
        for (strays, avoidable), alike in sorted(kinds.items()):
            how = (
                "it goes outside a tensor, which may leave the output right"
                if strays
                else "its output is wrong"
            )
            scheduled = " after a schedule" * all(cell.schedule != NO_SCHEDULE for cell in alike)
            said.append(
                f"In {len(alike):,}{scheduled}, {how}, on {listing(backends_of(alike).values())}: "
                f"{self._commonest(Figure('', alike).faults)}."
            )
            others = Counter(name for cell in alike for name in self.of.passing_instead(cell))
            passes = (f"{name} passes {number:,}" for name, number in others.most_common())
            said.append(
                f"Of those, {listing(passes)}."
                if avoidable
                else "No strategy was seen to pass those."
            )
        return " ".join(said)

    @property
    def timing_note(self) -> str:
        advice = self.of.recommendation
        if not advice.yardstick:
            return ""
        cells = count(max(len(row.timed) for row in advice.rows), "CPU cell")
        return (
            f"Run time is that of the pad alone, as a multiple of {advice.yardstick}'s: the "
            f"geometric mean over the {cells} that all timed strategies pass. Any other that fails "
            "most cells, or is silently wrong, is not timed."
        )

    def faults_of(self, case: OwnCase) -> Iterator[tuple[str, Result]]:
        """Each fault of a user's case, with where it was met, and one cell that has it."""
        for fault, cells in case.faults.items():
            strategies = listing(ordered(cell.strategy for cell in cells))
            backends = listing(backends_of(cells).values())
            yield f"{strategies} on {backends}: {self.of.title_of(fault)}", cells[0]
        if refused := case.refused:
            yield "PyTorch itself refuses this input, so no output was compared", refused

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
        yours = f"your {count(len(cases), 'distinct case')}"
        if not self.of.run.header.finished:
            yours = f"the {len(cases):,} of your cases that this partial run has begun"
        return f"Of {yours}, {listing(parts)}." if parts else f"No cell fails in {yours}."

    @property
    def _tested(self) -> str:
        header = self.of.run.header
        own = [*header.origins, *(["iree"] if header.iree_flags else [])]
        versions = header.versions | {name: header.tools[name] for name in own}
        text = (
            f"Each reflection pad goes through torch-mlir {versions.get('torch-mlir')} to a "
            f"backend, such as one of IREE {versions.get('iree')}, and is compared with PyTorch "
            "bit for bit. A strategy is one way to lower it to linalg, and a cell is one pad under "
            "one strategy on one backend."
        )
        if cells := self.of.realistic_cells:
            pads, on = len({cell.case for cell in cells}), Counter(cell.backend for cell in cells)
            shown = backends_of(cells)
            where = "; ".join(
                f"{'all' if number == pads else f'{number:,} of them'} on "
                + listing(shown[name] for name in names)
                for number, names in group(shown, on.__getitem__).items()
            )
            text += (
                f" Each strategy in the table ran the same {count(pads, 'realistic pad')}, "
                f"drawn as models use them, {where}: {count(len(cells), 'cell')} each."
            )
        if layers := {cell.case for cell in cells if cell.case.is_layer}:
            text += (
                f" Layers, with the ops that models have round a pad, make up {len(layers):,} of "
                "those pads. A failure that a zero pad in the same layer shares is not counted."
            )
        if alike := len(self.of.evidence.alike[Tier.REALISTIC]):
            text += (
                f" {count(alike, 'realistic cell')} failed under every strategy alike, which is "
                "no evidence against any, and so left out."
            )
        return text

    def _breaks(self, row: Row) -> str:
        who, faults = f"{row.strategy} ({_ORIGINALS[row.strategy]})", row.failed.faults
        said = [
            f"{who} fails {len(row.failed):,}: {self._commonest(faults)}."
            if faults
            else f"{who} fails none of them."
        ]
        if row.shared:
            said.append(f"It fails {row.shared_in_words}.")
        if row.strategy == SMALL_PATCH and (over := self.of.over_small_patch):
            said.append(
                f"Against it, {over.strategy} fixes {count(len(over.fixes), 'cell')} "
                f"and breaks {len(over.breaks) or 'none'}."
            )
        said += [self._what_if(each, row) for each in self.of.what_ifs if each.row is row]
        return " ".join(said)

    @property
    def _rowless(self) -> str:
        advice = self.of.recommendation
        worse = [
            f"{each.strategy} passes {sum(not x.outcome.failed for x in each.shared.cells):,} "
            f"of {len(each.shared):,}"
            for each in self.of.pairings
            if (each.tier, each.ruling) == (Tier.REALISTIC, Ruling.WORSE)
            and advice.rows
            and not advice.row_of(each.strategy)
        ]
        lead = f"Those that are worse than {BASELINE_STRATEGY} on a share of the cells have no row"
        return f"{lead}: {listing(worse)}." if worse else ""

    def _what_if(self, case: WhatIf, row: Row) -> str:
        cells, now, then = case.cells, self.of.recommendation.strategy, case.then.strategy
        share = "All" if len(cells) == len(row.failed) else f"Of its {len(row.failed):,} failures,"
        gone = sum(cell.with_flags is Outcome.PASS for cell in cells)
        answer = f"would {'still ' * (then == now)}be {then}" if then else "would be open"
        return (
            f"{share} {len(cells):,} are one fault of IREE, {case.finding.id}. "
            f"{case.finding.releases} With {shlex.join(case.finding.flags)}, {gone:,} of them "
            f"pass. If those passed without it, the answer {answer}. {case.why}"
        ).strip()

    def _commonest(self, faults: Counter[str]) -> str:
        named = [f"{self.of.title_of(f)} ({n:,})" for f, n in faults.most_common(_FAULTS_NAMED)]
        rest = len(faults) - len(named)
        return "; ".join(named + ([f"and {count(rest, 'more fault')}"] if rest else []))

    @property
    def _not_run(self) -> str:
        devices = self.of.run.header.devices
        results = self.of.run.results.values()
        idle = [result for result in results if result.outcome is Outcome.COMPILED]
        compiled = ordered(result.backend for result in idle if not result.device)
        by_kind = group(ordered(devices), lambda name: not_real("".join(devices[name])))
        parts = [f"With no device, {listing(compiled)} could only compile."] if compiled else []
        parts += [
            text.format(listing(by_kind[kind]))
            for kind, text in _NO_HARDWARE.items()
            if kind in by_kind
        ]
        if unmodelled := sum(bool(result.device) for result in idle):
            parts.append(
                f"A stand-in could not run {count(unmodelled, 'cell')}, with something in a kernel "
                "that it does not model."
            )
        if not any(result.checks for result in results if result.backend != REFERENCE_BACKEND):
            parts.append("No output of IREE was compared.")
        if [*self.of.settings] == ["alone"]:
            parts.append("No realistic pad had another op beside it.")
        return f"Limits of this run: {' '.join(parts)}" if parts else ""
