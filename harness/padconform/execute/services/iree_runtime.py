"""Runs compiled modules on IREE's runtime. It runs in a child process; see `support.process`."""

import ctypes
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import prod
from pathlib import Path
from typing import Any, Final

import iree.runtime as rt
import numpy as np

from padconform.execute.device import Device, MissingDevice
from padconform.execute.runtime import RuntimeApi
from padconform.execute.services.devices import STATUS_ERRORS, open_device
from padconform.execute.status import classify_runtime_error, invalidates_device, reason
from padconform.values.stopped import machine_fault
from padconform.values.tensors import MAIN, PIECE, Answer, Array, Batch, Callee, Output, same_bytes

_HAL_TYPES: Final = {
    "i1": "BOOL_8",
    "i8": "INT_8",
    "i16": "INT_16",
    "i32": "INT_32",
    "i64": "INT_64",
    "f16": "FLOAT_16",
    "bf16": "BFLOAT_16",
    "f32": "FLOAT_32",
    "f64": "FLOAT_64",
    "complex<f32>": "COMPLEX_64",
    "complex<f64>": "COMPLEX_128",
}
_ELEMENTS: Final = {getattr(rt.HalElementType, hal).value: name for name, hal in _HAL_TYPES.items()}
# IREE's own importer keeps the sign of an integer type. MLIR's builtin ones have none.
_ELEMENTS.update(
    {
        getattr(rt.HalElementType, f"{sign}INT_{bits}").value: f"i{bits}"
        for sign in "SU"
        for bits in (8, 16, 32, 64)
    }
)
_BYTE: Final = np.dtype(np.uint8)


class LoadedModule:
    """A module loaded on a device, with one of its functions chosen to be called."""

    def __init__(self, module: bytes, uri: str) -> None:
        opened = open_device(uri)
        if isinstance(opened, MissingDevice):
            raise machine_fault(f"the {uri} device is gone")
        self._device, self._is_cpu = opened[0], uri.startswith("local")
        instance = rt.VmInstance()
        self._module = rt.VmModule.copy_buffer(instance, module)
        hal = rt.create_hal_module(instance, self._device)
        self._context = rt.VmContext(instance, modules=[hal, self._module])
        self.choose(MAIN)

    def choose(self, callee: Callee) -> None:
        """Select the function that `callee` names, or else `main`, or else the first one."""
        names = [
            name for name in self._module.function_names if not re.search(r"^__|\$async$", name)
        ]
        default_name = "main" if "main" in names or not names else names[0]
        self._function = self._module.lookup_function(callee.name or default_name)
        self._scalar_arguments = callee.numbers

    def upload(self, array: Array, element: str) -> Any:
        return self._device.allocator.allocate_buffer_copy(
            memory_type=rt.MemoryType.DEVICE_LOCAL,
            allowed_usage=rt.BufferUsage.DEFAULT,
            device=self._device,
            buffer=array,
            element_type=getattr(rt.HalElementType, _HAL_TYPES[element]),
        )

    def invoke(self, *views: Any) -> list[Any]:
        """Call the chosen function on these buffer views, and return its tensor results."""
        values = list(views)
        for index, scalar in self._scalar_arguments:
            values.insert(index, scalar)
        arguments, results = rt.VmVariantList(len(values)), rt.VmVariantList(1)
        pushes = {bool: arguments.push_int, int: arguments.push_int, float: arguments.push_float}
        for argument in values:
            pushes.get(type(argument), arguments.push_ref)(argument)
        self._context.invoke(self._function, arguments, results)
        # A model may return plain numbers too, which are not compared.
        tensors = (
            index for index in range(len(results)) if type(results.get_variant(index)) not in pushes
        )
        return [results.get_as_object(index, rt.HalBufferView) for index in tensors]

    def download(self, views: Sequence[Any]) -> list[bytes]:
        """Read each view's bytes. The low byte of a HAL element type is its width in bits."""
        buffers = {index: view.get_buffer() for index, view in enumerate(views) if prod(view.shape)}
        if not self._is_cpu:
            buffers = self._copy_to_host(buffers)
        data = [b""] * len(views)
        for index, buffer in buffers.items():
            size = prod(views[index].shape) * (views[index].element_type & 0xFF) // 8
            data[index] = bytes(buffer.map().asarray([size], _BYTE))
        return data

    def _copy_to_host(self, buffers: dict[int, Any]) -> dict[int, Any]:
        """Copy buffers to host-readable memory, since `DeviceArray.to_host` fails on lavapipe."""
        semaphore = self._device.create_semaphore(0)
        copies = {}
        for queued, (index, buffer) in enumerate(buffers.items()):
            copy = self._device.allocator.allocate_buffer(
                memory_type=int(rt.MemoryType.HOST_LOCAL | rt.MemoryType.DEVICE_VISIBLE),
                allowed_usage=int(rt.BufferUsage.TRANSFER_TARGET | rt.BufferUsage.MAPPING_SCOPED),
                allocation_size=buffer.byte_length(),
            )
            start, done = (rt.HalFence.create_at(semaphore, queued + step) for step in (0, 1))
            self._device.queue_copy(buffer, copy, wait_semaphores=start, signal_semaphores=done)
            copies[index] = copy
        rt.HalFence.create_at(semaphore, len(copies)).wait()
        return copies

    def __call__(self, arrays: Sequence[Array], elements: Sequence[str]) -> Output:
        views = list(map(self.upload, arrays, elements))
        results = self.invoke(*views)
        # The inputs are read back too, to see whether the call changed them. Small ones come with
        # the results, in one wait. Large ones are freed first, which halves the memory.
        is_small = sum(array.size for array in arrays) <= PIECE
        data = self.download([*views, *results] if is_small else views)
        changed = not all(map(same_bytes, arrays, data))
        data, views = data[len(views) :], []
        first, *rest = zip(results, data or self.download(results), strict=True)
        return _output(*first, changed, tuple(_output(*result) for result in rest))


