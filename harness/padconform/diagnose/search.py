"""Finds a small part of a program that fails as the whole does, by cutting its graph."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Generic, TypeVar

from padconform.diagnose.graph import Graph, Node
from padconform.diagnose.program import Divisible, Trial
from padconform.judge.signature import signature
from padconform.support.text import first_line
from padconform.values.stopped import Stopped

P = TypeVar("P", bound=Divisible)

#: Of the ops that an error names, this many are tried before the graph is halved.
_NAMED: Final = 6
#: The lengths of the prefixes that are tried first, since a short one compiles quickly.
_PREFIX_LENGTHS: Final = (8, 64, 512)
#: How many steps before the failing one are put back, in turn, until it fails again.
_DEPTHS: Final = (0, 1, 2, 4, 8, 32)
#: A longer part is not kept for the next search, as its files may be as large as the model.
_KEPT_STEPS: Final = 64


@dataclass(frozen=True)
class Located(Generic[P]):
    part: P
    run: Trial
    steps: Sequence[int]
    #: The one that the error names; else the last, without which it does not fail so.
    node: Node
    is_only_a_pad: bool


@dataclass(frozen=True)
class Search(Generic[P]):
    whole: P
    graph: Graph
    failure: Trial

    def locate(self, hints: Sequence[Sequence[int]]) -> Located[P] | None:
        """Find a small failing part, first trying `hints`: steps that failed elsewhere."""
        for steps in [*hints, *([at] for at in self._named(self.graph.steps)[:_NAMED])]:
            if found := self._shown_by(steps):
                return self._within_glue(found)
        if (last := self._first(self.graph.steps)) is None:
            return None
        prefix = self.graph.steps[: self.graph.steps.index(last) + 1]
        for steps in [*(self.graph.leading_to(last, depth) for depth in _DEPTHS), prefix]:
            if found := self._shown_by(steps):
                return self._within_glue(found)
        return None

    def _named(self, steps: Sequence[int]) -> list[int]:
        message, nodes = first_line(self.failure.verdict.message), self.graph.nodes
        ops = {node.op for node in nodes if re.search(rf"\b{re.escape(node.op)}\b", message)}
        return [at for at in steps if nodes[at].op in ops]

    def _first(self, steps: Sequence[int]) -> int | None:
        """Return the last step of the shortest prefix that fails, or None if none fails."""

        def fails(length: int) -> bool:
            found = self._shown_by(steps[:length])
            if found and length > _KEPT_STEPS:
                found.part.discard()
            return bool(found)

        short = [length for length in _PREFIX_LENGTHS if length < len(steps)]
        if not steps or not (high := next(filter(fails, [*short, len(steps)]), 0)):
            return None
        low = max((length for length in short if length < high), default=0)
        return steps[bisect_left(range(high), True, low + 1, key=fails) - 1]

    def _within_glue(self, found: Located[P]) -> Located[P]:
        """Narrow a failing op down to what makes its constants or sizes, if that fails too."""
        *others, last = found.steps
        if others or not (glue := self.graph.fallible_glue(last)) or not self._shown_by(glue):
            return found
        first = self._first(glue)
        return (first is not None and self._shown_by([first])) or found

    def _shown_by(self, steps: Sequence[int]) -> Located[P] | None:
        cut, kept = self.graph.cut(steps), len(steps) <= _KEPT_STEPS
        part = self.whole.part(steps) if kept else self.whole.parts([cut])[0]
        if isinstance(part, Stopped):
            return None
        run = part.run_like(self.failure)
        if signature(run.verdict) == signature(self.failure.verdict):
            node = self.graph.nodes[(self._named(steps) or steps)[-1]]
            return Located(part, run, steps, node, self.graph.is_only_a_pad(steps))
        if not kept:
            part.discard()
        return None
