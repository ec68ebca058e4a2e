"""Release ranges, such as ">=3.0.0,<3.9.0"."""

from typing import Final

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from padconform.values.errors import InputError

UNKNOWN_VERSION: Final = "unknown"
#: Stands for a build that does not say its version: a developer's tree, so newer than any.
_NEWEST: Final = Version("99999999")


def check_range(where: str, text: str) -> None:
    try:
        SpecifierSet(text)
    except InvalidSpecifier:
        raise InputError(f'{where} = {text!r} is not a range such as ">=3.4.0,<3.9.0"') from None


def _release(version: str) -> Version:
    """A release candidate or a local build counts as its release."""
    try:
        return Version(Version(version).base_version)
    except InvalidVersion:
        return _NEWEST


def within(version: str, text: str) -> bool:
    return _release(version) in SpecifierSet(text)


def at_least(version: str, other: str) -> bool:
    return _release(version) >= _release(other)
