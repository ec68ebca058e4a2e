"""A user's model file: what kind it is, and the routes by which that kind reaches IREE."""

import re
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Final

from padconform.lower.names import route_name
from padconform.values.cell import BASELINE_STRATEGY, DECOMPOSED, IREE_IMPORTER
from padconform.values.errors import InputError
from padconform.values.op import Entry, Shape

HOW_TO_EXPORT: Final = (
    "Make an archive with: "
    'torch.export.save(torch.export.export(model.eval(), example_inputs), "model.pt2")'
)
#: In every file that --fix writes, so that it may replace its own and no other.
FIX_MARK: Final = "Written by padconform model --fix"
_BEGINNING_BYTES: Final = 2**20
#: Files that are no program, by how they begin.
_OTHERS: Final = {
    re.compile(rb"\x80[\x02-\x05]"): "a pickle, as an old torch.save writes",
    re.compile(rb'(?s).{4}\0{4}\{\s*"'): "a safetensors file, which has weights and no program",
    re.compile(rb"version https://git-lfs"): "a Git LFS pointer: `git lfs pull` fetches the model",
}
_MLIR: Final = re.compile(rb"\AML\xefR|\bfunc\.func\b|\A\s*module\b")


class Kind(StrEnum):
    EXPORTED = "a torch.export archive"
    ONNX = "an ONNX model"
    TORCH_IR = "Torch-dialect MLIR"


@dataclass(frozen=True)
class ModelFile:
    path: Path
    kind: Kind
    #: What --input gave, by the input's name: a shape, or a .npy file. "" is the only input.
    inputs: Mapping[str, Shape | Path] = field(default_factory=dict)

    @property
    def routes(self) -> tuple[str, ...]:
        """Each as the strategy that it ends in."""
        if self.kind is Kind.EXPORTED:
            return DECOMPOSED, BASELINE_STRATEGY
        return BASELINE_STRATEGY, IREE_IMPORTER

    def route_name(self, strategy: str) -> str:
        if self.kind is Kind.TORCH_IR and strategy == BASELINE_STRATEGY:
            return "torch-mlir-opt"
        entry = Entry.ONNX if self.kind is Kind.ONNX else Entry.ATEN
        return route_name(strategy, entry) or f"the {strategy} strategy"


def kind_of(path: Path) -> Kind:
    """By its content, since a .pt may be any of three things."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file. Give a .pt2, .onnx or .mlir file")
        with path.open("rb") as file:
            beginning = file.read(_BEGINNING_BYTES)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}. {HOW_TO_EXPORT}") from None
    if beginning.startswith(b"PK"):
        return _archive(path)
    for pattern, what in _OTHERS.items():
        if pattern.match(beginning):
            raise InputError(f"{path} is {what}. {HOW_TO_EXPORT}")
    if beginning.startswith(b"\x08"):  # The field `ir_version`.
        return Kind.ONNX
    if _MLIR.search(beginning):
        return Kind.TORCH_IR
    what = (
        "is not a torch.export archive, an ONNX model or MLIR in UTF-8" if beginning else "is empty"
    )
    raise InputError(f"{path} {what}. {HOW_TO_EXPORT}")


def _archive(path: Path) -> Kind:
    try:
        with zipfile.ZipFile(path) as archive:
            names = {name.rpartition("/")[2] for name in archive.namelist()}
    except zipfile.BadZipFile:
        raise InputError(
            f"{path} is a truncated or damaged archive: copy it again. {HOW_TO_EXPORT}"
        ) from None
    if names & {"archive_format", "serialized_exported_program.json"}:
        return Kind.EXPORTED
    if "constants.pkl" in names:
        what = "TorchScript, which torch-mlir no longer imports"
    elif "data.pkl" in names:
        what = "a state_dict or another torch.save, which has no exported program"
    else:
        what = "a zip file that torch.export did not write"
    raise InputError(f"{path} is {what}. {HOW_TO_EXPORT}")
