"""The docs say what the product does."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from helpers import ROOT, cli, published

from padconform.report.publish import render
from padconform.report.view import View
from padconform.runs import store
from padconform.support.files import RECORD

PAGES = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    links = [
        (page.parent / target if target else page, anchor)
        for page in PAGES
        for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text())
    ]
    assert len(links) > len(PAGES)
    assert [(x, at) for x, at in links if not x.exists() or (at and at not in anchors(x))] == []


def test_the_readme_links_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme] == []


def test_the_guide_names_every_folder_and_root_module():
    guide = (ROOT / "docs" / "development.md").read_text()
    entries = [path for path in (ROOT / "harness" / "padconform").iterdir() if path.name[0] != "_"]
    names = [path.name + "/" * path.is_dir() for path in entries if path.name != "py.typed"]
    assert [name for name in names if f"`{name}`" not in guide] == [] != names


@pytest.mark.parametrize("page", ["README.md", "reports/conformance.md"])
def test_the_published_answer_and_table_are_what_the_record_gives(page):
    assert render("opening.md", View(published())) in (ROOT / page).read_text()


def as_pattern(shown):
    """A line of three dots is any lines, and three dots in a line are any text."""
    lines = (
        r"(?:.*\n)*?" if line == "..." else re.escape(line).replace(r"\.\.\.", ".*") + r"\n"
        for line in shown.splitlines()
    )
    return "".join(lines)


def test_the_tutorials_commands_print_what_it_shows(tmp_path, toolchain):
    ours, theirs = toolchain.environment.versions, store.load_header(RECORD).versions
    if any(ours[tool] != theirs[tool] for tool in ("iree", "torch-mlir")):
        pytest.skip("the tutorial follows two faults of the record's releases")
    shutil.copy(ROOT / "docs" / "examples" / "make_model.py", tmp_path)
    blocks = re.findall(r"(?s)```console\n(.*?)```", (ROOT / "docs" / "tutorial.md").read_text())
    steps = [step.partition("\n") for each in blocks for step in re.split(r"(?m)^\$ ", each)[1:]]
    assert len(steps) >= 7
    env = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for command, _, shown in steps:
        done = cli("-c", f"exec 2>&1; {command}", command=["sh"], cwd=tmp_path, env=env)
        assert re.fullmatch(as_pattern(shown), done.stdout), f"{command}\n{done.stdout}"
