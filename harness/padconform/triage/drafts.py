"""Drafts a `Finding`, the entry for a known upstream fault, for failures that none explains yet.

Failures are grouped by signature: their outcome, stage and message without numbers. One test (a
`Cell`) of each group is shrunk to be the finding's example, which it stores as `witness`.
A test's `case` is its program and input. Its `blame` is the step at fault: BACKEND means IREE.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import prod
from pathlib import Path
from typing import Final

import msgspec
from packaging.version import Version

from padconform.cells.environment import Environment
from padconform.cells.runner import Runner
from padconform.execute.backend import Backend
from padconform.execute.releases import COMPILER_PACKAGE
from padconform.findings.finding import Finding, Scope, routes_of
from padconform.findings.known import KnownFaults, failures_of
from padconform.findings.matching import first_covering
from padconform.runs.grouping import by_signature
from padconform.runs.run import SuiteRun, releases_of
from padconform.support.packages import installed
from padconform.support.versions import UNKNOWN_VERSION
from padconform.triage.reduce import reduce
from padconform.triage.reproducer import NotReproduced, write_reproducer
from padconform.values import traits
from padconform.values.cell import ON_DEVICE
from padconform.values.errors import InputError
from padconform.values.progress import Event, Progress, Reporter
from padconform.values.result import Blame, DeviceKind, Result
from padconform.values.signature import Signature
from padconform.values.verdict import MismatchLimit, Stage

DEFAULT_REPRODUCERS: Final = Path("reports/findings")
#: Test properties that often have their own fault. A draft excludes those that its failures lack.
_SUSPECT_TRAITS: Final = ("negative-pad", "empty-input", "producer", "consumer", "large")
_WHEELS: Final = {"iree": COMPILER_PACKAGE, "torch-mlir": "torch-mlir", "torch": "torch"}


def draft(
    run: SuiteRun,
    known: KnownFaults,
    host: Runner,  # Reruns the failing tests.
    backend_of: Callable[[str], Backend],
    taken: Collection[str],  # The ids of existing findings.
    reproducers: Path,
    budget: float,
    progress: Reporter,
) -> Iterator[Finding]:
    """Yield a finding, and write its reproducer, for each group of unexplained failures."""
    used_ids = set(taken)
    for results in by_signature(_unexplained_failures(run, known)):
        newest = releases_of(results)[-1:]
        smallest = min(
            results,
            key=lambda result: (
                result.flaky,
                result.release not in newest,
                result.case.dynamic,
                prod(result.case.shape),
                result.id,
            ),
        )
        runner, cell = host.on_release(smallest.cell.release), smallest.cell.on("")
        progress(Progress(Event.DRAFTING, detail=smallest.signature, count=len(results)))
        if ON_DEVICE in smallest.backend:  # It is one device's result in a merged run.
            progress(Progress(Event.NEEDS_DEVICE, smallest.device))
            continue
        backend = backend_of(smallest.backend)
        rerun = runner.run(cell, backend)[0]
        if rerun.signature != smallest.signature and smallest.case.dynamic:
            # A dynamic test reports only its worst failure, so rerun this shape as a static test.
            with suppress(InputError):
                shape = smallest.failing_shape or smallest.case.shape
                static_case = replace(smallest.case, shape=shape, dynamic=False)
                rerun = runner.run(replace(cell, case=static_case), backend)[0]
        if smallest.flaky or rerun.signature != smallest.signature:
            progress(Progress(Event.NOT_REPEATABLE, smallest.id))
            continue
        if rerun.culprit:  # The machine, padconform or a plugin is at fault.
            progress(Progress(Event.NOT_UPSTREAM, smallest.id))
            continue
        example = reduce(runner, rerun, backend, budget, progress).result
        finding = _build_finding(
            _new_id(example, used_ids), example, results, runner.toolchain.environment
        )
        if run.header.releases and finding.blame is Blame.BACKEND:
            finding = _with_range(finding, releases_of(results), releases_of(run.results.values()))
        used_ids.add(finding.id)
        try:
            write_reproducer(
                reproducers / finding.id, runner, example, backend, finding, budget / 2
            )
        except NotReproduced as error:
            progress(Progress(Event.NOT_REPRODUCED, detail=str(error)))
            continue
        yield finding


def _with_range(finding: Finding, failed: list[str], tried: list[str]) -> Finding:
    """Limit a finding to the IREE releases from the first that failed to the last."""
    first, last = (Version(release).base_version for release in (failed[0], failed[-1]))
    until = f",<={last}" if failed[-1] != tried[-1] else ""
    return msgspec.structs.replace(
        finding,
        versions={"iree": f">={first}{until}"},
        seen={"iree": "..".join(dict.fromkeys([failed[0], failed[-1]]))},
    )


def _unexplained_failures(run: SuiteRun, known: KnownFaults) -> Iterator[Result]:
    """Yield each failure that no finding explains. A dynamic test may have several, by shape."""
    for result in (result for result in run.results.values() if result.fails_unexpectedly):
        for index, failure in enumerate(failures_of(result)):
            if not first_covering(known.findings, failure):
                case = result.case
                # An op that pads up to a multiple rejects a shape that needs no padding.
                with suppress(InputError):
                    case = replace(case, shape=failure.failing_shape or ()) if index else case
                cell = replace(result.cell, case=case)
                yield replace(failure, case=case, id=cell.id, also={}, others=())


def released_versions(environment: Environment) -> dict[str, str]:
    """Return each tool's release. A build with no version counts as the installed wheel."""
    versions = {package: environment.versions[package] for package in _WHEELS}
    return {
        package: Version(
            installed(_WHEELS[package]).version if version == UNKNOWN_VERSION else version
        ).base_version
        for package, version in versions.items()
    }


