"""A torch.export archive."""

import logging
import re
import traceback
import zipfile
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, Final

import ml_dtypes
import numpy as np
import torch
from torch.utils import _pytree as pytree

from padconform.lower.importing import PAD_FUNCTION, import_program
from padconform.lower.rewriting import RewriteError
from padconform.lower.rewriting.fx_nodes import argument, is_dynamic, place_of
from padconform.lower.rewriting.program import rewrite
from padconform.lower.route import Language, Lowering
from padconform.lower.routes import default_import, undecomposed
from padconform.models.file import FIX_MARK, HOW_TO_EXPORT, Format, ModelFile
from padconform.models.reader import Model, Sample, Unreadable
from padconform.models.reading.inputs import (
    DEFAULT_SIZE,
    Declared,
    given_inputs,
    sample_at,
    sample_for,
    shapes_for,
    tensor_of,
)
from padconform.models.reading.symbols import shapes_near
from padconform.models.reading.weights import LargeWeights
from padconform.models.sites import (
    REFLECT,
    UNKNOWN_MODE,
    Site,
    Unchecked,
    in_other_mode,
    reflection,
)
from padconform.support.passes import new_context
from padconform.support.text import first_line
from padconform.values.op import Entry, Shape
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array, Tensor

_MODES: Final = {
    re.compile(r"aten\.reflection_pad\dd\.default"): REFLECT,
    re.compile(r"aten\.replication_pad\dd\.default"): "replicate",
    re.compile(r"aten\.constant_pad_nd\.default"): "constant",
    re.compile(r"aten\._pad_circular\.default"): "circular",
}
_CAUSE_CHARACTERS: Final = 160
_UNREGISTERED: Final = re.compile(r"Deserializing (\S+) in pytree is not registered")


def _other_archive(path: Path) -> str:
    """What a zip file is, unless it is this format."""
    try:
        with zipfile.ZipFile(path) as archive:
            names = {name.rpartition("/")[2] for name in archive.namelist()}
    except zipfile.BadZipFile:
        return "a truncated or damaged archive: copy it again"
    if names & {"archive_format", "serialized_exported_program.json"}:
        return ""
    if "constants.pkl" in names:
        return "TorchScript, which torch-mlir no longer imports"
    if "data.pkl" in names:
        return "a state_dict or another torch.save, which has no exported program"
    return "a zip file that torch.export did not write"


def _load(path: Path, extra_files: dict[str, Any]) -> Any:
    """torch logs why an archive does not load, and raises only that it did not."""
    causes: list[object] = []

    def keep(record: logging.LogRecord) -> bool:
        if record.exc_info:
            causes.append(record.exc_info[1])
        return False

    logging.getLogger("torch.export").addFilter(keep)
    while True:
        try:
            with path.open("rb") as file:
                return torch.export.load(file, extra_files=extra_files)
        except MemoryError:
            raise
        except Exception as error:
            cause = str(causes.pop() if causes else error).strip()
        if not (container := _UNREGISTERED.search(cause)):
            raise Unreadable(
                f"torch {torch.__version__} cannot load {path}: {first_line(cause)}\n"
                f"It must be whole, saved by this torch or an older one, and use no op from "
                f"another package. {HOW_TO_EXPORT}"
            )
        _register_stand_in(container[1])


def _register_stand_in(name: str) -> None:
    """For a container of inputs or outputs, such as transformers has. Only its leaves matter."""
    kind = type(name, (list,), {})
    pytree.register_pytree_node(
        kind,
        lambda held: (list(held), held.context),
        lambda leaves, context: _holding(kind, leaves, context),
        serialized_type_name=name,
    )


def _holding(kind: type, leaves: Any, context: object) -> object:
    held = kind(leaves)
    held.context = context
    return held


def _to_numpy(tensor: torch.Tensor) -> Array:
    plain = tensor.detach().cpu().resolve_conj()
    if plain.dtype is torch.bfloat16:
        return np.asarray(plain.view(torch.uint16).numpy().view(ml_dtypes.bfloat16))
    return np.asarray(plain.numpy())


