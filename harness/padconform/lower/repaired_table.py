"""Builds torch-mlir's default decomposition table, with two fixes for the reflection pad."""

from collections.abc import Sequence
from typing import Any, Final

import torch
from torch_mlir.extras.fx_decomp_util import get_decomposition_table

_PADS: Final = [getattr(torch.ops.aten, f"reflection_pad{dims}d").default for dims in (1, 2, 3)]


def repaired_table() -> dict[Any, Any]:
    """Return a table for `fx.export_and_import` that differs from the default in the pads alone."""
    return {**get_decomposition_table(), **dict.fromkeys(_PADS, _reflect)}


def _reflect(source: torch.Tensor, amounts: Sequence[int]) -> torch.Tensor:
    """Gather along each padded axis, as PyTorch's decomposition does.

    The first change is that 16-bit floats are not widened, since a pad does no arithmetic.
    """
    dims = len(amounts) // 2
    if source.dim() - dims not in (1, 2):
        raise RuntimeError(f"reflection_pad{dims}d requires {dims + 1}D or {dims + 2}D input")
    for from_end in range(dims, 0, -1):
        axis = source.dim() - from_end
        low, high = amounts[2 * from_end - 2 : 2 * from_end]
        size = source.shape[axis]
        positions = torch.arange(-low, size + high, device=source.device)
        index = _subtract_from(size - 1, _subtract_from(size - 1, positions.abs()).abs())
        source = torch.ops.aten._unsafe_index(source, [*[None] * axis, index])
    return source


def _subtract_from(size: int, tensor: torch.Tensor) -> torch.Tensor:
    """Return `size - tensor`, with the tensor as the first operand of each op.

    This is the second change. torch-mlir imports a symbolic size minus a tensor as invalid IR.
    """
    return tensor * -1 + size
