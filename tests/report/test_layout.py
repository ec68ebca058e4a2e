"""The page's plots, and how it fits its screen."""

import pytest
from playwright.sync_api import expect

CLIPPED = """() => [document.documentElement, ...document.querySelectorAll("main .scroll")]
  .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.outerHTML.slice(0, 150))"""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
BEFORE_A_BREAK = """() => [...document.querySelectorAll(".id, pre.wrap:not(#message, .message)")]
.flatMap((id) => {
  const letters = [...id.childNodes].flatMap((node) => [...node.textContent].map((letter, at) => {
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    return { letter, top: range.getBoundingClientRect().top };
  }));
  return letters.filter(({ top }, at) => letters[at + 1]?.top > top).map(({ letter }) => letter);
})"""


@pytest.mark.firefox_too
def test_nothing_is_clipped_at_any_width_even_in_a_wide_font(visit, sampled):
    assert_nothing_is_clipped(visit(sampled))


@pytest.mark.parametrize("kind", ["red_night", "long_history", "partial", "skipped"])
def test_nothing_is_clipped_in_a_run_of_an_unusual_kind(visit, request, kind):
    assert_nothing_is_clipped(visit(request.getfixturevalue(kind)))


def assert_nothing_is_clipped(page):
    expect(page.locator("#verdict")).to_contain_text("reflection pad")
    page.add_style_tag(content="body { font-family: 'DejaVu Sans', Verdana; letter-spacing: .3px }")
    page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    for width in (1300, 1280, 1100, 390, 360):
        page.set_viewport_size({"width": width, "height": 720})
        page.evaluate(NEXT_FRAME)
        assert (width, page.evaluate(CLIPPED)) == (width, [])


def test_on_a_phone_an_id_breaks_only_between_its_parts(visit, sampled):
    page = visit(sampled)
    page.set_viewport_size({"width": 360, "height": 720})
    page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    page.locator("a.id").last.click()
    expect(page.locator("#detail-title")).to_be_visible()
    before_a_break = set(page.evaluate(BEFORE_A_BREAK))
    assert before_a_break
    assert before_a_break <= set("_/- ")


@pytest.mark.firefox_too
def test_the_records_first_screen_has_the_matrix_with_its_controls_and_legend(visit, full):
    page = visit(full)
    expect(page.locator("#answer")).to_be_in_viewport(ratio=1)
    expect(page.locator(".releases .compared:visible").first).to_be_in_viewport(ratio=1)
    for size in ({"width": 1280, "height": 800}, {"width": 390, "height": 720}):
        page.set_viewport_size(size)
        for part in (
            "h1",
            "#matrix-controls",
            "#targets table:visible",
            "#targets .legend:visible",
        ):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator("#targets .compared th:visible")).to_contain_text(
        ["generic", "negative-stride"]
    )
    page.click("#reasons > summary")
    for text in ("Nothing unexpected", "Limits of this run"):
        expect(page.locator("#reasons").get_by_text(text)).to_be_visible()


def test_a_scrolled_list_keeps_its_headings(visit, sampled):
    page = visit(sampled, "backend=iree-cpu&rows=160")
    expect(page.locator("#shown")).to_be_in_viewport()
    page.locator("#grid tbody tr").nth(120).scroll_into_view_if_needed()
    expect(page.locator("#grid thead th").last).to_be_in_viewport(ratio=1)
    below = page.locator("#grid thead th").last.bounding_box()["y"]
    assert below >= page.locator("header").bounding_box()["height"] - 1


def test_the_nights_show_a_new_build_fixes_and_a_regression_once(visit, long_history, red_night):
    page = visit(long_history)
    expect(page.locator("#nights tbody tr")).to_have_count(30)
    expect(page.locator("#nights tbody tr:has-text('new build')")).to_contain_text("2026-04-10")
    page.click("#changes >> text=Show all 1")
    expect(page.locator("[name=change]")).to_have_value("fixes")
    page = visit(red_night)
    expect(page.locator(".alarm").first).to_contain_text(
        "23 of those unexpected failures regressed"
    )
    expect(page.locator("#nights tbody tr").first).to_contain_text("23 23 among the unexpected")


def test_the_trend_plots_what_needs_attention_with_dates_and_values(visit, red_night):
    nights = visit(red_night, forced_colors="active").locator(".night")
    said = [" ".join(text.split()) for text in nights.all_inner_texts()]
    assert said == [
        "2026-03-04 tonight, red 23",
        "2026-03-03 green 4",
        "2026-03-02 red 4",
        "2026-03-01 green none",
    ]
    tonight, earlier = nights.locator(".uncovered").all()
    ratio = tonight.bounding_box()["width"] / earlier.bounding_box()["width"]
    assert ratio == pytest.approx(23 / 4, rel=0.02)
    expect(tonight).to_have_css("background-color", "rgb(0, 0, 0)")


def test_the_cost_plot_says_what_it_left_out_and_what_its_columns_are(visit, sampled):
    cost = visit(sampled, forced_colors="active").locator("#cost")
    expect(cost.get_by_text("Not timed: error at compile: no tiling")).to_be_visible()
    expect(cost.locator("li:has-text('not measured')")).to_contain_text("borders")
    expect(cost.locator("li:has-text('not measured')")).to_contain_text("iree-importer")
    expect(cost).to_contain_text('"x copy" of a plain memory copy')
    expect(cost.locator(".bar")).to_have_css("background-color", "rgb(0, 0, 0)")


def test_the_theme_survives_a_reload(visit, red_night):
    page = visit(red_night, color_scheme="light")
    page.click("#theme")
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
