"""Writes a suite as tests that need only iree-compile and iree-run-module.

The layout is that of `onnx_ops` in iree-org/iree-test-suites, where a test is a folder with one
module and one call. A cell is one of padconform's own tests. It has several inputs, so it becomes
several tests, and it fails if one of them does. "The runner" is that repository's, not `Runner`.
A cell's `case` is its op and input, and its `program` names the IR that all backends share. A check
holds the inputs of one shape, with eager PyTorch's outputs or its error (`refusal`).
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

import numpy as np

from padconform import pipeline
from padconform.cells.runner import Runner
from padconform.execute.calls import call_once
from padconform.execute.run_module import result_element, write_tensor
from padconform.runs import store
from padconform.runs.grouping import group
from padconform.runs.plan import Plan
from padconform.values.cell import Cell
from padconform.values.dtypes import DType
from padconform.values.errors import InputError
from padconform.values.progress import Event, Progress, Reporter
from padconform.values.result import Blame, Result
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.tensors import Tensor
from padconform.values.verdict import Outcome, Stage


class LeftOut(Enum):
    """Why a cell has no test."""

    OTHER_BACKEND = auto()
    NO_IR = auto()
    #: The runner cannot ask for an error.
    INVALID_INPUT = auto()


@dataclass
class Config:
    """How the runner compiles and runs on one backend. The names are the runner's own."""

    config_name: str
    iree_compile_flags: list[str]
    iree_run_module_flags: list[str]
    skip_compile_tests: list[str] = field(default_factory=list)
    expected_compile_failures: list[str] = field(default_factory=list)
    expected_run_failures: list[str] = field(default_factory=list)


class Call(NamedTuple):
    """One test: the name of its folder, its inputs, and eager's output."""

    name: str
    inputs: list[Tensor]
    expected: Tensor


class Exporter:
    """Runs the planned cells, and writes their tests with a config that lists those that fail."""

    def __init__(self, folder: Path, plan: Plan, runner: Runner) -> None:
        self._folder, self._plan, self._runner = folder, plan, runner
        cells = [job.cell for job in plan.jobs]
        self._cells = [cell for cell in cells if plan.backends[cell.backend].runs_in_process]
        if not self._cells or any(cell.release for cell in self._cells):
            raise InputError("the selection must have cells for an IREE device, on one release")
        self.left_out = Counter({LeftOut.OTHER_BACKEND: len(cells) - len(self._cells)})
        self.configs = {name: self._config(name) for name in {c.backend for c in self._cells}}
        self.tests: list[str] = []

    def _config(self, name: str) -> Config:
        toolchain, backend = self._runner.toolchain, self._plan.backends[name]
        flags = toolchain.flags(backend, toolchain.executor(backend).device())
        return Config(name, flags, [f"--device={backend.file.device}"])

    def write(self, progress: Reporter) -> None:
        programs = group(self._cells, lambda cell: cell.program)
        for number, (program, cells) in enumerate(programs.items(), start=1):
            progress(Progress(Event.PACKING, program, count=number, total=len(programs)))
            self._write_program(cells)
        for name, config in self.configs.items():
            store.write_json(self._folder / f"{name}.json", config)

    def _write_program(self, cells: Sequence[Cell]) -> None:
        runs = [self._runner.run(cell, self._plan.backends[cell.backend]) for cell in cells]
        results = {result.backend: result for result, _ in runs}
        if broken := [result for result in results.values() if result.blame is Blame.HARNESS]:
            raise InputError(f"{broken[0].id} cannot be judged here: {broken[0].message}")
        if not (lowered := runs[0][1].lowered):
            self.left_out[LeftOut.NO_IR] += len(cells)
        elif self._runner.source.checks(cells[0].case)[0].refusal:
            self.left_out[LeftOut.INVALID_INPUT] += len(cells)
        else:
            for call in self._calls(cells[0], list(results.values())):
                _write_test(self._folder / call.name, cells[0], lowered.ir, call)
                # The runner names a test by its path from onnx_ops, which this folder goes into.
                self.tests.append(path := f"{self._folder.resolve().name}/{call.name}")
                for name, config in self.configs.items():
                    self._config_list_for(call, results.get(name), config).append(path)

    def _calls(self, cell: Cell, results: Sequence[Result]) -> Iterator[Call]:
        """Yield a call for each input of the smallest, the largest and each failing shape."""
        case, checks = cell.case, self._runner.source.checks(cell.case)
        shapes = {checks[0].shape, checks[-1].shape, *(result.failing_shape for result in results)}
        extras = [Tensor(np.array(row, np.int64), DType.I64.spec) for row in case.further_inputs]
        stem = cell.program.removesuffix(f"/{NO_SCHEDULE}").replace("/", "_")
        for check in (check for check in checks if check.shape in shapes):
            assert check.expected is not None
            size = f"_at{'x'.join(map(str, check.shape))}" if case.dynamic else ""
            for index, pair in enumerate(zip(check.inputs, check.expected, strict=True)):
                source, expected = (Tensor(array, case.dtype.spec) for array in pair)
                yield Call(f"test_{stem}{size}_{index}", [source, *extras], expected)

    def _config_list_for(self, call: Call, result: Result | None, config: Config) -> list[str]:
        """Return the list of the config that a test belongs in. One that passes is in none."""
        # `undefined` IR goes out of bounds and ends by chance. In skip_run_tests it would "pass".
        if not result or result.outcome in (Outcome.SKIPPED, Outcome.TIMEOUT) or result.undefined:
            return config.skip_compile_tests
        if result.outcome.failed and result.stage is Stage.COMPILE:
            return config.expected_compile_failures
        fails = result.outcome.failed and not self._passes(call, result.cell)
        return config.expected_run_failures if fails else []

    def _passes(self, call: Call, cell: Cell) -> bool:
        """Tell whether this one input gives the expected output, in a cell that fails on some."""
        executor = self._runner.toolchain.executor(self._plan.backends[cell.backend])
        timeout, expected = self._plan.tools.timeout, call.expected.array

        def run(module: bytes) -> bool:
            output = call_once(executor, module, call.inputs, timeout)
            return (output.shape, bytes(output.data)) == (expected.shape, expected.tobytes())

        attempt = pipeline.attempt(lambda: self._runner.source.lower(cell), executor, run, timeout)
        return attempt.ending is True


def _write_test(folder: Path, cell: Cell, ir: str, call: Call) -> None:
    folder.mkdir()
    (folder / "model.mlir").write_text(ir, encoding="utf-8")
    flags = ["--function=main", "--equality_mode=exact"]
    for index, tensor in enumerate(call.inputs):
        value = write_tensor(folder / f"input_{index}", tensor.array, tensor.spec.mlir)
        flags.append(f"--input={value}")
    element = result_element(cell.case.dtype, ir)
    flags.append(
        f"--expected_output={write_tensor(folder / 'output_0', call.expected.array, element)}"
    )
    (folder / "run_module_io_flags.txt").write_text("\n".join([*flags, ""]))
