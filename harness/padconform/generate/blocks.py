"""Defines the TOML tables of a suite file, such as `[[grid]]`, and expands each to test programs.

A `Case` is one program: an op, its input, and any ops before or after it (its neighbours). Each
runs as several tests (cells), one per lowering of the pad, MLIR transform and backend.
"""

from collections.abc import Callable, Iterator
from itertools import product
from math import prod
from typing import Annotated, Any, Final, Literal, TypeVar, cast

import msgspec
from msgspec import Meta

from padconform.generate import pairwise
from padconform.generate.chains import draw_chain
from padconform.generate.draw import MIN_LARGEST, DrawKind, Sampler
from padconform.generate.realistic import FAMILIES
from padconform.generate.spelling import parse_dtype, parse_entry, parse_shape
from padconform.ops import given_op, op_types
from padconform.ops.pad import Pad
from padconform.support.files import Table
from padconform.values.case import MAX_ELEMENTS, Case
from padconform.values.errors import InputError, require_known
from padconform.values.neighbours import AFTER, BEFORE
from padconform.values.op import Op
from padconform.values.schedules import SCHEDULES

T = TypeVar("T")
Some = Annotated[tuple[T, ...], Meta(min_length=1)]
Numbers = str | tuple[int, ...]
Dims = Literal[1, 2, 3]

#: Over twenty times the full suite, and days of compiling.
MAX_CELLS: Final = 200_000
#: A convolution's window still fits after a slice and a crop.
_ROOM_FOR_NEIGHBOURS: Final = 7


class RunSettings(Table, frozen=True):
    """The keys that say how a table's cases run. One left out comes from the top of the file."""

    #: The lowerings of the pad.
    strategies: Some[str] | None = None
    #: The MLIR transforms, such as tiling, that follow the lowering.
    schedules: Some[str] | None = None
    backends: Some[str] | None = None
    #: The IREE releases that each IREE test runs on, unless the command names an IREE.
    releases: Some[str | float] | None = None


def _with_keys(keys: list[tuple[str, Any, Any]]) -> Callable[[type[T]], type[T]]:
    """Return a decorator that adds keys to a table, each as its name, type and default."""

    def add_keys(table: type[T]) -> type[T]:
        return cast(type[T], msgspec.defstruct(table.__name__, keys, bases=(table,), kw_only=True))

    return add_keys


@_with_keys([(key, op.suite_type, op.absent) for key, op in op_types().items()])
class Explicit(RunSettings, frozen=True, kw_only=True):
    """A `[[case]]` table, which spells out one case."""

    shape: Numbers
    dtype: str = "f32"
    dynamic: bool = False
    #: How the op is written, such as "aten".
    entry: str | None = None
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    #: The dynamic axes, if not the padded ones and the batch.
    axes: tuple[int, ...] = ()
    name: str = ""

    def size(self) -> int:
        return 1

    def cases(self, seed: str) -> Iterator[Case]:
        op = given_op(self)
        if op is None:
            raise InputError(f"give one of {', '.join(op_types())}, such as pad = [1, 2, 3, 1]")
        yield Case(
            parse_shape(self.shape),
            op,
            parse_dtype(self.dtype),
            self.dynamic,
            parse_entry(op.default_entry if self.entry is None else self.entry),
            self.before,
            self.after,
            self.axes,
        )


class Generated(RunSettings, frozen=True):
    """Keys of tables that make many cases. `entries` are ways to write the op, such as "aten"."""

    name: str = ""
    dtypes: Some[str] = ("f32",)
    dynamic: Some[bool] | bool = False
    entries: Some[str] = ("aten",)

    @property
    def dynamism(self) -> tuple[bool, ...]:
        return _as_tuple(self.dynamic)


