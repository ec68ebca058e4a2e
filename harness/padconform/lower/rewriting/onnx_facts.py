"""The `Pad` nodes of an ONNX model, and what can be known of each without running the model."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import prod
from typing import Any, Final

import numpy as np
import onnx
import onnx_ir as ir
from onnx.reference import ReferenceEvaluator
from onnx_ir.passes.common import InlinePass, ShapeInferencePass
from onnxscript.optimizer import fold_constants_ir

from padconform.lower.rewriting import refusal
from padconform.values.op import Shape
from padconform.values.tensors import Array

#: Pads and shapes are short lists. Anything longer is a weight, and is never read.
SMALL: Final = 64
_PADS: Final = ("Pad", "GridSample")
#: Exporters arrange the amounts with these, which move integers and change none.
_MOVES: Final = {
    *("Cast", "Concat", "Flatten", "Gather", "Identity"),
    *("Reshape", "Slice", "Squeeze", "Transpose", "Unsqueeze"),
}
#: Goes through those in place of an amount that is known only at run time.
_COMPUTED: Final = 2**31 - 12345

Sizes = list[int | None]


@dataclass(frozen=True)
class PadFacts:
    """Of one `Pad`. None stands for what is known only at run time."""

    sizes: Sizes | None
    dtype: ir.DataType | None
    #: The axes that the amounts are for, in their order. One below 0 counts from the end.
    axes: list[int] | None
    #: The low amount of each of those axes, and then the high amount of each.
    amounts: list[int | None]


def is_op(node: ir.Node, name: str) -> bool:
    return (node.domain, node.op_type) == ("", name)


def mode_of(pad: ir.Node) -> str:
    return pad.attributes.get_string("mode", "constant")


def is_reflection(node: ir.Node) -> bool:
    """A `Pad` or a `GridSample` that reflects."""
    if is_op(node, "GridSample"):
        return node.attributes.get_string("padding_mode") == "reflection"
    return is_op(node, "Pad") and mode_of(node) == "reflect"


def layer_of(node: ir.Node) -> str:
    return node.name or str(node.outputs[0].name)


def operand(node: ir.Node, at: int) -> ir.Value | None:
    return node.inputs[at] if at < len(node.inputs) else None


def opened(proto: onnx.ModelProto, exactly: bool = True) -> ir.Model:
    """With each local function inlined that pads. It shares the weights of `proto`.

    Unless `exactly`, a function's ops are read as those of the model's opset.
    """
    model = ir.from_proto(proto)
    padding: set[ir.OperatorIdentifier] = set()
    while callers := {
        name
        for name, function in model.functions.items()
        if name not in padding
        and any(n.op_type in _PADS or n.op_identifier() in padding for n in function.all_nodes())
    }:
        padding |= callers
    for name in padding:
        _adopt_opset(model.functions[name], model, exactly)
    if padding:
        InlinePass(lambda function: function.identifier() in padding)(model)
    return model


def _adopt_opset(function: ir.Function, model: ir.Model, exactly: bool) -> None:
    """A function may name another opset than its model, if its ops are the same in both."""
    own = function.opset_imports.get("")
    if own is None or (wanted := model.opset_imports.setdefault("", own)) == own:
        return
    for node in (each for each in function.all_nodes() if exactly and not each.domain):
        if len({onnx.defs.get_schema(node.op_type, n).since_version for n in (own, wanted)}) > 1:
            raise refusal(
                f"the function {function.name}",
                f"its {node.op_type} is of opset {own}, and is another op in the model's {wanted}",
            )
    function.opset_imports[""] = wanted


def sizes_of(value: ir.Value | None) -> Sizes | None:
    if value is None or value.shape is None:
        return None
    return [size if isinstance(size, int) and size >= 0 else None for size in value.shape]


class Facts:
    """What follows from the model's inputs, or from `shapes` for them, by constant folding.

    The sizes that the file records for other values are not trusted. They go stale when an input
    is made dynamic by editing its dims.
    """

    def __init__(self, model: ir.Model, shapes: Mapping[str, Shape] | None = None) -> None:
        # onnx_ir knows no sparse initializer, and takes it for a value of an outer graph.
        copy = ir.Model(
            model.graph.clone(allow_outer_scope_values=True), ir_version=model.ir_version
        )
        self._nodes = dict(zip(model.graph.all_nodes(), copy.graph.all_nodes(), strict=True))
        self._opset = model.opset_imports.get("", 1)
        _forget(copy, shapes or {})
        _fold(copy)
        if any(attribute.type is ir.AttributeType.GRAPH for attribute in _attributes(copy)):
            ShapeInferencePass(check_type=False, strict_mode=False)(copy)  # Through branches.
            _fold(copy)

    def output_sizes(self, node: ir.Node) -> list[Sizes | None]:
        return list(map(sizes_of, self._nodes[node].outputs))

    def sizes(self) -> dict[str, Sizes | None]:
        """Of every result, by its name."""
        pairs = (zip(x.outputs, self.output_sizes(x), strict=True) for x in self._nodes)
        return {str(value.name): sizes for some in pairs for value, sizes in some}

    def of(self, pad: ir.Node) -> PadFacts:
        node = self._nodes[pad]
        source, listed, axes = (operand(node, at) for at in (0, 1, 3))
        sizes, given = sizes_of(source), node.attributes
        known = (
            self._partly(listed) if listed else given.get_ints("pads", given.get_ints("paddings"))
        )
        amounts = [] if known is None else [None if n == _COMPUTED else int(n) for n in known]
        padded = None
        if axes is not None:
            padded = None if (found := _constant(axes)) is None else found.tolist()
        elif sizes is not None or amounts:
            padded = list(range(len(amounts) // 2 if sizes is None else len(sizes)))
        if padded is not None and amounts and len(amounts) != 2 * len(padded):
            raise refusal(layer_of(pad), f"it has {len(amounts)} amounts for {len(padded)} axes")
        unknown: list[int | None] = [None] * (2 * len(padded or ()))
        return PadFacts(sizes, source.dtype if source else None, padded, amounts or unknown)

    def _partly(self, value: ir.Value) -> Array | None:
        """Its elements, with `_COMPUTED` for each that is no constant."""
        if (known := _constant(value)) is not None:
            return known
        if value.dtype not in (ir.DataType.INT32, ir.DataType.INT64):
            return None
        if (node := value.producer()) and not node.domain and node.op_type in _MOVES:
            feeds = {
                str(each.name): (self._partly if not at or is_op(node, "Concat") else _constant)(
                    each
                )
                for at, each in enumerate(node.inputs)
                if each is not None
            }
            if all(each is not None for each in feeds.values()):
                graph = onnx.GraphProto(node=[ir.to_proto(node)])
                moved: Any = ReferenceEvaluator(graph, opsets={"": self._opset}).run(
                    [value.name], feeds
                )
                return np.asarray(moved[0])
        return np.full(_small(value) or (), _COMPUTED) if _small(value) is not None else None


def _small(value: ir.Value) -> Shape | None:
    """Its shape, if that is known to hold few elements."""
    sizes = sizes_of(value)
    if sizes is None or None in sizes:
        return None
    shape = tuple(size or 0 for size in sizes)
    return shape if prod(shape) <= SMALL else None


def _constant(value: ir.Value) -> Array | None:
    tensor = ir.convenience.get_const_tensor(value)
    return None if tensor is None or _unreadable(tensor) else tensor.numpy()


def _unreadable(tensor: ir.TensorProtocol) -> bool:
    return isinstance(tensor, ir.ExternalTensor) or tensor.size > SMALL


def _attributes(model: ir.Model) -> Iterator[ir.Attr]:
    return (each for node in model.graph.all_nodes() for each in node.attributes.values())


def _forget(copy: ir.Model, shapes: Mapping[str, Shape]) -> None:
    """Of all but the inputs only the ranks stay, and of the weights only the small ones."""
    for graph in copy.graphs():
        made = [value for node in graph for value in node.outputs]
        for value in made if graph is copy.graph else [*graph.inputs, *made]:
            value.shape = None if value.shape is None else ir.Shape([None] * len(value.shape))
        for value in list(graph.initializers.values()):
            # Since IR version 4, one that is also an input is only that input's default.
            if value.is_graph_input() and copy.ir_version < 4:
                graph.inputs.remove(value)
            elif value.is_graph_input() or not value.const_value or _unreadable(value.const_value):
                del graph.initializers[str(value.name)]
                value.const_value = None
    for value in copy.graph.inputs:
        if (sizes := shapes.get(str(value.name), sizes_of(value))) is not None:
            value.shape = ir.Shape(sizes)


def _fold(copy: ir.Model) -> None:
    def is_cheap(node: ir.Node) -> bool:
        values = [each for each in node.inputs if each is not None]
        outputs = (sizes_of(each) or () for each in node.outputs)
        small = all(prod(size or 1 for size in sizes) <= SMALL for sizes in outputs)
        return small and all(_constant(v) is not None for v in values) and not is_op(node, "Pad")

    fold_constants_ir(copy, onnx_shape_inference=True, should_fold=is_cheap)
