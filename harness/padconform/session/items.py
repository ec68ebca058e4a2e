"""Makes each planned test a pytest item. The plan is sent whole, so a worker needs no shared disk.

A test is called a cell: an op with its input, under one lowering, on one backend.
"""

import pickle
from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Final

import msgspec
import pytest

from padconform.cells.controls import Controls
from padconform.cells.environment import Environment
from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.lower.names import name_of
from padconform.report.text import describe
from padconform.runs.job import Job
from padconform.runs.lines import to_line
from padconform.runs.plan import Plan
from padconform.values.verdict import Outcome

WORKER_INPUT: Final = "padconform"
#: The attribute of a pytest report that carries a `WorkerResult`, as JSON.
REPORT_FIELD: Final = "padconform"


class WorkerInput(msgspec.Struct, frozen=True):
    """What the controller sends a worker. Pickle adds no risk: xdist sends code anyway."""

    plan: Plan
    #: What node ids begin with.
    file: str


class WorkerResult(msgspec.Struct, frozen=True):
    """What a worker sends the controller about one cell."""

    #: A line of results.jsonl.
    result: dict[str, Any]
    ir: str
    environment: Environment


class Cells:
    """The plugin that collects the plan's cells, and holds the toolchain that runs them."""

    def __init__(self, config: pytest.Config, worker_input: WorkerInput) -> None:
        self._config = config
        self.worker_input = worker_input

    @cached_property
    def runner(self) -> Runner:
        for file in self.worker_input.plan.strategy_files:
            name_of(file)  # Registers the user's lowering in this process.
        toolchain = Toolchain(self.worker_input.plan.tools)
        self._config.add_cleanup(toolchain.close)
        return Runner(toolchain, self.worker_input.plan.known)

    @cached_property
    def controls(self) -> Controls:
        """Reruns a failed test with one thing changed, to find the step at fault."""
        return Controls(self.runner)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[WORKER_INPUT] = pickle.dumps(self.worker_input)

    @pytest.hookimpl(wrapper=True)
    def pytest_collection(self) -> Generator[None, object, object]:
        self._config.args = []  # Collect from the plan, not from paths.
        return (yield)

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> pytest.CollectReport | None:
        if not isinstance(collector, pytest.Session):
            return None
        name = self.worker_input.file
        suite = SuiteNode.from_parent(collector, path=collector.path / name, nodeid=name)
        suite.cells = self
        return pytest.CollectReport(collector.nodeid, "passed", None, [suite])

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, CellItem) and item.delivery:
            setattr(report, REPORT_FIELD, item.delivery)
            item.delivery = ""
        return report


class SuiteNode(pytest.File):
    cells: Cells

    def collect(self) -> Iterator[pytest.Item]:
        for job in self.cells.worker_input.plan.jobs:
            yield CellItem.from_parent(self, name=job.cell.id, job=job, cells=self.cells)


class CellFailed(Exception):
    """A test ended unexpectedly. The message is the whole report of the failure."""


class CellItem(pytest.Item):
    """Runs one cell. `delivery` holds its `WorkerResult`, as JSON, until the report takes it."""

    def __init__(self, *, job: Job, cells: Cells, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._job = job
        self._cells = cells
        self.delivery = ""
        self.extra_keyword_matches.add(job.name)

    def runtest(self) -> None:
        job, runner = self._job, self._cells.runner
        backend = self._cells.worker_input.plan.backends[job.cell.backend]
        result, attempt = runner.run(job.cell, backend)
        result = replace(result, suite=job.suite, name=job.name, role=job.role, family=job.family)
        if result.outcome.failed:
            result = self._cells.controls.applied_to(result, backend)
        ir = attempt.lowered.ir if attempt.lowered else ""
        environment = runner.toolchain.environment_with(filter(None, [job.cell.release]))
        worker_result = WorkerResult(to_line(result), ir, environment)
        self.delivery = msgspec.json.encode(worker_result).decode()

        if result.fails_run:
            raise CellFailed(describe(result))
        if result.outcome.failed:  # A known fault (a finding) or the user's list expects it.
            pytest.xfail(f"known finding {result.finding}" if result.finding else "as listed")
        if result.outcome is not Outcome.PASS:
            pytest.skip(f"{result.outcome}: {result.message}")

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, CellFailed | pytest.xfail.Exception):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