@_with_keys(
    [(f"{key}s", cast(Any, tuple)[op.suite_type, ...], ()) for key, op in op_types().items()]
)
class Grid(Generated, frozen=True, kw_only=True):
    """A table with a case for every combination of its values."""

    shapes: Some[Numbers]
    #: Lowest and highest: every combination of these amounts on the sides of `dims` axes.
    pad_range: tuple[int, int] | None = None
    dims: Dims = 2
    before: Some[tuple[str, ...]] = ((),)
    after: Some[tuple[str, ...]] = ((),)

    def _listed_ops(self) -> list[Op]:
        return [
            op.parse(argument)
            for key, op in op_types().items()
            for argument in getattr(self, f"{key}s")
        ]

    def size(self) -> int:
        amount_count = max(0, self.pad_range[1] - self.pad_range[0] + 1) if self.pad_range else 0
        op_count: int = len(self._listed_ops()) + amount_count ** (2 * self.dims)
        if not op_count:
            keys = "".join(f"{key}s, " for key in op_types())
            raise InputError(f"give {keys}or a pad_range from lowest to highest")
        lists = (self.shapes, self.dtypes, self.dynamism, self.entries, self.before, self.after)
        return op_count * prod(map(len, lists))

    def cases(self, seed: str) -> Iterator[Case]:
        ops = self._listed_ops()
        if self.pad_range:
            amounts = range(self.pad_range[0], self.pad_range[1] + 1)
            ops += map(Pad, product(amounts, repeat=2 * self.dims))
        for shape, op, dtype, dynamic, entry, before, after in product(
            map(parse_shape, self.shapes),
            ops,
            map(parse_dtype, self.dtypes),
            self.dynamism,
            map(parse_entry, self.entries),
            self.before,
            self.after,
        ):
            yield Case(shape, op, dtype, dynamic, entry, before, after)


class Seeded(Generated, frozen=True):
    dims: Some[Dims] = (2,)
    #: No padded axis is longer than this.
    largest: Annotated[int, Meta(ge=MIN_LARGEST, le=MAX_ELEMENTS)] = 65


class Draw(Seeded, frozen=True, kw_only=True):
    """A table of `count` seeded cases of one kind."""

    count: Annotated[int, Meta(ge=1)]
    kind: DrawKind = "boundary"

    def size(self) -> int:
        return self.count

    def cases(self, seed: str) -> Iterator[Case]:
        sampler = Sampler(seed, self.largest)
        for _ in range(self.count):
            dims, batched = sampler.deal("dims", self.dims), sampler.deal("batched", (False, True))
            shape, pad = sampler.geometry(self.kind, dims, batched)
            yield Case(
                shape,
                Pad(pad),
                dtype=parse_dtype(sampler.deal("dtype", self.dtypes)),
                dynamic=sampler.deal("dynamic", self.dynamism),
                entry=parse_entry(sampler.deal("entry", self.entries)),
            )


class Realistic(RunSettings, frozen=True, kw_only=True):
    """A table of `count` seeded pads as models use them. Listing a value twice doubles its odds."""

    count: Annotated[int, Meta(ge=1)]
    #: The uses of a pad to draw from, such as "audio" or "residual block".
    families: Some[str] = tuple(FAMILIES)
    dtypes: Some[str] = ("f32", "f32", "f32", "f16")
    dynamic: Some[bool] | bool = (False, False, False, True)
    #: Whether each pad comes with the ops that its family has before and after it.
    layers: bool = False

    def size(self) -> int:
        return self.count

    def drawn(self, seed: str) -> Iterator[tuple[Case, str]]:
        """Yield each case with the name of its family."""
        for name in self.families:
            require_known("family", name, FAMILIES)
        deck = [name for name in self.families for _ in range(FAMILIES[name].share)]
        sampler, dynamism = Sampler(seed), _as_tuple(self.dynamic)
        for _ in range(self.count):
            family = sampler.deal("family", deck)
            shape, pad = FAMILIES[family].geometry(sampler)
            dtype = parse_dtype(sampler.deal(f"dtype of {family}", self.dtypes))
            dynamic = sampler.deal(f"dynamism of {family}", dynamism)
            bare_pad = Case(shape, Pad(pad), dtype, dynamic)
            yield FAMILIES[family].layer(sampler, bare_pad) if self.layers else bare_pad, family


