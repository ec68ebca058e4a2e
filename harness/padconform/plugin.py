"""The pytest plugin. It is loaded by name, not by entry point, so other projects never load it."""

import pickle
import shlex
from pathlib import Path
from typing import get_args, get_origin

import msgspec
import pytest

from padconform.cells.fingerprint import fingerprints
from padconform.cells.toolchain import Toolchain
from padconform.execute.compiler import files_named_by
from padconform.runs.folder import DEFAULT_OUT
from padconform.runs.plan import DEFAULT_SUITE, Plan, make_plan, named_releases
from padconform.runs.selection import listed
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
        kind = get_args(option.type)[0]
        how = {"action": "append"} if get_origin(kind) is list else {"type": kind}
        add(*option.names, **how, metavar=option.flag.metavar, help=option.flag.help)


def pytest_configure(config: pytest.Config) -> None:
    if hasattr(config, "workerinput"):
        if sent := config.workerinput.get(WORKER_INPUT):
            config.pluginmanager.register(Cells(config, pickle.loads(sent)))
        return
    if not config.option.help and (suites := _suites(config)):
        try:
            _start(config, suites)
        except InputError as error:
            refuse(error)


def _suites(config: pytest.Config) -> list[str]:
    """Return the suites asked for. There are none in any other pytest run, such as of `tests/`."""
    paths = [argument.partition("::")[0] for argument in config.args]
    named = [
        *(config.option.suite or []),
        *(path for path in paths if path.lower().endswith(".toml")),
    ]
    if not named and any(Path(path).resolve() == CASES.resolve() for path in paths):
        return [DEFAULT_SUITE]
    return list(dict.fromkeys(named))


def _start(config: pytest.Config, suites: list[str]) -> None:
    option = config.option
    given = filled(RunOptions, vars(option) | {"suite": suites})
    tools, selection = given.tools.checked(several_releases=True), given.cells.select.checked()
    shard = parse_shard(given.shard) if given.shard else None
    with Toolchain(tools) as toolchain:
        plan = make_plan(
            suites,
            selection=selection,
            tools=tools,
            known=given.findings.known(toolchain.environment, named_releases(suites, tools)),
            seed=given.cells.seed,
            shard=shard,
        )
        plan = _only_named_items(plan, config.args)
        named = () if option.collectonly else (job.cell.release for job in plan.jobs)
        environment = toolchain.environment_with(oldest_first(filter(None, named)))
        built = fingerprints(toolchain, {job.cell.strategy for job in plan.jobs})
    environment = msgspec.structs.replace(environment, builds=environment.builds | built)
    flags = [
        *tools.iree_flags,
        *(flag for backend in plan.backends.values() for flag in backend.file.flags),
    ]
    if files := files_named_by(flags):
        builds = environment.builds | {"files named by IREE's flags": build_of(files)}
        environment = msgspec.structs.replace(environment, builds=builds)

    if not option.collectonly:
        folder = expand(given.out or config.rootpath / DEFAULT_OUT).absolute()
        recorder = Recorder(config, folder, plan, environment, listed(given.require))
        keyword = ["-k", given.keyword] if given.keyword else []
        words = [*words_of(given.cells), *keyword, *tools.arguments()]
        recorder.describe(shlex.join(["padconform", "run", *words]))
        plan = recorder.remaining
        config.pluginmanager.register(recorder)
        config.pluginmanager.register(Hosts(config))
    first = suites[0]
    orders = WorkerInput(
        plan, first if first.endswith(".toml") else f"cases/{Path(first).name}.toml"
    )
    config.pluginmanager.register(Cells(config, orders))
    config.args = []  # The plan has all that they said, and a remote worker has no such paths.
    if getattr(option, "dist", "no") == "load":
        # It hands out runs of neighbouring cells, which share their IR, and evens out the end.
        option.dist = "worksteal"


def _only_named_items(plan: Plan, arguments: list[str]) -> Plan:
    """Narrow the plan to the node ids on the command line, if there are any."""
    named = {cell for argument in arguments if (cell := argument.partition("::")[2])}
    if not named:
        return plan
    jobs = [job for job in plan.jobs if job.cell.id in named]
    if unknown := named - {job.cell.id for job in jobs}:
        raise InputError(f"the suite has no cell {min(unknown)}; `padconform check` takes any id")
    return msgspec.structs.replace(plan, jobs=jobs, narrowed=True)
