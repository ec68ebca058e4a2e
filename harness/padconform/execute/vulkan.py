"""Asks the Vulkan loader what each device supports, which IREE's Python API does not say."""

import ctypes
import struct
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final

_API_1_2: Final = 1 << 22 | 2 << 12
_CPU_DEVICE: Final = 4
#: Larger than any of the structures that the loader fills here.
_STRUCT_BYTES: Final = 4096

# VkStructureType values.
_APPLICATION_INFO: Final = 0
_INSTANCE_CREATE_INFO: Final = 1
_FEATURES_1_1: Final = 49
_PROPERTIES_1_1: Final = 50
_FEATURES_1_2: Final = 51
_FEATURES: Final = 1000059000
_PROPERTIES: Final = 1000059001

#: For each SPIR-V capability, the structure that has its flag and the flag's place there.
CAPABILITIES: Final = {
    "Float16": (_FEATURES_1_2, 7),
    "Float64": (_FEATURES, 39),
    "Int8": (_FEATURES_1_2, 8),
    "Int16": (_FEATURES, 41),
    "Int64": (_FEATURES, 40),
    "StorageBuffer8BitAccess": (_FEATURES_1_2, 2),
    "StorageBuffer16BitAccess": (_FEATURES_1_1, 0),
}
#: Each structure starts with its type and a pointer to the next.
_HEADER: Final = struct.Struct("IP")


@dataclass(frozen=True, slots=True)
class PhysicalDevice:
    name: str
    uuid: str
    software: bool
    capabilities: tuple[str, ...]


def driver_environment(manifests: Sequence[str]) -> dict[str, str]:
    """Return the variables that make the loader use only the first of these drivers that exists."""
    manifest = next((path for path in manifests if Path(path).is_file()), None)
    return dict.fromkeys(("VK_DRIVER_FILES", "VK_ICD_FILENAMES"), manifest) if manifest else {}


def _chain(*types: int) -> dict[int, ctypes.Array[ctypes.c_char]]:
    """Allocate a Vulkan structure of each type, linked in order through their pNext pointers."""
    structures = {}
    p_next = 0
    for kind in reversed(types):
        structures[kind] = ctypes.create_string_buffer(_HEADER.pack(kind, p_next), _STRUCT_BYTES)
        p_next = ctypes.addressof(structures[kind])
    return structures


def physical_devices() -> list[PhysicalDevice]:
    """List the Vulkan devices, real GPUs first. The list is empty without a loader or a driver."""
    try:
        loader = ctypes.CDLL("libvulkan.so.1")
    except OSError:
        return []
    # The format strings lay out VkApplicationInfo and VkInstanceCreateInfo.
    application = ctypes.create_string_buffer(
        struct.pack("IPPIPII", _APPLICATION_INFO, 0, 0, 0, 0, 0, _API_1_2)
    )
    create = struct.pack(
        "IPIPIPIP", _INSTANCE_CREATE_INFO, 0, 0, ctypes.addressof(application), 0, 0, 0, 0
    )
    instance = ctypes.c_void_p()
    if loader.vkCreateInstance(create, None, ctypes.byref(instance)):
        return []
    count = ctypes.c_uint32(0)
    loader.vkEnumeratePhysicalDevices(instance, ctypes.byref(count), None)
    handles = (ctypes.c_void_p * count.value)()
    loader.vkEnumeratePhysicalDevices(instance, ctypes.byref(count), handles)
    devices = [_describe(loader, ctypes.c_void_p(handle)) for handle in handles]
    loader.vkDestroyInstance(instance, None)
    return sorted(devices, key=lambda device: device.software)


def _describe(loader: ctypes.CDLL, handle: ctypes.c_void_p) -> PhysicalDevice:
    properties = _chain(_PROPERTIES, _PROPERTIES_1_1)
    loader.vkGetPhysicalDeviceProperties2(handle, properties[_PROPERTIES])
    features = _chain(_FEATURES, _FEATURES_1_1, _FEATURES_1_2)
    loader.vkGetPhysicalDeviceFeatures2(handle, features[_FEATURES])
    *_, kind, name = struct.unpack_from("5I256s", properties[_PROPERTIES].raw, _HEADER.size)
    (identifier,) = struct.unpack_from("16s", properties[_PROPERTIES_1_1].raw, _HEADER.size)
    return PhysicalDevice(
        name=name.partition(b"\0")[0].decode(errors="replace"),
        uuid=str(uuid.UUID(bytes=identifier)),
        software=kind == _CPU_DEVICE,
        capabilities=tuple(
            capability
            for capability, (structure, index) in CAPABILITIES.items()
            if struct.unpack_from("I", features[structure].raw, _HEADER.size + 4 * index)[0]
        ),
    )
