"""Writes a stored run's index.html, summary.md, verdict.json and junit.xml."""

from pathlib import Path
from typing import Final

import jinja2

from padconform.findings import wording as finding_text
from padconform.report import payload, tally, wording
from padconform.report.answer import Answer
from padconform.report.junit import junit
from padconform.report.matrix import COMPARED
from padconform.report.reasons import Reasons
from padconform.report.verdict import verdict_json
from padconform.report.view import View
from padconform.runs import store
from padconform.runs.changes import Changes
from padconform.runs.folder import CHANGES, HISTORY, JUNIT, PAGE, SUMMARY, VERDICT, require_ours
from padconform.runs.history import Night
from padconform.runs.run import SuiteRun
from padconform.support import markup
from padconform.support.files import replace_file
from padconform.support.text import count, printable
from padconform.support.versions import release_ranges


def _printable_value(value: object) -> object:
    """Make a plain string printable. Markup, such as the page's JSON, has been cleaned already."""
    return printable(value) if type(value) is str else value


_TEMPLATES: Final = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=jinja2.select_autoescape(["html.jinja"]),
    finalize=_printable_value,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    undefined=jinja2.StrictUndefined,
)
_TEMPLATES.filters |= {
    **markup.FILTERS,
    "of": count,
    "totals": tally.totals,
    "coverage": tally.coverage,
    "ordered": tally.ordered,
    "in_words": tally.in_words,
    "n": "{:,}".format,
}
_TEMPLATES.globals |= {
    "wording": wording,
    "finding_text": finding_text,
    "compared": COMPARED,
    "release_ranges": release_ranges,
}
_TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def publish(folder: Path, run: SuiteRun) -> None:
    """Write a run's page, summary, JUnit file and verdict to `folder`.

    Benchmarks, proofs, a diff with an older run and nightly history are shown if stored there.
    The page has a card for each fault. A known fault (a `finding`) may bring its issue's text.
    """
    require_ours(folder)
    proofs = store.load_proofs(folder)
    view = View(
        run,
        store.load_costs(folder),
        store.read_optional(folder / CHANGES, Changes),
        store.read_optional(folder / HISTORY, list[Night]),
        proofs and proofs.holding_for(run.header),
        folder,
    )
    index, chunks = payload.build(view)
    issues = {card.anchor: view.issue_text(card.finding) for card in view.cards if card.finding}
    chunks |= {anchor: payload.packed(text) for anchor, text in issues.items() if text}
    for name in (PAGE, SUMMARY):
        replace_file(folder / name, render(name, view, index=index, chunks=chunks).encode())
    replace_file(folder / JUNIT, junit(run))
    store.write_json(folder / VERDICT, verdict_json(view.conclusion))


def render(template: str, view: View, **further: object) -> str:
    return _TEMPLATES.get_template(f"{template}.jinja").render(
        view=view,
        conclusion=view.conclusion,
        answer=Answer(view.conclusion),
        reasons=Reasons(view.conclusion),
        header=view.run.header,
        legend=tally.LEGEND,
        **further,
    )
