"""Upgrades files from earlier padconform releases to the current fields, as they are read.

Each function takes and returns decoded JSON, and leaves existing fields unchanged.
"""

from collections.abc import Mapping
from typing import Any, Final

from padconform.findings import migrate as findings
from padconform.values.cell import ON_DEVICE, REFERENCE_BACKEND
from padconform.values.result import DeviceKind, Role
from padconform.values.verdict import Culprit

Json = dict[str, Any]

#: A `role` says why a test is in the run. In older files, the suite's name implies it.
_ROLE_OF_SUITE: Final = {
    "findings": Role.WITNESS,
    "nightly": Role.REDRAWN,
    "random": Role.REDRAWN,
    "an earlier night": Role.CARRIED,
}
#: A `culprit` says that padconform or the machine is at fault. Older files have only this prefix.
_PADCONFORM_FAULT_PREFIX: Final = "padconform's own fault"
#: Older files have these words in the device's name. A stand-in runs other chips' code on the CPU.
_KIND_IN_NAME: Final = {
    "a stand-in": DeviceKind.STAND_IN,
    "emulated": DeviceKind.EMULATED,
    "a software device": DeviceKind.SOFTWARE,
}


def header(stored: Json) -> Json:
    """Migrate run.json, whose `findings` are the known faults that the run was judged against."""
    # Each one's old `avoid` field, which held advice, moves to the end of its `note`.
    return findings.without_avoid(stored, "findings")


def result(line: Json, arch: str, versions: Mapping[str, str]) -> Json:
    """Migrate a line of results.jsonl. Older runs kept the arch and IREE release in the header."""
    is_padconform_fault = str(line.get("message")).startswith(_PADCONFORM_FAULT_PREFIX)
    implied = {
        "role": _ROLE_OF_SUITE.get(str(line.get("suite")), Role.SUITE),
        "culprit": Culprit.PADCONFORM if is_padconform_fault else None,
        "device_kind": _device_kind(line),
        "arch": arch,
    }
    if line.get("release") or _ran_on_reference_backend(line):
        return implied | line
    return implied | line | {"release": versions.get("iree", "")}


def executed(line: Json) -> Json:
    """Migrate a line of executed.jsonl, the results of precompiled tests run elsewhere."""
    return {"device_kind": _device_kind(line)} | line


def _ran_on_reference_backend(line: Json) -> bool:
    """Return whether it ran without IREE: on MLIR's own JIT, or a backend derived from that."""
    backend, extends = str(line.get("backend")).partition(ON_DEVICE)[0], line.get("extends")
    return REFERENCE_BACKEND in (backend, *(extends if isinstance(extends, list) else ()))


def _device_kind(line: Json) -> DeviceKind:
    name = str(line.get("device"))
    return next((kind for words, kind in _KIND_IN_NAME.items() if words in name), DeviceKind.REAL)
