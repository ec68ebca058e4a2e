"""No answer is from before an edit, or from another strategy's code."""

import json
import shutil

import msgspec
import pytest
from helpers import (
    MISCOMPILED,
    ROOT,
    as_executable,
    cli,
    first_on_path,
    realistic,
    stand_in,
    stored,
    write,
)

from padconform.cells.environment import Environment
from padconform.execute.compiler import Compiler
from padconform.lower.names import sources_at
from padconform.report.publish import publish
from padconform.runs import store
from padconform.runs.merge import merge
from padconform.runs.proofs import Claim, Proof, Proofs, ProofStatus
from padconform.support.cache import Cache
from padconform.support.content import build_by_name

GATHER = "from planted import reading\nfrom padconform.extend import Strategy\n"
RIGHT, WRONG = "def spoil(pad, at, _): return at\n", "def spoil(pad, at, _): return at[::-1]\n"
#: Ways in which a strategy gets at its helper, and where that lies.
IMPORTS = {
    "from helpers import spoil": "helpers.py",
    "from lib.index import spoil": "lib/index.py",
    "def spoil(*given):\n    import late\n    return late.spoil(*given)": "late.py",
    "import os, sys\nsys.path.insert(0, os.path.join(os.path.dirname(__file__), 'src'))\n"
    "from deep import spoil": "src/deep.py",
    "import importlib\nspoil = importlib.import_module('named').spoil": "named.py",
}


def strategy(path, line, helper):
    (place := path.parent / IMPORTS[line]).parent.mkdir(parents=True, exist_ok=True)
    write(place, helper)
    return write(path, f"{GATHER}{line}\nSTRATEGY = Strategy(build=reading(spoil))\n")


def test_each_strategy_gets_the_modules_beside_it(tmp_path):
    files = [
        strategy(tmp_path / f"{name}{number}" / f"{name}{number}.py", line, helper)
        for number, line in enumerate(IMPORTS)
        for name, helper in (("right", RIGHT), ("wrong", WRONG))
    ]
    done = cli("prove", "--json", "--pad=1,2", *(f"--strategy={each}" for each in files))
    found = [json.loads(line)["bounds"] for line in done.stdout.splitlines()]
    assert found == ["proved", "refuted"] * len(IMPORTS), done.output


@pytest.mark.parametrize("line", IMPORTS)
def test_what_a_strategy_imports_is_part_of_its_build(tmp_path, line):
    file, unused = strategy(tmp_path / "mine.py", line, RIGHT), write(tmp_path / "notes.py", "")
    assert (tmp_path / IMPORTS[line] in sources_at(file), unused in sources_at(file)) == (
        True,
        False,
    )


@pytest.mark.parametrize(
    ("text", "used"),
    [
        ("sys.path.insert(0, str(Path(__file__).parent.parent))\nimport common", "common.py"),
        ("sys.path += [join(dirname(__file__), '..', 'lib')]\nimport common", "lib/common.py"),
        ("(Path(__file__).parent / 'tables' / 'k.txt').read_text()", "s/tables/k.txt"),
        ("(Path(__file__).parent / './k.txt').read_text()", "s/k.txt"),
    ],
)
def test_so_is_what_it_reaches_by_a_path(tmp_path, text, used):
    for each in (tmp_path / "s" / "mine.py", tmp_path / used):
        each.parent.mkdir(exist_ok=True)
    files = [write(tmp_path / "s" / "mine.py", text), write(tmp_path / used, "")]
    assert sources_at(files[0]) == files


def test_two_modules_that_swap_their_contents_are_another_build(tmp_path):
    builds = {
        build_by_name([write(tmp_path / "a", x), write(tmp_path / "b", y)]) for x, y in ("12", "21")
    }
    assert len(builds) == 2


def test_the_file_that_a_flag_names_is_part_of_a_runs_identity(tmp_path):
    text = 'strategies = "gather"\nbackends = "mlir-cpu"\n[[case]]\nshape = "1x4"\npad = "2,0"'
    run = ["run", "--suite", write(tmp_path / "s.toml", text), "-n0"]
    for name in "ab":
        flag = f"--iree-flag=--iree-codegen-tuning-spec-path={write(tmp_path / 'spec', name)}"
        assert cli(*run, flag, "--out", tmp_path / name).returncode == 0
    done = cli("merge", tmp_path / "a", tmp_path / "b", "--out", tmp_path / "both")
    assert (done.returncode, "files named by IREE's flags" in done.stderr) == (2, True)


