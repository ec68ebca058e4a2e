"""Commands on the machine (doctor, install-runtime) and on each lowering's speed (bench).

A `Case` is a small program. A `Cell` tests it on one backend, with one strategy (a way to lower
the pad) and one schedule (a later MLIR transformation, such as tiling).
"""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Final

import msgspec
import typer

from padconform.bench.measure import measure
from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.cli import options as o
from padconform.cli import progress_text
from padconform.execute import releases
from padconform.execute.backend import load_backend
from padconform.generate.suite import load_suite
from padconform.lower import names
from padconform.lower.routes import recipe_of
from padconform.ops.pad import Pad
from padconform.report import terminal
from padconform.report.publish import publish
from padconform.report.tally import ordered
from padconform.runs import store
from padconform.runs.costs import Costs
from padconform.runs.folder import BENCH, DEFAULT_OUT, RUN
from padconform.session.flags import words_of
from padconform.session.options import SelectOptions, ToolOptions
from padconform.support.files import BACKENDS, CASES, cache_folder, locate, shipped
from padconform.support.text import printable
from padconform.values.case import Case
from padconform.values.cell import BASELINE_STRATEGY, Cell
from padconform.values.errors import InputError, require_known
from padconform.values.schedules import NO_SCHEDULE, SCHEDULE_NAMES
from padconform.values.verdict import Outcome

#: A pad so simple that a failure says more about the installation than about padding.
_SMOKE_TEST: Final = Case((1, 1, 3), Pad((2, 0, 0, 0)))

_Uncached = Annotated[ToolOptions, o.OmittedOptions("no_cache")]


def doctor(
    select: Annotated[SelectOptions, o.OmittedOptions("strategy", "schedule")], tools: _Uncached
) -> None:
    """Show versions and devices, and what is missing.

    It tries each backend. Status 1 if a tool is broken. A missing device is not that.
    """
    backends = list(map(load_backend, select.backend or ordered(shipped(BACKENDS))))
    broken = False
    with Toolchain(replace(tools, no_cache=True).checked()) as toolchain:
        toolchain.frontend.start()
        environment = toolchain.environment
        facts = environment.tools | {
            "iree-compile": str(toolchain.compiler.path),
            "machine": f"{environment.cpu}, {environment.cores} cores",
            "cache": str(cache_folder()),
            "strategies": ", ".join(ordered(names.strategies())),
            "schedules": ", ".join(SCHEDULE_NAMES),
        }
        print(*(printable(f"{name:24} {fact}") for name, fact in facts.items()), "", sep="\n")
        runner = Runner(toolchain)
        for backend in backends:
            attempt = runner.attempt(
                Cell(_SMOKE_TEST, BASELINE_STRATEGY, NO_SCHEDULE, backend.name), backend
            )
            verdict = attempt.ending
            broken |= verdict.outcome.failed
            if verdict.outcome is Outcome.PASS and attempt.device:
                state = f"executes on {attempt.device.name}"
            elif verdict.outcome is Outcome.COMPILED:
                state = f"compiles only: {verdict.message}"
            else:
                state = f"{verdict.outcome} at {verdict.stage}: {verdict.message}"
            print(printable(f"{backend.name:24} {state}"), flush=True)
    raise typer.Exit(broken)


def install_runtime(
    tools: Annotated[
        ToolOptions,
        o.OmittedOptions("no_cache", "timeout", "iree_compile", "iree_flag", "torch_mlir"),
    ],
    arch: Annotated[str, typer.Argument(help="The processor, as `uname -m` names it.")] = "aarch64",
) -> None:
    """Install IREE's runtime for another processor.

    It goes into padconform's cache, where the emulated backends, such as iree-arm, find it.
    """
    require_known("processor", arch, releases.WHEEL_ARCHS)
    with Toolchain(tools.checked()) as toolchain:
        print(releases.install_runtime_for_arch(arch, toolchain.host.runtime_version))


def bench(
    select: Annotated[SelectOptions, o.OmittedOptions("schedule", "backend")],
    options: _Uncached,
    out: Annotated[Path, typer.Option(help="The folder for bench.json.")] = DEFAULT_OUT,
    suite: Annotated[
        str, typer.Option(help="Measure its static pads: alone, or before a wide convolution.")
    ] = "models",
    backend: Annotated[str, typer.Option(help="An IREE backend on the CPU.")] = "iree-cpu-host",
    threads: Annotated[int, typer.Option(min=1, max=64, help="For eager and IREE alike.")] = 1,
    rounds: Annotated[
        int, typer.Option(min=3, max=1000, help="How often each is timed, in turn.")
    ] = 15,
) -> None:
    """Measure each strategy's compile and run time.

    It uses the pads of real models, and counts ops and dispatches too.
    If the folder holds a run, its report gains the plot.
    """
    # A strategy's recipe holds its route: the importer and passes that hand the program to IREE.
    default = [name for name in ordered(names.strategies()) if recipe_of(name).route.ends_in_linalg]
    strategies = select.checked().strategies or default
    target = load_backend(backend)
    if not target.file.device.startswith("local"):
        raise InputError(
            f"bench compares with eager on the CPU, and {target.name} is not IREE's CPU"
        )
    # A neighbour is an op before or after the pad.
    case_names = {
        request.case: request.name or request.case.id
        for request in load_suite(locate("suite", suite, CASES)).requests
        if not request.case.dynamic
        and (not request.case.neighbours or any(op.full_width for op in request.case.neighbours))
    }
    if not case_names:
        raise InputError(
            f"the suite {suite} has no static case without neighbours, or with wide3 or wide7"
        )
    tools = replace(options, no_cache=True).checked()
    arguments = [
        f"--suite={suite}",
        f"--backend={backend}",
        f"--threads={threads}",
        f"--rounds={rounds}",
        f"--out={out}",
        *words_of(select),
    ]
    with store.claim(out, with_previous=False), Toolchain(tools) as toolchain:
        rows = measure(
            Runner(toolchain), case_names, strategies, target, threads, rounds, progress_text.show
        )
        costs = Costs(
            **msgspec.structs.asdict(toolchain.environment),
            backend=target.name,
            threads=threads,
            rounds=rounds,
            command=shlex.join(["padconform", "bench", *arguments, *tools.arguments()]),
            rows=list(rows),
        )
        store.write_json(out / BENCH, costs)
        if (out / RUN).exists():
            publish(out, store.load(out))
    print(terminal.costs(costs))
    print(f"Figures: {out / BENCH}")
