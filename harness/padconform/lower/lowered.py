"""What lowering hands to the backends."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Lowered:
    #: A module with one function, `main`.
    ir: str
    #: The Torch op that the strategy was given; empty if it was decomposed.
    op: str = ""
    facts: dict[str, int] = field(default_factory=dict)
    #: The passes that make linalg on tensors of it: none if it is that, None if only IREE can.
    to_linalg: str | None = ""
