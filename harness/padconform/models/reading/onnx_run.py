"""Runs an ONNX model, or as much of it as some values need, in onnxruntime."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import onnx
import onnxruntime

from padconform.models.reading.onnx_nodes import ancestors, taken_by
from padconform.support.text import first_line
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array
from padconform.values.verdict import Outcome


class CannotLoad(Stopped):
    """onnxruntime cannot load the model, so it runs on no input."""


def _cause(error: Exception) -> str:
    return f"onnxruntime cannot run it: {first_line(error).rpartition(' : ')[2]}"


def part_of(
    model: onnx.ModelProto, nodes: list[onnx.NodeProto], also: Collection[str] = ()
) -> onnx.ModelProto:
    """Make a model of these nodes, their weights and functions, without inputs or outputs."""
    used, graph = {*also, *(name for node in nodes for name in taken_by(node))}, model.graph
    part = onnx.ModelProto(ir_version=model.ir_version, opset_import=model.opset_import)
    part.functions.extend(model.functions)
    part.graph.name = "main"
    part.graph.node.extend(nodes)
    part.graph.initializer.extend(weight for weight in graph.initializer if weight.name in used)
    part.graph.sparse_initializer.extend(
        weight for weight in graph.sparse_initializer if weight.values.name in used
    )
    # Before IR version 4, a weight must be listed as an input too.
    weights = {weight.name for weight in part.graph.initializer}
    part.graph.input.extend(value for value in graph.input if value.name in weights)
    return part


class Session:
    """A repeatable onnxruntime session: it is seeded, and no fusion reorders a sum."""

    def __init__(
        self, model: onnx.ModelProto, folder: Path, names: Collection[str], whole: bool = True
    ) -> None:
        """Prepare to compute the values in `names`, after the model's outputs if `whole`."""
        if not whole:
            stored = {weight.name for weight in model.graph.initializer}
            inputs = [value for value in model.graph.input if value.name not in stored]
            model = part_of(model, ancestors(model.graph, names), names)
            model.graph.input.extend(inputs)
        further = sorted(set(names) - {output.name for output in model.graph.output})
        more = onnx.GraphProto(output=[onnx.ValueInfoProto(name=name) for name in further])
        self._names = [*(output.name for output in model.graph.output), *further]
        onnxruntime.set_seed(1)
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.log_severity_level = 4
        options.add_session_config_entry(
            "session.model_external_initializers_file_folder_path", str(folder)
        )
        try:
            # Protobuf merges messages that follow one another.
            content = model.SerializeToString() + onnx.ModelProto(graph=more).SerializeToString()
            self._session = onnxruntime.InferenceSession(content, options, ["CPUExecutionProvider"])
        except MemoryError:
            raise
        except Exception as error:
            raise CannotLoad(Outcome.SKIPPED, _cause(error)) from None

    def __call__(self, feeds: Mapping[str, Array]) -> dict[str, Any]:
        try:
            return dict(zip(self._names, self._session.run(None, dict(feeds)), strict=True))
        except MemoryError:
            raise
        except Exception as error:
            raise Stopped(Outcome.SKIPPED, _cause(error)) from None
