"""Whole runs, through the command and through pytest."""

import json
import os
import signal
import subprocess
import sys
import uuid
from datetime import UTC, datetime
from xml.etree import ElementTree

import pytest
from helpers import (
    PADCONFORM,
    REFUSED,
    ROOT,
    STAGED_FINDINGS,
    as_executable,
    cli,
    lines_of,
    processes_marked,
    stand_in,
    verdicts,
    wait_for,
    write,
)

from padconform.runs import store

SUITE = """
backends = ["mlir-cpu", "iree-cpu"]
strategies = ["gather", "negative-stride"]
[[case]]
shape = "1x3x2"
pad = "0,1,0,2"
[[case]]
shape = "1x4"
pad = "2,0"
backends = ["iree-cpu"]
[[draw]]
count = 6
backends = ["mlir-cpu"]
"""
PYTEST = [sys.executable, "-m", "pytest"]


def case(shape, **axes):
    keys = "".join(f"{key} = {json.dumps(value)}\n" for key, value in axes.items())
    return f'[[case]]\nshape = "{shape}"\npad = "2,0,0,0"\n{keys}'


def outcomes(folder):
    return {cell: (line["outcome"], line["stage"]) for cell, line in lines_of(folder).items()}


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    return write(tmp_path_factory.mktemp("suite") / "small.toml", SUITE)


@pytest.fixture(scope="module")
def staged(suite, faulty, toolchain):
    findings = write(suite.with_name("known.toml"), STAGED_FINDINGS)
    return [f"--iree-compile={as_executable(faulty, toolchain)}", f"--findings={findings}"]


@pytest.fixture(scope="module")
def whole(suite, staged):
    """The suite on two workers, from a folder whose pytest set-up would wreck an ordinary run."""
    folder = suite.parent
    write(folder / "pytest.ini", "[pytest]\naddopts = --no-such-option\n")
    write(folder / "conftest.py", "raise SystemExit('the conftest was loaded')")
    done = cli(
        "run", "--suite", suite, *staged, "-n", 2, cwd=folder, env={"PYTEST_ADDOPTS": "--nor-this"}
    )
    assert done.returncode == 0, done.output
    return folder / "reports" / "latest", done.output


class TestAgainstOneWholeRun:
    def test_known_failures_leave_the_run_green_and_the_matrix_red(self, whole):
        folder, output = whole
        line = lines_of(folder)[REFUSED]
        assert (line["outcome"], line["stage"], line["blame"]) == ("error", "compile", "backend")
        assert line["finding"] == "corners"
        assert (
            line["case"].items()
            >= {"shape": [1, 3, 2], "pad": [0, 1, 0, 2], "dtype": "f32", "dynamic": False}.items()
        )
        assert all(
            text in output
            for text in ("2 met a known fault", "1 wrong", "1 error", str(folder / "index.html"))
        )
        assert json.loads((folder / "run.json").read_text())["finished"]
        assert "1 error" in (folder / "summary.md").read_text()
        assert len(ElementTree.parse(folder / "junit.xml").findall(".//testcase")) == 18

    def test_one_process_gives_the_same_results_as_two_workers(
        self, whole, suite, staged, tmp_path
    ):
        done = cli(
            f"--suite={suite}", f"--out={tmp_path}", "-n0", *staged, cwd=ROOT, command=PYTEST
        )
        assert done.returncode == 0, done.output
        assert verdicts(tmp_path) == verdicts(whole[0])

    def test_three_merged_shards_equal_the_whole(self, whole, suite, staged, tmp_path):
        shards = [tmp_path / str(k) for k in (1, 2, 3)]
        for k, out in enumerate(shards, start=1):
            assert (
                cli(
                    "run", "--suite", suite, *staged, "--shard", f"{k}/3", "-n", 0, "--out", out
                ).returncode
                == 0
            )
        assert cli("merge", *shards, "--out", tmp_path / "all").returncode == 0
        assert verdicts(tmp_path / "all") == verdicts(whole[0])
        lacking = cli("merge", shards[0], shards[2], "--out", tmp_path / "some")
        assert lacking.returncode == 1
        assert "shard 2/3 is missing" in lacking.output

    def test_a_worker_on_loopback_needs_no_shared_folder(self, whole, suite, staged, tmp_path):
        remote = tmp_path / "remote"
        remote.mkdir()
        server = subprocess.Popen(
            [sys.executable, "-u", "-m", "execnet.script.socketserver", "127.0.0.1:0"],
            cwd=remote,
            env=os.environ | {"PYTEST_ADDOPTS": "-q"},
            stdout=subprocess.PIPE,
            text=True,
        )
        try:
            banner = next(line for line in server.stdout if "127.0.0.1" in line)
            port = banner.rpartition(",")[2].strip(" )\n")
            # The suite's path is relative, and leads nowhere from the worker's folder.
            spec = f"socket=127.0.0.1:{port}"
            done = cli(
                "run",
                "--suite",
                suite.name,
                *staged,
                "--tx",
                spec,
                "--out",
                tmp_path / "out",
                cwd=suite.parent,
            )
        finally:
            server.kill()
            server.communicate()
        assert done.returncode == 0, done.output
        assert verdicts(tmp_path / "out") == verdicts(whole[0])
        assert not list(remote.rglob("results.jsonl"))


