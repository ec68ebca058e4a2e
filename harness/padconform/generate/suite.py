"""Reads a suite file (TOML), and expands each of its tables ("blocks") into tests.

A test is called a cell. It combines a case (an op with its input), a strategy (the pad's lowering),
a schedule (an MLIR transformation) and a backend.
"""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any, Final

import msgspec

from padconform.generate.blocks import (
    MAX_CELLS,
    Chain,
    Draw,
    Explicit,
    Grid,
    Pairwise,
    Realistic,
    RunSettings,
    Seeded,
)
from padconform.support.content import digest
from padconform.support.files import CASES, locate, read_toml
from padconform.support.text import listing
from padconform.support.versions import oldest_first
from padconform.values.case import Case
from padconform.values.cell import BASELINE_STRATEGY, REFERENCE_BACKEND, STAND_INS
from padconform.values.errors import InputError, located
from padconform.values.release import parse_release
from padconform.values.result import Role
from padconform.values.schedules import NO_SCHEDULE

DEFAULT_STRATEGIES: Final = (BASELINE_STRATEGY, "negative-stride")
DEFAULT_BACKENDS: Final = (REFERENCE_BACKEND, "iree-cpu", "iree-vulkan")
_TABLES: Final = ("case", "grid", "draw", "pairwise", "realistic", "chain")
_NEWER_OPS: Final = ("sample", "replicate", "circular", "capped")
_NEWER_KEYS: Final = ("stand_ins", "also_under", "layers", "releases", *_NEWER_OPS)


class SuiteFile(RunSettings, frozen=True):
    description: str = ""
    seed: int = 0
    #: Other suites, by name or by a path from this file. They keep their own seeds.
    include: tuple[str, ...] = ()
    #: Whether each known fault's small example test (its witness) also runs with this suite.
    witnesses: bool = False
    #: Whether this file's iree-cuda and iree-hip cells also run their GPU code on the host CPU.
    stand_ins: bool = False
    #: More strategies for the pads that run under `DEFAULT_STRATEGIES`, here and in includes.
    also_under: tuple[str, ...] = ()
    case: tuple[Explicit, ...] = ()
    grid: tuple[Grid, ...] = ()
    draw: tuple[Draw, ...] = ()
    pairwise: tuple[Pairwise, ...] = ()
    realistic: tuple[Realistic, ...] = ()
    chain: tuple[Chain, ...] = ()


@dataclass(frozen=True, slots=True)
class RequestedCell:
    """One cell as the suite file requests it. `backend` is unresolved, and may be a path."""

    case: Case
    strategy: str
    schedule: str
    backend: str
    name: str
    source: Path
    #: `REDRAWN` if it was drawn from a seed given for this run only; otherwise `SUITE`.
    role: Role
    #: For a `[[realistic]]` case (a pad as models use it), the kind of model, such as "audio".
    family: str = ""
    releases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Suite:
    """A suite file and its includes, expanded into the tests that they request."""

    seed: int
    witnesses: bool
    #: A digest of what its files say, comments and layout aside.
    content: str
    requests: list[RequestedCell]


def load_suite(path: Path, seed: int | None = None) -> Suite:
    """Load a suite and its includes. `seed` replaces the file's own, but not its includes'."""
    files = list(_with_includes(path))
    top_seed = files[0][1].seed if seed is None else seed
    requests = _cells(files[0][1], path, top_seed, Role.SUITE if seed is None else Role.REDRAWN)
    for source, file in files[1:]:
        requests += _cells(file, source, file.seed, Role.SUITE)
        require_few(len(requests), str(path))
    # An op `counts_in_recommendation` if its results help to choose a lowering for reflection pads.
    originals = [
        request
        for request in requests
        if request.strategy in DEFAULT_STRATEGIES and request.case.op.counts_in_recommendation
    ]
    for name in dict.fromkeys(name for _, file in files for name in file.also_under):
        requests += [replace(request, strategy=name) for request in originals]
    content = digest([_content(file) for _, file in files])
    return Suite(top_seed, any(file.witnesses for _, file in files), content, requests)


def releases_of(path: Path) -> list[str]:
    """Return the IREE releases that a suite and its includes name, without drawing its cases."""
    releases: list[str] = []
    for source, file in _with_includes(path):
        with located(f"{source}: releases"):
            blocks = (block for kind in _TABLES for block in getattr(file, kind))
            releases += (release for block in blocks for release in _releases(file, block))
    return oldest_first(releases)


