"""Emits the LLVM IR by which a kernel calls the emulated GPU's driver, passing 64-bit words."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Final

from padconform.execute.stand_in.llvm import CannotRun, Llvm, Ref


class Kind(IntEnum):
    """The values of LLVMTypeKind that are needed here."""

    VOID = 0
    HALF = 1
    FLOAT = 2
    DOUBLE = 3
    INTEGER = 8
    POINTER = 12
    VECTOR = 13
    BFLOAT = 18


_BITS: Final[dict[int, int]] = {
    **{Kind.HALF: 16, Kind.BFLOAT: 16, Kind.FLOAT: 32, Kind.DOUBLE: 64, Kind.POINTER: 64}
}
#: No GPU loads more bytes at once, or needs them aligned to more.
_WIDEST_ACCESS: Final = 16


class Builder:
    """Emits instructions into one module. `at` is the LLVM builder, and `word` is i64."""

    def __init__(self, llvm: Llvm, module: Ref) -> None:
        self.llvm, self.module = llvm, module
        self.context = llvm.GetModuleContext(module)
        self.at = llvm.CreateBuilderInContext(self.context)
        self.word = llvm.Int64TypeInContext(self.context)
        self.pointer = llvm.PointerTypeInContext(self.context, 0)

    def kind(self, type_: Ref) -> int:
        return self.llvm.number("GetTypeKind", type_)

    def bits(self, type_: Ref) -> int:
        """Return the type's width in bits, or 0 for an array or a structure."""
        llvm, kind = self.llvm, self.kind(type_)
        if kind == Kind.VECTOR:
            return llvm.number("GetVectorSize", type_) * self.bits(llvm.GetElementType(type_))
        return llvm.number("GetIntTypeWidth", type_) if kind == Kind.INTEGER else _BITS.get(kind, 0)

    def constant(self, number: int) -> Ref:
        return self.llvm.ConstInt(self.word, number, False)

    def _integer_like(self, type_: Ref) -> Ref:
        if not 0 < self.bits(type_) <= 64:
            raise CannotRun("passing a value of over 64 bits to a kernel or between threads")
        return self.llvm.IntTypeInContext(self.context, self.bits(type_))

    def as_word(self, value: Ref) -> Ref:
        llvm, type_ = self.llvm, self.llvm.TypeOf(value)
        if self.kind(type_) == Kind.POINTER:
            return llvm.BuildPtrToInt(self.at, value, self.word, b"")
        integer = llvm.BuildBitCast(self.at, value, self._integer_like(type_), b"")
        return llvm.BuildZExtOrBitCast(self.at, integer, self.word, b"")

    def from_word(self, word: Ref, type_: Ref) -> Ref:
        llvm = self.llvm
        if self.kind(type_) == Kind.POINTER:
            return llvm.BuildIntToPtr(self.at, word, type_, b"")
        integer = llvm.BuildTruncOrBitCast(self.at, word, self._integer_like(type_), b"")
        return llvm.BuildBitCast(self.at, integer, type_, b"")

    def call(self, function: str, arguments: Sequence[Ref]) -> Ref:
        """Emit a call of the driver's padconform_`function`."""
        llvm, name, count = self.llvm, f"padconform_{function}".encode(), len(arguments)
        type_ = llvm.FunctionType(self.word, [self.word] * count, count, False)
        callee = llvm.GetNamedFunction(self.module, name) or llvm.AddFunction(
            self.module, name, type_
        )
        words = list(map(self.as_word, arguments))
        return llvm.BuildCall2(self.at, type_, callee, words, count, b"")

    def id(self, index: int) -> Ref:
        """Emit a load of word `index` of the driver's `ids`: thread and block ids and sizes."""
        llvm, name = self.llvm, b"padconform_ids"
        ids = llvm.GetNamedGlobal(self.module, name) or llvm.AddGlobal(self.module, self.word, name)
        address = llvm.BuildGEP2(self.at, self.word, ids, [self.constant(index)], 1, b"")
        return llvm.BuildLoad2(self.at, self.word, address, b"")

    def checked(self, pointer: Ref, size: Ref, writes: bool, alignment: int = 1) -> Ref:
        """Emit a checked translation of `size` bytes at a kernel's pointer to a host address."""
        arguments = [pointer, size, self.constant(alignment), self.constant(writes)]
        return self.from_word(self.call("access", arguments), self.pointer)

    def _checked_address(
        self, pointer: Ref, type_: Ref, alignment: int, writes: bool, mask: Ref
    ) -> Ref:
        byte_count = (self.bits(type_) + 7) // 8
        size = self.constant(byte_count) if byte_count else self.llvm.SizeOf(type_)
        if mask:
            size = self.llvm.BuildSelect(self.at, mask, size, self.constant(0), b"")
        # `n & -n` is the largest power of two that divides n.
        required_alignment = min(alignment, byte_count & -byte_count, _WIDEST_ACCESS) or 1
        return self.checked(pointer, size, writes, required_alignment)

    def load(self, type_: Ref, pointer: Ref, alignment: int, mask: Ref = 0) -> Ref:
        """Emit a checked load. Where `mask` is false, it reads nothing and gives any value."""
        address = self._checked_address(pointer, type_, alignment, False, mask)
        loaded = self.llvm.BuildLoad2(self.at, type_, address, b"")
        self.llvm.SetAlignment(loaded, 1)
        return loaded

    def store(self, value: Ref, pointer: Ref, alignment: int, mask: Ref = 0) -> None:
        address = self._checked_address(pointer, self.llvm.TypeOf(value), alignment, True, mask)
        self.llvm.SetAlignment(self.llvm.BuildStore(self.at, value, address), 1)
