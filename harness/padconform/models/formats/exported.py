"""Reads a torch.export archive (.pt2). `reader.Model` documents the methods.

The pads that are tested copy their input: reflect, replicate and circular. A `PadSite` describes
one pad, a `Sample` is one set of inputs, and a `Cut` selects a subgraph to save as its own model.
A route is an importer with its passes; if it `rewrites`, the pads first become safer ops. A
`Recipe` is a route with an optional custom lowering of the pads. `Stopped` ends a test early.
"""

import copy
import re
import traceback
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from typing import Any, Final

import ml_dtypes
import numpy as np
import torch
from torch import fx
from torch.utils import _pytree as pytree

from padconform.diagnose.graph import Cut, Graph
from padconform.diagnose.sites import PadObservation, PadReplacement, PadSite, WhyNotAlone, site_of
from padconform.lower.importing import import_program
from padconform.lower.route import Language, Recipe
from padconform.lower.routes import default_import, undecomposed
from padconform.models.file import HOW_TO_EXPORT, Format, ModelFile
from padconform.models.reader import InputFill, Model, Sample, Trace, Unreadable
from padconform.models.reading import pt2_archive
from padconform.models.reading.choice import choose_sample, observe_grid_sample, observe_pad
from padconform.models.reading.fx_graph import FxGraph, nodes_by_name, recording, user_inputs
from padconform.models.reading.fx_pads import FxPad, change_pad, pads_in
from padconform.models.reading.inputs import InputSpec, given_shapes, sample_at, tensor_of
from padconform.models.reading.sizes import shapes_to_try
from padconform.models.reading.symbols import Symbols
from padconform.models.reading.weights import LargeWeights
from padconform.models.workers import or_stopped
from padconform.rewrite.modes import COPYING, REFLECT
from padconform.rewrite.outcome import Replacement, RewriteError, RewriteKind
from padconform.rewrite.pytorch.guards import guards_of, readable
from padconform.rewrite.pytorch.nodes import aten, is_dynamic, place_of, value_of
from padconform.rewrite.pytorch.program import rewrite
from padconform.support.passes import new_context
from padconform.support.text import first_line, listing, shortened
from padconform.values.op import Shape
from padconform.values.stopped import AtReturn, Stopped
from padconform.values.tensors import Array, Callee, Tensor
from padconform.values.verdict import Outcome

_MAX_CAUSE_LENGTH: Final = 160


def _to_numpy(tensor: torch.Tensor) -> Array:
    detached = tensor.detach().cpu().resolve_conj()
    if detached.dtype is torch.bfloat16:
        return np.asarray(detached.view(torch.uint16).numpy().view(ml_dtypes.bfloat16))
    return np.asarray(detached.numpy())


def _to_torch(tensor: Tensor, like: torch.Tensor) -> torch.Tensor:
    """Convert an input, with its axes in memory in the order that the export was made for."""
    contiguous = torch.from_numpy(tensor.array.copy()).view(getattr(torch, tensor.spec.torch))
    strides = [_hint(stride) or 0 for stride in like.stride()]
    if 0 in strides or strides == sorted(strides, reverse=True):
        return contiguous
    order = sorted(range(like.dim()), key=lambda axis: -strides[axis])
    return torch.empty_permuted(contiguous.shape, order, dtype=contiguous.dtype).copy_(contiguous)


def _dtype(value: torch.Tensor) -> str:
    return str(value.dtype).removeprefix("torch.")


def _formula(size: Any) -> Any:
    """Return a size as a sympy expression if it is dynamic, and otherwise as an int."""
    return size.node.expr if is_dynamic(size) else int(size)


def _hint(size: Any) -> int | None:
    """Return a size's value for the example inputs, or None if it depends on their content."""
    return size.node.hint if isinstance(size, torch.SymInt) else size  # type: ignore[no-any-return]


