"""IREE's releases as an axis of a run."""

import json
import platform

import msgspec
import pytest
from helpers import (
    REFUSED,
    STAGED_FINDINGS,
    VERSIONS,
    cli,
    lines_of,
    result,
    stored,
    write,
)

from padconform.cells.environment import Environment
from padconform.cells.runner import Runner
from padconform.cells.tools import Tools
from padconform.cli.case_options import on_releases
from padconform.execute.backend import load_backend
from padconform.findings.file import applicable
from padconform.findings.known import KnownFaults
from padconform.generate.spelling import parse_cell
from padconform.runs import store
from padconform.runs.changes import Change, compare
from padconform.runs.merge import merge
from padconform.runs.nightly import store_night
from padconform.runs.plan import make_plan, named_releases
from padconform.runs.record import passed_on_record, renew
from padconform.runs.selection import Selection
from padconform.session.options import ToolOptions
from padconform.values.errors import InputError

PROGRAM = "1x4_pad2.0_f32/gather/none"
CPU = f"{PROGRAM}/iree-cpu"
SUITE = 'strategies = "gather"\nbackends = ["mlir-cpu", "iree-cpu"]\n'
CASE = '[[case]]\nshape = "1x4"\npad = "2,0"\n'
MESSAGE = "'tensor.extract_slice' op has 2 negative strides"


def planned(suite, *iree, findings=None, **options):
    tools = ToolOptions(iree=list(iree)).checked(several_releases=True)
    own = tools.iree or VERSIONS["iree"]
    named = named_releases([str(suite)], tools)
    known = applicable(findings, VERSIONS | {"iree": own}, named) if findings else []
    plan = make_plan(
        [str(suite)],
        selection=Selection(),
        tools=tools,
        known=KnownFaults(known, {}, own),
        **options,
    )
    return sorted(job.cell.id.rpartition("/")[2] for job in plan.jobs)


@pytest.mark.parametrize(
    ("listed", "iree", "endings"),
    [
        ("", [], [""]),
        ("", ["3.9"], [""]),
        ("", ["3.9", "v3.9.0"], [""]),
        ("", ["3.11.0,3.9"], ["@3.11.0", "@3.9.0"]),
        ('releases = ["3.8", "3.9.0"]\n', [], ["@3.8.0", "@3.9.0"]),
        ('releases = ["3.8", "3.9.0"]\n', ["3.11"], [""]),
        ('releases = ["3.8", "3.9.0"]\n', ["3.9", "3.11"], ["@3.11.0", "@3.9.0"]),
    ],
)
def test_each_iree_cell_runs_on_each_release_and_the_command_overrides_the_suite(
    tmp_path, listed, iree, endings
):
    suite = write(tmp_path / "s.toml", listed + SUITE + CASE)
    assert planned(suite, *iree) == [*(f"iree-cpu{ending}" for ending in endings), "mlir-cpu"]


def test_a_shard_keeps_the_releases_of_a_program_together(tmp_path):
    suite = write(tmp_path / "s.toml", SUITE + CASE + CASE.replace("1x4", "1x5"))
    for index in (1, 2):
        cells = planned(suite, "3.9", "3.11", shard=(index, 2))
        assert cells == ["iree-cpu@3.11.0", "iree-cpu@3.9.0", "mlir-cpu"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["reduce", CPU, "--out=x", "--iree=3.9", "--iree=3.11"], "takes one --iree"),
        (["run", "--iree=3.9,3.11", "--iree-compile=sh"], "one --iree at most"),
        (["check", f"{CPU}@2.9"], "older than 3.0.0"),
        (["bundle", "--suite=releases", "--out=x"], "a bundle holds one"),
    ],
)
def test_what_takes_one_release_says_so_before_it_installs_any(tmp_path, arguments, said):
    done = cli(*arguments, cwd=tmp_path)
    assert (done.returncode, said in done.output, "Installing" in done.output) == (2, True, False)


