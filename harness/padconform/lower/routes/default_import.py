"""Imports as `fx.export_and_import` does by default, where a pad becomes a gather per axis.

A `Route` is an importer and its passes. The rewrite first replaces pads with ops that work there.
"""

from dataclasses import replace

from padconform.lower.route import Route
from padconform.values.cell import REWRITTEN_STRATEGY

ROUTE = Route(
    id="decomposed",
    name="default import",
    decomposes=True,
    requires=frozenset({"linalg.generic", "tensor.extract"}),
)
#: An ONNX model has no decompositions, so it takes torch-mlir's ONNX import after the rewrite.
REWRITTEN = replace(ROUTE, onnx_name="ONNX").rewritten(REWRITTEN_STRATEGY)
