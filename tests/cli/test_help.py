"""What the command line tells a stranger."""

import re

import pytest
from helpers import ROOT, cli, lines_of, write

from padconform.execute.backend import load_backend


def test_no_summary_of_a_command_is_cut_off():
    for command in ([], ["findings"]):
        listed = cli(*command, "--help", env={"COLUMNS": "80"}).stdout.partition("Commands:")[2]
        assert re.fullmatch(r"(\n  [a-z-]+ +[A-Z].*[^.]\.)+\n", listed), listed


def test_the_help_lists_every_shipped_suite_strategy_and_backend():
    said = re.sub(r"-\n +", "-", cli("run", "--help").stdout)
    files = [*ROOT.glob("cases/*.toml"), *ROOT.glob("backends/*.toml")]
    names = {path.stem for path in files} | {"generic", "borders", "iree-importer", "tile-fold"}
    assert names - set(re.findall(r"[\w-]+", said)) == set()


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [("llvm-cpu", "iree-cpu"), ("vulkan-spirv", "iree-vulkan"), ("cuda", "iree-cuda")],
)
def test_irees_own_names_lead_to_the_backends(theirs, ours):
    assert load_backend(theirs).name == ours


def test_a_run_reports_in_its_own_words_and_not_in_pytests(tmp_path):
    suite = 'strategies = ["gather", "unreversed"]\n[[case]]\nshape = "1x4"\npad = "2,0"'
    options = ["--suite", write(tmp_path / "s.toml", suite), "--backend", "llvm-cpu", "-n2"]
    done = cli("run", *options, "--out", tmp_path / "run")
    assert {line["backend"] for line in lines_of(tmp_path / "run").values()} == {"iree-cpu"}
    for said in ("Running 2 cells.", "Unexpected: 1x4_pad2.0_f32/unreversed", "1 passed, 1 failed"):
        assert said in done.stdout, done.output
    assert not re.search(r"configfile|rootdir|\[gw\d|=====", done.output), done.output
