"""Values for a model's inputs: the user's, the file's own examples, or seeded random ones.

A model may reject some random values, so callers try each `InputFill` in turn: varied values, then
integers of 0 or 1 (`BITS`), then floats from -2 to 2 (`WIDE`), and last all-one integers (`PLAIN`).
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import prod
from pathlib import Path
from typing import Final

import ml_dtypes
import numpy as np

from padconform.models.file import ModelFile
from padconform.models.reader import InputFill, Origin, Sample, Source, Unreadable
from padconform.values.case import MAX_ELEMENTS, shape_text
from padconform.values.dtypes import ELEMENTS
from padconform.values.op import Shape
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array, Tensor
from padconform.values.verdict import Outcome

#: Seeded integers, such as token ids, stay below this.
_ID_LIMIT: Final = 8
#: Inputs that are known by their names, since a model refuses or ignores most values for them.
_MASK: Final = re.compile(r"mask", re.IGNORECASE)
_LENGTH: Final = re.compile(r"len(gth)?s?$", re.IGNORECASE)
_RATE: Final = re.compile(r"^sr$|sampl\w*rate", re.IGNORECASE)
_RATE_HZ: Final = 16_000


@dataclass(frozen=True)
class InputSpec:
    """One input, as the file declares it."""

    name: str
    #: The dtype's name in numpy and torch.
    dtype: str
    #: None for a dynamic axis.
    sizes: Sequence[int | None]
    example: Array | None = None
    #: For each axis, the name of its size, where the file gives one.
    symbols: Sequence[str] = ()
    example_from: Source = Source.EXAMPLE

    @property
    def is_integral(self) -> bool:
        return self.dtype == "bool" or "int" in self.dtype


def tensor_of(array: Array) -> Tensor:
    if array.dtype.name not in ELEMENTS:
        raise Stopped(Outcome.SKIPPED, f"padconform cannot pass a tensor of {array.dtype} to IREE")
    spec = ELEMENTS[array.dtype.name]
    return Tensor(np.asarray(array, order="C").view(spec.storage), spec)


def array_of(tensor: Tensor) -> Array:
    return tensor.array.view(ml_dtypes.bfloat16) if tensor.spec.mlir == "bf16" else tensor.array


def given_inputs(file: ModelFile, declared: Sequence[InputSpec]) -> dict[str, Shape | Array]:
    """Return the shapes and arrays of --input by name, and check that they fit the model."""
    by_name = {spec.name: spec for spec in declared}
    inputs: dict[str, Shape | Array] = {}
    for given_name, value in file.inputs.items():
        name = declared[0].name if not given_name and len(declared) == 1 else given_name
        if name not in by_name:
            raise Unreadable(f"--input needs NAME=, with one of these names: {', '.join(by_name)}")
        inputs[name] = given = _load(value) if isinstance(value, Path) else value
        shape, sizes = given if isinstance(given, tuple) else given.shape, by_name[name].sizes
        if len(shape) != len(sizes) or any(
            size not in (None, actual) for size, actual in zip(sizes, shape, strict=False)
        ):
            wanted = "x".join("?" if size is None else str(size) for size in sizes) or "a scalar"
            raise Unreadable(
                f"--input gives {name} the shape {shape_text(shape)}; it takes {wanted}"
            )
        if min(shape, default=0) < 0 or prod(shape) > MAX_ELEMENTS:
            raise Unreadable(f"--input {name} must have 0 to {MAX_ELEMENTS:,} elements")
        if not isinstance(given, tuple) and not _survives_cast(given, by_name[name]):
            raise Unreadable(
                f"--input {value} holds {given.dtype} values that {name} cannot hold, "
                f"as it takes {by_name[name].dtype}"
            )
    return inputs


def given_shapes(file: ModelFile, declared: Sequence[InputSpec]) -> dict[str, Shape]:
    given = given_inputs(file, declared)
    return {
        name: value if isinstance(value, tuple) else value.shape for name, value in given.items()
    }


def _load(path: Path) -> Array:
    try:
        return np.lib.format.open_memmap(path, mode="r")
    except (OSError, ValueError, EOFError) as error:
        raise Unreadable(f"--input {path} is not a .npy file that can be read: {error}") from None


def _survives_cast(values: Array, spec: InputSpec) -> bool:
    """Return whether the values fit the input's dtype. Rounding to a narrower float is fine."""
    if spec.dtype not in ELEMENTS:
        return True
    if values.dtype.kind not in ("biufc" if "complex" in spec.dtype else "biuf"):
        return False
    with np.errstate(all="ignore"):
        cast = values.astype(spec.dtype)
    if spec.is_integral:
        return np.array_equal(cast, values)
    return np.array_equal(np.isfinite(cast), np.isfinite(values))


