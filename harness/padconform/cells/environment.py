"""Records the tools and the machine that a result came from.

A build is a digest of a tool's files, which tells apart two tools that claim the same version.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from typing import Final, Self

import msgspec

from padconform.execute.compiler import UNKNOWN_BUILD
from padconform.support.versions import UNKNOWN_VERSION, oldest_first
from padconform.values.errors import InputError

#: The key under which `builds` holds the digest of padconform's own source.
OWN_BUILD: Final = "padconform"
#: The prefix of the key in `builds` of a third-party strategy (a lowering of the pad).
STRATEGY_BUILD: Final = "strategy "
#: One release of torch comes in a wheel for each accelerator. Only its CPU code is used.
_ACCELERATOR: Final = re.compile(r"\+(cpu|cu\d|rocm|xpu)[\w.]*$")


class Aspect(StrEnum):
    VERSION = ""
    BUILD = "build"
    FLAGS = "flags"


@dataclass(frozen=True)
class Component:
    """One thing in which two toolchains can differ: a tool's version, its build or its flags."""

    tool: str
    aspect: Aspect

    @property
    def strategy(self) -> str:
        """The name of the third-party strategy that this describes; empty for any other tool."""
        return (
            self.tool.removeprefix(STRATEGY_BUILD) if self.tool.startswith(STRATEGY_BUILD) else ""
        )

    @property
    def is_of_iree(self) -> bool:
        return self.tool == "compiler" or self.tool.lower().startswith("iree")

    def __str__(self) -> str:
        """Return its name in changes.json, the stored comparison of two runs."""
        return f"{self.tool} {self.aspect}".rstrip()


class Environment(msgspec.Struct, frozen=True, kw_only=True):
    """What a result depends on, besides the test itself."""

    versions: dict[str, str]
    #: Tells apart two builds of the compiler that claim one version.
    compiler_build: str = ""
    #: Whether a wrapper starts the compiler. If so, one digest may stand for different behaviour.
    wrapped_compiler: bool = False
    #: The builds of the other tools, by name. Files from an older padconform have none.
    builds: dict[str, str] = {}
    #: The path of each tool that was not loaded from its installed wheel.
    origins: dict[str, str] = {}
    #: The IREE releases that tests ask for, each with the build of its compiler.
    releases: dict[str, str] = {}
    #: What --iree-flag added to every IREE backend.
    iree_flags: list[str] = []
    arch: str = ""
    cpu: str = ""
    cores: int = 0

    @property
    def tools(self) -> dict[str, str]:
        """Each tool's description, with the IREE releases and the extra flags in use."""
        described = self.build_descriptions
        if self.releases:
            described["iree releases"] = ", ".join(oldest_first(self.releases))
        if self.iree_flags:
            described["iree"] = " ".join([described["iree"], "with", *self.iree_flags])
        return described

    @property
    def build_descriptions(self) -> dict[str, str]:
        """Each tool's version and build, and its path if it is not the installed wheel."""
        builds = self.builds | {"iree": self.compiler_build}
        described = {}
        for name in self.versions | self.builds:
            version = self.versions.get(name, UNKNOWN_VERSION)
            words = [] if version == UNKNOWN_VERSION else [version]
            words += [f"from {self.origins[name]}"] if name in self.origins else []
            words += [f"(build {builds[name]})"] if builds.get(name) else []
            described[name] = " ".join(words) or UNKNOWN_VERSION
        return described

    @property
    def banner(self) -> str:
        return ", ".join(map(" ".join, self.tools.items()))

    def using(self, strategies: Collection[str]) -> Self:
        """Return a copy without the builds of third-party strategies other than these."""
        builds = {
            name: build
            for name, build in self.builds.items()
            if not name.startswith(STRATEGY_BUILD)
            or name.removeprefix(STRATEGY_BUILD) in strategies
        }
        return msgspec.structs.replace(self, builds=builds)

    def without_build(self, name: str) -> Self:
        builds = {tool: build for tool, build in self.builds.items() if tool != name}
        return msgspec.structs.replace(self, builds=builds)

    def differences(self, other: "Environment") -> dict[Component, tuple[str, str]]:
        """Return where the two toolchains differ. Their machines and Pythons are not compared."""
        ours, theirs = self._comparable_components(other), other._comparable_components(self)
        return {
            component: (ours.get(component, "none"), theirs.get(component, "none"))
            for component in sorted(ours | theirs, key=str)
            if ours.get(component) != theirs.get(component)
        }

    def _comparable_components(self, other: "Environment") -> dict[Component, str]:
        """Return the versions, the flags, and those builds that both toolchains have."""
        identity = {
            Component(name, Aspect.VERSION): _ACCELERATOR.sub("", version)
            for name, version in self.versions.items()
            if name != "python"
        }
        identity[Component("compiler", Aspect.BUILD)] = self.compiler_build
        identity[Component("IREE", Aspect.FLAGS)] = " ".join(self.iree_flags) or "none"
        for name in self.builds.keys() & other.builds.keys():
            identity[Component(name, Aspect.BUILD)] = self.builds[name]
        for release in self.releases.keys() & other.releases.keys():
            identity[Component(f"IREE {release}", Aspect.BUILD)] = self.releases[release]
        return identity

    def require_same(self, other: "Environment", what: str) -> None:
        if differences := self.differences(other):
            listed = "; ".join(
                f"{name} {ours} against {theirs}" for name, (ours, theirs) in differences.items()
            )
            raise InputError(f"{what} used different toolchains: {listed}")

    def with_iree_of(self, other: "Environment") -> Self:
        """Return a copy with the other's IREE, to compare the two in everything but IREE."""
        return msgspec.structs.replace(
            self,
            versions=self.versions
            | {name: version for name, version in other.versions.items() if "iree" in name},
            builds={name: build for name, build in self.builds.items() if name != "iree-runtime"},
            compiler_build=other.compiler_build,
            wrapped_compiler=other.wrapped_compiler,
            iree_flags=other.iree_flags,
        )

    def require_identified(self, what: str) -> None:
        """Raise unless the compiler's build is known for sure.

        Joining two commands' results needs this, since a compiler may be rebuilt between them.
        """
        if self.compiler_build == UNKNOWN_BUILD:
            raise InputError(
                f"{what}: its compiler did not answer --version, so it is unidentified"
            )
        if self.wrapped_compiler:
            raise InputError(
                f"{what}: its compiler is a wrapper script, so a change to it may go unseen. "
                "Give --iree-compile the executable itself, and its flags with --iree-flag"
            )
