"""Replaces the ops of an exported program that torch-mlir gets wrong. Nothing is traced again."""

import copy
import warnings
from collections.abc import Collection
from contextlib import nullcontext, suppress
from typing import Any, Final

import torch
from torch import fx
from torch._guards import detect_fake_mode
from torch.export import ExportedProgram
from torch.fx.experimental.symbolic_shapes import statically_known_true, sym_eq

from padconform.rewrite.outcome import PAD_KINDS, Replacement, RewriteKind
from padconform.rewrite.pytorch import floats, guards, pads
from padconform.rewrite.pytorch.amounts import respell, scalar_ancestors
from padconform.rewrite.pytorch.nodes import (
    Inserter,
    argument,
    aten,
    erase_unused_scalars,
    layer_of,
    value_of,
)
from padconform.rewrite.pytorch.recognise import kind_of, pad_of

_BUILDERS: Final = {
    **dict.fromkeys(PAD_KINDS.values(), pads.padded),
    RewriteKind.INSTANCE_NORM: floats.normalised,
    RewriteKind.GRID_SAMPLE: floats.sampled,
}
_HALF_DTYPES: Final = {torch.float16, torch.bfloat16}


def rewrite(
    program: ExportedProgram,
    side_by_side: bool = False,
    kinds: Collection[RewriteKind] = tuple(RewriteKind),
) -> tuple[ExportedProgram, list[Replacement]]:
    """Return the new program, and what was replaced in it.

    With `side_by_side`, each old op stays in use and its replacement is added beside it. One run
    then gives both results on the same input. A node in a nested graph is named `graph.node`.
    Only these `kinds` are replaced.
    """
    if not isinstance(program, ExportedProgram):
        raise TypeError(
            f"this takes what torch.export.export returns, and not a {type(program).__name__}"
        )
    mode = detect_fake_mode(list(map(value_of, program.graph.nodes)))
    # A loaded archive has a range for a size such as `4 * h`, on which `run_decompositions` fails.
    ranges = mode.shape_env.var_to_range if mode and mode.shape_env else {}
    for derived_size in [size for size in ranges if not size.is_Symbol]:
        del ranges[derived_size]
    # The shapes of new nodes come from fake tensors, which must add no guard to the program.
    with mode.shape_env.suppress_guards() if mode and mode.shape_env else nullcontext():
        module, replaced = _rewritten(program.graph_module, "", side_by_side, kinds, None)
        if RewriteKind.GUARD in kinds:
            replaced += _assert_guards(program, module)
    new_program = ExportedProgram(
        module,
        module.graph,
        copy.deepcopy(program.graph_signature),
        dict(program.state_dict),
        dict(program.range_constraints),
        copy.deepcopy(program.module_call_graph),
        program.example_inputs,
        dict(program.constants),
        verifiers=program.verifiers,
    )
    new_program._guards_code = list(program._guards_code)  # Once loaded, none can be recomputed.
    return new_program, replaced


def _rewritten(
    module: fx.GraphModule,
    prefix: str,
    side_by_side: bool,
    kinds: Collection[RewriteKind],
    autocast: torch.dtype | None,
) -> tuple[fx.GraphModule, list[Replacement]]:
    """Rewrite a copy of a graph, with copies of its branches and loop bodies."""
    new_module = fx.GraphModule(module, copy.deepcopy(module.graph))
    new_module.meta.update(module.meta)
    graph, replaced, amounts = new_module.graph, list[Replacement](), list[Any]()
    for old, new in zip(module.graph.nodes, graph.nodes, strict=True):
        new.name = old.name  # A copy renames some, such as `input`.
    for node in graph.find_nodes(op="get_attr"):
        if isinstance(inner := getattr(module, str(node.target), None), fx.GraphModule):
            inner_prefix = f"{prefix}{node.target}."
            body, inner_replaced = _rewritten(
                inner, inner_prefix, side_by_side, kinds, _autocast_of(node, autocast)
            )
            setattr(new_module, str(node.target), body)
            replaced += inner_replaced
            if any(replacement.kind.is_pad for replacement in inner_replaced):
                amounts += [operand for user in node.users for operand in user.all_input_nodes]
    to_replace = {node: kind for node in graph.nodes if (kind := kind_of(node)) and kind in kinds}
    amounts += [amount for node in to_replace if (pad := pad_of(node)) for amount in pad.amounts]
    non_scalars = set(graph.nodes) - scalar_ancestors(graph.nodes)
    respell(graph, amounts)  # Computes the same amounts with ops that torch-mlir imports.
    for node, kind in to_replace.items():
        _require_plain_tensor(node, kind, autocast)
        name, layer = node.name, layer_of(node)
        result = _BUILDERS[kind](Inserter(node), node).node
        if not side_by_side:
            result = _replace(node, kind, result)
        replaced.append(Replacement(kind, layer, prefix + name, prefix + result.name))
    if replaced:
        erase_unused_scalars(graph, set(graph.nodes) - non_scalars)
    new_module.recompile()
    return new_module, replaced


