import json

import pytest
from helpers import REFUSED, STAGED_FINDINGS, cli, run_script, write
from typer.testing import CliRunner

from padconform.cli.findings import app
from padconform.execute.backend import load_backend
from padconform.triage import regression
from padconform.triage.folder import check_folder, why_not_reproduced
from padconform.triage.reduce import reduce
from padconform.triage.reproducer import NotReproduced, write_reproducer
from padconform.values.errors import InputError


def reduced(runner, start, budget=600):
    return reduce(runner, start, load_backend(start.backend), budget, lambda _: None)


def test_reduce_keeps_the_diagnostic_and_writes_a_reproducer(faulty, tmp_path):
    cell = "2x3x3_pad1.2.0.1_f32/negative-stride/none/iree-cpu"
    done = cli("reduce", cell, "--iree-compile", faulty, "--out", tmp_path, "--json")
    small = json.loads(done.stdout)
    assert (done.returncode, small["case"]["shape"]) == (0, [1, 2, 2])
    assert "has 2 negative strides" in small["message"]
    assert run_script(tmp_path, faulty).returncode == 1


def test_findings_write_makes_reproducers_that_verify(faulty, tmp_path):
    forwards = STAGED_FINDINGS[STAGED_FINDINGS.rindex("[[finding]]") :]
    findings = write(tmp_path / "f.toml", forwards)
    options = ["--findings", findings, "--reproducers", tmp_path, "--iree-compile", faulty]
    done = cli("findings", "write", *options)
    assert (done.returncode, "no regression test" in done.output) == (0, False), done.output
    assert "Borders are read forwards" in (tmp_path / "forwards" / "issue.md").read_text()
    assert cli("findings", "verify", *options).returncode == 0
    assert cli("findings", "verify", *options[:4]).returncode == 1


def test_findings_write_says_if_no_test_showed_the_fault(faulty, tmp_path, monkeypatch):
    monkeypatch.setattr(regression, "is_the_fault", lambda *_: False)
    findings = write(tmp_path / "f.toml", STAGED_FINDINGS)
    options = ["--findings", findings, "--reproducers", tmp_path, "--iree-compile", faulty]
    done = CliRunner().invoke(app, ["write", "corners", *map(str, options)])
    assert (done.exit_code, "but no regression test" in done.output) == (0, True), done.output


def test_reduction_sheds_all_that_does_not_matter(runner, check):
    start = check("2x3x6x7_pad3.2.0.0_i16_dynamic_functional_before.slice/unreversed/tile/mlir-cpu")
    small = reduced(runner, start).result
    assert small.id in [f"1x3_pad{pad}_f32/unreversed/none/mlir-cpu" for pad in ("2.0", "0.2")]


def test_reduction_stops_at_its_budget(runner, check):
    start = check("2x6x7_pad3.2.0.0_f32/unreversed/none/mlir-cpu")
    reduction = reduced(runner, start, budget=0)
    assert (reduction.result, reduction.attempts, reduction.cut_short) == (start, 0, True)


def test_a_reproducer_does_not_replace_other_files(faulty_runner, check, tmp_path):
    write(tmp_path / "run.sh", "mine")
    with pytest.raises(InputError, match="would be lost"):
        write_reproducer(
            tmp_path, faulty_runner, check(REFUSED, faulty_runner), load_backend("iree-cpu")
        )
    assert (tmp_path / "run.sh").read_text() == "mine"


def test_verify_tells_a_fault_from_a_broken_script(toolchain, tmp_path):
    for status in (0, 1, 2):
        write(tmp_path / "run.sh", f"exit {status}")
        assert (why_not_reproduced(tmp_path, toolchain) == "") == (status == 1)


def test_a_reproducer_that_does_not_show_its_fault_is_not_handed_over(
    runner, faulty_runner, check, tmp_path
):
    failure = check(REFUSED, faulty_runner)
    with pytest.raises(NotReproduced):
        write_reproducer(tmp_path, runner, failure, load_backend("iree-cpu"), budget=0)
    assert list(tmp_path.iterdir()) == []


def test_a_stray_access_reproduces_and_a_reproducer_replaces_only_a_reproducer(
    runner, check, tmp_path
):
    stray, backend = check("1x3_pad2.0_f32/peeking/none/mlir-cpu"), load_backend("mlir-cpu")
    write_reproducer(tmp_path, runner, stray, backend)
    check_folder(tmp_path)  # It may be written again.
    done = run_script(tmp_path, "")
    assert (done.returncode, "out-of-bounds access" in done.output) == (1, True), done.output
    write(tmp_path / "torch.mlir", "mine")
    with pytest.raises(InputError, match=r"torch\.mlir would be lost"):
        write_reproducer(tmp_path, runner, stray, backend)
