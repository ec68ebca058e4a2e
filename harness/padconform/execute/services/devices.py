"""Finds and opens a device of IREE's runtime. It runs in a child process."""

import ctypes
import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Final

import iree.runtime as rt

from padconform.execute import targets, vulkan
from padconform.execute.device import Device, MissingDevice, host_cpu
from padconform.execute.status import reason
from padconform.values.result import DeviceKind
from padconform.values.stopped import machine_fault

#: The runtime raises whichever built-in exception is nearest to its status code.
STATUS_ERRORS: Final = (RuntimeError, ValueError, IndexError, MemoryError)
_DRIVER_ERROR: Final = re.compile(r"(CUDA|HIP driver) error '\w+'")
#: A machine may lack these, and its tests are then only compiled. Any other driver must open.
_GPU_DRIVERS: Final = ("amdgpu", "cuda", "hip", "metal", "vulkan", "webgpu")
#: How IREE marks a Vulkan device that it lists, but will not open.
_TOO_OLD: Final = "[below baseline]"
#: In a thread's stat file, counted from its state: the core that it last ran on.
_LAST_CORE_FIELD: Final = 36


@cache
def open_device(uri: str) -> tuple[Any, Device] | MissingDevice:
    """Open the device for `driver` or `driver://which`, for the life of the process."""
    name, _, which = uri.partition("://")
    drivers = sorted({*rt.HalDriver.query(), *_GPU_DRIVERS})
    if name not in drivers:
        raise machine_fault(f"IREE has no driver {name!r}. Choose from: {', '.join(drivers)}")
    try:
        driver = rt.get_driver(name)
        listed = driver.query_available_devices()
    except STATUS_ERRORS as error:
        if name not in _GPU_DRIVERS:
            raise
        cause, hint = reason(str(error)), _libcuda_hint(str(error))
        driver_error = _DRIVER_ERROR.search(cause)
        message = "; ".join(filter(None, [f"the driver says: {cause}", hint]))
        return MissingDevice(message, driver_error[0] if driver_error else hint)
    if name == "vulkan":
        return open_vulkan(driver, listed, vulkan.physical_devices(), which)
    chosen = [info for index, info in enumerate(listed) if _selects(which, index, info["path"])]
    if not chosen and name not in _GPU_DRIVERS:
        raise machine_fault(f"cannot open {uri}: the driver lists no such device")
    if not chosen:
        return _missing_device(name, listed)
    if name.startswith("local"):
        return driver.create_device(chosen[0]), host_cpu()
    dump = driver.dump_device_info(chosen[0]["device_id"]) if name in ("cuda", "hip") else ""
    chip = targets.of_device(name, dump)
    return driver.create_device(chosen[0]), Device(chosen[0]["name"], chip=chip)


def _libcuda_hint(error: str) -> str:
    """Suggest a symlink if only libcuda.so.1 exists, as is common in a container."""
    if "'libcuda.so'" in error:
        with suppress(OSError):
            ctypes.CDLL("libcuda.so.1")
            return "libcuda.so.1 is here, so link libcuda.so to it, in a folder on LD_LIBRARY_PATH"
    return ""


def _bare_uuid(address: str) -> str:
    return address.lower().removeprefix("gpu-").replace("-", "")


def _selects(which: str, index: int, path: str) -> bool:
    """Return whether `which` selects this device, by index or by UUID in any printed form."""
    return which in ("", str(index)) or _bare_uuid(which) == _bare_uuid(path)


def _missing_device(name: str, listed: list[Any]) -> MissingDevice:
    devices = "; ".join(f"{name}://{info['path']}, {info['name']}" for info in listed)
    return MissingDevice(f"the driver lists {f'only {devices}' if devices else 'none'}")


def open_vulkan(
    driver: Any, listed: list[Any], physicals: list[vulkan.PhysicalDevice], which: str
) -> tuple[Any, Device] | MissingDevice:
    """Open the first usable device that `which` selects. `listed` is IREE's own device list."""
    for index, physical in enumerate(physicals):
        info = next(
            (item for item in listed if _bare_uuid(item["path"]) == _bare_uuid(physical.uuid)),
            None,
        )
        if not _selects(which, index, physical.uuid):
            continue
        if info and _TOO_OLD in info["name"]:
            if which:
                raise machine_fault(
                    f"{physical.name} lacks Vulkan 1.3 or a feature that IREE needs"
                )
            continue
        # Older runtimes hide software devices from the list, but open them by UUID.
        address = f"vulkan://{info['path'] if info else physical.uuid}"
        device = driver.create_device(info) if info else driver.create_device_by_uri(address)
        name, kind = physical.name, DeviceKind.REAL
        if physical.software:
            _pin_polling_threads()
            name, kind = f"{name}, a software device", DeviceKind.SOFTWARE
        is_default = not which and info and len(listed) == 1
        return device, Device(
            name, physical.capabilities, address="" if is_default else address, kind=kind
        )
    return _missing_device("vulkan", listed)


def _pin_polling_threads() -> None:
    """Pin IREE's two polling threads to one core. On lavapipe they spin while the device is open.

    They are the threads that run while the device has no work. On a shared core they take half as
    much time from other tests, and the threads that execute a shader keep all the cores.
    """
    core = None
    for task in Path("/proc/self/task").iterdir():
        with suppress(OSError):  # The thread has just ended.
            stat = (task / "stat").read_text().rpartition(")")[2].split()
            if stat[0] == "R" and int(task.name) != os.getpid():
                core = core or {int(stat[_LAST_CORE_FIELD])}
                os.sched_setaffinity(int(task.name), core)
