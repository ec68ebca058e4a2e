"""Ranks the findings (known faults) for fixing, by how they affect a user of the stock tools.

A `Result` is that of one test (`cell`): one pad with its input (`case`), lowered in one way
(`strategy`), on one backend. A stock route is a strategy that uses only the released tools. A stock
test takes one, and adds no MLIR transformation (`schedule`).
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from padconform.findings import wording as finding_text
from padconform.findings.finding import Finding, Kind
from padconform.lower.routes import stock_routes
from padconform.report.tally import backends_of
from padconform.runs.grouping import group
from padconform.runs.run import SuiteRun
from padconform.support.text import count, listing, share
from padconform.values.result import DeviceKind, Result
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.verdict import Outcome

FIX_FIRST: Final = 5
#: The suite of pads that are taken from real models.
_REAL_MODELS: Final = "models"
METHOD: Final = (
    "Faults are ranked by what a user of a stock route meets, with no schedule and no lowering of "
    "padconform's, on the IREE release of the matrix's main columns. "
    "Those that give no error come first. Then comes the share of realistic pads and "
    "layers that each breaks, among those that ran on a route and backend where it was seen. "
    "Those are the drawn ones and the pads of real models. Their inputs hold NaNs and subnormals, "
    "so a fault that alters only those counts in full. Faults with one cause are ranked as one. "
    "A workaround was seen to get the fault's example through, and may not help another model."
)


@dataclass(frozen=True)
class Priority:
    """One known fault, with the impact by which it is ranked."""

    finding: Finding
    #: Other findings with the same root cause.
    same_cause: list[Finding]
    #: The worst outcome that it gives on a stock route; None if no stock route hit it.
    worst: Outcome | None
    #: How many model-like pads it breaks on a stock route, and how many could have hit it.
    broken: int
    exposed: int
    #: The labels of the backends on which it breaks those pads.
    where: list[str]
    #: Its failures on stock routes; only the silent ones, if it has any.
    results: list[Result]
    #: How many of the `broken` pads are due to `finding` itself, and not to those in `same_cause`.
    broken_itself: int
    #: Whether a stock route hit it only on another release of IREE.
    on_other_releases: bool = False

    @property
    def rank(self) -> tuple[float, ...]:
        silent = bool(self.worst and self.worst.silent)
        severity = self.worst.rank if self.worst else 0
        fraction, routes = self.broken / max(self.exposed, 1), len(self.finding.routes or ())
        return self.worst is None, not silent, -fraction, severity, -routes

    @property
    def impact_text(self) -> str:
        """The sentences that say how the fault affects a user."""
        if self.on_other_releases:
            return "A stock route met it only on other releases of IREE."
        if not self.worst:
            return "No stock route met it."
        effect = {
            Outcome.MISMATCH: "It gives wrong values with no error.",
            Outcome.ACCEPTED: "It runs an invalid input with no error.",
            Outcome.CRASH: "A tool crashes.",
            Outcome.TIMEOUT: "A tool hangs.",
        }.get(self.worst, "A tool gives an error.")
        if not self.broken:
            return f"{effect} It broke no realistic pad on a stock route."
        pads = count(self.exposed, "realistic pad")
        proportion = f"{self.broken:,} of {pads} ({share(self.broken, self.exposed)})"
        if self.broken_itself == self.broken:
            return f"{effect} It breaks {proportion}, on {listing(self.where)}."
        return (
            f"{effect} Its cause breaks {proportion}, on {listing(self.where)}. "
            f"This fault itself breaks {self.broken_itself:,} of those."
        )


def priorities(
    results: Collection[Result], findings: Sequence[Finding], release: str = ""
) -> list[Priority]:
    """Rank the findings that occur in these results, by their impact on this release of IREE."""
    stock = [
        result
        for result in results
        if result.strategy in stock_routes() and result.schedule == NO_SCHEDULE
    ]
    on_any_release = {result.finding for result in stock}
    stock = [result for result in stock if not release or result.release in ("", release)]
    ran = [result for result in stock if _is_realistic(result) and result.outcome.passed_or_failed]
    by_finding, ranking = group(stock, lambda result: result.finding), []
    for related in _by_cause(findings, results):
        lead, *same_cause = sorted(
            related, key=lambda finding: _urgency(by_finding.get(finding.id, []))
        )
        failures = [result for finding in related for result in by_finding.get(finding.id, [])]
        # Count only silent failures, if any, so that many errors do not inflate a rare one.
        failures = [result for result in failures if result.outcome.silent] or failures
        hit_on = {(result.strategy, result.backend) for result in failures}
        worst = min(
            (result.outcome for result in failures), key=lambda outcome: outcome.rank, default=None
        )
        realistic = list(filter(_is_realistic, failures))
        exposed = {result.case for result in ran if (result.strategy, result.backend) in hit_on}
        met_on_any_release = any(finding.id in on_any_release for finding in related)
        priority = Priority(
            finding=lead,
            same_cause=same_cause,
            worst=worst,
            broken=len({result.case for result in realistic}),
            exposed=len(exposed),
            where=list(backends_of(realistic).values()),
            results=failures,
            broken_itself=len({result.case for result in realistic if result.finding == lead.id}),
            on_other_releases=met_on_any_release and not failures,
        )
        ranking.append(priority)
    return sorted(ranking, key=lambda priority: priority.rank)


def census(run: SuiteRun) -> str:
    """Count the known faults that a run met by their kinds, with each cause counted once."""
    by_cause = _by_cause(run.header.findings, run.results.values())
    if not by_cause:
        return ""
    # Represent each cause by the finding that the others' `same_cause_as` names, if the run met it.
    causes = [min(related, key=lambda finding: finding.same_cause_as) for related in by_cause]
    by_kind, parts = group(causes, lambda finding: finding.kind), []
    for kind in (kind for kind in (*Kind, None) if kind in by_kind):
        not_about_pads = sum(finding.pad_at_fault is False for finding in by_kind[kind])
        aside = f" ({not_about_pads:,} not about pads)" if not_about_pads else ""
        parts.append(count(len(by_kind[kind]), kind or "unclassified fault") + aside)
    total = count(len(causes), "distinct known fault")
    sentence = f"The run met {total}: {listing(parts)}."
    if (finding_count := sum(map(len, by_cause))) > len(causes):
        sentence += f" They have {finding_count:,} entries, since some share a cause."
    return sentence


def advice_on(finding: Finding, results: Sequence[Result]) -> str:
    """Describe a finding's workarounds, and how far each helps in these failing tests."""
    sentences = [finding_text.advice(finding)]
    if flag_outcomes := [result.with_flags for result in results if result.with_flags]:
        passed = flag_outcomes.count(Outcome.PASS)
        sentences.append(
            f"With those flags, {passed:,} of its {count(len(flag_outcomes), 'cell')} passed."
        )
    for workaround in finding.workaround:
        if workaround.flags:
            continue
        # A failing test that the workaround would leave as it is already uses the workaround.
        failed_tests = (result.cell for result in results)
        if still_failing := sum(
            finding.apply_workaround(workaround, test) == test for test in failed_tests
        ):
            sentences.append(
                f'"{workaround.says.removesuffix(".")}" does not always help: '
                f"the fault is in {count(still_failing, 'cell')} even so."
            )
    return " ".join(sentences)


def _by_cause(findings: Sequence[Finding], results: Iterable[Result]) -> list[list[Finding]]:
    """Group the findings that occur in these results by their root cause."""
    ids = {result.finding for result in results}
    occurring = (finding for finding in findings if finding.id in ids)
    return list(group(occurring, lambda finding: finding.same_cause_as or finding.id).values())


def _is_realistic(result: Result) -> bool:
    """Return whether the pad was generated in a `family` of model-like pads, or is a model's."""
    return bool(result.family) or result.suite == _REAL_MODELS


def _urgency(results: list[Result]) -> tuple[int, bool, int, int]:
    """Return a sort key for one fault: by outcome, then real hardware, then how widespread."""
    worst = min((result.outcome.rank for result in results), default=len(Outcome))
    no_hardware = all(result.device_kind is not DeviceKind.REAL for result in results)
    realistic = {result.case for result in results if _is_realistic(result)}
    return worst, no_hardware, -len({result.backend for result in results}), -len(realistic)
