"""Rewrites a model so that unpatched torch-mlir and IREE get its copying pads right.

A copying pad is a reflection, replicate or circular pad. This is public API; see docs/rewrite.md.
The package imports nothing else of padconform. Each function imports only the framework it needs.
"""

from importlib.metadata import entry_points
from typing import TYPE_CHECKING, Any

from padconform.rewrite.outcome import RewriteError

if TYPE_CHECKING:
    from onnx import ModelProto
    from torch.export import ExportedProgram

__all__ = ["RewriteError", "onnx_model", "to_linalg", "torch_program"]


def torch_program(program: "ExportedProgram") -> "ExportedProgram":
    """Return the same program, with its copying pads as ops that torch-mlir and IREE get right.

    The new program shares its weights with `program`, which is not changed.
    """
    from padconform.rewrite.pytorch.program import rewrite

    return rewrite(program)[0]


def onnx_model(model: "ModelProto") -> "ModelProto":
    """Return the same model, with its copying pads as ops that torch-mlir and IREE get right.

    `model` is not changed. Weights that it keeps in external files are not read.
    """
    from padconform.rewrite.onnx.model import rewrite

    return rewrite(model)[0]


def to_linalg(module: Any, strategy: str = "borders") -> None:
    """Lower a Torch-dialect module of torch-mlir to linalg on tensors, in place.

    `strategy` names the lowering of the reflection pads; torch-mlir's passes lower the rest. The
    strategies belong to the harness, so this function needs the full install.
    """
    for provider in entry_points(group="padconform.rewrite", name="to_linalg"):
        provider.load()(module, strategy)
        return
    raise ImportError("to_linalg needs padconform to be installed: run `pip install .` in it")
