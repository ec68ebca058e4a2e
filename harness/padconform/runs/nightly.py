"""Stores a nightly run (a "night"), compares it with the one before, and extends the history.

A cell is one test. The baseline holds the results that the next night is compared with.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final

import msgspec

from padconform.execute.backend import require_backends
from padconform.runs import store
from padconform.runs.changes import Change, Changes, compare
from padconform.runs.folder import (
    CHANGES,
    HISTORY,
    PROOFS,
    RUN,
    require_ours,
    require_previous_ours,
)
from padconform.runs.history import Night, night_of
from padconform.runs.proofs import Proofs, lost
from padconform.runs.run import SuiteRun
from padconform.runs.standing import Reason, ReasonKind
from padconform.runs.wording import NO_EARLIER_NIGHT, clauses
from padconform.support.text import listing
from padconform.values.errors import InputError
from padconform.values.result import Result, Role
from padconform.values.verdict import Outcome

DEFAULT_FOLDER: Final = Path("reports/nightly")
#: Over a year.
MAX_NIGHTS: Final = 400
#: Subfolders for the newest night with its report, and for the last night that finished.
TONIGHT: Final = "tonight"
BASELINE: Final = "baseline"


def require_usable(folder: Path) -> None:
    """Raise if storing a night would overwrite a file that padconform did not write."""
    require_ours(folder)
    for name in (TONIGHT, BASELINE):
        require_ours(folder / name)
        require_previous_ours(folder / name)


def store_night(
    folder: Path,
    source: Path,
    required: Sequence[str],
    publish: Callable[[Path, SuiteRun], None],
    name: str = "",
) -> tuple[SuiteRun, Changes | None]:
    """Store the run in `source` as tonight's, and return it with its changes from the baseline.

    A partial night fails (is red) and enters the history, but does not become the baseline: the
    cells that it lacks must still have something to be compared with tomorrow.
    """
    run = store.load(source)
    required = require_backends(required, run.header.devices)
    tonight, baseline, history = folder / TONIGHT, folder / BASELINE, folder / HISTORY
    with store.claim(folder, with_previous=False):
        nights = store.read_optional(history, list[Night]) or []
        if name and name in (night.id for night in nights):
            if nights.pop().id != name:
                raise InputError(f"the night {name} cannot be filed again: a later one has been")
            # Undo the first attempt: a comparison with that would hide this night's regressions.
            if (baseline / RUN).exists() and store.load_header(baseline).night == name:
                store.restore_previous(baseline)
        before = store.load(baseline) if (baseline / RUN).exists() else None
        changes = compare(_without_old_losses(before, run), run) if before else None
        proofs, proved_before = map(store.load_proofs, (source, baseline))
        proofs = proofs and proofs.holding_for(run.header)  # Drops proofs of code since changed.
        groups = changes.by_kind().get(Change.REGRESSION, []) if changes else []
        regressed = [cell_id for group in groups for cell_id in group.cells]
        run.header = msgspec.structs.replace(
            run.header,
            night=name,
            notes=[NO_EARLIER_NIGHT] if before is None else [],
            problems=[*run.header.problems, *clauses(_proof_problems(proved_before, proofs))],
            required=list(dict.fromkeys([*run.header.required, *required])),
            regressions=len(regressed),
            regressed_unexpectedly=sum(
                run.results[cell_id].fails_unexpectedly for cell_id in regressed
            ),
            lost=changes.lost if changes else 0,
        )
        nights = [*nights, night_of(run, changes)][-MAX_NIGHTS:]

        store.save(tonight, run)
        if changes:
            store.write_json(tonight / CHANGES, changes)
        if proofs:
            store.write_json(tonight / PROOFS, proofs)
        for path in (tonight / HISTORY, history):
            store.write_json(path, nights)
        publish(tonight, run)
        if run.header.finished:
            store.save(baseline, SuiteRun(run.header, run.results | _untested_passes(before, run)))
            if latest_proofs := proofs or proved_before:
                store.write_json(baseline / PROOFS, latest_proofs)
    return run, changes


def _proof_problems(before: Proofs | None, now: Proofs | None) -> Iterator[Reason]:
    """Yield why the z3 proofs of the lowerings fail a night. An old refutation does not."""
    # `own_fault` means that z3's counterexample passed when it was run.
    if now and (prover_faults := sum(proof.own_fault for proof in now.proofs)):
        yield Reason(ReasonKind.PROVER_WRONG, prover_faults)
    if before and now and (lost_proofs := lost(before.proofs, now.proofs)):
        strategies = listing(sorted({proof.strategy for proof in lost_proofs}))
        yield Reason(ReasonKind.PROOFS_LOST, len(lost_proofs), strategies)


def _untested_passes(before: SuiteRun | None, run: SuiteRun) -> dict[str, Result]:
    """Carry over the passes that `run` did not test, except random ones, so they can regress."""
    tested = {cell_id for cell_id, result in run.results.items() if result.outcome.passed_or_failed}
    return {
        cell_id: replace(result, role=Role.CARRIED)
        for cell_id, result in (before.results.items() if before else ())
        if result.outcome is Outcome.PASS
        and cell_id not in tested
        and result.role is not Role.REDRAWN
    }


def _without_old_losses(before: SuiteRun, run: SuiteRun) -> SuiteRun:
    """Drop the `CARRIED` passes that `run` lacks too, since an earlier night reported them lost."""
    comparable = {
        cell_id: result
        for cell_id, result in before.results.items()
        if result.role is not Role.CARRIED or cell_id in run.results
    }
    return SuiteRun(before.header, comparable)