@pytest.mark.parametrize("listed", ['"3.8, 3.9"', '["v3.9", "3.8.0"]'])
def test_a_suite_may_list_its_releases_as_people_type_them(tmp_path, listed):
    suite = write(tmp_path / "s.toml", f"releases = {listed}\n{SUITE}{CASE}")
    assert planned(suite) == ["iree-cpu@3.8.0", "iree-cpu@3.9.0", "mlir-cpu"]


def test_a_release_without_quotes_is_refused_since_toml_drops_its_last_zero(tmp_path):
    with pytest.raises(InputError, match="in quotes"):
        planned(write(tmp_path / "s.toml", f"releases = [3.9, 3.10]\n{SUITE}{CASE}"))


def test_an_id_with_a_release_names_the_one_that_took_its_place():
    cells = [(parse_cell(f"{CPU}@3.8"), load_backend("iree-cpu"))]
    ids = (on_releases(cells, Tools(iree=iree))[0][0].id for iree in (None, "3.11.0"))
    assert list(ids) == [f"{CPU}@3.8.0", f"{CPU}@3.11.0"]


@pytest.fixture
def findings(tmp_path):
    """The fault `corners` is in IREE 3.9 and 3.10 alone."""
    text = STAGED_FINDINGS.replace('">=3.0.0"', '">=3.9.0,<3.11.0"', 1)
    return write(tmp_path / "f.toml", text.replace('">=3.0.0"', '">=4"'))


def test_a_finding_excuses_a_cell_and_expects_its_witness_only_in_its_own_releases(findings):
    releases = ["3.8.0", "3.9.0", "3.11.0"]
    known = KnownFaults(applicable(findings, VERSIONS, releases))
    failed = (result(f"{REFUSED}@{x}", "error", "compile", MESSAGE) for x in releases)
    assert [known.classify(cell).finding for cell in failed] == [None, "corners", None]
    passed = (result(f"{REFUSED}@{x}") for x in releases)
    assert [known.classify(cell).fixed for cell in passed] == [None, "corners", None]


def test_a_pass_does_not_show_an_intermittent_fault_to_be_fixed(findings):
    (finding,) = applicable(findings, VERSIONS, ["3.9.0"])
    known = KnownFaults([msgspec.structs.replace(finding, intermittent=True)])
    assert not known.classify(result(f"{REFUSED}@3.9.0")).fails_run


def test_a_witness_runs_on_the_releases_that_have_its_fault(tmp_path, findings):
    suite = write(tmp_path / "w.toml", "witnesses = true")
    assert planned(suite, "3.9", "3.10", "3.11", findings=findings) == [
        "iree-cpu@3.10.0",
        "iree-cpu@3.9.0",
    ]


def run_on(folder, outcomes, **header):
    cells = [result(f"{CPU}@{release}", outcome) for release, outcome in outcomes.items()]
    header = {"releases": dict.fromkeys(outcomes, "build"), "arch": platform.machine()} | header
    return stored(folder, cells, **header)


def test_a_pass_on_record_binds_its_own_release_and_the_newest_binds_later_ones(tmp_path):
    run = store.load(run_on(tmp_path / "run", {"3.9.0": "pass", "3.14.0": "pass"}))
    renew(tmp_path / "record", run, [])

    def bound(own, *releases):
        tools = Environment(versions=VERSIONS | {"iree": own}, arch=platform.machine())
        return sorted(passed_on_record(tmp_path / "record", tools, releases))

    assert (bound("3.9.0"), bound("3.12.0"), bound("3.15.0")) == ([CPU], [], [CPU])
    assert bound("3.12.0", "3.9.0", "3.12.0", "3.15.0") == [f"{CPU}@3.15.0", f"{CPU}@3.9.0"]


def test_diff_and_nights_compare_each_release_with_itself(tmp_path):
    old = run_on(tmp_path / "old", {"3.8.0": "pass", "3.9.0": "pass", "3.11.0": "error"})
    new = run_on(tmp_path / "new", {"3.9.0": "error", "3.11.0": "error", "3.12.0": "error"})
    changes = compare(store.load(old), store.load(new))
    assert {group.kind: group.cells for group in changes.groups} == {
        Change.REGRESSION: [f"{CPU}@3.9.0"],
        Change.CAME: [f"{CPU}@3.12.0"],
        Change.WENT: [f"{CPU}@3.8.0"],
    }
    assert (changes.lost, "IREE releases" in changes.differences) == (1, True)
    for source in (old, new):
        store_night(tmp_path / "nights", source, [], lambda *_: None)
    night = json.loads((tmp_path / "nights" / "history.json").read_text())[-1]
    assert (night["regressions"], night["releases"]) == (1, ["3.9.0", "3.11.0", "3.12.0"])


