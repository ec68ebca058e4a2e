"""A case: one PyTorch program and its input."""

from dataclasses import dataclass
from math import prod
from typing import Final

from padconform.values.dtypes import DType
from padconform.values.errors import InputError, require_known
from padconform.values.neighbours import AFTER, BEFORE, Neighbour
from padconform.values.op import Entry, Op, Shape

#: Fifteen times the largest layer in cases/models.toml; 256 MiB as f32.
MAX_ELEMENTS: Final = 2**26
#: Eager pads up to rank 5; the rest is room for inputs that it must refuse.
MAX_RANK: Final = 8
#: Real layers have three at most, and each one lengthens the id.
MAX_NEIGHBOURS: Final = 8


def shape_text(shape: Shape) -> str:
    return "x".join(map(str, shape))


@dataclass(frozen=True, slots=True)
class Case:
    """It may be one that eager refuses."""

    #: The program's input; for a dynamic case, the largest shape of its sweep.
    shape: Shape
    op: Op
    dtype: DType = DType.F32
    dynamic: bool = False
    entry: Entry = Entry.ATEN
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not 1 <= len(self.shape) <= MAX_RANK or min(self.shape) < 0:
            raise InputError(
                f"shape {list(self.shape)} needs 1 to {MAX_RANK} sizes, none of them negative"
            )
        self.op.validate(self.shape, self.entry)
        self._check_neighbours()
        self._check_size()

    def _check_neighbours(self) -> None:
        if len(self.before) + len(self.after) > MAX_NEIGHBOURS:
            raise InputError(f"a case may have {MAX_NEIGHBOURS} neighbours at most")
        for side, names, table in (("before", self.before, BEFORE), ("after", self.after, AFTER)):
            for name in names:
                require_known(f"`{side}` neighbour", name, table)
                neighbour = table[name]
                if self.dtype not in neighbour.dtypes:
                    allowed = ", ".join(dtype for dtype in DType if dtype in neighbour.dtypes)
                    raise InputError(f"neighbour {name!r} takes {allowed}, not {self.dtype}")
                if self.dims not in neighbour.dims:
                    raise InputError(f"neighbour {name!r} does not go with a {self.dims}d pad")
                if neighbour.batched and not self.batched:
                    raise InputError(f"neighbour {name!r} needs a shape of rank {self.dims + 2}")

    def _check_size(self) -> None:
        # An empty axis counts as 1, and a crop as a pad: a dynamic export traces such a shape.
        sizes = [max(size, 1) for size in self.shape]
        for axis, (low, high) in self.sides.items():
            sizes[axis] += abs(low) + abs(high)
        elements = prod(sizes) * prod(neighbour.growth for neighbour in self.neighbours)
        if elements > MAX_ELEMENTS:
            raise InputError(
                f"shape {shape_text(self.shape)} with {self.op.key} {self.op.argument} comes to "
                f"{elements:,} elements; the limit is {MAX_ELEMENTS:,}"
            )

    @property
    def dims(self) -> int:
        """How many trailing axes the op works on."""
        return self.op.dims

    @property
    def batched(self) -> bool:
        return len(self.shape) == self.dims + 2

    @property
    def sides(self) -> dict[int, tuple[int, int]]:
        """The low and high pad of each padded axis that the shape has, last axis first."""
        return self.op.sides(len(self.shape))

    @property
    def neighbours(self) -> list[Neighbour]:
        return [BEFORE[name] for name in self.before] + [AFTER[name] for name in self.after]

    @property
    def arithmetic(self) -> bool:
        return any(neighbour.arithmetic for neighbour in self.neighbours)

    @property
    def id(self) -> str:
        """Holds the whole case, in characters that `pytest -k` and a shell take unquoted."""
        parts = [
            shape_text(self.shape),
            self.op.id,
            self.dtype,
            "dynamic" if self.dynamic else "",
            "" if self.entry is Entry.ATEN else self.entry,
            ".".join(("before", *self.before)) if self.before else "",
            ".".join(("after", *self.after)) if self.after else "",
        ]
        return "_".join(filter(None, parts))
