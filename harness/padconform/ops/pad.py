"""Defines reflection padding as an op under test, and the base classes of the other pads.

`values.op.Op` documents the flags and methods. An `Entry` says how a test writes the pad: as the
ATen op, `F.pad` or an ONNX `Pad`. `smaller` and `on_fewer_axes` shrink a failing test.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Final, Self

from padconform.rewrite.modes import IN_ONNX, REFLECT
from padconform.values.errors import InputError
from padconform.values.numbers import nearer_zero, towards, whole_numbers, with_items
from padconform.values.op import Argument, Emitter, Entry, Form, OnnxNode, Op, Shape

#: A pad of more elements than this is wider than IREE's default tile.
_WIDE: Final = 64


def _on_any_axis(test: Callable[[int, int, int], bool]) -> Callable[["Pad", Shape], bool]:
    """Return a predicate that holds if `test(size, low, high)` does on some padded axis."""
    return lambda op, shape: any(
        test(shape[axis], *pads) for axis, pads in op.sides(len(shape)).items()
    )


def _on_amounts(test: Callable[[tuple[int, ...]], bool]) -> Callable[["Pad", Shape], bool]:
    return lambda op, _: test(op.amounts)


#: Properties that known faults match on. Each has a phrase for "only when ...", and a predicate.
_TRAITS: Final = {
    "1d": ("the pad is 1d", _on_amounts(lambda pad: len(pad) == 2)),
    "2d": ("the pad is 2d", _on_amounts(lambda pad: len(pad) == 4)),
    "3d": ("the pad is 3d", _on_amounts(lambda pad: len(pad) == 6)),
    "over-3d": ("the pad has over three axes", _on_amounts(lambda pad: len(pad) > 6)),
    "first-axis": (
        "the first axis is padded",
        lambda op, shape: any(op.sides(len(shape)).get(0, ())),
    ),
    "horizontal-pad": ("there is a horizontal pad", _on_amounts(lambda pad: max(pad[:2]) > 0)),
    "vertical-pad": ("there is a vertical pad", _on_amounts(lambda pad: max((0, *pad[2:4])) > 0)),
    "horizontal-pad-1": ("a horizontal pad is 1", _on_amounts(lambda pad: 1 in pad[:2])),
    "vertical-pad-1": ("a vertical pad is 1", _on_amounts(lambda pad: 1 in pad[2:4])),
    "pad-over-1": ("a pad is 2 or more", _on_amounts(lambda pad: max(pad) > 1)),
    "pad-over-64": (f"a pad is over {_WIDE}", _on_amounts(lambda pad: max(pad) > _WIDE)),
    "negative-pad": ("a pad is negative", _on_amounts(lambda pad: min(pad) < 0)),
    "negative-low": (
        "a left, top or front pad is negative",
        _on_any_axis(lambda _, low, high: low < 0),
    ),
    "negative-high": (
        "a right, bottom or back pad is negative",
        _on_any_axis(lambda _, low, high: high < 0),
    ),
    "pad-equals-size": (
        "a pad equals its axis",
        _on_any_axis(lambda size, low, high: max(low, high) == size),
    ),
    "pad-exceeds-size": (
        "a pad exceeds its axis",
        _on_any_axis(lambda size, low, high: max(low, high) > size),
    ),
    "empty-output": (
        "an axis is cropped to nothing",
        _on_any_axis(lambda size, low, high: size + low + high <= 0),
    ),
}


def mode_of(entry: Entry, mode: str = REFLECT) -> str:
    """Return the `mode` argument of `F.pad` for `entry`. `ZEROS` pads with zeros, to compare."""
    return "constant" if entry is Entry.ZEROS else mode


@dataclass(frozen=True)
class PadLikeOp(Op):
    """An op whose argument is how far its output reaches past each side of its input."""

    #: PyTorch's order, last axis first: left, right, top, bottom, front, back.
    amounts: tuple[int, ...]

    @classmethod
    def parse(cls, argument: Argument) -> Self:
        return cls(whole_numbers(cls.key, argument, "1,2,3,1 (left, right, top, bottom)"))

    @property
    def argument(self) -> tuple[int, ...]:
        return self.amounts

    @property
    def margins(self) -> tuple[int, ...]:
        return self.amounts

    def smaller(self, shape: Shape) -> Iterator[tuple[Op, Shape]]:
        return ((type(self)(amounts), shape) for amounts in nearer_zero(self.amounts))


class Pad(PadLikeOp):
    mode: ClassVar[str] = REFLECT
    aten_op: ClassVar[str] = "reflection_pad{}d"
    key = "pad"
    option_help = "left,right[,top,bottom[,front,back]]"
    title = "a reflection pad"
    torch_ops = tuple(f"torch.aten.reflection_pad{dims}d" for dims in (1, 2, 3))
    built_as: ClassVar[Form | None] = Form.REFLECT  # Our lowerings emit it as a reflection.
    decomposes = True  # torch-mlir's default import decomposes it.
    counts_in_recommendation = True  # Its results help to choose the lowering to recommend.
    traits = _TRAITS

    @property
    def name(self) -> str:
        return f"{self.key}{self.dims}d"

    @property
    def dims(self) -> int:
        return len(self.amounts) // 2

    @property
    def is_identity(self) -> bool:
        return not any(self.amounts)

    def validate(self, shape: Shape, entry: Entry) -> None:
        is_onnx_over_3d = entry.is_onnx and self.dims > 3 and len(self.amounts) % 2 == 0
        if len(self.amounts) not in (2, 4, 6) and not is_onnx_over_3d:
            raise InputError(
                f"{self.key} {list(self.amounts)} needs 2, 4 or 6 numbers: "
                "left, right, then top, bottom, then front, back. An ONNX pad may have more pairs"
            )
        if entry.is_onnx and self.dims > len(shape):
            raise InputError(f"an ONNX pad of {self.dims} axes needs a shape of that rank or more")

    def min_input_shape(self, shape: Shape) -> Shape:
        """Return `shape` with each padded axis at the least size that its pads can reflect."""
        for axis, (low, high) in self.sides(len(shape)).items():
            shape = with_items(shape, axis, max(low + 1, high + 1, 1))
        return shape

    def mirrors(self, shape: Shape) -> bool:
        """Return whether a border is reflected, so that the lowered IR must show how."""
        return not self.other_mode and max(self.amounts) > 0 and len(shape) - self.dims <= 2

    def eager(self, torch: Any, x: Any, entry: Entry) -> Any:
        if entry in (Entry.FUNCTIONAL, Entry.ZEROS):
            return torch.nn.functional.pad(x, self.amounts, mode=mode_of(entry, self.mode))
        return getattr(torch.ops.aten, self.aten_op.format(self.dims))(x, self.amounts)

    def as_python(self, entry: Entry) -> str:
        if entry in (Entry.FUNCTIONAL, Entry.ZEROS):
            mode = mode_of(entry, self.mode)
            return f'torch.nn.functional.pad(x, {list(self.amounts)}, mode="{mode}")'
        return f"torch.ops.aten.{self.aten_op.format(self.dims)}(x, {list(self.amounts)})"

    def as_onnx(self, shape: Shape, entry: Entry) -> OnnxNode:
        sides = self.sides(len(shape))
        axes = list(range(len(shape)))
        if entry is Entry.ONNX_AXES:
            axes = [axis for axis in axes if any(sides.get(axis, ()))] or axes
        pads = [sides.get(axis, (0, 0))[end] for end in (0, 1) for axis in axes]
        mode = {"mode": IN_ONNX[self.mode]}
        if entry is Entry.ONNX_2:  # In opset 2, the pads are an attribute.
            return OnnxNode("Pad", {}, {**mode, "pads": pads})
        if entry is Entry.ONNX_AXES:
            return OnnxNode("Pad", {"pads": pads, "constant_value": None, "axes": axes}, mode)
        at_run_time = ("pads",) if entry is Entry.ONNX_RUN_TIME_PADS else ()
        computed = ("pads",) if entry is Entry.ONNX_COMPUTED_PADS else ()
        return OnnxNode("Pad", {"pads": pads}, mode, at_run_time, computed)

    def matches_onnx_semantics(self, shape: Shape) -> bool:
        """Return whether ONNX agrees with PyTorch here. ONNX takes any rank, and crops first."""
        return self.dims <= 3 and len(shape) - self.dims in (1, 2) and min(self.amounts) >= 0

    @classmethod
    def emit(cls, emitter: Emitter, source: Any, listed: list[Any], dims: int) -> Any:
        # torch-mlir drops trailing zeros from F.pad, but eager's rules count those axes.
        return emitter.reflect(source, listed + [0] * (2 * dims - len(listed)))

    def smaller(self, shape: Shape) -> Iterator[tuple[Op, Shape]]:
        yield from super().smaller(shape)
        # Shrink an axis and its pads together, since some faults depend on their difference.
        for pair_index, (axis, pads) in enumerate(self.sides(len(shape)).items()):
            for size in towards(shape[axis], 1):
                shrunk = [
                    max(0, abs(pad) - shape[axis] + size) * (1 if pad > 0 else -1) for pad in pads
                ]
                yield (
                    type(self)(with_items(self.amounts, 2 * pair_index, *shrunk)),
                    with_items(shape, axis, size),
                )

    def on_fewer_axes(self, shape: Shape) -> Iterator[tuple[Self, Shape]]:
        if 1 < self.dims <= len(shape):
            yield type(self)(self.amounts[:-2]), shape[: -self.dims] + shape[1 - self.dims :]
            yield type(self)(self.amounts[2:]), shape[:-1]


class OtherMode(Pad):
    """A pad that does not reflect.

    Its traits (named properties) start with its key, as in `circular-2d`, so that a known fault of
    reflection never matches it by accident.
    """

    built_as = None
    counts_in_recommendation = False
    other_mode = True
    default_entry = Entry.FUNCTIONAL

    def __init_subclass__(cls) -> None:
        cls.option_help = f"As --pad, for {cls.title}."
        cls.traits = {cls.key: (f"the op is {cls.title}", lambda op, shape: True)} | {
            f"{cls.key}-{name}": (f"it is {cls.title} and {_TRAITS[name][0]}", _TRAITS[name][1])
            for name in ("1d", "2d", "3d", "negative-pad")
        }
        # The outermost axis in the list is "idle" if both of its amounts are 0.
        idle = _on_amounts(lambda pad: not any(pad[-2:]))
        cls.traits[f"{cls.key}-idle-axis"] = (f"the last two amounts of {cls.title} are 0", idle)

    def min_input_shape(self, shape: Shape) -> Shape:
        return shape[: -self.dims] + (1,) * min(self.dims, len(shape))


OP: Final = Pad
