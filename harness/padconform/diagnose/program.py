"""The result of running a program, and the interface that a diagnosis needs of a user's model."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Protocol, Self

from padconform.diagnose.graph import Cut, Graph
from padconform.diagnose.sites import PadSite
from padconform.lower.route import Recipe
from padconform.values.stopped import Stopped
from padconform.values.tensors import Tensor
from padconform.values.verdict import Outcome, Stage, Verdict


@dataclass(frozen=True)
class Trial:
    """The result of lowering a program in one way (a recipe), and running it on one backend."""

    recipe: Recipe
    backend: str
    verdict: Verdict
    #: Kept only for a user's model, whose mismatches can be told apart only by their values.
    outputs: list[Tensor] = field(default_factory=list, repr=False)

    @property
    def passed(self) -> bool:
        return self.verdict.outcome is Outcome.PASS

    @property
    def ran_out_of_time(self) -> bool:
        return (self.verdict.outcome, self.verdict.stage) == (Outcome.TIMEOUT, Stage.RUN)

    @property
    def failed(self) -> bool:
        return self.verdict.outcome.failed


class Program(Protocol):
    """A program whose pads can be replaced, and from which subgraphs (parts) can be cut."""

    @property
    def tolerance(self) -> float:
        """How far an output may be off, as a share of its largest value."""

    def run_like(self, failure: Trial) -> Trial:
        """Run it with the failure's recipe and backend, as far as the failure got."""

    def with_zeros(self, numbers: tuple[int, ...]) -> Self | Stopped:
        """Return the same program, with the pads at these indices filling with zeros."""

    @property
    def pads(self) -> Sequence[PadSite]:
        """Its reflect, replicate and circular pads, in the order that pad indices refer to."""

    @property
    def failing_at_return(self) -> Collection[Recipe]:
        """The recipes whose import failed at the graph's return op, which no subgraph holds."""

    @property
    def can_be_rewritten(self) -> bool: ...

    def run(self, recipe: Recipe, backend: str, /) -> Trial: ...

    def graph(self) -> Graph | Stopped: ...

    def part(self, steps: Collection[int]) -> Self | Stopped:
        """Cut out the ops at these graph positions, or return the part that was cut before."""

    def parts(self, cuts: Sequence[Cut]) -> list[Self | Stopped]:
        """Cut out several parts, without caching them."""

    def discard(self) -> None:
        """Delete the files of a part that is not used again."""
