"""Writes the details behind a run's summary: its method, its reasons and its limits.

The report compares strategies (ways to lower a pad) with torch-mlir's own, the baseline. It judges
them mainly on realistic pads, which resemble those in models, and it calls one test a "cell".
A column is one backend on one IREE release, and a square is one strategy's tests in it. A sheet is
the pass/fail matrix for one rank of pad. A schedule is a later MLIR transformation, such as tiling.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from padconform.lower.routes import recipe_of
from padconform.report.conclusion import Conclusion
from padconform.report.linked_count import LinkedCount
from padconform.report.matrix import in_row_order
from padconform.report.recommendation import MIN_PADS, Comparison
from padconform.report.tally import backends_of, ordered, places_of
from padconform.report.wording import place_of
from padconform.runs.grouping import group
from padconform.runs.run import device_kind_of
from padconform.support.text import count, listing, some
from padconform.values.cell import BASELINE_STRATEGY, CHALLENGER, REFERENCE_BACKEND
from padconform.values.result import DeviceKind, Result
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.verdict import Diagnosis, Outcome

_NOT_REAL_HARDWARE: Final = {
    DeviceKind.SOFTWARE: "{} ran on a software driver, not on a GPU.",
    DeviceKind.EMULATED: "{} ran under the emulator qemu.",
    DeviceKind.STAND_IN: (
        "{} ran another target's code generation on this processor, as a stand-in."
    ),
}
_MAX_PLACES: Final = 3
_METHOD: Final = (
    "Each reflection pad goes through torch-mlir to a backend, such as one of IREE's targets. Its "
    "output is compared with PyTorch's bit for bit. A strategy is one way to lower a pad, and has "
    "a row in the matrix. One test, called a cell, is one pad under one strategy on one backend."
)
_REALISTIC: Final = (
    "Realistic pads are drawn as models use them. Some are in a layer, with ops such as a "
    "convolution round them. The other cells aim at boundaries, rare types, invalid inputs and "
    "known faults. Rows can have different cells, so two are compared only on those that both ran."
)


@dataclass(frozen=True)
class Reasons:
    """The paragraphs and warnings that explain a run's `Conclusion`."""

    conclusion: Conclusion

    @cached_property
    def sections(self) -> dict[str, list[str]]:
        """The paragraphs of each section, by heading."""
        header = self.conclusion.run.header
        notes = [] if self.conclusion.is_about_user_cases and not header.answer else header.notes
        drafts = {
            "What was tested": [_METHOD, _REALISTIC if self.conclusion.realistic_cells else ""],
            f"Each lowering against {BASELINE_STRATEGY}": [
                self._assessment(candidate)
                for candidate in self.conclusion.recommendation.candidates
            ],
            "What fails realistic pads": list(self._faults_by_strategy()),
            "Limits of this run": [*notes, *self._uncredited_passes(), *self._coverage_gaps()],
        }
        return {name: body for name, texts in drafts.items() if (body := [*filter(None, texts)])}

    @property
    def label(self) -> str:
        """The heading over the reasons. It must not hide that an advised strategy still fails."""
        if names := [
            linked.results[0].strategy for linked in self.conclusion.silent_failures_of_advised
        ]:
            return f"Reasons, limits, and what still fails with {listing(names, 'or')}"
        return "Reasons and limits"

    @property
    def sentences(self) -> list[str]:
        return [text for texts in self.sections.values() for text in texts]

    @cached_property
    def warnings(self) -> dict[str, LinkedCount]:
        """Each warning's text, with the tests that it links to."""
        return {
            **{
                self.caveat(linked): linked for linked in self.conclusion.silent_failures_of_advised
            },
            **{_flip_warning(linked): linked for linked in self.conclusion.silently_wrong_flips},
        }

    def caveat(self, wrong: LinkedCount) -> str:
        """Describe the tests in which a recommended strategy is wrong without an error."""
        results = wrong.results
        test_count = count(len(results), "cell")
        sentences = [f"In the whole run, {results[0].strategy} is silently wrong in {test_count}."]
        kinds = group(
            results,
            lambda result: (
                result.diagnosis is Diagnosis.OUT_OF_BOUNDS,
                bool(self.conclusion.strategies_passing(result)),
            ),
        )
        for (out_of_bounds, avoidable), similar in sorted(kinds.items()):
            how = (
                "it reads or writes out of bounds, which may leave the output right"
                if out_of_bounds
                else "its output is wrong"
            )
            transformed = all(result.schedule != NO_SCHEDULE for result in similar)
            sentences.append(
                f"In {len(similar):,}{' after a schedule' if transformed else ''}, {how}, "
                f"on {listing(backends_of(similar).values())}: "
                f"{self._fault_counts(similar)}."
            )
            passing = Counter(
                name for result in similar for name in self.conclusion.strategies_passing(result)
            )
            passes = (f"{name} passes {total:,}" for name, total in passing.most_common())
            sentences.append(
                f"Of those, {listing(passes)}."
                if avoidable
                else "No strategy was seen to pass those."
            )
        # Where the baseline gives an error, a user at least learns of the failure.
        loud = [result.id for result in results if self.conclusion.baseline_stops_on(result)]
        if loud:
            sentences.append(
                f"In {len(loud):,} of the {len(results):,}, {BASELINE_STRATEGY} stops with an "
                f"error before it meets that fault, so changing over would make the failure "
                f"silent: {some(loud)}."
            )
        return " ".join(sentences)

    def _assessment(self, candidate: Comparison) -> str:
        name, recommendation = candidate.strategy, self.conclusion.recommendation
        if worse := candidate.worse:
            to_name = [column for column in worse if column.sheet.realistic] or worse
            places = dict.fromkeys(
                place_of(comparison.sheet, comparison.square.column) for comparison in to_name
            )
            rest = len(places) - _MAX_PLACES
            more = f"; and in {count(rest, 'more column')}" if rest > 0 else ""
            return f"{name} is worse for {'; '.join(list(places)[:_MAX_PLACES])}{more}."
        if candidate.wrong:
            backends = listing(backends_of(candidate.wrong).values())
            return f"{name} gives wrong values for realistic pads, on {backends}."
        if candidate.pads < MIN_PADS:
            return f"{name} ran only {count(candidate.pads, 'realistic pad')} beside it."
        if not candidate.helps_realistic_pads:
            return f"{name} is no better in any column of realistic pads."
        summary = (
            f"{name} is worse in no column. It ran in {count(len(candidate.realistic), 'column')} "
            f"of realistic pads. In {candidate.flawless_columns:,} it ran all the pads, and "
            "failed none but those marked *."
        )
        if name in recommendation.slower:
            return (
                f"{summary} padconform bench finds it slower than {listing(recommendation.best)}."
            )
        if name in recommendation.best or not recommendation.best:
            return summary
        best = next(
            other for other in recommendation.candidates if other.strategy in recommendation.best
        )
        if candidate.flawless_columns == best.flawless_columns:
            return (
                f"{summary} Among all cells, some column shows it worse than another such lowering."
            )
        return f"{summary} That is fewer than for {best.strategy}."

    def _uncredited_passes(self) -> Iterator[str]:
        """Report the recommended lowering's passes where the baseline fails on a zero pad too."""
        winner = self.conclusion.recommendation.strategy
        failed = [
            result
            for result in self.conclusion.realistic_cells
            if result.strategy == BASELINE_STRATEGY
            and result.zero_pad_fails_too
            and winner in self.conclusion.strategies_passing(result)
        ]
        if failed:
            yield (
                f"{winner} passes {count(len(failed), 'cell')} in which {BASELINE_STRATEGY} fails "
                "as a zero pad does. Those passes do not count for it, and a port may not get "
                f"them without a fix for this: {self._fault_counts(failed)}."
            )

    def _faults_by_strategy(self) -> Iterator[str]:
        failed = (result for result in self.conclusion.realistic_cells if result.outcome.failed)
        by_strategy = group(failed, lambda result: result.strategy)
        for name in in_row_order(by_strategy):
            faults = group(by_strategy[name], lambda result: result.finding or result.signature)
            named = (
                f"{self.conclusion.title_of(fault)} ({places_of(results)})"
                for fault, results in faults.items()
            )
            yield f"{name}: {'; '.join(named)}."

    def _fault_counts(self, failures: list[Result]) -> str:
        """Count failures by known fault (`finding`), or else by error text (`signature`)."""
        faults = Counter(result.finding or result.signature for result in failures)
        return "; ".join(
            f"{self.conclusion.title_of(fault)} ({total:,})"
            for fault, total in faults.most_common()
        )

    def _coverage_gaps(self) -> Iterator[str]:
        results = self.conclusion.run.results.values()
        compiled_only = [result for result in results if result.outcome is Outcome.COMPILED]
        if compiled := ordered(result.backend for result in compiled_only if not result.device):
            yield f"With no device, {listing(compiled)} could only compile."
        by_backend = group(results, lambda result: result.backend)
        by_kind = group(ordered(by_backend), lambda name: device_kind_of(by_backend[name]))
        for kind, backends in by_kind.items():
            if kind is not DeviceKind.REAL:
                yield _NOT_REAL_HARDWARE[kind].format(listing(backends))
        if unmodelled := sum(bool(result.device) for result in compiled_only):
            yield (
                f"A stand-in could not run {count(unmodelled, 'cell')}, with something in a kernel "
                "that it does not model."
            )
        if not any(result.checks for result in results if result.backend != REFERENCE_BACKEND):
            yield "No output of IREE was compared."
        strategies = ordered(result.strategy for result in self.conclusion.realistic_cells)
        if built := [name for name in strategies if recipe_of(name).lowering]:
            yield f"The IR of {listing(built)} is built in Python, and not by a patched torch-mlir."
        if CHALLENGER in strategies:
            yield f"{CHALLENGER} follows the idea of torch-mlir PR 2772, and is not that PR's code."
        if strategies and not any(
            result.case.has_other_ops for result in self.conclusion.realistic_cells
        ):
            yield "No realistic pad had another op beside it."
        if self.conclusion.advises_rewrite and not any(
            result.case.entry.is_onnx for result in self.conclusion.realistic_cells
        ):
            yield f"No realistic pad is an ONNX model. {self._onnx_rewrite_sentence}".strip()

    @property
    def _onnx_rewrite_sentence(self) -> str:
        outcomes = [
            result.outcome
            for result in self.conclusion.run.results.values()
            if result.case.entry.is_onnx and recipe_of(result.strategy).route.rewrites
        ]
        passed, failed = outcomes.count(Outcome.PASS), sum(outcome.failed for outcome in outcomes)
        if not (passed or failed):
            return ""
        silent = sum(outcome.silent for outcome in outcomes)
        return (
            f"On other ONNX models, the rewrite passes {count(passed, 'cell')} "
            f"and fails {failed:,}{f' ({silent:,} silently)' if silent else ''}."
        )


def _flip_warning(wrong: LinkedCount) -> str:
    return (
        f"Do not use the technique of {wrong.results[0].strategy} outside padding: torch.flip "
        f"lowered that way is silently wrong in {count(len(wrong), 'cell')} "
        f"where {BASELINE_STRATEGY} is right."
    )
