"""Builds the ONNX model of a case (an op with its input shape), and runs ONNX's reference on it."""

from functools import lru_cache

import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator

from padconform.values.case import Case
from padconform.values.dtypes import DType
from padconform.values.op import Entry, OnnxNode
from padconform.values.tensors import Array


def element_type(dtype: DType) -> int:
    if dtype is DType.BF16:
        return int(onnx.TensorProto.BFLOAT16)
    return int(helper.np_dtype_to_tensor_dtype(np.dtype(dtype.spec.storage)))


def _node(node: OnnxNode, source: str = "x") -> onnx.NodeProto:
    names = ["" if value is None else name for name, value in node.inputs.items()]
    return helper.make_node(node.op_type, [source, *names], ["y"], **node.attributes)  # type: ignore[arg-type]


def _operands(node: OnnxNode) -> dict[str, Array]:
    return {name: np.asarray(value) for name, value in node.inputs.items() if value is not None}


def _nodes_before(case: Case) -> list[onnx.NodeProto]:
    """Return the nodes of the adjacent ops (`neighbours`), and those that compute operands."""
    lines = [
        line for op in case.neighbours if op.onnx for line in op.onnx(case.shape[1]).split("\n")
    ]
    for name in case.onnx_node.computed:
        lines += [f"{name}_up = Ceil({name}_less)", f"{name} = Cast <to = 7> ({name}_up)"]
    return [onnx.parser.parse_node(line) for line in lines if line.strip()]


def model_of(case: Case) -> onnx.ModelProto:
    """Build the model. `case.entry` says how the op is written, such as in which opset."""
    node, element = case.onnx_node, element_type(case.dtype)
    operands = _operands(node)
    for name in node.computed:  # Constants that the graph computes: its Ceil restores the 0.25.
        operands[f"{name}_less"] = (operands.pop(name) - 0.25).astype(np.float32)
    sizes = [
        f"size{axis}" if axis in case.dynamic_axes else size for axis, size in enumerate(case.shape)
    ]
    if case.entry is Entry.ONNX_MINUS_ONE:
        sizes = [-1 if isinstance(size, str) else size for size in sizes]
    inputs = [helper.make_tensor_value_info("x", element, sizes)] + [
        helper.make_tensor_value_info(name, onnx.TensorProto.INT64, operands.pop(name).shape)
        for name in node.at_run_time
    ]
    output = helper.make_tensor_value_info("y", element, [None] * len(sizes))
    constants = [numpy_helper.from_array(array, name) for name, array in operands.items()]
    # The ops before the tested one name their result "near".
    nodes = [*_nodes_before(case), _node(node, "near" if case.before else "x")]
    graph = helper.make_graph(nodes, "main", inputs, [output], constants)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", case.entry.opset)])


def reference(case: Case, x: Array) -> Array:
    """Run the op in ONNX's reference evaluator. It only moves data, so bf16 can pass as bits."""
    if doubt := case.op.doubt_in_onnx(x.shape):  # Why the evaluator cannot be trusted here.
        raise ValueError(doubt)
    evaluator, operands = _evaluator(case)
    (output,) = evaluator.run(None, {"x": x, **operands})
    return np.ascontiguousarray(output)


@lru_cache(maxsize=1)
def _evaluator(case: Case) -> tuple[ReferenceEvaluator, dict[str, Array]]:
    """Return ONNX's evaluator for the op, and its constant operands. All shapes reuse them."""
    node = case.onnx_node
    return ReferenceEvaluator(_node(node), opsets={"": case.entry.opset}), _operands(node)
