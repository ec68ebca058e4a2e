"""Holds the compiler, cache and child processes that all backends share for one IREE build.

An executor, the object that compiles and runs IR for one backend, gets these from a `Host`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, TypeVar, cast

from padconform.execute.compiler import Compiler
from padconform.support.memo import Memo


class Closable(Protocol):
    def close(self) -> None: ...


C = TypeVar("C", bound=Closable)


@dataclass
class Host:
    compiler: Compiler
    #: Folders that child processes import from first, to get the chosen IREE runtime or torch-mlir.
    path: Sequence[Path]
    #: The version of IREE's runtime package. An emulator, such as qemu, runs the same version.
    runtime_version: str
    #: A disk cache for results, such as lowered IR, that do not depend on the IREE under test.
    memo: Memo
    _resources: dict[str, Closable] = field(default_factory=dict)

    def keep(self, name: str, make: Callable[[], C]) -> C:
        """Return the named resource, such as a child process. Only the first call runs `make`."""
        if name not in self._resources:
            self._resources[name] = make()
        return cast(C, self._resources[name])

    def close(self) -> None:
        for resource in (self.compiler, *self._resources.values()):
            resource.close()
