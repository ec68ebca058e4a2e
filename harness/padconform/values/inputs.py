"""Builds input tensors that expose any misplaced or altered element of the output."""

from dataclasses import dataclass
from functools import cache
from math import prod
from typing import Final

import numpy as np

from padconform.values.dtypes import DType
from padconform.values.op import Shape
from padconform.values.tensors import PIECE, Array, lanes, numbers, to_storage

#: A prime, so that the repeating edge-case values never line up with a row or a vector.
_EDGE_CASE_PERIOD: Final = 4099


#: The position reported for an output element that matches no input element.
NOWHERE: Final = -1


@dataclass(frozen=True, slots=True)
class Inputs:
    """The inputs for one shape: tensors that encode positions, then one of edge-case values.

    Input `i` holds digit `i` of each element's flat position, plus 1 so that no value is 0. A
    narrow dtype has a small `base`, and so needs more inputs. The last input holds edge-case bit
    patterns, or small values of mixed sign if the program does arithmetic.
    """

    shape: Shape
    dtype: DType
    #: The largest input value that keeps the program's arithmetic exact; None if it does none.
    largest: int | None = None

    @property
    def base(self) -> int:
        """The radix: `largest`, or the number up to which the dtype holds every integer."""
        return self.largest or self.dtype.spec.exact

    def __len__(self) -> int:
        digits = 1
        while prod(self.shape) > self.base**digits:
            digits += 1
        return digits + 1

    def make(self, input_index: int) -> Array:
        flat = np.empty(prod(self.shape), self.dtype.spec.storage)
        for start in range(0, len(flat), PIECE):
            stop = min(start + PIECE, len(flat))
            flat[start:stop] = self._values_at(input_index, np.arange(start, stop))
        return flat.reshape(self.shape)

    def stacked(self) -> Array:
        return np.array([self.make(input_index) for input_index in range(len(self))])

    def positions(self, values: Array) -> Array:
        """Return the input position that each column of `values` came from, or `NOWHERE`.

        A column holds one element's value in every input. Their raw bits (`lanes`) must match.
        """
        count, decoded = prod(self.shape), np.zeros(values.shape[1], np.int64)
        with np.errstate(all="ignore"):
            for digit_index, row in enumerate(values[:-1]):
                digit = np.nan_to_num(numbers(row, self.dtype).real.astype(np.float64))
                decoded += (
                    digit.clip(1, min(self.base, count)).astype(np.int64) - 1
                ) * self.base**digit_index
        exact = decoded < count
        for input_index, row in enumerate(values):
            exact &= (lanes(self._values_at(input_index, decoded)) == lanes(row)).all(axis=-1)
        return np.where(exact, decoded, NOWHERE)

    def _values_at(self, input_index: int, positions: Array) -> Array:
        if input_index < len(self) - 1:
            digit = positions // self.base**input_index % self.base + 1
            return to_storage(digit * (1 - 1j) if self.dtype.is_complex else digit, self.dtype)
        if self.largest is None:
            return np.asarray(_edge_case_values(self.dtype)[positions % _EDGE_CASE_PERIOD])
        # Scatter the magnitudes with two primes, and negate every third value. Leave two bits
        # spare, because leaky ReLU divides the negative values by 4.
        values = positions * 7 % max(1, min(self.largest // 4, 251)) + 1
        if self.dtype is not DType.U8:
            values[positions % 3 == 1] *= -1
        return to_storage(values, self.dtype)


@cache
def _edge_case_values(dtype: DType) -> Array:
    """Return one period of values: every third has all its bits random, the rest are special."""
    storage = np.dtype(dtype.spec.storage)
    components = 2 if dtype.is_complex else 1
    width = storage.itemsize // components
    special = np.array(_special_bits(8 * width, dtype.spec.mantissa), np.uint64)
    bits = np.random.PCG64(0).random_raw(_EDGE_CASE_PERIOD * components)
    is_special = np.arange(len(bits)) % 3 != 2
    bits[is_special] = np.resize(special, int(is_special.sum()))
    return bits.astype(f"u{width}").view(storage)


def _special_bits(bits: int, mantissa: int | None) -> list[int]:
    sign = 1 << bits - 1
    ones = 2 * sign - 1
    if mantissa is None:
        # Signed min and max, -1, min + 1, alternating bits, 0, and the upper half's lowest bit.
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
