"""The options of a run. `pytest` and `padconform run` both take them from here.

A cell is one test, and a finding is the entry for a known fault. The record is a published run: no
finding may excuse a cell that passed there.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Final

from padconform.cells.environment import Environment
from padconform.cells.tools import (
    DEFAULT_TIMEOUT,
    Tools,
    find_compiler,
    find_torch_mlir,
    parse_flags,
    parse_timeout,
)
from padconform.findings.file import applicable
from padconform.findings.known import KnownFaults
from padconform.lower.names import built_in_names
from padconform.runs.folder import DEFAULT_OUT
from padconform.runs.record import passed_on_record
from padconform.runs.selection import Selection, split_commas
from padconform.session.flags import Flag
from padconform.support.files import BACKENDS, CASES, FINDINGS, RECORD, expand, shipped
from padconform.support.text import listing
from padconform.support.versions import oldest_first
from padconform.values.errors import InputError
from padconform.values.release import parse_release
from padconform.values.schedules import SCHEDULE_NAMES

Names = list[str] | None
VERBOSE_HELP: Final = "Also print every rank and target, the known faults and the reasons."
_STRATEGIES: Final = ", ".join(built_in_names())


@dataclass(frozen=True, kw_only=True)
class ToolOptions:
    iree_compile: Annotated[
        str | None, Flag("An executable that behaves as iree-compile.", "PATH")
    ] = None
    iree: Annotated[
        Names,
        Flag(
            "Install this IREE release once, and use it. For run, nightly and check it may repeat.",
            "RELEASE",
        ),
    ] = None
    iree_flag: Annotated[
        Names, Flag("Add this flag of iree-compile to every IREE backend; may repeat.", "FLAG")
    ] = None
    torch_mlir: Annotated[
        str | None, Flag("Load torch-mlir from this build folder, not from its wheel.", "DIR")
    ] = None
    timeout: Annotated[
        float | None, Flag(f"For each step of a cell; {DEFAULT_TIMEOUT:g} by default.", "SECONDS")
    ] = None
    no_cache: Annotated[bool, Flag("Lower and compile everything anew.")] = False

    def checked(self, several_releases: bool = False) -> Tools:
        releases = tuple(oldest_first(map(parse_release, split_commas(self.iree))))
        if len(releases) > 1 and not several_releases:
            raise InputError(f"this command takes one --iree, and was given {listing(releases)}")
        if len(releases) > 1 and self.iree_compile:
            raise InputError("--iree-compile is one compiler, so it goes with one --iree at most")
        return Tools(
            iree_compile=None if self.iree_compile is None else find_compiler(self.iree_compile),
            iree=releases[-1] if releases else None,
            releases=releases if len(releases) > 1 else (),
            iree_flags=parse_flags(self.iree_flag or ()),
            torch_mlir=None if self.torch_mlir is None else find_torch_mlir(self.torch_mlir),
            timeout=DEFAULT_TIMEOUT if self.timeout is None else parse_timeout(self.timeout),
            cache=not self.no_cache,
        )


@dataclass(frozen=True, kw_only=True)
class SelectOptions:
    strategy: Annotated[
        Names,
        Flag(f"How to lower the pad; may repeat. One of {_STRATEGIES}, or a file.", "NAME|FILE.py"),
    ] = None
    schedule: Annotated[
        Names,
        Flag(
            f"How MLIR tiles the lowered pad; may repeat. One of {', '.join(SCHEDULE_NAMES)}.",
            "NAME",
        ),
    ] = None
    backend: Annotated[
        Names,
        Flag(
            f"Where to run it; may repeat. One of {', '.join(shipped(BACKENDS))}, or a file. "
            "IREE's own names, such as llvm-cpu, work too.",
            "NAME|FILE",
        ),
    ] = None

    def checked(self) -> Selection:
        return Selection.from_options(self.strategy, self.schedule, self.backend)


@dataclass(frozen=True, kw_only=True)
class FindingOptions:
    findings: Annotated[
        Path | None, Flag("The file of known faults, in place of the shipped one.", "FILE")
    ] = None

    record: Annotated[
        Path | None,
        Flag(
            "No known fault excuses what passed in this run. The published one by default, "
            "unless you give --findings.",
            "DIR",
        ),
    ] = None
    no_record: Annotated[bool, Flag("Let known faults excuse cells that passed on record.")] = False

    @property
    def record_folder(self) -> Path | None:
        """The record to use. The shipped one goes with the shipped findings, not a user's own."""
        if self.no_record and self.record:
            raise InputError("--record and --no-record contradict each other")
        custom_findings = self.findings and expand(self.findings).resolve() != FINDINGS.resolve()
        return self.record or (None if self.no_record or custom_findings else RECORD)

    def known(self, environment: Environment, releases: Sequence[str] = ()) -> KnownFaults:
        """Load the findings and recorded passes for this toolchain and these IREE releases."""
        return KnownFaults(
            applicable(self.findings, environment.versions, releases),
            passed_on_record(self.record_folder, environment, releases),
            environment.versions["iree"],
        )


@dataclass(frozen=True, kw_only=True)
class SuiteOptions:
    """The options that say which tests to run."""

    suite: Annotated[
        Names,
        Flag(
            f"Which pads; may repeat. One of {', '.join(shipped(CASES))}, or a TOML file. "
            "The default is quick, except that the command nightly runs nightly.",
            "NAME|FILE",
        ),
    ] = None
    seed: Annotated[int | None, Flag("Draw fresh cases from this seed.", "N")] = None
    select: SelectOptions


@dataclass(frozen=True, kw_only=True)
class RunOptions:
    cells: SuiteOptions
    out: Annotated[Path | None, Flag(f"The run's folder; {DEFAULT_OUT} by default.", "DIR")] = None
    shard: Annotated[str | None, Flag("Run part K of N.", "K/N")] = None
    keyword: Annotated[
        str | None,
        Flag(
            "Only cells whose id or name matches, as in pytest.",
            "EXPR",
            names=("-k",),
            pytests_own=True,
        ),
    ] = None
    exitfirst: Annotated[
        bool, Flag("Stop at the first unexpected failure.", names=("-x",), pytests_own=True)
    ] = False
    require: Annotated[Names, Flag("Fail unless this backend had a device.", "BACKEND")] = None
    findings: FindingOptions
    expected: Annotated[
        Path | None,
        Flag("A list of the cells that must fail, and how. It alone decides the run.", "FILE"),
    ] = None
    update_expected: Annotated[bool, Flag("Rewrite that list from this run.")] = False
    resume: Annotated[bool, Flag("Finish the folder's interrupted run.")] = False
    workers: Annotated[
        str | None,
        Flag(
            "How many cells at once; all cores by default.",
            "N",
            names=("-n", "--workers"),
            pytests_own=True,
        ),
    ] = None
    tx: Annotated[
        Names, Flag("A worker, as pytest-xdist names it; may repeat.", "SPEC", pytests_own=True)
    ] = None
    verbose: Annotated[bool, Flag(VERBOSE_HELP, names=("-v", "--verbose"), pytests_own=True)] = (
        False
    )
    tools: ToolOptions
