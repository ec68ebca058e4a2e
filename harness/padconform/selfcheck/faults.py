"""Simulates plausible miscompiles in numpy, to measure whether a suite's inputs catch them.

A case is a test program. A check holds its inputs of one shape, with eager PyTorch's outputs.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np

from padconform.judge.checks import judge
from padconform.values.case import Case
from padconform.values.dtypes import DType
from padconform.values.tensors import Array, Check, Output, lanes
from padconform.values.verdict import Diagnosis, Verdict

# The widths, in elements, of a simulated vector and tile.
_VECTOR: Final = 8
_TILE: Final = 64


class PadExample:
    """One input `x` of a 2d pad and its correct output `right`, for a fault to corrupt.

    `rows` and `columns` hold the input index that each output row and column reads.
    """

    def __init__(self, case: Case, source: Array, right: Array) -> None:
        self.dtype, self.x, self.right = case.dtype, source, right
        self.left_pad, self.right_pad, self.top_pad, self.bottom_pad = case.op.margins
        self.height, self.width = source.shape[-2:]
        self.rows = self.reflect(self.height, self.top_pad, self.bottom_pad)
        self.columns = self.reflect(self.width, self.left_pad, self.right_pad)

    @staticmethod
    def reflect(size: int, low: int, high: int, mode: str = "reflect") -> Array:
        padded: Array = np.pad(np.arange(size), (low, high), mode=mode)  # type: ignore[call-overload]
        return padded

    def read(self, rows: Array | None = None, columns: Array | None = None) -> Array:
        rows = self.rows if rows is None else rows
        return self.x[..., rows[:, None], self.columns if columns is None else columns]

    def in_mode(self, mode: str) -> Array:
        return self.read(
            self.reflect(self.height, self.top_pad, self.bottom_pad, mode),
            self.reflect(self.width, self.left_pad, self.right_pad, mode),
        )

    def patched(self, where: tuple[object, ...], value: object) -> Array:
        output = self.right.copy()
        output[where] = value  # type: ignore[index]
        return output

    def reversing(self, *where: slice, axes: int | tuple[int, ...]) -> Array:
        index = (_ALL,) * (self.right.ndim - len(where)) + where
        return self.patched(index, np.flip(self.right[index], axes))


def _bit_fault(dtype: DType, change: Callable[[Array], Array]) -> Callable[[PadExample], Array]:
    """Return a fault that applies `change` to the output's bit patterns, if it has this dtype."""

    def spoil(padded: PadExample) -> Array:
        if padded.dtype is not dtype:
            return padded.right
        bits = lanes(padded.right)
        return change(bits).astype(bits.dtype).view(padded.right.dtype)[..., 0]

    return spoil


def _last_batch_only(padded: PadExample) -> Array:
    batched = padded.x.ndim == 4
    return padded.patched((slice(-1),), 0) if batched else padded.right


def _swapped_256_apart(padded: PadExample) -> Array:
    if padded.x.itemsize != 1 or padded.x.size <= 256:
        return padded.right
    padded.x = padded.x.copy()
    flat = padded.x.reshape(-1)
    flat[[0, 256]] = flat[[256, 0]]
    return padded.read()


def _right_border_shifted(padded: PadExample) -> Array:
    beyond = np.arange(len(padded.columns)) >= padded.left_pad + padded.width
    return padded.read(
        columns=np.where(
            beyond & (padded.columns.min(where=beyond, initial=1) > 0),
            padded.columns - 1,
            padded.columns,
        )
    )


def _left_border_filled(padded: PadExample) -> Array:
    wide = padded.left_pad > 2  # In a narrower border, the result would look like a shift.
    left = np.arange(len(padded.columns)) < padded.left_pad
    return padded.read(columns=np.where(left & wide, padded.columns[0], padded.columns))


def _second_tile_restarts(padded: PadExample) -> Array:
    body = np.arange(len(padded.columns)) - padded.left_pad
    return padded.read(
        columns=np.where((body >= _TILE) & (body < padded.width), body - _TILE, padded.columns)
    )


def _top_border_packed(padded: PadExample) -> Array:
    """Read the top border as one contiguous block, ignoring the strides between planes."""
    extents = (*padded.x.shape[:-2], padded.top_pad, padded.width)
    block = padded.x.reshape(-1)[padded.width :][: np.prod(extents)].reshape(extents)
    interior = slice(padded.left_pad, padded.left_pad + padded.width)
    return padded.patched((..., slice(padded.top_pad), interior), block[..., ::-1, :])


def _first_plane(padded: PadExample, axis: int) -> Array:
    if padded.x.ndim < -axis:
        return padded.right
    return np.broadcast_to(padded.right.take([0], axis), padded.right.shape)


@dataclass(frozen=True)
class Mutant:
    """A simulated miscompile. `spoil` returns the output that it would give."""

    name: str
    #: The diagnosis that padconform should give it; None if no named kind fits.
    diagnosis: Diagnosis | None
    spoil: Callable[[PadExample], Array]


