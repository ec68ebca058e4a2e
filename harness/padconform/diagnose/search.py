"""Finds a small subgraph (a part) of a model that fails in the same way as the whole.

A step is an op at which the graph can be cut. Glue is the constants and size arithmetic it needs.
A `Trial` is the result of lowering a program in one way (a recipe) and running it on one backend.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Generic, TypeVar

from padconform.diagnose.graph import Graph, Node
from padconform.diagnose.program import Program, Trial
from padconform.judge.signature import signature
from padconform.support.text import first_line
from padconform.values.stopped import Stopped

P = TypeVar("P", bound=Program)

#: This many of the ops that an error names are tried alone, before the graph is bisected.
_MAX_NAMED_OPS: Final = 6
#: The lengths of the prefixes that are tried first, since a short one compiles quickly.
_PREFIX_LENGTHS: Final = (8, 64, 512)
#: How far back from the failing step to extend the part, in turn, until it fails again.
_DEPTHS: Final = (0, 1, 2, 4, 8, 32)
#: A longer part is not kept for the next search, as its files may be as large as the model.
_MAX_KEPT_STEPS: Final = 64


@dataclass(frozen=True)
class FailingPart(Generic[P]):
    """A part that fails in the same way as the whole model."""

    part: P
    trial: Trial
    steps: Sequence[int]
    #: The op that the error names, or else the part's last step.
    node: Node
    is_only_a_pad: bool


@dataclass(frozen=True)
class Search(Generic[P]):
    """The search for one failure: it tries the ops that the error names, and then bisects."""

    whole: P
    graph: Graph
    failure: Trial

    def locate(self, hints: Sequence[Sequence[int]]) -> FailingPart[P] | None:
        """Find a small failing part, first trying `hints`: steps that failed elsewhere."""
        if self.failure.recipe in self.whole.failing_at_return:
            return None  # The import failed at the graph's return op, which no part holds.
        named = self._named_in_error(self.graph.steps)[:_MAX_NAMED_OPS]
        for steps in [*hints, *([step] for step in named)]:
            if failing := self._failing_part(steps):
                return self._narrow_to_glue(failing)
        if (last := self._bisect(self.graph.steps)) is None:
            return None
        prefix = self.graph.steps[: self.graph.steps.index(last) + 1]
        for steps in [*(self.graph.leading_to(last, depth) for depth in _DEPTHS), prefix]:
            if failing := self._failing_part(steps):
                return self._narrow_to_glue(failing)
        return None

    def _named_in_error(self, steps: Sequence[int]) -> list[int]:
        message, nodes = first_line(self.failure.verdict.message), self.graph.nodes
        ops = {node.op for node in nodes if re.search(rf"\b{re.escape(node.op)}\b", message)}
        return [step for step in steps if nodes[step].op in ops]

    def _bisect(self, steps: Sequence[int]) -> int | None:
        """Return the last step of the shortest prefix that fails, or None if none fails."""

        def fails(length: int) -> bool:
            failing = self._failing_part(steps[:length])
            if failing and length > _MAX_KEPT_STEPS:
                failing.part.discard()
            return bool(failing)

        short = [length for length in _PREFIX_LENGTHS if length < len(steps)]
        if not steps or not (high := next(filter(fails, [*short, len(steps)]), 0)):
            return None
        low = max((length for length in short if length < high), default=0)
        return steps[bisect_left(range(high), True, low + 1, key=fails) - 1]

    def _narrow_to_glue(self, failing: FailingPart[P]) -> FailingPart[P]:
        """Narrow a single failing step down to one op of its glue, if that op fails alone too."""
        *others, last = failing.steps
        if others or not (glue := self.graph.fallible_glue(last)) or not self._failing_part(glue):
            return failing
        first = self._bisect(glue)
        return (first is not None and self._failing_part([first])) or failing

    def _failing_part(self, steps: Sequence[int]) -> FailingPart[P] | None:
        """Cut out these steps and run them. Return the part if it fails as the whole does."""
        cut, is_cached = self.graph.cut(steps), len(steps) <= _MAX_KEPT_STEPS
        part = self.whole.part(steps) if is_cached else self.whole.parts([cut])[0]
        if isinstance(part, Stopped):
            return None
        trial = part.run_like(self.failure)
        if signature(trial.verdict) == signature(self.failure.verdict):
            node = self.graph.nodes[(self._named_in_error(steps) or steps)[-1]]
            return FailingPart(part, trial, steps, node, self.graph.is_only_a_pad(steps))
        if not is_cached:
            part.discard()
        return None
