"""An ONNX model with each reflection `Pad` as `Gather` ops, in the model's own opset."""

from collections.abc import Iterator
from itertools import count
from typing import Any, Final

import numpy as np
import onnx
import onnx_ir as ir

from padconform.lower.rewriting import refusal, warn_of_grid_sample
from padconform.lower.rewriting.onnx_facts import (
    Facts,
    PadFacts,
    is_op,
    layer_of,
    mode_of,
    opened,
    operand,
    sizes_of,
)

#: For every dynamic size, to see which recorded sizes follow it. Strides divide it evenly.
_PROBE: Final = 2**6 * 3 * 5 * 7
_TO_THE_END: Final = 2**63 - 1


def rewrite(proto: onnx.ModelProto) -> tuple[onnx.ModelProto, list[str]]:
    """The new model, and the name of each rewritten pad's output."""
    if not isinstance(proto, onnx.ModelProto):
        raise TypeError(f"this takes what onnx.load returns, and not a {type(proto).__name__}")
    model = opened(proto)
    nodes = list(model.graph.all_nodes())
    for node in nodes:
        if is_op(node, "GridSample") and node.attributes.get_string("padding_mode") == "reflection":
            warn_of_grid_sample(layer_of(node))
    pads = [node for node in nodes if is_op(node, "Pad") and mode_of(node) == "reflect"]
    if not pads:
        copy = onnx.ModelProto()
        copy.CopyFrom(proto)
        return copy, []
    facts, names = Facts(model), _unused_names(model)
    _erase_stale_sizes(model)
    outputs = [str(pad.outputs[0].name) for pad in pads]
    for pad in pads:
        _Form(pad, model.opset_imports[""], names).replace(facts.of(pad))
    made = ir.to_proto(model)
    made.graph.sparse_initializer.extend(proto.graph.sparse_initializer)
    made.training_info.extend(proto.training_info)
    return made, outputs


def _unused_names(model: ir.Model) -> Iterator[str]:
    nodes = list(model.graph.all_nodes())
    taken = {node.name for node in nodes} | {each.name for node in nodes for each in node.outputs}
    taken |= {
        v.name for graph in model.graphs() for v in (*graph.inputs, *graph.initializers.values())
    }
    return (name for number in count() if (name := f"reflect_{number}") not in taken)


def _erase_stale_sizes(model: ir.Model) -> None:
    """Tools believe a recorded size, and would fix it in place of one that follows an input."""
    shapes = {
        str(each.name): tuple(_PROBE if size is None else size for size in sizes)
        for each in model.graph.inputs
        if None in (sizes := sizes_of(each) or ())
    }
    if not shapes:
        return
    facts, declared = Facts(model, shapes), set(model.graph.outputs)
    for node in model.graph.all_nodes():
        for value, probed in zip(node.outputs, facts.output_sizes(node), strict=True):
            if value.shape is not None and probed and value not in declared:
                value.shape = ir.Shape(
                    None if isinstance(size, int) and seen not in (None, size) else size
                    for size, seen in zip(value.shape, probed, strict=True)
                )


