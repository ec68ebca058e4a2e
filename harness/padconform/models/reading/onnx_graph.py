"""Views an ONNX model as a `Graph`, inlines its pads if need be, and cuts out its subgraphs.

A `Cut` selects a subgraph. A copying pad is a reflect, replicate or circular one.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

import onnx
import onnx_ir as ir
from onnx import TensorProto, helper
from onnx_ir.passes.common import NameFixPass

from padconform.diagnose.graph import Cut, Graph, Node, OpKind
from padconform.models.reading.onnx_nodes import (
    copying_pads_in,
    is_sorted,
    subgraphs,
    values_read,
    walk_inlined,
)
from padconform.rewrite.modes import COPYING
from padconform.rewrite.onnx import protos
from padconform.rewrite.onnx.model import inlined
from padconform.rewrite.onnx.nodes import Sizes, is_copying, is_op, operand
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array
from padconform.values.verdict import Outcome

_QUANTISED: Final = re.compile(r"(Dynamic)?Quantize.*|QLinear.*|.*Integer.*")
_LOW_PRECISION: Final = (TensorProto.FLOAT16, TensorProto.BFLOAT16)


@dataclass(frozen=True)
class InlinedModel:
    """A model after inlining the functions, and the decided `If`s, that hold copying pads."""

    model: onnx.ModelProto
    #: For each copying pad that is left, its index among those of the original model.
    numbers: Sequence[int]


def with_pads_inlined(proto: onnx.ModelProto) -> ir.Model:
    return inlined(proto, ("Pad", "GridSample"), exactly=False)


def with_pads_exposed(
    proto: onnx.ModelProto, value: Callable[[onnx.ModelProto, str], Any]
) -> InlinedModel:
    """Inline each function, and each `If` with a known condition, that holds a copying pad.

    `value` returns the value of a condition, or None if it is not known.
    """
    model = protos.from_proto(proto)
    pads = copying_pads_in(model)
    if all(pad.graph is model.graph for pad in pads) and is_sorted(model.graph):
        return InlinedModel(proto, range(len(pads)))
    model = with_pads_inlined(proto)
    numbers = {
        node: number for number, node in enumerate(filter(is_copying, model.graph.all_nodes()))
    }
    model.graph.sort()

    def serialised() -> onnx.ModelProto:
        return protos.to_proto(NameFixPass()(model).model, proto)

    def is_if_with_pad(node: ir.Node) -> bool:
        inside = (inner for graph in subgraphs(node) for inner in graph.all_nodes())
        return is_op(node, "If") and any(inner in numbers for inner in inside)

    for node in filter(is_if_with_pad, model.graph):  # This also visits the nodes just inlined.
        so_far, condition = serialised(), node.inputs[0]
        if condition and (taken := value(so_far, str(condition.name))) is not None:
            _inline(node, node.attributes["then_branch" if taken else "else_branch"].as_graph())
    return InlinedModel(
        serialised(), [numbers[node] for node in model.graph.all_nodes() if node in numbers]
    )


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


def _is_random(node: ir.Node) -> bool:
    if is_op(node, "Dropout") and (training := operand(node, 2)):
        mode = ir.convenience.get_const_tensor(training)
        return mode is not None and bool(mode.numpy().any())
    return OpKind.of(node.op_type) is OpKind.RANDOM


def _names(values: Iterable[ir.Value | None]) -> tuple[str, ...]:
    return tuple(value.name for value in values if value and value.name)


class OnnxGraph:
    """An ONNX model's `Graph`, from which subgraphs are cut as models."""

    def __init__(self, proto: onnx.ModelProto, numbers: Iterable[int]) -> None:
        """Build the graph. `numbers` gives each copying pad's index in the original model."""
        self._proto, self._model = proto, protos.from_proto(proto)
        graph, numbers = self._model.graph, iter(numbers)
        if not is_sorted(graph):
            raise Stopped(Outcome.SKIPPED, "its nodes are not in topological order")
        try:
            typed = onnx.shape_inference.infer_shapes(proto, data_prop=True).graph
        except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError):
            typed = proto.graph
        self._types = {
            info.name: info.type for info in (*typed.value_info, *typed.input, *typed.output)
        }
        self.graph = Graph(
            [self._node(node, numbers) for node in graph],
            _names(value for value in graph.inputs if not value.is_initializer()),
            _names(graph.outputs),
        )

    def _node(self, node: ir.Node, numbers: Iterator[int]) -> Node:
        inside, modes = zip(*walk_inlined([node], self._model), strict=True)
        results = _names(node.outputs)
        types = [self._types[name] for name in results if name in self._types]
        nests = subgraphs(node) or node.op_identifier() in self._model.functions
        kind = OpKind.COMPOUND if nests else OpKind.of(node.op_type)
        return Node(
            layer=node.name or next(iter(results), node.op_type),
            op=f"onnx.{node.op_type}",
            operands=_names(values_read(node)),
            results=results,
            kind=OpKind.RANDOM if any(map(_is_random, inside)) else kind,
            tensors=all(type_.WhichOneof("value") in ("tensor_type", None) for type_ in types),
            pads=tuple(next(numbers) for mode in modes if mode in COPYING),
            mode=modes[0],
            amounts=_names(node.inputs[1:]) if node.op_type == "Pad" else (),
            low_precision=any(_QUANTISED.fullmatch(inner.op_type) for inner in inside)
            or any(type_.tensor_type.elem_type in _LOW_PRECISION for type_ in types),
        )

    def _with_weights(self, cut: Cut) -> onnx.ModelProto:
        """Make a model of a cut's nodes, weights and functions, without any `value_info`."""
        model, all_nodes = self._model, list(self._model.graph)
        nodes = [all_nodes[index] for index in cut.nodes]
        read = dict.fromkeys(value for node in nodes for value in values_read(node))
        weights = [value for value in read if value.is_initializer()]
        view: Any = ir.GraphView(
            # Before IR version 4, a weight must be listed as an input too.
            [weight for weight in weights if weight.is_graph_input()],
            [],
            nodes=nodes,
            initializers=weights,
            opset_imports=model.opset_imports,
            name="main",
        )
        part = ir.Model(view, ir_version=model.ir_version, functions=[*model.functions.values()])
        proto = protos.to_proto(part, onnx.ModelProto())
        del proto.graph.value_info[:]
        return proto

    def declared(self, name: str) -> tuple[int, Sizes | None]:
        """Return a value's element type (or 0) and sizes, as the importers see them."""
        tensor = self._types.get(name, onnx.TypeProto()).tensor_type
        sizes = [dim.dim_value if dim.HasField("dim_value") else None for dim in tensor.shape.dim]
        return tensor.elem_type, sizes if tensor.HasField("shape") else None

    def part(
        self, cut: Cut, values: Mapping[str, Array], hints: Mapping[str, Sizes | None]
    ) -> onnx.ModelProto:
        """Make a standalone model of the subgraph `cut`.

        `values` holds its inputs, and maybe its outputs. `hints` adds sizes that ONNX misses.
        """
        subgraph = self._with_weights(cut)

        def value_info_of(name: str) -> onnx.ValueInfoProto:
            if name in self._types and not self._types[name].HasField("tensor_type"):
                return helper.make_value_info(name, self._types[name])
            element, sizes = self.declared(name)
            array = values.get(name, next(iter(values.values()), None))
            if array is not None and (name in values or not element):
                element = helper.np_dtype_to_tensor_dtype(array.dtype)
            if array is not None and name in values:
                shapes = [
                    shape
                    for shape in (sizes, hints.get(name))
                    if shape and len(shape) == array.ndim
                ]
                sizes = [
                    size if any(shape[axis] == size for shape in shapes) else None
                    for axis, size in enumerate(array.shape)
                ]
            unknown = [None] * (1 if array is None else array.ndim)
            return helper.make_tensor_value_info(name, element, unknown if sizes is None else sizes)

        subgraph.graph.input.extend(map(value_info_of, cut.inputs))
        subgraph.graph.output.extend(map(value_info_of, cut.outputs))
        inner = {name for index in cut.nodes for name in self.graph.nodes[index].results} - set(
            cut.outputs
        )
        subgraph.graph.value_info.extend(
            info for info in self._proto.graph.value_info if info.name in inner
        )
        return subgraph
