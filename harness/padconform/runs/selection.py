"""Narrows a run to some strategies (ways to lower a pad), schedules (transforms) and backends."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Final

import msgspec

from padconform.lower import names
from padconform.runs.job import Job
from padconform.values.errors import require_known
from padconform.values.schedules import NO_SCHEDULE, SCHEDULE_NAMES

#: To run a strategy, schedule or backend that the suite lacks, the tests that use these are copied.
_DEFAULT_TEMPLATES: Final = {
    "strategy": "negative-stride",
    "schedule": NO_SCHEDULE,
    "backend": "iree-cpu",
}


class Selection(msgspec.Struct, frozen=True, kw_only=True):
    """The strategies, schedules and backends to run. An empty axis selects all."""

    strategies: tuple[str, ...] = ()
    schedules: tuple[str, ...] = ()
    backends: tuple[str, ...] = ()

    @classmethod
    def from_options(
        cls,
        strategies: Sequence[str] | None,
        schedules: Sequence[str] | None,
        backends: Sequence[str] | None,
    ) -> "Selection":
        selection = cls(
            strategies=tuple(dict.fromkeys(map(names.name_of, split_commas(strategies)))),
            schedules=split_commas(schedules),
            backends=split_commas(backends),
        )
        require_names(selection.strategies, selection.schedules)
        return selection


def split_commas(values: Sequence[str] | None, unique: bool = True) -> tuple[str, ...]:
    """Flatten a repeated option, each value of which may also be a list with commas."""
    parts = (part.strip() for value in values or () for part in value.split(","))
    return tuple(dict.fromkeys(parts) if unique else parts)


def require_names(strategies: Iterable[str], schedules: Iterable[str]) -> None:
    for strategy in strategies:
        require_known("strategy", strategy, names.strategies())
    for schedule in schedules:
        require_known("schedule", schedule, SCHEDULE_NAMES)


def select(
    jobs: list[Job],
    axis: str,
    chosen: tuple[str, ...],
    used: Collection[str],
    bases: Mapping[str, Sequence[str]],
) -> Iterator[Job]:
    """Yield the jobs (planned tests) whose strategy, schedule or backend, by `axis`, is chosen.

    `used` has the names that the suite uses. For any other chosen name, a used name's jobs are
    copied. A backend copies the first used one of its `bases`, the backends that it extends.
    """
    templates = {}
    for name in chosen:
        if name not in used:
            candidates = (*bases.get(name, ()), _DEFAULT_TEMPLATES[axis], *used)
            templates[name] = next((other for other in candidates if other in used), "")
    for job in jobs:
        value = getattr(job.cell, axis)
        if not chosen or value in chosen:
            yield job
        for name, template in templates.items():
            if value == template:
                yield msgspec.structs.replace(job, cell=replace(job.cell, **{axis: name}))  # type: ignore[arg-type]
