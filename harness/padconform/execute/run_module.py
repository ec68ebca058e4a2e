"""Runs modules through a command that wraps iree-run-module, as for an emulator or a board."""

import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from math import prod
from pathlib import Path
from typing import Final

import numpy as np

from padconform.execute import releases
from padconform.execute.device import Device, MissingDevice
from padconform.execute.status import classify_runtime_error
from padconform.support.commands import Commands, Finished
from padconform.support.process import describe_exit, fatal_signal
from padconform.values.dtypes import DType
from padconform.values.result import DeviceKind
from padconform.values.stopped import Stopped, machine_fault
from padconform.values.tensors import Answer, Array, Batch, Output
from padconform.values.verdict import Outcome

#: Each call starts the command anew, so running thousands of input shapes would take hours.
MAX_SHAPES: Final = 6
#: In a command, stands for the iree-run-module that `padconform install-runtime` installs.
RUNTIME: Final = "{iree-run-module}"
#: Reaching the device is not the step under test, so a short --timeout does not apply to it.
_DEVICE_SECONDS: Final = 120
#: .npy files have no bf16, so it is passed as raw bytes in .bin files.
_BF16: Final = DType.BF16.spec.mlir
_ELEMENTS: Final = {
    np.dtype(dtype.spec.storage): dtype.spec.mlir for dtype in DType if dtype is not DType.BF16
}
_PRINTED_TYPE: Final = re.compile(r"^((?:\d+x)+)([^=]+)=", re.MULTILINE)


class RunModule:
    """Runs the command once per call, in a temporary folder that holds the module and inputs."""

    def __init__(self, command: Sequence[str], uri: str, arch: str, version: str) -> None:
        self._runtime = releases.run_module_for_arch(arch, version) if RUNTIME in command else None
        self._command = [str(self._runtime) if word == RUNTIME else word for word in command]
        self._uri = uri
        self._arch = arch
        self._commands = Commands()
        self._module = b""

    @cached_property
    def device(self) -> Device | MissingDevice:
        program = self._command[0]
        if not shutil.which(program):
            return MissingDevice(f"{program} is not installed")
        if self._runtime and not self._runtime.exists():
            return MissingDevice(f"IREE's runtime for {self._arch} is not installed")
        if error := self._connection_error():
            if self._runtime:  # Then the emulator lacks something, such as libraries.
                return MissingDevice(error)
            raise machine_fault(error)
        name = Path(program).name
        if name.startswith("qemu") or self._starts_qemu():
            return Device(f"{self._arch} through {name}, emulated", kind=DeviceKind.EMULATED)
        return Device(f"{self._arch} through {name}")

    def _probe(self, flag: str, **env: str) -> Finished:
        """Run the command with one flag, in an empty folder."""
        command = [*self._command, flag]
        with tempfile.TemporaryDirectory(prefix="padconform-") as name:
            return self._commands.run(command, timeout=_DEVICE_SECONDS, env=env, folder=Path(name))

    def _starts_qemu(self) -> bool:
        """Detect qemu behind any wrapper: with QEMU_VERSION set, it only prints its version."""
        with suppress(Stopped):
            finished = self._probe("--list_drivers", QEMU_VERSION="1")
            return bool(re.search(r"qemu-\w+ version", finished.output))
        return False

    def _connection_error(self) -> str:
        """Return why the command does not reach an iree-run-module, or "" if it does."""
        listing = f"--list_devices={self._uri.partition('://')[0]}"
        try:
            finished = self._probe(listing)
        except Stopped as stopped:
            return f"{self._command[0]} gave {stopped.message}"
        if finished.status == 0 and "://" in finished.output:
            return ""
        last_line = finished.output.strip().rpartition("\n")[2][:300] or "it listed no device"
        return f"{self._command[0]} {listing} {describe_exit(finished.status)}: {last_line}"

    def load(self, module: bytes, timeout: float) -> None:
        self._module = module

    def run(self, batches: list[Batch], timeout: float) -> Iterator[Answer]:
        for batch in batches:
            try:
                yield [self._call(arrays, batch.elements, timeout) for arrays in batch.calls()]
            except Stopped as stopped:
                yield stopped

    def _call(self, arrays: Sequence[Array], elements: Sequence[str], timeout: float) -> Output:
        """Call `main` once. A raw bf16 output has no shape, so a second run prints that."""
        with tempfile.TemporaryDirectory(prefix="padconform-") as name:
            folder = Path(name)
            (folder / "module.vmfb").write_bytes(self._module)
            arguments = [f"--device={self._uri}", "--module=module.vmfb", "--function=main"]
            for index, (array, element) in enumerate(zip(arrays, elements, strict=True)):
                arguments.append(
                    f"--input={write_tensor(folder / f'input{index}', array, element)}"
                )
            output = folder / ("output.bin" if elements[0] == _BF16 else "output.npy")
            self._invoke([*arguments, f"--output=@{output.name}"], folder, timeout)
            if not output.exists():
                raise machine_fault(f"{self._command[0]} did not bring {output.name} back")
            if elements[0] != _BF16:
                result = self._read_output(output)
                return Output(
                    result.shape, _ELEMENTS.get(result.dtype, result.dtype.name), result.tobytes()
                )
            printed = self._invoke([*arguments, "--output_max_element_count=0"], folder, timeout)
            if not (type_match := _PRINTED_TYPE.search(printed)):
                raise machine_fault(f"{self._command[0]} did not print the output's type", printed)
            shape, data = tuple(map(int, type_match[1].split("x")[:-1])), output.read_bytes()
            if type_match[2] == _BF16 and len(data) != prod(shape) * arrays[0].itemsize:
                raise self._corrupt_output(output)
            return Output(shape, type_match[2], data)

    def _read_output(self, output: Path) -> Array:
        try:
            with output.open("rb") as file:
                array = np.lib.format.read_array(file)
                if file.read(1):
                    raise ValueError
                return array
        except Exception:  # numpy parses the header as Python, and raises whatever that does.
            raise self._corrupt_output(output) from None

    def _corrupt_output(self, output: Path) -> Stopped:
        return machine_fault(
            f"{self._command[0]} brought back an {output.name} of {output.stat().st_size:,} bytes "
            "that is not one whole tensor. It must copy what iree-run-module wrote, unchanged"
        )

    def _invoke(self, arguments: Sequence[str], folder: Path, timeout: float) -> str:
        finished = self._commands.run([*self._command, *arguments], timeout=timeout, folder=folder)
        if finished.status == 0:
            return finished.output
        if error := self._connection_error():
            raise machine_fault(f"the device was lost: {error}", finished.output)
        if signal := fatal_signal(finished.status):
            raise Stopped(Outcome.CRASH, describe_exit(-signal), finished.output)
        raise classify_runtime_error(finished.output)

    def reset(self) -> None:
        """Do nothing, since every call already has a process of its own."""

    def close(self) -> None:
        self._commands.close()


def result_element(dtype: DType, ir: str) -> str:
    """Return a result's element type as IREE's tools spell it. Only StableHLO has ui8."""
    return "ui8" if dtype is DType.U8 and "stablehlo." in ir else dtype.spec.mlir


def write_tensor(stem: Path, array: Array, element: str) -> str:
    """Write the array to a file, and return the value by which a flag of the tool reads it."""
    if element.startswith("complex"):  # A flag cannot spell that type.
        np.save(stem.with_suffix(".npy"), array)
        return f"@{stem.name}.npy"
    stem.with_suffix(".bin").write_bytes(array.tobytes())
    return f"{'x'.join([*map(str, array.shape), element])}=@{stem.name}.bin"
