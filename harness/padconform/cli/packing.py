"""The commands that pack a suite's cells (single tests) to be run without padconform."""

from pathlib import Path
from typing import Annotated, Final

import typer

from padconform.bundle.export import Exporter, LeftOut
from padconform.bundle.pack import pack, packable, require_empty
from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.cli import progress_text
from padconform.runs.plan import Plan, make_plan
from padconform.runs.selection import split_commas
from padconform.session.options import FindingOptions, Names, SuiteOptions, ToolOptions
from padconform.support.files import expand, make_folder
from padconform.support.text import count, listing, shell_word
from padconform.values.verdict import Status

_LEFT_OUT: Final = {
    LeftOut.OTHER_BACKEND: "IREE's plain tools do not run their backend",
    LeftOut.NO_IR: "they end before there is IR for iree-compile",
    LeftOut.INVALID_INPUT: "their input must be refused, which the runner cannot ask for",
}


def _plan(suite_options: SuiteOptions, findings: FindingOptions, toolchain: Toolchain) -> Plan:
    """Choose the cells, each as one job, and load the known faults ("findings")."""
    return make_plan(
        suite_options.suite or [],
        selection=suite_options.select.checked(),
        tools=toolchain.tools,
        known=findings.known(toolchain.environment),
        seed=suite_options.seed,
    )


def bundle(
    out: Annotated[Path, typer.Option(help="An empty folder for the bundle.")],
    suite_options: SuiteOptions,
    findings: FindingOptions,
    options: ToolOptions,
    target: Annotated[
        Names,
        typer.Option(
            metavar="CHIP",
            help="The other machine's GPU, such as sm_90 or gfx1100; sm_75 and gfx942 by default.",
        ),
    ] = None,
) -> None:
    """Pack the GPU tests for another machine.

    That machine needs only numpy and IREE's runtime.
    """
    wanted_chips = split_commas([chip.lower() for chip in target or ()])
    with Toolchain(options.checked()) as toolchain:
        plan = _plan(suite_options, findings, toolchain)
        jobs = packable(plan, gpus_only=not suite_options.select.backend)
        packed = pack(out, plan, jobs, Runner(toolchain), wanted_chips, progress_text.show)
        runtime = toolchain.host.runtime_version
    size = sum(path.stat().st_size for path in out.rglob("*") if path.is_file())
    modules = sum(not cell.ending for cell in packed)  # `ending` is set if it did not compile.
    print(f"{out}: {count(modules, 'cell')} of {len(jobs):,} compiled, {size / 1e6:.1f} MB")
    if chips := sorted({cell.target for cell in packed if cell.target}):
        print(f"Its CUDA or HIP code is for {listing(chips)}.")
        for chip in set(wanted_chips) - set(chips):
            print(f"It has no code for {chip} itself. A CUDA driver also loads an older chip's.")
    print("In that folder on the other machine:")
    print(f"  pip install numpy ml_dtypes iree-base-runtime=={runtime}")
    print("  python run.py")


def export(
    out: Annotated[Path, typer.Option(metavar="DIR", help="An empty folder for the tests.")],
    suite_options: SuiteOptions,
    findings: FindingOptions,
    options: ToolOptions,
) -> None:
    """Write a suite as tests for iree-test-suites.

    They need only iree-compile and iree-run-module, and compare bit for bit. Each backend gets a
    config for that repository's runner, which lists the tests that fail here. Status 3 if no cell
    could be exported.
    """
    require_empty(out := expand(out))
    with Toolchain(options.checked()) as toolchain:
        plan = _plan(suite_options, findings, toolchain)
        exporter = Exporter(out, plan, Runner(toolchain, plan.known))
        make_folder(out)
        exporter.write(progress_text.show)
    exported = count(len(plan.jobs) - exporter.left_out.total(), "cell")
    print(f"{out}: {count(len(exporter.tests), 'test')}, for {exported} of {len(plan.jobs):,}.")
    for why, number in (+exporter.left_out).items():
        print(f"Left out: {count(number, 'cell')}, since {_LEFT_OUT[why]}.")
    print("With that folder in iree-test-suites/onnx_ops, run this there:")
    for name, config in sorted(exporter.configs.items()):
        folder = Path(out.resolve().name)
        print(f"  pytest {shell_word(folder)} --config-files {shell_word(folder / f'{name}.json')}")
        if skipped := len(config.skip_compile_tests):
            print(f"It skips {count(skipped, 'test')} that hang, go out of bounds or lack a cell.")
    raise typer.Exit(Status.RIGHT if exporter.tests else Status.NOT_JUDGED)