def test_a_proof_goes_once_a_package_that_its_strategy_imports_is_edited(tmp_path):
    def proved(*options):
        assert cli("prove", *options, "--out", tmp_path / "out").returncode == 0
        kept = store.load_proofs(tmp_path / "out")
        assert f"--out={tmp_path / 'out'}" in kept.command
        return sorted((each.strategy, each.pad_name) for each in kept.proofs)

    file = strategy(tmp_path / "mine.py", "from lib.index import spoil", RIGHT)
    assert len(proved("--pad=1,2", f"--strategy={file},gather")) == 2
    write(tmp_path / "lib" / "index.py", WRONG)
    assert proved("--pad=2,0", "--strategy=gather") == [("gather", "1,2"), ("gather", "2,0")]


def test_a_run_is_not_resumed_or_merged_after_padconform_is_edited(tmp_path):
    shutil.copytree(ROOT / "harness", tmp_path / "harness")
    for folder in ("cases", "backends", "reports"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    with (tmp_path / "harness/padconform/lower/strategies/borders.py").open("a") as file:
        file.write("# An edit.\n")
    edited = first_on_path(tmp_path / "harness")
    text = 'strategies = ["borders"]\nbackends = ["mlir-cpu"]\n'
    text += '[[grid]]\nshapes = "1x4"\npads = ["2,0", "0,2"]'
    run = ["run", "--suite", write(tmp_path / "s.toml", text), "-n0", "--out"]
    assert cli(*run, tmp_path / "old").returncode == 0
    assert cli(*run, tmp_path / "new", env=edited).returncode == 0
    results = tmp_path / "old" / "results.jsonl"
    write(results, results.read_text().splitlines(keepends=True)[0])
    for done in (
        cli(*run, tmp_path / "old", "--resume", env=edited),
        cli("merge", tmp_path / "old", tmp_path / "new", "--out", tmp_path / "both"),
    ):
        assert done.returncode == 2
        assert done.stderr.startswith("padconform: "), done.output
        assert "padconform build" in done.stderr
    assert f"--out={tmp_path / 'old'} --resume" in cli("report", tmp_path / "old").stdout


def test_a_merge_with_a_run_that_names_no_source_claims_none(tmp_path):
    old = stored(tmp_path / "old", realistic({"gather": "p"}))
    new = stored(tmp_path / "new", realistic({"borders": "p"}), builds={"padconform": "b"})
    assert merge([new, old]).header.builds == {}


@pytest.mark.parametrize(
    ("then", "is_shown"), [({"padconform": "b"}, True), ({"padconform": "a"}, False), ({}, False)]
)
def test_a_report_shows_no_proof_of_other_source(tmp_path, then, is_shown):
    folder = stored(tmp_path / "run", realistic({"gather": "p" * 20}), builds={"padconform": "b"})
    run, statuses = store.load(folder), dict.fromkeys(Claim, ProofStatus.PROVED)
    proof = Proof(strategy="gather", pad=(1, 1), counterexample=None, **statuses)
    made = msgspec.structs.asdict(Environment(versions=run.header.versions, builds=then))
    store.write_json(folder / "proofs.json", Proofs(**made, command="", proofs=[proof]))
    publish(folder, run)
    assert ("proved, 1 pad" in (folder / "summary.md").read_text()) is is_shown


@pytest.mark.parametrize(
    ("flag", "compiles"),
    [
        ("--iree-opt-level=O2", 1),
        ("--iree-preprocessing-pass-pipeline=builtin.module(a{transform-spec-path=F})", 2),
        ("--iree-hal-executable-object-search-path=objects", 2),
        ("--iree-hal-preprocess-executables-with=my-tool", 2),
        ("--flagfile=flags", 2),
        ("--novel=name=../F", 2),
        ("--iree-parameter-import=my params.irpa", 2),
        ("--iree-hal-dump-executable-sources-to=dumps", 2),
        ("--iree-llvmcpu-target-cpu-features=+avx2,-fma", 1),
        ("--iree-llvmcpu-stack-allocation-limit=65536", 1),
    ],
)
def test_a_compile_that_may_read_more_is_not_cached(toolchain, tmp_path, flag, compiles):
    body = f'echo >>{tmp_path}/log; for last; do :; done; echo module >"$last"; exit'
    compiler = Compiler(
        tmp_path / as_executable(stand_in(tmp_path, toolchain, body), toolchain),
        Cache(tmp_path / "cache"),
    )
    for _ in range(2):
        compiler.compile("module {}", [flag], 60)
    compiler.close()
    assert len((tmp_path / "log").read_text()) == compiles


def test_a_cell_fails_once_its_transform_script_is_junk(tmp_path):
    text = """module attributes {transform.with_named_sequence} {
      transform.named_sequence @__transform_main(%m: !transform.any_op {transform.readonly}) {
        transform.yield
      }
    }"""
    passes = f"iree-preprocessing-transform-interpreter{{transform-spec-path={tmp_path}/F}}"
    flag = f"--iree-flag=--iree-preprocessing-pass-pipeline=builtin.module({passes})"
    for content, status in ((text, 0), ("junk", 1)):
        write(tmp_path / "F", content)
        assert cli("check", MISCOMPILED, flag).returncode == status
