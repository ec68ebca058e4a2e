"""The element types that PyTorch eager can pad, and how each tool spells them."""

from enum import StrEnum
from typing import Final, NamedTuple


class DType(StrEnum):
    U8 = "u8"
    I8 = "i8"
    I16 = "i16"
    I32 = "i32"
    I64 = "i64"
    F16 = "f16"
    BF16 = "bf16"
    F32 = "f32"
    F64 = "f64"
    C64 = "complex64"
    C128 = "complex128"

    @property
    def spec(self) -> "Spec":
        return _SPECS[self]

    @property
    def is_integer(self) -> bool:
        return self.spec.mantissa is None

    @property
    def is_complex(self) -> bool:
        return self in (DType.C64, DType.C128)


class Spec(NamedTuple):
    """How torch, numpy and MLIR spell an element type, and its precision."""

    torch: str
    #: The numpy type that holds the bits. torch, IREE and .npy files take bf16 only as bits.
    storage: str
    #: MLIR's integers carry no sign, so u8 and i8 are the same type there.
    mlir: str
    #: Every whole number from 0 to this one is exact.
    exact: int
    mantissa: int | None = None

    @property
    def torch_ir(self) -> str:
        """The type as the Torch dialect spells it, which keeps the sign of an integer."""
        return {"i": "s", "u": "u"}.get(self.torch[0], "") + self.mlir


_SPECS: Final = {
    DType.U8: Spec("uint8", "uint8", "i8", 255),
    DType.I8: Spec("int8", "int8", "i8", 127),
    DType.I16: Spec("int16", "int16", "i16", 2**15 - 1),
    DType.I32: Spec("int32", "int32", "i32", 2**31 - 1),
    DType.I64: Spec("int64", "int64", "i64", 2**53),
    DType.F16: Spec("float16", "float16", "f16", 2**11, 10),
    DType.BF16: Spec("bfloat16", "uint16", "bf16", 2**8, 7),
    DType.F32: Spec("float32", "float32", "f32", 2**24, 23),
    DType.F64: Spec("float64", "float64", "f64", 2**53, 52),
    DType.C64: Spec("complex64", "complex64", "complex<f32>", 2**24, 23),
    DType.C128: Spec("complex128", "complex128", "complex<f64>", 2**53, 52),
}
#: Every element type of a user's model, by its torch and numpy name. Eager pads only some.
ELEMENTS: Final = {spec.torch: spec for spec in _SPECS.values()} | {
    "bool": Spec("bool", "bool", "i1", 1),
    **{
        f"uint{bits}": Spec(f"uint{bits}", f"uint{bits}", f"i{bits}", 2**bits - 1)
        for bits in (16, 32, 64)
    },
}

FLOATS: Final = frozenset(dtype for dtype in DType if not (dtype.is_integer or dtype.is_complex))
