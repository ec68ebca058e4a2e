"""The interface of the subprocess in which z3 proves or refutes claims about a lowering."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from padconform.ops.pad import Pad
from padconform.runs.proofs import Claim, ProofStatus
from padconform.values.op import Shape


class ReasonKind(Enum):
    """What refutes a claim, or why it stays unknown. `prove/wording.py` has the words."""

    REFUSES_VALID_INPUT = auto()
    ACCEPTS_INVALID_INPUT = auto()
    WRONG_SHAPE = auto()
    WRONG_ELEMENT = auto()
    OUT_OF_BOUNDS = auto()
    POISON = auto()
    OVERFLOW = auto()
    POISON_UNDECIDED = auto()
    OVERFLOW_UNDECIDED = auto()
    TIMED_OUT = auto()
    GAVE_UP = auto()
    NOT_MODELLED = auto()
    NOT_LOWERED = auto()
    NO_LINALG = auto()
    SOLVER_STOPPED = auto()
    #: The values are proved but the bounds are not, so an access may be out of bounds.
    VALUES_UNDEFINED = auto()
    #: The counterexample passes under MLIR's JIT, so the prover is wrong. `cause` is what it said.
    REPLAY_PASSES = auto()


@dataclass(frozen=True)
class Reason:
    why: ReasonKind
    #: An op, a number of seconds or a tool's message.
    detail: str = ""
    #: An input shape that shows the reason without refuting the claim.
    shape: Shape = ()
    cause: "Reason | None" = None


@dataclass(frozen=True)
class SolverAnswer:
    """The solver's answer for one claim: that the values, bounds or assertions are right."""

    status: ProofStatus
    #: None if it is proved.
    reason: Reason | None = None
    #: The smallest input that refutes the claim.
    shape: Shape | None = None
    #: Whether eager refuses that input.
    invalid: bool = False
    #: The counterexample's pad amounts, if the proof treats them as variables.
    amounts: tuple[int, ...] = ()


def all_unknown(reason: Reason) -> dict[Claim, SolverAnswer]:
    return dict.fromkeys(Claim, SolverAnswer(ProofStatus.UNKNOWN, reason))


class SolverApi(Protocol):
    def classify(
        self, text: str, pad: Pad, may_empty: bool, seconds: float
    ) -> dict[Claim, SolverAnswer]:
        """Prove or refute each claim separately, allowing `seconds` for each z3 query.

        If the program takes its pad amounts as a second input, `pad` only says how many there are.
        `may_empty` says whether eager lets a negative pad empty one padded axis.
        """
