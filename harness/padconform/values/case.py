"""A case: the op under test, any ops before and after it (its neighbours), and an input shape."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import prod
from typing import Final

from padconform.values.dtypes import DType
from padconform.values.errors import InputError, require_known
from padconform.values.neighbours import AFTER, BEFORE, FULL_WIDTH, NEIGHBOURS, Neighbour
from padconform.values.op import Entry, OnnxNode, Op, Shape

#: Fifteen times the largest test in cases/models.toml; 256 MiB as f32.
MAX_ELEMENTS: Final = 2**26
#: Eager pads up to rank 5; the rest is room for inputs that it must refuse.
MAX_RANK: Final = 8
#: Pads taken from real models have at most three neighbours, and each one lengthens the id.
MAX_NEIGHBOURS: Final = 8


class Oracle(StrEnum):
    """The reference implementation that gives a case's expected outputs."""

    EAGER = "PyTorch eager"
    ONNX = "ONNX's reference"


def shape_text(shape: Shape) -> str:
    return "x".join(map(str, shape))


def _names(dtypes: frozenset[DType]) -> str:
    return ", ".join(dtype for dtype in DType if dtype in dtypes)


@dataclass(frozen=True, slots=True)
class Case:
    """A small test program with its input shape and dtype. Eager PyTorch may reject it."""

    #: The input shape. A dynamic case also runs on smaller shapes, up to this one.
    shape: Shape
    op: Op
    dtype: DType = DType.F32
    dynamic: bool = False
    #: How the op is written, such as the ATen op, `F.pad` or an ONNX node.
    entry: Entry = Entry.ATEN
    #: The names of the ops before and after it, such as "relu" and "conv".
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    #: The dynamic axes, if they differ from the default: the padded axes and the batch.
    axes: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not 1 <= len(self.shape) <= MAX_RANK or min(self.shape) < 0:
            raise InputError(
                f"shape {list(self.shape)} needs 1 to {MAX_RANK} sizes, none of them negative"
            )
        self.op.validate(self.shape, self.entry)
        if self.dtype not in self.op.dtypes:
            raise InputError(f"{self.op.title} takes {_names(self.op.dtypes)}, not {self.dtype}")
        self._check_axes()
        self._check_neighbours()
        self._check_size()

    def _check_axes(self) -> None:
        if self.dynamic and not self.op.takes_dynamic_shapes:
            raise InputError(f"{self.op.title} needs static shapes")
        if self.axes and not (self.dynamic and set(self.axes) <= set(range(len(self.shape)))):
            raise InputError(
                f"the dynamic axes {list(self.axes)} need a dynamic case, and count from 0 "
                f"to {len(self.shape) - 1}"
            )
        axes = tuple(sorted(set(self.axes)))  # So that one program has one id.
        object.__setattr__(self, "axes", () if axes == self._default_axes else axes)

    def _check_neighbours(self) -> None:
        if self.entry is Entry.RUN_TIME_PADS and (self.before or self.after):
            raise InputError("a pad whose amounts are an input takes no neighbours")
        if len(self.before) + len(self.after) > MAX_NEIGHBOURS:
            raise InputError(f"a case may have {MAX_NEIGHBOURS} neighbours at most")
        for side, names, table in (("before", self.before, BEFORE), ("after", self.after, AFTER)):
            for name in names:
                require_known(f"`{side}` neighbour", name, table)
                neighbour = table[name]
                if self.entry.is_onnx and not (neighbour.onnx and self.oracle is Oracle.EAGER):
                    onnx_names = ", ".join(op.name for op in NEIGHBOURS if op.onnx)
                    raise InputError(
                        f"an ONNX case takes no neighbours but {onnx_names}, and only "
                        "beside an op that PyTorch has too"
                    )
                # Only an op that rounds has `exact_up_to`, the largest input on which it is exact.
                if neighbour.exact_up_to and name in (*self.before[1:], *self.after):
                    raise InputError(f"neighbour {name!r} is exact only as the first op")
                if self.dtype not in neighbour.dtypes:
                    raise InputError(
                        f"neighbour {name!r} takes {_names(neighbour.dtypes)}, not {self.dtype}"
                    )
                if self.dims not in neighbour.dims:
                    raise InputError(f"neighbour {name!r} does not go with a {self.dims}d pad")
                if neighbour.batched and not self.batched:
                    raise InputError(f"neighbour {name!r} needs a shape of rank {self.dims + 2}")

    def _check_size(self) -> None:
        # An empty axis counts as 1, and a crop as a pad: a dynamic export traces such a shape.
        sizes = [max(size, 1) for size in self.shape]
        for axis, (low, high) in self.sides.items():
            sizes[axis] += abs(low) + abs(high)
        # A full-width op has a real layer's channels; `growth` bounds output size over input size.
        if any(neighbour.full_width for neighbour in self.neighbours):
            sizes[1] = max(sizes[1], FULL_WIDTH)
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
    def has_other_ops(self) -> bool:
        """Whether it has neighbours, or is dynamic with no fixed pad amounts (`margins`)."""
        return bool(self.before or self.after) or (self.dynamic and not self.op.margins)

    @property
    def arithmetic(self) -> bool:
        return self.op.arithmetic or any(neighbour.arithmetic for neighbour in self.neighbours)

    @property
    def _default_axes(self) -> tuple[int, ...]:
        """The padded axes and the batch. Channels stay static, because convolutions need that."""
        rank = len(self.shape)
        return tuple(
            axis for axis in range(rank) if axis >= rank - self.dims or (axis == 0 and self.batched)
        )

    @property
    def dynamic_axes(self) -> tuple[int, ...]:
        return (self.axes or self._default_axes) if self.dynamic else ()

    @property
    def onnx_node(self) -> OnnxNode:
        return self.op.as_onnx(self.shape, self.entry)

    @property
    def further_inputs(self) -> list[Sequence[int]]:
        """The program's arguments after its tensor, such as run-time pads, as lists of int64."""
        if not self.entry.is_onnx:
            return [self.op.margins] if self.entry is Entry.RUN_TIME_PADS else []
        return [self.onnx_node.inputs[name] or () for name in self.onnx_node.at_run_time]

    @property
    def oracle(self) -> Oracle:
        eager = not self.entry.is_onnx or self.op.matches_onnx_semantics(self.shape)
        return Oracle.EAGER if eager else Oracle.ONNX

    @property
    def id(self) -> str:
        """The whole case, in characters that `pytest -k` and a shell take unquoted."""
        parts = [
            shape_text(self.shape),
            self.op.id,
            self.dtype,
            ".".join(map(str, ("dynamic", *self.axes))) if self.dynamic else "",
            "" if self.entry is Entry.ATEN else self.entry,
            ".".join(("before", *self.before)) if self.before else "",
            ".".join(("after", *self.after)) if self.after else "",
        ]
        return "_".join(filter(None, parts))
