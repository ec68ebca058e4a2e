"""The matrix, and the answer that is worked out from its squares."""

import json
import re
from dataclasses import replace

import msgspec
import pytest
from helpers import ALL, POOR, concluded, published, realistic, result, stored
from playwright.sync_api import expect

from padconform.findings.file import load_findings
from padconform.report import wording
from padconform.report.answer import Answer
from padconform.report.conclusion import Conclusion
from padconform.report.matrix import Matrix, SquareStatus
from padconform.report.publish import publish
from padconform.runs import store
from padconform.support.files import FINDINGS
from padconform.support.versions import release_ranges
from padconform.values.result import DeviceKind
from padconform.values.verdict import Outcome

PAD_2D = "1.1.1.1"
STAND_IN = {"backend": "iree-cuda-on-host", "device": "x", "device_kind": DeviceKind.STAND_IN}


def texts(grid):
    return {name: list(map(wording.text_of, row)) for name, row in grid.rows.items()}


def test_every_cell_of_the_record_is_in_a_square_and_no_square_mixes_ranks_or_releases():
    run = published()
    sheets = Matrix(run.results.values()).sheets
    whole = (square for sheet in sheets if not sheet.realistic for square in sheet.squares)
    assert {cell.id for square in whole for cell in square.results} == run.results.keys()
    for sheet in (sheet for sheet in sheets if sheet.rank != "other"):
        for square in sheet.squares:
            kinds = {(x.strategy, x.backend, x.release, f"{x.case.dims}d") for x in square.results}
            column = square.column
            assert kinds == {(square.strategy, column.backend, column.release, sheet.rank)}


def test_it_opens_on_realistic_2d_pads_with_the_two_lowerings_first():
    outcomes = {"a": "pppp", "decomposed": "wwpp", "negative-stride": "pecs", "generic": "pwee"}
    cells = [
        *realistic(outcomes, pad=PAD_2D),
        *realistic({"generic": "ppp"}, pad=PAD_2D, **STAND_IN),
        *realistic({"generic": "ccc"}, pad=PAD_2D, backend="iree-cuda", device=""),
        *realistic({"generic": "e"}),
        *realistic({"generic": "e"}, pad="2.2.2.2", family=""),
    ]
    sheet = Matrix(cells).first_sheet
    assert [(x.target, wording.hardware_of(x)) for x in sheet.main.columns] == [
        ("CPU", "real hardware"),
        ("CUDA", "stand-in on a CPU"),
    ]
    assert list(texts(sheet.main).items()) == [
        ("generic", ["1 of 4, 1 wrong, 2 errors", "3 of 3"]),
        ("negative-stride", ["1 of 2, 1 error, +2 not run", ""]),
        ("a", ["4 of 4", ""]),
        ("decomposed", ["2 of 4, 2 wrong", ""]),
    ]
    assert texts(sheet.others) == {"generic": ["not run, 3 compiled"]}


def test_a_gpu_takes_the_column_from_its_stand_in():
    gpu = realistic({"generic": "p"}, backend="iree-cuda", device="an H100")
    sheet = Matrix([*gpu, *realistic({"generic": "w"}, **STAND_IN)]).first_sheet
    assert (texts(sheet.main), sheet.others.columns[0].backend) == (
        {"generic": ["1 of 1"]},
        "iree-cuda-on-host",
    )


def test_a_layer_that_fails_with_a_zero_pad_too_is_counted_and_marked():
    cells = realistic({"a": "pw"})
    cells[1] = replace(cells[1], zero_pad_fails_too=True)
    sheet = Matrix(cells).first_sheet
    (square,) = sheet.squares
    assert (wording.text_of(square), square.status) == ("1 of 2, 1 wrong*", SquareStatus.SHARED)
    assert SquareStatus.SHARED in wording.legend_of(sheet)


@pytest.mark.parametrize(
    ("releases", "said"),
    [
        ("3.9.0", "3.9"),
        ("3.10.0 3.9.0", "3.9 and 3.10"),
        ("3.6.0 3.7.1 3.8.0 3.11.0", "3.6 to 3.8 and 3.11"),
        ("3.8.0 3.11.0 3.14.0", "3.8, 3.11 and 3.14"),
        ("3.15.0 3.15.0rc1 unknown", "3.15.0rc1, 3.15 and unknown"),
    ],
)
def test_a_range_of_releases_names_none_that_did_not_run(releases, said):
    assert release_ranges(releases.split()) == said


def on_releases(last="e" * 5 + "p" * 25):
    rows = {"generic": POOR, "negative-stride": ALL, "tensor-pad": "ee", "borders": ALL}
    rows |= {"rewritten": ALL}
    return [
        *(x for n in (9, 10, 11) for x in realistic(rows, pad=PAD_2D, release=f"3.{n}.0")),
        *realistic(rows | {"negative-stride": last}, pad=PAD_2D, release="3.12.0"),
        *realistic(
            {"generic": "wp", "negative-stride": "pp", "borders": "pp"},
            pad=PAD_2D,
            release="3.12.0",
            **STAND_IN,
        ),
        *realistic({"negative-stride": "www"}, release="3.9.0"),
    ]


