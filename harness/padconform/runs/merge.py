"""Merges runs, shards (parts of a split run) and the results of bundles into one run.

A bundle is a folder of compiled tests ("cells") that another machine executes.
A run's `plan` is a digest of the cells of all its shards.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from padconform.cells.environment import OWN_BUILD, Environment
from padconform.execute.backend import require_backends
from padconform.findings.file import applicable
from padconform.findings.finding import Finding
from padconform.findings.known import KnownFaults
from padconform.findings.matching import for_toolchain
from padconform.judge.signature import signature
from padconform.runs import migrate, store, wording
from padconform.runs.executed import EXECUTED, MANIFEST, ExecutedCell
from padconform.runs.grouping import group
from padconform.runs.record import passed_on_record
from padconform.runs.run import Header, SuiteRun
from padconform.support.files import RECORD
from padconform.values.cell import ON_DEVICE
from padconform.values.errors import InputError
from padconform.values.result import Blame, Result
from padconform.values.verdict import Outcome, Stage, fields_of


def merge(
    folders: Sequence[Path], required: Sequence[str] = (), record: Path | None = RECORD
) -> SuiteRun:
    """Merge runs, shards and the results of bundles into one run.

    A missing shard or unfinished bundle leaves the run partial and failing. Contradictions raise.
    `required` names the backends that had to execute. `record` is the folder of the published run:
    no known fault ("finding") may excuse a bundle's failure in a test that passed there.
    """
    bundles = [
        folder
        for folder in folders
        if any((folder / name).exists() for name in (EXECUTED, MANIFEST))
    ]
    runs = {folder: store.load(folder) for folder in folders if folder not in bundles}
    if not runs:
        raise InputError("a bundle's results are merged into a run: name that run's folder too")
    # A sharded run leads, so that the merged header still says which shards are missing.
    first_folder, first = max(runs.items(), key=lambda item: item[1].header.shard_count)
    required = require_backends(
        required, [name for run in runs.values() for name in run.header.devices]
    )
    merged = SuiteRun(first.header)
    for folder, run in runs.items():
        if len(folders) > 1:
            run.header.require_identified(f"cannot merge {folder}")
        _require_compatible(merged.header, run.header, f"{first_folder} and {folder}")
        merged.header = msgspec.structs.replace(
            merged.header,
            builds=merged.header.builds | run.header.builds,
            releases=merged.header.releases | run.header.releases,
            findings=_joined_findings(merged.header.findings, run.header.findings),
        )
        merged.ir |= run.ir
        for result in run.results.values():
            _add(merged, result, folder)
    headers = [run.header for run in runs.values()]
    # `OWN_BUILD` keys the digest of padconform's own source. Earlier releases stored none.
    if not all(OWN_BUILD in header.builds for header in headers):
        merged.header = merged.header.without_build(OWN_BUILD)
    unfinished = {
        name: count for header in headers for name, count in header.unfinished_bundles.items()
    }
    for folder in bundles:  # An earlier merge may have had this one unfinished.
        unfinished.pop(folder.resolve().name, None)
    notes = [note for header in (first.header, *headers) for note in header.notes]
    commands = (header.command for header in headers if header.plan != first.header.plan)
    notes += map(wording.merged_from, filter(None, commands))
    for folder in bundles:
        shipped_findings = applicable(None, first.header.versions, first.header.releases)
        uses_shipped_findings = first.header.findings == shipped_findings
        # The shipped record applies only with the shipped findings.
        record_to_apply = None if record == RECORD and not uses_shipped_findings else record
        # `listed` is a cell's outcome by the run's list of expected failures, if it has that list.
        listed = {result.id: result.listed for result in merged.results.values() if result.listed}
        passed = {} if listed else passed_on_record(record_to_apply, first.header)
        known = KnownFaults(first.header.findings, passed, listed=listed or None)
        executions = list(store.read_lines(folder / EXECUTED, _parse_executed))
        devices = {
            result.backend: result.device for result in merged.results.values() if result.device
        }
        for execution in executions:
            _add_executed(merged, execution, known, folder, devices)
        if not executions or (shortfall := _missing_results(merged, executions, folder)):
            unfinished[folder.resolve().name] = shortfall if executions else 0
        elif left_out := _backends_left_out(executions, folder):
            notes.append(wording.left_out_by_bundle(folder.resolve().name, left_out))

    missing_shards, missing_test_count = _missing_shards_and_tests(list(runs.values()))
    required = list(
        dict.fromkeys([*required, *(name for header in headers for name in header.required)])
    )
    same_plan = [header for header in headers if header.plan == first.header.plan]
    merged.header = msgspec.structs.replace(
        merged.header.without_objections(),  # Drops stored problems and nightly regression counts.
        finished=not (missing_shards or missing_test_count or unfinished),
        started=min(header.started for header in headers),
        seconds=max(header.seconds for header in headers),
        suites=list(dict.fromkeys(suite for header in headers for suite in header.suites)),
        own_suites=sorted({suite for header in headers for suite in header.own_suites}),
        planned=len(merged.results) + missing_test_count,
        shards=sorted({shard for header in same_plan for shard in header.shards}),
        filtered=all(header.filtered for header in headers),
        required=required,
        missing_shards=missing_shards,
        unfinished_bundles=unfinished,
        # A backend is portable if its results do not depend on the device.
        portable=sorted({name for header in headers for name in header.portable}),
        notes=list(dict.fromkeys(notes)),
    )
    return merged


def _parse_executed(line: bytes) -> ExecutedCell:
    return msgspec.convert(migrate.executed(store.as_object(line)), ExecutedCell)


def _require_compatible(first: Header, other: Header, folders: str) -> None:
    """Raise unless two runs agree in toolchain, findings, seed and sharding."""
    first.require_same(other, folders)
    shared = first.releases.keys() & other.releases.keys()
    ours, theirs = (
        {
            finding.id: narrowed
            for finding in header.findings
            if (narrowed := for_toolchain(finding, first.versions, shared))
        }
        for header in (first, other)
    )
    if ours != theirs and first.arch == other.arch:
        raise InputError(f"{folders} were judged against different findings")
    if first.suites == other.suites and first.seed != other.seed:
        raise InputError(f"{folders} have different seeds: {first.seed} and {other.seed}")
    sharded = first.shard_count > 1 and other.shard_count > 1
    if sharded and (first.plan, first.shard_count) != (other.plan, other.shard_count):
        raise InputError(f"{folders} are shards of different runs, or of different splits")


def _joined_findings(first: Sequence[Finding], other: Sequence[Finding]) -> list[Finding]:
    """Join two lists of known faults, and each fault's `scope` (the failures that it covers)."""
    by_id = {finding.id: finding for finding in first}
    for finding in other:
        existing = by_id.setdefault(finding.id, finding)
        added = [scope for scope in finding.scope if scope not in existing.scope]
        by_id[finding.id] = msgspec.structs.replace(existing, scope=(*existing.scope, *added))
    return list(by_id.values())


