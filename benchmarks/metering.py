"""Wall time, processor time and memory of a padconform run, with all of its processes."""

import os
import resource
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

WORKERS = len(os.sched_getaffinity(0))


@dataclass(frozen=True)
class Usage:
    wall: float
    cpu: float
    #: The most resident memory at any one time, summed over processes, so shared pages count twice.
    peak_bytes: int


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _resident(pid: int) -> int:
    total = 0
    with suppress(OSError):  # It has just ended.
        total += int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize()
        for task in Path(f"/proc/{pid}/task").iterdir():
            total += sum(_resident(int(each)) for each in (task / "children").read_text().split())
    return total


def metered_run(out: Path, cache: Path, *options: str) -> Usage:
    command = [sys.executable, "-m", "padconform", "run", f"--out={out}", f"-n{WORKERS}", *options]
    began, cpu, peak = time.perf_counter(), children_cpu(), 0
    # As after pip's install, no process has to compile padconform's own source.
    env = os.environ | {"PADCONFORM_CACHE": str(cache), "PYTHONDONTWRITEBYTECODE": ""}
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, _resident(process.pid))
            time.sleep(0.2)
    if process.returncode:
        sys.exit(f"{' '.join(command)} exited with status {process.returncode}")
    return Usage(time.perf_counter() - began, children_cpu() - cpu, peak)
