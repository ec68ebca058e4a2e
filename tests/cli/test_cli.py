import json
import sys

import pytest
from helpers import STAGED_FINDINGS, cli, write

from padconform.support.files import CASES

CASE = ["--shape", "2x4x5", "--pad", "1,2,3,1"]


def test_help_does_not_import_the_toolchain():
    done = cli("-X", "importtime", "-m", "padconform", "--help", command=[sys.executable])
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "doctor" in done.stdout
    assert "typer" in imported
    assert not imported & {"torch", "torch_mlir", "iree"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check"], "give a cell's id, or a case"),
        (["check", "--shape", "2xx5", "--pad", "1,1"], "shape '2xx5'"),
        (["check", "--shape", "100000x100000x5", "--pad", "1,1"], "the limit is"),
        (["check", "--shape", "1x5", "--pad", "1,99999999999"], "the limit is"),
        (["check", *CASE, "--dtype", "f8"], "unknown dtype 'f8'"),
        (["check", *CASE, "--backend", "iree-gpu"], "unknown backend 'iree-gpu'"),
        (["check", *CASE, "--timeout", "0"], "--timeout 0"),
        (["check", *CASE, "--iree-compile", "/nonexistent"], "not an executable"),
        (["check", *CASE, "--iree", "2.9"], "older than 3.0.0"),
        (["check", "1x3_pad1.1_f32", "--dtype", "f16"], "an id holds the whole case"),
        (["bisect", *CASE, "--releases", "3.8.0"], "must be OLD..NEW"),
        (["run", "--suite", "missing.toml"], "cannot read missing.toml"),
        (["run", "--strategy", "fastest"], "unknown strategy 'fastest'"),
        (["run", "--strategy", "decomposed", "--backend", "iree-arm"], "matches no cell"),
        (["run", "-k", "nothing-has-this", "-n", "0"], "matches no cell"),
        (["run", "--shard", "4/3"], "must be K/N"),
        (["report", "."], "not a run's folder"),
    ],
)
def test_bad_input_exits_2_with_its_cause(tmp_path, arguments, cause):
    done = cli(*arguments, cwd=tmp_path)
    assert (done.returncode, cause in done.output) == (2, True), done.output
    assert "Traceback" not in done.output
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_check_takes_pasted_values_and_fails_on_a_known_failure(faulty, tmp_path):
    case = ["--shape", "(1, 4, 5)", "--pad", "-1,2,0,2", "--dtype", "torch.float32"]
    staged = ["--iree-compile", faulty, "--findings", write(tmp_path / "f.toml", STAGED_FINDINGS)]
    select = ["--backend", "iree-cpu", "--strategy", "negative-stride,gather"]
    done = cli("check", *case, *select, *staged, "--json")
    refused, right = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1
    assert (refused["outcome"], refused["blame"], refused["finding"]) == (
        "error",
        "backend",
        "corners",
    )
    assert (right["outcome"], right["checks"], right["case"]["pad"]) == ("pass", 1, [-1, 2, 0, 2])


def test_doctor_says_what_executes_and_how_to_get_the_rest():
    backends = ["--backend", "iree-cpu", "--backend", "iree-vulkan"]
    done = cli("doctor", *backends, env={"VK_ICD_FILENAMES": "/nonexistent"})
    assert done.returncode == 0
    assert all(text in done.stdout for text in ("torch-mlir", "executes on", "mesa-vulkan-drivers"))


def test_bench_times_only_output_that_is_right(tmp_path):
    suite = write(tmp_path / "s.toml", '[[case]]\nshape = "2x8x8"\npad = "2,0,0,0"\n')
    strategies = [f"--strategy={name}" for name in ("gather", "unreversed", "iree-importer")]
    assert (
        cli("bench", "--suite", suite, *strategies, "--rounds", 3, "--out", tmp_path).returncode
        == 0
    )
    costs = json.loads((tmp_path / "bench.json").read_text())
    assert costs["command"] == (
        f"padconform bench --suite={suite} --backend=iree-cpu-host --threads=1 --rounds=3 "
        f"--out={tmp_path} --strategy=gather --strategy=unreversed --strategy=iree-importer"
    )
    right, wrong, left_to_iree = costs["rows"]
    assert (right["ops"] > 0, left_to_iree["ops"]) == (True, None)
    assert right["dispatches"] == 1
    assert min(right[key]["median"] for key in ("over_floor", "over_zero_pad")) > 0
    assert 0 < right["over_eager"]["low"] <= right["over_eager"]["high"]
    assert (wrong["run_seconds"], wrong["failure"]) == (None, "mismatch at compare: not reversed")


def test_bench_times_a_layer_against_the_same_layer_with_a_zero_pad(tmp_path):
    case = '[[case]]\nshape = "1x2x8x8"\npad = "1,1,1,1"\nafter = "{}"\n'
    suite = write(tmp_path / "s.toml", case.format("wide3") + case.format("conv"))
    done = cli("bench", "--suite", suite, "--strategy=borders", "--rounds=3", "--out", tmp_path)
    (row,) = json.loads((tmp_path / "bench.json").read_text())["rows"]
    assert (row["in_layer"], row["over_floor"]) == (True, None)
    median = row["over_zero_pad"]["median"]
    assert f"With a convolution, borders takes {median:.2f} times" in " ".join(done.stdout.split())


def test_another_projects_pytest_does_not_meet_padconform(tmp_path):
    (tmp_path / "cases").mkdir()
    write(tmp_path / "cases" / "quick.toml", (CASES / "quick.toml").read_text())
    write(
        tmp_path / "test_it.py",
        "import sys\ndef test_it(): assert 'padconform.plugin' not in sys.modules",
    )
    assert "1 passed" in cli("-m", "pytest", cwd=tmp_path, command=[sys.executable]).output


@pytest.mark.parametrize(
    "arguments",
    [
        ["run", "--suite=nope"],
        ["run", "--bogus"],
        ["run", "--tx=x"],
        ["run", "-nfoo"],
        ["run", "-k", "a and"],
        ["report", "nope"],
        ["model"],
    ],
)
def test_every_error_begins_with_the_programs_name(tmp_path, arguments):
    done = cli(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stderr.startswith("padconform: ")) == (2, True), done.output