def test_diff_meets_a_run_of_one_release_with_that_release_of_a_run_of_several(tmp_path):
    one = stored(tmp_path / "one", [result(CPU)], versions=VERSIONS | {"iree": "3.9.0"})
    several = run_on(tmp_path / "several", {"3.9.0": "error", "3.14.0": "error"})
    groups = compare(store.load(one), store.load(several)).by_kind()
    assert groups[Change.REGRESSION][0].cells == [f"{CPU}@3.9.0"]


def test_runs_of_other_releases_merge_and_other_builds_of_one_do_not(tmp_path, findings):
    known = applicable(findings, VERSIONS, ["3.9.0"])
    first = run_on(tmp_path / "a", {"3.11.0": "pass"}, plan="a")
    second = run_on(tmp_path / "b", {"3.9.0": "pass"}, plan="b", findings=known)
    merged = merge([first, second])
    assert (len(merged.results), len(merged.header.releases)) == (2, 2)
    assert msgspec.to_builtins(merged.header.findings) == msgspec.to_builtins(known)
    with pytest.raises(InputError, match=r"IREE 3\.9\.0 build"):
        merge([second, run_on(tmp_path / "c", {"3.9.0": "pass"}, releases={"3.9.0": "other"})])


def test_a_program_is_lowered_once_for_all_releases(runner_with, toolchain, monkeypatch):
    lowered, runner = [], Runner(runner_with(cache=False).toolchain)
    lower_anew = runner.source._lower_anew
    monkeypatch.setattr(
        runner.source, "_lower_anew", lambda *given: lowered.append(1) or lower_anew(*given)
    )
    releases = ["3.8.0", toolchain.iree_release]
    cells = [runner.run(parse_cell(f"{CPU}@{x}"), load_backend("iree-cpu"))[0] for x in releases]
    assert [(cell.outcome, cell.release) for cell in cells] == [("pass", x) for x in releases]
    assert (len(lowered), runner.toolchain.tools) == (1, Tools(cache=False))
    old = runner.toolchain.on_release("3.8.0").environment.versions
    assert (old["iree"], old["iree-runtime"]) == ("3.8.0", "3.8.0")


def test_one_run_shows_a_fault_that_one_release_has_and_another_does_not(tmp_path, toolchain):
    case = "2x3x20x33_pad7.5.0.0_f32"
    suite = 'strategies = "generic"\nbackends = "iree-cpu"\n'
    suite += '[[case]]\nshape = "2x3x20x33"\npad = "7,5,0,0"'
    newest, none = toolchain.iree_release, write(tmp_path / "none.toml", "")
    run = ["run", "--suite", write(tmp_path / "s.toml", suite), "-n0", "--out", tmp_path / "run"]
    done = cli(*run, "--iree=3.8", f"--iree={newest}", "--findings", none)
    assert done.returncode == 1, done.output
    old, new = (
        lines_of(tmp_path / "run")[f"{case}/generic/none/iree-cpu@{x}"] for x in ("3.8.0", newest)
    )
    assert (old["outcome"], old["release"], new["outcome"]) == ("mismatch", "3.8.0", "pass")
    assert (old["blame"], old["diagnosis"] != "no pattern") == ("backend", True)
    again = cli(*old["command"].split()[1:])
    assert (again.returncode, "known fault: iree-cpu-reads-slice" in again.output) == (1, True)
    update = ["findings", "update", tmp_path / "run", "--findings", none, "--budget=0"]
    assert cli(*update, "--reproducers", tmp_path / "found").returncode == 0
    assert applicable(none, VERSIONS, ["3.8.0"])[0].versions == {"iree": ">=3.8.0,<=3.8.0"}
