"""The findings file: reading it, and adding and removing entries."""

from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Final

import msgspec
import tomlkit
from tomlkit.items import AoT, Comment
from tomlkit.items import Table as TomlTable

from padconform.findings.finding import Finding, head_of
from padconform.generate.spelling import parse_cell, parse_dtype
from padconform.ops import all_traits
from padconform.support.files import FINDINGS, Table, read_text, read_toml, replace_file
from padconform.support.versions import check_range
from padconform.values.dtypes import DType
from padconform.values.errors import InputError, located, require_known
from padconform.values.result import Blame
from padconform.values.schedules import SCHEDULE_NAMES

#: What a finding may give a range for. `iree` is the compiler's version.
VERSIONED: Final = ("iree", "torch-mlir", "torch")


class _File(Table, frozen=True):
    finding: tuple[Finding, ...] = ()


def load_findings(path: Path) -> tuple[Finding, ...]:
    findings = read_toml(path, _File).finding
    for name, times in Counter(finding.id for finding in findings).items():
        if times > 1:
            raise InputError(f"{path}: {times} findings have the id {name!r}")
    for finding in findings:
        with located(f"{path}: finding {finding.id!r}"):
            _validate(finding)
            if finding.same_cause_as:
                first = [each.id for each in findings if not each.same_cause_as]
                require_known("finding for `same_cause_as`", finding.same_cause_as, first)
    return findings


def _validate(finding: Finding) -> None:
    if finding.blame is Blame.HARNESS:
        raise InputError("a fault of padconform or of the machine wants a fix, and is no finding")
    if finding.witness_cell.id != finding.witness:
        raise InputError(f"write the witness as {finding.witness_cell.id!r}")
    for each in finding.workaround:
        if not (each.cell or each.flags):
            raise InputError(f"the workaround {each.says!r} needs a `cell` or `flags` to run")
        parse_cell(each.cell or finding.witness)
    ranges = [finding.versions, *(scope.versions for scope in finding.scope)]
    for package, text in (item for each in ranges for item in each.items()):
        require_known("package", package, VERSIONED)
        check_range(f"versions.{package}", text)
    for package in (*finding.seen, *finding.passed):
        require_known("package of `versions`", package, finding.versions)
    if lone := finding.passed.keys() - finding.seen.keys():
        raise InputError(f"passed.{min(lone)} is the release before seen.{min(lone)}; give both")
    for key, links in (("upstream", [finding.upstream]), ("related", finding.related)):
        for link in filter(None, links):
            if not link.startswith("https://"):
                raise InputError(f"{key} = {link!r} is not an https link")
    for scope in finding.scope:
        for schedule in scope.schedules:
            require_known("schedule", schedule, SCHEDULE_NAMES)
        for term in scope.traits:
            for name in term.split("|"):
                require_known("trait", name.removeprefix("!"), all_traits())
        dtypes = {parse_dtype(name) for name in scope.dtypes}
        silent = [head_of(signature)[0].silent for signature in scope.signatures]
        if any(silent) and not scope.traits and dtypes in (set(), set(DType)):
            raise InputError("a scope of wrong values must say which cases: give traits or dtypes")


def applicable(path: Path | None, versions: Mapping[str, str]) -> list[Finding]:
    """The findings of `path`, or else the shipped ones, that hold for a toolchain."""
    narrowed = (each.for_toolchain(versions) for each in load_findings(path or FINDINGS))
    return list(filter(None, narrowed))


def append_finding(path: Path, finding: Finding) -> None:
    entry = tomlkit.dumps({"finding": [msgspec.to_builtins(finding)]})
    _replace_checked(
        path, f"{read_text(path).rstrip()}\n\n{entry}", [*load_findings(path), finding]
    )


def _replace_checked(path: Path, text: str, wanted: list[Finding]) -> None:
    try:
        written = msgspec.toml.decode(text).get("finding", [])
        sound = msgspec.convert(written, list[Finding]) == wanted
    except msgspec.DecodeError:
        sound = False
    if not sound:
        raise InputError(f"{path} was left alone: give each entry its own [[finding]] table")
    replace_file(path, text.encode())


def remove_findings(path: Path, ids: Collection[str]) -> None:
    """Takes out the entries' keys. Every line that is a comment stays."""
    findings = load_findings(path)
    document = tomlkit.parse(read_text(path))
    entries = document.get("finding")
    if isinstance(entries, AoT):
        pieces = [
            _comments(entry)
            if entry["id"] in ids
            else tomlkit.dumps({"finding": AoT([entry], parsed=True)})
            for entry in entries
        ]
        del document["finding"]
        text = document.as_string() + "".join(pieces)
    else:
        text = document.as_string()
    kept = [finding for finding in findings if finding.id not in ids]
    if orphans := [each for each in kept if each.same_cause_as in ids]:
        raise InputError(
            f"{path} was left alone: {orphans[0].same_cause_as} is fixed, but {orphans[0].id} "
            "has it as `same_cause_as`. Take that key out"
        )
    _replace_checked(path, text, kept)


def _comments(item: object) -> str:
    if isinstance(item, AoT):
        return "".join(map(_comments, item.body))
    if isinstance(item, TomlTable):
        return "".join(_comments(inner) for _, inner in item.value.body)
    return item.as_string() if isinstance(item, Comment) else ""