def test_the_answer_says_all_only_of_the_pads_that_were_tried():
    cells = on_releases()
    at = next(i for i, x in enumerate(cells) if x.strategy == "tensor-pad" and x.case.dims == 2)
    cells[at] = replace(cells[at], outcome=Outcome.SKIPPED)
    assert (
        Answer(concluded(cells))
        .sentences[2]
        .startswith("tensor.pad fails for all realistic 2d pads that were tried on the CPU")
    )


def test_the_answer_never_says_that_a_lowering_works_where_no_pad_passed():
    def answer(letters):
        cells = realistic({"negative-stride": letters}, pad=PAD_2D)
        shared = [replace(cell, zero_pad_fails_too=cell.outcome.failed) for cell in cells]
        return " ".join(Answer(concluded(shared)).sentences)

    assert ("work for" in answer("pw"), "work for" in answer("ww")) == (True, False)


def test_the_answer_names_each_target_with_its_own_releases_and_pools_no_rank():
    finding = msgspec.structs.replace(
        load_findings(FINDINGS)[0], id="negative-stride-fault", by_design="MLIR refuses them"
    )
    assert Answer(concluded(on_releases(), findings=[finding])).sentences == [
        "Negative strides (torch-mlir PR 2772) work for realistic 2d pads on the CPU with IREE 3.9 "
        "to 3.11, and on the CUDA stand-in with IREE 3.12.",
        "They fail for some realistic 2d pads on the CPU with IREE 3.12, "
        "because MLIR refuses them.",
        "tensor.pad fails for all realistic 2d pads on the CPU with IREE 3.9 to 3.12.",
        'With IREE 3.12, "generic" gives wrong values for some realistic 2d pads on the CUDA '
        'stand-in, and fails for some on the CPU, so torch-mlir should replace it with "borders".',
        "If you ship a model, call padconform.rewrite before you import it.",
    ]
    assert "because" not in " ".join(Answer(concluded(on_releases())).sentences)
    assert "They" not in " ".join(Answer(concluded(on_releases(ALL))).sentences)


def test_releases_share_a_column_of_text_only_where_every_square_is_the_same():
    grid = Matrix(on_releases()).first_sheet.by_release[0]
    assert wording.spans_of(grid) == {"3.9 to 3.11": 0, "3.12": 3}


def test_the_published_answer_has_five_sentences_at_most():
    sentences = Answer(Conclusion(published())).sentences
    assert 0 < len(sentences) <= 5
    assert [text for text in sentences if re.search(r"\. |p [=<]", text)] == []


def test_the_summary_and_the_verdict_begin_with_the_matrix(tmp_path):
    publish(tmp_path, store.load(stored(tmp_path, on_releases())))
    first = (tmp_path / "summary.md").read_text().partition("\n## ")[0]
    assert first.index("| **generic** |") < first.index("Negative strides")
    assert "| ⚠️ 25 of 30, 5 errors | ✅ 2 of 2 |" in first
    verdict = json.loads((tmp_path / "verdict.json").read_text())
    (square,) = (
        x
        for x in verdict["matrix"]
        if (x["strategy"], x["backend"]) == ("generic", "iree-cuda-on-host")
        and (x["realistic"], x["among_releases"]) == (True, False)
    )
    assert (verdict["recommended"], square["passed"], square["wrong"]) == ("borders", 1, 1)


@pytest.fixture
def page(visit, tmp_path):
    flip = result("4_flip1_f32/generic/none/iree-cpu@3.12.0", "error")
    publish(tmp_path, store.load(stored(tmp_path, [*on_releases(), flip])))
    return visit(tmp_path)


def test_each_square_opens_as_many_cells_as_it_counts(page):
    squares = page.locator("a.square:visible").all()
    assert len(squares) == 8 + 20 + 3
    for square in squares[::3]:
        tested = re.search(r"(?: of |/)(\d+)", square.inner_text())[1]
        square.click()
        expect(page.locator("#shown")).to_contain_text(re.compile(f"^{tested} of "))
    page.locator("#grid a.chip").first.click()
    expect(page.locator("#detail dl")).to_contain_text("IREE release3.12.0")


def test_the_controls_change_the_rank_and_the_cells_and_back_undoes_that(page):
    squares = page.locator("#targets a.square:visible")
    page.select_option("#matrix [name=rank]", "other")
    expect(squares).to_have_text(["0 of 1 1 error"])
    expect(page.locator("#matrix [name=cells]")).to_have_value("all")
    page.reload()
    expect(squares).to_have_count(1)
    page.evaluate("history.back()")
    page.wait_for_function("document.querySelector('#matrix [name=rank]').value === '2d'")


@pytest.mark.firefox_too
def test_the_matrix_is_one_tab_stop_with_arrow_keys(page):
    grid = page.locator("#targets table:visible")
    expect(page.locator("#matrix a.square[tabindex='0']")).to_have_count(1)
    grid.locator("a").first.focus()
    for key in ("ArrowRight", "ArrowDown", "ArrowDown"):  # The last passes over an empty square.
        page.keyboard.press(key)
    expect(grid.locator("tr:has-text('borders') a").last).to_be_focused()
    grid.locator("tr").last.locator("a").first.press("ArrowDown")
    expect(page.locator(".releases a.square:visible").first).to_be_focused()
