"""MLIR in the Torch dialect, as text or bytecode. It may have come from PyTorch or from ONNX."""

import codecs
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

from torch_mlir import ir

from padconform.lower.origin import constants_of, name_of
from padconform.lower.route import Language, Lowering
from padconform.lower.routes import straight_to_iree, undecomposed
from padconform.lower.whole_module import entry_point, is_from_onnx
from padconform.models.file import Format, ModelFile
from padconform.models.reader import Model, Sample, Unreadable
from padconform.models.reading.inputs import Declared, given_inputs, sample_for
from padconform.models.sites import (
    REFLECT,
    UNKNOWN_MODE,
    Site,
    Unchecked,
    in_other_mode,
    reflection,
)
from padconform.support import passes
from padconform.support.pipelines import ONNX_TO_TORCH_BACKEND
from padconform.values.dtypes import ELEMENTS
from padconform.values.op import Entry
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped
from padconform.values.tensors import Tensor

_TENSOR: Final = re.compile(r"!torch\.v?tensor<\[(.*?)\],(.+?)>$")
_DTYPES: Final = {spec.torch_ir: name for name, spec in ELEMENTS.items()}
_MLIR: Final = re.compile(rb"\AML\xefR|\bfunc\.func\b|\A\s*module\b")
_MODES: Final = {
    re.compile(r"torch\.aten\.reflection_pad\dd"): REFLECT,
    re.compile(r"torch\.aten\.replication_pad\dd"): "replicate",
    re.compile(r"torch\.aten\.constant_pad_nd"): "constant",
}
_HOW_TO_IMPORT: Final = "print(fx.export_and_import(model, *inputs, decomposition_table={}))"


def _typed(kind: Any) -> tuple[list[int | None] | None, str]:
    """The sizes and the dtype of a Torch tensor's type."""
    if not (found := _TENSOR.match(str(kind))):
        return None, str(kind)
    sizes = [None if size == "?" else int(size) for size in found[1].split(",") if size]
    return sizes, _DTYPES.get(found[2], found[2])


def _constant(value: Any) -> Any:
    is_constant = passes.producer(value).startswith("torch.constant.")
    return getattr(value.owner.attributes["value"], "value", None) if is_constant else None


class TorchIr(Model):
    format = Format(
        title="Torch-dialect MLIR",
        language=Language.TORCH_IR,
        routes=(undecomposed.ROUTE, straight_to_iree.ROUTE),
        if_no_pads="Nothing was checked. If it came from torch-mlir's default import, any pads "
        "that the model had are gathers by now, and cannot be found: give the .pt2, or import "
        "with decomposition_table={}.",
    )

    @staticmethod
    def recognises(path: Path, beginning: bytes) -> bool:
        return bool(_MLIR.search(beginning))

    def __init__(self, file: ModelFile) -> None:
        self._file = file
        self._module = self._parse()

    def _parse(self) -> Any:
        path = self._file.path
        try:
            content = path.read_bytes().removeprefix(codecs.BOM_UTF8)
            module = ir.Module.parse(content, passes.new_context())
        except ir.MLIRError as error:
            first = next(iter(error.error_diagnostics), None)
            cause = f"{self._place(first.location)}: {first.message}" if first else error.message
            raise Unreadable(
                f"{path} is not whole, valid MLIR: {cause[:300]}. Make it with: {_HOW_TO_IMPORT}"
            ) from None
        main = entry_point(module)
        if main is None or "!torch." not in str(main.type):
            raise Unreadable(
                f"{path} has no function in the Torch dialect, so its pads cannot be told from "
                f"other ops. Make one with: {_HOW_TO_IMPORT}"
            )
        return module

    def _place(self, location: Any) -> str:
        """The name that the location has, or else its file and line."""
        found = re.search(r'"(.*?)"(?::(\d+))?', str(location))
        if not found:
            return self._file.path.name
        name = self._file.path.name if found[1] == "-" else found[1]
        return f"{Path(name).name}:{found[2]}" if found[2] else name

    def _declared(self) -> list[Declared]:
        typed = map(_typed, entry_point(self._module).type.inputs)
        return [Declared(f"arg{at}", dtype, sizes or []) for at, (sizes, dtype) in enumerate(typed)]

    def sites(self) -> list[Site]:
        given_inputs(self._file, self._declared())
        from_onnx = is_from_onnx(self._module)
        with self._module.context, suppress(Stopped):  # Then a pad is read as it stands.
            passes.run(self._module, ONNX_TO_TORCH_BACKEND if from_onnx else "canonicalize")
        found = (self._site(op, from_onnx) for op in passes.walk(self._module.operation))
        return list(filter(None, found))

    def _site(self, operation: Any, from_onnx: bool) -> Site | None:
        name, operands, entry = name_of(operation), list(operation.operands), Entry.FUNCTIONAL
        if name == "onnx.Pad":
            given, key = operation.attributes, "torch.onnx.mode"
            if (mode := given[key].value if key in given else "constant") == REFLECT:
                return Site(self._place(operation.location), mode, reason=Unchecked.STILL_ONNX)
        elif name == "torch.aten.pad":
            mode = _constant(operands[2]) or UNKNOWN_MODE
        elif name == "torch.aten.stft.center" and _constant(operands[5]) is not False:
            mode = _constant(operands[6]) or UNKNOWN_MODE
        elif mode := next((m for pattern, m in _MODES.items() if pattern.fullmatch(name)), None):
            entry = Entry.ATEN
        else:
            return None
        layer = self._place(operation.location)
        if mode != REFLECT:
            return in_other_mode(layer, "", mode)
        (sizes, dtype), amounts = _typed(operands[0].type), constants_of(operands[1])
        if "stft" in name:
            amounts = (window := _constant(operands[1])) and [window // 2] * 2
            sizes = sizes and [*[1] * (3 - len(sizes)), *sizes]
        if amounts and sizes:  # torch-mlir drops the amounts of axes that are not padded.
            amounts += [0, 0] * (min(len(sizes) - 2, 3) - len(amounts) // 2)
        dynamic = [axis for axis, size in enumerate(sizes or ()) if size is None]
        return reflection(
            layer, "", amounts, sizes, dynamic, dtype, Entry.ONNX if from_onnx else entry
        )

    def sample(self) -> Sample:
        return sample_for(self._file, self._declared())

    def expected(self, sample: Sample) -> list[Tensor]:
        raise Stopped(Outcome.SKIPPED, "PyTorch cannot run MLIR")

    def imported(self, lowering: Lowering) -> Any:
        if lowering.route.rewrites:
            raise Stopped(Outcome.SKIPPED, "only a .pt2 or an ONNX model can be rewritten")
        return self._module


MODEL: Final = TorchIr