def _to_torch(tensor: Tensor) -> torch.Tensor:
    return torch.from_numpy(tensor.array.copy()).view(getattr(torch, tensor.spec.torch))


def _dtype(value: torch.Tensor) -> str:
    return str(value.dtype).removeprefix("torch.")


def _formula(size: Any) -> Any:
    return size.node.expr if is_dynamic(size) else int(size)


def _traced(size: Any) -> int | None:
    """Its value for the example inputs; None if it depends on their content."""
    return size.node.hint if isinstance(size, torch.SymInt) else size  # type: ignore[no-any-return]


class Exported(Model):
    format = Format(
        title="a torch.export archive",
        language=Language.PYTORCH,
        routes=(default_import.ROUTE, undecomposed.ROUTE),
        reference="eager",
        rewritten_suffix=".pt2",
    )

    @staticmethod
    def recognises(path: Path, beginning: bytes) -> bool:
        if beginning.startswith(b"PK") and (what := _other_archive(path)):
            raise Unreadable(f"{path} is {what}. {HOW_TO_EXPORT}")
        return beginning.startswith(b"PK")

    def __init__(self, file: ModelFile) -> None:
        self._file = file
        self._extra_files: dict[str, Any] = {FIX_MARK: ""}  # torch fills none that is empty.
        self._program = _load(file.path, self._extra_files)

    def sites(self) -> list[Site]:
        given_inputs(self._file, self._declared())
        graphs = self._program.graph_module.modules()  # With the branches of torch.cond.
        return [site for each in graphs if hasattr(each, "graph") for site in _sites(each.graph)]

    def _placeholders(self) -> list[Any]:
        nodes = self._program.graph.find_nodes(op="placeholder")
        specs = self._program.graph_signature.input_specs
        return [n for n, spec in zip(nodes, specs, strict=True) if spec.kind.name == "USER_INPUT"]

    def _declared(self) -> list[Declared]:
        nodes = self._placeholders()
        examples = pytree.tree_leaves(self._program.example_inputs)
        examples = examples if len(examples) == len(nodes) else [None] * len(nodes)
        return [
            Declared(
                node.name,
                _dtype(value),
                [None if is_dynamic(size) else int(size) for size in value.shape],
                _example(example, value),
            )
            for node, example in zip(nodes, examples, strict=True)
            if isinstance(value := node.meta["val"], torch.Tensor)
        ]

    def sample(self) -> Sample:
        return sample_for(self._file, self._declared())

    def sample_of(self, shapes: Mapping[str, Shape], plain: bool) -> Sample:
        declared = self._declared()
        shapes = shapes or shapes_for(self._file, declared, DEFAULT_SIZE)
        return sample_at(self._file, declared, shapes, plain)

    def other_shapes(self) -> list[dict[str, Shape]]:
        tensors = {
            node.name: list(map(_formula, value.shape))
            for node in self._placeholders()
            if isinstance(value := node.meta["val"], torch.Tensor)
        }
        example = shapes_for(self._file, self._declared(), DEFAULT_SIZE)
        return shapes_near(example, tensors, self._program.range_constraints)

    def expected(self, sample: Sample) -> list[Tensor]:
        return list(map(tensor_of, self.traced(sample, ())))

    def traced(self, sample: Sample, names: Collection[str]) -> list[Array]:
        tensors = map(_to_torch, sample.inputs)
        values = (node.meta["val"] for node in self._placeholders())
        flat = [next(tensors) if isinstance(v, torch.Tensor) else _traced(v) for v in values]
        args, kwargs = pytree.tree_unflatten(flat, self._program.call_spec.in_spec)
        module = self._program.module()
        seen: list[torch.Tensor] = []

        def keep(result: torch.Tensor) -> None:
            seen.append(result.clone())

        for node in [each for each in module.graph.nodes if each.name in names]:
            with module.graph.inserting_after(node):
                module.graph.call_function(keep, (node,))
        module.recompile()
        torch.manual_seed(0)
        buffers = [(each, each.clone()) for each in self._program.buffers()]
        try:
            with torch.no_grad():
                outputs = pytree.tree_leaves(module(*args, **kwargs))
            return [_to_numpy(x.clone()) for x in (*outputs, *seen) if isinstance(x, torch.Tensor)]
        except (RuntimeError, AssertionError, IndexError, ValueError) as error:
            raise Stopped(
                Outcome.SKIPPED, f"eager refuses these inputs: {first_line(error)}"
            ) from None
        finally:
            for buffer, before in buffers:
                buffer.data.copy_(before)

    def save_rewritten(self, out: Path) -> list[str]:
        program, names = rewrite(self._program)
        with out.open("wb") as file:
            torch.export.save(program, file, extra_files=self._extra_files)
        return names

    def imported(self, lowering: Lowering) -> Any:
        decompose, keep_pads = lowering.route.decomposes, bool(lowering.pads_by)
        try:
            program = rewrite(self._program)[0] if lowering.route.rewrites else self._program
            return import_program(program, new_context(), decompose, keep_pads, LargeWeights())
        except RewriteError as error:
            raise Stopped(Outcome.SKIPPED, str(error)) from None
        except MemoryError:
            raise
        except Exception as error:
            cause = first_line(error)[:_CAUSE_CHARACTERS]
            message = f"import{_node_in(error)}: {type(error).__name__}: {cause}"
            raise Stopped(Outcome.ERROR, message, traceback.format_exc()) from None


