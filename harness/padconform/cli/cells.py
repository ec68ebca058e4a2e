"""Commands on one case (an op with its input): check, reduce and bisect.

A cell is a case under one strategy (lowering) on one backend. A finding is a known fault.
"""

from dataclasses import asdict
from functools import partial
from math import prod
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.cli import options as o
from padconform.cli import progress_text
from padconform.cli.case_options import CaseOptions, CellId, named_cells, on_releases, one_cell
from padconform.findings.finding import Project
from padconform.generate.suite import DEFAULT_BACKENDS, DEFAULT_STRATEGIES
from padconform.report.text import describe
from padconform.runs.lines import to_line
from padconform.runs.selection import Selection
from padconform.session.options import FindingOptions, SelectOptions, ToolOptions
from padconform.support.text import count, listing, printable
from padconform.support.versions import oldest_first
from padconform.triage import bisect as bisecting
from padconform.triage import bisect_text, reproducer
from padconform.triage import reduce as reducing
from padconform.triage.folder import ISSUE, check_folder
from padconform.values.errors import InputError
from padconform.values.verdict import Outcome, Status


def check(
    case: CaseOptions,
    select: SelectOptions,
    findings: FindingOptions,
    tools: ToolOptions,
    cell_id: CellId = None,
    json: o.Json = False,
    show_ir: Annotated[
        bool, typer.Option("--ir", help="Print each cell's IR and log too.")
    ] = False,
) -> None:
    """Run one pad, and compare it with PyTorch.

    Give its shape and amounts, or an id from a report. Each strategy (a way to lower it to linalg)
    runs on each backend; one such combination is a cell. Status 1 on any failure, known or not.
    Status 3 if no cell could be run.
    """
    defaults = Selection(strategies=DEFAULT_STRATEGIES, backends=DEFAULT_BACKENDS)
    checked_tools = tools.checked(several_releases=True)
    cells = on_releases(named_cells(cell_id, case, select, defaults), checked_tools)
    outcomes = set[Outcome]()
    with Toolchain(checked_tools) as toolchain:
        releases = oldest_first(cell.release for cell, _ in cells if cell.release)
        o.announce(toolchain, releases)
        known = findings.known(toolchain.environment, releases)
        runner = Runner(toolchain, known)
        for cell_and_backend in cells:
            result, attempt = runner.run(*cell_and_backend)
            outcomes.add(result.outcome)
            if json:
                o.print_json(to_line(result))
                continue
            print(describe(result, known.findings), flush=True)
            if show_ir:
                print(printable(f"{attempt.lowered.ir if attempt.lowered else ''}{result.log}"))
    if any(outcome.failed for outcome in outcomes):
        raise typer.Exit(Status.WRONG)
    if Outcome.PASS not in outcomes:
        o.progress("Nothing was judged: each cell was skipped, or was only compiled.")
        raise typer.Exit(Status.NOT_JUDGED)


def reduce(
    out: Annotated[Path, typer.Option(help="The folder for the reproducer.")],
    case: CaseOptions,
    select: SelectOptions,
    findings: FindingOptions,
    tools: ToolOptions,
    cell_id: CellId = None,
    budget: o.Budget = reducing.DEFAULT_BUDGET,
    json: o.Json = False,
) -> None:
    """Shrink a failure to a bug report and a test.

    What it writes needs no padconform. Unless told otherwise, the strategy is generic and the
    backend is iree-cpu. The reproducer is run before it is written; status 1 if it does not show
    the fault.
    """
    cell, backend = one_cell(cell_id, case, select)
    checked_tools = tools.checked()
    if cell.release and not (checked_tools.iree or checked_tools.iree_compile):
        checked_tools = msgspec.structs.replace(checked_tools, iree=cell.release)
    cell = cell.on("")  # Clear the cell's IREE release, so that it uses the toolchain's.
    check_folder(out)
    with Toolchain(checked_tools) as toolchain:
        o.announce(toolchain)
        known = findings.known(toolchain.environment)
        runner = Runner(toolchain, known)
        original = runner.run(cell, backend)[0]
        if not original.outcome.failed:
            raise InputError(f"there is no failure to reduce. {describe(original)}")
        reproducer.require_reproducible(original)
        o.progress(f"Reducing for up to {budget:g} s, keeping: {original.signature}")
        reduction = reducing.reduce(runner, original, backend, budget, progress_text.show)
        result = reduction.result
        finding = known.named(result.finding)
        try:
            files = reproducer.write_reproducer(
                out, runner, result, backend, finding, budget / 2, progress_text.show
            )
        except reproducer.NotReproduced as error:
            o.progress(f"{describe(result)}\n{error}")
            raise typer.Exit(1) from None
    stop_reason = "the budget ran out" if reduction.cut_short else "no step shrinks it further"
    o.progress(
        f"The input went from {count(prod(original.case.shape), 'element')} to "
        f"{prod(result.case.shape):,} in {count(reduction.attempts, 'attempt')}; {stop_reason}.\n"
        f"{out} now holds {listing(files)}. {ISSUE} is the text to file."
    )
    if not result.culprit:  # Then a tool under test is at fault; `blame` says in which step.
        project = finding.at_fault if finding else Project.for_blame(result.blame)
        o.progress(f"The fault is in {project}, so it belongs in {project.tracker}")
    if json:
        o.print_json(to_line(result))
    else:
        print(describe(result))


def bisect(
    releases: Annotated[str, typer.Option(metavar="OLD..NEW", help="Such as 3.8.0..3.14.0.")],
    case: CaseOptions,
    select: SelectOptions,
    tools: Annotated[ToolOptions, o.OmittedOptions("iree", "iree_compile")],
    cell_id: CellId = None,
    json: o.Json = False,
) -> None:
    """Find the IREE release that broke or fixed a pad.

    Unless told otherwise, the strategy is generic and the backend is iree-cpu.
    """
    cell, backend = one_cell(cell_id, case, select)
    if not backend.executor_type.uses_iree:
        raise InputError(f"{backend.name} does not use IREE, so no release of it can matter")
    checked_tools = tools.checked()
    release_names = bisecting.parse_range(releases)
    o.progress(bisect_text.install_notice(release_names))
    # A flag may be one that only the releases under test know.
    with Toolchain(msgspec.structs.replace(checked_tools, iree_flags=())) as toolchain:
        attempt = partial(bisecting.on_release, toolchain, checked_tools, cell.on(""), backend)
        bisection = bisecting.bisect(release_names, attempt, progress_text.show)
    message = bisect_text.conclusion(bisection, release_names)
    if json:
        o.print_json(asdict(bisection) | {"message": message})
    else:
        print(printable(message))
