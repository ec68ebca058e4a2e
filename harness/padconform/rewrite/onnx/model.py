"""Replaces the ops of an ONNX model that torch-mlir gets wrong, in the model's own opset.

A copying pad fills its borders from its input. `Facts` holds what is known of the values' sizes.
"""

from collections.abc import Collection, Iterator

import onnx
import onnx_ir as ir
from onnx_ir.passes.common import InlinePass, ShapeInferencePass

from padconform.rewrite.onnx import floats, pads, protos
from padconform.rewrite.onnx.facts import Facts
from padconform.rewrite.onnx.nodes import (
    KINDS,
    Builder,
    is_copying,
    is_op,
    kind_of,
    layer_of,
    sizes_of,
    unused_names,
    values_in,
)
from padconform.rewrite.outcome import Replacement, RewriteError, RewriteKind


def rewrite(
    proto: onnx.ModelProto, side_by_side: bool = False
) -> tuple[onnx.ModelProto, list[Replacement]]:
    """Return the new model, and what was replaced in it.

    With `side_by_side`, each old op stays in use and its replacement is added beside it. One run
    then gives the results of both on the same input.
    """
    if not isinstance(proto, onnx.ModelProto):
        raise TypeError(f"this takes what onnx.load returns, and not a {type(proto).__name__}")
    replaced: list[Replacement] = []
    if any(node.op_type in KINDS for body in protos.bodies(proto) for node in body.node):
        model = inlined(proto)
        if replaced := list(_Rewriter(model, side_by_side).run()):
            return protos.to_proto(model, proto), replaced
    copy = onnx.ModelProto()
    copy.CopyFrom(proto)
    return copy, replaced


def inlined(proto: onnx.ModelProto, ops: Collection[str] = KINDS, exactly: bool = True) -> ir.Model:
    """Read a model, and inline each local function that holds one of these ops.

    With `exactly`, refuse a function whose ops differ between its opset and the model's.
    """
    try:
        model = protos.from_proto(proto)
    except ir.serde.SerdeError as error:
        cause: BaseException = error
        while cause.__cause__:
            cause = cause.__cause__
        raise RewriteError(f"onnx-ir cannot read the model: {cause}") from None
    holders: set[ir.OperatorIdentifier] = set()
    while callers := {
        name
        for name, function in model.functions.items()
        if name not in holders
        and any(
            node.op_type in ops or node.op_identifier() in holders for node in function.all_nodes()
        )
    }:
        holders |= callers
    for name in holders:
        _adopt_opset(model.functions[name], model, exactly)
    if holders:
        InlinePass(lambda function: function.identifier() in holders)(model)
    return model


def _adopt_opset(function: ir.Function, model: ir.Model, exactly: bool) -> None:
    """Give a function its model's opset. With `exactly`, its ops must be the same in both."""
    own = function.opset_imports.get("")
    if own is None or (wanted := model.opset_imports.setdefault("", own)) == own:
        return
    for node in (node for node in function.all_nodes() if exactly and not node.domain):
        old_op, new_op = (onnx.defs.get_schema(node.op_type, opset) for opset in (own, wanted))
        if old_op.since_version != new_op.since_version:
            raise RewriteError(
                f"the function {function.name} cannot be rewritten: "
                f"its {node.op_type} is of opset {own}, and is another op in the model's {wanted}"
            )
    function.opset_imports[""] = wanted


class _Rewriter:
    """Replaces the pads, samplers and instance norms of one model, in place."""

    def __init__(self, model: ir.Model, side_by_side: bool) -> None:
        self._model, self._side_by_side = model, side_by_side
        model.graph.sort()
        for value in values_in(model):
            # Paddle writes a dynamic size as -1, which the importers take for a static size.
            if value.shape and any(isinstance(size, int) and size < 0 for size in value.shape):
                value.shape = ir.Shape(
                    None if isinstance(size, int) and size < 0 else size for size in value.shape
                )
        self._nodes = list(model.graph.all_nodes())
        self._facts, self._names = Facts(model), unused_names(model)
        self._opset = model.opset_imports.setdefault("", 18)
        self._has_slices = any(node.op_type in ("Slice", "Split") for node in self._nodes)

    def run(self) -> Iterator[Replacement]:
        for node in filter(is_copying, self._nodes):
            if not pads.is_safe_replicate_pad(node, self._facts):
                yield self._replace(node)
        norms = [node for node in self._nodes if is_op(node, "InstanceNormalization")]
        yield from map(self._replace, self._dynamic_norms(norms))

    def _dynamic_norms(self, norms: list[ir.Node]) -> list[ir.Node]:
        """Select the norms for which an importer will not know the size of an instance."""
        if not norms:
            return []
        graph = self._model.graph
        copy = ir.Model(graph.clone(), ir_version=self._model.ir_version)
        copy.functions.update(self._model.functions)
        copies = dict(zip(graph.all_nodes(), copy.graph.all_nodes(), strict=True))
        ShapeInferencePass(check_type=False, strict_mode=False)(copy)
        return [
            norm for norm in norms if None in (sizes_of(copies[norm].inputs[0]) or [None] * 3)[2:]
        ]

    def _replace(self, node: ir.Node) -> Replacement:
        builder, kind = Builder(node, self._opset, self._names), kind_of(node)
        if kind.is_pad:
            result = pads.padded(builder, self._facts, self._has_slices)
        else:
            result = (floats.normalised if kind is RewriteKind.INSTANCE_NORM else floats.sampled)(
                builder, self._facts
            )
        old, producer, layer = node.outputs[0], result.producer(), layer_of(node)
        if not self._side_by_side:
            assert producer is not None
            assert node.graph is not None
            self._facts.alias(old, result)
            operands = list(node.inputs[1:])
            result.metadata_props.update(old.metadata_props)
            result.doc_string, producer.doc_string, producer.name = (
                old.doc_string,
                node.doc_string,
                node.name,
            )
            ir.convenience.replace_nodes_and_values(node.graph, node, [node], [], [old], [result])
            remove_if_unused(operands)
        return Replacement(kind, layer, str(old.name), str(result.name))


def remove_if_unused(values: list[ir.Value | None]) -> None:
    """Remove unused values and their producers: a pad's dead amounts might not compile."""
    while values:
        value = values.pop()
        if value is None or value.graph is None or value.is_graph_input():
            continue
        node = value.producer()
        results = node.outputs if node else [value]
        if any(result.uses() or result.is_graph_output() for result in results):
            continue
        if node is None:
            del value.graph.initializers[str(value.name)]
        elif node.graph is not None:
            values += node.inputs
            node.graph.remove(node, safe=True)
