"""Views an exported program as a `Graph`, records values inside it, and exports its subgraphs."""

import operator
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Final

import torch
from torch import fx
from torch.export import Dim, ExportedProgram
from torch.utils import _pytree as pytree

from padconform.diagnose.graph import Cut, Graph, Node, OpKind
from padconform.models.reading.fx_pads import FxPad, bodies_of, pads_in
from padconform.rewrite.modes import COPYING
from padconform.rewrite.pytorch.nodes import argument, is_dynamic, place_of, value_of

#: An op that may draw random numbers draws none if one of these arguments is False or 0.
_RANDOM_SWITCHES: Final = ("train", "training", "dropout", "dropout_p")
_LOW_PRECISION: Final = (torch.float16, torch.bfloat16)


def user_inputs(program: ExportedProgram) -> list[Any]:
    nodes, specs = program.graph.find_nodes(op="placeholder"), program.graph_signature.input_specs
    return [node for node, spec in zip(nodes, specs, strict=True) if spec.kind.name == "USER_INPUT"]


def nodes_by_name(module: fx.GraphModule) -> Iterator[tuple[str, fx.Node]]:
    """Yield every node with its name. One in a nested graph is named `graph.node`."""
    for path, inner in module.named_modules():
        for node in inner.graph.nodes:
            yield f"{path}.{node.name}" if path else node.name, node


@contextmanager
def recording(nodes: Iterable[fx.Node]) -> Iterator[dict[fx.Node, Any]]:
    """Record the first value of each node, in any module that is made inside this block."""
    unique, values, recorders = list(dict.fromkeys(nodes)), dict[fx.Node, Any](), []

    @fx.node.has_side_effect
    def record(index: int, value: Any) -> None:
        values.setdefault(
            unique[index], value.clone() if isinstance(value, torch.Tensor) else value
        )

    for index, node in enumerate(unique):
        graph = node.graph
        last = graph.find_nodes(op="placeholder")[-1] if node.op == "placeholder" else node
        with graph.inserting_after(last):
            recorders.append(graph.call_function(record, (index, node)))
    modules: set[Any] = {node.graph.owning_module for node in unique}
    try:
        for module in modules:
            module.recompile()
        yield values
    finally:
        for recorder in recorders:
            recorder.graph.erase_node(recorder)
        for module in modules:
            module.recompile()


def _is_random(node: Any) -> bool:
    if any(_is_random(inner) for body in bodies_of(node) for inner in body.graph.nodes):
        return True
    if torch.Tag.nondeterministic_seeded not in getattr(node.target, "tags", ()):
        return False
    names = [parameter.name for parameter in node.target._schema.arguments]
    switches = [*_RANDOM_SWITCHES, *(["p"] if "dropout" in str(node.target) else [])]
    return all(argument(node, name) != 0 for name in switches if name in names)


def _op(node: Any) -> str:
    if isinstance(node.target, torch._ops.OpOverload):
        return str(node.target).removesuffix(".default")
    return str(getattr(node.target, "__name__", node.target))


