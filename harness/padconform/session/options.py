"""The options of a run. `pytest` and `padconform run` both take them from here."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from padconform.cells.environment import Environment
from padconform.cells.tools import (
    DEFAULT_TIMEOUT,
    Tools,
    find_compiler,
    find_torch_mlir,
    parse_flags,
    parse_timeout,
)
from padconform.execute.releases import parse_release
from padconform.findings.file import applicable
from padconform.findings.known import Known
from padconform.runs.folder import DEFAULT_OUT
from padconform.runs.record import passed_on_record
from padconform.runs.selection import Selection
from padconform.session.flags import Flag
from padconform.support.files import RECORD

Names = list[str] | None


@dataclass(frozen=True, kw_only=True)
class ToolOptions:
    iree_compile: Annotated[
        str | None, Flag("An executable that behaves as iree-compile.", "PATH")
    ] = None
    iree: Annotated[str | None, Flag("Install this IREE release once, and use it.", "RELEASE")] = (
        None
    )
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

    def checked(self) -> Tools:
        return Tools(
            iree_compile=None if self.iree_compile is None else find_compiler(self.iree_compile),
            iree=None if self.iree is None else parse_release(self.iree),
            iree_flags=parse_flags(self.iree_flag or ()),
            torch_mlir=None if self.torch_mlir is None else find_torch_mlir(self.torch_mlir),
            timeout=DEFAULT_TIMEOUT if self.timeout is None else parse_timeout(self.timeout),
            cache=not self.no_cache,
        )


@dataclass(frozen=True, kw_only=True)
class SelectOptions:
    strategy: Annotated[Names, Flag("Only this strategy; may repeat.", "NAME|FILE.py")] = None
    schedule: Annotated[Names, Flag("Only this schedule; may repeat.", "NAME")] = None
    backend: Annotated[Names, Flag("Only this backend; may repeat.", "NAME|FILE")] = None

    def checked(self) -> Selection:
        return Selection.from_options(self.strategy, self.schedule, self.backend)


@dataclass(frozen=True, kw_only=True)
class FindingOptions:
    findings: Annotated[
        Path | None, Flag("Known findings, instead of the shipped ones.", "FILE")
    ] = None

    record: Annotated[
        Path | None,
        Flag(
            "A run to use in place of the published one: no finding covers what passed there.",
            "DIR",
        ),
    ] = None

    def known(self, environment: Environment) -> Known:
        findings = applicable(self.findings, environment.versions)
        return Known(findings, passed_on_record(self.record or RECORD, environment))


@dataclass(frozen=True, kw_only=True)
class SuiteOptions:
    """Which cells there are."""

    suite: Annotated[Names, Flag("quick, full, or a TOML file; may repeat.", "NAME|FILE")] = None
    seed: Annotated[int | None, Flag("Draw fresh cases from this seed.")] = None
    select: SelectOptions


@dataclass(frozen=True, kw_only=True)
class RunOptions:
    cells: SuiteOptions
    out: Annotated[Path | None, Flag(f"The run's folder; {DEFAULT_OUT} by default.", "DIR")] = None
    shard: Annotated[str | None, Flag("Run part K of N.", "K/N")] = None
    keyword: Annotated[
        str | None, Flag("Select cells as pytest does.", names=("-k",), pytests_own=True)
    ] = None
    exitfirst: Annotated[
        bool, Flag("Stop at the first unexpected failure.", names=("-x",), pytests_own=True)
    ] = False
    require: Annotated[Names, Flag("Fail unless this one executed.", "BACKEND")] = None
    findings: FindingOptions
    resume: Annotated[bool, Flag("Keep the folder's finished cells.")] = False
    workers: Annotated[
        str | None,
        Flag(
            "How many at once; all cores by default.", names=("-n", "--workers"), pytests_own=True
        ),
    ] = None
    tx: Annotated[Names, Flag("An xdist worker; may repeat.", pytests_own=True)] = None
    tools: ToolOptions
