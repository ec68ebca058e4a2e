"""The size and speed of a run's page, and of one with up to ten times its cells.

Usage: python benchmarks/page.py RUN_FOLDER
"""

import shutil
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from padconform.report.publish import publish
from padconform.runs import store
from padconform.runs.folder import PAGE
from padconform.runs.run import SuiteRun
from padconform.values.errors import InputError

LOADS = 5
FIGURES = ("MB", "s to write", "s until usable", "s to filter and open a cell")
#: None means the browser that Playwright installed.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")


def multiplied(run: SuiteRun, times: int) -> SuiteRun:
    """Copies of each cell under other first sizes, so that each copy is a case of its own."""
    larger = SuiteRun(run.header)
    for result in run.results.values():
        first, *rest = result.case.shape
        for copy in range(times):
            try:
                moved = replace(
                    result, case=replace(result.case, shape=(first + 100 * copy, *rest))
                )
            except InputError:  # It would pass the limit on elements.
                break
            larger.results[moved.cell.id] = replace(moved, id=moved.cell.id)
            if result.cell.program in run.ir:
                larger.ir[moved.cell.program] = run.ir[result.cell.program]
    return larger


def measure(browser: Browser, run: SuiteRun, folder: Path) -> list[float]:
    began = time.perf_counter()
    publish(folder, run)
    written = time.perf_counter() - began
    loads, clicks = [], []
    for _ in range(LOADS):
        page = browser.new_page()
        began = time.perf_counter()
        page.goto((folder / PAGE).as_uri())
        page.wait_for_selector("body[data-ready]")
        loads.append(time.perf_counter() - began)
        began = time.perf_counter()
        page.select_option("[name=status]", "failing")
        page.click("#grid .chip")
        page.wait_for_selector("#detail[open]")
        clicks.append(time.perf_counter() - began)
        page.close()
    figures = [(folder / PAGE).stat().st_size / 1e6, written, median(loads), median(clicks)]
    listed = ", ".join(f"{value:.2f} {name}" for value, name in zip(figures, FIGURES, strict=True))
    print(f"{len(run.results):,} cells: {listed}", flush=True)
    return figures


if __name__ == "__main__":
    stored = store.load(Path(sys.argv[1]))
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        chromium = playwright.chromium.launch(executable_path=CHROMIUM)
        one, ten = (
            measure(chromium, each, Path(tempfile.mkdtemp(dir=scratch)))
            for each in (stored, multiplied(stored, 10))
        )
    print("ratios:", ", ".join(f"{b / a:.1f}" for a, b in zip(one, ten, strict=True)))
