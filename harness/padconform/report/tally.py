"""Counts and orders test results, in the same way for every view.

A test (a "cell" in the report) runs one small program (its case) under one pad lowering (its
strategy) and one MLIR transformation (its schedule), on one backend.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Final

from padconform.runs.grouping import group
from padconform.runs.run import device_kind_of, releases_of
from padconform.support.text import count, listing
from padconform.support.versions import release_ranges
from padconform.values.cell import BASELINE_STRATEGY, CHALLENGER, REFERENCE_BACKEND
from padconform.values.result import DeviceKind, Result
from padconform.values.verdict import Outcome


class Status(StrEnum):
    """An outcome as the report classifies it, worst first."""

    WRONG = "wrong"
    CRASH = "crash"
    ERROR = "error"
    PASS = "pass"
    #: A pass on which nothing was compared: the toolchain refused an input that eager refuses.
    REFUSED = "refused"
    COMPILED = "compiled"
    SKIPPED = "skipped"


LEGEND: Final = {
    Status.WRONG: "silent wrong answer, or an access out of bounds, which may leave it right",
    Status.CRASH: "crash or hang",
    Status.ERROR: "error from a tool",
    Status.PASS: "executed, and equal to PyTorch bit for bit",
    Status.REFUSED: "invalid input, refused as PyTorch refuses it",
    Status.COMPILED: "compiled only: there was no device, or none that could run it",
    Status.SKIPPED: "skipped: there was nothing to test",
}


def status(result: Result) -> Status:
    if result.outcome.silent:
        return Status.WRONG
    if result.outcome is Outcome.TIMEOUT:
        return Status.CRASH
    return Status.REFUSED if result.refusals else Status(result.outcome.value)


def tally(results: Iterable[Result]) -> dict[Status, int]:
    counted = Counter(map(status, results))
    return {kind: counted[kind] for kind in Status if counted[kind]}


def in_words(counts: dict[Status, int]) -> str:
    return ", ".join(f"{total:,} {kind}" for kind, total in counts.items()) or "no cells"


def ordered(names: Iterable[str]) -> list[str]:
    """Sort strategies or backends: generic, negative-stride and the main backends, then by name."""
    first = [BASELINE_STRATEGY, CHALLENGER, REFERENCE_BACKEND, "iree-cpu", "iree-vulkan"]
    present = set(names)
    return [name for name in first if name in present] + sorted(present - set(first))


def backends_of(results: Iterable[Result]) -> dict[str, str]:
    """Return each backend's label by its name. A stand-in runs other hardware's code on the CPU."""
    grouped = group(results, lambda result: result.backend)
    stand_ins = {name for name in grouped if device_kind_of(grouped[name]) is DeviceKind.STAND_IN}
    return {
        name: f"{name} (a stand-in)" if name in stand_ins else name for name in ordered(grouped)
    }


def places_of(results: Sequence[Result]) -> str:
    """Return a phrase such as "on iree-cpu with IREE 3.8" for the backends of these results."""
    grouped, labels = group(results, lambda result: result.backend), backends_of(results)
    return on_places({label: releases_of(grouped[backend]) for backend, label in labels.items()})


def on_places(releases: Mapping[str, Sequence[str]]) -> str:
    """Name each backend or target with its IREE releases. Those with the same share a phrase."""
    by_suffix = group(releases, lambda place: with_iree(releases[place])).items()
    return ", and ".join(f"on {listing(places)}{suffix}" for suffix, places in by_suffix)


def with_iree(releases: Iterable[str]) -> str:
    """Return a suffix such as " with IREE 3.8 to 3.11", or "" if there is no release."""
    named = list(filter(None, releases))
    return f" with IREE {release_ranges(named)}" if named else ""


def totals(results: Sequence[Result]) -> str:
    checks = sum(result.checks for result in results)
    on_iree = sum(result.checks for result in results if result.backend != REFERENCE_BACKEND)
    refusals = sum(result.refusals for result in results)
    cases = len({result.case for result in results})
    return (
        f"In {count(len(results), 'cell')} of {count(cases, 'case')}, outputs were compared on "
        f"{count(checks, 'input shape')}, {on_iree:,} of them on IREE, and "
        f"{count(refusals, 'invalid input')} {'was' if refusals == 1 else 'were'} rightly refused"
    )


def coverage(results: Sequence[Result]) -> dict[str, list[str]]:
    """Return the ops, dtypes, schedules and so on that occur in tests that were not skipped."""
    ran = [result for result in results if result.outcome is not Outcome.SKIPPED]
    cases = {result.case for result in ran}
    by_axis = {
        "ops": {case.op.name for case in cases},
        "dtypes": {case.dtype.value for case in cases},
        "shapes": {"dynamic" if case.dynamic else "static" for case in cases},
        "entry points": {case.entry.value for case in cases},
        "ops before the pad": {name for case in cases for name in case.before},
        "ops after the pad": {name for case in cases for name in case.after},
        "schedules": {result.schedule for result in ran},
    }
    return {axis: sorted(values) for axis, values in by_axis.items() if values}
