"""Runs iree-compile, in one process per program, and caches its results."""

import json
import os
import re
import shutil
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Final, NamedTuple

import msgspec

from padconform.execute.device import cpu_info
from padconform.execute.executor import Compiled, GpuCode
from padconform.support.cache import Cache
from padconform.support.commands import Commands
from padconform.support.content import digest, file_digests
from padconform.support.diagnostics import first_error, without_whole_ops
from padconform.support.process import describe_exit, fatal_signal
from padconform.support.text import shortened
from padconform.support.versions import UNKNOWN_VERSION
from padconform.values.stopped import Stopped, exhaustion, machine_fault
from padconform.values.verdict import Outcome

#: These change what is printed and how many cores are used, never the module.
QUIET_FLAGS: Final = ("--mlir-disable-threading", "--mlir-print-ir-after-failure")
#: Enough for the diagnostics and a stack.
MAX_LOG_CHARACTERS: Final = 6000
#: One frame of a C++ stack can be thousands of characters long.
_MAX_LINE_CHARACTERS: Final = 240
#: The limit on a line of an error message. Only an op that holds a large constant exceeds it.
_MAX_MESSAGE_LINE: Final = 2000
#: A debug build on a cold network disk can take most of this to load.
_VERSION_SECONDS: Final = 60
#: The `build` of a compiler whose --version gave no answer. It never counts as the same build.
UNKNOWN_BUILD: Final = "unknown"
#: A whole model with its weights would push everything else out of the cache.
_MAX_CACHED_CHARACTERS: Final = 2**25
#: The `iree-compile` that pip puts on PATH only starts the wheel's executable, which is traced.
_LAUNCHER_IMPORT: Final = b"from iree.compiler.tools.scripts."
_PIP_LAUNCHER: Final = re.compile(
    rb"((#.*|import (re|sys)|from iree\.[\w.]+ import main|if __name__ == '__main__':"
    rb"| +(if )?sys\.argv\[0\].*| +sys\.exit\(main\(\)\))?\n)+"
)
_MAX_LAUNCHER_BYTES: Final = 2**12
# The first byte of a cache entry says what the rest of it holds.
_MODULE: Final = b"m"
_MODULE_AND_CODE: Final = b"g"
_DIAGNOSTICS: Final = b"d"
_DUMP_FLAGS: Final = tuple(
    f"iree-hal-dump-executable-{kind}-to" for kind in ("intermediates", "binaries")
)
#: A flag with no value, a number, a truth value, or the name of a target. Any other may be a path.
_PATHLESS_FLAG: Final = re.compile(
    r"--[\w-]+(=(true|false|[\d.,-]+))?|--iree-[\w-]*(target[\w-]*|opt-level)=[\w.,:+-]+"
)
_EXTERNAL_OBJECT: Final = "#hal.executable.object"
_BAD_FLAG: Final = re.compile(
    r"Unknown command line argument '.*?'\.|Did you mean '.*'\?|for the -\S+ option: .*"
)
_FAILED_PASS: Final = re.compile(r"IR Dump After (\S+) Failed")
_IR_DUMP: Final = re.compile(r"^// -+// IR Dump.*?\n\n", re.MULTILINE | re.DOTALL)
_ASSERTION: Final = re.compile(r"Assertion [`'].*failed|LLVM ERROR: .*|UNREACHABLE executed.*")


class _VersionTrace(NamedTuple):
    #: What --version printed; None if there was no answer in time.
    output: str | None
    loaded_files: set[Path]
    programs: set[str]


