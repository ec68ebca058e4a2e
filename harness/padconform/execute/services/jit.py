"""Runs linalg IR under upstream MLIR's JIT. It runs in a child process; see `support.process`."""

import ctypes
import platform
import re
from collections.abc import Iterator, Sequence
from typing import Any, Final

import numpy as np
from numpy.lib.stride_tricks import as_strided
from torch_mlir import ir
from torch_mlir.execution_engine import ExecutionEngine

from padconform.execute.executors.mlir import JUNK, InLlvm, JitApi
from padconform.support import passes
from padconform.support.pipelines import TO_LLVM, TO_LOOPS, TRUNCATE_TO_BF16, VERIFY
from padconform.values.stopped import OutOfBounds, Refusal, Stopped
from padconform.values.tensors import Answer, Array, Batch, Output, same_bytes
from padconform.values.verdict import Outcome

#: Every buffer starts as junk, with more on both sides. A program that skips an element, or strays
#: a little out of bounds, then gives the same wrong answer every time, whatever the heap held.
_MARGIN_BYTES: Final = 2048
_ALLOCATOR: Final = f"""
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @_mlir_memref_to_llvm_alloc(%size: i64) -> !llvm.ptr {{
  %margins = llvm.mlir.constant({2 * _MARGIN_BYTES} : i64) : i64
  %total = llvm.add %size, %margins : i64
  %block = llvm.call @malloc(%total) : (i64) -> !llvm.ptr
  %junk = llvm.mlir.constant(JUNK : i8) : i8
  "llvm.intr.memset"(%block, %junk, %total) <{{isVolatile = false}}> : (!llvm.ptr, i8, i64) -> ()
  %buffer = llvm.getelementptr %block[{_MARGIN_BYTES}] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %buffer : !llvm.ptr
}}
"""
#: A failed cf.assert calls `puts` and then `abort`. These keep the message and jump back into
#: `attempt`, which returns it, so that the remaining input shapes still run.
_ASSERTIONS: Final = """
llvm.mlir.global private @context(dense<0> : tensor<128xi64>) : !llvm.array<128 x i64>
llvm.mlir.global private @said(0 : i64) : i64
llvm.func @_setjmp(!llvm.ptr) -> i32 attributes {passthrough = ["returns_twice"]}
llvm.func @_longjmp(!llvm.ptr, i32)
llvm.func private @puts(%text: !llvm.ptr) {
  %said = llvm.mlir.addressof @said : !llvm.ptr
  llvm.store %text, %said : !llvm.ptr, !llvm.ptr
  llvm.return
}
llvm.func private @abort() {
  %context = llvm.mlir.addressof @context : !llvm.ptr
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.call @_longjmp(%context, %one) : (!llvm.ptr, i32) -> ()
  llvm.unreachable
}
llvm.func @attempt(%function: !llvm.ptr, %arguments: !llvm.ptr) -> !llvm.ptr {
  %context = llvm.mlir.addressof @context : !llvm.ptr
  %jumped = llvm.call @_setjmp(%context) : (!llvm.ptr) -> i32
  %failed = llvm.trunc %jumped : i32 to i1
  llvm.cond_br %failed, ^failed, ^call
^call:
  llvm.call %function(%arguments) : !llvm.ptr, (!llvm.ptr) -> ()
  %nothing = llvm.mlir.zero : !llvm.ptr
  llvm.return %nothing : !llvm.ptr
^failed:
  %said = llvm.mlir.addressof @said : !llvm.ptr
  %text = llvm.load %said : !llvm.ptr -> !llvm.ptr
  llvm.return %text : !llvm.ptr
}
"""
#: The message of an assertion that run-time verification added: a bufferized op, and its fault.
_VERIFICATION: Final = re.compile(
    r"ERROR: Runtime op verification failed\n(?P<text>.*?)\n\^ (?P<fault>[^\n]*)"
    r'(?:\nLocation: loc\("-":(?P<line>\d+):)?',
    re.DOTALL,
)
_LAYOUT_MISMATCH: Final = re.compile(r"\n\^ (stride|offset) mismatch")
_OP_NAME: Final = re.compile(r"[a-z_]+\.[a-z_.]+")
#: The bindings import each dialect's Python module when they first meet one of its ops.
_WARM_UP_PROGRAM: Final = """
func.func @main(%x: tensor<?xf32>, %y: tensor<?xf32>) -> tensor<?xf32> {
  %copy = linalg.copy ins(%x : tensor<?xf32>) outs(%y : tensor<?xf32>) -> tensor<?xf32>
  return %copy : tensor<?xf32>
}
"""


def _to_llvm(text: str, junk: int) -> tuple[Any, InLlvm]:
    """Lower to the LLVM dialect, with run-time checks and buffers that start as `junk` bytes."""
    module = passes.parse(text)
    result_type = ir.SymbolTable(module.operation)["main"].type.results[0]
    element = result_type.element_type
    passes.bufferize(module)
    _verify_at_run_time(module)
    passes.run(module, TO_LOOPS)
    allocator = _ALLOCATOR.replace("JUNK", str(junk))
    truncation = TRUNCATE_TO_BF16 if str(element) == "bf16" else ""
    support = passes.parse(allocator + _ASSERTIONS + truncation)
    for function in list(support.body.operations):
        module.body.append(function)
    passes.run(module, f"finalize-memref-to-llvm{{use-generic-functions}},{TO_LLVM}")
    if truncation and platform.machine() == "x86_64":
        _target_baseline_x86(ir.SymbolTable(module.operation)["main"])
    return module, InLlvm(str(module), result_type.rank, str(element), _itemsize(element))


