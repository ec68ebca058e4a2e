"""Files as each format version wrote or read them. Add a folder for a new one; change none."""

import json
import shutil

import msgspec
import pytest
from helpers import ROOT

from padconform.execute.backend import load_backend
from padconform.findings.file import load_findings
from padconform.generate.suite import load_suite
from padconform.report.publish import publish
from padconform.runs import store
from padconform.runs.folder import RESULTS, SUMMARY
from padconform.runs.lines import to_line

FORMATS = sorted((ROOT / "tests" / "formats").iterdir())


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_stored_run_opens_whole(folder, tmp_path):
    shutil.copytree(folder / "run", tmp_path, dirs_exist_ok=True)
    run = store.load(tmp_path)
    for line in map(json.loads, (tmp_path / RESULTS).read_text().splitlines()):
        now = json.loads(msgspec.json.encode(to_line(run.results[line["id"]])))
        assert now.pop("case").items() >= line.pop("case").items()
        assert now.items() >= line.items()
    assert (run.header.finished, len(run.header.findings), len(run.ir)) == (True, 2, 3)
    publish(tmp_path, run)
    assert "## Nights" in (tmp_path / SUMMARY).read_text()


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_the_files_that_users_write_still_open(folder):
    lines = load_suite(folder / "suite.toml").lines
    assert lines[0].case.id == "1x3x32x32_pad2.2.2.2_f32_after.conv"
    flags = load_backend(str(folder / "backend.toml")).flags("3.14.0", None)
    assert "--iree-rocm-target=gfx1100" in flags
    assert [each.id for each in load_findings(folder / "findings.toml")] == [
        "iree-cpu-leftover-cast"
    ]
