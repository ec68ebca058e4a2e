"""What a rewrite reports: the ops that it replaced, or why it cannot."""

from dataclasses import dataclass
from enum import Enum


class RewriteError(ValueError):
    """A model cannot be rewritten. The message says why, and names the layer if there is one."""


class RewriteKind(Enum):
    """An op that the rewrite replaces."""

    PAD = "reflection pad"
    NORM = "instance normalisation"
    SAMPLER = "grid_sample"
    #: No op, but a condition on sizes that an export relies on. It becomes an assertion.
    GUARD = "guard"

    @property
    def is_exact(self) -> bool:
        """Whether the new form has the same bits. Otherwise it is the same within rounding."""
        return self is RewriteKind.PAD

    def refusal(self, layer: str, why: str) -> RewriteError:
        return RewriteError(f"the {self.value} in {layer} cannot be rewritten: {why}")


@dataclass(frozen=True)
class Replacement:
    """One op that was replaced."""

    kind: RewriteKind
    layer: str
    #: The name of the op's result; empty for a guard.
    old: str
    #: The name of the new form's result. It differs from `old` only where both were kept.
    new: str