def _missing_shards_and_tests(runs: Sequence[SuiteRun]) -> tuple[list[str], int]:
    """Return the shards that no run holds, and how many cells the others still lack."""
    missing_shards: list[str] = []
    shortfalls: dict[object, int] = {}
    splits = group(runs, lambda run: (run.header.plan, run.header.shard_count))
    for (_, total), split in splits.items():
        held = {shard for run in split for shard in run.header.shards}
        missing_shards += [f"{shard}/{total}" for shard in range(1, total + 1) if shard not in held]
    for run in runs:
        header, shards = run.header, set(run.header.shards)
        sharding = header.plan, header.shard_count
        peers = splits[sharding]
        if header.filtered:  # -k leaves the plan as it is, and another -k picks other cells.
            peers = [
                peer
                for peer in peers
                if peer.header.command == header.command or not peer.header.filtered
            ]
        if not any(shards < set(peer.header.shards) for peer in peers):
            present_ids = {
                cell_id
                for peer in peers
                if set(peer.header.shards) <= shards
                for cell_id in peer.results
            }
            key = (sharding, frozenset(shards), header.filtered and header.command)
            shortfalls[key] = max(shortfalls.get(key, 0), header.planned - len(present_ids))
    return missing_shards, sum(shortfalls.values())


def _add(merged: SuiteRun, result: Result, origin: Path) -> None:
    """Add a result, reconciling it with any earlier one for the same cell."""
    old = merged.results.setdefault(result.id, result)
    outcomes = (old.outcome, result.outcome)
    if Outcome.COMPILED in outcomes and (old.device or result.device):
        merged.results[result.id] = max(
            (old, result),
            key=lambda result: (bool(result.device), result.outcome is not Outcome.COMPILED),
        )
    elif old.device and result.device and old.device != result.device:
        _add(merged, _on_device_backend(result), origin)
    elif bool(old.device) != bool(result.device) and Stage.LOWER not in (old.stage, result.stage):
        # One was compiled for a default chip, and the other for the device's own. Both are true.
        on_default_chip, on_device = (result, old) if old.device else (old, result)
        same_ending = (old.outcome, old.signature) == (result.outcome, result.signature)
        merged.results[result.id] = on_device if same_ending else on_default_chip
        if not same_ending:
            _add(merged, _on_device_backend(on_device), origin)
    elif old.ending != result.ending:  # A failure's summary (`signature`), or else the outcome.
        raise InputError(
            f"{origin} contradicts an earlier folder on {result.id}: "
            f"{result.signature or result.outcome} against {old.signature or old.outcome}"
        )


