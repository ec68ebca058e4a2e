"""An ONNX model, with its weights inside it or beside it."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from itertools import chain
from math import prod
from pathlib import Path
from typing import Any, Final

import numpy as np
import onnx
import onnx.inliner
from onnx import external_data_helper, helper
from onnx.reference import ReferenceEvaluator

from padconform.lower.importing import import_onnx
from padconform.lower.route import Language, Lowering
from padconform.lower.routes import straight_to_iree, undecomposed
from padconform.models.file import FIX_MARK, Format, ModelFile
from padconform.models.reader import Model, Sample, Unreadable
from padconform.models.reading import onnx_rewrite
from padconform.models.reading.inputs import (
    DEFAULT_SIZE,
    Declared,
    array_of,
    sample_for,
    shapes_for,
    tensor_of,
)
from padconform.models.reading.onnx_graph import SMALL, Facts, graphs, opset_of, pad_nodes
from padconform.models.sites import REFLECT, Site, Unchecked, in_other_mode, reflection
from padconform.support.text import first_line
from padconform.values.case import Case
from padconform.values.op import Entry, Shape
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped
from padconform.values.tensors import Tensor

#: For dynamic inputs, the first of these on which every pad fits is used.
_SIZES: Final = (DEFAULT_SIZE, 256, 1024, 4096, 16384)
#: Protobuf holds 2 GiB, and the import takes some twenty times the weights.
_MAX_WEIGHT_BYTES: Final = 2**30

Sides = dict[int, tuple[int, int]]


def _tensors(model: onnx.ModelProto) -> Iterator[onnx.TensorProto]:
    for graph in graphs(model.graph):
        yield from graph.initializer
        yield from (a.t for node in graph.node for a in node.attribute if a.HasField("t"))


def _attributes(node: onnx.NodeProto) -> dict[str, Any]:
    return {each.name: helper.get_attribute_value(each) for each in node.attribute}


def _mode(node: onnx.NodeProto) -> str:
    return str(_attributes(node).get("mode", b"constant").decode(errors="replace"))


def _sides(node: onnx.NodeProto, facts: Facts) -> Sides | None:
    """The pads of every axis; None unless they are constants."""
    attributes, (_, pads_name, _, axes_name) = _attributes(node), [*node.input, "", "", ""][:4]
    pads = attributes.get("pads", attributes.get("paddings", facts.values.get(pads_name)))
    if pads is None or (axes_name and axes_name not in facts.values):
        return None
    sizes = facts.sizes(node.input[0])
    rank = len(sizes) if sizes else len(pads) // 2
    axes = facts.values[axes_name].tolist() if axes_name else range(rank)
    if len(pads) != 2 * len(axes):
        raise Unreadable(f"the Pad {node.name} has {len(pads)} amounts for {len(axes)} axes")
    listed = {
        axis % rank: (int(pads[at]), int(pads[len(axes) + at])) for at, axis in enumerate(axes)
    }
    return {axis: listed.get(axis, (0, 0)) for axis in range(rank)}


def _module_of(node: onnx.NodeProto) -> str:
    """PyTorch's exporter notes the modules that a node lies in."""
    for entry in getattr(node, "metadata_props", ()):
        if entry.key == "pkg.torch.onnx.name_scopes":
            return str(["", *re.findall(r"'([^']*)'", entry.value)[:-1]][-1])
    return ""