def _new_id(example: Result, taken: Collection[str]) -> str:
    words = re.findall(r"[a-z]{3,}", Signature.parse(example.signature).detail.lower())[:5]
    at_fault = example.backend if example.blame is Blame.BACKEND else str(example.blame)
    base = re.sub(r"[^a-z0-9]+", "-", "-".join([at_fault, example.outcome, *words]).lower())[:70]
    candidates = (base, *(f"{base}-{number}" for number in range(2, len(taken) + 3)))
    return next(candidate for candidate in candidates if candidate not in taken)


def _build_finding(
    name: str, example: Result, results: Sequence[Result], environment: Environment
) -> Finding:
    """Build a finding that matches only the kinds of test that were seen to fail in this way."""
    results = [example, *results]
    failures = [
        failure
        for result in results
        for failure in failures_of(result)
        if failure.signature == result.signature
    ]
    trait_sets = [traits.traits_of(failure.case, failure.failing_shape) for failure in failures]
    common_traits, observed_traits = set.intersection(*trait_sets), set.union(*trait_sets)
    package = "iree" if example.blame is Blame.BACKEND else "torch-mlir"
    version = environment.versions[package]
    has_version = version != UNKNOWN_VERSION
    version_range = f">={released_versions(environment)[package]}"
    fails_on_device = example.blame is Blame.BACKEND and example.stage in (Stage.RUN, Stage.COMPARE)
    on_gpu = (
        fails_on_device
        and example.device_kind is not DeviceKind.STAND_IN  # The CPU, running a GPU's code.
        and example.arch == environment.arch
        and all(result.device == example.device != environment.cpu for result in results)
    )
    archs = (
        {result.arch for result in results}
        if example.blame is Blame.BACKEND
        else {environment.arch}
    )
    # A limit narrows how the output is wrong, such as only in the borders. Any implies INPUT_KEPT.
    exceeded_limits = [
        failure.exceeds[failure.signature]
        for failure in failures
        if failure.signature in failure.exceeds
    ]
    omitted_limits = {MismatchLimit.INPUT_KEPT}.union(*exceeded_limits)
    held_limits = tuple(limit for limit in MismatchLimit if limit not in omitted_limits)
    assert example.blame
    return Finding(
        id=name,
        title=example.signature,
        blame=example.blame,
        witness=example.id,
        versions={package: version_range},
        seen={package: version} if has_version else {},
        arch=tuple(sorted(archs)) if environment.arch not in archs else (),
        device=example.device.partition(" (")[0].partition(",")[0] if on_gpu else "",
        routes=routes_of(results),  # The released import pipelines that it was seen on.
        scope=(
            Scope(
                signatures=tuple(sorted({result.signature for result in results})),
                strategies=tuple(sorted({result.strategy for result in results})),
                schedules=tuple(sorted({result.schedule for result in results})),
                backends=tuple(sorted({result.backend for result in results})),
                dtypes=tuple(sorted({result.case.dtype.value for result in results})),
                traits=(
                    *sorted(common_traits),
                    *(f"!{trait}" for trait in _SUSPECT_TRAITS if trait not in observed_traits),
                ),
                wrong=held_limits if exceeded_limits else (),
            ),
        ),
    )
