"""What lies one click behind a run's opening: its method, its reasons and its limits."""

import shlex
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from padconform.execute.device import Unreal, not_real
from padconform.lower.routes import lowering_of
from padconform.report.comparison import Figure, Pairing, Ruling, Tier
from padconform.report.conclusion import Conclusion
from padconform.report.opening import DESCRIPTIONS
from padconform.report.recommendation import Row
from padconform.report.tally import backends_of, ordered
from padconform.report.what_if import WhatIf
from padconform.runs.grouping import group
from padconform.support.text import count, listing, some
from padconform.values.case import Case
from padconform.values.cell import BASELINE_STRATEGY, CHALLENGER, REFERENCE_BACKEND, SMALL_PATCH
from padconform.values.op import Entry
from padconform.values.result import Diagnosis, Outcome, Result
from padconform.values.schedules import NO_SCHEDULE

#: The lowerings that a maintainer would ask about, and what a stranger must know of each.
_ORIGINALS: Final = {
    BASELINE_STRATEGY: DESCRIPTIONS[BASELINE_STRATEGY],
    CHALLENGER: "padconform's rendering of the idea in torch-mlir PR 2772, not that PR's code",
    SMALL_PATCH: f"the small patch, which uses {DESCRIPTIONS[SMALL_PATCH]}",
}
_NO_HARDWARE: Final = {
    Unreal.SOFTWARE: "{} ran on a software driver, not on a GPU.",
    Unreal.EMULATED: "{} ran under the emulator qemu.",
    Unreal.STAND_IN: "{} ran another target's code generation on this processor, as a stand-in.",
}
#: The comparison has them all.
_FAULTS_NAMED: Final = 3


