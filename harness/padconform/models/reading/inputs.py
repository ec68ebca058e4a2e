"""Inputs for a whole model: the user's, the file's own examples, or seeded ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from pathlib import Path
from typing import Final

import ml_dtypes
import numpy as np

from padconform.models.file import ModelFile
from padconform.models.reader import Sample, Unreadable
from padconform.values.case import MAX_ELEMENTS, shape_text
from padconform.values.dtypes import ELEMENTS
from padconform.values.op import Shape
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array, Tensor

#: The size of a dynamic axis that nothing settles, unless it is the first.
DEFAULT_SIZE: Final = 64
_BATCH: Final = 2


@dataclass(frozen=True)
class Declared:
    """One input, as the file declares it."""

    name: str
    #: As numpy and torch name it.
    dtype: str
    #: None for a dynamic axis.
    sizes: Sequence[int | None]
    example: Array | None = None


def tensor_of(array: Array) -> Tensor:
    if array.dtype.name not in ELEMENTS:
        raise Stopped(Outcome.SKIPPED, f"padconform cannot pass a tensor of {array.dtype} to IREE")
    spec = ELEMENTS[array.dtype.name]
    return Tensor(np.asarray(array, order="C").view(spec.storage), spec)


def array_of(tensor: Tensor) -> Array:
    return tensor.array.view(ml_dtypes.bfloat16) if tensor.spec.mlir == "bf16" else tensor.array


def given_inputs(file: ModelFile, declared: Sequence[Declared]) -> dict[str, Shape | Array]:
    """What --input says, by name, once it is known to fit."""
    by_name = {each.name: each for each in declared}
    found: dict[str, Shape | Array] = {}
    for written, value in file.inputs.items():
        name = declared[0].name if not written and len(declared) == 1 else written
        if name not in by_name:
            raise Unreadable(f"--input needs NAME=, with one of these names: {', '.join(by_name)}")
        found[name] = given = _load(value) if isinstance(value, Path) else value
        shape, sizes = given if isinstance(given, tuple) else given.shape, by_name[name].sizes
        if len(shape) != len(sizes) or any(
            size not in (None, its) for size, its in zip(sizes, shape, strict=False)
        ):
            wanted = "x".join("?" if size is None else str(size) for size in sizes)
            raise Unreadable(
                f"--input gives {name} the shape {shape_text(shape)}; it takes {wanted}"
            )
        if min(shape, default=0) < 0 or prod(shape) > MAX_ELEMENTS:
            raise Unreadable(f"--input {name} must have 0 to {MAX_ELEMENTS:,} elements")
    return found


def _load(path: Path) -> Array:
    try:
        return np.lib.format.open_memmap(path, mode="r")
    except (OSError, ValueError, EOFError) as error:
        raise Unreadable(f"--input {path} is not a .npy file that can be read: {error}") from None


def shapes_for(file: ModelFile, declared: Sequence[Declared], size: int) -> dict[str, Shape]:
    """Each input's shape, with `size` for a dynamic axis that nothing settles."""
    given = given_inputs(file, declared)

    def shape(each: Declared) -> Shape:
        known = given.get(each.name, each.example)
        if known is not None:
            return known if isinstance(known, tuple) else known.shape
        defaults = [_BATCH if len(each.sizes) > 1 else size, *[size] * len(each.sizes)]
        return tuple(d if s is None else s for s, d in zip(each.sizes, defaults, strict=False))

    return {each.name: shape(each) for each in declared}


def sample_for(file: ModelFile, declared: Sequence[Declared], size: int = DEFAULT_SIZE) -> Sample:
    given, shapes = given_inputs(file, declared), shapes_for(file, declared, size)
    random = np.random.default_rng(0)
    arrays, origins = [], {}
    for each in declared:
        if each.dtype not in ELEMENTS:
            raise Stopped(
                Outcome.SKIPPED,
                f"padconform cannot pass IREE the input {each.name}, of {each.dtype}",
            )
        if isinstance(array := given.get(each.name), np.ndarray):
            origin = "your"
        elif each.name not in given and each.example is not None and _can_show_faults(each.example):
            array, origin = each.example, "its example"
        else:
            array, origin = _seeded(random, shapes[each.name], each.dtype), "seeded"
        arrays.append(np.asarray(array).astype(each.dtype))
        origins[origin] = True
    listed = ", ".join(f"{name} {shape_text(shape) or 'scalar'}" for name, shape in shapes.items())
    return Sample(list(map(tensor_of, arrays)), f"{' and '.join(origins)} inputs ({listed})")


def _can_show_faults(example: Array) -> bool:
    """A wrong pad of torch.zeros is still zeros. Integers are ids or masks, and are left alone."""
    if example.dtype.kind in "bi" or example.size < 2:
        return True
    return bool(np.isfinite(example).all() and (example != example.flat[0]).any())


def _seeded(random: np.random.Generator, shape: Shape, dtype: str) -> Array:
    if prod(shape) > MAX_ELEMENTS:
        raise Stopped(
            Outcome.SKIPPED, f"an input of {shape_text(shape)} is too large; give --input"
        )
    if dtype == "uint8":
        return random.integers(0, 256, shape)
    if dtype == "bool" or "int" in dtype:
        return np.ones(shape)  # Valid as an id, a mask, a length and a divisor.
    values = np.asarray(random.random(shape))
    return values + 1j * random.random(shape) if "complex" in dtype else values
