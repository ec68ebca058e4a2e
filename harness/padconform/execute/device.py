"""Names for what executes a program."""

import platform
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final

#: Ends the name of a device that is no GPU, though it has a GPU's driver.
SOFTWARE_DEVICE: Final = "a software device"


@dataclass(frozen=True, slots=True)
class Device:
    name: str
    #: The SPIR-V capabilities of a Vulkan device.
    capabilities: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Absent:
    """A GPU that this machine does not have."""

    #: The driver's own error, if it gave one.
    reason: str = ""


@cache
def cpu_info() -> dict[str, str]:
    """The first processor's entry in /proc/cpuinfo."""
    path = Path("/proc/cpuinfo")
    lines = path.read_text().partition("\n\n")[0].splitlines() if path.exists() else []
    return {key.strip(): value.strip() for key, _, value in (x.partition(":") for x in lines)}


def host_cpu() -> Device:
    return Device(f"{cpu_info().get('model name', 'CPU')} ({platform.machine()})")