_ALL: Final = slice(None)
_D: Final = Diagnosis
FAULTS: Final = (
    Mutant(
        "edge repeated throughout the border",
        _D.EDGE_REPEATED,
        lambda padded: padded.in_mode("edge"),
    ),
    Mutant(
        "mirror includes the edge", _D.EDGE_REPEATED, lambda padded: padded.in_mode("symmetric")
    ),
    Mutant(
        "left border unreversed",
        _D.NOT_REVERSED,
        lambda padded: padded.reversing(slice(padded.left_pad), axes=-1),
    ),
    Mutant(
        "bottom border unreversed",
        _D.NOT_REVERSED,
        lambda padded: padded.reversing(slice(padded.top_pad + padded.height, None), _ALL, axes=-2),
    ),
    Mutant(
        "one corner unreversed",
        _D.NOT_REVERSED,
        lambda padded: padded.reversing(
            slice(padded.top_pad), slice(padded.left_pad), axes=(-2, -1)
        ),
    ),
    Mutant(
        "sides swapped",
        None,
        lambda padded: padded.read(
            columns=padded.reflect(padded.width, padded.right_pad, padded.left_pad)
        ),
    ),
    Mutant("left border filled with its first element", _D.FILLED, _left_border_filled),
    Mutant("wraps round", None, lambda padded: padded.in_mode("wrap")),
    Mutant("right border read one too far in", _D.SHIFTED, _right_border_shifted),
    Mutant("second tile starts at column 0", _D.SHIFTED, _second_tile_restarts),
    Mutant("every batch reads the first", _D.WRONG_PLANE, lambda padded: _first_plane(padded, -4)),
    Mutant(
        "every channel reads the first", _D.WRONG_PLANE, lambda padded: _first_plane(padded, -3)
    ),
    Mutant("top border read as if contiguous", _D.PACKED, _top_border_packed),
    Mutant("last batch only", _D.NOT_FROM_INPUT, _last_batch_only),
    Mutant(
        "vector tail only",
        _D.NOT_FROM_INPUT,
        lambda padded: padded.patched(
            (..., slice(len(padded.columns) // _VECTOR * _VECTOR or padded.right.size, None)), 0
        ),
    ),
    Mutant(
        "one element never written",
        _D.NOT_FROM_INPUT,
        lambda padded: padded.patched((-1,) * padded.x.ndim, 0),
    ),
    Mutant(
        "one row read from outside the input",
        _D.NOT_FROM_INPUT,
        lambda padded: padded.patched(
            (..., slice(min(1, padded.top_pad)), _ALL), np.frombuffer(b"Z" * 16, padded.x.dtype)[0]
        ),
    ),
    Mutant(
        "sign of zero lost",
        _D.ALTERED,
        _bit_fault(DType.F32, lambda bits: np.where(bits == 1 << 31, 0, bits)),
    ),
    Mutant(
        "signalling NaN made quiet",
        _D.ALTERED,
        _bit_fault(DType.F32, lambda bits: np.where(bits << 1 > 0xFF << 24, bits | 1 << 22, bits)),
    ),
    Mutant(
        "subnormals flushed",
        _D.ALTERED,
        _bit_fault(DType.F16, lambda bits: np.where(bits & 0x7C00, bits, bits & 0x8000)),
    ),
    Mutant(
        "64-bit integers narrowed",
        _D.ALTERED,
        _bit_fault(DType.I64, lambda bits: bits.astype(np.int32)),
    ),
    Mutant(
        "64-bit floats narrowed",
        _D.ALTERED,
        lambda padded: (
            padded.right.astype("f4").astype("f8") if padded.dtype is DType.F64 else padded.right
        ),
    ),
    Mutant(
        "f32 passed through bf16", _D.ALTERED, _bit_fault(DType.F32, lambda bits: bits >> 16 << 16)
    ),
    Mutant(
        "imaginary part dropped",
        _D.ALTERED,
        lambda padded: (
            padded.right.real.astype(padded.right.dtype)
            if padded.dtype.is_complex
            else padded.right
        ),
    ),
    Mutant("two 8-bit elements 256 apart swapped", None, _swapped_256_apart),
    Mutant("last row missing", _D.WRONG_SHAPE, lambda padded: padded.right[..., :-1, :]),
)


def can_simulate(case: Case) -> bool:
    """Return whether the faults in `FAULTS` can be simulated on `case`."""
    # `neighbours` are ops before or after the pad, and `margins` are the pad amounts.
    is_static_lone_pad = not (case.dynamic or case.neighbours or 0 in case.shape)
    return is_static_lone_pad and len(case.op.margins) == 4 and min(case.op.margins) >= 0


def stage(fault: Mutant, case: Case, check: Check) -> Verdict:
    """Simulate a program that has `fault`, and compare its outputs with the expected ones."""
    assert check.expected is not None
    with np.errstate(all="ignore"):
        spoiled = [
            fault.spoil(PadExample(case, *pair))
            for pair in zip(check.inputs, check.expected, strict=True)
        ]
    outputs = [Output(array.shape, case.dtype.spec.mlir, array.tobytes()) for array in spoiled]
    return judge(case, [check], [outputs])


@dataclass(frozen=True)
class CatchCount:
    """How many cases (test programs) caught one fault."""

    fault: Mutant
    caught: int
    #: How many of the cases that caught it gave it the expected diagnosis.
    diagnosed: int

    @property
    def ok(self) -> bool:
        return self.caught > 0 and (self.fault.diagnosis is None or self.diagnosed > 0)


def measure(checks: Sequence[tuple[Case, Check]]) -> Iterator[CatchCount]:
    for fault in FAULTS:
        failed = [
            verdict
            for case, check in checks
            if (verdict := stage(fault, case, check)).outcome.failed
        ]
        yield CatchCount(
            fault, len(failed), sum(verdict.diagnosis is fault.diagnosis for verdict in failed)
        )
