"""`grid_sample` with reflection, on a grid of pixel centres that reaches past the input."""

from functools import lru_cache
from math import prod
from typing import Any, Final

import numpy as np

from padconform.ops.pad import PadLikeOp
from padconform.values.dtypes import DType
from padconform.values.errors import InputError
from padconform.values.op import Entry, OnnxNode, Shape

#: The most points in a grid, which is a constant in the program, and so in its reproducer.
_MAX_PIXELS: Final = 2**16


def _bilinear_is_exact(shape: Shape) -> bool:
    """Return whether each pixel centre is an exact float, so that no bilinear weight is rounded."""
    return all((size - 1).bit_count() == 1 for size in shape[-2:])


#: Named properties of a test. Each has a phrase to complete "only when ...", and a predicate.
_TRAITS: Final = {
    "sample": ("the op is grid_sample", lambda op, shape: True),
    "bilinear": ("it samples bilinearly", lambda op, shape: _bilinear_is_exact(shape)),
}


class GridSample(PadLikeOp):
    """A reflecting `grid_sample`. With `align_corners`, it equals a pad by the same amounts.

    The amounts say how many pixels the grid reaches past the left, right, top and bottom.
    An `Entry` says how the op is written: here, in PyTorch (aten) or as an ONNX node.
    """

    key = "sample"
    option_help = "left,right,top,bottom: grid_sample with reflection, in place of --pad."
    argument_names = ("left", "right", "top", "bottom")
    title = "grid_sample with reflection"
    torch_ops = ("torch.aten.grid_sampler",)
    dtypes = frozenset({DType.F32})
    arithmetic = True  # It needs inputs on which its arithmetic is exact.
    decomposes = True  # torch-mlir's default import turns it into other ops.
    has_constants = True
    takes_dynamic_shapes = False
    traits = _TRAITS

    @property
    def dims(self) -> int:
        return 2

    def validate(self, shape: Shape, entry: Entry) -> None:
        label = f"sample {list(self.amounts)}"
        if len(self.amounts) != 4 or min(self.amounts) < 0 or not any(self.amounts):
            raise InputError(f"{label} needs 4 numbers, none negative and one above 0")
        if entry not in (Entry.ATEN, Entry.ONNX):
            raise InputError(f"{label} needs the entry point aten or onnx")
        if len(shape) != 4 or min(shape) < 1 or min(shape[-2:]) < 2:
            raise InputError(f"{label} needs a shape of NxCxHxW, with H and W of 2 or more")
        padded = (shape[axis] + sum(pads) for axis, pads in self.sides(4).items())
        if shape[0] * prod(padded) > _MAX_PIXELS:
            raise InputError(f"{label} may have a grid of {_MAX_PIXELS:,} points at most")

    def min_input_shape(self, shape: Shape) -> Shape:
        return (*shape[:-2], 2, 2)

    def grid(self, shape: Shape) -> Any:
        across, down = (
            np.arange(-low, shape[axis] + high) * 2 / (shape[axis] - 1) - 1
            for axis, (low, high) in self.sides(4).items()
        )
        image = np.stack(np.meshgrid(across, down), axis=-1).astype(np.float32)
        return np.stack([image] * shape[0])

    def eager(self, torch: Any, x: Any, entry: Entry) -> Any:
        shape = tuple(x.shape)
        mode = "bilinear" if _bilinear_is_exact(shape) else "nearest"
        grid = _grid_tensor(torch, self, shape)
        return torch.nn.functional.grid_sample(x, grid, mode, "reflection", align_corners=True)

    def as_python(self, entry: Entry) -> str:
        raise NotImplementedError

    def as_onnx(self, shape: Shape, entry: Entry) -> OnnxNode:
        mode = "linear" if _bilinear_is_exact(shape) else "nearest"
        attributes = {"mode": mode, "padding_mode": "reflection", "align_corners": 1}
        return OnnxNode("GridSample", {"grid": self.grid(shape)}, attributes)


@lru_cache(maxsize=4)
def _grid_tensor(torch: Any, op: GridSample, shape: Shape) -> Any:
    """Return the grid, cached so that the export sees an eager constant and not a traced value."""
    return torch.from_numpy(op.grid(shape))


OP: Final = GridSample
