"""What came of a cell: what its attempt saw, and what was concluded from that later."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any

from padconform.values.case import Case
from padconform.values.cell import ON_DEVICE, ON_RELEASE, Cell
from padconform.values.verdict import Outcome, Verdict


class Blame(StrEnum):
    LOWERING = "lowering"
    SCHEDULE = "schedule"
    BACKEND = "backend"
    #: padconform itself, or the machine.
    HARNESS = "harness"


class Role(StrEnum):
    """Why a run has a cell."""

    SUITE = "suite"
    #: Only a finding asked for it. It was picked for failing.
    WITNESS = "witness"
    #: It was drawn from a seed given for this run, so it will not come back.
    REDRAWN = "redrawn"
    #: In the nights' baseline: a pass from before the baseline's own night.
    CARRIED = "carried"


class DeviceKind(StrEnum):
    """Whether a device is the hardware that its backend is for."""

    REAL = "real"
    #: This processor, where it runs what IREE generated for another.
    STAND_IN = "stand-in"
    #: A processor that qemu provides.
    EMULATED = "emulated"
    #: A GPU's driver that runs on the processor.
    SOFTWARE = "software"


def cell_fields(cell: Cell) -> dict[str, Any]:
    """Return the fields in which a result holds its cell."""
    return {"id": cell.id} | {item.name: getattr(cell, item.name) for item in fields(cell)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Observation(Verdict):
    """A verdict, with the cell that it is on and the place where that ran."""

    id: str
    case: Case
    strategy: str
    schedule: str
    backend: str
    #: The IREE release that it ran on. It is empty for a backend that does not use IREE.
    release: str = ""
    #: A `Signature` as text; empty unless the cell failed.
    signature: str = ""
    #: The op that torch-mlir handed to the strategy.
    op: str = ""
    #: Counts taken from the IR, such as its ops.
    facts: dict[str, int] = field(default_factory=dict)
    #: The name of what executed the program; empty if nothing could have.
    device: str = ""
    device_kind: DeviceKind = DeviceKind.REAL
    #: The processor that the code was generated for.
    arch: str = ""
    #: The backends that this one's file extends, nearest first. Their findings hold for it.
    extends: tuple[str, ...] = ()

    @property
    def cell(self) -> Cell:
        named = self.release if self.id.endswith(ON_RELEASE + self.release) else ""
        return Cell(self.case, self.strategy, self.schedule, self.backend, named)

    @property
    def backends(self) -> tuple[str, ...]:
        """Every name by which a finding or the record may know its backend."""
        return (self.backend.partition(ON_DEVICE)[0], *self.extends)


@dataclass(frozen=True, slots=True, kw_only=True)
class Result(Observation):
    """An observation, with what was concluded about it. It is one line of results.jsonl."""

    # From further attempts, each with one thing changed.
    blame: Blame | None = None
    #: Whether a second attempt ended otherwise.
    flaky: bool = False
    #: How the same IR fails under MLIR's JIT, where that is not how this cell fails.
    fault_in_ir: str = ""
    #: The signature of the same IR under MLIR's JIT, where that shows it to go out of bounds. How
    #: such a cell ends is chance, so a finding knows it by this.
    undefined: str = ""
    #: Whether it fails in the same way with a zero pad. `cells.controls` says which are tried.
    zero_pad_fails_too: bool = False
    #: How the cell ends with the flags that its finding names; None if it names none.
    with_flags: Outcome | None = None

    # From the findings and the record.
    finding: str | None = None
    #: The finding that this cell is the witness of, if its fault is gone.
    fixed: str | None = None
    #: The finding that this cell is the witness of, if it neither shows that fault nor passes.
    unshown: str | None = None
    #: Whether it fails where the published run got through, so that no finding may cover it.
    passed_on_record: bool = False
    #: The finding that would cover it, but for wrong elements that the finding does not describe.
    worse_than: str | None = None

    # From the run that it is part of.
    role: Role = Role.SUITE
    suite: str = ""
    name: str = ""
    #: The family of a realistic pad; empty for any other case.
    family: str = ""
    command: str = ""
    seconds: float = 0.0
    #: Its fastest call. Only runs that earlier releases stored have this.
    run_seconds: float | None = None

    @property
    def ending(self) -> str:
        """How it ended, in words that are the same whenever nothing has changed."""
        return self.undefined or self.signature or self.outcome.value

    @property
    def uncovered(self) -> bool:
        return self.outcome.failed and self.finding is None

    @property
    def fails_run(self) -> bool:
        """Whether this is unexpected: a failure that no finding covers, or a stale finding."""
        return bool(self.fixed or self.unshown) or self.uncovered
