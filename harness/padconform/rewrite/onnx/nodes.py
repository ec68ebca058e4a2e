"""Reading the nodes of an ONNX model, and adding new ones."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any, Final, NamedTuple

import numpy as np
import onnx_ir as ir

from padconform.rewrite.modes import COPYING, FROM_ONNX, REFLECT
from padconform.rewrite.outcome import PAD_KINDS, RewriteKind

#: The size of each axis; None where it is not known.
Sizes = list[int | None]
#: onnxruntime has a `Pad` and a `GridSample` of its own, which predate ONNX's current ones.
DOMAINS: Final = ("", "ai.onnx", "com.microsoft")
KINDS: Final = {
    "Pad": RewriteKind.PAD,
    "GridSample": RewriteKind.GRID_SAMPLE,
    "InstanceNormalization": RewriteKind.INSTANCE_NORM,
}
#: The first opsets with constants of integers, and with a `Slice` whose bounds are inputs.
_INTEGER_CONSTANTS, _SLICE_TAKES_INPUTS = 9, 10
_SUM_TAKES_AXES: Final = 13
TO_THE_END: Final = 2**63 - 1


class Modes(NamedTuple):
    """An op's attribute for its mode, and its values for reflection, zeros and the edge."""

    attribute: str
    reflect: str
    zeros: str
    edge: str


MODES: Final = {
    "Pad": Modes("mode", "reflect", "constant", "edge"),
    "GridSample": Modes("padding_mode", "reflection", "zeros", "border"),
}


def is_op(node: ir.Node, name: str) -> bool:
    return node.op_type == name and node.domain in DOMAINS


def mode_of(node: ir.Node, call: Mapping[str, ir.Attr] = {}) -> str:
    """Return a `Pad`'s mode as in PyTorch, "reflect" for a reflecting `GridSample`, or "".

    For a node in a function, `call` has the attributes that the function was called with.
    """
    if node.domain not in DOMAINS or node.op_type not in MODES:
        return ""
    modes = MODES[node.op_type]
    attribute = resolved(node.attributes.get(modes.attribute), call)
    mode = str(attribute.value) if attribute and attribute.value else modes.zeros
    if mode == modes.reflect:
        return REFLECT
    return FROM_ONNX.get(mode, mode) if node.op_type == "Pad" else ""


def resolved(attribute: ir.Attr | None, call: Mapping[str, ir.Attr]) -> ir.Attr | None:
    """Return the attribute, or the one of the call that it refers to."""
    return call.get(attribute.ref_attr_name) if attribute and attribute.ref_attr_name else attribute


def is_copying(node: ir.Node) -> bool:
    """Tell whether a node pads with elements of its input."""
    return mode_of(node) in COPYING


def kind_of(node: ir.Node) -> RewriteKind:
    return PAD_KINDS[mode_of(node)] if node.op_type == "Pad" else KINDS[node.op_type]


def layer_of(node: ir.Node) -> str:
    return node.name or str(node.outputs[0].name)


def operand(node: ir.Node, index: int) -> ir.Value | None:
    return node.inputs[index] if index < len(node.inputs) else None


def sizes_of(value: ir.Value | None) -> Sizes | None:
    """Return the sizes that the file records for a value; None if it records no rank."""
    if value is None or value.shape is None:
        return None
    return [size if isinstance(size, int) and size >= 0 else None for size in value.shape]


def values_in(model: ir.Model) -> Iterator[ir.Value]:
    """Yield every value of the main graph and of the graphs that are nested in it."""
    for graph in model.graphs():
        yield from (*graph.inputs, *graph.initializers.values())
        yield from (value for node in graph for value in node.outputs)


def unused_names(model: ir.Model) -> Iterator[str]:
    taken = {node.name for node in model.graph.all_nodes()} | {
        value.name for value in values_in(model)
    }
    return (name for number in count() if (name := f"reflect_{number}") not in taken)


