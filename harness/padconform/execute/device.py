"""Names for what executes a program."""

import platform
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final

#: Ends the name of a device that is no GPU, though it has a GPU's driver.
SOFTWARE_DEVICE: Final = "a software device"
#: Likewise for this processor, where it runs what IREE generated for another.
STAND_IN: Final = "a stand-in"
#: Likewise for a processor that qemu provides.
EMULATED: Final = "emulated"


@dataclass(frozen=True, slots=True)
class Device:
    name: str
    #: The SPIR-V capabilities of a Vulkan device.
    capabilities: tuple[str, ...] = ()
    #: The chip of a CUDA or HIP device, such as sm_75 or gfx942.
    chip: str = ""
    #: What iree-run-module needs as --device to open this one, if the driver's name may not do.
    address: str = ""


@dataclass(frozen=True, slots=True)
class Absent:
    """A device that this machine does not have."""

    #: Why not, if that is known.
    reason: str = ""


def not_real(device: str) -> str:
    """How a device falls short of the hardware that it stands for; empty if it does not."""
    return next((kind for kind in (STAND_IN, EMULATED, SOFTWARE_DEVICE) if kind in device), "")


def labelled(backend: str, device: str) -> str:
    """A backend's name, which for a stand-in never goes without that word."""
    return f"{backend} ({STAND_IN})" if not_real(device) == STAND_IN else backend


@cache
def cpu_info() -> dict[str, str]:
    """The first processor's entry in /proc/cpuinfo."""
    path = Path("/proc/cpuinfo")
    lines = path.read_text().partition("\n\n")[0].splitlines() if path.exists() else []
    return {key.strip(): value.strip() for key, _, value in (x.partition(":") for x in lines)}


def host_cpu() -> Device:
    return Device(f"{cpu_info().get('model name', 'CPU')} ({platform.machine()})")
