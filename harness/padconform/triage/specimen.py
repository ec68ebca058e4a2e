"""Holds the IR and tensors that a reproducer runs, and prints tensors in each tool's syntax."""

import io
from dataclasses import dataclass
from typing import Final

import numpy as np

from padconform.values.case import shape_text
from padconform.values.dtypes import DType
from padconform.values.tensors import Array, Tensor, lanes

#: A larger tensor is too long to write inline in an issue or a test.
MAX_SPELLED_BYTES: Final = 2**13


class PrintableTensor(Tensor):
    """`spec` is its element type. `array` holds bf16 as bits, and `values` is always numbers."""

    def equals(self, other: "PrintableTensor") -> bool:
        return (self.type, self.array.tobytes()) == (other.type, other.array.tobytes())

    @property
    def type(self) -> str:
        """The shape and element type, such as 2x3xf32."""
        return f"{shape_text(self.array.shape)}x{self.spec.mlir}"

    @property
    def fits_inline(self) -> bool:
        return self.array.nbytes <= MAX_SPELLED_BYTES

    @property
    def plain(self) -> bool:
        """Whether it holds only small whole numbers, which every tool parses exactly."""
        if np.iscomplexobj(self.array) or not self.array.size:
            return False
        with np.errstate(all="ignore"):
            values = self.values.astype(np.float64)
            negative_zero = (values == 0) & np.signbit(values)
            return bool(((values == values.round()) & (abs(values) < 2**24) & ~negative_zero).all())

    @property
    def whole_numbers(self) -> Array:
        return self.values.astype(np.int64)

    @property
    def npy(self) -> bytes:
        buffer = io.BytesIO()
        np.save(buffer, self.array)
        return buffer.getvalue()

    @property
    def dense(self) -> str:
        """The tensor as an MLIR attribute with its type."""
        if self.plain:
            values = self.whole_numbers
            literal = str((values.astype(float) if self.spec.mantissa else values).tolist())
        else:
            literal = f'"0x{self.array.tobytes().hex().upper()}"' if self.array.size else ""
        return f"dense<{literal}> : tensor<{self.type}>"

    @property
    def steps(self) -> list[int]:
        """The first value and each axis's step, for f32 values with constant steps; else empty."""
        if not self.plain or self.spec != DType.F32.spec:
            return []
        values = self.whole_numbers
        steps = [
            int(np.diff(values, axis=axis).flat[0]) if size > 1 else 0
            for axis, size in enumerate(values.shape)
        ]
        rebuilt = values.flat[0] + np.tensordot(steps, np.indices(values.shape), 1)
        return [int(values.flat[0]), *steps] if (rebuilt == values).all() else []

    @property
    def as_floats(self) -> "PrintableTensor | None":
        """A complex tensor's bytes as floats, with a last axis twice as long; otherwise None."""
        if not np.iscomplexobj(self.array):
            return None
        spec = (DType.F32 if self.spec == DType.C64.spec else DType.F64).spec
        return PrintableTensor(np.ascontiguousarray(self.array).view(spec.storage), spec)

    @property
    def rows(self) -> list[str]:
        """Each row along its last axis: as numbers if it is `listable`, or else in hex."""
        rows = list(self.array.reshape(-1, self.array.shape[-1])) if self.array.size else []
        return [str(row.tolist()) if self.listable else row.tobytes().hex() for row in rows]

    @property
    def listable(self) -> bool:
        """Whether it can be written as a list of integers. numpy has no bf16 type."""
        return self.plain and self.spec != DType.BF16.spec

    @property
    def printed(self) -> str:
        """The tensor as IREE's tools print it, if it is `plain`."""

        def nested(values: Array) -> str:
            if values.ndim == 1:
                return " ".join(map(str, values))
            return "".join(f"[{nested(row)}]" for row in values)

        # They print an unsigned type as signless.
        return f"{self.type.replace('xui', 'xi')}={nested(self.whole_numbers)}"

    @property
    def python(self) -> str:
        """The tensor as a numpy expression. A bf16 one is given as its bits."""
        dtype = f"np.{self.array.dtype}"
        if self.listable:
            return f"np.array({self.whole_numbers.tolist()}, {dtype})"
        bits = f"bytearray.fromhex('{self.array.tobytes().hex()}')"
        return f"np.frombuffer({bits}, {dtype}).reshape({list(self.array.shape)})"

    @property
    def needs_bits(self) -> bool:
        """Whether it must be shown as bits, because it holds a NaN or a negative zero."""
        with np.errstate(all="ignore"):
            parts = np.array([self.values.real, self.values.imag], np.float64)
        return bool((np.isnan(parts) | ((parts == 0) & np.signbit(parts))).any())

    def shown(self, as_bits: bool) -> str:
        if not as_bits:
            values = self.whole_numbers if self.plain else self.values
            return np.array2string(values, max_line_width=100, threshold=400, floatmode="unique")
        bits = lanes(self.array)
        digits = 2 * bits.itemsize
        return np.array2string(
            bits if bits.shape[-1] > 1 else bits[..., 0],
            max_line_width=100,
            threshold=400,
            formatter={"int": lambda value: f"0x{value:0{digits}x}"},
        )


@dataclass(frozen=True)
class Specimen:
    """A program with its input, its expected output, and what the backend did with it."""

    #: A module whose function is `main`; empty for a fault that comes before there is one.
    ir: str
    source: PrintableTensor
    #: None if eager refuses the input.
    expected: PrintableTensor | None
    #: The backend's error, if it gave one.
    message: str
    #: Its output, if that was wrong and is known.
    actual: PrintableTensor | None = None
    #: Whether ops were dropped, so that `expected` is from MLIR's JIT and not from eager.
    reduced: bool = False
