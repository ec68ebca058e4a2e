"""MLIR in the Torch dialect, as text or bytecode. It may have come from PyTorch or from ONNX."""

import codecs
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Final

from torch_mlir import ir

from padconform.lower.origin import constants_of, name_of
from padconform.lower.route import Language, Lowering
from padconform.lower.routes import straight_to_iree, undecomposed
from padconform.lower.whole_module import entry_point, is_from_onnx
from padconform.models.crew import or_stopped
from padconform.models.file import Format, ModelFile
from padconform.models.graph import Cut, Graph
from padconform.models.reader import Model, Sample, Unreadable, Variety
from padconform.models.reading.choice import SIZES
from padconform.models.reading.inputs import Declared, given_shapes, sample_at
from padconform.models.reading.sizes import shapes_to_try
from padconform.models.reading.torch_graph import (
    PART,
    TorchGraph,
    body_of,
    expanded,
    inline_pads,
    public_functions,
    reflections_of,
)
from padconform.models.reading.torch_pads import SAMPLERS, STFT, change_pad, constant_of, mode_of
from padconform.models.sites import REFLECT, NoCase, OtherPad, Site, reflection
from padconform.support import passes
from padconform.support.pipelines import ONNX_TO_TORCH_BACKEND
from padconform.values.dtypes import ELEMENTS
from padconform.values.op import Entry
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped
from padconform.values.tensors import Callee, Tensor

_TENSOR: Final = re.compile(r"!torch\.v?tensor<\[(.*?)\],(.+?)>$")
_DTYPES: Final = {spec.torch_ir: name for name, spec in ELEMENTS.items()}
#: What a plain argument gets.
_NUMBERS: Final = {"!torch.int": 1, "!torch.bool": False, "!torch.float": 1.0}
_MLIR: Final = re.compile(rb"\AML\xefR|\bfunc\.func\b|\A\s*module\b")
_NO_DIALECT: Final = re.compile(r"[Dd]ialect [`'](\w+)'|unregistered operation '(\w+)\.")
_HOW_TO_IMPORT: Final = "print(fx.export_and_import(model, *inputs, decomposition_table={}))"


def _typed(kind: Any) -> tuple[list[int | None] | None, str]:
    """The sizes and the dtype of a Torch tensor's type."""
    if not (found := _TENSOR.match(str(kind))):
        return None, str(kind)
    sizes = [None if size == "?" else int(size) for size in found[1].split(",") if size]
    return sizes, _DTYPES.get(found[2], found[2])


def _declared(types: Sequence[Any]) -> list[Declared]:
    typed = {at: _typed(each) for at, each in enumerate(types) if str(each) not in _NUMBERS}
    return [Declared(f"arg{at}", dtype, sizes or []) for at, (sizes, dtype) in typed.items()]


def _sample(file: ModelFile, function: str, types: Sequence[Any], choice: int = 0) -> Sample:
    """No reference says what it takes, so it gets what most models do: round sizes, and bits."""
    declared = _declared(types)
    given = {} if choice else given_shapes(file, declared)
    shapes = shapes_to_try(declared, given, round_first=True)[: choice + 1][-1]
    sample = sample_at(file, declared, shapes, Variety.BITS)
    numbers = tuple((at, _NUMBERS[str(x)]) for at, x in enumerate(types) if str(x) in _NUMBERS)
    plain = "".join(f", with arg{at} as {number}" for at, number in numbers)
    return replace(sample, origin=sample.origin + plain, callee=Callee(function, numbers))


