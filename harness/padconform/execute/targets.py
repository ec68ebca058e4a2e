"""Decides which chip CUDA and HIP code is compiled for, and whether a device can load it."""

import re
from collections.abc import Iterable
from typing import Final

#: In a backend's flags, stands for the chip.
TARGET: Final = "{target}"
_TARGET_FLAG: Final = re.compile(r"--?iree-(?:cuda|rocm|hip)-target=(.+)")
_CUDA: Final = re.compile(r"sm_(\d+)")
_HIP: Final = re.compile(r"gfx[0-9a-f]+")
#: Fallbacks for a chip that the compiler does not know, newest first. Every IREE knows these.
_OLDER_CUDA: Final = ("sm_80", "sm_75", "sm_70", "sm_60")
#: The compute capabilities that NVIDIA lists from Pascal on. IREE does not know them all.
NVIDIA_CHIPS: Final = tuple(
    f"sm_{number}"
    for number in (60, 61, 62, 70, 72, 75, 80, 86, 87, 88, 89, 90, 100, 101, 103, 110, 120, 121)
)
#: A program so simple that it fails only for a chip that the compiler does not know.
PROBE: Final = """func.func @main(%x: tensor<4xi32>) -> tensor<4xi32> {
  %y = arith.muli %x, %x : tensor<4xi32>
  return %y : tensor<4xi32>
}"""


def is_target(text: str) -> bool:
    return bool(_CUDA.fullmatch(text) or _HIP.fullmatch(text))


def same_maker(one: str, other: str) -> bool:
    """Return whether both chips are NVIDIA's (sm_) or both are AMD's (gfx)."""
    return one[:2] == other[:2]


def of_device(driver: str, dump: str) -> str:
    """Parse the chip's name from IREE's device dump. HIP's dump has a compute capability too."""
    if driver == "hip":
        match = re.search(r"gpu-arch-name: (gfx[0-9a-f]+)", dump)
        return match[1] if match else ""
    match = re.search(r"gpu-compute-capability: (\d+)\.(\d)", dump)
    return f"sm_{match[1]}{match[2]}" if match else ""


def in_flags(flags: Iterable[str]) -> str:
    """Return the CUDA or HIP target that the flags name, or "" if they name none."""
    return next((match[1] for flag in flags if (match := _TARGET_FLAG.fullmatch(flag))), "")


def loads(target: str, chip: str) -> bool:
    """Return whether a device with this chip can load code compiled for `target`.

    The CUDA driver compiles PTX for its own or any older target. HIP's code is for one chip alone.
    A name such as a100 is for IREE to resolve, and is assumed to load.
    """
    if not (is_target(target) and is_target(chip)):
        return True
    wanted, present = _CUDA.fullmatch(target), _CUDA.fullmatch(chip)
    return int(wanted[1]) <= int(present[1]) if wanted and present else target == chip


def fitting(chip: str) -> list[str]:
    """List the targets to try for a device with this chip, best first."""
    return [chip, *(older for older in _OLDER_CUDA if older != chip and loads(older, chip))]
