"""Describes the device that executes a program, or why there is none."""

import platform
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from padconform.values.result import DeviceKind


@dataclass(frozen=True, slots=True)
class Device:
    name: str
    #: The SPIR-V capabilities of a Vulkan device.
    capabilities: tuple[str, ...] = ()
    #: The chip of a CUDA or HIP device, such as sm_75 or gfx942.
    chip: str = ""
    #: What iree-run-module needs as --device to open this one, if the driver's name may not do.
    address: str = ""
    #: Whether it is the hardware that the code was compiled for (REAL), or a CPU in its place.
    kind: DeviceKind = DeviceKind.REAL


@dataclass(frozen=True, slots=True)
class MissingDevice:
    """A device that this machine does not have."""

    #: Why not, if that is known.
    reason: str = ""
    #: The error from a driver that is installed, which suggests that the device was meant to work.
    driver_error: str = ""


@cache
def cpu_info() -> dict[str, str]:
    """Return the first processor's entry in /proc/cpuinfo."""
    path = Path("/proc/cpuinfo")
    lines = path.read_text().partition("\n\n")[0].splitlines() if path.exists() else []
    return {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in lines)}


def host_cpu() -> Device:
    return Device(f"{cpu_info().get('model name', 'CPU')} ({platform.machine()})")
