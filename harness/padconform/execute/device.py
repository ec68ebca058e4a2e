"""Names for what executes a program."""

import platform
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path


class Unreal(StrEnum):
    """How a device falls short of the hardware that it stands for. Its name holds these words."""

    #: This processor, where it runs what IREE generated for another.
    STAND_IN = "a stand-in"
    #: A processor that qemu provides.
    EMULATED = "emulated"
    #: No GPU, though it has a GPU's driver.
    SOFTWARE = "a software device"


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


def not_real(device: str) -> Unreal | None:
    return next((kind for kind in Unreal if kind in device), None)


def labelled(backend: str, device: str) -> str:
    """A backend's name, which for a stand-in never goes without that word."""
    return f"{backend} ({Unreal.STAND_IN})" if not_real(device) == Unreal.STAND_IN else backend


@cache
def cpu_info() -> dict[str, str]:
    """The first processor's entry in /proc/cpuinfo."""
    path = Path("/proc/cpuinfo")
    lines = path.read_text().partition("\n\n")[0].splitlines() if path.exists() else []
    return {key.strip(): value.strip() for key, _, value in (x.partition(":") for x in lines)}


def host_cpu() -> Device:
    return Device(f"{cpu_info().get('model name', 'CPU')} ({platform.machine()})")
