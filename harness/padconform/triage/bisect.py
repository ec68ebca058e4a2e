"""Finds the consecutive IREE releases between which the outcome of a cell (one test) changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import msgspec
from packaging.version import Version

from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain, UnknownFlag
from padconform.cells.tools import Tools
from padconform.execute import releases
from padconform.execute.backend import Backend
from padconform.judge.signature import signature
from padconform.values.cell import Cell
from padconform.values.errors import InputError
from padconform.values.progress import Event, Progress, Reporter
from padconform.values.release import parse_release
from padconform.values.verdict import Culprit, Outcome, Stage, Verdict


@dataclass
class Bisection:
    """The last release that behaves like the oldest one, and the first that does not."""

    #: Both None if the two ends agree.
    last_before: str | None = None
    first_after: str | None = None
    #: What each release that was tried gave.
    outcomes: dict[str, str] = field(default_factory=dict)
    #: The releases that could not be tried, and why.
    untested: dict[str, str] = field(default_factory=dict)
    #: Whether the outcome changes once more, between `first_after` and the newest release.
    changes_again: bool = False


def parse_range(text: str) -> list[str]:
    """Parse OLD..NEW into the list of releases, with both ends included."""
    old, dots, new = text.partition("..")
    if not dots:
        raise InputError(f"--releases {text} must be OLD..NEW, such as 3.8.0..3.14.0")
    first, last = (Version(parse_release(end)) for end in (old, new))
    if first >= last:
        raise InputError(f"--releases {text}: {first} must be older than {last}")
    between = [name for name in releases.available() if first < Version(name) < last]
    return [str(first), *between, str(last)]


def on_release(
    host: Toolchain, tools: Tools, cell: Cell, backend: Backend, release: str
) -> Verdict:
    """Run the test on one IREE release, reusing `host`'s PyTorch and torch-mlir process."""
    with Toolchain(msgspec.structs.replace(tools, iree=release), host.frontend) as toolchain:
        return Runner(toolchain).attempt(cell, backend).ending


def bisect(
    names: Sequence[str], attempt: Callable[[str], Verdict], progress: Reporter
) -> Bisection:
    """Binary-search the releases in `names`, oldest first, for a change of outcome."""
    bisection = Bisection()

    def test(release: str) -> Verdict:
        verdict = attempt(release)
        # If a simulated device cannot run a release's kernels, that release is untested.
        not_modelled = verdict.outcome is Outcome.COMPILED and verdict.stage is Stage.RUN
        if not_modelled or verdict.outcome is Outcome.SKIPPED or verdict.culprit is Culprit.MACHINE:
            raise releases.NotInstallable(f"cannot try IREE {release}: {verdict.message}")
        bisection.outcomes[release] = signature(verdict) or verdict.outcome
        progress(Progress(Event.RELEASE_TRIED, release, bisection.outcomes[release]))
        return verdict

    old, new = test(names[0]), test(names[-1])

    def key(verdict: Verdict) -> str:
        # Compare error messages only if the oldest and newest release have the same outcome.
        return verdict.outcome if old.outcome is not new.outcome else signature(verdict)

    if key(old) == key(new):
        return bisection

    span, after = list(names), new
    while len(span) > 2:
        middle = len(span) // 2
        try:
            verdict = test(span[middle])
        except (releases.NotInstallable, UnknownFlag) as error:
            progress(Progress(Event.RELEASE_UNUSABLE, span[middle], str(error)))
            bisection.untested[span.pop(middle)] = str(error)
            continue
        if key(verdict) == key(old):
            span = span[middle:]
        else:
            span, after = span[: middle + 1], verdict
    bisection.last_before, bisection.first_after = span
    bisection.changes_again = key(after) != key(new)
    return bisection
