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


class Site:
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


def _one_batch(site: Site) -> Array:
    batched = site.x.ndim == 4
    return site.patched((slice(-1),), 0) if batched else site.right


def _swapped_256_apart(site: Site) -> Array:
    if site.x.itemsize != 1 or site.x.size <= 256:
        return site.right
    site.x = site.x.copy()
    flat = site.x.reshape(-1)
    flat[[0, 256]] = flat[[256, 0]]
    return site.read()


def _right_border_shifted(site: Site) -> Array:
    beyond = np.arange(len(site.columns)) >= site.left_pad + site.width
    return site.read(
        columns=np.where(
            beyond & (site.columns.min(where=beyond, initial=1) > 0), site.columns - 1, site.columns
        )
    )


def _left_border_filled(site: Site) -> Array:
    wide = site.left_pad > 2  # In a narrower one, it is a shift.
    left = np.arange(len(site.columns)) < site.left_pad
    return site.read(columns=np.where(left & wide, site.columns[0], site.columns))


def _second_tile_restarts(site: Site) -> Array:
    body = np.arange(len(site.columns)) - site.left_pad
    return site.read(
        columns=np.where((body >= _TILE) & (body < site.width), body - _TILE, site.columns)
    )


def _top_border_packed(site: Site) -> Array:
    extents = (*site.x.shape[:-2], site.top_pad, site.width)
    block = site.x.reshape(-1)[site.width :][: np.prod(extents)].reshape(extents)
    interior = slice(site.left_pad, site.left_pad + site.width)
    return site.patched((..., slice(site.top_pad), interior), block[..., ::-1, :])


def _first_plane(site: Site, axis: int) -> Array:
    if site.x.ndim < -axis:
        return site.right
    return np.broadcast_to(site.right.take([0], axis), site.right.shape)


@dataclass(frozen=True)
class Fault:
    name: str
    #: What padconform should call it; None for a fault of none of the named kinds.
    diagnosis: Diagnosis | None
    spoil: Callable[[Site], Array]


_ALL: Final = slice(None)
_D: Final = Diagnosis
FAULTS: Final = (
    Fault("edge repeated throughout the border", _D.EDGE_REPEATED, lambda s: s.in_mode("edge")),
    Fault("mirror includes the edge", _D.EDGE_REPEATED, lambda s: s.in_mode("symmetric")),
    Fault(
        "left border unreversed", _D.NOT_REVERSED, lambda s: s.reversing(slice(s.left_pad), axes=-1)
    ),
    Fault(
        "bottom border unreversed",
        _D.NOT_REVERSED,
        lambda s: s.reversing(slice(s.top_pad + s.height, None), _ALL, axes=-2),
    ),
    Fault(
        "one corner unreversed",
        _D.NOT_REVERSED,
        lambda s: s.reversing(slice(s.top_pad), slice(s.left_pad), axes=(-2, -1)),
    ),
    Fault(
        "sides swapped",
        None,
        lambda s: s.read(columns=s.reflect(s.width, s.right_pad, s.left_pad)),
    ),
    Fault("left border filled with its first element", _D.FILLED, _left_border_filled),
    Fault("wraps round", None, lambda s: s.in_mode("wrap")),
    Fault("right border read one too far in", _D.SHIFTED, _right_border_shifted),
    Fault("second tile starts at column 0", _D.SHIFTED, _second_tile_restarts),
    Fault("every batch reads the first", _D.WRONG_PLANE, lambda s: _first_plane(s, -4)),
    Fault("every channel reads the first", _D.WRONG_PLANE, lambda s: _first_plane(s, -3)),
    Fault("top border read as if contiguous", _D.PACKED, _top_border_packed),
    Fault("last batch only", _D.NOT_FROM_INPUT, _one_batch),
    Fault(
        "vector tail only",
        _D.NOT_FROM_INPUT,
        lambda s: s.patched(
            (..., slice(len(s.columns) // _VECTOR * _VECTOR or s.right.size, None)), 0
        ),
    ),
    Fault("one element never written", _D.NOT_FROM_INPUT, lambda s: s.patched((-1,) * s.x.ndim, 0)),
    Fault(
        "one row read from outside the input",
        _D.NOT_FROM_INPUT,
        lambda s: s.patched(
            (..., slice(min(1, s.top_pad)), _ALL), np.frombuffer(b"Z" * 16, s.x.dtype)[0]
        ),
    ),
    Fault(
        "sign of zero lost",
        _D.ALTERED,
        lambda s: s.with_bits([DType.F32], lambda b: np.where(b == 1 << 31, 0, b)),
    ),
    Fault(
        "signalling NaN made quiet",
        _D.ALTERED,
        lambda s: s.with_bits([DType.F32], lambda b: np.where(b << 1 > 0xFF << 24, b | 1 << 22, b)),
    ),
    Fault(
        "subnormals flushed",
        _D.ALTERED,
        lambda s: s.with_bits([DType.F16], lambda b: np.where(b & 0x7C00, b, b & 0x8000)),
    ),
    Fault(
        "64-bit integers narrowed",
        _D.ALTERED,
        lambda s: s.with_bits([DType.I64], lambda b: b.astype(np.int32)),
    ),
    Fault(
        "64-bit floats narrowed",
        _D.ALTERED,
        lambda s: s.right.astype("f4").astype("f8") if s.dtype is DType.F64 else s.right,
    ),
    Fault(
        "f32 passed through bf16",
        _D.ALTERED,
        lambda s: s.with_bits([DType.F32], lambda b: b >> 16 << 16),
    ),
    Fault(
        "imaginary part dropped",
        _D.ALTERED,
        lambda s: s.right.real.astype(s.right.dtype) if s.dtype.is_complex else s.right,
    ),
    Fault("two 8-bit elements 256 apart swapped", None, _swapped_256_apart),
    Fault("last row missing", _D.WRONG_SHAPE, lambda s: s.right[..., :-1, :]),
)


def stageable(case: Case) -> bool:
    """Whether the faults above have a meaning for `case`."""
    plain = not (case.dynamic or case.neighbours or 0 in case.shape)
    return plain and len(case.op.margins) == 4 and min(case.op.margins) >= 0


def stage(fault: Fault, case: Case, check: Check) -> Verdict:
    """What the judge says of a program that has `fault`."""
    assert check.expected is not None
    with np.errstate(all="ignore"):
        spoiled = [
            fault.spoil(Site(case, *pair))
            for pair in zip(check.inputs, check.expected, strict=True)
        ]
    outputs = [Output(each.shape, case.dtype.spec.mlir, each.tobytes()) for each in spoiled]
    return judge(case, [check], [outputs])


@dataclass(frozen=True)
class Catch:
    fault: Fault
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
