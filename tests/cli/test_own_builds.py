"""Trying a change: flags, a build of torch-mlir, a strategy in a file, and the cache's upkeep."""

import json
import os
import shutil
import subprocess

import pytest
from helpers import (
    MISCOMPILED,
    PADCONFORM,
    ROOT,
    STAGED_FINDINGS,
    cli,
    lines_of,
    stand_in,
    write,
)

from padconform import extend
from padconform.cells.tools import find_torch_mlir, parse_flags
from padconform.execute.backend import load_backend
from padconform.findings.file import load_findings
from padconform.findings.known import KnownFaults, RecordedPass
from padconform.generate.spelling import parse_cell
from padconform.support.content import module_places
from padconform.values.errors import InputError

SUITE = 'strategies = ["negative-stride"]\nbackends = ["mlir-cpu", "iree-cpu"]\n'
SUITE += '[[case]]\nshape = "1x4"\npad = "2,0"\n'
SCOPED = STAGED_FINDINGS + 'backends = ["iree-cpu"]\n'


def test_a_flag_reaches_the_compiler_and_findings_and_diff_still_apply(faulty, tmp_path):
    log, out = tmp_path / "log", tmp_path / "out"
    logging = write(tmp_path / "cc", f'#!/bin/sh\necho "$@" >>{log}\nexec {faulty} "$@"\n')
    logging.chmod(0o755)
    run = ["run", "--suite", write(tmp_path / "s.toml", SUITE), "-n0", "--out", out]
    run += ["--iree-compile", logging, "--findings", write(tmp_path / "f.toml", SCOPED)]
    assert cli(*run).returncode == 0
    done = cli(*run, "--iree-flag", "--iree-llvmcpu-target-cpu=x86-64 --iree-opt-level=O2")
    assert done.returncode == 0, done.output
    last = log.read_text().splitlines()[-1]
    assert ("cpu=x86-64 --iree-opt-level=O2" in last, "cpu=generic" in last) == (True, False)
    line = lines_of(out)[MISCOMPILED]
    assert (line["finding"], "--iree-flag=--iree-opt-level=O2" in line["command"]) == (
        "forwards",
        True,
    )
    compared = cli("diff", out / "previous", out).stdout
    assert "IREE flags: none -> --iree-llvmcpu-target-cpu=x86-64 --iree-opt-level=O2" in compared
    assert "No cell changed." in compared
    assert cli("merge", out, out / "previous", "--out", tmp_path / "m").returncode == 2
    assert "--iree-flag" in cli("findings", "record", out, "--record", tmp_path / "r").stderr


@pytest.mark.parametrize(
    ("flag", "said"),
    [
        ("--iree-opt-levl=O3", "Unknown command line argument '--iree-opt-levl=O3'"),
        ("--iree-opt-level=fast", "for the --iree-opt-level option"),
        ("iree-opt-level=O3", "with its dashes"),
        ("--compile-to=flow", "no module to run"),
        ("--iree-input-demote-f32-to-f16", "changes the program's element types"),
    ],
)
def test_a_bad_flag_is_no_fault_of_irees(flag, said):
    done = cli("check", MISCOMPILED, f"--iree-flag={flag}")
    assert (done.returncode, said in done.stderr, done.stdout) == (2, True, ""), done.output


def test_a_flags_value_may_hold_spaces():
    flag = "--iree-preprocessing-pass-pipeline=builtin.module(a{b=1 c=2})"
    assert parse_flags([f" {flag} --d "]) == (flag, "--d")


def test_a_backend_inherits_the_flags_the_findings_and_the_record_of_its_base(
    runner_with, faulty, tmp_path
):
    write(tmp_path / "middle.toml", 'extends = "iree-cpu"\nflags = ["--iree-opt-level=O1"]')
    text = 'extends = "middle.toml"\ndevice = "local-task"\nflags = ["--iree-opt-level=O2"]'
    mine = load_backend(str(write(tmp_path / "mine.toml", text)))
    assert mine.flags("3.14.0", None) == [
        *load_backend("iree-cpu").file.flags,
        "--iree-opt-level=O2",
    ]
    assert mine.file.device == "local-task"
    findings = load_findings(write(tmp_path / "f.toml", SCOPED))
    cell = parse_cell(MISCOMPILED.replace("iree-cpu", "mine"))
    failure = runner_with(KnownFaults(findings), iree_compile=faulty).run(cell, mine)[0]
    assert (failure.finding, failure.extends) == ("forwards", ("middle", "iree-cpu"))
    assert (
        KnownFaults(findings, {MISCOMPILED: RecordedPass(True, None)}).classify(failure).finding
        is None
    )
    with pytest.raises(InputError, match="extends itself"):
        load_backend(str(write(tmp_path / "middle.toml", 'extends = "mine.toml"')))


@pytest.fixture
def build(tmp_path):
    """A build tree as CMake leaves it: links, and no version. Its importer drops the last pad."""
    (installed,) = module_places("torch_mlir")
    packages = tmp_path / "torch-mlir/build/tools/torch-mlir/python_packages/torch_mlir"
    shutil.copytree(installed, packages / "torch_mlir", copy_function=os.symlink)
    fx = packages / "torch_mlir" / "fx.py"
    text = fx.read_text()
    fx.unlink()
    write(fx, f"{text}\ndef export_and_import(*_, **__):\n    raise ValueError('my own build')\n")
    return packages


