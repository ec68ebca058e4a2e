"""Cells that may have a known fault which only some compiles show."""

import pytest
from helpers import cli, stand_in, write

from padconform.findings.file import load_findings
from padconform.findings.known import KnownFaults
from padconform.report.text import describe

CELL = "1x3_pad2.0_f32/generic/none/iree-cpu"
CRASH = "crash at compile: killed by SIGSEGV"
RARE = "error at compile: rare"
FINDINGS = f"""
[[finding]]
id = "unsteady"
title = "The compiler crashes at times"
blame = "backend"
witness = "{CELL}"
versions = {{ iree = ">=3.0.0" }}
intermittent = true
[[finding.scope]]
signatures = ["{CRASH}"]
dtypes = ["f32"]
[[finding.scope]]
signatures = ["{RARE}"]
dtypes = ["f32"]
"""


def unsteady(folder, toolchain, endings):
    """An iree-compile whose compiles end in these ways, and then all in the last way."""
    write(folder / "endings", "\n".join(endings) + "\n")
    body = f"""echo >>{folder}/compiles
    ending=$(head -n "$(wc -l <{folder}/compiles)" {folder}/endings | tail -n 1)
    [ "$ending" = crash ] && kill -SEGV $$
    [ "$ending" = pass ] || {{ echo "x.mlir:1:1: error: $ending" >&2; exit 1; }}"""
    return stand_in(folder, toolchain, body)


@pytest.mark.parametrize(
    ("cell", "endings", "reported", "finding", "compiles", "others"),
    [
        (CELL, ["crash"], CRASH, "unsteady", 1, ""),
        (CELL, ["pass", "rare", "crash", "pass"], CRASH, "unsteady", 3, f"pass; {RARE}"),
        (CELL, ["rare", "pass"], RARE, "unsteady", 10, "pass"),
        (CELL, ["pass"], "pass", None, 10, ""),
        (CELL, ["pass", "new", "crash"], "error at compile: new", None, 2, "pass"),
        (CELL.replace("f32", "i32"), ["pass", "crash"], "pass", None, 1, ""),
    ],
)
def test_luck_does_not_set_the_outcome_of_a_cell_and_a_repeat_hides_no_new_failure(
    tmp_path, toolchain, runner_with, check, cell, endings, reported, finding, compiles, others
):
    known = KnownFaults(load_findings(write(tmp_path / "f.toml", FINDINGS)))
    result = check(cell, runner_with(known, iree_compile=unsteady(tmp_path, toolchain, endings)))
    assert (result.ending, result.finding) == (reported, finding)
    assert (tmp_path / "compiles").read_text().count("\n") == compiles
    assert ("It is intermittent" in describe(result, known.findings)) == bool(finding)
    assert result.message.partition("Other attempts gave: ")[2] == others


def test_a_reproducer_and_its_test_are_written_though_most_compiles_miss_the_fault(
    tmp_path, toolchain
):
    one_in_three = f"""grep -q tensor.extract_slice "$1" && {{
        echo >>{tmp_path}/compiles
        [ $(($(wc -l <{tmp_path}/compiles) % 3)) = 0 ] && kill -SEGV $$
        echo "x.mlir:1:1: error: rare" >&2; exit 1
    }}"""
    compiler = stand_in(tmp_path, toolchain, one_in_three)
    options = ["--findings", write(tmp_path / "f.toml", FINDINGS), "--iree-compile", compiler]
    done = cli("findings", "write", *options, "--reproducers", tmp_path / "out")
    assert done.stdout == f"wrote {tmp_path}/out/unsteady\n", done.output
    assert "Ops were then dropped" in (tmp_path / "out/unsteady/issue.md").read_text()

    def status_of_script(*endings):
        folder = tmp_path / "-".join(endings)
        folder.mkdir()
        env = {"IREE_COMPILE": unsteady(folder, toolchain, endings)}
        return cli(tmp_path / "out/unsteady/run.sh", command=["sh"], env=env).returncode

    assert (status_of_script("pass", "pass", "crash"), status_of_script("pass")) == (1, 0)
