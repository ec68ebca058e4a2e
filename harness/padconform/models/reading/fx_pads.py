"""Finds the pads of an exported program, in whatever form, and replaces them with other pads."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final

from torch import fx

from padconform.diagnose.sites import PadReplacement, WhyNotAlone
from padconform.rewrite.modes import REFLECT
from padconform.rewrite.pytorch.nodes import aten, is_dynamic, value_of
from padconform.rewrite.pytorch.recognise import SAMPLER_MODES, Form, pad_of
from padconform.values.op import Entry
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome

#: From a decomposed pad's index back to its range: n - 1 - |n - 1 - |range||.
_MIRROR_OPS: Final = (aten.sub.Tensor, aten.abs.default) * 2


@dataclass(frozen=True)
class FxPad:
    """A pad in an FX graph: one op, or the index ops that it was decomposed into."""

    #: The op; or for a decomposed pad, the index op of each axis.
    nodes: Sequence[Any]
    mode: str
    #: Numbers or nodes, in PyTorch's order. A decomposed pad has the ends of its ranges here.
    operands: Sequence[Any] = ()
    #: How the pad is written: as `F.pad`, or as an ATen op.
    entry: Entry = Entry.FUNCTIONAL
    #: Why it cannot be tested as a one-op program: it is decomposed, or it is a `grid_sample`.
    reason: WhyNotAlone | None = None

    @property
    def source(self) -> Any:
        return self.nodes[0].args[0]

    def amounts(self, value: Callable[[Any], Any]) -> list[Any]:
        """Return the amounts in PyTorch's order. `value` evaluates a node or a number."""
        values = list(map(value, self.operands))
        if self.reason is not WhyNotAlone.DECOMPOSED:
            return values
        sides = zip(values[::2], values[1::2], reversed(value(self.source).shape), strict=False)
        return [amount for start, end, size in sides for amount in (-start, end - size)]

    @property
    def constants(self) -> list[int] | None:
        amounts = self.amounts(value_of)
        return None if any(map(is_dynamic, amounts)) else list(map(int, amounts))


def bodies_of(node: fx.Node) -> list[fx.GraphModule]:
    """Return a node's subgraphs: its branches, or the block that it wraps."""
    named = (operand for operand in node.all_input_nodes if operand.op == "get_attr")
    attributes = (getattr(node.graph.owning_module, str(operand.target), None) for operand in named)
    return [body for body in attributes if isinstance(body, fx.GraphModule)]


def pads_in(graph: fx.Graph) -> Iterator[tuple[fx.Node, FxPad]]:
    """Yield each pad, with the node of this graph that ends it or contains it."""
    inner = {previous for node in graph.nodes if (previous := _previous_axis(node))}
    for node in graph.nodes:
        for body in bodies_of(node):
            yield from ((node, pad) for _, pad in pads_in(body.graph))
        if node.op == "call_function" and node not in inner and (pad := _pad(node)):
            yield node, pad


def _pad(node: Any) -> FxPad | None:
    if pad := pad_of(node):
        spelling = Entry.ATEN if pad.form is Form.ATEN else Entry.FUNCTIONAL
        reason = WhyNotAlone.GRID_SAMPLE if pad.form is Form.GRID_SAMPLE else None
        return FxPad([node], pad.mode, pad.amounts, spelling, reason)
    if not _index_ops(node):
        return None
    nodes = [node]
    while previous := _previous_axis(nodes[0]):
        nodes.insert(0, previous)
    ends = {_axis(index): _index_ops(index)[-1].args[:2] for index in nodes}
    sizes = list(enumerate(value_of(nodes[0].args[0]).shape))[min(ends) :]
    operands = [end for axis, size in reversed(sizes) for end in ends.get(axis, (0, size))]
    return FxPad(nodes, REFLECT, operands, Entry.ATEN, WhyNotAlone.DECOMPOSED)


def _axis(index: Any) -> int:
    return next(axis for axis, indices in enumerate(index.args[1]) if indices is not None)


def _index_ops(node: Any) -> list[Any]:
    """Return the index ops of one axis of a decomposed pad, last first; [] for other nodes."""
    if getattr(node, "target", None) not in (aten.index.Tensor, aten._unsafe_index.Tensor):
        return []
    ops = [index for index in node.args[1] if index is not None]
    for target in _MIRROR_OPS if len(ops) == 1 else ():
        if getattr(ops[-1], "target", None) is not target:
            return []
        ops.append(ops[-1].args[-1])
    ranges = (aten.arange.start_step, aten.arange.start)
    return ops if len(ops) > len(_MIRROR_OPS) and getattr(ops[-1], "target", None) in ranges else []


def _previous_axis(node: Any) -> Any:
    """Return the index op for the previous axis of the same decomposed pad, or None."""
    if _index_ops(node) and _index_ops(previous := node.args[0]) and len(previous.users) == 1:
        return previous if _axis(previous) < _axis(node) else None
    return None


def change_pad(pad: FxPad, replacement: PadReplacement) -> None:
    """Make a pad fill with zeros or repeat the edge, and erase the ops left unused by that."""
    node, mode = pad.nodes[-1], "constant" if replacement.zeros else "replicate"
    amounts = list(replacement.amounts or pad.operands)
    before = [operand for operand in node.all_input_nodes if operand is not pad.source]
    if pad.reason is WhyNotAlone.GRID_SAMPLE:
        _set_argument(node, "padding_mode", SAMPLER_MODES.index(mode))
    elif node.target is aten.stft.center:
        _set_argument(node, "pad_mode", mode)
    elif pad.reason is WhyNotAlone.DECOMPOSED and not (replacement.zeros or replacement.amounts):
        # With relu for abs, the mirrored index is clamped instead, which repeats the edge.
        for abs_op in (op for axis in pad.nodes for op in _index_ops(axis)[1::2]):
            abs_op.target = aten.relu.default
    else:
        if pad.reason is WhyNotAlone.DECOMPOSED and not (
            amounts := list(replacement.amounts or pad.constants or ())
        ):
            raise Stopped(Outcome.SKIPPED, "its amounts are computed")
        target, extra_args = aten.pad.default, [mode]
        if pad.entry is Entry.ATEN and replacement.zeros:
            target, extra_args = aten.constant_pad_nd.default, []
        node.target, node.args, node.kwargs = target, (pad.source, amounts, *extra_args), {}
        _erase_if_unused([operand for operand in before if operand not in node.all_input_nodes])
    node.graph.owning_module.recompile()


def _set_argument(node: Any, name: str, value: object) -> None:
    index = [parameter.name for parameter in node.target._schema.arguments].index(name)
    if index < len(node.args):
        node.update_arg(index, value)
    else:
        node.update_kwarg(name, value)


def _erase_if_unused(nodes: list[fx.Node]) -> None:
    """Erase the nodes that are unused, with the assertions that would keep them alive."""

    def is_unused(node: fx.Node) -> bool:
        """Return whether the node is pure and feeds nothing but assertions."""
        asserts = "assert" in str(node.target) or "constrain" in str(node.target)
        return (
            node.op == "call_function"
            and (asserts or not node.is_impure())
            and all(map(is_unused, node.users))
        )

    def erase(node: fx.Node) -> None:
        while node.users:
            erase(next(iter(node.users)))
        nodes.extend(node.all_input_nodes)
        node.graph.erase_node(node)

    while nodes:
        node = nodes.pop()
        if not node._erased and node.target is not aten.sym_size.int and is_unused(node):
            erase(node)
