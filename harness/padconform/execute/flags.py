"""Chooses the flags with which a backend compiles for the device that is present."""

from contextlib import suppress
from functools import cache
from typing import Final

from padconform.execute import targets
from padconform.execute.backend import Backend
from padconform.execute.compiler import Compiler
from padconform.execute.device import Device
from padconform.values.stopped import Stopped, machine_fault

_PROBE_SECONDS: Final = 300


def flags_for(backend: Backend, device: Device | None, compiler: Compiler) -> list[str]:
    """Return the flags for the best target that the device can load and the compiler knows."""
    if not (device and device.chip):
        return backend.flags(compiler.version, device)
    choices = [
        backend.flags(compiler.version, device, target) for target in targets.fitting(device.chip)
    ]
    if not targets.loads(flag_target := targets.in_flags(choices[0]), device.chip):
        raise machine_fault(
            f"{backend.name} compiles for {flag_target}, which {device.name} cannot load: "
            f"that is {device.chip}. Write {targets.TARGET} in the flag to follow the device"
        )
    if choices[0] == backend.flags(compiler.version, device):
        return choices[0]
    for flags in choices:
        if _knows_target(compiler, tuple(flags)):
            return flags
    raise machine_fault(f"IREE {compiler.version} cannot compile for {device.name}, {device.chip}")


@cache
def _knows_target(compiler: Compiler, flags: tuple[str, ...]) -> bool:
    """Test the target on a tiny program, as IREE rejects an unknown sm_ only during codegen."""
    with suppress(Stopped):
        return bool(compiler.compile(targets.PROBE, flags, _PROBE_SECONDS))
    return False