class Compiler:
    """One iree-compile executable, identified by the content of the files that it loads."""

    def __init__(self, path: Path, cache: Cache | None) -> None:
        self.path = path
        self._cache = cache
        #: Runs the compiler, and between compiles any other tool.
        self.commands = Commands()
        #: The last GPU compile, which an emulated GPU reuses even with no disk cache.
        self._last_for_gpu: dict[str, bytes] = {}

    def close(self) -> None:
        self.commands.close()

    @cached_property
    def _version_trace(self) -> _VersionTrace:
        """Run --version under LD_DEBUG, which sees through wrappers to the compiler's library."""
        printed = None
        with tempfile.TemporaryDirectory() as folder:
            trace = {"LD_DEBUG": "libs", "LD_DEBUG_OUTPUT": f"{folder}/trace"}
            with suppress(Stopped):
                command = [str(self.path), "--version"]
                printed = self.commands.run(command, timeout=_VERSION_SECONDS, env=trace).output
            traced = "".join(path.read_text(errors="replace") for path in Path(folder).iterdir())
        names = re.findall(r"(?:calling init|initialize program): (.+)", traced)
        return _VersionTrace(
            printed,
            {
                path.resolve()
                for path in (self.path, *(Path(shutil.which(name) or name) for name in names))
                if path.is_file()
            },
            set(re.findall(r"initialize program: (.+)", traced)),
        )

    @cached_property
    def is_wrapped(self) -> bool:
        """Whether the compiler is a script or starts another program, whose inputs are unknown."""
        with self.path.open("rb") as file:
            beginning = file.read(_MAX_LAUNCHER_BYTES)
        if beginning.startswith(b"\x7fELF"):
            return len(self._version_trace.programs) > 1
        return not (_PIP_LAUNCHER.fullmatch(beginning) and _LAUNCHER_IMPORT in beginning)

    @property
    def version(self) -> str:
        match = re.search(r"compiler version (\d+\.\d+\.\d+)", self._version_trace.output or "")
        return match[1] if match else UNKNOWN_VERSION

    @cached_property
    def identity(self) -> str:
        """A digest that changes whenever the compiler is rebuilt, whatever version it claims."""
        return digest(self._version_trace.output, sorted(self._digests.values()))

    @property
    def build(self) -> str:
        """A digest like `identity`, but without system libraries, so equal on every machine."""
        if self._version_trace.output is None:
            return UNKNOWN_BUILD
        iree_digests = [
            file_hash
            for path, file_hash in self._digests.items()
            if path == self.path.resolve() or "iree" in path.name.lower()
        ]
        return digest(sorted(iree_digests))[:12]

    @cached_property
    def _digests(self) -> dict[Path, str]:
        paths = sorted(self._version_trace.loaded_files)
        return dict(zip(paths, file_digests(paths, self._cache), strict=True))

    def compile(
        self,
        ir: str,
        flags: Sequence[str],
        timeout: float,
        fresh: bool = False,
        gpu_code: bool = False,
    ) -> Compiled:
        """Compile the IR. `fresh` ignores cached results, and `gpu_code` also returns kernels."""
        is_identified = self._version_trace.output is not None and not self.is_wrapped
        cacheable = is_identified and len(ir) <= _MAX_CACHED_CHARACTERS
        cache = self._cache if cacheable and not _may_read_files(ir, flags) else None
        request = (ir, flags, QUIET_FLAGS, _cpu_key(flags), *(["GPU code"] if gpu_code else []))
        key = digest(self.identity if cache else "", *request)
        entry = None if fresh else self._last_for_gpu.get(key) or (cache and cache.get(key))
        seconds = None
        if not entry:
            if gpu_code and any("iree-hal-dump-executable" in flag for flag in flags):
                self._invoke(ir, flags, timeout, False)  # Write the dumps that the user asked for.
            began = time.perf_counter()
            entry = self._invoke(ir, flags, timeout, gpu_code)
            seconds = time.perf_counter() - began
            if cache:
                cache.put(key, entry)
        self._last_for_gpu = {key: entry} if gpu_code else {}
        if entry.startswith(_DIAGNOSTICS):
            error = Stopped(Outcome.ERROR, *json.loads(entry[1:]))
            raise error.from_cache() if seconds is None else error
        if entry.startswith(_MODULE_AND_CODE):
            module, code = msgspec.msgpack.decode(entry[1:], type=tuple[bytes, tuple[GpuCode, ...]])
            return Compiled(module, seconds, code)
        return Compiled(entry[1:], seconds)

    def flag_error(self, flags: Sequence[str]) -> str:
        """Return the compiler's complaint about these flags, or "" if it accepts them all."""
        with suppress(Stopped):
            command = [str(self.path), *flags, "--compile-to=start", os.devnull, "-o", os.devnull]
            printed = self.commands.run(command, timeout=_VERSION_SECONDS).output
            return " ".join(_BAD_FLAG.findall(printed))
        return ""

    def _invoke(self, ir: str, flags: Sequence[str], timeout: float, gpu_code: bool) -> bytes:
        """Run the compiler, and return a cache entry that holds a module or diagnostics.

        Any other result, such as a crash, is raised, and so is never cached.
        """
        with tempfile.TemporaryDirectory(prefix="padconform-") as folder:
            source, target = Path(folder, "input.mlir"), Path(folder, "output.vmfb")
            source.write_text(ir, encoding="utf-8")
            command = [self.path, source, *flags, *QUIET_FLAGS, "-o", target]
            command += [f"--{name}={folder}" for name in _DUMP_FLAGS if gpu_code]
            finished = self.commands.run(list(map(str, command)), timeout=timeout)
            if finished.status == 0 and target.exists() and target.stat().st_size:
                if code := _gpu_code(Path(folder)):
                    return _MODULE_AND_CODE + msgspec.msgpack.encode([target.read_bytes(), code])
                return _MODULE + target.read_bytes()
        output = finished.output.replace(f"{folder}/", "")
        log = _trimmed_log(output)
        if cause := exhaustion(output):
            raise machine_fault(f"the compiler ran out of memory or space: {cause}", log)
        if objection := " ".join(_BAD_FLAG.findall(output)):
            raise machine_fault(f"iree-compile does not take the backend's flags: {objection}", log)
        if signal := fatal_signal(finished.status):
            assertion = _ASSERTION.search(output)
            message = describe_exit(-signal) + (f": {assertion[0]}" if assertion else "")
            raise Stopped(Outcome.CRASH, message, log)
        if finished.status == 0:
            raise Stopped(Outcome.ERROR, "the compiler exited with status 0 and no module", log)
        diagnostic = first_error(output)
        if not diagnostic:
            first = output.strip().partition("\n")[0]
            raise Stopped(Outcome.ERROR, f"{describe_exit(finished.status)}: {first[:300]}", log)
        failed_pass = _FAILED_PASS.search(output)
        lines = [
            diagnostic.message,
            *diagnostic.notes,
            *([f"in pass {failed_pass[1]}"] if failed_pass else []),
        ]
        message = "\n".join(line[:_MAX_MESSAGE_LINE] for line in lines)
        return _DIAGNOSTICS + json.dumps([message, log]).encode()


