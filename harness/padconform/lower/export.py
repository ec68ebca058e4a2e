"""A case to Torch IR, through torch.export and torch-mlir's importer."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any

import torch
from torch_mlir import fx
from torch_mlir.extras.fx_importer import FxImporter

from padconform.ops.program import CaseModule, torch_dtype
from padconform.support.passes import new_context, shared_context
from padconform.values.case import Case
from padconform.values.op import Shape
from padconform.values.result import Outcome
from padconform.values.source import Source
from padconform.values.stopped import Refusal


def context_for(case: Case) -> Any:
    """Only an op after the pad, or an ONNX graph, can have weights."""
    return new_context() if case.after or case.entry.is_onnx else shared_context()


def _traced_shape(case: Case) -> Shape:
    """For a dynamic case, a valid shape with no size that torch.export would specialise on."""
    shape = list(case.shape)
    least = max(0, *map(abs, case.op.margins), *case.op.smallest(case.shape)[-case.dims :])
    room = (48 + 2 * least) * 2 ** case.before.count("step")
    for axis in case.dynamic_axes:
        shape[axis] = 2 if axis < len(shape) - case.dims else room + axis
    return tuple(shape)


def _exported(case: Case) -> Any:
    """Never shared between imports: torch-mlir's importer changes the program that it is given."""
    module = CaseModule(case)
    shape, dtype = _traced_shape(case), torch_dtype(case.dtype)
    example = torch.empty(shape, dtype=dtype)
    if case.after:
        with suppress(RuntimeError, IndexError):  # The export below gives the refusal.
            module.forward(example.zero_())  # Makes the weights.
    dynamic = dict.fromkeys(case.dynamic_axes, torch.export.Dim.DYNAMIC)
    return torch.export.export(module, (example,), dynamic_shapes=(dynamic,), strict=False)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise Refusal(
            Outcome.ERROR, f"export: {type(error).__name__}: {cause}", traceback.format_exc()
        ) from None


@lru_cache(maxsize=4)
def import_program(case: Case, decompose: bool) -> str:
    """The program as imported, before any pass."""
    with _refusing():
        imported = fx.export_and_import(
            _exported(case),
            fx_importer=FxImporter(context=context_for(case)),
            # The default table turns the pad into gathers before any lowering sees it.
            decomposition_table=None if decompose else {},
        )
    return str(imported)


def source_of(case: Case) -> Source:
    """Neighbours are written as the ATen calls that the export makes of them."""
    if not case.neighbours:
        return Source([], [f"return {case.op.as_python(case.entry)}"], _traced_shape(case))
    with _refusing():
        exported = _exported(case)
    constants = [
        f"{name} = torch.tensor({value.tolist()}, dtype={value.dtype})"
        for name, target in exported.graph_signature.inputs_to_lifted_tensor_constants.items()
        for value in [exported.constants[target]]
    ]
    *nodes, output = exported.graph.nodes
    (result,) = output.args[0]
    needed, body = {result}, [f"return {result}"]
    for node in reversed(nodes):
        if node in needed and node.op == "call_function":
            needed.update(node.all_input_nodes)
            body.insert(0, f"{node} = {_call(node)}")
    return Source(constants, body, _traced_shape(case))


def _call(node: Any) -> str:
    arguments = [*map(repr, node.args), *(f"{key}={value!r}" for key, value in node.kwargs.items())]
    if node.target.__module__ == "_operator":  # Arithmetic on sizes.
        return f"({arguments[0]}).__{node.target.__name__}__({', '.join(arguments[1:])})"
    return f"torch.ops.{str(node.target).removesuffix('.default')}({', '.join(arguments)})"
