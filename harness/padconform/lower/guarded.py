"""What surrounds every strategy that padconform builds: eager's guards, and the crop."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from torch_mlir.dialects import arith, cf

from padconform.lower.build import Index, Value, add, as_value, empty, extract_slice, sizes_of
from padconform.lower.geometry import Reflection
from padconform.ops.program import may_empty_an_axis


def reflect(build: Callable[[Reflection], Value], source: Value, pad: Sequence[int]) -> Value:
    """Emit a pad of any sign. As in eager, a negative amount crops the reflected whole."""
    dims = len(pad) // 2
    sizes = sizes_of(source)
    unpadded = [0] * (len(sizes) - dims)
    low, high = [*unpadded, *pad[-2::-2]], [*unpadded, *pad[::-2]]
    final = [add(size, a + b) for size, a, b in zip(sizes, low, high, strict=True)]

    # In eager's order, so that an input with two faults is refused for the same one.
    for size in sizes[1:] if len(unpadded) >= 2 else sizes:
        cf.AssertOp(_above(size, 0), "only the batch may be empty")
    for size, before, after in zip(sizes, low, high, strict=True):
        if max(before, after) > 0:
            cf.AssertOp(_above(size, max(before, after)), "padding too large")
    if min(pad) < 0:
        something_left = reduce(arith.ori, (_above(size, 0) for size in final[-dims:]))
        too_short = -1 if may_empty_an_axis(dims) else 0
        long_enough = (_above(size, too_short) for size in final[-dims:])
        cf.AssertOp(reduce(arith.andi, long_enough, something_left), "output is too small")

    if any(isinstance(size, int) and size == 0 for size in final):
        return empty(final, source)
    padded = build(Reflection(source, [max(a, 0) for a in low], [max(b, 0) for b in high]))
    return extract_slice(padded, [max(-a, 0) for a in low], final) if min(pad) < 0 else padded


def refuse_rank(source: Value, result_type: Any) -> Value:
    """Emit a pad of an input whose rank eager refuses: an assertion that always fails."""
    cf.AssertOp(_above(0, 0), "wrong rank for this pad")
    return empty([max(size, 0) for size in result_type.shape], source)


def _above(size: Index, bound: int) -> Value:
    return arith.cmpi(arith.CmpIPredicate.sgt, as_value(size), as_value(bound))
