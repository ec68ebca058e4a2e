from dataclasses import replace
from xml.etree import ElementTree

import pytest
from helpers import realistic, result, script, stored
from markdown_it import MarkdownIt
from playwright.sync_api import expect

from padconform.report.publish import publish
from padconform.runs import store

HOSTILE = "</script><img src=x onerror=alert(1)> | **bold** [a](b) `tick` ]]> \x1b[31m\x07"
WRONG = "2x4x5_pad2.0.0.0_f32/unreversed/none/mlir-cpu"


@pytest.fixture(scope="module")
def folder(tmp_path_factory, toolchain, runner, check):
    """A real mismatch, a real compiler that prints markup and bad bytes, and a planted pattern."""
    from padconform.cells.runner import Runner
    from padconform.cells.toolchain import Toolchain
    from padconform.cells.tools import Tools

    folder = tmp_path_factory.mktemp("report")
    (folder / "said").write_bytes(b"x.mlir:1:1: error: " + HOSTILE.encode() + b"\xff\xfe")
    compiler = script(folder / "compiler", f"cat {folder}/said; exit 1")
    with Toolchain(Tools(iree_compile=compiler), toolchain.frontend) as hostile:
        failure = check("1x3_pad1.0_f32/gather/none/iree-vmvx", Runner(hostile))
    planted = [
        result(
            f"1x5x{w}_pad{left}.0.2.0_f32/generic/none/iree-cpu", "error" if left == 1 else "pass"
        )
        for w in range(5, 10)
        for left in (0, 1, 2)
    ]
    real = [check(WRONG), check(WRONG.replace("unreversed", "gather"))]
    failure = replace(failure, name=HOSTILE, release=toolchain.environment.versions["iree"])
    run = store.load(stored(folder, [failure, *real, *planted]))
    run.ir = {each.cell.program: runner.source.lower(each.cell).ir for each in real}
    publish(folder, run)
    return folder


def test_a_compilers_text_stays_text_in_markdown_and_xml(folder):
    html = MarkdownIt("commonmark").enable("table").render((folder / "summary.md").read_text())
    assert "&lt;/script&gt;&lt;img src=x onerror=alert(N)&gt; | **bold** [a](b) `tick`" in html
    assert not any(text in html for text in ("<img", "<a ", "\x1b"))
    failures = [each.text for each in ElementTree.parse(folder / "junit.xml").iter("failure")]
    assert any("</script><img" in text and "\\x1b[31m\\x07\ufffd" in text for text in failures)


@pytest.fixture
def page(visit, folder):
    return visit(folder)


def test_filters_narrow_the_cells_and_a_link_restores_them(page):
    expect(page.locator("#shown")).to_contain_text("18 of 18 cells")
    page.select_option("[name=backend]", "iree-cpu")
    page.select_option("[name=status]", "failing")
    expect(page.locator("#shown")).to_contain_text("5 of 18 cells")
    expect(page.locator("#patterns")).to_contain_text("Only when a horizontal pad is 1")
    address = page.url
    page.goto("about:blank")
    page.goto(address)
    expect(page.locator("[name=backend]")).to_have_value("iree-cpu")
    expect(page.locator("#grid tbody tr")).to_have_count(5)
    page.click("text=Breakdown by each axis")
    page.click("button[type=reset]")
    expect(page.locator("#breakdowns")).to_contain_text("a horizontal pad is 1")


@pytest.mark.firefox_too
def test_the_keyboard_leads_from_the_matrix_to_a_wrong_elements_source(page):
    page.click("text=Other targets: mlir-cpu")
    page.locator("#matrix a.square.wrong").press("Enter")
    expect(page.locator("#shown")).to_contain_text("1 of 18 cells")
    page.locator("#grid .chip.wrong").press("Enter")
    dialog = page.locator("#detail")
    for text in ("not reversed", f"padconform check {WRONG}", "tensor.insert_slice"):
        expect(dialog).to_contain_text(text)
    expect(dialog.locator("td.crossed")).to_have_count(8)
    expect(dialog.locator("td.top.left")).to_have_count(3)
    dialog.locator(".pictures").press("ArrowRight")
    expect(page.locator("#readout")).to_have_text(
        "Output [0, 0, 1]: expected 2 from input [0, 0, 1]; found 3 from input [0, 0, 2]."
    )
    page.reload()
    expect(dialog).to_contain_text("not reversed")
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()


