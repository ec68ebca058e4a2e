"""Commands that maintain the findings (known faults) and their reproducers.

A cell is one test. A finding's witness is an example cell that shows its fault. The record is the
published run; no finding may excuse a cell that passed in it. A witness's result names its finding
in `fixed` if the fault is gone, or in `unshown` if it was skipped or failed in another way.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Final

import msgspec
import typer
from packaging.version import Version

from padconform.cells.environment import OWN_BUILD, Environment
from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.cells.tools import Tools
from padconform.cli import options as o
from padconform.cli import progress_text
from padconform.execute import releases
from padconform.execute.backend import BackendSet, load_backend
from padconform.findings.file import append_finding, applicable, load_findings, mark_fixed
from padconform.findings.finding import Finding
from padconform.findings.known import KnownFaults
from padconform.report.text import describe
from padconform.runs import store
from padconform.runs.folder import DEFAULT_OUT
from padconform.runs.record import keep_figures, renew
from padconform.runs.run import SuiteRun
from padconform.runs.selection import split_commas
from padconform.session.options import ToolOptions
from padconform.support.files import BACKENDS, DATA, FINDINGS, IS_INSTALLED, RECORD, shipped
from padconform.support.text import count, printable
from padconform.support.versions import oldest_first, within
from padconform.triage import verifying_text
from padconform.triage.drafts import DEFAULT_REPRODUCERS, draft, released_versions
from padconform.triage.folder import LIT_TEST, PYTHON_TEST, why_not_reproduced
from padconform.triage.reduce import DEFAULT_BUDGET
from padconform.triage.reproducer import NotReproduced, write_reproducer
from padconform.triage.verifying import checks_of
from padconform.values.errors import InputError, require_known
from padconform.values.verdict import Outcome

app = typer.Typer(help="Keep the list of known faults (findings).", no_args_is_help=True)

#: The time to shrink IR. It is long so that a reproducer's size does not depend on machine load.
_IR_SECONDS: Final = 240.0
File = Annotated[Path, typer.Option("--findings", help="The findings file.", show_default=False)]
Reproducers = Annotated[Path, typer.Option(help="Holds a folder for each finding.")]
Ids = Annotated[list[str] | None, typer.Argument(help="Which known faults; all by default.")]


@app.command()
@o.with_groups
def update(
    tools: Annotated[ToolOptions, o.OmittedOptions("iree_flag")],
    folder: Annotated[Path, typer.Argument(help="A run's folder.")] = DEFAULT_OUT,
    file: File = FINDINGS,
    reproducers: Reproducers = DEFAULT_REPRODUCERS,
    backend: Annotated[list[str] | None, typer.Option(help="A backend file of the run.")] = None,
    budget: o.Budget = DEFAULT_BUDGET,
) -> None:
    """Record a run's unexpected failures as known faults.

    It drafts an entry and a reproducer for each group of them, and marks faults that are fixed.
    """
    run = store.load(folder)
    _require_editable(file, "--findings FILE", FINDINGS)
    if run.header.iree_flags:
        raise InputError(
            f"the run in {folder} had --iree-flag, and findings are about backends as they are. "
            "Put the flags in a backend file that `extends` one, and run that"
        )
    backends = BackendSet()
    for name in split_commas(backend):
        backends.name_of(name)
    run_iree = run.header.versions["iree"]
    if run_iree in run.header.releases and not tools.iree:
        tools = replace(tools, iree=[run_iree])
    with Toolchain(tools.checked(several_releases=True)) as toolchain:
        # Its cells are run again, so padconform itself may have changed.
        environment = toolchain.environment.without_build(OWN_BUILD)
        run.header.require_same(environment, f"the run in {folder} and this command")
        known = KnownFaults(applicable(file, run.header.versions, run.header.releases))
        regressed = sum(result.passed_on_record for result in run.results.values())
        # Match against the current findings file, so that a repeat drafts no duplicates.
        run.results = {cell_id: known.classify(result) for cell_id, result in run.results.items()}
        fixed = dict(_fixed_faults(run))
        for name, versions in fixed.items():
            mark_fixed(file, [name], versions)
            print(f"marked {name} as fixed; it is still applied to older releases")
        drafts = draft(
            run,
            known,
            Runner(toolchain),
            lambda name: backends.by_name.get(name) or load_backend(name),
            [finding.id for finding in load_findings(file)],
            reproducers,
            budget,
            progress_text.show,
        )
        drafted = 0
        for finding in drafts:
            append_finding(file, finding)
            print(f"drafted {finding.id}, with the example cell {finding.witness}")
            drafted += 1
    print(f"{file}: {drafted} drafted, {len(fixed)} marked as fixed")
    for result in run.results.values():
        if result.fixed and result.fixed not in fixed:
            print(f"{result.fixed} names a release that lacks it; narrow `versions`: {result.id}")
        if result.unshown:
            print(f"{result.unshown} needs another example cell (`witness`): {describe(result)}")
    if regressed:
        print(
            f"No finding covers the {count(regressed, 'cell')} that passed in the published run. "
            "If they are to stay broken, renew the record: padconform findings record"
        )


def _fixed_faults(run: SuiteRun) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield each fixed fault, with the oldest releases from which its example cell passes."""
    witnesses = {
        result.fixed: result.cell.on("") for result in run.results.values() if result.fixed
    }
    for name, witness in witnesses.items():
        by_release = {
            result.release: result
            for result in run.results.values()
            if result.cell.on("") == witness
        }
        newest_first = (by_release[release] for release in reversed(oldest_first(by_release)))
        if passing := list(takewhile(lambda result: result.fixed, newest_first)):
            release = passing[-1].cell.release
            iree_version = {"iree": Version(release).base_version} if release else {}
            yield name, released_versions(run.header) | iree_version


