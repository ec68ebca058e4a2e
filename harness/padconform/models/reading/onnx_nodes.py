"""Walks an ONNX model as it is stored, and replaces its reflections with other pads."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Final

import numpy as np
import onnx
from onnx import helper, numpy_helper

from padconform.models.sites import REFLECT, OtherPad
from padconform.rewrite.onnx.nodes import DOMAINS
from padconform.rewrite.onnx.protos import Body, bodies

#: For each op that can reflect: its attribute, and how that spells reflection, zeros and the edge.
_MODES: Final = {
    "Pad": ("mode", REFLECT, "constant", "edge"),
    "GridSample": ("padding_mode", "reflection", "zeros", "border"),
}


def subgraphs(node: onnx.NodeProto) -> list[onnx.GraphProto]:
    return [
        graph
        for attribute in node.attribute
        for graph in ([attribute.g] if attribute.HasField("g") else attribute.graphs)
    ]


def tensors_in(model: onnx.ModelProto) -> Iterator[onnx.TensorProto]:
    """Yield every tensor that is stored, in whatever graph or function, and sparse ones too."""
    for body in bodies(model):
        attributes = [attribute for node in body.node for attribute in node.attribute]
        sparse = [
            attribute.sparse_tensor
            for attribute in attributes
            if attribute.HasField("sparse_tensor")
        ]
        if isinstance(body, onnx.GraphProto):
            yield from body.initializer
            sparse += body.sparse_initializer
        else:
            attributes += body.attribute_proto
        yield from (
            tensor
            for attribute in attributes
            for tensor in ([attribute.t] if attribute.HasField("t") else attribute.tensors)
        )
        yield from (part for tensor in sparse for part in (tensor.values, tensor.indices))


def taken_by(node: onnx.NodeProto) -> list[str]:
    """Return the names of a node's inputs, and of the outer values that its subgraphs read."""
    names = list(node.input)
    for graph in subgraphs(node):
        own = {value.name for value in (*graph.input, *graph.initializer)}
        own.update(sparse.values.name for sparse in graph.sparse_initializer)
        own.update(name for inner in graph.node for name in inner.output)
        used = [
            *(name for inner in graph.node for name in taken_by(inner)),
            *(output.name for output in graph.output),
        ]
        names += [name for name in used if name not in own]
    return list(filter(None, dict.fromkeys(names)))


def is_sorted(graph: onnx.GraphProto) -> bool:
    producers = {name: index for index, node in enumerate(graph.node) for name in node.output}
    return all(
        producers.get(name, -1) < index
        for index, node in enumerate(graph.node)
        for name in taken_by(node)
    )


def function_of(node: onnx.NodeProto, model: onnx.ModelProto) -> onnx.FunctionProto | None:
    key = (node.domain, node.op_type, node.overload)
    return next(
        (
            function
            for function in model.functions
            if (function.domain, function.name, function.overload) == key
        ),
        None,
    )


def expanded(
    nodes: Iterable[onnx.NodeProto],
    body: Body,
    model: onnx.ModelProto,
    given: Mapping[str, bytes] = {},
) -> Iterator[tuple[onnx.NodeProto, Body, str]]:
    """Yield each node in inlining order, with the body that holds it and its mode if it pads.

    `given` holds the attributes of the call that the nodes are in.
    """
    for node in nodes:
        texts = {
            attribute.name: given.get(attribute.ref_attr_name, attribute.s)
            for attribute in node.attribute
        }
        mode = ""
        if node.domain in DOMAINS and node.op_type in _MODES:
            name, reflects, *_ = _MODES[node.op_type]
            mode = texts.get(name, b"").decode(errors="replace")
            mode = REFLECT if mode == reflects else (mode or "constant") * (node.op_type == "Pad")
        yield node, body, mode
        for graph in subgraphs(node):
            yield from expanded(graph.node, graph, model, given)
        if function := function_of(node, model):
            defaults = {attribute.name: attribute.s for attribute in function.attribute_proto}
            yield from expanded(function.node, function, model, defaults | texts)


def reflections_in(model: onnx.ModelProto) -> list[tuple[onnx.NodeProto, Body]]:
    found = expanded(model.graph.node, model.graph, model)
    return [(node, body) for node, body, mode in found if mode == REFLECT]


def ancestors(graph: onnx.GraphProto, names: Collection[str]) -> list[onnx.NodeProto]:
    """Return the nodes that these values depend on. The graph must be sorted."""
    needed, found = set(names), []
    for node in reversed(graph.node):
        if not needed.isdisjoint(node.output):
            found.append(node)
            needed.update(taken_by(node))
    return found[::-1]


def change_pad(node: onnx.NodeProto, body: Body, change: OtherPad) -> None:
    """Change a pad in place, and remove what only computed amounts that are now constants."""
    name, _, zeros, edge = _MODES[node.op_type]
    attributes = {name: helper.make_attribute(name, zeros if change.zeros else edge)}
    if change.amounts and node.op_type == "Pad":
        amounts = [*change.amounts[-2::-2], *change.amounts[::-2]]
        if len(node.input) > 1:
            _set_amounts(node, body, amounts)
        else:
            attributes["pads"] = helper.make_attribute("pads", amounts)
    for attribute in node.attribute:
        if attribute.name in attributes:
            attribute.CopyFrom(attributes[attribute.name])


def _set_amounts(pad: onnx.NodeProto, body: Body, amounts: list[int]) -> None:
    unused, name = {*pad.input[1:2], *pad.input[3:]}, f"{pad.output[0]}_constant_amounts"
    if pad.input[1] == name:  # Its function is called twice.
        return
    pad.input[1] = name
    del pad.input[3:]
    needed = {output if isinstance(output, str) else output.name for output in body.output}
    for index, node in reversed(list(enumerate(body.node))):
        if needed.isdisjoint(node.output) and not unused.isdisjoint(node.output):
            unused.update(taken_by(node))
            del body.node[index]
        else:
            needed.update(taken_by(node))
    value = numpy_helper.from_array(np.array(amounts, np.int64))
    body.node.insert(0, helper.make_node("Constant", [], [name], value=value))