def sample_at(
    file: ModelFile,
    declared: Sequence[InputSpec],
    shapes: Mapping[str, Shape],
    input_fill: InputFill,
) -> Sample:
    """Make inputs of these shapes from the user's values, the file's examples or random ones."""
    given, random = given_inputs(file, declared), np.random.default_rng(0)
    dynamic = (
        size
        for spec in declared
        for size, fixed in zip(shapes[spec.name], spec.sizes, strict=True)
        if not fixed
    )
    # An input that is named like a length gets the largest dynamic size, or else the largest size.
    length = max(
        dynamic, default=max((max(shape, default=1) for shape in shapes.values()), default=1)
    )
    arrays, sources = [], []
    for spec in declared:
        shape = shapes[spec.name]
        if spec.dtype not in ELEMENTS:
            raise Stopped(
                Outcome.SKIPPED,
                f"padconform cannot pass IREE the input {spec.name}, of {spec.dtype}",
            )
        if prod(shape) > MAX_ELEMENTS:
            raise Stopped(
                Outcome.SKIPPED, f"an input of {shape_text(shape)} is too large; give --input"
            )
        if isinstance(array := given.get(spec.name), np.ndarray):
            source = Source.GIVEN
        elif spec.example is not None and _keeps_example(spec, spec.example, shape, input_fill):
            array, source = spec.example, spec.example_from
        else:
            array, source = _random_values(random, spec, shape, input_fill, length), Source.SEEDED
        arrays.append(np.resize(array, shape).astype(spec.dtype))
        sources.append(source if array.shape == shape else Source.RESIZED)
    origin = Origin(tuple(dict.fromkeys(sources)), dict(shapes))
    return Sample(list(map(tensor_of, arrays)), origin)


def _keeps_example(spec: InputSpec, example: Array, shape: Shape, input_fill: InputFill) -> bool:
    """Return whether to use the file's example. A constant tensor would hide a wrong pad."""
    if example.size < 2 or _MASK.search(spec.name) or _LENGTH.search(spec.name):
        return example.size > 0
    varied = bool((example != example.flat[0]).any())
    if spec.is_integral:
        return input_fill is InputFill.PLAIN or (varied and input_fill is not InputFill.BITS)
    usable = varied and bool(np.isfinite(example).all())
    return usable and example.shape == shape and input_fill is not InputFill.WIDE


def _random_values(
    random: np.random.Generator, spec: InputSpec, shape: Shape, input_fill: InputFill, length: int
) -> Array:
    """Make plausible values for an input, going by its dtype and its name."""
    if spec.dtype == "uint8" and input_fill is InputFill.VARIED and not _MASK.search(spec.name):
        return random.integers(0, 256, shape)
    constant = _RATE_HZ if _RATE.search(spec.name) else length if _LENGTH.search(spec.name) else 0
    if constant and spec.is_integral and len(shape) < 2 and input_fill is not InputFill.PLAIN:
        return np.full(shape, constant)
    # A one is valid as an id, a mask, a length, a divisor and a speed.
    if (
        prod(shape) < 2
        or _MASK.search(spec.name)
        or (spec.is_integral and input_fill is InputFill.PLAIN)
    ):
        return np.ones(shape)
    if spec.is_integral and (input_fill is InputFill.BITS or spec.dtype == "bool"):
        bits = random.integers(0, 2, shape)
        # Each end differs from the element next to it, so that a wrong border shows.
        if shape[-1] > 2:
            bits[..., 0], bits[..., -1] = 1 - bits[..., 1], 1 - bits[..., -2]
        return bits
    if spec.is_integral:  # Nonzero steps, so that adjacent ids always differ.
        return np.asarray(random.integers(1, _ID_LIMIT, shape).cumsum(-1) % _ID_LIMIT)
    values = np.asarray(random.random(shape))
    values = 4 * values - 2 if input_fill is InputFill.WIDE else values
    return values + 1j * random.random(shape) if "complex" in spec.dtype else values
