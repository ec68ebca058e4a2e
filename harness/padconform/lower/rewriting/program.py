"""An exported program with each reflection pad replaced, and nothing else retraced or changed."""

import copy
import re
from typing import Any, Final

import torch
from torch import fx
from torch.export import ExportedProgram

from padconform.lower.rewriting import refusal, warn_of_grid_sample
from padconform.lower.rewriting.amounts import numbers_behind, respell
from padconform.lower.rewriting.form import reflected
from padconform.lower.rewriting.fx_nodes import (
    Inserter,
    argument,
    aten,
    erase_unused_numbers,
    place_of,
    value_of,
)

_REFLECTIONS: Final = [getattr(aten, f"reflection_pad{dims}d").default for dims in (1, 2, 3)]
_SAMPLERS: Final = (aten.grid_sampler, aten.grid_sampler_2d, aten.grid_sampler_3d)
_CALLS_THAT_PAD: Final = re.compile(r"\.(pad|_pad_enum|reflection_pad\dd|stft)(\.\w+)?$")
#: How ATen numbers reflection, among the modes of a pad and those of a grid sampler.
_REFLECT, _REFLECTION = 0, 2


def rewrite(program: ExportedProgram) -> tuple[ExportedProgram, list[str]]:
    """The new program, and the name of each rewritten pad's node."""
    if not isinstance(program, ExportedProgram):
        raise TypeError(
            f"this takes what torch.export.export returns, and not a {type(program).__name__}"
        )
    module, names = _rewritten(program.graph_module)
    made = ExportedProgram(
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
    made._guards_code = list(program._guards_code)  # Only an archive knows those of a loaded one.
    return made, names


def amounts_of(node: fx.Node) -> list[Any] | None:
    """If it is a reflection pad, or centres an STFT with one: its amounts, as numbers or nodes."""
    if node.target in _REFLECTIONS:
        return list(argument(node, "padding"))
    if node.target in (aten.pad.default, aten._pad_enum.default):
        return (
            list(argument(node, "pad")) if argument(node, "mode") in ("reflect", _REFLECT) else None
        )
    if node.target is aten.stft.center and argument(node, "center"):
        return (
            [argument(node, "n_fft") // 2] * 2 if argument(node, "pad_mode") == "reflect" else None
        )
    return None


def was_a_pad(node: fx.Node) -> bool:
    """Whether it came of decomposing a reflection pad. No other mode takes an absolute value."""
    function = node.meta.get("torch_fn", ("", ""))[1]
    return node.target is aten.abs.default and bool(_CALLS_THAT_PAD.search(function))


def _layer(node: fx.Node) -> str:
    layer, line = place_of(node)
    return f"{layer} ({line})" if line else layer


def _rewritten(module: fx.GraphModule) -> tuple[fx.GraphModule, list[str]]:
    """A copy, with copies of its branches and loop bodies."""
    made = fx.GraphModule(module, copy.deepcopy(module.graph))
    made.meta.update(module.meta)
    graph, names, amounts = made.graph, [], []
    for old, new in zip(module.graph.nodes, graph.nodes, strict=True):
        new.name = old.name  # A copy renames some, such as `input`.
    for node in graph.find_nodes(op="get_attr"):
        if isinstance(inner := getattr(module, str(node.target), None), fx.GraphModule):
            body, inside = _rewritten(inner)
            setattr(made, str(node.target), body)
            names += inside
            amounts += [each for user in node.users for each in user.all_input_nodes if inside]
    pads = [node for node in graph.nodes if _is_a_pad(node)]
    amounts += [each for node in pads for each in amounts_of(node) or ()]
    others = set(graph.nodes) - numbers_behind(graph.nodes)
    respell(graph, amounts)
    for node in pads:
        names.append(node.name)
        _replace(node)
    if names:
        erase_unused_numbers(graph, set(graph.nodes) - others)
    made.recompile()
    return made, names


def _is_a_pad(node: fx.Node) -> bool:
    if was_a_pad(node):
        raise refusal(_layer(node), "it has been decomposed; rewrite before run_decompositions()")
    sampler = getattr(node.target, "overloadpacket", None) in _SAMPLERS
    if sampler and argument(node, "padding_mode") == _REFLECTION:
        warn_of_grid_sample(_layer(node))
    return amounts_of(node) is not None


def _replace(node: Any) -> None:
    make = Inserter(node)
    x, amounts = make.proxy(node.args[0]), list(map(make.size, amounts_of(node) or ()))
    rank = value_of(x).dim()
    if node.target is aten.stft.center:
        node.update_arg(0, reflected(make, x, amounts).node)
        names = [each.name for each in node.target._schema.arguments]
        if (at := names.index("center")) < len(node.args):
            node.update_arg(at, False)
        else:
            node.update_kwarg("center", False)
        return
    if rank - len(amounts) // 2 not in (1, 2):
        raise refusal(
            _layer(node), f"wrong rank for this pad: eager refuses an input of rank {rank}"
        )
    wanted = value_of(node)
    if value_of(x).dtype != wanted.dtype:  # Under autocast.
        fake = value_of(x).new_empty(value_of(x).shape, dtype=wanted.dtype)
        x = make.call(fake, aten._to_copy.default, x, dtype=wanted.dtype)
    last = _in_its_layout(make, reflected(make, x, amounts), node).node
    last.meta |= {key: node.meta[key] for key in ("val", "tensor_meta") if key in node.meta}
    node.replace_all_uses_with(last)
    node.graph.erase_node(node)
    last.name = node.name  # The signature knows an output by its name.


def _in_its_layout(make: Inserter, padded: fx.Proxy, pad: fx.Node) -> fx.Proxy:
    """A later `view` may need the pad's strides, and a convolution rounds by them."""
    suggested = torch._prims_common.suggest_memory_format
    layout = suggested(value_of(pad))
    if layout == suggested(value_of(pad.args[0])) == torch.contiguous_format:
        return padded
    return make.call(value_of(pad), aten.clone.default, padded, memory_format=layout)
