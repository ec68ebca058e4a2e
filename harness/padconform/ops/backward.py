"""The gradient of a reflection pad, as a `values.op.Op`. Its input is the output's gradient."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Final, Self

from padconform.ops.pad import Pad
from padconform.values.dtypes import FLOATS
from padconform.values.errors import InputError
from padconform.values.numbers import nearer_zero, with_items
from padconform.values.op import Argument, Entry, Op, Shape

#: Named properties that known faults match on, each with a phrase and a predicate.
_TRAITS: Final = {"backward": ("the op is a pad's gradient", lambda op, shape: True)}


@dataclass(frozen=True)
class Backward(Op):
    pad: Pad

    key = "backward"
    option_help = "The gradient of this pad, in place of --pad. --shape is then the padded shape."
    title = "a reflection pad's gradient"
    torch_ops = tuple(f"{name}_backward" for name in Pad.torch_ops)
    dtypes = FLOATS
    arithmetic = True  # It adds elements, so it needs inputs whose sums are exact.
    decomposes = True  # torch-mlir's default import decomposes it.
    traits = _TRAITS

    @classmethod
    def parse(cls, argument: Argument) -> Self:
        return cls(Pad.parse(argument))

    @property
    def argument(self) -> tuple[int, ...]:
        return self.pad.amounts

    @property
    def name(self) -> str:
        return f"{self.key}{self.dims}d"

    @property
    def dims(self) -> int:
        return self.pad.dims

    def validate(self, shape: Shape, entry: Entry) -> None:
        """Reject a malformed test. `entry` is how the op is written: here only as the ATen op."""
        self.pad.validate(shape, entry)
        if (
            entry is not Entry.ATEN
            or min(self.argument) < 0
            or len(shape) - self.dims not in (1, 2)
        ):
            raise InputError(
                f"backward {list(self.argument)} needs pads that are not negative, a shape of rank "
                f"{self.dims + 1} or {self.dims + 2}, and no entry point"
            )
        if any(
            size < minimum for size, minimum in zip(shape, self.min_input_shape(shape), strict=True)
        ):
            raise InputError(
                f"the shape of backward {list(self.argument)} is that of the padded tensor, "
                f"so it is at least {list(self.min_input_shape(shape))}"
            )

    def min_input_shape(self, shape: Shape) -> Shape:
        for axis, (low, high) in self.pad.sides(len(shape)).items():
            shape = with_items(shape, axis, low + high + max(low, high) + 1)
        return shape

    def eager(self, torch: Any, x: Any, entry: Entry) -> Any:
        """Run ATen's backward op, which takes the forward op's input for its shape alone."""
        backward = getattr(torch.ops.aten, f"reflection_pad{self.dims}d_backward")
        sides = self.pad.sides(len(x.shape))
        unpadded = [size - sum(sides.get(axis, ())) for axis, size in enumerate(x.shape)]
        return backward(x, x.new_zeros(unpadded), self.argument)

    def as_python(self, entry: Entry) -> str:
        sides = sorted(self.pad.sides(self.dims).items())
        sizes = [f"x.shape[{axis - self.dims}] - {sum(pads)}" for axis, pads in sides]
        unpadded = f"x.new_zeros([*x.shape[:-{self.dims}], {', '.join(sizes)}])"
        name = f"torch.ops.aten.reflection_pad{self.dims}d_backward"
        return f"{name}(x, {unpadded}, {list(self.argument)})"

    def smaller(self, shape: Shape) -> Iterator[tuple[Op, Shape]]:
        return ((Backward(Pad(amounts)), shape) for amounts in nearer_zero(self.argument))

    def on_fewer_axes(self, shape: Shape) -> Iterator[tuple[Op, Shape]]:
        for pad, fewer in self.pad.on_fewer_axes(shape):
            yield Backward(pad), fewer


OP: Final = Backward