def _output(
    view: Any, data: bytes, input_changed: bool = False, further: tuple[Output, ...] = ()
) -> Output:
    element = _ELEMENTS.get(view.element_type, f"HAL type {view.element_type:#x}")
    return Output(tuple(view.shape), element, data, input_changed, further)


def _mapped_libraries() -> set[str]:
    maps = Path("/proc/self/maps").read_text(errors="replace")
    return set(re.findall(r" (/\S+\.so[.\d]*)$", maps, re.MULTILINE))


class Service(RuntimeApi):
    _loaded: LoadedModule

    def __init__(self) -> None:
        self._initial_libraries = _mapped_libraries()

    def describe(self, uri: str) -> Device | MissingDevice:
        try:
            opened = open_device(uri)
        except STATUS_ERRORS as error:
            raise machine_fault(f"cannot open {uri}: {reason(str(error))}", str(error)) from None
        return opened if isinstance(opened, MissingDevice) else opened[1]

    def libraries(self) -> list[str]:
        return sorted(_mapped_libraries() - self._initial_libraries)

    def preload(self, libraries: list[str]) -> None:
        for path in libraries:
            with suppress(OSError):  # Then each child loads it, as it would have.
                ctypes.CDLL(path)

    def load(self, module: bytes, uri: str) -> None:
        try:
            self._loaded = LoadedModule(module, uri)
        except STATUS_ERRORS as error:
            raise classify_runtime_error(str(error), may_refuse=False) from None

    def run(self, batches: list[Batch]) -> Iterator[Answer]:
        """Yield an answer per batch. An error is yielded too, so the other shapes still run."""
        for batch in batches:
            try:
                self._loaded.choose(batch.callee)
                yield [self._loaded(arrays, batch.elements) for arrays in batch.calls()]
            except STATUS_ERRORS as error:
                yield classify_runtime_error(str(error))
                if invalidates_device(str(error)):
                    return  # The other shapes get a new process.
