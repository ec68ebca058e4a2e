"""The quick suite against the bare compiles, against the usual way, and against itself warm."""

import random
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
from metering import WORKERS, children_cpu, metered_run

from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.cells.tools import Tools
from padconform.execute.backend import load_backend
from padconform.runs import store
from padconform.runs.run import SuiteRun
from padconform.values.cell import REFERENCE_BACKEND
from padconform.values.result import Result
from padconform.values.verdict import Stage

USUAL_WAY_CHECKS = 30


def compile_command(toolchain: Toolchain, result: Result, ir: str, stem: Path) -> list[str]:
    backend, source = load_backend(result.backend), stem.with_suffix(".mlir")
    source.write_text(ir)
    flags = toolchain.flags(backend, toolchain.executor(backend).device())
    # One thread each is the cheapest way to compile, and so the lowest floor.
    quiet = ["--mlir-disable-threading", "--mlir-print-op-on-diagnostic=false"]
    return [str(toolchain.compiler.path), str(source), *flags, *quiet, "-o", f"{stem}.vmfb"]


def floor(toolchain: Toolchain, run: SuiteRun, folder: Path) -> float:
    """Core-seconds for the run's compiles and nothing else."""
    commands = [
        compile_command(toolchain, result, run.ir[result.cell.program], folder / str(number))
        for number, result in enumerate(run.results.values())
        if result.stage is not Stage.LOWER
    ]
    before = children_cpu()
    with ThreadPoolExecutor(WORKERS) as pool:
        list(pool.map(lambda command: subprocess.run(command, capture_output=True), commands))
    return children_cpu() - before


def usual_way(toolchain: Toolchain, results: list[Result], folder: Path) -> float:
    """Checks per core-second with an export, a compile and an iree-run-module for each."""
    runner, rng, seconds = Runner(toolchain), random.Random(0), 0.0
    ran = [result for result in results if result.checks and result.case.dtype == "f32"]
    for result in rng.sample(ran, USUAL_WAY_CHECKS):
        check = rng.choice(runner.source.checks(result.case))
        cell = replace(result.cell, case=replace(result.case, shape=check.shape, dynamic=False))
        np.save(folder / "input.npy", check.inputs[0])
        began = time.perf_counter()
        for command in (
            compile_command(
                toolchain, result, runner.source.lower(cell, fresh=True).ir, folder / "usual"
            ),
            [
                str(toolchain.tool_folders[1] / "iree-run-module"),
                f"--module={folder}/usual.vmfb",
                f"--device={load_backend(result.backend).file.device}",
                f"--input=@{folder}/input.npy",
                f"--output=@{folder}/output.npy",
            ],
        ):
            subprocess.run(command, capture_output=True)
        seconds += time.perf_counter() - began
    return USUAL_WAY_CHECKS / seconds


def main(folder: Path) -> None:
    cold = metered_run(folder / "quick", folder / "cache")
    warm = metered_run(folder / "quick", folder / "cache")
    results = store.load(folder / "quick").results.values()
    on_iree = [result for result in results if result.backend != REFERENCE_BACKEND]
    print(f"cold: {cold.wall:.0f} s, {cold.cpu:.0f} core-s, {WORKERS} workers")
    print(f"memory: {cold.peak_bytes / WORKERS / 2**30:.2f} GiB a worker")
    print(f"warm: {warm.wall:.0f} s, {cold.wall / warm.wall:.1f} times faster", flush=True)

    # A stand-in's cell shares the compile of its GPU's, which the floor would count twice.
    selection = "not dynamic and not mlir-cpu and not on-host"
    static = metered_run(folder / "static", folder / "empty", "-k", selection)
    with Toolchain(Tools(cache=False)) as toolchain:
        run = store.load(folder / "static")
        bare = floor(toolchain, run, folder)
        print(
            f"{len(run.results)} static IREE cells: {static.cpu:.0f} core-s against {bare:.0f} "
            f"for the bare compiles, {static.cpu / bare:.2f} times the floor"
        )
        usual = usual_way(toolchain, on_iree, folder)
    ours = sum(result.checks for result in on_iree) / cold.cpu
    print(f"IREE checks per core-s: {ours:.1f} against {usual:.2f}, {ours / usual:.0f} times more")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