def test_news_of_each_kind_turns_the_run_red(tmp_path, faulty):
    suite = write(
        tmp_path / "news.toml",
        'witnesses = true\nbackends = ["mlir-cpu"]\nstrategies = ["generic"]\n'
        + case("2x4x5", strategies=["unreversed", "buggy"])
        + case("15x2x3", strategies=["generic", "negative-stride"])
        + '[[case]]\nshape = "1x3x2"\npad = "0,1,0,2"\nbackends = ["iree-cpu"]\n'
        + 'strategies = ["negative-stride"]\n',
    )
    findings = write(
        tmp_path / "findings.toml",
        '# Kept.\n[[finding]]\nid = "gone"\ntitle = "Gone"\nblame = "lowering"\n'
        'witness = "1x3_pad1.1_f32/generic/none/mlir-cpu"\nversions = { torch-mlir = ">=1" }\n'
        '[[finding.scope]]\nsignatures = ["error at lower: never seen"]\n',
    )
    out, options = tmp_path / "out", ["--findings", findings, "--iree-compile", faulty]
    done = cli("run", "--suite", suite, "-n", 0, "--out", out, *options)
    assert done.returncode == 1
    assert "6 failed" in done.output
    for text in (
        "left border, rows 0 to 3, columns 0 to 1: not reversed",
        "repeat: padconform check 2x4x5_pad2.0.0.0_f32/unreversed/none/mlir-cpu",
        "the op was decomposed before it reached generic",
        "the op was decomposed before it reached negative-stride",
        "has 2 negative strides",
        "the known fault gone is fixed",
    ):
        assert text in done.output

    # One command removes what is fixed, and drafts what is the toolchain's and nothing else.
    kept = [line for line in lines_of(out).values() if line["case"]["shape"][0] != 15]
    write(out / "results.jsonl", "".join(json.dumps(line) + "\n" for line in kept))
    options += ["--reproducers", tmp_path / "reproducers"]
    updated = cli("findings", "update", out, *options, "--budget", 0)
    assert "1 drafted, 1 marked as fixed" in updated.output
    assert "# Kept." in findings.read_text()
    assert cli("findings", "verify", *options).returncode == 0
    again = cli(
        "run", "--suite", suite, "--backend", "iree-cpu", "-n", 0, "--out", out, *options[:4]
    )
    assert again.returncode == 0, again.output


