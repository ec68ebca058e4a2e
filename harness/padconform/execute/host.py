"""What the executors of one toolchain share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol, TypeVar, cast

from padconform.execute.compiler import Compiler


class Closable(Protocol):
    def close(self) -> None: ...


C = TypeVar("C", bound=Closable)


class Host:
    def __init__(
        self, compiler: Compiler, runtime_path: Sequence[Path], runtime_version: str
    ) -> None:
        self.compiler = compiler
        self.runtime_version = runtime_version
        #: What must lead a helper's import path for it to find this IREE's runtime.
        self.runtime_path = runtime_path
        self._kept: dict[str, Closable] = {}

    def keep(self, name: str, make: Callable[[], C]) -> C:
        """One thing per name, such as a helper process, that lasts until the host is closed."""
        if name not in self._kept:
            self._kept[name] = make()
        return cast(C, self._kept[name])

    def close(self) -> None:
        for each in (self.compiler, *self._kept.values()):
            each.close()
