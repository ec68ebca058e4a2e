"""Finds the pads of a Torch-dialect module, and replaces them with other pads."""

import re
from typing import Any, Final

from torch_mlir import ir
from torch_mlir.dialects import torch

from padconform.diagnose.sites import PadReplacement
from padconform.lower.origin import name_of
from padconform.rewrite.modes import FROM_ONNX, REFLECT
from padconform.rewrite.onnx.nodes import MODES
from padconform.rewrite.pytorch.recognise import SAMPLER_MODES
from padconform.support import passes
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome

STFT: Final = "torch.aten.stft.center"
_PAD: Final = "torch.aten.pad"
_GRID_SAMPLER: Final = "torch.aten.grid_sampler"
SAMPLERS: Final = (_GRID_SAMPLER, "onnx.GridSample")
_MODES: Final = {
    re.compile(r"torch\.aten\.reflection_pad\dd"): REFLECT,
    re.compile(r"torch\.aten\.replication_pad\dd"): "replicate",
    re.compile(r"torch\.aten\.constant_pad_nd"): "constant",
}
#: The index of the operand that holds each op's mode.
_MODE_AT: Final = {_PAD: 2, STFT: 6, _GRID_SAMPLER: 3}
_ONNX_MODES: Final = {f"onnx.{op}": modes for op, modes in MODES.items()}


def constant_of(value: Any) -> Any:
    is_constant = passes.producer(value).startswith("torch.constant.")
    attributes = value.owner.attributes if is_constant else {}
    return attributes["value"].value if "value" in attributes else None


def mode_of(operation: Any) -> str:
    """Return the mode of a pad or of a `grid_sample` that reflects, and "" for any other op."""
    name, operands = name_of(operation), operation.operands
    if name in _ONNX_MODES:
        attribute, reflects, default, _ = _ONNX_MODES[name]
        key = f"torch.onnx.{attribute}"
        mode = operation.attributes[key].value if key in operation.attributes else default
        if mode == reflects:
            return REFLECT
        return "" if name in SAMPLERS else FROM_ONNX.get(mode, str(mode))
    if name == _GRID_SAMPLER:
        mode_code = constant_of(operands[_MODE_AT[name]])
        return REFLECT if mode_code == SAMPLER_MODES.index(REFLECT) else ""
    if name == _PAD or (name == STFT and constant_of(operands[5]) is not False):  # `center`
        return str(constant_of(operands[_MODE_AT[name]]) or "unknown")
    return next((mode for pattern, mode in _MODES.items() if pattern.fullmatch(name)), "")


def change_pad(pad: Any, replacement: PadReplacement) -> None:
    """Make a pad fill with zeros or repeat the edge, with new amounts if `replacement` has any."""
    name, mode = name_of(pad), "constant" if replacement.zeros else "replicate"
    with pad.context, pad.location, ir.InsertionPoint(pad):
        if name in _ONNX_MODES:
            if replacement.amounts:
                raise Stopped(
                    Outcome.SKIPPED, "padconform cannot change the amounts of an onnx.Pad"
                )
            attribute, _, zeros, edge = _ONNX_MODES[name]
            pad.attributes[f"torch.onnx.{attribute}"] = ir.StringAttr.get(
                zeros if replacement.zeros else edge
            )
        elif name == _GRID_SAMPLER:
            pad.operands[_MODE_AT[name]] = torch.ConstantIntOp(SAMPLER_MODES.index(mode)).result
        elif name == STFT:
            pad.operands[_MODE_AT[name]] = torch.ConstantStrOp(mode).result
        else:
            amounts = pad.operands[1]
            if replacement.amounts:
                numbers = [torch.ConstantIntOp(amount).result for amount in replacement.amounts]
                amounts = torch.PrimListConstructOp(amounts.type, numbers).result
            mode_op, none = torch.ConstantStrOp(mode), torch.ConstantNoneOp()
            new_pad = torch.AtenPadOp(pad.result.type, pad.operands[0], amounts, mode_op, none)
            pad.result.replace_all_uses_with(new_pad.result)
            pad.erase()
