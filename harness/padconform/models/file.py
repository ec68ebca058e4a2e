"""A user's model file, and a description of its format that needs no toolchain import."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from operator import methodcaller
from pathlib import Path
from typing import Final, Self

from padconform.lower.route import Language, Route
from padconform.lower.routes import routes
from padconform.values.errors import InputError
from padconform.values.op import Shape

HOW_TO_EXPORT: Final = (
    "Make an archive with: "
    'torch.export.save(torch.export.export(model.eval(), example_inputs), "model.pt2")'
)
#: Marks each file that `rewrite` or --fix writes. They overwrite only files that have this mark.
FIX_MARK: Final = "Written by padconform"
_BEGINNING_BYTES: Final = 2**20
#: Files that hold no program, by their first bytes.
_NOT_MODELS: Final = {
    re.compile(rb"\x80[\x02-\x05]"): "a pickle, as an old torch.save writes",
    re.compile(rb'(?s).{4}\0{4}\{\s*"'): "a safetensors file, which has weights and no program",
    re.compile(rb"version https://git-lfs"): "a Git LFS pointer: `git lfs pull` fetches the model",
}


@dataclass(frozen=True, kw_only=True)
class Format:
    """A kind of model file, and what padconform can do with it."""

    #: Reads after "the file is".
    title: str
    language: Language
    #: The ways to hand it to IREE that are tried, unless --strategy names others.
    routes: tuple[Route, ...]
    #: The runtime that gives the expected outputs, such as eager; empty if none can run it.
    reference: str = ""
    #: If it can write itself with its pads rewritten, the suffix of such a file.
    rewritten_suffix: str = ""
    #: If it can write a subgraph of itself, the suffix of such a file.
    part_suffix: str = ""
    #: A hint to print for a file in which no pad was found.
    if_no_pads: str = ""
    takes_turbine: bool = False


@dataclass(frozen=True)
class ModelFile:
    """A model's path and format, with the options that say how to load it."""

    path: Path
    format: Format
    #: What --input gave, by the input's name: a shape, or a .npy file. "" names a sole input.
    inputs: Mapping[str, Shape | Path] = field(default_factory=dict)
    #: Whether it may be loaded even if that runs its own code.
    trusted: bool = False
    #: Which program is meant, in an archive of several.
    program: str = ""
    #: Edits that are applied in turn to the loaded `Model`. The file itself is never changed.
    edits: tuple[methodcaller, ...] = ()

    def edited(self, method: Callable[..., None], *arguments: object) -> Self:
        return replace(self, edits=(*self.edits, methodcaller(method.__name__, *arguments)))

    def route_name(self, strategy: str) -> str:
        route = routes().get(strategy)
        return route.name_from(self.format.language) if route else f"the {strategy} strategy"


def weights_of(written: Path) -> Path:
    """Return where a model that padconform writes keeps the weights that are not inside it."""
    return written.with_name(f"{written.name}.data")


def beginning_of(path: Path) -> bytes:
    """Read enough of a file to tell its format, and refuse one that is plainly not a model."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file. Give a .pt2, .onnx or .mlir file")
        with path.open("rb") as file:
            beginning = file.read(_BEGINNING_BYTES)
    except OSError as error:
        hint = f" {HOW_TO_EXPORT}" if path.suffix == ".pt2" else ""
        raise InputError(f"cannot read {path}: {error.strerror}.{hint}") from None
    for pattern, what in _NOT_MODELS.items():
        if pattern.match(beginning):
            raise InputError(f"{path} is {what}. {HOW_TO_EXPORT}")
    if not beginning:
        raise InputError(f"{path} is empty. {HOW_TO_EXPORT}")
    return beginning
