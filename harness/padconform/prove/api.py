"""The interface of the solver's helper process."""

from dataclasses import dataclass
from typing import Protocol

from padconform.ops.pad import Pad
from padconform.runs.proofs import Claim, ProofStatus
from padconform.values.op import Shape


@dataclass(frozen=True)
class Settled:
    status: ProofStatus
    #: What is wrong, or why nothing is known.
    reason: str = ""
    #: The smallest input that refutes the claim.
    shape: Shape | None = None
    #: Whether eager refuses that input.
    invalid: bool = False
    #: The amounts that go with it, where they are variables.
    amounts: tuple[int, ...] = ()


class SolverApi(Protocol):
    def settle(self, text: str, pad: Pad, may_empty: bool, seconds: float) -> dict[Claim, Settled]:
        """Prove or refute each claim separately, allowing `seconds` for each z3 query.

        If the program takes its amounts as a second input, only their number counts in `pad`.
        """
