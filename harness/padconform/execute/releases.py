"""Installs other IREE releases, once each, into the user's cache."""

import fcntl
import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Final

from packaging.version import Version

from padconform.support.commands import Commands
from padconform.support.files import cache_folder
from padconform.support.packages import installed
from padconform.support.text import size_text
from padconform.values.errors import InputError
from padconform.values.release import OLDEST_MAJOR, RELEASE
from padconform.values.stopped import Stopped

COMPILER_PACKAGE: Final = "iree-base-compiler"
RUNTIME_PACKAGE: Final = "iree-base-runtime"
#: Where the wheels keep their executables. pip's wrappers would add a Python start-up to each call.
COMPILER_TOOLS: Final = "iree/compiler/_mlir_libs"
RUNTIME_TOOLS: Final = "iree/_runtime_libs"
#: The processors that IREE has Linux wheels for.
WHEEL_ARCHS: Final = ("aarch64", "x86_64")
_PIP_SECONDS: Final = 900
#: Release candidates are on IREE's own page only. The environment variable may name a mirror.
_CANDIDATE_LINKS: Final = "https://iree.dev/pip-release-links.html"
_LINKS_VARIABLE: Final = "PADCONFORM_IREE_LINKS"


class NotInstallable(InputError):
    """pip could not list or install a release, or its folder cannot be written."""


def _pip(purpose: str, *arguments: str) -> str:
    try:
        with closing(Commands()) as commands:
            finished = commands.run([sys.executable, "-m", "pip", *arguments], timeout=_PIP_SECONDS)
    except Stopped as stopped:
        raise NotInstallable(f"cannot {purpose}: pip gave {stopped.message}") from None
    if finished.status:
        last_line = finished.output.strip().rpartition("\n")[2] or "pip failed with no message"
        raise NotInstallable(f"cannot {purpose}: {last_line}")
    return finished.output


@cache
def available() -> list[str]:
    """List the compiler releases that pip's index has, oldest first."""
    listing = _pip("list IREE's releases", "index", "versions", COMPILER_PACKAGE)
    names = listing.partition("Available versions:")[2].partition("\n")[0].split(",")
    return [
        str(version) for version in sorted(map(Version, names)) if version.major >= OLDEST_MAJOR
    ]


def folder_of(release: str, built_for: str = sys.implementation.cache_tag) -> Path:
    """Return where a release is installed, for this Python or for a processor such as aarch64."""
    return cache_folder() / "iree" / built_for / release


def installed_folders() -> list[Path]:
    """List cached releases, runtimes for other processors, and unfinished installs (.draft)."""
    folders = (cache_folder() / "iree").glob("*/*")
    installs = [
        folder
        for folder in folders
        if RELEASE.fullmatch(folder.name.removesuffix(".draft")) and folder.is_dir()
    ]
    return sorted(
        installs, key=lambda folder: (folder.parent, Version(folder.name.removesuffix(".draft")))
    )


def typical_bytes(packages: Sequence[str] = (COMPILER_PACKAGE, RUNTIME_PACKAGE)) -> int:
    """Estimate an install's size from this environment's copies, as pip cannot tell in advance."""
    return sum(file.size or 0 for name in packages for file in installed(name).files or ())


def install(release: str) -> Path:
    """Install the release unless it is cached, and return the folder that holds its packages."""
    version = Version(release)
    # A compiler-only patch release runs on the runtime of its minor release.
    runtime = f"=={version.major}.{version.minor}.*,<={release}"
    pins = {
        COMPILER_PACKAGE: f"=={release}",
        RUNTIME_PACKAGE: f"=={release}" if version.pre else runtime,
    }
    _install(folder_of(release), f"IREE {release}", pins)
    return folder_of(release)


def run_module_for_arch(arch: str, release: str) -> Path:
    """Return the path at which `install_runtime_for_arch` puts iree-run-module."""
    return folder_of(release, arch) / RUNTIME_TOOLS / "iree-run-module"


def install_runtime_for_arch(arch: str, release: str) -> Path:
    label, pins = f"IREE's runtime {release} for {arch}", {RUNTIME_PACKAGE: f"=={release}"}
    _install(folder_of(release, arch), label, pins, f"--platform=manylinux_2_28_{arch}")
    return run_module_for_arch(arch, release)


def _install(folder: Path, label: str, pins: Mapping[str, str], *options: str) -> None:
    """Install the pins unless `folder` exists. It appears only once the install is complete."""
    root = folder.parent
    try:
        root.mkdir(parents=True, exist_ok=True)
        lock = (root / f"{folder.name}.lock").open("w")
    except OSError as error:
        raise NotInstallable(f"cannot install {label} in {root}: {error.strerror}") from None
    with lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            size = size_text(typical_bytes(list(pins)))
            print(f"Installing {label}, about {size}, into {folder}", file=sys.stderr)
            if Version(folder.name).pre:
                options += ("--find-links", os.environ.get(_LINKS_VARIABLE, _CANDIDATE_LINKS))
            draft = root / f"{folder.name}.draft"
            shutil.rmtree(draft, ignore_errors=True)
            _pip(
                f"install {label}",
                *("install", "--quiet", "--no-deps", "--no-compile", "--only-binary=:all:"),
                *("--target", str(draft), *options, *map("".join, pins.items())),
            )
            draft.rename(folder)
