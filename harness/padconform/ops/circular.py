"""Circular padding, which continues an axis from its other end."""

from typing import Final

from padconform.ops.pad import OtherMode
from padconform.rewrite.modes import CIRCULAR
from padconform.values.errors import InputError
from padconform.values.numbers import with_items
from padconform.values.op import Entry, Shape

_FIRST_WRAP_OPSET: Final = 19


class Circular(OtherMode):
    key = mode = CIRCULAR
    title = "a circular pad"
    torch_ops = ("torch.aten.pad",)
    aten_op = "_pad_circular"

    def validate(self, shape: Shape, entry: Entry) -> None:
        super().validate(shape, entry)
        if entry.opset < _FIRST_WRAP_OPSET:
            raise InputError(f"ONNX has a circular pad only from opset {_FIRST_WRAP_OPSET}")
        for axis, sides in self.sides(len(shape)).items():
            if min(sides) < 0 < max(sides) <= shape[axis] < max(sides) - min(sides):
                raise InputError("eager reads unwritten memory if a circular pad exceeds its crop")

    def min_input_shape(self, shape: Shape) -> Shape:
        for axis, sides in self.sides(len(shape)).items():
            shape = with_items(shape, axis, max(1, max(sides) - min(0, *sides)))
        return shape

    def matches_onnx_semantics(self, shape: Shape) -> bool:
        """Return whether PyTorch gives ONNX's output. PyTorch wraps around at most once."""
        fits = all(max(sides) <= shape[axis] for axis, sides in self.sides(len(shape)).items())
        return fits and super().matches_onnx_semantics(shape)


OP: Final = Circular
