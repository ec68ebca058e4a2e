"""Files as each format version wrote or read them. Add a folder for a new one; change none."""

import json
import shutil
import tomllib
from pathlib import Path

import msgspec
import pytest
from helpers import ROOT, VERSIONS, cli

from padconform.execute.backend import load_backend
from padconform.findings.file import load_findings, mark_fixed
from padconform.generate.suite import load_suite
from padconform.report.publish import publish
from padconform.runs import migrate, store
from padconform.runs.folder import RESULTS, SUMMARY
from padconform.runs.lines import to_line
from padconform.support.content import digest
from padconform.values.cell import Cell

FIRST = ROOT / "tests" / "formats" / "1"
#: Still format 1, with the fields and files that these commits added to it.
LATER, LATEST = FIRST.with_name("1-3ef31ab"), FIRST.with_name("1-43923cb")


@pytest.mark.parametrize(
    ("folder", "findings", "irs", "section"),
    [(FIRST, 2, 3, "## Nights"), (LATER, 2, 5, "## Proofs"), (LATEST, 4, 7, "## Proofs")],
)
def test_a_stored_run_opens_whole(folder, findings, irs, section, tmp_path):
    shutil.copytree(folder / "run", tmp_path, dirs_exist_ok=True)
    run = store.load(tmp_path)
    for line in map(json.loads, (tmp_path / RESULTS).read_text().splitlines()):
        now = json.loads(msgspec.json.encode(to_line(run.results[line["id"]])))
        assert now.pop("case").items() >= line.pop("case").items()
        assert now.items() >= line.items()
    assert (run.header.finished, len(run.header.findings), len(run.ir)) == (True, findings, irs)
    publish(tmp_path, run)
    assert section in (tmp_path / SUMMARY).read_text()


def test_the_files_that_users_write_still_open():
    lines = load_suite(FIRST / "suite.toml").requests
    assert lines[0].case.id == "1x3x32x32_pad2.2.2.2_f32_after.conv"
    flags = load_backend(str(FIRST / "backend.toml")).flags("3.14.0", None)
    assert "--iree-rocm-target=gfx1100" in flags
    assert [each.id for each in load_findings(FIRST / "findings.toml")] == [
        "iree-cpu-leftover-cast"
    ]
    assert load_backend(str(LATER / "backend.toml")).arch == "riscv64"
    assert load_backend(str(LATEST / "backend.toml")).stands_in_for_gpu
    assert len(load_findings(LATEST / "findings.toml")) == 4


@pytest.mark.parametrize("folder", [LATER, LATEST])
def test_a_stored_suite_is_still_the_one_that_its_nights_ran(folder):
    suite, night = load_suite(folder / "suite.toml"), store.load(folder / "nights" / "baseline")
    assert digest([suite.content])[:16] == night.header.content
    assert {Cell(x.case, x.strategy, x.schedule, x.backend).id for x in suite.requests} == set(
        night.results
    )


@pytest.mark.parametrize("folder", [LATER, LATEST])
def test_a_stored_record_bundle_and_night_still_serve(folder, tmp_path):
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    assert (
        store.load(tmp_path / "record").results.keys() == store.load(folder / "run").results.keys()
    )
    for command in (
        ["diff", "record", "run"],
        ["merge", "run", "bundle", "--out", "merged"],
        ["nightly", "--from", "merged", "--dir", "nights", "--night", "2"],
    ):
        done = cli(*command, cwd=tmp_path)
        assert done.returncode == 0, done.output
    history = json.loads((tmp_path / "nights" / "history.json").read_text())
    assert [night["id"] for night in history] == ["1", "2"]


def test_the_advice_in_an_old_findings_avoid_is_kept_in_its_note(tmp_path):
    written = tomllib.loads((LATER / "findings.toml").read_text())["finding"]
    file = Path(shutil.copy(LATER / "findings.toml", tmp_path))
    mark_fixed(file, [written[0]["id"]], VERSIONS)  # The file can still be edited.
    for findings in (load_findings(file), store.load(LATER / "run").header.findings):
        assert [finding.note for finding in findings] == [
            f"{entry.get('note', '')} To avoid it: {entry['avoid']}".lstrip() for entry in written
        ]


@pytest.mark.parametrize(
    ("device", "kind"),
    [
        ("AMD EPYC (x86_64)", "real"),
        ("llvmpipe (LLVM 15.0.6, 256 bits), a software device", "software"),
        ("aarch64 through qemu-aarch64, emulated", "emulated"),
        ("AMD EPYC (x86_64), a stand-in for sm_75", "stand-in"),
    ],
)
def test_only_an_old_results_device_is_known_by_its_name(device, kind):
    assert migrate.result({"device": device}, "", {})["device_kind"] == kind
    assert migrate.executed({"device": device})["device_kind"] == kind
    assert migrate.executed({"device": device, "device_kind": "real"})["device_kind"] == "real"
