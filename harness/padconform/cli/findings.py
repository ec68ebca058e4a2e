"""Commands that keep the findings and their reproducers."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.cells.tools import Tools
from padconform.cli import options as o
from padconform.execute.backend import BackendSet, load_backend
from padconform.findings.file import append_finding, applicable, load_findings, remove_findings
from padconform.findings.finding import Finding, settle
from padconform.report.text import describe
from padconform.runs import store
from padconform.runs.selection import listed
from padconform.session.options import ToolOptions
from padconform.support.files import FINDINGS
from padconform.support.text import printable
from padconform.triage.drafts import DEFAULT_REPRODUCERS, draft
from padconform.triage.reduce import DEFAULT_BUDGET
from padconform.triage.reproducer import write_reproducer
from padconform.triage.verify import tools_for, why_not_reproduced
from padconform.values.errors import require_known

app = typer.Typer(help="Keep the known findings and their reproducers.", no_args_is_help=True)

File = Annotated[Path, typer.Option("--findings", help="The findings file.", show_default=False)]
Reproducers = Annotated[Path, typer.Option(help="Holds a folder for each finding.")]
Ids = Annotated[list[str] | None, typer.Argument(help="Which findings; all by default.")]


@app.command()
@o.with_groups
def update(
    tools: ToolOptions,
    folder: Annotated[Path, typer.Argument(help="A run's folder.")] = store.DEFAULT_OUT,
    file: File = FINDINGS,
    reproducers: Reproducers = DEFAULT_REPRODUCERS,
    backend: Annotated[list[str] | None, typer.Option(help="A backend file of the run.")] = None,
    budget: o.Budget = DEFAULT_BUDGET,
) -> None:
    """Draft a finding for each uncovered group of failures in a run, and remove fixed ones."""
    run = store.load(folder)
    backends = BackendSet()
    for name in listed(backend):
        backends.name_of(name)
    with Toolchain(tools.checked()) as toolchain:
        run.header.require_same(toolchain.environment, f"the run in {folder} and this command")
        known = applicable(file, run.header.versions, toolchain.environment.arch)
        # By today's file, so that doing this twice drafts nothing twice.
        run.results = {cell: settle(result, known) for cell, result in run.results.items()}
        fixed = [result.fixed for result in run.results.values() if result.fixed]
        if fixed:
            remove_findings(file, fixed)
        for name in fixed:
            print(f"removed {name}; its folder under {reproducers} can go too")
        drafts = draft(
            run,
            Runner(toolchain),
            lambda name: backends.by_name.get(name) or load_backend(name),
            [finding.id for finding in load_findings(file)],
            reproducers,
            budget,
            o.progress,
        )
        drafted = 0
        for finding in drafts:
            append_finding(file, finding)
            print(f"drafted {finding.id}, with the witness {finding.witness}")
            drafted += 1
    print(f"{file}: {drafted} drafted, {len(fixed)} removed")


def _with_toolchains(
    file: Path, ids: list[str] | None, tools: Tools
) -> Iterator[tuple[Finding, Toolchain]]:
    """Each finding, with a toolchain that should have its fault."""
    findings = {finding.id: finding for finding in load_findings(file)}
    for name in ids or ():
        require_known("finding", name, findings)
    with Toolchain(tools) as host:
        for finding in map(findings.__getitem__, ids or findings):
            needed = tools_for(finding, tools, host.environment)
            if needed == tools:
                yield finding, host
                continue
            with Toolchain(needed, host.frontend) as other:
                yield finding, other


@app.command()
@o.with_groups
def write(
    tools: Annotated[ToolOptions, o.Without("no_cache")],
    ids: Ids = None,
    file: File = FINDINGS,
    reproducers: Reproducers = DEFAULT_REPRODUCERS,
) -> None:
    """Write each finding's reproducer afresh from its witness. Status 1 if one is not its own."""
    stale = False
    for finding, toolchain in _with_toolchains(file, ids, tools.checked()):
        runner, backend = Runner(toolchain, [finding]), load_backend(finding.witness_cell.backend)
        result = runner.run(finding.witness_cell, backend)[0]
        if result.finding:
            write_reproducer(reproducers / finding.id, runner, result, backend, finding)
            print(f"wrote {reproducers / finding.id}")
        else:
            stale = True
            print(f"{finding.id} does not cover its witness: {describe(result)}")
    raise typer.Exit(stale)


@app.command()
@o.with_groups
def verify(
    tools: Annotated[ToolOptions, o.Without("no_cache")],
    ids: Ids = None,
    file: File = FINDINGS,
    reproducers: Reproducers = DEFAULT_REPRODUCERS,
) -> None:
    """Run each finding's run.sh. Status 1 if one does not reproduce."""
    gone = False
    for finding, toolchain in _with_toolchains(file, ids, replace(tools, no_cache=True).checked()):
        reason = why_not_reproduced(reproducers / finding.id, toolchain)
        gone |= bool(reason)
        where = f" on IREE {toolchain.tools.iree}" if toolchain.tools.iree else ""
        verdict = f"DOES NOT REPRODUCE{where}: {reason}" if reason else f"reproduces{where}"
        print(printable(f"{finding.id}: {verdict}"), flush=True)
    raise typer.Exit(gone)
