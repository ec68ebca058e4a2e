"""What lowering hands to the backends."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Lowered:
    #: A module with one function, `main`: linalg on tensors, if it `is_linalg`.
    ir: str
    #: The Torch op that the strategy was given; empty if it was decomposed.
    op: str = ""
    facts: dict[str, int] = field(default_factory=dict)
    is_linalg: bool = True
