"""Calls LLVM's C API in torch-mlir's wheel, through ctypes. A wrong call aborts the process."""

import ctypes
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final

from padconform.support.content import module_places

#: The address of a value, a type or any other object of LLVM's; 0 for none.
Ref = int
Argument = Ref | bytes | Sequence[Ref] | ctypes.c_void_p

_LIBRARY: Final = "libTorchMLIRAggregateCAPI.so*"
#: The C interface to the bitcode writer is not exported, but the C++ one is.
_OPEN_STREAM: Final = "_ZN4llvm14raw_fd_ostreamC1EibbNS_11raw_ostream11OStreamKindE"
_CLOSE_STREAM: Final = "_ZN4llvm14raw_fd_ostreamD1Ev"
_WRITE_BITCODE: Final = (
    "_ZN4llvm18WriteBitcodeToFileERKNS_6ModuleERNS_11raw_ostreamEbPKNS_18ModuleSummaryIndexE"
    "bPSt5arrayIjLm5EE"
)
#: Room for an llvm::raw_fd_ostream: ten times its size.
_STREAM_BYTES: Final = 1024


class CannotRun(Exception):
    """A GPU kernel uses something that the GPU emulator lacks. The message names that thing."""


def _to_ctypes(argument: Argument) -> object:
    if isinstance(argument, int):
        return ctypes.c_void_p(argument)
    if isinstance(argument, bytes):
        return argument
    if isinstance(argument, ctypes.c_void_p):
        return ctypes.byref(argument)
    return (ctypes.c_void_p * len(argument))(*argument)


class Llvm:
    """A binding in which `llvm.BuildAdd` calls LLVMBuildAdd. A `c_void_p` goes by reference."""

    def __init__(self) -> None:
        folders = module_places("torch_mlir._mlir_libs")
        path = next((path for folder in folders for path in folder.glob(_LIBRARY)), None)
        self._library = ctypes.CDLL(str(path)) if path else None

    def _symbol(self, name: str) -> Callable[..., int]:
        function = getattr(self._library, name, None)
        if function is None:
            raise CannotRun(f"any kernel with this torch-mlir, whose library lacks {name}")
        function.restype = ctypes.c_void_p
        return lambda *arguments: function(*map(_to_ctypes, arguments)) or 0

    def __getattr__(self, name: str) -> Callable[..., Ref]:
        function = self._symbol(f"LLVM{name}")
        setattr(self, name, function)
        return function

    def number(self, function: str, *arguments: Argument) -> int:
        """Call a function that returns 32 bits, and mask off the undefined upper bits."""
        return int(getattr(self, function)(*arguments)) & 0xFFFFFFFF

    def text(self, function: str, of: Ref) -> str:
        """Call a function that returns a string, and its length through its last argument."""
        length = ctypes.c_void_p()
        start = getattr(self, function)(of, length)
        return ctypes.string_at(start, length.value or 0).decode(errors="replace")

    def name(self, value: Ref) -> str:
        return self.text("GetValueName2", value)

    def each(self, kind: str, parent: Ref) -> list[Ref]:
        """List children of one kind, such as a module's "Function" or a block's "Instruction"."""
        children = []
        child = getattr(self, f"GetFirst{kind}")(parent)
        while child:
            children.append(child)
            child = getattr(self, f"GetNext{kind}")(child)
        return children

    def instructions(self, function: Ref) -> list[Ref]:
        blocks = self.each("BasicBlock", function)
        return [instruction for block in blocks for instruction in self.each("Instruction", block)]

    def attributes(self, function: Ref, index: int) -> list[Ref]:
        attributes = (ctypes.c_void_p * self.number("GetAttributeCountAtIndex", function, index))()
        self.GetAttributesAtIndex(function, index, ctypes.addressof(attributes))
        return list(attributes)

    def parse(self, ir: bytes) -> Ref:
        """Parse IR without verifying it: IREE's LLVM may give a GPU intrinsic other types."""
        options = (ctypes.c_char_p * 2)(b"padconform", b"-disable-auto-upgrade-debug-info")
        self.ParseCommandLineOptions(2, ctypes.addressof(options), b"")
        buffer = self.CreateMemoryBufferWithMemoryRangeCopy(ir, len(ir), b"kernels")
        module, error = ctypes.c_void_p(), ctypes.c_void_p()
        if self.number("ParseIRInContext2", self.ContextCreate(), buffer, module, error):
            message = ctypes.string_at(error).decode(errors="replace").partition("\n")[0]
            raise CannotRun(f"IR that torch-mlir's LLVM cannot read ({message})")
        return module.value or 0

    def write_bitcode(self, module: Ref, path: Path) -> None:
        storage = ctypes.create_string_buffer(_STREAM_BYTES)
        stream, closes_file = ctypes.addressof(storage), True
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
        self._symbol(_OPEN_STREAM)(stream, descriptor, closes_file, 0, 0)
        self._symbol(_WRITE_BITCODE)(module, stream, 0, 0, 0, 0)
        self._symbol(_CLOSE_STREAM)(stream)
