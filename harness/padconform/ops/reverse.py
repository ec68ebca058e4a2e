"""An ONNX `Slice` of the last axis with a step of -1, which tests reversal between two bounds."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Final, Self

from padconform.values.errors import InputError
from padconform.values.numbers import nearer_zero, whole_numbers
from padconform.values.op import Argument, Entry, OnnxNode, Op, Shape

#: Named properties that known faults match on, each with a phrase and a predicate.
_TRAITS: Final = {
    "reverse": ("the op is an ONNX Slice with a step of -1", lambda op, shape: True),
    "start-past-end": ("the start is at or past the size", lambda op, shape: op.start >= shape[-1]),
    "end-inside": ("the slice stops inside the axis", lambda op, shape: op.end >= -shape[-1]),
}


@dataclass(frozen=True)
class Reverse(Op):
    #: As in ONNX: a negative one counts from the end, and one out of range is clamped.
    start: int
    end: int

    key = "reverse"
    option_help = "start,end: an ONNX Slice of the last axis with a step of -1, in place of --pad."
    argument_names = ("start", "end")
    title = "an ONNX Slice with a step of -1"
    torch_ops = ()
    default_entry = Entry.ONNX  # An entry says how the op is written: in PyTorch or in ONNX.
    is_probe = True  # It is no pad: it tests only the reversal.
    traits = _TRAITS

    @classmethod
    def parse(cls, argument: Argument) -> Self:
        numbers = whole_numbers(cls.key, argument, "4,-5")
        if len(numbers) != 2:
            raise InputError(f"reverse {argument!r} must be a start and an end, such as 4,-5")
        return cls(*numbers)

    @property
    def argument(self) -> tuple[int, ...]:
        return self.start, self.end

    @property
    def dims(self) -> int:
        return 1

    def validate(self, shape: Shape, entry: Entry) -> None:
        if entry is not Entry.ONNX:
            raise InputError("PyTorch has no slice with a negative step: give the entry point onnx")

    def min_input_shape(self, shape: Shape) -> Shape:
        return (*shape[:-1], 1)

    def eager(self, torch: Any, x: Any, entry: Entry) -> Any:
        raise NotImplementedError

    def as_python(self, entry: Entry) -> str:
        return f"x[..., {self.start}:{self.end}:-1]"

    def as_onnx(self, shape: Shape, entry: Entry) -> OnnxNode:
        inputs = {"starts": self.start, "ends": self.end, "axes": len(shape) - 1, "steps": -1}
        return OnnxNode("Slice", {name: [value] for name, value in inputs.items()})

    def matches_onnx_semantics(self, shape: Shape) -> bool:
        return False  # So the expected output comes from ONNX's reference, and not from `eager`.

    def doubt_in_onnx(self, shape: Shape) -> str:
        if max(self.start, self.end) >= -shape[-1]:
            return ""
        return (
            "for a start before the axis, ONNX specifies one element and its reference gives none"
        )

    def smaller(self, shape: Shape) -> Iterator[tuple[Op, Shape]]:
        return ((Reverse(*bounds), shape) for bounds in nearer_zero(self.argument))


OP: Final = Reverse