def test_a_run_goes_on_after_a_crash_at_each_stage_and_a_hang(tmp_path, toolchain):
    mark = uuid.uuid4().hex
    compiler = stand_in(
        tmp_path,
        toolchain,
        'grep -q "<13x1x3x" "$1" && kill -SEGV $$\n'
        'grep -q "<14x1x3x" "$1" && { sleep 3600 & wait; }',
    )
    suite = write(
        tmp_path / "rough.toml",
        'backends = ["mlir-cpu", "iree-cpu"]\nstrategies = ["gather"]\n'
        + case("1x1x3", strategies=["lower-crash", "run-crash"])
        + case("14x1x3", backends=["iree-cpu"])
        + "".join(map(case, ("13x1x3", "2x1x3"))),
    )
    hang = "14x1x3_pad2.0.0.0_f32/gather/none/iree-cpu"
    # A listed hang is waited for once, and not again to see whether it is flaky.
    options = ["--expected", write(tmp_path / "list.txt", f"{hang} timeout\n"), "-n0"]
    options += ["--iree-compile", compiler, "--timeout", 10, "--out", tmp_path / "out"]
    done = cli("run", "--suite", suite, *options, env={"MARK": mark})
    assert done.returncode == 1
    expected = {
        "1x1x3_pad2.0.0.0_f32/lower-crash": ("crash", "lower"),
        "13x1x3_pad2.0.0.0_f32/gather": ("crash", "compile"),
        "1x1x3_pad2.0.0.0_f32/run-crash": ("crash", "run"),
        "2x1x3_pad2.0.0.0_f32/gather": ("pass", "compare"),
    }
    assert outcomes(tmp_path / "out") == {
        f"{program}/none/{backend}": ending
        for program, ending in expected.items()
        for backend in ("mlir-cpu", "iree-cpu")
    } | {
        "1x1x3_pad2.0.0.0_f32/run-crash/none/mlir-cpu": ("mismatch", "compare"),
        hang: ("timeout", "compile"),
    }
    assert processes_marked(mark) == []


def test_a_failure_that_does_not_repeat_is_flaky_and_still_fails(
    check, runner_with, toolchain, tmp_path
):
    once = stand_in(tmp_path, toolchain, f"mkdir {tmp_path}/seen 2>/dev/null && kill -ABRT $$")
    result = check("1x3_pad1.0_f32/gather/none/iree-cpu", runner_with(iree_compile=once))
    assert (result.outcome, result.flaky, result.fails_run) == ("crash", True, True)
    assert "a second attempt gave pass" in result.message


