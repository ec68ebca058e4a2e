"""Finding one's way round the page of the published run, and of a red night."""

import re

import pytest
from helpers import wait_for
from playwright.sync_api import expect

from padconform.runs import store

AT_A_FAULT = "() => location.hash.includes('section=fault-') && document.body?.dataset.ready === ''"
OPEN_PANELS = "document.querySelectorAll('.fault[open], #reasons[open]').length"
TOP_OF_LINK = """[...document.querySelectorAll(".fault[open]")].at(-1).querySelector("dd a[rel]")
  .getBoundingClientRect().top"""


def scroll(page):
    return page.evaluate("Math.round(scrollY)")


def shows(page, cells):
    expect(page.locator("#shown")).to_have_text(re.compile(f"^{cells} of "))


def test_one_back_undoes_each_step_with_its_scroll_position(visit, sampled):
    page, trail = visit(sampled), []

    def view():
        return page.url, scroll(page), page.inner_text("#shown"), page.is_visible("#detail")

    def step(target, act=lambda target: target.click()):
        if not page.is_visible("#detail"):
            target.scroll_into_view_if_needed()
        trail.append(view())
        act(target)
        expect(page).not_to_have_url(trail[-1][0])
        page.wait_for_timeout(150)

    step(page.locator("[name=cells]"), lambda menu: menu.select_option("all"))
    step(page.locator("#targets a.square:visible").first)
    step(page.locator("[name=dtype]"), lambda menu: menu.select_option("f32"))
    step(page.locator("[name=q]"), lambda box: box.press_sequentially("pad1", delay=30))
    step(page.locator("#grid a.chip").last)
    step(page.locator("#detail button:text-is('Close')"))
    assert len({each[1] for each in trail}) >= 3
    for before in reversed(trail):
        page.go_back()
        wait_for(lambda before=before: view() == before, seconds=10)


def test_links_do_not_bring_back_what_was_cleared(visit, sampled):
    page = visit(sampled, "strategy=generic&dtype=f32&ir=1x2_pad0.1_f32")
    page.click("button[type=reset]")
    page.fill("#ir-case", "1x3x2_pad1.0.0.2_f32")
    page.press("#ir-case", "Tab")
    expect(page).to_have_url(re.compile("ir=1x3x2"))
    page.locator("#grid a.chip").first.click()
    expect(page.locator("#detail")).to_be_visible()
    assert not re.search("strategy=|dtype=|ir=1x2_", page.url)


def test_a_chip_of_the_ir_comparison_opens_its_cells_whatever_was_filtered(visit, sampled):
    page = visit(sampled, "strategy=generic")
    chip = page.locator("#ir-columns h3:has-text('borders') a.chip").first
    cells = chip.inner_text()
    chip.click()
    shows(page, cells)


def test_each_chip_of_a_breakdown_opens_as_many_cells_as_it_shows(visit, sampled):
    page = visit(sampled, "trait=dynamic&status=wrong")
    page.click("#breakdown-panel summary")
    chips = page.locator("#breakdowns a.chip")
    expect(chips.first).to_be_visible()
    links = chips.evaluate_all("all => all.map((a) => [a.href, a.textContent])")
    assert sum("%2C" in address for address, _ in links) >= 5
    for address, cells in links:
        page.goto(address)
        shows(page, cells)


@pytest.mark.parametrize(
    ("fragment", "where", "said"),
    [
        ("cell=9x9_pad1.1_f32/mine/none/iree-cpu", "#detail", "This run has no such cell"),
        ("strategy=mine", "#linked", 'no cell with strategy "mine"'),
        ("name=mine", "#linked", 'no cell for "mine"'),
        ("ir=mine", "#ir-columns", "no such case"),
    ],
)
def test_a_link_to_what_this_run_lacks_says_so(visit, red_night, fragment, where, said):
    expect(visit(red_night, fragment).locator(where)).to_contain_text(said)


def test_a_section_link_moves_the_focus_and_the_address_and_the_header_stays(visit, sampled):
    page = visit(sampled, "dtype=f16")
    page.press("nav a:text-is('Faults')", "Enter")
    expect(page.locator("#faults h2")).to_be_focused()
    expect(page).to_have_url(re.compile("dtype=f16&section=faults$"))
    expect(page.locator("#faults")).to_contain_text("To fix first")
    expect(page.locator("#faults summary").nth(3)).to_be_in_viewport()
    expect(page.locator("nav")).to_be_in_viewport(ratio=1)
    page.press("nav a:text-is('Search')", "Enter")
    expect(page.locator("[name=q]")).to_be_focused()


def test_an_open_fault_can_be_linked_to(visit, sampled):
    page = visit(sampled)
    page.locator(".fault summary").nth(20).click()
    fault = visit(sampled, page.url.partition("#")[2]).locator(".fault").nth(20)
    expect(fault.locator("dl")).to_be_in_viewport()


def test_more_rows_take_the_focus_and_survive_a_reload(visit, sampled):
    page = visit(sampled)
    page.press("#more", "Enter")
    rows = page.locator("#grid tbody tr")
    expect(rows.nth(40).locator("a").first).to_be_focused()
    page.reload()
    expect(rows).to_have_count(160)


def test_every_regression_can_be_reached_and_says_what_it_was(visit, red_night):
    page = visit(red_night)
    page.click("#changes >> text=Show all 23")
    shows(page, 23)
    expect(page.locator("[name=change]")).to_have_value("regressions")
    page.locator("#grid a.chip").first.click()
    expect(page.locator("#detail")).to_contain_text("baseline of 2026-03-03T02:00:00+00:00: pass")
    expect(page.locator("#outcome")).to_contain_text("It is flaky")


