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
    is_reflection,
    layer_of,
    opened,
    operand,
    sizes_of,
)

#: For every dynamic size, to see which recorded sizes follow it. Strides divide it evenly.
_PROBE: Final = 2**6 * 3 * 5 * 7
#: The first opsets with sums and constants of integers, Range, and a Slice that the importers take.
_ADDS_INTEGERS, _INTEGER_CONSTANTS, _HAS_RANGE, _SLICE_LOWERS = 7, 9, 11, 13
_TO_THE_END: Final = 2**63 - 1


def rewrite(proto: onnx.ModelProto) -> tuple[onnx.ModelProto, list[str]]:
    """The new model, and the name of each rewritten pad's output."""
    if not isinstance(proto, onnx.ModelProto):
        raise TypeError(f"this takes what onnx.load returns, and not a {type(proto).__name__}")
    model = opened(proto)
    nodes = list(model.graph.all_nodes())
    for node in nodes:
        if is_op(node, "GridSample") and is_reflection(node):
            warn_of_grid_sample(layer_of(node))
    pads = [node for node in nodes if is_op(node, "Pad") and is_reflection(node)]
    if not pads:
        copy = onnx.ModelProto()
        copy.CopyFrom(proto)
        return copy, []
    facts, names = Facts(model), _unused_names(model)
    _erase_stale_sizes(model)
    outputs = [str(pad.outputs[0].name) for pad in pads]
    cuts = any(is_op(node, "Slice") or is_op(node, "Split") for node in nodes)
    for pad in pads:
        _Form(pad, model.opset_imports[""], names, cuts).replace(facts.of(pad))
    made = ir.to_proto(model)
    made.graph.sparse_initializer.extend(proto.graph.sparse_initializer)
    del made.graph.quantization_annotation[:]
    made.graph.quantization_annotation.extend(proto.graph.quantization_annotation)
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

    def __init__(self, pad: ir.Node, opset: int, names: Iterator[str], cuts: bool) -> None:
        """`cuts` is whether the model has an op that makes a slice."""
        self._pad, self._opset, self._names, self._cuts = pad, opset, names, cuts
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
                x = self._constant(x, axis, low, high, facts.sizes[axis] if facts.sizes else None)
        # torch-mlir cannot give a Gather of computed indices a size that the file declares.
        outputs = [x if self._nodes and None not in facts.amounts else self._op("Identity", x)]
        assert pad.graph is not None
        ir.convenience.replace_nodes_and_values(
            pad.graph, pad, [pad], self._nodes, pad.outputs, outputs
        )
        self._nodes[-1].name = pad.name
        _remove_if_unused(others)

    def _op(self, name: str, *inputs: Any, **attributes: Any) -> ir.Value:
        """An input that is no value is a constant of 64-bit integers."""
        values = [x if isinstance(x, ir.Value) else self._integers(x, np.int64) for x in inputs]
        node = ir.node(name, values, attributes, name=next(self._names))
        node.metadata_props.update(self._pad.metadata_props)
        node.outputs[0].name = node.name
        self._nodes.append(node)
        return node.outputs[0]

    def _integers(self, numbers: Any, kind: Any) -> ir.Value:
        tensor = ir.tensor(np.asarray(numbers, kind))
        # Before opset 6 the importers take no Cast, and such a Constant is what exporters wrote.
        if not 6 <= self._opset < _INTEGER_CONSTANTS:
            return self._op("Constant", value=tensor)
        floats = self._op("Constant", value=ir.tensor(np.asarray(numbers, np.float64)))
        return self._op("Cast", floats, to=tensor.dtype)

    def _slice(self, x: ir.Value, axis: int, start: int, end: int = _TO_THE_END) -> ir.Value:
        if self._opset < 10:
            return self._op("Slice", x, starts=[start], ends=[end], axes=[axis])
        return self._op("Slice", x, [start], [end], [axis])

    def _gather(self, x: ir.Value, axis: int, indices: Any) -> ir.Value:
        """With indices of 32 bits, since Vulkan may lack 64."""
        if not isinstance(indices, ir.Value):
            indices = self._integers(indices, np.int32)
        return self._op("Gather", x, indices, axis=axis)

    def _apart(self, x: ir.Value, axis: int) -> ir.Value:
        """To gather from, as `x` may be a slice. IREE can read one wrongly, but not a Concat."""
        if self._opset < _HAS_RANGE and not self._cuts:  # The importers take no Concat yet.
            return x
        return self._op("Concat", x, self._gather(x, axis, [0]), axis=axis)

    def _constant(self, x: ir.Value, axis: int, low: int, high: int, size: int | None) -> ir.Value:
        slices = self._opset >= _SLICE_LOWERS
        if size is not None and not (slices and 0 <= low < size and 0 <= high < size):
            kept = np.arange(max(-low, 0), size + min(high, 0))
            if not kept.size and max(low, high) > 0:
                raise refusal(layer_of(self._pad), f"nothing of axis {axis} is left to reflect")
            indices = np.pad(kept, (max(low, 0), max(high, 0)), mode="reflect")
            return self._gather(self._apart(x, axis), axis, indices)
        if min(low, high) < 0 and _HAS_RANGE <= self._opset < _SLICE_LOWERS:
            return self._gathered(x, axis, low, high)
        return self._bordered(x, axis, low, high)

    def _bordered(self, x: ir.Value, axis: int, low: int, high: int) -> ir.Value:
        """Each border is gathered, and the input is copied between them."""
        middle = x
        if min(low, high) < 0:
            middle = self._slice(x, axis, max(-low, 0), min(high, 0) or _TO_THE_END)
        low, high = max(low, 0), max(high, 0)
        if not (low or high):
            return middle
        back: Any = -2 - np.arange(high)
        if _ADDS_INTEGERS <= self._opset < _SLICE_LOWERS:
            source = self._apart(x, axis)
            if high:
                size = self._op("Gather", self._op("Shape", x), axis)
                back = self._op("Cast", self._op("Add", back, size), to=ir.DataType.INT32)
        else:
            ends = self._slice(x, axis, 0, low + 1), self._slice(x, axis, -1 - high)
            source, back = self._op("Concat", *ends, axis=axis), back + low + high + 2
        before = [self._gather(source, axis, np.arange(low, 0, -1))] if low else []
        after = [self._gather(source, axis, back)] if high else []
        return self._op("Concat", *before, middle, *after, axis=axis)

    def _gathered(
        self, x: ir.Value, axis: int, low: ir.Value | int, high: ir.Value | int
    ) -> ir.Value:
        """For amounts of any sign: one gather of the whole axis, so that no tensor is empty."""
        op = self._op

        def narrow(number: ir.Value | int) -> ir.Value:
            """Vulkan may lack 64 bits."""
            return op("Cast", number, to=ir.DataType.INT32)

        def cropped(amount: ir.Value | int) -> ir.Value:
            return op("Div", op("Sub", op("Abs", narrow(amount)), narrow(amount)), narrow(2))

        size = op("Gather", op("Shape", x), axis)
        first, last = cropped(low), op("Sub", narrow(op("Sub", size, 1)), cropped(high))
        places = narrow(op("Range", 0, op("Add", op("Add", size, low), high), 1))
        above = op("Add", op("Abs", op("Sub", op("Sub", places, narrow(low)), first)), first)
        indices = op("Sub", last, op("Abs", op("Sub", above, last)))
        return self._gather(self._apart(x, axis), axis, indices)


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
