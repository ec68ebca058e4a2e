"""`torch.flip` as an op under test. It isolates how a lowering reverses the borders of a pad."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Final, Self

from padconform.values.errors import InputError
from padconform.values.numbers import whole_numbers
from padconform.values.op import Argument, Emitter, Entry, Form, OnnxNode, Op, Shape

#: Named properties that known faults match on, each with a phrase and a predicate.
_TRAITS: Final = {"flip": ("the op is torch.flip", lambda op, shape: True)}


@dataclass(frozen=True)
class Flip(Op):
    #: How many trailing axes are reversed.
    axes: int

    key = "flip"
    suite_type = int
    option_type = int
    option_help = "Flip this many trailing axes, in place of --pad."
    absent = 0
    title = "torch.flip"
    torch_ops = ("torch.aten.flip",)
    built_as = Form.REVERSE  # Our lowerings emit it as a reversal.
    is_probe = True  # It is no pad: it tests only the reversal.
    traits = _TRAITS

    @classmethod
    def parse(cls, argument: Argument) -> Self:
        numbers = whole_numbers("flip", argument, "2")
        if len(numbers) != 1:
            raise InputError(f"flip {argument!r} must be one number of axes, such as 2")
        return cls(*numbers)

    @property
    def argument(self) -> int:
        return self.axes

    @property
    def dims(self) -> int:
        return self.axes

    def validate(self, shape: Shape, entry: Entry) -> None:
        if entry not in (Entry.ATEN, Entry.ONNX) or not 0 < self.axes <= len(shape):
            raise InputError(
                f"flip = {self.axes} needs that many axes or more, and the entry point aten or onnx"
            )

    def min_input_shape(self, shape: Shape) -> Shape:
        return shape[: -self.axes] + (1,) * self.axes

    def mirrors(self, shape: Shape) -> bool:
        return True

    def eager(self, torch: Any, x: Any, entry: Entry) -> Any:
        return torch.flip(x, list(range(-self.axes, 0)))

    def as_python(self, entry: Entry) -> str:
        return f"torch.flip(x, {list(range(-self.axes, 0))})"

    def as_onnx(self, shape: Shape, entry: Entry) -> OnnxNode:
        """Return the `Slice` node that PyTorch's exporters write for a flip."""
        rank = len(shape)
        per_axis = {"starts": -1, "ends": -(2**63) + 1, "axes": 0, "steps": -1}
        inputs = {name: [value] * self.axes for name, value in per_axis.items()}
        return OnnxNode("Slice", inputs | {"axes": list(range(rank - self.axes, rank))})

    @classmethod
    def emit(cls, emitter: Emitter, source: Any, listed: list[Any], dims: int) -> Any:
        return emitter.reverse(source, {axis % source.type.rank for axis in listed})

    def on_fewer_axes(self, shape: Shape) -> Iterator[tuple[Op, Shape]]:
        if self.axes > 1:
            yield Flip(self.axes - 1), shape


OP: Final = Flip