def _assert_guards(program: ExportedProgram, module: fx.GraphModule) -> list[Replacement]:
    old_nodes = set(module.graph.nodes)
    missed = guards.assert_guards(program, module.graph)
    erase_unused_scalars(module.graph, set(module.graph.nodes) - old_nodes)
    module.recompile()
    for guard in missed:
        warnings.warn(
            f"The export holds only where {guard}. That cannot be asserted, "
            "so a compiled module does not check it.",
            stacklevel=4,
        )
    asserted = (
        guard for guard in map(guards.readable, guards.guards_of(program)) if guard not in missed
    )
    return [Replacement(RewriteKind.GUARD, guard, "", "") for guard in asserted]


def _autocast_of(body: fx.Node, outer: torch.dtype | None) -> Any:
    """Return the type that autocast on the CPU narrows to inside a nested graph, if it is on."""
    for user in body.users:
        if user.target is torch.ops.higher_order.wrap_with_autocast and user.args[0] == "cpu":
            return (user.args[1] or torch.bfloat16) if user.args[2] else None
    return outer


def _require_plain_tensor(node: fx.Node, kind: RewriteKind, autocast: torch.dtype | None) -> None:
    value = value_of(node)
    if torch._C._functorch.is_functorch_wrapped_tensor(value):
        raise kind.refusal(layer_of(node), "it is inside torch.vmap; apply it to the whole batch")
    if kind.is_pad and {value.dtype, autocast} == _HALF_DTYPES:
        why = f"its new form does not run on {value.dtype} under autocast to {autocast}"
        raise kind.refusal(layer_of(node), why)


def _replace(node: fx.Node, kind: RewriteKind, result: fx.Node) -> fx.Node:
    """Put the replacement in the place of `node`, and return the node that then has its name."""
    if "out" in node.kwargs:
        result = _copy_to_out(node, kind, result)
    if "tensor_meta" in node.meta:
        result.meta["tensor_meta"] = node.meta["tensor_meta"]
    node.replace_all_uses_with(result)
    if not statically_known_true(sym_eq(value_of(result).stride(), value_of(node).stride())):
        _update_fakes_after(result)
    name = node.name
    if kind is RewriteKind.INSTANCE_NORM and _updates_statistics(node):
        node._rename(f"{name}_statistics")
    else:
        node.graph.erase_node(node)
    result.name = name  # The signature knows an output by its name.
    return result


def _updates_statistics(norm: fx.Node) -> bool:
    return bool(argument(norm, "use_input_stats")) and argument(norm, "running_mean") is not None


def _copy_to_out(node: fx.Node, kind: RewriteKind, result: fx.Node) -> fx.Node:
    """Copy the result into the tensor that an `.out` overload was given."""
    out: Any = node.kwargs["out"]
    target, actual = value_of(out), value_of(result)
    if target.dtype != value_of(node.args[0]).dtype:
        raise kind.refusal(layer_of(node), f"eager refuses an `out` tensor of {target.dtype}")
    if statically_known_true(
        sym_eq((target.shape, target.stride()), (actual.shape, actual.stride()))
    ):
        inserter = Inserter(node)
        return inserter.call(value_of(node), aten.copy_.default, out, result).node
    is_fresh = out.op == "call_function" and "empty" in str(out.target)
    if not is_fresh or len(out.users) > 1:
        raise kind.refusal(layer_of(node), "it changes the size or the strides of its `out` tensor")
    return result


def _update_fakes_after(changed: fx.Node) -> None:
    """Recompute the fake tensors after a node, so that a later pad sees the real strides.

    The export takes the result of a 3d pad for contiguous, where eager's may be channels-last.
    """
    stale, node = set(changed.users), changed
    while stale:
        if (node := node.next) not in stale:
            continue
        stale.remove(node)
        before = value_of(node)
        if isinstance(node.target, torch._ops.OpOverload) and isinstance(before, torch.Tensor):
            with suppress(RuntimeError, ValueError):  # Then eager refuses these strides too.
                args, kwargs = fx.map_arg((node.args, node.kwargs), value_of)
                if "unbacked_bindings" not in node.meta:
                    node.meta["val"] = node.target(*args, **kwargs)
            if not statically_known_true(sym_eq(value_of(node).stride(), before.stride())):
                stale.update(node.users)
