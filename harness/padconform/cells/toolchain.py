"""The tools under test, and the helper processes that hold them."""

import os
import platform
import sys
from functools import cached_property
from importlib import metadata
from pathlib import Path
from typing import Self

from padconform import __version__
from padconform.cells.environment import STRATEGY_BUILD, Environment
from padconform.cells.frontend import FrontendApi, new_frontend
from padconform.cells.tools import Tools
from padconform.execute import releases
from padconform.execute.backend import Backend
from padconform.execute.cache import Cache
from padconform.execute.compiler import Compiler
from padconform.execute.device import host_cpu
from padconform.execute.executor import Executor
from padconform.execute.host import Host
from padconform.execute.runtime import Timer
from padconform.lower import names
from padconform.support.content import build_of, module_files
from padconform.support.files import cache_folder
from padconform.support.process import Helper
from padconform.values.errors import InputError
from padconform.values.result import Culprit


def _installed(package: str, folder: Path | None = None) -> metadata.Distribution:
    for distribution in metadata.distributions(
        name=package, path=[str(folder)] if folder else sys.path
    ):
        return distribution
    raise InputError(f"{package} is not installed; run: pip install {package}")


class Toolchain:
    """Helpers start when they are first needed. Close it to end them."""

    def __init__(self, tools: Tools, frontend: Helper[FrontendApi] | None = None) -> None:
        """`frontend` lends another toolchain's, which saves importing torch again."""
        self.tools = tools
        self._release = releases.install(tools.iree) if tools.iree else None
        cache = Cache(cache_folder() / "modules") if tools.cache else None
        path = tools.iree_compile or self.tool_folders[0] / "iree-compile"
        self.compiler = Compiler(Path(path), cache)
        self.frontend = frontend or new_frontend()
        self._owns_frontend = frontend is None
        runtime = _installed(releases.RUNTIME_PACKAGE, self._release).version
        self.host = Host(self.compiler, [self._release] if self._release else [], runtime)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.host.close()
        if self._owns_frontend:
            self.frontend.close()

    @cached_property
    def tool_folders(self) -> list[Path]:
        """Where the wheels of this IREE keep iree-compile and iree-run-module."""
        return [
            Path(str(_installed(package, self._release).locate_file(folder)))
            for package, folder in (
                (releases.COMPILER_PACKAGE, releases.COMPILER_TOOLS),
                (releases.RUNTIME_PACKAGE, releases.RUNTIME_TOOLS),
            )
        ]

    def executor(self, backend: Backend) -> Executor:
        return backend.executor_type.make(backend, self.host)

    def timer(self, uri: str) -> Timer:
        return self.host.keep(f"timer {uri}", lambda: Timer(uri, self.host.runtime_path))

    @cached_property
    def environment(self) -> Environment:
        return Environment(
            versions={
                "padconform": __version__,
                "python": platform.python_version(),
                "torch": _installed("torch").version,
                "torch-mlir": _installed("torch-mlir").version,
                "iree": self.compiler.version,
                "iree-runtime": self.host.runtime_version,
            },
            compiler_build=self.compiler.build,
            builds={name: build_of(files) for name, files in self._code().items()},
            arch=platform.machine(),
            cpu=host_cpu().name,
            cores=len(os.sched_getaffinity(0)),
        )

    def _code(self) -> dict[str, list[Path]]:
        """The files that the helpers would import, which may not be the installed ones."""
        path = self.host.runtime_path
        runtime = [*module_files("iree.runtime", path), *module_files("iree._runtime_libs", path)]
        outside = [name for name in names.strategies() if names.author(name) is Culprit.STRATEGY]
        return {
            "torch-mlir": module_files("torch_mlir"),
            "iree-runtime": runtime,
            **{STRATEGY_BUILD + name: names.source_files(name) for name in outside},
        }
