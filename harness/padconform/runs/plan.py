"""Plans which tests a run consists of. The plan is made once, and sent whole to every worker.

A test is a `Cell`: a case (an op with its input), lowered by one strategy, transformed by one
schedule (such as tiling) and run on one backend. A `Job` is a cell with the suite that wants it.
Its `family` is the kind of model that its pad is typical of, such as "audio".
"""

import hashlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Final

import msgspec

from padconform.cells.tools import Tools
from padconform.execute.backend import Backend, BackendSet
from padconform.findings.known import KnownFaults
from padconform.findings.matching import in_release
from padconform.generate.suite import RequestedCell, load_suite, releases_of, require_few
from padconform.lower.names import files as strategy_files
from padconform.lower.names import name_of
from padconform.runs.job import Job
from padconform.runs.selection import Selection, require_names, select
from padconform.runs.shard import take_shard
from padconform.support.content import digest
from padconform.support.files import CASES, FINDINGS, locate
from padconform.support.versions import oldest_first
from padconform.values.case import Case
from padconform.values.cell import REFERENCE_BACKEND, Cell
from padconform.values.errors import InputError, located
from padconform.values.result import Role

DEFAULT_SUITE: Final = "quick"
#: A shorter run keeps the order of its files.
_LONG_RUN_CELLS: Final = 500


class Plan(msgspec.Struct, frozen=True, kw_only=True):
    suites: list[str]
    #: The suites, included ones too, that are the user's own and not shipped.
    own_suites: list[str]
    seed: int
    jobs: list[Job]
    backends: dict[str, Backend]
    known: KnownFaults
    #: A digest of the suite files' contents, whatever is selected from them.
    content: str
    tools: Tools
    #: The strategies that are files. A worker on another machine needs them at the same paths.
    strategy_files: list[str]
    #: A digest of the cell ids of all shards together, of their backends' files, and of any
    #: list of expected failures.
    digest: str
    #: (K, N) if this is part K of a run that is split over N machines.
    shard: tuple[int, int] | None = None
    #: Whether a selection has left cells of the suites out.
    narrowed: bool = False


def _suite_paths(suites: Sequence[str]) -> list[Path]:
    return [locate("suite", name, CASES) for name in suites or [DEFAULT_SUITE]]


def named_releases(suites: Sequence[str], tools: Tools) -> list[str]:
    """Return the IREE releases that cell ids will name. The command line overrides the suites."""
    if tools.iree or tools.iree_compile:
        return list(tools.releases)
    paths = (path for path in _suite_paths(suites) if path.resolve() != FINDINGS.resolve())
    return oldest_first(release for path in paths for release in releases_of(path))


def make_plan(
    suites: Sequence[str],
    *,
    selection: Selection,
    tools: Tools,
    known: KnownFaults,
    seed: int | None = None,
    shard: tuple[int, int] | None = None,
) -> Plan:
    """Plan the selected tests of the suites. `known.record` holds the published run's passes."""
    paths = _suite_paths(suites)
    loaded = [load_suite(path, seed) for path in paths if path.resolve() != FINDINGS.resolve()]
    requests = [request for suite in loaded for request in suite.requests]
    sources = dict.fromkeys(request.source for request in requests)
    backends = BackendSet()
    wanted = {
        "strategy": selection.strategies,
        "schedule": selection.schedules,
        "backend": tuple(map(backends.name_of, selection.backends)),
    }
    jobs = list(_jobs(requests, backends))
    used = {axis: dict.fromkeys(getattr(job.cell, axis) for job in jobs) for axis in wanted}
    # A backend's bases are the backends that its file extends.
    bases = {name: backend.bases for name, backend in backends.by_name.items()}
    for axis, chosen in wanted.items():
        jobs = list(select(jobs, axis, chosen, used[axis], bases if axis == "backend" else {}))
    jobs = list(_on_releases(jobs, backends, tools))
    if len(loaded) < len(paths) or any(suite.witnesses for suite in loaded):
        jobs += [
            job
            for job in _known_fault_examples(known, backends, tools, named_releases(suites, tools))
            if all(
                not chosen or getattr(job.cell, axis) in chosen for axis, chosen in wanted.items()
            )
        ]
    own_suites = [source.stem for source in sources if source.resolve().parent != CASES.resolve()]
    jobs = _in_running_order(jobs, own_suites)
    require_few(len(jobs), "the selection")
    if not jobs:
        raise InputError(f"the selection matches no cell of {', '.join(map(str, paths))}")
    backend_files = {name: backend.file for name, backend in sorted(backends.by_name.items())}
    ids = [job.cell.id for job in jobs]
    ids_on_base_backends = [
        replace(job.cell, backend=base).id
        for job in jobs
        for base in bases.get(job.cell.backend, ())
    ]
    digest_input: list[object] = [ids, backend_files]
    if known.listed is not None:
        digest_input += [known.listed, known.relisting]
    return Plan(
        suites=[path.stem for path in paths],
        own_suites=own_suites,
        seed=loaded[0].seed if loaded else 0,
        jobs=shuffled(take_shard(jobs, backends.by_name, *shard) if shard else jobs),
        backends=backends.by_name,
        known=msgspec.structs.replace(
            known,
            record={
                cell_id: known.record[cell_id]
                for cell_id in ids + ids_on_base_backends
                if cell_id in known.record
            },
        ),
        content=digest([suite.content for suite in loaded])[:16],
        tools=tools,
        strategy_files=list(strategy_files().values()),
        digest=hashlib.sha256(msgspec.json.encode(digest_input)).hexdigest()[:16],
        shard=shard,
        narrowed=any(wanted.values()),
    )