@app.command()
def record(
    folder: Annotated[Path, typer.Argument(help="A run's folder.")] = DEFAULT_OUT,
    file: File = FINDINGS,
    to: Annotated[
        Path, typer.Option("--record", help="The record's folder.", show_default=False)
    ] = RECORD,
) -> None:
    """Make a run the published record.

    From then on, no known fault excuses a failure in a cell that passed in it.
    """
    run = store.load(folder)
    _require_editable(to, "--record DIR", RECORD)
    renewed = renew(to, run, applicable(file, run.header.versions, run.header.releases))
    keep_figures(to, folder)
    passed = sum(result.outcome is Outcome.PASS for result in renewed.results.values())
    print(f"{to}: {count(len(renewed.results), 'cell')}, of which {passed:,} passed")


def _require_editable(path: Path, option: str, original: Path) -> None:
    """Refuse to change an installed package, which the next install would silently undo."""
    if IS_INSTALLED and path.resolve().is_relative_to(DATA.resolve()):
        raise InputError(
            f"{path} is part of the installed package, and is not changed. "
            f"Copy {original} into your project, and give the copy with {option}"
        )


def _with_toolchains(
    file: Path, ids: list[str] | None, tools: Tools
) -> Iterator[tuple[Finding, Toolchain]]:
    """Yield each finding, with a toolchain that should have its fault."""
    findings = {finding.id: finding for finding in load_findings(file)}
    for name in ids or ():
        require_known("finding", name, findings)
    with Toolchain(tools) as toolchain:
        unfixed = [name for name, finding in findings.items() if not finding.fixed_in]
        for finding in map(findings.__getitem__, ids or unfixed):
            needed = _tools_for(finding, tools, toolchain.environment)
            if needed == tools:
                yield finding, toolchain
                continue
            with Toolchain(needed, toolchain.frontend) as other_toolchain:
                yield finding, other_toolchain


@app.command()
@o.with_groups
def write(
    tools: Annotated[ToolOptions, o.OmittedOptions("no_cache")],
    ids: Ids = None,
    file: File = FINDINGS,
    reproducers: Reproducers = DEFAULT_REPRODUCERS,
) -> None:
    """Write each known fault's reproducer afresh.

    It starts from the fault's example cell. Status 1 if that no longer shows the fault.
    """
    stale = False
    for finding, toolchain in _with_toolchains(file, ids, tools.checked()):
        runner = Runner(toolchain, KnownFaults([finding]))
        backend = load_backend(finding.witness_cell.backend)
        result = runner.run(finding.witness_cell, backend)[0]
        try:
            if not result.finding:
                raise NotReproduced(f"its example cell does not show it: {describe(result)}")
            folder = reproducers / finding.id
            files = write_reproducer(folder, runner, result, backend, finding, _IR_SECONDS)
            has_test = LIT_TEST in files or PYTHON_TEST in files
            caveat = "" if has_test else ", but no regression test that shows the fault"
            print(f"wrote {folder}{caveat}", flush=True)
        except NotReproduced as error:
            stale = True
            print(printable(f"{finding.id}: {error}"), flush=True)
    raise typer.Exit(stale)


@app.command()
@o.with_groups
def verify(
    tools: Annotated[ToolOptions, o.OmittedOptions("no_cache")],
    ids: Ids = None,
    file: File = FINDINGS,
    reproducers: Reproducers = DEFAULT_REPRODUCERS,
) -> None:
    """Run each fault's reproducer, test and workarounds.

    The test must fail, and must pass with a release or a flag that is known to be free of the
    fault. Status 1 if anything ends otherwise.
    """
    failed = False
    for finding, toolchain in _with_toolchains(file, ids, replace(tools, no_cache=True).checked()):
        name = finding.witness_cell.backend
        backend = load_backend(name) if name in shipped(BACKENDS) else None
        for _ in range(finding.attempts):
            reason = why_not_reproduced(reproducers / finding.id, toolchain, backend)
            checks = [] if reason else list(checks_of(finding, reproducers / finding.id, toolchain))
            if not reason and all(check.holds for check in checks):
                break
        else:
            failed = True
        where = f" on IREE {toolchain.tools.iree}" if toolchain.tools.iree else ""
        where += " on the stand-in for a GPU" if backend and backend.stands_in_for_gpu else ""
        verdict = f"DOES NOT REPRODUCE{where}: {reason}" if reason else f"reproduces{where}"
        details = (f"  {verifying_text.describe(check)}" for check in checks)
        print(printable("\n".join([f"{finding.id}: {verdict}", *details])), flush=True)
    raise typer.Exit(failed)


def _tools_for(finding: Finding, tools: Tools, environment: Environment) -> Tools:
    """Return `tools`, with the newest IREE release that has the fault if theirs does not."""
    if finding.intermittent:  # Otherwise each attempt might reuse a compile that missed the fault.
        tools = msgspec.structs.replace(tools, cache=False)
    fixed = [f"<{finding.fixed_in['iree']}"] if "iree" in finding.fixed_in else []
    specifier = ",".join(filter(None, [finding.versions.get("iree", ""), *fixed]))
    if tools.iree or tools.iree_compile or within(environment.versions["iree"], specifier):
        return tools
    affected = [release for release in releases.available() if within(release, specifier)]
    if not affected:
        raise InputError(f"no IREE release is in the range {specifier} of finding {finding.id}")
    return msgspec.structs.replace(tools, iree=affected[-1])
