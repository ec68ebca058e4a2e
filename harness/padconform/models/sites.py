"""The places where a model pads, and the case that stands for each reflection."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Final

from padconform.generate.spelling import parse_dtype
from padconform.ops.pad import Pad
from padconform.values.case import Case
from padconform.values.errors import InputError
from padconform.values.op import Entry, Shape

REFLECT: Final = "reflect"
UNKNOWN_MODE: Final = "unknown"
#: For a dynamic axis whose size no input settles: this much more than the largest pad.
_ROOM: Final = 64


class Unchecked(Enum):
    """Why a pad has no case. Each reads after "as", with the site's `detail` in its braces."""

    OTHER_MODE = "its mode is {}, and only reflection is tested"
    PADS_NOTHING = "all its amounts are 0, so it pads nothing"
    COMPUTED = "its amounts are computed at run time, so it cannot be tested alone"
    NO_RANK = "the file does not give the rank of its input"
    DTYPE = "PyTorch cannot pad its type, {}"
    LEADING_AXIS = "it pads an axis before the last three"
    STILL_ONNX = "torch-mlir cannot convert this IR from ONNX; give the .onnx file itself"
    DECOMPOSED = (
        "it was decomposed into other ops before the archive was saved; "
        "save the program without run_decompositions()"
    )
    NO_CASE = "{}"


@dataclass(frozen=True)
class Site:
    """One pad of a model."""

    layer: str
    mode: str
    #: The line of source, or the module, that it came from, where the file says.
    origin: str = ""
    #: None if it is not checked, and then `reason` says why.
    case: Case | None = None
    reason: Unchecked | None = None
    detail: str = ""

    @property
    def may_reflect(self) -> bool:
        return self.mode in (REFLECT, UNKNOWN_MODE)

    @property
    def is_unchecked(self) -> bool:
        """Whether it could hold a fault of reflection that no case shows."""
        return self.may_reflect and not self.case and self.reason is not Unchecked.PADS_NOTHING


def in_other_mode(layer: str, origin: str, mode: str) -> Site:
    return Site(layer, mode, origin, reason=Unchecked.OTHER_MODE, detail=mode)


def reflection(
    layer: str,
    origin: str,
    amounts: Sequence[int] | None,
    sizes: Sequence[int | None] | None,
    dynamic: Sequence[int],
    dtype: str,
    entry: Entry,
) -> Site:
    """`amounts` are in PyTorch's order. What the file does not say is None."""

    def unchecked(reason: Unchecked, detail: str = "") -> Site:
        return Site(layer, REFLECT, origin, reason=reason, detail=detail)

    if amounts is None:
        return unchecked(Unchecked.COMPUTED)
    if not any(amounts):
        return unchecked(Unchecked.PADS_NOTHING)
    if sizes is None:
        return unchecked(Unchecked.NO_RANK)
    try:
        element = parse_dtype(dtype)
    except InputError:
        return unchecked(Unchecked.DTYPE, dtype)
    largest = _ROOM + max(map(abs, amounts))
    padded = len(sizes) - len(amounts) // 2
    shape: Shape = tuple(
        (largest if axis >= padded else 2) if size is None else size
        for axis, size in enumerate(sizes)
    )
    try:
        case = Case(shape, Pad(tuple(amounts)), element, bool(dynamic), entry, axes=tuple(dynamic))
    except InputError as error:
        return unchecked(Unchecked.NO_CASE, str(error))
    return Site(layer, REFLECT, origin, case)


def by_case(sites: Sequence[Site]) -> dict[Case, list[Site]]:
    """The distinct pads, in the model's order."""
    found: dict[Case, list[Site]] = {}
    for site in sites:
        if site.case:
            found.setdefault(site.case, []).append(site)
    return found


def layers_of(sites: Sequence[Site]) -> list[str]:
    return list(dict.fromkeys(site.layer for site in sites))
