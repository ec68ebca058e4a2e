"""The public API that makes a model's reflection pads right. See docs/rewrite.md.

Each function imports only the framework that it needs, and none imports IREE or pytest.
"""

from typing import TYPE_CHECKING, Any

from padconform.lower.rewriting import RewriteError

if TYPE_CHECKING:
    from onnx import ModelProto
    from torch.export import ExportedProgram

__all__ = ["RewriteError", "onnx_model", "to_linalg", "torch_program"]


def torch_program(program: "ExportedProgram") -> "ExportedProgram":
    """The same program, with each reflection pad in ops that torch-mlir and IREE get right.

    The new program shares its weights with `program`, which is not changed.
    """
    from padconform.lower.rewriting.program import rewrite

    return rewrite(program)[0]


def onnx_model(model: "ModelProto") -> "ModelProto":
    """The same model, with each reflection `Pad` in ops that torch-mlir and IREE get right.

    `model` is not changed. Weights that it keeps in external files are not read.
    """
    from padconform.lower.rewriting.onnx_pads import rewrite

    return rewrite(model)[0]


def to_linalg(module: Any, strategy: str = "borders") -> None:
    """Lower a Torch-dialect module of torch-mlir to linalg on tensors, in place.

    `strategy` builds the reflection pads, and torch-mlir's own passes lower the rest.
    """
    from padconform.lower.rewriting.module import lower_with

    lower_with(module, strategy)
