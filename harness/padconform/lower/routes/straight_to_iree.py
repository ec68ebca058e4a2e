"""Gives Torch or ONNX IR straight to `iree-compile`, whose own copy of torch-mlir lowers it."""

from padconform.lower.route import Route

ROUTE = Route(
    id="iree-importer",
    name="Torch IR straight to iree-compile",
    onnx_name="ONNX straight to iree-compile",
    dialect="Torch",
    conversion="",
)
REWRITTEN = ROUTE.rewritten()
