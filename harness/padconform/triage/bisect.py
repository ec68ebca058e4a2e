"""Finds the consecutive IREE releases between which the outcome of one test (a `Cell`) changes."""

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

    def try_release(release: str) -> Verdict:
        verdict = attempt(release)
        # A release is untested if a simulated device cannot run its kernels, or if the failure is
        # this machine's own (`Culprit.MACHINE`), such as a lack of memory.
        not_modelled = verdict.outcome is Outcome.COMPILED and verdict.stage is Stage.RUN
        if not_modelled or verdict.outcome is Outcome.SKIPPED or verdict.culprit is Culprit.MACHINE:
            raise releases.NotInstallable(f"cannot try IREE {release}: {verdict.message}")
        bisection.outcomes[release] = signature(verdict) or verdict.outcome
        progress(Progress(Event.RELEASE_TRIED, release, bisection.outcomes[release]))
        return verdict

    old, new = try_release(names[0]), try_release(names[-1])

    def comparison_key(verdict: Verdict) -> str:
        # Compare signatures (messages without numbers) only if the two ends' outcomes are equal.
        return verdict.outcome if old.outcome is not new.outcome else signature(verdict)

    if comparison_key(old) == comparison_key(new):
        return bisection

    remaining, changed_verdict = list(names), new
    while len(remaining) > 2:
        middle = len(remaining) // 2
        try:
            verdict = try_release(remaining[middle])
        except (releases.NotInstallable, UnknownFlag) as error:
            progress(Progress(Event.RELEASE_UNUSABLE, remaining[middle], str(error)))
            bisection.untested[remaining.pop(middle)] = str(error)
            continue
        if comparison_key(verdict) == comparison_key(old):
            remaining = remaining[middle:]
        else:
            remaining, changed_verdict = remaining[: middle + 1], verdict
    bisection.last_before, bisection.first_after = remaining
    bisection.changes_again = comparison_key(changed_verdict) != comparison_key(new)
    return bisection