def _target_baseline_x86(function: Any) -> None:
    """Compile the function for baseline x86-64, so that bf16 values keep their bits.

    LLVM holds a bf16 as f32 across a branch. Narrowing it with AVX-512 changes a NaN or a
    subnormal.
    """
    function.attributes["target_cpu"] = ir.StringAttr.get("x86-64")
    function.attributes["target_features"] = ir.Attribute.parse('#llvm.target_features<["+sse2"]>')


class _Function:
    """A JIT-compiled `main`. `known` is its LLVM dialect from an earlier compile, if any."""

    def __init__(self, text: str, known: InLlvm | None, junk: int) -> None:
        self._lines, self._junk = text.splitlines(), junk
        with passes.shared_context(), ir.Location.unknown():
            module, in_llvm = (passes.parse(known.text), known) if known else _to_llvm(text, junk)
            self.in_llvm = in_llvm
            try:
                self._engine = ExecutionEngine(module, opt_level=0)
                self._main = self._engine.lookup("main")
                self._attempt = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(
                    self._engine.raw_lookup("attempt")
                )
            except RuntimeError as error:
                raise Stopped(Outcome.ERROR, f"MLIR's JIT: {error}") from None

    def __call__(self, arrays: Sequence[Array]) -> Output:
        rank, itemsize = self.in_llvm.rank, self.in_llvm.itemsize
        sources = [_copy_with_margins(array, self._junk) for array in arrays]
        result = np.zeros(3 + 2 * rank, np.int64)  # Laid out as in `_descriptor`.
        descriptors = [result, *map(_descriptor, sources)]
        pointers = [ctypes.c_void_p(descriptor.ctypes.data) for descriptor in descriptors]
        arguments = _packed(*pointers)
        message = ctypes.c_char_p()
        call = [ctypes.cast(pointer, ctypes.c_void_p) for pointer in (self._main, arguments)]
        self._attempt(_packed(*call, message))
        if message.value is not None:
            raise _failed_assertion(message.value.decode(errors="replace"), self._lines)
        changed = not all(map(same_bytes, arrays, sources))

        _, data, offset, *layout = result.tolist()
        shape, strides = tuple(layout[:rank]), layout[rank:]
        content = b""
        if min(shape) > 0:
            # A result may be a view, whatever layout its type claims.
            first = (ctypes.c_char * itemsize).from_address(data + offset * itemsize)
            steps = [stride * itemsize for stride in strides]
            content = as_strided(
                np.frombuffer(memoryview(first), f"V{itemsize}"), shape, steps
            ).tobytes()
        return Output(shape, self.in_llvm.element, content, changed)


def _verify_at_run_time(module: Any) -> None:
    """Insert MLIR's run-time checks, except those of strides and offsets.

    Bufferization itself returns a view under the layout of a whole buffer.
    """
    passes.run(module, VERIFY)
    assertions = [op for op in passes.walk(module.operation) if op.name == "cf.assert"]
    for assertion in assertions:
        if _LAYOUT_MISMATCH.search(assertion.attributes["msg"].value):
            assertion.erase()


def _packed(*values: Any) -> Any:
    """Pack arguments and results as the engine's wrappers take them: as an array of pointers."""
    return (ctypes.c_void_p * len(values))(*map(ctypes.addressof, values))


def _failed_assertion(message: str, lines: list[str]) -> Stopped:
    """Return the exception that ends the test. An out-of-bounds op is quoted from `lines`."""
    match = _VERIFICATION.match(message)
    if not match:  # The program's own check rejected its input.
        return Refusal(Outcome.ERROR, f"assertion failed: {message}")
    op_text = lines[int(match["line"]) - 1].strip() if match["line"] else match["text"]
    name = next(iter(_OP_NAME.findall(op_text)), "an op")
    return OutOfBounds(
        name, f"MLIR's run-time verification stopped {name}: {match['fault']}\n{op_text}"
    )


def _itemsize(element: Any) -> int:
    if isinstance(element, ir.ComplexType):
        return 2 * _itemsize(element.element_type)
    return int(element.width) // 8


def _copy_with_margins(array: Array, junk: int) -> Array:
    block = np.full(array.nbytes + 2 * _MARGIN_BYTES, junk, np.uint8)
    copy: Array = block[_MARGIN_BYTES:-_MARGIN_BYTES].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


def _descriptor(array: Array) -> Array:
    """Build the array's memref descriptor: allocation, data, offset, sizes and strides."""
    address, strides = array.ctypes.data, [stride // array.itemsize for stride in array.strides]
    return np.array([address, address, 0, *array.shape, *strides], np.int64)


class Service(JitApi):
    def __init__(self) -> None:
        """Pay for the first compile once, in the process that the others are forked from."""
        self.compile(_WARM_UP_PROGRAM)

    def after_passes(self, text: str, pipeline: str) -> str:
        with passes.shared_context(), ir.Location.unknown():
            passes.run(passes.parse(""), pipeline)  # Loads the dialects that the passes know.
            module = passes.parse(text)
            passes.run(module, pipeline)
            return str(module)

    def compile(self, text: str, known: InLlvm | None = None, junk: int = JUNK) -> InLlvm:
        self._main = _Function(text, known, junk)
        return self._main.in_llvm

    def run(self, batches: list[Batch]) -> Iterator[Answer]:
        for batch in batches:
            try:
                yield list(map(self._main, batch.calls()))
            except Stopped as stopped:
                yield stopped