class ExportedArchive(Model):
    """A loaded archive, whose expected outputs come from eager PyTorch."""

    format = Format(
        title="a torch.export archive",
        language=Language.PYTORCH,
        routes=(default_import.ROUTE, undecomposed.ROUTE),
        reference="eager",
        rewritten_suffix=".pt2",
        part_suffix=".pt2",
        takes_turbine=True,
    )

    @staticmethod
    def recognises(path: Path, beginning: bytes) -> bool:
        if beginning.startswith(b"PK") and (what := pt2_archive.other_kind_of_zip(path)):
            raise Unreadable(f"{path} is {what}. {HOW_TO_EXPORT}")
        return beginning.startswith(b"PK")

    def __init__(self, file: ModelFile) -> None:
        self._file = file
        self._programs = pt2_archive.load_programs(file.path, file.trusted)
        self._program = self._programs[file.program or next(iter(self._programs))]

    def _copying_pads(self) -> list[FxPad]:
        return [pad for _, pad in pads_in(self._program.graph) if pad.mode in COPYING]

    @cached_property
    def _fake_inputs(self) -> dict[str, torch.Tensor]:
        """The fake tensor of each tensor input, by its name."""
        fakes = {node.name: value_of(node) for node in user_inputs(self._program)}
        return {name: fake for name, fake in fakes.items() if isinstance(fake, torch.Tensor)}

    @cached_property
    def _input_specs(self) -> list[InputSpec]:
        names = [node.name for node in user_inputs(self._program)]
        examples = pytree.tree_leaves(self._program.example_inputs)
        by_name = dict(zip(names, examples, strict=True)) if len(examples) == len(names) else {}
        return [
            InputSpec(
                name,
                _dtype(fake),
                [None if is_dynamic(size) else int(size) for size in fake.shape],
                _example(by_name.get(name), fake),
                [str(_formula(size)) for size in fake.shape],
            )
            for name, fake in self._fake_inputs.items()
        ]

    @cached_property
    def _symbols(self) -> Symbols:
        guards = getattr(self._module(), "_guards_fn", lambda *inputs: None)
        asserts = self._program.graph.find_nodes(
            op="call_function", target=aten._assert_scalar.default
        )
        conditions = (value_of(node.args[0]) for node in asserts)

        def guards_hold(shapes: Mapping[str, Shape]) -> bool:
            try:
                guards(
                    *self._arguments(torch.empty(shape, device="meta") for shape in shapes.values())
                )
            except (AssertionError, ZeroDivisionError):
                return False
            return True

        return Symbols(
            {name: list(map(_formula, fake.shape)) for name, fake in self._fake_inputs.items()},
            self._program.range_constraints,
            [
                condition.node.expr
                for condition in conditions
                if isinstance(condition, torch.SymBool)
            ],
            guards_hold,
        )

    def _module(self) -> torch.nn.Module:
        try:
            return self._program.module()
        except SyntaxError as error:  # A layer may be named as a keyword of Python is.
            raise Stopped(Outcome.SKIPPED, f"torch cannot run it: {error}") from None

    def _arguments(self, tensors: Iterator[torch.Tensor]) -> list[Any]:
        """Interleave the tensors with the other arguments, which keep their exported values."""
        values = map(value_of, user_inputs(self._program))
        return [
            next(tensors) if isinstance(value, torch.Tensor) else _hint(value) for value in values
        ]

    def shapes(self) -> list[dict[str, Shape]]:
        """Return the example's shapes, changed for the symbols that --input determines."""
        given, example = (
            given_shapes(self._file, self._input_specs),
            shapes_to_try(self._input_specs, {})[0],
        )
        if not given:
            return [example]
        solved = self._symbols.solved
        return [self._symbols.shapes(solved(example) | solved(given)) | given]

    def other_shapes(self) -> list[dict[str, Shape]]:
        return self._symbols.near(self._symbols.solved(shapes_to_try(self._input_specs, {})[0]))

    def sample_of(self, shapes: Mapping[str, Shape], input_fill: InputFill) -> Sample:
        sample = sample_at(self._file, self._input_specs, shapes, input_fill)
        return replace(sample, callee=_callee(self._arguments(iter(self._fake_inputs.values()))))

    def assert_guards(self) -> None:
        self._program = rewrite(self._program, kinds=[RewriteKind.GUARD])[0]

    def unchecked_guards(self, rewrites: bool) -> list[str]:
        program = self._program
        with suppress(RewriteError):  # Then nothing is compiled that way.
            program = rewrite(program)[0] if rewrites and guards_of(program) else program
        return list(map(readable, guards_of(program)))

    def sample(self) -> Sample:
        if len(self._programs) > 1:
            raise Unreadable(
                f"{self._file.path} holds the programs {listing(self._programs)}, and `model` "
                "checks one. Save each by itself with torch.export.save"
            )
        pads = self._copying_pads()
        grids = {
            number: pad.nodes[0].args[1]
            for number, pad in enumerate(pads)
            if pad.reason is WhyNotAlone.GRID_SAMPLE
        }
        pad_inputs = [
            node
            for pad in pads
            for node in (pad.source, *pad.operands)
            if isinstance(node, fx.Node)
        ]

        def observe(sample: Sample) -> dict[int, PadObservation]:
            with recording([*pad_inputs, *grids.values()]) as values:
                self._run(sample, given=bool(self._file.inputs))

            def observed(number: int, pad: FxPad) -> PadObservation:
                x = _to_numpy(values[pad.source])
                if number in grids:
                    return observe_grid_sample(x, _to_numpy(values[grids[number]]))
                amounts = pad.amounts(
                    lambda operand: (
                        values[operand] if isinstance(operand, fx.Node) else _hint(operand)
                    )
                )
                return observe_pad(x, amounts)

            return {
                number: observed(number, pad)
                for number, pad in enumerate(pads)
                if pad.source in values
            }

        return choose_sample(self, observe, len(pads))

    def sites(self, sample: Sample | None) -> list[PadSite]:
        given_shapes(self._file, self._input_specs)
        numbers = count()
        return [
            self._site(pad, next(numbers), sample)
            if pad.mode in COPYING
            else PadSite(place_of(pad.nodes[-1])[0], pad.mode)
            for _, pad in pads_in(self._program.graph)
        ]

    def _site(self, pad: FxPad, number: int, sample: Sample | None) -> PadSite:
        """Describe a pad, with its one-op test (`case`) and possible input sizes (`reach`)."""
        place, fake = place_of(pad.nodes[-1]), value_of(pad.source)
        if pad.reason is WhyNotAlone.GRID_SAMPLE:
            return PadSite(place[0], REFLECT, place[1], reason=pad.reason)
        observation = sample.pad_observations.get(number) if sample else None
        unit_axes = [1] * (3 - fake.dim()) if pad.nodes[0].target is aten.stft.center else []
        sizes, amounts = (
            [*unit_axes, *fake.shape],
            observation.amounts if observation else pad.constants,
        )
        site = site_of(
            *place,
            pad.mode,
            amounts,
            [*unit_axes, *observation.shape] if observation else list(map(_hint, sizes)),
            [axis for axis, size in enumerate(sizes) if is_dynamic(size)],
            _dtype(fake),
            pad.entry,
            computed=pad.constants is None,
        )
        if pad.reason and site.reason is not WhyNotAlone.PADS_NOTHING:
            return replace(site, case=None, reason=pad.reason)
        if not (sample and amounts and site.case and site.case.dynamic) or site.computed:
            return site
        shapes = zip(self._fake_inputs, sample.shapes, strict=True)
        min_sizes = site.case.op.min_input_shape((1,) * len(sizes))
        sample_values = self._symbols.solved(dict(shapes))
        return replace(
            site, reach=self._symbols.reach(list(map(_formula, sizes)), min_sizes, sample_values)
        )

    def expected(self, sample: Sample) -> list[Tensor]:
        return list(map(tensor_of, self._run(sample)))

    def traced(self, sample: Sample, names: Collection[str]) -> Trace:
        nodes = {
            name: node for name, node in nodes_by_name(self._program.graph_module) if name in names
        }
        with recording(nodes.values()) as values:
            outputs = self._run(sample)
        return Trace(
            outputs,
            {name: _to_numpy(values[node]) for name, node in nodes.items() if node in values},
        )

    def side_by_side(self, sample: Sample) -> tuple[list[Replacement], Trace]:
        both = copy.copy(self)
        both._program, replaced = rewrite(self._program, side_by_side=True)
        return replaced, both.traced(sample, {name for op in replaced for name in (op.old, op.new)})

    def _run(self, sample: Sample, given: bool = False) -> list[Array]:
        """Run in eager. `given` says that the user chose the inputs, so a failed guard is fatal."""
        flat = self._arguments(map(_to_torch, sample.inputs, self._fake_inputs.values()))
        args, kwargs = pytree.tree_unflatten(flat, self._program.call_spec.in_spec)
        module = self._module()
        torch.manual_seed(0)
        buffers = [(buffer, buffer.clone()) for buffer in self._program.buffers()]
        try:
            with torch.no_grad():
                outputs = pytree.tree_leaves(module(*args, **kwargs))
            return [
                _to_numpy(output.clone()) for output in outputs if isinstance(output, torch.Tensor)
            ]
        except (RuntimeError, AssertionError, IndexError, ValueError) as error:
            if given and (rule := re.match(r"Guard failed: (.*)", str(error))):
                raise Unreadable(
                    f"--input does not fit: the export holds only where {rule[1]}"
                ) from None
            raise Stopped(
                Outcome.SKIPPED, f"eager refuses these inputs: {first_line(error)}"
            ) from None
        finally:
            for buffer, before in buffers:
                buffer.data.copy_(before)

    def change(self, changes: Mapping[int, PadReplacement]) -> None:
        pads = self._copying_pads()
        for number, replacement in changes.items():
            change_pad(pads[number], replacement)

    def graph(self) -> Graph:
        return FxGraph(self._program).graph

    def cut(self, sample: Sample, cuts: Mapping[Path, Cut]) -> list[Sample | Stopped]:
        graph = FxGraph(self._program)
        with recording(node for cut in cuts.values() for node in graph.inputs_of(cut)) as values:
            self._run(sample)

        def write_subgraph(path: Path, cut: Cut) -> Sample:
            inputs = [values[node] for node in graph.inputs_of(cut)]
            tensors = [
                tensor_of(_to_numpy(value)) for value in inputs if isinstance(value, torch.Tensor)
            ]
            try:
                torch.export.save(graph.exported(cut, values), path)
            except MemoryError:
                raise
            except Exception as error:
                why = f"torch cannot export that part of the model: {first_line(error)}"
                raise Stopped(Outcome.SKIPPED, why) from None
            return Sample(tensors, None, _callee(inputs))

        return [or_stopped(partial(write_subgraph, *item)) for item in cuts.items()]

    def save_rewritten(self, out: Path) -> dict[str, list[Replacement]]:
        results = {name: rewrite(program) for name, program in self._programs.items()}
        changed = {name: program for name, (program, replaced) in results.items() if replaced}
        pt2_archive.write_copy(self._file.path, out, changed)
        return {name: replaced for name, (_, replaced) in results.items()}

    def imported(self, recipe: Recipe) -> Any:
        route, keep_pads = recipe.route, bool(recipe.lowering)
        try:
            program = rewrite(self._program)[0] if recipe.route.rewrites else self._program
            return import_program(program, new_context(), route, keep_pads, LargeWeights())
        except RewriteError as error:
            raise Stopped(Outcome.SKIPPED, str(error)) from None
        except (MemoryError, Stopped):
            raise
        except Exception as error:
            cause = shortened(first_line(error), _MAX_CAUSE_LENGTH)
            node = _node_in(error)
            where = f" of {node.target} in {place_of(node)[0]}" if node else ""
            error_type = AtReturn if node and node.op == "output" else Stopped
            message = f"import{where}: {type(error).__name__}: {cause}"
            raise error_type(Outcome.ERROR, message, traceback.format_exc()) from None


def _node_in(error: Exception) -> fx.Node | None:
    """Return the node that the importer failed at, which its frames hold but its errors omit."""
    candidates = (frame.f_locals.get("node") for frame, _ in traceback.walk_tb(error.__traceback__))
    nodes = [node for node in candidates if isinstance(node, fx.Node)]
    return nodes[-1] if nodes else None


def _example(example: object, value: torch.Tensor) -> Array | None:
    """Return the archive's example, or else zeros of the traced shape as a placeholder."""
    if isinstance(example, torch.Tensor) and not example.is_meta:
        return _to_numpy(example)
    sizes = [_hint(size) or 0 for size in value.shape]
    return _to_numpy(torch.zeros(sizes, dtype=value.dtype)) if all(sizes) else None


def _callee(arguments: Sequence[object]) -> Callee:
    """Describe how to call the compiled function: its scalar arguments, by position."""
    return Callee(
        numbers=tuple(
            (index, value)
            for index, value in enumerate(arguments)
            if isinstance(value, int | float)
        )
    )


MODEL: Final = ExportedArchive
