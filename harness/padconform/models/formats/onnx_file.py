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
import onnx_ir as ir
import onnxruntime
from onnx import external_data_helper, helper

from padconform.lower.importing import import_onnx
from padconform.lower.rewriting import RewriteError
from padconform.lower.rewriting.onnx_facts import (
    SMALL,
    Facts,
    PadFacts,
    is_op,
    layer_of,
    mode_of,
    opened,
    sizes_of,
)
from padconform.lower.rewriting.onnx_pads import rewrite
from padconform.lower.route import Language, Lowering
from padconform.lower.routes import straight_to_iree, undecomposed
from padconform.models.file import FIX_MARK, Format, ModelFile, weights_of
from padconform.models.reader import Model, Sample, Unreadable
from padconform.models.reading.inputs import (
    DEFAULT_SIZE,
    Declared,
    array_of,
    free_shapes,
    sample_at,
    sample_for,
    shapes_for,
    tensor_of,
)
from padconform.models.sites import REFLECT, Site, Unchecked, in_other_mode, reflection
from padconform.support.text import first_line
from padconform.values.op import Entry, Shape
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array, Tensor

#: For dynamic inputs, the first of these on which every pad fits is used.
_SIZES: Final = (DEFAULT_SIZE, 256, 1024, 4096, 16384)
#: What is added to such a size, for other sizes. Some keep a multiple.
_STEPS: Final = (3, 13, 8, 16, 32, 64, 128, 192, 448, 960)
#: Of each weight in a file of weights, so that it can be mapped into memory.
_ALIGNMENT: Final = 4096
#: Protobuf holds 2 GiB, and the import takes some twenty times the weights.
_MAX_WEIGHT_BYTES: Final = 2**30


def _tensors(graph: onnx.GraphProto) -> Iterator[onnx.TensorProto]:
    yield from graph.initializer
    for attribute in (each for node in graph.node for each in node.attribute):
        yield from [attribute.t] if attribute.HasField("t") else []
        for inner in [attribute.g] if attribute.HasField("g") else attribute.graphs:
            yield from _tensors(inner)


def _sides(pad: PadFacts) -> list[tuple[int, int]] | None:
    """The pads of every axis; None unless they are constants."""
    if pad.axes is None or None in pad.amounts:
        return None
    rank = len(pad.sizes or pad.axes)
    amounts = [amount or 0 for amount in pad.amounts]
    listed = {axis % rank: amounts[at :: len(pad.axes)] for at, axis in enumerate(pad.axes)}
    return [(low, high) for axis in range(rank) for low, high in [listed.get(axis, (0, 0))]]


def _module_of(node: ir.Node) -> str:
    """PyTorch's exporter notes the modules that a node lies in."""
    scopes = node.metadata_props.get("pkg.torch.onnx.name_scopes", "")
    return str(["", *re.findall(r"'([^']*)'", scopes)[:-1]][-1])


def _dtype(element: ir.DataType | None) -> str:
    return element.numpy().name if element else "unknown"


