"""Known faults are ranked by what a user of the stock tools meets, and not by their cells."""

from dataclasses import replace

import msgspec
import pytest
from helpers import STAGED_FINDINGS, realistic, result, stored, write

from padconform.findings.file import load_findings
from padconform.findings.finding import Workaround
from padconform.report import view
from padconform.report.priority import priorities
from padconform.report.publish import publish
from padconform.runs import store


@pytest.fixture
def finding(tmp_path):
    base = load_findings(write(tmp_path / "f.toml", STAGED_FINDINGS))[0]
    return lambda name, **fields: msgspec.structs.replace(base, id=name, title=name, **fields)


def met(name, letters, strategy="generic", backend="iree-cpu"):
    cells = realistic({strategy: letters}, backend=backend)
    return [replace(each, finding=name if each.finding else None) for each in cells]


CELLS = [
    *met("nobody-ships-it", "w" * 40, "tensor-pad"),
    *met("common-error", "e" * 9 + "p"),
    *met("rare-error", "e" + "p" * 9, backend="iree-arm"),
    *met("rare-and-silent", "w" + "p" * 19, backend="iree-vulkan"),
    *met("often-silent", "wp", backend="iree-hip"),
]
ORDER = ["often-silent", "rare-and-silent", "common-error", "rare-error", "nobody-ships-it"]


def test_silent_faults_lead_and_then_the_share_decides(finding):
    ranked = priorities(CELLS, list(map(finding, sorted(ORDER))))
    assert [each.finding.id for each in ranked] == ORDER
    assert (
        ranked[2].impact_text
        == "A tool gives an error. It breaks 9 of 10 realistic pads (90%), on iree-cpu."
    )
    assert ranked[4].impact_text == "No stock route met it."


def test_the_pad_of_a_real_model_counts_as_realistic(finding):
    cells = [replace(each, family="", suite="models") for each in met("x", "wp")]
    assert [(each.broken, each.exposed) for each in priorities(cells, [finding("x")])] == [(1, 2)]


def test_one_cause_is_ranked_once_and_an_error_lends_it_no_share(finding):
    findings = [finding("common-error"), finding("rare-and-silent", same_cause_as="common-error")]
    (only,) = priorities(CELLS, findings)
    assert (only.finding.id, len(only.same_cause)) == ("rare-and-silent", 1)
    assert (only.broken, only.exposed) == (1, 20)


def test_pads_that_another_fault_of_the_same_cause_breaks_are_told_apart(finding):
    findings = [finding("x"), finding("y", same_cause_as="x")]
    (only,) = priorities([*met("x", "wwp"), *met("y", "ppw", backend="iree-arm")], findings)
    assert "Its cause breaks 3 of 3 " in only.impact_text
    assert only.impact_text.endswith("This fault itself breaks 2 of those.")


@pytest.mark.parametrize(("strategy", "in_vain"), [("decomposed", True), ("gather", False)])
def test_a_workaround_that_some_cells_follow_in_vain_says_so(finding, strategy, in_vain):
    onnx = result(f"1x3_pad1.1_f32_onnx/{strategy}/none/iree-cpu", "error")
    cells = [*met("x", "e"), *met("x", "ee", strategy), onnx]
    way = Workaround("Decompose.", cells[0].id.replace("generic", "decomposed"))
    advice = view.Card(finding("x", witness=cells[0].id, workaround=(way,)), cells).advice
    caveat = ' "Decompose" does not always help: the fault is in 2 cells even so.'
    assert advice == "Decompose." + caveat * in_vain


def test_the_report_names_the_project_the_search_and_the_text_to_file(
    finding, tmp_path, monkeypatch
):
    (tmp_path / "findings" / "often-silent").mkdir(parents=True)
    write(tmp_path / "findings" / "often-silent" / "issue.md", "# Title")
    monkeypatch.setattr(view, "REPRODUCERS", tmp_path / "findings")
    related = ("https://example.org/1",)
    first = finding(ORDER[0], searched="2026-01-02", related=related, witness=CELLS[-2].id)
    findings = [first, finding(ORDER[1], blame="lowering"), *map(finding, ORDER[2:])]
    folder = stored(tmp_path / "run", CELLS, findings=findings)
    publish(folder, store.load(folder))
    summary, page = ((folder / name).read_text() for name in ("summary.md", "index.html"))
    assert (
        "1. **often-silent** (in IREE; [often-silent](../findings/often-silent/issue.md))"
        in summary
    )
    assert "2. **rare-and-silent** (in torch-mlir; rare-and-silent)" in summary
    assert "5. " not in summary.partition("Fix these first")[2].partition("Faults are ranked")[0]
    for text in (
        "on 2026-01-02 found no report",
        related[0],
        'data-issue="fault-often-silent"',
    ):
        assert text in page


def test_a_faults_example_is_the_case_of_its_reproducer(finding):
    cells = met("x", "eee")
    assert view.Card(finding("x", witness=cells[2].id), cells).example is cells[2]
    assert view.Card(finding("x"), cells).example is cells[0]