class _Form:
    """The nodes that take the place of one `Pad`. As in ONNX, a negative amount crops first."""

    def __init__(self, pad: ir.Node, opset: int, names: Iterator[str]) -> None:
        self._pad, self._opset, self._names = pad, opset, names
        self._nodes: list[ir.Node] = []

    def replace(self, facts: PadFacts) -> None:
        pad, (x, *others) = self._pad, self._pad.inputs
        if facts.axes is None:
            unknown = "its axes are" if operand(pad, 3) else "the rank of its input is"
            raise refusal(layer_of(pad), f"{unknown} known only at run time")
        assert x is not None
        for at, axis in enumerate(facts.axes):
            low, high = facts.amounts[at :: len(facts.axes)]
            if low is None or high is None:
                ends = zip((low, high), (at, at + len(facts.axes)), strict=True)
                sides = [
                    self._op("Gather", others[0], place) if n is None else n for n, place in ends
                ]
                x = self._gathered(x, axis, *sides)
            elif low or high:
                x = self._bordered(x, axis, low, high, facts.sizes[axis] if facts.sizes else None)
        outputs = [x if self._nodes else self._op("Identity", x)]
        assert pad.graph is not None
        ir.convenience.replace_nodes_and_values(
            pad.graph, pad, [pad], self._nodes, pad.outputs, outputs
        )
        self._nodes[-1].name = pad.name
        _remove_if_unused(others)

    def _op(self, name: str, *inputs: Any, **attributes: Any) -> ir.Value:
        """An input that is no value is a constant of 64-bit integers."""
        values = [
            each
            if isinstance(each, ir.Value)
            else self._op("Constant", value=ir.tensor(np.asarray(each, np.int64)))
            for each in inputs
        ]
        node = ir.node(name, values, attributes, name=next(self._names))
        node.metadata_props.update(self._pad.metadata_props)
        node.outputs[0].name = node.name
        self._nodes.append(node)
        return node.outputs[0]

    def _slice(self, x: ir.Value, axis: int, start: int, end: int) -> ir.Value:
        if self._opset < 10:
            return self._op("Slice", x, starts=[start], ends=[end], axes=[axis])
        return self._op("Slice", x, [start], [end], [axis])

    def _bordered(self, x: ir.Value, axis: int, low: int, high: int, size: int | None) -> ir.Value:
        """For constant amounts: each border is gathered, and the input is copied between them."""
        if size is not None and (min(low, high) < 0 or max(low, high) >= size):
            kept = np.arange(max(-low, 0), size + min(high, 0))
            if not kept.size and max(low, high) > 0:
                raise refusal(layer_of(self._pad), f"nothing of axis {axis} is left to reflect")
            indices = np.pad(kept, (max(low, 0), max(high, 0)), mode="reflect")
            return self._op("Gather", x, indices, axis=axis)
        middle = x
        if min(low, high) < 0:
            middle = self._slice(x, axis, max(-low, 0), min(high, 0) or _TO_THE_END)
        parts = [self._op("Gather", x, np.arange(low, 0, -1), axis=axis)] if low > 0 else []
        parts.append(middle)
        if high > 0 and self._opset >= 11:
            parts.append(self._op("Gather", x, -2 - np.arange(high), axis=axis))
        elif high > 0:  # Gather cannot count from the end yet.
            last = self._slice(x, axis, -1 - high, -1)
            parts.append(self._op("Gather", last, np.arange(high)[::-1], axis=axis))
        return self._op("Concat", *parts, axis=axis) if parts[1:] else middle

    def _gathered(
        self, x: ir.Value, axis: int, low: ir.Value | int, high: ir.Value | int
    ) -> ir.Value:
        """For amounts of any sign: one gather of the whole axis, so that no tensor is empty."""
        op = self._op

        def cropped(amount: ir.Value | int) -> ir.Value | int:
            if isinstance(amount, int):
                return max(-amount, 0)
            return op("Div", op("Sub", op("Abs", amount), amount), 2)

        size = op("Gather", op("Shape", x), axis)
        first, last = cropped(low), op("Sub", op("Sub", size, 1), cropped(high))
        places = op("Sub", op("Range", 0, op("Add", op("Add", size, low), high), 1), low)
        above = op("Add", op("Abs", op("Sub", places, first)), first)
        return op("Gather", x, op("Sub", last, op("Abs", op("Sub", above, last))), axis=axis)


def _remove_if_unused(values: list[ir.Value | None]) -> None:
    """What only computed a pad's constant amounts might not compile."""
    while values:
        value = values.pop()
        if value is None or value.graph is None or value.is_graph_input():
            continue
        node = value.producer()
        if any(
            each.uses() or each.is_graph_output() for each in (node.outputs if node else [value])
        ):
            continue
        if node is None:
            del value.graph.initializers[str(value.name)]
        elif node.graph is not None:
            values += node.inputs
            node.graph.remove(node, safe=True)
