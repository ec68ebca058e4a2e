"""The resources that the executors of one toolchain share."""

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
    #: Folders to put first on a helper process's import path, for this IREE runtime and torch-mlir.
    path: Sequence[Path]
    #: The release of the installed runtime, whose wheels for other machines are wanted.
    runtime_version: str
    #: Caches results that depend only on torch, torch-mlir and padconform.
    memo: Memo
    _resources: dict[str, Closable] = field(default_factory=dict)

    def keep(self, name: str, make: Callable[[], C]) -> C:
        """Return the named resource, such as a helper process, made once and kept until `close`."""
        if name not in self._resources:
            self._resources[name] = make()
        return cast(C, self._resources[name])

    def close(self) -> None:
        for resource in (self.compiler, *self._resources.values()):
            resource.close()
