"""Recognises the pads of an exported program, and the other nodes that the rewrite replaces.

The rewrite edits a program before import, so that unpatched torch-mlir and IREE get it right.
"""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Final

import torch
from torch import fx

from padconform.rewrite.modes import CIRCULAR, REFLECT, REPLICATE
from padconform.rewrite.outcome import PAD_KINDS, RewriteKind
from padconform.rewrite.pytorch.nodes import argument, aten, is_dynamic, layer_of, value_of

#: The modes of a pad, and those of a grid sampler, in the order that ATen numbers them.
_PAD_MODES: Final = (REFLECT, REPLICATE, CIRCULAR, "constant")
SAMPLER_MODES: Final = ("constant", REPLICATE, REFLECT)
_MODE_OF_OP: Final = {
    **{getattr(aten, f"reflection_pad{dims}d"): REFLECT for dims in (1, 2, 3)},
    **{getattr(aten, f"replication_pad{dims}d"): REPLICATE for dims in (1, 2, 3)},
    aten.constant_pad_nd: "constant",
    aten._pad_circular: CIRCULAR,
}
_SAMPLERS: Final = (
    *(aten.grid_sampler, aten.grid_sampler_2d, aten.grid_sampler_3d),
    aten._grid_sampler_2d_cpu_fallback,
)
_CALLS_THAT_PAD: Final = re.compile(r"\.(pad|_pad_enum|reflection_pad\dd|stft)(\.\w+)?$")


class Form(Enum):
    """How a pad is written."""

    #: An op that takes the mode as an argument: `F.pad`, or an STFT that is centred.
    FUNCTIONAL = auto()
    #: An op for one mode, such as `reflection_pad2d`.
    ATEN = auto()
    #: A `grid_sample` that reflects. It has no amounts.
    GRID_SAMPLE = auto()


@dataclass(frozen=True)
class Pad:
    form: Form
    mode: str
    #: Numbers or nodes, in PyTorch's order.
    amounts: tuple[Any, ...] = ()


def pad_of(node: Any) -> Pad | None:
    """Return the pad that a node is, in any mode, or None for any other op."""
    op = getattr(node.target, "overloadpacket", None)
    if op in _MODE_OF_OP:
        amounts = argument(node, node.target._schema.arguments[1].name)
        return Pad(Form.ATEN, _MODE_OF_OP[op], tuple(amounts))
    if op in (aten.pad, aten._pad_enum):
        mode = argument(node, "mode")
        mode = _PAD_MODES[mode] if isinstance(mode, int) else mode
        return Pad(Form.FUNCTIONAL, mode, tuple(argument(node, "pad")))
    if node.target is aten.stft.center and argument(node, "center"):
        half = argument(node, "n_fft") // 2
        return Pad(Form.FUNCTIONAL, argument(node, "pad_mode"), (half, half))
    if op in _SAMPLERS and SAMPLER_MODES[argument(node, "padding_mode")] == REFLECT:
        return Pad(Form.GRID_SAMPLE, REFLECT)
    return None


def kind_of(node: fx.Node) -> RewriteKind | None:
    """Return the kind of op to replace, or None if it stays. Raise for a decomposed pad."""
    traced_from = node.meta.get("torch_fn", ("", ""))[1]
    # No other mode of a pad takes an absolute value.
    if node.target is aten.abs.default and _CALLS_THAT_PAD.search(traced_from):
        why = "it has been decomposed; rewrite before run_decompositions()"
        raise RewriteKind.PAD.refusal(layer_of(node), why)
    if node.target is aten.instance_norm.default:
        # torch-mlir takes a dynamic size for -1, and ignores running statistics.
        is_dynamic_instance = any(map(is_dynamic, value_of(node).shape[2:]))
        return (
            RewriteKind.INSTANCE_NORM
            if is_dynamic_instance or not argument(node, "use_input_stats")
            else None
        )
    if not (pad := pad_of(node)) or (pad.mode == REPLICATE and _is_safe_replicate_pad(node, pad)):
        return None
    return RewriteKind.GRID_SAMPLE if pad.form is Form.GRID_SAMPLE else PAD_KINDS.get(pad.mode)


def _is_safe_replicate_pad(node: fx.Node, pad: Pad) -> bool:
    """Tell whether torch-mlir and IREE already get this replicate pad right."""
    alters_nans = value_of(node).dtype in (torch.float16, torch.bfloat16)
    is_plain = all(isinstance(amount, int) and amount >= 0 for amount in pad.amounts)
    return is_plain and not alters_nans
