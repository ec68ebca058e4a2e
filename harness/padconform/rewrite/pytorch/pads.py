"""Rewrites a reflection, replicate or circular pad as other ATen ops; see docs/rewrite.md.

An `Inserter` adds FX nodes before the pad, and its `call` takes the new node's fake value first.
`value_of` returns a node's fake value, `meta["val"]`. A `Size` is an int or a proxy for one.
"""

import operator
from collections.abc import Sequence
from typing import Any

import torch
from torch import fx

from padconform.rewrite.eager_rules import conditions
from padconform.rewrite.modes import CIRCULAR, REFLECT, REPLICATE
from padconform.rewrite.outcome import PAD_KINDS
from padconform.rewrite.pytorch.amounts import negative_part
from padconform.rewrite.pytorch.nodes import Inserter, Size, aten, layer_of, value_of
from padconform.rewrite.pytorch.recognise import pad_of


def padded(inserter: Inserter, node: fx.Node) -> fx.Proxy:
    """Add the replacement of a pad, or of an STFT that is centred with one."""
    source: Any = node.args[0]
    pad = pad_of(node)
    assert pad is not None
    x, amounts = inserter.proxy(source), list(map(inserter.size, pad.amounts))
    if node.target is aten.stft.center:
        names = (declared.name for declared in aten.stft.center._schema.arguments[1:])
        options = dict(zip(names, node.args[1:], strict=False)) | node.kwargs | {"center": False}
        n_fft = options.pop("n_fft")
        signal = _padded(inserter, x, amounts, pad.mode)
        return inserter.call(value_of(node), aten.stft.center, signal, n_fft, **options)
    if (rank := value_of(x).dim()) - len(amounts) // 2 not in (1, 2):
        why = f"wrong rank for this pad: eager refuses an input of rank {rank}"
        raise PAD_KINDS[pad.mode].refusal(layer_of(node), why)
    x = inserter.converted(x, value_of(node).dtype)  # Autocast widens some pads.
    result = _padded(inserter, x, amounts, pad.mode)
    # A later `view` may need the strides of eager's pad, which also affect a conv's rounding.
    follows_input = value_of(x).device.type == "cpu" and pad.mode != CIRCULAR
    layout = torch._prims_common.suggest_memory_format(value_of(x if follows_input else node))
    shape = value_of(node).shape
    fake = torch.empty_like(value_of(node).new_empty(shape), memory_format=layout)
    if result is x or layout != torch.contiguous_format:
        return inserter.call(fake, aten.clone.default, result, memory_format=layout)
    result.node.meta["val"] = fake
    return result


