"""Parses shapes, dtypes and test ids, as people type or paste them.

A test (a `Cell`) has the id `case/strategy/schedule/backend`. That names a program with its input,
the pad's lowering, an MLIR transformation such as tiling, and where the result runs.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from padconform.ops import op_types
from padconform.values.case import Case
from padconform.values.cell import ON_RELEASE, Cell
from padconform.values.dtypes import DType
from padconform.values.errors import InputError, require_known
from padconform.values.numbers import whole_numbers
from padconform.values.op import Entry, Shape
from padconform.values.release import parse_release

_DTYPES: Final = {
    **{dtype.value: dtype for dtype in DType},
    **{dtype.spec.torch: dtype for dtype in DType},
    **{"half": DType.F16, "float": DType.F32, "double": DType.F64},
    **{"fp16": DType.F16, "fp32": DType.F32, "fp64": DType.F64},
    **{"short": DType.I16, "int": DType.I32, "long": DType.I64, "ui8": DType.U8},
    **{"c64": DType.C64, "cfloat": DType.C64, "c128": DType.C128, "cdouble": DType.C128},
}
_CASE_ID: Final = re.compile(
    r"(?P<shape>[\dx]+)_(?P<op>[a-z]+)(?P<argument>[-\d.]+)_(?P<dtype>[a-z\d]+)"
    r"(?P<dynamic>_dynamic(?P<axes>(?:\.\d)*))?"
    r"(?:_(?P<entry>functional|zeros|run-time-pads|onnx[-a-z\d]*))?"
    r"(?:_before\.(?P<before>[a-z\d.]+))?(?:_after\.(?P<after>[a-z\d.]+))?"
)
_WITH_RELEASE: Final = re.compile(rf"(.+){ON_RELEASE}([0-9]+\.[0-9][\w.]*)")
_EXAMPLE_ID: Final = "2x4x5_pad1.2.3.1_f32/generic/none/iree-cpu"


def parse_shape(value: str | Sequence[int]) -> Shape:
    return whole_numbers("shape", value, "2x4x5 or (2, 4, 5)")


def parse_dtype(value: str) -> DType:
    name = re.sub(r"^(torch|numpy|np)\.", "", value.strip().lower())
    if name not in _DTYPES:
        require_known("dtype", value, [dtype.value for dtype in DType])
    return _DTYPES[name]


def parse_entry(value: str) -> Entry:
    """Parse the name of the API that a pad is written with, such as "functional" for `F.pad`."""
    name = value.strip().lower()
    require_known("entry point", name, [entry.value for entry in Entry])
    return Entry(name)


@lru_cache(maxsize=64)  # Stored results list the tests of one case together.
def parse_case(text: str) -> Case:
    """Invert `Case.id`. `before` and `after` name the ops around the one under test."""
    match = _CASE_ID.fullmatch(text)
    if not match or match["op"] not in op_types():
        raise InputError(f"{text!r} is not a case's id. A cell's id looks like {_EXAMPLE_ID}")
    return Case(
        shape=parse_shape(match["shape"]),
        op=op_types()[match["op"]].parse(match["argument"].replace(".", ",")),
        dtype=parse_dtype(match["dtype"]),
        dynamic=bool(match["dynamic"]),
        entry=parse_entry(match["entry"] or Entry.ATEN),
        axes=tuple(map(int, (match["axes"] or "").split(".")[1:])),
        before=tuple(match["before"].split(".")) if match["before"] else (),
        after=tuple(match["after"].split(".")) if match["after"] else (),
    )


def parse_cell(text: str) -> Cell:
    """Parse a cell's id, or a pytest node id. This is the inverse of `Cell.id`."""
    case, *rest = text.strip().rpartition("::")[2].split("/")
    if len(rest) != 3:
        raise InputError(f"{text!r} is not a cell's id, which looks like {_EXAMPLE_ID}")
    strategy, schedule, backend = rest
    if match := _WITH_RELEASE.fullmatch(backend):
        return Cell(parse_case(case), strategy, schedule, match[1], parse_release(match[2]))
    return Cell(parse_case(case), strategy, schedule, backend)
