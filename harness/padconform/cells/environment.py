"""Which tools and which machine a result came from."""

import msgspec

from padconform.values.errors import InputError


class Environment(msgspec.Struct, frozen=True, kw_only=True):
    """What a result depends on besides its cell."""

    versions: dict[str, str]
    #: Tells apart two builds of the compiler that claim one version.
    compiler_build: str = ""
    arch: str = ""
    cpu: str = ""
    cores: int = 0

    def differences(self, other: "Environment") -> dict[str, tuple[str, str]]:
        """Where the two toolchains differ. The machines and Pythons may."""
        ours, theirs = (
            each.versions | {"compiler build": each.compiler_build} for each in (self, other)
        )
        return {
            name: (ours.get(name, "none"), theirs.get(name, "none"))
            for name in ours | theirs
            if name != "python" and ours.get(name) != theirs.get(name)
        }

    def require_same(self, other: "Environment", what: str) -> None:
        if differences := self.differences(other):
            listed = "; ".join(f"{name} {a} against {b}" for name, (a, b) in differences.items())
            raise InputError(f"{what} used different toolchains: {listed}")