def _releases(file: SuiteFile, block: RunSettings) -> tuple[str, ...]:
    releases = []
    for text in block.releases or file.releases or ():
        if not isinstance(text, str):
            raise InputError('write each release in quotes, as in "3.10": as a number, that is 3.1')
        releases += text.split(",")
    return tuple(oldest_first(map(parse_release, releases)))


def _content(file: SuiteFile) -> dict[str, object]:
    """Return a suite file's content as plain data, for its digest.

    Stored nightly runs hold this digest. To keep it stable, newer keys are left out unless set.
    """

    def without_unset_newer_keys(data: Any) -> Any:
        if isinstance(data, dict):
            return {
                key: without_unset_newer_keys(value)
                for key, value in data.items()
                if value or not (key in _NEWER_KEYS or key[:-1] in _NEWER_OPS)
            }
        return type(data)(map(without_unset_newer_keys, data)) if isinstance(data, tuple) else data

    return dict(without_unset_newer_keys(msgspec.to_builtins(file)))


def _with_includes(top: Path) -> Iterator[tuple[Path, SuiteFile]]:
    """Yield a suite file and all that it includes, each file before its own includes.

    Each comes once, however often and by whatever path it is included.
    """
    visited: set[str] = set()
    #: The stack of files being read, each with the includes that are still to be read.
    open_files: dict[str, Iterator[Path]] = {"": iter([top])}
    while open_files:
        path = next(open_files[next(reversed(open_files))], None)
        if path is None:
            open_files.popitem()
        elif (real := os.path.realpath(path)) in open_files:
            raise InputError(f"{path} includes itself")
        elif real not in visited:
            visited.add(real)
            file = read_toml(path, SuiteFile)
            if not any((*(getattr(file, kind) for kind in _TABLES), file.include, file.witnesses)):
                tables = listing((f"[[{kind}]]" for kind in _TABLES), "or")
                raise InputError(f"{path} has no cases: add a {tables}")
            yield path, file
            # Resolved, or a chain of includes that climb with .. would outgrow any path.
            kind, folder = f"suite (included by {path})", Path(os.path.realpath(path.parent))
            open_files[real] = iter([locate(kind, name, CASES, folder) for name in file.include])


def require_few(cell_count: int, what: str) -> None:
    if cell_count > MAX_CELLS:
        raise InputError(f"{what} comes to {cell_count:,} cells; the limit is {MAX_CELLS:,}")


def _cells(file: SuiteFile, path: Path, seed: int, seeded_role: Role) -> list[RequestedCell]:
    """Expand one file's own tables. Tests that depend on the seed get `seeded_role`."""
    requests: list[RequestedCell] = []
    for kind in _TABLES:
        for number, block in enumerate(getattr(file, kind), start=1):
            role = seeded_role if isinstance(block, Seeded | Realistic) else Role.SUITE
            with located(f"{path}: [[{kind}]] number {number}"):
                cells = _expand(file, block, f"{seed} {kind} {number}", len(requests))
                releases = _releases(file, block)
                requests += [
                    RequestedCell(
                        *(case, strategy, schedule, target, family or block.name),
                        *(path, role, family, releases),
                    )
                    for (case, family), strategy, schedule, backend in cells
                    for target in (backend, file.stand_ins and STAND_INS.get(backend))
                    if target
                ]
    return requests


def _expand(
    file: SuiteFile,
    block: Explicit | Grid | Draw | Pairwise | Realistic | Chain,
    seed: str,
    cells_so_far: int,
) -> Iterator[tuple[tuple[Case, str], str, str, str]]:
    """Yield a table's cells, each as (case, family), strategy, schedule and backend."""
    strategies = block.strategies or file.strategies or DEFAULT_STRATEGIES
    schedules = block.schedules or file.schedules or (NO_SCHEDULE,)
    backends = block.backends or file.backends or DEFAULT_BACKENDS
    if isinstance(block, Pairwise | Chain):
        axes = {"strategy": strategies, "schedule": schedules, "backend": backends}
        for case, (strategy, schedule, backend) in block.rows(seed, axes):
            yield (case, ""), strategy, schedule, backend
        return
    size = block.size() * len(strategies) * len(schedules) * len(backends)
    require_few(cells_so_far + size, "the suite")
    cases = (
        block.drawn(seed)
        if isinstance(block, Realistic)
        else ((case, "") for case in block.cases(seed))
    )
    yield from product(cases, strategies, schedules, backends)
