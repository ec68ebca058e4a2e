"""The lines to paste, to get a model through IREE with its pads right."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from padconform.models.file import Kind, ModelFile
from padconform.support.pipelines import ONNX_TO_TORCH_BACKEND, TO_LINALG, TO_TORCH_BACKEND
from padconform.values.cell import BASELINE_STRATEGY, DECOMPOSED, IREE_IMPORTER

_LOWERED: Final = "lowered.mlir"


def _word(path: Path) -> str:
    """Safe for a shell, and never taken for an option."""
    return shlex.quote(f"./{path}" if str(path).startswith("-") else str(path))


def by_route(
    file: ModelFile, route: str, flags: Sequence[str], from_onnx: bool = False
) -> list[str]:
    """From the model to a module. `from_onnx` is for MLIR that was imported from ONNX."""
    source, lines = _word(file.path), []
    if file.kind is Kind.EXPORTED:
        table = "" if route == DECOMPOSED else ", decomposition_table={}"
        output = "" if route == IREE_IMPORTER else ', output_type="linalg-on-tensors"'
        return [
            "import torch; from torch_mlir import fx",
            f"module = fx.export_and_import(torch.export.load({str(file.path)!r}){table}{output})",
            f'print(module, file=open("{_LOWERED}", "w"), flush=True)',
            f"# Then: {to_compile(Path(_LOWERED), flags)}",
        ]
    if file.kind is Kind.ONNX:
        tool = "iree-import-onnx" if route == IREE_IMPORTER else "torch-mlir-import-onnx"
        lines, source = [f"{tool} {source} -o imported.mlir"], "imported.mlir"
    if route == BASELINE_STRATEGY:
        first = ONNX_TO_TORCH_BACKEND if from_onnx or file.kind is Kind.ONNX else TO_TORCH_BACKEND
        pipeline = shlex.quote(f"--pass-pipeline=builtin.module({first},{TO_LINALG})")
        lines, source = [*lines, f"torch-mlir-opt {pipeline} {source} -o {_LOWERED}"], _LOWERED
    return [*lines, _compile(source, flags)]


def to_compile(path: Path, flags: Sequence[str]) -> str:
    return _compile(_word(path), flags)


def _compile(source: str, flags: Sequence[str]) -> str:
    return f"iree-compile {source} {shlex.join(flags)} -o model.vmfb"


def to_fix(file: ModelFile, options: Sequence[str]) -> list[str]:
    suffixes = ("onnx", "mlir") if file.kind is Kind.ONNX else ("mlir",)
    command = " ".join(["padconform model", _word(file.path), *map(shlex.quote, options)])
    return [f"{command} --fix fixed.{suffix}" for suffix in suffixes]
