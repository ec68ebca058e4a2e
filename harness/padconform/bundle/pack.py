"""Writes a bundle: modules, eager's outputs, and the part of padconform that compares them.

A bundle runs on a machine without compilers. Each cell in it is one test: a case (an op with its
input) under one lowering strategy, on one backend. A stand-in runs GPU code on this CPU.
"""

import modulefinder
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Final

import padconform
from padconform.bundle.layout import FORMAT, BundledCell, save_checks
from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.execute import targets
from padconform.execute.backend import Backend
from padconform.execute.device import Device
from padconform.execute.runtime import RUNTIME_SERVICE
from padconform.judge.checks import stopped_at
from padconform.ops import op_types
from padconform.runs import store
from padconform.runs.executed import MANIFEST
from padconform.runs.folder import lock
from padconform.runs.job import Job
from padconform.runs.plan import Plan
from padconform.values.case import Case
from padconform.values.errors import InputError
from padconform.values.progress import Event, Progress, Reporter
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome, Stage

_RUN_SCRIPT: Final = """\
import sys
from pathlib import Path

from padconform.bundle.runner import main

sys.exit(main(Path(__file__).parent))
"""
#: Where the search for modules to copy starts. No import leads to the second, a child process.
_RUNNER_MODULES: Final = ("padconform.bundle.runner", RUNTIME_SERVICE)


def packable(plan: Plan, gpus_only: bool) -> list[Job]:
    """Return the plan's jobs that a bundle can hold: those that IREE's Python runtime runs."""

    def is_packable(job: Job) -> bool:
        backend = plan.backends[job.cell.backend]
        return backend.runs_in_process and not (gpus_only and backend.on_cpu)

    used = (plan.backends[job.cell.backend] for job in plan.jobs if not gpus_only)
    if stand_in := next((backend for backend in used if backend.stands_in_for_gpu), None):
        raise InputError(
            f"{stand_in.name} is a stand-in, which needs the compiler's IR and so runs only here. "
            f"To take the same modules to a real GPU, give --backend iree-{stand_in.driver}"
        )
    jobs = list(filter(is_packable, plan.jobs))
    if any(job.cell.release for job in jobs):
        raise InputError("the suite names IREE releases, and a bundle holds one: give --iree")
    if not jobs:
        raise InputError("the selection has no cell for an IREE device")
    return jobs


def require_empty(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not empty; give a folder of its own")


def pack(
    folder: Path,
    plan: Plan,
    jobs: Sequence[Job],
    runner: Runner,
    chips: Sequence[str],
    progress: Reporter,
) -> list[BundledCell]:
    """Compile the jobs' cells into a bundle in `folder`, and return their manifest entries.

    A cell that does not compile is packed as its verdict, so the device's results include it.
    In an entry, `probes` is the file of inputs and expected outputs, `blame` is the step at fault
    if the cell fails, and `undefined` is its failure under MLIR's JIT, if it goes out of bounds.
    """
    require_empty(folder)
    toolchain, environment = runner.toolchain, runner.toolchain.environment
    backends = {job.cell.backend: plan.backends[job.cell.backend] for job in jobs}
    flags, timeout = _flags(toolchain, backends, chips), plan.tools.timeout
    cells: list[BundledCell] = []
    check_files: dict[Case, str] = {}
    with lock(folder):
        (folder / "cells").mkdir()
        for number, job in enumerate(jobs, start=1):
            cell, backend = job.cell, plan.backends[job.cell.backend]
            progress(Progress(Event.PACKING, cell.id, count=number, total=len(jobs)))
            if cell.backend not in flags:
                continue
            packed = partial(
                BundledCell,
                id=cell.id,
                device=backend.file.device,
                target=targets.in_flags(flags[cell.backend]),
            )
            stage, refusal = Stage.LOWER, ""
            try:
                checks = runner.source.checks(cell.case)
                refusal = checks[0].refusal
                ir = runner.source.lower(cell).ir
                stage = Stage.COMPILE
                module = toolchain.compiler.compile(ir, flags[cell.backend], timeout).module
            except Stopped as stopped:
                ending = stopped_at(stage, stopped, refusal)
                if ending.outcome is not Outcome.SKIPPED:
                    failed = ending.outcome.failed
                    blame = runner.blamer.attribute(cell, ending).blame if failed else ""
                    cells.append(packed(module="", probes="", blame=blame, ending=asdict(ending)))
                continue
            if cell.case not in check_files:
                check_files[cell.case] = f"cells/{number}.npz"
                save_checks(folder / check_files[cell.case], checks)
            (folder / (file := f"cells/{number}.vmfb")).write_bytes(module)
            cells.append(
                packed(
                    module=file,
                    probes=check_files[cell.case],
                    blame=runner.blamer.blame_if_run_fails(cell),
                    undefined=runner.blamer.undefined(cell),
                )
            )
        _copy_runner(folder)
        manifest = {
            "format": FORMAT,
            "versions": environment.versions,
            "compiler_build": environment.compiler_build,
            "builds": environment.using({job.cell.strategy for job in jobs}).builds,
            "iree_flags": environment.iree_flags,
            "runtime": toolchain.host.runtime_version,
            "timeout": timeout,
            "cells": cells,
        }
        store.write_json(folder / MANIFEST, manifest)
    return cells


def _flags(
    toolchain: Toolchain, backends: Mapping[str, Backend], chips: Sequence[str]
) -> dict[str, list[str]]:
    """Return the compile flags of each backend that this IREE can compile for."""
    for chip in chips:
        if not targets.is_target(chip):
            raise InputError(f"--target {chip} is no chip's name, such as sm_90 or gfx1100")
        if not any(
            targets.same_maker(chip, backend.file.default_target) for backend in backends.values()
        ):
            raise InputError(f"--target {chip}: no backend of the selection takes such a target")
        if sum(targets.same_maker(chip, other) for other in chips) > 1:
            raise InputError(f"a bundle holds code for one chip of each maker, such as {chip}")
    flags = {}
    for name, backend in backends.items():
        default = backend.file.default_target
        chip = next((chip for chip in chips if targets.same_maker(chip, default)), "")
        try:
            flags[name] = toolchain.flags(backend, Device("the GPU", chip=chip) if chip else None)
        except Stopped as stopped:
            if stopped.outcome.failed:
                raise InputError(f"--target: {stopped.message}") from None
            continue
        if chip and chip != targets.in_flags(flags[name]) and chip not in targets.NVIDIA_CHIPS:
            raise InputError(
                f"--target {chip}: {name} does not compile for it, and padconform knows no "
                "such GPU. Name the other machine's chip, or an older one, such as sm_80"
            )
    return flags


def _copy_runner(folder: Path) -> None:
    """Copy the padconform modules that the runner imports into the bundle, and write run.py."""
    package = Path(padconform.__file__).parent
    finder = modulefinder.ModuleFinder([str(package.parent)], excludes=["numpy", "iree"])
    for name in (*_RUNNER_MODULES, *(op.__module__ for op in op_types().values())):
        finder.import_hook(name)
    for name, module in finder.modules.items():
        if name.partition(".")[0] == package.name:
            source = Path(vars(module)["__file__"])
            target = folder / source.relative_to(package.parent)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    (folder / "run.py").write_text(_RUN_SCRIPT)
