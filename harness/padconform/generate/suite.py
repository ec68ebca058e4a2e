"""A suite file to its cells."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Final

from padconform.generate.blocks import Axes, Draw, Explicit, Grid, Pairwise, Seeded
from padconform.support.files import CASES, locate, read_toml
from padconform.values.case import Case
from padconform.values.cell import BASELINE_STRATEGY, REFERENCE_BACKEND
from padconform.values.errors import InputError
from padconform.values.result import Role
from padconform.values.schedules import NO_SCHEDULE

#: Over thirty times the full suite, and days of compiling.
MAX_CELLS: Final = 200_000

DEFAULT_STRATEGIES: Final = (BASELINE_STRATEGY, "negative-stride")
DEFAULT_BACKENDS: Final = (REFERENCE_BACKEND, "iree-cpu", "iree-vulkan")


class SuiteFile(Axes, frozen=True):
    description: str = ""
    seed: int = 0
    #: Other suites, by name or by a path from this file. They keep their own seeds.
    include: tuple[str, ...] = ()
    #: Whether the witnesses of the findings run with this suite.
    witnesses: bool = False
    case: tuple[Explicit, ...] = ()
    grid: tuple[Grid, ...] = ()
    draw: tuple[Draw, ...] = ()
    pairwise: tuple[Pairwise, ...] = ()


@dataclass(frozen=True, slots=True)
class Line:
    """A cell as a suite asks for it: `backend` may still be a path."""

    case: Case
    strategy: str
    schedule: str
    backend: str
    name: str
    source: Path
    role: Role


@dataclass(frozen=True, slots=True)
class Suite:
    seed: int
    witnesses: bool
    lines: list[Line]


def load_suite(path: Path, seed: int | None = None, within: tuple[Path, ...] = ()) -> Suite:
    """`seed` replaces the file's own."""
    if path.resolve() in within:
        raise InputError(f"{path} includes itself")
    file = read_toml(path, SuiteFile)
    drawn = Role.SUITE if seed is None else Role.REDRAWN
    seed = file.seed if seed is None else seed
    lines = _lines(file, path, seed, drawn)
    witnesses = file.witnesses
    for name in dict.fromkeys(file.include):
        included_path = locate(f"suite (included by {path})", name, CASES, path.parent)
        included = load_suite(included_path, None, (*within, path.resolve()))
        lines += included.lines
        witnesses |= included.witnesses
        require_few(len(lines), str(path))
    if not lines and not witnesses:
        raise InputError(f"{path} has no cases: add a [[case]], [[grid]], [[draw]] or [[pairwise]]")
    return Suite(seed, witnesses, lines)


def require_few(cells: int, what: str) -> None:
    if cells > MAX_CELLS:
        raise InputError(f"{what} comes to {cells:,} cells; the limit is {MAX_CELLS:,}")


def _lines(file: SuiteFile, path: Path, seed: int, drawn: Role) -> list[Line]:
    lines: list[Line] = []
    for kind in ("case", "grid", "draw", "pairwise"):
        for number, block in enumerate(getattr(file, kind), start=1):
            role = drawn if isinstance(block, Seeded) else Role.SUITE
            try:
                cells = _expand(file, block, f"{seed} {kind} {number}", len(lines))
                lines += [Line(*cell, block.name, path, role) for cell in cells]
            except InputError as error:
                raise InputError(f"{path}: [[{kind}]] number {number}: {error}") from None
    return lines


def _expand(
    file: SuiteFile, block: Explicit | Grid | Draw | Pairwise, seed: str, so_far: int
) -> Iterator[tuple[Case, str, str, str]]:
    strategies = block.strategies or file.strategies or DEFAULT_STRATEGIES
    schedules = block.schedules or file.schedules or (NO_SCHEDULE,)
    backends = block.backends or file.backends or DEFAULT_BACKENDS
    if isinstance(block, Pairwise):
        axes = {"strategy": strategies, "schedule": schedules, "backend": backends}
        for case, (strategy, schedule, backend) in block.rows(seed, axes):
            yield case, strategy, schedule, backend
        return
    size = block.size() * len(strategies) * len(schedules) * len(backends)
    require_few(so_far + size, "the suite")
    yield from product(block.cases(seed), strategies, schedules, backends)
