"""Finds and opens a device of IREE's runtime. It runs in a helper process."""

import ctypes
import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Final

import iree.runtime as rt

from padconform.execute import targets, vulkan
from padconform.execute.device import Absent, Device, Unreal, host_cpu
from padconform.execute.status import reason
from padconform.values.stopped import machine_fault

#: The runtime raises whichever built-in exception is nearest to its status code.
STATUS_ERRORS: Final = (RuntimeError, ValueError, IndexError, MemoryError)
#: A machine may lack these, and its cells are then only compiled. Any other driver must open.
_GPU_DRIVERS: Final = ("amdgpu", "cuda", "hip", "metal", "vulkan", "webgpu")
#: How IREE marks a Vulkan device that it lists, but will not open.
_TOO_OLD: Final = "[below baseline]"
#: In a thread's stat file, counted from its state: the core that it last ran on.
_LAST_CORE: Final = 36


@cache
def open_device(uri: str) -> tuple[Any, Device] | Absent:
    """The device for `driver` or `driver://which`. It stays open for the life of the process."""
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
        return Absent(f"the driver says: {reason(str(error))}{_hint(str(error))}")
    if name == "vulkan":
        return open_vulkan(driver, listed, vulkan.physical_devices(), which)
    chosen = [info for index, info in enumerate(listed) if _names(which, index, info["path"])]
    if not chosen and name not in _GPU_DRIVERS:
        raise machine_fault(f"cannot open {uri}: the driver lists no such device")
    if not chosen:
        return _not_among(name, listed)
    if name.startswith("local"):
        return driver.create_device(chosen[0]), host_cpu()
    dump = driver.dump_device_info(chosen[0]["device_id"]) if name in ("cuda", "hip") else ""
    chip = targets.of_device(name, dump)
    return driver.create_device(chosen[0]), Device(chosen[0]["name"], chip=chip)


def _hint(error: str) -> str:
    """A container often has the driver's library only under its versioned name."""
    if "'libcuda.so'" in error:
        with suppress(OSError):
            ctypes.CDLL("libcuda.so.1")
            return (
                "; libcuda.so.1 is here, so link libcuda.so to it, in a folder on LD_LIBRARY_PATH"
            )
    return ""


def _digits(address: str) -> str:
    return address.lower().removeprefix("gpu-").replace("-", "")


def _names(which: str, index: int, path: str) -> bool:
    """By its place in the list, or by its UUID in any of the forms that tools print."""
    return which in ("", str(index)) or _digits(which) == _digits(path)


def _not_among(name: str, listed: list[Any]) -> Absent:
    there = "; ".join(f"{name}://{info['path']}, {info['name']}" for info in listed)
    return Absent(f"the driver lists {f'only {there}' if there else 'none'}")


def open_vulkan(
    driver: Any, listed: list[Any], physicals: list[vulkan.PhysicalDevice], which: str
) -> tuple[Any, Device] | Absent:
    for index, physical in enumerate(physicals):
        info = next((i for i in listed if _digits(i["path"]) == _digits(physical.uuid)), None)
        if not _names(which, index, physical.uuid):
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
        if physical.software:
            _pollers_to_one_core()
        name = f"{physical.name}, {Unreal.SOFTWARE}" if physical.software else physical.name
        is_default = not which and info and len(listed) == 1
        return device, Device(name, physical.capabilities, address="" if is_default else address)
    return _not_among("vulkan", listed)


def _pollers_to_one_core() -> None:
    """On lavapipe, two of IREE's threads spin for as long as the device is open.

    They are the ones that run while it has no work. On a shared core they take half the time
    from other cells, and the threads that execute a shader keep all the cores.
    """
    core = None
    for task in Path("/proc/self/task").iterdir():
        with suppress(OSError):  # It has just ended.
            state = (task / "stat").read_text().rpartition(")")[2].split()
            if state[0] == "R" and int(task.name) != os.getpid():
                core = core or {int(state[_LAST_CORE])}
                os.sched_setaffinity(int(task.name), core)
