"""The record: the published run, kept so that no finding excuses a cell that passed in it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final

import msgspec

from padconform.cells.environment import OWN_BUILD, Environment
from padconform.findings.finding import Finding
from padconform.findings.known import Known, Passed
from padconform.runs import store
from padconform.runs.folder import RUN, require_ours
from padconform.runs.run import SuiteRun
from padconform.runs.standing import standing
from padconform.support.versions import at_least
from padconform.values.cell import REFERENCE_BACKEND
from padconform.values.errors import InputError
from padconform.values.result import Outcome

#: What a cell's result depends on. Lowering and MLIR's JIT do not depend on the first.
_IREE: Final = "iree"
_LOWERING: Final = ("torch-mlir", "torch")


class _Line(msgspec.Struct):
    """As much of a result as is needed here. Reading them whole would slow every command."""

    id: str
    backend: str
    outcome: Outcome
    device: str


def passed_on_record(folder: Path | None, environment: Environment) -> dict[str, Passed]:
    """The cells that must not fail on this toolchain: it is the record's, or a newer one."""
    if folder is None:
        return {}
    header = store.load_header(folder)

    def no_older(package: str) -> bool:
        return at_least(environment.versions[package], header.versions[package])

    if header.arch != environment.arch or not all(map(no_older, _LOWERING)):
        return {}
    iree_counts = no_older(_IREE)
    lines = store.read_lines(store.results_file(folder), lambda x: msgspec.convert(x, _Line))
    return {
        line.id: Passed(
            executed=line.outcome is Outcome.PASS,
            device=None if line.backend in header.portable else line.device,
        )
        for line in lines
        if line.outcome in (Outcome.PASS, Outcome.COMPILED)
        and (iree_counts or line.backend == REFERENCE_BACKEND)
    }


def renew(folder: Path, run: SuiteRun, findings: Sequence[Finding]) -> SuiteRun:
    """Make `run` the record in `folder`. It must be whole, and green but for the old record."""
    known = Known(findings)
    # A log holds the paths of the machine that it came from.
    results = {cell: replace(known.settle(r), log="") for cell, r in run.results.items()}
    header = msgspec.structs.replace(
        # Later code must be able to merge new cells into it.
        run.header.without_build(OWN_BUILD),
        findings=list(findings),
        problems=[],
        regressions=0,
    )
    kept = SuiteRun(header, results)
    if header.filtered or len(header.shards) < header.shard_count:
        raise InputError("a selection or a shard cannot be the record: run a whole suite")
    if header.iree_flags:
        raise InputError(
            "a run with --iree-flag cannot be the record: its backends are not the usual ones"
        )
    if reasons := standing(kept).reasons:
        raise InputError(f"a red run cannot be the record: {'; '.join(reasons)}")
    require_ours(folder)
    held = store.load_header(folder).suites if (folder / RUN).exists() else []
    if lacking := [suite for suite in held if suite not in header.suites]:
        raise InputError(
            f"this run cannot be the record, which has the suite {lacking[0]}: findings could then "
            f"cover its cells again. Run that suite, or give --record a new folder"
        )
    store.save_compressed(folder, kept)
    return kept
