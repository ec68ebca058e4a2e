"""A reflection pad as other ATen ops. docs/rewrite.md says why these."""

import operator
from collections.abc import Sequence
from typing import Any

import torch
from torch import fx

from padconform.rewrite.eager_rules import conditions
from padconform.rewrite.outcome import RewriteKind
from padconform.rewrite.pytorch.nodes import Inserter, Size, aten, layer_of, value_of
from padconform.rewrite.pytorch.recognise import amounts_of


def padded(make: Inserter, node: fx.Node) -> fx.Proxy:
    """Add the new form of a pad, or of an STFT that is centred with one."""
    source: Any = node.args[0]
    x, amounts = make.proxy(source), list(map(make.size, amounts_of(node)))
    if node.target is aten.stft.center:
        names = (declared.name for declared in aten.stft.center._schema.arguments[1:])
        options = dict(zip(names, node.args[1:], strict=False)) | node.kwargs | {"center": False}
        n_fft = options.pop("n_fft")
        signal = _reflected(make, x, amounts)
        return make.call(value_of(node), aten.stft.center, signal, n_fft, **options)
    if (rank := value_of(x).dim()) - len(amounts) // 2 not in (1, 2):
        why = f"wrong rank for this pad: eager refuses an input of rank {rank}"
        raise RewriteKind.PAD.refusal(layer_of(node), why)
    x = make.converted(x, value_of(node).dtype)  # Autocast widens some pads.
    result = _reflected(make, x, amounts)
    # A later `view` may need the strides of eager's pad, and a convolution rounds by them.
    on_cpu = value_of(x).device.type == "cpu"
    layout = torch._prims_common.suggest_memory_format(value_of(x if on_cpu else node))
    shape = value_of(node).shape
    fake = torch.empty_like(value_of(node).new_empty(shape), memory_format=layout)
    if result is x or layout != torch.contiguous_format:
        return make.call(fake, aten.clone.default, result, memory_format=layout)
    result.node.meta["val"] = fake
    return result


def _reflected(make: Inserter, x: fx.Proxy, amounts: Sequence[Size]) -> fx.Proxy:
    """Pad `x` by amounts in PyTorch's order. If they are all 0, the result is `x` itself."""
    sizes = make.sizes(x)
    for larger, smaller, message in conditions(sizes, amounts):
        # torch takes every dynamic size to be positive, but cannot see through a division.
        holds = larger > smaller
        make.require((larger - smaller + 1) // 2 > 0 if holds is True else holds, message)
    if any(isinstance(size, int) and size == 0 for size in sizes):  # Its slices would not compile.
        return _pad_empty(make, x, sizes, amounts)
    for pair in reversed(range(len(amounts) // 2)):
        axis, (low, high) = len(sizes) - 1 - pair, amounts[2 * pair : 2 * pair + 2]
        along = _Axis(make, axis, sizes[axis])
        if not (isinstance(low, int) and isinstance(high, int)) or min(low, high) < 0:
            x = along.gathered(x, low, high)
        elif low or high:
            x = along.bordered(x, low, high)
    return x


def _pad_empty(make: Inserter, x: fx.Proxy, sizes: list[Size], amounts: Sequence[Size]) -> fx.Proxy:
    """Pad an empty tensor. Zeros of a computed size would decompose into a `sym_max`."""
    added = [low + high for low, high in zip(amounts[-2::-2], amounts[::-2], strict=True)]
    shape = [*sizes[: -len(added)], *map(operator.add, sizes[-len(added) :], added)]
    fixed = [size if isinstance(size, int) else 1 for size in shape]
    zeros = make.call(value_of(x).new_empty(fixed), aten.new_zeros.default, x, fixed)
    fake = value_of(x).new_empty(list(map(value_of, shape)))
    return make.call(fake, aten.expand.default, zeros, shape)


class _Axis:
    def __init__(self, make: Inserter, axis: int, size: Size) -> None:
        self._make, self._axis, self._size = make, axis, size

    def _resized(self, x: fx.Proxy, length: Size, target: Any, *args: Any) -> fx.Proxy:
        shape = list(value_of(x).shape)
        shape[self._axis] = value_of(length)
        return self._make.call(value_of(x).new_empty(shape), target, *args)

    def _slice(self, x: fx.Proxy, start: Size, length: int) -> fx.Proxy:
        return self._resized(x, length, aten.slice.Tensor, x, self._axis, start, start + length)

    def _joined(self, parts: list[fx.Proxy]) -> fx.Proxy:
        length = sum(value_of(part).shape[self._axis] for part in parts)
        return self._resized(parts[0], length, aten.cat.default, parts, self._axis)

    def _indices(self, x: fx.Proxy, length: Size) -> fx.Proxy:
        fake = value_of(x).new_empty([value_of(length)], dtype=torch.int64)
        return self._make.call(fake, aten.arange.default, length, device=fake.device)

    def _elementwise(self, target: Any, indices: fx.Proxy, other: Any) -> fx.Proxy:
        return self._make.call(value_of(indices), target, indices, other)

    def _from(self, number: Size, indices: fx.Proxy) -> fx.Proxy:
        """Compute `number - indices` as a multiplication by -1 and an addition.

        torch-mlir cannot import a size minus a tensor, and it negates an integer as an f32.
        """
        return self._elementwise(
            aten.add.Tensor, self._elementwise(aten.mul.Tensor, indices, -1), number
        )

    def _select(self, x: fx.Proxy, indices: fx.Proxy) -> fx.Proxy:
        (length,) = value_of(indices).shape
        return self._resized(x, length, aten.index_select.default, x, self._axis, indices)

    def bordered(self, x: fx.Proxy, low: int, high: int) -> fx.Proxy:
        """Pad by constant amounts, gathering each border from a `cat` of both ends.

        `x` may be a slice. IREE can read a slice wrongly when it gathers from one, but never looks
        through a `cat`.
        """
        first, last = self._slice(x, 0, low + 1), self._slice(x, self._size - (high + 1), high + 1)
        ends = self._joined([first, last])

        def backwards(start: int, length: int) -> list[fx.Proxy]:
            return (
                [self._select(ends, self._from(start, self._indices(x, length)))] if length else []
            )

        return self._joined([*backwards(low, low), x, *backwards(low + high, high)])

    def gathered(self, x: fx.Proxy, low: Size, high: Size) -> fx.Proxy:
        """Pad with one gather of the whole axis, for amounts of any sign, with no empty tensor.

        It too gathers from a `cat`. It has no `abs`, which IREE cannot compile for Vulkan.
        """
        indices = self._elementwise(aten.sub.Tensor, self._indices(x, self._size + low + high), low)
        indices = self._elementwise(aten.maximum.default, indices, self._from(0, indices))
        indices = self._elementwise(
            aten.minimum.default, indices, self._from(2 * self._size - 2, indices)
        )
        return self._select(self._joined([x, self._slice(x, 0, 1)]), indices)