def _on_device_backend(result: Result) -> Result:
    """Move a result to a backend named after its device, so that two devices cannot conflict."""
    backend = result.backend + ON_DEVICE + "-".join(re.findall("[a-z0-9]+", result.device.lower()))
    return replace(result, backend=backend, id=replace(result.cell, backend=backend).id)


def _add_executed(
    merged: SuiteRun,
    execution: ExecutedCell,
    known: KnownFaults,
    origin: Path,
    devices: Mapping[str, str],
) -> None:
    """Add one result of a bundle. `devices` has each backend's device before this bundle."""
    built_with = Environment(
        versions=execution.versions,
        compiler_build=execution.compiler_build,
        builds=execution.builds,
        iree_flags=execution.iree_flags,
    )
    merged.header.require_same(built_with, f"the run and the bundle {origin}")
    if execution.id not in merged.results:
        raise InputError(f"{origin} has the cell {execution.id}, which no run here has")
    verdict = execution.verdict  # Its `culprit` is set if padconform or the machine is at fault.
    result = replace(
        merged.results[execution.id],
        **fields_of(verdict),
        device=execution.device,
        device_kind=execution.device_kind,
        signature=signature(verdict),
        blame=(Blame.HARNESS if verdict.culprit else Blame(execution.blame))
        if verdict.outcome.failed
        else None,
        # These two say how the same IR fails under MLIR's JIT: `undefined` if out of bounds.
        fault_in_ir="",
        undefined=execution.undefined if verdict.may_be_out_of_bounds else "",
        # Reset what was determined on another device, or on none.
        flaky=False,
        run_seconds=None,
        zero_pad_fails_too=False,
        with_flags=None,
    )
    result = known.classify(result)
    if (
        devices.get(result.backend, execution.device) != execution.device
        and result.stage is Stage.LOWER
    ):
        result = _on_device_backend(result)  # `_add` cannot tell: the earlier one has no device.
    _add(merged, result, origin)


def _missing_results(merged: SuiteRun, executions: Sequence[ExecutedCell], folder: Path) -> int:
    """Return how many more results the bundle's runner had set out to write."""
    done = {execution.id for execution in executions}
    if planned := max(execution.planned for execution in executions):
        return max(0, planned - len(done))
    # An older runner stored no `planned`. It ran either all of a backend's cells or none.
    backends = {merged.results[cell_id].backend for cell_id in done}
    if manifest := store.read_optional(folder / MANIFEST, _Manifest):
        packed = [cell.id for cell in manifest.cells]
    else:
        packed = [
            result.id for result in merged.results.values() if result.outcome is Outcome.COMPILED
        ]
    return sum(cell_id not in done and cell_id.rpartition("/")[2] in backends for cell_id in packed)


def _backends_left_out(executions: Sequence[ExecutedCell], folder: Path) -> list[str]:
    if not (manifest := store.read_optional(folder / MANIFEST, _Manifest)):
        return []
    packed = {cell.id.rpartition("/")[2] for cell in manifest.cells}
    done = {execution.id.rpartition("/")[2] for execution in executions}
    return sorted(packed - done)


class _PackedCell(msgspec.Struct):
    id: str


class _Manifest(msgspec.Struct):
    cells: list[_PackedCell]