class TorchIr(Model):
    format = Format(
        title="Torch-dialect MLIR",
        language=Language.TORCH_IR,
        routes=(undecomposed.ROUTE, straight_to_iree.ROUTE),
        part_suffix=".mlir",
        if_no_pads="If it came from torch-mlir's default import, any pads that the model had are "
        "gathers by now, and cannot be found: give the .pt2, or import with "
        "decomposition_table={}.",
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
            what = f"is not whole, valid MLIR: {cause[:300]}"
            if found := _NO_DIALECT.search(cause):
                what = f"is in the {found[1] or found[2]} dialect, which is not supported"
            raise Unreadable(
                f"{path} {what}. Make Torch-dialect MLIR with: {_HOW_TO_IMPORT}"
            ) from None
        main = entry_point(module)
        if main is None or not main.body.blocks or "!torch." not in str(main.type):
            raise Unreadable(
                f"{path} has no function in the Torch dialect, and no other is supported, since "
                f"a pad cannot be told there from other ops. Make one with: {_HOW_TO_IMPORT}"
            )
        return module

    def _place(self, location: Any) -> str:
        """The name that the location has, or else its file and line."""
        found = re.search(r'"(.*?)"(?::(\d+))?', str(location))
        if not found:
            return self._file.path.name
        name = self._file.path.name if found[1] == "-" else found[1]
        return f"{Path(name).name}:{found[2]}" if found[2] else name

    def _function(self) -> Any:
        """The one that is run: the entry point, unless only another has a reflection."""
        functions = [entry_point(self._module), *public_functions(self._module)]
        return next(
            (x for x in functions if reflections_of(body_of(x), self._module)), functions[0]
        )

    def sample(self) -> Sample:
        name = (function := self._function()).sym_name.value
        sample = _sample(self._file, name, function.type.inputs)
        several = len(public_functions(self._module)) > 1
        return replace(sample, origin=f"{sample.origin}{f', in its function {name}' * several}")

    def other_samples(self, first: Sample) -> list[Sample]:
        """No reference says which sizes it takes, so it may refuse these."""
        types = self._function().type.inputs
        drawn = (_sample(self._file, first.callee.name, types, n) for n in range(1, SIZES))
        by_shape = {
            tuple(x.array.shape for x in sample.inputs): sample for sample in (first, *drawn)
        }
        return list(by_shape.values())[1:]

    def sites(self, sample: Sample | None) -> list[Site]:
        given_shapes(self._file, _declared(self._function().type.inputs))
        inline_pads(self._module)
        graph = TorchGraph(self._module, self._place)
        return [
            self._site(each, graph, at if each == operation else None)
            for at, operation in enumerate(graph.operations)
            for each in expanded([operation], self._module)
            if mode_of(each)
        ]

    def _site(self, pad: Any, graph: TorchGraph, at: int | None) -> Site:
        """`at` is its place in the graph, unless it is inside another op."""
        name, layer, from_onnx = name_of(pad), self._place(pad.location), is_from_onnx(self._module)
        if (mode := mode_of(pad)) != REFLECT or name in SAMPLERS:
            return Site(layer, mode, reason=NoCase.SAMPLER if mode == REFLECT else None)
        sizes, dtype = _typed(pad.operands[0].type)
        if name == STFT:
            amounts = (window := constant_of(pad.operands[1])) and [window // 2] * 2
            sizes = sizes and [*[1] * (3 - len(sizes)), *sizes]
        else:
            amounts = None if name == "onnx.Pad" else constants_of(pad.operands[1])
            if amounts is None and at is not None:
                folded = or_stopped(lambda: self._folded(graph.part(graph.graph.cut([at]))))
                if isinstance(folded, Stopped) and name == "onnx.Pad":
                    return Site(layer, mode, reason=NoCase.STILL_ONNX)
                amounts = None if isinstance(folded, Stopped) else folded
        entry = Entry.ATEN if "reflection" in name else Entry.FUNCTIONAL
        dynamic = [axis for axis, size in enumerate(sizes or ()) if size is None]
        return reflection(
            layer, "", amounts, sizes, dynamic, dtype, Entry.ONNX if from_onnx else entry
        )

    def _folded(self, part: Any) -> list[int] | None:
        """The amounts of the pad that ends it. As a reflection, torch-mlir might hang on it."""
        change_pad(body_of(entry_point(part))[-1], OtherPad(zeros=True))
        with part.context:
            passes.run(part, ONNX_TO_TORCH_BACKEND if is_from_onnx(part) else "canonicalize")
        pads = list(filter(mode_of, passes.walk(part.operation)))
        return constants_of(pads[-1].operands[1]) if pads else []

    def expected(self, sample: Sample) -> list[Tensor]:
        raise Stopped(Outcome.SKIPPED, "PyTorch cannot run MLIR")

    def imported(self, lowering: Lowering) -> Any:
        if lowering.route.rewrites:
            raise Stopped(Outcome.SKIPPED, "only a .pt2 or an ONNX model can be rewritten")
        return self._module

    def change(self, changes: Mapping[int, OtherPad]) -> None:
        bodies = (each for x in public_functions(self._module) for each in body_of(x))
        pads = reflections_of(bodies, self._module)
        for pad, change in {pads[number]: change for number, change in changes.items()}.items():
            change_pad(pad, change)

    def open(self, sample: Sample) -> None:
        inline_pads(self._module)

    def graph(self) -> Graph:
        return TorchGraph(self._module, self._place).graph

    def cut(self, sample: Sample, cuts: Mapping[Path, Cut]) -> list[Sample | Stopped]:
        graph = TorchGraph(self._module, self._place)

        def written(path: Path, cut: Cut) -> Sample:
            types = [graph.values[name].type for name in cut.inputs]
            made = _sample(replace(self._file, inputs={}), PART, types)
            with path.open("wb") as file:
                graph.part(cut).operation.print(file=file, binary=True)
            return made

        return [or_stopped(partial(written, *each)) for each in cuts.items()]


MODEL: Final = TorchIr
