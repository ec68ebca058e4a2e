"""What the executors of one toolchain share."""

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
    #: What must lead a helper's import path for it to find this IREE's runtime and torch-mlir.
    path: Sequence[Path]
    #: The release of the installed runtime, whose wheels for other machines are wanted.
    runtime_version: str
    #: For what depends only on torch, torch-mlir and padconform.
    memo: Memo
    _kept: dict[str, Closable] = field(default_factory=dict)

    def keep(self, name: str, make: Callable[[], C]) -> C:
        """One thing per name, such as a helper process, that lasts until the host is closed."""
        if name not in self._kept:
            self._kept[name] = make()
        return cast(C, self._kept[name])

    def close(self) -> None:
        for each in (self.compiler, *self._kept.values()):
            each.close()
