"""The tools under test, and their child processes. A tool's build is a digest of its files."""

import os
import platform
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Final, Self, TypeVar, TypeVarTuple

import msgspec

import padconform
from padconform.cells.environment import OWN_BUILD, STRATEGY_BUILD, Environment
from padconform.cells.frontend import FrontendApi, new_frontend, with_lowering
from padconform.cells.tools import Tools
from padconform.execute import releases
from padconform.execute.backend import Backend
from padconform.execute.compiler import Compiler
from padconform.execute.device import Device, host_cpu
from padconform.execute.executor import Executor
from padconform.execute.flags import flags_for
from padconform.execute.host import Host
from padconform.lower import names
from padconform.lower.routes import turbine
from padconform.support.cache import user_cache
from padconform.support.content import (
    build_by_name,
    build_of,
    code_at,
    digest,
    module_files,
    module_places,
)
from padconform.support.memo import Memo
from padconform.support.packages import LoadedPackage, installed, loaded
from padconform.support.process import Helper, require_linux
from padconform.values.errors import InputError
from padconform.values.verdict import Culprit

Args = TypeVarTuple("Args")
T = TypeVar("T")

#: The modules, besides padconform, that lowering, eager and MLIR's JIT could depend on.
FRONTEND_MODULES: Final = (
    *("torch", "torch_mlir", "torchgen", "sympy", "onnx", "google.protobuf"),
    *("onnx_ir", "onnxscript", "numpy", "ml_dtypes", "sitecustomize"),
    *(turbine.MODULE, "iree.compiler.extras"),
)
#: The prefixes of the environment variables that configure those modules.
_FRONTEND_VARIABLES: Final = ("TORCH", "PYTORCH", "ONNX", "MLIR")


class UnknownFlag(InputError):
    pass


class Toolchain:
    """The tools under test. Their processes start when first needed, and end when it is closed."""

    def __init__(self, tools: Tools, frontend: Helper[FrontendApi] | None = None) -> None:
        """`frontend` reuses another toolchain's torch process, to avoid importing torch again."""
        require_linux()
        self.tools = tools
        is_installed = tools.iree == installed(releases.COMPILER_PACKAGE).version
        self._release = releases.install(tools.iree) if tools.iree and not is_installed else None
        self._cache = user_cache() if tools.cache else None
        path = tools.iree_compile or self.tool_folders[0] / "iree-compile"
        self.compiler = Compiler(Path(path), self._cache)
        self.frontend = frontend or new_frontend(tools.path)
        self._owns_frontend = frontend is None
        self._environments = cache(self._environment)
        #: The compiler, cache and child processes that all backends share.
        self.host = Host(
            self.compiler,
            [*filter(None, [self._release]), *tools.path],
            installed(releases.RUNTIME_PACKAGE, self._release).version,
            Memo(self._cache, lambda: self._frontend_identity),
        )
        # Otherwise every IREE test would fail, and be blamed on IREE.
        if tools.iree_flags and (flag_error := self.compiler.flag_error(tools.iree_flags)):
            version = self.compiler.version
            self.close()
            raise UnknownFlag(f"--iree-flag: iree-compile {version} says: {flag_error}")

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
            Path(str(installed(package, self._release).locate_file(folder)))
            for package, folder in (
                (releases.COMPILER_PACKAGE, releases.COMPILER_TOOLS),
                (releases.RUNTIME_PACKAGE, releases.RUNTIME_TOOLS),
            )
        ]

    def configured(self, backend: Backend) -> Backend:
        return backend.with_flags(self.tools.iree_flags)

    def flags(self, backend: Backend, device: Device | None) -> list[str]:
        return flags_for(self.configured(backend), device, self.compiler)

    def executor(self, backend: Backend) -> Executor:
        return backend.executor_type.make(self.configured(backend), self.host)

    def on_release(self, release: str) -> "Toolchain":
        """Return this toolchain with another IREE release. Closing this one closes that too."""
        if not release or (release == self.iree_release and not self.tools.iree_compile):
            return self
        tools = msgspec.structs.replace(self.tools, iree=release, releases=(), iree_compile=None)
        return self.host.keep(f"IREE {release}", lambda: Toolchain(tools, self.frontend))

    @cached_property
    def iree_release(self) -> str:
        if self.tools.iree_compile:
            return self.compiler.version
        return installed(releases.COMPILER_PACKAGE, self._release).version

    def ask(self, method: Callable[[FrontendApi, *Args], T], *args: *Args) -> T:
        """Call a method in the frontend, the child process that holds torch and torch-mlir."""
        return with_lowering(self.frontend).call(self.tools.timeout, method, *args)

    @property
    def environment(self) -> Environment:
        """The current environment. It changes if a suite file adds a third-party lowering."""
        return self._environments(tuple(names.strategies()))

    def environment_with(self, named: Iterable[str]) -> Environment:
        """Install these IREE releases, and return the environment with their compilers' digests."""
        builds = {release: self.on_release(release).compiler.build for release in named}
        return msgspec.structs.replace(self.environment, releases=builds)

    def _environment(self, strategies: Sequence[str]) -> Environment:
        """Describe the code that child processes would import: not always the installed wheels."""
        path = self.host.path
        custom_compiler = self.compiler.path if self.tools.iree_compile else None
        tools = {
            "torch": loaded("torch", "torch", path),
            "torch-mlir": loaded("torch-mlir", "torch_mlir", path),
            "iree": LoadedPackage(self.iree_release, custom_compiler),
            "iree-runtime": LoadedPackage(self.host.runtime_version, None)
            if self._release
            else loaded(releases.RUNTIME_PACKAGE, "iree.runtime", path),
        }
        runtime = [*module_files("iree.runtime", path), *module_files("iree._runtime_libs", path)]
        third_party = [name for name in strategies if names.author(name) is Culprit.STRATEGY]
        has_turbine = module_places(turbine.MODULE, path)
        turbine_build = {turbine.ROUTE.name: self._build_of(turbine.MODULE)} if has_turbine else {}
        return Environment(
            versions={"padconform": padconform.__version__, "python": platform.python_version()}
            | {name: tool.version for name, tool in tools.items()},
            origins={name: str(tool.origin) for name, tool in tools.items() if tool.origin},
            compiler_build=self.compiler.build,
            wrapped_compiler=self.compiler.is_wrapped,
            builds={
                OWN_BUILD: self._own_build,
                "torch-mlir": self._build_of("torch_mlir"),
                "iree-runtime": build_of(runtime, self._cache),
                **turbine_build,
                **{
                    STRATEGY_BUILD + name: build_by_name(names.source_files(name))
                    for name in third_party
                },
            },
            iree_flags=list(self.tools.iree_flags),
            arch=platform.machine(),
            cpu=host_cpu().name,
            cores=len(os.sched_getaffinity(0)),
        )

    def _build_of(self, module: str) -> str:
        return build_of(module_files(module, self.host.path), self._cache)

    @cached_property
    def _own_build(self) -> str:
        package = Path(padconform.__file__).parent  # Only a wheel has the reproducers inside it.
        code = [file for file in code_at(package) if not file.is_relative_to(package / "data")]
        return build_by_name(code, self._cache)

    @cached_property
    def _frontend_identity(self) -> str:
        """A digest of all that the frontend's results depend on, which keys their disk cache."""
        settings = sorted(
            item for item in os.environ.items() if item[0].startswith(_FRONTEND_VARIABLES)
        )
        builds = list(map(self._build_of, FRONTEND_MODULES))
        return digest(sys.version, platform.machine(), self._own_build, builds, settings)
