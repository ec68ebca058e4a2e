"""Runs modules on IREE's runtime in a child process (a `Helper`), which contains any crash."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Final, Protocol

from padconform.execute.device import Device, MissingDevice
from padconform.execute.executor import answers
from padconform.execute.gpu_slots import GpuSlot
from padconform.support.process import HUGE_PAGES, Helper
from padconform.values.result import DeviceKind
from padconform.values.stopped import Stopped, machine_fault
from padconform.values.tensors import Answer, Batch

RUNTIME_SERVICE: Final = "padconform.execute.services.iree_runtime"
#: glibc then fills new memory with junk. Otherwise an element that is never written could hold
#: the right value, left there by an earlier run.
POISONED_HEAP: Final = {
    "GLIBC_TUNABLES": f"glibc.malloc.perturb=165:glibc.malloc.tcache_count=0:{HUGE_PAGES}"
}
#: Opening a device is not the step under test, so a short --timeout does not apply to it.
_DEVICE_SECONDS: Final = 120


class RuntimeApi(Protocol):
    """The calls that `services.iree_runtime` serves in the child process."""

    def describe(self, uri: str) -> Device | MissingDevice: ...

    def libraries(self) -> list[str]:
        """List the shared libraries that opening a device has loaded."""

    def preload(self, libraries: list[str]) -> None: ...

    def load(self, module: bytes, uri: str) -> None: ...

    def run(self, batches: list[Batch]) -> Iterator[Answer]: ...


def runtime_helper(
    path: Sequence[Path] = (), env: Mapping[str, str] | None = None, service: str = RUNTIME_SERVICE
) -> Helper[RuntimeApi]:
    return Helper(service, env={**POISONED_HEAP, **(env or {})}, path=path)


class IreeRuntime:
    """Runs modules on an IREE device, with a new process and device handle for each module.

    On Vulkan, what one module leaves behind can change the next one's output. And an idle device
    keeps a thread polling, which would take half a core from the compiler.
    """

    def __init__(self, uri: str, helper: Helper[RuntimeApi] | None = None) -> None:
        """Use the device at `uri`. Devices can share one child process, as they take turns."""
        self._helper = helper or runtime_helper()
        self._uri = uri
        #: A lock that limits how many processes have a GPU open. None if the device is no GPU.
        self._slot = None if uri.startswith("local") else GpuSlot()

    @cached_property
    def device(self) -> Device | MissingDevice:
        try:
            device = self._open()
            software = isinstance(device, Device) and device.kind is DeviceKind.SOFTWARE
            if software:
                # Preload a software driver, since loading its LLVM takes longer than a test runs.
                # A GPU's driver is never preloaded, because it may not survive a fork.
                libraries = self._helper.call(_DEVICE_SECONDS, RuntimeApi.libraries)
                self._helper.prepare(RuntimeApi.preload, libraries)
        finally:
            self.reset()
        self._slot = None if software else self._slot
        return device

    def _open(self) -> Device | MissingDevice:
        self.reset()
        if self._slot:
            self._slot.take()
        try:
            return self._helper.call(_DEVICE_SECONDS, RuntimeApi.describe, self._uri)
        except Stopped as stopped:
            if stopped.culprit:  # It is already marked as the machine's or padconform's fault.
                raise
            raise machine_fault(
                f"cannot open {self._uri}: {stopped.message}", stopped.log
            ) from None

    def load(self, module: bytes, timeout: float) -> None:
        try:
            self._open()
            self._helper.call(timeout, RuntimeApi.load, module, self._uri)
        except BaseException:
            self.reset()
            raise

    def run(self, batches: list[Batch], timeout: float) -> Iterator[Answer]:
        try:
            yield from answers(self._helper.stream(timeout, RuntimeApi.run, batches))
        finally:
            self.reset()

    def reset(self) -> None:
        self._helper.reset()
        if self._slot:
            self._slot.give_back()

    def close(self) -> None:
        self.reset()
        self._helper.close()
