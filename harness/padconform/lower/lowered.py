"""Defines the result of lowering one test program: the IR that a backend compiles and runs."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Lowered:
    #: A module with one function, `main`.
    ir: str
    #: The Torch op that reached the lowering; empty if it was decomposed.
    op: str = ""
    #: Counts taken from the IR, such as its ops and loops.
    facts: dict[str, int] = field(default_factory=dict)
    #: The passes that convert `ir` to linalg. Empty if it is linalg already; None if only IREE can.
    to_linalg: str | None = ""
