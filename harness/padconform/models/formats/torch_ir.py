"""Reads a model in the Torch dialect, as text or bytecode. `reader.Model` documents the methods.

The pads that are tested copy their input: reflect, replicate and circular. A `PadSite` describes
one pad, a `Sample` is one set of inputs, and a `Cut` selects a subgraph (`part`) to save as a file.
`WhyNotAlone` says why a pad cannot be tested outside its model, and `Entry` how it is written.
"""

import codecs
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Final

from torch_mlir import ir

from padconform.diagnose.graph import Cut, Graph
from padconform.diagnose.sites import PadReplacement, PadSite, WhyNotAlone, site_of
from padconform.lower.origin import constants_of, name_of
from padconform.lower.route import Language, Recipe
from padconform.lower.routes import straight_to_iree, undecomposed
from padconform.lower.whole_module import entry_point, is_from_onnx, public_functions
from padconform.models.file import Format, ModelFile
from padconform.models.reader import SIZES, InputFill, Model, Sample, Unreadable
from padconform.models.reading.inputs import InputSpec, given_shapes, sample_at
from padconform.models.reading.sizes import shapes_to_try
from padconform.models.reading.torch_graph import (
    PART,
    TorchGraph,
    body_of,
    copying_pads_of,
    expanded,
    inline_pads,
)
from padconform.models.reading.torch_pads import SAMPLERS, STFT, change_pad, constant_of, mode_of
from padconform.models.workers import or_stopped
from padconform.rewrite.modes import COPYING, REFLECT
from padconform.support import passes
from padconform.support.pipelines import ONNX_TO_TORCH_BACKEND
from padconform.support.text import shortened
from padconform.values.dtypes import ELEMENTS
from padconform.values.op import Entry
from padconform.values.stopped import Stopped
from padconform.values.tensors import Callee, Tensor
from padconform.values.verdict import Outcome

_TENSOR: Final = re.compile(r"!torch\.v?tensor<\[(.*?)\],(.+?)>$")
_DTYPES: Final = {spec.torch_ir: name for name, spec in ELEMENTS.items()}
#: The value that is passed for each type of scalar argument.
_SCALARS: Final = {"!torch.int": 1, "!torch.bool": False, "!torch.float": 1.0}
_MLIR: Final = re.compile(rb"\AML\xefR|\bfunc\.func\b|\A\s*module\b")
_NO_DIALECT: Final = re.compile(r"[Dd]ialect [`'](\w+)'|unregistered operation '(\w+)\.")
_HOW_TO_IMPORT: Final = "print(fx.export_and_import(model, *inputs, decomposition_table={}))"


def _parse_type(type_: Any) -> tuple[list[int | None] | None, str]:
    """Return the sizes and the dtype of a Torch tensor type."""
    if not (match := _TENSOR.match(str(type_))):
        return None, str(type_)
    sizes = [None if size == "?" else int(size) for size in match[1].split(",") if size]
    return sizes, _DTYPES.get(match[2], match[2])


def _input_specs(types: Sequence[Any]) -> list[InputSpec]:
    typed = {
        index: _parse_type(type_) for index, type_ in enumerate(types) if str(type_) not in _SCALARS
    }
    return [InputSpec(f"arg{index}", dtype, sizes or []) for index, (sizes, dtype) in typed.items()]


def _sample(file: ModelFile, function: str, types: Sequence[Any], shape_index: int = 0) -> Sample:
    """Make inputs that most models accept: sizes such as 128, and integers that are 0 or 1."""
    specs = _input_specs(types)
    given = {} if shape_index else given_shapes(file, specs)
    shapes = shapes_to_try(specs, given, round_first=True)[: shape_index + 1][-1]
    sample = sample_at(file, specs, shapes, InputFill.BITS)
    scalars = tuple(
        (index, _SCALARS[str(type_)]) for index, type_ in enumerate(types) if str(type_) in _SCALARS
    )
    return replace(sample.with_origin(numbers=scalars), callee=Callee(function, scalars))


