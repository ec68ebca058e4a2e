"""Publishes a run's report: python docs/publish.py reports/latest

It writes reports/conformance.md, the README's matrix and answer, and docs/report.png.
"""

import re
import shutil
import sys
from pathlib import Path
from typing import Final

from playwright.sync_api import sync_playwright

from padconform.report.publish import publish, render
from padconform.report.view import View
from padconform.runs import store
from padconform.runs.folder import BENCH, PAGE, PROOFS, SUMMARY

ROOT: Final = Path(__file__).resolve().parent.parent
GENERATED: Final = re.compile(r"(?s)(?<=writes from here -->\n).*?(?=<!-- to here -->)")
#: None means the browser that Playwright installed.
CHROMIUM: Final = shutil.which("chromium-headless-shell") or shutil.which("chromium")


def main(folder: Path) -> None:
    if folder.parent != ROOT / "reports":
        sys.exit("The run's folder must be in reports/, or its links to findings would be wrong.")
    if lacking := [name for name in (BENCH, PROOFS) if not (folder / name).exists()]:
        sys.exit(f"The run has no {lacking[0]}, so the summary would lose a section.")
    run, readme = store.load(folder), ROOT / "README.md"
    publish(folder, run)
    summary = (folder / SUMMARY).read_text().replace("(../findings/", "(findings/")
    (ROOT / "reports" / "conformance.md").write_text(summary)
    opening = render("opening.md", View(run, store.load_costs(folder)))
    readme.write_text(GENERATED.sub(lambda _: f"\n{opening}\n", readme.read_text()))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto((folder / PAGE).as_uri())
        page.wait_for_selector("body[data-ready]")
        page.screenshot(path=ROOT / "docs" / "report.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
