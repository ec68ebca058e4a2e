"""Loads backend files: TOML that says where a program runs, and how it is compiled for that.

A stand-in is a backend that runs, on this processor, code that IREE generated for other hardware.
"""

import importlib
import os
import pkgutil
import platform
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final, Self

import msgspec

from padconform.execute import executors, vulkan
from padconform.execute.device import Device
from padconform.execute.executor import Executor
from padconform.execute.host import Host
from padconform.execute.targets import TARGET
from padconform.support.files import BACKENDS, Table, Words, expand, locate, read_toml, shipped
from padconform.support.versions import check_range, within
from padconform.values.errors import InputError, located, require_known
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome

#: IREE's drivers whose kernels can run on this processor.
STAND_IN_DRIVERS: Final = ("cuda", "hip")
_CAPABILITIES: Final = "{capabilities}"
_TRIPLE: Final = "--iree-llvmcpu-target-triple="
#: IREE's names for its targets and drivers, and the backend that each one means.
_IREE_ALIASES: Final = {
    **dict.fromkeys(("llvm-cpu", "llvmcpu", "cpu", "local", "local-sync"), "iree-cpu"),
    **dict.fromkeys(("vulkan-spirv", "vulkan"), "iree-vulkan"),
    **dict.fromkeys(("rocm", "hip"), "iree-hip"),
    **{"local-task": "iree-cpu-host", "vmvx": "iree-vmvx", "cuda": "iree-cuda"},
}


class ReleaseFlags(Table, frozen=True):
    iree: str  # The range of IREE versions that get these flags.
    flags: Words


class BackendFile(Table, frozen=True):
    """The keys of a backend's TOML file."""

    #: What compiles and runs the IR: a module of `padconform.execute.executors`, such as iree.
    executor: str = ""
    #: Another backend, by name or by a path from this file, which gives what this one leaves out.
    extends: str = ""
    description: str = ""
    #: An IREE driver, or `driver://which` for one of its devices.
    device: str = ""
    flags: Words = ()
    #: The chip to compile for where there is no device to ask.
    default_target: str = ""
    #: Further flags that only some releases take.
    release: tuple[ReleaseFlags, ...] = ()
    #: The range of IREE versions that can compile for this backend. Empty means all.
    iree: str = ""
    #: Advice on how to get the device, shown when this machine lacks it.
    how_to_get: str = ""
    #: A command that behaves as iree-run-module, in place of this machine's own runtime.
    run_module: Words = ()
    #: Whether it is a stand-in: IREE generates code for another processor, or for CUDA or HIP, and
    #: LLVM then compiles that code for this processor.
    on_host: bool = False
    #: Paths to try for a Vulkan driver's manifest. Only the first that exists is used.
    vulkan_driver: tuple[str, ...] = ()


class Backend(msgspec.Struct, frozen=True):
    """A named backend, with the files that it extends merged into `file`."""

    name: str
    #: What to pass to --backend to get it again.
    argument: str
    file: BackendFile
    #: The names of the backends that its file extends, nearest first.
    bases: tuple[str, ...] = ()

    def with_flags(self, flags: Sequence[str]) -> Self:
        if not (flags and self.executor_type.uses_iree):
            return self
        return msgspec.structs.replace(self, file=_with_flags(self.file, flags))

    def flags(self, version: str, device: Device | None, target: str = "") -> list[str]:
        """Return the iree-compile flags for this IREE version, device and target chip.

        Without a device, Vulkan is compiled for every capability that a dtype can need.
        """
        if not within(version, self.file.iree):
            raise Stopped(Outcome.SKIPPED, f"{self.name} needs IREE {self.file.iree}")
        capabilities = device.capabilities if device else vulkan.CAPABILITIES
        caps = ",".join(f"cap:{name}" for name in ("Shader", *capabilities))
        release_flags = [
            flag
            for release_flags in self.file.release
            if within(version, release_flags.iree)
            for flag in release_flags.flags
        ]
        return [
            flag.replace(_CAPABILITIES, caps).replace(TARGET, target or self.file.default_target)
            for flag in (*self.file.flags, *release_flags)
        ]

    @property
    def on_cpu(self) -> bool:
        return not self.file.device or self.file.device.startswith("local")

    @property
    def driver(self) -> str:
        """The name of the IREE driver, such as cuda."""
        return self.file.device.partition("://")[0]

    @property
    def stands_in_for_gpu(self) -> bool:
        return self.file.on_host and self.driver in STAND_IN_DRIVERS

    @property
    def arch(self) -> str:
        """The processor that the code is generated for, as `uname -m` names it."""
        flags = (
            *self.file.flags,
            *(flag for release_flags in self.file.release for flag in release_flags.flags),
        )
        triples = [flag.removeprefix(_TRIPLE) for flag in flags if flag.startswith(_TRIPLE)]
        arch = triples[-1].partition("-")[0] if triples else platform.machine()
        return "aarch64" if arch == "arm64" else arch

    @property
    def runs_in_process(self) -> bool:
        """Whether IREE's Python runtime executes it, with the drivers that any machine has."""
        file = self.file
        indirect = file.run_module or file.on_host or file.vulkan_driver
        return self.executor_type.uses_iree and not indirect and self.arch == platform.machine()

    @property
    def portable(self) -> bool:
        """Whether its results are the same on every machine of one architecture."""
        for_host = any(flag.endswith("=host") for flag in self.file.flags)
        return self.stands_in_for_gpu or (self.on_cpu and not (for_host or self.file.run_module))

    @property
    def executor_type(self) -> "ExecutorType":
        executor_type: ExecutorType = importlib.import_module(
            f"{executors.__name__}.{self.file.executor}"
        ).EXECUTOR
        return executor_type