class TorchIr(Model):
    """A parsed Torch-dialect module. It has no expected outputs, as no framework can run it."""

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
        self._file, path = file, file.path
        try:
            content = path.read_bytes().removeprefix(codecs.BOM_UTF8)
            self._module = ir.Module.parse(content, passes.new_context())
        except ir.MLIRError as error:
            first = next(iter(error.error_diagnostics), None)
            cause = (
                f"{self._source_location(first.location)}: {first.message}"
                if first
                else error.message
            )
            what = f"is not whole, valid MLIR: {shortened(cause, 300)}"
            if match := _NO_DIALECT.search(cause):
                what = f"is in the {match[1] or match[2]} dialect, which is not supported"
            raise Unreadable(
                f"{path} {what}. Make Torch-dialect MLIR with: {_HOW_TO_IMPORT}"
            ) from None
        main = entry_point(self._module)
        if main is None or "!torch." not in str(main.type):
            raise Unreadable(
                f"{path} has no function in the Torch dialect, and no other is supported, since "
                f"a pad cannot be told there from other ops. Make one with: {_HOW_TO_IMPORT}"
            )

    def _source_location(self, location: Any) -> str:
        """Return the location's name, or else its file and line."""
        match = re.search(r'"(.*?)"(?::(\d+))?', str(location))
        if not match:
            return self._file.path.name
        name = self._file.path.name if match[1] == "-" else match[1]
        return f"{Path(name).name}:{match[2]}" if match[2] else name

    def _function(self) -> Any:
        """Return the function to run: the entry point, unless only another has a copying pad."""
        functions = [entry_point(self._module), *public_functions(self._module)]
        return next(
            (
                function
                for function in functions
                if copying_pads_of(body_of(function), self._module)
            ),
            functions[0],
        )

    def sample(self) -> Sample:
        name = (function := self._function()).sym_name.value
        sample = _sample(self._file, name, function.type.inputs)
        if len(public_functions(self._module)) == 1:
            return sample
        return sample.with_origin(function=name)

    def other_samples(self, first: Sample) -> list[Sample]:
        """Return inputs of other sizes. Nothing shows that the model accepts them."""
        types = self._function().type.inputs
        samples = (
            _sample(self._file, first.callee.name, types, index) for index in range(1, SIZES)
        )
        by_shape = {sample.shapes: sample for sample in (first, *samples)}
        return list(by_shape.values())[1:]

    def sites(self, sample: Sample | None) -> list[PadSite]:
        given_shapes(self._file, _input_specs(self._function().type.inputs))  # Validates --input.
        inline_pads(self._module)
        graph = TorchGraph(self._module, self._source_location)
        return [
            self._site(op, graph, index if op == operation else None)
            for index, operation in enumerate(graph.operations)
            for op in expanded([operation], self._module)
            if mode_of(op)
        ]

    def _site(self, pad: Any, graph: TorchGraph, index: int | None) -> PadSite:
        """Describe one pad. `index` is its position in the graph, or None inside another op."""
        name, layer, from_onnx = (
            name_of(pad),
            self._source_location(pad.location),
            is_from_onnx(self._module),
        )
        if (mode := mode_of(pad)) not in COPYING or name in SAMPLERS:
            return PadSite(layer, mode, reason=WhyNotAlone.GRID_SAMPLE if mode == REFLECT else None)
        sizes, dtype = _parse_type(pad.operands[0].type)
        if name == STFT:
            amounts = (window := constant_of(pad.operands[1])) and [window // 2] * 2
            sizes = sizes and [*[1] * (3 - len(sizes)), *sizes]
        else:
            amounts = None if name == "onnx.Pad" else constants_of(pad.operands[1])
            if amounts is None and index is not None:
                folded = or_stopped(
                    lambda: self._folded_amounts(graph.part(graph.graph.cut([index])))
                )
                if isinstance(folded, Stopped) and name == "onnx.Pad":
                    return PadSite(layer, mode, reason=WhyNotAlone.STILL_ONNX)
                amounts = None if isinstance(folded, Stopped) else folded
        spelling = Entry.ATEN if name != "torch.aten.pad" and name != STFT else Entry.FUNCTIONAL
        dynamic = [axis for axis, size in enumerate(sizes or ()) if size is None]
        return site_of(
            layer, "", mode, amounts, sizes, dynamic, dtype, Entry.ONNX if from_onnx else spelling
        )

    def _folded_amounts(self, part: Any) -> list[int] | None:
        """Constant-fold a subgraph, and return the amounts of the pad that ends it.

        The pad is first changed to zeros, since torch-mlir might hang on a reflection.
        """
        change_pad(body_of(entry_point(part))[-1], PadReplacement(zeros=True))
        with part.context:
            passes.run(part, ONNX_TO_TORCH_BACKEND if is_from_onnx(part) else "canonicalize")
        pads = list(filter(mode_of, passes.walk(part.operation)))
        return constants_of(pads[-1].operands[1]) if pads else []

    def expected(self, sample: Sample) -> list[Tensor]:
        raise Stopped(Outcome.SKIPPED, "PyTorch cannot run MLIR")

    def imported(self, recipe: Recipe) -> Any:
        if recipe.route.rewrites:
            raise Stopped(Outcome.SKIPPED, "only a .pt2 or an ONNX model can be rewritten")
        return self._module

    def change(self, changes: Mapping[int, PadReplacement]) -> None:
        operations = (op for function in public_functions(self._module) for op in body_of(function))
        pads = copying_pads_of(operations, self._module)
        for pad, replacement in {
            pads[number]: replacement for number, replacement in changes.items()
        }.items():
            change_pad(pad, replacement)

    def inline_pads(self, sample: Sample) -> None:
        """Inline the calls that contain pads, so that each pad is an op of the graph."""
        inline_pads(self._module)

    def graph(self) -> Graph:
        return TorchGraph(self._module, self._source_location).graph

    def cut(self, sample: Sample, cuts: Mapping[Path, Cut]) -> list[Sample | Stopped]:
        graph = TorchGraph(self._module, self._source_location)

        def write_subgraph(path: Path, cut: Cut) -> Sample:
            types = [graph.values[name].type for name in cut.inputs]
            part_sample = _sample(replace(self._file, inputs={}), PART, types)
            with path.open("wb") as file:
                graph.part(cut).operation.print(file=file, binary=True)
            return part_sample

        return [or_stopped(partial(write_subgraph, *item)) for item in cuts.items()]


MODEL: Final = TorchIr
