"""`InstanceNormalization` and a reflecting `GridSample` as ops that torch-mlir gets right.

In `Facts`, a size is `certain` if every runtime gives it, `claimed` if ONNX infers it or the file
records it, and `doubtful` if tools may fold `Shape` to a wrong constant for it.
"""

from functools import partial
from typing import Any, Final

import numpy as np
import onnx_ir as ir

from padconform.rewrite import arithmetic
from padconform.rewrite.arithmetic import Rounding
from padconform.rewrite.onnx.facts import Facts
from padconform.rewrite.onnx.nodes import Builder

#: The first opsets that broadcast, that have `Round`, and whose mean takes axes as an input.
_BROADCASTS, _HAS_ROUND, _MEAN_TAKES_AXES = 7, 11, 18
_DEFAULT_EPSILON: Final = 1e-5


class _WideFloatOps:
    """Adds ops on floats of 32 bits, or of 64 if the replaced op's input has 64."""

    def __init__(self, builder: Builder, facts: Facts) -> None:
        self._builder, self._inference = builder, facts.certain
        x = builder.node.inputs[0]
        shapes = (self._inference.sizes(value) for value in (x, *builder.node.outputs))
        sizes, dtype = next(filter(None, shapes), None), self._inference.dtype(x)
        if sizes is None or dtype is None:
            raise builder.refuse("the file does not give the rank and the type of its input")
        if not dtype.is_floating_point():
            raise builder.refuse(f"its input is of {dtype.name.lower()}, which is no float")
        self.rank, self._dtype = len(sizes), dtype
        self.wide = dtype if dtype is ir.DataType.DOUBLE else ir.DataType.FLOAT
        self.op = partial(builder.op, dtype=self.wide.numpy())

    def operand(self, index: int) -> ir.Value:
        value = self._builder.node.inputs[index]
        assert value is not None
        return self._builder.cast(value, self._inference.dtype(value) or self._dtype, self.wide)

    def result(self, value: ir.Value) -> ir.Value:
        return self._builder.cast(value, self.wide, self._dtype)


def normalised(builder: Builder, facts: Facts) -> ir.Value:
    """Add an instance normalisation as a mean and a variance."""
    builder.require_opset(_BROADCASTS, "a dynamic size")
    floats = _WideFloatOps(builder, facts)
    axes = list(range(2, floats.rank))

    def mean(x: ir.Value) -> ir.Value:
        if builder.opset < _MEAN_TAKES_AXES:
            return builder.op("ReduceMean", x, axes=axes)
        return builder.op("ReduceMean", x, axes)

    epsilon = builder.node.attributes.get_float("epsilon", _DEFAULT_EPSILON)
    y = arithmetic.normalised(floats.op, floats.operand(0), mean, epsilon)
    # With the number of channels, and not -1, weights of another length are still refused.
    x, ones = builder.node.inputs[0], [1] * len(axes)
    assert x is not None
    channels = facts.extent(x, 1).claimed
    shape: Any = [channels, *ones]
    if channels is None:
        shape = builder.op(
            "Concat", builder.op("Gather", builder.op("Shape", x), [1]), ones, axis=0
        )
    scale, bias = (builder.op("Reshape", floats.operand(index), shape) for index in (1, 2))
    return floats.result(builder.op("Add", builder.op("Mul", y, scale), bias))


def sampled(builder: Builder, facts: Facts) -> ir.Value:
    """Add a `GridSample` whose grid has been reflected into the image."""
    node, mode = builder.node, builder.node.attributes.get_string("mode", "")
    if mode.endswith("cubic"):
        raise builder.refuse(
            "a cubic sample reflects each of its taps, and no other grid does that"
        )
    builder.require_opset(_HAS_ROUND, "its new grid")
    floats = _WideFloatOps(builder, facts)
    image, last = floats.operand(0), floats.rank - 1
    lengths = [_length(builder, facts, axis, floats.wide) for axis in range(last, 1, -1)]
    sizes = builder.op("Concat", *lengths, axis=0)
    grid = floats.operand(1)
    if (facts.certain.sizes(node.inputs[1]) or [None])[-1] != len(lengths):
        grid = builder.op("Reshape", grid, [0] * last + [len(lengths)])  # Or it would be broadcast.
    pixels = arithmetic.reflected_pixels(
        floats.op,
        grid,
        sizes,
        bool(node.attributes.get_int("align_corners", 0)),
        Rounding.BEFORE_REFLECTING if mode == "nearest" else Rounding.NEVER,
    )
    # The image may be a slice, which IREE can read wrongly in a gather. A Concat is read correctly.
    wider = builder.op("Concat", image, builder.gather(image, last, [-1]), axis=last)
    grid = arithmetic.aligned_grid(floats.op, pixels, floats.op("Add", sizes, np.eye(last - 1)[0]))
    settings: dict[str, Any] = {"align_corners": 1} | ({"mode": mode} if mode else {})
    return floats.result(builder.op("GridSample", wider, grid, domain=node.domain, **settings))


def _length(builder: Builder, facts: Facts, axis: int, dtype: ir.DataType) -> ir.Value:
    """Return the size of one axis of the image, as a list of one float."""
    image = builder.node.inputs[0]
    assert image is not None
    extent = facts.extent(image, axis)
    if extent.certain is not None:
        return builder.constant([extent.certain], dtype.numpy())
    length = builder.length(image, axis, by_counting=extent.doubtful)
    return builder.op("Reshape", builder.op("Cast", length, to=dtype), [1])
