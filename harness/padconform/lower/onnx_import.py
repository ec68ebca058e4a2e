"""An ONNX model to the Torch dialect, as torch-mlir's and IREE's import tools do it."""

import traceback
from typing import Any

import onnx
from torch_mlir.extras import onnx_importer

from padconform.support import onnx_graphs, passes
from padconform.values.case import Case
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped


def import_model(model: onnx.ModelProto) -> Any:
    """A module in a context of its own, whose function is `main`."""
    try:
        inferred = onnx.shape_inference.infer_shapes(model, data_prop=True)
        inferred.graph.name = "main"
        info = onnx_importer.ModelInfo(inferred)
        module = info.create_module(context=passes.new_context())
        onnx_importer.NodeImporter.define_function(info.main_graph, module.operation).import_all()
    except MemoryError:
        raise
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise Stopped(
            Outcome.ERROR, f"import: {type(error).__name__}: {cause}", traceback.format_exc()
        ) from None
    return module


def import_case(case: Case) -> str:
    model = onnx_graphs.model_of(case)
    try:
        onnx.checker.check_model(model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        raise Stopped(Outcome.SKIPPED, f"this is not valid ONNX: {error}".strip()) from None
    return str(import_model(model))
