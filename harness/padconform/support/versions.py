"""Sorts and compares release versions, and ranges of them such as ">=3.0.0,<3.9.0"."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Final

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from padconform.support.text import listing
from padconform.values.errors import InputError

UNKNOWN_VERSION: Final = "unknown"
#: Stands for a build that does not say its version: a developer's tree, so newer than any.
_NEWEST: Final = Version("99999999")


def oldest_first(releases: Iterable[str]) -> list[str]:
    """Sort releases, and drop repeats. A candidate comes before its release."""
    return sorted(set(releases), key=lambda text: (_parse_release(text), "rc" not in text, text))


def release_ranges(releases: Iterable[str]) -> str:
    """Name releases briefly, as in "3.0 to 3.8 and 3.11". A range has every minor release in it."""
    spans: list[list[str]] = []
    for release in oldest_first(releases):
        if spans and _is_next_minor(_parse_release(spans[-1][-1]), _parse_release(release)):
            spans[-1].append(release)
        else:
            spans.append([release])
    short = ([re.sub(r"^(\d+\.\d+)\.0$", r"\1", text) for text in span] for span in spans)
    return listing(
        text for span in short for text in ([f"{span[0]} to {span[-1]}"] if len(span) > 2 else span)
    )


def _is_next_minor(earlier: Version, later: Version) -> bool:
    return (later.major, later.minor) == (earlier.major, earlier.minor + 1)


def check_range(where: str, text: str) -> None:
    try:
        SpecifierSet(text)
    except InvalidSpecifier:
        raise InputError(f'{where} = {text!r} is not a range such as ">=3.4.0,<3.9.0"') from None


@cache
def _parse_release(version: str) -> Version:
    """Parse a version. A release candidate or a local build counts as its release."""
    try:
        return Version(Version(version).base_version)
    except InvalidVersion:
        return _NEWEST


@cache
def within(version: str, version_range: str) -> bool:
    return _parse_release(version) in SpecifierSet(version_range)


def at_least(version: str, other: str) -> bool:
    return _parse_release(version) >= _parse_release(other)
