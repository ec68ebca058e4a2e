"""Builds and installs the driver and the kernels of the stand-in, a GPU emulated in software.

A `Host` holds the compiler, the disk cache (`memo`) and the child processes of one IREE build.
"""

import os
import shutil
import tempfile
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Final, Protocol

from padconform.execute import releases, targets
from padconform.execute.backend import Backend
from padconform.execute.device import Device, MissingDevice, host_cpu
from padconform.execute.executor import GpuCode
from padconform.execute.host import Host
from padconform.execute.runtime import IreeRuntime, runtime_helper
from padconform.execute.stand_in.build import LIBRARIES, build
from padconform.support.content import digest
from padconform.support.packages import installed
from padconform.support.process import Helper
from padconform.values.result import DeviceKind
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome

#: Environment variables. The C driver reads the first two, and `stand_in_runtime` the third.
CHIP_VARIABLE: Final = "PADCONFORM_CHIP"
KERNELS_VARIABLE: Final = "PADCONFORM_KERNELS"
DRIVER_VARIABLE: Final = "PADCONFORM_DRIVER"
_DEFAULT_CHIPS: Final = {"cuda": "sm_80", "hip": "gfx942"}
#: Making the kernels ready is not the step under test, so a short --timeout does not apply to it.
_MIN_COMPILE_SECONDS: Final = 300.0


class KernelsApi(Protocol):
    def compile(self, ir: bytes, linker: Path) -> bytes:
        """Compile the LLVM IR of a GPU's kernels to a shared library for this processor."""


class StandIns:
    """What the emulated CUDA and HIP devices share: the driver, and the last module's kernels."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._temporary = tempfile.TemporaryDirectory(prefix="padconform-")
        self._folder = Path(self._temporary.name)
        self._kernel_dir = self._folder / "kernels"
        self._installed: Sequence[GpuCode] | None = None
        self._helper: Helper[KernelsApi] = Helper(
            "padconform.execute.services.kernels", path=host.path
        )

    @cached_property
    def absent(self) -> MissingDevice | None:
        """The reason why the driver cannot be built, or None. The first access builds it."""
        first, *others = (self._folder / name for name in LIBRARIES.values())
        failure = build(self._host.compiler.commands, self._host.memo, first)
        for name in others:
            name.symlink_to(first)
        return failure

    def environment(self, driver: str, chip: str) -> dict[str, str]:
        """Return variables that make IREE load the stand-in as `driver`, even with a real GPU."""
        library = self._folder / LIBRARIES[driver]
        search = [str(self._folder), *filter(None, [os.environ.get("LD_LIBRARY_PATH")])]
        return {
            "LD_LIBRARY_PATH": os.pathsep.join(search),
            "IREE_HIP_DYLIB_PATH": f"file:{library}",
            CHIP_VARIABLE: chip,
            KERNELS_VARIABLE: str(self._kernel_dir),
            DRIVER_VARIABLE: str(library),
        }

    def install(self, code: Sequence[GpuCode], timeout: float) -> None:
        """Compile these kernels, and give them to the driver. Raise if any is not modelled."""
        if code == self._installed:
            return
        self._installed = None
        shutil.rmtree(self._kernel_dir, ignore_errors=True)
        self._kernel_dir.mkdir()
        for index, kernels in enumerate(code):
            (self._kernel_dir / f"{index}.so").write_bytes(self._compile(kernels.ir, timeout))
            (self._kernel_dir / f"{index}.image").write_bytes(kernels.image)
        self._installed = code

    def _compile(self, ir: bytes, timeout: float) -> bytes:
        # Link with the installed IREE, not the one under test: older LLVM cannot read our bitcode.
        package = installed(releases.COMPILER_PACKAGE, None)
        key = ("kernels for this processor", digest(ir.hex()), package.version)
        if cached := self._host.memo.get(bytes, *key):
            return cached
        linker = Path(str(package.locate_file(releases.COMPILER_TOOLS))) / "iree-lld"
        try:
            library = self._helper.call(
                max(timeout, _MIN_COMPILE_SECONDS), KernelsApi.compile, ir, linker
            )
        except Stopped as stopped:
            # A `culprit` is set if something other than the tool under test is at fault.
            if stopped.culprit or not stopped.outcome.failed:
                raise
            # IREE compiled the module, so the test counts as only compiled, not as failed.
            message = f"the stand-in could not read the kernels: {stopped.message}"
            raise Stopped(Outcome.COMPILED, message, stopped.log) from None
        finally:
            self._helper.reset()
        self._host.memo.put(library, *key)
        return library

    def close(self) -> None:
        self._helper.close()
        self._temporary.cleanup()


def stand_ins(host: Host) -> StandIns:
    return host.keep("stand-ins", lambda: StandIns(host))


def chip_of_stand_in(backend: Backend, version: str) -> str:
    """Return the chip that the backend's flags compile for, or else the driver's default chip.

    Only IREE knows which chip a name such as a100 means.
    """
    target = targets.in_flags(backend.flags(version, None))
    fits = targets.is_target(target) and targets.same_maker(target, _DEFAULT_CHIPS[backend.driver])
    return target if fits else _DEFAULT_CHIPS[backend.driver]


class StandInRuntime(IreeRuntime):
    """IREE's runtime on the stand-in's driver. It opens no real GPU, so takes no `GpuSlot`."""

    def __init__(self, host: Host, driver: str, chip: str) -> None:
        self._shared = stand_ins(host)
        env = self._shared.environment(driver, chip)
        service = "padconform.execute.services.stand_in_runtime"
        super().__init__(driver, runtime_helper(host.path, env, service))
        self._slot = None  # A slot is the lock that limits how many processes have a GPU open.

    @cached_property
    def device(self) -> Device | MissingDevice:
        device = self._shared.absent or super().device
        if isinstance(device, MissingDevice):
            return device
        name = f"{host_cpu().name}, a stand-in for {device.chip}"
        return Device(name, chip=device.chip, kind=DeviceKind.STAND_IN)
