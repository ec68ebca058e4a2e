"""An ONNX model as a `Graph`, with its pads inlined if need be, and parts of it as models."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

import onnx
import onnx_ir as ir
from onnx import TensorProto, helper
from onnx_ir.passes.common import NameFixPass

from padconform.models.graph import Cut, Graph, Node, OpKind
from padconform.models.reading.onnx_nodes import (
    expanded,
    function_of,
    is_sorted,
    reflections_in,
    subgraphs,
    taken_by,
)
from padconform.models.reading.onnx_run import part_of
from padconform.models.sites import REFLECT
from padconform.rewrite.onnx import protos
from padconform.rewrite.onnx.model import inlined
from padconform.rewrite.onnx.nodes import Sizes, is_op, is_reflection
from padconform.values.tensors import Array

_QUANTISED: Final = re.compile(r"(Dynamic)?Quantize.*|QLinear.*|.*Integer.*")
_COARSE: Final = (TensorProto.FLOAT16, TensorProto.BFLOAT16)


@dataclass(frozen=True)
class Bare:
    """A model with no reflection in a function, or in an `If` whose condition is known."""

    model: onnx.ModelProto
    #: The original numbers of the reflections that are left, in their order.
    numbers: Sequence[int]


def with_pads_inlined(proto: onnx.ModelProto) -> ir.Model:
    return inlined(proto, ("Pad", "GridSample"), exactly=False)


def laid_bare(proto: onnx.ModelProto, value: Callable[[onnx.ModelProto, str], Any]) -> Bare:
    """Inline each function, and each `If` with a known condition, that holds a reflection.

    `value` returns the value of a condition, or None if it is not known.
    """
    found = reflections_in(proto)
    if all(body is proto.graph for _, body in found) and is_sorted(proto.graph):
        return Bare(proto, range(len(found)))
    model = with_pads_inlined(proto)
    numbers = {
        node: number for number, node in enumerate(filter(is_reflection, model.graph.all_nodes()))
    }
    model.graph.sort()

    def stored() -> onnx.ModelProto:
        return protos.to_proto(NameFixPass()(model).model, proto)

    def is_if_with_pad(node: ir.Node) -> bool:
        inside = ir.traversal.RecursiveGraphIterator
        graphs = (attribute.as_graph() for attribute in node.attributes.values())
        return is_op(node, "If") and any(
            inner in numbers for graph in graphs for inner in inside(graph)
        )

    for node in filter(is_if_with_pad, model.graph):  # It reaches the nodes put after it.
        so_far, condition = stored(), node.inputs[0]
        if condition and (taken := value(so_far, str(condition.name))) is not None:
            _inline(node, node.attributes["then_branch" if taken else "else_branch"].as_graph())
    return Bare(stored(), [numbers[node] for node in model.graph.all_nodes() if node in numbers])


def _inline(if_node: ir.Node, branch: ir.Graph) -> None:
    graph, nodes = if_node.graph, list(branch)
    assert graph is not None
    results = [ir.node("Identity", [value]) for value in branch.outputs]
    branch.outputs.clear()
    branch.remove(nodes)
    for name in list(branch.initializers):
        weight = branch.initializers.pop(name)
        while weight.name in graph.initializers:
            weight.name = f"{weight.name}_"
        graph.register_initializer(weight)
    outputs = [node.outputs[0] for node in results]
    ir.convenience.replace_nodes_and_values(
        graph, if_node, [if_node], [*nodes, *results], if_node.outputs, outputs
    )


class OnnxGraph:
    def __init__(self, bare: Bare) -> None:
        self._model = model = bare.model
        try:
            typed = onnx.shape_inference.infer_shapes(model, data_prop=True).graph
        except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError):
            typed = model.graph
        self._types = {
            info.name: info.type for info in (*typed.value_info, *typed.input, *typed.output)
        }
        numbers, weights = iter(bare.numbers), {weight.name for weight in model.graph.initializer}
        self.graph = Graph(
            [self._node(node, lambda: next(numbers)) for node in model.graph.node],
            (info.name for info in model.graph.input if info.name not in weights),
            (info.name for info in model.graph.output),
        )

    def _node(self, node: onnx.NodeProto, next_number: Callable[[], int]) -> Node:
        inside = list(expanded([node], self._model.graph, self._model))
        gives = tuple(filter(None, node.output))
        types = [self._types[name] for name in gives if name in self._types]
        nests = subgraphs(node) or function_of(node, self._model)
        random = any(
            OpKind.of(inner.op_type) is OpKind.RANDOM or self._is_training_dropout(inner)
            for inner, *_ in inside
        )
        return Node(
            layer=node.name or next(iter(gives), node.op_type),
            op=f"onnx.{node.op_type}",
            takes=tuple(taken_by(node)),
            gives=gives,
            kind=OpKind.RANDOM if random else OpKind.HOLDS if nests else OpKind.of(node.op_type),
            tensors=all(type_.WhichOneof("value") in ("tensor_type", None) for type_ in types),
            pads=tuple(next_number() for *_, mode in inside if mode == REFLECT),
            mode=inside[0][2],
            amounts=tuple(node.input[1:]) if node.op_type == "Pad" else (),
            coarse=any(_QUANTISED.fullmatch(inner.op_type) for inner, *_ in inside)
            or any(type_.tensor_type.elem_type in _COARSE for type_ in types),
        )

    def _is_training_dropout(self, node: onnx.NodeProto) -> bool:
        """Return whether the node is a Dropout in training mode."""
        if node.op_type != "Dropout" or len(node.input) < 3:
            return False
        graph, mode = self._model.graph, node.input[2]
        stored = [weight for weight in graph.initializer if weight.name == mode]
        stored += [
            other.attribute[0].t
            for other in graph.node
            if other.op_type == "Constant" and mode in other.output
        ]
        return any(onnx.numpy_helper.to_array(tensor).any() for tensor in stored)

    def declared(self, name: str) -> tuple[int, Sizes | None]:
        """Return a value's element type (or 0) and sizes, as the importers see them."""
        tensor = self._types.get(name, onnx.TypeProto()).tensor_type
        sizes = [dim.dim_value if dim.HasField("dim_value") else None for dim in tensor.shape.dim]
        return tensor.elem_type, sizes if tensor.HasField("shape") else None

    def part(
        self, cut: Cut, values: Mapping[str, Array], known: Mapping[str, Sizes | None]
    ) -> onnx.ModelProto:
        """Make a model of a cut.

        `values` holds the values of its inputs, and maybe its outputs. `known` holds more sizes.
        """
        part = part_of(self._model, [self._model.graph.node[index] for index in cut.nodes])

        def typed(name: str) -> onnx.ValueInfoProto:
            if name in self._types and not self._types[name].HasField("tensor_type"):
                return helper.make_value_info(name, self._types[name])
            element, sizes = self.declared(name)
            like = values.get(name, next(iter(values.values()), None))
            if like is not None and (name in values or not element):
                element = helper.np_dtype_to_tensor_dtype(like.dtype)
            if like is not None and name in values:
                shapes = [
                    shape for shape in (sizes, known.get(name)) if shape and len(shape) == like.ndim
                ]
                sizes = [
                    size if any(shape[axis] == size for shape in shapes) else None
                    for axis, size in enumerate(like.shape)
                ]
            unknown = [None] * (1 if like is None else like.ndim)
            return helper.make_tensor_value_info(name, element, unknown if sizes is None else sizes)

        part.graph.input.extend(map(typed, cut.inputs))
        part.graph.output.extend(map(typed, cut.outputs))
        inner = {name for at in cut.nodes for name in self.graph.nodes[at].gives} - set(cut.outputs)
        part.graph.value_info.extend(
            info for info in self._model.graph.value_info if info.name in inner
        )
        return part
