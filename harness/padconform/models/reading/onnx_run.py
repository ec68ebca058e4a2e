"""Runs an ONNX model, or as much of it as some values need, in onnxruntime."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import onnx
import onnx_ir as ir
import onnxruntime

from padconform.rewrite.onnx import protos
from padconform.support.text import first_line
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array
from padconform.values.verdict import Outcome


class CannotLoad(Stopped):
    """onnxruntime cannot load the model, so it runs on no input."""


def _cause(error: Exception) -> str:
    return f"onnxruntime cannot run it: {first_line(error).rpartition(' : ')[2]}"


def _pruned_to(proto: onnx.ModelProto, names: Collection[str]) -> onnx.ModelProto:
    """Cut a model down to the nodes that these values need. It keeps its inputs, and no output."""
    model = protos.from_proto(proto)
    model.graph = ir.convenience.extract(model.graph, model.graph.inputs, list(names))
    pruned = protos.to_proto(model, onnx.ModelProto())
    del pruned.graph.output[:], pruned.graph.value_info[:]
    return pruned


class Session:
    """A repeatable onnxruntime session: it is seeded, and no fusion reorders a sum."""

    def __init__(
        self, model: onnx.ModelProto, folder: Path, names: Collection[str], whole: bool = True
    ) -> None:
        """Prepare to compute the values in `names`, after the model's outputs if `whole`."""
        model = model if whole else _pruned_to(model, names)
        extra_names = sorted(set(names) - {output.name for output in model.graph.output})
        extra = onnx.GraphProto(output=[onnx.ValueInfoProto(name=name) for name in extra_names])
        self._names = [*(output.name for output in model.graph.output), *extra_names]
        onnxruntime.set_seed(1)
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.log_severity_level = 4
        options.add_session_config_entry(
            "session.model_external_initializers_file_folder_path", str(folder)
        )
        try:
            # Protobuf merges messages that follow one another.
            content = model.SerializeToString() + onnx.ModelProto(graph=extra).SerializeToString()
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
