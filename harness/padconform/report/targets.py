"""The realistic pads apart for each kind of target, since a stand-in is weaker evidence."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from padconform.execute.device import Unreal, not_real
from padconform.report.comparison import Figure
from padconform.report.recommendation import Row
from padconform.runs.run import SuiteRun

REAL: Final = "real hardware"
_KINDS: Final = {
    None: REAL,
    Unreal.SOFTWARE: "software drivers",
    Unreal.EMULATED: "emulators",
    Unreal.STAND_IN: "stand-ins",
}


@dataclass(frozen=True)
class OnTargets:
    """One strategy's realistic cells on one kind of target."""

    ran: int
    failed: Figure
    silent: Figure


def kinds_of(run: SuiteRun) -> dict[str, str]:
    """By the backend's name."""
    return {name: _KINDS[not_real(" ".join(x))] for name, x in run.header.devices.items() if x}


def by_target(run: SuiteRun, rows: Sequence[Row]) -> dict[str, dict[str, OnTargets]]:
    """By the kind of target, and then by strategy. It is empty if there is only one kind."""
    kinds = kinds_of(run)

    def on(kind: str, figure: Figure) -> Figure:
        cells = [cell for cell in figure.cells if kinds.get(cell.backend) == kind]
        return Figure(f"{figure.label}, on {kind}", cells)

    ran = Counter(kinds.get(cell.backend) for row in rows[:1] for cell in row.ran.cells)
    found = {
        kind: {
            x.strategy: OnTargets(ran[kind], on(kind, x.failed), on(kind, x.silent)) for x in rows
        }
        for kind in _KINDS.values()
        if ran[kind]
    }
    return found if len(found) > 1 else {}
