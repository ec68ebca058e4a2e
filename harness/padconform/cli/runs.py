"""Commands on whole runs of cells (single tests). A night is one stored nightly run.

A bundle is a folder of compiled tests, to be run on a machine that has no compilers.
"""

import os
import re
from collections.abc import Generator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Final

import msgspec
import typer

from padconform.cli import options as o
from padconform.cli.prove import prove_into
from padconform.report import terminal
from padconform.report.digest import digest
from padconform.report.publish import publish
from padconform.runs import nightly as nights
from padconform.runs import store
from padconform.runs.changes import compare
from padconform.runs.costs import Costs
from padconform.runs.folder import BENCH, CHANGES, DEFAULT_OUT, PROOFS, RUN, require_ours
from padconform.runs.merge import merge as merge_runs
from padconform.runs.plan import DEFAULT_SUITE
from padconform.runs.selection import split_commas
from padconform.runs.standing import status_of
from padconform.runs.wording import NO_EARLIER_NIGHT
from padconform.session.flags import words_of
from padconform.session.options import VERBOSE_HELP, FindingOptions, Names, RunOptions
from padconform.support.files import expand
from padconform.values.errors import InputError

Verbose = Annotated[bool, typer.Option("-v", "--verbose", help=VERBOSE_HELP)]
_INTERRUPTED_STATUS: Final = 130
#: Makes pytest ignore the configuration, conftests and plugins of the folder and environment.
_ISOLATION_ARGS: Final = (
    *(f"--config-file={os.devnull}", "--rootdir=.", "--noconftest", "--disable-plugin-autoload"),
    *("-p", "xdist.plugin", "-p", "padconform.plugin", "-p", "no:cacheprovider"),
    *("-p", "no:terminal"),  # Its output is about pytest. `session.console` takes its place.
)


def _run_pytest(options: RunOptions) -> int:
    """Run the cells under pytest in this process, and return padconform's exit status."""
    import pytest  # A quarter of a second that the other commands need not wait for.

    if not re.fullmatch(r"auto|logical|\d+", options.workers or "auto"):
        raise InputError(f"-n {options.workers} must be a number of workers, or auto")
    arguments = [*_ISOLATION_ARGS, *words_of(replace(options, workers=None, verbose=False))]
    arguments += ["--dist=load" if options.tx else f"--numprocesses={options.workers or 'auto'}"]
    for variable in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
        os.environ.pop(variable, None)

    class CommandPlugin:
        interrupted = False

        @pytest.hookimpl(wrapper=True)
        def pytest_cmdline_main(self) -> Generator[None, object, object]:
            try:
                return (yield)
            except pytest.UsageError as error:  # Such as a -k that is no expression.
                raise InputError(error.args[0]) from None

        def pytest_configure(self, config: pytest.Config) -> None:
            config.option.verbose = int(options.verbose)  # Without its terminal, pytest has no -v.

        def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
            self.interrupted = excinfo.type is KeyboardInterrupt

    plugin = CommandPlugin()
    status = pytest.main(arguments, plugins=[plugin])
    if plugin.interrupted:
        return _INTERRUPTED_STATUS
    # pytest's status 3, an internal error, would read as our "nothing was compared".
    remapped = {pytest.ExitCode.USAGE_ERROR: 2, pytest.ExitCode.INTERNAL_ERROR: 2}
    return remapped.get(pytest.ExitCode(status), int(status))


def run(options: RunOptions) -> None:
    """Run a suite of pads, and write a report.

    Each pad runs under each strategy (a way to lower it to linalg) on each backend; one such
    combination is a cell. Status 1 on an unexpected failure, or if a known fault has been fixed.
    Status 3 if cells were compiled, but none could be run.
    """
    suite_options = replace(options.cells, suite=options.cells.suite or [DEFAULT_SUITE])
    status = _run_pytest(replace(options, cells=suite_options))
    raise typer.Exit(status or status_of(store.load(expand(options.out or DEFAULT_OUT))))


