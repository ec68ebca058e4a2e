"""Compiles and runs IR with upstream MLIR's JIT, from the torch-mlir wheel, in a child process."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, Protocol

from padconform.execute.backend import BackendFile, ExecutorType
from padconform.execute.device import Device, host_cpu
from padconform.execute.executor import Compiled, answers
from padconform.execute.host import Host
from padconform.support.process import HUGE_PAGES, Helper
from padconform.values.errors import InputError
from padconform.values.stopped import Stopped
from padconform.values.tensors import Answer, Batch
from padconform.values.verdict import Outcome

#: JIT-compiled code never frees its buffers, so its process is replaced after this much input.
#: Doing so for every program would double the cost of a small one.
_MAX_LEAK_BYTES: Final = 2**22
#: What each compile is counted as leaking.
_BYTES_PER_PROGRAM: Final = 2**17
#: The value that fills every byte of a new buffer.
JUNK: Final = 0x5A


@dataclass(frozen=True)
class InLlvm:
    """A program in the LLVM dialect, with the type that its result had as a tensor."""

    text: str
    rank: int
    element: str
    itemsize: int


class JitApi(Protocol):
    """The calls that `services.jit` serves in the child process, which a `Helper` manages."""

    def after_passes(self, text: str, pipeline: str) -> str: ...

    def compile(self, text: str, known: InLlvm | None = None, junk: int = JUNK) -> InLlvm:
        """Compile the program to run next. `known` is what an earlier call returned for it."""

    def run(self, batches: list[Batch]) -> Iterator[Answer]: ...


class Jit:
    """Runs IR on the JIT. A compiled module is just the IR, as machine code stays in the child."""

    max_shapes: int | None = None

    def __init__(self, host: Host, junk: int = JUNK) -> None:
        self._helper: Helper[JitApi] = Helper(
            "padconform.execute.services.jit", env={"GLIBC_TUNABLES": HUGE_PAGES}, path=host.path
        )
        self._disk_cache = host.memo
        self._junk = junk
        self._loaded_ir = b""
        self._leaked_bytes = 0

    def device(self) -> Device:
        return host_cpu()

    def without_device(self, module: bytes, timeout: float) -> Stopped:
        raise AssertionError("the JIT always has this processor")

    def to_supported_dialect(self, ir: str, to_linalg: str | None, timeout: float) -> str:
        if to_linalg is None:
            raise Stopped(Outcome.SKIPPED, "only IREE's backends can run the Torch dialect")
        return self._helper.call(timeout, JitApi.after_passes, ir, to_linalg) if to_linalg else ir

    def compile(self, ir: str, timeout: float, fresh: bool = False) -> Compiled:
        if self._leaked_bytes > _MAX_LEAK_BYTES:
            self.reset()
        self._leaked_bytes += _BYTES_PER_PROGRAM
        self._loaded_ir, began = b"", time.perf_counter()
        key = ("LLVM dialect", ir, self._junk)
        cached = None if fresh else self._disk_cache.get(InLlvm, *key)
        in_llvm = self._helper.call(timeout, JitApi.compile, ir, cached, self._junk)
        if not cached:
            self._disk_cache.put(in_llvm, *key)
        self._loaded_ir = ir.encode()
        return Compiled(self._loaded_ir, time.perf_counter() - began)

    def load(self, module: bytes, timeout: float) -> None:
        if module != self._loaded_ir:
            self.compile(module.decode(), timeout)

    def run(self, batches: list[Batch], timeout: float) -> Iterator[Answer]:
        self._leaked_bytes += sum(array.nbytes for batch in batches for array in batch.arguments)
        for answer in answers(self._helper.stream(timeout, JitApi.run, batches)):
            if isinstance(answer, Stopped) and answer.outcome in (Outcome.CRASH, Outcome.TIMEOUT):
                self._loaded_ir = b""
            yield answer

    def reset(self) -> None:
        self._loaded_ir, self._leaked_bytes = b"", 0
        self._helper.reset()

    def close(self) -> None:
        self._helper.close()


def _validate(file: BackendFile) -> None:
    allowed = {key: getattr(file, key) for key in ("extends", "description", "how_to_get")}
    if file != BackendFile(executor=file.executor, **allowed):
        raise InputError("the mlir executor takes no device, flags or releases")


EXECUTOR: Final = ExecutorType(
    make=lambda _, host: host.keep("jit", lambda: Jit(host)), validate=_validate, uses_iree=False
)