def test_a_cell_links_to_its_cases_ir_under_each_strategy(page):
    page.click("#faults summary:has-text('not reversed')")
    page.locator("#faults").get_by_role("link", name=WRONG, exact=True).click()
    page.click("text=This case's IR under each strategy")
    expect(page.locator("#ir-columns pre")).to_have_count(2)
    expect(page.locator("#ir-columns")).to_contain_text("linalg.generic")


@pytest.mark.firefox_too
def test_a_compilers_text_and_a_cases_name_stay_text_on_the_page(page):
    page.fill("[name=q]", "onerror")
    expect(page.locator("#grid tbody")).to_contain_text("</script><img src=x")
    page.click("#grid .chip")
    expect(page.locator("#message")).to_contain_text("]]> \\x1b[31m\\x07\ufffd")
    expect(page.locator("img")).to_have_count(0)


def test_a_swipe_over_a_picture_leaves_its_readout_and_a_tap_moves_it(visit, folder):
    page = visit(folder, f"cell={WRONG}", (390, 720), has_touch=True)
    readout, other = page.locator("#readout"), page.locator(".picture td[data-at='1 3']").first
    expect(readout).to_be_in_viewport(ratio=1)
    expect(page.locator("figcaption")).to_contain_text("the input shape 2x4x5")
    for event in ("pointerover", "pointerenter", "pointermove"):
        other.dispatch_event(event, {"pointerType": "touch"})
    expect(readout).to_contain_text("Output [0, 0, 0]")
    other.tap()
    expect(readout).to_contain_text("Output [0, 1, 3]")


def test_the_ir_and_the_command_can_be_copied(visit, folder):
    page = visit(folder, f"cell={WRONG}", permissions=["clipboard-read", "clipboard-write"])
    for what, text in (("the IR", "tensor.insert_slice"), ("the command", f"check {WRONG}")):
        button = page.locator(f"#detail button[title='Copy {what}']")
        button.click()
        expect(button).to_have_text("Copied")
        assert text in page.evaluate("navigator.clipboard.readText()")
    expect(button).to_have_text("Copy")


@pytest.mark.firefox_too
def test_a_focused_button_is_never_under_the_dialogs_title(visit, folder):
    page = visit(folder, f"cell={WRONG}", (390, 500))
    button, title = page.locator("#detail .copy").first, page.locator("#detail .row").first
    button.evaluate("(it) => it.closest('dialog').scrollTop += it.getBoundingClientRect().top - 20")
    button.focus()
    assert button.bounding_box()["y"] >= title.bounding_box()["y"] + title.bounding_box()["height"]


def test_on_a_phone_a_picture_shows_its_wrong_element_and_its_readout(visit, tmp_path, check):
    wide = check("1x12x10_pad0.2.0.0_f32/unreversed/none/mlir-cpu")
    publish(tmp_path, store.load(stored(tmp_path, [wide])))
    page = visit(tmp_path, f"cell={wide.id}", (390, 720))
    expect(page.locator("td.pointed").first).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#sideways")).to_be_visible()
    page.locator("td.crossed").last.click()
    expect(page.locator("#readout")).to_contain_text("Output [0, 11, 11]")
    expect(page.locator("#readout")).to_be_in_viewport(ratio=1)


def test_a_cell_links_to_the_same_case_under_another_strategy(visit, folder):
    page = visit(folder, f"cell={WRONG}")
    expect(page.locator("#detail .alarm")).to_contain_text("no known fault accounts for it")
    page.click("#detail a.chip:text-is('gather')")
    expect(page.locator("#outcome")).to_contain_text("bit for bit on the input shape 2x4x5")


def test_a_run_of_the_rewrite_alone_gets_its_report(tmp_path):
    publish(tmp_path, store.load(stored(tmp_path, realistic({"rewritten": "ppp"}))))
    assert "recommends no lowering" in (tmp_path / "summary.md").read_text()