class OnnxFile(Model):
    format = Format(
        title="an ONNX model",
        language=Language.ONNX,
        routes=(undecomposed.ROUTE, straight_to_iree.ROUTE),
        reference="onnxruntime",
        rewritten_suffix=".onnx",
    )

    @staticmethod
    def recognises(path: Path, beginning: bytes) -> bool:
        return beginning.startswith(b"\x08")  # The field `ir_version`.

    def __init__(self, file: ModelFile) -> None:
        self._file, self._folder = file, file.path.absolute().parent
        try:
            self._model = onnx.load(file.path, format="protobuf", load_external_data=False)
            if not self._model.graph.output or not self._model.opset_import:
                raise ValueError("it has no graph or no opset")
            self._load_weights(up_to=SMALL)
            self._opened = opened(self._model)
        except (MemoryError, Unreadable):
            raise
        except Exception as error:
            raise Unreadable(
                f"{file.path} is not a whole ONNX model: {error}. Copy it again, or make one with: "
                'torch.onnx.export(model.eval(), example_inputs, "model.onnx")'
            ) from None
        self._pads = [node for node in self._opened.graph.all_nodes() if is_op(node, "Pad")]

    def _load_weights(self, up_to: float) -> None:
        for tensor in filter(external_data_helper.uses_external_data, _tensors(self._model.graph)):
            try:
                stored = external_data_helper.ExternalDataInfo(tensor)
                if (self._folder / stored.location).stat().st_size < (stored.offset or 0) + (
                    stored.length or 0
                ):
                    raise ValueError(f"{stored.location} is cut short")
                if prod(tensor.dims) <= up_to:
                    external_data_helper.load_external_data_for_tensor(tensor, str(self._folder))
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
            for each in _tensors(self._model.graph)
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
        return [
            Declared(
                str(each.name),
                _dtype(each.dtype),
                sizes_of(each) or [],
                symbols=[getattr(size, "value", None) or "" for size in each.shape or ()],
            )
            for each in self._opened.graph.inputs
            if not each.is_initializer()
        ]

    def _facts(self, shapes: Mapping[str, Shape]) -> dict[ir.Node, PadFacts]:
        """Of each reflection, with inputs of these shapes."""
        facts = Facts(self._opened, shapes)
        try:
            return {node: facts.of(node) for node in self._pads if mode_of(node) == REFLECT}
        except RewriteError as error:
            raise Unreadable(f"{self._file.path} is not valid ONNX: {error}") from None

    @cached_property
    def _symbolic(self) -> dict[ir.Node, PadFacts]:
        return self._facts({})

    @property
    def _is_dynamic(self) -> bool:
        return any(None in each.sizes for each in self._declared)

    @cached_property
    def _concrete(self) -> tuple[int, dict[ir.Node, PadFacts]]:
        """A size for dynamic inputs, and what is known with it."""
        if not self._is_dynamic:
            return DEFAULT_SIZE, self._symbolic

        def fits(pad: PadFacts) -> bool:
            sides = zip(pad.sizes or (), _sides(pad) or (), strict=False)
            return all(size is None or not any(pads) or max(pads) < size for size, pads in sides)

        tried = ((s, self._facts(shapes_for(self._file, self._declared, s))) for s in _SIZES)
        first = next(tried)
        return next((x for x in chain([first], tried) if all(map(fits, x[1].values()))), first)

    def _site(self, node: ir.Node) -> Site:
        place = (layer_of(node), _module_of(node))
        if mode_of(node) != REFLECT:
            return in_other_mode(*place, mode_of(node))
        pad, amounts = self._symbolic[node], None
        if (sides := _sides(pad)) is not None:
            first = next((axis for axis, pads in enumerate(sides) if any(pads)), len(sides) - 1)
            # As PyTorch would write it: every axis after the channels.
            axes = range(min(first, max(2, len(sides) - 3)), len(sides))
            if len(axes) > 3:
                return Site(place[0], REFLECT, place[1], reason=Unchecked.LEADING_AXIS)
            amounts = [amount for axis in reversed(axes) for amount in sides[axis]]
        return reflection(
            *place,
            amounts,
            pad.sizes and (self._concrete[1][node].sizes or pad.sizes),
            [axis for axis, size in enumerate(pad.sizes or ()) if size is None],
            _dtype(pad.dtype),
            Entry.ONNX if len(node.inputs) > 1 else Entry.ONNX_2,
        )

    def sites(self) -> list[Site]:
        shapes_for(self._file, self._declared, DEFAULT_SIZE)  # Checks --input.
        return list(map(self._site, self._pads))

    def sample(self) -> Sample:
        return sample_for(self._file, self._declared, self._concrete[0])

    def sample_of(self, shapes: Mapping[str, Shape], plain: bool) -> Sample:
        shapes = shapes or shapes_for(self._file, self._declared, self._concrete[0])
        return sample_at(self._file, self._declared, shapes, plain)

    def other_shapes(self) -> list[dict[str, Shape]]:
        steps = _STEPS if self._is_dynamic else ()
        return [
            free_shapes(self._declared, self._concrete[0] + step, {}, wider, batch)
            for step in steps
            for wider, batch in ((step, 1 + step % 3), (0, 3), (0, 1))
        ]

    def expected(self, sample: Sample) -> list[Tensor]:
        return list(map(tensor_of, self.traced(sample, ())))

    def traced(self, sample: Sample, names: Collection[str]) -> list[Array]:
        feeds = {d.name: array_of(t) for d, t in zip(self._declared, sample.inputs, strict=True)}
        try:
            outputs = self._session(names).run(None, feeds)
        except MemoryError:
            raise
        except Exception as error:
            cause = first_line(error).rpartition(" : ")[2]
            raise Stopped(Outcome.SKIPPED, f"onnxruntime cannot run it: {cause}") from None
        listed = (each if isinstance(each, list) else [each] for each in outputs)
        return [each for some in listed for each in some if isinstance(each, np.ndarray)]

    def _session(self, names: Collection[str]) -> Any:
        """A new one draws the same random numbers. With no fusion, a sum keeps its order."""
        onnxruntime.set_seed(1)
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.log_severity_level = 4
        options.add_session_config_entry(
            "session.model_external_initializers_file_folder_path", str(self._folder)
        )
        graph = self._model.graph
        made = {name for node in graph.node for name in node.output}
        further = sorted(made.intersection(names) - {each.name for each in graph.output})
        more = onnx.GraphProto(output=[onnx.ValueInfoProto(name=name) for name in further])
        # Protobuf merges messages that follow one another.
        content = self._model.SerializeToString() + onnx.ModelProto(graph=more).SerializeToString()
        return onnxruntime.InferenceSession(content, options, providers=["CPUExecutionProvider"])

    def imported(self, lowering: Lowering) -> Any:
        model = self._whole()
        try:
            return import_onnx(rewrite(model)[0] if lowering.route.rewrites else model)
        except RewriteError as error:
            raise Stopped(Outcome.SKIPPED, str(error)) from None

    def save_rewritten(self, out: Path) -> list[str]:
        proto, names = rewrite(self._model)
        if not any(FIX_MARK in entry.key for entry in proto.metadata_props):
            proto.metadata_props.add(key=FIX_MARK, value="Reflection pads are written as Gather.")
        with weights_of(out).open("wb") as copied:
            for tensor in filter(external_data_helper.uses_external_data, _tensors(proto.graph)):
                stored: Any = ir.serde.deserialize_tensor(tensor, self._folder)
                offset = copied.seek(-copied.tell() % _ALIGNMENT, 1)
                where = {
                    "location": weights_of(out).name,
                    "offset": offset,
                    "length": stored.nbytes,
                }
                stored.tofile(copied)
                del tensor.external_data[:]
                for key, value in where.items():
                    tensor.external_data.add(key=key, value=str(value))
        if not weights_of(out).stat().st_size:
            weights_of(out).unlink()
        out.write_bytes(proto.SerializeToString())
        outer = {name for node in self._model.graph.node for name in node.output}
        # The result of a pad in a local function has a name only in the copy.
        return [name if name in outer else "" for name in names]


MODEL: Final = OnnxFile
