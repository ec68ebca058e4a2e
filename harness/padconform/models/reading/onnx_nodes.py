"""Finds the pads of an ONNX model without inlining its functions, and swaps them for others."""

from collections.abc import Iterable, Iterator, Mapping

import numpy as np
import onnx_ir as ir

from padconform.diagnose.sites import PadReplacement
from padconform.rewrite.modes import COPYING
from padconform.rewrite.onnx.model import remove_if_unused
from padconform.rewrite.onnx.nodes import MODES, mode_of, resolved


def subgraphs(node: ir.Node) -> list[ir.Graph]:
    attributes = node.attributes.values()
    return [
        attribute.as_graph() for attribute in attributes if isinstance(attribute.value, ir.Graph)
    ]


def values_read(node: ir.Node) -> list[ir.Value]:
    """Return a node's inputs, and the values of its graph that its subgraphs read."""
    values = list(node.inputs)
    for graph in subgraphs(node):
        inside = [*(value for inner in graph.all_nodes() for value in inner.inputs), *graph.outputs]
        values += [value for value in inside if value and value.graph is node.graph]
    return [value for value in dict.fromkeys(values) if value is not None and value.name]


def is_sorted(graph: ir.Graph) -> bool:
    positions: dict[ir.Node | None, int] = {node: index for index, node in enumerate(graph)}
    return all(
        positions.get(value.producer(), -1) < positions[node]
        for node in graph
        for value in values_read(node)
    )


def walk_inlined(
    nodes: Iterable[ir.Node], model: ir.Model, call: Mapping[str, ir.Attr] = {}
) -> Iterator[tuple[ir.Node, str]]:
    """Yield each node with its mode of padding, in the order that inlining would give."""
    for node in nodes:
        yield node, mode_of(node, call)
        for graph in subgraphs(node):
            yield from walk_inlined(graph, model, call)
        if (function := model.functions.get(node.op_identifier())) is not None:
            args = {name: resolved(attribute, call) for name, attribute in node.attributes.items()}
            bound = {name: attribute for name, attribute in args.items() if attribute}
            yield from walk_inlined(function, model, {**function.attributes, **bound})


def copying_pads_in(model: ir.Model) -> list[ir.Node]:
    """Return the reflect, edge and wrap pads in order. A function's appear once per call."""
    return [node for node, mode in walk_inlined(model.graph, model) if mode in COPYING]


def change_pad(node: ir.Node, replacement: PadReplacement) -> None:
    """Change a pad in place. If it gets new amounts, remove the ops left unused by that."""
    modes = MODES[node.op_type]
    node.attributes.add(
        ir.AttrString(modes.attribute, modes.zeros if replacement.zeros else modes.edge)
    )
    if not replacement.amounts or node.op_type != "Pad":
        return
    amounts = [*replacement.amounts[-2::-2], *replacement.amounts[::-2]]
    if len(node.inputs) == 1:
        node.attributes.add(ir.AttrInt64s("pads", amounts))
        return
    constant = ir.node("Constant", [], {"value": ir.tensor(np.array(amounts, np.int64))})
    constant.outputs[0].name = f"{node.outputs[0].name}_constant_amounts"
    node.prepend(constant)
    unused = [node.inputs[1], *node.inputs[3:]]
    node.replace_input_with(1, constant.outputs[0])
    node.resize_inputs(min(len(node.inputs), 3))
    remove_if_unused(unused)
