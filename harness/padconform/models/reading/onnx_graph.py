"""What can be known of an ONNX model without running it: its constants and its shapes."""

from collections.abc import Iterator
from contextlib import suppress
from math import prod
from typing import Final

import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator

from padconform.values.tensors import Array

#: Pads and shapes are short lists. Anything longer is a weight, and stays on the disk.
SMALL: Final = 64
_STANDARD: Final = ("", "ai.onnx")
_NOT_CONSTANT: Final = ("Random", "Bernoulli", "Multinomial", "If", "Loop", "Scan")
#: Each round settles the shapes up to one more pad whose amounts depend on a shape.
_MAX_ROUNDS: Final = 200

Sizes = list[int | None]


def graphs(graph: onnx.GraphProto) -> Iterator[onnx.GraphProto]:
    """It, and those in its branches and loops."""
    yield graph
    for node in graph.node:
        for attribute in node.attribute:
            for inner in [attribute.g] if attribute.HasField("g") else attribute.graphs:
                yield from graphs(inner)


def pad_nodes(model: onnx.ModelProto) -> list[tuple[onnx.GraphProto, onnx.NodeProto]]:
    return [
        (graph, node)
        for graph in graphs(model.graph)
        for node in graph.node
        if node.op_type == "Pad" and node.domain in _STANDARD
    ]


def opset_of(model: onnx.ModelProto) -> int:
    return next((each.version for each in model.opset_import if each.domain in _STANDARD), 1)


class Facts:
    """Exporters compute even constant pads with a dozen ops, which hides every later shape."""

    def __init__(self, model: onnx.ModelProto) -> None:
        """`model` is changed: what is found to be constant becomes an initializer."""
        self.values: dict[str, Array] = {}
        self._types: dict[str, onnx.TypeProto.Tensor] = {}
        for graph in graphs(model.graph):
            for tensor in graph.initializer:
                if prod(tensor.dims) <= SMALL:
                    self.values[tensor.name] = numpy_helper.to_array(tensor)
        for _ in range(_MAX_ROUNDS):
            self._infer(model)
            folded = sum(self._fold(graph, opset_of(model)) for graph in list(graphs(model.graph)))
            if not folded + self._take_branches(model.graph):
                break

    def sizes(self, name: str) -> Sizes | None:
        """None for a size, or a rank, that is not known."""
        if name in self.values:
            return list(self.values[name].shape)
        found = self._types.get(name)
        if found is None or not found.HasField("shape"):
            return None
        return [
            d.dim_value if d.HasField("dim_value") and d.dim_value >= 0 else None
            for d in found.shape.dim
        ]

    def dtype(self, name: str) -> str:
        element = self._types[name].elem_type if name in self._types else 0
        return helper.tensor_dtype_to_np_dtype(element).name if element else "unknown"

    def _infer(self, model: onnx.ModelProto) -> None:
        inferred = onnx.shape_inference.infer_shapes(model, data_prop=True)
        for graph in graphs(inferred.graph):
            for each in (*graph.input, *graph.value_info, *graph.output):
                self._types[each.name] = each.type.tensor_type
            for tensor in graph.initializer:
                declared = helper.make_tensor_type_proto(tensor.data_type, tensor.dims)
                self._types[tensor.name] = declared.tensor_type

    def _fold(self, graph: onnx.GraphProto, opset: int) -> int:
        folded = []
        outputs = {each.name for each in graph.output}
        for at, node in enumerate(graph.node):
            if outputs.isdisjoint(node.output) and (found := self._evaluate(node, opset)):
                folded.append(at)
                self.values |= found
                graph.initializer.extend(numpy_helper.from_array(v, n) for n, v in found.items())
        for at in reversed(folded):
            del graph.node[at]
        return len(folded)

    def _take_branches(self, graph: onnx.GraphProto) -> int:
        """An exported `squeeze` is an `If` on a size, whose branches differ in rank."""
        taken = 0
        for at, node in reversed(list(enumerate(graph.node))):
            if node.op_type == "If" and node.input[0] in self.values:
                wanted = "then_branch" if self.values[node.input[0]].all() else "else_branch"
                branch = next(each.g for each in node.attribute if each.name == wanted)
                results = zip(branch.output, node.output, strict=True)
                copies = [helper.make_node("Identity", [each.name], [to]) for each, to in results]
                graph.initializer.extend(branch.initializer)
                for inner in reversed([*branch.node, *copies]):
                    graph.node.insert(at + 1, inner)
                del graph.node[at]
                taken += 1
        return taken

    def _evaluate(self, node: onnx.NodeProto, opset: int) -> dict[str, Array]:
        """Its outputs, if they are small constants."""
        if node.domain not in _STANDARD or node.op_type.startswith(_NOT_CONSTANT):
            return {}
        feeds = {name: self.values.get(name) for name in node.input if name}
        if node.op_type == "Shape" and (sizes := self.sizes(node.input[0])) and None not in sizes:
            feeds = {node.input[0]: np.broadcast_to(np.int8(0), [size or 0 for size in sizes])}
        known = (self.sizes(name) or [] for name in node.output)
        large = any(prod(size or 1 for size in sizes) > SMALL for sizes in known)
        if large or any(value is None for value in feeds.values()):
            return {}
        with suppress(Exception):  # Then it is no constant that can be known here.
            made = ReferenceEvaluator(node, opsets={"": opset}).run(None, feeds)
            if all(np.size(each) <= SMALL for each in made):
                return dict(zip(node.output, map(np.asarray, made), strict=True))
        return {}
