"""Which tools to test, and how long each step may take."""

import math
import shutil
from pathlib import Path
from typing import Final, Self

import msgspec

from padconform.execute import releases
from padconform.support.files import expand
from padconform.values.errors import InputError

#: The slowest step of the full suite takes a tenth of this on two busy cores.
DEFAULT_TIMEOUT: Final = 300.0
MAX_TIMEOUT: Final = 86400.0


class Tools(msgspec.Struct, frozen=True, kw_only=True):
    """The tool options of a command, checked."""

    iree_compile: str | None = None
    iree: str | None = None
    timeout: float = DEFAULT_TIMEOUT
    cache: bool = True

    @classmethod
    def from_options(
        cls, iree_compile: str | None, iree: str | None, timeout: float | None, no_cache: bool
    ) -> Self:
        timeout = DEFAULT_TIMEOUT if timeout is None else timeout
        if math.isnan(timeout) or not 0 < timeout <= MAX_TIMEOUT:
            raise InputError(f"--timeout {timeout:g} must be above 0 and {MAX_TIMEOUT:g} at most")
        if iree_compile is not None:
            found = shutil.which(expand(iree_compile)) or shutil.which(iree_compile)
            if not found:
                raise InputError(f"--iree-compile {iree_compile} is not an executable file")
            iree_compile = str(Path(found).absolute())
        release = None if iree is None else releases.parse_release(iree)
        return cls(iree_compile=iree_compile, iree=release, timeout=timeout, cache=not no_cache)

    def arguments(self) -> list[str]:
        """The options that repeat this choice."""
        return [
            *([f"--iree={self.iree}"] if self.iree else []),
            *([f"--iree-compile={self.iree_compile}"] if self.iree_compile else []),
            *([f"--timeout={self.timeout:g}"] if self.timeout != DEFAULT_TIMEOUT else []),
        ]
