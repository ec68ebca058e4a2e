"""Formats a run as JUnit XML. As in pytest, a failure that a known fault explains is a skip."""

from xml.etree import ElementTree

from padconform.report.text import describe
from padconform.runs.run import SuiteRun
from padconform.runs.standing import standing
from padconform.runs.wording import clauses
from padconform.support.text import printable
from padconform.values.verdict import Outcome


def junit(run: SuiteRun) -> bytes:
    suite = ElementTree.Element("testsuite", name="padconform", timestamp=run.header.started)
    for result in run.results.values():
        case = ElementTree.SubElement(
            suite,
            "testcase",
            classname=printable(f"{result.strategy}.{result.backend}"),
            name=printable(result.id),
            time=str(result.seconds),
        )
        if result.fails_run:
            # `signature` sums up the error. `listed` is the outcome in the list of expected
            # failures. `fixed` and `unshown` name a known fault that this test should have shown.
            message = printable(
                result.signature
                or (result.listed and f"listed as {result.listed}, but ended as {result.outcome}")
                or f"the known fault {result.fixed or result.unshown} no longer shows"
            )
            ElementTree.SubElement(case, "failure", message=message).text = describe(result)
        elif result.outcome is not Outcome.PASS:
            message = f"known finding {result.finding}" if result.finding else result.outcome.value
            ElementTree.SubElement(case, "skipped", message=message).text = describe(result)
    # A problem of the run as a whole, such as being unfinished, becomes a test with an error.
    for problem in map(printable, clauses(standing(run).problems)):
        case = ElementTree.SubElement(suite, "testcase", classname="run", name=problem)
        ElementTree.SubElement(case, "error", message=problem)
    for name, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(name, str(len(suite.findall(f"*/{tag}"))))
    suite.set("tests", str(len(suite)))
    root = ElementTree.Element("testsuites")
    root.append(suite)
    document: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return document
