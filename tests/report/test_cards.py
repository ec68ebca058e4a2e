"""What the page says of faults, and of a run that is red or partial."""

import shutil
from dataclasses import replace

import pytest
from helpers import concluded, result, stored
from playwright.sync_api import expect

from padconform.judge.compare import compare_outputs
from padconform.report.publish import publish
from padconform.runs import store
from padconform.runs.changes import Change, compare
from padconform.runs.run import Statement
from padconform.values.tensors import Output

GATHER = "fault-iree-cpu-reads-slice-as-contiguous"
CELL = "1x4_pad2.0_f32/gather/none/mlir-cpu"


def test_the_lines_that_fix_a_model_can_be_copied(visit, tmp_path):
    lines = ["from padconform import rewrite", "program = rewrite.torch_program(program)  # <a>"]
    run = store.load(stored(tmp_path, [result(CELL)], answer=[Statement("It passes so:", lines)]))
    publish(tmp_path, run)
    page = visit(tmp_path, permissions=["clipboard-read", "clipboard-write"])
    page.click("pre[data-copy] + button")
    expect(page.locator("pre[data-copy] + button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == lines


def test_a_picture_marks_just_what_differs_in_the_input_that_it_shows(visit, runner, tmp_path):
    passed = result(CELL)
    (check,) = runner.source.checks(passed.case)
    outputs = [array.copy() for array in check.expected]
    outputs[0][0, 0] = outputs[1][0, 4] = 99
    answer = [Output(array.shape, "f32", array.tobytes()) for array in outputs]
    picture = compare_outputs(passed.case, check, answer, at_length=True).picture
    publish(tmp_path, store.load(stored(tmp_path, [result(CELL, "mismatch", picture=picture)])))
    crossed = visit(tmp_path, f"cell={CELL}").locator("td.crossed")
    assert crossed.evaluate_all("all => all.map((td) => td.dataset.at)") == ["0 0"]


def test_a_card_of_a_copied_page_has_its_pass_source_hardware_and_issue(visit, sampled, tmp_path):
    shutil.copy(sampled / "index.html", tmp_path)
    page = visit(tmp_path, f"section={GATHER}")
    card = page.locator(f"#{GATHER}")
    for text in (
        "ConvertToLLVMPass",
        "LLVMCPUVirtualVectorLowering.cpp",
        "No GPU is needed",
        "Bug.",
    ):
        expect(card.locator("dl")).to_contain_text(text)
    card.get_by_role("button", name="Show issue.md").click()
    expect(card.locator("pre").last).to_contain_text("## To reproduce")
    expect(page.locator("#fault-iree-cuda-empty-grid")).to_contain_text("A GPU is needed.")
    expect(page.locator("#fault-iree-reversing-map")).to_contain_text("in pass ")
    assert page.locator("a[href]:not([href^='#'], [href^='https:'])").count() == 0


def test_a_red_night_leads_to_its_regressions_first(visit, red_night):
    page = visit(red_night)
    assert page.title().startswith("Red: 2026-03-04 02:00")
    page.click("text=Start here.")
    expect(page.locator(".fault[open]")).to_contain_text("killed by SIGSEGV")
    expect(page.locator("#fix-first li").first).to_contain_text("killed by SIGSEGV")


def test_a_partial_run_ranks_no_fault_and_has_no_cell_that_went(visit, partial):
    page = visit(partial)
    assert page.title().startswith("Partial: full")
    expect(page.locator("#fix-first")).to_have_count(0)
    expect(page.locator("#faults")).not_to_contain_text("what users meet")
    old = concluded([result(CELL), result(CELL.replace("1x4", "1x5"))]).run
    for finished in (True, False):
        new = concluded([result(CELL)], finished=finished).run
        assert compare(old, new).count(Change.WENT) == finished


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    quoting = replace(result(CELL, "error", "compile"), message='no op name = "onnx.Pad" here')
    others = [
        result(CELL.replace("gather", "generic"), "accepted"),
        result(CELL.replace("gather", "borders"), "skipped"),
        result(CELL.replace("none", "tile")),
    ]
    folder = tmp_path_factory.mktemp("small")
    publish(folder, store.load(stored(folder, [quoting, *others])))
    return folder


def test_search_finds_the_words_that_the_page_shows_and_phrases_with_quotes(visit, small):
    page = visit(small)
    for text in ("wrong", "skipped", '"name = "onnx.Pad" here"', '"onnx.Pad"', 'op "= "onnx.Pad""'):
        page.fill("[name=q]", "nothing at all")
        expect(page.locator("#shown")).to_have_text("0 of 4 cells")
        page.fill("[name=q]", text)
        expect(page.locator("#shown")).to_have_text("1 of 4 cells")


def test_the_ir_view_leads_to_scheduled_programs_and_names_the_command(visit, small):
    page = visit(small)
    page.click("#ir-more >> text=gather, tile")
    expect(page.locator("#ir-columns > div").first).to_contain_text("gather/tile/mlir-cpu --ir")


@pytest.mark.firefox_too
def test_the_focus_goes_to_the_cell_when_a_shared_dialog_closes(visit, small):
    page = visit(small, f"cell={CELL}")
    page.keyboard.press("Escape")
    expect(page.locator(f"#grid [data-cell='{CELL}']")).to_be_focused()


def test_on_a_phone_the_search_box_keeps_its_width_and_figures_stay_apart(visit, sampled):
    page = visit(sampled, "section=search", (390, 720))
    page.click("#menus summary")
    assert page.locator("[name=q]").bounding_box()["width"] > 250
    gaps = page.evaluate("""[...document.querySelectorAll("#targets a.square")]
      .filter((square) => square.checkVisibility())
      .map((square) => square.clientWidth - square.scrollWidth)""")
    assert min(gaps) >= 0
