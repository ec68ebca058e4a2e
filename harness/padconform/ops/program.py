"""A case as a torch module. The oracle and the export run this same code."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from math import prod
from typing import Final

import torch
import torch.nn.functional as F
from torch import Tensor

from padconform.ops.pad import Pad
from padconform.values.case import Case
from padconform.values.dtypes import DType

Step = Callable[[Case, Tensor], Tensor]

#: A fault in the pad shows in any output channel, and each one costs a whole pass.
_OUTPUT_CHANNELS: Final = 2


def torch_dtype(dtype: DType) -> torch.dtype:
    found: torch.dtype = getattr(torch, dtype.spec.torch)
    return found


def subject(case: Case, x: Tensor) -> Tensor:
    """The op under test."""
    output: Tensor = case.op.eager(torch, x, case.entry)
    return output


def _reflect(case: Case, x: Tensor, pad: tuple[int, ...]) -> Tensor:
    padded: Tensor = Pad(pad).eager(torch, x, case.entry)
    return padded


@cache
def may_empty_an_axis(dims: int) -> bool:
    """Whether eager lets a crop empty the last axis. torch 2.13 does in 2d and 3d; 2.16 never."""
    shape = (1,) * (dims + 1)
    try:
        subject(Case(shape, Pad((-1, 0) + (0, 0) * (dims - 1))), torch.zeros(shape))
    except RuntimeError:
        return False
    return True


@lru_cache(maxsize=16)
def _weights(shape: tuple[int, ...], dtype: torch.dtype) -> Tensor:
    """Small, positive and lopsided, so that a mirrored window gives another sum.

    Cached so that the export sees the constant that an eager call made, not a traced value.
    """
    place = torch.arange(prod(shape))
    return (1 + (place + place // shape[-1]) % 3).reshape(shape).to(dtype)


def _convolve(case: Case, x: Tensor, width: int, **window: int) -> Tensor:
    weights = _weights((_OUTPUT_CHANNELS, int(x.shape[1]), *[width] * case.dims), x.dtype)
    output: Tensor = getattr(F, f"conv{case.dims}d")(x, weights, **window)
    return output


def _depthwise(_: Case, x: Tensor, window: tuple[int, int]) -> Tensor:
    channels = int(x.shape[1])
    return F.conv2d(x, _weights((channels, 1, *window), x.dtype), groups=channels)


def _pool(_: Case, x: Tensor) -> Tensor:
    # Dividing by nine would round.
    return F.avg_pool2d(x, 3, stride=1, divisor_override=1)


def _slice(case: Case, x: Tensor, part: slice) -> Tensor:
    return x[(slice(None),) * (x.dim() - case.dims) + (part,) * case.dims]


_drop_first: Final = partial(_slice, part=slice(1, None))


STEPS: Final[dict[str, Step]] = {
    "scale": lambda _, x: x * 2,
    "sub": lambda _, x: x - 1,
    "relu": lambda _, x: F.relu(x),
    "leaky": lambda _, x: F.leaky_relu(x, 0.25),
    "slice": _drop_first,
    "crop": _drop_first,
    "step": partial(_slice, part=slice(None, None, 2)),
    "flip1": lambda _, x: x.flip(-1),
    "flip2": lambda _, x: x.flip(-2),
    "flip3": lambda _, x: x.flip(-3),
    "cat": lambda _, x: torch.cat([x, x], -1),
    "catc": lambda case, x: torch.cat([x, x], -case.dims - 1),
    "sum": lambda case, x: x.sum(-case.dims - 1, keepdim=True),
    "rowsum": lambda _, x: x.sum(-1, keepdim=True),
    "transpose": lambda _, x: x.transpose(-1, -2),
    "hwc": lambda _, x: x.permute(0, 3, 1, 2),
    "view": lambda _, x: x.view(1, *x.shape),
    "upsample": lambda _, x: F.interpolate(x, scale_factor=2.0),
    "pad": lambda case, x: _reflect(case, x, (0, 1) * case.dims),
    "padrows": lambda case, x: _reflect(case, x, (0, 0, 1, 1)),
    "pool": _pool,
    "maxpool": lambda _, x: F.max_pool2d(x, 2, stride=1),
    "fanout": lambda case, x: _pool(case, x) + x[..., 2:, :-2],
    "conv": partial(_convolve, width=3),
    "strided": partial(_convolve, width=3, stride=2),
    "conv9": partial(_convolve, width=9),
    "dilated": partial(_convolve, width=3, dilation=9),
    "rowconv": partial(_depthwise, window=(1, 3)),
    "colconv": partial(_depthwise, window=(3, 1)),
}


def apply(case: Case, names: tuple[str, ...], x: Tensor) -> Tensor:
    for name in names:
        x = STEPS[name](case, x)
    return x


class CaseModule(torch.nn.Module):
    def __init__(self, case: Case) -> None:
        super().__init__()
        self.case = case

    def forward(self, x: Tensor) -> Tensor:
        case = self.case
        return apply(case, case.after, subject(case, apply(case, case.before, x)))
