"""Which tools to test, and how long each step may take."""

import platform
import re
import shutil
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Final

import msgspec

from padconform.support.files import expand
from padconform.values.errors import InputError

#: The slowest step of the full suite takes a tenth of this on two busy cores.
DEFAULT_TIMEOUT: Final = 300.0
MAX_TIMEOUT: Final = 86400.0
#: Where `torch_mlir` can be: in a folder of packages, or in a standalone or in-tree LLVM build.
_PACKAGE_GLOBS: Final = (
    "torch_mlir",
    "torch_mlir/torch_mlir",
    *(
        f"{build}{inside}python_packages/torch_mlir/torch_mlir"
        for build in ("", "build*/")
        for inside in ("", "tools/torch-mlir/")
    ),
)
_CHANGES_TYPES: Final = re.compile(r"--?iree-input-(de|pro)mote-\w+-to-\w+(=(true|1))?", re.I)
#: With any of these flags, iree-compile gives no module to run.
_NO_MODULE: Final = ("o", "compile-to", "compile-mode", "output-format", "help", "version")


class Tools(msgspec.Struct, frozen=True, kw_only=True):
    """A command's validated options that choose the tools and how they run."""

    iree_compile: str | None = None
    iree: str | None = None
    #: If --iree was repeated, all its releases, oldest first. `iree` is then the newest.
    releases: tuple[str, ...] = ()
    timeout: float = DEFAULT_TIMEOUT
    cache: bool = True
    #: For every IREE backend.
    iree_flags: tuple[str, ...] = ()
    #: The folder that holds the package `torch_mlir`.
    torch_mlir: str | None = None

    @property
    def path(self) -> list[Path]:
        """The folders to put first on a child process's import path, to get this torch-mlir."""
        return [Path(self.torch_mlir)] if self.torch_mlir else []

    def arguments(self) -> list[str]:
        """Return the command-line options that repeat this choice."""
        return [
            *(f"--iree={release}" for release in self.releases or filter(None, [self.iree])),
            *([f"--iree-compile={self.iree_compile}"] if self.iree_compile else []),
            *(f"--iree-flag={flag}" for flag in self.iree_flags),
            *([f"--torch-mlir={self.torch_mlir}"] if self.torch_mlir else []),
            *([f"--timeout={self.timeout:g}"] if self.timeout != DEFAULT_TIMEOUT else []),
        ]


def parse_timeout(seconds: float) -> float:
    if not 0 < seconds <= MAX_TIMEOUT:  # This refuses NaN too.
        raise InputError(f"--timeout {seconds:g} must be above 0 and {MAX_TIMEOUT:g} at most")
    return seconds


def find_compiler(text: str) -> str:
    executable = shutil.which(expand(text)) or shutil.which(text)
    if not executable:
        raise InputError(f"--iree-compile {text} is not an executable file")
    return str(Path(executable).absolute())


def parse_flags(values: Sequence[str]) -> tuple[str, ...]:
    """Split and check the values of --iree-flag. One may hold several flags, as when pasted."""
    flags = [flag for value in values for flag in re.split(r"\s+(?=--\w)", value.strip())]
    for flag in flags:
        if not re.fullmatch(r"--?\w[\w-]*(=.*)?", flag, re.DOTALL):
            raise InputError(
                f"--iree-flag {flag!r} must be one word with its dashes and its value, "
                "as in --iree-flag=--iree-opt-level=O3"
            )
        if flag.lstrip("-").partition("=")[0] in _NO_MODULE:
            raise InputError(f"with --iree-flag={flag}, iree-compile would give no module to run")
        if _CHANGES_TYPES.fullmatch(flag):
            raise InputError(
                f"--iree-flag={flag} changes the program's element types, "
                "so its output cannot equal PyTorch's bit for bit"
            )
    return tuple(flags)


def find_torch_mlir(text: str) -> str:
    """Return the folder that holds a built `torch_mlir` package.

    `text` names a checkout, a build folder, its Python packages, or the package itself.
    """
    folder = expand(text).absolute()
    packages = [path for pattern in _PACKAGE_GLOBS for path in sorted(folder.glob(pattern))]
    built = [path for path in (folder, *packages) if any(path.glob("_mlir_libs/_mlir.*so"))]
    built = [path for path in built if path.name == "torch_mlir"]
    if not built:
        raise InputError(
            f"--torch-mlir {text} holds no built package torch_mlir. Build with "
            "-DMLIR_ENABLE_BINDINGS_PYTHON=ON, and give the build folder or "
            "its python_packages/torch_mlir"
        )
    if len(built) > 1:
        listed = " or ".join(str(path.parent) for path in built)
        raise InputError(f"--torch-mlir {text} holds several builds; give {listed}")
    libraries = built[0] / "_mlir_libs"
    if not any((libraries / f"_mlir{suffix}").exists() for suffix in EXTENSION_SUFFIXES):
        raise InputError(
            f"--torch-mlir {text} was built for another Python than this one, "
            f"{platform.python_version()}: it has {next(libraries.glob('_mlir.*so')).name}"
        )
    return str(built[0].parent)
