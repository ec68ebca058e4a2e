"""The formulas for `grid_sample` and instance norm that the PyTorch and ONNX rewrites share."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

T = TypeVar("T")
#: Adds an op by its ONNX name. The first operand is a tensor, and others may be plain numbers.
Elementwise = Callable[..., Any]


class Rounding(Enum):
    """When a sampler rounds a coordinate to a pixel. It matters halfway between two pixels."""

    NEVER = auto()
    BEFORE_REFLECTING = auto()
    AFTER_REFLECTING = auto()


def reflected_pixels(
    op: Elementwise, grid: T, sizes: T, align_corners: bool, rounding: Rounding
) -> T:
    """Turn a grid into pixel coordinates, reflected into an image of these sizes.

    The steps are those of PyTorch's and onnxruntime's kernels, so that they round alike.
    """
    last = op("Sub", sizes, 1)
    span, margin = (last, 0) if align_corners else (sizes, 0.5)
    pixels = op("Sub", op("Mul", op("Add", grid, 1), op("Mul", span, 0.5)), margin)
    if rounding is Rounding.BEFORE_REFLECTING:
        pixels = op("Round", pixels)
    distance, period = op("Abs", op("Add", pixels, margin)), _at_least(op, op("Mul", span, 2), 1)
    phase = op("Sub", distance, op("Mul", op("Floor", op("Div", distance, period)), period))
    pixels = op("Sub", op("Min", phase, op("Sub", period, phase)), margin)
    inside: T = op("Min", _at_least(op, pixels, 0), last)
    return op("Round", inside) if rounding is Rounding.AFTER_REFLECTING else inside


def aligned_grid(op: Elementwise, pixels: T, sizes: T) -> T:
    """Turn pixel coordinates into a grid for `align_corners=True`.

    That is the one setting in which torch-mlir is right up to the edge of the image.
    """
    grid: T = op("Sub", op("Div", op("Mul", pixels, 2), _at_least(op, op("Sub", sizes, 1), 1)), 1)
    return _at_least(op, grid, -1)


def _at_least(op: Elementwise, values: T, minimum: float) -> T:
    """Clamp values from below. A NaN becomes `minimum` too, as it does in PyTorch's sampler."""
    raised: T = op("Where", op("Greater", values, minimum), values, minimum)
    return raised


def normalised(op: Elementwise, x: T, mean: Callable[[T], T], epsilon: float) -> T:
    """Give each instance a mean of 0 and a variance of 1."""
    centred = op("Sub", x, mean(x))
    variance = mean(op("Mul", centred, centred))
    result: T = op("Div", centred, op("Sqrt", op("Add", variance, epsilon)))
    return result
