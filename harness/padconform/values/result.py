"""What came of a cell."""

from dataclasses import dataclass, field, fields
from enum import IntEnum, StrEnum
from typing import Any

from padconform.values.case import Case
from padconform.values.cell import ON_DEVICE, ON_RELEASE, Cell
from padconform.values.op import Shape


class Outcome(StrEnum):
    """Failures come first, worst first: silent wrong answers, then crashes, then refusals."""

    MISMATCH = "mismatch"
    ACCEPTED = "accepted"
    CRASH = "crash"
    TIMEOUT = "timeout"
    ERROR = "error"
    PASS = "pass"
    COMPILED = "compiled"
    SKIPPED = "skipped"

    @property
    def failed(self) -> bool:
        return self not in (Outcome.PASS, Outcome.COMPILED, Outcome.SKIPPED)

    @property
    def judged(self) -> bool:
        """Whether it passed or failed, and was not just compiled or skipped."""
        return self.failed or self is Outcome.PASS

    @property
    def silent(self) -> bool:
        """Whether a user would get a wrong answer and no warning."""
        return self in (Outcome.MISMATCH, Outcome.ACCEPTED)

    @property
    def rank(self) -> int:
        return list(Outcome).index(self)

    @property
    def phrase(self) -> str:
        """Reads after "it"."""
        return {
            Outcome.MISMATCH: "gives wrong values",
            Outcome.ACCEPTED: "runs an invalid input",
            Outcome.CRASH: "crashes",
            Outcome.TIMEOUT: "does not finish",
            Outcome.ERROR: "fails with an error",
            Outcome.PASS: "passes",
            Outcome.COMPILED: "was only compiled",
            Outcome.SKIPPED: "was not tried",
        }[self]


class Status(IntEnum):
    """The exit status of a command that judges a pad, a model or a run. Bad usage has 2."""

    RIGHT = 0
    WRONG = 1
    NOT_JUDGED = 3


class Stage(StrEnum):
    LOWER = "lower"
    COMPILE = "compile"
    RUN = "run"
    COMPARE = "compare"


class Blame(StrEnum):
    LOWERING = "lowering"
    SCHEDULE = "schedule"
    BACKEND = "backend"
    #: padconform itself, or the machine.
    HARNESS = "harness"


class Culprit(StrEnum):
    """Who is at fault in a cell, where it is no tool under test. No finding covers such a cell."""

    PADCONFORM = "padconform"
    #: Its memory, its disk, a device that will not open, or a deadline that it cannot meet.
    MACHINE = "machine"
    #: One from outside padconform.
    STRATEGY = "strategy"


class Role(StrEnum):
    """Why a run has a cell."""

    SUITE = "suite"
    #: Only a finding asked for it. It was picked for failing.
    WITNESS = "witness"
    #: It was drawn from a seed given for this run, so it will not come back.
    REDRAWN = "redrawn"
    #: In the nights' baseline: a pass from before the baseline's own night.
    CARRIED = "carried"


class Diagnosis(StrEnum):
    NOT_REVERSED = "not reversed"
    SHIFTED = "shifted"
    EDGE_REPEATED = "edge repeated"
    FILLED = "border filled with one element"
    WRONG_PLANE = "wrong batch or channel"
    PACKED = "strides ignored"
    NOT_FROM_INPUT = "never written or read from outside the input"
    ALTERED = "value altered"
    NO_PATTERN = "no pattern"
    WRONG_SHAPE = "wrong shape"
    WRONG_DTYPE = "wrong dtype"
    INPUT_CHANGED = "input changed"
    CONSTANT = "one value throughout"
    OUT_OF_BOUNDS = "out of bounds"


class Damage(StrEnum):
    """A limit on which elements a fault gets wrong, or how."""

    BORDERS = "borders"
    MISPLACED = "misplaced"
    SHIFTED = "shifted"
    SPECIAL_FLOATS = "special-floats"
    SPECIAL_FLOATS_AND_SIGNS = "special-floats-and-signs"
    ZEROS = "zeros"
    WHOLE = "whole"
    MIRRORED = "mirrored"
    LAST_WORD = "last-word"
    #: Every finding that names a limit has this one too.
    INPUT_KEPT = "input-kept"

    @property
    def phrase(self) -> str:
        return {
            Damage.BORDERS: "only the borders are wrong",
            Damage.MISPLACED: "each wrong element is another element of the input",
            Damage.SHIFTED: "each wrong element is read one place too far, or is in the last row",
            Damage.SPECIAL_FLOATS: "only NaNs change their bits, and only subnormals become zero",
            Damage.SPECIAL_FLOATS_AND_SIGNS: (
                "only NaNs change their bits, and only subnormals and -0 become zero"
            ),
            Damage.ZEROS: "each wrong element is zero",
            Damage.WHOLE: "no wrong element has a fraction that the inputs could not give",
            Damage.MIRRORED: "the borders still mirror the output's own interior",
            Damage.LAST_WORD: "only elements of a tensor's last, partial 32-bit word are wrong",
            Damage.INPUT_KEPT: "the input is not changed",
        }[self]