@dataclass(frozen=True, kw_only=True)
class ExecutorType:
    """What each module of `executors` exports as `EXECUTOR`."""

    #: Builds the executor. A `Host` holds the compiler and child processes that backends share.
    make: Callable[[Backend, Host], Executor]
    #: Raises `InputError` for a backend file that the executor cannot work with.
    validate: Callable[[BackendFile], None]
    uses_iree: bool


def resolve_alias(name: str) -> str:
    """Translate an IREE name such as llvm-cpu to a backend's name. Other names are unchanged."""
    return _IREE_ALIASES.get(name, name)


def require_backends(names: Iterable[str], in_run: Iterable[str]) -> list[str]:
    """Check that each name is a shipped backend or one of `in_run`, and resolve IREE's aliases."""
    valid_names = sorted({*in_run, *shipped(BACKENDS)})
    resolved = [name if name in valid_names else resolve_alias(name) for name in names]
    for name in resolved:
        require_known("backend", name, valid_names)
    return resolved


def _with_flags(file: BackendFile, flags: Sequence[str]) -> BackendFile:
    """Add flags, replacing any of the same name: LLVM would append a repeated one, or refuse it."""
    names = {flag.lstrip("-").partition("=")[0] for flag in flags}

    def unreplaced(existing: Sequence[str]) -> tuple[str, ...]:
        return tuple(flag for flag in existing if flag.lstrip("-").partition("=")[0] not in names)

    release = tuple(
        ReleaseFlags(iree=release_flags.iree, flags=unreplaced(release_flags.flags))
        for release_flags in file.release
    )
    return msgspec.structs.replace(file, flags=(*unreplaced(file.flags), *flags), release=release)


def _merge_over_base(base: BackendFile, child: BackendFile, keys: Iterable[str]) -> BackendFile:
    overrides = {key: getattr(child, key) for key in keys if key not in ("flags", "release")}
    file = _with_flags(base, child.flags)
    return msgspec.structs.replace(file, **overrides, release=(*file.release, *child.release))


def load_backend(name: str, relative_to: Path = Path(), below: tuple[Path, ...] = ()) -> Backend:
    """Read and validate a backend file and its bases. `below` lists the files that extend it."""
    path = locate("backend", resolve_alias(name), BACKENDS, relative_to)
    file, bases = read_toml(path, BackendFile), tuple[str, ...]()
    if path.resolve() in below:
        raise InputError(f"{path} extends itself")
    if not re.fullmatch(r"[\w.+-]+", path.stem):
        raise InputError(
            f"{path}: the file's name becomes part of cell ids; use letters, digits and . + - _"
        )
    if file.run_module and "/" in file.run_module[0]:
        program = os.path.abspath(path.parent / expand(file.run_module[0]))  # noqa: PTH100
        file = msgspec.structs.replace(file, run_module=(program, *file.run_module[1:]))
    if file.extends:
        with located(f"{path}: extends"):
            base = load_backend(file.extends, path.parent, (*below, path.resolve()))
        file = _merge_over_base(base.file, file, read_toml(path, dict[str, object]))
        bases = (base.name, *base.bases)
    elif not file.executor:
        raise InputError(f'{path} needs `executor`, such as "iree", or a backend that it `extends`')
    is_shipped = path.resolve().parent == BACKENDS.resolve()
    backend = Backend(path.stem, path.stem if is_shipped else str(path.resolve()), file, bases)
    with located(str(path)):
        executor_names = [module.name for module in pkgutil.iter_modules(executors.__path__)]
        require_known("executor", file.executor, executor_names)
        backend.executor_type.validate(file)
        for version_range in (file.iree, *(release_flags.iree for release_flags in file.release)):
            check_range("iree", version_range)
    return backend


class BackendSet:
    """The backends of a run, by name. Two different files cannot share a name."""

    def __init__(self) -> None:
        self.by_name: dict[str, Backend] = {}
        self.name_of = cache(self._load)

    def _load(self, argument: str, relative_to: Path = Path()) -> str:
        backend = load_backend(argument, relative_to)
        first = self.by_name.setdefault(backend.name, backend)
        if first.file != backend.file:
            raise InputError(
                f"two backends are named {backend.name!r}: {first.argument} and {backend.argument}"
            )
        return backend.name
