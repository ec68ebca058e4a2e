"""Splits a run's jobs (single tests) into shards, one for each machine."""

import re
from itertools import groupby

from padconform.execute.backend import Backend
from padconform.runs.job import Job
from padconform.values.errors import InputError


def parse_shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,4})\s*/\s*([0-9]{1,4})\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise InputError(f"--shard {text} must be K/N, with K from 1 to N, such as 2/3")
    return int(match[1]), int(match[2])


def take_shard(jobs: list[Job], backends: dict[str, Backend], index: int, count: int) -> list[Job]:
    """Return the jobs of shard `index`, counted from 1. Jobs that share IR stay together.

    So each program (one lowered IR) is lowered once. Programs that IREE compiles are assigned
    first, each to the shard with the fewest compiles; the rest even out the number of jobs.
    """
    programs = [list(group) for _, group in groupby(jobs, key=lambda job: job.cell.program)]
    if len(programs) < count:
        raise InputError(f"{len(programs)} programs cannot be split into {count} shards")

    def compiles(program: list[Job]) -> int:
        return sum(backends[job.cell.backend].executor_type.uses_iree for job in program)

    loads = [[0, 0] for _ in range(count)]  # Each shard's [compiles, jobs].
    assigned = set()
    for program in sorted(
        programs, key=lambda program: (compiles(program), len(program)), reverse=True
    ):
        load = min(loads, key=lambda load: load if compiles(program) else load[::-1])
        load[0] += compiles(program)
        load[1] += len(program)
        if load is loads[index - 1]:
            assigned.add(program[0].cell.program)
    return [job for job in jobs if job.cell.program in assigned]
