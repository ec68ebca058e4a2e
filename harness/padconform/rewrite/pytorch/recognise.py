"""Tells which nodes of an exported program the rewrite replaces."""

import re
from typing import Any, Final

from torch import fx

from padconform.rewrite.outcome import OpKind
from padconform.rewrite.pytorch.nodes import argument, aten, is_dynamic, layer_of, value_of

REFLECTIONS: Final = (aten.reflection_pad1d, aten.reflection_pad2d, aten.reflection_pad3d)
SAMPLERS: Final = (
    *(aten.grid_sampler, aten.grid_sampler_2d, aten.grid_sampler_3d),
    aten._grid_sampler_2d_cpu_fallback,
)
_CALLS_THAT_PAD: Final = re.compile(r"\.(pad|_pad_enum|reflection_pad\dd|stft)(\.\w+)?$")
#: How ATen numbers reflection, among the modes of a pad and those of a grid sampler.
_REFLECT, _REFLECTION = 0, 2


def packet_of(node: fx.Node) -> Any:
    """Return the ATen op that a node calls, whichever overload it is."""
    return getattr(node.target, "overloadpacket", None)


def kind_of(node: fx.Node) -> OpKind | None:
    """Return the kind of op to replace, or None if it stays. Raise for a decomposed pad."""
    traced_from = node.meta.get("torch_fn", ("", ""))[1]
    # No other mode of a pad takes an absolute value.
    if node.target is aten.abs.default and _CALLS_THAT_PAD.search(traced_from):
        why = "it has been decomposed; rewrite before run_decompositions()"
        raise OpKind.PAD.refusal(layer_of(node), why)
    if packet_of(node) in SAMPLERS and argument(node, "padding_mode") == _REFLECTION:
        return OpKind.SAMPLER
    if node.target is aten.instance_norm.default:
        # torch-mlir takes a dynamic size for -1, and ignores running statistics.
        is_dynamic_instance = any(map(is_dynamic, value_of(node).shape[2:]))
        return OpKind.NORM if is_dynamic_instance or not argument(node, "use_input_stats") else None
    return None if amounts_of(node) is None else OpKind.PAD


def amounts_of(node: fx.Node) -> list[Any] | None:
    """Return the amounts of a reflection pad, or of an STFT that is centred with one."""
    if packet_of(node) in REFLECTIONS:
        return list(argument(node, "padding"))
    if node.target in (aten.pad.default, aten._pad_enum.default):
        reflects = argument(node, "mode") in ("reflect", _REFLECT)
        return list(argument(node, "pad")) if reflects else None
    if node.target is aten.stft.center and argument(node, "center"):
        reflects = argument(node, "pad_mode") == "reflect"
        return [argument(node, "n_fft") // 2] * 2 if reflects else None
    return None
