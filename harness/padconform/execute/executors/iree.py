"""iree-compile, and IREE's runtime on one device."""

from collections.abc import Iterator
from typing import Final

from padconform.execute.backend import Backend, BackendFile, ExecutorType
from padconform.execute.device import Absent, Device
from padconform.execute.executor import Compiled
from padconform.execute.host import Host
from padconform.execute.runtime import IreeRuntime
from padconform.values.errors import InputError
from padconform.values.tensors import Answer, Batch


class Iree:
    def __init__(self, backend: Backend, host: Host) -> None:
        self._backend = backend
        self._compiler = host.compiler
        uri = backend.file.device
        self._runtime = host.keep(f"iree {uri}", lambda: IreeRuntime(uri, host.runtime_path))

    def device(self) -> Device | None:
        found = self._runtime.device
        return found if isinstance(found, Device) else None

    @property
    def no_device(self) -> str:
        file, found = self._backend.file, self._runtime.device
        reason = (
            f" (the driver says: {found.reason})"
            if isinstance(found, Absent) and found.reason
            else ""
        )
        return f"no {file.device} device here{reason}. {file.how_to_get}".strip()

    def compile(self, ir: str, timeout: float, fresh: bool = False) -> Compiled:
        flags = self._backend.flags(self._compiler.version, self.device())
        return self._compiler.compile(ir, flags, timeout, fresh)

    def load(self, module: bytes, timeout: float) -> None:
        self._runtime.load(module, timeout)

    def run(self, batches: list[Batch], timeout: float) -> Iterator[Answer]:
        return self._runtime.run(batches, timeout)

    def reset(self) -> None:
        self._runtime.reset()


def _validate(file: BackendFile) -> None:
    if not file.device:
        raise InputError('an IREE backend needs `device`, such as "local-sync"')


EXECUTOR: Final = ExecutorType(make=Iree, validate=_validate, uses_iree=True)
