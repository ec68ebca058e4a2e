"""Builds the driver of the stand-in, a GPU emulated in software, from the C in `driver/`."""

import platform
import shutil
from pathlib import Path
from typing import Final

from padconform.execute.device import MissingDevice
from padconform.support.commands import Commands
from padconform.support.content import file_digests
from padconform.support.memo import Memo

#: What IREE's runtime opens, for each of its drivers that can be emulated.
LIBRARIES: Final = {"cuda": "libcuda.so", "hip": "libamdhip64.so"}
_SOURCES: Final = Path(__file__).with_name("driver")
#: _FORTIFY_SOURCE is off: it forbids a longjmp to another stack, which a kernel's threads need.
_FLAGS: Final = ("-O2", "-shared", "-fPIC", "-fvisibility=hidden", "-U_FORTIFY_SOURCE")
_LINKER_FLAGS: Final = ("-lm", "-ldl", "-lpthread", "-Wl,-Bsymbolic")
_COMPILERS: Final = ("cc", "gcc", "clang")
_BUILD_SECONDS: Final = 300


def build(commands: Commands, memo: Memo, target: Path) -> MissingDevice | None:
    """Write the driver library to `target`. Return None, or the reason why it cannot be built."""
    compiler = next(filter(None, map(shutil.which, _COMPILERS)), None)
    if not compiler:
        return MissingDevice("there is no C compiler on PATH")
    sources = sorted(_SOURCES.iterdir())
    key = ("the stand-in's driver", file_digests(sources), platform.libc_ver())
    if cached := memo.get(bytes, *key):
        target.write_bytes(cached)
        return None
    files = [path for path in sources if path.suffix == ".c"]
    finished = commands.run(
        [compiler, *_FLAGS, *files, *_LINKER_FLAGS, "-o", target], timeout=_BUILD_SECONDS
    )
    if finished.status:
        errors = (line for line in finished.output.splitlines() if "error" in line)
        message = next(errors, f"status {finished.status}").removeprefix(f"{_SOURCES}/")
        return MissingDevice(f"{compiler} cannot build its driver: {message}")
    memo.put(target.read_bytes(), *key)
    return None