def _padded(inserter: Inserter, x: fx.Proxy, amounts: Sequence[Size], mode: str) -> fx.Proxy:
    """Pad `x` by amounts in PyTorch's order. If they are all 0, the result is `x` itself."""
    sizes = inserter.sizes(x)
    for larger, smaller, message in conditions(sizes, amounts, mode=mode):
        # torch takes every dynamic size to be positive, but cannot see through a division.
        holds = larger > smaller
        # A condition that folds to True therefore gets a division, to keep its run-time check.
        inserter.require((larger - smaller + 1) // 2 > 0 if holds is True else holds, message)
    if any(isinstance(size, int) and size == 0 for size in sizes):  # Its slices would not compile.
        return _pad_empty(inserter, x, sizes, amounts)
    for pair in reversed(range(len(amounts) // 2)):
        axis, (low, high) = len(sizes) - 1 - pair, amounts[2 * pair : 2 * pair + 2]
        padder = _Axis(inserter, axis, sizes[axis], mode)
        if not (isinstance(low, int) and isinstance(high, int)) or min(low, high) < 0:
            x = padder.gathered(x, low, high)
        elif low or high:
            x = padder.bordered(x, low, high)
    return x


def _pad_empty(
    inserter: Inserter, x: fx.Proxy, sizes: list[Size], amounts: Sequence[Size]
) -> fx.Proxy:
    """Pad an empty tensor. Zeros of a computed size would decompose into a `sym_max`."""
    added = [low + high for low, high in zip(amounts[-2::-2], amounts[::-2], strict=True)]
    shape = [*sizes[: -len(added)], *map(operator.add, sizes[-len(added) :], added)]
    fixed = [size if isinstance(size, int) else 1 for size in shape]
    zeros = inserter.call(value_of(x).new_empty(fixed), aten.new_zeros.default, x, fixed)
    fake = value_of(x).new_empty(list(map(value_of, shape)))
    return inserter.call(fake, aten.expand.default, zeros, shape)


class _Axis:
    """Adds the nodes that pad one axis."""

    def __init__(self, inserter: Inserter, axis: int, size: Size, mode: str) -> None:
        self._inserter, self._axis, self._size, self._mode = inserter, axis, size, mode

    def _resized(self, x: fx.Proxy, length: Size, target: Any, *args: Any) -> fx.Proxy:
        shape = list(value_of(x).shape)
        shape[self._axis] = value_of(length)
        return self._inserter.call(value_of(x).new_empty(shape), target, *args)

    def _slice(self, x: fx.Proxy, start: Size, length: int) -> fx.Proxy:
        return self._resized(x, length, aten.slice.Tensor, x, self._axis, start, start + length)

    def _joined(self, parts: list[fx.Proxy]) -> fx.Proxy:
        length = sum(value_of(part).shape[self._axis] for part in parts)
        return self._resized(parts[0], length, aten.cat.default, parts, self._axis)

    def _indices(self, x: fx.Proxy, length: Size) -> fx.Proxy:
        fake = value_of(x).new_empty([value_of(length)], dtype=torch.int64)
        return self._inserter.call(fake, aten.arange.default, length, device=fake.device)

    def _elementwise(self, target: Any, indices: fx.Proxy, other: Any) -> fx.Proxy:
        return self._inserter.call(value_of(indices), target, indices, other)

    def _linear(self, indices: fx.Proxy, factor: Size, offset: Size) -> fx.Proxy:
        """Compute `indices * factor + offset`. A factor of -1 subtracts, and 0 gives a constant.

        torch-mlir cannot import a size minus a tensor, and it negates an integer as an f32.
        """
        scaled = self._elementwise(aten.mul.Tensor, indices, factor)
        return self._elementwise(aten.add.Tensor, scaled, offset)

    def _between(self, indices: fx.Proxy, least: fx.Proxy, most: Size, slope: int) -> fx.Proxy:
        """Compute `min(i, i * slope + most)`, where `i = max(indices, least)`."""
        raised = self._elementwise(aten.maximum.default, indices, least)
        return self._elementwise(aten.minimum.default, raised, self._linear(raised, slope, most))

    def _clamped(self, indices: fx.Proxy, most: Size) -> fx.Proxy:
        return self._between(indices, self._linear(indices, 0, 0), most, 0)

    def _source_indices(self, offsets: fx.Proxy, low: Size, high: Size) -> fx.Proxy:
        """Return the input index to read at each offset. Those of the low border are negative."""
        if self._mode == REFLECT:
            return self._between(offsets, self._linear(offsets, -1, 0), 2 * self._size - 2, -1)
        if self._mode == REPLICATE:
            return self._clamped(offsets, self._size - 1)
        cropped_size = self._size + negative_part(low) + negative_part(high)
        below = self._clamped(self._linear(offsets, -1, 0), 1)
        above = self._clamped(self._linear(offsets, 1, 1 - self._size), 1)
        wraps = self._elementwise(aten.sub.Tensor, below, above)
        return self._elementwise(aten.add.Tensor, offsets, self._linear(wraps, cropped_size, 0))

    def _select(self, x: fx.Proxy, indices: fx.Proxy) -> fx.Proxy:
        (length,) = value_of(indices).shape
        return self._resized(x, length, aten.index_select.default, x, self._axis, indices)

    def bordered(self, x: fx.Proxy, low: int, high: int) -> fx.Proxy:
        """Pad by constant amounts, gathering each border from a `cat` of both ends.

        `x` may be a slice. IREE can read a slice wrongly when it gathers from one, but never looks
        through a `cat`.
        """
        # How much of each end is joined, where each border starts in that, and which way it runs.
        head, tail, before, after, step = {
            REFLECT: (low + 1, high + 1, low, low + high, -1),
            REPLICATE: (1, 1, 0, 1, 0),
            CIRCULAR: (max(high, 1), max(low, 1), max(high, 1), 0, 1),
        }[self._mode]
        ends = self._joined([self._slice(x, 0, head), self._slice(x, self._size - tail, tail)])

        def border(start: int, length: int) -> list[fx.Proxy]:
            if not length:
                return []
            return [self._select(ends, self._linear(self._indices(x, length), step, start))]

        return self._joined([*border(before, low), x, *border(after, high)])

    def gathered(self, x: fx.Proxy, low: Size, high: Size) -> fx.Proxy:
        """Pad with one gather of the whole axis, for amounts of any sign, with no empty tensor.

        It too gathers from a `cat`. It has no `abs`, which IREE cannot compile for Vulkan.
        """
        offsets = self._elementwise(aten.sub.Tensor, self._indices(x, self._size + low + high), low)
        indices = self._source_indices(offsets, low, high)
        return self._select(self._joined([x, self._slice(x, 0, 1)]), indices)
