"""Instance normalisation and a reflecting `grid_sample` as ops that torch-mlir gets right."""

from typing import Any, Final

import torch
from torch import fx

from padconform.rewrite import arithmetic
from padconform.rewrite.arithmetic import Rounding
from padconform.rewrite.outcome import RewriteKind
from padconform.rewrite.pytorch.nodes import Inserter, argument, aten, layer_of, value_of

_OPS: Final = {
    "Abs": aten.abs.default,
    "Add": aten.add.Tensor,
    "Div": aten.div.Tensor,
    "Floor": aten.floor.default,
    "Greater": aten.gt.Scalar,
    "Min": aten.minimum.default,
    "Mul": aten.mul.Tensor,
    "Round": aten.round.default,
    "Sqrt": aten.sqrt.default,
    "Sub": aten.sub.Tensor,
    "Where": aten.where.ScalarOther,
}
#: ATen's codes for two of a sampler's interpolation modes, and for its padding with zeros.
_NEAREST, _BICUBIC, _ZEROS = 1, 2, 0


class _WideFloatOps:
    """Adds ops on floats of 32 bits, or of 64 if the replaced op's result has 64."""

    def __init__(self, inserter: Inserter, node: fx.Node) -> None:
        self._inserter, self._node = inserter, node
        self._wide = torch.promote_types(value_of(node).dtype, torch.float32)

    def operand(self, name: str) -> fx.Proxy:
        return self._inserter.converted(
            self._inserter.proxy(argument(self._node, name)), self._wide
        )

    def result(self, value: fx.Proxy) -> fx.Proxy:
        """Give the result the type and the strides that eager gives it for both ops."""
        value = self._inserter.converted(value, value_of(self._node).dtype)
        return self._inserter.run(aten.clone.default, value, memory_format=torch.contiguous_format)

    def op(self, name: str, *operands: Any) -> fx.Proxy:
        """Add an op, with its numbers as floats: torch-mlir crashes when it folds `floats > 1`."""
        return self._inserter.run(
            _OPS[name],
            *(float(operand) if isinstance(operand, int) else operand for operand in operands),
        )


def normalised(inserter: Inserter, node: fx.Node) -> fx.Proxy:
    """Add an instance normalisation as a mean and a variance."""
    floats = _WideFloatOps(inserter, node)
    op, x, epsilon = floats.op, floats.operand("input"), argument(node, "eps")
    axes = list(range(2, value_of(x).dim()))

    def per_channel(name: str) -> fx.Proxy:
        values = floats.operand(name)
        for _ in axes:
            values = inserter.run(aten.unsqueeze.default, values, -1)
        return values

    if argument(node, "use_input_stats"):
        y = arithmetic.normalised(
            op, x, lambda x: inserter.run(aten.mean.dim, x, axes, True), epsilon
        )
    else:
        deviation = op("Sqrt", op("Add", per_channel("running_var"), epsilon))
        y = op("Div", op("Sub", x, per_channel("running_mean")), deviation)
    for name, operation in (("weight", "Mul"), ("bias", "Add")):
        if argument(node, name) is not None:
            y = op(operation, y, per_channel(name))
    return floats.result(y)


def sampled(inserter: Inserter, node: fx.Node) -> fx.Proxy:
    """Add a `grid_sample` whose grid has been reflected into the image."""
    if (mode := argument(node, "interpolation_mode")) == _BICUBIC:
        why = "a bicubic sample reflects each of its taps, and no other grid does that"
        raise RewriteKind.GRID_SAMPLE.refusal(layer_of(node), why)
    floats = _WideFloatOps(inserter, node)
    image, grid = floats.operand("input"), floats.operand("grid")
    width, *others = reversed(inserter.sizes(image)[2:])
    fake = value_of(grid).new_empty([1])
    one = inserter.call(fake, aten.ones.default, [1], dtype=fake.dtype, device=fake.device)

    def vector(*sizes: Any) -> fx.Proxy:
        return inserter.run(aten.cat.default, [floats.op("Mul", one, size) for size in sizes])

    rounding = Rounding.AFTER_REFLECTING if mode == _NEAREST else Rounding.NEVER
    pixels = arithmetic.reflected_pixels(
        floats.op, grid, vector(width, *others), argument(node, "align_corners"), rounding
    )
    # The image may be a slice, which IREE can read wrongly in a gather. A `cat` is read correctly.
    edge = inserter.run(aten.slice.Tensor, image, -1, width - 1, width)
    wider = inserter.run(aten.cat.default, [image, edge], -1)
    grid = arithmetic.aligned_grid(floats.op, pixels, vector(width + 1, *others))
    return floats.result(inserter.run(aten.grid_sampler.default, wider, grid, mode, _ZEROS, True))
