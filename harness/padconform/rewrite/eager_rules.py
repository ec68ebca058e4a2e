"""The conditions under which eager PyTorch accepts the input of a pad."""

import operator
from collections.abc import Callable, Iterator, Sequence
from functools import cache, reduce
from typing import Any

import torch

from padconform.rewrite.modes import CIRCULAR, REFLECT
from padconform.rewrite.pytorch.amounts import negative_part


@cache
def may_empty_an_axis(dims: int) -> bool:
    """Return whether eager lets a crop empty the last axis (2.13: in 2d and 3d; 2.16: never)."""
    pad = getattr(torch.ops.aten, f"reflection_pad{dims}d")
    try:
        pad(torch.zeros((1,) * (dims + 1), device="cpu"), (-1, 0) + (0, 0) * (dims - 1))
    except RuntimeError:
        return False
    return True


def conditions(
    sizes: Sequence[Any],
    amounts: Sequence[Any],
    add: Callable[[Any, Any], Any] = operator.add,
    mode: str = REFLECT,
) -> Iterator[tuple[Any, Any, str]]:
    """Yield eager's conditions on an input as `(a, b, error message)`, each requiring `a > b`.

    A size or an amount is an int, or anything that `add` takes. The conditions come in eager's
    order, so that an input with two faults is refused for the same one.
    """
    dims = len(amounts) // 2
    axes = list(zip(sizes[-dims:], amounts[-2::-2], amounts[::-2], strict=True))
    if mode == CIRCULAR:
        yield from _circular_conditions(axes)
        return
    for size in sizes[1:] if len(sizes) - dims >= 2 else sizes:
        yield size, 0, "only the batch may be empty"
    for size, *ends in axes if mode == REFLECT else ():
        longest = max((end for end in ends if isinstance(end, int)), default=0)
        for amount in [longest, *(end for end in ends if not isinstance(end, int))]:
            if not isinstance(amount, int) or amount > 0:
                yield size, amount, "padding too large"
    if any(not isinstance(amount, int) or amount < 0 for amount in amounts):
        may_empty = may_empty_an_axis(min(dims, 3))
        output_sizes = [add(size, add(low, high)) for size, low, high in axes]
        for size in output_sizes:
            yield size, -1 if may_empty else 0, "output is too small"
        if may_empty:
            yield reduce(add, output_sizes), 0, "output is too small"


def _circular_conditions(axes: Sequence[tuple[Any, Any, Any]]) -> Iterator[tuple[Any, Any, str]]:
    """Yield the conditions that each border fits into its axis, once the other end is cropped.

    Eager checks only that it fits into the axis. Past the crop, it reads unwritten memory.
    """
    for size, low, high in axes:
        for amount, other in ((low, high), (high, low)):
            if not isinstance(amount, int) or amount > 0:
                yield size + 1 + negative_part(other), amount, "padding too large"
        yield size + low + high, -1, "output is too small"