def shuffled(jobs: list[Job]) -> list[Job]:
    """Shuffle a long run by case, so that the finished cells predict how long the rest take."""
    if len(jobs) < _LONG_RUN_CELLS:
        return jobs
    sort_key = cache(lambda case: digest(case.id))
    return sorted(jobs, key=lambda job: sort_key(job.cell.case))


def _jobs(requests: Iterable[RequestedCell], backends: BackendSet) -> Iterator[Job]:
    for source, group in groupby(requests, key=lambda request: request.source):
        folder, suite = source.parent, source.stem
        with located(str(source)):
            for request in group:
                strategy = name_of(request.strategy, folder)
                require_names([strategy], [request.schedule])
                backend = _backend_name(request.backend, folder, backends)
                cell = Cell(request.case, strategy, request.schedule, backend)
                for release in request.releases or [""]:
                    yield Job(cell.on(release), suite, request.name, request.role, request.family)


def _on_releases(jobs: Iterable[Job], backends: BackendSet, tools: Tools) -> Iterator[Job]:
    """Replace the suites' IREE releases with the command line's. A non-IREE cell gets none."""
    for job in jobs:
        releases: Sequence[str] = [job.cell.release]
        if not backends.by_name[job.cell.backend].executor_type.uses_iree:
            releases = [""]
        elif tools.iree or tools.iree_compile:
            releases = tools.releases or [""]
        yield from (msgspec.structs.replace(job, cell=job.cell.on(release)) for release in releases)


def _backend_name(backend: str, folder: Path, backends: BackendSet) -> str:
    """Resolve a backend's name. A --backend file replaces the shipped backend of that name."""
    return backend if backend in backends.by_name else backends.name_of(backend, folder)


def _known_fault_examples(
    known: KnownFaults, backends: BackendSet, tools: Tools, suite_releases: Sequence[str]
) -> Iterator[Job]:
    """Yield a job for the example test ("witness") of each known fault ("finding").

    With several --iree (`tools.releases`), it runs on each of `suite_releases` that has the fault.
    Otherwise it runs on the IREE in use (`known.release`), or else on the newest that has it.
    """
    for finding in known.findings:
        cell = finding.witness_cell
        with located(f"the `witness` cell of finding {finding.id!r}"):
            require_names([cell.strategy], [cell.schedule])
            backend = backends.by_name[_backend_name(cell.backend, Path(), backends)]
        releases = [""]
        if backend.executor_type.uses_iree and (
            tools.releases or not in_release(finding, known.release)
        ):
            affected = [release for release in suite_releases if in_release(finding, release)]
            releases = affected if tools.releases else affected[-1:]
        for release in releases:
            yield Job(cell.on(release), FINDINGS.stem, finding.id, Role.WITNESS)


def _in_running_order(jobs: Iterable[Job], user_suites: Collection[str]) -> list[Job]:
    """Deduplicate jobs and group them by case. MLIR's JIT runs first, as IREE's reference."""
    by_case: dict[Case, dict[Cell, Job]] = {}
    for job in jobs:
        first = by_case.setdefault(job.cell.case, {}).setdefault(job.cell, job)
        if first is not job and job.suite in user_suites and job.role is not Role.WITNESS:
            # A user's case stays theirs, under every name that they gave it.
            names = [*(first.name.split(", ") if first.suite in user_suites else []), job.name]
            name = ", ".join(dict.fromkeys(filter(None, names)))
            by_case[job.cell.case][job.cell] = msgspec.structs.replace(
                job, name=name, family=job.family or first.family
            )

    def sort_key(cell: Cell) -> tuple[str, str, bool, str, str]:
        follows_reference = cell.backend != REFERENCE_BACKEND
        return cell.strategy, cell.schedule, follows_reference, cell.release, cell.backend

    return [cells[cell] for cells in by_case.values() for cell in sorted(cells, key=sort_key)]