def test_a_build_of_torch_mlir_is_loaded_and_named(build, check, tmp_path):
    assert check(MISCOMPILED).outcome == "pass"  # So that the wheel's IR is in the cache.
    run = ["run", "--suite", write(tmp_path / "s.toml", SUITE), "-n0", "--out", tmp_path / "out"]
    ahead = {"PYTHONPATH": str(build)}
    for done in (cli(*run, "--torch-mlir", tmp_path / "torch-mlir"), cli(*run, env=ahead)):
        assert (done.returncode, "my own build" in done.output) == (1, True), done.output
        header = json.loads((tmp_path / "out" / "run.json").read_text())
        assert header["versions"]["torch-mlir"] == "unknown"
        named = f"torch-mlir from {build}/torch_mlir (build {header['builds']['torch-mlir']})"
        assert named in done.output
        assert header["builds"]["torch-mlir"] in (tmp_path / "out" / "summary.md").read_text()


def test_a_build_is_found_from_any_of_its_folders(build, tmp_path):
    folders = [build / "torch_mlir", build, build.parent, build.parents[3], build.parents[4]]
    assert {find_torch_mlir(f"{folder}/") for folder in folders} == {str(build)}
    with pytest.raises(InputError, match="holds no built package"):
        find_torch_mlir(str(tmp_path))
    (library,) = build.glob("torch_mlir/_mlir_libs/_mlir.*.so")
    library.rename(library.with_name("_mlir.cpython-39-x86_64-linux-gnu.so"))
    with pytest.raises(InputError, match="built for another Python"):
        find_torch_mlir(str(build))


def test_a_strategy_in_a_file_needs_no_install(tmp_path):
    (tmp_path / "my work").mkdir()
    shutil.copy(ROOT / "docs/examples/concat_strategy.py", tmp_path / "my work" / "beside.py")
    mine = write(tmp_path / "my work" / "mine.py", "\ufefffrom beside import STRATEGY\r\n")
    run = ["run", "--suite", write(tmp_path / "s.toml", SUITE), "-n2", "--out", tmp_path / "out"]
    done = cli(*run, "--strategy", "my work/mine.py", cwd=tmp_path)
    assert done.returncode == 0, done.output
    line = lines_of(tmp_path / "out")["1x4_pad2.0_f32/mine/none/iree-cpu"]
    assert line["outcome"] == "pass"
    assert "strategy mine (build " in done.output

    write(mine, "STRATEGY = 1 / 0\n")
    again = cli(
        "-c", line["command"].replace("padconform", " ".join(PADCONFORM), 1), command=["sh"]
    )
    assert f"failed at {mine}:1: ZeroDivisionError" in again.stdout
    taken = cli("check", MISCOMPILED, "--strategy", write(tmp_path / "gather.py", ""))
    assert (taken.returncode, "rename the file" in taken.stderr) == (2, True)


def test_the_docs_name_every_public_name_and_field():
    guide = (ROOT / "docs" / "reference" / "extend.md").read_text()
    members = [
        name
        for kind in (extend.Run, extend.Tile, extend.Reflection, extend.Strategy)
        for name in (*vars(kind), *vars(kind).get("__annotations__", ()))
        if name[0] != "_"
    ]
    assert [name for name in (*extend.__all__, *members) if f"`{name}" not in guide] == []


def test_check_speaks_before_it_has_a_compiler_or_torch(toolchain, tmp_path):
    gate = tmp_path / "gate"
    os.mkfifo(gate)
    blocked = stand_in(tmp_path, toolchain, f"cat {gate}")
    command = [*PADCONFORM, "check", MISCOMPILED, "--iree-compile", blocked]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as run:
        assert run.stderr.readline().startswith("Loading PyTorch")
        assert f"from {blocked} (build " in run.stderr.readline()
        write(gate, "")
        assert "pass" in run.communicate()[0]


def test_the_cache_is_shown_and_cleared_and_nothing_else_is(tmp_path):
    for name in ("iree/cpython-311/3.8.0/a", "iree/cpython-311/3.9.0/a", f"modules/{'a' * 64}"):
        (tmp_path / name).parent.mkdir(parents=True)
        write(tmp_path / name, "x" * 2_000_000)
    mine = [write(tmp_path / name, "mine") for name in ("modules/notes", "iree/cpython-311/notes")]
    env = {"PADCONFORM_CACHE": str(tmp_path)}
    assert "6.0 MB  in all" in cli("cache", env=env).stdout
    assert "4.0 MB  in all" in cli("cache", "--clear", "3.8", env=env).stdout
    assert cli("cache", "--clear", "3.8", env=env).returncode == 2
    assert "0.0 MB  in all" in cli("cache", "--clear", "all", env=env).stdout
    assert sorted(path for path in tmp_path.rglob("*") if path.is_file()) == sorted(mine)


def test_a_flag_that_a_backend_file_misspells_is_no_fault_of_irees(runner, tmp_path):
    text = 'extends = "iree-cpu"\nflags = ["--iree-opt-levl=O2"]'
    backend = load_backend(str(write(tmp_path / "typo.toml", text)))
    failure = runner.run(parse_cell(MISCOMPILED), backend)[0]
    assert (failure.blame, "Did you mean" in failure.message) == ("harness", True)


def test_one_name_is_as_good_as_a_set_of_one():
    assert extend.Strategy(build=print, forbids="linalg.generic").forbids == {"linalg.generic"}


def test_a_strategy_that_builds_nothing_is_told_which_routes_do_that():
    with pytest.raises(TypeError, match="--strategy generic, decomposed or iree-importer"):
        extend.Strategy(build=None)