@dataclass(frozen=True, slots=True)
class Picture:
    """A window on the output's last two axes, around the first wrong element."""

    #: The output index of the window's first element.
    origin: Shape
    #: Where the input lies in the output: first row, first column, rows, columns.
    interior: tuple[int, int, int, int] | None
    expected: list[list[str]]
    actual: list[list[str]]
    #: The input index that each element holds, or "" where it holds none.
    expected_from: list[list[str]]
    actual_from: list[list[str]]
    wrong: list[list[bool]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """What one attempt at a cell showed."""

    outcome: Outcome
    stage: Stage
    message: str = ""
    #: Input shapes that were run and compared, right or wrong.
    checks: int = 0
    #: For a sweep, which shapes were run, in words. Earlier releases stored none.
    shapes_run: str = ""
    #: Inputs that eager refuses and the stack refused for the same reason.
    refusals: int = 0
    #: The smallest input shape that failed in this way.
    failing_shape: Shape | None = None
    #: Which of that shape's inputs was the first to come out wrong.
    failing_input: int = 0
    #: A sweep's other failures: each signature, with its smallest shape.
    also: dict[str, Shape] = field(default_factory=dict)
    #: All that a finding must cover besides `failing_shape`: the signature and the smallest shape
    #: of each further failure that differs from the rest in its signature or in its traits.
    others: tuple[tuple[str, Shape], ...] = ()
    #: Shapes of a sweep that were never run, after a hang or too many crashes.
    untried: int = 0
    #: How many shapes the sweep has, where the backend had time for a sample only.
    sampled_from: int = 0
    #: The op that MLIR's run-time verification stopped.
    stray_op: str = ""
    diagnosis: Diagnosis | None = None
    #: For each signature of wrong values, the limits that those elements break on some shape.
    exceeds: dict[str, tuple[Damage, ...]] = field(default_factory=dict)
    picture: Picture | None = None
    log: str = ""
    culprit: Culprit | None = None

    @property
    def may_be_chance(self) -> bool:
        """Whether IR that goes out of bounds could end so. It cannot change its output's type."""
        return (
            self.outcome in (Outcome.MISMATCH, Outcome.CRASH, Outcome.TIMEOUT)
            and self.stage in (Stage.RUN, Stage.COMPARE)
            and self.diagnosis not in (Diagnosis.WRONG_SHAPE, Diagnosis.WRONG_DTYPE)
        )


def fields_of(verdict: Verdict) -> dict[str, Any]:
    return {each.name: getattr(verdict, each.name) for each in fields(Verdict)}


def cell_fields(cell: Cell) -> dict[str, Any]:
    """What a result holds of its cell."""
    return {"id": cell.id} | {each.name: getattr(cell, each.name) for each in fields(cell)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Result(Verdict):
    """One line of results.jsonl."""

    id: str
    case: Case
    strategy: str
    schedule: str
    backend: str
    #: The IREE release that it ran on. It is empty for a backend that does not use IREE.
    release: str = ""
    finding: str | None = None
    blame: Blame | None = None
    #: The failure without what varies from case to case; empty unless the cell failed.
    signature: str = ""
    #: Whether a second attempt ended otherwise.
    flaky: bool = False
    #: The finding that this cell is the witness of, if its fault is gone.
    fixed: str | None = None
    #: The finding that this cell is the witness of, if it neither shows that fault nor passes.
    unshown: str | None = None
    #: Whether it fails where the published run got through, so that no finding may cover it.
    passed_on_record: bool = False
    #: How the same IR fails under MLIR's JIT, where that is not how this cell fails.
    fault_in_ir: str = ""
    #: The signature of the same IR under MLIR's JIT, where that shows it to go out of bounds. How
    #: such a cell ends is chance, so a finding knows it by this.
    undefined: str = ""
    #: The finding that would cover it, but for wrong elements that the finding does not describe.
    worse_than: str | None = None
    #: The op that torch-mlir handed to the strategy.
    op: str = ""
    #: What executed the program; empty if nothing could have.
    device: str = ""
    #: The processor that the code was generated for. Earlier releases stored none.
    arch: str = ""
    #: The backends that this one's file extends, nearest first. Their findings hold for it.
    extends: tuple[str, ...] = ()
    #: Counts taken from the IR, such as its ops.
    facts: dict[str, int] = field(default_factory=dict)
    role: Role = Role.SUITE
    suite: str = ""
    name: str = ""
    #: The family of a realistic pad; empty for any other case.
    family: str = ""
    #: Its fastest call. Only runs that earlier releases stored have this.
    run_seconds: float | None = None
    #: Whether it fails in the same way with a zero pad. `cells.controls` says which are tried.
    zero_pad_fails_too: bool = False
    #: How the cell ends with the flags that its finding names; None if it names none.
    with_flags: Outcome | None = None
    command: str = ""
    seconds: float = 0.0

    @property
    def cell(self) -> Cell:
        named = self.release if self.id.endswith(ON_RELEASE + self.release) else ""
        return Cell(self.case, self.strategy, self.schedule, self.backend, named)

    @property
    def backends(self) -> tuple[str, ...]:
        """Every name by which a finding or the record may know its backend."""
        return (self.backend.partition(ON_DEVICE)[0], *self.extends)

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
