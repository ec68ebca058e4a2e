"""The ops that may stand before or after the pad. `program` holds their PyTorch code."""

from dataclasses import dataclass
from typing import Final

from padconform.values.dtypes import FLOATS, DType

_ANY: Final = frozenset(DType)
_REAL: Final = frozenset(dtype for dtype in DType if not dtype.is_complex)


@dataclass(frozen=True, slots=True)
class Neighbour:
    #: Whether it computes, and so needs inputs on which its arithmetic is exact.
    arithmetic: bool = False
    dtypes: frozenset[DType] = _ANY
    #: How many padded axes it can work with.
    dims: tuple[int, ...] = (1, 2, 3)
    #: Whether it needs a batch axis.
    batched: bool = False
    #: How many times larger than its input its output can be.
    growth: int = 1
    #: Whether it is a slice, into which a pad before it can fold.
    drops: bool = False


_ELEMENTWISE: Final = Neighbour(arithmetic=True, dtypes=_REAL)
_ON_FLOATS: Final = Neighbour(arithmetic=True, dtypes=FLOATS)
_CONVOLUTION: Final = Neighbour(arithmetic=True, dtypes=FLOATS, batched=True)
_WINDOW: Final = Neighbour(arithmetic=True, dtypes=FLOATS, dims=(1, 2), batched=True)
_WINDOW_2D: Final = Neighbour(arithmetic=True, dtypes=FLOATS, dims=(2,), batched=True)

#: These may stand on either side.
_EITHER: Final = {
    "scale": _ELEMENTWISE,
    "step": Neighbour(drops=True),
    "flip1": Neighbour(),
    "flip2": Neighbour(),
    "flip3": Neighbour(dims=(2, 3)),
    "cat": Neighbour(growth=2),
    "catc": Neighbour(growth=2),
    "sum": _ON_FLOATS,
}
BEFORE: Final = {
    **_EITHER,
    "relu": _ON_FLOATS,
    "leaky": _ON_FLOATS,
    "slice": Neighbour(drops=True),
    "transpose": Neighbour(),
    "hwc": Neighbour(dims=(2,), batched=True),
    "view": Neighbour(),
    "upsample": Neighbour(arithmetic=True, dtypes=FLOATS, dims=(2,), batched=True, growth=4),
}
AFTER: Final = {
    **_EITHER,
    "rowsum": _ON_FLOATS,
    "sub": _ELEMENTWISE,
    "crop": Neighbour(drops=True),
    "pad": Neighbour(),
    "padrows": Neighbour(dims=(2,)),
    "pool": _WINDOW_2D,
    "maxpool": _WINDOW_2D,
    "fanout": _WINDOW_2D,
    "conv": _CONVOLUTION,
    "strided": _CONVOLUTION,
    "conv9": _WINDOW,
    "dilated": _WINDOW,
    "rowconv": _WINDOW_2D,
    "colconv": _WINDOW_2D,
}
