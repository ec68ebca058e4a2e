"""Rewrites a reflect, edge or wrap `Pad` as `Gather` ops. docs/rewrite.md explains the form.

As in ONNX, a negative amount crops first, and an amount may be longer than its axis.
A size is "certain" if every runtime gives it, and "claimed" if ONNX infers or the file records it.
An axis is "doubtful" if tools may fold its `Shape` to a wrong constant.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

import numpy as np
import onnx
import onnx_ir as ir

from padconform.rewrite.modes import CIRCULAR, IN_ONNX, REFLECT, REPLICATE
from padconform.rewrite.onnx.facts import Extent, Facts, pad_facts
from padconform.rewrite.onnx.nodes import TO_THE_END, Builder, mode_of, operand

#: The first opset with arithmetic on integers.
_ADDS_INTEGERS: Final = 7
#: The first opsets with `Range` and a `Concat` that the importers take, and with such a `Slice`.
_HAS_RANGE, _SLICE_LOWERS = 11, 13
_SATURATING: Final = ("FLOAT8E4M3FN", "FLOAT8E4M3FNUZ", "FLOAT8E5M2", "FLOAT8E5M2FNUZ")

#: A constant, or an int64 scalar of the model.
Amount = int | ir.Value


def is_safe_replicate_pad(node: ir.Node, facts: Facts) -> bool:
    """Tell whether a node is a replicate pad that torch-mlir and IREE already get right."""
    if mode_of(node) != REPLICATE:
        return False
    pad = pad_facts(facts.certain, node)
    if pad.axes is None:  # It cannot be rewritten, and with constant amounts it may well compile.
        return True
    rank, padded = len(pad.sizes or pad.axes), zip(pad.axes * 2, pad.amounts, strict=True)
    return all(
        amount == 0 or (amount is not None and amount > 0 and axis % rank >= rank - 3)
        for axis, amount in padded
    )


def padded(builder: Builder, facts: Facts, has_slices: bool) -> ir.Value:
    """Add the replacement of a `Pad`. `has_slices` is whether the model has a slicing op."""
    pad, source = pad_facts(facts.certain, builder.node), builder.node.inputs[0]
    if pad.axes is None:
        unknown = "its axes are" if operand(builder.node, 3) else "the rank of its input is"
        raise builder.refuse(f"{unknown} known only at run time")
    assert source is not None
    # `Gather` takes no float of 8 bits, and nothing narrower. An f32 holds each of their values.
    narrow = pad.dtype is not None and not _can_be_gathered(pad.dtype)
    x = builder.op("Cast", source, to=ir.DataType.FLOAT) if narrow else source
    pads = operand(builder.node, 1)
    if None in pad.amounts:
        builder.require_opset(_HAS_RANGE, "an amount that is known only at run time")
        pads = builder.op("Reshape", pads, [-1]) if builder.node.domain else pads
    amounts = [
        builder.op("Gather", pads, index) if amount is None else amount
        for index, amount in enumerate(pad.amounts)
    ]
    for index, axis in enumerate(pad.axes):
        low, high = amounts[index :: len(pad.axes)]
        x = _Axis(builder, axis, facts.extent(source, axis), has_slices).padded(x, low, high)
    if narrow and pad.dtype:
        keep_infinities: dict[str, Any] = {"saturate": 0} if pad.dtype.name in _SATURATING else {}
        return builder.op("Cast", x, to=pad.dtype, **keep_infinities)
    # torch-mlir cannot give a Gather of computed indices a size that the file declares.
    return builder.op("Identity", x) if x is source or None in pad.amounts else x


def _can_be_gathered(dtype: ir.DataType) -> bool:
    allowed = onnx.defs.get_schema("Gather").inputs[0].types
    return f"tensor({dtype.name.lower()})" in allowed


class _Axis:
    """Pads one axis."""

    def __init__(self, builder: Builder, axis: int, extent: Extent, has_slices: bool) -> None:
        self._make, self._op, self._axis = builder, builder.op, axis
        self._extent, self._has_slices, self._integers = extent, has_slices, _Integers(builder)
        self._mode = mode_of(builder.node)

    def padded(self, x: ir.Value, low: Amount, high: Amount) -> ir.Value:
        """Pad `x` in the form that suits the opset and what is known of the size and amounts."""
        extent, opset = self._extent, self._make.opset
        if not (isinstance(low, int) and isinstance(high, int)):
            method = self._run_time_borders if extent.doubtful else self._run_time_axis
            return method(x, low, high)
        if not (low or high):
            return x
        size = extent.claimed if extent.doubtful else extent.certain
        cropped_size = None if size is None else size + min(low, 0) + min(high, 0)
        if cropped_size is not None and cropped_size < 1 and not extent.doubtful:
            raise self._make.refuse(f"nothing of axis {self._axis} is left to pad with")
        # In old opsets the importers take no Slice to crop with, and in older ones no Concat.
        can_use_borders = opset >= (_SLICE_LOWERS if min(low, high) < 0 else _HAS_RANGE)
        if extent.certain is not None and not can_use_borders:
            indices = np.arange(max(-low, 0), extent.certain + min(high, 0))
            indices = np.pad(indices, (max(low, 0), max(high, 0)), IN_ONNX[self._mode])
            if opset < _HAS_RANGE and not self._has_slices:
                return self._gather(x, indices)
            return self._gather(self._copy(x), indices)
        if not can_use_borders and opset >= _HAS_RANGE and not extent.doubtful:
            return self._run_time_axis(x, low, high)
        return self._borders(self._cropped(x, low, high), max(low, 0), max(high, 0), cropped_size)

    def _gather(self, x: ir.Value, indices: Any) -> ir.Value:
        return self._make.gather(x, self._axis, indices)

    def _join(self, *parts: ir.Value) -> ir.Value:
        return self._op("Concat", *parts, axis=self._axis)

    def _copy(self, x: ir.Value, needed: Any = (0,)) -> ir.Value:
        """Return `x` with the elements at the `needed` indices appended, to gather from.

        `x` may be a slice, which IREE can read wrongly in a gather. A `Concat` is read correctly.
        onnxruntime refuses an `x` that lacks those elements, as it refuses to pad one.
        """
        return self._join(x, self._gather(x, needed))

    def _cropped(self, x: ir.Value, low: int, high: int) -> ir.Value:
        start, end = max(-low, 0), min(high, 0)
        if not (start or end):
            return x
        if self._extent.certain is None and max(low, high) <= 0:  # No later gather checks the rest.
            return self._make.slice(self._copy(x, [start - end]), self._axis, start, end - 1)
        return self._make.slice(x, self._axis, start, end or TO_THE_END)

    def _borders(self, x: ir.Value, low: int, high: int, size: int | None) -> ir.Value:
        """Gather each border, and copy the input between them."""
        if not (low or high):
            return x
        builder, doubtful, widest = self._make, self._extent.doubtful, max(low, high)
        # Measure the size at run time if it is unknown, or doubtful and too small for the amounts.
        is_measured = size is None or (doubtful and size <= widest)
        wraps = self._mode == CIRCULAR
        if builder.opset >= _SLICE_LOWERS and not doubtful:
            head, tail = (high, low) if wraps else (low, high)
            ends = (
                builder.slice(x, self._axis, 0, head + 1),
                builder.slice(x, self._axis, -1 - tail),
            )
            source, last = self._join(*ends), -1
        else:
            source, last = self._copy(x, [widest if doubtful and not is_measured else 0]), -2
        # `depth` maps a distance outside the axis to how far inside the border reads.
        # `from_end` turns that into an index into `source`, counted from the high end.
        depth: Callable[[Any], Any]
        from_end: Callable[[Any], Any]
        if is_measured:
            builder.require_opset(_ADDS_INTEGERS, "a dynamic axis")
            length = builder.length(x, self._axis, by_counting=doubtful)
            # Vulkan takes no list of 64-bit constants. Clamping the size changes no index.
            excess = self._integers.positive(self._op("Sub", length, widest + 1))
            length = self._op("Cast", self._op("Sub", length, excess), to=ir.DataType.INT32)
            int32 = _Integers(builder, ir.DataType.INT32)
            depth = partial(int32.depth, self._mode, size=length)
            from_end = partial(int32.op, "Sub", last)
        else:
            inside = np.arange(min(size or widest + 1, widest + 1))
            depths = np.pad(inside, (0, widest), IN_ONNX[self._mode]) * (self._mode != REPLICATE)
            depth, from_end = np.roll(depths, int(wraps)).take, partial(np.subtract, last)

        def border(distances: Any, reads_high_end: bool) -> ir.Value:
            indices = depth(distances)
            return self._gather(source, from_end(indices) if reads_high_end else indices)

        left = [border(np.arange(low, 0, -1), wraps)] if low else []
        right = [border(np.arange(1, high + 1), not wraps)] if high else []
        return self._join(*left, x, *right)

    def _run_time_axis(self, x: ir.Value, low: Amount, high: Amount) -> ir.Value:
        """Gather the whole axis at once, which allows any sign and makes no empty tensor."""
        op, integers = self._op, self._integers
        size = self._make.length(x, self._axis, by_counting=False)
        first = integers.cropped(low)
        cropped = op("Add", first, integers.cropped(high))
        positions = op("Range", 0, op("Add", op("Add", size, low), high), 1)
        sources = integers.source(
            self._mode, positions, integers.positive(low), op("Sub", size, cropped)
        )
        indices = op("Add", sources, first)
        if self._extent.certain:
            needed = op("Reshape", cropped, [1])
        else:  # It may be an empty batch.
            needed = integers.counted(integers.is_positive(size), "Add", cropped)
        return self._gather(self._copy(x, needed), indices)

    def _run_time_borders(self, x: ir.Value, low: Amount, high: Amount) -> ir.Value:
        """Gather each border by indices that count from its own end, so that no `Shape` is used."""
        op, integers = self._op, self._integers
        nonzero = integers.is_positive(op("Add", integers.absolute(low), integers.absolute(high)))
        end = op("Where", op("Greater", 0, high), high, TO_THE_END)
        bounds = (op("Reshape", bound, [1]) for bound in (integers.cropped(low), end))
        x = op("Slice", x, *bounds, [self._axis])
        low, high = integers.positive(low), integers.positive(high)
        source = self._copy(x, integers.counted(nonzero, "Add", 0))
        # Only the values of the indices follow from this count, so static amounts stay static.
        size = self._make.length(x, self._axis, by_counting=True)
        before = integers.depth(self._mode, integers.counted(low, "Sub", low), size)
        after = integers.depth(self._mode, integers.counted(high, "Add", 1), size)
        if self._mode == CIRCULAR:
            # `source` ends in an appended element, so index -2 is the last element of `x`.
            before = op("Sub", -2, before)
        else:
            after = op("Sub", -2, after)
        return self._join(self._gather(source, before), x, self._gather(source, after))


class _Integers:
    """Arithmetic on integers, in the few ops that are exact in every opset and on Vulkan.

    The importers take no `Less` or `Mod` before opset 13, and their `Neg` goes through f32. IREE
    cannot compile an `Abs` or a `Div` of 64 bits for Vulkan.
    """

    def __init__(self, builder: Builder, dtype: ir.DataType = ir.DataType.INT64) -> None:
        self._make, self._dtype = builder, dtype
        self.op = partial(builder.op, dtype=dtype.numpy())

    def is_positive(self, numbers: Amount) -> ir.Value:
        """Return 1 for each number above 0, and 0 for any other."""
        op, zero = self.op, self._make.constant(0, np.float32)
        above = op("Greater", op("Cast", numbers, to=ir.DataType.FLOAT), zero)
        return op("Cast", above, to=self._dtype)

    def positive(self, numbers: Amount) -> ir.Value:
        """Return `max(numbers, 0)`."""
        return self.op("Mul", numbers, self.is_positive(numbers))

    def cropped(self, amount: Amount) -> ir.Value:
        """Return how many elements an amount crops: `max(-amount, 0)`."""
        return self.positive(self.op("Sub", 0, amount))

    def absolute(self, numbers: Amount) -> ir.Value:
        if self._dtype is ir.DataType.INT32:
            return self.op("Abs", numbers)
        positive = self.positive(numbers)
        return self.op("Sub", self.op("Add", positive, positive), numbers)

    def counted(self, length: ir.Value, operation: str, start: Amount) -> ir.Value:
        """Count up or down from `start`. onnxruntime would take a bare `Range` for a slice."""
        return self.op(operation, start, self.op("Range", 0, length, 1))

    def depth(self, mode: str, distances: Any, size: ir.Value) -> ir.Value:
        """Return how far inside the axis a border reads, at each distance outside it.

        A circular border counts from the opposite end.
        """
        if mode == CIRCULAR:
            return self.remainder(self.op("Sub", distances, 1), size)
        return (
            self.reflected_index(distances, size)
            if mode == REFLECT
            else self.op("Mul", distances, 0)
        )

    def source(self, mode: str, positions: ir.Value, low: ir.Value, size: ir.Value) -> ir.Value:
        """Return the input index that each position of a padded axis reads."""
        op = self.op
        if mode == CIRCULAR:
            start = op("Sub", size, self.remainder(low, size))
            return self.remainder(op("Add", positions, start), size)
        offsets = op("Sub", positions, low)
        if mode == REFLECT:
            return self.reflected_index(self.absolute(offsets), size)
        return op(
            "Sub", self.positive(offsets), self.positive(op("Sub", op("Add", offsets, 1), size))
        )

    def reflected_index(self, distances: Any, size: ir.Value) -> ir.Value:
        """Return the index at each distance from one end of an axis, reflecting at each end."""
        op = self.op
        last = op("Sub", size, 1)
        period = op("Add", self.positive(op("Sub", op("Add", last, last), 1)), 1)
        return op("Sub", last, self.absolute(op("Sub", self.remainder(distances, period), last)))

    def remainder(self, distances: Any, period: ir.Value) -> ir.Value:
        op = self.op
        narrow = (op("Cast", number, to=ir.DataType.INT32) for number in (distances, period))
        periods = op("Cast", op("Div", *narrow), to=self._dtype)
        # An axis may be too long for 32 bits, but then no distance reaches the period.
        periods = op("Mul", self.is_positive(op("Sub", op("Add", distances, 1), period)), periods)
        return op("Sub", distances, op("Mul", periods, period))
