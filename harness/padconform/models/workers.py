"""A pool of workers that compile and test one model on several cores."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.pool import ThreadPool
from pathlib import Path
from queue import LifoQueue
from typing import Final, TypeVar, TypeVarTuple

from padconform.cells.frontend import with_lowering
from padconform.cells.runner import Runner
from padconform.diagnose.graph import Node
from padconform.diagnose.sites import PadSite
from padconform.lower.route import Recipe, Route
from padconform.models.file import ModelFile
from padconform.models.reader import Model, Reader
from padconform.values.stopped import Stopped

Args = TypeVarTuple("Args")
T = TypeVar("T")
S = TypeVar("S")

#: Each worker imports torch for itself, so more than this many cost more than they save.
_MAX_WORKERS: Final = 4
#: Most threads wait for the result of another, and hold no worker.
_THREADS_PER_WORKER: Final = 6
#: What a worker needs: this much memory, and this many times the model's file to import it.
_WORKER_BYTES: Final = 2**31
_IMPORT_FACTOR: Final = 20


def or_stopped(make: Callable[[], T]) -> T | Stopped:
    """Call `make`, and return its result, or the `Stopped` exception that it raises."""
    try:
        return make()
    except Stopped as stopped:
        return stopped


def workers_for(file: Path) -> int:
    """Return how many workers the cores and the memory allow for this model."""
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    memory_limit = memory // (
        _WORKER_BYTES + _IMPORT_FACTOR * (file.stat().st_size if file.is_file() else 0)
    )
    return max(1, min(len(os.sched_getaffinity(0)), _MAX_WORKERS, memory_limit))


@dataclass(frozen=True)
class Worker:
    """The subprocesses that read the model and run its tests. One thread uses them at a time."""

    reader: Reader
    runner: Runner


@dataclass(frozen=True)
class Activity:
    """A compile that is about to start: of the whole model, a subgraph (`part`) or one pad."""

    #: The import pipeline (`Route`) and the lowering of the pads.
    recipe: Recipe
    backend: str
    part: Sequence[Node] = ()
    pad: PadSite | None = None


class WorkerPool:
    """Lends workers to threads, and names scratch files."""

    def __init__(
        self, workers: list[Worker], scratch: Path, progress: Callable[[Activity], None]
    ) -> None:
        self.workers = workers
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in reversed(workers):
            self._idle.put(worker)
        self._scratch, self._file_numbers = scratch, iter(range(2**62))
        #: How many items `map` has been given, and has finished.
        self.planned = self.finished = 0
        self._progress, self._progress_lock = progress, threading.Lock()

    @contextmanager
    def worker(self) -> Iterator[Worker]:
        """Borrow an idle worker. Wait for nothing else while you hold it."""
        worker = self._idle.get()
        try:
            yield worker
        finally:
            self._idle.put(worker)

    @contextmanager
    def warming_up(self, route: Route | None) -> Iterator[None]:
        """Have the other workers load torch-mlir, while the block uses only the first."""
        with ThreadPoolExecutor() as threads:
            for worker in self.workers[1:]:  # One that fails will say so when it is used.
                threads.submit(with_lowering, worker.reader.helper, route)
            yield

    def ask(
        self, file: ModelFile, method: Callable[[Model, *Args], T], *args: *Args
    ) -> T | Stopped:
        """Call a method of the file's `Model`, and return its result, or what stopped it."""
        try:
            with self.worker() as worker:
                with_lowering(worker.reader.helper)
                return worker.reader.ask(file, method, *args)
        except Stopped as stopped:
            return stopped

    def map(self, do: Callable[[S], T], items: Iterable[S]) -> list[T]:
        """Map `do` over the items, on more threads than workers."""
        pending, results = list(items), []
        self.planned += len(pending)
        with ThreadPool(_THREADS_PER_WORKER * len(self.workers)) as threads:
            for result in threads.imap(do, pending):
                results.append(result)
                self.finished += 1
        return results

    def new_path(self, suffix: str) -> Path:
        return self._scratch / f"{next(self._file_numbers)}{suffix}"

    def report_progress(self, activity: Activity) -> None:
        with self._progress_lock:
            self._progress(activity)
