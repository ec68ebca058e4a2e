"""What lowering hands to the backends."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Lowered:
    #: A module with one function, `main`: linalg on tensors, unless it `is_torch`.
    ir: str
    #: The Torch op that the strategy was given; empty if it was decomposed.
    op: str
    facts: dict[str, int]
    is_torch: bool = False