class Builder:
    """Adds nodes before one that is to be replaced, in the model's own opset."""

    def __init__(self, node: ir.Node, opset: int, names: Iterator[str]) -> None:
        self.node, self.opset, self._names = node, opset, names
        self._cache: dict[object, ir.Value] = {}

    def refuse(self, why: str) -> Exception:
        return kind_of(self.node).refusal(layer_of(self.node), why)

    def require_opset(self, minimum: int, what: str) -> None:
        if self.opset < minimum:
            raise self.refuse(
                f"{what} needs opset {minimum}, and the model has {self.opset}. "
                "Convert it first with onnx.version_converter"
            )

    def op(
        self, name: str, *inputs: Any, domain: str = "", dtype: Any = np.int64, **attributes: Any
    ) -> ir.Value:
        """Add a node unless it is there already, and return its result.

        An input that is not an `ir.Value` becomes a constant of `dtype`.
        """
        values = [
            value if isinstance(value, ir.Value) else self.constant(value, dtype)
            for value in inputs
        ]
        if (key := (name, *values, repr(attributes))) in self._cache:
            return self._cache[key]
        node = ir.node(name, values, attributes, domain=domain, name=next(self._names))
        node.metadata_props.update(self.node.metadata_props)
        node.outputs[0].name = node.name
        self.node.prepend(node)
        if values:  # A Constant is not cached, as the repr in its key may omit elements.
            self._cache[key] = node.outputs[0]
        return node.outputs[0]

    def constant(self, numbers: Any, dtype: Any) -> ir.Value:
        array = np.asarray(numbers, dtype)
        if (key := (array.dtype, array.shape, array.tobytes())) not in self._cache:
            self._cache[key] = self._new_constant(ir.tensor(array))
        return self._cache[key]

    def _new_constant(self, tensor: ir.TensorProtocol) -> ir.Value:
        # Before opset 6 the importers take no Cast, and such a Constant is what exporters wrote.
        if tensor.dtype.is_floating_point() or not 6 <= self.opset < _INTEGER_CONSTANTS:
            return self.op("Constant", value=tensor)
        return self.op("Cast", self.constant(tensor.numpy(), np.float64), to=tensor.dtype)

    def slice(self, x: ir.Value, axis: int, start: int, end: int = TO_THE_END) -> ir.Value:
        if self.opset < _SLICE_TAKES_INPUTS:
            return self.op("Slice", x, starts=[start], ends=[end], axes=[axis])
        return self.op("Slice", x, [start], [end], [axis])

    def gather(self, x: ir.Value, axis: int, indices: Any) -> ir.Value:
        """Add a `Gather`. Constant indices have 32 bits, since Vulkan may lack 64."""
        if not isinstance(indices, ir.Value):
            indices = self.constant(indices, np.int32)
        return self.op("Gather", x, indices, axis=axis)

    def length(self, x: ir.Value, axis: int, by_counting: bool) -> ir.Value:
        """Add nodes that compute an axis's size as a scalar.

        `by_counting` sums ones along the axis, since a runtime may fold `Shape` to a wrong size.
        """
        if not by_counting:
            return self.op("Gather", self.op("Shape", x), axis)
        as_bools = self.op("Cast", x, to=ir.DataType.BOOL)
        ones = self.op("Cast", self.op("Equal", as_bools, as_bools), to=ir.DataType.INT32)
        if self.opset < _SUM_TAKES_AXES:
            counts = self.op("ReduceSum", ones, axes=[axis])
        else:
            counts = self.op("ReduceSum", ones, [axis])
        # If another axis is empty, there is no count, and any size will do.
        candidates = self.op(
            "Concat", self.op("Reshape", counts, [-1]), self.constant([1], np.int32), axis=0
        )
        return self.op("Cast", self.op("ReduceMax", candidates, keepdims=0), to=ir.DataType.INT64)

    def cast(self, x: ir.Value, source: ir.DataType, target: ir.DataType) -> ir.Value:
        return x if source == target else self.op("Cast", x, to=target)
