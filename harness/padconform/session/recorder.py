"""The xdist controller's side of a run: writes results as they arrive, then the reports."""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import msgspec
import pytest

from padconform.cells.environment import OWN_BUILD, Environment
from padconform.execute.backend import require_backends
from padconform.report import terminal
from padconform.report.digest import digest
from padconform.report.publish import publish
from padconform.runs import store
from padconform.runs.expected import ExpectedFailures
from padconform.runs.folder import RUN
from padconform.runs.lines import from_line
from padconform.runs.plan import Plan
from padconform.runs.run import Header, SuiteRun
from padconform.runs.standing import standing
from padconform.session.console import Console, refuse, say
from padconform.session.items import REPORT_FIELD, WorkerResult
from padconform.support.text import count, printable, some
from padconform.values.errors import InputError


class Recorder:
    """The pytest plugin that stores the result of each cell (test), and sets the exit status."""

    def __init__(
        self,
        config: pytest.Config,
        folder: Path,
        plan: Plan,
        environment: Environment,
        required: Sequence[str],
        expected: ExpectedFailures | None = None,
    ) -> None:
        # `listed` is the user's list of expected failures. With `relisting`, this run rewrites it.
        self._listed_ids = set(plan.known.listed or ())
        self._to_update = expected if plan.known.relisting else None
        required = require_backends(required, plan.backends)
        self._config = config
        self._console: Console | None = None
        if not config.pluginmanager.has_plugin("terminal"):
            self._console = Console(bool(expected))
            config.pluginmanager.register(self._console, Console.NAME)
        self._environment = environment.using({job.cell.strategy for job in plan.jobs})
        self._aborted = False
        self._began = time.monotonic()
        self._retried: set[str] = set()
        self._collected: int | None = None
        self._run: SuiteRun | None = None

        cleanup = ExitStack()
        config.add_cleanup(cleanup.close)
        cleanup.enter_context(store.claim(folder))
        shard_index, shard_count = plan.shard or (1, 1)  # Part K of a run split N ways.
        header = Header(
            **msgspec.structs.asdict(self._environment),
            started=store.now(),
            suites=plan.suites,
            own_suites=plan.own_suites,
            seed=plan.seed,
            plan=plan.digest,
            planned=len(plan.jobs),
            shards=[shard_index],
            shard_count=shard_count,
            content=plan.content,
            portable=sorted(  # The backends whose results do not depend on the device.
                name
                for name, backend in plan.backends.items()
                if backend.with_flags(plan.tools.iree_flags).portable
            ),
            findings=list(plan.known.findings),  # The known faults.
            required=list(required),  # The backends that must execute, and not only compile.
        )
        resuming = config.option.resume and (folder / RUN).exists()
        resumed = _resumable(folder, header) if resuming else None
        if resumed and OWN_BUILD not in resumed.header.builds:  # It has no digest of our source.
            header = header.without_build(OWN_BUILD)
        self._resumed_count = len(resumed.results) if resumed else 0
        self._seconds_before = resumed.header.seconds if resumed else 0.0
        self._planned_before = resumed.header.planned if resumed else 0
        # A plan is `narrowed` if a selection left out some of its suites' cells.
        self._plan_size, self._narrowed = len(plan.jobs), plan.narrowed
        self._writer = store.Writer(folder, header, resumed)
        #: The plan, less the cells that a resumed run has already.
        self.remaining = msgspec.structs.replace(
            plan, jobs=[job for job in plan.jobs if job.cell.id not in self._writer.run.results]
        )

    def describe(self, command: str) -> None:
        """Store the command line that repeats this run."""
        self._writer.update(command=command)

    def pytest_sessionstart(self) -> None:
        if self._console:
            self._console.write_line("Using " + "; ".join(self.pytest_report_header()))

    @pytest.hookimpl(optionalhook=True)
    def pytest_report_header(self) -> list[str]:
        return [
            printable(self._environment.banner),
            *([f"resuming after {self._resumed_count:,} cells"] if self._resumed_count else []),
        ]

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._record_collected(len(session.items))

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._record_collected(len(ids))

    def _record_collected(self, collected: int) -> None:
        self._collected = collected
        if self._console:
            self._console.expect(collected)
        planned = self._resumed_count + collected
        self._writer.update(
            planned=max(planned, self._planned_before),
            filtered=self._narrowed or planned < self._plan_size,
        )

    @pytest.hookimpl(optionalhook=True)
    def pytest_handlecrashitem(self, crashitem: str, report: Any, sched: Any) -> None:
        """Retry a dead worker's cell once.

        The toolchain never runs in a worker, so a dead one says nothing about its cell.
        """
        done = crashitem.rpartition("::")[2] in self._writer.run.results
        if done or crashitem not in self._retried:
            report.outcome = "rerun"
        if not done and crashitem not in self._retried:
            self._retried.add(crashitem)
            sched.mark_test_pending(crashitem)

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: Any) -> tuple[str, str, str] | None:
        return ("rerun", "R", "RERUN") if report.outcome == "rerun" else None

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        # Taken off the report, which pytest keeps to the end.
        payload = vars(report).pop(REPORT_FIELD, None)
        if payload:
            worker_result = msgspec.json.decode(payload, type=WorkerResult)
            try:
                self._environment.require_same(
                    worker_result.environment, "this machine and a worker"
                )
                self._writer.add(from_line(worker_result.result), worker_result.ir)
            except InputError as error:
                self._aborted = True
                refuse(error)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        run = self._writer.run
        if self._aborted:
            return
        if not run.results:
            if self._collected == 0:
                session.exitstatus = 2
            return
        finished = len(run.results) == run.header.planned
        seconds = round(self._seconds_before + time.monotonic() - self._began, 1)
        try:
            run = self._writer.finish(finished=finished, seconds=seconds)
            publish(self._writer.folder, run)
            if self._to_update:
                self._to_update.update(run.results.values())
        except InputError as error:
            refuse(error)
        self._run = run
        # An interrupt keeps its own status, but xdist reports -x as one too.
        judged = standing(run)  # The reasons that the run fails. It is `red` if there are any.
        ended = session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
        if ended or judged.of_cells:  # `of_cells` lists what failed in single tests.
            session.exitstatus = pytest.ExitCode.TESTS_FAILED if judged.red else pytest.ExitCode.OK

    def pytest_terminal_summary(self) -> None:
        if self._run:
            verbose = getattr(self._config.option, "verbose", 0) > 0
            say(self._config, f"\n{digest(self._run, self._writer.folder, verbose)}")
        elif self._collected == 0:
            say(self._config, "padconform: the selection matches no cell")

    def pytest_unconfigure(self) -> None:
        """Print the run's verdict. This follows pytest's own count, so it is the last line."""
        if self._console:
            self.pytest_terminal_summary()
        if self._console and self._run:
            self._console.write_line(self._console.tally())
        if self._run and self._to_update:
            say(self._config, printable(f"Wrote the expected failures to {self._to_update.path}"))
        if self._run and (unmatched := sorted(self._listed_ids - self._run.results.keys())):
            notice = f"{count(len(unmatched), 'line')} of the list named no cell of this run"
            say(self._config, f"{notice}, and went unchecked: {some(unmatched)}")
        if self._run:
            say(self._config, terminal.closing(self._run, self._writer.folder))


def _resumable(folder: Path, header: Header) -> SuiteRun | None:
    """Load the folder's run to resume it, and raise if it does not match this one.

    Return None if that run is complete: it is then an earlier run, not the interrupted one.
    """
    run = store.load(folder)
    old = run.header
    same_shards = (old.shards, old.shard_count) == (header.shards, header.shard_count)
    same_cells = old.plan == header.plan and same_shards
    if old.finished and (
        len(run.results) >= header.planned if same_cells else old.seed != header.seed
    ):
        return None
    old.require_identified(f"cannot resume the run in {folder}")
    old.require_same(header, f"cannot resume: the run in {folder} and this one")
    if not same_cells or old.findings != header.findings:
        raise InputError(
            f"cannot resume: the run in {folder} has other cells, backends or findings. "
            f"It was started as: {old.command}"
        )
    return run
