"""ONNX models as text, and what onnxruntime and numpy make of them."""

import numpy as np
import onnxruntime
from onnx import parser
from onnxruntime.capi import onnxruntime_pybind11_state as errors

from padconform import rewrite

REFUSALS = (errors.Fail, errors.InvalidArgument, errors.RuntimeException)


def parsed(text, opset=18):
    imports = f'"": {opset}, "mine": 1, "com.microsoft": 1, "ai.onnx.ml": 3'
    return parser.parse_model(f"<ir_version: 10, opset_import: [{imports}]>\n{text}")


def rewritten(model):
    before, made = model.SerializeToString(), rewrite.onnx_model(model)
    assert (model.SerializeToString(), '"Pad"' in str(made)) == (before, False)
    assert (made.graph.input, made.graph.output) == (model.graph.input, model.graph.output)
    return made


def run(model, x, optimise=True, **others):
    feeds = {"x": x} | {name: np.asarray(value) for name, value in others.items()}
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    if not optimise:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(model.SerializeToString(), options).run(None, feeds)[0]


def distinct(*shape):
    return np.arange(np.prod(shape), dtype=np.float32).reshape(shape)


def mirrored(x, *sides):
    kept = tuple(slice(max(-low, 0), min(high, 0) or None) for low, high in sides)
    return np.pad(x[kept], np.maximum(sides, 0), mode="reflect")