def _gpu_code(dump_folder: Path) -> list[GpuCode]:
    """Read the image, the LLVM IR and the assembly of each GPU executable that IREE dumped."""
    kernels = []
    for image in sorted([*dump_folder.glob("*.ptx"), *dump_folder.glob("*.hsaco")]):
        assembly = image if image.suffix == ".ptx" else image.with_suffix(".rocmasm")
        files = (image, image.with_suffix(".optimized.ll"), assembly)
        if all(map(Path.exists, files)):
            kernels.append(GpuCode(*map(Path.read_bytes, files)))
    return kernels


def _trimmed_log(output: str) -> str:
    """Trim the output to the diagnostics and the stack, dropping remarks that crowd them out."""
    text = without_whole_ops(_IR_DUMP.sub("", output))
    error = first_error(text)
    text = text[error.start :] if error and error.start > MAX_LOG_CHARACTERS // 2 else text
    lines = (shortened(line, _MAX_LINE_CHARACTERS) for line in text.splitlines())
    return shortened("\n".join(lines), MAX_LOG_CHARACTERS)


def _cpu_key(flags: Sequence[str]) -> list[str]:
    """Describe this machine's processor for the cache key, if a flag compiles for it."""
    targets_host = any(flag.endswith("=host") for flag in flags)
    return [cpu_info().get(key, "") for key in ("model name", "flags", "Features") if targets_host]


def _may_read_files(ir: str, flags: Sequence[str]) -> bool:
    """Return whether the compile may read a file or run a program, which may name further ones."""
    return _EXTERNAL_OBJECT in ir or not all(map(_PATHLESS_FLAG.fullmatch, flags))


def files_named_by(flags: Sequence[str]) -> list[Path]:
    """List the existing files whose paths appear in the values of these flags."""
    values = (
        value
        for flag in flags
        if not _PATHLESS_FLAG.fullmatch(flag)
        for value in flag.split("=")[1:]
    )
    words = (word for value in values for word in (value, *re.split(r"[,@(){}\s]", value)))
    return list(map(Path, filter(os.path.isfile, dict.fromkeys(words))))
