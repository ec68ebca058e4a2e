"""What the recommendation would be without a fault of IREE that a flag avoids."""

from dataclasses import dataclass, replace

from padconform.findings.finding import Finding
from padconform.report.comparison import evidence_of
from padconform.report.recommendation import Recommendation, Row, recommend
from padconform.runs.run import SuiteRun
from padconform.values.result import Outcome, Result


@dataclass(frozen=True)
class WhatIf:
    finding: Finding
    #: A strategy that is not ruled out, and its realistic cells that have the fault.
    row: Row
    cells: list[Result]
    #: With each cell that has the fault as a pass, unless it fails otherwise with the flags.
    then: Recommendation

    @property
    def why(self) -> str:
        """What then decides for or against this strategy."""
        name, row = self.row.strategy, self.then.row_of(self.row.strategy)
        left = [f"{name} would then fail {len(row.failed) or 'none'}."] if row else []
        if self.then.strategy == name:
            return " ".join(left)
        about_it = (each for each in self.then.reasons if name in each.replace(",", " ").split())
        return " ".join([*left, *about_it])


def what_ifs(run: SuiteRun, advice: Recommendation) -> list[WhatIf]:
    found = []
    for finding in run.header.findings:
        met = [
            (row, cells)
            for row in advice.rows
            if row.strategy not in advice.ruled_out
            and (cells := [x for x in row.failed.cells if x.finding == finding.id and x.with_flags])
        ]
        if met:
            then = recommend(evidence_of(_without(finding, x) for x in run.results.values()))
            found += [WhatIf(finding, row, cells, then) for row, cells in met]
    return found


def _without(finding: Finding, cell: Result) -> Result:
    """Where the flags do not get round the fault, the cell has the benefit of the doubt."""
    if cell.finding != finding.id or cell.with_flags is None:
        return cell
    uncovers_another = cell.with_flags.failed and cell.with_flags is not cell.outcome
    return replace(cell, outcome=cell.with_flags if uncovers_another else Outcome.PASS)