def _as_tuple(dynamic: tuple[bool, ...] | bool) -> tuple[bool, ...]:
    return (dynamic,) if isinstance(dynamic, bool) else dynamic


class Chain(Seeded, frozen=True, kw_only=True):
    """A table of `count` seeded pads with up to two neighbours on each side. Each is one test."""

    count: Annotated[int, Meta(ge=1, le=MAX_CELLS)]

    def rows(self, seed: str, axes: dict[str, tuple[str, ...]]) -> Iterator[tuple[Case, list[str]]]:
        """Yield each case with one value drawn for each run setting in `axes`, such as backend."""
        sampler = Sampler(seed, self.largest)
        combinations = list(product(*axes.values()))
        for _ in range(self.count):
            case = draw_chain(
                sampler,
                sampler.deal("dims", self.dims),
                parse_dtype(sampler.deal("dtype", self.dtypes)),
                sampler.deal("dynamic", self.dynamism),
                parse_entry(sampler.deal("entry", self.entries)),
            )
            yield case, list(sampler.deal("axes", combinations))


class Pairwise(Seeded, frozen=True, kw_only=True):
    """A table of tests that cover every possible pair of values of any two of its keys."""

    kinds: Some[Literal["boundary", "negative", "random"]] = ("boundary",)
    #: `none`, `before:NAME` or `after:NAME`.
    neighbours: Some[str] = ("none",)

    def rows(self, seed: str, axes: dict[str, tuple[str, ...]]) -> Iterator[tuple[Case, list[str]]]:
        """Yield each case with one value chosen for each run setting in `axes`, such as backend."""
        choices = [
            "none",
            *(f"before:{name}" for name in BEFORE),
            *(f"after:{name}" for name in AFTER),
        ]
        for name in self.neighbours:
            require_known("neighbour", name, choices)
        sampler = Sampler(seed, self.largest)
        options = {
            "kind": self.kinds,
            "dims": self.dims,
            "batched": (False, True),
            "dtype": tuple(map(parse_dtype, self.dtypes)),
            "dynamic": self.dynamism,
            "entry": tuple(map(parse_entry, self.entries)),
            "neighbour": self.neighbours,
            **axes,
        }
        unique = {axis: tuple(dict.fromkeys(values)) for axis, values in options.items()}
        for row in pairwise.cover(unique, _is_possible, sampler.random):
            smallest = 1 if row["neighbour"] == "none" else _ROOM_FOR_NEIGHBOURS
            shape, pad = sampler.geometry(row["kind"], row["dims"], row["batched"], smallest)
            if row["neighbour"].startswith("before"):
                # The pads must still fit once the neighbour has sliced or transposed the input.
                pad = tuple(min(amount, _ROOM_FOR_NEIGHBOURS - 2) for amount in pad)
                if BEFORE[row["neighbour"].removeprefix("before:")].transposes:
                    shape = (*shape[:-2], shape[-1], shape[-2])
            yield _case(row, shape, pad), [row[axis] for axis in axes]


def _case(row: pairwise.Row, shape: tuple[int, ...], pad: tuple[int, ...]) -> Case:
    side, _, name = row["neighbour"].partition(":")
    before, after = ((name,) if side == position else () for position in ("before", "after"))
    return Case(shape, Pad(pad), row["dtype"], row["dynamic"], row["entry"], before, after)


def _is_possible(row: pairwise.Row) -> bool:
    if (row["dims"], row["neighbour"]) == (3, "after:conv"):
        return False  # Allowing it would change the tests that existing suites draw.
    try:
        _case(row, (1,) * (row["dims"] + 1 + row["batched"]), (0, 0) * row["dims"])
    except InputError:
        return False
    schedule = SCHEDULES.get(row["schedule"])
    return schedule is None or schedule.applies(row["dynamic"])
