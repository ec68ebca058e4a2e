"""Runs linalg IR under upstream MLIR's JIT. It runs in a helper process; see `support.process`."""

import ctypes
from collections.abc import Iterator, Sequence
from typing import Any, Final

import numpy as np
from numpy.lib.stride_tricks import as_strided
from torch_mlir import ir
from torch_mlir.execution_engine import ExecutionEngine

from padconform.execute.executors.mlir import JitApi
from padconform.support import passes
from padconform.support.pipelines import TO_LLVM, TO_LOOPS, TRUNCATE_TO_BF16
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped
from padconform.values.tensors import Answer, Array, Batch, Output

#: Every buffer starts as junk, with more on both sides. A program that skips an element, or strays
#: a little out of bounds, then gives the same wrong answer every time, whatever the heap held.
_MARGIN: Final = 2048
_JUNK: Final = 0x5A
_ALLOCATOR: Final = f"""
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @_mlir_memref_to_llvm_alloc(%size: i64) -> !llvm.ptr {{
  %margins = llvm.mlir.constant({2 * _MARGIN} : i64) : i64
  %total = llvm.add %size, %margins : i64
  %block = llvm.call @malloc(%total) : (i64) -> !llvm.ptr
  %junk = llvm.mlir.constant({_JUNK} : i8) : i8
  "llvm.intr.memset"(%block, %junk, %total) <{{isVolatile = false}}> : (!llvm.ptr, i8, i64) -> ()
  %buffer = llvm.getelementptr %block[{_MARGIN}] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %buffer : !llvm.ptr
}}
"""


class _Function:
    def __init__(self, text: str) -> None:
        with passes.shared_context(), ir.Location.unknown():
            module = passes.parse(text)
            returned = ir.SymbolTable(module.operation)["main"].type.results[0]
            self._rank = returned.rank
            self._element = str(returned.element_type)
            self._itemsize = _itemsize(returned.element_type)
            self.assertions = [
                operation.attributes["msg"].value
                for operation in passes.walk(module.operation)
                if operation.name == "cf.assert"
            ]
            passes.bufferize(module)
            passes.run(module, TO_LOOPS)
            support = passes.parse(
                _ALLOCATOR + (TRUNCATE_TO_BF16 if self._element == "bf16" else "")
            )
            for function in list(support.body.operations):
                module.body.append(function)
            passes.run(module, f"finalize-memref-to-llvm{{use-generic-functions}},{TO_LLVM}")
            try:
                self._engine = ExecutionEngine(module, opt_level=0)
                self._main = self._engine.lookup("main")
            except RuntimeError as error:
                raise Stopped(Outcome.ERROR, f"MLIR's JIT: {error}") from None

    def __call__(self, arrays: Sequence[Array]) -> Output:
        sources = list(map(_between_margins, arrays))
        result = np.zeros(3 + 2 * self._rank, np.int64)
        descriptors = [result, *map(_descriptor, sources)]
        pointers = [ctypes.c_void_p(each.ctypes.data) for each in descriptors]
        self._main((ctypes.c_void_p * len(pointers))(*map(ctypes.addressof, pointers)))

        _, data, offset, *rest = result.tolist()
        shape, strides = tuple(rest[: self._rank]), rest[self._rank :]
        content = b""
        if min(shape) > 0:
            # A result may be a view, whatever layout its type claims.
            first = (ctypes.c_char * self._itemsize).from_address(data + offset * self._itemsize)
            steps = [stride * self._itemsize for stride in strides]
            content = as_strided(
                np.frombuffer(memoryview(first), f"V{self._itemsize}"), shape, steps
            ).tobytes()
        changed = any(s.tobytes() != a.tobytes() for s, a in zip(sources, arrays, strict=True))
        return Output(shape, self._element, content, changed)


def _itemsize(element: Any) -> int:
    if isinstance(element, ir.ComplexType):
        return 2 * _itemsize(element.element_type)
    return int(element.width) // 8


def _between_margins(array: Array) -> Array:
    block = np.full(array.nbytes + 2 * _MARGIN, _JUNK, np.uint8)
    copy: Array = block[_MARGIN:-_MARGIN].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


def _descriptor(array: Array) -> Array:
    """A memref: allocation, data, offset, sizes, strides."""
    address, strides = array.ctypes.data, [stride // array.itemsize for stride in array.strides]
    return np.array([address, address, 0, *array.shape, *strides], np.int64)


class Service(JitApi):
    def __init__(self) -> None:
        """Pays for the first compile once, in the process that the others are forked from."""
        self.compile(
            "func.func @main(%x: tensor<1xf32>) -> tensor<1xf32> { return %x : tensor<1xf32> }"
        )

    def compile(self, text: str) -> list[str]:
        self._main = _Function(text)
        return self._main.assertions

    def run(self, batches: list[Batch]) -> Iterator[Answer]:
        for batch in batches:
            yield list(map(self._main, batch.calls()))