class OnnxFile(Model):
    format = Format(
        title="an ONNX model",
        language=Language.ONNX,
        routes=(undecomposed.ROUTE, straight_to_iree.ROUTE),
        reference="ONNX's reference",
        rewritten_suffix=".onnx",
    )

    @staticmethod
    def recognises(path: Path, beginning: bytes) -> bool:
        return beginning.startswith(b"\x08")  # The field `ir_version`.

    def __init__(self, file: ModelFile) -> None:
        self._file = file
        try:
            self._model = onnx.load(file.path, format="protobuf", load_external_data=False)
            if not self._model.graph.output or not self._model.opset_import:
                raise ValueError("it has no graph or no opset")
            if self._model.functions:
                self._model = onnx.inliner.inline_local_functions(self._model)
        except MemoryError:
            raise
        except Exception as error:
            raise Unreadable(
                f"{file.path} is not a whole ONNX model: {error}. Copy it again, or make one with: "
                'torch.onnx.export(model.eval(), example_inputs, "model.onnx")'
            ) from None
        self._load_weights(up_to=SMALL)

    def _load_weights(self, up_to: float) -> None:
        folder = self._file.path.absolute().parent
        for tensor in filter(external_data_helper.uses_external_data, _tensors(self._model)):
            try:
                stored = external_data_helper.ExternalDataInfo(tensor)
                if (folder / stored.location).stat().st_size < (stored.offset or 0) + (
                    stored.length or 0
                ):
                    raise ValueError(f"{stored.location} is cut short")
                if prod(tensor.dims) <= up_to:
                    external_data_helper.load_external_data_for_tensor(tensor, str(folder))
                    tensor.data_location = onnx.TensorProto.DEFAULT
                    del tensor.external_data[:]
            except (OSError, ValueError, onnx.checker.ValidationError) as error:
                raise Unreadable(
                    f"{self._file.path} keeps its weights in another file, which must be whole "
                    f"and lie beside it: {error}"
                ) from None

    def _whole(self) -> onnx.ModelProto:
        sizes = (
            prod(each.dims) * helper.tensor_dtype_to_np_dtype(each.data_type).itemsize
            for each in _tensors(self._model)
        )
        if (size := sum(sizes)) > _MAX_WEIGHT_BYTES:
            raise Stopped(
                Outcome.SKIPPED,
                f"its weights take {size:,} bytes, and the limit is {_MAX_WEIGHT_BYTES:,}",
            )
        self._load_weights(up_to=np.inf)
        return self._model

    @cached_property
    def _declared(self) -> list[Declared]:
        graph = self._model.graph
        weights = {each.name for each in graph.initializer}
        return [
            Declared(
                each.name, self._symbolic.dtype(each.name), self._symbolic.sizes(each.name) or []
            )
            for each in graph.input
            if each.name not in weights
        ]

    def _facts(self, shapes: Mapping[str, Shape]) -> Facts:
        """With the inputs of these shapes. The copy that it works on has no weights."""
        model = onnx.ModelProto()
        model.CopyFrom(self._model)
        for tensor in _tensors(model):
            if prod(tensor.dims) > SMALL:
                tensor.CopyFrom(
                    onnx.TensorProto(name=tensor.name, dims=tensor.dims, data_type=tensor.data_type)
                )
        model = onnx.load_from_string(model.SerializeToString())  # Lets their memory go.
        for each in model.graph.input:
            for dim, size in zip(
                each.type.tensor_type.shape.dim, shapes.get(each.name, ()), strict=False
            ):
                dim.dim_value = size
        if shapes:
            del model.graph.value_info[:]
        return Facts(model)

    @cached_property
    def _symbolic(self) -> Facts:
        return self._facts({})

    @cached_property
    def _concrete(self) -> tuple[int, Facts]:
        """A size for dynamic inputs, and what is known with it."""
        if not any(None in each.sizes for each in self._declared):
            return DEFAULT_SIZE, self._symbolic
        tried = ((s, self._facts(shapes_for(self._file, self._declared, s))) for s in _SIZES)
        first = next(tried)
        return next((each for each in chain([first], tried) if self._pads_fit(each[1])), first)

    def _pads_fit(self, facts: Facts) -> bool:
        return all(
            size is None or not any(pads) or max(pads) < size
            for _, node in pad_nodes(self._model)
            if _mode(node) == REFLECT
            for size, pads in zip(
                facts.sizes(node.input[0]) or (), (_sides(node, facts) or {}).values(), strict=False
            )
        )

    def _site(self, node: onnx.NodeProto) -> Site:
        place = (node.name or node.output[0], _module_of(node))
        if _mode(node) != REFLECT:
            return in_other_mode(*place, _mode(node))
        sides, symbolic = _sides(node, self._symbolic), self._symbolic.sizes(node.input[0])
        amounts = None
        if sides is not None:
            first = min((axis for axis, pads in sides.items() if any(pads)), default=len(sides) - 1)
            # As PyTorch would write it: every axis after the channels.
            axes = range(min(first, max(2, len(sides) - 3)), len(sides))
            if len(axes) > 3:
                return Site(place[0], REFLECT, place[1], reason=Unchecked.LEADING_AXIS)
            amounts = [amount for axis in reversed(axes) for amount in sides[axis]]
        return reflection(
            *place,
            amounts,
            symbolic and (self._concrete[1].sizes(node.input[0]) or symbolic),
            [axis for axis, size in enumerate(symbolic or ()) if size is None],
            self._symbolic.dtype(node.input[0]),
            Entry.ONNX if len(node.input) > 1 else Entry.ONNX_2,
        )

    def sites(self) -> list[Site]:
        shapes_for(self._file, self._declared, DEFAULT_SIZE)  # Checks --input.
        return [self._site(node) for _, node in pad_nodes(self._model)]

    def sample(self) -> Sample:
        return sample_for(self._file, self._declared, self._concrete[0])

    def expected(self, sample: Sample) -> list[Tensor]:
        feeds = {d.name: array_of(t) for d, t in zip(self._declared, sample.inputs, strict=True)}
        model = self._whole()
        try:
            outputs = ReferenceEvaluator(model).run(None, feeds)
        except MemoryError:
            raise
        except Exception as error:
            cause = first_line(error.__cause__ or error)
            raise Stopped(Outcome.SKIPPED, f"ONNX's reference cannot run it: {cause}") from None
        return [tensor_of(np.asarray(each)) for each in outputs]

    def _rewrite(self, only: Collection[Case] | None) -> int:
        chosen = [
            (graph, node, sides, sizes)
            for graph, node in pad_nodes(self._model)
            if _mode(node) == REFLECT
            and (only is None or self._site(node).case in only)
            and (sides := _sides(node, self._symbolic))
            and any(map(any, sides.values()))
            and (sizes := self._symbolic.sizes(node.input[0]))
            and onnx_rewrite.can_replace(sides, sizes, opset_of(self._model))
        ]
        for each in chosen:
            onnx_rewrite.replace_pad(*each)
        return len(chosen)

    def imported(self, lowering: Lowering) -> Any:
        if lowering.rewritten:
            self._rewrite(None)
        return import_onnx(self._whole())

    def save_rewritten(self, only: Collection[Case] | None, out: Path) -> int:
        changed, model = self._rewrite(only), self._whole()
        if not any(entry.key == FIX_MARK for entry in model.metadata_props):
            model.metadata_props.add(key=FIX_MARK, value="Reflection pads are written as Gather.")
        out.write_bytes(model.SerializeToString())
        return changed


MODEL: Final = OnnxFile