class FxGraph:
    """An exported program's `Graph`. An op and its `getitem`s are one node; asserts are omitted."""

    def __init__(self, program: ExportedProgram) -> None:
        self._program, graph = program, program.graph
        self._named = {node.name: node for node in graph.nodes}
        pads = list(pads_in(graph))
        holders = [holder for holder, pad in pads if pad.mode in COPYING]  # Not constant pads.
        # A pad's holder is its last node, or the op whose nested graph contains it.
        direct = {holder: pad for holder, pad in pads if holder is pad.nodes[-1]}
        live = {graph.output_node(), *holders}
        for node in reversed(graph.nodes):
            if node in live or (hasattr(node.target, "_schema") and node.target._schema.is_mutable):
                live.update([node, *node.all_input_nodes])
        self._dead = {node for node in graph.nodes if node.op == "call_function"} - live
        inner = {node for pad in direct.values() for node in pad.nodes[:-1]}
        #: For each node of `self.graph`, the FX nodes that it stands for.
        self._members: list[Sequence[fx.Node]] = []
        nodes = []
        for node in graph.nodes:
            is_getitem = node.target is operator.getitem and node.args[0].op == "call_function"
            if node.op == "call_function" and node in live and not (is_getitem or node in inner):
                items = [
                    user for user in node.users if user.target is operator.getitem and user in live
                ]
                self._members.append([*(direct[node].nodes if node in direct else [node]), *items])
                numbers = tuple(number for number, holder in enumerate(holders) if holder is node)
                nodes.append(_node(node, self._members[-1], items, direct.get(node), numbers))
        names = (node.name for node in graph.output_node().all_input_nodes)
        self.graph = Graph(nodes, (node.name for node in user_inputs(program)), names)

    def inputs_of(self, cut: Cut) -> list[fx.Node]:
        return [self._named[name] for name in cut.inputs]

    def exported(self, cut: Cut, values: Mapping[fx.Node, Any]) -> ExportedProgram:
        """Export the subgraph `cut` as a program. Axes stay dynamic as in the whole program."""
        subgraph, root = fx.Graph(), torch.nn.Module()
        inputs, members = (
            self.inputs_of(cut),
            {node for index in cut.nodes for node in self._members[index]},
        )
        copies = {node: subgraph.placeholder(node.name) for node in inputs}
        weights = {**self._program.state_dict, **self._program.constants}
        targets = {spec.arg.name: spec.target for spec in self._program.graph_signature.input_specs}

        def copy_of(node: fx.Node) -> fx.Node:
            if node not in copies:
                if node.op == "get_attr":
                    setattr(root, node.name, getattr(self._program.graph_module, str(node.target)))
                else:
                    root.register_buffer(node.name, weights[str(targets[node.name])].detach())
                copies[node] = subgraph.get_attr(node.name)
            return copies[node]

        for node in self._program.graph.nodes:
            is_assertion = node in self._dead and not isinstance(value_of(node), torch.Tensor)
            if node in members or (is_assertion and copies.keys() >= set(node.all_input_nodes)):
                copies[node] = subgraph.node_copy(node, copy_of)
                copies[node].meta = {}
        subgraph.output(tuple(copies[self._named[name]] for name in cut.outputs))
        given = (values[node] for node in inputs)
        examples = tuple(x.contiguous() if isinstance(x, torch.Tensor) else x for x in given)
        dynamic = tuple(_dynamic_axes(value_of(node)) for node in inputs)
        return torch.export.export(fx.GraphModule(root, subgraph), examples, dynamic_shapes=dynamic)


def _dynamic_axes(fake: Any) -> Any:
    if isinstance(fake, torch.Tensor):
        return {axis: Dim.AUTO for axis, size in enumerate(fake.shape) if is_dynamic(size)}
    return Dim.AUTO if is_dynamic(fake) else None


def _node(
    node: fx.Node,
    members: Sequence[fx.Node],
    getitems: Sequence[fx.Node],
    pad: FxPad | None,
    pad_indices: tuple[int, ...],
) -> Node:
    """Describe an op, which consists of the FX nodes `members`, as a node of a `Graph`."""
    inputs = [
        operand
        for member in members
        for operand in member.all_input_nodes
        if operand not in members
    ]
    results = pytree.tree_leaves([value_of(result) for result in getitems or [node]])
    kind = OpKind.COMPOUND if bodies_of(node) else OpKind.of(_op(node))
    amounts = [operand for operand in inputs if pad and pad.operands and operand is not pad.source]
    return Node(
        layer=place_of(node)[0],
        op=_op(node),
        operands=tuple(operand.name for operand in inputs),
        results=tuple(result.name for result in getitems or [node]),
        kind=OpKind.RANDOM if _is_random(node) else kind,
        tensors=all(isinstance(result, torch.Tensor) for result in results),
        pads=pad_indices,
        mode=pad.mode if pad else "",
        amounts=tuple(amount.name for amount in amounts if "stft" not in _op(node)),
        low_precision=any(getattr(result, "dtype", None) in _LOW_PRECISION for result in results),
    )
