"""Reads and renews the record: the published run, whose passing tests must keep passing.

No known fault (a `Finding`) may excuse the failure of a test (a "cell") that passed in the record.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final

import msgspec

from padconform.cells.environment import OWN_BUILD, Environment
from padconform.findings.finding import Finding
from padconform.findings.known import KnownFaults, RecordedPass
from padconform.runs import store
from padconform.runs.folder import BENCH, PROOFS, RUN, require_ours
from padconform.runs.run import SuiteRun
from padconform.runs.standing import standing
from padconform.runs.wording import clauses
from padconform.support.files import replace_files
from padconform.support.versions import at_least
from padconform.values.cell import ON_RELEASE, REFERENCE_BACKEND
from padconform.values.errors import InputError
from padconform.values.verdict import Outcome

#: The tools whose versions a result depends on. Lowering and MLIR's JIT do not depend on IREE.
_IREE: Final = "iree"
_LOWERING: Final = ("torch-mlir", "torch")


class _Line(msgspec.Struct):
    """The fields of a result that are needed here. Reading them all would slow every command."""

    id: str
    backend: str
    outcome: Outcome
    device: str
    release: str = ""


def passed_on_record(
    folder: Path | None, environment: Environment, releases: Sequence[str] = ()
) -> dict[str, RecordedPass]:
    """Return the cells that must not fail on this toolchain, or on it with one of these releases.

    A pass on the record's main IREE release is required of every later release too. A pass on
    any other release is required of that release alone.
    """
    if folder is None:
        return {}
    header = store.load_header(folder)
    no_older = (at_least(environment.versions[tool], header.versions[tool]) for tool in _LOWERING)
    if header.arch != environment.arch or not all(no_older):
        return {}
    newest = header.versions[_IREE]
    # The IREE releases in use, keyed by the suffix that each adds to a cell's id.
    by_suffix = {"": environment.versions[_IREE]} | {ON_RELEASE + name: name for name in releases}
    later_suffixes = [suffix for suffix, release in by_suffix.items() if at_least(release, newest)]
    must_pass = {}
    for line in store.read_lines(store.results_file(folder), msgspec.json.Decoder(_Line).decode):
        if line.outcome not in (Outcome.PASS, Outcome.COMPILED):
            continue
        if line.backend == REFERENCE_BACKEND:
            suffixes = [""]
        elif line.release in ("", newest):
            suffixes = later_suffixes
        else:
            suffixes = [suffix for suffix, release in by_suffix.items() if release == line.release]
        # A portable backend is one whose results do not depend on the device.
        device = None if line.backend in header.portable else line.device
        base_id = line.id.removesuffix(ON_RELEASE + line.release)
        for suffix in suffixes:
            must_pass[base_id + suffix] = RecordedPass(line.outcome is Outcome.PASS, device)
    return must_pass


def keep_figures(folder: Path, source: Path) -> None:
    """Copy a run's proofs and run times into the record, so that its HTML report shows them."""
    files = (source / BENCH, source / PROOFS)
    replace_files({folder / file.name: file for file in files if file.exists()})


def renew(folder: Path, run: SuiteRun, findings: Sequence[Finding]) -> SuiteRun:
    """Make `run` the record in `folder`. It must be a whole run, with only known failures."""
    known = KnownFaults(findings)
    # A log holds the paths of the machine that it came from.
    results = {
        cell_id: replace(known.classify(result), log="") for cell_id, result in run.results.items()
    }
    header = msgspec.structs.replace(
        # Drop the digest of padconform's source, so that later code can merge new cells into it.
        # The objections are the stored reasons for failing, and the nightly regression counts.
        run.header.without_build(OWN_BUILD).without_objections(),
        findings=list(findings),
    )
    record = SuiteRun(header, results)
    if header.filtered or len(header.shards) < header.shard_count:
        raise InputError("a selection or a shard cannot be the record: run a whole suite")
    if header.iree_flags:
        raise InputError(
            "a run with --iree-flag cannot be the record: its backends are not the usual ones"
        )
    if reasons := clauses(standing(record).reasons):
        raise InputError(f"a red run cannot be the record: {'; '.join(reasons)}")
    require_ours(folder)
    old_suites = store.load_header(folder).suites if (folder / RUN).exists() else []
    if missing := [suite for suite in old_suites if suite not in header.suites]:
        raise InputError(
            f"this run cannot be the record, which has the suite {missing[0]}: findings could then "
            f"cover its cells again. Run that suite, or give --record a new folder"
        )
    store.save_compressed(folder, record)
    return record