def test_search_covers_messages_and_the_titles_of_known_faults(visit, sampled):
    page, run = visit(sampled), store.load(sampled)
    titles = {each.id: each.title for each in run.header.findings}
    for word in ("SIGSEGV", "unrealized_conversion_cast", "depthwise"):
        found = sum(
            word.lower()
            in f"{r.id} {r.name} {r.message} {r.log} {r.finding} {titles.get(r.finding)}".lower()
            for r in run.results.values()
        )
        assert found
        page.fill("[name=q]", word)
        shows(page, f"{found:,}")


@pytest.mark.firefox_too
def test_a_dialog_opens_at_its_top_holds_the_page_still_and_closes_from_its_backdrop(
    visit, sampled
):
    page = visit(sampled, "outcome=mismatch&backend=iree-cpu", (390, 720))
    expect(page.locator("#shown")).to_be_in_viewport()
    dialog = page.locator("#detail")
    for chip in page.locator("#grid a.chip").all()[:2]:
        chip.click()
        expect(page.locator("#outcome")).to_be_in_viewport(ratio=1)
        expect(page.locator("#readout")).to_be_in_viewport(ratio=1)
        expect(dialog).to_contain_text("Known fault: ")
        behind = scroll(page)
        page.mouse.move(200, 400)
        page.mouse.wheel(0, 9000)
        wait_for(lambda: dialog.evaluate("(box) => box.scrollTop"), seconds=10)
        page.mouse.move(2, 2)
        page.mouse.wheel(0, 500)
        page.wait_for_timeout(150)
        assert scroll(page) == behind
        page.mouse.click(2, 2)
        expect(dialog).to_be_hidden()
        assert "cell=" not in page.url


def test_search_finds_what_a_tool_printed_and_shows_it_on_a_phone(visit, sampled):
    page = visit(sampled, "section=search", (390, 720))
    for text in ("Segmentation fault", '"fault (core dumped)"', "“segmentation fault”"):
        page.fill("[name=q]", '"fault segmentation"')
        shows(page, 0)
        expect(page.locator("#shown")).to_be_in_viewport()
        page.fill("[name=q]", text)
        shows(page, 1)
        expect(page.locator("#grid tbody tr").first).to_be_in_viewport()


def test_back_returns_to_each_of_two_searches(visit, sampled):
    page = visit(sampled, "section=search")
    for text in ("SIGSEGV", "depthwise"):
        page.fill("[name=q]", text)
        expect(page).to_have_url(re.compile(text))
    page.evaluate("history.back()")
    expect(page.locator("[name=q]")).to_have_value("SIGSEGV")


@pytest.mark.firefox_too
def test_a_reload_or_back_from_upstream_keeps_the_panels_and_the_place(visit, sampled):
    page = visit(sampled)
    page.click("#reasons > summary")
    page.locator(".fault summary").first.click()
    fault = page.locator(".fault:has(a[rel])").nth(9)
    fault.locator("summary").click()
    link = fault.locator("dd a[rel]").first
    link.scroll_into_view_if_needed()
    page.wait_for_timeout(300)
    before = page.evaluate(TOP_OF_LINK)

    def assert_all_is_as_it_was():
        # Firefox does not tell Playwright that it went back, so a locator would wait for ever.
        page.wait_for_function(AT_A_FAULT)
        assert page.evaluate(OPEN_PANELS) == 3
        wait_for(lambda: abs(page.evaluate(TOP_OF_LINK) - before) < 2, seconds=10)

    page.reload()
    assert_all_is_as_it_was()
    expect(link).to_have_attribute("href", re.compile("^https://github.com/"))
    # A local page stands for the thread, so that no request leaves this machine.
    link.evaluate("(a, there) => a.href = there", f"{page.url.partition('#')[0]}?upstream")
    expect(link).to_have_attribute("href", re.compile("^file:"))
    link.click()
    expect(page).to_have_url(re.compile("upstream$"))
    page.evaluate("history.back()")
    assert_all_is_as_it_was()


def test_back_returns_the_focus_to_the_link_that_was_followed(visit, sampled):
    page = visit(sampled)
    chip = page.locator("#targets a.square:visible").nth(5)
    chip.press("Enter")
    expect(page.locator("#cells h2")).to_be_focused()
    page.evaluate("history.back()")
    expect(chip).to_be_focused()


def test_a_square_lists_the_faults_of_its_cells(visit, sampled):
    page = visit(sampled)
    page.locator("#targets a.square.wrong:visible").first.click()
    expect(page.locator("#their-faults")).to_contain_text("gathers from a slice")
    expect(page.locator("#their-faults li").last).to_be_in_viewport()


def test_a_scheduled_cell_leads_to_its_own_ir_or_says_that_none_was_kept(visit, sampled):
    cell = "1x2_pad0.1_f32/gather/tile-pad/mlir-cpu"
    page = visit(sampled, f"cell={cell}")
    expect(page.locator("#case")).to_contain_text("a reflection pad, by 0 left and 1 right")
    for what in ("log", "IR"):
        expect(page.locator("#detail")).to_contain_text(f"This run kept no {what} of this cell")
    page.click("text=This case's IR under each strategy")
    expect(page.locator("#ir-case")).to_have_value(cell)
    expect(page.locator("#ir-columns h3").first).to_contain_text("gather, tile-pad")


def test_letting_go_of_a_selection_outside_the_dialog_leaves_it_open(visit, sampled):
    page = visit(sampled, "cell=1x2_pad0.1_f32/gather/tile-pad/mlir-cpu")
    page.hover("#case")
    page.mouse.down()
    page.mouse.move(2, 2)
    page.mouse.up()
    page.wait_for_timeout(150)
    expect(page.locator("#detail")).to_be_visible()
