"""`padconform.rewrite`, and then torch-mlir as it comes: its default import, or its ONNX one."""

from dataclasses import replace

from padconform.lower.routes import default_import

ROUTE = replace(default_import.ROUTE, onnx_name="ONNX").rewritten("rewritten")
