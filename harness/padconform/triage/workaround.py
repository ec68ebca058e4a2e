"""Searches for an IREE flag that avoids a fault, and tries the workarounds already known.

A `Finding` is the entry for a known fault, and its `witness` is the id of an example that fails.
A `Cell` is one test: a program, a way to lower its pad (`strategy`) and a backend.
A `Fault` is a cell that failed. `runs_on` replaces a GPU backend with its simulation on the CPU.
"""

from collections.abc import Iterator
from typing import Final

from padconform.cells.runner import Runner
from padconform.execute.backend import Backend, load_backend
from padconform.findings.finding import Finding, Workaround
from padconform.generate.spelling import parse_cell
from padconform.lower.routes import recipe_of
from padconform.triage.fault import Fault
from padconform.triage.regression import runs_on
from padconform.triage.trial import run_test
from padconform.values.cell import Cell
from padconform.values.verdict import Outcome

#: Flags by HAL driver. Each changes how IREE fuses, tiles or vectorises, but not the result.
_FLAGS: Final = {
    "local": (
        "--iree-llvmcpu-disable-distribution",
        "--iree-llvmcpu-disable-vector-peeling",
        "--iree-llvmcpu-experimental-vectorize-to-transfer-gather",
    ),
    "cuda hip": (
        "--iree-codegen-llvmgpu-test-tile-and-fuse-vectorize=false",
        "--iree-codegen-llvmgpu-use-igemm=false",
        "--iree-codegen-llvmgpu-use-vector-distribution=false",
    ),
    "local cuda hip vulkan": (
        "--iree-opt-level=O3",
        "--iree-dispatch-creation-enable-aggressive-fusion",
        "--iree-dispatch-creation-fuse-multi-use=false",
        "--iree-preprocessing-pass-pipeline=builtin.module(iree-preprocessing-convert-conv-to-channels-last)",
    ),
}


def flag_that_avoids(runner: Runner, cell: Cell, backend: Backend, test: str) -> str:
    """Return the first flag with which `cell` and the IREE regression `test` pass, or ""."""
    toolchain = runner.toolchain
    driver, target = backend.driver.partition("-")[0], runs_on(backend)
    flags = (
        flag for drivers, group in _FLAGS.items() if driver in drivers.split() for flag in group
    )
    for flag in flags:
        if runner.attempt(cell, target.with_flags([flag])).ending.outcome is not Outcome.PASS:
            continue
        if not (test and run_test(test, toolchain, target, toolchain.tools.timeout, (flag,))):
            return flag
    return ""


def workarounds_that_help(fault: Fault) -> list[str]:
    """Return the finding's workarounds that give the right values for this very model.

    They are for an upstream issue, so padconform's own rewrite is not among them.
    """
    if not (finding := fault.finding):
        return []
    failing, helpful = fault.result.cell, []
    for workaround in finding.all_workarounds:
        cell = finding.apply_workaround(workaround, failing)
        if cell and (
            cell.strategy == failing.strategy or not recipe_of(cell.strategy).route.rewrites
        ):
            backend = (
                fault.backend if cell.backend == failing.backend else load_backend(cell.backend)
            )
            attempt = fault.runner.attempt(cell, runs_on(backend).with_flags(workaround.flags))
            helpful += [workaround.says] if attempt.ending.outcome is Outcome.PASS else []
    return helpful


def failing_workarounds(runner: Runner, finding: Finding) -> Iterator[tuple[Workaround, Outcome]]:
    """Yield each of the finding's workarounds that does not give right values, and its outcome."""
    for workaround in finding.all_workarounds:
        cell = parse_cell(workaround.cell or finding.witness)
        backend = runs_on(load_backend(cell.backend)).with_flags(workaround.flags)
        if (outcome := runner.attempt(cell, backend).ending.outcome) is not Outcome.PASS:
            yield workaround, outcome
