"""Resume and merge tell toolchains apart by content."""

from contextlib import closing
from pathlib import Path

import pytest
from helpers import REFUSED, cli, first_on_path, result, script, stored, write

from padconform.execute.compiler import Compiler
from padconform.runs.merge import merge
from padconform.support.cache import Cache
from padconform.values.errors import InputError

STRATEGY = "from helper import STRATEGY\n"
SUITE = 'backends = ["mlir-cpu"]\nstrategies = ["mine"]\n[[case]]\nshape = "1x3"\npad = "2,0"\n'


def test_an_older_run_is_not_passed_off_as_the_one_that_was_killed(tmp_path):
    info = tmp_path / "mine-0.dist-info"
    info.mkdir()
    write(info / "METADATA", "Metadata-Version: 2.1\nName: mine\nVersion: 0\n")
    write(info / "entry_points.txt", "[padconform.strategies]\nmine = mine:STRATEGY\n")
    write(tmp_path / "mine.py", STRATEGY)
    write(tmp_path / "helper.py", "from padconform.lower.strategies.gather import STRATEGY\n")
    env = first_on_path(tmp_path)
    run = [
        "run",
        "--suite",
        write(tmp_path / "s.toml", SUITE),
        "-n0",
        "--out",
        tmp_path / "out",
        "--resume",
    ]
    for _ in range(2):
        done = cli(*run, env=env)
        assert (done.returncode, "1 passed" in done.output) == (0, True), done.output

    write(tmp_path / "helper.py", "from staged_strategies import UNREVERSED as STRATEGY\n")
    done = cli(*run, env=env)
    assert (done.returncode, "1 failed" in done.output) == (1, True), done.output
    with pytest.raises(InputError, match="strategy mine build"):
        merge([tmp_path / "out", tmp_path / "out" / "previous"])

    write(tmp_path / "out" / "results.jsonl", "")  # As a kill would leave it.
    write(tmp_path / "helper.py", "from staged_strategies import PEEKING as STRATEGY\n")
    done = cli(*run, env=env)
    assert (done.returncode, "strategy mine build" in done.output) == (2, True), done.output


@pytest.mark.parametrize(
    ("name", "package"), [("torch-mlir", "torch_mlir"), ("iree-runtime", "iree/runtime")]
)
def test_a_build_ahead_on_the_path_is_another_toolchain(
    toolchain, runner_with, monkeypatch, tmp_path, name, package
):
    installed = toolchain.environment
    (tmp_path / package).mkdir(parents=True)
    write(tmp_path / package / "__init__.py", "")
    monkeypatch.syspath_prepend(tmp_path)
    changed = installed.differences(runner_with().toolchain.environment)
    differences = {str(component): versions for component, versions in changed.items()}
    assert (list(differences), differences[name][1]) == ([name, f"{name} build"], "unknown")


def test_a_slow_version_keeps_the_compilers_libraries_in_its_identity(toolchain, tmp_path):
    wrapper = Path(
        script(tmp_path / "slow", f'sleep "$DELAY"; exec "{toolchain.compiler.path}" "$@"')
    )
    builds = []
    for delay in ("0", "1"):
        with pytest.MonkeyPatch.context() as patch, closing(Compiler(wrapper, None)) as compiler:
            patch.setenv("DELAY", delay)
            builds.append((compiler.version, compiler.build))
    assert builds[0] == builds[1]


def test_a_compiler_that_never_answers_is_neither_cached_nor_merged(monkeypatch, tmp_path):
    monkeypatch.setattr("padconform.execute.compiler._VERSION_SECONDS", 1)
    body = '[ "$1" = --version ] && sleep 60\nfor last; do :; done; echo module > "$last"'
    with closing(
        Compiler(Path(script(tmp_path / "mute", body)), Cache(tmp_path / "cache"))
    ) as compiler:
        assert compiler.compile("ir", [], 60).module == b"module\n"
        runs = [
            stored(tmp_path / n, [result(REFUSED)], compiler_build=compiler.build) for n in "ab"
        ]
    assert not (tmp_path / "cache").exists()
    with pytest.raises(InputError, match="unidentified"):
        merge(runs)


def test_runs_of_a_wrapped_compiler_are_not_merged(tmp_path):
    runs = [stored(tmp_path / name, [result(REFUSED)], wrapped_compiler=True) for name in "ab"]
    with pytest.raises(InputError, match="wrapper script"):
        merge(runs)


def test_a_strategy_that_computes_what_it_loads_is_known_by_its_ir(tmp_path):
    choice = write(tmp_path / "which.txt", "gather")
    strategy = write(
        tmp_path / "mine.py",
        "import importlib, os, pathlib\n"
        "name = pathlib.Path(os.environ['CHOICE']).read_text()\n"
        "STRATEGY = importlib.import_module('padconform.lower.strategies.' + name).STRATEGY\n",
    )
    suite = write(tmp_path / "s.toml", SUITE.replace('"mine"', f'"{strategy}"'))
    for name in ("gather", "borders"):
        write(choice, name)
        done = cli("run", "--suite", suite, "-n0", "--out", tmp_path / name, env={"CHOICE": choice})
        assert done.returncode == 0, done.output
    with pytest.raises(InputError, match="IR of mine"):
        merge([tmp_path / "gather", tmp_path / "borders"])
