"""Reads the file of findings (known faults), adds entries to it, and marks them as fixed.

A finding's scopes select the failures that it explains. Its witness is the id of one small cell
(test) that shows the fault.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, Final

import msgspec
import tomlkit

from padconform.findings.finding import Finding
from padconform.findings.matching import for_toolchain
from padconform.findings.migrate import without_avoid
from padconform.generate.spelling import parse_cell, parse_dtype
from padconform.ops import all_traits
from padconform.support.files import FINDINGS, Table, read_text, read_toml, replace_file
from padconform.support.versions import check_range
from padconform.values.dtypes import DType
from padconform.values.errors import InputError, located, require_known
from padconform.values.result import Blame
from padconform.values.schedules import SCHEDULE_NAMES

#: The packages for which a finding may give a version range. `iree` is the compiler.
VERSIONED: Final = ("iree", "torch-mlir", "torch")


class _File(Table, frozen=True):
    finding: tuple[Finding, ...] = ()


def load_findings(path: Path) -> tuple[Finding, ...]:
    findings = read_toml(path, _File, without_avoid).finding
    for name, times in Counter(finding.id for finding in findings).items():
        if times > 1:
            raise InputError(f"{path}: {times} findings have the id {name!r}")
    for finding in findings:
        with located(f"{path}: finding {finding.id!r}"):
            _validate(finding)
            if finding.same_cause_as:
                primary_ids = [other.id for other in findings if not other.same_cause_as]
                require_known("finding for `same_cause_as`", finding.same_cause_as, primary_ids)
    return findings


def _validate(finding: Finding) -> None:
    """Raise `InputError` for an invalid finding. Its `blame` names the step that is at fault."""
    if finding.blame is Blame.HARNESS:
        raise InputError("a fault of padconform or of the machine wants a fix, and is no finding")
    if (canonical_id := finding.witness_cell.on("").id) != finding.witness:
        raise InputError(f"write the witness as {canonical_id!r}")
    for workaround in finding.workaround:
        if not (workaround.cell or workaround.flags):
            raise InputError(f"the workaround {workaround.says!r} needs a `cell` or `flags` to run")
        parse_cell(workaround.cell or finding.witness)  # The test that the workaround must pass.
    ranges = [finding.versions, *(scope.versions for scope in finding.scope)]
    for package, text in (item for by_package in ranges for item in by_package.items()):
        require_known("package", package, VERSIONED)
        check_range(f"versions.{package}", text)
    for package in (*finding.seen, *finding.passed, *finding.fixed_in):
        require_known("package of `versions`", package, finding.versions)
    for package, release in finding.fixed_in.items():
        check_range(f"fixed_in.{package}", f">={release}")
    if unpaired := finding.passed.keys() - finding.seen.keys():
        raise InputError(
            f"passed.{min(unpaired)} is the release before seen.{min(unpaired)}; give both"
        )
    for key, links in (("upstream", [finding.upstream]), ("related", finding.related)):
        for link in filter(None, links):
            if not link.startswith("https://"):
                raise InputError(f"{key} = {link!r} is not an https link")
    for scope in finding.scope:
        for schedule in scope.schedules:  # A schedule is an MLIR transformation, such as tiling.
            require_known("schedule", schedule, SCHEDULE_NAMES)
        for term in scope.traits:  # A trait is a named property of a test, such as "dynamic".
            for name in term.split("|"):
                require_known("trait", name.removeprefix("!"), all_traits())
        # `wrong` limits which elements may be wrong, and `unpredictable` says why nothing does.
        if scope.wrong and scope.unpredictable:
            raise InputError("a scope has both `wrong` and `unpredictable`; keep one")
        dtypes = {parse_dtype(name) for name in scope.dtypes}
        wrong_without_error = [signature.outcome.silent for signature in scope.parsed]
        if any(wrong_without_error) and not scope.traits and dtypes in (set(), set(DType)):
            raise InputError("a scope of wrong values must say which cases: give traits or dtypes")


def applicable(
    path: Path | None, versions: Mapping[str, str], releases: Collection[str] = ()
) -> list[Finding]:
    """Load the findings that apply to these package versions, or with IREE at one of `releases`.

    Without a path, read the file that ships with padconform.
    """
    narrowed = (
        for_toolchain(finding, versions, releases) for finding in load_findings(path or FINDINGS)
    )
    return list(filter(None, narrowed))


def append_finding(path: Path, finding: Finding) -> None:
    table = tomlkit.dumps({"finding": [msgspec.to_builtins(finding)]})
    _replace_checked(
        path, f"{read_text(path).rstrip()}\n\n{table}", [*load_findings(path), finding]
    )


def _replace_checked(path: Path, text: str, wanted: list[Finding]) -> None:
    """Write `text` to the file, but only if it reads back as the `wanted` findings."""
    try:
        written = without_avoid(msgspec.toml.decode(text)).get("finding", [])
        round_trips = msgspec.convert(written, list[Finding]) == wanted
    except msgspec.DecodeError:
        round_trips = False
    if not round_trips:
        raise InputError(f"{path} was left alone: give each entry its own [[finding]] table")
    replace_file(path, text.encode())


def mark_fixed(path: Path, ids: Collection[str], versions: Mapping[str, str]) -> None:
    """Set `fixed_in` to these versions in each of these entries, and change nothing else."""
    document, wanted = tomlkit.parse(read_text(path)), []
    entries: Any = document.get("finding", [])
    for finding, entry in zip(load_findings(path), entries, strict=True):
        if finding.id in ids:
            fixed_in = {package: versions[package] for package in finding.versions}
            finding = msgspec.structs.replace(finding, fixed_in=fixed_in)
            (table := tomlkit.inline_table()).update(fixed_in)
            entry["fixed_in"] = table
        wanted.append(finding)
    _replace_checked(path, document.as_string(), wanted)
