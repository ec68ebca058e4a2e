"""The pads in a user's model (its sites), and the standalone test program (case) for each."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Final

from padconform.generate.spelling import parse_dtype
from padconform.generate.sweep import Reach
from padconform.ops import op_types
from padconform.ops.pad import Pad
from padconform.rewrite.modes import REFLECT
from padconform.values.case import Case
from padconform.values.errors import InputError
from padconform.values.op import Entry, Shape

#: A padded axis of unknown size is tested at this much more than the largest pad amount.
_DYNAMIC_MARGIN: Final = 64
#: In PyTorch's order: the low and the high amount of the last axis, then of the one before it.
Amounts = tuple[int, ...]


class WhyNotAlone(Enum):
    """Why a pad cannot be tested by itself, outside its model. `PadSite.detail` may say more."""

    PADS_NOTHING = auto()
    TOO_LONG = auto()
    #: Its amounts are computed at run time, and no run showed them.
    COMPUTED = auto()
    NO_RANK = auto()
    DTYPE = auto()
    LEADING_AXIS = auto()
    STILL_ONNX = auto()
    #: run_decompositions() turned it into other ops before the model was saved.
    DECOMPOSED = auto()
    GRID_SAMPLE = auto()
    OTHER = auto()


@dataclass(frozen=True)
class PadSite:
    """One pad of a model. Reflection, replicate and circular pads are numbered from 0, in order."""

    layer: str
    mode: str
    #: The line of source, or the module, that it came from, where the file says.
    origin: str = ""
    #: None if it cannot run alone, and then `reason` says why.
    case: Case | None = None
    reason: WhyNotAlone | None = None
    detail: str = ""
    #: None if unknown. Amounts that the model computes are taken from a run without IREE.
    amounts: Amounts | None = None
    computed: bool = False
    #: The sizes that the model can give its input; None if the file sets no bounds.
    reach: Reach | None = field(default=None, compare=False)

    @property
    def is_single_op(self) -> bool:
        """Whether it is a single pad op, which can be replaced by another."""
        return self.reason not in (WhyNotAlone.DECOMPOSED, WhyNotAlone.GRID_SAMPLE)

    @property
    def takes_strategies(self) -> bool:
        """Whether padconform's own lowerings (strategies) apply to it."""
        return self.is_single_op and self.mode == REFLECT

    @property
    def pads_nothing(self) -> bool:
        return self.reason is WhyNotAlone.PADS_NOTHING and not self.computed


@dataclass(frozen=True)
class PadObservation:
    """A pad's input and amounts, as seen in one run of the model's reference implementation."""

    shape: Shape
    dtype: str
    amounts: Amounts
    #: Whether a wrong pad would have given another result.
    exposes_wrong_pad: bool


@dataclass(frozen=True)
class PadReplacement:
    """A replacement for one of a model's pads, used to see what difference that pad makes."""

    #: Whether it fills with zeros. Otherwise it repeats the edge.
    zeros: bool
    #: Constants in place of whatever gave its amounts.
    amounts: Amounts | None = None


def site_of(
    layer: str,
    origin: str,
    mode: str,
    amounts: Sequence[int] | None,
    sizes: Sequence[int | None] | None,
    dynamic: Sequence[int],
    dtype: str,
    entry: Entry,
    computed: bool = False,
) -> PadSite:
    """Build the site of a pad, with its case if it can run alone.

    `amounts` may have zeros for further axes. An argument that is not known is None.
    `entry` is how the pad is written, such as F.pad or ONNX's Pad.
    """
    if amounts is None:
        return PadSite(layer, mode, origin, reason=WhyNotAlone.COMPUTED, computed=True)
    site = PadSite(layer, mode, origin, amounts=tuple(amounts), computed=computed)
    if not any(amounts):
        return replace(site, reason=WhyNotAlone.PADS_NOTHING)
    if sizes is None:
        return replace(site, reason=WhyNotAlone.NO_RANK)
    for size, *sides in zip(reversed(sizes), amounts[::2], amounts[1::2], strict=False):
        if mode == REFLECT and size is not None and max(sides) >= max(size, 1):
            detail = f"an axis of {size:,} by {max(sides):,}"
            return replace(site, reason=WhyNotAlone.TOO_LONG, detail=detail)
    dims = max(index // 2 + 1 for index, amount in enumerate(amounts) if amount)
    if dims > 3:
        return replace(site, reason=WhyNotAlone.LEADING_AXIS)
    if entry.is_onnx:  # As PyTorch would write it: every axis after the channels.
        dims = max(dims, min(len(sizes) - 2, 3))
        amounts = [*amounts, *[0] * 6][: 2 * dims]
    try:
        element_type = parse_dtype(dtype)
    except InputError:
        return replace(site, reason=WhyNotAlone.DTYPE, detail=dtype)
    dynamic_size = _DYNAMIC_MARGIN + max(map(abs, amounts))
    first_padded = len(sizes) - len(amounts) // 2
    shape: Shape = tuple(
        (dynamic_size if axis >= first_padded else 2) if size is None else size
        for axis, size in enumerate(sizes)
    )
    try:
        op = (Pad if mode == REFLECT else op_types()[mode]).parse(amounts)
        case = Case(shape, op, element_type, bool(dynamic), entry, axes=tuple(dynamic))
    except InputError as error:
        return replace(site, reason=WhyNotAlone.OTHER, detail=str(error))
    # Computed amounts hold only for this shape. An empty `reach` keeps the test to that shape.
    return replace(site, case=case, reach={} if computed else None)


def by_case(sites: Sequence[PadSite]) -> dict[Case, list[PadSite]]:
    """Group the sites by distinct pad, in the model's order."""
    groups: dict[Case, list[PadSite]] = {}
    for site in sites:
        if site.case:
            groups.setdefault(site.case, []).append(site)
    return groups


def layers_of(sites: Sequence[PadSite]) -> list[str]:
    return list(dict.fromkeys(site.layer for site in sites))
