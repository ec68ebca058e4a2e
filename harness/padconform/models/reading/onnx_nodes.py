"""Walking an ONNX model as it is stored, and other pads in the place of its reflections."""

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
    return [x for each in node.attribute for x in ([each.g] if each.HasField("g") else each.graphs)]


def tensors_in(model: onnx.ModelProto) -> Iterator[onnx.TensorProto]:
    """Yield every tensor that is stored, in whatever graph or function, and sparse ones too."""
    for body in bodies(model):
        attributes = [attribute for node in body.node for attribute in node.attribute]
        sparse = [x.sparse_tensor for x in attributes if x.HasField("sparse_tensor")]
        if isinstance(body, onnx.GraphProto):
            yield from body.initializer
            sparse += body.sparse_initializer
        else:
            attributes += body.attribute_proto
        yield from (t for x in attributes for t in ([x.t] if x.HasField("t") else x.tensors))
        yield from (part for tensor in sparse for part in (tensor.values, tensor.indices))


def taken_by(node: onnx.NodeProto) -> list[str]:
    """Its inputs, and the outer values that its subgraphs read."""
    names = list(node.input)
    for graph in subgraphs(node):
        own = {each.name for each in (*graph.input, *graph.initializer)}
        own.update(sparse.values.name for sparse in graph.sparse_initializer)
        own.update(name for inner in graph.node for name in inner.output)
        used = [
            *(x for inner in graph.node for x in taken_by(inner)),
            *(x.name for x in graph.output),
        ]
        names += [name for name in used if name not in own]
    return list(filter(None, dict.fromkeys(names)))


def is_sorted(graph: onnx.GraphProto) -> bool:
    givers = {name: at for at, node in enumerate(graph.node) for name in node.output}
    return all(givers.get(x, -1) < at for at, node in enumerate(graph.node) for x in taken_by(node))


def function_of(node: onnx.NodeProto, model: onnx.ModelProto) -> onnx.FunctionProto | None:
    key = (node.domain, node.op_type, node.overload)
    return next((x for x in model.functions if (x.domain, x.name, x.overload) == key), None)


def expanded(
    nodes: Iterable[onnx.NodeProto],
    body: Body,
    model: onnx.ModelProto,
    given: Mapping[str, bytes] = {},
) -> Iterator[tuple[onnx.NodeProto, Body, str]]:
    """In the order that inlining would give: each node, what holds it, and its mode if it pads.

    `given` are the attributes of the call that they are in.
    """
    for node in nodes:
        texts = {x.name: given.get(x.ref_attr_name, x.s) for x in node.attribute}
        mode = ""
        if node.domain in DOMAINS and node.op_type in _MODES:
            name, reflects, *_ = _MODES[node.op_type]
            mode = texts.get(name, b"").decode(errors="replace")
            mode = REFLECT if mode == reflects else (mode or "constant") * (node.op_type == "Pad")
        yield node, body, mode
        for graph in subgraphs(node):
            yield from expanded(graph.node, graph, model, given)
        if function := function_of(node, model):
            defaults = {each.name: each.s for each in function.attribute_proto}
            yield from expanded(function.node, function, model, defaults | texts)


def reflections_in(model: onnx.ModelProto) -> list[tuple[onnx.NodeProto, Body]]:
    found = expanded(model.graph.node, model.graph, model)
    return [(node, body) for node, body, mode in found if mode == REFLECT]


def ancestors(graph: onnx.GraphProto, names: Collection[str]) -> list[onnx.NodeProto]:
    """Of a sorted graph: the nodes that these values need."""
    needed, found = set(names), []
    for node in reversed(graph.node):
        if not needed.isdisjoint(node.output):
            found.append(node)
            needed.update(taken_by(node))
    return found[::-1]


def change_pad(node: onnx.NodeProto, body: Body, change: OtherPad) -> None:
    """What only computed amounts that are now constants goes too."""
    name, _, zeros, edge = _MODES[node.op_type]
    attributes = {name: helper.make_attribute(name, zeros if change.zeros else edge)}
    if change.amounts and node.op_type == "Pad":
        listed = [*change.amounts[-2::-2], *change.amounts[::-2]]
        if len(node.input) > 1:
            _set_amounts(node, body, listed)
        else:
            attributes["pads"] = helper.make_attribute("pads", listed)
    for each in node.attribute:
        if each.name in attributes:
            each.CopyFrom(attributes[each.name])


def _set_amounts(pad: onnx.NodeProto, body: Body, amounts: list[int]) -> None:
    unused, name = {*pad.input[1:2], *pad.input[3:]}, f"{pad.output[0]}_constant_amounts"
    if pad.input[1] == name:  # Its function is called twice.
        return
    pad.input[1] = name
    del pad.input[3:]
    needed = {each if isinstance(each, str) else each.name for each in body.output}
    for at, node in reversed(list(enumerate(body.node))):
        if needed.isdisjoint(node.output) and not unused.isdisjoint(node.output):
            unused.update(taken_by(node))
            del body.node[at]
        else:
            needed.update(taken_by(node))
    value = numpy_helper.from_array(np.array(amounts, np.int64))
    body.node.insert(0, helper.make_node("Constant", [], [name], value=value))
