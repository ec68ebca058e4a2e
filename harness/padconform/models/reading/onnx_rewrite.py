"""An ONNX reflection `Pad` as `Gather` ops with constant indices."""

from collections.abc import Mapping, Sequence

import numpy as np
import onnx
from onnx import helper, numpy_helper

from padconform.values.tensors import Array


def can_replace(
    sides: Mapping[int, tuple[int, int]], sizes: Sequence[int | None], opset: int
) -> bool:
    """A dynamic axis needs indices from its end, which came in opset 11, and cannot be cropped."""
    dynamic = [pads for axis, pads in sides.items() if sizes[axis] is None and any(pads)]
    return not dynamic or (opset >= 11 and min(map(min, dynamic)) >= 0)


def _indices(size: int, low: int, high: int) -> Array:
    kept = np.arange(max(-low, 0), size - max(-high, 0), dtype=np.int64)
    return np.pad(kept, (max(low, 0), max(high, 0)), mode="reflect")


def replace_pad(
    graph: onnx.GraphProto,
    pad: onnx.NodeProto,
    sides: Mapping[int, tuple[int, int]],
    sizes: Sequence[int | None],
) -> None:
    """A static axis is one gather. A dynamic one is its two gathered borders round the input."""
    nodes: list[onnx.NodeProto] = []

    def emit(op_type: str, *inputs: str, **attributes: object) -> str:
        name = f"{pad.output[0]}_reflect{len(nodes)}"
        nodes.append(helper.make_node(op_type, inputs, [name], name, **attributes))  # type: ignore[arg-type]
        return name

    def gather(source: str, axis: int, indices: Array) -> str:
        constant = emit("Constant", value=numpy_helper.from_array(indices.astype(np.int64)))
        return emit("Gather", source, constant, axis=axis)

    value = pad.input[0]
    for axis, (low, high) in sorted(sides.items()):
        if not (low or high):
            continue
        if (size := sizes[axis]) is not None:
            value = gather(value, axis, _indices(size, low, high))
            continue
        before = [gather(value, axis, np.arange(low, 0, -1))] if low else []
        after = [gather(value, axis, -2 - np.arange(high))] if high else []
        value = emit("Concat", *before, value, *after, axis=axis)
    nodes[-1].output[0] = pad.output[0]
    at = next(at for at, node in enumerate(graph.node) if node.output == pad.output)
    del graph.node[at]
    for node in reversed(nodes):
        graph.node.insert(at, node)
