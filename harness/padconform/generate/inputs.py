"""Input tensors on which a misplaced or altered element cannot go unseen."""

from functools import cache
from math import prod
from typing import Final

import numpy as np

from padconform.values.dtypes import DType
from padconform.values.op import Shape
from padconform.values.tensors import Array, to_storage

#: A prime, so that the awkward values never fall into step with a row or a vector.
_AWKWARD_PERIOD: Final = 4099


def for_moving(shape: Shape, dtype: DType) -> Array:
    """For programs that only move data: the identities, then one input of awkward bits."""
    count = prod(shape)
    pool = _awkward(dtype)
    awkward = pool[:count] if count <= len(pool) else np.resize(pool, count)
    runs = [*_identities(count, dtype, dtype.spec.exact), awkward]
    return np.array(runs).reshape(len(runs), *shape)


def for_arithmetic(shape: Shape, dtype: DType, largest: int) -> Array:
    """For programs that are exact up to `largest`: the identities, then one of mixed signs."""
    count = prod(shape)
    # Two bits to spare: leaky ReLU quarters the negative ones.
    values = np.arange(count) * 7 % max(1, min(largest // 4, 251)) + 1
    if dtype is not DType.U8:
        values[1::3] *= -1
    runs = [*_identities(count, dtype, largest), to_storage(values, dtype)]
    return np.array(runs).reshape(len(runs), *shape)


def _identities(count: int, dtype: DType, base: int) -> list[Array]:
    """Each element's position, one digit per input. Digits run from 1 to `base`, never 0."""
    runs = []
    rest = np.arange(count)
    while True:
        digit = (rest if count <= base else rest % base) + 1
        runs.append(to_storage(digit * (1 - 1j) if dtype.is_complex else digit, dtype))
        if count <= base ** len(runs):
            return runs
        rest //= base


@cache
def _awkward(dtype: DType) -> Array:
    """Two special bit patterns, then a random one of full width, over and over."""
    storage = np.dtype(dtype.spec.storage)
    parts = 2 if dtype.is_complex else 1
    width = storage.itemsize // parts
    special = np.array(_special_bits(8 * width, dtype.spec.mantissa), np.uint64)
    bits = np.random.PCG64(0).random_raw(_AWKWARD_PERIOD * parts)
    chosen = np.arange(len(bits)) % 3 != 2
    bits[chosen] = np.resize(special, int(chosen.sum()))
    return bits.astype(f"u{width}").view(storage)


def _special_bits(bits: int, mantissa: int | None) -> list[int]:
    sign = 1 << bits - 1
    ones = 2 * sign - 1
    if mantissa is None:
        return [sign, sign - 1, ones, sign + 1, ones // 3, 0, 1 << bits // 2]
    fraction = (1 << mantissa) - 1
    infinity = sign - 1 - fraction
    return [
        sign,  # -0
        infinity | 1,  # a signalling NaN
        1,  # the smallest subnormal
        sign | infinity | 1 << mantissa - 1 | 0x15,  # a negative quiet NaN with a payload
        infinity - 1,  # the largest finite number
        sign | fraction,  # the largest negative subnormal
        infinity,
        0,
        sign | infinity,
    ]
