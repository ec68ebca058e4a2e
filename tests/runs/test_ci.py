"""The nightly workflow's own steps, and what a first run on another machine meets."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from helpers import REFUSED, ROOT, VERSIONS, cli, result, script, stored, write

from padconform.cells.environment import Environment
from padconform.cells.toolchain import Toolchain
from padconform.cells.tools import Tools
from padconform.values.errors import InputError

WORKFLOW = (ROOT / ".github/workflows/nightly.yml").read_text()
JOBS = dict(re.findall(r"(?ms)^  (\w+):\n(.*?)(?=^  \w+:\n|\Z)", WORKFLOW))
ON_PATH = {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}


def git(*arguments, cwd=None):
    done = cli(*arguments, command=["git"], cwd=cwd)
    assert done.returncode == 0, done.output
    return done.stdout


def test_a_night_that_is_run_again_is_compared_with_the_night_before(tmp_path):
    git("init", "--bare", tmp_path / "origin")

    def night(name, outcome):
        """On a new runner each time, as in the workflow."""
        runner = tmp_path / "runner"
        shutil.rmtree(runner, ignore_errors=True)
        git("clone", tmp_path / "origin", runner)
        write(runner / ".gitignore", "reports/")
        keep = {"command": [ROOT / ".ci/nights"], "cwd": runner}
        restored = cli("restore", "nights/pinned", "reports/nightly", **keep)
        source = stored(runner / "merged", [result(REFUSED, outcome, finding="known")])
        done = cli("nightly", "--from", source, "--night", name, cwd=runner)
        saved = cli("save", "nights/pinned", "reports/nightly", **keep)
        assert (restored.returncode, saved.returncode) == (0, 0), restored.output + saved.output
        folder = runner / "reports/nightly"
        history = [
            (n["id"], n["regressions"]) for n in json.loads((folder / "history.json").read_text())
        ]
        return done, history, folder / "tonight" / "summary.md"

    for _ in range(2):
        done, history, summary = night("1", "pass")
        assert "There is no earlier night to compare with" in summary.read_text()
        assert (done.returncode, history) == (0, [("1", 0)])
    for _ in range(3):
        done, history, summary = night("2", "error")
        assert (done.returncode, history) == (1, [("1", 0), ("2", 1)])
        assert "no earlier night" not in summary.read_text()
    assert night("3", "error")[0].returncode == 0
    assert "a later one has been" in night("2", "error")[0].stderr
    kept = git("ls-tree", "--name-only", "nights/pinned", cwd=tmp_path / "origin")
    assert kept.split() == ["baseline", "history.json"]


def test_a_remote_that_cannot_be_reached_is_no_first_night(tmp_path):
    git("init", tmp_path)
    git("remote", "add", "origin", tmp_path / "nowhere", cwd=tmp_path)
    assert cli("restore", "b", "f", command=[ROOT / ".ci/nights"], cwd=tmp_path).returncode != 0


@pytest.mark.parametrize("places", [["parts"], ["parts/part-1", "parts/part-2"]])
def test_the_shards_that_survive_give_a_report_however_they_were_downloaded(tmp_path, places):
    for shard, place in enumerate(places, start=1):
        cell = REFUSED.replace("1x3x2", f"{shard}x3x2")
        stored(tmp_path / place, [result(cell)], shards=[shard], shard_count=3)
    write(tmp_path / places[0] / "proofs.json", '{"versions": {}, "command": "", "proofs": []}')
    done = cli("parts", "merged", command=[ROOT / ".ci/merge-parts"], cwd=tmp_path, env=ON_PATH)
    assert done.returncode == 0, done.output
    assert "shard 3/3 is missing" in (tmp_path / "merged" / "summary.md").read_text()
    assert (tmp_path / "merged" / "proofs.json").exists()


@pytest.mark.parametrize(
    ("statuses", "status", "last", "minutes"),
    [
        (["", "queued", *["in_progress"] * 30, "completed"], 0, "run download 7 --name part", 33),
        (["queued"] * 99, 1, "run cancel 7", 15),
        ([""] * 99, 1, "run list", 15),
        (["in_progress"] * 20 + ["fails", "completed"], 0, "run download 7 --name part", 22),
    ],
)
def test_a_night_waits_for_a_gpu_runner_only_while_there_is_one(
    tmp_path, statuses, status, last, minutes
):
    write(tmp_path / "statuses", "\n".join(statuses) + "\n")
    script(tmp_path / "sleep", "echo >> minutes")
    answer = 'now=$(sed -n "$(wc -l < minutes)p" statuses); [ "$now" != fails ] || exit 1'
    script(
        tmp_path / "gh",
        f'echo "$*" >> calls; [ "$2" = list ] || exit 0; {answer}; [ -z "$now" ] || echo "7 $now"',
    )
    env = {"GITHUB_RUN_ID": "5", "GITHUB_RUN_ATTEMPT": "1", "GITHUB_REF_NAME": "main"}
    env |= {"GITHUB_SHA": "abc", "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    done = cli("20", "part", command=[ROOT / ".ci/gpu-part"], cwd=tmp_path, env=env)
    calls = (tmp_path / "calls").read_text().splitlines()
    assert (done.returncode, calls[-1].startswith(last)) == (status, True), done.output
    assert len((tmp_path / "minutes").read_text()) == minutes
    assert re.findall(r"field (\S+)", calls[0]) == ["night=5-1", "commit=abc", "seed=20"]


def test_no_job_of_a_night_can_be_left_queued_and_only_the_default_branch_keeps_it():
    assert set(re.findall("runs-on: (.*)", WORKFLOW)) == {"ubuntu-24.04"}
    assert all("timeout-minutes" in text for text in JOBS.values() if "runs-on" in text)
    assert re.search(r"keep: .*github\.ref == .*default_branch", JOBS["prepare"])
    kept = re.escape("&& needs.prepare.outputs.keep == 'true' }}")
    assert re.search(rf"{kept}\n +run: \.ci/nights save", JOBS["merge"])
    assert re.search(rf"(?m)^    if: .*{kept}", JOBS["pages"])


def test_the_pinned_night_does_not_depend_on_the_newest_releases():
    assert [name for name, text in JOBS.items() if "/dev/null" in text] == ["resolve"]
    waiting = [text for text in JOBS.values() if re.search(r"needs:.*resolve", text)]
    assert all("if: ${{ !cancelled() && needs.prepare.result" in text for text in waiting)
    assert "padconform findings verify" in JOBS["reproducers"]
    assert (
        re.findall(r"name: (github-pages-.*)", WORKFLOW)
        == ["github-pages-${{ github.run_attempt }}"] * 2
    )


@pytest.mark.parametrize(
    ("other", "same"),
    [
        ("2.13.0", True),
        ("2.13.0+cu130", True),
        ("2.13.0+rocm7.1", True),
        ("2.13.0+git12ab", False),
        ("2.13.1", False),
    ],
)
def test_one_release_of_torch_is_one_toolchain_whatever_its_wheel(other, same):
    ours, theirs = (Environment(versions=VERSIONS | {"torch": v}) for v in ("2.13.0+cpu", other))
    assert (not ours.differences(theirs)) is same


def test_make_takes_any_supported_python_and_says_when_there_is_none(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "bin").mkdir()
    make = {"command": [shutil.which("make"), "--dry-run", "--no-print-directory"], "cwd": tmp_path}
    make["env"] = {"PATH": str(tmp_path / "bin"), "MAKEFLAGS": ""}
    script(tmp_path / "bin" / "python3", "true")  # Too old: it prints nothing.
    assert "needs Python 3.11 or later" in cli("venv", **make).stderr
    for name in ("python3.13", "python3"):
        script(tmp_path / "bin" / name, f'exec {sys.executable} "$@"')
        assert cli("venv", **make).stdout.strip().startswith(f"{name} -m venv")


def test_another_system_is_told_that_it_needs_linux(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(InputError, match="needs Linux"):
        Toolchain(Tools())
