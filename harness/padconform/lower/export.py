"""Exports a test program (a `Case`) for the importers, and writes it as Python source.

A case's neighbours are the ops before and after its pad, and its `entry` is the API that the pad
is written with. Its `further_inputs` are pad amounts or other operands that it takes at run time.
A `Route` says which importer and decompositions to use, and whether `padconform.rewrite` replaces
ops first. A `Refusal` is an error from a step that is meant to reject invalid inputs.
"""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from math import prod
from typing import Any

import onnx
import torch

from padconform.lower.importing import import_onnx, import_program
from padconform.lower.route import Route
from padconform.lower.routes import routes
from padconform.ops.program import CaseModule, torch_dtype
from padconform.rewrite.outcome import RewriteKind
from padconform.rewrite.pytorch import program
from padconform.rewrite.pytorch.nodes import erase_unused_scalars, value_of
from padconform.support import onnx_graphs
from padconform.support.passes import new_context, shared_context
from padconform.support.text import first_line
from padconform.values.case import Case
from padconform.values.neighbours import BEFORE
from padconform.values.op import Shape
from padconform.values.source import PythonCode
from padconform.values.stopped import Refusal, Stopped
from padconform.values.verdict import Outcome


def context_for(case: Case) -> Any:
    return new_context() if _has_weights(case) or case.entry.is_onnx else shared_context()


def _has_weights(case: Case) -> bool:
    return case.op.has_constants or any(neighbour.has_weights for neighbour in case.neighbours)


def _traced_shape(case: Case) -> Shape:
    """Return a valid shape to export with, whose dynamic sizes torch.export will not specialise."""
    shape = list(case.shape)
    max_extent = max(
        0, *map(abs, case.op.margins), *case.op.min_input_shape(case.shape)[-case.dims :]
    )
    base_size = (48 + 2 * max_extent) * prod(BEFORE[name].stride for name in case.before)
    for axis in case.dynamic_axes:
        shape[axis] = 2 if axis < len(shape) - case.dims else base_size + axis
    return tuple(shape)


def _export(case: Case) -> Any:
    """Export a case anew. It is never cached, since torch-mlir's importer changes the program."""
    module = CaseModule(case)
    shape, dtype = _traced_shape(case), torch_dtype(case.dtype)
    example = torch.empty(shape, dtype=dtype)
    if _has_weights(case):
        with suppress(RuntimeError, IndexError):  # The export below gives the refusal.
            module.forward(example.zero_())  # Makes the weights.
    dynamic = dict.fromkeys(case.dynamic_axes, torch.export.Dim.DYNAMIC)
    extras = tuple(map(torch.tensor, case.further_inputs))
    shapes = (dynamic, *[None] * len(extras))
    return torch.export.export(module, (example, *extras), dynamic_shapes=shapes, strict=False)


def _drop_assertions(graph: Any) -> None:
    """Remove the export's assertions on pad amounts, which would mask the lowering's own."""
    for node in graph.find_nodes(op="call_function", target=torch.ops.aten._assert_scalar.default):
        value_of(node.args[0]).node.shape_env.deferred_runtime_asserts.clear()
        graph.erase_node(node)
    erase_unused_scalars(graph, set(graph.nodes))


@contextmanager
def _errors_as_refusals() -> Iterator[None]:
    try:
        yield
    except Stopped:
        raise
    except Exception as error:
        message = f"export: {type(error).__name__}: {first_line(error)}"
        raise Refusal(Outcome.ERROR, message, traceback.format_exc()) from None


def import_case(case: Case, route: Route) -> str:
    """Return a case's Torch IR before any pass. Routes with the same import share a cache."""
    cache_key = next(other for other in (*routes().values(), route) if other.imports_as(route))
    return _import_case(case, cache_key)


@lru_cache(maxsize=4)
def _import_case(case: Case, route: Route) -> str:
    if not case.entry.is_onnx:
        with _errors_as_refusals():
            exported = _export(case)
            if case.further_inputs:
                _drop_assertions(exported.graph)
            if route.rewrites:
                # No guards: tests run this on smaller sizes than it was exported for, on purpose.
                exported = program.rewrite(exported, kinds=set(RewriteKind) - {RewriteKind.GUARD})[
                    0
                ]
            return str(import_program(exported, context_for(case), route))
    model = onnx_graphs.model_of(case)
    try:
        onnx.checker.check_model(model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        raise Stopped(Outcome.SKIPPED, f"this is not valid ONNX: {error}".strip()) from None
    if route.rewrites:
        # It takes a second to import, and few cases need it.
        from padconform.rewrite.onnx.model import rewrite

        with _errors_as_refusals():
            model = rewrite(model)[0]
    return str(import_onnx(model))


def source_of(case: Case) -> PythonCode:
    """Return a case as Python source.

    Neighbours, and an op with constants, are written as the ATen calls of their export.
    """
    if not (case.neighbours or case.op.has_constants):
        return PythonCode([], [f"return {case.op.as_python(case.entry)}"], _traced_shape(case))
    with _errors_as_refusals():
        exported = _export(case)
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
            body.insert(0, f"{node} = {_call_source(node)}")
    names = exported.graph_signature.inputs_to_buffers
    setup = [f"self.register_buffer({name!r}, torch.ones(()), persistent=False)" for name in names]
    body[:0] = [f"{name} = self.{name}" for name in names]
    return PythonCode(constants, body, _traced_shape(case), setup)


def _call_source(node: Any) -> str:
    arguments = [*map(repr, node.args), *(f"{key}={value!r}" for key, value in node.kwargs.items())]
    if node.target.__module__ == "_operator":  # Arithmetic on sizes.
        return f"({arguments[0]}).__{node.target.__name__}__({', '.join(arguments[1:])})"
    return f"torch.ops.{str(node.target).removesuffix('.default')}({', '.join(arguments)})"
