"""The types, the sizes and the small constants of an ONNX model, found in one pass over it.

ONNX's own inference does not fold arithmetic on sizes. It also believes the sizes that the file
records, and for some ops it gives other sizes than a runtime does.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from math import prod
from typing import Any, Final

import numpy as np
import onnx
import onnx_ir as ir
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator

from padconform.rewrite.onnx import disputes
from padconform.rewrite.onnx.nodes import Sizes, is_op, operand, resolved, sizes_of

#: Pads and shapes are short lists. Anything longer is a weight, and is never read.
SMALL: Final = 64
#: A sentinel for an element that is known only at run time, in a partly constant tensor.
_UNKNOWN: Final = 2**31 - 12345
_INDEX_TYPES: Final = (ir.DataType.INT32, ir.DataType.INT64)
#: These ops do no arithmetic, so `_UNKNOWN` can pass through them.
_MOVEMENT_OPS: Final = {
    *("Cast", "Concat", "Flatten", "Gather", "Identity", "Reshape", "Slice", "Split"),
    *("Squeeze", "Transpose", "Unsqueeze"),
}
#: Every runtime gives the same bits for these, which is not so for `Log` or `Pow`.
_EXACT_OPS: Final = _MOVEMENT_OPS | {
    *("Abs", "Add", "And", "CastLike", "Ceil", "Clip", "ConstantOfShape", "Div", "Equal"),
    *("Expand", "Floor", "Greater", "GreaterOrEqual", "Less", "LessOrEqual", "Max", "Min"),
    *("Mod", "Mul", "Neg", "Not", "Or", "Range", "ReduceMax", "ReduceMin", "ReduceProd"),
    *("Relu", "Round", "Sign", "Sqrt", "Sub", "Tile", "Where"),
}
#: The types that are folded. Runtimes widen narrower floats between ops, and so round differently.
_FOLDED_TYPES: Final = (*_INDEX_TYPES, ir.DataType.FLOAT, ir.DataType.DOUBLE, ir.DataType.BOOL)

Array = NDArray[Any]
Attributes = Mapping[str, ir.Attr]


class Trust(Enum):
    """Which sizes the inference believes, from the fewest to the most."""

    #: Only sizes that every runtime must give.
    CERTAIN = auto()
    #: Whatever ONNX infers from the model's inputs.
    INFERRED = auto()
    #: The sizes that the file records too. An optimiser may take any of these for a constant.
    CLAIMED = auto()


def _sizes(type_: onnx.TypeProto | None) -> Sizes | None:
    if type_ is None or not type_.tensor_type.HasField("shape"):
        return None
    dims = type_.tensor_type.shape.dim
    return [
        dim.dim_value if dim.HasField("dim_value") and dim.dim_value >= 0 else None for dim in dims
    ]


class Inference:
    """Infers types and constants in a topologically sorted model. `shapes` overrides inputs."""

    def __init__(
        self, model: ir.Model, trust: Trust, shapes: Mapping[str, Sequence[int]] | None = None
    ) -> None:
        self._model, self._trust = model, trust
        self._types: dict[ir.Value, onnx.TypeProto] = {}
        self._elements: dict[ir.Value, Array] = {}
        #: Whether some op's result could not be inferred here, though a runtime may infer it.
        self.is_incomplete = False
        #: Whether ONNX may infer a wrong size for some op.
        self.is_disputed = False
        for value in model.graph.inputs:
            self._set(value, (shapes or {}).get(str(value.name), sizes_of(value)))
        self._infer_graph(model.graph, {})

    def sizes(self, value: ir.Value | None) -> Sizes | None:
        return _sizes(self._types.get(value)) if value else None

    def dtype(self, value: ir.Value | None) -> ir.DataType | None:
        element = self._types[value].tensor_type.elem_type if value in self._types else 0
        return ir.DataType(element) if element else None

    def integers(self, value: ir.Value | None) -> list[int | None] | None:
        """Return the elements of a short list, with None for each that is no constant."""
        if value not in self._elements:
            return None
        return [
            None if element == _UNKNOWN else int(element) for element in self._elements[value].flat
        ]

    def padding(self, pad: ir.Node) -> tuple[list[int] | None, list[int | None] | None]:
        """Return the axes of a `Pad`, and its low amounts followed by its high ones."""
        from_attribute = pad.attributes.get_ints("pads", pad.attributes.get_ints("paddings"))
        amounts: list[int | None] | None
        amounts = self.integers(operand(pad, 1)) if from_attribute is None else [*from_attribute]
        if operand(pad, 3):
            return self._constant_list(operand(pad, 3)), amounts
        if (sizes := self.sizes(pad.inputs[0])) is not None:
            return list(range(len(sizes))), amounts
        return list(range(len(amounts) // 2)) if amounts else None, amounts

    def _constant(self, value: ir.Value | None) -> Array | None:
        elements = self._elements.get(value) if value else None
        return None if elements is None or (elements == _UNKNOWN).any() else elements

    def _constant_list(self, value: ir.Value | None) -> list[Any] | None:
        constant = self._constant(value)
        return None if constant is None else constant.ravel().tolist()

    def _set(self, value: ir.Value, sizes: Sequence[int | None] | None, dtype: int = 0) -> None:
        """Record a tensor's type. The file fills in what is missing, as far as it is trusted."""
        if (recorded := sizes_of(value)) is not None:
            if self._trust is not Trust.CLAIMED:
                recorded = [None] * len(recorded)
            if sizes is None:
                sizes = recorded
            elif len(sizes) == len(recorded):
                sizes = [
                    fallback if size is None else size
                    for size, fallback in zip(sizes, recorded, strict=True)
                ]
        dtype = dtype or (value.dtype if isinstance(value.type, ir.TensorType) else 0) or 0
        self._types.pop(value, None)
        self._elements.pop(value, None)
        if dtype:
            self._types[value] = helper.make_tensor_type_proto(dtype, sizes)
        if dtype in _INDEX_TYPES and (shape := self._small_shape(value)) is not None:
            self._elements[value] = np.full(shape, _UNKNOWN, ir.DataType(dtype).numpy())

    def _small_shape(self, value: ir.Value) -> list[int] | None:
        sizes = self.sizes(value)
        shape = [size for size in sizes or () if size is not None]
        return shape if shape == sizes and prod(shape) <= SMALL else None

    def _set_tensor(self, value: ir.Value, tensor: ir.TensorProtocol) -> None:
        self._set(value, tensor.shape.numpy(), tensor.dtype)
        readable = not isinstance(tensor, ir.ExternalTensor) and tensor.size <= SMALL
        if readable and tensor.dtype in _FOLDED_TYPES:
            self._elements[value] = tensor.numpy()

    def copy(self, source: ir.Value | None, value: ir.Value) -> None:
        """Give `value` everything that is known of `source`."""
        self._set(value, self.sizes(source), self.dtype(source) or 0)
        if source in self._elements:
            self._elements[value] = self._elements[source]

    def _infer_graph(self, graph: ir.Graph, call: Attributes) -> None:
        """Infer a graph's nodes. `call` holds the attributes of the enclosing call."""
        for value in graph.initializers.values():
            # Since IR version 4, one that is also an input is only that input's default.
            if value.const_value and (self._model.ir_version < 4 or not value.is_graph_input()):
                self._set_tensor(value, value.const_value)
        for node in graph:
            attributes = {
                name: ir.Attr(name, source.type, source.value)
                for name, attr in node.attributes.items()
                if (source := resolved(attr, call))
            }
            self._infer_node(node, attributes, call)

    def _infer_node(self, node: ir.Node, attributes: Attributes, call: Attributes) -> None:
        for value in node.outputs:
            self._set(value, None)
        graphs = [
            attribute.as_graph()
            for attribute in attributes.values()
            if attribute.type is ir.AttributeType.GRAPH
        ]
        if function := self._model.functions.get(node.op_identifier()):
            for index, parameter in enumerate(function.inputs):
                self.copy(operand(node, index), parameter)
            defaults = {
                name: attribute
                for name, attribute in function.attributes.items()
                if attribute.value is not None
            }
            self._infer_graph(function.graph, {**defaults, **attributes})
            for result, value in zip(function.outputs, node.outputs, strict=False):
                self.copy(result, value)
        elif graphs:
            for graph in graphs:
                for value in graph.inputs:
                    self._set(value, None)
                self._infer_graph(graph, call)
            if is_op(node, "If"):
                self._infer_if(node, attributes)
            else:
                self.is_incomplete = True
        elif is_op(node, "Constant") and "value" in attributes:
            self._set_tensor(node.outputs[0], attributes["value"].as_tensor())
        elif is_op(node, "Constant") and "sparse_value" in attributes:
            self._set_tensor(node.outputs[0], attributes["sparse_value"].as_tensor())
        elif is_op(node, "Pad") and not any(
            attribute.is_ref() for attribute in node.attributes.values()
        ):
            self._infer_pad(node)
        else:
            self._infer_op(node, attributes)

    def _infer_if(self, node: ir.Node, attributes: Attributes) -> None:
        branches = [attributes[name].as_graph() for name in ("then_branch", "else_branch")]
        condition = self._constant(node.inputs[0])
        for value, *results in zip(
            node.outputs, *(branch.outputs for branch in branches), strict=False
        ):
            first, second = map(self.sizes, results)
            if condition is not None:
                self.copy(results[0] if condition.all() else results[1], value)
            elif first is not None and second is not None and len(first) == len(second):
                shared = [
                    size if size == other else None
                    for size, other in zip(first, second, strict=True)
                ]
                self._set(value, shared, self.dtype(results[0]) or 0)
            else:
                self._set(value, None, self.dtype(results[0]) or 0)

    def _infer_pad(self, node: ir.Node) -> None:
        """Infer each axis whose amounts are constants. ONNX infers none unless all of them are."""
        (axes, amounts), sizes = self.padding(node), self.sizes(node.inputs[0])
        if sizes is not None:
            for index, axis in enumerate(range(len(sizes)) if axes is None else axes):
                sides = amounts[index :: len(axes)] if axes and amounts else [None]
                terms = [sizes[axis], *sides]
                sizes[axis] = None if None in terms else sum(filter(None, terms))
        self._set(node.outputs[0], sizes, self.dtype(node.inputs[0]) or 0)

    def _infer_op(self, node: ir.Node, attributes: Attributes) -> None:
        inputs = {str(value.name): value for value in node.inputs if value}
        proto = helper.make_node(
            node.op_type,
            [str(value.name) if value else "" for value in node.inputs],
            [str(value.name) for value in node.outputs],
            domain=node.domain,
        )
        proto.attribute.extend(map(ir.serde.serialize_attribute, attributes.values()))
        constants = {name: self._constant(value) for name, value in inputs.items()}
        opset = self._model.opset_imports.get(node.domain, 1)
        try:
            types = onnx.shape_inference.infer_node_outputs(
                onnx.defs.get_schema(node.op_type, opset, node.domain),
                proto,
                {name: self._types[value] for name, value in inputs.items()},
                {
                    name: numpy_helper.from_array(array)
                    for name, array in constants.items()
                    if array is not None
                },
                opset_imports=[helper.make_opsetid(node.domain, opset)],
            )
        except Exception:  # An unknown op, an input of unknown type, or sizes that do not fit.
            self.is_incomplete = True
            return
        disputed = self._is_disputed(node, attributes, _sizes(types.get(proto.output[0])))
        self.is_disputed |= disputed
        for value in node.outputs:
            type_ = types.get(str(value.name), onnx.TypeProto())
            sizes = _sizes(type_)
            if sizes and disputed and self._trust is Trust.CERTAIN:
                sizes = [None] * len(sizes)
            self._set(value, sizes, type_.tensor_type.elem_type)
            if type_.WhichOneof("value") not in ("tensor_type", None):
                self._types[value] = type_
        self._fold(node, attributes, proto, opset)

    def _is_disputed(self, node: ir.Node, attributes: Attributes, result: Sizes | None) -> bool:
        """Return whether a runtime may give the node's result other sizes than ONNX infers."""
        settings = {name: attribute.value for name, attribute in attributes.items()}
        source = self.sizes(operand(node, 0))
        if node.op_type in disputes.UNDISPUTED:
            return False
        if node.op_type == "Slice":
            ends, steps = (self._constant_list(operand(node, index)) for index in (2, 4))
            return bool(operand(node, 4)) and disputes.slice_is_disputed(ends, steps)
        if node.op_type in ("MaxPool", "AveragePool", "LpPool"):
            return disputes.windows_are_disputed(settings, source, result)
        if node.op_type == "ConvTranspose":
            return "output_shape" in settings or settings.get("auto_pad", "NOTSET") != "NOTSET"
        if node.op_type == "Resize" and operand(node, 3):
            return bool(settings.get("keep_aspect_ratio_policy", "stretch") != "stretch")
        if node.op_type in ("Resize", "Upsample"):
            scales = settings.get("scales", self._constant_list(node.inputs[-1]))
            return disputes.scales_are_disputed(settings, source, scales)
        return node.op_type != "Range" or self.dtype(node.inputs[0]) not in _INDEX_TYPES

    def _fold(
        self, node: ir.Node, attributes: Attributes, proto: onnx.NodeProto, opset: int
    ) -> None:
        """Constant-fold a node if its results are small and every runtime gives the same bits."""
        result, sizes = node.outputs[0], self.sizes(operand(node, 0))
        if node.op_type == "Shape" and sizes is not None:
            start, end = (
                attributes[name].as_int() if name in attributes else None
                for name in ("start", "end")
            )
            dims = [_UNKNOWN if size is None else size for size in sizes[start:end]]
            self._elements[result] = np.array(dims, np.int64)
            return
        if node.op_type not in _EXACT_OPS | {"Constant"} or self.dtype(result) not in _FOLDED_TYPES:
            return
        only_moves_data = node.op_type in _MOVEMENT_OPS and self.dtype(result) in _INDEX_TYPES
        feeds = {
            str(value.name): self._elements.get(value)
            if only_moves_data and (index == 0 or node.op_type == "Concat")
            else self._constant(value)
            for index, value in enumerate(node.inputs)
            if value
        }
        shapes = list(map(self._small_shape, node.outputs))
        if None in shapes or any(elements is None for elements in feeds.values()):
            return
        with suppress(Exception), np.errstate(all="raise"):  # Then it is left to the runtime.
            evaluator = ReferenceEvaluator(onnx.GraphProto(node=[proto]), opsets={"": opset})
            results = evaluator.run(list(proto.output), feeds)
            for value, shape, elements in zip(node.outputs, shapes, results, strict=True):
                self._elements[value] = np.asarray(elements).reshape(shape or ())
