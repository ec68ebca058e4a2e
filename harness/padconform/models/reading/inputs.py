"""Inputs for a whole model: the user's, the file's own examples, or seeded ones."""

from collections.abc import Mapping, Sequence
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
    #: For each axis, the name of its size, where the file gives one.
    symbols: Sequence[str] = ()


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
    """Each input's shape. A dynamic axis that nothing settles gets `size`, unless it is a batch."""
    given = given_inputs(file, declared)
    known = {each.name: given.get(each.name, each.example) for each in declared}
    settled = {
        name: x if isinstance(x, tuple) else x.shape for name, x in known.items() if x is not None
    }
    return free_shapes(declared, size, settled)


def free_shapes(
    declared: Sequence[Declared],
    size: int,
    settled: Mapping[str, Shape],
    wider: int = 0,
    batch: int = _BATCH,
) -> dict[str, Shape]:
    """Axes with one symbol get one size. The last axis of an image is `wider` than the others."""
    axes = [(each, axis) for each in declared for axis, n in enumerate(each.sizes) if n is None]

    def symbol(each: Declared, axis: int) -> object:
        return (each.symbols and each.symbols[axis]) or (each.name, axis)

    sizes = {symbol(*at): size for at in axes}
    sizes |= {symbol(x, axis): size + wider for x, axis in axes if 2 < axis == len(x.sizes) - 1}
    sizes |= {symbol(x, axis): batch for x, axis in axes if axis == 0 and len(x.sizes) > 1}
    sizes |= {symbol(x, axis): settled[x.name][axis] for x, axis in axes if x.name in settled}
    return {
        each.name: settled.get(each.name)
        or tuple(sizes[symbol(each, axis)] if n is None else n for axis, n in enumerate(each.sizes))
        for each in declared
    }


def sample_for(file: ModelFile, declared: Sequence[Declared], size: int = DEFAULT_SIZE) -> Sample:
    return sample_at(file, declared, shapes_for(file, declared, size), plain=True)


def sample_at(
    file: ModelFile, declared: Sequence[Declared], shapes: Mapping[str, Shape], plain: bool
) -> Sample:
    """The user's values or the file's examples, repeated or cut to fit; else seeded ones."""
    given, random = given_inputs(file, declared), np.random.default_rng(0)
    arrays, origins = [], {}
    for each in declared:
        shape = shapes[each.name]
        if each.dtype not in ELEMENTS:
            raise Stopped(
                Outcome.SKIPPED,
                f"padconform cannot pass IREE the input {each.name}, of {each.dtype}",
            )
        if prod(shape) > MAX_ELEMENTS:
            raise Stopped(
                Outcome.SKIPPED, f"an input of {shape_text(shape)} is too large; give --input"
            )
        if isinstance(array := given.get(each.name), np.ndarray):
            origin = "your"
        elif each.name not in given and each.example is not None and _can_show_faults(each.example):
            array, origin = each.example, "its example"
        else:
            array, origin = _seeded(random, shape, each.dtype, plain), "seeded"
        origin = origin if array.shape == shape else "resized"
        arrays.append(np.resize(array, shape).astype(each.dtype))
        origins[origin] = True
    listed = ", ".join(f"{name} {shape_text(shape) or 'scalar'}" for name, shape in shapes.items())
    return Sample(list(map(tensor_of, arrays)), f"{' and '.join(origins)} inputs ({listed})")


def _can_show_faults(example: Array) -> bool:
    """A wrong pad of torch.zeros is still zeros. Integers are ids or masks, and are left alone."""
    if example.dtype.kind in "bi" or example.size < 2:
        return True
    return bool(np.isfinite(example).all() and (example != example.flat[0]).any())


def _seeded(random: np.random.Generator, shape: Shape, dtype: str, plain: bool) -> Array:
    if dtype == "uint8":
        return random.integers(0, 256, shape)
    if dtype == "bool" or "int" in dtype:
        # A one is valid as an id, a mask, a length and a divisor.
        return np.ones(shape) if plain or prod(shape) < 2 else random.integers(0, 8, shape)
    values = np.asarray(random.random(shape))
    return values + 1j * random.random(shape) if "complex" in dtype else values
