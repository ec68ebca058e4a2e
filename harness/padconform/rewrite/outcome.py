"""What a rewrite reports: the ops that it replaced, or why it cannot."""

from dataclasses import dataclass
from enum import Enum
from typing import Final

from padconform.rewrite.modes import CIRCULAR, REFLECT, REPLICATE


class RewriteError(ValueError):
    """A model cannot be rewritten. The message says why, and names the layer if there is one."""


class RewriteKind(Enum):
    """An op that the rewrite replaces."""

    PAD = "reflection pad"
    REPLICATE_PAD = "replicate pad"
    CIRCULAR_PAD = "circular pad"
    INSTANCE_NORM = "instance normalisation"
    GRID_SAMPLE = "grid_sample"
    #: A condition on sizes that an export relies on, rather than an op. It becomes an assertion.
    GUARD = "guard"

    @property
    def is_pad(self) -> bool:
        """Whether it is a pad, whose replacement is bit-exact. Others may round differently."""
        return self in PAD_KINDS.values()

    def refusal(self, layer: str, why: str) -> RewriteError:
        return RewriteError(f"the {self.value} in {layer} cannot be rewritten: {why}")


PAD_KINDS: Final = {
    REFLECT: RewriteKind.PAD,
    REPLICATE: RewriteKind.REPLICATE_PAD,
    CIRCULAR: RewriteKind.CIRCULAR_PAD,
}


@dataclass(frozen=True)
class Replacement:
    """One op that was replaced."""

    kind: RewriteKind
    #: The module or node that held the op; for a guard, its condition.
    layer: str
    #: The name of the op's result; empty for a guard.
    old: str
    #: The name of the replacement's result. It differs from `old` only where both were kept.
    new: str