@dataclass(frozen=True)
class Reasons:
    of: Conclusion

    @cached_property
    def sections(self) -> dict[str, list[str]]:
        """Paragraphs by their heading."""
        advice, own = self.of.recommendation, self.of.is_about_own_cases
        described = [row for row in advice.rows if row.strategy in _ORIGINALS or row.failed]
        found = {
            "What was tested": list(self._tested()),
            f"Why {advice.strategy or 'none is recommended'}": [] if own else list(self._why()),
            "What each fails": [*map(self._breaks, described), self._rowless],
            "Limits of this run": [*([] if own else self.of.run.header.notes), *self._not_run()],
        }
        return {name: kept for name, texts in found.items() if (kept := [*filter(None, texts)])}

    @property
    def label(self) -> str:
        """For what opens them. It must not hide that the winner fails elsewhere."""
        if names := [each.cells[0].strategy for each in self.of.advised_wrong]:
            return f"Reasons, limits, and what still fails with {listing(names, 'or')}"
        return "Reasons and limits"

    @property
    def sentences(self) -> list[str]:
        return [text for texts in self.sections.values() for text in texts]

    @property
    def warnings(self) -> list[str]:
        return [*map(self.caveat, self.of.advised_wrong), *map(self.warning, self.of.warnings)]

    def warning(self, pairing: Pairing) -> str:
        silent = sum(cell.outcome.silent for cell in pairing.breaks.cells)
        return (
            f"Do not use the technique of {pairing.strategy} outside padding: {pairing.tier} "
            f"lowered that way is silently wrong in {silent:,} of "
            f"{count(len(pairing.shared), 'cell')}, where {BASELINE_STRATEGY} is right."
        )

    def caveat(self, wrong: Figure) -> str:
        """What the table of realistic pads does not show of a strategy that is advised."""
        cells = wrong.cells
        many = count(len(cells), "cell")
        said = [f"Outside the table's counts, {cells[0].strategy} fails {many} with no error."]
        kinds = group(
            cells,
            lambda x: (x.diagnosis is Diagnosis.OUT_OF_BOUNDS, bool(self.of.passing_instead(x))),
        )
        for (strays, avoidable), alike in sorted(kinds.items()):
            how = (
                "it reads or writes out of bounds, which may leave the output right"
                if strays
                else "its output is wrong"
            )
            scheduled = all(cell.schedule != NO_SCHEDULE for cell in alike)
            said.append(
                f"In {len(alike):,}{' after a schedule' if scheduled else ''}, {how}, "
                f"on {listing(backends_of(alike).values())}: "
                f"{self._named(Figure('', alike).faults, most=None)}."
            )
            others = Counter(name for cell in alike for name in self.of.passing_instead(cell))
            passes = (f"{name} passes {number:,}" for name, number in others.most_common())
            said.append(
                f"Of those, {listing(passes)}."
                if avoidable
                else "No strategy was seen to pass those."
            )
        today = {cell.id: self.of.baseline_of(cell) for cell in cells}
        aloud = [
            name for name, x in today.items() if x and x.outcome.failed and not x.outcome.silent
        ]
        if aloud:
            said.append(
                f"In {len(aloud):,} of the {len(cells):,}, {BASELINE_STRATEGY} stops with an error "
                f"before it meets that fault, so changing over would make the failure silent: "
                f"{some(aloud)}."
            )
        return " ".join(said)

    @property
    def timing_note(self) -> str:
        advice = self.of.recommendation
        if not advice.yardstick:
            return ""
        cells = count(max(len(row.timed) for row in advice.rows), "CPU cell")
        return (
            f"Run time is that of the pad alone, where {advice.yardstick} takes 1. It is the "
            f"geometric mean over the {cells} that all timed strategies pass. Any other that fails "
            "most cells, or is silently wrong, is not timed."
        )

    def _tested(self) -> Iterator[str]:
        header, advice = self.of.run.header, self.of.recommendation
        own = [*header.origins, *(["iree"] if header.iree_flags else [])]
        versions = header.versions | {name: header.tools[name] for name in own}
        yield (
            f"Each reflection pad goes through torch-mlir {versions.get('torch-mlir')} to a "
            f"backend, such as one of IREE {versions.get('iree')}. Its output is compared with "
            "PyTorch's bit for bit. A strategy is one way to lower a pad to linalg. One test, "
            "called a cell from here on, is one pad under one strategy on one backend."
        )
        if cells := self.of.realistic_cells:
            pads, on = len({cell.case for cell in cells}), Counter(cell.backend for cell in cells)
            shown = backends_of(cells)
            where = "; ".join(
                f"{'all' if number == pads else f'{number:,}'} on "
                + listing(shown[name] for name in names)
                for number, names in group(shown, on.__getitem__).items()
            )
            yield (
                "Realistic pads are drawn as models use them. Each strategy in the table ran the "
                f"same {pads:,}: {where}. That makes {count(len(cells), 'cell')} each."
            )
        if layers := {cell.case for cell in cells if cell.case.is_layer}:
            yield (
                f"Layers make up {len(layers):,} of those pads. A layer has the ops that models "
                "put round a pad, such as a convolution."
            )
        if advice.set_aside:
            shared = [cell for row in advice.rows for cell in row.shared.cells]
            failing = (f"{x.strategy} fails {x.shared_in_words}" for x in advice.rows if x.shared)
            yield (
                f"Each row leaves out the same {count(advice.set_aside, 'further cell')}, where "
                "the layer also fails with zeros in place of the reflection. "
                f"In that way, {listing(failing)}. The faults are these: {self._titled(shared)}."
            )
        if alike := self.of.evidence.alike[Tier.REALISTIC]:
            yield (
                f"{count(len(alike), 'realistic cell')} failed under every strategy alike. That is "
                "no evidence against any, and so it is left out too. The faults are these: "
                f"{self._titled([cell for trial in alike for cell in trial.values()])}."
            )

    def _titled(self, cells: list[Result]) -> str:
        return "; ".join(map(self.of.title_of, Figure("", cells).faults))

    def _why(self) -> Iterator[str]:
        winner = self.of.recommendation.strategy or ""
        said = [f"{winner} is {DESCRIPTIONS[winner]}."] if winner in DESCRIPTIONS else []
        for each in self.of.pairings:
            if (each.strategy, each.tier) == (winner, Tier.BOUNDARY):
                said.append(
                    f"On {each.tier}, it fixes {count(len(each.fixes), 'cell')} that "
                    f"{BASELINE_STRATEGY} fails, and breaks {len(each.breaks) or 'none'}."
                )
                if computed := sum(_has_computed_amounts(x.case) for x in each.fixes.cells):
                    said.append(
                        f"In {computed:,} of those fixes the amounts are no constants. That takes "
                        "code which any lowering would need, so they are not to its own credit."
                    )
        yield " ".join(said)
        yield from self.of.recommendation.reasons
        if not (winner and (real := self.of.on_real_hardware)):
            return
        if real.strategy == winner:
            said = ["On real hardware alone, the answer is the same."]
        elif real.strategy:
            said = [f"On real hardware alone, the answer would be {real.strategy}."]
        else:
            said = ["Real hardware alone gives no answer."]
        devices = {cell.device for row in real.rows for cell in row.ran.cells if cell.device}
        said += [f"That hardware is {listing(sorted(devices))}."] if devices else []
        spared = [name for name in self.of.recommendation.ruled_out if name not in real.ruled_out]
        if standing := [
            f"{x.strategy} fails {len(x.failed):,}" for x in real.rows if x.strategy in spared
        ]:
            said.append(f"It does not rule these out, and there {listing(standing)}.")
        yield " ".join([*said, *real.reasons])

    def _breaks(self, row: Row) -> str:
        what, faults = (DESCRIPTIONS | _ORIGINALS).get(row.strategy), row.failed.faults
        who = f"{row.strategy} ({what})" if what else row.strategy
        said = [
            f"{who} fails {len(row.failed):,}: {self._named(faults)}."
            if faults
            else f"{who} fails none of them."
        ]
        if row.strategy == SMALL_PATCH and (over := self.of.over_small_patch):
            said.append(
                f"Against it, {over.strategy} fixes {count(len(over.fixes), 'cell')} "
                f"and breaks {len(over.breaks) or 'none'}."
            )
        said += [self._what_if(each) for each in self.of.what_ifs if each.row is row]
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

    def _what_if(self, case: WhatIf) -> str:
        cells, now, then = case.cells, self.of.recommendation.strategy, case.then.strategy
        failures = len(case.row.failed)
        share = "All" if len(cells) == failures else f"Of its {failures:,} failures,"
        gone = sum(cell.with_flags is Outcome.PASS for cell in cells)
        answer = f"would {'still be' if then == now else 'be'} {then}" if then else "would be open"
        return (
            f"{share} {len(cells):,} are one fault of IREE, {case.finding.id}. "
            f"{case.finding.releases} With {shlex.join(case.finding.flags)}, {gone:,} of them "
            f"pass. If that fault were fixed, the answer {answer}. {case.why}"
        ).strip()

    def _named(self, faults: Counter[str], most: int | None = _FAULTS_NAMED) -> str:
        named = [f"{self.of.title_of(f)} ({n:,})" for f, n in faults.most_common(most)]
        rest = len(faults) - len(named)
        return "; ".join(named + ([f"and {count(rest, 'more fault')}"] if rest else []))

    def _not_run(self) -> Iterator[str]:
        devices = self.of.run.header.devices
        results = self.of.run.results.values()
        idle = [result for result in results if result.outcome is Outcome.COMPILED]
        if compiled := ordered(result.backend for result in idle if not result.device):
            yield f"With no device, {listing(compiled)} could only compile."
        by_kind = group(ordered(devices), lambda name: not_real("".join(devices[name])))
        yield from (_NO_HARDWARE[kind].format(listing(by_kind[kind])) for kind in by_kind if kind)
        if unmodelled := sum(bool(result.device) for result in idle):
            yield (
                f"A stand-in could not run {count(unmodelled, 'cell')}, with something in a kernel "
                "that it does not model."
            )
        if not any(result.checks for result in results if result.backend != REFERENCE_BACKEND):
            yield "No output of IREE was compared."
        names = (row.strategy for row in self.of.recommendation.rows)
        if built := [name for name in names if lowering_of(name).pads_by]:
            yield f"The IR of {listing(built)} is built in Python, and not by a patched torch-mlir."
        if [*self.of.settings] == ["alone"]:
            yield "No realistic pad had another op beside it."
        if self.of.advises_rewrite and not any(
            x.case.entry.is_onnx for x in self.of.realistic_cells
        ):
            yield f"No realistic pad is an ONNX model. {self._rewritten_onnx}".strip()

    @property
    def _rewritten_onnx(self) -> str:
        outcomes = [
            each.outcome
            for each in self.of.run.results.values()
            if each.case.entry.is_onnx and lowering_of(each.strategy).route.rewrites
        ]
        passed, failed = outcomes.count(Outcome.PASS), sum(each.failed for each in outcomes)
        if not (passed or failed):
            return ""
        silent = sum(each.silent for each in outcomes)
        return (
            f"On other ONNX models, the rewrite passes {count(passed, 'cell')} "
            f"and fails {failed:,}{f' ({silent:,} silently)' if silent else ''}."
        )


def _has_computed_amounts(case: Case) -> bool:
    from_sizes = case.dynamic and not case.op.margins
    return from_sizes or bool(case.further_inputs) or case.entry is Entry.ONNX_COMPUTED_PADS
