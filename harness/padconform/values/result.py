"""The result of one test (a `Cell`): what was observed, and what was concluded afterwards.

A finding is the entry for a known upstream fault. It names one small test as the fault's example.
"""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any

from padconform.values.case import Case
from padconform.values.cell import ON_DEVICE, ON_RELEASE, Cell
from padconform.values.verdict import Outcome, Verdict


class Blame(StrEnum):
    """The step that a failure is attributed to."""

    LOWERING = "lowering"
    SCHEDULE = "schedule"
    BACKEND = "backend"
    #: padconform itself, or the machine.
    HARNESS = "harness"


class Role(StrEnum):
    """Why a test is part of a run."""

    SUITE = "suite"
    #: It runs only as a finding's example, so it was chosen because it fails.
    WITNESS = "witness"
    #: It was drawn from a seed given for this run, so later runs will not have it.
    REDRAWN = "redrawn"
    #: A pass from an earlier nightly run, kept in the baseline so that it can still regress.
    CARRIED = "carried"


class DeviceKind(StrEnum):
    """Whether a device is the hardware that its backend is for."""

    REAL = "real"
    #: The host CPU, running code that IREE generated for other hardware.
    STAND_IN = "stand-in"
    #: A processor that qemu provides.
    EMULATED = "emulated"
    #: A GPU driver that runs on the CPU.
    SOFTWARE = "software"


def cell_fields(cell: Cell) -> dict[str, Any]:
    """Return the fields in which a result stores its `Cell`."""
    return {"id": cell.id} | {item.name: getattr(cell, item.name) for item in fields(cell)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Observation(Verdict):
    """A verdict, with the test that it belongs to and the device that the test ran on."""

    id: str
    #: The next three are the program with its input, the pad's lowering, and any tiling after it.
    case: Case
    strategy: str
    schedule: str
    backend: str
    #: The IREE release that it ran on. It is empty for a backend that does not use IREE.
    release: str = ""
    #: The failure's outcome, stage and message, without numbers and types; empty if none.
    signature: str = ""
    #: The Torch op that torch-mlir handed to the pad's lowering.
    op: str = ""
    #: Counts taken from the IR, such as the number of ops.
    facts: dict[str, int] = field(default_factory=dict)
    #: The name of what executed the program; empty if nothing could have.
    device: str = ""
    device_kind: DeviceKind = DeviceKind.REAL
    #: The processor that the code was generated for.
    arch: str = ""
    #: The backends that this backend is derived from, nearest first. It inherits their findings.
    extends: tuple[str, ...] = ()

    @property
    def cell(self) -> Cell:
        release = self.release if self.id.endswith(ON_RELEASE + self.release) else ""
        return Cell(self.case, self.strategy, self.schedule, self.backend, release)

    @property
    def backends(self) -> tuple[str, ...]:
        """Every name by which a finding or the published run may know its backend."""
        return (self.backend.partition(ON_DEVICE)[0], *self.extends)


@dataclass(frozen=True, slots=True, kw_only=True)
class Result(Observation):
    """An observation, with what was concluded about it. It is one line of results.jsonl."""

    # From further attempts, each with one thing changed.
    blame: Blame | None = None
    #: Whether a second attempt ended differently.
    flaky: bool = False
    #: The signature of the same IR under MLIR's JIT, if it fails there in a different way.
    fault_in_ir: str = ""
    #: The signature of the same IR under MLIR's JIT, if that shows an out-of-bounds access. Such a
    #: test's own outcome is arbitrary, so findings can match it by this signature instead.
    undefined: str = ""
    #: Whether it fails in the same way with a zero pad. Only some are tried: see `cells.controls`.
    zero_pad_fails_too: bool = False
    #: How the test ends with the flags that its finding names; None if it names none.
    with_flags: Outcome | None = None

    # From the findings, and from the published reference run (the record).
    #: The id of the finding that explains (covers) this failure.
    finding: str | None = None
    #: The finding that this test is the example of, if its fault is gone.
    fixed: str | None = None
    #: The finding that this test is the example of, if it neither shows that fault nor passes.
    unshown: str | None = None
    #: Whether it fails at a stage that it passed in the record. No finding may then cover it.
    passed_on_record: bool = False
    #: The finding that would cover it, if the output were no more wrong than the finding allows.
    worse_than: str | None = None
    #: Its outcome in the run's list of expected failures, or a pass if the list omits it. The list
    #: then overrides the findings. None if the run has no such list.
    listed: Outcome | None = None

    # From the run that it is part of.
    role: Role = Role.SUITE
    suite: str = ""
    name: str = ""
    #: For a pad drawn as real models use it, its family, such as "audio"; otherwise empty.
    family: str = ""
    command: str = ""
    seconds: float = 0.0
    #: The time of its fastest call. Only runs stored by earlier padconform releases have this.
    run_seconds: float | None = None

    @property
    def ending(self) -> str:
        """How the test ended, as text that stays the same from run to run if nothing changed."""
        return self.undefined or self.signature or self.outcome.value

    @property
    def fails_unexpectedly(self) -> bool:
        """Whether it fails, and neither a finding nor the list of expected failures allows that."""
        if self.listed:
            return self.outcome.failed and not (self.outcome is self.listed and self.is_conclusive)
        return self.outcome.failed and self.finding is None

    @property
    def is_conclusive(self) -> bool:
        """Whether it passed, or failed for another reason than this machine or padconform."""
        if self.outcome.failed:
            return self.blame is not Blame.HARNESS
        return self.outcome is Outcome.PASS

    @property
    def fails_run(self) -> bool:
        """Whether it is an unexpected failure, or shows that a finding or the list is stale."""
        is_stale = self.listed and self.listed.failed and not self.outcome.failed
        return bool(self.fixed or self.unshown or is_stale) or self.fails_unexpectedly
