"""Wraps a lowered pad in eager PyTorch's input checks, and in the crop for negative amounts."""

from collections.abc import Callable, Sequence
from typing import Any

from torch_mlir.dialects import arith, cf

from padconform.lower.build import (
    Index,
    Value,
    add,
    as_value,
    empty,
    extract_slice,
    sizes_of,
    subtract,
)
from padconform.lower.geometry import Reflection
from padconform.rewrite.eager_rules import conditions


def reflect(build: Callable[[Reflection], Value], source: Value, pad: Sequence[Index]) -> Value:
    """Emit a pad with `build`. As in eager, a negative amount crops after the reflection."""
    dims = len(pad) // 2
    sizes = sizes_of(source)
    unpadded = [0] * (len(sizes) - dims)
    low, high = [*unpadded, *pad[-2::-2]], [*unpadded, *pad[::-2]]
    out_sizes = [
        add(size, add(before, after)) for size, before, after in zip(sizes, low, high, strict=True)
    ]
    for size, bound, message in conditions(sizes, pad, add):
        cf.AssertOp(_is_greater(size, bound), message)

    if any(isinstance(size, int) and size == 0 for size in out_sizes):
        return empty(out_sizes, source)
    padded = build(Reflection(source, [*map(_nonnegative, low)], [*map(_nonnegative, high)]))
    if all(isinstance(amount, int) and amount >= 0 for amount in pad):
        return padded
    return extract_slice(padded, [_nonnegative(subtract(0, amount)) for amount in low], out_sizes)


def _nonnegative(amount: Index) -> Index:
    return max(amount, 0) if isinstance(amount, int) else arith.maxsi(amount, as_value(0))


def refuse_rank(source: Value, result_type: Any) -> Value:
    """Emit a pad of an input whose rank eager refuses: an assertion that always fails."""
    cf.AssertOp(_is_greater(0, 0), "wrong rank for this pad")
    return empty([max(size, 0) for size in result_type.shape], source)


def _is_greater(size: Index, bound: Index) -> Value:
    return arith.cmpi(arith.CmpIPredicate.sgt, as_value(size), as_value(bound))
