"""Input tensors on which a misplaced or altered element cannot go unseen."""

from dataclasses import dataclass
from functools import cache
from math import prod
from typing import Final

import numpy as np

from padconform.values.dtypes import DType
from padconform.values.op import Shape
from padconform.values.tensors import PIECE, Array, lanes, numbers, to_storage

#: A prime, so that the awkward values never fall into step with a row or a vector.
_AWKWARD_PERIOD: Final = 4099


#: The source of an element that holds no input element.
NOWHERE: Final = -1


@dataclass(frozen=True, slots=True)
class Inputs:
    """The inputs of one check: the identities, then one of awkward values.

    Together the identities spell each element's position, one digit per input. Digits run from 1
    to `base`, so none is 0.
    """

    shape: Shape
    dtype: DType
    #: For a program that computes, the largest value on which it is exact. None if it only moves.
    largest: int | None = None

    @property
    def base(self) -> int:
        return self.largest or self.dtype.spec.exact

    def __len__(self) -> int:
        digits = 1
        while prod(self.shape) > self.base**digits:
            digits += 1
        return digits + 1

    def make(self, number: int) -> Array:
        flat = np.empty(prod(self.shape), self.dtype.spec.storage)
        for start in range(0, len(flat), PIECE):
            stop = min(start + PIECE, len(flat))
            flat[start:stop] = self._values_at(number, np.arange(start, stop))
        return flat.reshape(self.shape)

    def stacked(self) -> Array:
        return np.array([self.make(number) for number in range(len(self))])

    def positions(self, values: Array) -> Array:
        """Return the input position that each column of `values` came from, or `NOWHERE`.

        A column holds one element's value in every input.
        """
        count, found = prod(self.shape), np.zeros(values.shape[1], np.int64)
        with np.errstate(all="ignore"):
            for place, row in enumerate(values[:-1]):
                digit = np.nan_to_num(numbers(row, self.dtype).real.astype(np.float64))
                found += (
                    digit.clip(1, min(self.base, count)).astype(np.int64) - 1
                ) * self.base**place
        exact = found < count
        for number, row in enumerate(values):
            exact &= (lanes(self._values_at(number, found)) == lanes(row)).all(axis=-1)
        return np.where(exact, found, NOWHERE)

    def _values_at(self, number: int, positions: Array) -> Array:
        if number < len(self) - 1:
            digit = positions // self.base**number % self.base + 1
            return to_storage(digit * (1 - 1j) if self.dtype.is_complex else digit, self.dtype)
        if self.largest is None:
            return np.asarray(_awkward_values(self.dtype)[positions % _AWKWARD_PERIOD])
        # Mixed signs, with two bits to spare: leaky ReLU quarters the negative ones.
        values = positions * 7 % max(1, min(self.largest // 4, 251)) + 1
        if self.dtype is not DType.U8:
            values[positions % 3 == 1] *= -1
        return to_storage(values, self.dtype)


@cache
def _awkward_values(dtype: DType) -> Array:
    """Return one period of awkward values: two special bit patterns, then a random one, and so on.

    The random ones have the full width.
    """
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