class Stalled:
    """A run whose last cell hangs in the compiler for as long as the gate is shut."""

    def __init__(self, folder, toolchain, workers):
        self.mark, self.out, self.gate = (
            uuid.uuid4().hex,
            folder / "out",
            write(folder / "gate", ""),
        )
        stalled = folder / "stalled"
        compiler = stand_in(
            folder, toolchain, f"[ -e {self.gate} ] && {{ touch {stalled}; sleep 3600; }}"
        )
        compiler = as_executable(compiler, toolchain)
        cases = case("1x1x3") + case("2x1x3") + case("3x1x3", backends=["iree-cpu"])
        suite = write(
            folder / "s.toml", f'backends = ["mlir-cpu"]\nstrategies = ["gather"]\n{cases}'
        )
        self.arguments = ["run", "--suite", suite, "--iree-compile", compiler, "--out", self.out]
        self.process = subprocess.Popen(
            [*PADCONFORM, *map(str, self.arguments), f"-n{workers}"],
            env={**os.environ, "MARK": self.mark},
            stdout=subprocess.DEVNULL,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        wait_for(
            lambda: (
                stalled.exists()
                and (self.out / "run.json").exists()
                and len(lines_of(self.out)) == 2
            )
        )


@pytest.mark.parametrize(("stop", "workers"), [(signal.SIGKILL, 0), (signal.SIGINT, 1)])
def test_an_interrupted_run_loses_nothing_leaves_nothing_and_resumes(
    tmp_path, toolchain, stop, workers
):
    run = Stalled(tmp_path, toolchain, workers)
    assert "another run is writing" in cli(*run.arguments).output
    os.killpg(run.process.pid, stop)
    assert run.process.wait() in (-signal.SIGKILL, 130)
    wait_for(lambda: not processes_marked(run.mark))

    finished = lines_of(run.out)
    assert "partial: 2 of 3 cells" in cli("report", run.out).output
    assert "This run is partial" in (run.out / "index.html").read_text()

    assert cli(*run.arguments, "--resume", "-n0", "-k", "nothing").returncode == 1
    run.gate.unlink()
    resumed = cli(*run.arguments, "--resume", "-n0")
    assert (resumed.returncode, "1 passed" in resumed.output) == (0, True)
    assert lines_of(run.out).items() > finished.items()
    assert json.loads((run.out / "run.json").read_text())["finished"]
    refused = cli(*run.arguments, "--resume", "--strategy", "generic")
    assert (refused.returncode, "cannot resume" in refused.output) == (2, True)


def test_a_killed_workers_cell_is_run_again(tmp_path, toolchain):
    run = Stalled(tmp_path, toolchain, workers=1)
    run.gate.unlink()
    (worker,) = (
        pid
        for pid in processes_marked(run.mark)
        if pid != run.process.pid and os.getpgid(pid) == run.process.pid
    )
    os.kill(worker, signal.SIGKILL)
    assert run.process.wait() == 0
    assert list(outcomes(run.out).values()) == [("pass", "compare")] * 3
    wait_for(lambda: not processes_marked(run.mark))


def test_pytests_own_selection_works_on_cells(tmp_path):
    suite = write(
        tmp_path / "s.toml",
        'backends = ["mlir-cpu"]\nstrategies = ["unreversed", "gather"]\n'
        + case("1x1x3")
        + case("2x1x3"),
    )
    options = ["-p", "padconform.plugin", suite.name, "--out=out"]
    first = cli(*options, "-x", cwd=tmp_path, command=PYTEST)
    assert (first.returncode, "1 failed, 1 passed" in first.output) == (1, True)
    for selection, expected in (
        (["--lf"], ["1x1x3_pad2.0.0.0_f32/unreversed/none/mlir-cpu"]),
        (["-k", "2x1x3 and gather"], ["2x1x3_pad2.0.0.0_f32/gather/none/mlir-cpu"]),
    ):
        listing = cli(
            *options, *selection, "--collect-only", "-q", cwd=tmp_path, command=PYTEST
        ).output
        assert [
            line.partition("::")[2] for line in listing.splitlines() if "::" in line
        ] == expected


def test_a_plain_night_runs_its_suite_and_the_next_compares_with_it(tmp_path):
    suite = write(tmp_path / "s.toml", case("1x1x3", backends=["mlir-cpu"]))
    first, second = (cli("nightly", "--suite", suite, "-n", 0, cwd=tmp_path) for _ in range(2))
    assert (first.returncode, "no earlier night" in first.output) == (0, True), first.output
    assert (second.returncode, "No cell changed" in second.output) == (0, True), second.output
    assert len(json.loads((tmp_path / "reports/nightly/history.json").read_text())) == 2


def test_the_nightly_suite_is_seeded_with_the_date(tmp_path):
    select = ["--strategy", "rewritten-iree-importer", "--backend", "iree-riscv-on-host"]
    days = [datetime.now(UTC)]
    done = cli("nightly", *select, "-n", 0, cwd=tmp_path)
    days.append(datetime.now(UTC))
    header = store.load_header(tmp_path / "reports" / "nightly" / "tonight")
    assert (done.returncode, header.suites) == (0, ["nightly"]), done.output
    assert str(header.seed) in [day.strftime("%Y%m%d") for day in days]


@pytest.mark.parametrize(
    ("axes", "status", "said"),
    [
        ({"schedules": ["tile-pad-reify"], "backends": ["mlir-cpu"]}, 1, "every cell was skipped"),
        ({"backends": ["./typo.toml"]}, 1, "IREE has no driver 'local-snyc'"),
        ({"backends": ["iree-vulkan"]}, 3, "1 cell was only compiled"),
    ],
)
def test_the_last_line_says_when_nothing_was_executed(tmp_path, axes, status, said):
    write(tmp_path / "typo.toml", 'executor = "iree"\ndevice = "local-snyc"')
    suite = write(tmp_path / "s.toml", case("1x1x3", strategies=["gather"], **axes))
    done = cli(
        "run", "--suite", suite, "-n0", cwd=tmp_path, env={"VK_ICD_FILENAMES": "/nonexistent"}
    )
    assert (done.returncode, said in done.stdout.splitlines()[-1]) == (status, True), done.output
