"""A list of expected failures alone decides a run."""

import sys
from xml.etree import ElementTree

import pytest
from helpers import MISCOMPILED, REFUSED, STAGED_FINDINGS, cli, concluded, result, write

from padconform.findings.file import load_findings
from padconform.findings.known import KnownFaults
from padconform.runs.changes import compare
from padconform.runs.expected import ExpectedFailures
from padconform.runs.standing import ReasonKind, standing
from padconform.values.errors import InputError
from padconform.values.result import Blame
from padconform.values.verdict import Outcome

A, B, C, D = (f"1x{width}_pad1.1_f32/generic/none/iree-cpu" for width in (3, 4, 5, 6))


@pytest.mark.parametrize(
    ("listed", "outcome", "red"),
    [
        (None, "pass", False),
        (None, "error", True),
        (None, "compiled", False),
        ("error", "error", False),
        ("error", "crash", True),
        ("error", "mismatch", True),
        ("error", "pass", True),
        ("error", "skipped", True),
        ("mismatch", "compiled", True),
    ],
)
def test_a_cell_is_red_if_it_ends_otherwise_than_listed(listed, outcome, red):
    known = KnownFaults(listed={A: Outcome(listed)} if listed else {})
    cells = [known.classify(result(A, outcome)), known.classify(result(B))]
    assert (cells[0].fails_run, standing(concluded(cells).run).red) == (red, red)


def test_a_finding_names_a_failure_and_neither_excuses_nor_demands_one(tmp_path):
    known = KnownFaults(load_findings(write(tmp_path / "f.toml", STAGED_FINDINGS)), listed={})
    message = "'tensor.extract_slice' op has 2 negative strides"
    cells = map(known.classify, [result(REFUSED, "error", "compile", message), result(MISCOMPILED)])
    reasons = [
        (each.kind, each.count, each.about) for each in standing(concluded(cells).run).reasons
    ]
    assert reasons == [
        (ReasonKind.NOT_AS_LISTED, 1, ""),
        (ReasonKind.FAULT_NOT_LISTED, 1, "corners"),
    ]


@pytest.mark.parametrize("relisting", [False, True])
def test_a_fault_of_the_machine_is_never_expected_or_written(tmp_path, relisting):
    known = KnownFaults(listed={A: Outcome.CRASH}, relisting=relisting)
    broken = known.classify(result(A, "crash", blame=Blame.HARNESS))
    ExpectedFailures(tmp_path / "list", may_be_new=True).update([broken])
    assert (broken.fails_run, (tmp_path / "list").read_text()) == (True, "")


def test_an_update_sorts_and_keeps_comments_and_the_cells_that_did_not_run(tmp_path):
    path = write(
        tmp_path / "list",
        f"# Ours.\n\n# See issue 7.\n{D} crash # known fault: old  # Flaky on Mondays.\n"
        f"# Both are one bug.\n{B} error # Since 3.12.\n{C} timeout\n# The end.\n",
    )
    cells = [result(A, "mismatch", finding="new"), result(B), result(D, "error", finding="other")]
    for _ in range(2):
        ExpectedFailures(path).update(cells)
        assert path.read_text().splitlines() == [
            *("# Ours.", ""),
            f"{A} mismatch  # known fault: new",
            *("# Both are one bug.", f"# {B} now passes.  # Since 3.12.", f"{C} timeout"),
            *("# See issue 7.", f"{D} error  # known fault: other  # Flaky on Mondays."),
            "# The end.",
        ]


def test_a_note_that_somebody_extended_is_not_written_twice(tmp_path):
    path = write(tmp_path / "list", line := f"{A} error  # known fault: old, see issue 7\n")
    ExpectedFailures(path).update([result(A, "error", finding="old")])
    assert path.read_text() == line


def test_a_list_reads_the_same_as_people_save_and_paste_it(tmp_path):
    text = f"\ufeff# Ours\r\n\r\n  {A}\tERROR\r\ncases/presubmit.toml::{B} crash#why\r\n{A} error"
    (tmp_path / "list").write_bytes(text.encode())
    assert ExpectedFailures(tmp_path / "list").outcomes == {A: "error", B: "crash"}


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (B, "then its outcome"),
        (f"{B} pass", "failing outcome"),
        ("nonsense error", "nonsense"),
        (f"{A} crash", "an earlier line"),
    ],
)
def test_a_bad_line_is_refused_with_its_number(tmp_path, line, said):
    with pytest.raises(InputError, match=f"line 2.*{said}"):
        ExpectedFailures(write(tmp_path / "list", f"{A} error\n{line}\n"))


def test_a_change_names_the_finding_and_the_release_on_both_sides():
    old = result(A, "crash", "compile", "x", finding="before", release="3.11.0")
    new = result(A, "error", "compile", "y", finding="after", release="3.14.0")
    (group,) = compare(concluded([old]).run, concluded([new]).run).groups
    assert group.label == (
        "crash at compile: x (IREE 3.11.0, known fault before) -> "
        "error at compile: y (IREE 3.14.0, known fault after)"
    )


def test_the_command_writes_a_list_and_pytest_holds_a_run_to_it(tmp_path):
    cell = "1x4_pad2.0_f32/{}/none/mlir-cpu".format
    text = 'backends = ["mlir-cpu"]\nstrategies = ["gather", "unreversed"]\n'
    write(tmp_path / "s.toml", f'{text}[[case]]\nshape = "1x4"\npad = "2,0"\n')
    run = ["run", "--suite", "s.toml", "-n0", "--expected", "list"]
    assert cli(*run, cwd=tmp_path).returncode == 2
    assert cli(*run, "--update-expected", cwd=tmp_path).returncode == 0
    assert (tmp_path / "list").read_text() == f"{cell('unreversed')} mismatch\n"

    lines = [f"{cell('unreversed')} mismatch", f"{cell('gather')} error", f"{cell('gathr')} error"]
    write(tmp_path / "list", "\n".join(lines))
    options = ["-p", "padconform.plugin", "s.toml", "--expected=list", "--out=out"]
    done = cli(*options, cwd=tmp_path, command=[sys.executable, "-m", "pytest"])
    assert (done.returncode, "1 failed, 1 xfailed" in done.output) == (1, True), done.output
    assert f"Listed as error, but ended as pass: {cell('gather')}" in done.output
    assert f"named no cell of this run, and went unchecked: {cell('gathr')}" in done.output
    (failure,) = ElementTree.parse(tmp_path / "out" / "junit.xml").iter("failure")
    assert failure.get("message") == "listed as error, but ended as pass"
