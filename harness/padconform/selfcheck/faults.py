"""Plausible miscompiles, staged in numpy, to measure whether a suite's inputs would catch them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np

from padconform.judge.checks import judge
from padconform.values.case import Case
from padconform.values.dtypes import DType
from padconform.values.result import Diagnosis, Verdict
from padconform.values.tensors import Array, Check, Output, lanes

_VECTOR: Final = 8
_TILE: Final = 64


class Padded:
    """One input of a 2d pad, and the right output, for a fault to spoil."""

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

    def with_bits(self, dtypes: Sequence[DType], change: Callable[[Array], Array]) -> Array:
        if self.dtype not in dtypes:
            return self.right
        bits = lanes(self.right)
        return change(bits).astype(bits.dtype).view(self.right.dtype)[..., 0]


def _one_batch(given: Padded) -> Array:
    batched = given.x.ndim == 4
    return given.patched((slice(-1),), 0) if batched else given.right


def _swapped_256_apart(given: Padded) -> Array:
    if given.x.itemsize != 1 or given.x.size <= 256:
        return given.right
    given.x = given.x.copy()
    flat = given.x.reshape(-1)
    flat[[0, 256]] = flat[[256, 0]]
    return given.read()


def _right_border_shifted(given: Padded) -> Array:
    beyond = np.arange(len(given.columns)) >= given.left_pad + given.width
    return given.read(
        columns=np.where(
            beyond & (given.columns.min(where=beyond, initial=1) > 0),
            given.columns - 1,
            given.columns,
        )
    )


def _left_border_filled(given: Padded) -> Array:
    wide = given.left_pad > 2  # In a narrower one, it is a shift.
    left = np.arange(len(given.columns)) < given.left_pad
    return given.read(columns=np.where(left & wide, given.columns[0], given.columns))


def _second_tile_restarts(given: Padded) -> Array:
    body = np.arange(len(given.columns)) - given.left_pad
    return given.read(
        columns=np.where((body >= _TILE) & (body < given.width), body - _TILE, given.columns)
    )


def _top_border_packed(given: Padded) -> Array:
    extents = (*given.x.shape[:-2], given.top_pad, given.width)
    block = given.x.reshape(-1)[given.width :][: np.prod(extents)].reshape(extents)
    interior = slice(given.left_pad, given.left_pad + given.width)
    return given.patched((..., slice(given.top_pad), interior), block[..., ::-1, :])


def _first_plane(given: Padded, axis: int) -> Array:
    if given.x.ndim < -axis:
        return given.right
    return np.broadcast_to(given.right.take([0], axis), given.right.shape)


@dataclass(frozen=True)
class Mutant:
    name: str
    #: What padconform should call it; None for a fault of none of the named kinds.
    diagnosis: Diagnosis | None
    spoil: Callable[[Padded], Array]


_ALL: Final = slice(None)
_D: Final = Diagnosis
FAULTS: Final = (
    Mutant("edge repeated throughout the border", _D.EDGE_REPEATED, lambda s: s.in_mode("edge")),
    Mutant("mirror includes the edge", _D.EDGE_REPEATED, lambda s: s.in_mode("symmetric")),
    Mutant(
        "left border unreversed", _D.NOT_REVERSED, lambda s: s.reversing(slice(s.left_pad), axes=-1)
    ),
    Mutant(
        "bottom border unreversed",
        _D.NOT_REVERSED,
        lambda s: s.reversing(slice(s.top_pad + s.height, None), _ALL, axes=-2),
    ),
    Mutant(
        "one corner unreversed",
        _D.NOT_REVERSED,
        lambda s: s.reversing(slice(s.top_pad), slice(s.left_pad), axes=(-2, -1)),
    ),
    Mutant(
        "sides swapped",
        None,
        lambda s: s.read(columns=s.reflect(s.width, s.right_pad, s.left_pad)),
    ),
    Mutant("left border filled with its first element", _D.FILLED, _left_border_filled),
    Mutant("wraps round", None, lambda s: s.in_mode("wrap")),
    Mutant("right border read one too far in", _D.SHIFTED, _right_border_shifted),
    Mutant("second tile starts at column 0", _D.SHIFTED, _second_tile_restarts),
    Mutant("every batch reads the first", _D.WRONG_PLANE, lambda s: _first_plane(s, -4)),
    Mutant("every channel reads the first", _D.WRONG_PLANE, lambda s: _first_plane(s, -3)),
    Mutant("top border read as if contiguous", _D.PACKED, _top_border_packed),
    Mutant("last batch only", _D.NOT_FROM_INPUT, _one_batch),
    Mutant(
        "vector tail only",
        _D.NOT_FROM_INPUT,
        lambda s: s.patched(
            (..., slice(len(s.columns) // _VECTOR * _VECTOR or s.right.size, None)), 0
        ),
    ),
    Mutant(
        "one element never written", _D.NOT_FROM_INPUT, lambda s: s.patched((-1,) * s.x.ndim, 0)
    ),
    Mutant(
        "one row read from outside the input",
        _D.NOT_FROM_INPUT,
        lambda s: s.patched(
            (..., slice(min(1, s.top_pad)), _ALL), np.frombuffer(b"Z" * 16, s.x.dtype)[0]
        ),
    ),
    Mutant(
        "sign of zero lost",
        _D.ALTERED,
        lambda s: s.with_bits([DType.F32], lambda b: np.where(b == 1 << 31, 0, b)),
    ),
    Mutant(
        "signalling NaN made quiet",
        _D.ALTERED,
        lambda s: s.with_bits([DType.F32], lambda b: np.where(b << 1 > 0xFF << 24, b | 1 << 22, b)),
    ),
    Mutant(
        "subnormals flushed",
        _D.ALTERED,
        lambda s: s.with_bits([DType.F16], lambda b: np.where(b & 0x7C00, b, b & 0x8000)),
    ),
    Mutant(
        "64-bit integers narrowed",
        _D.ALTERED,
        lambda s: s.with_bits([DType.I64], lambda b: b.astype(np.int32)),
    ),
    Mutant(
        "64-bit floats narrowed",
        _D.ALTERED,
        lambda s: s.right.astype("f4").astype("f8") if s.dtype is DType.F64 else s.right,
    ),
    Mutant(
        "f32 passed through bf16",
        _D.ALTERED,
        lambda s: s.with_bits([DType.F32], lambda b: b >> 16 << 16),
    ),
    Mutant(
        "imaginary part dropped",
        _D.ALTERED,
        lambda s: s.right.real.astype(s.right.dtype) if s.dtype.is_complex else s.right,
    ),
    Mutant("two 8-bit elements 256 apart swapped", None, _swapped_256_apart),
    Mutant("last row missing", _D.WRONG_SHAPE, lambda s: s.right[..., :-1, :]),
)


def stageable(case: Case) -> bool:
    """Whether the faults above have a meaning for `case`."""
    plain = not (case.dynamic or case.neighbours or 0 in case.shape)
    return plain and len(case.op.margins) == 4 and min(case.op.margins) >= 0


def stage(fault: Mutant, case: Case, check: Check) -> Verdict:
    """What the judge says of a program that has `fault`."""
    assert check.expected is not None
    with np.errstate(all="ignore"):
        spoiled = [
            fault.spoil(Padded(case, *pair))
            for pair in zip(check.inputs, check.expected, strict=True)
        ]
    outputs = [Output(each.shape, case.dtype.spec.mlir, each.tobytes()) for each in spoiled]
    return judge(case, [check], [outputs])


@dataclass(frozen=True)
class Catch:
    fault: Mutant
    caught: int
    #: How many of the cases that caught it gave it the expected diagnosis.
    diagnosed: int

    @property
    def ok(self) -> bool:
        return self.caught > 0 and (self.fault.diagnosis is None or self.diagnosed > 0)


def measure(checks: Sequence[tuple[Case, Check]]) -> Iterator[Catch]:
    for fault in FAULTS:
        failed = [v for case, check in checks if (v := stage(fault, case, check)).outcome.failed]
        yield Catch(fault, len(failed), sum(v.diagnosis is fault.diagnosis for v in failed))
