import shutil
from dataclasses import replace
from datetime import date, timedelta
from functools import cache

import msgspec
import pytest
from helpers import need, published, result, stored
from playwright.sync_api import sync_playwright

from padconform.cells.environment import Environment
from padconform.report.publish import publish
from padconform.runs import store
from padconform.runs.costs import Cost, Costs, Spread
from padconform.runs.folder import BENCH, PROOFS
from padconform.runs.nightly import TONIGHT, store_night
from padconform.runs.proofs import Claim, Proof, Proofs, ProofStatus
from padconform.values.result import Role

#: Playwright drives a stock Firefox through WebDriver BiDi, which it calls a channel.
#: Chromium's headless shell opens a page in less than half the time that Chromium takes.
BROWSERS = {
    "chromium": (
        ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
        None,
    ),
    "firefox": (["firefox-esr", "firefox"], "moz-firefox"),
}
FEWER_PROCESSES = {"dom.ipc.processPrelaunch.enabled": False, "dom.ipc.keepProcessesAlive.file": 1}


def pytest_generate_tests(metafunc):
    """Layout, focus and history differ between browsers. What a script computes does not."""
    if "browser" in metafunc.fixturenames:
        names = BROWSERS if metafunc.definition.get_closest_marker("firefox_too") else ["chromium"]
        metafunc.parametrize("browser", names, indirect=True)


@pytest.fixture(scope="session")
def launch():
    """Starts each browser once."""

    @cache
    def launched(name):
        (programs, channel), kind = BROWSERS[name], getattr(playwright, name)
        found = next(filter(None, map(shutil.which, programs)), None)
        need(found or shutil.which(kind.executable_path), f"{name} on PATH, or Playwright's")
        return kind.launch(
            executable_path=found, channel=found and channel, firefox_user_prefs=FEWER_PROCESSES
        )

    with sync_playwright() as playwright:
        yield launched


@pytest.fixture
def browser(request, launch):
    return launch(request.param)


@pytest.fixture
def visit(browser):
    """Opens a report. Fails the test on a console error, a dialog, or any other request."""
    contexts, trouble = [], []

    def opened(folder, fragment="", size=(1280, 800), **options):
        address = (folder / "index.html").as_uri()
        contexts.append(
            browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        )
        page, own = contexts[-1].new_page(), (address, "data:", "blob:")
        page.on("console", lambda said: said.type == "error" and trouble.append(said.text))
        page.on("pageerror", lambda error: trouble.append(str(error)))
        page.on("dialog", lambda dialog: trouble.append(dialog.message))
        page.on("request", lambda sent: sent.url.startswith(own) or trouble.append(sent.url))
        page.goto(f"{address}#{fragment}" if fragment else address)
        page.wait_for_selector("body[data-ready]")
        return page

    yield opened
    for context in contexts:
        context.close()
    assert trouble == []


@pytest.fixture(scope="session")
def full(tmp_path_factory):
    """The published run."""
    publish(folder := tmp_path_factory.mktemp("full"), published())
    return folder


def _add_costs_and_a_proof(folder, run):
    layer, spread = {"layer": "stem", "case": "1x3x64x64_pad3.3.3.3_f32"}, Spread(1.5, 2, 2.5)
    figures = dict.fromkeys(("ops", "dispatches", "compile_seconds", "run_seconds"), 64)
    rows = [
        Cost(**layer, strategy="generic", **figures, over_eager=spread, over_copy=spread),
        Cost(**layer, strategy="affine-map", failure="error at compile: no tiling"),
    ]
    costs = Costs(
        versions=run.header.versions,
        backend="iree-cpu",
        threads=1,
        rounds=15,
        command="",
        rows=rows,
    )
    store.write_json(folder / BENCH, costs)
    proved = dict.fromkeys(Claim, ProofStatus.PROVED)
    proof = Proof(strategy="borders", pad=(1, 1), counterexample=None, **proved)
    made_by = {key: getattr(run.header, key) for key in Environment.__struct_fields__}
    store.write_json(folder / PROOFS, Proofs(**made_by, command="prove", proofs=[proof]))


@pytest.fixture(scope="session")
def sampled(tmp_path_factory):
    """The published run with a tenth of its cases, each fault's example, and one cell's log.

    A browser opens it in a fraction of the time that the whole takes.
    """
    folder, run = tmp_path_factory.mktemp("sampled"), published()
    cases = sorted({cell.partition("/")[0] for cell in run.results})
    kept = {*cases[::10], "1x2_pad0.1_f32", "1x3x2_pad1.0.0.2_f32"}
    run.results = {
        cell: result
        for cell, result in run.results.items()
        if cell.partition("/")[0] in kept or result.role is Role.WITNESS
    }
    crash = next(result for result in run.results.values() if result.outcome == "crash")
    run.results[crash.id] = replace(crash, log="Segmentation fault\n  (core dumped)")
    run.header = msgspec.structs.replace(run.header, planned=len(run.results))
    store.save(folder, run)
    _add_costs_and_a_proof(folder, run)
    publish(folder, run)
    return folder


@pytest.fixture(scope="session")
def long_history(tmp_path_factory):
    """Forty nights. A cell is broken on every odd one, and the last has a new build of IREE."""
    folder, cell = tmp_path_factory.mktemp("history"), "1x9_pad1.1_f32/gather/none/iree-cpu"
    for day in range(1, 41):
        header = {"started": f"{date(2026, 3, 1) + timedelta(day)}T02:00:00+00:00"}
        header["compiler_build"] = "new" if day == 40 else "old"
        source = stored(folder / str(day), [result(cell, "crash" if day % 2 else "pass")], **header)
        store_night(folder / "nights", source, [], publish if day == 40 else lambda *_: None)
    return folder / "nights" / TONIGHT


@pytest.fixture(scope="session")
def red_night(tmp_path_factory):
    """The last of four nights, on which 0, 4, 0 and 23 of 60 cells crashed, one flakily."""
    folder = tmp_path_factory.mktemp("nights")
    ids = [f"1x{width}_pad1.1_f32/gather/none/iree-cpu" for width in range(10, 70)]
    for day, crashes in enumerate((0, 4, 0, 23), 1):
        cells = [result(each, "crash", "compile", "killed by SIGSEGV") for each in ids[:crashes]]
        cells += map(result, ids[crashes:])
        cells[0] = replace(cells[0], flaky=bool(crashes))
        source = stored(folder / str(day), cells, started=f"2026-03-0{day}T02:00:00+00:00")
        store_night(folder / "nights", source, [], publish)
    return folder / "nights" / TONIGHT


def _part_of_the_record(folder, keep, **header):
    run = published()
    run.results = {each.id: each for each in list(filter(keep, run.results.values()))[::40]}
    run.header = msgspec.structs.replace(run.header, **{"planned": len(run.results)} | header)
    publish(folder, run)
    return folder


@pytest.fixture(scope="session")
def partial(tmp_path_factory):
    return _part_of_the_record(
        tmp_path_factory.mktemp("partial"), None, finished=False, planned=999
    )


@pytest.fixture(scope="session")
def skipped(tmp_path_factory):
    return _part_of_the_record(tmp_path_factory.mktemp("skipped"), lambda r: r.outcome == "skipped")