def _node_in(error: Exception) -> str:
    """The importer's errors do not say which op it was at, but its frames hold the node."""
    held = (frame.f_locals.get("node") for frame, _ in traceback.walk_tb(error.__traceback__))
    nodes = [each for each in held if isinstance(each, torch.fx.Node)]
    return f" of {nodes[-1].target} in {place_of(nodes[-1])[0]}" if nodes else ""


def _example(example: object, value: torch.Tensor) -> Array | None:
    """Where the archive has none, zeros of the traced shape: seeded values take their place."""
    if isinstance(example, torch.Tensor) and not example.is_meta:
        return _to_numpy(example)
    sizes = [_traced(size) or 0 for size in value.shape]
    return _to_numpy(torch.zeros(sizes, dtype=value.dtype)) if all(sizes) else None


def _sites(graph: Any) -> Iterator[Site]:
    whole, decomposed = set(), {}
    for node in (each for each in graph.nodes if each.op == "call_function"):
        call, function = node.meta.get("torch_fn", ("", ""))
        if site := _site(node):
            whole.add(call)
            yield site
        elif PAD_FUNCTION.search(function):
            decomposed[call] = node
    for call, node in decomposed.items():
        if call not in whole:
            layer, origin = place_of(node)
            yield Site(layer, UNKNOWN_MODE, origin, reason=Unchecked.DECOMPOSED)


def _site(node: Any) -> Site | None:
    target, entry = str(node.target), Entry.FUNCTIONAL
    if target == "aten.pad.default":
        mode, amounts = argument(node, "mode"), argument(node, "pad")
    elif target == "aten.stft.center" and argument(node, "center"):
        mode, amounts = argument(node, "pad_mode"), [argument(node, "n_fft") // 2] * 2
    elif mode := next((m for pattern, m in _MODES.items() if pattern.fullmatch(target)), None):
        amounts, entry = node.args[1], Entry.ATEN
    else:
        return None
    if mode != REFLECT:
        return in_other_mode(*place_of(node), mode)
    value = node.args[0].meta["val"]
    shape = [*([1] * (3 - value.dim()) if "stft" in target else []), *value.shape]
    amounts = [each.meta["val"] if isinstance(each, torch.fx.Node) else each for each in amounts]
    return reflection(
        *place_of(node),
        None if any(map(is_dynamic, amounts)) else list(map(int, amounts)),
        list(map(_traced, shape)),
        [axis for axis, size in enumerate(shape) if is_dynamic(size)],
        _dtype(value),
        entry,
    )


MODEL: Final = Exported
