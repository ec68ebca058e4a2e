"""Extracts a subgraph, called a *part*, from the ops of a model in any format.

A *step* is an op at which the graph can be cut. The other ops are *glue*: constants, arithmetic on
sizes, and whatever only computes a pad's amounts. A part holds its steps and all their glue, since
a compiler treats a size or an amount differently once it arrives as an input.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

#: At most this many data-movement ops may lie between a pad and an op that it may fuse with.
_MAX_MOVES: Final = 3
#: A part holds at most this many of the ops that feed an op, and of those that use it.
_MAX_NEIGHBOURS: Final = 3
_LITERAL: Final = re.compile(r"\.(Constant|literal)$")


class OpKind(Enum):
    COMPUTES = auto()
    #: Such as a reshape, a transpose or a cast.
    MOVES = auto()
    #: It reads a tensor's metadata, such as a size or a stride.
    MEASURES = auto()
    RANDOM = auto()
    #: A branch, a loop or a call, with other ops inside; or an STFT, which pads and does more.
    COMPOUND = auto()

    @staticmethod
    def of(op: str) -> "OpKind":
        """Classify an op by its ATen or ONNX name, with or without a dialect and an overload."""
        if op.endswith("stft.center"):
            return OpKind.COMPOUND
        name = (
            re.sub(r"^(torch\.)?(aten|onnx|prims?)\.", "", op).partition(".")[0].strip("_").lower()
        )
        return next(
            (kind for kind, names in _KINDS.items() if names.fullmatch(name)), OpKind.COMPUTES
        )


_KINDS: Final = {
    OpKind.MOVES: re.compile(
        r"(unsafe_)?view|reshape|(un)?flatten|(un)?squeeze|permute|t|transpose|expand|slice|select"
        r"|(con)?cat|contiguous|clone|detach|alias|identity|dropout|to|to_copy|cast"
        r"|(de|dynamic)?quantizelinear"
    ),
    OpKind.MEASURES: re.compile(r"shape|dim|(sym_)?(size|numel|stride)"),
    OpKind.RANDOM: re.compile(r"rand.*|bernoulli|multinomial|normal|uniform"),
}


@dataclass(frozen=True, kw_only=True)
class Node:
    """One op of a model."""

    #: The name of its layer, or else its source location.
    layer: str
    #: As the compiler's messages spell it.
    op: str
    #: The names of values. One that no node produces is a graph input or a weight.
    operands: tuple[str, ...]
    results: tuple[str, ...]
    kind: OpKind = OpKind.COMPUTES
    #: Whether every result is a tensor, and not a number or a list.
    tensors: bool = True
    #: The reflect, replicate and circular pads that it is or contains, by index among the model's.
    pads: tuple[int, ...] = ()
    #: For a pad in any mode: that mode, and those of `operands` that are its amounts.
    mode: str = ""
    amounts: tuple[str, ...] = ()
    #: Whether it works in 16 bits or fewer.
    low_precision: bool = False


@dataclass(frozen=True)
class Cut:
    """The ops of a part, with the values that enter and leave it."""

    #: By their positions in the graph.
    nodes: tuple[int, ...]
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]


class Graph:
    """A model's ops in order, each of which is a step or glue. `at` is an op's position."""

    def __init__(self, nodes: Sequence[Node], inputs: Iterable[str], outputs: Iterable[str]):
        """Index the nodes, each of which must come after those whose values it takes."""
        self.nodes, self._inputs, self._outputs = nodes, set(inputs), set(outputs)
        self._producer = {value: at for at, node in enumerate(nodes) for value in node.results}
        self._consumers: dict[str, list[int]] = defaultdict(list)
        for at, node in enumerate(nodes):
            for value in dict.fromkeys(node.operands):
                self._consumers[value].append(at)
        self._glue = self._find_glue()
        self.steps = [at for at in range(len(nodes)) if at not in self._glue]

    def _may_be_glue(self, node: Node) -> bool:
        return not node.pads and node.kind is not OpKind.RANDOM

    def _find_glue(self) -> set[int]:
        """Find the ops that depend on no input's elements, or that only compute a pad's amounts."""
        glue, data_values = set(), set(self._inputs)
        for at, node in enumerate(self.nodes):
            ignores_data = node.kind is OpKind.MEASURES or data_values.isdisjoint(node.operands)
            if not (ignores_data and self._may_be_glue(node)):
                data_values.update(node.results)
            if not node.tensors or (data_values | self._outputs).isdisjoint(node.results):
                glue.add(at)
        for_amounts: set[int] = set()
        for at, node in reversed(list(enumerate(self.nodes))):
            uses = [
                consumer in for_amounts or value in self.nodes[consumer].amounts
                for value in node.results
                for consumer in self._consumers[value]
            ]
            if uses and all(uses) and self._may_be_glue(node) and node.kind is not OpKind.MEASURES:
                for_amounts.update([at] if self._outputs.isdisjoint(node.results) else [])
        return glue | for_amounts

    def with_glue(self, steps: Iterable[int]) -> list[int]:
        """Return the positions of these steps and of all the glue that they need, in order."""
        included, pending = set(), list(steps)
        while pending:
            if (at := pending.pop()) not in included:
                included.add(at)
                pending += self._glue.intersection(self._producers(self.nodes[at].operands))
        return sorted(included)

    def _producers(self, values: Iterable[str]) -> list[int]:
        return [self._producer[value] for value in values if value in self._producer]

    def _sources(self, at: int) -> list[int]:
        """Return the ops that make this one's operands, other than a pad's amounts."""
        node = self.nodes[at]
        return self._producers(value for value in node.operands if value not in node.amounts)

    def cut(self, steps: Collection[int]) -> Cut:
        """Cut out these steps. The outputs are their values that are used outside, or unused."""
        ops = dict.fromkeys(self.with_glue(steps))
        operands = dict.fromkeys(value for at in ops for value in self.nodes[at].operands)
        inputs = (
            value
            for value in operands
            if value in self._inputs
            or (value in self._producer and self._producer[value] not in ops)
        )
        outputs: list[str] = []
        for node in (self.nodes[at] for at in sorted(steps)):
            users = {value: self._users(value) for value in node.results}
            needed = [
                value for value, by in users.items() if value in self._outputs or by - ops.keys()
            ]
            outputs += needed or ([] if any(users.values()) else node.results[:1])
        return Cut(tuple(ops), tuple(inputs), tuple(outputs or self.nodes[max(steps)].results[:1]))

    def _users(self, value: str) -> set[int]:
        return {at for at in self._consumers[value] if self.nodes[at].kind is not OpKind.MEASURES}

    def fallible_glue(self, at: int) -> list[int]:
        """Return the tensor ops in a step's glue, other than literals and a pad's amounts.

        One of them, and not the step, may be what fails.
        """
        glue = self.with_glue(self._glue.intersection(self._sources(at)))
        return [
            index
            for index in glue
            if self.nodes[index].tensors and not _LITERAL.search(self.nodes[index].op)
        ]

    def is_only_a_pad(self, steps: Sequence[int]) -> bool:
        node = self.nodes[steps[0]]
        is_pad = bool(node.pads) and node.kind is not OpKind.COMPOUND
        return len(steps) == 1 and is_pad and not self.fallible_glue(steps[0])

    def node_of(self, pad: int) -> int | None:
        return next((at for at, node in enumerate(self.nodes) if pad in node.pads), None)

    def before(self, at: int) -> list[int]:
        """Return the step that feeds this one, and those between that only move data."""

        def feeders(at: int) -> list[int]:
            sources = self._sources(at)
            return [index for index in sources if self.nodes[index].kind is not OpKind.MEASURES]

        return self._neighbours(at, feeders, _MAX_MOVES)

    def after(self, at: int) -> list[int]:
        """Return the steps that use this one, and those between that only move data."""

        def users(at: int) -> list[int]:
            return sorted({user for value in self.nodes[at].results for user in self._users(value)})

        return self._neighbours(at, users, _MAX_MOVES)

    def _neighbours(self, at: int, next_to: Callable[[int], list[int]], moves: int) -> list[int]:
        """Return the steps next to this one, looking through up to `moves` ops that move data."""

        def adjacent(at: int) -> list[int]:
            # An op such as cat takes a list of tensors.
            return [
                index
                for other in next_to(at)
                for index in ([other] if self.nodes[other].tensors else adjacent(other))
            ]

        steps = []
        for step in [index for index in adjacent(at) if index not in self._glue][:_MAX_NEIGHBOURS]:
            kind = self.nodes[step].kind
            steps += [step] if kind in (OpKind.COMPUTES, OpKind.MOVES) else []
            steps += (
                self._neighbours(step, next_to, moves - 1) if kind is OpKind.MOVES and moves else []
            )
        return sorted(set(steps))

    def leading_to(self, at: int, depth: int) -> list[int]:
        """Return this step, and those that are at most `depth` steps before it."""
        steps = {at}
        for _ in range(depth):
            steps.update(self._producers(self.cut(steps).inputs))
        return sorted(steps)
