"""Reads an ONNX model, with or without external weights. `reader.Model` documents the methods.

The pads that are tested copy their input: reflect, replicate and circular. A `PadSite` describes
one pad, a `Sample` is one set of inputs, and a `Cut` selects a subgraph to save as its own model.
To "expose" a pad is to inline the function or `If` that holds it into the main graph.
A pad's "number" is its index among the original model's copying pads, and inlining keeps it.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from typing import Any, Final

import numpy as np
import onnx
import onnx_ir as ir
from onnx import helper

from padconform.diagnose.graph import Cut, Graph
from padconform.diagnose.sites import (
    Amounts,
    PadObservation,
    PadReplacement,
    PadSite,
    WhyNotAlone,
    site_of,
)
from padconform.lower.importing import import_onnx
from padconform.lower.route import Language, Recipe
from padconform.lower.routes import straight_to_iree, undecomposed
from padconform.models.file import FIX_MARK, Format, ModelFile
from padconform.models.reader import InputFill, Model, Sample, Source, Trace, Unreadable
from padconform.models.reading.choice import choose_sample, observe_grid_sample, observe_pad
from padconform.models.reading.inputs import InputSpec, array_of, given_shapes, sample_at, tensor_of
from padconform.models.reading.onnx_graph import (
    InlinedModel,
    OnnxGraph,
    with_pads_exposed,
    with_pads_inlined,
)
from padconform.models.reading.onnx_nodes import change_pad, copying_pads_in, subgraphs
from padconform.models.reading.onnx_run import CannotLoad, Session
from padconform.models.reading.onnx_weights import load_weights, save_with_weights, with_weights
from padconform.models.reading.sizes import shapes_to_try
from padconform.models.workers import or_stopped
from padconform.rewrite.modes import REFLECT
from padconform.rewrite.onnx import protos
from padconform.rewrite.onnx.facts import PadFacts, pad_facts
from padconform.rewrite.onnx.inference import SMALL, Inference, Trust
from padconform.rewrite.onnx.model import rewrite
from padconform.rewrite.onnx.nodes import (
    Sizes,
    is_copying,
    is_op,
    layer_of,
    mode_of,
    operand,
    sizes_of,
)
from padconform.rewrite.outcome import Replacement, RewriteError
from padconform.support.passes import diagnosed
from padconform.support.text import shortened
from padconform.values.op import Entry, Shape
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array, Tensor
from padconform.values.verdict import Outcome


def _in_torch_order(amounts: Any, axes: Any, rank: int) -> Amounts:
    """Convert ONNX's amounts to PyTorch's order, with a pair for every axis."""
    by_axis = {axis % rank: amounts[index :: len(axes)] for index, axis in enumerate(axes)}
    return tuple(
        int(amount) for axis in reversed(range(rank)) for amount in by_axis.get(axis, (0, 0))
    )


def _constant_amounts(pad: PadFacts) -> Amounts | None:
    if pad.axes is None or None in pad.amounts:
        return None
    return _in_torch_order(
        [amount or 0 for amount in pad.amounts], pad.axes, len(pad.sizes or pad.axes)
    )


def _names(values: Iterable[ir.Value | None]) -> list[str]:
    return [value.name or "" if value else "" for value in values]


def _observe(node: ir.Node, values: Mapping[str, Any]) -> PadObservation:
    """Describe a `Pad` or a `GridSample` from the values that its operands had in one run."""
    x, listed, _, axes = map(values.get, _names(operand(node, index) for index in range(4)))
    assert isinstance(x, np.ndarray)
    if listed is None:
        listed = np.array(node.attributes.get_ints("pads") or node.attributes.get_ints("paddings"))
    if node.op_type != "Pad":
        return observe_grid_sample(x, listed)
    return observe_pad(
        x, _in_torch_order(listed.ravel(), range(x.ndim) if axes is None else axes, x.ndim)
    )


def _depends_on_inputs(values: Sequence[ir.Value | None]) -> bool:
    pending, visited = list(values), set[ir.Value | None]([None])
    while pending:
        if (value := pending.pop()) not in visited and value is not None:
            visited.add(value)
            node = value.producer()
            branches = node and subgraphs(node)
            if branches or (value.is_graph_input() and not value.is_initializer()):
                return True
            pending += node.inputs if node else ()
    return False


def _example(value: ir.Value) -> Array | None:
    """Make values for an input that is a pad's amounts or axes, where random ones would fail."""
    for pad, index in value.uses():
        if is_op(pad, "Pad") and index in (1, 3) and (sizes := sizes_of(pad.inputs[0])):
            axis_count = (sizes_of(operand(pad, 3)) or [None])[0] or len(sizes)
            if index == 3:
                return np.arange(len(sizes))[-axis_count:]
            # Pad only the axes after batch and channels, by up to 2 in front and 1 behind.
            caps = [2 if size is None else min(2, size - 1) for size in sizes]
            caps = [cap * (axis >= min(2, len(sizes) - 1)) for axis, cap in enumerate(caps)][
                -axis_count:
            ]
            added = [cap + min(cap, 1) for cap in caps]
            # The file may say how large the result is.
            results = sizes_of(pad.outputs[0]) or [None] * len(sizes)
            for axis, size, result in zip(
                range(-1, -1 - axis_count, -1), sizes[::-1], results[::-1], strict=False
            ):
                added[axis] = added[axis] if size is None or result is None else result - size
            return np.array(
                [*(total - total // 2 for total in added), *(total // 2 for total in added)]
            )
    return None


def _module_of(node: ir.Node) -> str:
    """Return the PyTorch module that a node lies in, as PyTorch's exporter noted it."""
    scopes = node.metadata_props.get("pkg.torch.onnx.name_scopes", "")
    return str(["", *re.findall(r"'([^']*)'", scopes)[:-1]][-1])


def _inferred_sizes(model: ir.Model) -> dict[str, Sizes | None]:
    known = Inference(model, Trust.INFERRED)
    return {str(value.name): known.sizes(value) for node in model.graph for value in node.outputs}


def _arrays_in(value: Any) -> list[Array]:
    """Flatten a tensor, a sequence or a map, as onnxruntime returns them."""
    if isinstance(value, dict):
        return [np.array(list(value), object), np.array(list(value.values()))]
    if isinstance(value, list):
        return [array for item in value for array in _arrays_in(item)]
    return [value] if isinstance(value, np.ndarray) else []


def _dtype(element: ir.DataType | None) -> str:
    return element.numpy().name if element else "unknown"


class OnnxFile(Model):
    """A loaded ONNX model, whose expected outputs come from onnxruntime."""

    format = Format(
        title="an ONNX model",
        language=Language.ONNX,
        routes=(undecomposed.ROUTE, straight_to_iree.ROUTE),
        reference="onnxruntime",
        rewritten_suffix=".onnx",
        part_suffix=".onnx",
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
            load_weights(self._model, file.path, up_to=SMALL)
            self._inlined = with_pads_inlined(self._model)
            self._input_specs = [
                InputSpec(
                    str(value.name),
                    _dtype(value.dtype),
                    sizes_of(value) or [],
                    _example(value),
                    [getattr(size, "value", None) or "" for size in value.shape or ()],
                    example_from=Source.SEEDED,
                )
                for value in self._inlined.graph.inputs
                if not value.is_initializer()
            ]
        except (MemoryError, Unreadable):
            raise
        except Exception as error:
            raise Unreadable(
                f"{file.path} is not a whole ONNX model: {error}. Copy it again, or make one with: "
                'torch.onnx.export(model.eval(), example_inputs, "model.onnx")'
            ) from None
        #: The model with its pads inlined into the main graph, once `inline_pads` has been called.
        self._exposed: InlinedModel | None = None

    def shapes(self) -> list[dict[str, Shape]]:
        return shapes_to_try(self._input_specs, given_shapes(self._file, self._input_specs))

    def other_shapes(self) -> list[dict[str, Shape]]:
        return shapes if len(shapes := shapes_to_try(self._input_specs, {})) > 1 else []

    def sample_of(self, shapes: Mapping[str, Shape], input_fill: InputFill) -> Sample:
        return sample_at(self._file, self._input_specs, shapes, input_fill)

    def _feeds(self, sample: Sample) -> dict[str, Array]:
        return {
            spec.name: array_of(tensor)
            for spec, tensor in zip(self._input_specs, sample.inputs, strict=True)
        }

    def _compute(
        self, model: onnx.ModelProto, sample: Sample, names: Collection[str]
    ) -> dict[str, Any]:
        """Compute these values and run nothing more, as onnxruntime may lack a later op."""
        feeds = self._feeds(sample)
        inner = set(filter(None, names)) - feeds.keys()
        return feeds | (Session(model, self._folder, inner, whole=False)(feeds) if inner else {})

    def _with_pads_exposed(
        self, sample: Sample, model: onnx.ModelProto | None = None
    ) -> InlinedModel:
        def condition_value(model: onnx.ModelProto, name: str) -> Any:
            values = or_stopped(lambda: self._compute(model, sample, [name]))
            return None if isinstance(values, Stopped) else values[name]

        return with_pads_exposed(model or self._model, condition_value)

    def sample(self) -> Sample:
        sessions: dict[object, Session | Stopped] = {}

        def observe(sample: Sample) -> dict[int, PadObservation]:
            exposed, feeds = self._with_pads_exposed(sample), self._feeds(sample)
            model = protos.from_proto(exposed.model)
            numbered = zip(exposed.numbers, copying_pads_in(model), strict=True)
            pads = {number: node for number, node in numbered if node.graph is model.graph}
            names = {name for node in pads.values() for name in _names(node.inputs)} - {"", *feeds}
            if (key := tuple(exposed.numbers)) not in sessions:
                sessions[key] = or_stopped(lambda: Session(exposed.model, self._folder, names))
            if not isinstance(session := sessions[key], Stopped):
                values = feeds | session(feeds)
                return {number: _observe(node, values) for number, node in pads.items()}
            observations = {}
            for number, node in pads.items():
                with suppress(CannotLoad):
                    observations[number] = _observe(
                        node,
                        self._compute(exposed.model, sample, _names([*node.inputs, *node.outputs])),
                    )
            return observations

        return choose_sample(self, observe, len(copying_pads_in(self._inlined)))

    def _facts(self, shapes: Mapping[str, Shape]) -> dict[ir.Node, PadFacts]:
        """Infer the sizes, axes and amounts of each copying `Pad`, given these input shapes."""
        pads = [
            node
            for node in self._inlined.graph.all_nodes()
            if is_copying(node) and is_op(node, "Pad")
        ]
        try:
            inference = Inference(self._inlined, Trust.INFERRED, shapes) if pads else None
            return {node: pad_facts(inference, node) for node in pads if inference}
        except RewriteError as error:
            raise Unreadable(f"{self._file.path} is not valid ONNX: {error}") from None

    @cached_property
    def _declared_facts(self) -> dict[ir.Node, PadFacts]:
        return self._facts({})

    def sites(self, sample: Sample | None) -> list[PadSite]:
        nodes = list(filter(mode_of, self._inlined.graph.all_nodes()))
        self._inlined.graph.sort()
        shapes, observations, numbers = (
            self.shapes()[0],
            sample.pad_observations if sample else {},
            count(),
        )
        if sample:
            shapes = {name: array.shape for name, array in self._feeds(sample).items()}
        concrete = self._facts(shapes) if len(observations) < sum(map(is_copying, nodes)) else {}
        return [
            self._site(node, observations.get(next(numbers)), concrete.get(node))
            if is_copying(node)
            else PadSite(layer_of(node), mode_of(node))
            for node in nodes
        ]

    def _site(
        self, node: ir.Node, observation: PadObservation | None, concrete: PadFacts | None
    ) -> PadSite:
        """Describe one copying pad. If no run reached it, `concrete` has the inferred facts."""
        place = (layer_of(node), _module_of(node))
        if not is_op(node, "Pad"):
            return PadSite(place[0], REFLECT, place[1], reason=WhyNotAlone.GRID_SAMPLE)
        pad = self._declared_facts[node]
        sizes = observation.shape if observation else (concrete or pad).sizes or pad.sizes
        # Where the file does not give the rank, a compiler knows no size.
        declared = (
            pad.sizes
            if pad.sizes and len(pad.sizes) == len(sizes or ())
            else [None] * len(sizes or ())
        )
        return site_of(
            *place,
            mode_of(node),
            observation.amounts if observation else _constant_amounts(concrete or pad),
            sizes,
            [axis for axis, size in enumerate(declared) if size is None],
            observation.dtype if observation else _dtype(pad.dtype),
            Entry.ONNX if len(node.inputs) > 1 else Entry.ONNX_2,
            computed=_constant_amounts(pad) is None and _depends_on_inputs(node.inputs[1:]),
        )

    def expected(self, sample: Sample) -> list[Tensor]:
        values = Session(self._model, self._folder, ())(self._feeds(sample)).values()
        listed = (value if isinstance(value, list) else [value] for value in values)
        return [
            tensor_of(array)
            for arrays in listed
            for array in arrays
            if isinstance(array, np.ndarray)
        ]

    def traced(self, sample: Sample, names: Collection[str]) -> Trace:
        return self._traced(self._model, sample, names)

    def _traced(self, model: onnx.ModelProto, sample: Sample, names: Collection[str]) -> Trace:
        reached = [name for node in model.graph.node for name in node.output if name in names]
        values = Session(model, self._folder, reached)(self._feeds(sample))
        outputs = [
            array for output in model.graph.output for array in _arrays_in(values[output.name])
        ]
        return Trace(outputs, {name: values[name] for name in reached})

    def side_by_side(self, sample: Sample) -> tuple[list[Replacement], Trace]:
        combined, replaced = rewrite(self._model, side_by_side=True)
        model = self._with_pads_exposed(sample, combined).model
        parsed = protos.from_proto(model)
        for node in copying_pads_in(parsed):
            if node.graph is not parsed.graph:
                raise Stopped(
                    Outcome.SKIPPED,
                    f"the copy rounds otherwise, and {layer_of(node)} is in a loop, "
                    "where it cannot be compared alone. Call padconform.rewrite from Python",
                )
        names = {name for op in replaced for name in (op.old, op.new)}
        return replaced, self._traced(model, sample, names)

    def imported(self, recipe: Recipe) -> Any:
        """Import the model, checking it before and the module after, as the import tools do."""
        model = with_weights(self._model, self._file.path)
        try:
            model = rewrite(model)[0] if recipe.route.rewrites else model
            onnx.checker.check_model(model)
        except RewriteError as error:
            raise Stopped(Outcome.SKIPPED, str(error)) from None
        except onnx.checker.ValidationError as error:
            why = shortened(" ".join(str(error).split()), 300)
            raise Stopped(Outcome.ERROR, f"import: not valid ONNX: {why}") from None
        module = import_onnx(model)
        with diagnosed():
            module.operation.verify()
        return module

    def change(self, changes: Mapping[int, PadReplacement]) -> None:
        numbers = self._exposed.numbers if self._exposed else count()
        model = protos.from_proto(self._model)
        pads = zip(numbers, copying_pads_in(model), strict=False)
        # A function that is called twice has its pad under two numbers.
        for pad, replacement in {
            pad: changes[number] for number, pad in pads if number in changes
        }.items():
            change_pad(pad, replacement)
        self._model = protos.to_proto(model, self._model)

    def inline_pads(self, sample: Sample) -> None:
        self._exposed = self._with_pads_exposed(sample)
        self._model = self._exposed.model

    def _graph(self) -> OnnxGraph:
        return OnnxGraph(self._model, self._exposed.numbers if self._exposed else count())

    def graph(self) -> Graph:
        return self._graph().graph

    def cut(self, sample: Sample, cuts: Mapping[Path, Cut]) -> list[Sample | Stopped]:
        graph = self._graph()
        # torch-mlir folds what gives a pad its amounts, and so knows more sizes than ONNX infers.
        inferred = _inferred_sizes(protos.from_proto(self._model)) if self._exposed else {}

        def needed(cut: Cut) -> list[str]:
            return [*cut.inputs, *(name for name in cut.outputs if graph.declared(name)[1] is None)]

        all_names = [name for cut in cuts.values() for name in needed(cut)]
        all_values = or_stopped(lambda: self._compute(self._model, sample, all_names))

        def write_subgraph(path: Path, cut: Cut) -> Sample:
            values = all_values
            for names in (needed(cut), cut.inputs):
                if isinstance(values, Stopped):
                    values = or_stopped(partial(self._compute, self._model, sample, names))
            if isinstance(values, Stopped):
                values = self._seeded(graph, cut, values)
            arrays = {
                name: values[name]
                for name in needed(cut)
                if isinstance(values.get(name), np.ndarray)
            }
            if not arrays.keys() >= set(cut.inputs):
                raise Stopped(Outcome.SKIPPED, "that part of the model takes what is no tensor")
            tensors = [tensor_of(arrays[name]) for name in cut.inputs]
            onnx.save(with_weights(graph.part(cut, arrays, inferred), self._file.path), path)
            return Sample(tensors, None)

        return [or_stopped(partial(write_subgraph, *item)) for item in cuts.items()]

    def _seeded(self, graph: OnnxGraph, cut: Cut, refusal: Stopped) -> dict[str, Array]:
        """Make random inputs for a subgraph whose real inputs onnxruntime cannot compute."""
        specs = []
        for name in cut.inputs:
            element, sizes = graph.declared(name)
            if not element or sizes is None:
                raise refusal
            specs.append(InputSpec(name, helper.tensor_dtype_to_np_dtype(element).name, sizes))
        file, shapes = replace(self._file, inputs={}), shapes_to_try(specs, {})[0]
        sample = sample_at(file, specs, shapes, InputFill.BITS)
        return dict(zip(cut.inputs, map(array_of, sample.inputs), strict=True))

    def save_rewritten(self, out: Path) -> dict[str, list[Replacement]]:
        proto, replaced = rewrite(self._model)
        if not any(FIX_MARK in entry.key for entry in proto.metadata_props):
            proto.metadata_props.add(key=FIX_MARK, value="Pads are written as Gather.")
        save_with_weights(proto, self._file.path, out)
        return {"": replaced}


MODEL: Final = OnnxFile
