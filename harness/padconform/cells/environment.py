"""Which tools and which machine a result came from."""

import re
from collections.abc import Collection
from typing import Final, Self

import msgspec

from padconform.execute.compiler import UNKNOWN_BUILD
from padconform.support.versions import UNKNOWN_VERSION, oldest_first
from padconform.values.errors import InputError

#: Among the builds: that of the source which holds the built-in strategies, and the judge.
OWN_BUILD: Final = "padconform"
#: Begins the name of an outside strategy among the builds.
STRATEGY_BUILD: Final = "strategy "
#: One release of torch comes in a wheel for each accelerator. Only its CPU code is used.
_ACCELERATOR: Final = re.compile(r"\+(cpu|cu\d|rocm|xpu)[\w.]*$")


class Environment(msgspec.Struct, frozen=True, kw_only=True):
    """What a result depends on besides its cell."""

    versions: dict[str, str]
    #: Tells apart two builds of the compiler that claim one version.
    compiler_build: str = ""
    #: Whether the compiler is behind a wrapper, so that equal builds may still differ.
    wrapped_compiler: bool = False
    #: The builds of the rest of the code that a result depends on. Earlier releases stored none.
    builds: dict[str, str] = {}
    #: Where each tool was loaded from that is not the installed wheel.
    origins: dict[str, str] = {}
    #: The IREE releases that cells name, each with the build of its compiler.
    releases: dict[str, str] = {}
    #: What --iree-flag added to every IREE backend.
    iree_flags: list[str] = []
    arch: str = ""
    cpu: str = ""
    cores: int = 0

    @property
    def tools(self) -> dict[str, str]:
        """`builds_in_words`, with IREE's further flags."""
        found = self.builds_in_words
        if self.releases:
            found["iree releases"] = ", ".join(oldest_first(self.releases))
        if self.iree_flags:
            found["iree"] = " ".join([found["iree"], "with", *self.iree_flags])
        return found

    @property
    def builds_in_words(self) -> dict[str, str]:
        """Each tool's version, with the digest of its build, and its place if that is unusual."""
        builds = self.builds | {"iree": self.compiler_build}
        found = {}
        for name in self.versions | self.builds:
            version = self.versions.get(name, UNKNOWN_VERSION)
            words = [] if version == UNKNOWN_VERSION else [version]
            words += [f"from {self.origins[name]}"] if name in self.origins else []
            words += [f"(build {builds[name]})"] if builds.get(name) else []
            found[name] = " ".join(words) or UNKNOWN_VERSION
        return found

    @property
    def banner(self) -> str:
        return ", ".join(map(" ".join, self.tools.items()))

    def using(self, strategies: Collection[str]) -> Self:
        """Without the builds of outside strategies that are installed but not among these."""
        builds = {
            name: build
            for name, build in self.builds.items()
            if not name.startswith(STRATEGY_BUILD)
            or name.removeprefix(STRATEGY_BUILD) in strategies
        }
        return msgspec.structs.replace(self, builds=builds)

    def without_build(self, name: str) -> Self:
        builds = {each: build for each, build in self.builds.items() if each != name}
        return msgspec.structs.replace(self, builds=builds)

    def differences(self, other: "Environment") -> dict[str, tuple[str, str]]:
        """Where the two toolchains differ. The machines and Pythons may."""
        ours, theirs = (
            {name: _ACCELERATOR.sub("", version) for name, version in each.versions.items()}
            | {
                "compiler build": each.compiler_build,
                "IREE flags": " ".join(each.iree_flags) or "none",
            }
            for each in (self, other)
        )
        for name in self.builds.keys() & other.builds.keys():
            ours[f"{name} build"], theirs[f"{name} build"] = self.builds[name], other.builds[name]
        for release in self.releases.keys() & other.releases.keys():
            name = f"IREE {release} build"
            ours[name], theirs[name] = self.releases[release], other.releases[release]
        return {
            name: (ours.get(name, "none"), theirs.get(name, "none"))
            for name in sorted(ours | theirs)
            if name != "python" and ours.get(name) != theirs.get(name)
        }

    def require_same(self, other: "Environment", what: str) -> None:
        if differences := self.differences(other):
            listed = "; ".join(f"{name} {a} against {b}" for name, (a, b) in differences.items())
            raise InputError(f"{what} used different toolchains: {listed}")

    def with_iree_of(self, other: "Environment") -> Self:
        """To compare the two in what IREE has no part in."""
        return msgspec.structs.replace(
            self,
            versions=self.versions | {k: v for k, v in other.versions.items() if "iree" in k},
            builds={name: build for name, build in self.builds.items() if name != "iree-runtime"},
            compiler_build=other.compiler_build,
            wrapped_compiler=other.wrapped_compiler,
            iree_flags=other.iree_flags,
        )

    def require_identified(self, what: str) -> None:
        """For joining the results of two commands, between which a compiler may be rebuilt."""
        if self.compiler_build == UNKNOWN_BUILD:
            raise InputError(
                f"{what}: its compiler did not answer --version, so it is unidentified"
            )
        if self.wrapped_compiler:
            raise InputError(
                f"{what}: its compiler is a wrapper script, so a change to it may go unseen. "
                "Give --iree-compile the executable itself, and its flags with --iree-flag"
            )
