"""The verdict on one attempt to compile and run a program, and the enums that describe it."""

from dataclasses import dataclass, field, fields
from enum import IntEnum, StrEnum
from typing import Any

from padconform.values.op import Shape


class Outcome(StrEnum):
    """How an attempt ended. Failures come first, with the worst, wrong answers, at the top."""

    MISMATCH = "mismatch"
    #: The program ran an input that eager PyTorch refuses.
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
    def passed_or_failed(self) -> bool:
        """False for a test that was only compiled, or was skipped."""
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
        """The outcome in words, to read after "it"."""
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


class Culprit(StrEnum):
    """Who is at fault, when it is not a tool under test. No known fault excuses such a failure."""

    PADCONFORM = "padconform"
    #: Its memory, its disk, a device that will not open, or a deadline that it cannot meet.
    MACHINE = "machine"
    #: A pad lowering that is not part of padconform, such as a user's plugin.
    STRATEGY = "strategy"


class Diagnosis(StrEnum):
    """The pattern that a wrong output shows."""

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


class MismatchLimit(StrEnum):
    """A limit that a known fault's entry can set on which elements are wrong, or how."""

    BORDERS = "borders"
    MISPLACED = "misplaced"
    SHIFTED = "shifted"
    SPECIAL_FLOATS = "special-floats"
    SPECIAL_FLOATS_AND_SIGNS = "special-floats-and-signs"
    ZEROS = "zeros"
    WHOLE = "whole"
    MIRRORED = "mirrored"
    LAST_WORD = "last-word"
    #: This limit is implied whenever an entry names any other.
    INPUT_KEPT = "input-kept"

    @property
    def phrase(self) -> str:
        return {
            MismatchLimit.BORDERS: "only the borders are wrong",
            MismatchLimit.MISPLACED: "each wrong element is another element of the input",
            MismatchLimit.SHIFTED: (
                "each wrong element is read one place too far, or is in the last row"
            ),
            MismatchLimit.SPECIAL_FLOATS: (
                "only NaNs change their bits, and only subnormals become zero"
            ),
            MismatchLimit.SPECIAL_FLOATS_AND_SIGNS: (
                "only NaNs change their bits, and only subnormals and -0 become zero"
            ),
            MismatchLimit.ZEROS: "each wrong element is zero",
            MismatchLimit.WHOLE: "no wrong element has a fraction that the inputs could not give",
            MismatchLimit.MIRRORED: "the borders still mirror the output's own interior",
            MismatchLimit.LAST_WORD: (
                "only elements of a tensor's last, partial 32-bit word are wrong"
            ),
            MismatchLimit.INPUT_KEPT: "the input is not changed",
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
    """What one attempt at a program showed."""

    outcome: Outcome
    stage: Stage
    message: str = ""
    #: Input shapes that were run and compared, right or wrong.
    checks: int = 0
    #: For a dynamic program, which shapes were run, in words. Earlier releases stored none.
    shapes_run: str = ""
    #: How many inputs both eager and the toolchain refused, for the same reason.
    refusals: int = 0
    #: The smallest input shape that failed in this way.
    failing_shape: Shape | None = None
    #: The index of the first input of that shape whose output was wrong.
    failing_input: int = 0
    #: The failures on other shapes: each signature (a failure's summary), with its smallest shape.
    also: dict[str, Shape] = field(default_factory=dict)
    #: The other failures that a known fault must explain, as (signature, smallest shape). There
    #: is one for each signature and set of input properties (see `values.traits`).
    others: tuple[tuple[str, Shape], ...] = ()
    #: How many shapes were never run, after a hang or too many crashes.
    untried: int = 0
    #: How many shapes there are in all, if the backend had time for a sample only.
    sampled_from: int = 0
    #: The op whose out-of-bounds access MLIR's run-time verification stopped.
    stray_op: str = ""
    diagnosis: Diagnosis | None = None
    #: For each signature of wrong values, the limits that some shape's output breaks.
    exceeds: dict[str, tuple[MismatchLimit, ...]] = field(default_factory=dict)
    picture: Picture | None = None
    log: str = ""
    culprit: Culprit | None = None

    @property
    def may_be_out_of_bounds(self) -> bool:
        """Whether an out-of-bounds access could explain this. It cannot change the output type."""
        return (
            self.outcome in (Outcome.MISMATCH, Outcome.CRASH, Outcome.TIMEOUT)
            and self.stage in (Stage.RUN, Stage.COMPARE)
            and self.diagnosis not in (Diagnosis.WRONG_SHAPE, Diagnosis.WRONG_DTYPE)
        )


def fields_of(verdict: Verdict) -> dict[str, Any]:
    return {item.name: getattr(verdict, item.name) for item in fields(Verdict)}