def report(
    folder: Annotated[Path, typer.Argument(help="A run's folder.")] = DEFAULT_OUT,
    baseline: Annotated[Path | None, typer.Option(help="An older run to compare with.")] = None,
    bench: Annotated[Path | None, typer.Option(help="A bench.json to plot.")] = None,
    verbose: Verbose = False,
) -> None:
    """Write a stored run's report again.

    That is its page, summary and JUnit file. The run may be partial.
    """
    stored = store.load(folder)
    require_ours(folder)
    if baseline:
        store.write_json(folder / CHANGES, compare(store.load(baseline), stored))
    if bench:
        store.write_json(folder / BENCH, store.read_json(bench, Costs))
    publish(folder, stored)
    print(digest(stored, folder, verbose), terminal.closing(stored, folder), sep="\n")


def diff(
    old: Annotated[Path, typer.Argument(help="The older run's folder.")],
    new: Annotated[Path, typer.Argument(help="The newer run's folder.")],
    json: o.Json = False,
) -> None:
    """List what changed between two runs. Status 1 on a regression, or on missing evidence."""
    changes = compare(store.load(old), store.load(new))
    print(msgspec.json.encode(changes).decode() if json else terminal.changes(changes))
    raise typer.Exit(not changes.is_no_worse)


def merge(
    folders: Annotated[list[Path], typer.Argument(help="Runs, shards and executed bundles.")],
    out: Annotated[Path, typer.Option(help="The folder for the joined run.")],
    known: Annotated[FindingOptions, o.OmittedOptions("findings")],
    require: Annotated[
        Names, typer.Option(metavar="BACKEND", help="Fail unless this one executed.")
    ] = None,
    verbose: Verbose = False,
) -> None:
    """Join shards and bundles into one run.

    Status 1 if the whole is red or lacks a shard; 2 if they contradict.
    """
    merged = merge_runs(folders, split_commas(require), known.record_folder)
    stored_proofs = filter(None, map(store.load_proofs, folders))
    proofs = next(filter(None, (saved.holding_for(merged.header) for saved in stored_proofs)), None)
    store.save(out, merged)
    if proofs:
        store.write_json(out / PROOFS, proofs)
    merged = store.load(out)
    publish(out, merged)
    print(digest(merged, out, verbose), terminal.closing(merged, out), sep="\n")
    raise typer.Exit(status_of(merged))


def _modified_at(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.exists() else None


def nightly(
    options: Annotated[RunOptions, o.OmittedOptions("out", "shard", "keyword", "exitfirst", "tx")],
    folder: Annotated[
        Path, typer.Option("--dir", help="Keeps the nights.")
    ] = nights.DEFAULT_FOLDER,
    source: Annotated[
        Path | None, typer.Option("--from", help="File this run, such as merged shards.")
    ] = None,
    night: Annotated[
        str,
        typer.Option(
            metavar="ID",
            help="Names the night, so that filing it again replaces the first attempt.",
        ),
    ] = "",
) -> None:
    """Run the nightly suite, and list regressions. Status 1 on one of those too.

    Unless --suite names another, the night also proves each strategy for every shape.
    The nightly suite's seed is today's date, as YYYYMMDD, unless --seed gives another.
    """
    nights.require_usable(folder)
    if source is None:
        source, suite_options = folder / nights.TONIGHT, options.cells
        # Only the nightly suite gets a new seed each day. Others are compared cell by cell.
        if not suite_options.suite:
            today = int(datetime.now(UTC).strftime("%Y%m%d"))
            suite_options = replace(
                suite_options,
                suite=["nightly"],
                seed=today if suite_options.seed is None else suite_options.seed,
            )
        modified_before = _modified_at(source / RUN)
        status = _run_pytest(replace(options, cells=suite_options, out=source))
        if status > 1:
            raise typer.Exit(status)
        if _modified_at(source / RUN) == modified_before:
            print("The night is red: it gave no result, so there is nothing to file.")
            raise typer.Exit(1)
        if not options.cells.suite:
            strategies = suite_options.select.checked().strategies
            prove_into(source, options.tools.checked(several_releases=True), (), strategies)
    saved, changes = nights.store_night(
        folder, source, split_commas(options.require), publish, night
    )
    print("\nThe night's own verdict follows, which also counts what changed since the last one.")
    print(terminal.changes(changes) if changes else NO_EARLIER_NIGHT)
    print(terminal.closing(saved, folder / nights.TONIGHT))
    raise typer.Exit(status_of(saved))
