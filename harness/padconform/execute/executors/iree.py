"""The executor that compiles with iree-compile, and runs on one device of IREE's runtime.

A stand-in is a backend that runs, on this processor, code that IREE generated for other hardware.
Its backend file sets `on_host`.
A `Host` holds the compiler and the child processes that backends share; `keep` creates each once.
"""

import platform
from collections.abc import Iterator
from typing import Final

from padconform.execute import on_host, ptxas
from padconform.execute.backend import STAND_IN_DRIVERS, Backend, BackendFile, ExecutorType
from padconform.execute.device import Device, MissingDevice
from padconform.execute.executor import Compiled, GpuCode
from padconform.execute.flags import flags_for
from padconform.execute.host import Host
from padconform.execute.run_module import MAX_SHAPES, RunModule
from padconform.execute.runtime import IreeRuntime, runtime_helper
from padconform.execute.stand_in.gpu import StandInRuntime, chip_of_stand_in, stand_ins
from padconform.execute.targets import TARGET
from padconform.execute.vulkan import driver_environment
from padconform.values.errors import InputError
from padconform.values.result import DeviceKind
from padconform.values.stopped import Stopped
from padconform.values.tensors import Answer, Batch
from padconform.values.verdict import Outcome

#: Stand-ins are slow on dynamic shapes: IREE launches a whole block for every few elements, and
#: the block's threads run one by one.
_MAX_STAND_IN_SHAPES: Final = 100


class Iree:
    def __init__(self, backend: Backend, host: Host) -> None:
        self._backend = backend
        self._host, self._compiler = host, host.compiler
        file = backend.file
        self.max_shapes = MAX_SHAPES if file.run_module else None
        self._runtime = self._make_runtime()

    def _make_runtime(self) -> IreeRuntime | RunModule:
        host, backend, file = self._host, self._backend, self._backend.file
        env = driver_environment(file.vulkan_driver)
        process = host.keep(f"runtime {env}", lambda: runtime_helper(host.path, env))
        return host.keep(
            f"iree {file.device} {file.run_module} {file.vulkan_driver} {backend.arch}",
            lambda: (
                RunModule(file.run_module, file.device, backend.arch, host.runtime_version)
                if file.run_module
                else IreeRuntime(file.device, process)
            ),
        )

    def _find_device(self) -> Device | MissingDevice:
        file, arch = self._backend.file, self._backend.arch
        if file.vulkan_driver and not driver_environment(file.vulkan_driver):
            return MissingDevice(f"there is no {file.vulkan_driver[0]}")
        if arch != platform.machine() and not (file.run_module or file.on_host):
            return MissingDevice(
                f"this processor is not {arch}, and the backend has no `run_module`"
            )
        device = self._runtime.device
        if file.on_host and self._backend.on_cpu and isinstance(device, Device):
            return Device(f"{device.name}, a stand-in for {arch}", kind=DeviceKind.STAND_IN)
        return device

    def device(self) -> Device | None:
        device = self._find_device()
        return device if isinstance(device, Device) else None

    def without_device(self, module: bytes, timeout: float) -> Stopped:
        backend, device = self._backend, self._find_device()
        if backend.stands_in_for_gpu:
            needed = f"stand-in for {backend.driver}"
        elif backend.on_cpu:
            needed = f"way to run {backend.arch} code"
        else:
            needed = f"{backend.file.device} device"
        missing = device if isinstance(device, MissingDevice) else MissingDevice()
        reason = f" ({missing.reason})" if missing.reason else ""
        ptxas_note = ptxas.assemble(module, self._compiler.commands, timeout)
        message = f"no {needed} here{reason}. {backend.file.how_to_get} {ptxas_note}".strip()
        return Stopped(Outcome.COMPILED, message, missing.driver_error)

    def to_supported_dialect(self, ir: str, to_linalg: str | None, timeout: float) -> str:
        return ir

    def compile(self, ir: str, timeout: float, fresh: bool = False) -> Compiled:
        device = self.device()
        flags = flags_for(self._backend, device, self._compiler)
        if self._backend.file.on_host:
            return on_host.compile_for_host(self._compiler, ir, flags, timeout, fresh)
        # Where the GPU is missing, the test runs next on its stand-in, and reuses this compile.
        for_stand_in = device is None and self._backend.driver in STAND_IN_DRIVERS
        return self._compiler.compile(ir, flags, timeout, fresh, gpu_code=for_stand_in)

    def load(self, module: bytes, timeout: float) -> None:
        self._runtime.load(module, timeout)

    def run(self, batches: list[Batch], timeout: float) -> Iterator[Answer]:
        return self._runtime.run(batches, timeout)

    def reset(self) -> None:
        self._runtime.reset()


class IreeOnStandIn(Iree):
    """Runs on an emulated GPU. It can load only the module that it compiled last."""

    def __init__(self, backend: Backend, host: Host) -> None:
        super().__init__(backend, host)
        self.max_shapes = _MAX_STAND_IN_SHAPES
        self._code: tuple[GpuCode, ...] = ()

    def _make_runtime(self) -> IreeRuntime:
        host, driver = self._host, self._backend.driver
        chip = chip_of_stand_in(self._backend, self._compiler.version)
        return host.keep(f"stand-in {driver} {chip}", lambda: StandInRuntime(host, driver, chip))

    def compile(self, ir: str, timeout: float, fresh: bool = False) -> Compiled:
        flags = self._backend.flags(self._compiler.version, None)
        compiled = self._compiler.compile(ir, flags, timeout, fresh, gpu_code=True)
        self._code = compiled.gpu_code
        return compiled

    def load(self, module: bytes, timeout: float) -> None:
        stand_ins(self._host).install(self._code, timeout)
        super().load(module, timeout)


def _make(backend: Backend, host: Host) -> Iree:
    return (IreeOnStandIn if backend.stands_in_for_gpu else Iree)(backend, host)


def _validate(file: BackendFile) -> None:
    if not file.device:
        raise InputError('an IREE backend needs `device`, such as "local-sync"')
    flags = (*file.flags, *(flag for release_flags in file.release for flag in release_flags.flags))
    if any(TARGET in flag for flag in flags) and not file.default_target:
        raise InputError(f'a flag has {TARGET}, so give `default_target`, such as "sm_75"')
    if file.run_module and (file.on_host or file.vulkan_driver):
        raise InputError("`run_module` goes with neither `on_host` nor `vulkan_driver`")


EXECUTOR: Final = ExecutorType(make=_make, validate=_validate, uses_iree=True)
