"""Compiles GPU kernels for the stand-in, a GPU emulated on the CPU. It runs in a child process."""

import subprocess
import tempfile
from pathlib import Path
from typing import Final

from padconform.execute.stand_in.gpu import KernelsApi
from padconform.execute.stand_in.llvm import CannotRun, Llvm
from padconform.execute.stand_in.rewrite import for_host
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome

#: The linker verifies the IR and selects instructions. It must not optimise what is under test.
_LINKER_FLAGS: Final = ("-flavor", "gnu", "-shared", "--lto-O0", "--lto-CGO1", "--threads=1")


class Service(KernelsApi):
    def __init__(self) -> None:
        self._llvm = Llvm()

    def compile(self, ir: bytes, linker: Path) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            bitcode, library = Path(folder, "kernels.bc"), Path(folder, "kernels.so")
            try:
                module = self._llvm.parse(ir)
                for_host(self._llvm, module)
                self._llvm.write_bitcode(module, bitcode)
            except CannotRun as unsupported:
                # This ends the test as "only compiled", which is neither a pass nor a failure.
                raise Stopped(
                    Outcome.COMPILED, f"the stand-in does not model {unsupported}"
                ) from None
            command: list[str | Path] = [linker, *_LINKER_FLAGS, bitcode.name, "-o", library.name]
            finished = subprocess.run(
                command, cwd=folder, capture_output=True, text=True, errors="replace"
            )
            if finished.returncode:
                message = (
                    finished.stderr.strip().partition("\n")[0] or f"status {finished.returncode}"
                )
                raise Stopped(Outcome.ERROR, message, finished.stderr)
            return library.read_bytes()
