"""The pytest plugin, which turns suites (TOML files) into one pytest item for each cell (test).

It is loaded by name, not by entry point, so other projects never load it.
"""

import pickle
import shlex
from pathlib import Path
from typing import get_args, get_origin

import msgspec
import pytest

from padconform.cells.fingerprint import fingerprints
from padconform.cells.toolchain import Toolchain
from padconform.execute.compiler import files_named_by
from padconform.findings.known import KnownFaults
from padconform.runs.expected import ExpectedFailures
from padconform.runs.folder import DEFAULT_OUT
from padconform.runs.plan import DEFAULT_SUITE, Plan, make_plan, named_releases
from padconform.runs.selection import split_commas
from padconform.runs.shard import parse_shard
from padconform.session.console import refuse
from padconform.session.flags import filled, options_of, words_of
from padconform.session.hosts import Hosts
from padconform.session.items import WORKER_INPUT, Cells, WorkerInput
from padconform.session.options import RunOptions
from padconform.session.recorder import Recorder
from padconform.support.content import build_of
from padconform.support.files import CASES, expand
from padconform.support.versions import oldest_first
from padconform.values.errors import InputError


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("padconform", "reflection padding conformance").addoption
    for option in options_of(RunOptions):
        if option.flag.pytests_own:
            continue
        if option.type is bool:
            add(*option.names, action="store_true", help=option.flag.help)
            continue
        value_type = get_args(option.type)[0]
        settings = {"action": "append"} if get_origin(value_type) is list else {"type": value_type}
        add(*option.names, **settings, metavar=option.flag.metavar, help=option.flag.help)


def pytest_configure(config: pytest.Config) -> None:
    if hasattr(config, "workerinput"):
        if pickled := config.workerinput.get(WORKER_INPUT):
            config.pluginmanager.register(Cells(config, pickle.loads(pickled)))
        return
    if not config.option.help and (suites := _suites(config)):
        try:
            _start(config, suites)
        except InputError as error:
            refuse(error)


def _suites(config: pytest.Config) -> list[str]:
    """Return the suites asked for. There are none in any other pytest run, such as of `tests/`."""
    paths = [argument.partition("::")[0] for argument in config.args]
    suites = [
        *(config.option.suite or []),
        *(path for path in paths if path.lower().endswith(".toml")),
    ]
    if not suites and any(Path(path).resolve() == CASES.resolve() for path in paths):
        return [DEFAULT_SUITE]
    return list(dict.fromkeys(suites))


def _start(config: pytest.Config, suites: list[str]) -> None:
    """Plan the run, and register the plugins that collect its tests and record their results.

    A finding is the entry for one known fault, and a strategy is one way to lower the pad.
    """
    option = config.option
    options = filled(RunOptions, vars(option) | {"suite": suites})
    tools, selection = options.tools.checked(several_releases=True), options.cells.select.checked()
    # A shard is this machine's share of a run that is split across several.
    shard = parse_shard(options.shard) if options.shard else None
    if options.update_expected and not options.expected:
        raise InputError("--update-expected needs --expected FILE, which names the list to write")
    expected_path = options.expected and expand(options.expected).absolute()
    expected = ExpectedFailures(expected_path, options.update_expected) if expected_path else None
    with Toolchain(tools) as toolchain:
        known = options.findings.known(toolchain.environment, named_releases(suites, tools))
        if expected:
            known = KnownFaults(
                known.findings, {}, known.release, expected.outcomes, options.update_expected
            )
        plan = make_plan(
            suites,
            selection=selection,
            tools=tools,
            known=known,
            seed=options.cells.seed,
            shard=shard,
        )
        plan = _only_named_items(plan, config.args)
        releases = () if option.collectonly else (job.cell.release for job in plan.jobs)
        environment = toolchain.environment_with(oldest_first(filter(None, releases)))
        ir_digests = fingerprints(toolchain, {job.cell.strategy for job in plan.jobs})
    environment = msgspec.structs.replace(environment, builds=environment.builds | ir_digests)
    flags = [
        *tools.iree_flags,
        *(flag for backend in plan.backends.values() for flag in backend.file.flags),
    ]
    if files := files_named_by(flags):
        builds = environment.builds | {"files named by IREE's flags": build_of(files)}
        environment = msgspec.structs.replace(environment, builds=builds)

    if not option.collectonly:
        folder = expand(options.out or config.rootpath / DEFAULT_OUT).absolute()
        recorder = Recorder(
            config, folder, plan, environment, split_commas(options.require), expected
        )
        keyword = ["-k", options.keyword] if options.keyword else []
        arguments = [*words_of(options.cells), *keyword, *tools.arguments()]
        arguments += [f"--expected={options.expected}"] if expected else []
        arguments += ["--update-expected"] if options.update_expected else []
        recorder.describe(shlex.join(["padconform", "run", *arguments]))
        plan = recorder.remaining
        config.pluginmanager.register(recorder)
        config.pluginmanager.register(Hosts(config))  # It survives lost xdist workers.
    first = suites[0]
    worker_input = WorkerInput(
        plan, first if first.endswith(".toml") else f"cases/{Path(first).name}.toml"
    )
    config.pluginmanager.register(Cells(config, worker_input))
    config.args = []  # The plan replaces these paths, which a remote worker does not have.
    if getattr(option, "dist", "no") == "load":
        # Work stealing keeps adjacent tests, which share IR, together, and balances the end.
        option.dist = "worksteal"


def _only_named_items(plan: Plan, arguments: list[str]) -> Plan:
    """Narrow the plan to the node ids on the command line, if there are any."""
    cell_ids = {cell_id for argument in arguments if (cell_id := argument.partition("::")[2])}
    if not cell_ids:
        return plan
    jobs = [job for job in plan.jobs if job.cell.id in cell_ids]
    if unknown := cell_ids - {job.cell.id for job in jobs}:
        raise InputError(f"the suite has no cell {min(unknown)}; `padconform check` takes any id")
    return msgspec.structs.replace(plan, jobs=jobs, narrowed=True)
